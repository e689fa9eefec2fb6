### Lo que se le dice a la única persona que juega o aprende. you-ARGUMENT-ID sustituye a ID cuando ese argumento la nombra.

word-you = tú

## Jugadas

you-name-move-lead = Sales con { $play }.
you-name-move-higher = Echas { $play } sobre { $top }.
you-name-move-equal = { $top ->
   *[other] Echas { OTRO($play) }.
}
you-name-move-lower = Juegas más bajo, como toca: { $play } sobre { $top }.
you-name-move-cut = Cortas { $top } con { $play }.
you-name-move-completion = Te cuelas y echas { $play } sobre { $top }.
you-name-move-on = Echas { $play } sobre { $top }.
you-name-move-brief = Echas { $play }.
you-name-move-pass = Pasas, y ya no juegas en esta baza.
you-name-move-pass-stays-in = Pasas, y no vuelves a entrar hasta que alguien eche algo.
you-name-move-pass-last = Pasas.
you-name-move-missed = Pierdes el turno, pero sigues en la baza.
you-name-move-missed-folded = Pierdes el turno, y en esta mesa eso cuenta como pasar.
you-name-move-missed-last = Pierdes el turno.
you-name-move-sitting-out = Pasas, pero no te toca: eso no cambia nada.
you-name-move-supplied = Pasas (se sobrentiende).
you-name-move-supplied-missed = Pierdes el turno (se sobrentiende).

## Lo que sigue a una jugada

you-name-event-out = Te quedas sin cartas y terminas en { $place ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
    [5] quinto
    [6] sexto
    [7] séptimo
    [8] octavo
    [9] noveno
    [10] décimo
    [11] undécimo
   *[other] duodécimo
} lugar.
you-name-event-out-unseen = Te quedas sin cartas. No se vio tu última jugada, que pudo cambiar los puestos.
you-name-event-out-unplaced = Te quedas sin cartas.
you-name-event-maybe-out = Si ya no te quedan cartas, escribe «fuera».
you-name-event-demoted = Te quedas sin cartas, pero has terminado con { $two }: vale, pero te vas a la cola.
you-name-event-fell = Eras { $role }, pero otra persona ha terminado antes. Así que caes: dejas tus cartas y te vas a la cola.
you-name-event-skipped = Como vale lo mismo, te saltan el turno.
you-name-event-skipped-folded = Como vale lo mismo, te saltan el turno, y en esta mesa eso cuenta como pasar.
you-name-event-or-nothing = Tú también tienes que echar { $wanted }, o pierdes el turno.
you-name-event-demand = Tienes que echar { $wanted }, o pierdes el turno.
you-name-event-round-over = Solo te quedan cartas a ti, así que se acaba la partida.
you-owner-closed-all-folded = No queda nadie para responderte, así que se acaba la baza.
you-owner-closed-last-rival-missed = Nadie más puede responderte, así que se acaba la baza.
you-owner-closed-back-to-owner = Vuelve a tocarte a ti, así que se acaba la baza.
you-name-lead-winner = Sales tú.
you-name-lead-handed-on = Como { $owner } ya no tiene cartas, sale quien va después y aún tiene: tú.
you-owner-lead-handed-on = Como ya no tienes cartas, sale quien va después y aún tiene: { $name }.
you-name-turn-answers = Te toca. En la mesa está { $top }, que ha echado { $owner }.
you-owner-turn-answers = Le toca a { $name }. En la mesa está { $top }, que has echado tú.
you-name-turn-own-play = Vuelve a tocarte. Has echado { $top }, y puedes echar algo encima o pasar.
you-name-opener-youngest = Empiezas tú, por ser la persona más joven.
you-name-opener-holder = Empiezas tú, que tienes { $card }.
you-name-opener-role = Empiezas tú, por ser { $role }.
you-name-play-drawn-opener = Se echa a suertes, y sales tú.

## Jugadas que no valen

