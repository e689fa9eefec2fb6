# The leader has to play. The others may pass.
players: [Alice, Bruno, Chloé]
youngest: Alice
rounds:
  - moves:
      - Alice: pass
        expect: must-lead
      - Alice: 4
        expect: lead
      - Bruno: pass
        expect: pass
