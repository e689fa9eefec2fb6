## The rulebook. $president, $vice, $viceloser and $loser are the table's titles.

book-house-rule = (house rule)
book-goal = The goal
book-goal-text = Be the first to get rid of all your cards. The first becomes { $president }, and the last { $loser }.
book-cards = The cards
book-ladder = From weak to strong: { $ladder }. { $golden ->
    [0] Suits do not matter.
   *[other] Suits do not matter, but for the golden ace.
}
book-start = Starting
book-direction-president = Play goes to the left.
book-direction-culo = Play goes to the right.
book-trick = A trick
book-lead = The leader puts down one card, or several of the same rank, and cannot pass.
book-answer = In turn, each player passes or puts down the same number of cards, of one rank that is { $equal ->
    [forbidden] stronger
   *[other] not weaker
}.
book-special = Special cards
book-finish = Finishing
book-exchange = Roles and exchange
book-rulings = Our rulings
book-rulings-text = The written rules leave these points open. This is how we read them.

## Rulings

ruling-opening-card = Whoever holds the opening card need not play it.
ruling-free-pass = Anyone but the leader may pass, even with a card that would do.
ruling-skip-costs-one-turn = A skipped player loses one turn, and stays in the trick.
ruling-skips-anyone = A skip hits the next player even if they hold that rank.
ruling-demand-binds-one = A demand binds only the next player. If they miss their turn, it is lifted.
ruling-second-chance = The trick goes on past its owner, so whoever missed a turn gets another.
ruling-one-lap = The trick ends when the turn gets back to its owner, even if someone only missed a turn.
ruling-last-rival-misses = When the only rival left misses a turn or is skipped, the trick ends.
ruling-cut-count = It takes as many 2s to cut as there are cards to beat.
ruling-no-cut-on-demand = A 2 does not answer a demand.
ruling-leading-twos = Leading 2s ends the trick at once, and you lead again.
ruling-large-sets = With wild 2s, a set may have more than four cards.
ruling-twos-alone = 2s on their own count as 2s, above the plain aces.
ruling-golden-ace-alone = The golden ace is always played alone, on any number of cards.
ruling-seven-demand = A 7 demands the rank just above it, in the same number of cards.
ruling-ten-demand = The card printed 10 demands a lower rank, which then becomes the play to beat.
ruling-play-on-last-card = The others may still answer the last cards of a player who has gone out.
ruling-lead-after-out = When the winner of a trick has gone out, the next player with cards leads.
ruling-first-offender-last = If several players finish on a 2, the first of them comes last.
ruling-vices-at-four = Four players are enough for the two vice roles.
ruling-give-back-any = The cards given back may be the very ones just received.
ruling-newcomers = Newcomers start in the middle of the order, and those who stay keep theirs.

## One page for each rule id

rule-sitting-out = A player who is already out of the trick, or has just been skipped, may still say “pass”. It changes nothing.
rule-missed-turn = Passing when a rank is demanded of you is a missed turn. It lifts the demand.
rule-pass = On your turn you may pass instead of answering. You then sit out of the trick.
rule-golden-ace = In Culo the ace of coins beats any number of cards, on your turn, and ends the trick.
rule-cut = Where 2s cut, they end the trick at once, and whoever played them leads again.
rule-four-in-a-row = At some tables, four cards of one rank in a row end the trick.
rule-lead = A trick starts with any card, or several cards of the same rank.
rule-equal = You may answer with the same rank. At most tables that has a cost for the next player.
rule-lower = Where a 10 forces a lower card, that lower play is legal, and becomes the one to beat.
rule-higher = The usual answer: the same number of cards, of a stronger rank.
rule-round-over = The round ends as soon as only one player has cards. Nobody moves after that.
rule-no-cards-left = A player who has gone out takes no more turns in that round.
rule-not-in-deck = Only the cards of the deck in use can be played or given. The 40-card deck has no 8 or 9.
rule-skipped = Where the same rank skips the next player, that player cannot play, even with that rank.
rule-folded = A player who has passed cannot play again until the trick is over.
rule-out-of-turn = Players move one after the other, in the order of their seats.
rule-must-lead = The player with the lead has to play. There is nothing to pass on.
rule-must-play = At some tables, a player who can play may not pass. This is judged only when the hand is known.
rule-not-in-hand = You can only play or give cards that you hold.
rule-impossible-card = Even with hidden hands some cards cannot be: a fifth king, or the same card twice.
rule-golden-ace-alone = The golden ace cannot join other cards, not even aces.
rule-mixed-ranks = All the cards of a play have the same rank. Only a wild 2 may stand in.
rule-bad-wild = Only a wild 2 can be given a rank. That rank must be in the deck, agree with the other cards, and not be the golden ace.
rule-wrong-count = The lead sets the number of cards for the whole trick: pairs go on pairs.
rule-or-nothing = After two plays of the same rank, the next player must play that rank too, or miss a turn.
rule-seven-forces-eight = At some tables a 7 must be answered with the rank just above, or the turn is missed.
rule-ten-forces-lower = At some tables a 10 must be answered with a lower rank, or the turn is missed.
rule-too-low = An answer cannot be weaker than the play on the table.
rule-equal-forbidden = At some tables the same rank is not enough, and each answer must be stronger.
rule-bad-deal = Every hand has the right number of cards, and they all come from one deck.
rule-no-exchange = Only the top and bottom roles give cards, and nobody does in the first round.
rule-exchange-count = A gift has exactly the number of cards that is owed.
rule-exchange-best = The bottom roles give the strongest cards that they were dealt, 2s and the golden ace included.
rule-exchange-worst = At some tables, the top roles must give back their weakest cards.
rule-kept-best = With hidden hands, later cards can prove that a giver kept a better card. The move that proves it is legal, and play goes on.
rule-kept-worst = With hidden hands, later cards can prove that a giver kept a worse card, where the worst must go back. Play goes on.
rule-wrong-opener = Where the holder of a card opens, later play can prove that someone else held it. Play goes on.
rule-wrong-order = A written finishing order must agree with the moves that were recorded.

