# 2s close the trick at once. It takes as many 2s as there are cards to beat.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: K K
      - Bruno: 2
        expect: wrong-count
      - Bruno: 2 2
        expect: cut
        next: Bruno
