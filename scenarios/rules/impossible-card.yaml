# Nobody has seen the hands, but a deck has only four queens.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: Q Q Q
      - Bruno: Q Q Q
        expect: impossible-card
      - Bruno: K K K
        expect: higher