## Why a card’s power ends the trick, by rule id

closed-cut = Cutting with { $cards } ends the trick at once.
closed-golden-ace = Nothing beats the golden ace, so the trick ends.

## The pages of “president rules”

rules-example = Example
rules-option = Option
rules-in-force = In force
rules-values = Values
rules-options-help = Change one with --set OPTION=VALUE, or under “rules” in a record. “president rules OPTION” explains its values.
rules-option-heading = The option { $option }
rules-value-in-force = { $value } (in force): { $text }
rules-value = { $value }: { $text }
rules-value-refused = { $value }: does not go with these rules.
rules-ids = Rule ids: { $ids }.
rules-same = These two rule sets are the same.
rules-difference = { $one } against { $other }
rules-unknown = there is no rule or option “{ $text }”
rules-unknown-fix = “president rules --options” lists them all.

## What players call the other rules

called-or-nothing = that rank or nothing, demand
called-cut = cutting, clear, burn
called-lead = leading
called-wrong-count = pair, pairs, triple, triples, number of cards
called-higher = order, card order, ranks, ranking

## The options. For each value, option-NAME-VALUE is a sentence, and house-NAME-VALUE a clause to follow "where".
## setup-ask-NAME is its question in “rules --setup”, whose answers are those sentences.
## called-NAME lists what players call it: “president rules” finds it by any of these, in any language.

house-base = the game is { $game }

option-deck-52 = Use 52 cards, with no jokers.
option-deck-40 = Use the Spanish deck of 40 cards. The 10 is the sota, the 11 the caballo, the 12 the king, and the 1 the ace; 1o is the ace of coins.
option-deck-48 = Use the Spanish deck of 48 cards, with its 8s and 9s. The 10 is the sota, the 11 the caballo, the 12 the king, and the 1 the ace; 1o is the ace of coins.
house-deck-52 = the deck has 52 cards
house-deck-40 = the deck has 40 cards
house-deck-48 = the deck has 48 cards
setup-ask-deck = You look through your deck. Are there 8s and 9s?
called-deck = pack, cards

option-deal-even = Everyone gets the same number of cards. Any spare cards are set aside.
option-deal-all = All the cards are dealt, so some players may get one more.
house-deal-even = spare cards are set aside
house-deal-all = all the cards are dealt
called-deal = dealing, dealer

option-first-lead-youngest = The youngest player opens the first round.
option-first-lead-card = Whoever holds { $card } opens the first round.
house-first-lead-youngest = the youngest starts
house-first-lead-card = whoever holds { $card } starts
called-first-lead = who starts, start, queen of hearts

option-later-lead-loser = The { $loser } opens each later round.
option-later-lead-president = The { $president } opens each later round.
house-later-lead-loser = the last player opens the next round
house-later-lead-president = the winner opens the next round
setup-ask-later-lead = The second round is about to start. Who plays first?

