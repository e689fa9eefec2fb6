# The fourth 8 closes the trick at once, whatever passes came between. Nobody has to pass on it, and the
# passes that people say anyway must not fold them in the next trick.
rules:
  base: president
  four-in-a-row: closes
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 8 8
      - Bruno: pass
      - Chloé: 8 8
        expect: four-in-a-row
        next: Chloé
      - David: pass
        expect: out-of-turn
        next: Chloé
      - Bruno: pass
        expect: sitting-out
        next: Chloé
      - Chloé: pass
        expect: must-lead
      - Chloé: 4
        expect: lead
        next: David
      - David: 5
      - Alice: 6
        next: Bruno
      - Bruno: 7
        expect: higher
