### Input that cannot be read. A cause is a clause with no full stop; its -fix says what to do, in whole sentences.

## The file as a whole

read-too-large = this file is larger than { $limit } MiB, which is far more than a game night needs
read-too-large-fix = Check that it is the right file. If it is, split it into smaller ones.
read-too-many-rounds = this file has more than { $limit } rounds
read-too-many-rounds-fix = Check that it is the right file. If it is, split it into smaller ones.
read-too-deep = lists and keys are nested more than { $limit } deep here
read-too-deep-fix = Look for brackets or dashes that should not be there.
read-too-many-values = this part of the file holds far more than any round could
read-too-many-values-fix = Check that it is the right file, and that each round starts with its own dash.
read-not-text = this file is not plain text
read-not-text-fix = Check that it is the right file, and save it as text in UTF-8.
read-mixed-encodings = a letter here was not saved in UTF-8, as the others were
read-mixed-encodings-fix = Type that letter again, and save the file in UTF-8.
read-newer-format = this file is in format { $typed }, which is newer than this program
read-newer-format-fix = Update president to read it.
read-code-fence = this line of backticks was copied along with the record
read-code-fence-fix = Remove it, and the one like it at the other end.
read-second-document = a second document starts here, but a file holds one game night
read-second-document-fix = Remove the “---” line, or put each night in its own file.

## How lines are laid out

