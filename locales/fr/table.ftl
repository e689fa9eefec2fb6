## Le dossier d’une table

table-unnamed = Notre table
table-ask-regulars = Préparons un dossier pour garder vos soirées. Qui joue d’habitude ? Donne les noms dans l’ordre habituel du jeu, par exemple : Alice, Bruno, Chloé
table-ready = La table est prête. Dans son dossier, « president noter » commence la soirée, « president points » montre la saison, et « president table » permet de tout changer.
table-regulars = Jouent d’habitude : { $names }.
table-aliases = Surnoms : { $aliases }.
table-game = Jeu : { $game }.
table-titles = Titres : { $titles }.
table-help =
    Pour changer : « arrive Elena », « part David », ou « joueurs » et tous les noms.
    « surnom JP Jean-Paul » donne un autre nom à quelqu’un, et « supprimer JP » l’enlève.
    « régler equal=skips », « régler culo » ou « régler loser=Concierge » change une règle, le jeu ou un titre. « règles » repose les questions.
    « titre » et un texte renomme la table. « annuler » revient en arrière, et « quitter » sort.
table-bad-alias = un surnom demande deux noms
table-bad-alias-fix = Donne le surnom, puis le nom : JP=Jean-Paul.
table-stranger = { $name } n’est pas sur la liste de la table
table-name-taken = { $file } existe déjà, et contient autre chose qu’une table
table-name-taken-fix = Renomme ce fichier, ou choisis un autre dossier.
table-unwritable = ce changement ne peut pas être écrit : la table reste comme avant
table-unread = { $file } est illisible : ses surnoms ne sont donc pas utilisés. « president table » dit pourquoi.
table-in-use = D’après les règles de la table de ce dossier, « { $name } » : { $game }.

## Qui est là ce soir

roll-who = Qui est là, dans l’ordre du jeu ?
roll-how = Appuie sur Entrée pour tout le monde, dans cet ordre. Ou tape des numéros ou des noms, même nouveaux, comme « 2 1 Elena 3 », ou « sans 2 ».
roll-unknown = « { $text } » ne désigne pas une personne de la liste. Tape un numéro de la liste, ou plus de lettres du nom.
roll-ask = « { $typed } », c’est { $known } ? Tape « oui », ou « non » si c’est quelqu’un d’autre.
roll-warning = « { $typed } » ressemble à { $known }, mais compte comme quelqu’un d’autre.

## Les dates

date-unread = « { $text } » ne se lit pas comme une date
date-unread-fix = Écris-la comme 2026-12-18 ou 18 décembre 2026.
date-span-fix = Donne un jour, un mois ou une année, toujours avec l’année : 2026-12-18, 2026-12, décembre 2026 ou 2026.
date-ambiguous = « { $text } » peut vouloir dire { $days }
date-ambiguous-fix = Écris la bonne, avec l’année en premier, ou le mois en lettres.
date-backwards = --from est après --to
date-in-words = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
} { $year }
date-in-brief = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
