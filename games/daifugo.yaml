# Daifugō, after the game for four of the Japan Daifugō Federation. The neutral's points are our own.
jokers: 2
first-lead: anyone
equal: forbidden
runs: suited
suit-lock: true
twos: high
eight-closes: sets
three-beats-joker: true
revolution: true
banned-finish: any-power
downfall: true
gives-back: dealt
points: {president: 6, vice-president: 4, neutral: 3, vice-loser: 2}
match-ends: 4 rounds
