## Les cours

course-president = Le Président, depuis le début
course-culo = Le Culo, depuis le début
course-president-to-culo = Le Culo, si tu connais le Président
course-culo-to-president = Le Président, si tu connais le Culo
course-scum = Le Scum, depuis le début
course-daifugo = Le Daifugō, depuis le début
course-tycoon = Le Tycoon, depuis le début
course-president-tactics = Président : bien jouer
course-culo-tactics = Culo : bien jouer

## Ce que dit chaque leçon : une seule chose, en 25 mots environ

lesson-goal = Pose toutes tes cartes avant les autres ! V, D, R, A : valet, dame, roi, as. De la plus faible à la plus forte : { $ladder }.
lesson-deck = Pose toutes tes cartes avant les autres ! Elles sont espagnoles : après les petits nombres viennent le valet (10), le cavalier (11) et le roi (12).
lesson-deck-48 = Pose toutes tes cartes avant les autres ! Elles sont espagnoles : après le 8 et le 9 viennent le valet (10), le cavalier (11) et le roi (12).
lesson-order = Surprise : le 3 et l’as (1) battent le roi ! De la plus faible à la plus forte : { $ladder }. La dernière, c’est l’as d’or.
lesson-opener-youngest = On distribue, et chacun cache ses cartes. La personne la plus jeune commence la première manche. { $side }
lesson-opener-card = On distribue. Si tu as { $card }, c’est toi qui commences la première manche, avec la carte que tu veux. { $side }
lesson-lead = Quand la table est vide, tu entames : pose la carte que tu veux. C’est le début d’un pli. Profites-en pour jouer une petite carte.
lesson-answer = Ensuite, on joue à tour de rôle. Pose une carte aussi forte que celle de la table, ou plus forte. La couleur ne compte pas.
lesson-answer-stronger = Ensuite, on joue à tour de rôle. Pose une carte plus forte que celle de la table.
lesson-sets = Tu peux entamer avec deux, trois ou quatre cartes pareilles. Les autres en posent autant : une paire sur une paire. Tape les deux : « 7 7 ».
lesson-pass = Rien d’assez fort ? Tape « passe ». Tu peux aussi passer pour garder tes bonnes cartes pour plus tard.
lesson-pass-only = Rien d’assez fort ? Tape « passe », et c’est à la personne suivante de jouer.
lesson-folded = Quand tu passes, tu te couches : tu regardes les autres jusqu’à la fin du pli. Au pli suivant, tu rejoues.
lesson-trick = Plus personne ne joue sur tes cartes ? Tu gagnes le pli ! On vide la table, et c’est toi qui entames le suivant.
lesson-trick-lap = C’est de nouveau ton tour, et personne n’a joué sur tes cartes ? Tu gagnes le pli ! On vide la table, et tu entames le suivant.
lesson-or-nothing = Deux fois la même carte ? Un 6 sur un 6, c’est « 6 ou rien » : la personne suivante pose aussi un 6, ou passe son tour.
lesson-skip = Pose la même carte que celle de la table, comme un 5 sur un 5, et la personne suivante saute son tour !
lesson-cut = Le 2 a un pouvoir : il coupe ! Le pli s’arrête aussitôt, tu le gagnes, et tu entames le suivant.
lesson-cut-count = Pour couper, il faut un 2 pour chaque carte à battre. Il faut donc deux 2 pour couper une paire.
lesson-wild = Le 2 est un joker : il imite la carte que tu poses avec lui. Un 7 et un 2 font une paire de 7 !
lesson-golden-ace = L’as d’or (1o) est la meilleure carte du jeu. Tout seul, il bat tout, même une paire, et gagne aussitôt le pli.
lesson-going-out = Quand tu poses ta dernière carte, tu as fini : bravo ! On vide la table, et la personne suivante entame avec ce qu’elle veut.
lesson-last-two = Attention : ne finis jamais par un 2 ! Tu irais en bas du classement, même en finissant avant les autres. Joue tes 2 avant ta dernière carte.
lesson-last-card = Ici, tu peux finir par n’importe quelle carte, même un 2. Tu ne risques rien !
lesson-roles = On joue jusqu’à ce qu’une seule personne ait des cartes. Chaque place donne alors un titre : { $president } pour la première, { $loser } pour la dernière.
lesson-exchange-two = Nouvelle manche ! { $loser } et { $president } font un échange : si tu es { $loser }, donne tes 2 meilleures cartes. Entre { $viceloser } et { $vice }, c’est une seule.
lesson-exchange-by-size = Nouvelle manche ! { $loser } et { $president } font un échange : si tu es { $loser }, donne ta meilleure carte. À { $players } ou plus, donnes-en deux ; les vices, une.
lesson-give-back = Si tu es { $president }, tu rends autant de cartes que tu en as reçu. Choisis celles que tu veux : les faibles, c’est malin !
lesson-later-lead = Petite consolation : si tu es { $loser }, c’est toi qui commences la nouvelle manche.
lesson-seven = À certaines tables, après un 7, il faut jouer un 8 ou passer. Essaie, juste pour cette leçon ! Ce paquet n’a pas de 8 : joue le valet (10).
lesson-ten = Encore une règle qu’on ne joue pas partout : après un valet (10), la personne suivante doit jouer plus bas, ou passer.
lesson-deck-32 = Ton paquet est un jeu de 32 cartes. Il n’a ni 2, ni 3, ni 4, ni 5, ni 6.
lesson-deck-figures = Pose toutes tes cartes avant les autres ! Elles sont espagnoles : le 10 est le valet, le 11 le cavalier et le 12 le roi.
lesson-order-plain = Surprise : le 3 et l’as (1) battent le roi ! De la plus faible à la plus forte : { $ladder }.
lesson-ranks = Ta table a son propre ordre des cartes. De la plus faible à la plus forte : { $ladder }.
lesson-packs = On mélange deux paquets, donc chaque carte est en double. Tu peux avoir plus de quatre cartes pareilles !
lesson-opener-anyone = On distribue, et chacun cache ses cartes. N’importe qui peut commencer la première manche : mettez-vous d’accord. { $side }
lesson-opener-holder = On distribue. Si tu as { $card }, c’est toi qui commences la première manche. { $side }
lesson-opening-card = Si tu commences parce que tu as { $card }, tu dois poser cette carte tout de suite, seule ou avec d’autres.
lesson-answer-plain = Ensuite, on joue à tour de rôle. Pose une carte aussi forte que celle de la table, ou plus forte.
lesson-sets-several = Tu peux entamer avec plusieurs cartes pareilles. Les autres en posent autant : une paire sur une paire. Tape les deux : « 7 7 ».
lesson-sets-or-more = Tu peux entamer avec plusieurs cartes pareilles. Les autres en posent au moins autant. Pour une paire, tape les deux : « 7 7 ».
lesson-more-cards = Tu peux répondre avec plus de cartes pareilles, si elles sont assez fortes : une paire sur une carte seule. Ensuite, il en faut au moins autant.
lesson-trick-all-passed = Le pli ne finit que quand tout le monde a passé. Tu peux donc rejouer sur tes propres cartes ! Qui a joué en dernier entame ensuite.
lesson-wild-two = Le 2 imite la carte que tu poses avec lui. Un 7 et un 2 font une paire de 7 !
lesson-runs-suited = Tu peux aussi entamer avec une suite : au moins trois cartes qui se suivent, comme { $run }, de la même couleur (le même signe). Tape-les toutes.
lesson-runs-any = Tu peux aussi entamer avec une suite : au moins trois cartes qui se suivent, comme { $run }, de n’importe quelles couleurs. Tape-les toutes.
lesson-run-on-run = Pour battre une suite, poses-en une de la même longueur, qui commence par une carte plus forte.
lesson-run-above-run = Pour battre une suite, poses-en une de la même longueur. Chacune de tes cartes doit battre toutes celles de la suite sur la table.
lesson-run-shape = Les suites et les cartes pareilles ne se mélangent pas : pas de brelan sur une suite, ni de suite sur un brelan.
lesson-run-revolution = Une suite de cinq cartes ou plus fait aussi une révolution : l’ordre des cartes s’inverse.
lesson-suit-lock = Deux coups d’affilée dans les mêmes couleurs (les mêmes signes) verrouillent le pli. Jusqu’à la fin du pli, il faut suivre ces couleurs.
lesson-eight = Un 8 ferme le pli aussitôt, et tu entames le suivant ! Mais il doit pouvoir aller sur les cartes de la table, comme toute autre carte.
lesson-eight-in-run = Une suite qui contient un 8 ferme aussi le pli, et la personne qui l’a posée entame le suivant.
lesson-jack-back = Un valet inverse l’ordre des cartes jusqu’à la fin du pli : les petites battent alors les grosses !
lesson-revolution = Un carré fait une révolution : l’ordre s’inverse, et les petites cartes battent les grosses ! Ça dure jusqu’à la fin de la manche, ou la prochaine révolution.
lesson-jokers = Il y a aussi { $jokers } : tape « joker » pour en jouer un. De la plus faible à la plus forte : { $ladder }.
lesson-joker-wild = { CAPITAL($joker) } imite la carte que tu poses avec lui. Un 7 et { $joker } font une paire de 7 !
lesson-joker-any-card = Même tout seul, { $joker } peut devenir la carte de ton choix. Pour en faire un roi, tape « joker={ $king } ».
lesson-joker-high = Ici, { $joker } est juste une carte très forte. Il n’imite rien : il ne fait pas de paire avec une autre carte.
lesson-joker-beats-all = { CAPITAL($joker) } se joue toujours seul. Il bat tout, même une paire, et gagne aussitôt le pli !
lesson-three-beats-joker = Une carte cache bien son jeu : { $beater } bat { $joker } posé seul, et gagne aussitôt le pli !
lesson-master-card = Ici, { $master } est la carte maîtresse : la plus forte de toutes. Tape-la toujours avec sa couleur, comme ceci : « { $typed } ».
lesson-banned-finish = D’autres cartes à pouvoir t’envoient en bas du classement si tu finis par elles. Ne finis pas par { $banned }.
lesson-downfall = Si tu es { $president }, tu dois encore finir en tête ! Si quelqu’un prend la première place, tu chutes : tu sors aussitôt, derrière ceux qui jouent encore.
lesson-exchange-one-pair = Nouvelle manche ! { $loser } et { $president } font un échange : si tu es { $loser }, donne ta meilleure carte.
lesson-give-back-dealt = Si tu es { $president }, tu rends autant de cartes que tu en as reçu. Choisis celles que tu veux, sauf celles qu’on vient de te donner.
lesson-deal-even = On joue de { $fewest } à { $most }. Distribue le plus de cartes possible, autant à chaque personne. Celles qui restent sont mises de côté.
lesson-deal-all = On joue de { $fewest } à { $most }. Distribue toutes les cartes, une par une, même si certains en ont une de plus que les autres.
lesson-must-lead = Quand c’est à toi d’entamer, tu ne peux pas passer. Un pli commence toujours par une carte !
lesson-missed-turn = Passer sur un « ou rien », ce n’est pas se coucher : tu perds seulement ce tour. Quand ton tour revient, tu peux jouer.
lesson-skipped-turn = Tu as sauté ton tour ? Tu perds seulement celui-là : ce n’est pas se coucher. Quand ton tour revient, tu peux jouer.
lesson-no-cut = Sur un « ou rien », il faut la même carte, et aucune autre. Même un 2 ne peut pas couper !
lesson-declare = Tout seul, un 2 reste un 2, sauf si tu dis quelle carte il imite. Pour en faire un 7, tape « 2=7 ».
lesson-going-out-continues = Quand tu poses ta dernière carte, tu as fini : bravo ! Le pli continue : les autres doivent encore répondre à cette carte, ou passer.
lesson-out-lead = La personne qui gagne le pli n’a plus de cartes pour entamer ? C’est la suivante qui entame, s’il lui en reste.
lesson-last-three = Pendant une révolution, le 3 prend la place du 2. C’est donc par un 3 qu’il ne faut pas finir !
lesson-joker-in-run = { CAPITAL($joker) } peut aussi boucher le trou d’une suite. Tape-le avec les autres cartes.
lesson-lead-low = À l’entame, toutes les cartes sont permises. Profites-en pour placer la plus faible, et garde les grosses pour gagner des plis.
lesson-lead-sets = Entame avec toutes les cartes de ta valeur la plus faible. Elles partent d’un coup, et moins de monde peut suivre.
lesson-save-twos = Un 2 gagne un pli quand tu veux. Ne le dépense pas si une petite carte suffit : garde-le pour le moment où il te faudra la main.
lesson-save-wilds = Un 2 remplace n’importe quelle carte. Ne le dépense pas si tes autres cartes suffisent : garde-le pour le moment où rien ne va.
lesson-keep-sets = Pouvoir jouer n’oblige pas à jouer. En début de manche, mieux vaut souvent passer que casser un petit groupe, qui partirait d’un seul coup.
lesson-good-gift = Tu peux rendre ce que tu veux, alors rends tes cartes les plus faibles. Ce sont les plus dures à placer : à l’autre de s’en occuper.
lesson-count-top = Compte les grosses cartes qui tombent. Quand il n’y a plus rien au-dessus de la tienne, elle est maîtresse : elle gagne le pli, et tu entames encore.
lesson-stop-one-card = Quelqu’un qui n’a plus qu’une carte peut finir sur une petite carte seule. Mais une carte ne répond jamais à une paire.
lesson-shed-two = Vers la fin, un 2 devient dangereux : il ne faut pas finir avec. Joue-le au moment où il te donne la main pour tes dernières cartes.
lesson-spend-wild = Vers la fin, utilise ton 2. Il change une carte faible en paire, et ceux qui n’ont que des cartes seules ne peuvent pas suivre.
lesson-split = Une petite paire se garde entière, mais une paire de cartes maîtresses vaut deux plis. Casse-la si une petite carte laisse finir quelqu’un.
lesson-bind = Jouer la même valeur impose « ou rien » à la personne suivante. S’il n’en reste plus, même une carte plus forte ne lui sert à rien.
lesson-hinder = Jouer la même valeur fait sauter le tour suivant. Ça peut arrêter quelqu’un qui va finir, quelle que soit sa carte.
lesson-keep-answer = Avec deux cartes faibles et une maîtresse, ne commence pas par la maîtresse. Entame petit, reprends la main, et finis avec l’autre.
lesson-round = À toi de jouer une manche entière, avec peu de cartes ! Celles que tu peux poser ont ^^ dessous. Tape « indice » quand tu veux.

