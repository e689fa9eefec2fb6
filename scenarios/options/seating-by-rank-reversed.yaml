# The second round is played from the loser up to the president.
rules:
  base: president
  seating: by-rank-reversed
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Chloé, Alice, David, Bruno]
  - moves:
      - Bruno: 5
        next: David
      - David: 6
        next: Alice
      - Alice: 7
        next: Chloé
