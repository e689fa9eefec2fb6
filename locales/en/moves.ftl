## Moves. $play is like "a pair of kings", $top like "the pair of 7s".

move-lead = { $name } leads { $play }.
move-higher = { $name } beats { $top } with { $play }.
move-equal = { $name } matches { $top } with { $play }.
move-lower = { $name } goes under { $top } with { $play }, as demanded.
move-cut = { $name } cuts { $top } with { $play }.
move-completion = { $name } jumps in on { $top } with { $play }.
move-on = { $name } covers { $top } with { $play }.
move-brief = { $name } plays { $play }.
move-pass = { $name } passes, and sits out the rest of this trick.
move-pass-stays-in = { $name } passes, and sits out until somebody plays.
move-pass-last = { $name } passes.
move-missed = { $name } misses this turn, but stays in the trick.
move-missed-folded = { $name } misses this turn, and at this table that counts as passing.
move-missed-last = { $name } misses this turn.
move-sitting-out = { $name } has no turn just now, so this pass changes nothing.
move-supplied = { $name } passes (supplied).
move-supplied-missed = { $name } misses a turn (supplied).
move-illegal = Illegal: { $fault }.
move-stood = Illegal, but the table let it stand: { $fault }.
move-other-readings = These cards could also count as { $readings }.
move-reading = { $play }, written “{ $typed }”

## What follows from a move. $two is "a 2", or "a 3" during a revolution.