## Les titres des leçons

lesson-title-goal = Le but et les cartes
lesson-title-deck = Les cartes espagnoles
lesson-title-order = De la plus faible à la plus forte
lesson-title-opener = Qui commence
lesson-title-lead = Entamer
lesson-title-answer = Répondre
lesson-title-sets = Paires, brelans et carrés
lesson-title-pass = Passer
lesson-title-folded = Après avoir passé
lesson-title-trick = Qui gagne le pli
lesson-title-or-nothing = « Ou rien »
lesson-title-skip = Sauter un tour
lesson-title-equal = La même carte
lesson-title-cut = Couper
lesson-title-cut-count = Couper une paire
lesson-title-wild = Les 2 sont des jokers
lesson-title-twos = Les 2
lesson-title-golden-ace = L’as d’or
lesson-title-going-out = Poser sa dernière carte
lesson-title-last-two = Ne finis jamais par un 2
lesson-title-last-card = Finis comme tu veux
lesson-title-roles = Les titres
lesson-title-vices = Les vices
lesson-title-exchange = L’échange
lesson-title-give-back = Rendre des cartes
lesson-title-later-lead = Qui commence la manche suivante
lesson-title-seven = Après un 7
lesson-title-ten = Après un 10
lesson-title-deal = La donne
lesson-title-missed-turn = Un tour perdu
lesson-title-must-play = Quand il faut jouer
lesson-title-cut-through = Couper quand même
lesson-title-four = Le carré
lesson-title-revolution = La révolution
lesson-title-seats = À combien on joue
lesson-title-points = Les points
lesson-title-deck-32 = Le jeu de 32 cartes
lesson-title-strongest = Les cartes les plus fortes
lesson-title-last-strongest = Attention à ta dernière carte
lesson-title-ranks = L’ordre de ta table
lesson-title-packs = Deux paquets
lesson-title-fewest = Jouer à deux
lesson-title-opening-card = La première carte
lesson-title-more-cards = Répondre avec plus de cartes
lesson-title-runs-suited = Les suites d’une couleur
lesson-title-runs-any = Les suites
lesson-title-run-on-run = Battre une suite
lesson-title-run-shape = Suite ou brelan
lesson-title-run-revolution = La révolution par une suite
lesson-title-suit-lock = La couleur verrouillée
lesson-title-eight = Le 8 ferme le pli
lesson-title-eight-in-run = Un 8 dans une suite
lesson-title-jack-back = Le valet inverse l’ordre
lesson-title-jokers = Voici { $joker }
lesson-title-joker-wild = { CAPITAL($joker) } imite une carte
lesson-title-joker-any-card = { CAPITAL($joker) } tout seul
lesson-title-joker-high = { CAPITAL($joker) } n’imite rien
lesson-title-joker-beats-all = { CAPITAL($joker) } bat tout
lesson-title-three-beats-joker = Un 3 contre { $joker }
lesson-title-master-card = La carte maîtresse
lesson-title-master-power = La carte maîtresse sur une paire
lesson-title-banned-finish = D’autres cartes interdites pour finir
lesson-title-downfall = La chute
lesson-title-vice-exchange = Pas d’échange entre les vices
lesson-title-seating = Changer de place
lesson-title-match = La fin de la partie
lesson-title-must-lead = On ne passe pas à l’entame
lesson-title-no-cut = Quand on ne peut pas couper
lesson-title-declare = Un 2 tout seul
lesson-title-out-lead = Gagner le pli sans avoir de cartes
lesson-title-last-three = Finir pendant une révolution
lesson-title-joker-in-run = { CAPITAL($joker) } dans une suite
lesson-title-lead-low = Avec quoi entamer
lesson-title-lead-sets = Entamer avec tout un groupe
lesson-title-save-twos = Quand garder un 2
lesson-title-keep-sets = Quand passer
lesson-title-good-gift = Quelles cartes rendre
lesson-title-count-top = Compter les grosses cartes
lesson-title-stop-one-card = Arrêter qui n’a plus qu’une carte
lesson-title-shed-two = Quand jouer un 2
lesson-title-spend-wild = Quand utiliser un joker
lesson-title-split = Casser une grosse paire
lesson-title-bind = Coincer la bonne personne
lesson-title-hinder = Faire sauter le bon tour
lesson-title-keep-answer = Garder de quoi reprendre la main
lesson-title-round = Une manche entière

