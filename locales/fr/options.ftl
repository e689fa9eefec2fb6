## Les options. Pour chaque valeur, option-NOM-VALEUR est une phrase, et house-NOM-VALEUR une proposition à placer après "où".
## setup-ask-NOM est sa question dans « règles --setup », à laquelle ces phrases répondent.
## called-NOM donne les noms que les joueurs emploient.

house-base = on joue au { $game }

option-deck-52 = { $deck ->
    [plain] On joue avec 52 cartes, sans les jokers.
   *[more] On prend le paquet habituel de 52 cartes.
}
option-deck-40 = On joue avec le paquet espagnol de 40 cartes. Le 10 est le valet, le 11 le cavalier, le 12 le roi et le 1 l’as ; 1o est l’as d’or.
option-deck-48 = On joue avec le paquet espagnol de 48 cartes, 8 et 9 compris. Le 10 est le valet, le 11 le cavalier, le 12 le roi et le 1 l’as ; 1o est l’as d’or.
option-deck-32 = On prend le paquet de 32 cartes, du 7 à l’as.
house-deck-52 = le paquet a 52 cartes
house-deck-40 = le paquet a 40 cartes
house-deck-48 = le paquet a 48 cartes
house-deck-32 = le paquet a 32 cartes
setup-ask-deck = Tu regardes dans ton paquet. Y a-t-il des 8 et des 9 ?
called-deck = paquet, cartes, 32 cartes

option-deal-even = Tout le monde reçoit le même nombre de cartes. Celles qui restent sont mises de côté.
option-deal-all = On distribue toutes les cartes, donc certains peuvent en avoir une de plus.
option-deal = Tout le monde reçoit { $count } cartes. S’il en reste, elles sont mises de côté.
house-deal-even = les cartes en trop sont mises de côté
house-deal-all = on distribue toutes les cartes
house-deal = tout le monde reçoit { $count } cartes
called-deal = donne, distribution, distribuer

option-first-lead-youngest = La personne la plus jeune commence la première manche.
option-first-lead-card = { $packs ->
    [two] L’une ou l’autre des personnes qui ont { $card } commence la première manche.
   *[other] La personne qui a { $card } commence la première manche.
}
option-first-lead-anyone = N’importe qui peut commencer la première manche.
house-first-lead-youngest = la personne la plus jeune commence
house-first-lead-card = la personne qui a { $card } commence
house-first-lead-anyone = n’importe qui peut commencer
called-first-lead = qui commence, commencer, dame de cœur

option-later-lead-loser = Aux manches suivantes, tu commences si tu es { $loser }.
option-later-lead-president = Aux manches suivantes, tu commences si tu es { $president }.
option-later-lead-as-first = Aux manches suivantes, après l’échange, on commence comme à la première.
house-later-lead-loser = le dernier commence la manche suivante
house-later-lead-president = le gagnant commence la manche suivante
house-later-lead-as-first = chaque manche commence comme la première
setup-ask-later-lead = La deuxième manche va commencer. Qui joue en premier ?

option-equal-or-nothing = Si tu joues la même valeur que le coup d’avant, c’est « ou rien » : la personne suivante joue aussi cette valeur, ou perd son tour.
option-equal-skips = Si tu joues la même valeur que le coup d’avant, la personne suivante saute son tour.
option-equal-allowed = Tu peux jouer la même valeur que le coup d’avant, et il ne se passe rien de spécial.
option-equal-forbidden = La même valeur ne suffit pas : il faut toujours jouer plus fort.
house-equal-or-nothing = la même valeur impose le « ou rien »
house-equal-skips = la même valeur fait sauter son tour à la personne suivante
house-equal-allowed = la même valeur n’a pas d’effet spécial
house-equal-forbidden = il faut toujours jouer plus fort
setup-ask-equal = Quelqu’un pose un 7 sur un 7. Que se passe-t-il ensuite ?
called-equal = ta gueule, tg, même valeur, même carte, égalité, sauter, saut, saute ton tour

option-missed-turn-skipped = Si tu perds ou sautes ton tour, tu restes quand même dans le pli.
option-missed-turn-folded = Perdre ou sauter son tour revient à se coucher.
house-missed-turn-skipped = on reste dans le pli après un tour perdu
house-missed-turn-folded = perdre son tour revient à passer

