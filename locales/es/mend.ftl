## Repasar lo apuntado en una partida, y corregirlo

history-supplied = ({ $entry }, se sobrentiende)
history-misfit = <- no encaja
history-how = Para corregir: «cambiar 14 77», «quitar 14», o «insertar 14 Bea 7» para meter una jugada olvidada antes de la línea 14.
history-empty = Todavía no hay nada apuntado.
history-no-entry = La partida { $round } no tiene línea { $number }: tiene { $count }. «historial { $round }» las muestra.
mend-done-replace = Partida { $round }, línea { $number }: «{ $old }» pasa a ser «{ $new }».
mend-done-remove = Partida { $round }, línea { $number }: se quita «{ $old }».
mend-done-insert = Partida { $round }, línea { $number }: se añade «{ $new }».
mend-unchanged = No ha cambiado nada. Si la mesa la dio por buena, pon «vale» delante de la jugada.
mend-ask-movers = Eso cambia a quién le tocaba. ¿Las jugadas siguientes fueron en realidad «{ $moves }»? Escribe «sí», o «no» para dejarles los mismos nombres.
mend-passed-on = Las jugadas siguientes pasan a quien le tocaba: { $moves }
mend-new-passes = Esto supone que { $names } { $count ->
    [one] pasó
   *[other] pasaron
} antes de «{ $entry }». Si no, escribe «deshacer».
mend-all-fit = Todo lo que viene después sigue encajando.
mend-misfit = Ahora la línea { $number } de la partida { $round }, «{ $entry }», no encaja.
mend-round-misfit = Ahora el comienzo de la partida { $round } no encaja.
mend-go-back = ¿Volver a como estaba? Escribe «sí», o corrige también esa línea.
mend-kept = El cambio se queda. «historial» señala la línea que no encaja.
mend-result-kept = Las jugadas de la partida { $number } ya no llegan hasta el final, así que su resultado se apunta como estaba.
mend-no-result = Así que la partida { $number } se queda sin resultado.
mend-result-lacks = El resultado de esa partida no incluiría a { $names }, así que no ha cambiado nada. Quita primero el resultado, y vuelve a insertarlo después.
mend-next-seated = La partida { $number } ya tiene sus jugadores, así que no ha cambiado nada. Para cambiar la mesa desde ahora, escribe «jugadores» y los nombres.
mend-finding-gone = Con eso desaparece la sospecha sobre { $name } en la partida { $number }.
