## La carpeta de una mesa

table-unnamed = Nuestra mesa
table-ask-regulars = Vamos a preparar una carpeta para guardar las veladas. ¿Quién suele jugar? Escribe los nombres en su orden de juego habitual, por ejemplo: Ana, Bea, Carlos
table-ready = La mesa está lista. En su carpeta, «president apuntar» empieza la velada, «president puntos» muestra la temporada, y «president mesa» permite cambiarlo todo.
table-regulars = Habituales: { $names }.
table-aliases = Apodos: { $aliases }.
table-game = Juego: { $game }.
table-titles = Cargos: { $titles }.
table-help =
    Para cambiarla: «llega Elena», «se va David», o «jugadores» y todos los nombres.
    «apodo Pepe José» le da otro nombre a alguien, y «quitar Pepe» lo quita.
    «ajustar equal=skips», «ajustar culo» o «ajustar loser=Conserje» cambia una regla, el juego o un cargo. «reglas» repite las preguntas.
    «título» y un texto cambia el nombre de la mesa. «deshacer» vuelve atrás, y «salir» termina.
table-bad-alias = un apodo necesita dos nombres
table-bad-alias-fix = Pon el apodo, y luego el nombre: Pepe=José.
table-stranger = { $name } no está en la lista de la mesa
table-name-taken = { $file } ya existe, y contiene algo que no es una mesa
table-name-taken-fix = Cambia el nombre de ese archivo, o elige otra carpeta.
table-unwritable = este cambio no se puede escribir, así que la mesa queda como estaba
table-unread = No se puede leer { $file }, así que no se usan sus apodos. «president mesa» dice por qué.
table-in-use = Según las reglas de la mesa de esta carpeta, «{ $name }»: { $game }.

## Quién ha venido hoy

roll-who = ¿Quién ha venido, en orden de juego?
roll-how = Pulsa Intro si están todos, en ese orden. O escribe números o nombres, también nuevos, como «2 1 Elena 3», o «sin 2».
roll-unknown = «{ $text }» no es nadie de la lista. Escribe un número de la lista, o más letras del nombre.
roll-ask = ¿«{ $typed }» es { $known }? Escribe «sí», o «no» si es otra persona.
roll-warning = «{ $typed }» se parece a { $known }, pero cuenta como otra persona.

## Las fechas

date-unread = «{ $text }» no se entiende como fecha
date-unread-fix = Escríbela como 2026-12-18 o 18 de diciembre de 2026.
date-span-fix = Indica un día, un mes o un año, siempre con el año: 2026-12-18, 2026-12, diciembre de 2026 o 2026.
date-ambiguous = «{ $text }» puede ser { $days }
date-ambiguous-fix = Escribe la que sea, con el año delante, o con el mes en letras.
date-backwards = --from es posterior a --to
date-in-words = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
} de { $year }
date-in-brief = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
}
