# Bruno has folded, yet may complete the four and take the lead. The owner of the top play may not.
rules:
  base: president
  four-in-a-row: anytime
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 5
      - Bruno: pass
      - Chloé: 8
      - David: 8
      - David: 8 8
        expect: out-of-turn
      - Bruno: 8
        expect: folded
      - Bruno: 8 8
        expect: four-in-a-row
        next: Bruno
      - Bruno: 4
        expect: lead
