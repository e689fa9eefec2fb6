## La règle du jeu. $president, $vice, $viceloser et $loser sont les titres de la table :
## on ne connaît pas leur genre, donc ils vont sans article.
## Les autres arguments sont dans src/explain/rules/terms.rs.

book-house-rule = (règle maison)
book-goal = Le but
book-goal-text = Débarrasse-toi de toutes tes cartes avant les autres. Si tu finis en premier, tu deviens { $president } ; en dernier, { $loser }.
book-cards = Les cartes
book-ladder = Du plus faible au plus fort : { $ladder }. { $suits ->
    [none] Les couleurs ne comptent pas.
    [master] Les couleurs ne comptent pas, sauf pour { $master }.
   *[rules] Les couleurs ne comptent que si une règle ci-dessous le dit.
}
book-start = Pour commencer
book-direction-president = On tourne vers la gauche.
book-direction-culo = On tourne vers la droite.
book-trick = Un pli
book-lead = { $runs ->
    [none] Quand tu as la main, tu poses une carte, ou plusieurs de même valeur. Tu ne peux pas passer.
   *[some] Quand tu as la main, tu poses une carte, plusieurs de même valeur, ou une suite. Tu ne peux pas passer.
}
book-answer = À ton tour, tu passes, ou tu poses { $more ->
    [true] au moins autant de cartes
   *[false] le même nombre de cartes
}, d’une seule valeur, { $equal ->
    [forbidden] plus forte
   *[other] au moins aussi forte
}.
book-answer-run = Sur une suite, il faut plutôt une suite de même longueur. On compare leurs cartes les plus faibles.
book-special = Les cartes spéciales
book-finish = Pour finir
book-exchange = Les rôles et l’échange
book-rulings = Nos choix
book-rulings-text = Sur ces points, les règles écrites ne sont pas claires. Voici ce que nous avons choisi.
book-source = D’où viennent ces règles
book-source-scum = C’est le Président tel que le décrit pagat.com, aussi appelé Asshole ou Arschloch. Chez nous, une personne qui arrive se place au milieu ; pagat.com la place en dernier.
book-source-daifugo = Ce jeu suit celui de la Fédération japonaise de Daifugō, à quatre. À la différence du sien, le nôtre peut mettre un joker de côté, attend que tout le monde passe après un coup imbattable, et n’a pas de bonus à la dernière manche. Les points du rôle neutre sont notre ajout.
book-source-tycoon = C’est le jeu de Persona 5 Royal, d’après ce qu’en disent les joueurs. Ils ne s’accordent ni sur qui commence ni sur l’effet de passer : nous avons tranché. Les points du rôle neutre sont notre ajout.

## Nos choix

