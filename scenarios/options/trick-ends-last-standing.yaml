# Chloé is still in, so Bruno has to answer the top play like anyone else. By passing, Bruno gives up the lead.
rules:
  base: president
  trick-ends: last-standing
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: pass
        expect: missed-turn
      - David: pass
      - Alice: pass
        next: Bruno
      - Bruno: 4
        expect: too-low
      - Bruno: pass
        expect: pass
        next: Chloé
      - Chloé: 4
        expect: lead
