# David goes out first, so Alice, the president, falls. She plays no more, and comes behind the player left with cards.
rules:
  base: president
  downfall: true
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - position:
      Alice: A K
      Bruno: 9
      Chloé: 4 6
      David: 5
    moves:
      - David: 5
        next: Bruno
      - Alice: A
        expect: no-cards-left
      - Bruno: 9
    order: [David, Bruno, Chloé, Alice]
