# A full table of six, with 8 cards each. One more player would be refused.
rules:
  base: president
  max-players: 6
players: [Alice, Bruno, Chloé, David, Émile, Farid]
rounds:
  - moves:
      - Alice: 5
      - Bruno: pass
      - Chloé: pass
      - David: pass
      - Émile: pass
      - Farid: pass
        next: Alice
