# A 2 is the weakest card.
rules:
  base: president
  twos: low
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 2
        expect: lead
        next: Bruno
      - Bruno: 3
        expect: higher
      - Chloé: 2
        expect: too-low
