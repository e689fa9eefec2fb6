## Which rules did we play?

infer-legal = This record already follows its rules: { $game }.
infer-found = This record is legal with { $count ->
    [one] one change
   *[other] { $count } changes
} to { $game }.
infer-far = I found nothing within { $most } changes to { $game }, but this record is legal with these { $count }.
infer-ties = { $count } answers fit equally well.
infer-tie = Answer { $number }
infer-flags = To replay it that way, add: { $flags }
infer-write-it = To replay it that way, write this under “rules” at the top of the record. With --set, the rounds’ own rules would be lost.
infer-other-cards = Other opening cards that fit as well: { $cards }
infer-doubtful = A warning remains that could hide a fault. “president check” points at it.
infer-none = I found no rules that make this record legal. I tried { $game } with at most { $count ->
    [0] no change
    [one] one change
   *[other] { $count } changes
}.
infer-try-more = --max-changes looks further, up to { $count }.
infer-limit = The search never goes past { $count } changes.
infer-not-all = Some rules may still fit: I try only the likeliest mixes, and never another order of the ranks or another master card.
infer-cut-short = I stopped before I had tried every mix, so other answers may fit too, even with fewer changes.
infer-check = A move may be mistyped, or was a real fault. “president check” points at each one.
infer-other-game = Was it { $game }? That game fits { $count ->
    [0] as written
    [one] with one change
   *[other] with { $count } changes
}. To see, add: { $flag }
