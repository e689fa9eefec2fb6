# Chloé drops to -10 points in the second round, which ends the match. Alice has the highest total.
rules:
  base: president
  points: {president: 1, loser: -5}
  match-ends: -10 points
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - order: [Alice, Bruno, Chloé]
