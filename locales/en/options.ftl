## The options. For each value, option-NAME-VALUE is a sentence, and house-NAME-VALUE a clause to follow "where".
## setup-ask-NAME is its question in “rules --setup”, whose answers are those sentences.
## called-NAME lists what players call it: “president rules” finds it by any of these, in any language.

house-base = the game is { $game }

option-deck-52 = { $deck ->
    [plain] Use 52 cards, with no jokers.
   *[more] Use the usual pack of 52 cards.
}
option-deck-40 = Use the Spanish deck of 40 cards. The 10 is the sota, the 11 the caballo, the 12 the king, and the 1 the ace; 1o is the ace of coins.
option-deck-48 = Use the Spanish deck of 48 cards, with its 8s and 9s. The 10 is the sota, the 11 the caballo, the 12 the king, and the 1 the ace; 1o is the ace of coins.
option-deck-32 = Use the short pack of 32 cards, from the 7 to the ace.
house-deck-52 = the deck has 52 cards
house-deck-40 = the deck has 40 cards
house-deck-48 = the deck has 48 cards
house-deck-32 = the deck has 32 cards
setup-ask-deck = You look through your deck. Are there 8s and 9s?
called-deck = pack, cards, 32 cards

option-deal-even = Everyone gets the same number of cards. Any spare cards are set aside.
option-deal-all = All the cards are dealt, so some players may get one more.
option-deal = Everyone gets { $count } cards. Any others are set aside.
house-deal-even = spare cards are set aside
house-deal-all = all the cards are dealt
house-deal = everyone gets { $count } cards
called-deal = dealing, dealer

option-first-lead-youngest = The youngest player opens the first round.
option-first-lead-card = { $packs ->
    [two] Either holder of { $card } may open the first round.
   *[other] Whoever holds { $card } opens the first round.
}
option-first-lead-anyone = Anyone may open the first round.
house-first-lead-youngest = the youngest starts
house-first-lead-card = whoever holds { $card } starts
house-first-lead-anyone = anyone may start
called-first-lead = who starts, start, queen of hearts

option-later-lead-loser = The { $loser } opens each later round.
option-later-lead-president = The { $president } opens each later round.
option-later-lead-as-first = After the exchange, each later round is opened in the same way as the first.
house-later-lead-loser = the last player opens the next round
house-later-lead-president = the winner opens the next round
house-later-lead-as-first = every round is opened like the first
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
setup-ask-pass = You pass on a king. Others play, and the turn comes round again. May you play?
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
option-trick-ends-all-passed = You may answer your own play, even when the others have all passed. The trick ends once everyone has passed, and whoever made the last play leads the next.
house-trick-ends-all-folded = a trick lasts until everyone else has passed
house-trick-ends-back-to-owner = a trick ends when the turn gets back to the last play
house-trick-ends-last-standing = you may answer your own play
house-trick-ends-all-passed = a trick lasts until everyone has passed, even whoever played last
called-trick-ends = trick, end of the trick

option-twos-cut = { $top ->
    [two] 2s cut: they end the trick at once, and you lead again.
   *[other] { CAPITAL($strongest) } cuts: it ends the trick at once, and you lead again.
}
option-twos-wild = { $wilds ->
    [both] 2s are wild, like the jokers
   *[other] 2s are wild
}: beside other cards they take their rank. On their own they are 2s, unless you name a rank.
option-twos-high = { $top ->
    [two] 2s beat the aces, and have no special power.
   *[other] { CAPITAL($strongest) } has no special power.
}
option-twos-low = 2s are the weakest cards, and have no special power.
house-twos-cut = { $top ->
    [two] 2s cut
   *[other] { $strongest } cuts
}
house-twos-wild = 2s are wild
house-twos-high = { $above ->
    [none] 2s are just the highest cards
   *[some] { $strongest } has no special power
}
house-twos-low = 2s are the lowest cards
setup-ask-twos = You hold a 2. What can it do?
called-twos = 2, 2s, two, deuce, deuces

