# With no master card, the ace of coins is a plain ace.
rules:
  base: culo
  master-card: none
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: K K
      - Bea: Ao
        expect: wrong-count
      - Bea: A Ao
        expect: higher
        next: Carlos
