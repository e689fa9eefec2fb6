# The turn passes over Bruno, who owns the top play, and comes back to Chloé, who only missed a turn.
rules:
  base: president
  trick-ends: all-folded
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: pass
        expect: missed-turn
      - David: pass
      - Alice: pass
        next: Chloé
      - Chloé: 9
        expect: higher
