# A full table of four, with 13 cards each. One more player would be refused.
rules:
  base: president
  max-players: 4
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 5
      - Bruno: pass
      - Chloé: pass
      - David: pass
        next: Alice
