## La règle du jeu. $president, $vice, $viceloser et $loser sont les titres de la table :
## on ne connaît pas leur genre, donc ils vont sans article.

book-house-rule = (règle maison)
book-goal = Le but
book-goal-text = Débarrasse-toi de toutes tes cartes avant les autres. Si tu finis en premier, tu deviens { $president } ; en dernier, { $loser }.
book-cards = Les cartes
book-ladder = Du plus faible au plus fort : { $ladder }. { $golden ->
    [0] Les couleurs ne comptent pas.
   *[other] Les couleurs ne comptent pas, sauf pour l’as d’or.
}
book-start = Pour commencer
book-direction-president = On tourne vers la gauche.
book-direction-culo = On tourne vers la droite.
book-trick = Un pli
book-lead = Quand tu as la main, tu poses une carte, ou plusieurs de même valeur. Tu ne peux pas passer.
book-answer = À ton tour, tu passes, ou tu poses le même nombre de cartes, d’une seule valeur, { $equal ->
    [forbidden] plus forte
   *[other] au moins aussi forte
}.
book-special = Les cartes spéciales
book-finish = Pour finir
book-exchange = Les rôles et l’échange
book-rulings = Nos choix
book-rulings-text = Sur ces points, les règles écrites ne sont pas claires. Voici ce que nous avons choisi.

## Nos choix

ruling-opening-card = Quand on commence grâce à une carte, rien n’oblige à la jouer.
ruling-free-pass = On peut passer même si on a de quoi jouer, sauf quand on a la main.
ruling-skip-costs-one-turn = Quand on saute son tour, on ne perd que ce tour-là : on reste dans le pli.
ruling-skips-anyone = La personne suivante saute son tour même si elle a une carte de cette valeur.
ruling-demand-binds-one = Une valeur imposée ne compte que pour la personne suivante. Si elle perd son tour, on rejoue normalement.
ruling-second-chance = Le pli peut faire plusieurs tours de table : si on a perdu son tour, on en aura un autre.
ruling-one-lap = Le pli est fini quand le tour revient à la personne qui a joué en dernier, même si quelqu’un a seulement perdu son tour.
ruling-last-rival-misses = Quand la seule personne qui pouvait répondre perd ou saute son tour, le pli est fini.
ruling-cut-count = Il faut autant de 2 pour couper qu’il y a de cartes à battre.
ruling-no-cut-on-demand = Un 2 ne remplace pas une valeur imposée.
ruling-leading-twos = Quand on entame avec des 2, le pli s’arrête aussitôt, et on garde la main.
ruling-large-sets = Avec des 2 comme jokers, on peut poser plus de quatre cartes.
ruling-twos-alone = Des 2 joués seuls comptent comme des 2, au-dessus des as ordinaires.
ruling-golden-ace-alone = L’as d’or se joue toujours seul, sur n’importe quel nombre de cartes.
ruling-seven-demand = Un 7 impose la valeur juste au-dessus, avec le même nombre de cartes.
ruling-ten-demand = La carte marquée 10 impose de jouer plus bas, et c’est ensuite ce coup-là qu’il faut battre.
ruling-play-on-last-card = On peut encore jouer sur les dernières cartes de quelqu’un qui a fini.
ruling-lead-after-out = Quand la personne qui gagne le pli n’a plus de cartes, la main passe à la prochaine qui en a.
ruling-first-offender-last = Si plusieurs personnes finissent par un 2, la première à le faire prend la dernière place.
ruling-vices-at-four = Il y a des vices dès qu’on joue à quatre.
ruling-give-back-any = On peut rendre les cartes qu’on vient de recevoir.
ruling-newcomers = Ceux qui arrivent se placent au milieu du classement, et ceux qui restent gardent leur ordre.

## Une page pour chaque règle

