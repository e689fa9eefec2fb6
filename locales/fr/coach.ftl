## Conseils. $advice, $other, $played et $better sont hint-play ou hint-pass, à l’infinitif.

hint-play = jouer { $play }
hint-pass = passer
hint-give = donner { $cards }
hint-places = { $count ->
    [one] place perdue
   *[other] places perdues
} en moyenne : { $number }
hint-move = Conseil pour { $name } : { $advice }.
hint-about-as-good = À peu près aussi bien : { $moves }.
hint-a-little-worse = Un peu moins bien : { $moves }.
hint-much-worse = Nettement moins bien : { $moves }.
hint-rather-than-about-as-good = Pourquoi ne pas { $other } ? C’est à peu près aussi bien.
hint-rather-than-a-little-worse = Pourquoi ne pas { $other } ? C’est un peu moins bien.
hint-rather-than-much-worse = Pourquoi ne pas { $other } ? C’est nettement moins bien.
hint-for-the-advice = Quant au coup conseillé : { $reason }
hint-mean-place = Place moyenne
hint-method = Ces chiffres viennent de nombreuses parties d’essai entre robots, où les cartes cachées sont redistribuées à chaque fois.
nth-place = { $number ->
    [1] la première place
    [2] la deuxième place
    [3] la troisième place
   *[other] la { $number }e place
}
plan-sure = Ce coup assure { $place }, quelles que soient les cartes des autres.
plan-last = Le plan, si les autres passent : finir avec { $last }.
plan-line = Le plan, si les autres passent : entamer avec { $plays }, et finir avec { $last }.
plan-then = { $first }, puis { $next }
hint-check-suits = Certaines couleurs ne sont pas connues : vérifie qu’elles permettent ce coup.

## Pourquoi un coup est bon. $two est « un 2 », ou « un 3 » pendant une révolution.

reason-cannot-play = Aucune carte ne va ici.
reason-only-move = C’est le seul coup permis.
reason-goes-out = Après ça, plus de cartes : { $name } a fini.
reason-then-out = Personne ne peut jouer dessus. Ensuite, { $name } entame avec { $last } et n’a plus de cartes.
reason-avoids-last-two = { $left ->
    [0] { CAPITAL($other) }, ce serait finir par { $two }, ce qui envoie en bas du classement.
    [1] { CAPITAL($other) } ne laisserait { QUE($two) } pour finir, et finir par { $two } envoie en bas du classement.
   *[other] { CAPITAL($other) } ne laisserait que des { $twos } pour finir, et finir par { $two } envoie en bas du classement.
}
reason-sheds-two = Il reste peu de cartes, et finir par { $card } envoie en bas du classement. Après ce coup, plus de danger.
reason-closes = Ça ferme le pli tout de suite, et { $name } entame le suivant.
reason-unbeatable = Avec les cartes qui restent, personne dans ce pli ne peut jouer dessus. { $name } entamera le suivant.
reason-shuts-out = { $rival } n’a plus { $left ->
    [one] qu’une carte
   *[other] que { $left } cartes
}, et ne peut pas jouer dessus.
reason-hampers = { $rival } n’a plus { $left ->
    [one] qu’une carte
   *[other] que { $left } cartes
} : autant lui compliquer la vie, avec un coup plus dur à suivre.
reason-saves-best = Mieux vaut garder le plus fort pour plus tard : il sera peut-être plus utile.
reason-skips = C’est la même valeur, donc { $rival } saute son tour.
reason-binds = C’est la même valeur, donc pour { $rival }, c’est « { $set } ou rien ».
reason-sheds-weakest = { $count ->
    [one] C’est la carte la plus faible
   *[other] Ce sont les cartes les plus faibles
} de la main, et les cartes faibles sont les plus dures à placer.
reason-keeps-set = Comme ça, on ne casse pas { $set } : tout partira d’un coup.
reason-saves-wilds = Mieux vaut garder un 2 pour plus tard : c’est un joker, il remplacera la carte qui manque.
reason-saves-strong = Mieux vaut garder { $card } pour plus tard : une grosse carte peut gagner un pli plus important.
reason-cheapest = C’est juste assez fort : les grosses cartes restent pour la suite.
reason-sheds-lone = C’est une carte toute seule, { $card } : on ne casse aucune paire.
reason-sheds-set = Ça fait { $count } cartes de moins d’un coup, et il n’en reste aucune de cette valeur.
reason-sheds-run = Une suite, ça fait { $count } cartes de moins d’un coup.
reason-keeps-run = Comme ça, on ne casse pas { $run } : tout partira d’un coup.
reason-saves-joker = Mieux vaut garder { $card } pour plus tard : il remplacera la carte qui manque.
reason-locks = Ça verrouille les couleurs de ce pli : moins de cartes peuvent suivre.
reason-sheds-while-reversed = L’ordre n’est inversé que pour ce pli. C’est l’occasion de placer ce qui est sinon le plus faible dans la main.
reason-avoids-banned-finish = { CAPITAL($other) } ne laisserait que des cartes qui envoient en bas du classement si on finit par elles.
reason-sheds-more = Ça fait partir plus de cartes : { $count } d’un coup.
reason-lone-first = Ça fait partir une carte toute seule, et ça garde { $set } pour plus tard, en un seul coup.
reason-keeps-stronger = Ça garde { $card } pour plus tard : plus une carte est forte, plus elle est facile à placer.
reason-keeps-some = Ça laisse encore { $card } en main, pour un autre pli.
reason-harder-to-beat = Parmi les cartes cachées, il y en a moins qui battent ce coup que { $other } : on a plus de chances de gagner le pli.
reason-sheds-rather-than-pass = Ça fait partir { $cards } sans casser de paire. En passant, on ne se débarrasse de rien.
reason-contests = Ça peut gagner le pli, et donner l’entame du suivant. En passant, on ne gagne rien.
reason-trials = Il n’y a pas de raison simple : j’ai essayé plein de fins de manche, et c’est ce qui marche le mieux.

