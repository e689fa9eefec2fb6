# The ace of coins beats any number of cards, but it waits for its turn.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Ana: K K
      - Carlos: Ao
        expect: out-of-turn
      - Bea: Ao
        expect: golden-ace
        next: Bea
