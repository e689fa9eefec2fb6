# A pair answers a single card, and from then on it takes two cards or more.
rules:
  base: president
  more-cards: true
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5
      - Bruno: 7 7
        expect: higher
      - Chloé: K
        expect: wrong-count
      - Chloé: 9 9 9
        expect: higher