rule-sitting-out = Si tu ne joues plus dans le pli, ou si tu viens de sauter ton tour, tu peux quand même dire « passe ». Ça ne change rien.
rule-missed-turn = Si tu passes quand une valeur t’est imposée, tu perds ton tour. Après toi, elle n’est plus imposée.
rule-pass = À ton tour, tu peux passer au lieu de répondre. Tu te couches alors pour ce pli.
rule-golden-ace = Au Culo, l’as d’or, joué à ton tour, bat n’importe quel nombre de cartes et termine le pli.
rule-cut = Aux tables où les 2 coupent, ils arrêtent aussitôt le pli. Si tu coupes, tu prends la main.
rule-four-in-a-row = À certaines tables, quatre cartes de même valeur à la suite ferment le pli.
rule-lead = On entame un pli avec n’importe quelle carte, ou plusieurs de même valeur.
rule-equal = Tu peux répondre avec la même valeur. À la plupart des tables, ça gêne la personne suivante.
rule-lower = Là où un 10 oblige à jouer plus bas, ce coup plus bas est permis, et c’est lui qu’il faut battre ensuite.
rule-higher = La réponse habituelle : le même nombre de cartes, d’une valeur plus forte.
rule-round-over = La manche est finie dès qu’une seule personne a encore des cartes. Plus personne ne joue ensuite.
rule-no-cards-left = Quand tu n’as plus de cartes, tu ne joues plus dans cette manche.
rule-not-in-deck = On ne peut jouer ou donner que les cartes du paquet utilisé. Celui de 40 cartes n’a ni 8 ni 9.
rule-skipped = Là où la même valeur fait sauter un tour, la personne suivante ne peut pas jouer, même cette valeur.
rule-folded = Si tu te couches, tu ne peux plus jouer avant la fin du pli.
rule-out-of-turn = On joue chacun son tour, dans l’ordre des places.
rule-must-lead = Quand tu as la main, tu dois jouer. On ne passe pas sur une table vide.
rule-must-play = À certaines tables, si tu peux jouer, tu n’as pas le droit de passer. On ne le vérifie que si on connaît tes cartes.
rule-not-in-hand = Tu ne peux jouer ou donner que des cartes que tu as en main.
rule-impossible-card = Même avec des mains cachées, certaines cartes sont impossibles : un cinquième roi, ou deux fois la même carte.
rule-golden-ace-alone = L’as d’or ne se joue pas avec d’autres cartes, pas même des as.
rule-mixed-ranks = Les cartes posées ensemble ont toutes la même valeur. Seul un 2 joker peut en remplacer une.
rule-bad-wild = On n’annonce une valeur que pour un 2 joker. Elle doit exister dans le paquet, être celle des autres cartes, et ne pas être l’as d’or.
rule-wrong-count = L’entame fixe le nombre de cartes pour tout le pli : sur une paire, on pose une paire.
rule-or-nothing = Après deux coups de même valeur, c’est « ou rien » : la personne suivante joue aussi cette valeur, ou perd son tour.
rule-seven-forces-eight = À certaines tables, il faut répondre à un 7 par la valeur juste au-dessus, ou perdre son tour.
rule-ten-forces-lower = À certaines tables, il faut répondre à un 10 par une valeur plus basse, ou perdre son tour.
rule-too-low = On ne peut pas jouer plus faible que ce qui est sur la table.
rule-equal-forbidden = À certaines tables, la même valeur ne suffit pas, et il faut toujours jouer plus fort.
rule-bad-deal = Chaque main a le bon nombre de cartes, et toutes viennent d’un seul paquet.
rule-no-exchange = On ne donne des cartes que si on a fini en haut ou en bas du classement, et jamais à la première manche.
rule-exchange-count = On donne exactement le nombre de cartes que l’on doit.
rule-exchange-best = Si tu as fini en bas du classement, tu donnes les plus fortes cartes qu’on t’a distribuées, même les 2 et l’as d’or.
rule-exchange-worst = À certaines tables, si tu as fini en haut du classement, tu dois rendre tes cartes les plus faibles.
rule-kept-best = Avec des mains cachées, la suite peut prouver que quelqu’un a gardé une meilleure carte à l’échange. Le coup qui le prouve est permis, et le jeu continue.
rule-kept-worst = Avec des mains cachées, la suite peut prouver que quelqu’un a gardé une carte plus faible, alors qu’il fallait rendre les plus mauvaises. Le jeu continue.
rule-wrong-opener = Là où une carte désigne qui commence, la suite peut prouver que quelqu’un d’autre l’avait. Le jeu continue.
rule-wrong-order = Le classement écrit doit correspondre aux coups notés.

