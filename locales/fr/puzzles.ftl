## Problèmes

puzzle-title = Problèmes : { $game }
puzzle-welcome = Trouve le coup qui gagne quelle que soit la répartition des cartes restantes, puis joue la fin. Tape « indice » pour de l’aide, ou « quitter » pour arrêter.
puzzle-title-night = { $player } : les erreurs de la soirée, à rejouer
puzzle-welcome-night = La plus coûteuse vient en premier. Tape « indice » pour de l’aide, « suivant » pour voir la réponse, ou « quitter » pour arrêter.
puzzle-heading = Problème { $number }, niveau { $level }
puzzle-heading-night = Problème { $number }, tiré de la manche { $round }
puzzle-that-night = Ce soir-là, tu as choisi de { $played }.
puzzle-is-proved = C’est prouvé : un autre coup gagnait à coup sûr.
puzzle-is-likely = Probable, mais pas prouvé : un autre coup réussit mieux dans les parties d’essai.
puzzle-hand = Tu as { $cards }.
puzzle-still-out = Encore en jeu, dans les mains des autres : { $cards }.
puzzle-unseen = Pas encore vues : { $cards }.
puzzle-beaten = Ce coup peut être battu. Imagine { QUE($hands) } :
puzzle-holds = { $name } a { $cards }
puzzle-move = { $name } : { $typed }
puzzle-taken-by = { $name } prend { $place }, et aucune autre suite ne t’aurait rendu cette place.
puzzle-demoted = Tu finis par une carte qui t’envoie en bas du classement.
puzzle-not-sure = Après ce coup, je ne trouve aucun plan sûr de gagner : il faudrait deviner qui a quoi.
puzzle-won = Tu décroches { $place } !
puzzle-proved = C’est prouvé : ton plan gagne où que soient les cartes cachées, et un premier coup qui suit une autre idée peut être battu.
puzzle-likely-best = C’est sans doute le meilleur coup.
puzzle-idea = L’idée : { $theme }.
puzzle-level-up = Tu passes au niveau { $level } !
puzzle-score = { $count ->
    [0] Aucun problème terminé cette fois. À bientôt !
   *[other] Résolus du premier coup : { $solved } sur { $count }.
}
puzzle-standing = Tu es au niveau { $level } sur { $most }. Problèmes résolus : { $solved }. Les thèmes ratés reviendront un autre jour.
puzzle-unsaved = Tes progrès n’ont pas pu être enregistrés.
puzzle-help =
    indice : l’idée, puis le coup
    pourquoi : expliquer le dernier coup
    vues : les cartes jouées, et celles qui restent
    suivant, ou sauter : voir la réponse et continuer
    règles : lire toutes les règles
    quitter : arrêter, et voir ton score

## Thèmes

theme-keep-the-lead = gagner le pli, pour avoir la main
theme-lead-what-they-cannot-answer = entamer avec ce que personne ne peut suivre
theme-shed-the-two = { $banned ->
    [one] jouer { $two } à temps
   *[several] jouer à temps les cartes par lesquelles il ne faut pas finir
}
theme-split-a-set = casser une paire ou un brelan
theme-bind-or-skip = { $equal ->
    [skips] jouer la même valeur, pour faire sauter le tour de la bonne personne
   *[other] jouer la même valeur, pour coincer la bonne personne
}
theme-spend-a-wild = utiliser un joker au bon moment
theme-keep-an-answer = les laisser répondre, et garder les bonnes cartes pour la suite
theme-pass-on-purpose = passer exprès

## La commande

puzzle-none = je ne trouve pas de problème de ce genre avec ces règles
puzzle-none-fix = Enlève --theme, ou essaies-en un autre : { $themes }.
puzzle-whose = je ne sais pas de qui reprendre les erreurs
puzzle-whose-fix = Choisis { $names }, comme ceci : --player "{ $first }"
puzzle-no-hand = Il n’y a rien à rejouer : pour { $name }, le fichier ne montre aucun coup choisi avec une main connue.
puzzle-no-mistakes = Pour { $name }, je ne trouve aucune erreur nette à rejouer. Essaie « president problème » tout court.
verb-puzzle = problème, problèmes, énigme, énigmes
verb-puzzle-help = problème : trouver le coup qui gagne
help-puzzle = Résoudre des fins de manche gagnantes à coup sûr, ou rejouer les erreurs d’une soirée
help-puzzle-source = Un jeu, par exemple culo, ou le fichier d’une soirée dont rejouer les erreurs
help-puzzle-player = De qui reprendre les erreurs, dans cette soirée
help-puzzle-level = Rester à un niveau, de 1 à 5. Sinon, le niveau suit tes résultats
help-puzzle-theme = Rester sur une idée : { $values }
help-puzzle-seed = Le même nombre redonne les mêmes problèmes, quel que soit ton niveau
help-puzzle-count = S’arrêter après ce nombre de problèmes
