# The trick ends when the turn comes back to Bruno, although Chloé only missed a turn.
rules:
  base: president
  trick-ends: back-to-owner
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: pass
        expect: missed-turn
      - David: pass
      - Alice: pass
        next: Bruno
      - Bruno: 4
        expect: lead