option-cut-count-same = { $top ->
    [two] To cut, play as many 2s as there are cards to beat.
   *[other] To cut, play { $two } for each card to beat.
}
option-cut-count-one-less = { $top ->
    [two] To cut, one 2 fewer than the cards to beat is enough: one 2 cuts a pair.
   *[other] To cut, one card fewer than those to beat is enough: { $two } cuts a pair.
}
option-cut-count-one = { $top ->
    [two] One 2 is enough to cut any number of cards.
   *[other] { CAPITAL($two) } is enough to cut any number of cards.
}
house-cut-count-same = { $top ->
    [two] a cut takes as many 2s as there are cards
   *[other] a cut takes { $two } for each card
}
house-cut-count-one-less = { $top ->
    [two] a cut takes one 2 fewer
   *[other] a cut takes one card fewer
}
house-cut-count-one = { $top ->
    [two] one 2 cuts anything
   *[other] { $two } cuts any number of cards
}
setup-ask-cut-count = Three kings are on the table. How many 2s does it take to cut?

option-cut-through-demand-false = When a rank is demanded of you, you cannot cut.
option-cut-through-demand-true = You may cut even when a rank is demanded of you.
house-cut-through-demand-false = { $top ->
    [two] a 2 cannot cut a demanded rank
   *[other] { $two } cannot cut a demanded rank
}
house-cut-through-demand-true = { $top ->
    [two] a 2 cuts even a demanded rank
   *[other] { $two } cuts even a demanded rank
}

option-golden-ace-alone = { $crown ->
    [card] { CAPITAL($master) } is played alone, on your turn. It beats any number of cards and ends the trick.
   *[golden] The golden ace (the ace of coins) is played alone, on your turn. It beats any number of cards and ends the trick.
}
option-golden-ace-with-aces = { $crown ->
    [card] Alone, on your turn, { $master } beats any number of cards and ends the trick. With other cards it is the plain card printed on it.
   *[golden] Alone, on your turn, the golden ace (the ace of coins) beats any number of cards and ends the trick. With other cards it is a plain ace.
}
option-golden-ace-on-singles = { CAPITAL($master) } is played alone, on your turn. It beats any single card and ends the trick, but cannot go on several cards.
house-golden-ace-alone = { $crown ->
    [card] { $master } never joins other cards
   *[golden] the golden ace is only played alone
}
house-golden-ace-with-aces = { $crown ->
    [card] { $master } may join other cards
   *[golden] the golden ace may join other aces
}
house-golden-ace-on-singles = { $master } beats only a single card
setup-ask-golden-ace = You hold the ace of coins and another ace. May you play them as a pair?
called-golden-ace = gold ace, ace of coins

option-going-out-continues = When a player goes out, the trick goes on, and the others may answer those last cards.
option-going-out-closes = When a player goes out, the trick ends, and the next player with cards leads.
option-going-out-president-closes = When the new { $president } goes out, the trick ends. After anyone else, it goes on.
house-going-out-continues = the trick goes on after a player goes out
house-going-out-closes = going out ends the trick
house-going-out-president-closes = the first to go out ends the trick
setup-ask-going-out = Someone goes out on a king. May you put an ace on it?
called-going-out = out, go out

option-finish-on-two-allowed = You may finish on any card.
option-finish-on-two-first-loses = Never finish on { $two }: it sends you to the bottom. If several players do, the first of them is last.
option-finish-on-two-latest-loses = Never finish on { $two }: it sends you to the bottom. If several players do, the latest of them is last.
house-finish-on-two-allowed = you may finish on { $two }
house-finish-on-two-first-loses = the first to finish on { $two } comes last
house-finish-on-two-latest-loses = the latest to finish on { $two } comes last
setup-ask-finish-on-two = Your very last card is a 2. What happens when you play it?
called-finish-on-two = finish on a 2, finishing on a 2, finish on 2, last card

option-four-in-a-row-nothing = Four cards of one rank in a row do nothing special.
option-four-in-a-row-closes = Four cards of one rank in a row end the trick. Whoever played the last of them leads.
option-four-in-a-row-anytime = Four cards of one rank in a row end the trick, and anyone but the last to play may jump in to make exactly four, even after passing.
house-four-in-a-row-nothing = four of a rank in a row do nothing
house-four-in-a-row-closes = four of a rank in a row end the trick
house-four-in-a-row-anytime = anyone may jump in to make four in a row
setup-ask-four-in-a-row = Two 7s are on the table, and someone holds the other two. What can they do?
called-four-in-a-row = four in a row, four of a kind, magic square, jump in, jumping in, completion, quads

