## La première ligne d’un verdict. Elle répond à la question telle qu’elle est posée ; $clause dit ce qu’il en est.

verdict-legal = Permis : { $clause }.
verdict-illegal = Interdit : { $clause }.
verdict-yes = Oui : { $clause }.
verdict-no = Non : { $clause }.
verdict-no-but-legal = Non, mais c’est permis : { $clause }.
verdict-yes-legal = Si, c’est permis : { $clause }.
verdict-no-illegal = Non, c’est interdit : { $clause }.
verdict-no-legal = Non, c’est permis : { $clause }.
verdict-yes-illegal = Oui, c’est interdit : { $clause }.

## Sur les cartes seules. $play et $top ressemblent à "une paire de rois" ; $count est la taille de $play.

verdict-lead = on peut entamer avec { $play }
verdict-beats = { $play } { $count ->
    [5] battent
    [6] battent
    [7] battent
    [8] battent
   *[other] bat
} { $top }
verdict-cuts = { $play } { $count ->
    [5] coupent
    [6] coupent
    [7] coupent
    [8] coupent
   *[other] coupe
} { $top }
verdict-goes-on = on peut poser { $play } sur { $top }
verdict-cannot-go-on = on ne peut pas poser { $play } sur { $top }
verdict-does-not-beat = { $play } ne { $count ->
    [5] battent
    [6] battent
    [7] battent
    [8] battent
   *[other] bat
} pas { $top }
verdict-cut-count = pour couper { $top }, il faut { $needed }, pas { $play }
verdict-not-now = cette fois, { $clause }
verdict-mixed = on ne peut pas poser ensemble { $cards }
verdict-no-jokers = il n’y a pas de { $jokers } dans ce jeu
verdict-too-late = ici on ne pose rien sur { $top }, car le pli est fini

## La raison, et la suite

verdict-count-why = Ce pli se joue { $count ->
    [1] une carte
   *[other] { $count } cartes
} à la fois.
verdict-or-nothing-why = La même valeur vient d’être jouée deux fois : c’est « { $wanted } ou rien ».
verdict-demand-why = À cette table, après { $top }, il faut jouer { $wanted }.
verdict-ladder = Du plus faible au plus fort : { $ladder }.
verdict-ladder-reversed = C’est la révolution. Du plus fort au plus faible : { $ladder }.
verdict-no-runs-why = Il n’y a pas de suites dans ce jeu : les cartes posées ensemble doivent avoir la même valeur.
verdict-too-late-why = La personne qui l’a fermé a la main, et peut entamer avec { $play }.
verdict-after-skip = La même valeur vient d’être jouée deux fois, donc quelqu’un saute son tour. On parle ici de la personne d’après.
verdict-then-skip = Même valeur : la personne suivante saute son tour.
verdict-then-demand = La personne suivante doit alors jouer { $wanted }, ou perdre son tour.
verdict-then-lead = La même personne rejoue.

## Un litige

judge-legal = Permis : { $text }
judge-table = { $game } ; dans l’ordre du jeu : { $names }.
judge-earlier = Il y a déjà une faute au coup nº { $number } de ce pli, donc je ne juge pas le dernier.
judge-also = Même à son tour, ce serait interdit : { $fault }.
judge-next = C’est à { $name } de jouer.
judge-ruling = Notre choix, là où les règles écrites sont floues : { $text }
judge-other-game = Au { $game } : { $text }
judge-other-game-legal = Au { $game }, ce serait permis : { $text }
judge-other-game-illegal = Au { $game }, ce serait interdit : { $text }.
judge-other-game-same = Au { $game }, le verdict est le même.
judge-bad-players = je ne comprends pas qui joue avec « { $text } »
judge-bad-players-fix = Donne un nombre de 2 à { $most }, ou autant de noms différents, dans l’ordre du jeu : --players Ana,Bea,Carl. L’option max-players permet d’aller jusqu’à { $limit }.
judge-stranger = « { $name } » n’est pas à cette table
judge-stranger-fix = Autour de la table, il y a { $names }. Donne tous les noms avec --players.
judge-namesakes = « { $one } » et « { $other } » seraient deux personnes différentes
judge-namesakes-fix = Écris seulement le nom, puis les cartes ou « passe ». S’il s’agit bien de deux personnes, donne tous les noms avec --players.
judge-bad-hand = cette main est impossible : { $fault }
judge-bad-role = le rôle « { $text } » n’existe pas
judge-bad-role-fix = Les rôles sont { $roles }.
judge-yes = Oui : { $text }
judge-legal-lead = Permis seulement dans un nouveau pli : { $text }
judge-had-ended = Le pli s’était déjà terminé avec { $play }.
judge-table-size = { $game }, à { $players } joueurs.
judge-read-as = Compris comme { $short }.
judge-for-example = Jugé sur un exemple, car la valeur ne change rien : { $short }.
judge-move = Coup { DE($name) } : { $typed }.
judge-at-the-table = Ajoute un coup pour le juger sur ce pli : juger 7. Ou pose toute la question : juger dame sur roi.
judge-but-now = Sur le pli en cours, c’est différent. { $text }

