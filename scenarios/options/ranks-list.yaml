# The 10 ranks between the king and the ace.
rules:
  base: president
  ranks: [3, 4, 5, 6, 7, 8, 9, J, Q, K, 10, A]
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: K
      - Bruno: 10
        expect: higher
      - Chloé: J
        expect: too-low
      - Chloé: A
        expect: higher
