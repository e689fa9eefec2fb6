# Two players are left and Carlos matches. Bea is skipped but still in, so Carlos has to beat the 7 or fold.
rules:
  base: culo
  trick-ends: last-standing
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
      - Carlos: 6
        expect: too-low
      - Carlos: Q
        expect: higher
        next: Bea
      - Bea: K
        expect: higher
