# Whoever holds the 2 of coins opens, and need not play it.
rules:
  base: culo
  first-lead: 2o
players: [Ana, Bea, Carlos, Diego]
youngest: Ana
rounds:
  - position:
      Ana: 4c Qo
      Bea: 5c 3c
      Carlos: 6c 2o
      Diego: 7c Ke
    moves:
      - Ana: 4c
        expect: out-of-turn
      - Carlos: 6c
        expect: lead
