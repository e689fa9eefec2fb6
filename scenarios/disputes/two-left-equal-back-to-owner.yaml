# Two players are left and Chloé matches. Bruno misses the turn, which comes back to Chloé and ends the trick.
rules:
  base: president
  trick-ends: back-to-owner
players: [Alice, Bruno, Chloé]
rounds:
  - position:
      Alice: 4
      Bruno: 5 7 K
      Chloé: 6 7 9
    moves:
      - Alice: 4
      - Bruno: 7
      - Chloé: 7
        expect: equal
        next: Bruno
      - Bruno: pass
        expect: missed-turn
        next: Chloé
      - Chloé: 6
        expect: lead
