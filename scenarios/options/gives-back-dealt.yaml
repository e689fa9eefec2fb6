# Alice may give back the one queen that she was dealt, but not the one that she has just received.
rules:
  base: president
  gives-back: dealt
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - hands:
      Alice: 3 4 5 6 7 8 9 10 J Q K A 2
    exchange:
      David: K Q
      Alice: 9 Q
    order: [Alice, Bruno, Chloé, David]
  - hands:
      Alice: 3 4 5 6 7 8 9 10 J Q K A 2
    exchange:
      David: K Q
      Alice: Q Q
    expect: [not-in-hand]
