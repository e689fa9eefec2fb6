# The files of a season: nights that may be there twice, and files that are no night.

season-same-file = { $file } comes up more than once, and counts once.
season-copy = { $copy } is a copy of { $file }, so that night counts once.
season-same-results = { $file } and { $other } say exactly the same, but may be two different nights. Both count. If one is a copy, remove it; if not, give each a date.
season-conflict = { $file } is named like a copy made by a sync tool, but no other file is the same, so it counts. Check that its night is not counted twice.
season-only-rules = { $file } holds house rules, but no night
season-only-rules-fix = To play by these rules, give the file to --rules. A night also needs “players”.
