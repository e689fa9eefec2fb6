# The president gives back the lowest cards, those just received included.
rules:
  base: president
  gives-back: worst
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - hands:
      Alice: 3 4 5 6 7 8 9 10 J Q K A 2
    exchange:
      David: K Q
      Alice: 3 4
    order: [Alice, Bruno, Chloé, David]
  - hands:
      Alice: 3 4 5 6 7 8 9 10 J Q K A 2
    exchange:
      David: K Q
      Alice: 9 Q
    expect: [exchange-worst]
