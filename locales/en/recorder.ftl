## The welcome, and starting a night

welcome = Welcome to Président and Culo. Type a word or its number.
welcome-more = “help” lists the rest, and “quit” leaves.
welcome-judge = Type “judge” and your question: judge queen on king. Or give the trick, with the disputed move last: judge 7 / 7 / K. For another game, name it.
recorder-ask-players = Who is playing? Give the names in playing order, such as: Alice, Bruno, Chloé
recorder-ask-game = Which game: 1 for Président, 2 for Culo, 3 for Scum, 4 for Daifugō, or 5 for Tycoon? Enter alone means Président.
recorder-prompt-players = Players
recorder-prompt-game = Game
recorder-prompt-dealer = Who dealt
recorder-prompt-leader = Who leads
recorder-prompt-suits = Which suit
recorder-prompt-match-over = Match over
recorder-prompt-yes-or-no = Yes or no
recorder-default-file = night-{ $number }.yaml
recorder-welcome = Every entry is saved at once in { $file }.
recorder-welcome-unsaved = Nothing can be saved in { $file }: type “save” and another file name.
recorder-how = Type each move as it is made, such as 77 or p, or just “order” and the result. “help” lists the rest.
recorder-how-quick = With “quick”, a move is one key.
recorder-resumed = Round { $number } goes on.
recorder-other-night = this file already holds a night, with other players or other rules
recorder-other-night-fix = Resume it without --players, --rules and --set, or choose a new file. “players” and “set” change them at the prompt.
recorder-help =
    77, K or p: the player on turn plays a pair of 7s, plays a king, or passes.
    Chloé 7 7, or chl 77: Chloé plays, and those in between have passed.
    all pass: nobody answers the last play.
    77 / KK / p: several entries on one line.
    ?: you missed something. Bruno out: Bruno has no cards left, whatever the count says.
    David 4 left: David has four cards, whatever the count says.
word-all-pass = all pass
word-out = out
word-left = { $count } left
word-joins = joins
word-leaves = leaves

## Saving

recorder-saved = Saved in { $file }.
recorder-goodbye = The night is in { $file }. “president replay { $file }” tells it.
recorder-group-playing = As you play
recorder-group-mending = To put a slip right
recorder-group-faults = Illegal moves and penalties
recorder-group-table = The table and the night
recorder-group-asking = Questions, which change nothing
recorder-group-any-time = At any time
recorder-goodbye-share = For the group, “president replay { $file } --output { $page }” makes a page, and “president score { $file } --format chat” a message.
recorder-offer-share = Shall I make a page of this night and a message, to send to the group?
recorder-offer-replaces = The page would replace { $page }.
recorder-offer-how = Type “yes”, or press Enter to leave.
recorder-message-follows = Send that page, and paste this with it:
recorder-not-saved = NOT SAVED. The night is safe in memory for now: type “save” and another file name.
recorder-quit-unsaved = The night is not saved. Type “save” and another file name. To have it printed and leave, type “quit” or press Ctrl-D.
recorder-load-unsaved = This night is not saved. Type “save” and another file name first.
recorder-abandoned = The night could not be saved, so here it is. Copy it into a file.
recorder-nothing-to-save = There is no night yet. “record” starts one.
recorder-no-file = There is no file { $file }. “record { $file }” starts a night there.
recorder-unstarted = No night was started, so { $file } was not written.
recorder-unwritable = This entry cannot be written down, so nothing has changed.

## Entries

said-ambiguous = “{ $text }” could be { $names }
said-ambiguous-fix = Type more of the name.
said-and-or-name = “{ $text }” could also be { $name }
said-and-or-name-fix = Put commas between the names, or type more of that one.
said-several-moves = “{ $text }” could be several moves
said-several-moves-fix = Type the one that you mean: { $choices }.
said-two-moves = “{ $text }” could be two different moves
said-two-moves-fix = Type the one that you mean: { $choices }.
doubt-entry = “{ $text }” could be { $choices }. Is it “{ $first }”? Type “yes” or “no”.
doubt-order = Is this the result of a new round? Type “yes” for round { $new }, or “no” for round { $played }, which was just played.
doubt-answer-first = “{ $text }” was not entered. Answer first, or type “undo” to drop the question.
doubt-unanswered = The question had no answer, so “{ $text }” was not entered.
doubt-read-as = “{ $text }” was read as “{ $meant }”, not as “{ $other }”.
recorder-rest-ignored = The rest of the line was not entered: { $text }
recorder-noted = Noted.
recorder-undone = Taken back: { $entry }
recorder-redone = Put back: { $entry }
recorder-round-start = the start of round { $number }
recorder-position = the position, with all its hands ({ $hands })
recorder-nothing-to-undo = There is nothing to take back.
recorder-nothing-to-redo = There is nothing to put back.
recorder-between = Round { $number } is next: type a gift, the first play, or “order” and its result.
recorder-after-match = The match is over. “score” shows the totals, and “quit” leaves.
recorder-match-goes-on = So the match is not over.
recorder-round-begins = Round { $number } begins.
recorder-round-over = The round is over. If it is not, type a name and “1 left”, or “undo”. “next” starts a new round.
recorder-left-unfinished = Round { $number } has no result, and scores nothing. To give it one, type “undo”, then “order”.
recorder-counts-as-over = Round { $number } counts as over, unless another move shows that someone still had a card.
recorder-taken-as-over = This takes it that round { $number } is over. If someone still has a card, type “undo”.
recorder-not-over = So round { $number } was not over. What was typed for the next round now applies to this one.
recorder-stopped = This round cannot take a move until that is mended: “history” shows where. You can also “undo”, or give the “order”.
recorder-bad-deal = The deal of this round is wrong. Mend the hands, or give the “order”.

