# Culo, the Spanish game.
deck: 40
master-card: Ao
deal: all
first-lead: 2o
equal: skips
trick-ends: back-to-owner
twos: wild
going-out: closes
finish-on-two: allowed
vices-from: 5
exchange: two-with-vices
