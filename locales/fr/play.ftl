## Une soirée contre des robots

play-welcome = { $game }, pour { $names }.
play-welcome-alone = { $game } : tu joues contre { $bots }.
play-bots = Robots : { $names }.
play-how = Tape tes cartes, par exemple 77 ou R, ou p pour passer. Les cartes marquées ^^ sont jouables. « indice » demande conseil, et « aide » donne le reste. C’est la partie { $seed } (--seed).
play-note = Une soirée contre des robots, avec la graine { $seed }.
play-help =
    77, R ou p : jouer une paire de 7, jouer un roi, ou passer.
    Entrée seule : distribuer la manche suivante, ou revoir tes cartes.
play-prompt-deal = Entrée pour distribuer
play-deal-next = Appuie sur Entrée pour distribuer la manche suivante, ou tape « quitter ».
play-drawn-opener = Le sort désigne { $name } pour entamer.
play-choose-gift = Donne à { $to } { $count ->
    [one] une carte
   *[other] { $count } cartes
} de ton choix. Tape ton choix, ou « indice ».
play-hand-over = C’est à { $name }. Quand personne d’autre ne regarde, appuie sur Entrée.
play-may-jump = Tu peux compléter le carré tout de suite ! Tape les cartes, ou appuie sur Entrée pour laisser filer.
play-only-pass = Tu n’as rien à jouer ici : tape p.
play-not-yours = { $name } est un robot, et joue sans ton aide.
play-warn-demoted = Attention : finir sur { $two } t’envoie en bas du classement.
play-warn-twos = Attention : il ne te resterait que des { $twos }, et finir dessus t’envoie en bas du classement.
play-confirm = Tape-le à nouveau, ou « oui », pour le jouer quand même.
play-goodbye = La soirée est dans { $file }. « president review { $file } » montre où tu pouvais faire mieux.
play-save-how = Tape « enregistrer » et un nom de fichier, par exemple : enregistrer soiree.yaml
play-quit-unsaved = Cette soirée n’est pas enregistrée. Pour la garder, tape « enregistrer » et un nom de fichier. Pour partir sans elle, tape « quitter » ou appuie sur Ctrl-D.
play-goodbye-unsaved = Cette soirée n’a pas été enregistrée. Pour garder la prochaine, tape « enregistrer » et un nom de fichier pendant le jeu.
verb-play = jouer
verb-play-help = jouer : une partie contre des robots
verb-learn = apprendre
verb-learn-help = apprendre : les règles, pas à pas
help-play = Jouer une soirée contre des robots, avec des conseils
help-play-bots = Combien de robots, ou lesquels, par exemple greedy,expert,random
help-play-humans = Les personnes qui jouent, par exemple Papa,Léa
help-play-cards = Distribuer de petites mains de ce nombre de cartes
help-play-open = Jouer cartes sur table
help-play-rounds = S’arrêter après ce nombre de manches
help-play-seed = Le même nombre redonne les mêmes cartes
help-play-save = Garder la soirée dans ce nouveau fichier, comme toute autre soirée