you-name-fault-round-over = juegas con la partida ya acabada
you-name-fault-no-cards-left = no te quedan cartas
you-name-fault-no-cards-left-why = Ya has terminado, y no vuelves a jugar en esta partida.
you-name-fault-fallen-why = Caíste cuando otra persona terminó antes, y no vuelves a jugar en esta partida.
you-name-fault-gone = has dejado la mesa
you-name-fault-gone-why = No vuelves a jugar en esta partida.
you-name-fault-skipped = te han saltado el turno
you-name-fault-skipped-why = Las dos últimas jugadas valían lo mismo, y eso hace saltar un turno: justo el tuyo.
you-name-fault-folded = ya no juegas en esta baza
you-name-fault-folded-why = Ya has pasado, y no puedes volver hasta la baza siguiente.
you-name-fault-folded-or-missed-why = Ya has pasado o has perdido un turno. En esta mesa, en los dos casos hay que esperar a la baza siguiente.
you-name-fault-folded-stays-in-why = Tienes que esperar, y no vuelves hasta que juegue otra persona.
you-name-fault-out-of-turn = no te toca
you-name-fault-must-lead = te toca salir y no puedes pasar
you-name-fault-must-lead-why = La mesa está vacía, y te toca empezar la baza.
you-name-fault-must-play = pasas pudiendo jugar
you-name-fault-must-play-why = En esta mesa, solo puedes pasar aquí si no tienes nada que echar.
you-name-fault-golden-ace = juntas el as de oros con otras cartas
you-name-fault-mixed = mezclas { $one } con { $other }
you-name-fault-not-alone = juntas { $card } con algo más
you-name-fault-no-run = echas { $cards }, que no son del mismo valor ni forman escalera
you-name-fault-opening-card = empiezas sin { $card }
you-name-fault-suit-lock = no sigues el palo con { $play }
you-name-fault-bad-wild = cantas un valor que estas cartas no pueden tener
you-name-fault-wrong-count = echas { $played } sobre { $due }
you-owner-fault-wrong-count-why = Has echado { $top }, así que hay que responder con { $count ->
    [1] una sola carta
   *[other] { $count } cartas, ni más ni menos
}.
you-name-fault-or-nothing = echas { $play } cuando es «{ $wanted } o nada»
you-name-fault-or-nothing-why = { $owner } ha echado { $top } sobre { OTRO($top) }, así que solo puedes echar { $wanted }.
you-owner-fault-or-nothing-why = Has echado { $top } sobre { OTRO($top) }, así que { $name } solo puede echar { $wanted }.
you-name-fault-demand = echas { $play } cuando hay que echar { $wanted }
you-name-fault-demand-why = { $owner } ha echado { $top }, y en esta mesa eso te obliga a responder con { $wanted }.
you-owner-fault-demand-why = Has echado { $top }, y en esta mesa eso obliga a { $name } a responder con { $wanted }.
you-name-fault-equal = echas lo mismo que hay en la mesa, { $top }
you-name-fault-too-low = no puedes echar { $play } sobre { $top }
you-name-lack-only-left = solo te { $count ->
    [one] queda una carta
   *[other] quedan { $count } cartas
}
you-name-lack-not-held = no tienes { $card } en la mano
you-name-lack-not-held-twice = no tienes { $card } tantas veces
you-name-lack-none-held = no tienes { $ranks } en la mano
you-name-lack-fewer-held = tienes { $held } en la mano, no { $wanted }
you-name-lack-too-few-held = no tienes bastantes { $ranks } para eso
you-name-lack-elsewhere = no puedes tener estas cartas

## Lo que se puede jugar

