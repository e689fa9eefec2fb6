# A joker that beats everything joins no other card. Alone, it beats a pair anyway.
rules:
  base: president
  jokers: 2
  joker: beats-all
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7 7
      - Bruno: K Joker
        expect: joker-alone
      - Bruno: Joker Joker
        expect: joker-alone
      - Bruno: Joker
        expect: joker
