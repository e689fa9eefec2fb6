# Les fichiers d’une saison : les soirées peut-être en double, et ce qui n’est pas une soirée.

season-same-file = Le fichier { $file } revient plusieurs fois, mais ne compte qu’une fois.
season-copy = { $copy } est une copie de { $file } : cette soirée ne compte donc qu’une fois.
season-same-results = { $file } et { $other } disent exactement la même chose, mais ce sont peut-être deux soirées différentes. Les deux comptent. Si l’un est une copie, supprime-le ; sinon, donne une date à chacun.
season-conflict = Le nom de { $file } fait penser à une copie créée par un outil de synchronisation. Comme aucun autre fichier n’est identique, il compte. Vérifie que cette soirée n’est pas comptée deux fois.
season-only-rules = { $file } contient des règles maison, mais pas de soirée
season-only-rules-fix = Pour jouer avec ces règles, donne le fichier à --rules. Dans une soirée, il faut aussi « players ».
season-none-yet = Cette table n’a pas encore de soirée. « president noter » en commence une.
season-none-between = Il n’y a pas de soirée entre ces dates.
season-undated = { $file } n’a pas de date : il n’est donc pas compté.
season-left-out = { $file } n’est pas compté : { $cause }
season-left-out-fix = Ouvre-le avec « president noter », et tape « date » et le jour, avec l’année en premier.
season-look-alikes = { $alias } et { $name } ont l’air d’être la même personne, et n’ont jamais joué le même soir. Si c’est le cas, lance « president table » dans leur dossier et tape « surnom { $alias } = { $name } ».
season-stranger = { $name } n’a joué à aucune de ces soirées

## Le classement

season-heading = { $nights } { $nights ->
    [one] soirée
   *[other] soirées
}, { $rounds } { $rounds ->
    [one] manche
   *[other] manches
}
season-nights = Soirées
season-rounds = Manches
season-points = Points
season-average = Moyenne
season-first = En tête
season-last = En queue
season-reign = Règne
season-key = « En tête » et « En queue » comptent les manches finies comme { $president } et comme { $loser }. « Règne » est la plus longue série de victoires dans une soirée.
season-rating = Niveau
season-rating-key = Le niveau part de { $start }, et dépend de qui l’on devance. Venir plus souvent, ou jouer à de plus grandes tables, ne le fait pas monter.
season-unsettled = Un point d’interrogation signale moins de { $rounds } manches.
season-roles = En haut et en bas
season-head-to-head = Face à face
season-head-to-head-key = 5-3 : la personne de la ligne a fini devant dans 5 manches, et derrière dans 3.
season-most-regular = Ce sont les { $count } personnes qui ont le plus joué. Pour voir le face à face de quelqu’un, ajoute --player et son nom.
season-rivals = Face à face : { $name }
season-against = Contre
season-ahead = Devant
season-behind = Derrière
season-records = Records
season-longest-reign = Plus long règne, { $count } manches de suite : { $holders }.
season-best-comeback = Plus belle remontée, en tête de la soirée après { $count ->
    [one] 1 point
   *[other] { $count } points
} de retard : { $holders }.
season-best-night = Meilleure soirée, { $count ->
    [one] 1 point
   *[other] { $count } points
} : { $holders }.
season-last-to-first = De la dernière place à la première, { $count ->
    [one] une fois
   *[other] { $count } fois
} en une soirée : { $holders }.
season-more-holders = { $count ->
    [one] une autre personne
   *[other] { $count } autres
}