## Les autres tables. $rule est une règle maison en toutes lettres, puis son option.

judge-our-reading = Les règles écrites sont floues ici : à certaines tables, { $rule }.
judge-other-reading = À certaines tables, { $rule }.
judge-would-be-legal = C’est permis aux tables où { $rule }.
judge-would-be-illegal = C’est interdit aux tables où { $rule }.
judge-would-be-other-turn = C’est à quelqu’un d’autre de jouer aux tables où { $rule }.
judge-otherwise = Là où { $rule } : { $text }
judge-legal-in = Au { $game }, ce serait permis.
judge-illegal-in = Au { $game }, ce serait interdit.
judge-other-turn-in = Au { $game }, ce serait à quelqu’un d’autre de jouer.

## Ce que la question ne dit pas. $flags ajoute ce dont elle parle ; $clause dit ce qu’il en est alors.

judge-wider = Certaines tables jouent avec { $extras ->
    [jokers] des { $jokers }
    [runs] des suites
   *[both] des { $jokers } et des suites
} ({ $flags }).
judge-wider-legal = Là, c’est permis : { $clause }.
judge-wider-illegal = Même là, c’est interdit : { $clause }.
judge-wider-wild-legal = Là, si les { $jokers } remplacent d’autres cartes, c’est permis : { $clause }.
judge-wider-wild-illegal = Là, si les { $jokers } remplacent d’autres cartes, c’est interdit : { $clause }.
judge-revolution-legal = Pendant une révolution, ce serait permis.
judge-revolution-illegal = Pendant une révolution, ce serait interdit.
judge-if-opening = Mais quand la manche est ouverte par qui a { $card }, le tout premier coup doit contenir cette carte.
judge-if-first-out = Si { $name } finit avant tout le monde sans être { $title }, la personne qui a ce titre chute et sort aussi.
judge-if-locked = Mais la couleur est imposée dans ce pli : il faut aussi la suivre.
judge-if-one-suit = Mais les cartes d’une suite doivent toutes être de la même couleur.
judge-if-received = Mais on ne peut pas rendre une carte qu’on vient de recevoir.

## Une question sans verdict

unsure-word = je ne peux pas juger, car je ne comprends pas « { $text } » ici
unsure-cards = je ne peux pas juger, car je ne sais pas exactement quelles cartes sont jouées
unsure-table = je ne peux pas juger, car je ne vois qu’un coup, sans savoir sur quoi il est posé
unsure-order = je ne peux pas juger, car je ne sais pas quel coup vient en premier, ni lequel est contesté
unsure-trick = je ne peux pas juger, car les coups d’avant ne forment pas un seul pli correct
unsure-turn = je ne peux pas juger, car cela dépend des autres joueurs de la table
unsure-turn-fix = Nomme chaque joueur, même ceux qui passent : juger Léa R / Max passe / Zoé passe / Léa 7
unsure-game = je ne peux pas juger, car cela dépend du jeu : { $games }
unsure-understood = J’ai compris : { $plays }.
unsure-fix = Dis d’abord ce qui est sur la table, puis ce qu’on pose. Pour { $play } sur { $top } : juger { $short }
unsure-not-a-name = je ne peux pas juger, car « { $text } » ne ressemble ni à des cartes ni à un prénom
unsure-not-a-name-fix = Dis d’abord ce qui est sur la table, puis ce qu’on pose : juger 7 / R. Si c’est un prénom, mets un deux-points après.

## Les petites questions posées dans un terminal

interview-game = Quel jeu ? 1 Président, 2 Culo. Entrée pour le { $game }.
interview-game-prompt = jeu
interview-table = Qu’y a-t-il sur la table ? Par exemple « une paire de 7 », ou « 7 / 7 » si la même valeur a été jouée deux fois. Entrée s’il n’y a rien.
interview-table-prompt = table
interview-move = Qu’est-ce qu’on pose sur { $top } ?
interview-lead = On entame avec quoi ?
interview-move-prompt = coup
