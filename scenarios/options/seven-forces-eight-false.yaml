# Any higher card may follow a 7.
rules:
  base: culo
  seven-forces-eight: false
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 7
      - Bea: K
        expect: higher
