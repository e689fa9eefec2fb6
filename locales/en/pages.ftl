## The replay page

page-untitled = A game night
page-table = The table
page-disputes = Disputes and findings
page-scores = Scores
page-chart = Each player’s total after every round, above their role in each round. The score table gives the same figures.
page-jump = Go to a round or a trick
page-deal = Deal
page-count = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
page-fallen = has fallen
page-master = master card
page-order = { $cause ->
    [revolution] Revolution
    [jack] Jack-back
   *[both] Revolution and jack-back
}: { $strong } beats { $weak }
page-lock = Locked to { $suits }
page-spanish-suit = { $suit ->
    [o] coins
    [c] cups
    [e] swords
   *[b] batons
}
page-match-won = End of the match: { $names } { $count ->
    [one] wins
   *[other] share the win
}
page-previous = { $stride ->
    [round] Previous round
    [trick] Previous trick
   *[move] Previous move
}
page-next = { $stride ->
    [round] Next round
    [trick] Next trick
   *[move] Next move
}
page-keys = Keys: ← and → for a move, with Shift for a trick; P and N for a round.

## The sheets to print. $title is another role's.

sheet-title = { $game }: our table’s rules
sheet-weak = weakest
sheet-strong = strongest
sheet-roles = Role cards for { $players } players: cut along the dashes
card-earned = Place { $place } · { $points } { $points ->
    [one] point
   *[other] points
}
card-give-best = Give { $count ->
    [one] your best card
   *[other] your { $count } best cards
} to the { $title }.
card-give-worst = Give back { $count ->
    [one] your worst card
   *[other] your { $count } worst cards
} to the { $title }.
card-give-any = Give back { $count ->
    [one] any one card
   *[other] any { $count } cards
} to the { $title }.
card-receive-best = The { $title } gives you { $count ->
    [one] their best card
   *[other] their { $count } best cards
}.
card-receive-back = The { $title } gives you { $count ->
    [one] one card
   *[other] { $count } cards
} back.
card-no-exchange = You give nothing, and receive nothing.
card-you-lead = You lead the first trick.
card-other-leads = The { $title } leads the first trick.
help-rules-players = How many role cards to make with --format html. The default is 4
