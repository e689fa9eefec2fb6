# One 2 cuts any number of cards. More 2s than cards is still too many.
rules:
  base: president
  cut-count: one
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: K K K
      - Bruno: 2
        expect: cut
      - Bruno: 5
      - Chloé: 2 2
        expect: wrong-count
