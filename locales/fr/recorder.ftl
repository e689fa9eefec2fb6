## L’accueil, et le début d’une soirée

welcome = Bienvenue au Président et au Culo. Tape un mot, ou son numéro.
welcome-more = « aide » montre le reste, et « quitter » ferme le programme.
welcome-judge = Tape « juger » puis ta question : juger dame sur roi. Ou donne le pli, avec le coup contesté en dernier : juger 7 / 7 / R. Pour un autre jeu, dis son nom.
recorder-ask-players = Qui joue ? Donne les noms dans l’ordre du jeu, par exemple : Alice, Bruno, Chloé
recorder-ask-game = À quoi joue-t-on ? Tape 1 (ou juste Entrée) pour le Président, 2 pour le Culo, 3 pour le Scum, 4 pour le Daifugō, 5 pour le Tycoon.
recorder-prompt-players = Noms
recorder-prompt-game = Jeu
recorder-prompt-dealer = Qui a distribué
recorder-prompt-leader = Qui entame
recorder-prompt-suits = Quelle couleur
recorder-prompt-match-over = Partie finie
recorder-prompt-yes-or-no = Oui ou non
recorder-default-file = soiree-{ $number }.yaml
recorder-welcome = Tout ce que tu notes est aussitôt enregistré dans { $file }.
recorder-welcome-unsaved = Rien ne peut être enregistré dans { $file } : tape « enregistrer » et un autre nom de fichier.
recorder-how = Tape les coups au fur et à mesure, comme 77 ou p, ou seulement « ordre » et le résultat. « aide » montre le reste.
recorder-how-quick = Avec « rapide », un coup ne prend qu’une touche.
recorder-resumed = La manche { $number } continue.
recorder-other-night = ce fichier contient déjà une soirée, avec d’autres personnes ou d’autres règles
recorder-other-night-fix = Reprends-la sans --players, --rules ni --set, ou choisis un nouveau fichier. En cours de soirée, « joueurs » et « régler » changent la table et les règles.
recorder-help =
    77, R ou p : la personne dont c’est le tour joue une paire de 7, joue un roi, ou passe.
    Chloé 7 7, ou chl 77 : Chloé joue, et ceux dont le tour venait avant ont passé.
    tous passent : personne ne répond au dernier coup.
    77 / RR / p : plusieurs coups sur une ligne.
    ? : tu as raté quelque chose. Bruno fini : Bruno n’a plus de cartes, même si le compte dit le contraire.
    David reste 4 : il reste quatre cartes à David, quoi qu’en dise le compte.
word-all-pass = tous passent
word-out = fini
word-left = reste { $count }
word-joins = arrive
word-leaves = part

## L’enregistrement

recorder-saved = Enregistré dans { $file }.
recorder-goodbye = La soirée est dans { $file }. Pour la revoir : « president revoir { $file } ».
recorder-group-playing = Pendant le jeu
recorder-group-mending = Pour corriger
recorder-group-faults = Coups interdits et pénalités
recorder-group-table = La table et la soirée
recorder-group-asking = Les questions, qui ne changent rien
recorder-group-any-time = À tout moment
recorder-goodbye-share = Pour le groupe, « president revoir { $file } --output { $page } » fait une page, et « president points { $file } --format chat » un message.
recorder-offer-share = Je prépare une page de la soirée et un message, à envoyer au groupe ?
recorder-offer-replaces = La page remplacerait { $page }.
recorder-offer-how = Tape « oui », ou appuie sur Entrée pour quitter.
recorder-message-follows = Envoie cette page, avec ce message :
recorder-not-saved = PAS ENREGISTRÉ. Pour l’instant, la soirée reste en mémoire : tape « enregistrer » et un autre nom de fichier.
recorder-quit-unsaved = La soirée n’est pas enregistrée. Tape « enregistrer » et un autre nom de fichier. Pour l’afficher et partir, tape « quitter » ou appuie sur Ctrl-D.
recorder-load-unsaved = Cette soirée n’est pas enregistrée. Tape d’abord « enregistrer » et un autre nom de fichier.
recorder-abandoned = La soirée n’a pas pu être enregistrée, alors la voici. Copie-la dans un fichier.
recorder-nothing-to-save = Il n’y a pas encore de soirée. Tape « soirée » pour en commencer une.
recorder-no-file = Le fichier { $file } n’existe pas. Tape « soirée { $file } » pour y commencer une soirée.
recorder-unstarted = Aucune soirée n’a commencé, donc { $file } n’a pas été écrit.
recorder-unwritable = Je ne peux pas noter ça, donc rien n’a changé.

## Les saisies

