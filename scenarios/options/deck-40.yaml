# The short Spanish deck has no 8 or 9. The card printed 10 is the jack.
rules:
  base: culo
  deck: 40
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 7
      - Bea: 8
        expect: not-in-deck
      - Bea: 10
        expect: higher
      - Carlos: J
        expect: equal
