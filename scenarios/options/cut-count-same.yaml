# It takes two 2s to cut a pair.
rules:
  base: president
  cut-count: same
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: K K
      - Bruno: 2
        expect: wrong-count
      - Bruno: 2 2
        expect: cut
