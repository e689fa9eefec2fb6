# A match skips the next player, even one who holds that rank.
rules:
  base: president
  equal: skips
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
        expect: equal
        next: David
      - Chloé: 7
        expect: skipped
      - David: 9
        expect: higher
