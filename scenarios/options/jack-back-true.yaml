# After a jack, lower beats higher and the 2 cannot cut. The next trick is in the usual order again.
rules:
  base: president
  jack-back: true
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: J
      - Bruno: K
        expect: too-low
      - Bruno: 2
        expect: too-low
      - Bruno: 9
        expect: higher
      - all pass
      - Bruno: 5
      - Chloé: 4
        expect: too-low
      - Chloé: K
        expect: higher
