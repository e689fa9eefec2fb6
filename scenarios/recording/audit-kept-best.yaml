# David gives a king and an ace as the best of the hand, then plays 2s.
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  # The gift back was not seen. It could have been two 2s, so there is nothing to report.
  - exchange:
      David: K A
    moves:
      - David: 2 2
        expect: cut
    order: [Alice, Bruno, Chloé, David]
  # A third card above the king cannot have come from Alice.
  - exchange:
      David: K A
    moves:
      - David: 2 2
      - David: A
        expect: lead
    order: [Alice, Bruno, Chloé, David]
    expect: [kept-best]
  # The gift back was seen, so a single 2 is proof.
  - exchange:
      David: K A
      Alice: 3 4
    moves:
      - David: 2
        expect: cut
    expect: [kept-best]
