# The French deck has an 8, a 9 and a 10, all below the jack.
rules:
  base: president
  deck: 52
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 8
      - Bruno: 9
        expect: higher
      - Chloé: 10
        expect: higher
      - David: J
        expect: higher
