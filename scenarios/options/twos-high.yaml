# A 2 is the strongest card and nothing more: it joins no set and closes no trick.
rules:
  base: president
  twos: high
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: A 2
        expect: mixed-ranks
      - Alice: A
      - Bruno: 2
        expect: higher
        next: Chloé
      - Chloé: A
        expect: too-low
