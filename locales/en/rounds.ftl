## A night and its rounds

night-table = { $game }, played by { $names }.
note = Note: { $text }
round-heading = Round { $number }
trick-heading = Trick { $number }
round-new-rules = From now on the game is { $game }.
round-new-table = The table is now { $names }.
round-new-seats = The seats have changed: play now goes { $names }.
round-new-roles = For this table the roles are: { $roles }.
round-no-roles = The round before has no result, so there are no roles and no exchange.
round-unknown-roles = The order of the round before is not sure, so the exchange and the first lead are not checked.
round-dealt = { $name } is dealt { $cards }
round-holds = { $name } holds { $cards }
round-stopped = The judging of this round stops here. { $count ->
    [one] One more entry is
   *[other] { $count } more entries are
} not judged.
round-no-result = This round has no result, and scores nothing.
result-brief = Round { $number }: { $order }.
result-heading = Result
result-line = { $place }. { $name }: { $role }, { $points } { $points ->
    [one] point
   *[other] points
}
result-scored-as = The points were corrected later, and follow this order: { $order }.
result-untold = The round is over, but the moves fit more than one finishing order. To score it, give its “order”.
result-unsure = This result takes it that nothing that was missed changed the places, as finishing on a 2 would. If something did, give the “order”.
result-unsure-plain = This result takes it that nothing that was missed changed the places. If something did, give the “order”.
event-out-unseen = { $name } has no cards left. The last play was not seen, and it may have changed the places.
event-out-unplaced = { $name } has no cards left.
event-maybe-out = If { $name } has no cards left now, type “out”.
round-count = { $name } has { $count ->
    [one] one card
   *[other] { $count } cards
} left. The count goes on from there.
round-leaves = { $name } leaves, and takes no place in this round. Those cards are put aside.
round-leaves-placed = { $name } leaves after finishing, and keeps that place.
round-lead-after-leaving = The trick is over, and { $owner } has left, so { $name } leads.
round-supplied = { $names } { $count ->
    [one] passes
   *[other] pass
} (supplied).
result-penalty = Penalty: { $name } loses { $count ->
    [one] 1 point
   *[other] { $count } points
}.
result-bonus = Bonus: { $name } gains { $count ->
    [one] 1 point
   *[other] { $count } points
}.
result-reason = Reason: { $reason }
result-next = Next round: { $text }
result-next-changes = The table or the rules change before the next exchange.
result-next-seats = Change seats, to play in this order: { $names }.
result-match-won = The match is over: { $name } wins with { $points } { $points ->
    [one] point
   *[other] points
}.
result-match-shared = The match is over, and the win is shared at { $points } { $points ->
    [one] point
   *[other] points
}: { $names }.
result-match-earlier = That was after round { $number }. The rounds since then still score.

## The exchange. $cards in debt, and $owed, are one of the owed-… phrases.

owed-best = { $count ->
    [one] their best card
   *[other] their { $count } best cards
}
owed-worst = { $count ->
    [one] their worst card
   *[other] their { $count } worst cards
}
owed-any = { $count ->
    [one] any one card
   *[other] any { $count } cards
}
owed-dealt = { $count ->
    [one] any one card
   *[other] any { $count } cards
} from before the exchange
debt = { $from } must give { $to } { $cards }.
gift = { $from } owes { $to } { $owed }, and gives { $cards }.
gift-supplied = { $from } owes { $to } { $owed }, so gives { $cards } (supplied).
gift-unseen = { $from } gives { $to } { $owed }, unseen.
gift-not-owed = { $name } gives cards but owes none
gift-not-owed-why = Only the top and the bottom of the round before exchange cards, and only where the rules have an exchange.
gift-wrong-count = { $name } gives { $count ->
    [one] one card
   *[other] { $count } cards
}, which is the wrong number
gift-left-out = the record does not say what { $name } gave back
gift-left-out-help = This hand is known and the choice is free, so add the gift under “exchange”.
gift-just-received = { $name } gives back a card that was only just received
gift-just-received-why = At this table, the cards that go back must come from the hand as it was dealt.
gift-not-best = { $name } gives { $cards }, and keeps something better
gift-not-worst = { $name } gives { $cards }, and keeps something worse
gift-instead = { $name } should give { $cards }.

## The deal

deal-sizes = With { $players } players everyone gets { $each } cards{ $extras ->
    [0] {""}
    [one] , and one player gets one more
   *[other] , and { $extras } players get one more
}.
deal-hand-size = { $name } has { $held ->
    [one] one card
   *[other] { $held } cards
} instead of { $due }
deal-extra-cards = “extra-card” names { $named ->
    [one] one player
   *[other] { $named } players
} instead of { $due }

## Problems and warnings

