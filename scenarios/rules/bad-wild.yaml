# A wild 2 takes the rank of the cards beside it, and no other.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 5 5
      - Bea: 7 2=K
        expect: bad-wild
      - Bea: 7 2
        expect: higher
