# After a 7, the next player plays an 8 or misses a turn.
rules:
  base: culo
  deck: 48
  seven-forces-eight: true
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 7
      - Bea: K
        expect: seven-forces-eight
      - Bea: 8
        expect: higher
      - Carlos: K
        expect: higher