ruling-opening-card = Quand on commence grâce à une carte, rien n’oblige à la jouer.
ruling-free-pass = On peut passer même si on a de quoi jouer, sauf quand on a la main.
ruling-skip-costs-one-turn = Quand on saute son tour, on ne perd que ce tour-là : on reste dans le pli.
ruling-skips-anyone = La personne suivante saute son tour même si elle a une carte de cette valeur.
ruling-demand-binds-one = Une valeur imposée ne compte que pour la personne suivante. Si elle perd son tour, on rejoue normalement.
ruling-second-chance = Le pli peut faire plusieurs tours de table : si on a perdu son tour, on en aura un autre.
ruling-one-lap = Le pli est fini quand le tour revient à la personne qui a joué en dernier, même si quelqu’un a seulement perdu son tour.
ruling-last-rival-misses = Quand la seule personne qui pouvait répondre perd ou saute son tour, le pli est fini.
ruling-cut-count = { $top ->
    [two] Il faut autant de 2 pour couper qu’il y a de cartes à battre.
   *[other] Il faut { $two } par carte à battre pour couper.
}
ruling-no-cut-on-demand = { CAPITAL($two) } ne remplace pas une valeur imposée.
ruling-leading-twos = Quand on entame avec des { $twos }, le pli s’arrête aussitôt, et on garde la main.
ruling-large-sets = Avec des 2 comme jokers, on peut poser plus de quatre cartes.
ruling-twos-alone = Des 2 joués seuls comptent comme des 2, au-dessus des as ordinaires.
ruling-golden-ace-alone = { $crown ->
    [card] { CAPITAL($master) } se joue toujours sans autre carte, sur n’importe quel nombre de cartes.
   *[golden] L’as d’or se joue toujours seul, sur n’importe quel nombre de cartes.
}
ruling-seven-demand = Un 7 impose la valeur juste au-dessus, avec le même nombre de cartes.
ruling-ten-demand = La carte marquée 10 impose de jouer plus bas, et c’est ensuite ce coup-là qu’il faut battre.
ruling-play-on-last-card = On peut encore jouer sur les dernières cartes de quelqu’un qui a fini.
ruling-lead-after-out = Quand la personne qui gagne le pli n’a plus de cartes, la main passe à la prochaine qui en a.
ruling-first-offender-last = Si plusieurs personnes finissent par { $bans ->
    [more] une carte interdite
   *[two] { $two }
}, la première à le faire prend la dernière place.
ruling-vices-at-four = Il y a des vices dès qu’on joue à quatre.
ruling-give-back-any = On peut rendre les cartes qu’on vient de recevoir.
ruling-newcomers = Ceux qui arrivent se placent au milieu du classement, et ceux qui restent gardent leur ordre.
ruling-master-at-finish = Avec d’autres cartes, { $master } est une carte ordinaire, sauf quand on finit avec : c’est alors toujours la carte maîtresse.
ruling-four-with-two-packs = Avec deux paquets, il suffit toujours de quatre cartes pareilles à la suite pour fermer le pli.
ruling-run-of-wilds = Dans une suite, il faut au moins une carte qui n’est pas un joker.
ruling-run-on-run = Des cartes de même valeur, même très fortes, ne vont jamais sur une suite. Seule le peut une carte qui bat n’importe quel nombre de cartes.
ruling-equal-runs = Deux suites faites des mêmes valeurs comptent comme deux coups de même valeur.
ruling-more-jacks = Quand des valets ont inversé l’ordre, d’autres valets dans le même pli ne changent rien.
ruling-shared-win = En cas d’égalité au meilleur total, la victoire est partagée.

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
rule-joker = À certaines tables, un joker joué seul, à ton tour, bat n’importe quel nombre de cartes et termine le pli.
rule-three-beats-joker = À certaines tables, le 3 de pique (d’épée, dans un paquet espagnol) bat un joker joué seul, et termine le pli.
rule-eight-closes = À certaines tables, les 8 arrêtent aussitôt le pli, et tu prends la main. Il faut quand même avoir le droit de les poser.
rule-joker-alone = Là où le joker bat tout, il se joue seul : jamais avec une autre carte, pas même un autre joker.
rule-opening-card = À certaines tables, quand on commence grâce à une carte, il faut la jouer dès le premier coup.
rule-wrong-shape = Là où on joue des suites, une suite ne va que sur une suite, et des cartes de même valeur que sur des cartes de même valeur.
rule-suit-lock = À certaines tables, deux coups de suite dans les mêmes couleurs verrouillent le pli : il faut ensuite jouer ces couleurs-là.

## Une règle, là où les cartes de la table rendent fausse sa phrase générale

here-golden-ace-alone = { CAPITAL($master) } ne se joue pas avec d’autres cartes, pas même celles de sa valeur.
here-mixed-ranks = Les cartes posées ensemble ont toutes la même valeur{ $runs ->
    [none] .
   *[some] , sauf dans une suite.
} { $wilds ->
    [none] Aucune carte ne peut en remplacer une autre.
    [twos] Seul un 2 peut en remplacer une.
    [jokers] Seul { $joker } peut en remplacer une.
   *[both] Seul { $joker } ou un 2 peut en remplacer une.
}
here-bad-wild = On n’annonce une valeur que pour une carte qui en remplace une autre. Il faut une valeur ordinaire du paquet, qui va avec les autres cartes.
here-wrong-count = On ne répond jamais avec moins de cartes qu’il n’y en a sur la table. On peut en mettre plus, sauf pour une suite ou une valeur imposée.
here-higher = La réponse habituelle : un coup plus fort que celui qui est sur la table.
here-impossible-card = Même avec des mains cachées, certaines cartes sont impossibles : un neuvième roi, ou trois fois la même carte.
here-bad-deal = Chaque main a le bon nombre de cartes, et toutes viennent des deux paquets.
here-exchange-best = Si tu as fini en bas du classement, tu donnes les plus fortes cartes qu’on t’a distribuées, même celles qui ont un pouvoir.

