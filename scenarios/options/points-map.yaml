# Points go by role. The vice-loser is left out of the map, and gets 0.
rules:
  base: president
  points: {president: 5, vice-president: 2, loser: -1}
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - order: [Bruno, David, Alice, Chloé]