## La table. Le premier prénom est celui de l’élève, et le troisième celui de la personne la plus jeune.

learn-names = Sam, Anna, Léo, Zoé, Tom, Mia, Noé, Inès, Hugo, Félix, Benoît, Gaby
learn-ages = Tu as 8 ans, Anna a 9 ans et Léo a 6 ans.
learn-seats = On joue dans cet ordre : { $names }, et on recommence.
learn-last-order = La manche s’est finie dans cet ordre : { $names }.
learn-order-before = La manche d’avant s’est finie dans cet ordre : { $names }. Voici la suivante.
learn-pile = Sur la table :
learn-last-cards = Dernières cartes posées :
learn-hand = Tes cartes :
learn-spanish-suits = La lettre donne la couleur : o pour or, c coupe, e épée, b bâton.
learn-hand-of = { $name } a :

## Les questions

learn-ask-strongest = Quelle est ta carte la plus forte ? Tape son numéro ou sa lettre.
learn-ask-lead = Tu entames. Qu’est-ce que tu joues ?
learn-ask-any = À toi. Qu’est-ce que tu fais ?
learn-ask-best = À toi. Quel est le meilleur coup ?
learn-ask-win = À toi de jouer : prends { $place }, la meilleure encore libre.
learn-not-best-because = Un indice sur le bon choix : { $reason }
learn-ask-play = À toi. Qu’est-ce que tu peux poser ?
learn-ask-wild = À toi. Fais une paire avec ton joker !
learn-ask-safe = Tu entames. Quelle carte faut-il jouer d’abord ?
learn-ask-equal = À toi. Pose la même carte que sur la table !
learn-ask-cut = À toi. Tu coupes avec quoi ?
learn-ask-golden-ace = À toi. Gagne ce pli avec une seule carte !
learn-ask-four-in-a-row = Tu entames. Ferme le pli en un seul coup !
learn-ask-run = Tu entames. Pose une suite !
learn-ask-wild-joker = À toi. Fais une paire avec { $joker } !
learn-ask-joker = À toi. Bats cette paire avec une seule carte !
learn-ask-three-beats-joker = À toi. Quelle carte peut battre ça ?
learn-ask-eight-closes = À toi. Ferme le pli tout de suite !
learn-ask-pass = Tu n’as rien à poser ici. Tape « passe ».
learn-ask-marked = À toi. Choisis parmi les cartes marquées.
learn-ask-marked-or-pass = À toi. Choisis parmi les cartes marquées, ou passe.
learn-ask-gift = Tu es { $role }, et { $name } est { $other }. Que lui donnes-tu ?
learn-ask-give-back = Tu es { $role }, et { $name } t’a donné { $count ->
    [1] une carte
   *[other] { $count } cartes
}. Que lui rends-tu ?
learn-ask-give-other = Tu es { $role }, et { $name } vient de te donner { $cards }. Que lui rends-tu ?
learn-ask-may-pass = Est-ce { QUE($name) } peut passer maintenant ? Oui ou non ?
learn-ask-may-play = Est-ce { QUE($name) } peut poser { $cards } maintenant ? Oui ou non ?
learn-ask-who-next = À qui de jouer ? Tape un prénom, ou « moi ».
learn-ask-who-opener = Qui commence ? Tape un prénom, ou « moi ».
learn-ask-who-loser = Qui est { $role } ? Tape un prénom, ou « moi ».
learn-ask-who-vice = Qui est { $role } ? Tape un prénom, ou « moi ».
learn-ask-who-receiver = À qui donnes-tu des cartes ? Tape un prénom.
learn-ask-who-last = Qui est { $role } cette fois ? Tape un prénom, ou « moi ».
learn-ask-who-neighbour = À la manche suivante, qui s’assoit juste après toi ? Tape un prénom.
learn-ask-count-gift = Combien de cartes dois-tu donner ?
learn-ask-count-spare = Tu distribues { $cards } cartes à { $players } personnes. Combien en mets-tu de côté ?
learn-ask-count-seats = À combien peut-on jouer, au maximum ?
learn-ask-count-fewest = Combien faut-il être, au minimum ?
learn-ask-count-hand = Combien de cartes distribues-tu à chaque personne ?
learn-ask-count-rounds = Après combien de manches la partie est-elle finie ?
learn-ask-count-total = Quel total de points met fin à la partie ?
learn-ask-count-points = Combien de points marques-tu ?

