## La página de la velada

page-untitled = Una velada de cartas
page-table = La mesa
page-disputes = Jugadas discutidas e incidencias
page-scores = Puntuación
page-so-far = Suma
page-highlights = Los mejores momentos
page-watch = Ver la velada paso a paso
page-points = { $points } { $points ->
    [one] punto
   *[other] puntos
}
page-share = Compartir
page-copied = Se han copiado la jugada y su enlace.
page-chart = Los puntos que lleva cada cual tras cada partida. Son las mismas cifras que en la tabla.
page-jump = Ir a una partida o a una baza
page-deal = Reparto
page-exchange = Intercambio
page-count = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
page-uncounted = ¿? cartas
page-adjustment-key = Entre paréntesis: un castigo o un premio
page-fallen = ha caído
page-order = { $cause ->
    [revolution] Revolución
    [jack] La jota invierte el orden
   *[both] Revolución, anulada por la jota
}: { $strong } gana a { $weak }
page-lock = Palo obligado: { $suits }
page-spanish-suit = { $suit ->
    [o] oros
    [c] copas
    [e] espadas
   *[b] bastos
}
page-match-won = Fin del juego: { $count ->
    [one] gana
   *[other] ganan
} { $names }
page-previous = { $stride ->
    [round] Partida anterior
    [trick] Baza anterior
   *[move] Jugada anterior
}
page-next = { $stride ->
    [round] Partida siguiente
    [trick] Baza siguiente
   *[move] Jugada siguiente
}
page-keys = Teclas: ← y → para una jugada, con Mayús para una baza; P y N para una partida.

## Las hojas para imprimir. $title es el título de otro cargo.

sheet-title = { $game }: las reglas de nuestra mesa
sheet-weak = la más floja
sheet-strong = la más fuerte
sheet-roles = Tarjetas de cargos para { $players } personas: recorta por la línea de puntos
card-earned = Puesto { $place } · { $points } { $points ->
    [one] punto
   *[other] puntos
}
card-give-best = Dale { $count ->
    [one] tu mejor carta
   *[other] tus { $count } mejores cartas
} { AL($title) }.
card-give-worst = Devuélvele { $count ->
    [one] tu peor carta
   *[other] tus { $count } peores cartas
} { AL($title) }.
card-give-any = Devuélvele { AL($title) } { $count ->
    [one] la carta
   *[other] las { $count } cartas
} que quieras.
card-receive-best = { CAPITAL(EL($title)) } te da { $count ->
    [one] su mejor carta
   *[other] sus { $count } mejores cartas
}.
card-receive-back = { CAPITAL(EL($title)) } te devuelve { $count ->
    [one] una carta
   *[other] { $count } cartas
}.
card-no-exchange = No das nada ni recibes nada.
card-you-lead = Sales tú en la primera baza.
card-other-leads = En la primera baza sale { EL($title) }.
help-rules-players = Cuántas tarjetas de cargos hacer con --format html. Por defecto, 4

## Los mejores momentos. $president y $loser son los títulos.

highlight-upset = { $name } sube de golpe de { $loser } a { $president }.
highlight-demotion = { $name } termina con { $play } y se va a la cola.
highlight-downfall = { $name } cae de { $president } a { $loser }.
highlight-lead = { $name } se pone en cabeza y ya no cede el liderato.
highlight-revolution = { $name } hace una revolución con { $play }.
highlight-four-in-a-row = { $name } completa las cuatro iguales con { $play }.
highlight-reign = { $name } sigue de { $president }.
highlight-win = { $name } gana la partida.

## La temporada, como página, mensaje o libro de cálculo

page-season = La temporada
page-ratings = El nivel a lo largo del tiempo
page-ratings-chart = Cómo ha cambiado el nivel de cada cual. La clasificación muestra el nivel actual.
page-rivals-key = En cuántas partidas acabó cada cual por delante de cada rival, y por detrás.
chat-rounds = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
chat-highlight = Partida { $number } · { $text }
chat-more = y { $count } más
chat-latest = Última velada, { $night }:
workbook-season = Temporada
workbook-date = Fecha
workbook-night = Velada
workbook-role = Cargo
workbook-adjustment = Ajuste incluido
workbook-too-large = estas veladas no caben en un libro de cálculo: { $cause }
workbook-too-large-fix = Elige menos con --from y --to.
