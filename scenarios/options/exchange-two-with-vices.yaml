# Two cards while the table has vices. Once Bruno leaves it has none, and one card is enough.
rules:
  base: president
  exchange: two-with-vices
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - exchange:
      David: 2 A
      Alice: 3 4
      Chloé: K
      Bruno: 5
    order: [Alice, Bruno, Chloé, David]
  - players: [Alice, Chloé, David]
    exchange:
      David: 2
      Alice: 3
    moves:
      - David: 3
        expect: lead
