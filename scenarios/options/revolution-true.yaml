# Four of a kind reverses the ranks: a 5 beats an 8, the 2 is weakest and the 3 cuts.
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
