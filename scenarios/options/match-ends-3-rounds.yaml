# Alice leads by 5 points to 4 when the third round ends, and wins. The round after that still scores.
rules:
  base: president
  match-ends: 3 rounds
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - order: [Bruno, Alice, Chloé]
  - order: [Alice, Bruno, Chloé]
  - order: [Bruno, Chloé, Alice]
