# The words of a question in English. README.md says what each tag means.
game: president
spanish-cards: knight, knights, coins, cups, swords, batons, golden, gold, spanish
french-cards: ""
names: jack, king, ace, joker

cards:
  two: deuce, duce
  twos: deuces, duces
  three: trey
  threes: treys
  sixes: sixs
  queen: qeen, quen, queeen, quenn, queem
  queens: ladies, qeens, quens
  king: kng, kign, kimg
  kings: kngs, kigns
  jack: jck, jak
  joker: jocker, jokr
  jacks: jaks
  ace of coins: golden|gold ace, ace of golds

words:
  me: i, me, i'm, im, myself, mine
  person: >-
    he, she, they, you, u, we, him, them, someone, somebody, sb, some1, player, guy, friend, mate, buddy, opponent,
    brother, sister, bro, sis, mum, mom, mommy, mummy, mother, dad, daddy, father, son, daughter, wife, husband,
    partner, boyfriend, girlfriend, cousin, uncle, aunt, auntie, grandma, grandpa, granny, gran, nan, nana, grandad,
    granddad, grandmother, grandfather, grandson, granddaughter, niece, nephew, neighbour, neighbor, roommate, flatmate,
    kid, dealer, next|last|previous|other|first|second|third player|person|guy, person, someone|somebody else,
    the president, hes, shes, theyve, player|person|guy|one before|after me|him|her, pal, lad, girl, boy, child, gramps,
    granddaddy, stepdad, stepmum, stepmom, colleague, coworker, teammate, gf, bf, hubby, missus, other guy,
    player on my left|right, person on my left|right, guy on my left|right, lady before me, lady, woman, gentleman,
    teacher
  the: the, this, that, his, her, their, your, ur, our
  my: my
  several: these, those, some
  one: a, an, one, single, lone, one single
  pair: pair, pr, double, dbl, dub, dubs, doubles, couple, both, two|2 of a kind, pare, pear, 2x
  triple: >-
    triple, triples, triplet, triplets, trips, trip, trio, tripple, three|3 of a kind, set of three|3, 3oak,
    all three|3, 3x
  quad: quad, quads, quadruple, four|4 of a kind, set of four|4, 4oak, all four|4, 4x
  run: run, runs, straights, sequence, sequences, staircase, straight flush, kaidan
  run of: straight of, run|straight|sequence from
  one run: a straight, a straight flush
  the run: the|his|her|their|that straight, the|his|her|their|that straight flush
  my run: my straight, my straight flush
  of: of
  wild: wild, wilds, wildcard, wildcards, wild card|cards|2|two|2s|twos, 2|two as a wild|wildcard, 2|two as wild
  as: as, called, declared as, counting as, standing in for, standing in as
  same: another, same, too, as well, also, another one, same card|thing|again, one too, more, third, fourth, second
  played same: matched, matched it|that|them, did too, did the same, copied it, equalled it
  plays same: match it|that|them, matches it|that|them
  in-a-row: in a row, back to back, one after the other, one after another
  together: together, at once, at the same time, as a pair, in one go
  pass: pass, passes, passed, passing, knocked
  and: and, n, plus
  with: with, w, using, w/
  then: then, next, now, followed by, after that, afterwards, and after, thn
  stop: but, so, though, however
  if: if, suppose, supposing, say, what if, whether, imagine, assuming
  after: >-
    after, aftr, when, once, while, since, because, cause, cos, bc, following, even though|if|when, although, given,
    given that, before me
  "on": >-
    on, onto, on to, over, upon, on top, on top of, ontop, ontop of, atop, in response|reply|answer to, go|goes on|over,
    go|goes on top of, go|goes onto|after, going on
  allowed on: work|works on|against|over, good|ok|okay|legal|allowed|valid against, do against, stand|stands against
  to: to
  versus: vs, v, versus, against
  beats: >-
    beat, beats, beating, beet, trump, trumps, tops, outrank, outranks, win|wins against|over|vs,
    higher|stronger|better|bigger|greater|more than|then, rank|ranks above, above, kill, kills, enough for|against,
    beat out, defeat, defeats, overrule, overrules, outranking, stronger then, high enough for, win on, wins on
  allowed beats: enough to beat|top, good enough to beat|top
  answers: >-
    cut, cuts, cutting, cover, covers, follow, follows, answer, answers, respond, responds, reply, replies, match,
    matches, clear, clears, burn, burns, counter, top it|that|them, take, takes, stop, stops, can top, come|comes back,
    end|ends it, end|ends the trick|round, close, closes, counters, bomb, bombs, cutting it, hit, hits, answering,
    burning, covering, topping, responding, overtake, nuke, get over, see off, finish|finishing it off
  me answers: i top
  played answers: covered, answered, responded, replied, followed, topped, came back, countered, bombed
  beats by: beaten|trumped|outranked by|with, got beaten|beat by
  by: >-
    be|get|gets cut|covered|answered|followed|topped|cleared by|with, is cut by, topped|covered|answered by|with,
    got topped|covered|cut by|with
  plays: >-
    play, plays, playing, plya, paly, ply, puts, putting, lay, lays, laying, drop, drops, dropping, throw, throws,
    throwing, place, places, placing, use, uses, slap, slaps, chuck, chucks, stick, toss, dump, go, goes, going, sticks,
    sticking, slam, slams, whack, whacks, plonk, plonks, pop, pops, tosses, dumps, chucking, slapping, bung, bungs,
    plop, plops, add, adds, set down, sets down, discard, discards, smack, smacks, fire, fires, puts out, sneak,
    sneaking, slip, slipping, get rid of, get away with, go straight to, jump to, go up to, shed, sheds, shedding, lob,
    lobs, whip out, whips out, nip in, come|comes in
  may plays: can i do, can he|she do
  played: >-
    played, put, laid, layed, dropped, threw, thrown, placed, slapped, chucked, went, used, tossed, dumped,
    has|have|had played|put|laid|dropped|thrown|placed|gone, has|have|had just|already played|put|laid|dropped|thrown,
    so far, plyed, playd, stuck, slammed, whacked, plonked, popped, plopped, added, discarded, stacked, smacked,
    played out, threw out, went straight to, jumped to, put out, 's gone, we had
  leads: >-
    lead, leads, leading, start, starts, starting, open, opens, opening, begin, begins, kick off, lead off, kicking off,
    kicks off, lead out, starting off, come|comes out, start|starting us off
  played leads: led, started, opened, began, kicked off, has|have|had led|started|opened
  empty: >-
    empty, nothing, empty|clear|cleared|fresh|new table|pile|trick|round, on an empty table|pile, on empty, on nothing,
    on a new|fresh|clear trick|table|pile, table|pile is empty|clear|cleared, table's|pile's empty|clear,
    table|pile empty, nothing|nothing's|nothings been played, nothing has been played, nothing played|down,
    nothing is|was played, no cards, no cards played|down, nobody|noone has played, nobody's played, no one has played,
    no one's played, my lead, first play|move, go|going|goes|play first, i'm first, as the|my|a first play|move|card,
    as a|my|the lead, as an opener, opener, there is nothing, there's nothing, theres nothing,
    on|onto the empty table|pile, to start, to open, to lead, first card, first to play|go, am first,
    clean table|pile|slate, table|pile is clean|bare, blank table, bare table, table|pile just|was|got cleared,
    table|pile cleared, table|pile has been cleared, start of the|a trick|round, start of a new trick|round,
    opening play|move|lead, to begin, to kick off, nothing out, nothing is out|down, no cards out, i have the lead,
    got the lead, on lead, nobody has gone, no one has gone, nobody played, no one played, im first,
    won the last trick|round|hand, won the trick, table's|pile's been cleared, to begin|start the round|trick
  has: have, has, got, hold, holding, holds, have|has got, hand, in my hand
  there-is: >-
    there is|are|was|were, there's, theres, there're, table, pile, top, top card, last card|play|move is|was,
    last play|played, trick is|was, trick, board, it went, table|pile has|shows, facing, table|pile|trick went, stack,
    previous card|play, card to beat, prev, last was, up to, we're on|at, high|highest card, current card,
    current high|top card, trick|pile stands at
  on-table: >-
    on|in the table|pile|middle|stack|board|centre|center, on table|pile|board, showing, is|are|was|were down|out,
    already down|out, in play, up, is|are|was|were on top, lying, sitting, on top of the pile, out there
  out: out
  says: >-
    says, said, thinks, think, claims, reckons, insists, argues, swears, believes, told me, tells me, saying, reckon,
    claim, claiming, complains
  may: >-
    can, could, cn, may i|he|she|we|you|they, able, want, wants, wanted, wanna, would like, 'd like, try, tries, trying,
    tried, gonna, going to, allowed to, do i get to, may, might, let me|him|her|you, lets me|him|her|you, hoping, wish,
    wishes, plan, planning, about to, attempts, attempt, cud, permitted to, should like
  may not: can't, cant, cannot, couldn't, couldnt
  allowed: >-
    ok, okay, legal, allowed, alowed, valid, fine, alright, all right, legit, permitted, possible, good, work, works,
    count, counts, fair, acceptable, correct, enough, playable, stand, kosher, within the rules, fly, flies, allowable,
    permissible, okey, cool, proper, lawful, above board, doable, eligible, any good, in order, good enough
  forbidden: illegal, forbidden, cheating, cheat, banned, invalid, against the rules, wrong, foul, prohibited
  not: >-
    not, "no", isn't, isnt, doesn't, doesnt, don't, dont, didn't, didnt, aren't, wasn't, won't, hasn't, haven't, nah
  president: >-
    president, pres, prez, presidents, asshole, arsehole, trouduc, play|playing president|asshole, french rules|game
  culo: >-
    culo, play|playing culo, spanish rules|game|deck|cards|version, play|playing with the|a spanish deck,
    under culo rules
  scum: scum, arschloch, play|playing scum
  daifugo: daifugo, daifugou, daihinmin, play|playing daifugo
  tycoon: tycoon, play|playing tycoon
  filler: >-
    is, are, was, were, be, been, being, am, do, does, did, will, would, 's, 've, 'll, 'd, 're, ive, it, its, thats,
    just, only, still, really, actually, even, already, yet, again, please, pls, plz, thanks, thx, hey, hi, hello, um,
    umm, uh, hmm, well, wait, lol, right, yes, yeah, or not, yes or no, or no, y/n, quick question, question, quick,
    card, cards, down, there, here, in, at, for, off, out with, game, rules, rule, turn, my|his|her|their turn|go,
    round, the trick, a trick, this trick, move, tell me, know, wondering, wonder, check, sure, surely, like, let's,
    lets, little, big, older, younger, old, own, on its own, by itself, alone, plain, normal, ordinary, regular,
    straight, directly, simply, ever, currently, help, excuse me, sorry, kindly, true, what about, how about,
    settle this, dear, referee, ref, judge, so is, dude, man, tho, innit, basically, legally, back, ahead, measly,
    that one, this one, from, anyway, ok so, okay so, a game of, on my turn, on his|her turn, is it true that, to know,
    want|wanted to know, can you tell me, could you tell me, i'd like to know, why, how come, arguing, argument,
    dispute, debate, disagree, we are arguing, spanish, version, mode, variant, ok then, haha, lmao, omg, oh, ah, eh,
    yo, bruh, guys, folks, hiya, howdy, cheers, thank you, ty, good evening, kindly tell me, confirm, settle, problem,
    query, honestly, seriously, literally, technically, definitely, totally, apparently, lowly, mere, silly, puny, nice,
    lovely, whole, first off, at all, right now, at the moment, atm, to be clear, am i right, agree, agreed, or what,
    sir, please advise, in this game, possibly, a question, i have a question, got a question, first, y'all, yall, em,
    bit of a row, or nah, miss, any reason, is there any reason
  unsure: >-
    or, who, whose, what, whats, which, how, nobody, noone, everyone, everybody, all, never, revolution, skip,
    skips, skipped, last, finish, finished, end, under, below, lower, before, must, have|has to, should, give, gives,
    gave, swap, exchange, deal, something, anything, maybe, either, we are 2|3|4|5|6, we're 2|3|4|5|6, left, instead,
    twice, others, pairs, face, if not, reversed, two|three|four|2|3|4|5 cards, not my|his|her turn,
    oops, i mean, rummy, poker, uno, bridge, whist, war, blackjack, solitaire, go fish
