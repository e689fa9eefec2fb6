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
book-source-daifugo = Ce jeu suit celui de la Fédération japonaise de Daifugō, à quatre. Mais chez nous, un joker peut être mis de côté à la donne, on attend que tout le monde passe après un coup imbattable, et il n’y a pas de bonus à la dernière manche. C’est nous qui avons ajouté les points du rôle du milieu.
book-source-tycoon = C’est le jeu de Persona 5 Royal, d’après ce qu’en disent les joueurs. Ils ne s’accordent ni sur qui commence ni sur ce qui arrive quand on passe : nous avons tranché. C’est nous qui avons ajouté les points du rôle du milieu.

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
ruling-run-of-wilds = Dans une suite, il faut au moins une carte qui n’en remplace pas une autre.
ruling-run-on-run = Des cartes de même valeur, même très fortes, ne vont jamais sur une suite. La seule exception est une carte qui bat n’importe quel nombre de cartes, si la table en a une.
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
rule-suit-lock = À certaines tables, deux coups d’affilée dans les mêmes couleurs verrouillent le pli : il faut ensuite jouer ces couleurs-là.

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
