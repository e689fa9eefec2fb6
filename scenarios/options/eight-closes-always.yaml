# A run that covers the 8 closes the trick too, even with a joker in its place.
rules:
  base: president
  jokers: 2
  runs: any
  eight-closes: always
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 4 5 6
      - Bruno: 7 Joker 9
        expect: eight-closes
        next: Bruno
      - Bruno: 8
        expect: eight-closes
        next: Bruno