## Pourquoi le pouvoir d’une carte ferme le pli, règle par règle

closed-cut = Les { $cards } coupent : le pli s’arrête aussitôt.
closed-golden-ace = Rien ne bat l’as d’or : le pli est fini.

## Les pages de « president règles »

rules-example = Exemple
rules-option = Option
rules-in-force = En vigueur
rules-values = Valeurs
rules-options-help = Pour en changer une, utilise --set OPTION=VALEUR, ou « rules » dans un fichier. « president règles OPTION » explique ses valeurs.
rules-option-heading = L’option { $option }
rules-value-in-force = { $value } (en vigueur) : { $text }
rules-value = { $value } : { $text }
rules-value-refused = { $value } : ne va pas avec ces règles.
rules-ids = Identifiants des règles : { $ids }.
rules-same = Ces règles sont les mêmes des deux côtés.
rules-difference = { $one } face à { $other }
rules-unknown = il n’y a ni règle ni option « { $text } »
rules-unknown-fix = « president règles --options » les donne toutes.

## Les noms que les joueurs donnent aux autres règles

called-or-nothing = ou rien, valeur imposée
called-cut = coupe, couper
called-lead = entame, entamer, main, ouverture
called-wrong-count = paire, paires, brelan, nombre de cartes
called-higher = ordre des cartes, ordre, valeurs

## Les options. Pour chaque valeur, option-NOM-VALEUR est une phrase, et house-NOM-VALEUR une proposition à placer après "où".
## setup-ask-NOM est sa question dans « règles --setup », à laquelle ces phrases répondent.
## called-NOM donne les noms que les joueurs emploient.

house-base = on joue au { $game }

option-deck-52 = On joue avec 52 cartes, sans les jokers.
option-deck-40 = On joue avec le paquet espagnol de 40 cartes. Le 10 est le valet, le 11 le cavalier, le 12 le roi et le 1 l’as ; 1o est l’as d’or.
option-deck-48 = On joue avec le paquet espagnol de 48 cartes, 8 et 9 compris. Le 10 est le valet, le 11 le cavalier, le 12 le roi et le 1 l’as ; 1o est l’as d’or.
house-deck-52 = le paquet a 52 cartes
house-deck-40 = le paquet a 40 cartes
house-deck-48 = le paquet a 48 cartes
setup-ask-deck = Tu regardes dans ton paquet. Y a-t-il des 8 et des 9 ?
called-deck = paquet, cartes

option-deal-even = Tout le monde reçoit le même nombre de cartes. Celles qui restent sont mises de côté.
option-deal-all = On distribue toutes les cartes, donc certains peuvent en avoir une de plus.
house-deal-even = les cartes en trop sont mises de côté
house-deal-all = on distribue toutes les cartes
called-deal = donne, distribution, distribuer

option-first-lead-youngest = La personne la plus jeune commence la première manche.
option-first-lead-card = La personne qui a { $card } commence la première manche.
house-first-lead-youngest = la personne la plus jeune commence
house-first-lead-card = la personne qui a { $card } commence
called-first-lead = qui commence, commencer, dame de cœur

