# Chloé misses one turn, and plays again in the same trick.
rules:
  base: president
  missed-turn: skipped
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: pass
        expect: missed-turn
      - David: 8
      - Alice: 9
      - Bruno: 10
        next: Chloé
      - Chloé: K
        expect: higher
