### A prompt speaks of no file, key or line number. at-prompt-ID and at-recorder-ID take the place of ID there.

## At any prompt

at-prompt-notice-on-line = { $text } [{ $rule }]
at-prompt-evidence-on-line = { $fact }.
at-prompt-round-stopped = The judging of this round stops here. { $count ->
    [one] One more entry is
   *[other] { $count } more entries are
} not judged.
at-prompt-gift-left-out = nothing says what { $name } gave back
at-prompt-notice-other-verdict = this move was noted as “{ $expected }”, but the verdict is “{ $found }”
at-prompt-notice-other-next = { $expected } was noted as next, but it is { $found }
at-prompt-notice-nobody-next = { $expected } was noted as next, but nobody is on turn
at-prompt-notice-fault-not-found = the fault “{ $rule }” was noted, but this round does not have it
at-prompt-notice-miscount-why = That is believed. A play may have been missed or mistyped.
at-prompt-notice-unknown-counts = the deal is uneven, and nobody has said who got one card more
at-prompt-finding-help = A typing slip looks the same, so check what was entered before blaming anyone.
at-prompt-hint-nobody = it is not known whose turn it is
at-prompt-hint-nobody-fix = Ask again after the next play.
at-prompt-hint-who-opens-fix = Ask again after the first play.
at-prompt-hint-no-hand = it is { $name }’s turn, but that hand is not known
at-prompt-read-out-among-cards-fix = It comes after the last card.
at-prompt-call-no-round-fix = This night has { $count ->
    [0] no rounds
    [one] one round
   *[other] { $count } rounds
}.

## At the recorder, whose commands take the place of a file’s keys

at-recorder-gift-left-out-help = This hand is known and the choice is free, so type that gift first: the name, “gives”, and the cards.
at-recorder-deal-extra-cards = the extra card is given to { $named ->
    [one] one player
   *[other] { $named } players
} instead of { $due }
at-recorder-notice-cannot-stand = “stand” does not cover this move. It is for a fault of turn, count or rank, with cards that make a play and that the player could hold.
at-recorder-notice-excused-help = If there was no such pass, type “undo”, then “stand” or “keep” and the play.
at-recorder-notice-unknown-counts-why = Those hands are not counted, so only “out” or “order” says who has finished.
at-recorder-notice-unknown-counts-help = If you know who dealt, type “dealer” and the name.
at-recorder-notice-wrong-order-help = This order still gets the points. If it is wrong, type “undo”.
at-recorder-result-untold = The round is over, but the moves fit more than one finishing order. To score it, type “order” and the names.
at-recorder-result-unsure = This result takes it that nothing that was missed changed the places, as finishing on a 2 would. If something did, type “order” and the names.
at-recorder-result-unsure-plain = This result takes it that nothing that was missed changed the places. If something did, type “order” and the names.
at-recorder-hint-broken-fix = “why” explains, and “undo” goes back.
at-recorder-finding-help = A typing slip looks the same, so check “history” before blaming anyone. If it is true, type “penalty” and the name to take a point, and “settle” to close the matter.
at-recorder-read-reserved-name = “{ $typed }” cannot be a name, because that word has a meaning of its own here
at-recorder-read-too-many-fix = To seat everyone, type “set max-players={ $players }” first, or start with “--set max-players={ $players }”.
at-recorder-read-too-few-cards-fix = Type “set packs=2” for a second pack, “set deal=” and a number for smaller hands, or just “order” and each result.
at-prompt-review-move = Round { $round }: { $name } could have done { $margin }
