# Three kings do not answer a run of three cards, and a run does not answer three 4s.
rules:
  base: president
  runs: any
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5 6 7
      - Bruno: K K K
        expect: wrong-shape
      - Bruno: 8 9 10
        expect: higher
      - all pass
      - Bruno: 4 4 4
      - Chloé: J Q K
        expect: wrong-shape
