# The Spanish deck of 40 has no 8 and no 9. The jack comes after the 7.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 7
      - Bea: 8
        expect: not-in-deck
      - Bea: J
        expect: higher