option-revolution-false = { $jacks ->
    [true] Four cards of one rank do not reverse the ranks.
   *[false] The order of the ranks never changes.
}
option-revolution-true = { $sets ->
    [plain] A play of four cards reverses the ranks, until the next one or the end of the round. The 3 then does what the 2 did.
   *[more] Four or more cards of one rank, played at once, make a revolution: the ranks are reversed until the next one or the end of the round. { CAPITAL($weakest) } then takes the place of { $strongest }.
}
option-revolution-with-runs = Four or more cards of one rank, or a run of five or more, make a revolution: the ranks are reversed until the next one or the end of the round. { CAPITAL($weakest) } then takes the place of { $strongest }.
house-revolution-false = there is no revolution
house-revolution-true = { $runs ->
    [none] four cards make a revolution
   *[some] four cards of one rank make a revolution
}
house-revolution-with-runs = four cards of one rank or a run of five make a revolution
setup-ask-revolution = Someone puts down four 7s at once. Do the weak cards become strong?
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

option-exchange-two = { $vices ->
    [false] After each new deal, the { $loser } gives the { $president } their 2 best cards.
   *[true] After each new deal, the { $loser } gives the { $president } their 2 best cards, and any { $viceloser } gives the { $vice } their best one.
}
option-exchange-one = { $vices ->
    [false] After each new deal, the { $loser } gives the { $president } their best card.
   *[true] After each new deal, the { $loser } gives the { $president } their best card, and any { $viceloser } does the same for the { $vice }.
}
option-exchange-two-with-vices = { $vices ->
    [false] After each new deal, the { $loser } gives the { $president } their best card. If there is a { $viceloser }, it is the 2 best.
   *[true] After each new deal, the { $loser } gives the { $president } their best card. If there is a { $viceloser }, it is the 2 best, and the { $viceloser } gives the { $vice } their best one.
}
option-exchange-none = No cards are exchanged.
house-exchange-two = the exchange is of two cards
house-exchange-one = the exchange is of one card
house-exchange-two-with-vices = the exchange is of two cards only with vice roles
house-exchange-none = no cards are exchanged
setup-ask-exchange = You came last, and the cards are dealt again. What do you give away?
called-exchange = swap, trade, tax, gift, gifts

option-gives-back-any = Whoever receives cards gives back as many, chosen freely.
option-gives-back-worst = Whoever receives cards gives back as many: their worst.
option-gives-back-dealt = Whoever receives cards gives back as many, chosen from the hand that they were dealt: not the ones just received.
house-gives-back-any = any cards may be given back
house-gives-back-worst = the worst cards must be given back
house-gives-back-dealt = the cards just received cannot be given back
called-gives-back = give back, giving back

option-max-players = { $table ->
    [exact] The game is for { $count } players.
   *[range] The game is for { $fewest } to { $count } players.
}
house-max-players = up to { $count } may play
called-max-players = players, number of players

option-points-places = You score one point for each player who finishes behind you.
option-points-roles = Points go by role: { $points }.
house-points-places = points go by place
house-points-roles = points go by role
called-points = score, scoring

option-packs-1 = Use only one pack.
option-packs-2 = Shuffle two packs together, so that every card is there twice.
house-packs-1 = there is one pack
house-packs-2 = there are two packs
called-packs = two packs, two decks, second pack, second deck, double deck, decks

option-jokers = { $count ->
    [0] There are no { $jokers }.
    [1] Add { $joker }.
   *[other] Add { $count } { $jokers }.
}
house-jokers = { $count ->
    [0] there are no { $jokers }
    [1] { $joker } is added
   *[other] there are { $count } { $jokers }
}
called-jokers = number of jokers

