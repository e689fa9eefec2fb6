# The ace of coins beats any single card, but not a pair.
rules:
  base: culo
  golden-ace: on-singles
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: K K
      - Bea: Ao
        expect: wrong-count
      - all pass
      - Ana: 2
      - Bea: Ao
        expect: golden-ace
        next: Bea