## Les réponses

learn-yes = oui
learn-no = non
learn-unreadable = Je n’ai pas compris « { $text } »
learn-form-cards = Tape ce qui est écrit en haut de la carte, comme « { $card } », puis appuie sur Entrée.
learn-form-move = Tape une carte comme « { $card } », une paire comme « { $card } { $card } », ou « passe ».
learn-form-legal = Tape « oui » ou « non ».
learn-form-who = Tape « moi », ou un prénom : { $names }.
learn-form-count = Tape un nombre.
learn-right = { $turn ->
    [0] Bravo !
    [1] C’est ça !
    [2] Super !
   *[other] Bien joué !
}
learn-wrong = Pas tout à fait.
learn-again = Essaie encore !
learn-solution = Je t’aide : tu pouvais répondre « { $answer } ».
learn-off-goal = Ce coup est permis, mais essayons celui de la leçon.
learn-not-best = C’est permis, mais il y a mieux.
learn-figure = Est-ce que ça compte ? Sur { $rounds } manches de { $game } entre quatre robots simples, celui qui { $habit } en a gagné { $first }. À parts égales, ce serait { $par }.
learn-figure-command = Pour le vérifier : { $command }
habit-showy = entame avec ses grosses cartes
habit-stingy = entame avec une seule carte à la fois
habit-tidy = ne casse jamais une petite paire pour répondre
habit-hasty = dépense ses 2 à la première occasion
habit-generous = rend ses meilleures cartes
learn-allowed = Ce coup est permis.
learn-waste-gift = C’est permis, mais c’est une mauvaise idée : les cartes fortes gagnent les plis, et tu en offres à ton adversaire. « { $better } » t’aurait coûté moins cher.
learn-waste-lead = C’est permis, mais c’est une mauvaise idée : garde tes cartes fortes pour gagner des plis plus tard. Quand tu entames, débarrasse-toi des faibles, comme « { $better } ».
learn-waste-answer = C’est permis, mais « { $better } » suffisait. Garde tes cartes fortes pour le moment où tu en auras besoin.
learn-suit-alone = C’est seulement la couleur. Tape aussi ce qui est en haut de la carte, comme « { $card } ».
learn-dealt = À { $each } cartes par personne, { $players } personnes en ont { $dealt } sur { $cards }.
learn-not-held = Tu n’as pas les cartes pour ça.
learn-type-golden-ace = Pour l’as d’or, tape « 1o », avec la lettre o.
learn-type-master = Pour { $card }, tape aussi sa couleur : « { $typed } ».
learn-strongest = Ta carte la plus forte, c’est { $card }.
learn-not-strongest = Tu as plus fort que { $card }.
learn-not-youngest = Quelqu’un est plus jeune { QUE($name) }.
learn-not-holder = { $name } a { $card } : regarde bien le signe ou la lettre du bas.
learn-title = { $name } est { $role }.
learn-risk-now = Tu finirais par { $two }, et tu irais en bas du classement.
learn-risk-later = Il te resterait { $two } pour finir, et tu irais en bas du classement.
learn-warning = Attention ! { $risk } Choisis un autre coup, ou retape celui-ci pour le jouer quand même.

