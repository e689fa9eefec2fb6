# Chloé misses one turn, and is out for the rest of the trick.
rules:
  base: president
  missed-turn: folded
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
        next: David
      - Chloé: K
        expect: folded
