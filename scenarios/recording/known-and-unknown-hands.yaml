# Alice writes down one hand, the only one in sight. It holds three kings, which leaves one for the others.
players: [Alice, Bruno, Chloé, David]
rounds:
  - hands:
      Alice: 3 3 4 5 6 7 8 9 10 K K K 2
    moves:
      - Alice: J J
        expect: not-in-hand
      - Alice: 3 3
        expect: lead
      - Bruno: K K
        expect: impossible-card
      - Bruno: Q Q
        expect: higher
