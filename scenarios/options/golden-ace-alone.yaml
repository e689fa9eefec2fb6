# The ace of coins is only ever played by itself.
rules:
  base: culo
  golden-ace: alone
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: K K
      - Bea: A Ao
        expect: golden-ace-alone
      - Bea: Ao
        expect: golden-ace
        next: Bea
