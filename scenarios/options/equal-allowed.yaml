# A match is a play like any other.
rules:
  base: president
  equal: allowed
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
        expect: equal
        next: Chloé
      - Chloé: 9
        expect: higher