option-later-lead-loser = Aux manches suivantes, tu commences si tu es { $loser }.
option-later-lead-president = Aux manches suivantes, tu commences si tu es { $president }.
house-later-lead-loser = le dernier commence la manche suivante
house-later-lead-president = le gagnant commence la manche suivante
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
setup-ask-pass = Tu passes sur un 5. D’autres jouent, et le tour revient. Peux-tu jouer ?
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
house-trick-ends-all-folded = le pli dure jusqu’à ce que tous les autres aient passé
house-trick-ends-back-to-owner = le pli finit quand le tour revient au dernier à avoir joué
house-trick-ends-last-standing = on peut monter sur ses propres cartes
called-trick-ends = pli, fin du pli

option-twos-cut = Les 2 coupent : ils arrêtent aussitôt le pli, et tu prends la main.
option-twos-wild = Les 2 sont des jokers : avec d’autres cartes, ils prennent leur valeur. Seuls, ils restent des 2, sauf si tu annonces une valeur.
option-twos-high = Les 2 battent les as, et n’ont aucun pouvoir spécial.
option-twos-low = Les 2 sont les cartes les plus faibles, et n’ont aucun pouvoir spécial.
house-twos-cut = les 2 coupent
house-twos-wild = les 2 sont des jokers
house-twos-high = les 2 sont juste les cartes les plus fortes
house-twos-low = les 2 sont les cartes les plus faibles
setup-ask-twos = Tu as un 2 en main. À quoi sert-il ?
called-twos = deux, joker, jokers

option-cut-count-same = Pour couper, il faut autant de 2 que de cartes à battre.
option-cut-count-one-less = Pour couper, il suffit d’un 2 de moins que de cartes à battre : un seul 2 coupe une paire.
option-cut-count-one = Un seul 2 coupe n’importe quel nombre de cartes.
house-cut-count-same = il faut autant de 2 que de cartes à couper
house-cut-count-one-less = un 2 de moins suffit pour couper
house-cut-count-one = un seul 2 coupe tout
setup-ask-cut-count = Il y a trois rois sur la table. Combien faut-il de 2 pour couper ?

option-cut-through-demand-false = Quand une valeur t’est imposée, tu ne peux pas couper.
option-cut-through-demand-true = Tu peux couper même quand une valeur t’est imposée.
house-cut-through-demand-false = un 2 ne coupe pas une valeur imposée
house-cut-through-demand-true = un 2 coupe même une valeur imposée

option-golden-ace-alone = L’as d’or se joue seul, à ton tour. Il bat n’importe quel nombre de cartes et termine le pli.
option-golden-ace-with-aces = Joué seul, à ton tour, l’as d’or bat n’importe quel nombre de cartes et termine le pli. Avec d’autres cartes, c’est un as ordinaire.
house-golden-ace-alone = l’as d’or se joue toujours seul
house-golden-ace-with-aces = l’as d’or peut se jouer avec d’autres as
setup-ask-golden-ace = Tu as l’as d’or et un autre as. Peux-tu les jouer en paire ?
called-golden-ace = as d’or, as de denier

option-going-out-continues = Quand quelqu’un pose ses dernières cartes, le pli continue, et les autres peuvent jouer dessus.
option-going-out-closes = Quand quelqu’un pose ses dernières cartes, le pli est fini, et la main passe à la prochaine personne qui a des cartes.
option-going-out-president-closes = Quand quelqu’un pose ses dernières cartes et devient { $president }, le pli est fini. Pour les autres, il continue.
house-going-out-continues = le pli continue quand quelqu’un a fini
house-going-out-closes = le pli s’arrête quand quelqu’un a fini
house-going-out-president-closes = le premier à finir arrête le pli
setup-ask-going-out = Quelqu’un pose sa dernière carte, un 6. Peux-tu mettre un roi dessus ?
called-going-out = finir, sortir

