# Scum, also called Asshole or Arschloch, after President as pagat.com gives it.
deal: all
max-players: 7
first-lead: anyone
later-lead: president
equal: forbidden
pass: stays-in
twos: high
finish-on-two: allowed
exchange: one
vice-exchange: false
seating: by-rank
points: {president: 2, vice-president: 1}
match-ends: 11 points
