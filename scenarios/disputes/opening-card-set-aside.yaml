# Three hands of 13 leave one card over, and it is the 2 of coins. Whoever moves first opens.
rules:
  base: culo
  deal: even
players: [Ana, Bea, Carlos]
rounds:
  - hands:
      Ana: 4o 4c 5o 5c 6o 7o Jo Qo Ko 3o Ao 2c 2e
      Bea: 4e 5e 6c 6e 7c 7e Jc Qc Kc 3c 3e Ac 2b
      Carlos: 4b 5b 6b 7b Je Jb Qe Qb Ke Kb 3b Ae Ab
    moves:
      - Carlos: 4b
        expect: lead
        next: Ana
      - Ana: 6o
        expect: higher
