# The turn never rests on a folded player, however many sit side by side. A demand passes over them too.
players: [Alice, Bruno, Chloé, David, Émile]
rounds:
  - moves:
      - Alice: 4
      - Bruno: pass
      - Chloé: pass
      - David: 6
      - Émile: 8
      - Alice: 8
        expect: equal
        next: David
      - David: 9
        expect: or-nothing
      - David: pass
        expect: missed-turn
        next: Émile
      - Émile: 10
        next: Alice
      - Alice: pass
        next: David
      - David: J
        next: Émile
      - Émile: Q
        next: David