said-ambiguous = « { $text } » peut être { $names }
said-ambiguous-fix = Tape plus de lettres du nom.
said-and-or-name = « { $text } » peut aussi désigner { $name }
said-and-or-name-fix = Sépare les noms par des virgules, ou écris celui-là en entier.
said-several-moves = « { $text } » peut désigner plusieurs coups
said-several-moves-fix = Tape celui que tu veux : { $choices }.
said-two-moves = « { $text } » peut désigner deux coups différents
said-two-moves-fix = Tape celui que tu veux : { $choices }.
doubt-entry = « { $text } » peut vouloir dire { $choices }. C’est bien « { $first } » ? Tape « oui » ou « non ».
doubt-order = Est-ce le résultat d’une nouvelle manche ? Tape « oui » pour la manche { $new }, ou « non » pour la manche { $played }, qui vient de se jouer.
doubt-answer-first = « { $text } » n’a pas été noté. Réponds d’abord, ou tape « annuler » pour laisser tomber la question.
doubt-unanswered = La question est restée sans réponse, donc « { $text } » n’a pas été noté.
doubt-read-as = « { $text } » a été compris comme « { $meant } », et non « { $other } ».
recorder-rest-ignored = Le reste de la ligne n’a pas été noté : { $text }
recorder-noted = C’est noté.
recorder-undone = Annulé : { $entry }
recorder-redone = Remis : { $entry }
recorder-round-start = le début de la manche { $number }
recorder-position = la position, avec toutes ses mains ({ $hands })
recorder-nothing-to-undo = Il n’y a rien à annuler.
recorder-nothing-to-redo = Il n’y a rien à refaire.
recorder-between = Place à la manche { $number } : tape les cartes données, le premier coup, ou « ordre » et le résultat.
recorder-after-match = La partie est finie. « score » montre les totaux, et « quitter » ferme le programme.
recorder-match-goes-on = La partie n’est donc pas finie.
recorder-round-begins = La manche { $number } commence.
recorder-round-over = La manche est finie. Si ce n’est pas le cas, tape un nom et « reste 1 », ou « annuler ». « suivant » commence une nouvelle manche.
recorder-left-unfinished = La manche { $number } n’a pas de résultat, et ne rapporte aucun point. Pour lui en donner un, tape « annuler », puis « ordre ».
recorder-counts-as-over = La manche { $number } compte comme finie, sauf si un autre coup montre que quelqu’un avait encore une carte.
recorder-taken-as-over = On considère donc que la manche { $number } est finie. Si quelqu’un a encore une carte, tape « annuler ».
recorder-not-over = La manche { $number } n’était donc pas finie. Ce que tu as tapé pour la suivante vaut maintenant pour celle-ci.
recorder-stopped = Il faut corriger cela avant de noter un autre coup dans cette manche : « historique » montre où. Tu peux aussi taper « annuler », ou « ordre » et le résultat.
recorder-bad-deal = La donne de cette manche est fausse. Corrige les mains, ou tape « ordre » et le résultat.

## Les coups

recorder-ask-opener = Qui commence ? Tape le nom avec le premier coup, par exemple : { $name } 7
recorder-ask-mover = Qui a joué { $cards } ?
recorder-no-mover = Il manque un nom pour « { $cards } », donc ce coup n’est pas noté.
recorder-ask-suits = { $count ->
    [one] { $cards } : de quelle couleur ?
   *[other] { $cards } : de quelles couleurs ?
}
recorder-suits-optional = Si tu ne sais pas, appuie sur Entrée ou tape le coup suivant. « non » arrête ces questions.
recorder-no-more-suits = Plus de questions sur les couleurs. Celles que tu tapes avec les cartes comptent toujours.
recorder-shrug = Ce n’est pas grave. Au prochain coup que tu vois, tape aussi le nom.
recorder-name-alone = Ajoute le coup après le nom, par exemple « { $name } 7 » ou « { $name } passe ».
recorder-nothing-to-pass = La table est vide : on ne peut pas encore passer. Tape qui entame, et ses cartes.
recorder-empty-table = La table est vide, donc ça ne change rien.
recorder-pass-after-skip = C’est { $name } qui passe : { $skipped } a déjà sauté son tour. Si tu pensais à { $skipped }, tape « annuler ».
recorder-hint-stand = Pas noté. Tape « laisser » si la table a laissé faire, ou « garder » pour noter la tentative.
recorder-hint-keep = Pas noté. Tape « garder » pour noter la tentative.
recorder-hint-miscount = Pas noté. S’il y a une erreur plus haut, « historique » permet de la corriger. Pour corriger un compte, tape un nom et « reste 4 ». « ? » arrête de compter les cartes.
recorder-hint-colon = J’ai lu ça comme des cartes. Pour un coup { DE($name) }, tape « { $name } { $cards } ».
recorder-hint-enter = Tout a été lu comme des cartes. Si tu voulais dire « { $name } { $cards } », appuie sur Entrée.
recorder-kept = C’est noté : ce coup a été tenté, puis repris.
recorder-is-legal = Ce coup est permis : on ne peut pas le noter comme refusé.
recorder-nothing-refused = Aucun coup ne vient d’être refusé.
recorder-cannot-stand = Ce coup-là ne peut pas compter. Tape « ? » pour le sauter.
recorder-who-is-out = Qui a fini ? Tape le nom, puis « fini ».
recorder-already-out = Oui, { $name } a fini.
recorder-already-gone = { $name } a déjà quitté la table.
recorder-whose-count = C’est le compte de qui ? Mets le nom devant, comme « David reste 4 ».
recorder-count-too-late = { $name } n’est plus dans cette manche : ce compte n’est donc pas noté. « historique » permet de corriger ce qui précède.
recorder-last-cards = Il restait { $cards } à { $name } ; la manche était déjà finie. Si c’était l’entame de la manche suivante, tape-la de nouveau.

