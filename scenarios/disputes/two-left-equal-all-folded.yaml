# Two players are left and Chloé matches. Bruno misses the turn, which ends the trick: there is no second chance.
rules:
  base: president
  trick-ends: all-folded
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
      - Bruno: K
        expect: or-nothing
      - Bruno: pass
        expect: missed-turn
        next: Chloé
      - Chloé: 6
        expect: lead
