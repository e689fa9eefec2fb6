## El test

quiz-title = Test: { $game }
quiz-welcome = Tienes un intento por pregunta. Escribe «pista» si dudas, o «salir» para ver tus aciertos.
quiz-heading = Pregunta { $number }
quiz-heading-again = Pregunta { $number }: repasamos una regla difícil
quiz-solution = La respuesta era: { $answer }.
quiz-score = { $count ->
    [0] Esta vez no ha habido respuestas. ¡Hasta pronto!
   *[other] Has acertado { $right } de { $count }. ¡Gracias por jugar!
}
quiz-seed = Para repetir este test, añade --seed { $seed }.
quiz-help =
    pista: una ayudita
    por qué: explicar la última respuesta
    siguiente, o saltar: ver la respuesta y seguir
    reglas: leer todas las reglas
    salir: terminar y ver tus aciertos
