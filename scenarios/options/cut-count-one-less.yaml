# Two 2s cut three cards, and one cuts a pair.
rules:
  base: president
  cut-count: one-less
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: K K K
      - Bruno: 2
        expect: wrong-count
      - Bruno: 2 2
        expect: cut
      - Bruno: 5 5
      - Chloé: 2
        expect: cut
