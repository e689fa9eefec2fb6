# Forty cards among three: `extra-card` says who has 14. Ana, with 13, goes out on the single 7.
rules: culo
players: [Ana, Bea, Carlos]
rounds:
  - extra-card: [Bea]
    moves:
      - Ana: 4 4 4 4
      - all pass
      - Ana: 5 5 5 5
      - all pass
      - Ana: 2 2 2 2
      - all pass
      - Ana: 7
        next: Bea
      - Bea: 7
        expect: lead
        next: Carlos
      - Ana: pass
        expect: no-cards-left
