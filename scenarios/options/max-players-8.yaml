# A full table of eight, with 6 cards each. One more player would be refused.
rules:
  base: president
  max-players: 8
players: [Alice, Bruno, Chloé, David, Émile, Farid, Gaëlle, Hugo]
rounds:
  - moves:
      - Alice: 5
      - Bruno: pass
      - Chloé: pass
      - David: pass
      - Émile: pass
      - Farid: pass
      - Gaëlle: pass
      - Hugo: pass
        next: Alice
