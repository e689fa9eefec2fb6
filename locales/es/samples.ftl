## Repartos y veladas de ejemplo

help-deal = Baraja, reparte y muestra una velada apuntada, lista para jugar
help-deal-players = Cuántas personas juegan, o sus nombres en orden de juego. Cuatro por defecto
help-deal-seed = El mismo número da el mismo reparto
help-deal-cards = Reparte manos pequeñas, con este número de cartas
deal-note = Reparto hecho con la semilla { $seed }.
deal-too-many = no hay cartas suficientes para { $players } manos de { $cards }
deal-too-many-fix = El máximo es { $most }. Sin --cards, las manos son completas.
help-sample = Muestra la lista de veladas de ejemplo, o una entera para usarla de plantilla
help-sample-name = La velada que se muestra: { $values }
help-replay-sample = Cuenta una velada de ejemplo en vez de un archivo: { $values }
sample-heading = Veladas de ejemplo, todas inventadas
sample-hands-known = { $name }: { $players } jugadores, { $rounds } partidas, con las manos anotadas
sample-hands-unknown = { $name }: { $players } jugadores, { $rounds } partidas, con las manos ocultas
sample-how = Para ver una jugada a jugada: «president repetir --sample NOMBRE». Para ver su archivo: «president ejemplo NOMBRE».
sample-unknown = no hay ninguna velada de ejemplo «{ $text }»

## Los títulos y las notas de las veladas de ejemplo

sample-a-king-looks-grander-but-in = El rey impone más, pero en el Culo el 3 va por encima.
sample-a-made-up-night-each-hand = Velada inventada. Cada mano se copia tras el reparto, para discutirla luego.
sample-a-made-up-night-five-friends = Velada inventada. Cinco amigos, una maleta por mesa y todas las manos copiadas.
sample-a-made-up-night-four-cousins = Velada inventada. Empiezan cuatro primos, y luego llega alguien más con helados.
sample-a-made-up-night-four-friends = Velada inventada. Cuatro amigos, cuatro partidas, y quien pierda la última friega.
sample-a-rainy-sunday-at-the-lake = Un domingo de lluvia en el lago
sample-a-third-one-nobody-expected-that = ¡Y van tres! Nadie se lo esperaba.
sample-after-dinner-on-bea-s-terrace = Sobremesa en la terraza de Bea
sample-alice-had-not-seen-the-second = Alice no había visto la segunda carta debajo de la primera.
sample-alice-takes-the-armchair-david-gets = Alice se queda el sillón. A David le toca el taburete, y reparte.
sample-bea-claims-the-window-seat = Bea se pide la ventanilla.
sample-bea-gets-the-only-chair-with = Bea se queda la única silla con cojín.
sample-bea-had-the-card-ready-and = Bea ya tenía la carta preparada y todo.
sample-carlos-has-been-waiting-all-round = Carlos llevaba toda la partida esperando esto.
sample-crepes-and-cards-at-alice-s = Crepes y cartas en casa de Alice
sample-david-promises-to-be-a-kind = David promete no abusar del cargo.
sample-diego-had-not-seen-the-second = Diego no había visto la segunda carta debajo de la primera.
sample-elena-had-the-card-ready-and = Elena ya tenía la carta preparada y todo.
sample-elena-has-been-waiting-all-round = Elena llevaba toda la partida esperando esto.
sample-elena-joins-in-the-middle-of = Llega Elena, y entra a mitad de la clasificación. Con cinco hay vices.
sample-groans-all-round = Protestas en toda la mesa.
sample-last-round-alice-has-already-been = Última partida. A Alice ya le han dado el estropajo.
sample-one-eye-on-the-cards-and = Un ojo en las cartas y otro en la tarta.
sample-one-more-before-the-station-carlos = Una más antes de la estación. Carlos quiere la revancha.
sample-second-thoughts-a-little-too-late = Se lo piensa mejor, pero ya es tarde.
sample-still-raining-alice-makes-the-hot = Sigue lloviendo. Alice prepara el chocolate.
sample-the-slow-train-to-almeria = El tren lento a Almería
sample-the-whole-table-shouts-ou-rien = Toda la mesa grita «ou rien!»
