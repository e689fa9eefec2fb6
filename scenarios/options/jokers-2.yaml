# The deck holds two jokers, and no more.
rules:
  base: president
  jokers: 2
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: Joker Joker
        expect: lead
      - all pass
      - Alice: Joker
        expect: impossible-card
