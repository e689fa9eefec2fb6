# Beside another ace, the ace of coins is a plain ace. It closes nothing, and 2s beat it.
rules:
  base: culo
  golden-ace: with-aces
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: K K
      - Bea: A Ao
        expect: higher
        next: Carlos
      - Carlos: 2 2
        expect: higher
