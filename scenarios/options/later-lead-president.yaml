# The president opens the next round.
rules:
  base: president
  later-lead: president
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - moves:
      - Chloé: 5
        expect: out-of-turn
      - Alice: 5
        expect: lead
