# The long Spanish deck has an 8 and a 9, between the 7 and the jack.
rules:
  base: culo
  deck: 48
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 7
      - Bea: 8
        expect: higher
      - Carlos: J
        expect: higher
      - Diego: 9
        expect: too-low
