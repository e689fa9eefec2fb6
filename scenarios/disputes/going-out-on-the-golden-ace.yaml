# Bea finishes on the ace of coins, which costs nothing. The next player leads.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - position:
      Ana: 5 5 2o
      Bea: Ao
      Carlos: 4
      Diego: 6 7
    moves:
      - Ana: 5 5
      - Bea: Ao
        expect: golden-ace
        next: Carlos
      - Carlos: 4
        expect: lead
        next: Diego
      - Diego: 6
      - Ana: 2o
    order: [Bea, Carlos, Ana, Diego]
