# The loser gives the best cards of the hand. The second time, David keeps a 2.
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - hands:
      David: 3 4 5 6 7 8 9 10 J Q K A 2
    exchange:
      David: 2 A
      Alice: 3 4
    order: [Alice, Bruno, Chloé, David]
  - hands:
      David: 3 4 5 6 7 8 9 10 J Q K A 2
    exchange:
      David: A K
      Alice: 3 4
    expect: [exchange-best]
