## Pages d’aide. help-COMMANDE décrit une commande ; help-COMMANDE-ARGUMENT, l’un de ses arguments,
## ou help-any-ARGUMENT quand il a partout le même sens.

help-usage = Utilisation :
help-group-learn = Apprendre{"\u00A0"}
help-group-settle = Trancher un litige{"\u00A0"}
help-group-record = Noter une soirée{"\u00A0"}
help-group-set-up = Configurer{"\u00A0"}
# Le deux-points est ajouté après ces trois titres, d’où leur espace insécable.
help-arguments = Arguments{"\u00A0"}
help-options = Options{"\u00A0"}
help-examples = Exemples :
help-example-question = je peux mettre une dame sur un roi ?
help-exit = Code de sortie : 0 tout va bien, 1 une règle a été enfreinte, 2 l’entrée ou la commande est illisible.
help-president = Apprendre, arbitrer et compter les points au Président, au Culo et à leurs cousins
help-any-help = Afficher cette aide
help-any-version = Afficher la version
help-any-lang = Langue : en, fr ou es. Par défaut, celle du système
help-any-polite = Remplacer les titres grossiers par des titres polis
help-any-ascii = Dessiner les cartes et les tableaux en simples signes ASCII
help-any-rules = Le jeu, president, culo, scum, daifugo ou tycoon, ou un fichier de règles maison
help-any-set = Changer une option, par exemple equal=skips. Peut se répéter
help-any-format = Forme du résultat : { $values }
help-any-output = Écrire le résultat dans ce fichier, dont l’extension vaut --format. Une soirée n’est jamais remplacée
help-any-file = Une soirée notée en YAML, ou - pour l’entrée standard
help-any-paths = Des fichiers de soirées ou leurs dossiers, ou - pour l’entrée standard
help-help = Afficher l’aide d’une commande
help-help-command = La commande à expliquer
help-judge = Dire si un coup est permis, pour mettre tout le monde d’accord
help-judge-tried = La question en toutes lettres, ou le pli avec le coup contesté en dernier : 7 / 7 / R. Avec --on, ce coup seul ; sans coup, dire à qui c’est de jouer
help-judge-full = Donner aussi nos choix d’arbitrage, et ce que changeraient chaque règle maison et l’autre jeu
help-judge-on = Le début du pli, les coups séparés par /. Chacun peut commencer par un nom et finir par « fini »
help-judge-players = Qui avait des cartes au début du pli : un nombre, ou les noms dans l’ordre du jeu
help-judge-hand = Les cartes de la personne en question, juste avant le coup ou l’échange
help-judge-gives = Juger ces cartes données à l’échange, au lieu d’un coup
help-judge-role = Le rôle de la personne qui donne : president, vice-president, neutral, vice-loser ou loser
help-replay = Raconter une soirée notée, en expliquant chaque coup
help-replay-round = Seulement cette manche
help-replay-quiet = Seulement les résultats
help-replay-step = Avancer et reculer coup par coup. Avec --round, commencer à cette manche
help-check = Vérifier des soirées notées, et montrer chaque faute
help-score = Afficher les scores d’une soirée, ou de toute une saison
help-score-paths = Des soirées ou des dossiers de soirées, ou - pour l’entrée standard. Dans le dossier d’une table, c’est par défaut sa saison
help-score-from = Seulement les soirées à partir de ce jour, de ce mois ou de cette année, comme 2026-09
help-score-to = Seulement les soirées jusqu’à la fin de ce jour, de ce mois ou de cette année
help-score-player = Montrer le face à face de cette personne avec tout le monde
help-simulate = Faire jouer des robots, pour voir ce qu’une règle maison change au jeu
help-simulate-versus = D’autres règles à montrer à côté : un jeu ou un fichier
help-simulate-versus-set = Changer une option de l’autre côté seulement. Peut se répéter
help-simulate-bots = Un nombre de robots greedy, un robot par place, ou un seul pour une table de quatre : { $values }. Par défaut, greedy
help-simulate-rounds = Combien de manches : 100000 par défaut, ou 200 avec un expert
help-simulate-seed = La même graine donne les mêmes chiffres. Par défaut, 1
help-simulate-no-roles = Jouer chaque manche comme la première, chaque place ouvrant à son tour
help-simulate-threads = Combien de fils d’exécution jouent. Par défaut, un par cœur
help-rules = Afficher la règle du jeu, un point de règle ou les options
help-rules-topic = La règle à expliquer, par son identifiant ou son nom courant, une option, ou un jeu
help-rules-options = Lister toutes les options et leurs valeurs
help-rules-infer = Retrouver les règles de cette soirée, en changeant le moins d’options possible
help-rules-max-changes = Combien d’options --infer peut changer : 3 par défaut, et jamais plus de 5
help-rules-setup = Répondre à quelques questions, et écrire tes règles maison dans ce fichier
help-rules-diff = Montrer les différences avec d’autres règles : un jeu ou un fichier

