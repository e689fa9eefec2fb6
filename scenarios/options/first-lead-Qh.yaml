# Whoever holds the queen of hearts opens, and need not play it.
rules:
  base: president
  first-lead: Qh
players: [Alice, Bruno, Chloé, David]
youngest: Alice
rounds:
  - position:
      Alice: 4♠ 2♥
      Bruno: 5♠ 3♣
      Chloé: 6♠ Q♥
      David: 7♠ Q♠
    moves:
      - Alice: 4♠
        expect: out-of-turn
      - Chloé: 6♠
        expect: lead
