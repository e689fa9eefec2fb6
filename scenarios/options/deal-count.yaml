# Everyone gets five cards, and the rest are set aside. Alice goes out with her fifth.
rules:
  base: president
  deal: 5
players: [Alice, Bruno, Chloé]
rounds:
  - hands:
      Bruno: 3 4 5 A A
    moves:
      - Alice: 9 9 9
      - all pass
      - Alice: K K
      - Bruno: A A
      - Chloé: pass
      - Alice: 2 2
        expect: no-cards-left
