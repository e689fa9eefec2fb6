# Alice and Bruno both pass 11 points in the fourth round, with 12 each, and share the win.
rules:
  base: president
  points: {president: 4, neutral: 2}
  match-ends: 11 points
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - order: [Bruno, Alice, Chloé]
  - order: [Alice, Bruno, Chloé]
  - order: [Bruno, Alice, Chloé]
