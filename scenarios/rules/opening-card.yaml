# Bruno opens with the 3 of clubs, so that card has to be in the first lead.
rules:
  base: president
  first-lead: 3c
  play-opening-card: true
players: [Alice, Bruno, Chloé]
rounds:
  - position:
      Alice: 4♠ 4♥ K♦
      Bruno: 3♣ 3♦ 5♠
      Chloé: 6♠ Q♥
    moves:
      - Bruno: 5♠
        expect: opening-card
      - Bruno: 3♣ 3♦
        expect: lead
