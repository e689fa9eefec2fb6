### What is said to the one person who plays or learns. you-ARGUMENT-ID takes the place of ID where that argument names them.

word-you = you

## Moves

you-name-move-lead = You lead { $play }.
you-name-move-higher = You beat { $top } with { $play }.
you-name-move-equal = You match { $top } with { $play }.
you-name-move-lower = You go under { $top } with { $play }, as demanded.
you-name-move-cut = You cut { $top } with { $play }.
you-name-move-completion = You jump in on { $top } with { $play }.
you-name-move-on = You cover { $top } with { $play }.
you-name-move-brief = You play { $play }.
you-name-move-pass = You pass, and sit out the rest of this trick.
you-name-move-pass-stays-in = You pass, and sit out until somebody plays.
you-name-move-pass-last = You pass.
you-name-move-missed = You miss this turn, but stay in the trick.
you-name-move-missed-folded = You miss this turn, and at this table that counts as passing.
you-name-move-missed-last = You miss this turn.
you-name-move-sitting-out = You have no turn just now, so this pass changes nothing.
you-name-move-supplied = You pass (supplied).
you-name-move-supplied-missed = You miss a turn (supplied).

## What follows from a move

you-name-event-out = You have no cards left, and finish { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
    [9] ninth
    [10] tenth
    [11] eleventh
   *[other] twelfth
}.
you-name-event-out-unseen = You have no cards left. Your last play was not seen, and it may have changed the places.
you-name-event-out-unplaced = You have no cards left.
you-name-event-maybe-out = If you have no cards left now, type “out”.
you-name-event-demoted = You have no cards left, but finished on { $two }: that is allowed, and sends you to the bottom of the order.
you-name-event-fell = You were { $role }, but someone else has gone out first. So you fall: no more cards, and down to the bottom of the order.
you-name-event-skipped = Same rank, so you are skipped.
you-name-event-skipped-folded = Same rank, so you are skipped, and at this table that counts as passing.
you-name-event-or-nothing = You must play { $wanted } too, or miss this turn.
you-name-event-demand = You must play { $wanted }, or miss this turn.
you-name-event-round-over = Only you still have cards, so the round is over.
you-owner-closed-all-folded = Nobody is left to answer you, so the trick ends.
you-owner-closed-last-rival-missed = Nobody else can answer you, so the trick ends.
you-owner-closed-back-to-owner = The turn has come back round to you, so the trick ends.
you-name-lead-winner = You lead.
you-name-lead-handed-on = { $owner } is out, so the lead goes to you, the next player with cards.
you-owner-lead-handed-on = You are out, so the lead goes to { $name }, the next player with cards.
you-name-turn-answers = It is your turn to answer { $top }, played by { $owner }.
you-owner-turn-answers = It is { $name }’s turn to answer { $top }, played by you.
you-name-turn-own-play = The turn is back with you. You played { $top }, and may play on it or pass.
you-name-opener-youngest = You are the youngest, and open.
you-name-opener-holder = You hold { $card }, and open.
you-name-opener-role = You open, as { $role }.
you-name-play-drawn-opener = You are drawn to open.

## Illegal moves

you-name-fault-round-over = you move after the end of the round
you-name-fault-no-cards-left = you have no cards left
you-name-fault-no-cards-left-why = You have already gone out, and take no more turns in this round.
you-name-fault-fallen-why = You fell when someone else went out first, and take no more turns in this round.
you-name-fault-gone = you have left the table
you-name-fault-gone-why = You take no more turns in this round.
you-name-fault-skipped = you have been skipped
you-name-fault-skipped-why = The last play matched the one before it, and that takes away the next turn, which was yours.
you-name-fault-folded = you are out of this trick
you-name-fault-folded-why = You passed earlier, and cannot come back until the next trick.
you-name-fault-folded-or-missed-why = You passed or missed a turn earlier. At this table, either one means waiting for the next trick.
you-name-fault-folded-stays-in-why = You are sitting out, and come back in only once somebody else plays.
you-name-fault-out-of-turn = it is not your turn
you-name-fault-must-lead = you cannot pass with the lead
you-name-fault-must-lead-why = The table is empty, and you have to start the trick.
you-name-fault-must-play = you pass while able to play
you-name-fault-must-play-why = At this table, you may pass here only with nothing to play.
you-name-fault-golden-ace = you join the golden ace to other cards
you-name-fault-mixed = you mix { $one } with { $other }
you-name-fault-not-alone = you do not play { $card } on its own
you-name-fault-no-run = you play { $cards }, which is neither one rank nor a run
you-name-fault-opening-card = you open without { $card }
you-name-fault-suit-lock = you do not follow suit with { $play }
you-name-fault-bad-wild = you name a rank that these cards cannot take
you-name-fault-wrong-count = you play { $played } on { $due }
you-owner-fault-wrong-count-why = You played { $top }, so every answer has { $count ->
    [1] just one card
   *[other] exactly { $count } cards
}.
you-name-fault-or-nothing = you play { $play } when it is “{ $wanted } or nothing”
you-name-fault-or-nothing-why = { $owner } matched { $top } with { $top }, so you may only play { $wanted }.
you-owner-fault-or-nothing-why = You matched { $top } with { $top }, so { $name } may only play { $wanted }.
you-name-fault-demand = you play { $play } when the demand is { $wanted }
you-name-fault-demand-why = { $owner } played { $top }, and at this table that forces you to answer with { $wanted }.
you-owner-fault-demand-why = You played { $top }, and at this table that forces { $name } to answer with { $wanted }.
you-name-fault-equal = you only match { $top }
you-name-fault-too-low = you cannot beat { $top } with { $play }
you-name-lack-only-left = you have only { $count ->
    [one] one card
   *[other] { $count } cards
} left
you-name-lack-not-held = you do not have { $card } in hand
you-name-lack-not-held-twice = you do not have { $card } that many times
you-name-lack-none-held = you have no { $ranks } in hand
you-name-lack-fewer-held = you have { $held } in hand, not { $wanted }
you-name-lack-too-few-held = you do not have enough { $ranks } for this
you-name-lack-elsewhere = you cannot have these cards

