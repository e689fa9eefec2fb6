# A 7 calls for the rank just above it. The deck of 40 has no 8, so that is the jack.
rules:
  base: culo
  seven-forces-eight: true
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 7
      - Bea: K
        expect: seven-forces-eight
      - Bea: J
        expect: higher
      - Carlos: K
        expect: higher
