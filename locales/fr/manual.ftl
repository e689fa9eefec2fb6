## Les commandes qui écrivent le manuel, la complétion et le schéma

help-completions = Afficher un script qui complète ces commandes dans un shell
help-completions-shell = Le shell : { $values }
help-man = Écrire les pages de manuel dans un dossier
help-man-folder = Le dossier, créé au besoin
help-schema = Afficher le schéma JSON des soirées notées, pour un éditeur
man-written = { $count } pages écrites dans { $folder }.

## Les parties d’une page de manuel

man-name = Nom
man-synopsis = Syntaxe
man-description = Présentation
man-commands = Commandes
man-options = Options
man-exit-status = Code de sortie
man-environment = Environnement
man-files = Fichiers
man-examples = Exemples
man-see-also = Voir aussi
man-exit-0 = Tout va bien.
man-exit-1 = Pour les commandes qui jugent : une règle est enfreinte, ou un verdict n’est pas celui qui était attendu.
man-exit-2 = L’entrée ou la commande est illisible, ou la sortie n’a pas pu être écrite.
man-locale = La langue, à défaut de --lang. LANGUAGE peut être une liste, comme br:fr. Hormis le français et l’espagnol, c’est l’anglais.
man-no-color = Si elle est définie, il n’y a pas de couleur, même sur un terminal.
man-columns = La largeur du texte, à la place de celle du terminal.
man-data-home = Le dossier de données. À défaut, c’est celui du système : ~/.local/share sous Linux.
man-progress = Les leçons terminées. Efface-le pour recommencer.
man-table = Les habitués d’un groupe, leurs surnoms, leurs règles et leurs titres. Dans son dossier, ils s’appliquent par défaut, et chaque soirée est un fichier qui porte sa date.

## man-about-COMMANDE décrit une commande plus longuement que son aide. Chaque ligne est un paragraphe.

man-about-president =
    president enseigne, arbitre et compte les points d’une famille de jeux de cartes : le Président (Trouduc), le Culo espagnol, le Scum, le Daifugō et le Tycoon, avec ou sans règles maison. Chaque verdict nomme sa règle et donne sa raison.
    Sans commande, sur un terminal, il ouvre une invite pour apprendre, juger un coup ou noter une soirée.
man-about-learn = Enseigne un jeu, une idée à la fois. Chaque leçon montre une table et une main, puis demande un coup ou une réponse, que l’arbitre juge. Le cours reprend là où il s’est arrêté.
man-about-play = Distribue manche après manche contre des robots, avec échanges et points. À l’invite, tape tes cartes ou « passe » ; « indice » donne un conseil, « annuler » reprend un coup et « aide » donne le reste.
man-about-judge = Dit si un coup est permis dans le pli en cours, et pourquoi. Pour un coup refusé, dit aussi quoi jouer à la place, et quelle règle maison le permettrait. Un coup sans nom revient à la personne dont c’est le tour.
man-about-table =
    Dans un dossier sans table, demande qui joue d’habitude et les règles maison, puis écrit table.yaml. Dans un dossier qui en a une, la montre et permet de la modifier. Avec une option, fait ces changements sans rien demander.
    Dans ce dossier, « noter » et « points » se passent de fichier, et les commandes qui ne lisent pas de soirée suivent les règles de la table. Modifier la table ne change jamais un verdict passé.
man-about-record =
    Lit une saisie par ligne, d’un terminal ou d’un tube, la juge et l’enregistre aussitôt. Une saisie, ce sont des cartes ou « passe », un nom et des cartes, « tous passent », « ? » pour un coup manqué, « ordre » et le résultat, « annuler » ou « quitter ». « aide » donne le reste.
    Depuis un tube, une saisie refusée donne le code de sortie 1.