option-pass-folds = Si tu passes, tu te couches : tu ne joues plus jusqu’à la fin du pli.
option-pass-stays-in = Si tu passes, tu reviens dans le pli dès que quelqu’un joue.
house-pass-folds = on ne rejoue pas dans le pli après avoir passé
house-pass-stays-in = on peut rejouer après avoir passé
setup-ask-pass = Tu passes sur un roi. D’autres jouent, et le tour revient. Peux-tu jouer ?
called-pass = passe, passer, se coucher

option-must-play-never = Tu peux passer même si tu as de quoi jouer.
option-must-play-on-demand = Tu peux passer même si tu as de quoi jouer, sauf quand une valeur t’est imposée.
option-must-play-always = Si tu peux jouer, tu dois jouer.
house-must-play-never = on peut toujours passer
house-must-play-on-demand = il faut jouer la valeur imposée quand on l’a
house-must-play-always = il faut jouer quand on le peut
called-must-play = obligé de jouer, obligation de jouer

option-trick-ends-all-folded = Quand il ne reste personne pour jouer sur tes cartes, le pli est fini, et tu prends la main.
option-trick-ends-back-to-owner = Quand ton tour revient sans que personne ait joué sur tes cartes, le pli est fini, et tu prends la main.
option-trick-ends-last-standing = Tu peux monter sur tes propres cartes. Le pli est fini quand il n’y reste qu’une personne, qui prend la main.
option-trick-ends-all-passed = Tu peux monter sur tes propres cartes, même si tous les autres ont passé. Le pli est fini quand tout le monde a passé, et la personne qui a joué en dernier prend la main.
house-trick-ends-all-folded = le pli dure jusqu’à ce que tous les autres aient passé
house-trick-ends-back-to-owner = le pli finit quand le tour revient au dernier à avoir joué
house-trick-ends-last-standing = on peut monter sur ses propres cartes
house-trick-ends-all-passed = le pli dure jusqu’à ce que tout le monde ait passé, même le dernier à avoir joué
called-trick-ends = pli, fin du pli

option-twos-cut = { $top ->
    [two] Les 2 coupent : ils arrêtent aussitôt le pli, et tu prends la main.
   *[other] { CAPITAL($strongest) } coupe : le pli s’arrête aussitôt, et tu prends la main.
}
option-twos-wild = { $wilds ->
    [both] Les 2 font comme les jokers
   *[other] Les 2 sont des jokers
} : avec d’autres cartes, ils prennent leur valeur. Seuls, ils restent des 2, sauf si tu annonces une valeur.
option-twos-high = { $top ->
    [two] Les 2 battent les as, et n’ont aucun pouvoir spécial.
   *[other] { CAPITAL($strongest) } n’a aucun pouvoir spécial.
}
option-twos-low = Les 2 sont les cartes les plus faibles, et n’ont aucun pouvoir spécial.
house-twos-cut = { $top ->
    [two] les 2 coupent
   *[other] { $strongest } coupe
}
house-twos-wild = les 2 sont des jokers
house-twos-high = { $above ->
    [none] les 2 sont juste les cartes les plus fortes
   *[some] { $strongest } n’a aucun pouvoir spécial
}
house-twos-low = les 2 sont les cartes les plus faibles
setup-ask-twos = Tu as un 2 en main. À quoi sert-il ?
called-twos = deux

option-cut-count-same = { $top ->
    [two] Pour couper, il faut autant de 2 que de cartes à battre.
   *[other] Pour couper, il faut { $two } par carte à battre.
}
option-cut-count-one-less = { $top ->
    [two] Pour couper, il suffit d’un 2 de moins que de cartes à battre : un seul 2 coupe une paire.
   *[other] Pour couper, il suffit d’une carte de moins que celles à battre : { $two } coupe une paire.
}
option-cut-count-one = { $top ->
    [two] Un seul 2 coupe n’importe quel nombre de cartes.
   *[other] { CAPITAL($two) } suffit pour couper n’importe quel nombre de cartes.
}
house-cut-count-same = { $top ->
    [two] il faut autant de 2 que de cartes à couper
   *[other] il faut { $two } par carte à couper
}
house-cut-count-one-less = { $top ->
    [two] un 2 de moins suffit pour couper
   *[other] une carte de moins suffit pour couper
}
house-cut-count-one = { $top ->
    [two] un seul 2 coupe tout
   *[other] { $two } coupe n’importe quel nombre de cartes
}
setup-ask-cut-count = Il y a trois rois sur la table. Combien faut-il de 2 pour couper ?

