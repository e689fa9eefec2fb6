# The president gives back any cards, even one just received.
rules:
  base: president
  gives-back: any
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - hands:
      Alice: 3 4 5 6 7 8 9 10 J Q K A 2
    exchange:
      David: K Q
      Alice: Q Q
    moves:
      - David: Q
        expect: lead