## Les indices

learn-hint-ladder = Indice : cherche celle de tes cartes qui est le plus loin dans cette liste : { $ladder }.
learn-hint-pass = Indice : aucune de tes cartes ne va ici, alors tape « passe ».
learn-hint-round = Indice : tu peux essayer « { $answer } ».
learn-hint-marked = Indice : pose { $count ->
    [1] une carte qui a
   *[other] { $count } cartes qui ont
} ^^ dessous.
learn-hint-gift = Indice : { $debt } Tes cartes faibles sont à gauche, et les fortes à droite.
learn-hint-rule = Voici un indice. { $rule }
learn-hint-before = Indice : pense aux titres que donne cet ordre. { $titles }
learn-hint-closed = Indice : ce pli est fini. Qui a joué en dernier ? Est-ce qu’il lui reste des cartes ?
learn-hint-last-standing = Indice : ce pli est fini. Qui est la seule personne encore dans le pli ?
learn-hint-next = Indice : fais le tour de la table à partir du dernier coup. Est-ce que quelqu’un a déjà passé, a fini, ou saute son tour ?
learn-hint-holder = Indice : cherche { $card }. Regarde le bas de chaque carte.
learn-hint-youngest = Indice : compare les âges, et cherche le plus petit.

## Suivre un cours

