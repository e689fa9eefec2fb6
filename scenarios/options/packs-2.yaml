# There are eight kings, and two of each. A third king of hearts is one too many.
rules:
  base: president
  packs: 2
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: K♥ K♥ K K K
        expect: lead
      - all pass
      - Alice: K♥
        expect: impossible-card
      - Alice: K♠
        expect: lead
