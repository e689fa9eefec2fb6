## Listes

list-and = { $first } et { $last }
list-or = { $first } ou { $last }
list-either = { $first }, ou { $last }

## Jeux et titres

game-president = Président
game-culo = Culo
game-scum = Scum
game-daifugo = Daifugō
game-tycoon = Tycoon
game-with = { $game }, où { $changes }
game-with-many = { $game }, avec { $count } règles maison
title-president-president = Président
title-president-vice-president = Vice-président
title-president-neutral = Paysan
title-president-vice-loser = Vice-trouduc
title-president-loser = Trouduc
title-culo-president = Presidente
title-culo-vice-president = Vicepresidente
title-culo-neutral = Neutre
title-culo-vice-loser = Viceculo
title-culo-loser = Culo
title-scum-president = Président
title-scum-vice-president = Vice-président
title-scum-neutral = Citoyen
title-scum-vice-loser = Vice-racaille
title-scum-loser = Racaille
title-daifugo-president = Daifugō
title-daifugo-vice-president = Fugō
title-daifugo-neutral = Heimin
title-daifugo-vice-loser = Hinmin
title-daifugo-loser = Daihinmin
title-tycoon-president = Magnat
title-tycoon-vice-president = Riche
title-tycoon-neutral = Roturier
title-tycoon-vice-loser = Pauvre
title-tycoon-loser = Mendiant
title-polite-vice-loser = Vice-concierge
title-polite-loser = Concierge

## Cartes. Les noms gardent leur article : une phrase ne les met jamais après « de » ou « à ».

word-pass = passe
rank-a = { $rank ->
    [two] un 2
    [three] un 3
    [four] un 4
    [five] un 5
    [six] un 6
    [seven] un 7
    [eight] un 8
    [nine] un 9
    [ten] un 10
    [jack] un valet
    [sota] un valet
    [queen] une dame
    [caballo] un cavalier
    [king] un roi
    [joker] un joker
    [spanish-joker] un joker
    [ace] un as
   *[golden] l’as d’or
}
rank-the = { $rank ->
    [two] le 2
    [three] le 3
    [four] le 4
    [five] le 5
    [six] le 6
    [seven] le 7
    [eight] le 8
    [nine] le 9
    [ten] le 10
    [jack] le valet
    [sota] le valet
    [queen] la dame
    [caballo] le cavalier
    [king] le roi
    [joker] le joker
    [spanish-joker] le joker
    [ace] l’as
   *[golden] l’as d’or
}
rank-many = { $rank ->
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] valets
    [sota] valets
    [queen] dames
    [caballo] cavaliers
    [king] rois
    [joker] jokers
    [spanish-joker] jokers
    [ace] as
   *[golden] as d’or
}
suit-of = { $suit ->
    [hearts] de cœur
    [clubs] de trèfle
    [spades] de pique
    [diamonds] de carreau
    [coins] d’or
    [cups] de coupe
    [swords] d’épée
   *[batons] de bâton
}
suit-name = { $suit ->
    [hearts] cœur
    [clubs] trèfle
    [spades] pique
    [diamonds] carreau
    [coins] or
    [cups] coupe
    [swords] épée
   *[batons] bâton
}
card-suited = { $card } { $suit }
number = { $count ->
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] onze
    [12] douze
    [13] treize
    [14] quatorze
    [15] quinze
    [16] seize
    [17] dix-sept
    [18] dix-huit
    [19] dix-neuf
    [20] vingt
   *[other] { $count }
}

## Combinaisons. $count vaut au moins 2 dans set-a et set-the.

set-a = { $count ->
    [2] une paire { DE($ranks) }
    [3] un brelan { DE($ranks) }
    [4] un carré { DE($ranks) }
   *[other] { $number } { $ranks }
}
set-the = { $count ->
    [2] la paire { DE($ranks) }
    [3] le brelan { DE($ranks) }
    [4] le carré { DE($ranks) }
   *[other] les { $number } { $ranks }
}
set-size = { $count ->
    [1] une carte
    [2] une paire
    [3] trois cartes
    [4] quatre cartes
   *[other] { $count } cartes
}
set-wild = { $set } ({ $wilds ->
    [1] avec un 2 comme joker
   *[other] avec { $wilds } jokers
})
set-declared = { $wilds ->
    [1] un joker
    [2] deux jokers
    [3] trois jokers
    [4] quatre jokers
   *[other] { $wilds } jokers
} comme { $set } (tape « { $typed } »)
# Quand il y a de vrais jokers, un 2 ne s’appelle plus « joker ».
set-using = { $set } (avec { $wilds })
set-standing-for = { $wilds } comme { $set } (tape « { $typed } »)
wild-twos = { $count ->
    [1] un 2
   *[other] { $number } 2
}
run-a = une suite { $cards }
run-the = la suite { $cards }
run-typed = { $run } (tape « { $typed } »)
