## Toutes les invites

prompt-unknown = je ne comprends pas « { $text } »
prompt-unknown-fix = Tape « aide » pour voir ce que tu peux faire.
prompt-usage = Voici comment faire. { $help }
prompt-interrupted = Ligne effacée. Pour partir, tape « quitter » ou appuie sur Ctrl-D.
prompt-too-long = C’est trop long : je ne l’ai pas lu.
prompt-not-text = Je n’ai pas réussi à lire ce que tu as tapé. Réessaie sans accents.
prompt-on-line = Ligne { $line } : { $text }
status-top = à battre : { $cards } ({ $owner })
status-demand = il faut : { $wanted }
status-reversed = révolution
status-folded = hors du pli : { $names }
status-cards = cartes : { $counts }
table-count = Cartes
table-known = Cartes connues
table-on-turn = doit jouer
table-folded = a passé
table-out = a fini
table-gone = a quitté la table
trial-who = Ce n’est à personne de jouer. Mets un nom avant les cartes.
trial-not-played = Ce n’était qu’un essai : rien n’a été joué.
prompt-help-jokers = Joker, ou JK : un joker.
prompt-help-runs = { $run } : une suite. Les espaces entre les chiffres sont facultatifs.
prompt-help-suits = { $deck ->
    [spanish] 7o, 7c, 7e, 7b : le 7 de deniers, de coupes, d’épées ou de bâtons.
   *[french] 7 cœur, 7 trèfle, 7 pique, 7 carreau : une carte avec sa couleur.
}
suits-french = cœur, trèfle, pique ou carreau
suits-spanish = deniers, coupes, épées ou bâtons
suits-how = Tape { $suits }, pour chaque carte.
suits-unclear = ici, « { $text } » peut vouloir dire plusieurs choses
suits-unclear-fix = Tape le mot en entier : { $suits }, ou bien « passe » ou « dame ».
suits-count = ça ne fait pas une couleur pour chaque carte de { $cards }
suits-count-fix = { $count ->
    [one] N’en tape qu’une.
   *[other] Tape { $count } couleurs.
}

## Commandes. verb-ID donne les noms d’une commande, le plus courant d’abord. Les noms de chaque langue
## marchent dans les autres : un nom ne doit ni être celui d’une autre commande, ni se lire comme des cartes.

verb-help = aide
verb-help-help = aide : cette liste
verb-quit = quitter, quitte
verb-quit-help = quitter : fermer le programme
verb-undo = annuler, annule, oups
verb-undo-help = annuler : effacer ce que tu viens de taper
verb-redo = refaire, rétablir
verb-redo-help = refaire : remettre ce qui vient d’être annulé
verb-why = pourquoi
verb-why-help = pourquoi : expliquer le dernier coup
verb-hint = indice, conseil
verb-hint-help = indice : un bon coup, et pourquoi
verb-moves = coups
verb-moves-help = coups : ce qu’on peut jouer maintenant
verb-try = essayer, essai, essaie
verb-try-help = essayer 7 7 : juger un coup sans le jouer
verb-table = table
verb-table-help = table : les joueurs, et ce qu’on sait de leurs cartes
verb-score = score, scores, points
verb-score-help = score : les points jusqu’ici
verb-rules = règles, règle
verb-rules-help = règles, ou règles couper : toutes les règles, ou une seule
verb-note = note, noter
verb-note-help = note TEXTE : ajouter une note au dernier coup, ou à la manche
verb-order = ordre, résultat, classement
verb-order-help = ordre Chloé Alice Bruno, ou les noms seuls : le résultat, de la première place à la dernière, avec ou sans les coups
verb-next = suivant, suivante, manche suivante
verb-next-help = suivant : commencer la manche suivante
verb-keep = garder, garde
verb-keep-help = garder : noter que le coup refusé a été tenté, puis repris
verb-stand = laisser, laisse, laisser faire
verb-stand-help = laisser, ou laisser Bruno 7 : le coup est interdit, mais la table a laissé faire
verb-set = régler, option
verb-set-help = régler equal=skips : une règle maison, à partir de maintenant
verb-fix = corriger, corrige
verb-fix-help = corriger 2 Alice Chloé Bruno : changer le résultat de la manche 2
verb-join = arrive, rejoint, est arrivé, est arrivée
verb-join-help = arrive Elena après Bruno : quelqu’un arrive, ou change de place. En cours de manche, c’est pour la suivante
verb-leave = part, s’en va
verb-leave-help = part Elena : quelqu’un quitte la table, même en cours de manche
verb-players = joueurs, joueuses, places
verb-players-help = joueurs Alice Chloé Bruno : toute la table, dans l’ordre du jeu
verb-gives = donne, rend
verb-gives-help = Bruno donne R A : des cartes données pendant l’échange
verb-has = main, tient
verb-has-help = main Bruno 7 7 10 R … : une main entière, telle que distribuée
verb-dealer = donneur, donneuse, distribue
verb-dealer-help = donneur Bruno : qui a distribué, quand la donne est inégale
verb-extra = extra, en plus
verb-extra-help = extra Alice : qui a reçu une carte de plus, quand la donne est inégale
verb-quick = rapide
verb-quick-help = rapide : une touche par coup, ou retour à la saisie normale
verb-history = historique
verb-history-help = historique, ou historique 2 : ce qui est noté dans cette manche ou dans la manche 2, avec des numéros
verb-replace = remplacer, remplace, changer, modifier
verb-replace-help = remplacer 14 Bruno 7 : changer la ligne 14 de « historique ». 2.14 est la ligne 14 de la manche 2
verb-remove = supprimer, supprime, enlever, effacer, retirer
verb-remove-help = supprimer 14 : enlever la ligne 14 de « historique »
verb-insert = insérer, insère, ajouter
verb-insert-help = insérer 14 Bruno 7 : ajouter un coup oublié avant la ligne 14 de « historique »
verb-adjust = ajuster, ajuste
verb-adjust-help = ajuster Marc -1 a gardé un as : retirer ou donner des points entiers, avec un motif si tu veux
verb-penalty = pénalité, malus, sanction
verb-penalty-help = pénalité Marc, ou pénalité Marc 2 : retirer un point, ou plus
verb-bonus = bonus
verb-bonus-help = bonus Marc, ou bonus Marc 2 : donner un point, ou plus
verb-settle = classer, classé, affaire classée
verb-settle-help = classer, ou classer Marc : l’affaire est réglée, le constat ne compte plus comme un problème
verb-title = titre
verb-title-help = titre Anniversaire de Marc : donner un titre à la soirée
verb-date = date
verb-date-help = date 2026-12-18, ou date aujourd’hui : le jour de la soirée
verb-remember = retenir, retiens, mémoriser
verb-remember-help = retenir : garder les règles de ce soir pour la prochaine fois. retenir Elena : ajouter Elena à la liste de la table
verb-alias = surnom, pseudo
verb-alias-help = surnom JP Jean-Paul : un autre nom pour la même personne
verb-save = enregistrer, sauver, sauvegarder
verb-save-help = enregistrer FICHIER : continuer dans un autre fichier
verb-load = ouvrir, charger
verb-load-help = ouvrir FICHIER : reprendre une autre soirée
verb-record = soirée
verb-record-help = soirée, ou soirée FICHIER : noter une soirée pendant qu’on joue
verb-judge = juger, juge, arbitrer
verb-judge-help = juger QUESTION : savoir si un coup est permis. Par exemple : juger dame sur roi, juger 7 / 7 / R