## La donne, l’échange, le résultat et la table

recorder-ask-dealer = La donne est inégale. Qui a distribué ? Appuie sur Entrée si tu ne sais pas.
recorder-dealer-unknown = Ce n’est pas grave. Tape « fini » quand quelqu’un pose ses dernières cartes.
recorder-extra-cards = Une carte de plus pour { $names }.
recorder-even-deal = Tout le monde a autant de cartes, donc peu importe qui a distribué.
recorder-gifts-optional = Tape les cartes que tu vois donner, ou directement le premier coup.
recorder-gift-too-late = L’échange se fait avant le premier coup. Si une nouvelle manche a commencé, termine celle-ci avec « ordre » ou « suivant ».
recorder-gift-replaced = Cela remplace { $cards }.
recorder-hand-timing = Si tu tapes ensuite des cartes données, c’est la main d’avant l’échange. Sinon, c’est celle d’après.
recorder-bad-order = Nomme chaque personne une fois, de la première place à la dernière. Autour de la table : { $names }.
recorder-order-same-round = Ce classement compte pour la manche { $number }, qui vient de se jouer. Pour une nouvelle manche, tape « annuler », puis « suivant », puis le classement.
recorder-set = À partir de la manche { $number }, on joue au { $game }.
recorder-set-too-late = Les coups déjà joués dans cette manche ne respectent pas cette règle. Change-la quand la manche sera finie.
recorder-seats = Places pour la manche { $number }, dans l’ordre du jeu : { $names }.
recorder-next-table = Cette manche continue sans changement. À partir de la suivante, la table sera : { $names }.
recorder-gone-in-order = { $name } a quitté la table pendant cette manche, et n’y a pas de place. Ne mets pas ce nom.
recorder-title = Titre : { $text }
recorder-date = Date : { $text }
recorder-renamed = Le fichier s’appelle maintenant { $file }.
recorder-not-renamed = Le fichier s’appelle toujours { $file } : { $cause }.
recorder-may-be-a-count = Si c’est le nombre de cartes qui restent, tape « { $name } reste { $count } ».
recorder-new-total = Ce soir, le total { DE($name) } est maintenant de { $points }.
recorder-settled = Affaire classée pour { $names }, à la manche { $number }. Le constat reste noté, mais ne compte plus comme un problème.
recorder-unsettled = Il reste un constat sur { $name }, à la manche { $number }.
recorder-nothing-to-settle = Il n’y a pas de tel constat à classer.
recorder-may-remember = Ces règles sont pour ce soir. Pour les garder la prochaine fois, tape « retenir ».
recorder-remembered = Les prochaines fois, le jeu de cette table sera : { $game }.
recorder-no-table = Cette soirée n’est pas dans le dossier d’une table : il n’y a nulle part où garder cela. « president table » en crée un.

## Propositions d’activer une règle maison

offer-how = Si oui, tape « oui » : ça règle { $changes }, et ce que tu as tapé est noté.
offer-declined = Les règles ne changent pas.
offer-jokers = Vous jouez avec { $value ->
    [1] un joker
   *[other] { $value } jokers
} ?
offer-runs = Vous jouez avec les suites ?
offer-packs = Vous jouez avec deux paquets ?
offer-max-players = Vous jouez bien à { $value } ?
offer-min-players = Vous ne jouez qu’à deux ?
