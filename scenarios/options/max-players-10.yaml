# A full table of ten, with two packs and 10 cards each. One more player would be refused.
rules:
  base: president
  packs: 2
  max-players: 10
players: [Alice, Bruno, Chloé, David, Émile, Farid, Gaëlle, Hugo, Inès, Jules]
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
      - Jules: 9
        expect: higher
        next: Alice
