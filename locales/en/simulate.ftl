## Simulations

simulate-nights = { $rounds ->
    [one] One round
   *[other] { $rounds } rounds
} between bots, in nights of up to { $night }, with seed { $seed }.
simulate-no-roles = { $rounds ->
    [one] One round
   *[other] { $rounds } rounds
} between bots, with no roles and each seat opening in turn, with seed { $seed }.
simulate-figure = Average
simulate-stays = { $role } keeps the title
simulate-escapes = { $role } escapes
simulate-length = Moves in a round
simulate-seat = Seat { $number }: { $bot }
simulate-bot = Each { $bot }
simulate-first = Finishes first
simulate-last = Finishes last
simulate-points = Points a round
simulate-percent = { $number }%
simulate-interval = { $figure } ({ $low } to { $high })
simulate-key = In brackets is the 95% interval: where the true figure very likely lies. Passes count as moves.
simulate-key-versus = { simulate-key } A difference whose interval holds 0 may be just luck.
simulate-too-few = These are too few rounds to tell how much is luck. Ask for more with --rounds.
simulate-no-threads = the threads could not be started: { $cause }
simulate-no-threads-fix = Ask for fewer, such as --threads 1.