option-cut-through-demand-false = Quand une valeur t’est imposée, tu ne peux pas couper.
option-cut-through-demand-true = Tu peux couper même quand une valeur t’est imposée.
house-cut-through-demand-false = { $top ->
    [two] un 2 ne coupe pas une valeur imposée
   *[other] { $two } ne coupe pas une valeur imposée
}
house-cut-through-demand-true = { $top ->
    [two] un 2 coupe même une valeur imposée
   *[other] { $two } coupe même une valeur imposée
}

option-golden-ace-alone = { $crown ->
    [card] { CAPITAL($master) } se joue sans autre carte, à ton tour. Cette carte bat n’importe quel nombre de cartes et termine le pli.
   *[golden] L’as d’or se joue seul, à ton tour. Il bat n’importe quel nombre de cartes et termine le pli.
}
option-golden-ace-with-aces = { $crown ->
    [card] Sans autre carte, à ton tour, { $master } bat n’importe quel nombre de cartes et termine le pli. Avec d’autres cartes, c’est une carte ordinaire.
   *[golden] Joué seul, à ton tour, l’as d’or bat n’importe quel nombre de cartes et termine le pli. Avec d’autres cartes, c’est un as ordinaire.
}
option-golden-ace-on-singles = { CAPITAL($master) } se joue sans autre carte, à ton tour, bat n’importe quelle carte seule et termine le pli. Sur plusieurs cartes, c’est interdit.
house-golden-ace-alone = { $crown ->
    [card] { $master } se joue toujours sans autre carte
   *[golden] l’as d’or se joue toujours seul
}
house-golden-ace-with-aces = { $crown ->
    [card] { $master } peut se jouer avec d’autres cartes
   *[golden] l’as d’or peut se jouer avec d’autres as
}
house-golden-ace-on-singles = { $master } ne bat qu’une carte seule
setup-ask-golden-ace = Tu as l’as d’or et un autre as. Peux-tu les jouer en paire ?
called-golden-ace = as d’or, as de denier

option-going-out-continues = Quand quelqu’un pose ses dernières cartes, le pli continue, et les autres peuvent jouer dessus.
option-going-out-closes = Quand quelqu’un pose ses dernières cartes, le pli est fini, et la main passe à la prochaine personne qui a des cartes.
option-going-out-president-closes = Quand quelqu’un pose ses dernières cartes et devient { $president }, le pli est fini. Pour les autres, il continue.
house-going-out-continues = le pli continue quand quelqu’un a fini
house-going-out-closes = le pli s’arrête quand quelqu’un a fini
house-going-out-president-closes = le premier à finir arrête le pli
setup-ask-going-out = Quelqu’un pose sa dernière carte, un roi. Peux-tu mettre un as dessus ?
called-going-out = finir, sortir

option-finish-on-two-allowed = Tu peux finir par n’importe quelle carte.
option-finish-on-two-first-loses = Ne finis jamais par { $two } : tu irais en bas du classement. Si ça arrive à plusieurs personnes, la première à le faire prend la dernière place.
option-finish-on-two-latest-loses = Ne finis jamais par { $two } : tu irais en bas du classement. Si ça arrive à plusieurs personnes, la dernière à le faire prend la dernière place.
house-finish-on-two-allowed = on peut finir par { $two }
house-finish-on-two-first-loses = le premier à finir par { $two } est dernier
house-finish-on-two-latest-loses = le dernier à finir par { $two } est dernier
setup-ask-finish-on-two = Ta toute dernière carte est un 2. Que se passe-t-il quand tu la joues ?
called-finish-on-two = finir par un 2, finir sur un 2, finir avec un 2, dernière carte

option-four-in-a-row-nothing = Quatre cartes de même valeur à la suite ne font rien de spécial.
option-four-in-a-row-closes = Quatre cartes de même valeur à la suite ferment le pli. Si tu poses la dernière, tu prends la main.
option-four-in-a-row-anytime = Quatre cartes de même valeur à la suite ferment le pli. C’est le carré magique : tu peux le compléter sans attendre ton tour, même après avoir passé, sauf sur ton propre coup.
house-four-in-a-row-nothing = quatre cartes pareilles à la suite ne font rien
house-four-in-a-row-closes = quatre cartes pareilles à la suite ferment le pli
house-four-in-a-row-anytime = on joue le carré magique
setup-ask-four-in-a-row = Il y a deux 7 sur la table, et quelqu’un a les deux autres. Que peut faire cette personne ?
called-four-in-a-row = carré magique, carré, fermer le carré, compléter le carré

