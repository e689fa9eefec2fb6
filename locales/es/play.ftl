## Una velada contra robots

play-welcome = { $game }, para { $names }.
play-welcome-alone = { $game }: juegas contra { $bots }.
play-bots = Juegan los robots { $names }.
play-how = Escribe tus cartas, como 77 o rey, o p para pasar. Puedes echar las que llevan ^^ debajo. Con «pista» te doy un consejo, y «ayuda» te dice qué más puedes hacer. Para repetir estos repartos: --seed { $seed }.
play-how-child =
    ¡Gana quien se queda antes sin cartas!
    De floja a fuerte: { $ladder }
    Puedes echar las cartas con ^^ debajo. Escribe 7 para un 7, o 7 7 para dos.
    Escribe p para pasar. ¿Dudas? Escribe pista.
play-forced-pass = { $name } no tiene nada que echar.
play-nothing-to-review = El repaso llega cuando termina una partida. Para esta jugada, escribe «pista».
play-nothing-to-retry = No hay ningún fallo al que volver. «deshacer» retira tu última jugada.
play-retry = Volvemos a ese momento de la partida { $round }.
difficulty-easy = fácil
difficulty-normal = medio
difficulty-hard = difícil
play-note = Una velada contra robots, con la semilla { $seed }.
play-help =
    77, rey o p: jugar una pareja de sietes, jugar un rey o pasar.
    Intro, sin más: repartir la siguiente partida, o volver a ver tus cartas.
play-prompt-deal = Intro para repartir
play-deal-next = Pulsa Intro para repartir la siguiente partida, o escribe «salir».
play-drawn-opener = Se echa a suertes, y sale { $name }.
play-choose-gift = Dale a { $to } { $count ->
    [one] la carta
   *[other] las { $count } cartas
} que quieras. Escribe qué das, o «pista».
play-choose-dealt = Dale a { $to } { $count ->
    [one] una carta
   *[other] { $count } cartas
} de tu mano inicial, no lo que acabas de recibir ({ $received }). Escribe tu elección, o «pista».
play-hand-over = Le toca a { $name }. Cuando nadie más mire, pulsa Intro.
play-may-jump = ¡Puedes colarte y completar las cuatro iguales! Escribe las cartas, o pulsa Intro si no quieres.
play-only-pass = Aquí no tienes nada que echar: escribe p para pasar.
play-which-cards = Aquí el palo importa. ¿Quieres decir { $choices }?
play-which-of-many = Aquí el palo importa. ¿Quieres decir { $choices }, u otros palos?
play-not-yours = { $name } es un robot y juega por su cuenta.
play-warn-demoted = Cuidado: si terminas con { $two }, te vas a la cola.
play-warn-twos = Cuidado: solo te quedarían { $twos }, y si terminas con ellos te vas a la cola.
play-warn-banned = Cuidado: te quedarías solo con { $cards }, y si terminas así te vas a la cola.
play-confirm = Si de verdad quieres, escríbelo otra vez, o escribe «sí».
play-goodbye = La velada está en { $file }. «president analizar { $file }» muestra dónde podías haber jugado mejor.
play-save-how = Escribe «guardar» y un nombre de archivo, por ejemplo: guardar velada.yaml
play-quit-unsaved = Esta velada no está guardada. Para conservarla, escribe «guardar» y un nombre de archivo. Para irte sin ella, escribe «salir» o pulsa Ctrl-D.
play-goodbye-unsaved = Esta velada no se ha guardado. Para conservar la próxima, escribe «guardar» y un nombre de archivo mientras juegas.
verb-play = jugar
verb-play-help = jugar: una partida contra robots
verb-learn = aprender
verb-learn-help = aprender: las reglas, paso a paso
verb-child = niños, niño, niña, niñas, infantil
verb-child-help = niños: una primera partida, con cinco cartas y robots fáciles
verb-seen = vistas, visto, cartas vistas, cartas jugadas
verb-seen-help = vistas: las cartas que ya han salido
verb-review = analizar, repasar, repaso, revisar
verb-review-help = analizar: dónde podías hacerlo mejor. Puedes añadir un nombre, o el número de una partida
verb-retry = repetir, repite, reintentar
verb-retry-help = repetir: vuelve a jugar desde el fallo señalado al final de la partida
help-play = Juega una velada contra robots, con consejos
help-play-bots = Cuántos robots, o cuáles: fácil, medio o difícil, o una lista como fácil,difícil,difícil
help-play-child = Para niños: títulos amables, pocas palabras, cinco cartas y robots fáciles
help-play-pace = Los milisegundos entre dos jugadas en un terminal, 700 si no se indica
help-play-humans = Las personas que juegan, por ejemplo Papá,Lucía
help-play-cards = Reparte manos pequeñas con este número de cartas
help-play-open = Juega con todas las cartas boca arriba
help-play-rounds = Termina tras este número de partidas
help-play-seed = El mismo número da los mismos repartos
help-play-save = Guarda la velada en este archivo nuevo, como cualquier otra

## La mesa en un terminal

screen-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
screen-to-beat = En la mesa: { $top }, de { $owner }
screen-empty = La mesa está vacía, y sales tú
seen-played = Jugadas
seen-held = Tuyas
seen-unseen = Sin ver
seen-set-aside = { $count ->
    [one] Una de las cartas que no has visto no la
   *[other] { $count } de las cartas que no has visto no las
} tiene nadie.