you-name-options = { $pass ->
    [none] Tienes que echar { $plays }.
    [miss] Puedes echar { $plays }, o perder el turno y seguir en la baza.
    [last] Puedes echar { $plays }, o perder el turno, y entonces acaba la baza.
   *[pass] Puedes echar { $plays }, o pasar.
}
you-name-options-none = No tienes nada que echar aquí, y solo puedes pasar.
you-name-options-none-possible = Con las cartas que quedan, no puedes tener nada que echar aquí, y solo puedes pasar.
you-name-options-lead = Puedes salir con cualquier carta, o con varias del mismo valor.
you-name-options-lead-runs = Puedes salir con cualquier carta, con varias del mismo valor o con una escalera: tres o más cartas seguidas{ $runs ->
    [suited] , todas del mismo palo
   *[any] {""}
}.
you-name-options-lead-opening = Tienes que empezar con { $card }, o con una jugada que lleve esa carta.
you-name-options-lead-opening-alone = Tienes que empezar con { $card }.
you-name-options-hand = Tienes { $cards }.

## El intercambio y los puntos

you-from-owed-best = { $count ->
    [one] tu mejor carta
   *[other] tus { $count } mejores cartas
}
you-from-owed-worst = { $count ->
    [one] tu peor carta
   *[other] tus { $count } peores cartas
}
you-from-owed-any = { $count ->
    [one] una carta cualquiera
   *[other] { $count } cartas cualesquiera
}
you-from-debt = Tienes que darle a { $to } { $cards }.
you-to-debt = { $from } tiene que darte { $cards }.
you-from-gift = Le debes a { $to } { $owed }, y le das { $cards }.
you-to-gift = { $from } te debe { $owed }, y te da { $cards }.
you-name-gift-not-owed = das cartas, y no tenías que dar ninguna
you-name-gift-just-received = devuelves una carta que acabas de recibir
you-name-gift-wrong-count = das { $count ->
    [one] una carta
   *[other] { $count } cartas
}, pero ese no es el número que toca
you-name-gift-not-best = das { $cards }, y te guardas algo mejor
you-name-gift-not-worst = das { $cards }, y te guardas algo peor
you-name-gift-instead = Deberías dar { $cards }.
you-owner-status-top = en la mesa: { $cards } (tú)
you-owner-screen-to-beat = En la mesa: { $top }, que has echado tú
you-name-play-forced-pass = No tienes nada que echar.
you-name-table-on-turn = te toca
you-name-table-folded = has pasado
you-name-table-out = has terminado
you-names-score-leader = Vas en cabeza con { $points } { $points ->
    [one] punto
   *[other] puntos
}.
you-name-result-match-won = Se acaba el juego: ganas tú con { $points } { $points ->
    [one] punto
   *[other] puntos
}.
score-tied-with-you = Empatas en cabeza con { $names }, a { $points } { $points ->
    [one] punto
   *[other] puntos
}.

## Las pistas y las lecciones

you-name-hint-move = Pista: { $advice }.
you-name-reason-goes-out = Así te quedas sin cartas y terminas.
you-name-reason-then-out = Nadie puede echar nada encima. Luego sales con { $last } y te quedas sin cartas.
you-name-reason-closes = Eso cierra la baza al momento, y sales tú en la siguiente.
you-name-reason-unbeatable = Con las cartas que quedan, nadie en esta baza puede echar nada encima. Saldrás tú en la siguiente.
you-name-review-move = Partida { $round }: podías hacerlo { $margin }
you-name-review-giving = Tenías { $cards } y te tocaba devolver cartas.
you-name-review-facing = Tenías { $cards }, y en la mesa estaba { $top }.
you-name-review-leading = Tenías { $cards } y te tocaba salir.
you-name-review-may-fall = Tenías que ganar, o caías.
you-name-review-played = Decidiste { $played }.
you-name-learn-ask-may-pass = ¿Puedes pasar ahora? ¿Sí o no?
you-name-learn-ask-may-play = ¿Puedes echar ahora { $cards }? ¿Sí o no?
you-name-learn-not-youngest = Hay alguien más joven que tú.
you-name-learn-not-holder = Tienes { $card }: fíjate en el palo.
you-name-learn-title = Eres { $role }.
you-name-play-goodbye = La velada está en { $file }, donde te llamas { $name }. «president analizar { $file }» muestra dónde podías haber jugado mejor.
