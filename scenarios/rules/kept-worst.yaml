# Alice gives back a 5 and a 6 as the worst of the hand. A 7 fits that; a 4 does not.
rules:
  base: president
  gives-back: worst
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - exchange:
      Chloé: 2 A
      Alice: 5 6
    moves:
      - Chloé: 3
      - Alice: 7
        expect: higher
    order: [Alice, Bruno, Chloé]
  - exchange:
      Chloé: 2 A
      Alice: 5 6
    moves:
      - Chloé: 3
      - Alice: 4
        expect: higher
    expect: [kept-worst]
