# Alice finishes on a joker, and Bruno on an 8 that closes the trick. Both go to the bottom, the first last.
rules:
  base: president
  jokers: 1
  eight-closes: sets
  banned-finish: any-power
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: Joker
      Bruno: 8
      Chloé: 5
      David: 6 7
    moves:
      - Alice: Joker
      - Bruno: pass
      - Chloé: pass
      - David: pass
      - Bruno: 8
        expect: eight-closes
      - Chloé: 5
    order: [Chloé, David, Bruno, Alice]
