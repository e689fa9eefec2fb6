# The short deck starts at the 7. With no 2, the aces cut.
rules:
  base: president
  deck: 32
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 6
        expect: not-in-deck
      - Alice: 7
        expect: lead
      - Bruno: A
        expect: cut
        next: Bruno
