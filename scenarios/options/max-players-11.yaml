# A full table of eleven, with two packs and 9 cards each. One more player would be refused.
rules:
  base: president
  packs: 2
  max-players: 11
players: [Alice, Bruno, Chloé, David, Émile, Farid, Gaëlle, Hugo, Inès, Jules, Karim]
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
      - Inès: pass
      - Jules: pass
      - Karim: 9
        expect: higher
        next: Alice
