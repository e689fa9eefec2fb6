# The card printed 10, the jack, calls for a lower card, which is then the one to beat.
rules:
  base: culo
  ten-forces-lower: true
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 10
      - Bea: K
        expect: ten-forces-lower
      - Bea: 5
        expect: lower
      - Carlos: 6
        expect: higher
