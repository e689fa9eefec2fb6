## Listas

list-and = { $first } { Y($last) }
list-or = { $first } { O($last) }
list-either = { $first }, { O($last) }

## Juegos y títulos

game-president = Président
game-culo = Culo
game-scum = Scum
game-daifugo = Daifugō
game-tycoon = Tycoon
game-with = { $game }, donde { $changes }
game-with-many = { $game }, con { $count } reglas de la casa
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
title-scum-president = Presidente
title-scum-vice-president = Vicepresidente
title-scum-neutral = Ciudadano
title-scum-vice-loser = Viceescoria
title-scum-loser = Escoria
title-daifugo-president = Daifugō
title-daifugo-vice-president = Fugō
title-daifugo-neutral = Heimin
title-daifugo-vice-loser = Hinmin
title-daifugo-loser = Daihinmin
title-tycoon-president = Magnate
title-tycoon-vice-president = Rico
title-tycoon-neutral = Plebeyo
title-tycoon-vice-loser = Pobre
title-tycoon-loser = Mendigo
title-polite-vice-loser = Ayudante
title-polite-loser = Aprendiz

## Cartas. Los nombres llevan su artículo: ninguna frase los pone detrás de «de» o de «a».

word-pass = paso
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
    [jack] una jota
    [sota] una sota
    [queen] una reina
    [caballo] un caballo
    [king] un rey
    [joker] un comodín
    [spanish-joker] un joker
    [ace] un as
   *[golden] el as de oros
}
rank-the = { $rank ->
    [two] el 2
    [three] el 3
    [four] el 4
    [five] el 5
    [six] el 6
    [seven] el 7
    [eight] el 8
    [nine] el 9
    [ten] el 10
    [jack] la jota
    [sota] la sota
    [queen] la reina
    [caballo] el caballo
    [king] el rey
    [joker] el comodín
    [spanish-joker] el joker
    [ace] el as
   *[golden] el as de oros
}
rank-many = { $rank ->
    [two] doses
    [three] treses
    [four] cuatros
    [five] cincos
    [six] seises
    [seven] sietes
    [eight] ochos
    [nine] nueves
    [ten] dieces
    [jack] jotas
    [sota] sotas
    [queen] reinas
    [caballo] caballos
    [king] reyes
    [joker] comodines
    [spanish-joker] jokers
    [ace] ases
   *[golden] ases de oros
}
suit-of = { $suit ->
    [hearts] de corazones
    [clubs] de tréboles
    [spades] de picas
    [diamonds] de diamantes
    [coins] de oros
    [cups] de copas
    [swords] de espadas
   *[batons] de bastos
}
suit-name = { $suit ->
    [hearts] corazones
    [clubs] tréboles
    [spades] picas
    [diamonds] diamantes
    [coins] oros
    [cups] copas
    [swords] espadas
   *[batons] bastos
}
card-suited = { $card } { $suit }
number = { $count ->
    [1] un
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
    [12] doce
    [13] trece
    [14] catorce
    [15] quince
    [16] dieciséis
    [17] diecisiete
    [18] dieciocho
    [19] diecinueve
    [20] veinte
   *[other] { $count }
}

## Grupos. $count es 2 o más en set-a y set-the.

set-a = { $count ->
    [2] una pareja de { $ranks }
    [3] un trío de { $ranks }
    [4] un póquer de { $ranks }
   *[other] { $number } { $ranks }
}
set-the = { $count ->
    [2] la pareja de { $ranks }
    [3] el trío de { $ranks }
    [4] el póquer de { $ranks }
   *[other] el grupo de { $number } { $ranks }
}
set-size = { $count ->
    [1] una carta
    [2] una pareja
    [3] tres cartas
    [4] cuatro cartas
   *[other] { $count } cartas
}
set-wild = { $set } ({ $wilds ->
    [1] con un 2 de comodín
   *[other] con { $wilds } doses de comodín
})
set-declared = { $wilds ->
    [one] un comodín
   *[other] { $wilds } comodines
} como { $set } (escribe «{ $typed }»)
# Donde hay comodines de verdad, un 2 no se llama «comodín».
set-using = { $set } (con { $wilds })
set-standing-for = { $wilds } como { $set } (escribe «{ $typed }»)
wild-twos = { $count ->
    [1] un 2
   *[other] { $number } doses
}
run-a = una escalera { $cards }
run-the = la escalera { $cards }
run-typed = { $run } (escribe «{ $typed }»)
