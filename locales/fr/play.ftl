## Une soirée contre des robots

play-welcome = { $game }, pour { $names }.
play-welcome-alone = { $game } : tu joues contre { $bots }.
play-bots = Robots : { $names }.
play-how = Tape tes cartes, par exemple 77 ou R, ou p pour passer. Tu peux jouer celles qui ont ^^ dessous. Tape « indice » pour un conseil, ou « aide » pour le reste. C’est la partie nº { $seed } (pour la rejouer : --seed).
play-how-child =
    Pour gagner, pose toutes tes cartes avant les autres !
    Du plus faible au plus fort : { $ladder }
    Tu peux jouer les cartes qui ont ^^ dessous. Tape 7 pour un 7, ou 7 7 pour deux.
    Tape p pour passer. Besoin d’aide ? Tape indice.
play-forced-pass = { $name } n’a rien à jouer.
play-nothing-to-review = L’analyse vient une fois la manche finie. Pour ce coup, tape « indice ».
play-nothing-to-retry = Il n’y a pas d’erreur à rejouer. « annuler » reprend ton dernier coup.
play-retry = Retour à ce moment de la manche { $round }.
difficulty-easy = facile
difficulty-normal = moyen
difficulty-hard = difficile
play-note = Une soirée contre des robots, avec la graine { $seed }.
play-help =
    77, R ou p : jouer une paire de 7, jouer un roi, ou passer.
    Entrée seule : distribuer la manche suivante, ou revoir tes cartes.
play-prompt-deal = Entrée pour distribuer
play-deal-next = Appuie sur Entrée pour distribuer la manche suivante, ou tape « quitter ».
play-drawn-opener = On tire au sort : c’est { $name } qui commence.
play-choose-gift = Donne à { $to } { $count ->
    [one] une carte
   *[other] { $count } cartes
} de ton choix. Tape ce que tu donnes, ou « indice ».
play-choose-dealt = Donne à { $to } { $count ->
    [one] une carte
   *[other] { $count } cartes
} de ta main de départ, pas ce que tu viens de recevoir ({ $received }). Tape ton choix, ou « indice ».
play-hand-over = C’est à { $name }. Quand personne d’autre ne regarde, appuie sur Entrée.
play-may-jump = Tu peux compléter le carré tout de suite ! Tape les cartes, ou appuie sur Entrée pour laisser filer.
play-only-pass = Tu n’as rien à jouer ici : tape p.
play-which-cards = Ici, la couleur compte. Tu veux dire { $choices } ?
play-which-of-many = Ici, la couleur compte. Tu veux dire { $choices }, ou d’autres couleurs ?
play-not-yours = { $name } est un robot : tu ne peux pas jouer à sa place.
play-warn-demoted = Attention : si tu finis par { $two }, tu descends en bas du classement.
play-warn-twos = Attention : il ne te resterait que des { $twos }, et si tu finis avec, tu descends en bas du classement.
play-warn-banned = Attention : il te resterait seulement { $cards }, et si tu finis avec, tu descends en bas du classement.
play-confirm = Pour jouer ce coup quand même, retape-le, ou tape « oui ».
play-goodbye = La soirée est dans { $file }. « president analyser { $file } » montre où tu pouvais faire mieux.
play-save-how = Tape « enregistrer » et un nom de fichier, par exemple : enregistrer soiree.yaml
play-quit-unsaved = Cette soirée n’est pas enregistrée. Pour la garder, tape « enregistrer » et un nom de fichier. Pour partir sans elle, tape « quitter » ou appuie sur Ctrl-D.
play-goodbye-unsaved = Cette soirée n’a pas été enregistrée. Pour garder la prochaine, tape « enregistrer » et un nom de fichier pendant le jeu.
verb-play = jouer
verb-play-help = jouer : une partie contre des robots
verb-learn = apprendre
verb-learn-help = apprendre : les règles, pas à pas
verb-child = enfant, enfants
verb-child-help = enfant : une première partie, à cinq cartes, contre des robots faciles
verb-seen = vues, vu, tombées, cartes jouées
verb-seen-help = vues : les cartes déjà jouées
verb-review = analyser, analyse, bilan
verb-review-help = analyser : où tu pouvais faire mieux. Tu peux ajouter un nom, ou un numéro de manche
verb-retry = rejouer, rejoue, réessayer
verb-retry-help = rejouer : reprendre à l’erreur signalée en fin de manche
help-play = Jouer une soirée contre des robots, avec des conseils
help-play-bots = Combien de robots, ou lesquels : facile, moyen ou difficile, ou une liste comme facile,difficile,difficile
help-play-child = Pour un enfant : des titres gentils, peu de mots, cinq cartes et des robots faciles
help-play-pace = Les millisecondes entre deux coups dans un terminal, 700 par défaut
help-play-humans = Les personnes qui jouent, par exemple Papa,Léa
help-play-cards = Ne distribuer que ce nombre de cartes par personne
help-play-open = Jouer cartes sur table
help-play-rounds = S’arrêter après ce nombre de manches
help-play-seed = Le même nombre redonne les mêmes cartes
help-play-save = Garder la soirée dans ce nouveau fichier, comme toute autre soirée

## La table dans un terminal

screen-cards = { $count ->
    [one] 1 carte
   *[other] { $count } cartes
}
screen-to-beat = Sur la table : { $top }, { DE($owner) }
screen-empty = La table est vide, et tu entames
seen-played = Jouées
seen-held = À toi
seen-unseen = Pas vues
seen-set-aside = { $count ->
    [one] Une des cartes que tu n’as pas vues n’est
   *[other] { $count } des cartes que tu n’as pas vues ne sont
} dans aucune main.