option-revolution-false = { $jacks ->
    [true] Un carré n’inverse pas l’ordre des cartes.
   *[false] L’ordre des cartes ne change jamais.
}
option-revolution-true = { $sets ->
    [plain] Un carré posé d’un coup fait la révolution : l’ordre des cartes s’inverse, jusqu’au prochain carré ou à la fin de la manche. Le 3 prend alors le rôle du 2.
   *[more] Quatre cartes de même valeur ou plus, posées d’un coup, font la révolution : l’ordre s’inverse jusqu’à la prochaine ou à la fin de la manche. { CAPITAL($weakest) } fait alors ce que faisait { $strongest }.
}
option-revolution-with-runs = Quatre cartes de même valeur ou plus, ou une suite d’au moins cinq cartes, font la révolution : l’ordre s’inverse jusqu’à la prochaine ou à la fin de la manche. { CAPITAL($weakest) } fait alors ce que faisait { $strongest }.
house-revolution-false = il n’y a pas de révolution
house-revolution-true = { $runs ->
    [none] un carré fait la révolution
   *[some] un carré fait la révolution, mais pas une suite
}
house-revolution-with-runs = un carré ou une suite de cinq cartes fait la révolution
setup-ask-revolution = Quelqu’un pose quatre 7 d’un coup. Les cartes faibles deviennent-elles fortes ?
called-revolution = révolution, inversion

option-seven-forces-eight-false = Un 7 n’impose rien à la personne suivante.
option-seven-forces-eight-true = Après un 7, la personne suivante doit jouer { $eight } ou perdre son tour.
house-seven-forces-eight-false = le 7 n’impose rien
house-seven-forces-eight-true = le 7 impose la valeur juste au-dessus
setup-ask-seven-forces-eight = Quelqu’un entame avec un 7. La personne suivante peut-elle répondre par un roi ?
called-seven-forces-eight = sept, 7 oblige à 8, sept oblige à huit, 7 oblige 8

option-ten-forces-lower-false = Un 10 n’impose rien à la personne suivante.
option-ten-forces-lower-true = Après { $ten }, la personne suivante doit jouer plus bas ou perdre son tour.
house-ten-forces-lower-false = le 10 n’impose rien
house-ten-forces-lower-true = le 10 oblige à jouer plus bas
setup-ask-ten-forces-lower = Quelqu’un entame avec la carte marquée 10. La personne suivante peut-elle répondre par un roi ?
called-ten-forces-lower = dix, 10 oblige à carte inférieure, dix oblige à carte inférieure, 10 oblige, 10 oblige à jouer plus bas

option-vices-from-4 = À partir de 4 joueurs, la deuxième place donne le titre { DE($vice) }, et l’avant-dernière celui { DE($viceloser) }.
option-vices-from-5 = À partir de 5 joueurs, la deuxième place donne le titre { DE($vice) }, et l’avant-dernière celui { DE($viceloser) }.
house-vices-from-4 = il y a des vices à partir de 4 joueurs
house-vices-from-5 = il n’y a des vices qu’à partir de 5 joueurs
called-vices-from = rôles, titres

