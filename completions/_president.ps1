
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'president' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $words = $commandAst.CommandElements.Where{ $_.Extent.EndOffset -lt $cursorPosition }.Extent.Text
    $command = @('president'; @($words).Where({ $_ -in 'learn', 'play', 'puzzle', 'judge', 'table', 'record', 'replay', 'check', 'score', 'hint', 'review', 'simulate', 'rules', 'deal', 'sample', 'completions', 'man', 'schema', 'help' }, 'First')) -join ';'

    $completions = @(switch ($command) {
        'president' {
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Show the version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Show the version')
            [CompletionResult]::new('learn', 'learn', [CompletionResultType]::ParameterValue, 'Learn a game by playing short lessons, or take a quiz')
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'Play a night against bots, with a coach')
            [CompletionResult]::new('puzzle', 'puzzle', [CompletionResultType]::ParameterValue, 'Solve endings that are proved to win, or try a night'’s mistakes again')
            [CompletionResult]::new('judge', 'judge', [CompletionResultType]::ParameterValue, 'Settle a disputed move in one line')
            [CompletionResult]::new('table', 'table', [CompletionResultType]::ParameterValue, 'Set up a folder that remembers your group and its rules, or show and change it')
            [CompletionResult]::new('record', 'record', [CompletionResultType]::ParameterValue, 'Record a game night as it is played, or resume one')
            [CompletionResult]::new('replay', 'replay', [CompletionResultType]::ParameterValue, 'Tell a recorded night, with every move explained')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Check records, and point at every fault')
            [CompletionResult]::new('score', 'score', [CompletionResultType]::ParameterValue, 'Show the scores of a night, or of a season of nights')
            [CompletionResult]::new('hint', 'hint', [CompletionResultType]::ParameterValue, 'Suggest a move for the player on turn at the end of a record, and say why')
            [CompletionResult]::new('review', 'review', [CompletionResultType]::ParameterValue, 'Show the moves of a night that cost most, and what was better')
            [CompletionResult]::new('simulate', 'simulate', [CompletionResultType]::ParameterValue, 'Let bots play many rounds, to see what a house rule does to the game')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'Show the rulebook, one rule, or the options')
            [CompletionResult]::new('deal', 'deal', [CompletionResultType]::ParameterValue, 'Shuffle and deal, and print a record that is ready to play on')
            [CompletionResult]::new('sample', 'sample', [CompletionResultType]::ParameterValue, 'List the built-in sample nights, or print one to use as a template')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a script that completes these commands in a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Write the manual pages into a folder')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print the JSON Schema of records, for an editor')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Show the help of a command')
            break
        }
        'president;learn' {
            [CompletionResult]::new('--lesson', '--lesson', [CompletionResultType]::ParameterName, 'Start at this lesson, by its number or its name')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'A number that gives the same quiz again')
            [CompletionResult]::new('--questions', '--questions', [CompletionResultType]::ParameterName, 'Stop the quiz after this many questions')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'List the lessons, and show which are done')
            [CompletionResult]::new('--quiz', '--quiz', [CompletionResultType]::ParameterName, 'Answer questions, which come back to the rules that you get wrong')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;play' {
            [CompletionResult]::new('--bots', '--bots', [CompletionResultType]::ParameterName, 'How many bots, or which: easy, normal or hard, or a list such as easy,hard,hard')
            [CompletionResult]::new('--humans', '--humans', [CompletionResultType]::ParameterName, 'The people playing, such as Papa,Léa')
            [CompletionResult]::new('--cards', '--cards', [CompletionResultType]::ParameterName, 'Deal small hands of this many cards')
            [CompletionResult]::new('--pace', '--pace', [CompletionResultType]::ParameterName, 'The milliseconds between two moves on a terminal, 700 by default')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'Stop after this many rounds')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same number gives the same deals')
            [CompletionResult]::new('--save', '--save', [CompletionResultType]::ParameterName, 'Keep the night in this new file, as an ordinary record')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'Play with every hand face up')
            [CompletionResult]::new('--child', '--child', [CompletionResultType]::ParameterName, 'For a child: mild titles, few words, five cards each and easy bots')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;puzzle' {
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whose mistakes in that night')
            [CompletionResult]::new('--level', '--level', [CompletionResultType]::ParameterName, 'Keep to one level, from 1 to 5. Without it, the level follows your results')
            [CompletionResult]::new('--theme', '--theme', [CompletionResultType]::ParameterName, 'Keep to one idea: keep-the-lead, lead-what-they-cannot-answer, shed-the-two, split-a-set, bind-or-skip, spend-a-wild, keep-an-answer or pass-on-purpose')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same number gives the same puzzles, whatever your level')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Stop after this many puzzles')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Form of the output: text or json')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;judge' {
            [CompletionResult]::new('--on', '--on', [CompletionResultType]::ParameterName, 'The trick so far, moves separated by /. Each may start with a name and end in "out"')
            [CompletionResult]::new('--players', '--players', [CompletionResultType]::ParameterName, 'Who held cards when the trick began: a number, or names in playing order')
            [CompletionResult]::new('--hand', '--hand', [CompletionResultType]::ParameterName, 'The cards of the player in question, just before the move or the gift')
            [CompletionResult]::new('--gives', '--gives', [CompletionResultType]::ParameterName, 'Judge this gift of the exchange instead of a move')
            [CompletionResult]::new('--role', '--role', [CompletionResultType]::ParameterName, 'The giver'’s role: president, vice-president, neutral, vice-loser or loser')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Form of the output: text or json')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--full', '--full', [CompletionResultType]::ParameterName, 'Also give every ruling, and what each house rule and the other game would change')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;table' {
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'The table'’s name. The default is that of its folder')
            [CompletionResult]::new('--players', '--players', [CompletionResultType]::ParameterName, 'The regulars, in their usual playing order')
            [CompletionResult]::new('--alias', '--alias', [CompletionResultType]::ParameterName, 'Another name for a player, such as JP=Jean-Paul. May be repeated')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;record' {
            [CompletionResult]::new('--players', '--players', [CompletionResultType]::ParameterName, 'The players in playing order, such as Alice,Bruno,Chloé. Without it, they are asked for')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day of a new night, such as 2026-12-18. In a table'’s folder it also names the file, and the default is today')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--quick', '--quick', [CompletionResultType]::ParameterName, 'One key a move, on a terminal')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;replay' {
            [CompletionResult]::new('--sample', '--sample', [CompletionResultType]::ParameterName, 'Replay a built-in night instead of a file: culo, culo-open, daifugo, president, president-open, scum or tycoon')
            [CompletionResult]::new('--round', '--round', [CompletionResultType]::ParameterName, 'Only this round')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Form of the output: text, json or html')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Results only')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Results only')
            [CompletionResult]::new('--step', '--step', [CompletionResultType]::ParameterName, 'Go forward and back at a prompt, move by move. With --round, start there')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;check' {
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Form of the output: text or json')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;score' {
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Only the nights from this day, month or year on, such as 2026-09')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Only the nights up to the end of this day, month or year')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Show this player'’s head-to-head against everyone')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Form of the output: text, json, csv, markdown, html, chat or xlsx')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;hint' {
            [CompletionResult]::new('--hand', '--hand', [CompletionResultType]::ParameterName, 'The cards which that player holds now, when the record does not show them')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Whom to advise, when several players may open the round')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Try other random deals. The same seed gives the same hint')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Form of the output: text or json')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--figures', '--figures', [CompletionResultType]::ParameterName, 'Compare the advice with each other choice, with the figures behind it')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;review' {
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this player'’s moves')
            [CompletionResult]::new('--round', '--round', [CompletionResultType]::ParameterName, 'Only this round')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many moves to show: 5 by default')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Try other random deals. The same seed gives the same review')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Form of the output: text or json')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--figures', '--figures', [CompletionResultType]::ParameterName, 'Also say how many places each mistake costs on average')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;simulate' {
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--versus', '--versus', [CompletionResultType]::ParameterName, 'Other rules to show beside these: a game or a file')
            [CompletionResult]::new('--versus-set', '--versus-set', [CompletionResultType]::ParameterName, 'Change one option on the other side only. May be repeated')
            [CompletionResult]::new('--bots', '--bots', [CompletionResultType]::ParameterName, 'A number of greedy bots, a bot for each seat, or one for a table of four: random, greedy, expert, careful, bold, fickle, coach, fox, owl, wolf, showy, stingy, hasty, generous or tidy. The default is greedy')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'How many rounds: 100000 by default, or 200 with an expert')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same figures. The default is 1')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads play. The default is one for each core')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Form of the output: text or json')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--no-roles', '--no-roles', [CompletionResultType]::ParameterName, 'Make every round a first round, each seat opening in turn')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;rules' {
            [CompletionResult]::new('--diff', '--diff', [CompletionResultType]::ParameterName, 'Show how these other rules differ: a game or a file')
            [CompletionResult]::new('--infer', '--infer', [CompletionResultType]::ParameterName, 'Find the fewest option changes under which this record is legal')
            [CompletionResult]::new('--max-changes', '--max-changes', [CompletionResultType]::ParameterName, 'How many options --infer may change: 3 by default, and never more than 5')
            [CompletionResult]::new('--setup', '--setup', [CompletionResultType]::ParameterName, 'Answer a few questions, and write your house rules to this file')
            [CompletionResult]::new('--players', '--players', [CompletionResultType]::ParameterName, 'How many role cards to make with --format html. The default is 4')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Form of the output: text, json, markdown or html')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--options', '--options', [CompletionResultType]::ParameterName, 'List every option with its values')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;deal' {
            [CompletionResult]::new('--players', '--players', [CompletionResultType]::ParameterName, 'How many players, or their names in playing order. Four by default')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same number gives the same deal')
            [CompletionResult]::new('--cards', '--cards', [CompletionResultType]::ParameterName, 'Deal small hands of this many cards')
            [CompletionResult]::new('--rules', '--rules', [CompletionResultType]::ParameterName, 'The game, president, culo, scum, daifugo or tycoon, or a file of house rules')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Change one option, such as equal=skips. May be repeated')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;sample' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;completions' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;man' {
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;schema' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the result to this file, whose ending stands for --format. A record is never replaced')
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
        'president;help' {
            [CompletionResult]::new('--lang', '--lang', [CompletionResultType]::ParameterName, 'Language: en, fr or es. The default follows your locale')
            [CompletionResult]::new('--polite', '--polite', [CompletionResultType]::ParameterName, 'Use mild titles instead of the rude ones')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw cards and tables with plain ASCII signs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Show this help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Show this help')
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
