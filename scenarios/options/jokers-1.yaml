# The deck holds one joker, and no more.
rules:
  base: president
  jokers: 1
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: Joker
        expect: lead
      - all pass
      - Alice: Joker
        expect: impossible-card
