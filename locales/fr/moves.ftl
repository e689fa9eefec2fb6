## Coups. $play ressemble à « une paire de rois », $top à « la paire de 7 ».

move-lead = { $name } entame avec { $play }.
move-higher = { $name } bat { $top } avec { $play }.
move-equal = { $name } pose { $play } sur { $top }.
move-lower = { $name } joue plus bas, comme il le faut : { $play } sur { $top }.
move-cut = { $name } coupe { $top } avec { $play }.
move-completion = { $name } n’attend pas son tour et pose { $play } sur { $top }.
move-on = { $name } pose { $play } sur { $top }.
move-brief = { $name } joue { $play }.
move-pass = { $name } se couche jusqu’à la fin du pli.
move-pass-stays-in = { $name } passe, et attend que quelqu’un joue pour revenir.
move-pass-last = { $name } passe.
move-missed = { $name } perd son tour, mais reste dans le pli.
move-missed-folded = { $name } perd son tour, et à cette table c’est comme se coucher.
move-missed-last = { $name } perd son tour.
move-sitting-out = { $name } passe, mais ce n’est pas son tour : ça ne change rien.
move-supplied = { $name } passe (sous-entendu).
move-supplied-missed = { $name } perd son tour (sous-entendu).
move-illegal = Interdit : { $fault }.
move-stood = Interdit, mais la table a laissé faire : { $fault }.
move-other-readings = Ces cartes peuvent aussi faire { $readings }.
move-reading = { $play }, qui s’écrit « { $typed } »

## Ce qui suit un coup. $two est « un 2 », ou « un 3 » pendant une révolution.

