## Deals and sample nights

help-deal = Shuffle and deal, and print a record that is ready to play on
help-deal-players = How many players, or their names in playing order. Four by default
help-deal-seed = The same number gives the same deal
help-deal-cards = Deal small hands of this many cards
deal-note = Dealt with the seed { $seed }.
deal-too-many = there are not enough cards to give { $players } players { $cards } each
deal-too-many-fix = Ask for { $most } at most, or leave out --cards.
help-sample = List the built-in sample nights, or print one to use as a template
help-sample-name = The night to print: { $values }
help-replay-sample = Replay a built-in night instead of a file: { $values }
sample-heading = Sample nights, all made up
sample-hands-known = { $name }: { $players } players, { $rounds } rounds, with the hands written down
sample-hands-unknown = { $name }: { $players } players, { $rounds } rounds, with the hands hidden
sample-how = “president replay --sample NAME” tells one. “president sample NAME” prints its file.
sample-unknown = there is no sample night “{ $text }”
