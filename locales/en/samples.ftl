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

## The titles and notes of the sample nights, each under its first six words in English

sample-a-king-looks-grander-but-in = A king looks grander, but in Culo the 3 is above it.
sample-a-made-up-night-each-hand = A made-up night. Each hand is copied down after the deal, to argue over later.
sample-a-made-up-night-five-friends = A made-up night. Five friends, a suitcase for a table, and every hand copied down.
sample-a-made-up-night-four-cousins = A made-up night. Four cousins start, and a fifth turns up with ice cream.
sample-a-made-up-night-four-friends = A made-up night. Four friends, four rounds, and the last loser washes up.
sample-a-rainy-sunday-at-the-lake = A rainy Sunday at the lake
sample-a-third-one-nobody-expected-that = A third one! Nobody expected that.
sample-after-dinner-on-bea-s-terrace = After dinner on Bea's terrace
sample-alice-had-not-seen-the-second = Alice had not seen the second card under the first.
sample-alice-takes-the-armchair-david-gets = Alice takes the armchair. David gets the stool, and deals.
sample-bea-claims-the-window-seat = Bea claims the window seat.
sample-bea-gets-the-only-chair-with = Bea gets the only chair with a cushion.
sample-bea-had-the-card-ready-and = Bea had the card ready and everything.
sample-carlos-has-been-waiting-all-round = Carlos has been waiting all round to do this.
sample-crepes-and-cards-at-alice-s = Crêpes and cards at Alice's
sample-david-promises-to-be-a-kind = David promises to be a kind president.
sample-diego-had-not-seen-the-second = Diego had not seen the second card under the first.
sample-elena-had-the-card-ready-and = Elena had the card ready and everything.
sample-elena-has-been-waiting-all-round = Elena has been waiting all round to do this.
sample-elena-joins-in-the-middle-of = Elena joins, in the middle of the ranking. With five players there are vices.
sample-groans-all-round = Groans all round.
sample-last-round-alice-has-already-been = Last round. Alice has already been handed the sponge.
sample-one-eye-on-the-cards-and = One eye on the cards and one on the cake.
sample-one-more-before-the-station-carlos = One more before the station. Carlos wants revenge.
sample-second-thoughts-a-little-too-late = Second thoughts, a little too late.
sample-still-raining-alice-makes-the-hot = Still raining. Alice makes the hot chocolate.
sample-the-slow-train-to-almeria = The slow train to Almería
sample-the-whole-table-shouts-ou-rien = The whole table shouts "ou rien !"
