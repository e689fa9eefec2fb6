# A player who can meet a demand has to. Any other pass is free.
rules:
  base: president
  must-play: on-demand
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: 7 9
      Bruno: 7 10
      Chloé: 7 J
      David: 4 K
    moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: pass
        expect: must-play
      - Chloé: 7
      - David: pass
        expect: missed-turn
      - Alice: pass
        expect: pass
