## The quiz

quiz-title = Quiz: { $game }
quiz-welcome = You get one try at each question. Type “hint” for help, or “quit” to see your score.
quiz-heading = Question { $number }
quiz-heading-again = Question { $number }: another go at a tricky rule
quiz-solution = The answer: { $answer }.
quiz-score = { $count ->
    [0] No answers this time. See you soon!
   *[other] You got { $right } out of { $count }. Thanks for playing!
}
quiz-seed = To take this quiz again, add --seed { $seed }.
quiz-help =
    hint: a little help
    why: explain the last answer
    next, or skip: see the answer and go on
    rules: read all the rules
    quit: stop, and see your score
