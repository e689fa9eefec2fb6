# The round ends as soon as only one player has cards.
players: [Alice, Bruno, Chloé]
rounds:
  - position:
      Alice: 5
      Bruno: 9
      Chloé: 4 K
    moves:
      - Alice: 5
        expect: lead
      - Bruno: 9
        expect: higher
      - Chloé: K
        expect: round-over
