# Whoever can bring the run to exactly four may do so at once, out of turn.
rules:
  base: president
  four-in-a-row: anytime
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 8
      - David: 8 8
        expect: out-of-turn
      - David: 8 8 8
        expect: four-in-a-row
        next: David
