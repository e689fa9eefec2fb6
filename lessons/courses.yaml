# The lessons of each course, in order. One that no case fits at a table is left out there, and the
# lessons on that table's other house rules are put in before the last.

president: [
  basics, all-runs, trumps, going-out, out-lead, last-two, last-card,
  roles, vices, exchange, give-back, later-lead, round,
]

culo: [
  deck, order, ranks, deal, opener, lead, answer, sets, pass, folded, trick, must-lead,
  skip, or-nothing, equal, missed-turn, wild, declare, cut, cut-count, cut-through, twos, all-runs, trumps,
  going-out, out-lead, roles, vices, exchange, give-back, later-lead, seven, ten, round,
]

president-to-culo: [
  deck, order, ranks, deal, opener, skip, or-nothing, equal, missed-turn, trick,
  wild, declare, cut, cut-count, cut-through, twos, all-runs, trumps,
  going-out, out-lead, last-card, last-two, vices, exchange, round,
]

culo-to-president: [
  goal, deck, ranks, deal, opener, or-nothing, skip, equal, missed-turn, trick,
  cut, cut-count, cut-through, wild, declare, twos, all-runs, trumps,
  going-out, out-lead, last-two, last-card, vices, exchange, round,
]

scum: [
  basics, all-runs, trumps, going-out, out-lead, last-two, last-card,
  roles, vices, exchange, vice-exchange, give-back, seating, later-lead, points, match, round,
]

daifugo: &daifugo [
  basics, all-runs, suit-lock, eight, eight-in-run, trumps, revolution, run-revolution,
  going-out, out-lead, last-two, last-three, last-card, banned-finish,
  roles, vices, exchange, give-back, later-lead, downfall, points, match, round,
]

tycoon: *daifugo

president-tactics: &tactics [
  lead-low, lead-sets, save-twos, keep-sets, good-gift,
  count-top, stop-one-card, shed-two, spend-wild, split, hinder, keep-answer,
]

culo-tactics: *tactics

# Lists that courses share.

basics: [
  goal, deck, ranks, deal, opener, lead, answer, sets, pass, folded, trick, must-lead,
  or-nothing, skip, equal, missed-turn, cut, cut-count, cut-through, wild, declare, twos,
]

all-runs: [runs-suited, runs-any, run-on-run, run-shape]

trumps: [
  jokers, joker-wild, joker-in-run, joker-any-card, joker-high, joker-beats-all, three-beats-joker,
  master-card, golden-ace,
]
