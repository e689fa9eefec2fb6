# The lessons of each course, in order. One that no case fits at a table is left out there, and the
# lessons on that table's other house rules are put in before the last.

president: [
  goal, opener, lead, answer, sets, pass, folded, trick,
  or-nothing, skip, equal, cut, cut-count, wild, twos, last-two, last-card,
  roles, exchange, give-back, later-lead, round,
]

culo: [
  deck, order, opener, lead, answer, sets, pass, folded, trick,
  skip, or-nothing, equal, wild, cut, cut-count, twos, golden-ace, going-out,
  roles, exchange, give-back, later-lead, seven, ten, round,
]

president-to-culo: [
  deck, order, opener, skip, or-nothing, equal, trick, wild, cut, cut-count, twos, golden-ace,
  going-out, last-card, last-two, vices, exchange, round,
]

culo-to-president: [
  goal, opener, or-nothing, skip, equal, trick, cut, cut-count, wild, twos,
  going-out, last-two, last-card, vices, exchange, round,
]
