# Four of a kind reverses the ranks: a 5 beats an 8, the 2 is weakest and the 3 cuts. A run of five does not.
rules:
  base: president
  revolution: true
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 9 9 9 9
      - all pass
      - Alice: 8
      - Bruno: K
        expect: too-low
      - Bruno: 5
        expect: higher
      - Chloé: 2
        expect: too-low
      - Chloé: 3
        expect: cut
        next: Chloé
    order: [Alice, Bruno, Chloé]
  - rules: {runs: any}
    moves:
      - Chloé: 5 6 7 8 9
      - all pass
      - Chloé: 10
      - Alice: K
        expect: higher
