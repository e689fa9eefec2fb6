# A full table of twelve, with two packs and 8 cards each. One more player would be refused.
rules:
  base: president
  packs: 2
  max-players: 12
players: [Alice, Bruno, Chloé, David, Émile, Farid, Gaëlle, Hugo, Inès, Jules, Karim, Léa]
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
      - Karim: pass
      - Léa: 9
        expect: higher
        next: Alice
