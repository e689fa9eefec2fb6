## Simulations

simulate-nights = { $rounds ->
    [one] One round
   *[other] { $rounds } rounds
} between { $players } bots, in nights of up to { $night }, with seed { $seed }.
simulate-no-roles = { $rounds ->
    [one] One round
   *[other] { $rounds } rounds
} between { $players } bots, with no roles and each seat opening in turn, with seed { $seed }.
simulate-stays = { $president } keeps the title
simulate-escapes = { $loser } escapes
simulate-length = Moves in a round
simulate-seat = Seat { $number }: { $bot }
simulate-bot = Each { $bot }
simulate-first = Finishes first
simulate-last = Finishes last
simulate-points = Points a round
simulate-first-of = { $bot } finishes first
simulate-last-of = { $bot } finishes last
simulate-points-of = Points a round, { $bot }
simulate-line = { $label }: { $figure }
simulate-percent = { $number }%
simulate-key = ± is what luck may add or take away (95% interval). Passes count as moves.
simulate-too-few = These are too few rounds to tell how much is luck: ask for more with --rounds.
simulate-no-threads = the threads could not be started: { $cause }
simulate-no-threads-fix = Ask for fewer, such as --threads 1.

## The conclusion, in one sentence

simulate-best-bot = The bot { $bot } wins most: { $share } of the rounds, where an equal share is { $par }.
simulate-no-best-bot = No bot clearly wins most: the gap between { $bots } may be just luck.
simulate-title-kept = The winner of a round wins the next one { $share } of the time, where an equal share is { $par }.
simulate-even-table = A round takes about { $moves } moves, and with the same bot in every seat, any gap between seats is luck.
simulate-same-rules = A and B are the same rules: give --versus-set a value that A does not have.
simulate-never-pass = The change never had a say, because greedy bots never pass by choice: try --bots { $bot }.
simulate-no-say = The change never had a say with these bots, so the figures are identical: try --bots { $bot }.
simulate-no-say-at-all = The change never had a say, with these bots or in a short trial of others: check with “president rules” that it applies here, or try another number of bots.
simulate-no-clear-change = Nothing clearly differs between A and B: these gaps may be just luck.
simulate-changes = With B, { $changes }.
simulate-stays-change = the winner wins again { $amount } often
simulate-escapes-change = the loser escapes { $amount } often
simulate-length-change = rounds take { $amount } time
simulate-first-change = { $bot } wins { $amount } often
simulate-points-change = { $bot } scores { $amount }
simulate-more = { $size ->
    [slight] a little more
   *[plain] more
}
simulate-less = { $size ->
    [slight] a little less
   *[plain] less
}
