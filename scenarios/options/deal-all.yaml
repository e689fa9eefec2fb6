# All 52 cards are dealt, so one of three players holds 18.
rules:
  base: president
  deal: all
players: [Alice, Bruno, Chloé]
rounds:
  - extra-card: [Alice]
    hands:
      Alice: 3 4 5 6 7 3 4 5 6 7 8 9 10 J Q K A 2
    moves:
      - Alice: 3 3
        expect: lead
