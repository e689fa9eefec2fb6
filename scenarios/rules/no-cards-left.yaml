# A player who has gone out takes no more turns.
players: [Alice, Bruno, Chloé]
rounds:
  - position:
      Alice: 5
      Bruno: 9 J
      Chloé: 4 K
    moves:
      - Alice: 5
        expect: lead
      - Bruno: 9
      - Chloé: K
        expect: higher
        next: Bruno
      - Alice: A
        expect: no-cards-left
