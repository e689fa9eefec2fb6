## Which rules did we play?

infer-legal = Esta velada ya cumple sus reglas: { $game }.
infer-found = Esta velada cumple las reglas con { $count ->
    [one] un cambio
   *[other] { $count } cambios
} en el { $game }.
infer-far = No encuentro nada con { $most } cambios en el { $game }, pero esta velada cumple las reglas con estos { $count }.
infer-ties = Hay { $count } respuestas que encajan igual de bien.
infer-tie = Respuesta { $number }
infer-flags = Para verla así, añade: { $flags }
infer-write-it = Para verla así, escribe esto bajo «rules», al principio del archivo. Con --set se perderían las reglas propias de cada partida.
infer-other-cards = Otras cartas de salida que también encajan: { $cards }
infer-doubtful = Queda un aviso que podría esconder una falta. «president comprobar» lo señala.
infer-none = No encuentro reglas que expliquen esta velada. He probado el { $game } { $count ->
    [0] tal cual
    [one] con un cambio como mucho
   *[other] con { $count } cambios como mucho
}.
infer-try-more = --max-changes busca más lejos, hasta { $count }.
infer-limit = La búsqueda nunca pasa de { $count } cambios.
infer-not-all = Aun así puede haberlas: solo pruebo las combinaciones más probables, y nunca otro orden de las cartas ni otra carta maestra.
infer-cut-short = No he llegado a probar todas las combinaciones, así que puede haber otras respuestas, incluso con menos cambios.
infer-check = Puede que una jugada esté mal apuntada, o que fuera una falta de verdad. «president comprobar» las señala.
infer-other-game = ¿No sería el { $game }? Encaja { $count ->
    [0] tal cual
    [one] con un cambio
   *[other] con { $count } cambios
}. Para verlo, añade: { $flag }