read-yaml-feature = a word that starts with &, * or ! is a YAML anchor, alias or tag, and records do not use those
read-yaml-feature-fix = Write the value out in full. If it is just text, put it in straight quotes (").
read-tab = this line is indented with a tab
read-tab-fix = Use spaces instead.
read-glued-dash = there is no space after this dash
read-glued-dash-fix = Add a space, and put the dash right under the one before: “- Bruno: 7 7”.
read-forgotten-dash = this line has no dash in front of it
read-forgotten-dash-fix = Start each move with a dash, right under the one before: “- Bruno: 7 7”.
read-misaligned-item = this dash is not lined up with the others: its indentation is wrong
read-misaligned-item-fix = Add or remove spaces until it is right under the dash before.
read-dash-as-value = a dash cannot come right after a colon
read-dash-as-value-fix = For a pass, write “- Bruno: pass”. A list starts on the next line.
read-stray-move = this is a move, but it stands where a round should
read-stray-move-fix = Put it under a “- moves:” line, further to the right.
read-joined-lines = this line would be read as the end of the line above
read-joined-lines-fix = If it is a move, start it with a dash, right under the one before. In a list, put a comma between the two. Put a long note in straight quotes (").
read-colon-in-text = this line has a second colon
read-colon-in-text-fix = Give each move its own line. If the colon is part of some text, put that text in straight quotes (").
read-hash-in-name = a # after a space starts a comment, so the rest of this line would be lost
read-hash-in-name-fix = If it is part of a name, use quotes: “["Ana #1", "Ana #2", Bruno]”. If it is a comment, put a space after the #.
read-unclosed-bracket = a bracket or a comma is missing, here or just above
read-unclosed-bracket-fix = Close each [ with ] and each {"{"} with {"}"}, and put commas between the items.
read-unclosed-quote = the quotes do not match, here or just above
read-unclosed-quote-fix = Put one quote at the very start of the text, and the same one at its very end.
read-syntax = this line cannot be read as YAML
read-syntax-fix = Write it as “key: value”, lined up with the keys beside it. Put text with unusual signs in straight quotes (").

## What should have stood somewhere

read-not-record = this is not the record of a game night
read-not-record-fix = A record starts with its players: “players: [Alice, Bruno, Chloé]”.
read-not-rounds = a list of rounds should be here
read-not-rounds-fix = Start each round with a dash: “- moves:” or “- order: [Alice, Bruno, Chloé]”.
read-not-round = a round should be here
read-not-round-fix = Write “- moves:” with the moves below it, or “- order: [Alice, Bruno, Chloé]”.
read-not-moves = a list of moves should be here
read-not-moves-fix = Give each move its own line, with a dash in front: “- Bruno: 7 7”.
read-not-move = this is not a move
read-not-move-fix = Write a name and some cards, like “- Bruno: 7 7”, or “- all pass”, or “- gap”.
read-not-names = a list of names should be here
read-not-names-fix = Write them like this: “[Alice, Bruno, Chloé]”. Put a name that holds a colon in straight quotes (").
read-not-cards = cards should be here
read-not-cards-fix = Write them after the name, on the same line: “Bruno: 7 7”.
read-not-cards-by-player = names with their cards should be here
read-not-cards-by-player-fix = Write them without dashes, like this: “{"{"}Bruno: K A, Alice: 7 7{"}"}”.
read-not-rules = rules should be here
read-not-rules-fix = Write “rules: culo”, or one option a line, without dashes: “equal: skips”.
read-not-titles = roles with their titles should be here
read-not-titles-fix = Write them like this: “titles: {"{"}loser: Concierge{"}"}”.
read-not-plain-text = a word or some text should be here, not a list or more keys
read-not-plain-text-fix = Check the indentation. If it is text with brackets or a colon, put it in straight quotes (").

## Keys and values

read-no-value = “{ $typed }” has no value after it
read-no-value-fix = Write what is missing after a colon, or remove the line.
read-comma-in-braces = “{ $typed }” stands alone, as a key with no value
read-comma-in-braces-fix = Inside braces a comma starts the next player, so put spaces between cards: “{"{"}Bruno: K A{"}"}”. Put text with commas in straight quotes (").
read-empty-item = there is nothing after this dash
read-empty-item-fix = Fill in the line, or remove it.
read-unknown-key = there is no key “{ $typed }” here
read-unknown-key-fix = Did you mean “{ $nearest }”?
read-misplaced-key = the key “{ $typed }” does not belong here
read-misplaced-key-fix = Check its indentation: the keys of the night, of a round and of a move each line up with their own kind.
read-duplicate-key = the key “{ $typed }” is written twice
read-duplicate-key-fix = Keep only one. If a new round or move starts here, put a dash in front of it.
read-bad-value = “{ $key }” cannot be “{ $typed }”
read-bad-value-fix = Write { $choices }.
read-choice = “{ $text }”
read-unknown-rule = there is no rule “{ $typed }”
read-unknown-rule-fix = Did you mean “{ $nearest }”?
read-rule-of-a-move = “{ $rule }” is about a move, but this “expect” belongs to the whole round
read-rule-of-a-move-fix = Put it under its move, lined up with the player's name.
read-beside-position = a round cannot have both “position” and “{ $key }”
read-beside-position-fix = A position shows the cards after the deal and the gifts. Keep only one of the two.

## Names

read-no-players = this file does not say who is playing
read-no-players-fix = Add a line with everyone, in playing order: “players: [Alice, Bruno, Chloé]”.
read-empty-name = one of the names is empty
read-empty-name-fix = Write the name, or remove the extra comma.
read-long-name = the name “{ $typed }” is too long
read-long-name-fix = Use at most { $limit } letters.
read-reserved-name = “{ $typed }” cannot be a name, because it is a key that goes beside a move
read-reserved-name-fix = Add an initial, or use a nickname.
read-twins = “{ $one }” and “{ $other }” are the same name, since capitals and accents do not count
read-twins-fix = Add an initial to one of them.
read-too-few = the game needs at least { $fewest } players, and this table has { $players }
read-too-few-fix = Name everyone, with commas between the names: “Alice, Bruno, Chloé”.
read-two-players = To play with two, add “min-players: 2” to a file’s rules, “--set min-players=2” to a command, or type “set min-players=2” at the prompt.
read-too-few-cards = { $cards } cards are too few to deal { $each } each to { $players } players
read-too-few-cards-fix = Use a second pack (packs: 2) or smaller hands (deal), or write only the “order” of each round.
read-too-many = this table has { $players } players, and the option “max-players” allows { $most }
read-too-many-fix = Raise it with “max-players: { $players }” in a file’s rules, “--set max-players={ $players }” in a command, or “set max-players={ $players }” at the prompt.
read-second-pack = If so many of you play with two packs, set “packs” to 2 in the same way.
read-far-too-many = this table has { $players } players, and the option “max-players” cannot go above { $most }
read-far-too-many-fix = Split into smaller tables, each with its own deck.
read-unknown-name = nobody at this table is called “{ $typed }”
read-unknown-name-fix = Did you mean { $nearest }? If it is someone new, add them to “players”.
read-named-twice = { $name } is named twice here
read-named-twice-fix = Name each player only once.
read-left-out = { $name } is missing from “{ $key }”
read-left-out-fix = Name every player at the table once.
read-count-too-high = nobody can have that many cards left
read-count-too-high-fix = Give the number of cards in that hand now, such as “4 left”.
read-nobody-stays = this would leave one player alone at the table
read-nobody-stays-fix = The night ends there. Leave the round unfinished, or give its “order”.
read-bad-adjustment = “{ $typed }” is not a number of points
read-bad-adjustment-fix = Write a whole number, such as -1 for a penalty or 2 for a bonus. The reason goes under “adjusted-for”.
read-stray-reason = there is a reason for { $name }, but no points
read-stray-reason-fix = Add the points under “adjust”, or remove the reason.
read-not-adjustments = this should be names, each with its points or its reason
read-not-adjustments-fix = Write one to a line below the key, like “Bruno: -1”.
read-not-aliases = this should be aliases, each with the name that it stands for
read-not-aliases-fix = Write one to a line below the key, like “JP: Jean-Paul”.
read-table-file = the key “table” marks a table’s own file, which is no night
read-table-file-fix = “president table” shows a table. The name of a night goes under “title”.
read-too-many-regulars = a table has at most { $limit } regulars
read-too-many-regulars-fix = Guests can play without being listed.
read-alias-taken = “{ $typed }” is someone’s name at this table, so it cannot be an alias too
read-alias-taken-fix = The alias comes first, and then the name that it stands for.
read-no-mover = this move does not say who played
read-no-mover-fix = Start with the name: “- Bruno: 7 7”. A key such as “note” goes under its move, with no dash.
read-two-readings = this could be a move by { $one } or by { $other }
read-two-readings-fix = Put a colon after the name.

## Cards

read-no-cards = there are no cards here
read-no-cards-fix = Write the cards, like “7 7” or “K”.
read-unknown-card = “{ $typed }” is not a card
read-unknown-card-fix = Write each card’s number, letter or name, with spaces between cards: “7 7”, “Qh”, “two kings”. To pass, write “pass”.
read-pair-or-suit = “{ $typed }” could be a pair, or one card with its suit
read-pair-or-suit-fix = For the pair, write “{ $pair }”. For the one card, write “{ $card }”.
read-aces-or-figure = “{ $typed }” can be read in two ways, because 1 is also the ace
read-aces-or-figure-fix = Use letters: “A” for one ace, “A A” for two aces, “J” for a jack, “Q” for a queen, “K” for a king.
read-french-suit = in “{ $typed }”, the letter after the rank could be a French suit or another card
read-french-suit-fix = For a suit write h (hearts ♥), d (diamonds ♦), c (clubs ♣) or s (spades ♠). Put a space between two cards.
read-count-or-card = “{ $typed }” could be { $count } aces, or a { $count } and an ace
read-count-or-card-fix = For the aces, write “{ $count }xA”. For the two different cards, write “{ $count } A”.
read-ace-or-has = “a fini” could mean “has finished”, or “plays an ace and is out”
read-ace-or-has-fix = If the player is just out, write “Bruno fini”. For the ace, write “Bruno As fini”.
read-uncounted = “{ $typed }” does not say how many cards
read-uncounted-fix = Write each card, or the number first: “K K”, “two kings”.
read-pass-among-words = “{ $typed }” stands alone, or right after a name
read-pass-among-words-fix = Write “pass” or “Bruno pass”, and nothing more. At the prompt, put / between two moves.
read-out-among-cards = “{ $typed }” cannot go among the cards
read-out-among-cards-fix = It comes after the last card. In a file, give it its own line: “- Bruno: out”.
read-declaration = the = sign cannot be used like this
read-declaration-fix = It goes in a play, between the cards and the one rank that the wild 2s stand for: “2=K” or “2 2=7”.
read-too-many-cards = “{ $typed }” makes more cards than a deck holds
read-too-many-cards-fix = Check the number of cards.

## Options

read-unknown-option = there is no option “{ $typed }”
read-unknown-option-fix = Did you mean “{ $nearest }”?
read-bad-first-lead = “first-lead” cannot be “{ $typed }”
read-bad-first-lead-fix = Write “youngest”, “anyone”, or one card with its suit, like “Qh”, “7c” or “1o”.
read-bad-points = “points” cannot be “{ $typed }”
read-bad-points-fix = Write “places”, or give each role a whole number, once: “{"{"}president: 2, loser: -2{"}"}”. The roles are { $roles }.
read-values-deal = Write “even”, “all”, or the number of cards for each player, from 3.
read-values-ranks = Write each rank of the deck once, from weak to strong, like “3 4 5 6 7 8 9 J Q K 10 A” for 52 cards. Leave out the jokers and the 2, which the option “twos” places.
read-values-master-card = Write “none”, or one card of the deck with its suit, like “Qs”, “7h” or “1o”.
read-values-match-ends = Write “never”, a number of rounds like “3 rounds”, or a total like “11 points” or “-10 points”.
read-clash = these two rules cannot go together: { $one }; { $other }
read-clash-fix = Change one of the two.
read-mend-jokers-packs = A pack has two jokers. For more, set “packs” to 2.
read-mend-ranks-twos = The option “twos” says where the 2 goes. Leave the 2 out of “ranks”, and set “twos” to “low” if it is the weakest.
read-mend-ranks-deck = In “ranks”, write each rank of that deck once, and no other.
read-mend-deck-twos = That deck has no 2, so “twos” is about its strongest rank: set it to “cut” or “high”.
read-mend-match-ends-points = With these “points”, no total can ever get there. Change the target, or the points.