man-about-replay = Raconte une soirée pli par pli, avec la raison de chaque verdict, puis le classement, les rôles et les points de chaque manche. --rules et --set remplacent les règles du fichier, pour demander « et si ». En HTML, c’est une page à envoyer au groupe, qui s’ouvre sur le podium et déroule les coups.
man-about-check = Donne un message par faute, avec sa ligne et sa cause. Dans un dossier, cherche les fichiers .yaml et .yml. Un mauvais fichier n’arrête pas les autres.
man-about-score = Pour une soirée, montre les rôles et les points de chaque manche, et les totaux. Pour plusieurs, montre la saison : points, niveaux, face à face et records. Un nom est reconnu malgré les majuscules et les accents, et par les surnoms d’une table. Une soirée en double ne compte qu’une fois, et les fichiers de règles sont ignorés. --format html en fait une page, chat un message à coller, et xlsx un classeur.
man-about-hint = Conseille un coup à la personne dont c’est le tour à la fin du fichier, d’après ce qu’elle peut savoir, et le compare aux autres bons coups.
man-about-review = Trouve les coups qui ont coûté le plus, d’après ce que chacun pouvait savoir alors. Il faut des mains notées, ou révélées par les coups.
man-about-simulate = Fait jouer de nombreuses manches à des robots, et montre ce que deviennent chaque place et chaque rôle, avec des intervalles de confiance. Une graine donne les mêmes chiffres, quel que soit le nombre de fils d’exécution.
man-about-rules = Affiche la règle du jeu en vigueur, tirée des options mêmes dont se sert l’arbitre. Avec l’identifiant d’un verdict, explique ce point de règle par des exemples.
man-about-deal = Affiche une soirée avec toutes les mains et sa graine, pour « noter », « conseil » ou « vérifier ». Quelqu’un a toujours la main : le rôle de plus jeune est tiré au sort, et une donne sans la carte d’ouverture est refaite.
man-about-completions = Affiche le script sur la sortie standard ; enregistre-le là où le shell cherche ses complétions. Ceux de bash, zsh et fish complètent aussi les jeux, les options et les identifiants de règles.
man-about-schema = Avec ce schéma, un éditeur complète les clés et les options, et signale les erreurs. Il décrit les fichiers tels que president les écrit ; « vérifier » accepte d’autres graphies, et juge aussi les noms, les cartes et les coups.

## Le format des soirées notées

format-title = Le fichier d’une soirée de Président, de Culo ou d’un jeu de leur famille
format-description =
    Un fichier YAML contient une soirée. Seul « players » est obligatoire. Chaque manche peut être un simple résultat, des coups sans les mains, ou des mains entières.
    Les majuscules et les accents ne distinguent jamais deux noms. Tout ce qui pourrait perdre ou fusionner un coup est refusé, avec sa ligne : clé ou nom inconnus, clé en double, tiret oublié, tabulation, ancre, second document.
format-top-keys = Clés d’une soirée
format-round-keys = Clés d’une manche
format-moves = Coups
format-moves-text =
    Un coup est un nom suivi de cartes ou d’un passe : « Mia: 4 4 », « Mia: passe ». « tous passent » donne le pli à la personne qui a joué en dernier. « gap » signale un trou : le coup suivant ouvre un pli, et les cartes ne sont plus comptées. « Mia: out » dit que Mia n’a plus de cartes. « Mia: reste 4 » corrige un compte. « Mia: part » retire Mia de la manche, sans place sauf si elle est déjà acquise, et des suivantes.
    Un coup interdit est un problème, et arrête l’arbitrage de sa manche, sauf s’il est attendu ou toléré. Ces clés accompagnent un coup :
format-cards = Des cartes, comme 7 7, R♥, 5 6 Joker ou 2=R. Dans un coup, aussi passe, fini, reste 4 ou part.
format-notation = Cartes
format-notation-text =
    Les valeurs sont 2 à 10, V (ou J, S), D (ou Q, C), R (ou K) et A (ou 1). Au Culo, les cartes marquées 10, 11 et 12 sont le valet, le cavalier et le roi.
    Une couleur peut suivre : h ou o pour cœur ou or, c pour trèfle ou coupes, s ou e pour pique ou épées, d ou b pour carreau ou bâtons, ou son symbole. Au Culo, A seul est un as ordinaire, et l’as d’or s’écrit Ao.
    Plusieurs cartes s’écrivent 7 7, 77, 7,7 ou 2x7, ou en toutes lettres : 2 rois, dame de cœur. 2=R donne une valeur à un 2 joker.
    Un joker s’écrit joker ou JK. Une suite s’écrit dans n’importe quel ordre : 5 6 7, 567, 5-6-7 ou 5♥6♥7♥. Dans 5 6 Joker=4, le joker remplace le 4.
