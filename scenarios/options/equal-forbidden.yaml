# An answer must be strictly higher.
rules:
  base: president
  equal: forbidden
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
        expect: equal-forbidden
        next: Bruno
      - Bruno: 8
        expect: higher
