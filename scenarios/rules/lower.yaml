# Only a 10 calls for a lower card, which is then the one to beat.
rules:
  base: president
  ten-forces-lower: true
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 10
      - Bruno: 5
        expect: lower
      - Chloé: 4
        expect: too-low
      - Chloé: 6
        expect: higher