format-base = Le jeu dont partent les options.
format-options = Règles maison
format-options-text = Ces options vont sous « rules », ou seules dans un fichier pour --rules. Chacune est suivie de sa valeur au Président et au Culo d’origine.
format-values-deal = Un nombre, à partir de 3 : chaque personne reçoit autant de cartes, et le reste est écarté.
format-values-first-lead = Toute autre carte avec sa couleur : la personne qui l’a commence.
format-values-max-players = Le plus grand nombre de personnes à table.
format-values-points = Des points par rôle, parmi president, vice-president, neutral, vice-loser et loser. Un rôle absent vaut 0.
format-values-jokers = Le nombre de jokers ajoutés. Au-delà de 2, il faut deux paquets.
format-values-ranks = Chaque valeur du paquet une fois, de la plus faible à la plus forte. Le 2 peut manquer, car « twos » le place.
format-values-master-card = Toute carte avec sa couleur, comme Qs : elle quitte sa valeur et devient la plus forte, comme l’as d’or au Culo.
format-values-match-ends = « 3 manches », « 11 points » ou « -10 points », avec n’importe quel nombre : la partie finit après autant de manches, ou quand un total atteint ce chiffre. Le plus haut total gagne.
format-games = Les autres jeux
format-games-text = Chacun est un Président, avec ses propres titres et ces options. Ils suivent leurs sources de près, mais pas en tout.
format-rule-ids = Identifiants de règles
key-top-format = La version du format. Sans cette clé, c’est la version 1.
key-top-title = Un titre pour la soirée.
key-top-date = La date, écrite librement. Elle ne change aucun verdict, mais la saison s’en sert quand elle n’a qu’une lecture possible.
key-top-note = Un texte libre sur la soirée.
key-top-rules = Un jeu (president, culo, scum, daifugo ou tycoon), ou « base » et les options qui changent. Par défaut, president.
key-top-titles = Les noms que la table donne à president, vice-president, neutral, vice-loser ou loser.
key-top-players = Les noms, dans l’ordre du jeu.
key-top-youngest = Qui ouvre la première manche, quand c’est la personne la plus jeune.
key-top-passes = « written », ou « implied » pour ne pas noter qui passe : l’arbitre le déduit.
key-top-rounds = La liste des manches. La dernière peut être inachevée.
key-round-note = Un texte libre sur la manche.
key-round-players = La table à partir de cette manche, dans l’ordre du jeu. Si les places suivent les résultats, cet ordre ne vaut que pour cette manche.
key-round-rules = Les options qui changent à partir de cette manche. Nommer un jeu repart de ce jeu.
key-round-hands = Des mains entières, par personne : à la donne si la manche a « exchange », sinon au premier coup.
key-round-position = À la place de « hands » : les cartes de chacun au début d’un pli, en nombre libre.
key-round-extra-card = Qui a reçu une carte de plus dans une donne inégale.
key-round-exchange = Les cartes qu’on a vu donner, sous le nom de la personne qui les donne.
key-round-expect = Les identifiants des fautes hors des coups que cette manche veut montrer.
key-round-moves = La liste des coups.
key-round-order = Le résultat : tous les noms, de la première place à la dernière, sauf qui a quitté la table sans place. Il compte toujours.
key-round-scored-as = Une correction tardive : cet ordre donne les points, et la manche suivante garde les rôles joués.
key-round-adjust = Les points que la table a donnés ou retirés en plus du résultat, par nom, comme -1. Ils comptent même si la manche n’a pas de résultat.
key-round-adjusted-for = Le motif de chacun, par nom.
key-round-dealt-with = Les personnes dont la table a classé les constats de cette manche. Ces constats deviennent des avertissements.
key-round-next-players = La table à partir de la manche suivante, quand elle est annoncée pendant celle-ci.
key-move-expect = Un identifiant de règle, « legal » ou « illegal ». Un refus attendu est un essai repris, pas un problème.
key-move-next = Qui doit jouer ensuite.
key-move-stands = Si c’est true, la table a toléré ce coup interdit. Il compte, avec un avertissement.
key-move-note = Un texte libre sur le coup.
key-move-supplied = Si c’est true, personne n’a tapé ce passe : il a été ajouté pendant la saisie.
