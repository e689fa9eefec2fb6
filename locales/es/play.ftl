## Una velada contra robots

play-welcome = { $game }, para { $names }.
play-welcome-alone = { $game }: juegas contra { $bots }.
play-bots = Juegan los robots { $names }.
play-how = Escribe tus cartas, como 77 o rey, o p para pasar. Puedes echar las que llevan ^^ debajo. Con «pista» te doy un consejo, y «ayuda» te dice qué más puedes hacer. Para repetir estos repartos: --seed { $seed }.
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
help-play = Juega una velada contra robots, con consejos
help-play-bots = Cuántos robots, o cuáles, por ejemplo greedy,expert,random
help-play-humans = Las personas que juegan, por ejemplo Papá,Lucía
help-play-cards = Reparte manos pequeñas con este número de cartas
help-play-open = Juega con todas las cartas boca arriba
help-play-rounds = Termina tras este número de partidas
help-play-seed = El mismo número da los mismos repartos
help-play-save = Guarda la velada en este archivo nuevo, como cualquier otra
