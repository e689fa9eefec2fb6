# Two players are left and Chloé matches. Bruno misses the turn but is still in, so Chloé has to beat the 7 or fold.
rules:
  base: president
  trick-ends: last-standing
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
        expect: too-low
      - Chloé: 9
        expect: higher
        next: Bruno
      - Bruno: K
        expect: higher
