# The leader plays any number of cards, all of one rank.
players: [Alice, Bruno, Chloé]
youngest: Alice
rounds:
  - moves:
      - Alice: 5 6
        expect: mixed-ranks
      - Alice: 5 5
        expect: lead
        next: Bruno
