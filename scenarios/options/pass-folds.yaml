# A pass lasts until the trick ends.
rules:
  base: president
  pass: folds
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: pass
      - Chloé: 9
      - Alice: J
        next: Chloé
      - Bruno: K
        expect: folded
