## The replay page

page-untitled = A game night
page-table = The table
page-disputes = Disputes and findings
page-scores = Scores
page-so-far = So far
page-highlights = Highlights
page-watch = Replay the night
page-points = { $points } { $points ->
    [one] point
   *[other] points
}
page-share = Share
page-copied = This move and its link are copied.
page-chart = Each player’s total after every round. The score table gives the same figures.
page-jump = Go to a round or a trick
page-deal = Deal
page-exchange = Exchange
page-count = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
page-uncounted = ? cards
page-adjustment-key = In brackets: a penalty or a bonus
page-fallen = has fallen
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

## Highlights. $president and $loser are the titles.

highlight-upset = { $name } climbs from { $loser } straight to { $president }.
highlight-demotion = { $name } finishes on { $play }, and drops to the bottom.
highlight-downfall = { $name } falls from { $president } to { $loser }.
highlight-lead = { $name } takes the lead, and keeps it.
highlight-revolution = { $name } starts a revolution with { $play }.
highlight-four-in-a-row = { $name } makes it four in a row with { $play }.
highlight-reign = { $name } stays { $president }.
highlight-win = { $name } wins the round.

## The season, as a page, a message or a workbook

page-season = The season
page-ratings = Ratings over time
page-ratings-chart = How each player’s rating has moved. The standings give the latest.
page-rivals-key = In how many rounds each player finished ahead of each rival, and behind.
chat-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
chat-highlight = Round { $number } · { $text }
chat-more = and { $count } more
chat-latest = Latest night, { $night }:
workbook-season = Season
workbook-date = Date
workbook-night = Night
workbook-role = Role
workbook-adjustment = Of which penalty or bonus
workbook-too-large = these nights do not fit in a workbook: { $cause }
workbook-too-large-fix = Choose fewer with --from and --to.
