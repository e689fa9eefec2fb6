## Les questions qui fixent les règles maison

setup-welcome = Comment joue-t-on à ta table ? Tape le numéro de chaque réponse, ou juste Entrée pour la règle de base. « recule » revient à la question d’avant, et « fini » garde la règle de base pour le reste.
setup-default = (Entrée)
setup-bad-answer = « { $text } » n’est pas une des réponses. Tape un numéro de 1 à { $count }, ou « aide ».
setup-first-question = C’est la première question.
setup-unfinished = Tu n’as pas répondu à tout : rien n’a été enregistré.
setup-quit-unsaved = Tes réponses ne sont pas enregistrées. Pour les garder, tape « fini ». Pour partir sans elles, tape « quitter » ou appuie sur Ctrl-D.
setup-ask-replace = { $file } existe déjà. Faut-il le remplacer ?
setup-keep = Non, le laisser tel quel.
setup-replace = Oui, remplacer tout ce qu’il contient.
setup-kept = { $file } n’a pas été modifié. Tes règles sont : { $game }.
setup-written = Tes règles sont dans { $file } : { $game }.
setup-use = Pour t’en servir, ajoute ceci à une commande : --rules { $file }
setup-file-heading = Nos règles maison. Donne ce fichier à --rules. « president règles --options » liste les autres options.
setup-ask-game = Quel jeu ressemble le plus au tien ?
setup-game-president = Le Président, avec 52 cartes : cœur, trèfle, pique et carreau.
setup-game-culo = Le Culo, avec des cartes espagnoles : or, coupe, épée et bâton.
setup-game-scum = Le Scum, ou Asshole : il faut toujours jouer plus fort, les 2 ne coupent pas, et on change de place.
setup-game-daifugo = Le Daifugō japonais : jokers, suites, verrou de couleur, 8 qui arrêtent le pli, et révolutions.
setup-game-tycoon = Le Tycoon de Persona 5 Royal : jokers, 8 qui arrêtent le pli et révolutions, mais pas de suites.
setup-ask-extras = Qu’est-ce qui est vrai à ta table ? Tape tous les numéros qui conviennent, comme « 3 5 ».
setup-no-extras = Rien de tout ça.
setup-rival-answers = Les réponses { $one } et { $other } ne vont pas ensemble. Retape tes numéros, avec une seule des deux.

verb-done = fini
verb-done-help = fini : garder la règle de base pour le reste, et enregistrer
