# A player who has passed waits for the next trick.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: pass
      - Chloé: 9
      - Alice: J
        next: Chloé
      - Bruno: K
        expect: folded
      - Chloé: pass
        next: Alice
      - Alice: 4
        expect: lead
        next: Bruno
