# The fourth 8 closes the trick, but each player waits for their turn.
rules:
  base: president
  four-in-a-row: closes
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 8
      - Bruno: 8
      - David: 8 8
        expect: out-of-turn
      - Chloé: 8
      - David: 8
        expect: four-in-a-row
        next: David
