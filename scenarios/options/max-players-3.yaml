# A full table of three, with 17 cards each. One more player would be refused.
rules:
  base: president
  max-players: 3
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5
      - Bruno: pass
      - Chloé: pass
        next: Alice
