# A player who has folded may say "pass" again. It changes nothing.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: pass
        expect: pass
      - Chloé: 9
        next: Alice
      - Bruno: pass
        expect: sitting-out
        next: Alice
      - Bruno: K
        expect: folded
