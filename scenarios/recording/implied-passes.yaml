# Only the plays are written down. The referee supplies the passes between them.
players: [Alice, Bruno, Chloé, David]
passes: implied
rounds:
  - moves:
      - Alice: 5
      - Chloé: 9 # Bruno passed
        expect: higher
        next: David
      - Alice: K # David passed
        expect: higher
        next: Chloé
      - Alice: 4 # Chloé passed, and the trick was Alice's
        expect: lead
        next: Bruno
      - Bruno: 4
      - David: 9 # Chloé missed a turn
        expect: higher
        next: Alice
