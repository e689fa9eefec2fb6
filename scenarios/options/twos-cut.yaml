# A 2 closes the trick, and its player leads again.
rules:
  base: president
  twos: cut
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: K
      - Bruno: 2
        expect: cut
        next: Bruno
      - Bruno: 4
        expect: lead
