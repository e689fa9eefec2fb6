# Two players are left and Carlos matches. Skipping the only other player ends the trick.
rules:
  base: culo
  trick-ends: all-folded
players: [Ana, Bea, Carlos]
rounds:
  - position:
      Ana: 2o
      Bea: 5 7 K
      Carlos: 6 7 Q
    moves:
      - Ana: 2o
      - Bea: 7
      - Carlos: 7
        expect: equal
        next: Carlos
      - Bea: K
        expect: skipped
      - Carlos: 6
        expect: lead