level-illegal = illegal
level-finding = finding
level-warning = warning
level-error = error
level-note = note
level-help = help
notice = { CAPITAL($level) }: { $text } [{ $rule }]
notice-on-line = Line { $line }: { $text } [{ $rule }]
notice-stood = The table let it stand, so it counts as played.
notice-cannot-stand = “stands” does not cover this move. It is for a fault of turn, count or rank, with cards that make a play and that the player could hold.
notice-excused = this play is legal only if { $name } passed first
notice-excused-why = That pass is not written, so it was supplied. Without it, the play breaks the rule “{ $rule }”.
notice-excused-help = Write the pass if it happened, or mark the play with “stands” or “expect”.
file-excuses = Warning: { $count ->
    [one] the play on line { $lines } is legal only after its player’s own unwritten pass.
   *[other] { $count } plays are legal only after their player’s own unwritten pass (lines { $lines }).
} A fault would look the same.
notice-in-file = { $file }: { $text }
notice-other-roles = this round does not fit the result of the round before
notice-other-roles-why = Something was missed in that round, so it may have ended in another order, and its points may be wrong.
notice-other-roles-help = Give that round its true order.
notice-other-verdict = the record expects “{ $expected }”, but the verdict is “{ $found }”
notice-other-next = the record expects { $expected } to be next, but it is { $found }
notice-nobody-next = the record expects { $expected } to be next, but nobody is on turn
notice-fault-not-found = the record expects the fault “{ $rule }”, but this round does not have it
notice-miscount = { $name } is out, though the count says { $count ->
    [one] one card is
   *[other] { $count } cards are
} left
notice-miscount-why = The record is believed. A play may have been missed or mistyped.
notice-stray-count = { $name } is said to have cards left, but is out of the round
notice-stray-count-why = So this count is not used.
notice-unknown-counts = the deal is uneven, and the record does not say who got one card more
notice-unknown-counts-why = Each of those hands is one of two sizes, until a move shows which.
notice-unknown-counts-help = Add “extra-card” with their names.
notice-wrong-order = the moves cannot lead to this finishing order
notice-wrong-order-ended = They give: { $order }.
notice-wrong-order-out = Out so far: { $order }.
notice-wrong-order-demoted = Sent to the bottom: { $order }.
notice-wrong-order-cards = No way of playing the cards that are left gives it.
notice-wrong-order-help = The written order still gets the points. Correct it or the moves.

## Findings: what later cards prove about the past. They never accuse outright.

finding-best = it seems that { $name } did not give their best
finding-best-why = However the cards were dealt, { $name } kept a stronger card than one that was given.
finding-worst = it seems that { $name } did not give back their worst
finding-worst-why = However the cards were dealt, { $name } kept a weaker card than one that was given.
finding-opener = it seems that { $name } should not have opened
finding-opener-why = However the cards were dealt, someone else held { $card }.
finding-shared = Or else another player’s gift was wrong: they cannot all be right.
finding-help = A typing slip looks the same, so check the record before blaming anyone.
finding-dealt-with = The table has dealt with it.
evidence-best = { $name } gave { $cards } as their best
evidence-worst = { $name } gave { $cards } as their worst
evidence-opened = { $name } opened the round
evidence-on-line = { $fact }, on line { $line }.
evidence-unseen-gift = Nobody saw what { $name } gave.
evidence-own-play = Here { $name } plays { $cards }.
evidence-other-play = Here { $name } plays { $cards }, which settles where the unseen cards are.
evidence-gifts = The gifts and the known hands settle the rest.
evidence-last-hand = By elimination, { $name } is left with { $cards }.

## What a new entry changes in the earlier ones

revised-try = { $name } tried “{ $cards }” and took it back.
revised-rule = That try is now noted as breaking the rule “{ $rule }”.
revised-noted = That try no longer breaks a rule, so it is now kept as a note.
revised-passes = The passes that were supplied earlier have been changed to fit.
revised-out = So { $name } had no cards left.
revised-not-out = So { $name } still had a card.

## Scores

score-round = Round
score-total = Total
score-place = Place
score-player = Player
score-tied = { $place } (tie)
score-no-rounds = No round has a result yet.
score-leader = { $count ->
    [one] { $names } leads with { $points } { $points ->
        [one] point
       *[other] points
    }.
   *[other] { $names } are tied in the lead with { $points } { $points ->
        [one] point
       *[other] points
    } each.
}
score-winner = { $count ->
    [one] { $names } wins the night
   *[other] { $names } share the night
} with { $points } { $points ->
    [one] point
   *[other] points
}{ $count ->
    [one] .
   *[other] {" "}each.
}
score-problems = { $count ->
    [one] { $file } has a problem, which may affect the scores.
   *[other] { $file } has { $count } problems, which may affect the scores.
} “president check” explains.

## Checking files

check-summary = { $files ->
    [one] 1 file
   *[other] { $files } files
} checked, { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}: { $problems ->
    [0] no problems
    [one] 1 problem
   *[other] { $problems } problems
}{ $warnings ->
    [0] {""}
    [one] , 1 warning
   *[other] , { $warnings } warnings
}{ $unread ->
    [0] {""}
    [one] , 1 file that could not be read
   *[other] , { $unread } files that could not be read
}.
clubs-typed = The suit letter “c” means clubs, not cœur. For hearts, type “h” or “♥”.
cups-typed = The suit letter “c” means cups (copas), not cœur. For coins (oros) or hearts, type “o” or “h”.
clubs-by-letter = { $file }, line { $line }. { $note }
