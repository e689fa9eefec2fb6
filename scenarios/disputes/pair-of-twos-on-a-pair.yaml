# Two 2s cut a pair of 4s. Their player leads again, with any number of cards.
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 4 4
      - Bruno: 2 2
        expect: cut
        next: Bruno
      - Bruno: 5
        expect: lead
