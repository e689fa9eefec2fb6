### Ce qu’on dit à la seule personne qui joue ou apprend. you-ARGUMENT-ID remplace ID quand cet argument la désigne.

word-you = toi

## Coups

you-name-move-lead = Tu entames avec { $play }.
you-name-move-higher = Tu bats { $top } avec { $play }.
you-name-move-equal = Tu poses { $play } sur { $top }.
you-name-move-lower = Tu joues plus bas, comme il le faut : { $play } sur { $top }.
you-name-move-cut = Tu coupes { $top } avec { $play }.
you-name-move-completion = Tu n’attends pas ton tour et tu poses { $play } sur { $top }.
you-name-move-on = Tu poses { $play } sur { $top }.
you-name-move-brief = Tu joues { $play }.
you-name-move-pass = Tu te couches jusqu’à la fin du pli.
you-name-move-pass-stays-in = Tu passes, et tu attends que quelqu’un joue pour revenir.
you-name-move-pass-last = Tu passes.
you-name-move-missed = Tu perds ton tour, mais tu restes dans le pli.
you-name-move-missed-folded = Tu perds ton tour, et à cette table c’est comme se coucher.
you-name-move-missed-last = Tu perds ton tour.
you-name-move-sitting-out = Tu passes, mais ce n’est pas ton tour : ça ne change rien.
you-name-move-supplied = Tu passes (sous-entendu).
you-name-move-supplied-missed = Tu perds ton tour (sous-entendu).

## Ce qui suit un coup

you-name-event-out = Tu n’as plus de cartes, et tu termines en { $place ->
    [1] première
    [2] deuxième
    [3] troisième
    [4] quatrième
    [5] cinquième
    [6] sixième
    [7] septième
    [8] huitième
    [9] neuvième
    [10] dixième
    [11] onzième
   *[other] douzième
} position.
you-name-event-out-unseen = Tu n’as plus de cartes. On n’a pas vu ton dernier coup, qui a pu changer les places.
you-name-event-out-unplaced = Tu n’as plus de cartes.
you-name-event-maybe-out = Si tu n’as plus de cartes, tape « fini ».
you-name-event-demoted = Tu n’as plus de cartes, mais tu as fini par { $two }. C’est permis, mais tu descends en bas du classement.
you-name-event-fell = Tu étais { $role }, mais quelqu’un d’autre a fini avant. C’est la chute : tu jettes tes cartes et tu descends en bas du classement.
you-name-event-skipped = Même valeur : tu sautes ton tour.
you-name-event-skipped-folded = Même valeur : tu sautes ton tour, et à cette table c’est comme se coucher.
you-name-event-or-nothing = Pour toi, c’est { $wanted } ou rien.
you-name-event-demand = Tu dois jouer { $wanted }, ou perdre ton tour.
you-name-event-round-over = Tout le monde a fini, sauf toi : la manche est terminée.
you-owner-closed-all-folded = Il ne reste personne pour te répondre : le pli est fini.
you-owner-closed-last-rival-missed = Personne d’autre ne peut te répondre : le pli est fini.
you-owner-closed-back-to-owner = C’est de nouveau ton tour : le pli est fini.
you-name-lead-winner = Tu as la main.
you-name-lead-handed-on = { $owner } a fini, donc tu prends la main : tu viens après, et tu as encore des cartes.
you-owner-lead-handed-on = Tu as fini, donc la main passe à { $name }, qui vient après et a encore des cartes.
you-name-turn-answers = C’est à toi de jouer, sur { $top } { DE($owner) }.
you-owner-turn-answers = C’est à { $name } de jouer, sur ce que tu as posé : { $top }.
you-name-turn-own-play = C’est de nouveau ton tour. Tu as posé { $top }, et tu peux rejouer dessus ou passer.
you-name-opener-youngest = Tu commences : honneur aux plus jeunes !
you-name-opener-holder = Tu as { $card }, donc tu commences.
you-name-opener-role = Tu es { $role }, donc tu commences.
you-name-play-drawn-opener = On tire au sort : c’est toi qui commences.

## Coups interdits

