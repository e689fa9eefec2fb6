# Chloé gives an ace and a king as the best of the hand. A queen fits that; a 2 does not.
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - exchange:
      Chloé: A K
      Alice: 3 4
    moves:
      - Chloé: Q
        expect: lead
    order: [Alice, Bruno, Chloé]
  - exchange:
      Chloé: A K
      Alice: 3 4
    moves:
      - Chloé: 2
        expect: cut
    expect: [kept-best]
