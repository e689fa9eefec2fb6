# A point for each player who finishes below you: 3, 2, 1 and 0.
rules:
  base: president
  points: places
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - order: [Bruno, David, Alice, Chloé]
