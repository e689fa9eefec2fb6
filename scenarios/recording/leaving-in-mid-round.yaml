# David goes home with cards in his hand, so three places are given. Elena waits for the next round.
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 5
      - Bruno: 7
      - David: leaves
      - Chloé: 9
        next: Alice
      # The table had lost count.
      - Alice: 1 left
      - Alice: K
        next: Bruno
    order: [Alice, Chloé, Bruno]
    adjust: {Bruno: -1}
    adjusted-for: {Bruno: showed his cards}
    next-players: [Alice, Bruno, Chloé, Elena]
  - moves:
      - Bruno: 4
        expect: lead
