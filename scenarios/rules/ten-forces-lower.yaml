# After a 10, the next player plays lower or misses a turn.
rules:
  base: president
  ten-forces-lower: true
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 10
      - Bruno: K
        expect: ten-forces-lower
      - Bruno: 6
        expect: lower
      - Chloé: K
        expect: higher