## Pourquoi il n’y a pas de conseil

hint-over = la manche est finie, il n’y a donc pas de coup à conseiller
hint-over-fix = « president analyser » montre les coups qui auraient pu être meilleurs.
hint-broken = une faute arrête cette manche, il n’y a donc pas de coup à conseiller
hint-broken-fix = « president vérifier » montre ce qu’il faut corriger.
hint-nobody = le fichier ne dit pas à qui c’est de jouer
hint-nobody-fix = Note d’abord le prochain coup. À la première manche, « youngest » dans le fichier peut dire qui commence.
hint-who-opens = { $names } peuvent commencer cette manche, et je ne sais pas pour qui est le conseil
hint-who-opens-fix = Dis pour qui, comme ceci : --player "{ $first }"
hint-not-on-turn = ce n’est pas à { $name } de jouer
hint-not-on-turn-fix = Nomme quelqu’un qui peut jouer maintenant, ou enlève --player.
hint-no-player = personne ne s’appelle « { $text } » dans cette manche
hint-no-player-fix = Choisis { $names }.
hint-no-opening-card = { $name } doit commencer avec { $card }, qui n’est pas dans cette main
help-hint-player = Qui conseiller, quand plusieurs personnes peuvent commencer la manche
hint-no-hand = c’est à { $name } de jouer, mais le fichier ne montre pas sa main
hint-no-hand-fix = Ajoute les cartes qui lui restent, comme ceci : { $example }
hint-wrong-size = { $name } a encore { $left ->
    [one] une carte
   *[other] { $left } cartes
}, et non { $told }
hint-too-many = { $name } ne peut pas avoir { $told } cartes : on lui en a distribué { $most } au plus
hint-wrong-size-fix = Donne toute la main telle qu’elle est maintenant, sans les cartes déjà jouées.

## Analyses

review-nothing = Il n’y a aucun coup à analyser : il faut une main connue, et un choix à faire.
review-weighed = { $count ->
    [one] Un coup a été analysé
   *[other] { $count } coups ont été analysés
}, d’après ce qu’on pouvait savoir sur le moment.
review-weighed-gifts = { $count ->
    [one] Un coup
   *[other] { $count } coups
} et { $gifts ->
    [one] un échange
   *[other] { $gifts } échanges
} ont été analysés, d’après ce qu’on pouvait savoir sur le moment.
review-found = { $count ->
    [0] Aucune erreur nette n’a été trouvée.
    [one] Pour un coup, il y avait nettement mieux.
   *[other] Pour { $count } coups, il y avait nettement mieux.
}
review-shown = { $count ->
    [one] Voici celui qui a
   *[other] Voici les { $count } qui ont
} coûté le plus cher.
review-move = Manche { $round }, ligne { $line } : { $name } pouvait faire { $margin }
review-a-little-worse = un peu mieux
review-much-worse = bien mieux
review-cost = { CAPITAL($cost) }.
review-giving = { $name } avait { $cards } et devait rendre des cartes.
review-facing = { $name } avait { $cards } et devait jouer sur { $top }.
review-leading = { $name } avait { $cards } et devait entamer.
review-demand = Il fallait { $wanted }, ou rien.
review-reversed = C’était la révolution.
review-jack-back = Un valet avait inversé l’ordre pour ce pli.
review-locked = Le pli était verrouillé : il fallait jouer { $suits }.
review-may-fall = { $name } devait finir en tête, sous peine de chuter.
review-counts = Cartes restantes : { $counts }.
review-played = { $name } a choisi de { $played }.
review-better = Il valait mieux { $better }.
review-rounds = { $count ->
    [one] la manche
   *[other] les manches
} { $numbers }
review-unknown = Pas d’analyse pour { $name } dans { $rounds } : on ne connaît pas toutes ses cartes.
review-cut-short = Pas d’analyse après la faute dans { $rounds }. « president vérifier » montre ce qu’il faut corriger.
review-caveat = Ces avis viennent de nombreuses parties d’essai entre robots, pas de ce qui est arrivé ce soir-là.
review-no-player = personne ne s’appelle « { $text } » dans ce fichier
debrief-praise = Bien joué !
debrief-slip = L’erreur la plus coûteuse :
debrief-tip = Une astuce :
debrief-no-slip = Je n’ai vu aucune erreur nette dans cette manche.
debrief-retry = Tape « rejouer » pour reprendre à ce moment-là.
help-hint-figures = Comparer le conseil à chaque autre choix, avec les chiffres
help-review-figures = Dire aussi combien de places chaque erreur coûte en moyenne
