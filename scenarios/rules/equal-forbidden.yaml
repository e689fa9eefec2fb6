# At this table, matching is not enough.
rules:
  base: president
  equal: forbidden
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
        expect: equal-forbidden
      - Bruno: 8
        expect: higher