option-exchange-two = { $vices ->
    [false] Après chaque nouvelle donne, { $loser } et { $president } font un échange : si tu es { $loser }, tu donnes tes 2 meilleures cartes.
   *[true] Après chaque nouvelle donne, { $loser } et { $president } font un échange : si tu es { $loser }, tu donnes tes 2 meilleures cartes. Entre { $viceloser } et { $vice }, c’est pareil, avec une seule carte.
}
option-exchange-one = { $vices ->
    [false] Après chaque nouvelle donne, { $loser } et { $president } font un échange : si tu es { $loser }, tu donnes ta meilleure carte.
   *[true] Après chaque nouvelle donne, { $loser } et { $president } font un échange : si tu es { $loser }, tu donnes ta meilleure carte. Entre { $viceloser } et { $vice }, c’est pareil.
}
option-exchange-two-with-vices = { $vices ->
    [false] Après chaque nouvelle donne, { $loser } et { $president } font un échange : si tu es { $loser }, tu donnes ta meilleure carte. S’il y a des vices, tu donnes tes 2 meilleures.
   *[true] Après chaque nouvelle donne, { $loser } et { $president } font un échange : si tu es { $loser }, tu donnes ta meilleure carte. S’il y a des vices, tu donnes tes 2 meilleures, et { $viceloser } et { $vice } font pareil avec une seule carte.
}
option-exchange-none = On n’échange aucune carte.
house-exchange-two = on échange deux cartes
house-exchange-one = on n’échange qu’une carte
house-exchange-two-with-vices = on n’échange deux cartes que s’il y a des vices
house-exchange-none = on n’échange aucune carte
setup-ask-exchange = Tu finis à la dernière place, et on redonne les cartes. Que dois-tu donner ?
called-exchange = échange, échanger, impôt, don

option-gives-back-any = Si tu reçois des cartes, tu en rends autant, celles que tu veux.
option-gives-back-worst = Si tu reçois des cartes, tu en rends autant : tes plus mauvaises.
option-gives-back-dealt = Si tu reçois des cartes, tu en rends autant, choisies parmi celles qu’on t’a distribuées : pas celles que tu viens de recevoir.
house-gives-back-any = on rend les cartes qu’on veut
house-gives-back-worst = on rend ses plus mauvaises cartes
house-gives-back-dealt = on ne rend pas les cartes qu’on vient de recevoir
called-gives-back = rendre, rendre les cartes

option-max-players = { $table ->
    [exact] Il faut { $count } joueurs.
   *[range] Il faut de { $fewest } à { $count } joueurs.
}
house-max-players = on joue jusqu’à { $count }
called-max-players = joueurs, nombre de joueurs

option-points-places = Tu marques un point pour chaque personne qui finit derrière toi.
option-points-roles = Les points dépendent du rôle : { $points }.
house-points-places = les points dépendent de la place
house-points-roles = les points dépendent du rôle
called-points = marque, compter les points

option-packs-1 = On ne prend qu’un paquet.
option-packs-2 = On mélange deux paquets : chaque carte y est donc deux fois.
house-packs-1 = on joue avec un seul paquet
house-packs-2 = on joue avec deux paquets
called-packs = paquets, deux paquets, deux jeux

option-jokers = { $count ->
    [0] On joue sans les { $jokers }.
    [1] On ajoute { $joker }.
   *[other] On ajoute { $count } { $jokers }.
}
house-jokers = { $count ->
    [0] on joue sans les { $jokers }
    [1] on ajoute { $joker }
   *[other] on ajoute { $count } { $jokers }
}
called-jokers = nombre de jokers

option-joker-wild = Avec d’autres cartes, { $joker } { $runs ->
    [none] prend leur valeur
   *[some] prend leur valeur, ou complète une suite
}. Seuls, les { $jokers } sont les cartes les plus fortes{ $crown ->
    [none] .
   *[some] , après { $master }.
}
option-joker-any-card = Avec d’autres cartes, { $joker } { $runs ->
    [none] prend leur valeur
   *[some] prend leur valeur, ou complète une suite
}. Seuls, les { $jokers } sont les cartes les plus fortes{ $crown ->
    [none] ,
   *[some] , après { $master },
} sauf si tu annonces une valeur : « Joker=R ».
option-joker-high = Les { $jokers } sont les cartes les plus fortes{ $crown ->
    [none] .
   *[some] , après { $master }.
} Ils ne remplacent jamais une autre carte.
option-joker-beats-all = { CAPITAL($joker) } se joue seul, à ton tour. Il bat n’importe quel nombre de cartes et termine le pli.
house-joker-wild = { $joker } peut compléter d’autres cartes
house-joker-any-card = { $joker } remplace n’importe quelle carte, même seul
house-joker-high = les { $jokers } sont de fortes cartes, qui ne remplacent rien
house-joker-beats-all = { $joker } joué seul bat tout
setup-ask-joker = Tu as { $joker } en main. À quoi sert-il ?
called-joker = joker magique, carte joker

option-ranks-usual = Les cartes gardent leur ordre habituel : { $ladder }.
option-ranks-list = Les cartes ont un ordre particulier : { $ranks }.
house-ranks-usual = les cartes gardent leur ordre habituel
house-ranks-list = l’ordre des cartes est { $ranks }
called-ranks = hiérarchie, ordre des valeurs

