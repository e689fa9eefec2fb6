## Le quiz

quiz-title = Le quiz : { $game }
quiz-welcome = Tu as un essai par question. Tape « indice » pour de l’aide, ou « quitter » pour voir ton score.
quiz-heading = Question nº { $number }
quiz-heading-again = Question nº { $number } : on revoit une règle difficile
quiz-solution = La réponse : { $answer }.
quiz-score = { $count ->
    [0] Pas de réponse cette fois. À bientôt !
   *[other] Ton score : { $right } sur { $count }. Merci d’avoir joué !
}
quiz-seed = Pour refaire ce quiz, ajoute --seed { $seed }.
quiz-help =
    indice : un coup de pouce
    pourquoi : expliquer la dernière réponse
    suivant, ou sauter : voir la réponse et continuer
    règles : lire toutes les règles
    quitter : arrêter, et voir ton score
