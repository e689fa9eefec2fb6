# Nobody noticed that Bruno's play was too low, so it stands, with a warning. It is now the play to beat.
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 9
      - Bruno: 6
        stands: true
        next: Chloé
      - Chloé: 7
        expect: higher
