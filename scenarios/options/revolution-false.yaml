# Four of a kind leaves the ranks as they are.
rules:
  base: president
  revolution: false
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 9 9 9 9
      - all pass
      - Alice: 8
      - Bruno: 5
        expect: too-low
      - Bruno: K
        expect: higher