you-name-fault-round-over = tu joues après la fin de la manche
you-name-fault-no-cards-left = tu n’as plus de cartes
you-name-fault-no-cards-left-why = Tu as déjà fini, et tu ne joues plus dans cette manche.
you-name-fault-fallen-why = Quelqu’un a fini avant toi : tu as dû jeter tes cartes, et tu ne joues plus dans cette manche.
you-name-fault-gone = tu as quitté la table
you-name-fault-gone-why = Tu ne joues plus dans cette manche.
you-name-fault-skipped = tu dois sauter ton tour
you-name-fault-skipped-why = La même valeur vient d’être posée deux fois de suite. Ça fait sauter un tour, et c’est le tien.
you-name-fault-folded = tu ne joues plus dans ce pli
you-name-fault-folded-why = Tu as déjà passé dans ce pli. Quand on se couche, on attend le pli suivant.
you-name-fault-folded-or-missed-why = Tu as déjà passé ou perdu un tour dans ce pli. À cette table, dans les deux cas, on attend le pli suivant.
you-name-fault-folded-stays-in-why = Tu attends, et tu ne reviens que lorsque quelqu’un d’autre joue.
you-name-fault-out-of-turn = ce n’est pas à toi de jouer
you-name-fault-must-lead = tu as la main, et tu ne peux pas passer
you-name-fault-must-lead-why = La table est vide, et c’est à toi d’entamer le pli.
you-name-fault-must-play = tu passes alors que tu peux jouer
you-name-fault-must-play-why = À cette table, tu ne peux passer ici que si aucune de tes cartes ne convient.
you-name-fault-golden-ace = tu joues l’as d’or avec d’autres cartes
you-name-fault-mixed = tu mélanges { $one } et { $other }
you-name-fault-not-alone = tu joues { $card } avec autre chose
you-name-fault-no-run = tu joues { $cards } : ce n’est ni une seule valeur, ni une suite
you-name-fault-opening-card = tu commences sans { $card }
you-name-fault-suit-lock = tu ne suis pas la couleur avec { $play }
you-name-fault-bad-wild = tu annonces une valeur que ces cartes ne peuvent pas prendre
you-name-fault-wrong-count = tu joues { $played } sur { $due }
you-owner-fault-wrong-count-why = Tu as posé { $top }, donc il faut répondre avec { $count ->
    [1] une seule carte
   *[other] exactement { $count } cartes
}.
you-name-fault-or-nothing = tu joues { $play } alors que c’est « { $wanted } ou rien »
you-name-fault-or-nothing-why = { $owner } a posé { $top } sur { $top }, donc tu ne peux jouer { QUE($wanted) }.
you-owner-fault-or-nothing-why = Tu as posé { $top } sur { $top }, donc { $name } ne peut jouer { QUE($wanted) }.
you-name-fault-demand = tu joues { $play } alors qu’il faut { $wanted }
you-name-fault-demand-why = { $owner } a posé { $top }, et à cette table ça t’oblige à répondre avec { $wanted }.
you-owner-fault-demand-why = Tu as posé { $top }, et à cette table ça oblige { $name } à répondre avec { $wanted }.
you-name-fault-equal = tu ne joues pas plus fort que { $top }
you-name-fault-too-low = tu ne peux pas battre { $top } avec { $play }
you-name-lack-only-left = tu n’as plus { $count ->
    [0] de cartes
    [1] qu’une carte
   *[other] que { $count } cartes
}
you-name-lack-not-held = tu n’as pas { $card } en main
you-name-lack-not-held-twice = tu n’as pas { $card } autant de fois
you-name-lack-none-held = tu n’as pas { DE($ranks) } en main
you-name-lack-fewer-held = tu as { $held } en main, et non { $wanted }
you-name-lack-too-few-held = tu n’as pas assez { DE($ranks) } pour ça
you-name-lack-elsewhere = tu ne peux pas avoir ces cartes

## Ce qu’on peut jouer

