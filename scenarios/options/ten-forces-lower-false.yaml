# The card printed 10, the jack, is beaten in the usual way.
rules:
  base: culo
  ten-forces-lower: false
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 10
      - Bea: 5
        expect: too-low
      - Bea: K
        expect: higher
