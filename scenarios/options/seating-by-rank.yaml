# The second round is played in the order of the first result, so the president follows the loser.
rules:
  base: president
  seating: by-rank
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Chloé, Alice, David, Bruno]
  - moves:
      - Bruno: 5
        next: Chloé
      - Chloé: 6
        next: Alice
      - Alice: 7
        next: David