option-equal-or-nothing = After a play of the same rank as the one before, the next player must play that rank too, or miss a turn.
option-equal-skips = A play of the same rank as the one before skips the next player.
option-equal-allowed = A play of the same rank as the one before is allowed, and nothing special happens.
option-equal-forbidden = The same rank is not enough: each answer must be stronger.
house-equal-or-nothing = the same rank makes it “that rank or nothing”
house-equal-skips = the same rank skips the next player
house-equal-allowed = the same rank has no special effect
house-equal-forbidden = each play must be stronger than the last
setup-ask-equal = Someone plays a 7 on a 7. What happens next?
called-equal = same rank, same card, match, matching, skip, skips, skipping, shut up

option-missed-turn-skipped = A missed or skipped turn costs only that turn: you stay in the trick.
option-missed-turn-folded = A missed or skipped turn counts as passing.
house-missed-turn-skipped = a missed turn leaves you in the trick
house-missed-turn-folded = a missed turn counts as passing

option-pass-folds = Once you pass, you sit out until the trick ends.
option-pass-stays-in = After a pass, you are back in as soon as somebody plays.
house-pass-folds = a pass lasts for the whole trick
house-pass-stays-in = you may play again after passing
setup-ask-pass = You pass on a 5. Others play, and the turn comes round again. May you play?
called-pass = passing, fold, folding

option-must-play-never = You may pass even when you could play.
option-must-play-on-demand = You may pass even when you could play, unless a rank is demanded of you.
option-must-play-always = If you can play, you must.
house-must-play-never = you may always pass
house-must-play-on-demand = a demanded rank must be played if you have it
house-must-play-always = you must play if you can
called-must-play = forced play, have to play

option-trick-ends-all-folded = The trick ends when nobody is left to answer the last play. Whoever made it leads the next.
option-trick-ends-back-to-owner = The trick ends when the turn comes back to whoever made the last play, who leads the next.
option-trick-ends-last-standing = You may answer your own play. The trick ends when only one player is still in, who leads the next.
house-trick-ends-all-folded = a trick lasts until everyone else has passed
house-trick-ends-back-to-owner = a trick ends when the turn gets back to the last play
house-trick-ends-last-standing = you may answer your own play
called-trick-ends = trick, end of the trick

option-twos-cut = 2s cut: they end the trick at once, and you lead again.
option-twos-wild = 2s are wild: beside other cards they take their rank. On their own they are 2s, unless you name a rank.
option-twos-high = 2s beat the aces, and have no special power.
option-twos-low = 2s are the weakest cards, and have no special power.
house-twos-cut = 2s cut
house-twos-wild = 2s are wild
house-twos-high = 2s are just the highest cards
house-twos-low = 2s are the lowest cards
setup-ask-twos = You hold a 2. What can it do?
called-twos = 2, 2s, two, deuce, deuces, wild, wilds, wild card, wildcard

option-cut-count-same = To cut, play as many 2s as there are cards to beat.
option-cut-count-one-less = To cut, one 2 fewer than the cards to beat is enough: one 2 cuts a pair.
option-cut-count-one = One 2 is enough to cut any number of cards.
house-cut-count-same = a cut takes as many 2s as there are cards
house-cut-count-one-less = a cut takes one 2 fewer
house-cut-count-one = one 2 cuts anything
setup-ask-cut-count = Three kings are on the table. How many 2s does it take to cut?

option-cut-through-demand-false = When a rank is demanded of you, you cannot cut.
option-cut-through-demand-true = You may cut even when a rank is demanded of you.
house-cut-through-demand-false = a 2 cannot cut a demanded rank
house-cut-through-demand-true = a 2 cuts even a demanded rank

option-golden-ace-alone = The golden ace (the ace of coins) is played alone, on your turn. It beats any number of cards and ends the trick.
option-golden-ace-with-aces = Alone, on your turn, the golden ace (the ace of coins) beats any number of cards and ends the trick. With other cards it is a plain ace.
house-golden-ace-alone = the golden ace is only played alone
house-golden-ace-with-aces = the golden ace may join other aces
setup-ask-golden-ace = You hold the ace of coins and another ace. May you play them as a pair?
called-golden-ace = gold ace, ace of coins

option-going-out-continues = When a player goes out, the trick goes on, and the others may answer those last cards.
option-going-out-closes = When a player goes out, the trick ends, and the next player with cards leads.
option-going-out-president-closes = When the new { $president } goes out, the trick ends. After anyone else, it goes on.
house-going-out-continues = the trick goes on after a player goes out
house-going-out-closes = going out ends the trick
house-going-out-president-closes = the first to go out ends the trick
setup-ask-going-out = Someone goes out on a 6. May you put a king on it?
called-going-out = out, go out