event-out = { $name } n’a plus de cartes, et termine en { $place ->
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
event-demoted = { $name } n’a plus de cartes, mais a fini par { $two }. C’est permis, mais { $name } descend en bas du classement.
event-fell = { $name } était { $role }, mais quelqu’un d’autre a fini avant. C’est la chute : { $name } jette ses cartes et descend en bas du classement.
event-reversed = Un carré, c’est la révolution : les petites cartes deviennent les plus fortes, et le 3 prend le rôle du 2.
event-restored = Ce carré annule la révolution : les cartes retrouvent leur ordre habituel.
event-revolution = { $shape ->
    [run] Une suite de { $number } cartes
   *[set] { CAPITAL($number) } cartes d’un coup
}, c’est la révolution : les petites cartes deviennent les plus fortes, et { $new } fait ce que faisait { $old }.
event-counter-revolution = { $shape ->
    [run] Cette suite de { $number } cartes annule
   *[set] Ces { $number } cartes annulent
} la révolution : les cartes retrouvent leur ordre habituel.
event-trumps-stay = Ça ne change rien pour { $trumps }.
event-jack-back = Les valets inversent l’ordre jusqu’à la fin du pli : les { $strong ->
    [low] petites
   *[high] grosses
} cartes sont les plus fortes.
event-jack-back-lasts = Mais jusqu’à la fin du pli, les valets inversent encore cet ordre.
event-no-cuts = D’ici là, { $two } ne coupe pas.
event-locked = Deux fois de suite { $count ->
    [1] la même couleur
   *[other] les mêmes couleurs
} : jusqu’à la fin du pli, il faut jouer { $suits }.
event-folds-lifted = Ceux qui avaient passé reviennent dans le pli.
event-skipped = Même valeur : { $name } saute son tour.
event-skipped-folded = Même valeur : { $name } saute son tour, et à cette table c’est comme se coucher.
event-or-nothing = Pour { $name }, c’est { $wanted } ou rien.
event-demand = { $name } doit jouer { $wanted }, ou perdre son tour.
event-round-over = Tout le monde a fini, sauf { $name } : la manche est terminée.
event-round-over-for-all = Plus personne n’a de cartes : la manche est terminée.
event-gap = Il manque quelque chose ici. À partir de maintenant, on ne compte plus les cartes de personne.

## Pourquoi un pli se termine, et à qui de jouer. Ici $two est « 2 ».

closed-four-in-a-row = Quatre cartes de même valeur à la suite font un carré : le pli est fini.
closed-unbeatable = On ne peut rien poser sur { $card } : le pli est fini.
closed-all-passed = Tous ceux qui ont des cartes ont passé : le pli est fini.
closed-went-out = Quand quelqu’un pose sa dernière carte, le pli s’arrête.
closed-all-folded = Il ne reste personne pour répondre à { $owner } : le pli est fini.
closed-last-rival-missed = Personne d’autre ne peut répondre à { $owner } : le pli est fini.
closed-back-to-owner = Le tour est revenu à { $owner } : le pli est fini.
closed-last-standing = Il ne reste qu’une personne dans le pli : il est fini.
lead-winner = { $name } a la main.
lead-handed-on = { $owner } a fini, donc la main passe à { $name }, qui vient après et a encore des cartes.
turn-anyone = La prochaine personne qui joue entame le pli.
turn-answers = C’est à { $name } de jouer, sur { $top } { DE($owner) }.
turn-own-play = Le tour revient à { $name }, qui a posé { $top } et peut rejouer dessus ou passer.
turn-holders = Deux personnes peuvent commencer : { $names }.
opener-youngest = { $name } commence : honneur aux plus jeunes !
opener-holder = { $name } a { $card }, et commence.
opener-role = { $name } est { $role }, et commence.
opener-holders = Deux personnes ont { $card }, et l’une ou l’autre peut commencer : { $names }.
opener-anyone = N’importe qui peut commencer.
opener-any-holder = La personne qui a { $card } commence.
opener-any-youngest = La personne la plus jeune commence.

## Coups interdits. Un titre est une proposition sans point final ; son -why est fait de phrases entières.

fault-round-over = { $name } joue après la fin de la manche
fault-no-cards-left = { $name } n’a plus de cartes
fault-no-cards-left-why = { $name } a déjà fini, et ne joue plus dans cette manche.
fault-fallen-why = Quelqu’un a fini avant { $name }, qui a donc dû jeter ses cartes et ne joue plus dans cette manche.
fault-gone = { $name } a quitté la table
fault-gone-why = { $name } ne joue plus dans cette manche.
fault-skipped = { $name } doit sauter son tour
fault-skipped-why = La même valeur vient d’être posée deux fois de suite. Ça fait sauter un tour, et c’est celui { DE($name) }.
fault-folded = { $name } ne joue plus dans ce pli
fault-folded-why = { $name } a déjà passé dans ce pli. Quand on se couche, on attend le pli suivant.
fault-folded-or-missed-why = { $name } a déjà passé ou perdu un tour dans ce pli. À cette table, dans les deux cas, on attend le pli suivant.
fault-folded-stays-in-why = { $name } attend, et ne revient que lorsque quelqu’un d’autre joue.
fault-out-of-turn = ce n’est pas à { $name } de jouer
fault-must-lead = { $name } a la main et ne peut pas passer
fault-must-lead-why = La table est vide, et c’est à { $name } d’entamer le pli.
fault-must-play = { $name } passe alors qu’il y a de quoi jouer dans sa main
fault-must-play-why = À cette table, { $name } ne peut passer ici que si aucune de ses cartes ne convient.
fault-golden-ace = { $name } joue l’as d’or avec d’autres cartes
fault-golden-ace-why = L’as d’or se joue seul. À lui seul, il bat n’importe quel nombre de cartes.
fault-not-alone = { $name } joue { $card } avec autre chose
fault-not-alone-why = À cette table, { $card } se joue sans aucune autre carte, et suffit pour battre n’importe quel nombre de cartes.
fault-on-singles-why = À cette table, { $card } se joue sans aucune autre carte, et ne bat qu’une carte seule.
fault-mixed = { $name } mélange { $one } et { $other }
fault-mixed-why = Les cartes posées ensemble doivent toutes avoir la même valeur.
fault-mixed-wild-why = Les cartes posées ensemble doivent toutes avoir la même valeur. Seul un 2 peut remplacer une autre carte.
fault-mixed-runs-why = On pose des cartes de même valeur, ou une suite d’au moins trois cartes.
fault-mixed-wilds-why = Pour remplacer une autre carte, il faut { $wilds }.
fault-mixed-joker-why = À cette table, { $joker } a sa propre valeur : il ne remplace aucune carte, et aucune carte ne le remplace.
fault-runs-off-why = Ces cartes feraient une suite, mais cette table joue sans suites. L’option « runs » les autorise (runs=any, ou runs=suited pour une seule couleur).
fault-no-run = { $name } joue { $cards } : ce n’est ni une seule valeur, ni une suite
run-holds = À cette table, { $card } ne peut pas faire partie d’une suite.
run-repeats = Dans une suite, chaque valeur n’apparaît qu’une fois : on ne peut pas y mettre { $set }.
run-lacks = Une suite n’a pas de trou, et il manque { $card }.
run-lacks-wilds = Une suite n’a pas de trous, et ici on ne peut pas tous les boucher.
run-wraps = Une suite s’arrête après { $last } : elle ne repart pas avec { $first }.
run-order = Voici l’ordre : { $ladder }.
run-suits = À cette table, une suite est d’une seule couleur, et ces cartes mélangent { $suits }.
run-too-long = Dans une suite, chaque valeur n’apparaît qu’une fois : elle a donc { $count } cartes au plus.
fault-bad-wild = { $name } annonce une valeur que ces cartes ne peuvent pas prendre
wild-none = Seul un 2 peut remplacer une autre carte, et il n’y a pas de 2 dans ce coup.
wild-not-here = À cette table, les 2 ne sont pas des jokers : chaque carte garde sa valeur.
wild-golden-ace = Un 2 peut remplacer n’importe quelle carte, sauf l’as d’or.
wild-outside-deck = Ce paquet n’a pas { DE($ranks) } : un 2 ne peut donc pas prendre cette valeur.
wild-contradicted = Avec { $shown }, un 2 devient { $shown } lui aussi. Il ne peut pas être { $declared }.
wild-absent = Pour remplacer une autre carte, il faut { $wilds }, et il n’y en a pas dans ce coup.
wild-nowhere = À cette table, aucune carte n’en remplace une autre : chacune garde sa valeur.
wild-undeclarable = À cette table, des { $jokers } joués seuls restent des { $jokers }. Ils ne prennent une autre valeur qu’avec d’autres cartes.
wild-too-high = Aucune carte ne peut remplacer { $card }.
wild-no-such-rank = Ce paquet n’a pas { DE($ranks) } : aucune carte ne peut donc prendre cette valeur.
wild-follows = Avec { $shown }, { $wild } devient { $shown } lui aussi. Il ne peut pas être { $declared }.
wild-outside-run = Ces cartes peuvent faire { $plays }, et { $wild } n’y remplace jamais { $declared }.
fault-opening-card = { $name } commence sans { $card }
fault-opening-card-why = À cette table, le premier coup de la manche doit contenir { $card }.
fault-wrong-count = { $name } joue { $played } sur { $due }
fault-wrong-count-why = { $owner } a posé { $top }, donc il faut répondre avec { $count ->
    [1] une seule carte
   *[other] exactement { $count } cartes
}.
fault-cut-count-why = Il faut { $needed } pour couper { $top }.
fault-cut-more-why = Il faut au moins { $needed } pour couper { $top }.
fault-too-few-why = Sur { $top }, il faut poser au moins { $count } cartes.
fault-run-length-why = On répond à une suite par une suite de même longueur : ici, { $count } cartes.
fault-set-on-run-why = On répond à une suite par une suite, pas par des cartes de même valeur.
fault-run-on-set-why = Une suite ne se joue que pour entamer, ou sur une autre suite.
fault-or-nothing = { $name } joue { $play } alors que c’est « { $wanted } ou rien »
fault-or-nothing-why = { $owner } a posé { $top } sur { $top }, donc { $name } ne peut jouer { QUE($wanted) }.
fault-demand = { $name } joue { $play } alors qu’il faut { $wanted }
fault-demand-why = { $owner } a posé { $top }, et à cette table ça oblige { $name } à répondre avec { $wanted }.
fault-no-cut-why = Même { $two } ne peut pas couper ici.
fault-equal = { $name } ne joue pas plus fort que { $top }
fault-equal-why = À cette table, la même valeur ne suffit pas : il faut jouer plus fort.
fault-too-low = { $name } ne peut pas battre { $top } avec { $play }
fault-too-low-why = { CAPITAL($low) } vaut moins { QUE($high) }. Du plus faible au plus fort : { $ladder }.
fault-too-low-reversed-why = Pendant une révolution, { $low } vaut moins { QUE($high) }. Du plus fort au plus faible : { $ladder }.
fault-too-low-jack-back-why = Les valets ont inversé l’ordre pour ce pli, donc { $low } vaut moins { QUE($high) }. Du plus fort au plus faible : { $ladder }.
fault-reversed-twice-why = Les valets ont annulé la révolution pour ce pli.
fault-runs-compared-why = On compare les suites par leur première carte.
fault-overlap-why = À cette table, chaque carte d’une suite doit battre toutes celles de la suite d’avant, et { $card } est dans les deux.
fault-cut-too-low-why = On ne coupe pas une carte plus forte.
fault-beater-why = Parmi les { $ranks }, il n’y a que { $card } qui batte { $joker }.
fault-suit-lock = { $name } ne suit pas la couleur avec { $play }
fault-suit-lock-why = On a joué { $suits } deux fois de suite, donc il faut jouer { $suits } jusqu’à la fin du pli.
fault-suit-lock-each-why = Il n’y a qu’une place par couleur imposée : { $suits }.
fault-check-typing = Vérifie ce coup et ceux d’avant : c’est peut-être une faute de frappe.

## Les cartes qu’on ne peut pas avoir

lack-not-in-deck = ce paquet n’a pas { DE($ranks) }
lack-not-in-deck-why = Voici ses cartes : { $ladder }.
lack-jokers-why = Cette table joue sans. L’option « jokers » en ajoute (jokers=2, par exemple).
lack-only-left = { $name } n’a plus { $count ->
    [0] de cartes
    [1] qu’une carte
   *[other] que { $count } cartes
}
lack-not-held = { $name } n’a pas { $card } en main
lack-not-held-twice = { $name } n’a pas { $card } autant de fois
lack-none-held = { $name } n’a pas { DE($ranks) } en main
lack-fewer-held = { $name } a { $held } en main, et non { $wanted }
lack-too-few-held = { $name } n’a pas assez { DE($ranks) } pour ça
lack-seen-twice = { $card } apparaît une deuxième fois
lack-seen-twice-why = Cette carte n’existe qu’une fois dans le paquet.
lack-seen-thrice = { $card } apparaît une troisième fois
lack-seen-thrice-why = Avec deux paquets, cette carte n’existe que deux fois.
lack-all-seen = il y a { $card } en trop
lack-all-seen-why = { $count ->
    [1] Le paquet n’a pas deux { $ranks }, et on a déjà vu cette carte.
    [3] Le paquet n’a que trois { $ranks }, et ça ferait une carte de plus.
   *[other] Le paquet n’a que quatre { $ranks }, et ça ferait une carte de plus.
}
lack-all-seen-in-game-why = Le jeu n’a que { $number } { $ranks }, et ça ferait une carte de plus.
lack-elsewhere = { $name } ne peut pas avoir ces cartes
lack-elsewhere-why = Quelle que soit la donne, les mains, les échanges et les coups déjà vus montrent qu’elles sont ailleurs.

## Ce qu’on peut jouer

wanted-higher = { $set } (ou plus haut)
wanted-reversed = { $set } (ou plus bas)
wanted-lower = { $size } en dessous { DE($rank) }
wanted-above = { $size } juste au-dessus { DE($rank) }
wanted-locked = { $wanted } { DE($suits) }
options = { $pass ->
    [none] { $name } doit jouer { $plays }.
    [miss] { $name } peut jouer { $plays }, ou bien perdre son tour et rester dans le pli.
    [last] { $name } peut jouer { $plays }, ou bien perdre son tour, ce qui termine le pli.
   *[pass] { $name } peut jouer { $plays }, ou bien passer.
}
options-none = { $name } n’a rien à jouer ici, et doit passer.
options-none-possible = Vu les cartes qui restent, { $name } n’a forcément rien à jouer ici, et doit passer.
options-lead = { $name } peut entamer avec n’importe quelle carte, ou plusieurs de même valeur.
options-lead-runs = { $name } peut entamer avec n’importe quelle carte, plusieurs de même valeur, ou une suite : au moins trois cartes qui se suivent{ $runs ->
    [suited] , toutes de la même couleur
   *[any] {""}
}.
options-lead-opening = { $name } doit commencer avec { $card }, ou avec un coup qui contient cette carte.
options-lead-opening-alone = { $name } doit commencer avec { $card }.
options-hand = { $name } a en main { $cards }.
options-cut = { $set } pour couper
options-completion = { $set } pour faire un carré magique
options-more = plus de cartes d’une de ces valeurs
status-jack-back = ordre inversé par { $jack }
status-lock = couleur imposée : { $suits }
