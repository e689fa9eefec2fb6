# A full table of five, with 10 cards each. One more player would be refused.
rules:
  base: president
  max-players: 5
players: [Alice, Bruno, Chloé, David, Émile]
rounds:
  - moves:
      - Alice: 5
      - Bruno: pass
      - Chloé: pass
      - David: pass
      - Émile: pass
        next: Alice
