# Chloé opens, though she is not the youngest and holds none of the usual opening cards.
rules:
  base: president
  first-lead: anyone
players: [Alice, Bruno, Chloé]
youngest: Bruno
rounds:
  - position:
      Alice: 2♥ Q♥ 3♣
      Bruno: 5 9
      Chloé: 6 K
    moves:
      - Chloé: 6
        expect: lead
        next: Alice