## Erreurs dans la commande

call-unknown-command = la commande « { $text } » n’existe pas
call-unknown-argument = « { $text } » n’est pas attendu ici
call-nearest = Voulais-tu dire « { $nearest } » ?
call-bad-value = « { $text } » n’est pas une valeur possible pour { $argument }
call-choices = Choisis parmi : { $values }.
call-no-value = il faut une valeur pour { $argument }
call-missing = il manque quelque chose : { $argument }
call-conflict = { $argument } ne s’utilise pas avec { $other }
call-twice = { $argument } apparaît deux fois
call-unreadable = impossible de lire la ligne de commande
call-see-help = « { $command } --help » montre comment s’en servir.
call-no-round = il n’y a pas de manche { $number }
call-no-round-fix = Ce fichier { $count ->
    [0] ne contient aucune manche
    [1] contient une seule manche
   *[other] contient { $count } manches
}.
call-no-night = il manque quelque chose : le fichier de la soirée
call-no-night-fix = Donne-lui un nom, comme dans « president noter vendredi.yaml ». Ou prépare ce dossier avec « president table », et le nom sera choisi pour toi.
call-no-season = il manque quelque chose : les soirées à compter
call-no-season-fix = Donne un fichier ou un dossier, comme dans « president points vendredi.yaml ». Tu ne peux t’en passer que dans le dossier d’une table.
call-quick = --quick demande un terminal
call-quick-fix = Depuis un tube, enlève --quick et mets une saisie par ligne.

## Erreurs de fichiers

file-unreadable = impossible de lire { $file } : { $cause }
file-unwritable = impossible d’écrire { $file } : { $cause }
file-not-input = « - » ne convient pas ici, car l’entrée standard sert à ce que tu tapes
file-not-input-fix = Donne le nom d’un fichier.
file-output = le résultat
file-no-records = il n’y a aucun fichier .yaml dans { $file }
file-no-rules = « { $text } » n’est ni un jeu ni un fichier
file-no-rules-fix = Les jeux sont president, culo, scum, daifugo et tycoon.
io-not-found = ce fichier ou ce dossier n’existe pas
io-denied = l’accès est refusé
io-is-folder = c’est un dossier
io-full = le disque est plein
io-read-only = le disque est en lecture seule
io-exists = ce fichier existe déjà
## Noter une soirée
help-record = Noter une soirée pendant qu’on joue, ou la reprendre
help-record-file = Le fichier à commencer ou à reprendre. Dans le dossier d’une table, c’est par défaut celui de ce soir
help-record-players = Les noms dans l’ordre du jeu, par exemple Alice,Bruno,Chloé. Sinon, ils sont demandés
help-record-quick = Une touche par coup, dans un terminal
help-record-date = Le jour d’une nouvelle soirée, comme 2026-12-18. Dans le dossier d’une table, il donne aussi son nom au fichier, et c’est par défaut aujourd’hui
help-table = Créer un dossier qui se souvient du groupe et de ses règles, ou le voir et le modifier
help-table-folder = Le dossier, créé au besoin. Par défaut, le dossier courant
help-table-name = Le nom de la table. Par défaut, celui de son dossier
help-table-players = Qui joue d’habitude, dans l’ordre habituel du jeu
help-table-alias = Un autre nom pour quelqu’un, comme JP=Jean-Paul. Peut être répété
## Les conseils
help-hint = Conseiller le prochain coup d’une soirée notée, et dire pourquoi
help-hint-hand = Les cartes qui lui restent, si le fichier ne les montre pas
help-hint-seed = Essayer d’autres donnes au hasard. La même graine donne le même conseil
help-review = Montrer les coups d’une soirée qui ont coûté le plus cher, et ce qu’il valait mieux jouer
help-review-player = Seulement les coups de cette personne
help-review-round = Seulement cette manche
help-review-top = Combien de coups montrer : 5 par défaut
help-review-seed = Essayer d’autres donnes au hasard. La même graine donne la même analyse

## Les noms de chaque commande, le plus courant en premier

command-learn = apprendre
command-play = jouer
command-puzzle = problème, problèmes, énigme
help-any-game = Le jeu, comme avec --rules : { $values }
command-judge = juger, juge, arbitrer
command-table = table
command-record = noter, soirée, enregistrer
command-replay = revoir, rejouer
command-check = vérifier
command-score = points, scores, classement
command-hint = conseil, indice
command-review = analyser, bilan
command-simulate = simuler
command-rules = règles, règle
command-deal = distribuer, donne
command-sample = exemple
command-completions = complétions
command-man = manuel
command-schema = schéma
command-help = aide
