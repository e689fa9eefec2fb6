## Lists

list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-either = { $first }, or { $last }

## Games and titles

game-president = Président
game-culo = Culo
game-scum = Scum
game-daifugo = Daifugō
game-tycoon = Tycoon
game-with = { $game }, where { $changes }
game-with-many = { $game }, with { $count } house rules
title-president-president = Président
title-president-vice-president = Vice-président
title-president-neutral = Paysan
title-president-vice-loser = Vice-trouduc
title-president-loser = Trouduc
title-culo-president = Presidente
title-culo-vice-president = Vicepresidente
title-culo-neutral = Neutral
title-culo-vice-loser = Viceculo
title-culo-loser = Culo
title-scum-president = President
title-scum-vice-president = Vice-President
title-scum-neutral = Citizen
title-scum-vice-loser = High Scum
title-scum-loser = Scum
title-daifugo-president = Daifugō
title-daifugo-vice-president = Fugō
title-daifugo-neutral = Heimin
title-daifugo-vice-loser = Hinmin
title-daifugo-loser = Daihinmin
title-tycoon-president = Tycoon
title-tycoon-vice-president = Rich
title-tycoon-neutral = Commoner
title-tycoon-vice-loser = Poor
title-tycoon-loser = Beggar
title-polite-vice-loser = Assistant
title-polite-loser = Sweeper

## Cards

word-pass = pass
rank-a = { $rank ->
    [two] a 2
    [three] a 3
    [four] a 4
    [five] a 5
    [six] a 6
    [seven] a 7
    [eight] an 8
    [nine] a 9
    [ten] a 10
    [jack] a jack
    [sota] a sota
    [queen] a queen
    [caballo] a caballo
    [king] a king
    [joker] a joker
    [spanish-joker] a joker
    [ace] an ace
   *[golden] the golden ace
}
rank-the = { $rank ->
    [two] the 2
    [three] the 3
    [four] the 4
    [five] the 5
    [six] the 6
    [seven] the 7
    [eight] the 8
    [nine] the 9
    [ten] the 10
    [jack] the jack
    [sota] the sota
    [queen] the queen
    [caballo] the caballo
    [king] the king
    [joker] the joker
    [spanish-joker] the joker
    [ace] the ace
   *[golden] the golden ace
}
rank-many = { $rank ->
    [two] 2s
    [three] 3s
    [four] 4s
    [five] 5s
    [six] 6s
    [seven] 7s
    [eight] 8s
    [nine] 9s
    [ten] 10s
    [jack] jacks
    [sota] sotas
    [queen] queens
    [caballo] caballos
    [king] kings
    [joker] jokers
    [spanish-joker] jokers
    [ace] aces
   *[golden] golden aces
}
suit-of = { $suit ->
    [hearts] of hearts
    [clubs] of clubs
    [spades] of spades
    [diamonds] of diamonds
    [coins] of coins
    [cups] of cups
    [swords] of swords
   *[batons] of batons
}
suit-name = { $suit ->
    [hearts] hearts
    [clubs] clubs
    [spades] spades
    [diamonds] diamonds
    [coins] coins
    [cups] cups
    [swords] swords
   *[batons] batons
}
card-suited = { $card } { $suit }
number = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
    [13] thirteen
    [14] fourteen
    [15] fifteen
    [16] sixteen
    [17] seventeen
    [18] eighteen
    [19] nineteen
    [20] twenty
   *[other] { $count }
}

## Sets. $count is 2 or more in set-a and set-the.

set-a = { $count ->
    [2] a pair of { $ranks }
    [3] three { $ranks }
    [4] four { $ranks }
   *[other] { $number } { $ranks }
}
set-the = { $count ->
    [2] the pair of { $ranks }
    [3] the three { $ranks }
    [4] the four { $ranks }
   *[other] the { $number } { $ranks }
}
set-size = { $count ->
    [1] one card
    [2] a pair
    [3] three cards
    [4] four cards
   *[other] { $count } cards
}
set-wild = { $set } ({ $wilds ->
    [1] using a wild 2
   *[other] using { $wilds } wild 2s
})
set-declared = { $wilds ->
    [one] a wild 2
   *[other] { $wilds } wild 2s
} as { $set } (type “{ $typed }”)
# Where there are real jokers, $wilds says which cards they are: “a wild 2 and a joker”.
set-using = { $set } (using { $wilds })
set-standing-for = { $wilds } as { $set } (type “{ $typed }”)
wild-twos = { $count ->
    [1] a wild 2
   *[other] { $number } wild 2s
}
run-a = a run of { $cards }
run-the = the run { $cards }
run-typed = { $run } (type “{ $typed }”)