you-name-options = { $pass ->
    [none] Tu dois jouer { $plays }.
    [miss] Tu peux jouer { $plays }, ou bien perdre ton tour et rester dans le pli.
    [last] Tu peux jouer { $plays }, ou bien perdre ton tour, ce qui termine le pli.
   *[pass] Tu peux jouer { $plays }, ou bien passer.
}
you-name-options-none = Tu n’as rien à jouer ici : tu dois passer.
you-name-options-none-possible = Vu les cartes qui restent, tu n’as forcément rien à jouer ici : tu dois passer.
you-name-options-lead = Tu peux entamer avec n’importe quelle carte, ou plusieurs de même valeur.
you-name-options-lead-runs = Tu peux entamer avec n’importe quelle carte, plusieurs de même valeur, ou une suite : au moins trois cartes qui se suivent{ $runs ->
    [suited] , toutes de la même couleur
   *[any] {""}
}.
you-name-options-lead-opening = Tu dois commencer avec { $card }, ou avec un coup qui contient cette carte.
you-name-options-lead-opening-alone = Tu dois commencer avec { $card }.
you-name-options-hand = Tu as en main { $cards }.

## L’échange et les scores

you-from-owed-best = { $count ->
    [1] ta meilleure carte
   *[other] tes { $count } meilleures cartes
}
you-from-owed-worst = { $count ->
    [1] ta plus mauvaise carte
   *[other] tes { $count } plus mauvaises cartes
}
you-from-owed-any = { $count ->
    [1] une carte de ton choix
   *[other] { $count } cartes de ton choix
}
you-from-debt = Tu dois donner { $cards } à { $to }.
you-to-debt = { $from } doit te donner { $cards }.
you-from-gift = Tu dois { $owed } à { $to }, et tu lui donnes { $cards }.
you-to-gift = { $from } te doit { $owed }, et te donne { $cards }.
you-name-gift-not-owed = tu donnes des cartes, mais tu n’as rien à donner
you-name-gift-just-received = tu rends une carte que tu viens de recevoir
you-name-gift-wrong-count = tu donnes { $count ->
    [0] zéro carte
    [1] une carte
   *[other] { $count } cartes
}, et ce n’est pas le bon nombre
you-name-gift-not-best = tu donnes { $cards }, et tu gardes une carte plus forte
you-name-gift-not-worst = tu donnes { $cards }, et tu gardes une carte plus faible
you-name-gift-instead = Tu devrais donner { $cards }.
you-owner-status-top = à battre : { $cards } (toi)
you-owner-screen-to-beat = Sur la table : { $top }, de toi
you-name-play-forced-pass = Tu n’as rien à jouer.
you-name-table-on-turn = à toi de jouer
you-name-table-folded = tu as passé
you-name-table-out = tu as fini
you-names-score-leader = Tu mènes avec { $points } { $points ->
    [one] point
   *[other] points
}.
you-name-result-match-won = La partie est finie : tu gagnes avec { $points } { $points ->
    [one] point
   *[other] points
}.
score-tied-with-you = Tu es en tête à égalité avec { $names }, à { $points } { $points ->
    [one] point
   *[other] points
}.

## Les conseils et les leçons

you-name-hint-move = Conseil : { $advice }.
you-name-reason-goes-out = Après ça, plus de cartes : tu as fini.
you-name-reason-then-out = Personne ne peut jouer dessus. Ensuite, tu entames avec { $last } et tu n’as plus de cartes.
you-name-reason-closes = Ça ferme le pli tout de suite, et tu entames le suivant.
you-name-reason-unbeatable = Avec les cartes qui restent, personne dans ce pli ne peut jouer dessus. Tu entameras le suivant.
you-name-review-move = Manche { $round } : tu pouvais faire { $margin }
you-name-review-giving = Tu avais { $cards } et tu devais rendre des cartes.
you-name-review-facing = Tu avais { $cards } et tu devais jouer sur { $top }.
you-name-review-leading = Tu avais { $cards } et tu devais entamer.
you-name-review-may-fall = Tu devais finir en tête, sous peine de chuter.
you-name-review-played = Tu as choisi de { $played }.
you-name-learn-ask-may-pass = Est-ce que tu peux passer maintenant ? Oui ou non ?
you-name-learn-ask-may-play = Est-ce que tu peux poser { $cards } maintenant ? Oui ou non ?
you-name-learn-not-youngest = Quelqu’un est plus jeune que toi.
you-name-learn-not-holder = Tu as { $card } : regarde bien le signe ou la lettre du bas.
you-name-learn-title = Tu es { $role }.
you-name-play-goodbye = La soirée est dans { $file }, où tu t’appelles { $name }. « president analyser { $file } » montre où tu pouvais faire mieux.