option-master-card-none = Il n’y a pas de carte maîtresse : chaque carte a la valeur marquée dessus.
option-master-card-card = La carte maîtresse est { $card }. C’est une valeur à part, la plus forte de toutes.
house-master-card-none = il n’y a pas de carte maîtresse
house-master-card-card = { $card } est la carte maîtresse
called-master-card = carte maîtresse, meilleure carte

option-min-players-3 = Il faut être au moins trois.
option-min-players-2 = On peut jouer à deux : une personne finit { $president }, et l’autre { $loser }.
house-min-players-3 = il faut être au moins trois
house-min-players-2 = on peut jouer à deux
called-min-players = à deux, deux joueurs, 2 joueurs

option-play-opening-card-false = Quand on commence grâce à une carte, on peut la garder en main.
option-play-opening-card-true = Quand on commence grâce à une carte, il faut la jouer dès le premier coup.
house-play-opening-card-false = la carte de départ peut rester en main
house-play-opening-card-true = il faut entamer avec la carte de départ

option-more-cards-false = On ne répond jamais avec plus de cartes qu’il n’y en a sur la table.
option-more-cards-true = Tu peux répondre avec plus de cartes de même valeur, comme une paire sur une carte seule, sauf quand une valeur t’est imposée. Le pli continue avec ce nombre-là.
house-more-cards-false = on ne répond jamais avec plus de cartes
house-more-cards-true = on peut répondre avec plus de cartes
called-more-cards = plus de cartes, paire sur une carte

option-runs-none = Il n’y a pas de suites : les cartes posées ensemble ont la même valeur.
option-runs-suited = Une suite, c’est au moins trois cartes de la même couleur qui se suivent, comme { $run }. Elle ne repart pas de la plus forte à la plus faible.
option-runs-any = Une suite, c’est au moins trois cartes qui se suivent, de n’importe quelles couleurs, comme { $run }. Elle ne repart pas de la plus forte à la plus faible.
house-runs-none = il n’y a pas de suites
house-runs-suited = on joue les suites d’une seule couleur
house-runs-any = on joue les suites, même de couleurs mêlées
called-runs = suite, suites, quinte, escalier

option-runs-overlap-true = Une suite peut avoir des valeurs en commun avec celle qu’elle recouvre.
option-runs-overlap-false = Chaque carte d’une suite doit battre toutes celles de la suite qu’elle recouvre.
house-runs-overlap-true = une suite peut chevaucher la précédente
house-runs-overlap-false = une suite doit être tout entière au-dessus de la précédente
called-runs-overlap = chevauchement

option-suit-lock-false = Tu n’as jamais à suivre la couleur.
option-suit-lock-true = Quand un coup a exactement les couleurs du précédent, le pli est verrouillé : il faut jouer ces couleurs-là jusqu’à sa fin.
house-suit-lock-false = les couleurs ne verrouillent jamais le pli
house-suit-lock-true = les mêmes couleurs deux fois de suite verrouillent le pli
called-suit-lock = verrou, verrouillage, couleur, couleurs, couleur imposée, suivre la couleur

option-eight-closes-never = Un 8 n’arrête pas le pli.
option-eight-closes-sets = Un ou plusieurs 8 arrêtent aussitôt le pli, et tu prends la main. Il faut avoir le droit de les poser, comme d’autres cartes{ $runs ->
    [none] .
   *[some] , et un 8 dans une suite ne fait rien.
}
option-eight-closes-always = Un ou plusieurs 8 arrêtent aussitôt le pli, et tu prends la main. Une suite qui passe par le 8 aussi. Il faut avoir le droit de les poser, comme d’autres cartes.
house-eight-closes-never = les 8 n’arrêtent pas le pli
house-eight-closes-sets = les 8 arrêtent le pli
house-eight-closes-always = les 8 arrêtent le pli, même dans une suite
called-eight-closes = huit, 8 ferme, 8 coupe

option-jack-back-false = Les valets n’inversent pas l’ordre des cartes.
option-jack-back-true = Un ou plusieurs valets inversent l’ordre des cartes jusqu’à la fin du pli.
house-jack-back-false = les valets n’inversent rien
house-jack-back-true = les valets inversent l’ordre le temps d’un pli
called-jack-back = valet, valets

