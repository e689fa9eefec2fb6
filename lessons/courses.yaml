# The lessons of each course, in order. One that no case fits at a table is left out there, and the
# lessons on that table's other house rules are put in before the last.

president: [
  goal, deck, ranks, opener, lead, answer, sets, pass, folded, trick,
  or-nothing, skip, equal, cut, cut-count, wild, twos, all-runs, trumps, last-two, last-card,
  roles, exchange, give-back, later-lead, round,
]

culo: [
  deck, order, ranks, opener, lead, answer, sets, pass, folded, trick,
  skip, or-nothing, equal, wild, cut, cut-count, twos, all-runs, trumps, going-out,
  roles, exchange, give-back, later-lead, seven, ten, round,
]

president-to-culo: [
  deck, order, ranks, opener, skip, or-nothing, equal, trick, wild, cut, cut-count, twos, all-runs, trumps,
  going-out, last-card, last-two, vices, exchange, round,
]

culo-to-president: [
  goal, deck, ranks, opener, or-nothing, skip, equal, trick, cut, cut-count, wild, twos, all-runs, trumps,
  going-out, last-two, last-card, vices, exchange, round,
]

scum: [
  basics, all-runs, trumps, last-two, last-card,
  roles, exchange, vice-exchange, give-back, seating, later-lead, points, match, round,
]

daifugo: &daifugo [
  basics, all-runs, suit-lock, eight, eight-in-run, trumps, revolution, run-revolution,
  last-two, last-card, banned-finish, roles, exchange, give-back, later-lead, downfall, points, match, round,
]

tycoon: *daifugo

# Lists that courses share.

basics: [
  goal, deck, ranks, opener, lead, answer, sets, pass, folded, trick,
  or-nothing, skip, equal, cut, cut-count, wild, twos,
]

all-runs: [runs-suited, runs-any, run-on-run, run-shape]

trumps: [
  jokers, joker-wild, joker-any-card, joker-high, joker-beats-all, three-beats-joker, master-card, golden-ace,
]
