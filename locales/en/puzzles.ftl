## Puzzles

puzzle-title = Puzzles: { $game }
puzzle-welcome = Find the move that wins whoever holds which of the cards still out, then play the ending out. Type “hint” for help, or “quit” to stop.
puzzle-title-night = { $player }’s mistakes, to try again
puzzle-welcome-night = The costliest comes first. Type “hint” for help, “next” to see the answer, or “quit” to stop.
puzzle-heading = Puzzle { $number }, level { $level }
puzzle-heading-night = Puzzle { $number }, from round { $round }
puzzle-that-night = That night you chose to { $played }.
puzzle-is-proved = Proved: another move was sure to win.
puzzle-is-likely = Likely, not proved: another move did better in trial games.
puzzle-hand = You hold { $cards }.
puzzle-still-out = Still out, in the others’ hands: { $cards }.
puzzle-unseen = Not seen yet: { $cards }.
puzzle-beaten = That can be beaten. Suppose that { $hands }:
puzzle-holds = { $name } holds { $cards }
puzzle-move = { $name }: { $typed }
puzzle-taken-by = { $name } takes { $place }, and no other way of playing on would have won it for you.
puzzle-demoted = You finish on a card that sends you to the bottom.
puzzle-not-sure = After that, I find no plan that is sure to win: you would have to guess who holds what.
puzzle-won = You have { $place }!
puzzle-proved = This is proved: your plan wins however the unseen cards lie, and a first move with another idea can be beaten.
puzzle-likely-best = That is likely the best.
puzzle-idea = The idea: { $theme }.
puzzle-level-up = You move up to level { $level }!
puzzle-score = { $count ->
    [0] No puzzle finished this time. See you soon!
   *[other] Solved at the first try: { $solved } out of { $count }.
}
puzzle-standing = You are at level { $level } of { $most }, with { $solved } solved in all. An idea that you miss comes back on a later day.
puzzle-unsaved = Your progress could not be saved.
puzzle-help =
    hint: the idea, and then the move
    why: explain the last move
    seen: the cards played, and those still out
    next, or skip: see the answer and go on
    rules: read all the rules
    quit: stop, and see your score

## Themes

theme-keep-the-lead = win the trick, and have the lead
theme-lead-what-they-cannot-answer = lead what they cannot answer
theme-shed-the-two = { $banned ->
    [one] shed { $two } in time
   *[several] shed in time the cards that you must not finish on
}
theme-split-a-set = split a pair or a set
theme-bind-or-skip = { $equal ->
    [skips] match the card, to skip the right player
   *[other] match the card, to bind the right player
}
theme-spend-a-wild = spend a wild card where it counts
theme-keep-an-answer = let them have this one, and keep the right cards for later
theme-pass-on-purpose = pass on purpose

## The command

puzzle-none = I find no such puzzle under these rules
puzzle-none-fix = Leave out --theme, or try another: { $themes }.
puzzle-whose = I cannot tell whose mistakes to turn into puzzles
puzzle-whose-fix = Name { $names }, like this: --player "{ $first }"
puzzle-no-hand = There is nothing to try again: the record shows no move that { $name } chose with a known hand.
puzzle-no-mistakes = I find no clear mistake by { $name } that can be played again. Try “president puzzle” on its own.
verb-puzzle = puzzle, puzzles
verb-puzzle-help = puzzle: find the move that wins
help-puzzle = Solve endings that are proved to win, or try a night’s mistakes again
help-puzzle-source = A game, such as culo, or the record of a night whose mistakes to try again
help-puzzle-player = Whose mistakes in that night
help-puzzle-level = Keep to one level, from 1 to 5. Without it, the level follows your results
help-puzzle-theme = Keep to one idea: { $values }
help-puzzle-seed = The same number gives the same puzzles, whatever your level
help-puzzle-count = Stop after this many puzzles