option-joker-wild = Beside other cards, { $joker } stands in for { $runs ->
    [none] one of their rank
   *[some] one of their rank, or for any card of a run
}. On their own, { $jokers } are the strongest cards{ $crown ->
    [none] .
   *[some] , after { $master }.
}
option-joker-any-card = Beside other cards, { $joker } stands in for { $runs ->
    [none] one of their rank
   *[some] one of their rank, or for any card of a run
}. On their own, { $jokers } are the strongest cards{ $crown ->
    [none] ,
   *[some] , after { $master },
} unless you name a rank: “Joker=K”.
option-joker-high = { CAPITAL($jokers) } are the strongest cards{ $crown ->
    [none] .
   *[some] , after { $master }.
} They never stand in for another card.
option-joker-beats-all = { CAPITAL($joker) } is played alone, on your turn. It beats any number of cards and ends the trick.
house-joker-wild = { $joker } stands in beside other cards
house-joker-any-card = { $joker } is any card, even on its own
house-joker-high = { $jokers } are high cards, and not wild
house-joker-beats-all = { $joker } alone beats everything
setup-ask-joker = You hold { $joker }. What can it do?
called-joker = wild, wilds, wild card, wildcard, jk

option-ranks-usual = The ranks go in their usual order: { $ladder }.
option-ranks-list = The ranks have an order of their own: { $ranks }.
house-ranks-usual = the ranks go in their usual order
house-ranks-list = the ranks go { $ranks }
called-ranks = ladder, rank order, order of the ranks

option-master-card-none = There is no master card: every card is of the rank printed on it.
option-master-card-card = The master card is { $card }. It is a rank of its own, the strongest of all.
house-master-card-none = there is no master card
house-master-card-card = { $card } is the master card
called-master-card = master, best card, top card, strongest card

option-min-players-3 = It takes at least three players.
option-min-players-2 = Two players are enough: one ends as { $president }, and the other as { $loser }.
house-min-players-3 = it takes three to play
house-min-players-2 = two players are enough
called-min-players = two players, 2 players

option-play-opening-card-false = Whoever opens because they hold a card need not play it.
option-play-opening-card-true = Whoever opens because they hold a card must put it in their first play.
house-play-opening-card-false = the opening card need not be played
house-play-opening-card-true = the opening card must be played first

option-more-cards-false = An answer never has more cards than the play on the table.
option-more-cards-true = You may answer with more cards of one rank, such as a pair on a single card, unless a rank is demanded of you. The trick goes on with that larger number.
house-more-cards-false = an answer never has more cards
house-more-cards-true = you may answer with more cards
called-more-cards = larger set, pair on a single

option-runs-none = There are no runs: cards that are played together are of one rank.
option-runs-suited = A run is three or more cards of one suit whose ranks follow each other, like { $run }. It cannot go round from the strongest rank to the weakest.
option-runs-any = A run is three or more cards of any suits whose ranks follow each other, like { $run }. It cannot go round from the strongest rank to the weakest.
house-runs-none = there are no runs
house-runs-suited = runs of one suit may be played
house-runs-any = runs of any suits may be played
called-runs = run, straight, straights, sequence, sequences, staircase, kaidan

option-runs-overlap-true = A run may share ranks with the run that it answers.
option-runs-overlap-false = Every card of a run must beat every card of the run that it answers.
house-runs-overlap-true = a run may share ranks with the one before
house-runs-overlap-false = a run must be wholly above the one before
called-runs-overlap = overlap, overlapping runs

option-suit-lock-false = You never have to follow suit.
option-suit-lock-true = When a play has exactly the suits of the one before, the trick is locked: every later play must have those suits too.
house-suit-lock-false = suits never lock a trick
house-suit-lock-true = the same suits twice in a row lock the trick
called-suit-lock = lock, locked, suit, suits, follow suit, shibari, tight

option-eight-closes-never = An 8 does not end the trick.
option-eight-closes-sets = One or more 8s end the trick at once, and you lead again. They must be a legal answer, like any other cards{ $runs ->
    [none] .
   *[some] , and an 8 in a run does nothing.
}
option-eight-closes-always = One or more 8s end the trick at once, and you lead again. So does a run that covers the 8. They must be a legal answer, like any other cards.
house-eight-closes-never = 8s do not end the trick
house-eight-closes-sets = 8s end the trick
house-eight-closes-always = 8s end the trick, even in a run
called-eight-closes = 8, 8s, eight, eights, 8 stop, eight stop, 8 cut, eight enders, hachigiri