## Moves

recorder-ask-opener = Who opens? Type the name with the first play, such as: { $name } 7
recorder-ask-mover = Who played { $cards }?
recorder-no-mover = Nobody was named for “{ $cards }”, so it was not entered.
recorder-ask-suits = { $count ->
    [one] Which suit is that { $cards }?
   *[other] Which suits are { $cards }?
}
recorder-suits-optional = If you don’t know, press Enter or type the next move. “no” stops these questions.
recorder-no-more-suits = No more questions about suits. Those that you type with the cards still count.
recorder-shrug = No matter. Name the player with the next play that you see.
recorder-name-alone = Add the move after the name, such as “{ $name } 7” or “{ $name } pass”.
recorder-nothing-to-pass = The table is empty, so nobody can pass yet. Type who leads, and the cards.
recorder-empty-table = The table is empty, so that changes nothing.
recorder-pass-after-skip = That pass is { $name }’s: { $skipped } was skipped already. If you meant { $skipped }, type “undo”.
recorder-hint-stand = Not entered. “stand” if the table let it stand, “keep” to note the try.
recorder-hint-keep = Not entered. “keep” notes the try.
recorder-hint-miscount = Not entered. If an earlier entry was wrong, “history” lists them to be mended. To correct a count, type a name and “4 left”. “?” stops counting cards.
recorder-hint-colon = That was read as cards. For a play by { $name }, type “{ $name } { $cards }”.
recorder-hint-enter = That was read as cards. If you meant “{ $name } { $cards }”, just press Enter.
recorder-kept = Noted as a try that was taken back.
recorder-is-legal = That move is legal, so it cannot be noted as refused.
recorder-nothing-refused = No move has just been refused.
recorder-cannot-stand = A move like this cannot stand. “?” skips it.
recorder-who-is-out = Who is out? Type the name, then “out”.
recorder-already-out = Yes, { $name } is out.
recorder-already-gone = { $name } has left already.
recorder-whose-count = Whose count is that? Put the name first, as in “David 4 left”.
recorder-count-too-late = { $name } is no longer in this round, so that count was not entered. “history” lists the entries to be mended.
recorder-last-cards = { $name } was left with { $cards }; the round was already over. If that was the lead of the next round, type it again.

## The deal, the exchange, the result and the table

recorder-ask-dealer = The deal is uneven. Who dealt? Press Enter if you don’t know.
recorder-dealer-unknown = No matter. Type “out” when a player puts down their last cards.
recorder-extra-cards = One card more for { $names }.
recorder-even-deal = The deal is even, so it does not matter who dealt.
recorder-gifts-optional = Type the gifts that you see, or go straight to the first play.
recorder-gift-too-late = Gifts come before the first play. If a new round has begun, end this one with “order” or “next”.
recorder-gift-replaced = That replaces { $cards }.
recorder-hand-timing = If you then type a gift, this is the hand as dealt. If not, it is the hand after the exchange.
recorder-bad-order = Name each player once, best first. The players are { $names }.
recorder-order-same-round = This was taken as the result of round { $number }, which was just played. For a new round, type “undo”, then “next”, then the order.
recorder-set = From round { $number } on, the game is { $game }.
recorder-set-too-late = The moves of this round so far do not fit that rule. Set it when the round has ended.
recorder-seats = Seats for round { $number }, in playing order: { $names }.
recorder-next-table = This round goes on as it is. From the next, the table is { $names }.
recorder-gone-in-order = { $name } left during this round, and takes no place. Leave that name out.
recorder-title = Title: { $text }
recorder-date = Date: { $text }
recorder-renamed = The file is now called { $file }.
recorder-not-renamed = The file is still called { $file }: { $cause }.
recorder-may-be-a-count = If that is how many cards are left, type “{ $name } { $count } left”.
recorder-new-total = Tonight’s total for { $name } is now { $points }.
recorder-settled = Dealt with: what was found about { $names } in round { $number }. It stays on record, but is no longer a problem.
recorder-unsettled = Still open: a finding about { $name } in round { $number }.
recorder-nothing-to-settle = There is no such finding to deal with.
recorder-may-remember = The new rules are for tonight. To keep them for next time, type “remember”.
recorder-remembered = From next time on, this table plays { $game }.
recorder-no-table = This night is in no table’s folder, so there is nowhere to keep that. “president table” sets one up.

## Offers to switch on a house rule. offer-OPTION asks about that option.

offer-how = If so, type “yes”: that sets { $changes }, and takes what you typed.
offer-declined = The rules stay as they are.
offer-jokers = Do you play with { $value ->
    [1] a joker
   *[other] { $value } jokers
}?
offer-runs = Do you play with runs?
offer-packs = Do you play with two packs?
offer-max-players = Are { $value } of you playing?
offer-min-players = Are just two of you playing?
