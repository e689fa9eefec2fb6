## Any prompt

prompt-unknown = “{ $text }” is not something I know here
prompt-unknown-fix = “help” lists what you can type.
prompt-usage = It goes like this. { $help }
prompt-interrupted = Line cleared. To leave, type “quit” or press Ctrl-D.
prompt-too-long = This line is too long, and was not read.
prompt-not-text = What was just typed could not be read. Type it again, without accents.
prompt-on-line = Line { $line }: { $text }
status-top = to beat: { $cards } ({ $owner })
status-demand = demanded: { $wanted }
status-reversed = revolution
status-folded = passed: { $names }
status-cards = cards: { $counts }
table-count = Cards
table-known = Known cards
table-on-turn = to play
table-folded = passed
table-out = out
table-gone = has left
trial-who = Nobody is on turn. Put a name before the cards.
trial-not-played = This was only a try: nothing was played.
prompt-help-jokers = Joker, or JK: a joker.
prompt-help-runs = { $run }: a run. Spaces between digits may be left out.
prompt-help-suits = { $deck ->
    [spanish] 7o, 7c, 7e, 7b: the 7 of coins, cups, swords or batons.
   *[french] 7h, 7c, 7s, 7d: the 7 of hearts, clubs, spades or diamonds.
}
suits-french = h, c, s or d for hearts, clubs, spades or diamonds
suits-spanish = o, c, e or b for coins, cups, swords or batons
suits-how = Type { $suits }, for each card.
suits-unclear = “{ $text }” could mean several things here
suits-unclear-fix = Type the whole word: { $suits }, or “pass”.
suits-count = that is not one suit for each card of { $cards }
suits-count-fix = { $count ->
    [one] Type just one.
   *[other] Type { $count } suits.
}

## Commands. verb-ID lists a command's names, the usual one first. Every language's names work in
## every other, so a name must not be another command's, nor read as cards.

verb-help = help
verb-help-help = help: this list
verb-quit = quit, exit
verb-quit-help = quit: leave
verb-undo = undo, u, oops
verb-undo-help = undo: take back the last entry
verb-redo = redo
verb-redo-help = redo: put back what was just undone
verb-why = why
verb-why-help = why: explain the last move
verb-hint = hint
verb-hint-help = hint: a good move, and why
verb-moves = moves
verb-moves-help = moves: what is legal now
verb-try = try
verb-try-help = try 7 7: judge a move without playing it
verb-table = table
verb-table-help = table: the players, and their cards as far as they are known
verb-score = score, scores
verb-score-help = score: the scores so far
verb-rules = rules
verb-rules-help = rules, or rules cut: the rulebook, or one rule
verb-note = note
verb-note-help = note TEXT: add a note to the last move, or to the round
verb-order = order, result
verb-order-help = order Chloé Alice Bruno, or the names alone: the result, best first, with or without the moves
verb-next = next
verb-next-help = next: start the next round
verb-keep = keep
verb-keep-help = keep: write down the refused move as a try that was taken back
verb-stand = stand, stands
verb-stand-help = stand, or stand Bruno 7: the table let an illegal move stand
verb-set = set
verb-set-help = set equal=skips: a house rule from now on
verb-fix = fix
verb-fix-help = fix 2 Alice Chloé Bruno: correct the result of round 2
verb-join = join, joins, arrives, has arrived
verb-join-help = join Elena after Bruno: a new player, or a change of seat. During a round, it is for the next
verb-leave = leave, leaves
verb-leave-help = leave Elena: a player goes home, even during a round
verb-players = players, seats
verb-players-help = players Alice Chloé Bruno: the whole table, in playing order
verb-gives = gives, give, gave
verb-gives-help = Bruno gives K A: a gift of the exchange
verb-has = has, hand, holds
verb-has-help = Bruno has 7 7 10 K …: a whole hand, as dealt
verb-dealer = dealer, deals, dealt
verb-dealer-help = dealer Bruno: who dealt, when the deal is uneven
verb-extra = extra
verb-extra-help = extra Alice: who got one card more, when the deal is uneven
verb-quick = quick
verb-quick-help = quick: one key a move, and back again
verb-history = history
verb-history-help = history, or history 2: the entries of this round or of round 2, by number
verb-replace = replace, change, edit
verb-replace-help = replace 14 Bruno 7: change entry 14 of “history”. 2.14 is entry 14 of round 2
verb-remove = remove, delete
verb-remove-help = remove 14: take entry 14 of “history” out
verb-insert = insert, add
verb-insert-help = insert 14 Bruno 7: put a missed entry before entry 14 of “history”
verb-adjust = adjust
verb-adjust-help = adjust Marc -1 kept an ace: take or give whole points, with a reason if you like
verb-penalty = penalty
verb-penalty-help = penalty Marc, or penalty Marc 2: take one point, or more
verb-bonus = bonus
verb-bonus-help = bonus Marc, or bonus Marc 2: give one point, or more
verb-settle = settle, settled, dealt with
verb-settle-help = settle, or settle Marc: the table has dealt with a finding
verb-title = title
verb-title-help = title Marc’s birthday: name the night
verb-date = date
verb-date-help = date 2026-12-18, or date today: the day of the night
verb-remember = remember
verb-remember-help = remember: keep tonight’s rules for next time. remember Elena: make Elena a regular
verb-alias = alias, nickname
verb-alias-help = alias JP Jean-Paul: another name for the same player
verb-save = save
verb-save-help = save FILE: go on in another file
verb-load = load, open
verb-load-help = load FILE: resume another night
verb-record = record
verb-record-help = record, or record FILE: write down a game night as you play
verb-judge = judge
verb-judge-help = judge QUESTION: settle a dispute, in plain words or as the trick: judge queen on king, judge 7 / 7 / K
