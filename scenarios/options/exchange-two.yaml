# The loser and the president trade two cards, even at a table with no vices.
rules:
  base: president
  exchange: two
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - exchange:
      Chloé: 2 A
      Alice: 3 4
    moves:
      - Chloé: 3
        expect: lead
