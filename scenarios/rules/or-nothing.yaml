# After a 7 on a 7, the next player plays a 7 or misses a turn.
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: K
        expect: or-nothing
      - Chloé: 7
        expect: equal
      - David: pass
        expect: missed-turn
      - Alice: K
        expect: higher
