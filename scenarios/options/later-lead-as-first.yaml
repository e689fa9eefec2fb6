# The holder of the 3 of clubs opens the second round too: neither the president nor the loser.
rules:
  base: president
  first-lead: 3c
  later-lead: as-first
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - position:
      Alice: 4♠ K♥
      Bruno: 5♠ 3♣
      Chloé: 6♠ Q♥
    moves:
      - Chloé: 6♠
        expect: out-of-turn
      - Alice: 4♠
        expect: out-of-turn
      - Bruno: 5♠
        expect: lead
