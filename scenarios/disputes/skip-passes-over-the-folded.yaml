# Bea has folded, so Ana's match skips Carlos. The skip is not spent on a folded player.
rules: culo
players: [Ana, Bea, Carlos, Diego, Elena]
rounds:
  - moves:
      - Ana: 4
      - Bea: pass
      - Carlos: 5
      - Diego: 6
      - Elena: 7
      - Ana: 7
        expect: equal
        next: Diego
      - Bea: K
        expect: folded
      - Carlos: K
        expect: skipped
      - Diego: K
        expect: higher
