# At this table the president gives back the lowest cards. The second time, Alice keeps a 4.
rules:
  base: president
  gives-back: worst
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - hands:
      Alice: 3 4 5 6 7 8 9 10 J Q K A 2
    exchange:
      David: 2 A
      Alice: 3 4
    order: [Alice, Bruno, Chloé, David]
  - hands:
      Alice: 3 4 5 6 7 8 9 10 J Q K A 2
    exchange:
      David: 2 A
      Alice: 3 9
    expect: [exchange-worst]
