# A heart on a heart locks the trick to hearts. The next trick is free again.
rules:
  base: president
  suit-lock: true
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5♥
      - Bruno: 9♥
        expect: higher
      - Chloé: K♠
        expect: suit-lock
      - Chloé: K♥
        expect: higher
      - all pass
      - Chloé: 4♠
        expect: lead
      - Alice: 6♦
        expect: higher