## What may be played

you-name-options = { $pass ->
    [none] You must play { $plays }.
    [miss] You can play { $plays }, or miss this turn and stay in the trick.
    [last] You can play { $plays }, or miss this turn, which ends the trick.
   *[pass] You can play { $plays }, or pass.
}
you-name-options-none = You have nothing to play here, and can only pass.
you-name-options-none-possible = Going by the cards that are left, you cannot have anything to play here, and can only pass.
you-name-options-lead = You can lead any card, or several of the same rank.
you-name-options-lead-runs = You can lead any card, several of the same rank, or a run: three or more cards in a row{ $runs ->
    [suited] , all of one suit
   *[any] {""}
}.
you-name-options-lead-opening = You must open with { $card }, alone or in a play that holds it.
you-name-options-lead-opening-alone = You must open with { $card }.
you-name-options-hand = You hold { $cards }.

## The exchange and the scores

you-from-owed-best = { $count ->
    [one] your best card
   *[other] your { $count } best cards
}
you-from-owed-worst = { $count ->
    [one] your worst card
   *[other] your { $count } worst cards
}
you-from-owed-any = { $count ->
    [one] any one card
   *[other] any { $count } cards
}
you-from-debt = You must give { $to } { $cards }.
you-to-debt = { $from } must give you { $cards }.
you-from-gift = You owe { $to } { $owed }, and give { $cards }.
you-to-gift = { $from } owes you { $owed }, and gives { $cards }.
you-name-gift-not-owed = you give cards but owe none
you-name-gift-just-received = you give back a card that you have only just received
you-name-gift-wrong-count = you give { $count ->
    [one] one card
   *[other] { $count } cards
}, which is the wrong number
you-name-gift-not-best = you give { $cards }, and keep something better
you-name-gift-not-worst = you give { $cards }, and keep something worse
you-name-gift-instead = You should give { $cards }.
you-owner-status-top = to beat: { $cards } (you)
you-owner-screen-to-beat = On the table: { $top }, from you
you-name-play-forced-pass = You have nothing to play.
you-name-table-on-turn = to play
you-name-table-folded = passed
you-name-table-out = out
you-names-score-leader = You lead with { $points } { $points ->
    [one] point
   *[other] points
}.
you-name-result-match-won = The match is over: you win with { $points } { $points ->
    [one] point
   *[other] points
}.
score-tied-with-you = You are tied in the lead with { $names }, at { $points } { $points ->
    [one] point
   *[other] points
} each.

## The coach and the lessons

you-name-hint-move = Hint: { $advice }.
you-name-reason-goes-out = That empties your hand: you go out.
you-name-reason-then-out = Nobody can play on that. You then lead { $last } and go out.
you-name-reason-closes = That ends the trick at once, and you lead the next one.
you-name-reason-unbeatable = With the cards that are left, nobody in this trick can play on that. You will lead the next one.
you-name-review-move = Round { $round }: you could have done { $margin }
you-name-review-giving = You held { $cards } and had cards to give back.
you-name-review-facing = You held { $cards } and had to answer { $top }.
you-name-review-leading = You held { $cards } and had the lead.
you-name-review-may-fall = You had to finish first, or fall.
you-name-review-played = You chose to { $played }.
you-name-learn-ask-may-pass = May you pass now? Yes or no?
you-name-learn-ask-may-play = May you play { $cards } now? Yes or no?
you-name-learn-not-youngest = Somebody is younger than you.
you-name-learn-not-holder = You have { $card }: look at the suit.
you-name-learn-title = You are { $role }.
you-name-play-goodbye = The night is in { $file }, where your name is { $name }. “president review { $file }” shows where you could have done better.
