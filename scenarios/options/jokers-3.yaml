# The deck holds three jokers, and no more.
rules:
  base: president
  packs: 2
  jokers: 3
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: Joker Joker Joker
        expect: lead
      - all pass
      - Alice: Joker
        expect: impossible-card
