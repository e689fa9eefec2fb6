# A good card must still wait for its turn.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
        next: Bruno
      - Chloé: 9
        expect: out-of-turn
      - Bruno: 8
      - Chloé: 9
        expect: higher
