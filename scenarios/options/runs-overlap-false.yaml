# A run that shares the 7 with the top play is too low.
rules:
  base: president
  runs: any
  runs-overlap: false
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5 6 7
      - Bruno: 7 8 9
        expect: too-low
      - Bruno: 8 9 10
        expect: higher
