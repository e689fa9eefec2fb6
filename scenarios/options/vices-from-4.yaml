# With four players, the second and the third are vices and trade a card.
rules:
  base: president
  vices-from: 4
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - exchange:
      David: 2 A
      Alice: 3 4
      Chloé: K
      Bruno: 5
    moves:
      - David: 3
        expect: lead
