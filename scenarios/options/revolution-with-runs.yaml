# A run of four changes nothing. A run of five reverses the ranks.
rules:
  base: president
  runs: any
  revolution: with-runs
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 3 4 5 6
      - all pass
      - Alice: 8
      - Bruno: K
        expect: higher
      - all pass
      - Bruno: 5 6 7 8 9
      - all pass
      - Bruno: 10
      - Chloé: Q
        expect: too-low
      - Chloé: 4
        expect: higher
