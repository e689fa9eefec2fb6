# The recorder missed a few moves. The trick is forgotten, and whoever plays next is taken to lead.
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 9 9
      - Bruno: pass
      - gap
      - Bruno: 4
        expect: lead
        next: Chloé
      - Chloé: 3
        expect: too-low
      - Chloé: 6
        expect: higher
    order: [Chloé, Alice, Bruno, David]
