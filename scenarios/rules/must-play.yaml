# At this table, only a player with nothing to play may pass.
rules:
  base: president
  must-play: always
players: [Alice, Bruno, Chloé]
rounds:
  - position:
      Alice: 7 9
      Bruno: 4 K
      Chloé: 3 5
    moves:
      - Alice: 7
      - Bruno: pass
        expect: must-play
      - Bruno: K
        expect: higher
      - Chloé: pass
        expect: pass
