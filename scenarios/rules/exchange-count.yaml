# The loser gives two cards, not one.
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - exchange:
      Chloé: 2 A
      Alice: 3 4
    order: [Alice, Bruno, Chloé]
  - exchange:
      Chloé: 2
    expect: [exchange-count]
