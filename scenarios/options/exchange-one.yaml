# The loser and the president trade one card, as the vices do.
rules:
  base: president
  exchange: one
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - exchange:
      David: 2
      Alice: 3
      Chloé: A
      Bruno: 4
    moves:
      - David: 3
        expect: lead
