# A 2 cuts through "7 or nothing". Other cards still do not.
rules:
  base: president
  cut-through-demand: true
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: A
        expect: or-nothing
      - Chloé: 2
        expect: cut
        next: Chloé
