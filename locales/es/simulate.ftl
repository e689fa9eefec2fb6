## Simulations

simulate-nights = { $rounds ->
    [one] Una partida
   *[other] { $rounds } partidas
} entre robots, en veladas de { $night } como mucho, con la semilla { $seed }.
simulate-no-roles = { $rounds ->
    [one] Una partida
   *[other] { $rounds } partidas
} entre robots, sin cargos y saliendo cada asiento por turno, con la semilla { $seed }.
simulate-figure = Media
simulate-stays = { $role } conserva el título
simulate-escapes = { $role } se libra
simulate-length = Jugadas por partida
simulate-seat = Asiento { $number }: { $bot }
simulate-bot = Cada { $bot }
simulate-first = Gana
simulate-last = Pierde
simulate-points = Puntos por partida
simulate-percent = { $number } %
simulate-interval = { $figure } ({ $low } a { $high })
simulate-key = Entre paréntesis va el intervalo del 95 %: ahí está muy probablemente la cifra real. Pasar cuenta como jugada.
simulate-key-versus = { simulate-key } Una diferencia cuyo intervalo contiene el 0 puede ser pura suerte.
simulate-too-few = Son muy pocas partidas para saber cuánto es suerte. Pide más con --rounds.
simulate-no-threads = no se han podido iniciar los hilos: { $cause }
simulate-no-threads-fix = Pide menos, por ejemplo --threads 1.