event-out = { $name } has no cards left, and finishes { $place ->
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
event-demoted = { $name } has no cards left, but finished on { $two }: that is allowed, and sends { $name } to the bottom of the order.
event-fell = { $name } was { $role }, but someone else has gone out first. So { $name } falls: no more cards, and down to the bottom of the order.
event-reversed = Four cards make a revolution: low cards are now the strong ones, and the 3 does what the 2 did.
event-restored = Four cards undo the revolution: the usual order is back.
event-revolution = { $shape ->
    [run] A run of { $number } cards makes
   *[set] { CAPITAL($number) } cards make
} a revolution: low cards are now the strong ones, and { $new } does what { $old } did.
event-counter-revolution = { $shape ->
    [run] A run of { $number } cards undoes
   *[set] { CAPITAL($number) } cards undo
} the revolution: the usual order is back.
event-trumps-stay = That changes nothing for { $trumps }.
event-jack-back = Jacks turn the order round until this trick ends: { $strong ->
    [low] low
   *[high] high
} cards are the strong ones.
event-jack-back-lasts = But until this trick ends, the jacks still turn that order round.
event-no-cuts = Until then, { $two } does not cut.
event-locked = { $count ->
    [1] The same suit
   *[other] The same suits
} twice in a row: the rest of this trick is locked to { $suits }.
event-folds-lifted = Those who had passed are back in.
event-skipped = Same rank, so { $name } is skipped.
event-skipped-folded = Same rank, so { $name } is skipped, and at this table that counts as passing.
event-or-nothing = { $name } must play { $wanted } too, or miss this turn.
event-demand = { $name } must play { $wanted }, or miss this turn.
event-round-over = Only { $name } still has cards, so the round is over.
event-round-over-for-all = Nobody has any cards left, so the round is over.
event-gap = Something was missed here. From now on, nobody’s cards are counted.

## Why a trick ends, and who is next. Here $two is "2s".

closed-four-in-a-row = That makes four of a kind in a row, which ends the trick.
closed-unbeatable = Nothing can be played on { $card }, so the trick ends.
closed-all-passed = Everyone with cards has passed, so the trick ends.
closed-went-out = Going out ends the trick.
closed-all-folded = Nobody is left to answer { $owner }, so the trick ends.
closed-last-rival-missed = Nobody else can answer { $owner }, so the trick ends.
closed-back-to-owner = The turn has come back round to { $owner }, so the trick ends.
closed-last-standing = Only one player is still in, so the trick ends.
lead-winner = { $name } leads.
lead-handed-on = { $owner } is out, so the lead goes to { $name }, the next player with cards.
turn-anyone = Whoever plays next leads.
turn-answers = It is { $name }’s turn to answer { $top }, played by { $owner }.
turn-own-play = The turn is back with { $name }, who played { $top } and may play on it or pass.
turn-holders = Either may open: { $names }.
opener-youngest = { $name } is the youngest, and opens.
opener-holder = { $name } holds { $card }, and opens.
opener-role = { $name } opens, as { $role }.
opener-holders = Two players hold { $card }, and either may open: { $names }.
opener-anyone = Anyone may open.
opener-any-holder = Whoever holds { $card } opens.
opener-any-youngest = The youngest player opens.

## Illegal moves. A headline is a clause with no full stop; its -why is whole sentences.

fault-round-over = { $name } moves after the end of the round
fault-no-cards-left = { $name } has no cards left
fault-no-cards-left-why = { $name } has already gone out, and takes no more turns in this round.
fault-fallen-why = { $name } fell when someone else went out first, and takes no more turns in this round.
fault-gone = { $name } has left the table
fault-gone-why = { $name } takes no more turns in this round.
fault-skipped = { $name } has been skipped
fault-skipped-why = The last play matched the one before it, and that takes away the next turn, which was { $name }’s.
fault-folded = { $name } is out of this trick
fault-folded-why = { $name } passed earlier, and cannot come back until the next trick.
fault-folded-or-missed-why = { $name } passed or missed a turn earlier. At this table, either one means waiting for the next trick.
fault-folded-stays-in-why = { $name } is sitting out, and comes back in only once somebody else plays.
fault-out-of-turn = it is not { $name }’s turn
fault-must-lead = { $name } cannot pass with the lead
fault-must-lead-why = The table is empty, and { $name } has to start the trick.
fault-must-play = { $name } passes while able to play
fault-must-play-why = At this table, { $name } may pass here only with nothing to play.
fault-golden-ace = { $name } joins the golden ace to other cards
fault-golden-ace-why = The golden ace is played on its own. Alone, it beats any number of cards.
fault-not-alone = { $name } does not play { $card } on its own
fault-not-alone-why = At this table, { $card } is played on its own. Alone, it beats any number of cards.
fault-on-singles-why = At this table, { $card } is played on its own, and beats only a single card.
fault-mixed = { $name } mixes { $one } with { $other }
fault-mixed-why = All the cards of a play must be of the same rank.
fault-mixed-wild-why = All the cards of a play must be of the same rank. Only a 2 can stand in for another card.
fault-mixed-runs-why = A play is cards of the same rank, or a run of at least three cards in a row.
fault-mixed-wilds-why = Only { $wilds } can stand in for another card.
fault-mixed-joker-why = At this table { $joker } is a rank of its own: it stands for no other card, and no card stands for it.
fault-runs-off-why = These cards would be a run, but this table plays without runs. The option “runs” allows them (runs=any, or runs=suited for one suit only).
fault-no-run = { $name } plays { $cards }, which is neither one rank nor a run
run-holds = At this table, { $card } cannot be part of a run.
run-repeats = A run has each rank only once, so it cannot hold { $set }.
run-lacks = A run has no gaps, and { $card } is missing.
run-lacks-wilds = A run has no gaps, and there are too few wild cards here to fill them all.
run-wraps = A run cannot go past { $last } and start again with { $first }.
run-order = The order is { $ladder }.
run-suits = At this table a run is all of one suit, and these cards mix { $suits }.
run-too-long = A run has each rank only once, so it has { $count } cards at most.
fault-bad-wild = { $name } names a rank that these cards cannot take
wild-none = Only a 2 can stand for another rank, and there is no 2 in this play.
wild-not-here = At this table 2s are not wild: every card counts as itself.
wild-golden-ace = A 2 can stand for any card but the golden ace.
wild-outside-deck = This deck has no { $ranks }, so a 2 cannot stand for one.
wild-contradicted = Beside { $shown }, a 2 is { $shown } too. It cannot be { $declared }.
wild-absent = Only { $wilds } can stand for another rank, and this play has none.
wild-nowhere = At this table no card is wild: every card counts as itself.
wild-undeclarable = At this table, { $jokers } on their own count as { $jokers }. They stand for another rank only beside other cards.
wild-too-high = No card can stand for { $card }.
wild-no-such-rank = This deck has no { $ranks }, so no card can stand for one.
wild-follows = Beside { $shown }, { $wild } is { $shown } too. It cannot be { $declared }.
wild-outside-run = These cards can make { $plays }, and there { $wild } never stands for { $declared }.
fault-opening-card = { $name } opens without { $card }
fault-opening-card-why = At this table, the first play of the round must hold { $card }.
fault-wrong-count = { $name } plays { $played } on { $due }
fault-wrong-count-why = { $owner } played { $top }, so every answer has { $count ->
    [1] just one card
   *[other] exactly { $count } cards
}.
fault-cut-count-why = It takes { $needed } to cut { $top }.
fault-cut-more-why = It takes at least { $needed } to cut { $top }.
fault-too-few-why = It takes at least { $count } cards to answer { $top }.
fault-run-length-why = A run is answered by another run just as long: here, { $count } cards.
fault-set-on-run-why = A run is answered by another run, not by cards of one rank.
fault-run-on-set-why = A run can only start a trick or answer another run.
fault-or-nothing = { $name } plays { $play } when it is “{ $wanted } or nothing”
fault-or-nothing-why = { $owner } matched { $top } with { $top }, so { $name } may only play { $wanted }.
fault-demand = { $name } plays { $play } when the demand is { $wanted }
fault-demand-why = { $owner } played { $top }, and at this table that forces { $name } to answer with { $wanted }.
fault-no-cut-why = Not even { $two } cuts through that.
fault-equal = { $name } only matches { $top }
fault-equal-why = At this table the same rank is not enough: an answer must be stronger.
fault-too-low = { $name } cannot beat { $top } with { $play }
fault-too-low-why = { CAPITAL($low) } is weaker than { $high }. From weak to strong: { $ladder }.
fault-too-low-reversed-why = During a revolution, { $low } is weaker than { $high }. From strong to weak: { $ladder }.
fault-too-low-jack-back-why = Jacks have turned the order round for this trick, so { $low } is weaker than { $high }. From strong to weak: { $ladder }.
fault-reversed-twice-why = Jacks have undone the revolution for this trick.
fault-runs-compared-why = Runs are compared by their first cards.
fault-overlap-why = At this table every card of a run must beat every card of the run before it, and { $card } is in both.
fault-cut-too-low-why = A cut does not work on a stronger card.
fault-beater-why = Of all the { $ranks }, only { $card } beats { $joker }.
fault-suit-lock = { $name } does not follow suit with { $play }
fault-suit-lock-why = Two plays in a row were in { $suits }, so the rest of this trick must be too.
fault-suit-lock-each-why = There is room for just one card for each suit of the lock: { $suits }.
fault-check-typing = Check what was typed, here and before: a slip looks the same.

## Cards that a player cannot have

lack-not-in-deck = this deck has no { $ranks }
lack-not-in-deck-why = Its ranks are { $ladder }.
lack-jokers-why = This table plays without them. The option “jokers” adds some (jokers=2, for example).
lack-only-left = { $name } has only { $count ->
    [one] one card
   *[other] { $count } cards
} left
lack-not-held = { $name } does not have { $card } in hand
lack-not-held-twice = { $name } does not have { $card } that many times
lack-none-held = { $name } has no { $ranks } in hand
lack-fewer-held = { $name } has { $held } in hand, not { $wanted }
lack-too-few-held = { $name } does not have enough { $ranks } for this
lack-seen-twice = { $card } turns up a second time
lack-seen-twice-why = The deck has only one.
lack-seen-thrice = { $card } turns up a third time
lack-seen-thrice-why = Two packs have only two.
lack-all-seen = there is { $card } too many
lack-all-seen-why = { $count ->
    [one] The deck has only one of the { $ranks }, and it has been seen already.
    [3] The deck has only three { $ranks }, and this would be one more.
   *[other] The deck has only four { $ranks }, and this would be one more.
}
lack-all-seen-in-game-why = The game has only { $number } { $ranks }, and this would be one more.
lack-elsewhere = { $name } cannot have these cards
lack-elsewhere-why = However the cards were dealt, the hands, gifts and plays seen so far put them somewhere else.

## What may be played

wanted-higher = { $set } or higher
wanted-reversed = { $set } or lower
wanted-lower = { $size } lower than { $rank }
wanted-above = { $size } just above { $rank }
wanted-locked = { $wanted }, in { $suits }
options = { $pass ->
    [none] { $name } must play { $plays }.
    [miss] { $name } can play { $plays }, or miss this turn and stay in the trick.
    [last] { $name } can play { $plays }, or miss this turn, which ends the trick.
   *[pass] { $name } can play { $plays }, or pass.
}
options-none = { $name } has nothing to play here, and can only pass.
options-none-possible = Going by the cards that are left, { $name } cannot have anything to play here, and can only pass.
options-lead = { $name } can lead any card, or several of the same rank.
options-lead-runs = { $name } can lead any card, several of the same rank, or a run: three or more cards in a row{ $runs ->
    [suited] , all of one suit
   *[any] {""}
}.
options-lead-opening = { $name } must open with { $card }, alone or in a play that holds it.
options-lead-opening-alone = { $name } must open with { $card }.
options-hand = { $name } holds { $cards }.
options-cut = { $set } to cut
options-completion = { $set } to make four in a row
options-more = more cards of such a rank
status-jack-back = order turned round by { $jack }
status-lock = locked to { $suits }
