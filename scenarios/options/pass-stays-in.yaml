# Each play brings back those who had passed.
rules:
  base: president
  pass: stays-in
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: pass
      - Chloé: 9
      - Alice: J
        next: Bruno
      - Bruno: K
        expect: higher
