# An answer may not rank below the play on the table.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 9
      - Bruno: 5
        expect: too-low
      - Bruno: J
        expect: higher
