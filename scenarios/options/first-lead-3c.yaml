# Whoever holds the 3 of clubs opens, and need not play it.
rules:
  base: president
  first-lead: 3c
players: [Alice, Bruno, Chloé, David]
youngest: Alice
rounds:
  - position:
      Alice: 4♠ 2♥
      Bruno: 5♠ 3♣
      Chloé: 6♠ Q♥
      David: 7♠ 3♠
    moves:
      - Alice: 4♠
        expect: out-of-turn
      - Bruno: 5♠
        expect: lead