learn-menu = Bonjour ! Que veux-tu apprendre ? Tape un numéro, puis appuie sur Entrée.
learn-welcome = Tape chaque réponse, puis appuie sur Entrée. Un doute ? Tape « indice » ou « aide ». Pour arrêter, tape « quitter ».
learn-house-rules = Ces leçons suivent les règles de ta table.
learn-heading = Leçon { $number } sur { $count } : { $title }
learn-list-here = { $line } (tu es ici)
learn-list-done = { $line } (réussie)
learn-help =
    indice : un coup de pouce
    pourquoi : expliquer la dernière réponse
    suivant, ou sauter : aller à la leçon suivante
    retour : revenir à la leçon d’avant
    liste : voir toutes les leçons
    leçon 5, ou aller à 5 : aller à cette leçon
    règles : lire toutes les règles
    quitter : arrêter pour l’instant
learn-goodbye = À bientôt ! La prochaine fois, on reprendra à la leçon { $number }.
learn-goodbye-unsaved = À bientôt ! Je n’ai pas pu noter où tu en es : la prochaine fois, ajoute --lesson { $number }.
learn-end = C’était la dernière leçon. Tu peux t’asseoir à une vraie table !
learn-end-with-gaps = C’était la dernière leçon. Il en reste { $count ->
    [1] une
   *[other] { $count }
} à revoir, avec « { $command } ».
learn-onward = Joue contre l’ordinateur avec « { $play } », ou teste-toi avec « { $quiz } ».
learn-end-tactics = C’était la dernière leçon. À toi de gagner !
learn-onward-tactics = Pour apprendre à gagner, suis le cours suivant : « { $course } ».
learn-onward-puzzles = Entraîne-toi avec « { $puzzle } », ou joue contre l’ordinateur avec « { $play } ».
learn-follows-course = C’est le jeu de ton dernier cours : { $game }. Pour un autre, nomme-le, par exemple --rules president.
learn-same-rules = Ajoute les mêmes règles à chacune de ces commandes, avec --rules ou --set, comme ici.
learn-no-course = il n’y a pas de cours « { $text } »
learn-no-course-fix = Tape un numéro de 1 à { $count }, ou un nom : { $names }.
learn-no-lesson = je ne sais pas de quelle leçon tu parles avec « { $text } »
learn-no-lesson-fix = Donne un numéro de 1 à { $count }, ou un nom de la liste.
learn-other-game = ces règles sont celles du { $game }, que le cours « { $course } » n’enseigne pas
learn-other-game-fix = Suis le cours « { $course } », ou enlève --rules.

## Les commandes et l’aide

verb-skip = sauter, saute
verb-list = liste, leçons
verb-lesson = leçon, aller à, aller
help-learn = Apprendre un jeu en jouant de courtes leçons, ou faire un quiz
help-learn-course = Le cours : { $values }. Sans cours, on reprend le dernier ou on te fait choisir
help-learn-list = Lister les leçons, et montrer celles qui sont réussies
help-learn-lesson = Commencer à cette leçon, par son numéro ou son nom
help-learn-quiz = Faire un quiz, qui revient sur les règles où tu te trompes
help-learn-seed = Un nombre qui redonne le même quiz
help-learn-questions = Arrêter le quiz après ce nombre de questions