option-finish-on-two-allowed = You may finish on any card.
option-finish-on-two-first-loses = Never finish on a 2: it sends you to the bottom. If several players do, the first of them is last.
option-finish-on-two-latest-loses = Never finish on a 2: it sends you to the bottom. If several players do, the latest of them is last.
house-finish-on-two-allowed = you may finish on a 2
house-finish-on-two-first-loses = the first to finish on a 2 comes last
house-finish-on-two-latest-loses = the latest to finish on a 2 comes last
setup-ask-finish-on-two = Your very last card is a 2. What happens when you play it?
called-finish-on-two = finish on a 2, finishing on a 2, finish on 2, last card

option-four-in-a-row-nothing = Four cards of one rank in a row do nothing special.
option-four-in-a-row-closes = Four cards of one rank in a row end the trick. Whoever played the last of them leads.
option-four-in-a-row-anytime = Four cards of one rank in a row end the trick, and anyone but the last to play may jump in to make exactly four, even after passing.
house-four-in-a-row-nothing = four of a rank in a row do nothing
house-four-in-a-row-closes = four of a rank in a row end the trick
house-four-in-a-row-anytime = anyone may jump in to make four in a row
setup-ask-four-in-a-row = Two 6s are on the table, and someone holds the other two. What can they do?
called-four-in-a-row = four in a row, four of a kind, magic square, jump in, jumping in, completion, quads

option-revolution-false = The order of the ranks never changes.
option-revolution-true = A play of four cards reverses the ranks, until the next one or the end of the round. The 3 then does what the 2 did.
house-revolution-false = there is no revolution
house-revolution-true = four cards make a revolution
setup-ask-revolution = Someone puts down four 9s at once. Do the weak cards become strong?
called-revolution = reversal, reverse

option-seven-forces-eight-false = A 7 demands nothing of the next player.
option-seven-forces-eight-true = After a 7, the next player must play { $eight } or miss a turn.
house-seven-forces-eight-false = a 7 demands nothing
house-seven-forces-eight-true = a 7 demands the rank just above
setup-ask-seven-forces-eight = Someone leads a 7. May the next player answer with a king?
called-seven-forces-eight = 7, seven, sevens, 7 forces 8, 7 forces an 8, seven forces eight

option-ten-forces-lower-false = A 10 demands nothing of the next player.
option-ten-forces-lower-true = After { $ten }, the next player must play a lower rank or miss a turn.
house-ten-forces-lower-false = a 10 demands nothing
house-ten-forces-lower-true = a 10 demands a lower card
setup-ask-ten-forces-lower = Someone leads a sota, the card printed 10. May the next player answer with a king?
called-ten-forces-lower = 10, ten, tens, 10 forces lower, 10 forces a lower card, ten forces lower

option-vices-from-4 = With 4 players or more, the second is { $vice } and the second to last { $viceloser }.
option-vices-from-5 = With 5 players or more, the second is { $vice } and the second to last { $viceloser }.
house-vices-from-4 = the vice roles start at 4 players
house-vices-from-5 = the vice roles start at 5 players
called-vices-from = roles, titles, vice

option-exchange-two = After each new deal, the { $loser } gives the { $president } their 2 best cards, and any { $viceloser } gives the { $vice } their best one.
option-exchange-one = After each new deal, the { $loser } gives the { $president } their best card, and any { $viceloser } does the same for the { $vice }.
option-exchange-two-with-vices = After each new deal, the { $loser } gives the { $president } their best card. If there is a { $viceloser }, it is the 2 best, and the { $viceloser } gives the { $vice } their best one.
option-exchange-none = No cards are exchanged.
house-exchange-two = the exchange is of two cards
house-exchange-one = the exchange is of one card
house-exchange-two-with-vices = the exchange is of two cards only with vice roles
house-exchange-none = no cards are exchanged
setup-ask-exchange = You came last, and the cards are dealt again. What do you give away?
called-exchange = swap, trade, tax, gift, gifts

option-gives-back-any = Whoever receives cards gives back as many, chosen freely.
option-gives-back-worst = Whoever receives cards gives back as many: their worst.
house-gives-back-any = any cards may be given back
house-gives-back-worst = the worst cards must be given back
called-gives-back = give back, giving back

option-max-players = The game is for 3 to { $count } players.
house-max-players = up to { $count } may play
called-max-players = players, number of players

option-points-places = You score one point for each player who finishes behind you.
option-points-roles = Points go by role: { $points }.
house-points-places = points go by place
house-points-roles = points go by role
called-points = score, scoring
