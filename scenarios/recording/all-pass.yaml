# "all pass" gives the trick to whoever owns the top play. On an empty table it does nothing.
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 5
      - Bruno: K
      - all pass
      - Bruno: 4 4
        expect: lead
      - Chloé: 2 2
        expect: cut
      - all pass
      - Chloé: 6
        expect: lead