option-three-beats-joker-false = { CAPITAL($three) } ne peut rien contre { $joker }.
option-three-beats-joker-true = { CAPITAL($three) }, seul, bat { $joker } joué seul, et termine le pli.
house-three-beats-joker-false = aucun 3 ne bat { $joker }
house-three-beats-joker-true = { $three } bat { $joker } seul
called-three-beats-joker = 3 de pique, trois de pique

option-banned-finish-two = Une seule carte peut être interdite pour finir : { $strongest }.
option-banned-finish-any-power = Tu vas aussi en bas du classement si ton dernier coup contient { $banned }.
house-banned-finish-two = il n’est interdit de finir que par { $two }
house-banned-finish-any-power = on ne finit par aucune carte spéciale
called-banned-finish = fin interdite, finir par un joker

option-downfall-false = Si tu es { $president }, tu continues à jouer même si quelqu’un finit avant toi.
option-downfall-true = Si tu es { $president } et que quelqu’un d’autre prend la première place, c’est la chute : tu jettes tes cartes, et tu finis { $bans ->
    [none] à la dernière place.
   *[some] en bas du classement. Il n’y a derrière toi que les personnes qui finissent par une carte interdite.
}
house-downfall-false = le gagnant d’avant ne chute jamais
house-downfall-true = le gagnant d’avant chute s’il ne gagne pas de nouveau
called-downfall = chute, faillite, déchéance

option-vice-exchange-true = { CAPITAL($viceloser) } et { $vice } échangent aussi une carte.
option-vice-exchange-false = { CAPITAL($viceloser) } et { $vice } gardent leur titre et leurs points, mais n’échangent aucune carte.
house-vice-exchange-true = les vices échangent une carte
house-vice-exchange-false = les vices n’échangent rien
called-vice-exchange = échange des vices

option-seating-fixed = Tout le monde garde sa place d’une manche à l’autre.
option-seating-by-rank = Après chaque manche, on change de place pour jouer dans l’ordre du classement : { $president } d’abord, { $loser } en dernier.
option-seating-by-rank-reversed = Après chaque manche, on change de place pour jouer dans l’ordre inverse du classement : { $loser } d’abord, { $president } en dernier.
house-seating-fixed = personne ne change de place
house-seating-by-rank = on s’assoit dans l’ordre du classement
house-seating-by-rank-reversed = on s’assoit dans l’ordre inverse du classement
called-seating = sièges, changer de place, placement

option-match-ends-never = On joue autant de manches qu’on veut.
option-match-ends-rounds = La partie s’arrête après { $count ->
    [1] une manche
   *[other] { $count } manches
}. Le meilleur total gagne.
option-match-ends-points = La partie s’arrête après la manche où un total { $sign ->
    [minus] descend à
   *[plus] atteint
} { $count } { $count ->
    [one] point
   *[other] points
}. Le meilleur total gagne.
house-match-ends-never = la partie n’a pas de fin prévue
house-match-ends-rounds = la partie dure { $count ->
    [1] une manche
   *[other] { $count } manches
}
house-match-ends-points = la partie s’arrête à { $count } { $count ->
    [one] point
   *[other] points
}
called-match-ends = fin de la partie, fin de partie, vainqueur, nombre de manches

## Ce qu’une règle maison ajoute à une autre, et aux cartes de rôle

remark-stays-on-top = Ça ne change rien pour { $cards }.
remark-fits-lock = { CAPITAL($cards) } va avec toutes les couleurs, mais ne déclenche pas le verrou.
remark-master-ignores-lock = Sans autre carte, { $master } échappe au verrou.
remark-no-cut-on-joker = On ne coupe pas { $joker }.
remark-no-cut-on-run = On ne coupe pas une suite.
remark-no-cut-after-jacks = D’ici là, { $strongest } est la carte la plus faible, et ne coupe pas.
remark-not-in-runs = Les suites ne comptent pas pour ça.
remark-two-is-no-joker = Un 2 ne remplace jamais { $joker }.
remark-two-fills-run = Un 2 peut aussi compléter une suite.
banned-any = une autre carte qui a un pouvoir
banned-eight = un 8 qui arrête le pli
banned-three = seulement { $three }
card-not-received = Tu ne peux pas rendre ce que tu viens de recevoir.
card-downfall = Reprends la première place, sinon c’est la chute.
