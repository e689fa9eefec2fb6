# A pass under a demand costs one turn. The player stays in the trick.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: 9
        expect: or-nothing
      - Chloé: pass
        expect: missed-turn
        next: Alice
      - Alice: 9
      - Bruno: pass
        next: Chloé
      - Chloé: K
        expect: higher
