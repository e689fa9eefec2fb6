# The usual answer: as many cards, of a higher rank.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7 7
      - Bruno: 9 9
        expect: higher
      - Chloé: 8 8
        expect: too-low
      - Chloé: K K
        expect: higher
