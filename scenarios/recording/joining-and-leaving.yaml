# A newcomer goes into the last order after the first half of those who stay.
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  # The list is Alice, Bruno, David, Chloé, so David starts as vice-loser.
  - players: [Alice, Bruno, Chloé, David]
    exchange:
      Chloé: 2 A
      Alice: 3 4
      David: K
      Bruno: 5
    moves:
      - Chloé: 3
        expect: lead
    order: [David, Chloé, Alice, Bruno]
  # The president goes home, and Chloé moves up.
  - players: [Alice, Bruno, Chloé]
    exchange:
      Bruno: 2 2
      Chloé: 4 6
    moves:
      - Bruno: 4
        expect: lead
    order: [Chloé, Bruno, Alice]