option-finish-on-two-allowed = Tu peux finir par n’importe quelle carte.
option-finish-on-two-first-loses = Ne finis jamais par un 2 : tu irais en bas du classement. Si ça arrive à plusieurs personnes, la première à le faire prend la dernière place.
option-finish-on-two-latest-loses = Ne finis jamais par un 2 : tu irais en bas du classement. Si ça arrive à plusieurs personnes, la dernière à le faire prend la dernière place.
house-finish-on-two-allowed = on peut finir par un 2
house-finish-on-two-first-loses = le premier à finir par un 2 est dernier
house-finish-on-two-latest-loses = le dernier à finir par un 2 est dernier
setup-ask-finish-on-two = Ta toute dernière carte est un 2. Que se passe-t-il quand tu la joues ?
called-finish-on-two = finir par un 2, finir sur un 2, finir avec un 2, dernière carte

option-four-in-a-row-nothing = Quatre cartes de même valeur à la suite ne font rien de spécial.
option-four-in-a-row-closes = Quatre cartes de même valeur à la suite ferment le pli. Si tu poses la dernière, tu prends la main.
option-four-in-a-row-anytime = Quatre cartes de même valeur à la suite ferment le pli. C’est le carré magique : tu peux le compléter sans attendre ton tour, même après avoir passé, sauf sur ton propre coup.
house-four-in-a-row-nothing = quatre cartes pareilles à la suite ne font rien
house-four-in-a-row-closes = quatre cartes pareilles à la suite ferment le pli
house-four-in-a-row-anytime = on joue le carré magique
setup-ask-four-in-a-row = Il y a deux 6 sur la table, et quelqu’un a les deux autres. Que peut faire cette personne ?
called-four-in-a-row = carré magique, carré, fermer le carré, compléter le carré

option-revolution-false = L’ordre des cartes ne change jamais.
option-revolution-true = Un carré posé d’un coup fait la révolution : l’ordre des cartes s’inverse, jusqu’au prochain carré ou à la fin de la manche. Le 3 prend alors le rôle du 2.
house-revolution-false = il n’y a pas de révolution
house-revolution-true = un carré fait la révolution
setup-ask-revolution = Quelqu’un pose quatre 9 d’un coup. Les cartes faibles deviennent-elles fortes ?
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

option-exchange-two = Après chaque nouvelle donne, { $loser } et { $president } font un échange : si tu es { $loser }, tu donnes tes 2 meilleures cartes. Entre { $viceloser } et { $vice }, c’est pareil, avec une seule carte.
option-exchange-one = Après chaque nouvelle donne, { $loser } et { $president } font un échange : si tu es { $loser }, tu donnes ta meilleure carte. Entre { $viceloser } et { $vice }, c’est pareil.
option-exchange-two-with-vices = Après chaque nouvelle donne, { $loser } et { $president } font un échange : si tu es { $loser }, tu donnes ta meilleure carte. S’il y a des vices, tu donnes tes 2 meilleures, et { $viceloser } et { $vice } font pareil avec une seule carte.
option-exchange-none = On n’échange aucune carte.
house-exchange-two = on échange deux cartes
house-exchange-one = on n’échange qu’une carte
house-exchange-two-with-vices = on n’échange deux cartes que s’il y a des vices
house-exchange-none = on n’échange aucune carte
setup-ask-exchange = Tu finis à la dernière place, et on redonne les cartes. Que dois-tu donner ?
called-exchange = échange, échanger, impôt, don

option-gives-back-any = Si tu reçois des cartes, tu en rends autant, celles que tu veux.
option-gives-back-worst = Si tu reçois des cartes, tu en rends autant : tes plus mauvaises.
house-gives-back-any = on rend les cartes qu’on veut
house-gives-back-worst = on rend ses plus mauvaises cartes
called-gives-back = rendre, rendre les cartes

option-max-players = Il faut de 3 à { $count } joueurs.
house-max-players = on joue jusqu’à { $count }
called-max-players = joueurs, nombre de joueurs

option-points-places = Tu marques un point pour chaque personne qui finit derrière toi.
option-points-roles = Les points dépendent du rôle : { $points }.
house-points-places = les points dépendent de la place
house-points-roles = les points dépendent du rôle
called-points = marque, compter les points
