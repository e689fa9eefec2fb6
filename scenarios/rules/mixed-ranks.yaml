# The cards of a play all have the same rank.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5 5
      - Bruno: 8 9
        expect: mixed-ranks
      - Bruno: 8 8
        expect: higher
