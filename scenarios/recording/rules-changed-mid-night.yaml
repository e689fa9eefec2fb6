# A house rule agreed after the first round holds from then on.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: 9
        expect: or-nothing
    order: [Alice, Bruno, Chloé]
  - rules:
      equal: allowed
    moves:
      - Chloé: 7
      - Alice: 7
      - Bruno: 9
        expect: higher
    order: [Alice, Bruno, Chloé]
  - moves:
      - Chloé: 5
      - Alice: 5
      - Bruno: K
        expect: higher
    order: [Bruno, Chloé, Alice]
