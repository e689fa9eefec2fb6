# Anyone may keep a playable card, even the one that a demand asks for.
rules:
  base: president
  must-play: never
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: 7 9
      Bruno: 7 10
      Chloé: 7 J
      David: 4 K
    moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: pass
        expect: missed-turn
      - David: pass
        expect: pass
