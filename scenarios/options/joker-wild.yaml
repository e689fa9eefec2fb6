# A joker completes a pair. Alone it is a joker, above the 2, and cannot be declared.
rules:
  base: president
  jokers: 2
  joker: wild
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7 7
      - Bruno: 9 Joker
        expect: higher
      - all pass
      - Bruno: 5
      - Chloé: Joker=K
        expect: bad-wild
      - Chloé: Joker
        expect: higher
      - Alice: 2
        expect: too-low
