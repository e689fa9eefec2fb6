## Simulations

simulate-nights = { $rounds ->
    [one] Una partida
   *[other] { $rounds } partidas
} entre { $players } robots, en veladas de { $night } como mucho, con la semilla { $seed }.
simulate-no-roles = { $rounds ->
    [one] Una partida
   *[other] { $rounds } partidas
} entre { $players } robots, sin cargos y saliendo cada asiento por turno, con la semilla { $seed }.
simulate-stays = { $president } conserva el título
simulate-escapes = { $loser } se libra
simulate-length = Jugadas por partida
simulate-seat = Asiento { $number }: { $bot }
simulate-bot = Cada { $bot }
simulate-first = Gana
simulate-last = Pierde
simulate-points = Puntos por partida
simulate-first-of = { $bot } gana
simulate-last-of = { $bot } pierde
simulate-points-of = Puntos por partida, { $bot }
simulate-line = { $label }: { $figure }
simulate-percent = { $number } %
simulate-key = ± es el margen de la suerte (intervalo del 95 %). Pasar cuenta como jugada.
simulate-too-few = Son muy pocas partidas para saber cuánto es suerte: pide más con --rounds.
simulate-no-threads = no se han podido iniciar los hilos: { $cause }
simulate-no-threads-fix = Pide menos, por ejemplo --threads 1.

## La conclusión, en una frase

simulate-best-bot = El robot { $bot } es el que más gana: el { $share } de las partidas, frente al { $par } de un reparto igual.
simulate-no-best-bot = Ningún robot gana claramente más: la diferencia entre { $bots } puede ser pura suerte.
simulate-title-kept = Quien gana una partida gana la siguiente el { $share } de las veces, frente al { $par } de un reparto igual.
simulate-even-table = Una partida dura unas { $moves } jugadas y, con el mismo robot en cada asiento, toda diferencia entre asientos es suerte.
simulate-same-rules = A y B son las mismas reglas: dale a --versus-set un valor que A no tenga.
simulate-never-pass = El cambio no ha influido nunca, porque los robots greedy nunca pasan por gusto: prueba con --bots { $bot }.
simulate-no-say = El cambio no ha influido nunca con estos robots, y por eso las cifras son idénticas: prueba con --bots { $bot }.
simulate-no-say-at-all = El cambio no ha influido nunca, ni con estos robots ni en una prueba corta con otros: mira con «president reglas» si se aplica aquí, o cambia el número de robots.
simulate-no-clear-change = No hay nada que distinga claramente A de B: estas diferencias pueden ser pura suerte.
simulate-changes = Con B, { $changes }.
simulate-stays-change = quien gana repite { $amount }
simulate-escapes-change = quien pierde se libra { $amount }
simulate-length-change = las partidas duran { $amount }
simulate-first-change = { $bot } gana { $amount }
simulate-points-change = { $bot } puntúa { $amount }
simulate-more = { $size ->
    [slight] un poco más
   *[plain] más
}
simulate-less = { $size ->
    [slight] un poco menos
   *[plain] menos
}
