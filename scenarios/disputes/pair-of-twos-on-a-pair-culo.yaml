# In Culo two 2s beat a pair of 4s as the highest pair, unless they are declared to be something else.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - order: [Bea, Carlos, Diego, Ana]
  - moves:
      - Ana: 4 4
      - Bea: 2 2
        expect: higher
        next: Carlos
      - Carlos: A A
        expect: too-low
      - all pass
      - Bea: 5 5
      - Carlos: 2 2=5
        expect: equal
        next: Ana
