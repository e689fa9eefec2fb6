# Three players get 17 cards each, and the last card is set aside. Nobody can hold 18.
rules:
  base: president
  deal: even
players: [Alice, Bruno, Chloé]
rounds:
  - hands:
      Alice: 3 4 5 6 3 4 5 6 7 8 9 10 J Q K A 2
    order: [Alice, Bruno, Chloé]
  - hands:
      Alice: 3 4 5 6 7 3 4 5 6 7 8 9 10 J Q K A 2
    expect: [bad-deal]
