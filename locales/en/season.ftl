# The files of a season: nights that may be there twice, and files that are no night.

season-same-file = { $file } comes up more than once, and counts once.
season-copy = { $copy } is a copy of { $file }, so that night counts once.
season-same-results = { $file } and { $other } say exactly the same, but may be two different nights. Both count. If one is a copy, remove it; if not, give each a date.
season-conflict = { $file } is named like a copy made by a sync tool, but no other file is the same, so it counts. Check that its night is not counted twice.
season-only-rules = { $file } holds house rules, but no night
season-only-rules-fix = To play by these rules, give the file to --rules. A night also needs “players”.
season-none-yet = This table has no night yet. “president record” starts one.
season-none-between = There is no night between those dates.
season-undated = { $file } has no date, so it is left out.
season-left-out = { $file } is left out: { $cause }
season-left-out-fix = Open it with “president record”, and type “date” and the day, with the year first.
season-look-alikes = { $alias } and { $name } look like one person, and were never there on the same night. If so, run “president table” in their folder and type “alias { $alias } = { $name }”.
season-stranger = { $name } played on none of these nights

## The standings

season-heading = { $nights ->
    [one] One night
   *[other] { $nights } nights
}, { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
}
season-nights = Nights
season-rounds = Rounds
season-points = Points
season-average = Average
season-first = First
season-last = Last
season-reign = Reign
season-key = First and Last count the rounds finished as { $president } and as { $loser }. Reign is the most first places in a row in one night.
season-rating = Rating
season-rating-key = A rating starts at { $start }, and moves with whom you finish ahead of. Coming more often, or sitting at larger tables, does not raise it.
season-unsettled = A question mark is for fewer than { $rounds } rounds.
season-roles = Top and bottom
season-head-to-head = Head to head
season-head-to-head-key = 5-3: the player of that row finished ahead in 5 rounds, and behind in 3.
season-most-regular = These are the { $count } who played most. For anyone’s own record, add --player and the name.
season-rivals = Head to head: { $name }
season-against = Against
season-ahead = Ahead
season-behind = Behind
season-records = Records
season-longest-reign = Longest reign, { $count } rounds in a row: { $holders }.
season-best-comeback = Best comeback, from { $count ->
    [one] 1 point
   *[other] { $count } points
} behind to the top of the night: { $holders }.
season-best-night = Best night, { $count ->
    [one] 1 point
   *[other] { $count } points
}: { $holders }.
season-last-to-first = From last straight to first, { $count ->
    [one] once
   *[other] { $count } times
} in a night: { $holders }.
season-more-holders = { $count } more
