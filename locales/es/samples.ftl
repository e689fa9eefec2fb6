## Repartos y veladas de ejemplo

help-deal = Baraja, reparte y muestra una velada apuntada, lista para jugar
help-deal-players = Cuántos juegan, o sus nombres en orden de juego. Cuatro por defecto
help-deal-seed = El mismo número da el mismo reparto
help-deal-cards = Reparte manos pequeñas, con este número de cartas
deal-note = Reparto hecho con la semilla { $seed }.
deal-too-many = no hay cartas suficientes para { $players } manos de { $cards }
deal-too-many-fix = El máximo es { $most }. Sin --cards, las manos son completas.
help-sample = Enumera las veladas de ejemplo, o muestra una como plantilla
help-sample-name = La velada que se muestra: { $values }
help-replay-sample = Cuenta una velada de ejemplo en vez de un archivo: { $values }
sample-heading = Veladas de ejemplo, todas inventadas
sample-hands-known = { $name }: { $players } jugadores, { $rounds } partidas, con las manos anotadas
sample-hands-unknown = { $name }: { $players } jugadores, { $rounds } partidas, con las manos ocultas
sample-how = «president replay --sample NOMBRE» cuenta una. «president sample NOMBRE» muestra su archivo.
sample-unknown = no hay ninguna velada de ejemplo «{ $text }»
