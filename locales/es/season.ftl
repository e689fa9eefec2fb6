# Los archivos de una temporada: veladas quizá repetidas, y lo que no es una velada.

season-same-file = El archivo { $file } aparece varias veces, pero solo cuenta una.
season-copy = { $copy } es una copia de { $file }, así que esa velada solo cuenta una vez.
season-same-results = { $file } dice exactamente lo mismo que { $other }, pero pueden ser dos veladas distintas. Cuentan las dos. Si uno es una copia, bórralo; si no, ponle una fecha a cada uno.
season-conflict = Por su nombre, { $file } parece una copia hecha por un programa de sincronización. Como no hay otro archivo igual, cuenta. Comprueba que esa velada no se cuente dos veces.
season-only-rules = { $file } contiene reglas de la casa, pero ninguna velada
season-only-rules-fix = Para jugar con estas reglas, pasa el archivo a --rules. Una velada necesita además «players».
season-none-yet = Esta mesa aún no tiene ninguna velada. «president apuntar» empieza una.
season-none-between = No hay ninguna velada entre esas fechas.
season-undated = { $file } no tiene fecha, así que no se cuenta.
season-left-out = { $file } no se cuenta: { $cause }
season-left-out-fix = Ábrelo con «president apuntar», y escribe «fecha» y el día, con el año delante.
season-look-alikes = { $alias } { Y($name) } parecen la misma persona, y nunca han coincidido en una velada. Si es así, ejecuta «president mesa» en su carpeta y escribe «apodo { $alias } = { $name }».
season-stranger = { $name } no ha jugado en ninguna de estas veladas

## La clasificación

season-heading = { $nights ->
    [one] Una velada
   *[other] { $nights } veladas
}, { $rounds ->
    [one] una partida
   *[other] { $rounds } partidas
}
season-nights = Veladas
season-rounds = Partidas
season-points = Puntos
season-average = Media
season-first = Gana
season-last = Pierde
season-reign = Racha
season-key = «Gana» y «Pierde» cuentan las partidas acabadas como { $president } y como { $loser }. «Racha» es el mayor número de victorias seguidas en una velada.
season-rating = Nivel
season-rating-key = El nivel empieza en { $start }, y depende de a quién se gana. Venir más a menudo, o jugar en mesas más grandes, no lo sube.
season-unsettled = Una interrogación indica menos de { $rounds } partidas.
season-roles = Arriba y abajo
season-head-to-head = Cara a cara
season-head-to-head-key = 5-3: la persona de esa fila quedó por delante en 5 partidas, y por detrás en 3.
season-most-regular = Son las { $count } personas que más han jugado. Para ver el cara a cara de alguien, añade --player y su nombre.
season-rivals = Cara a cara: { $name }
season-against = Contra
season-ahead = Por delante
season-behind = Por detrás
season-records = Récords
season-longest-reign = Racha más larga, { $count } partidas seguidas: { $holders }.
season-best-comeback = Mejor remontada, de ir { $count ->
    [one] 1 punto
   *[other] { $count } puntos
} por detrás a acabar la velada en cabeza: { $holders }.
season-best-night = Mejor velada, { $count ->
    [one] 1 punto
   *[other] { $count } puntos
}: { $holders }.
season-last-to-first = Del último puesto al primero, { $count ->
    [one] una vez
   *[other] { $count } veces
} en una velada: { $holders }.
season-more-holders = { $count } más
