# The youngest opens, whatever cards the others hold.
rules:
  base: president
  first-lead: youngest
players: [Alice, Bruno, Chloé, David]
youngest: Bruno
rounds:
  - position:
      Alice: 2♥ Q♥ 3♣
      Bruno: 5 9
      Chloé: 6 K
      David: 7 A
    moves:
      - Alice: 3♣
        expect: out-of-turn
      - Bruno: 5
        expect: lead
