# The fourth 8 is a match like any other, and the trick goes on.
rules:
  base: president
  four-in-a-row: nothing
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 8 8
      - Bruno: 8 8
        expect: equal
        next: Chloé
