## Une soirée et ses manches

night-table = { $game }. Autour de la table : { $names }.
note = Note : { $text }
round-heading = Manche { $number }
trick-heading = Pli { $number }
round-new-rules = À partir de maintenant, on joue au { $game }.
round-new-table = Autour de la table, il y a maintenant { $names }.
round-new-seats = On a changé de place. On joue maintenant dans cet ordre : { $names }.
round-new-roles = À cette table, les rôles sont : { $roles }.
round-no-roles = La manche précédente n’a pas de résultat : il n’y a donc ni rôles ni échange.
round-unknown-roles = Le classement de la manche précédente n’est pas sûr : on ne vérifie donc ni l’échange ni qui entame.
round-dealt = { $name } reçoit { $cards }
round-holds = { $name } a en main { $cards }
round-stopped = L’arbitrage de cette manche s’arrête ici. { $count ->
    [1] La ligne suivante n’est pas jugée.
   *[other] Les { $count } lignes suivantes ne sont pas jugées.
}
round-no-result = Cette manche n’a pas de résultat, et ne rapporte aucun point.
result-brief = Manche { $number } : { $order }.
result-heading = Résultat
result-line = { $place }. { $name } : { $role }, { $points } { $points ->
    [one] point
   *[other] points
}
result-scored-as = Les points ont été corrigés après coup, et suivent cet ordre : { $order }.
result-untold = La manche est finie, mais les coups permettent plusieurs classements. Pour qu’elle compte, donne son classement avec « order ».
result-unsure = Ce résultat est juste si les coups manquants n’ont rien changé aux places (finir par un 2, par exemple). Sinon, donne le classement avec « order ».
result-unsure-plain = Ce résultat est juste si les coups manquants n’ont rien changé aux places. Sinon, donne le classement avec « order ».
event-out-unseen = { $name } n’a plus de cartes. On n’a pas vu son dernier coup, qui a pu changer les places.
event-out-unplaced = { $name } n’a plus de cartes.
event-maybe-out = Si { $name } n’a plus de cartes, tape « fini ».
round-count = Il reste { $count ->
    [one] une carte
   *[other] { $count } cartes
} à { $name }. Le compte repart de là.
round-leaves = { $name } s’en va, et n’a pas de place dans cette manche. Ses cartes sont mises de côté.
round-leaves-placed = { $name } s’en va après avoir fini, et garde sa place.
round-lead-after-leaving = Le pli est fini, et { $owner } n’est plus là : { $name } a donc la main.
round-supplied = { $names } { $count ->
    [one] passe
   *[other] passent
} (sous-entendu).
result-penalty = Pénalité : { $name } perd { $count ->
    [one] { $count } point
   *[other] { $count } points
}.
result-bonus = Bonus : { $name } gagne { $count ->
    [one] { $count } point
   *[other] { $count } points
}.
result-reason = Motif : { $reason }
result-next = Manche suivante : { $text }
result-next-changes = La table ou les règles changent avant le prochain échange.
result-next-seats = On change de place, pour jouer dans cet ordre : { $names }.
result-match-won = La partie est finie : { $name } gagne avec { $points } { $points ->
    [one] point
   *[other] points
}.
result-match-shared = La partie est finie, et la victoire est partagée à { $points } { $points ->
    [one] point
   *[other] points
} : { $names }.
result-match-earlier = C’était après la manche { $number }. Les manches suivantes comptent quand même dans le total.

## L’échange. $cards dans debt, et $owed, sont l’une des expressions owed-….

