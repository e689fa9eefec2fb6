# The others have passed, and Alice may still play on her own 5. The trick ends when she passes too.
rules:
  base: president
  trick-ends: all-passed
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5
      - Bruno: pass
      - Chloé: pass
        next: Alice
      - Alice: 4
        expect: too-low
      - Alice: 9
        expect: higher
        next: Alice
      - Alice: pass
        expect: pass
        next: Alice
      - Alice: 4
        expect: lead
