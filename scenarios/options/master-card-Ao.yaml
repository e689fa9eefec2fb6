# The ace of coins beats a pair by itself, and closes the trick.
rules:
  base: culo
  master-card: Ao
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: K K
      - Bea: Ao
        expect: golden-ace
        next: Bea
