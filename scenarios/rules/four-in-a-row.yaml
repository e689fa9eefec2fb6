# Four cards of one rank close the trick, and whoever laid the fourth leads.
rules:
  base: president
  four-in-a-row: closes
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 8 8
      - Bruno: 8 8
        expect: four-in-a-row
        next: Bruno
      - Chloé: 9 9
        expect: out-of-turn
      - Bruno: 4
        expect: lead
