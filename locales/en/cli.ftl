## Help pages. help-COMMAND describes a command; help-COMMAND-ARGUMENT one of its arguments,
## or help-any-ARGUMENT where it means the same everywhere.

help-usage = Usage:
help-group-learn = Learn
help-group-settle = Settle a dispute
help-group-record = Record a night
help-group-set-up = Set up
help-arguments = Arguments
help-options = Options
help-examples = Examples:
help-example-question = can I play a queen on a king?
help-exit = Exit status: 0 all is well, 1 a rule was broken, 2 the input or the call could not be read.
help-president = Learn, referee and score the card games Président, Culo and their family
help-any-help = Show this help
help-any-version = Show the version
help-any-lang = Language: en, fr or es. The default follows your locale
help-any-polite = Use mild titles instead of the rude ones
help-any-ascii = Draw cards and tables with plain ASCII signs
help-any-rules = The game, president, culo, scum, daifugo or tycoon, or a file of house rules
help-any-set = Change one option, such as equal=skips. May be repeated
help-any-format = Form of the output: { $values }
help-any-output = Write the result to this file, whose ending stands for --format. A record is never replaced
help-any-file = A record in YAML, or - for standard input
help-any-paths = Records or folders of records, or - for standard input
help-help = Show the help of a command
help-help-command = The command to explain
help-judge = Settle a disputed move in one line
help-judge-tried = The question in plain words, or the trick with the move in question last: 7 / 7 / K. With --on, that move alone; without one, say whose turn it is
help-judge-full = Also give every ruling, and what each house rule and the other game would change
help-judge-on = The trick so far, moves separated by /. Each may start with a name and end in "out"
help-judge-players = Who held cards when the trick began: a number, or names in playing order
help-judge-hand = The cards of the player in question, just before the move or the gift
help-judge-gives = Judge this gift of the exchange instead of a move
help-judge-role = The giver’s role: president, vice-president, neutral, vice-loser or loser
help-replay = Tell a recorded night, with every move explained
help-replay-round = Only this round
help-replay-quiet = Results only
help-replay-step = Go forward and back at a prompt, move by move. With --round, start there
help-check = Check records, and point at every fault
help-score = Show the scores of a night, or of a season of nights
help-score-paths = Records or folders of records, or - for standard input. In a table’s folder, the default is its season
help-score-from = Only the nights from this day, month or year on, such as 2026-09
help-score-to = Only the nights up to the end of this day, month or year
help-score-player = Show this player’s head-to-head against everyone
help-simulate = Let bots play many rounds, to see what a house rule does to the game
help-simulate-versus = Other rules to show beside these: a game or a file
help-simulate-versus-set = Change one option on the other side only. May be repeated
help-simulate-bots = A number of greedy bots, a bot for each seat, or one for a table of four: { $values }. The default is greedy
help-simulate-rounds = How many rounds: 100000 by default, or 200 with an expert
help-simulate-seed = The same seed gives the same figures. The default is 1
help-simulate-no-roles = Make every round a first round, each seat opening in turn
help-simulate-threads = How many threads play. The default is one for each core
help-rules = Show the rulebook, one rule, or the options
help-rules-topic = A rule to explain, by its id or by what players call it, an option, or a game
help-rules-options = List every option with its values
help-rules-infer = Find the fewest option changes under which this record is legal
help-rules-max-changes = How many options --infer may change: 3 by default, and never more than 5
help-rules-setup = Answer a few questions, and write your house rules to this file
help-rules-diff = Show how these other rules differ: a game or a file

## Complaints about the call

call-unknown-command = there is no command “{ $text }”
call-unknown-argument = “{ $text }” is not expected here
call-nearest = Did you mean “{ $nearest }”?
call-bad-value = “{ $text }” is not a value for { $argument }
call-choices = Choose from: { $values }.
call-no-value = { $argument } needs a value
call-missing = something is missing: { $argument }
call-conflict = { $argument } cannot be used with { $other }
call-twice = { $argument } is given twice
call-unreadable = the command line could not be read
call-see-help = “{ $command } --help” shows how to call it.
call-no-round = there is no round { $number }
call-no-round-fix = This record has { $count ->
    [0] no rounds
    [one] one round
   *[other] { $count } rounds
}.
call-no-night = something is missing: the file of the night
call-no-night-fix = Name one, as in “president record friday.yaml”. Or set this folder up with “president table”, and the name is chosen for you.
call-no-season = something is missing: the nights to score
call-no-season-fix = Name a file or a folder, as in “president score friday.yaml”. Only in a table’s folder is there no need to.
call-quick = --quick needs a terminal
call-quick-fix = From a pipe, leave it out and give one entry a line.

## Complaints about files

file-unreadable = cannot read { $file }: { $cause }
file-unwritable = cannot write { $file }: { $cause }
file-not-input = “-” cannot be used here, since standard input is for what you type
file-not-input-fix = Give the name of a file.
file-output = the output
file-no-records = there is no .yaml file in { $file }
file-no-rules = “{ $text }” is neither a game nor a file
file-no-rules-fix = The games are president, culo, scum, daifugo and tycoon.
io-not-found = there is no such file or folder
io-denied = permission is refused
io-is-folder = it is a folder
io-full = the disk is full
io-read-only = the disk is read-only
io-exists = it exists already
## Recording
help-record = Record a game night as it is played, or resume one
help-record-file = The record to start or resume. In a table’s folder, the default is tonight’s
help-record-players = The players in playing order, such as Alice,Bruno,Chloé. Without it, they are asked for
help-record-quick = One key a move, on a terminal
help-record-date = The day of a new night, such as 2026-12-18. In a table’s folder it also names the file, and the default is today
help-table = Set up a folder that remembers your group and its rules, or show and change it
help-table-folder = The folder, which is made if need be. The default is the current one
help-table-name = The table’s name. The default is that of its folder
help-table-players = The regulars, in their usual playing order
help-table-alias = Another name for a player, such as JP=Jean-Paul. May be repeated
## The coach
help-hint = Suggest a move for the player on turn at the end of a record, and say why
help-hint-hand = The cards which that player holds now, when the record does not show them
help-hint-seed = Try other random deals. The same seed gives the same hint
help-review = Show the moves of a night that cost most, and what was better
help-review-player = Only this player’s moves
help-review-round = Only this round
help-review-top = How many moves to show: 5 by default
help-review-seed = Try other random deals. The same seed gives the same review

## The names of each command, the usual one first. Those of every language work in the shell.

command-learn = learn
command-play = play
command-puzzle = puzzle, puzzles
help-any-game = The game, as with --rules: { $values }
command-judge = judge
command-table = table
command-record = record
command-replay = replay
command-check = check
command-score = score
command-hint = hint
command-review = review
command-simulate = simulate
command-rules = rules
command-deal = deal
command-sample = sample
command-completions = completions
command-man = man
command-schema = schema
command-help = help
