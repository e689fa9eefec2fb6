# A pair is answered with a pair.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7 7
      - Bruno: K
        expect: wrong-count
      - Bruno: 9 9 9
        expect: wrong-count
      - Bruno: 9 9
        expect: higher
