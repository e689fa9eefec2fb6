# Four players get 13 cards each. In the second round, Alice has only 12.
players: [Alice, Bruno, Chloé, David]
rounds:
  - hands:
      Alice: 3 4 5 6 7 8 9 10 J Q K A 2
    order: [Alice, Bruno, Chloé, David]
  - hands:
      Alice: 3 4 5 6 7 8 9 10 J Q K A
    expect: [bad-deal]
