# A full table of seven, with 7 cards each. One more player would be refused.
rules:
  base: president
  max-players: 7
players: [Alice, Bruno, Chloé, David, Émile, Farid, Gaëlle]
rounds:
  - moves:
      - Alice: 5
      - Bruno: pass
      - Chloé: pass
      - David: pass
      - Émile: pass
      - Farid: pass
      - Gaëlle: pass
        next: Alice
