## La saisie rapide : une touche par coup

quick-on = Saisie rapide : une touche par coup.
quick-off = Retour à la saisie normale.
quick-needs-terminal = La saisie rapide demande un terminal. Depuis un tube, mets une saisie par ligne.
quick-help-ranks = { $deck ->
    [spanish] Pour répondre, une touche suffit, même pour plusieurs cartes : son chiffre, v ou 0 (valet), c (cavalier), r (roi), a (as). 10, 11 et 12 marchent aussi, donc le 1 attend la touche suivante. Pour entamer, tape les cartes puis Entrée : 77.
   *[french] Pour répondre, une touche suffit, même pour plusieurs cartes : son chiffre, 0 ou t (dix), v, d, r, a. Pour entamer, tape les cartes puis Entrée : 77.
}
quick-help-pass = Espace passe, le point veut dire « tous passent », et Retour arrière annule.
quick-help-wilds = + est une carte qui en remplace une autre : sur une paire, +7 joue un 7 et cette carte.
quick-help-jokers = * est un joker.
quick-help-master = La touche o joue { $master }.
quick-help-runs = Sur une suite, tape la touche de la plus petite carte. Si une carte y est remplacée, tape + puis chaque carte : +v+r.
quick-help-suits = { $deck ->
    [spanish] Après un coup, une virgule et une touche par carte donnent ses couleurs : o (deniers), c (coupes), e (épées) ou b (bâtons), comme ,oe
   *[french] Après un coup, une virgule et une touche par carte donnent ses couleurs : h (cœur), k (carreau), p (pique) ou t (trèfle), comme ,hp
}
quick-help-line = Le deux-points ouvre une ligne normale pour tout le reste, comme « :historique » ou « :quitter ». « :rapide » arrête la saisie rapide.
quick-prompt-answer = { $name } sur { $cards }
quick-prompt-lead = { $name } entame
quick-alarm = !! STOP : CE N’EST PAS NOTÉ !!
quick-hint-stand = Tape la bonne touche, ou = si la table a laissé faire, ou - pour noter la tentative.
quick-hint-keep = Tape la bonne touche, ou - pour noter la tentative.
quick-no-key = « { $keys } » n’est pas un coup ici. Pour tout le reste, commence par un deux-points : « :aide ».
quick-ace-key = Le 1 commence un nombre. L’as, c’est la touche a.
quick-dropped = Ce coup n’avait pas été noté. Appuie encore sur Retour arrière pour annuler celui d’avant.
quick-was-a-word = Ces lettres formaient un mot : aucune ne compte comme un coup. La prochaine fois, tape « :{ $line } ».
quick-no-play = Les couleurs se donnent juste après un coup qui n’en a pas.
quick-suits-refused = Le coup reste tel quel, sans couleurs. Retour arrière l’annule.
quick-uneven = La donne est inégale. Si tu sais qui a distribué, tape « :donneur » et le nom.

## La ligne qui répond à une touche, par morceaux

brief-move = { $name } : { $cards }
brief-left = (reste { $count })
brief-out = a fini, place { $place }
brief-demoted = a fini, mais descend en bas du classement
brief-fell = { $name } chute
brief-restored = fin de la révolution
brief-skipped = { $name } saute son tour
brief-leads = nouveau pli : { $name } entame