owed-best = { $count ->
    [1] sa meilleure carte
   *[other] ses { $count } meilleures cartes
}
owed-worst = { $count ->
    [1] sa plus mauvaise carte
   *[other] ses { $count } plus mauvaises cartes
}
owed-any = { $count ->
    [1] une carte de son choix
   *[other] { $count } cartes de son choix
}
owed-dealt = { $count ->
    [1] une carte
   *[other] { $count } cartes
} au choix (dans la main de départ)
debt = { $from } doit donner { $cards } à { $to }.
gift = { $from } doit { $owed } à { $to }, et lui donne { $cards }.
gift-supplied = { $from } doit { $owed } à { $to }, et lui donne donc { $cards } (sous-entendu).
gift-unseen = { $from } donne { $owed } à { $to }, face cachée.
gift-not-owed = { $name } donne des cartes, mais n’a rien à donner
gift-not-owed-why = Seuls le haut et le bas du classement précédent échangent des cartes, et seulement si les règles prévoient un échange.
gift-wrong-count = { $name } donne { $count ->
    [0] zéro carte
    [1] une carte
   *[other] { $count } cartes
}, et ce n’est pas le bon nombre
gift-left-out = le fichier ne dit pas ce { QUE($name) } a rendu
gift-left-out-help = Cette main est connue et le choix est libre : ajoute les cartes rendues sous « exchange ».
gift-just-received = { $name } rend une carte qui vient d’être reçue
gift-just-received-why = À cette table, les cartes rendues doivent venir de la main reçue à la donne.
gift-not-best = { $name } donne { $cards }, et garde une carte plus forte
gift-not-worst = { $name } donne { $cards }, et garde une carte plus faible
gift-instead = { $name } devrait donner { $cards }.

## La donne

deal-sizes = À { $players }, tout le monde reçoit { $each } cartes{ $extras ->
    [0] {""}
    [1] , et une personne en reçoit une de plus
   *[other] , et { $extras } personnes en reçoivent une de plus
}.
deal-hand-size = { $name } a { $held } { $held ->
    [one] carte
   *[other] cartes
} au lieu de { $due }
deal-extra-cards = « extra-card » nomme { $named } { $named ->
    [one] personne
   *[other] personnes
} au lieu de { $due }

## Problèmes et avertissements

level-illegal = interdit
level-finding = constat
level-warning = attention
level-error = erreur
level-note = remarque
level-help = aide
notice = { CAPITAL($level) } : { $text } [{ $rule }]
notice-on-line = Ligne { $line } : { $text } [{ $rule }]
notice-stood = La table a laissé faire, donc le coup compte.
notice-cannot-stand = « stands » ne marche pas pour ce coup. On peut laisser passer une erreur de tour, de nombre ou de valeur, mais seulement avec des cartes qui vont ensemble et qu’on peut avoir en main.
notice-excused = ce coup n’est permis que si { $name } a d’abord passé
notice-excused-why = Ce n’est pas écrit, donc on l’a supposé. Sinon, le coup enfreint la règle « { $rule } ».
notice-excused-help = Écris « passe » si c’est bien ce qui est arrivé, ou marque le coup avec « stands » ou « expect ».
file-excuses = Attention : { $count ->
    [one] le coup de la ligne { $lines } n’est permis que si la personne a d’abord passé, ce qui n’est pas écrit.
   *[other] { $count } coups ne sont permis que si la personne a d’abord passé, ce qui n’est pas écrit (lignes { $lines }).
} Ce pourrait aussi être une faute.
notice-in-file = { $file } : { $text }
notice-other-roles = cette manche ne colle pas avec le résultat de la précédente
notice-other-roles-why = Il manque quelque chose dans celle-là : elle a pu finir dans un autre ordre, et ses points sont peut-être faux.
notice-other-roles-help = Donne son vrai classement.
notice-other-verdict = le fichier attend « { $expected } », mais le verdict est « { $found } »
notice-other-next = d’après le fichier, c’est ensuite à { $expected } de jouer, mais c’est à { $found }
notice-nobody-next = d’après le fichier, c’est ensuite à { $expected } de jouer, mais ce n’est le tour de personne
notice-fault-not-found = le fichier attend la faute « { $rule } », mais elle n’est pas dans cette manche
notice-miscount = { $name } a fini, alors qu’il devrait lui rester { $count ->
    [1] une carte
   *[other] { $count } cartes
}
notice-miscount-why = On fait confiance au fichier. Un coup a peut-être été oublié ou mal tapé.
notice-stray-count = il resterait des cartes à { $name }, qui n’est plus dans la manche
notice-stray-count-why = Ce compte n’est donc pas utilisé.
notice-unknown-counts = la donne est inégale, et le fichier ne dit pas qui a reçu une carte de plus
notice-unknown-counts-why = Pour chacune de ces mains, on hésite entre deux nombres de cartes, jusqu’à ce qu’un coup donne la réponse.
notice-unknown-counts-help = Ajoute « extra-card » avec leurs noms.
notice-wrong-order = les coups ne peuvent pas mener à ce classement
notice-wrong-order-ended = Ils donnent : { $order }.
notice-wrong-order-out = Déjà sans cartes : { $order }.
notice-wrong-order-demoted = En bas du classement : { $order }.
notice-wrong-order-cards = Aucune façon de jouer les cartes qui restent n’y conduit.
notice-wrong-order-help = Les points suivent quand même le classement écrit. Corrige-le, ou corrige les coups.

