# A play may match the one before. The next player must then match it too, or miss a turn.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
        expect: equal
        next: Chloé
      - Chloé: 9
        expect: or-nothing
      - Chloé: 7
        expect: equal
