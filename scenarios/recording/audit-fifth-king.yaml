# No hand is known, yet no deal explains a fifth king, or a second 7 of hearts.
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7♥
      - Bruno: 7♥
        expect: impossible-card
      - Bruno: 7♠
      - all pass
      - Bruno: K K
      - Chloé: K K
      - all pass
      - Chloé: K
        expect: impossible-card
