## La page de la soirée

page-untitled = Une soirée de jeu
page-table = La table
page-disputes = Coups contestés et anomalies
page-scores = Les points
page-chart = Le total de chaque personne après chaque manche, au-dessus de son rôle dans chaque manche. Le tableau des points donne les mêmes chiffres.
page-jump = Aller à une manche ou à un pli
page-deal = Donne
page-count = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
page-fallen = a chuté
page-master = carte maîtresse
page-order = { $cause ->
    [revolution] Révolution
    [jack] Ordre inversé par le valet
   *[both] Révolution, annulée par le valet
} : { $strong } bat { $weak }
page-lock = Couleur imposée : { $suits }
page-spanish-suit = { $suit ->
    [o] or
    [c] coupe
    [e] épée
   *[b] bâton
}
page-match-won = Fin de la partie : { $names } { $count ->
    [one] gagne
   *[other] gagnent ensemble
}
page-previous = { $stride ->
    [round] Manche précédente
    [trick] Pli précédent
   *[move] Coup précédent
}
page-next = { $stride ->
    [round] Manche suivante
    [trick] Pli suivant
   *[move] Coup suivant
}
page-keys = Touches : ← et → pour un coup, avec Maj pour un pli ; P et N pour une manche.

## Les feuilles à imprimer. $title est le titre d’un autre rôle.

sheet-title = { $game } : les règles de notre table
sheet-weak = la plus faible
sheet-strong = la plus forte
sheet-roles = Cartes de rôle pour jouer à { $players } : à découper sur les pointillés
card-earned = Place { $place } · { $points } { $points ->
    [one] point
   *[other] points
}
card-give-best = Donne { $count ->
    [one] ta meilleure carte
   *[other] tes { $count } meilleures cartes
} à { $title }.
card-give-worst = Rends { $count ->
    [one] ta plus mauvaise carte
   *[other] tes { $count } plus mauvaises cartes
} à { $title }.
card-give-any = Rends { $count ->
    [one] une carte
   *[other] { $count } cartes
} de ton choix à { $title }.
card-receive-best = { $title } te donne { $count ->
    [one] sa meilleure carte
   *[other] ses { $count } meilleures cartes
}.
card-receive-back = { $title } te rend { $count ->
    [one] une carte
   *[other] { $count } cartes
}.
card-no-exchange = Tu ne donnes rien, et tu ne reçois rien.
card-you-lead = C’est toi qui entames le premier pli.
card-other-leads = Premier pli : c’est { $title } qui entame.
help-rules-players = Combien de cartes de rôle faire avec --format html. Par défaut, 4
