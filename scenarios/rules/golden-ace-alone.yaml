# The ace of coins joins no set. Alone, it beats a pair anyway.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: K K
      - Bea: A Ao
        expect: golden-ace-alone
      - Bea: Ao
        expect: golden-ace
