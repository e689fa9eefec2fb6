# Each exchange and each opener follow the round just before, not the first round.
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - exchange:
      David: 2 A
      Alice: 3 4
      Chloé: K
      Bruno: 5
    moves:
      - David: 3
        expect: lead
    order: [Chloé, David, Alice, Bruno]
  - exchange:
      Bruno: 2 2
      Chloé: 3 6
      Alice: A
      David: 4
    moves:
      - David: 4 # the loser of the first round
        expect: out-of-turn
      - Bruno: 3
        expect: lead
    order: [David, Bruno, Chloé, Alice]
  - exchange:
      Alice: A A
      David: 5 7
      Chloé: 2
      Bruno: 3
    moves:
      - Bruno: 4 # the loser of the second round
        expect: out-of-turn
      - Alice: 5
        expect: lead
    order: [Bruno, Alice, David, Chloé]
