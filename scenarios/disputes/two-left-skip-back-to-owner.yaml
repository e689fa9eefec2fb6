# Two players are left and Carlos matches. Bea is skipped, so the turn is back with Carlos, who leads.
rules:
  base: culo
  trick-ends: back-to-owner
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
      - Bea: pass
        expect: sitting-out
        next: Carlos
      - Carlos: 6
        expect: lead
