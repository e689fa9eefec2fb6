# A full table of nine, with two packs and 11 cards each. One more player would be refused.
rules:
  base: president
  packs: 2
  max-players: 9
players: [Alice, Bruno, Chloé, David, Émile, Farid, Gaëlle, Hugo, Inès]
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
      - Inès: 9
        expect: higher
        next: Alice
