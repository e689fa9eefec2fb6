# Tycoon, after players' accounts of the game in Persona 5 Royal. The neutral's points are our own.
jokers: 2
deal: all
first-lead: anyone
equal: forbidden
pass: stays-in
twos: high
eight-closes: sets
three-beats-joker: true
revolution: true
finish-on-two: allowed
downfall: true
points: {president: 30, vice-president: 20, neutral: 15, vice-loser: 10}
match-ends: 3 rounds
