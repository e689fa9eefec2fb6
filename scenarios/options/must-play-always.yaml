# Only a player with no legal play may pass.
rules:
  base: president
  must-play: always
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: 7 9
      Bruno: 7 10
      Chloé: 7 J
      David: 4 K
    moves:
      - Alice: 7
      - Bruno: pass
        expect: must-play
      - Bruno: 10
      - Chloé: J
      - David: K
      - Alice: pass
        expect: pass
