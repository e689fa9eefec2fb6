# One 2 does not cut a pair, unless the table agrees on another `cut-count`.
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 4 4
      - Bruno: 2
        expect: wrong-count
        next: Bruno
    order: [Alice, Bruno, Chloé, David]
  - rules:
      cut-count: one
    moves:
      - David: 4 4
      - Alice: 2
        expect: cut
        next: Alice
