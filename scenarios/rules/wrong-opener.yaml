# Whoever holds the 2 of coins opens the first round. Ana opens, but Carlos turns out to have it.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 4
        expect: lead
      - Bea: 7
        expect: higher
      - Carlos: 2o
        expect: higher
    expect: [wrong-opener]
