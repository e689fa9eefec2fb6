# In Culo, matching a play skips the next player.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: 5
      - Bea: 5
        expect: equal
        next: Diego
      - Carlos: 7
        expect: skipped
      - Diego: 6
        expect: higher
