# After a gap nobody's cards are counted, so "out" says who has finished. Bruno finishes on a 2, and is demoted.
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 5
      - gap
      - Alice: K
      - Alice: out
      - Bruno: 2
        expect: cut
      - Bruno: out
      - Chloé: 7
        expect: lead
      - Alice: 9
        expect: no-cards-left
      - David: 9
      - David: out
    order: [Alice, David, Chloé, Bruno]
