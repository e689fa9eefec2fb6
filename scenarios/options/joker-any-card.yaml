# A joker on its own may be declared. As a 9, it loses to a king.
rules:
  base: president
  jokers: 2
  joker: any-card
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5
      - Bruno: Joker=9
        expect: higher
      - Chloé: K
        expect: higher