option-jack-back-false = Jacks do not reverse the ranks.
option-jack-back-true = One or more jacks reverse the ranks until the trick ends.
house-jack-back-false = jacks reverse nothing
house-jack-back-true = jacks reverse the ranks for one trick
called-jack-back = jack, jacks, 11 back, eleven back, j back

option-three-beats-joker-false = { CAPITAL($three) } has no power over { $joker }.
option-three-beats-joker-true = { CAPITAL($three) }, alone, beats { $joker } played alone, and ends the trick.
house-three-beats-joker-false = no 3 beats { $joker }
house-three-beats-joker-true = { $three } beats { $joker } played alone
called-three-beats-joker = 3 of spades, three of spades, spade 3, spade reversal

option-banned-finish-two = Only one card can be forbidden as your last: { $strongest }.
option-banned-finish-any-power = You also go to the bottom if your last play holds { $banned }.
house-banned-finish-two = only { $two } is a forbidden last card
house-banned-finish-any-power = no special card may be your last
called-banned-finish = forbidden finish, foul finish, finish on a joker

option-downfall-false = The { $president } plays on, whoever goes out first.
option-downfall-true = If someone else takes first place, the { $president } falls at once: they drop their cards, and come last{ $bans ->
    [none] .
   *[some] , ahead only of anyone who finished on a forbidden card.
}
house-downfall-false = the last winner never falls
house-downfall-true = the last winner falls unless they win again
called-downfall = fall, fallen, bankrupt, bankruptcy, miyako-ochi

option-vice-exchange-true = The { $viceloser } and the { $vice } swap a card too.
option-vice-exchange-false = The { $viceloser } and the { $vice } keep their titles and points, but swap no cards.
house-vice-exchange-true = the vice roles swap a card
house-vice-exchange-false = the vice roles swap no cards
called-vice-exchange = vice swap

option-seating-fixed = Everyone keeps their seat from round to round.
option-seating-by-rank = After each round, change seats so that play goes down the ranking, from the { $president } to the { $loser }.
option-seating-by-rank-reversed = After each round, change seats so that play goes up the ranking, from the { $loser } to the { $president }.
house-seating-fixed = nobody changes seats
house-seating-by-rank = players sit by rank, the winner first
house-seating-by-rank-reversed = players sit by rank, the last player first
called-seating = seats, seat, change seats, changing seats

option-match-ends-never = Play as many rounds as you like.
option-match-ends-rounds = The match is over after { $count ->
    [1] one round
   *[other] { $count } rounds
}. The highest total wins.
option-match-ends-points = The match is over after the round in which a total { $sign ->
    [minus] drops to
   *[plus] reaches
} { $count } { $count ->
    [one] point
   *[other] points
}. The highest total wins.
house-match-ends-never = the match has no set end
house-match-ends-rounds = the match lasts { $count ->
    [1] one round
   *[other] { $count } rounds
}
house-match-ends-points = the match ends at { $count } { $count ->
    [one] point
   *[other] points
}
called-match-ends = end of the match, end of the game, winner, target, number of rounds

## What one house rule adds to another, and what role cards add

remark-stays-on-top = This changes nothing for { $cards }.
remark-fits-lock = { CAPITAL($cards) } fits any suit, but starts no lock.
remark-master-ignores-lock = Alone, { $master } ignores the lock.
remark-no-cut-on-joker = { CAPITAL($joker) } cannot be cut.
remark-no-cut-on-run = A run cannot be cut.
remark-no-cut-after-jacks = Until then { $strongest } is the weakest rank, and cannot cut.
remark-not-in-runs = Runs do not count for this.
remark-two-is-no-joker = A 2 never stands in for { $joker }.
remark-two-fills-run = A 2 may also stand in for any card of a run.
banned-any = any other card that has a power
banned-eight = an 8 that ends the trick
banned-three = nothing but { $three }
card-not-received = You cannot give back what you have just received.
card-downfall = Take first place again, or you fall to the bottom.
