## Setting up house rules. The answers to setup-ask-OPTION are the rulebook's sentences.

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
setup-ask-deck = Tu regardes dans ton paquet. Y a-t-il des 8 et des 9 ?
setup-ask-equal = Quelqu’un pose un 7 sur un 7. Que se passe-t-il ensuite ?
setup-ask-pass = Tu passes sur un 5. D’autres jouent, et le tour revient. Peux-tu jouer ?
setup-ask-twos = Tu as un 2 en main. À quoi sert-il ?
setup-ask-cut-count = Il y a trois rois sur la table. Combien faut-il de 2 pour couper ?
setup-ask-golden-ace = Tu as l’as d’or et un autre as. Peux-tu les jouer en paire ?
setup-ask-four-in-a-row = Il y a deux 6 sur la table, et quelqu’un a les deux autres. Que peut faire cette personne ?
setup-ask-revolution = Quelqu’un pose quatre 9 d’un coup. Les cartes faibles deviennent-elles fortes ?
setup-ask-seven-forces-eight = Quelqu’un entame avec un 7. La personne suivante peut-elle répondre par un roi ?
setup-ask-ten-forces-lower = Quelqu’un entame avec la carte marquée 10. La personne suivante peut-elle répondre par un roi ?
setup-ask-going-out = Quelqu’un pose sa dernière carte, un 6. Peux-tu mettre un roi dessus ?
setup-ask-finish-on-two = Ta toute dernière carte est un 2. Que se passe-t-il quand tu la joues ?
setup-ask-exchange = Tu finis à la dernière place, et on redonne les cartes. Que dois-tu donner ?
setup-ask-later-lead = La deuxième manche va commencer. Qui joue en premier ?

verb-done = fini
verb-done-help = fini : garder la règle de base pour le reste, et enregistrer
