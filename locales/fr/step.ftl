## Stepping through a record

step-welcome = Appuie sur Entrée pour voir le coup suivant. Tape « recule » pour revenir en arrière, « aide » pour le reste, ou « quitter » pour partir.
step-prompt = Coup { $number }/{ $count }
step-hand = { $name } a { $cards }
step-hand-in-part = { $name } a au moins { $cards }
step-back-to = Retour juste après ce coup :
step-at-start = C’est le début de la soirée.
step-at-end = C’est la fin de la soirée. Tu peux encore reculer.
step-no-move = Aucun coup de cette manche n’a encore été montré.
step-no-table = La donne de cette manche est fausse : il n’y a pas de table à regarder.
step-bad-stride = Avec « { $text } », je ne sais pas jusqu’où aller. Essaie « recule 3 », « recule pli » ou « avance manche ».
step-no-trick = Il n’y a pas de pli « { $text } ». Cette manche en a { $count }.
step-no-moment = Il n’y a pas de coup « { $text } ». Cette manche en a { $count }.

verb-forward = avance, avancer
verb-forward-help = Entrée, avance 3, avance pli, avance manche : aller plus loin
verb-back = recule, reculer, retour, précédent
verb-back-help = recule, recule 3, recule pli, recule manche : revenir en arrière
verb-move = coup
verb-move-help = coup 12 : aller à ce coup de la manche
verb-trick = pli, plis
verb-trick-help = pli : voir la fin du pli ; pli 3 : aller au début de celui-là
verb-round = manche, manches
verb-round-help = manche : aller à la manche suivante ; manche 2 : aller à celle-là
