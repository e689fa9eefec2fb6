# The queen of hearts opens, and has to be played. Later leads are free.
rules:
  base: president
  first-lead: Qh
  play-opening-card: true
players: [Alice, Bruno, Chloé]
rounds:
  - position:
      Alice: 4♠ K♥
      Bruno: 5♠ Q♥ Q♠
      Chloé: 6♠ 7♦
    moves:
      - Bruno: Q♠
        expect: opening-card
      - Bruno: Q♥
        expect: lead
      - all pass
      - Bruno: 5♠
        expect: lead
