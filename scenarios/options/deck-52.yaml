# The French deck has a 6, an 8, a 9 and a 10, all below the jack.
rules:
  base: president
  deck: 52
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 6
      - Bruno: 8
        expect: higher
      - Chloé: 9
        expect: higher
      - David: 10
        expect: higher
      - Alice: J
        expect: higher