## Pourquoi le pouvoir d’une carte ferme le pli, règle par règle

closed-cut = Les { $cards } coupent : le pli s’arrête aussitôt.
closed-golden-ace = Rien ne bat l’as d’or : le pli est fini.
closed-joker = Le joker bat tout : le pli est fini.
closed-three-beats-joker = Ce 3 bat le joker : le pli est fini.
closed-eight-closes = Un 8 arrête aussitôt le pli.

## Les pages de « president règles »

rules-example = Exemple
rules-option = Option
rules-in-force = En vigueur
rules-values = Valeurs
rules-common = Ce que les tables changent le plus
rules-named-games = --rules accepte le nom d’un jeu : { $games }.
rules-options-help = Pour en changer une, utilise --set OPTION=VALEUR, ou « rules » dans un fichier. « president règles OPTION » explique ses valeurs.
rules-option-heading = L’option { $option }
rules-value-in-force = { $value } (en vigueur) : { $text }
rules-value = { $value } : { $text }
rules-value-refused = { $value } : ne va pas avec ces règles.
rules-value-needs = { $value } (avec { $other }) : { $text }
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
called-opening-card = première carte, carte de départ
called-wrong-shape = forme, suite sur un brelan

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
option-twos-wild = Les 2 sont des jokers : avec d’autres cartes, ils prennent leur valeur. Seuls, ils restent des 2, sauf si tu annonces une valeur.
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
    [card] { CAPITAL($master) } se joue sans autre carte, à ton tour. Cette carte en bat n’importe quel nombre et termine le pli.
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
setup-ask-going-out = Quelqu’un pose sa dernière carte, un 6. Peux-tu mettre un roi dessus ?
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
setup-ask-four-in-a-row = Il y a deux 6 sur la table, et quelqu’un a les deux autres. Que peut faire cette personne ?
called-four-in-a-row = carré magique, carré, fermer le carré, compléter le carré

option-revolution-false = { $jacks ->
    [true] Un carré n’inverse pas l’ordre des cartes.
   *[false] L’ordre des cartes ne change jamais.
}
option-revolution-true = { $sets ->
    [plain] Un carré posé d’un coup fait la révolution : l’ordre des cartes s’inverse, jusqu’au prochain carré ou à la fin de la manche. Le 3 prend alors le rôle du 2.
   *[more] Quatre cartes de même valeur ou plus, posées d’un coup, font la révolution : l’ordre s’inverse jusqu’à la prochaine ou à la fin de la manche. { CAPITAL($weakest) } remplace alors { $strongest }.
}
option-revolution-with-runs = Quatre cartes de même valeur ou plus, ou une suite d’au moins cinq cartes, font la révolution : l’ordre s’inverse jusqu’à la prochaine ou à la fin de la manche. { CAPITAL($weakest) } remplace alors { $strongest }.
house-revolution-false = il n’y a pas de révolution
house-revolution-true = { $runs ->
    [none] un carré fait la révolution
   *[some] un carré fait la révolution, mais pas une suite
}
house-revolution-with-runs = un carré ou une suite de cinq cartes fait la révolution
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
house-joker-beats-all = { $joker } seul bat tout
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

option-banned-finish-two = Seule une carte peut être interdite pour finir : { $strongest }.
option-banned-finish-any-power = Tu vas aussi en bas du classement si ton dernier coup contient { $banned }.
house-banned-finish-two = il n’est interdit de finir que par { $two }
house-banned-finish-any-power = on ne finit par aucune carte spéciale
called-banned-finish = fin interdite, finir par un joker

option-downfall-false = Si tu es { $president }, tu continues à jouer même si quelqu’un finit avant toi.
option-downfall-true = Si tu es { $president } et que quelqu’un d’autre prend la première place, c’est la chute : tu jettes tes cartes, et tu finis à la dernière place{ $bans ->
    [none] .
   *[some] , sauf si quelqu’un a fini par une carte interdite.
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
