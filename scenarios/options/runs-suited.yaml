# A run is of one suit, and does not wrap from the 2 to the 3.
rules:
  base: president
  runs: suited
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5♥ 6♥ 7♠
        expect: mixed-ranks
      - Alice: A♣ 2♣ 3♣
        expect: mixed-ranks
      - Alice: 5♥ 6♥ 7♥
        expect: lead
      - Bruno: 8♠ 9♠ 10♠ J♠
        expect: wrong-count
      - Bruno: 6♠ 7♠ 8♠
        expect: higher
