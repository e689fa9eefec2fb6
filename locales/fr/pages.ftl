## La page de la soirée

page-untitled = Une soirée de jeu
page-table = La table
page-disputes = Coups contestés et anomalies
page-scores = Les points
page-so-far = Cumul
page-highlights = Les grands moments
page-watch = Revoir la soirée
page-points = { $points } { $points ->
    [one] point
   *[other] points
}
page-share = Partager
page-copied = Coup et lien copiés.
page-chart = Le total de chaque personne après chaque manche. Le tableau des points donne les mêmes chiffres.
page-jump = Aller à une manche ou à un pli
page-deal = Donne
page-exchange = Échange
page-count = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
page-uncounted = ? cartes
page-adjustment-key = Entre parenthèses : une pénalité ou un bonus
page-fallen = a chuté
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
} { AU($title) }.
card-give-worst = Rends { $count ->
    [one] ta plus mauvaise carte
   *[other] tes { $count } plus mauvaises cartes
} { AU($title) }.
card-give-any = Rends { $count ->
    [one] une carte
   *[other] { $count } cartes
} de ton choix { AU($title) }.
card-receive-best = { CAPITAL(LE($title)) } te donne { $count ->
    [one] sa meilleure carte
   *[other] ses { $count } meilleures cartes
}.
card-receive-back = { CAPITAL(LE($title)) } te rend { $count ->
    [one] une carte
   *[other] { $count } cartes
}.
card-no-exchange = Tu ne donnes rien, et tu ne reçois rien.
card-you-lead = C’est toi qui entames le premier pli.
card-other-leads = Premier pli : c’est { LE($title) } qui entame.
help-rules-players = Combien de cartes de rôle faire avec --format html. Par défaut, 4

## Les grands moments. $president et $loser sont les titres.

highlight-upset = { $name } passe directement { DE($loser) } à { $president }.
highlight-demotion = { $name } finit sur { $play }, et descend en bas du classement.
highlight-downfall = { $name } tombe { DE($president) } à { $loser }.
highlight-lead = { $name } prend la tête, et ne la lâche plus.
highlight-revolution = { $name } fait la révolution avec { $play }.
highlight-four-in-a-row = { $name } ferme le carré avec { $play }.
highlight-reign = { $name } reste { $president }.
highlight-win = { $name } gagne la manche.

## La saison, en page, en message ou en classeur

page-season = La saison
page-ratings = Le niveau au fil du temps
page-ratings-chart = L’évolution du niveau de chaque personne. Le classement indique le niveau actuel.
page-rivals-key = Nombre de manches terminées devant et derrière chaque adversaire.
chat-rounds = { $count } { $count ->
    [one] manche
   *[other] manches
}
chat-highlight = Manche { $number } · { $text }
chat-more = et { $count } { $count ->
    [one] autre
   *[other] autres
}
chat-latest = Dernière soirée, { $night } :
workbook-season = Saison
workbook-date = Date
workbook-night = Soirée
workbook-role = Rôle
workbook-adjustment = Dont pénalité ou bonus
workbook-too-large = ces soirées ne tiennent pas dans un classeur : { $cause }
workbook-too-large-fix = Choisis-en moins avec --from et --to.