## Constats : ce que la suite prouve sur le passé. Ils n’accusent jamais franchement.

finding-best = il semble { QUE($name) } n’ait pas donné ses meilleures cartes
finding-best-why = Quelle que soit la donne, { $name } a gardé une carte plus forte qu’une carte donnée.
finding-worst = il semble { QUE($name) } n’ait pas rendu ses plus mauvaises cartes
finding-worst-why = Quelle que soit la donne, { $name } a gardé une carte plus faible qu’une carte rendue.
finding-opener = il semble que ce n’était pas à { $name } de commencer
finding-opener-why = Quelle que soit la donne, quelqu’un d’autre avait { $card }.
finding-shared = Ou alors quelqu’un d’autre a mal donné : ces échanges ne peuvent pas tous être justes.
finding-help = C’est peut-être une faute de frappe : relis le fichier avant d’accuser quelqu’un.
finding-dealt-with = La table a classé l’affaire.
evidence-best = { $name } a donné { $cards } : il ne devait rien y avoir de plus fort dans sa main
evidence-worst = { $name } a rendu { $cards } : il ne devait rien y avoir de plus faible dans sa main
evidence-opened = { $name } a commencé la manche
evidence-on-line = { $fact }, à la ligne { $line }.
evidence-unseen-gift = Personne n’a vu ce { QUE($name) } a donné.
evidence-own-play = Ici, { $name } joue { $cards }.
evidence-other-play = Ici, { $name } joue { $cards }, ce qui révèle où sont les cartes cachées.
evidence-gifts = Les échanges et les mains connues permettent de déduire le reste.
evidence-last-hand = Par élimination, il reste { $cards } à { $name }.

## What a new entry changes in the earlier ones

revised-try = { $name } a tenté « { $cards } », puis a repris son coup.
revised-rule = Cette tentative est maintenant notée comme contraire à la règle « { $rule } ».
revised-noted = Cette tentative n’enfreint plus aucune règle : elle est gardée dans une note.
revised-passes = Les tours passés qu’on avait supposés ont été corrigés en conséquence.
revised-out = { $name } n’avait donc plus de cartes.
revised-not-out = { $name } avait donc encore une carte.

## Scores

score-round = Manche
score-total = Total
score-place = Place
score-player = Nom
score-tied = { $place } (ex æquo)
score-no-rounds = Aucune manche n’a encore de résultat.
score-leader = { $count ->
    [1] { $names } mène avec { $points } { $points ->
        [one] point
       *[other] points
    }.
   *[other] { $names } sont en tête, à égalité, avec { $points } { $points ->
        [one] point
       *[other] points
    }.
}
score-winner = { $count ->
    [one] { $names } gagne la soirée
   *[other] { $names } gagnent la soirée ensemble,
} avec { $points } { $points ->
    [one] point
   *[other] points
}.
score-problems = { $count ->
    [1] { $file } contient un problème, qui peut fausser les scores.
   *[other] { $file } contient { $count } problèmes, qui peuvent fausser les scores.
} « president vérifier » donne les détails.

## Vérification des fichiers

check-summary = { $files } { $files ->
    [one] fichier vérifié
   *[other] fichiers vérifiés
}, { $moves } { $moves ->
    [one] coup
   *[other] coups
} : { $problems ->
    [0] aucun problème
    [1] 1 problème
   *[other] { $problems } problèmes
}{ $warnings ->
    [0] {""}
    [1] , 1 avertissement
   *[other] , { $warnings } avertissements
}{ $unread ->
    [0] {""}
    [1] , 1 fichier illisible
   *[other] , { $unread } fichiers illisibles
}.
clubs-typed = La lettre « c » désigne le trèfle, pas le cœur. Pour le cœur, tape « h » ou « ♥ ».
cups-typed = La lettre « c » désigne la coupe (copas), pas le cœur. Pour l’or (oros) ou le cœur, tape « o » ou « h ».
clubs-by-letter = { $file }, ligne { $line }. { $note }
