# Los archivos de una temporada: veladas quizá repetidas, y lo que no es una velada.

season-same-file = El archivo { $file } aparece varias veces, pero solo cuenta una.
season-copy = { $copy } es una copia de { $file }, así que esa velada solo cuenta una vez.
season-same-results = { $file } dice exactamente lo mismo que { $other }, pero pueden ser dos veladas distintas. Cuentan las dos. Si uno es una copia, bórralo; si no, ponle una fecha a cada uno.
season-conflict = Por su nombre, { $file } parece una copia hecha por un programa de sincronización. Como no hay otro archivo igual, cuenta. Comprueba que esa velada no se cuente dos veces.
season-only-rules = { $file } contiene reglas de la casa, pero ninguna velada
season-only-rules-fix = Para jugar con estas reglas, pasa el archivo a --rules. Una velada necesita además «players».
