# The loser opens the next round.
rules:
  base: president
  later-lead: loser
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - moves:
      - Alice: 5
        expect: out-of-turn
      - Chloé: 5
        expect: lead
