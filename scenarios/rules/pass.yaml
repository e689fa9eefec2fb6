# Anyone but the leader may pass, and is then out until the trick ends.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: pass
        expect: pass
        next: Chloé
      - Chloé: 9
        next: Alice
      - Bruno: K
        expect: folded
