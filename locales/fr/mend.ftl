## Relire ce qui est noté dans une manche, et le corriger

history-supplied = ({ $entry }, sous-entendu)
history-misfit = <- ne va pas
history-how = Pour corriger : « remplacer 14 77 », « supprimer 14 », ou « insérer 14 Bruno 7 » pour ajouter un coup oublié avant la ligne 14.
history-empty = Rien n’a encore été noté.
history-no-entry = La manche { $round } n’a pas de ligne { $number } : elle en a { $count }. « historique { $round } » les montre.
mend-done-replace = Manche { $round }, ligne { $number } : « { $old } » devient « { $new } ».
mend-done-remove = Manche { $round }, ligne { $number } : « { $old } » est enlevé.
mend-done-insert = Manche { $round }, ligne { $number } : « { $new } » est ajouté.
mend-unchanged = Rien n’a changé. Si la table l’a laissé faire, mets « laisser » devant le coup.
mend-ask-movers = Cela change à qui c’était de jouer. Les coups suivants étaient-ils en fait « { $moves } » ? Tape « oui », ou « non » pour leur laisser les mêmes noms.
mend-passed-on = Les coups suivants reviennent à qui devait jouer : { $moves }
mend-new-passes = Cela suppose que { $names } { $count ->
    [one] a
   *[other] ont
} passé avant « { $entry } ». Sinon, tape « annuler ».
mend-all-fit = Tout ce qui suit tient toujours.
mend-misfit = Maintenant, la ligne { $number } de la manche { $round }, « { $entry } », ne va plus.
mend-round-misfit = Maintenant, le début de la manche { $round } ne va plus.
mend-go-back = Revenir en arrière ? Tape « oui », ou corrige aussi cette ligne.
mend-kept = La correction reste. « historique » montre la ligne qui ne va pas.
mend-result-kept = Les coups de la manche { $number } ne vont plus jusqu’à sa fin : son résultat est donc noté tel qu’il était.
mend-no-result = La manche { $number } n’a donc plus de résultat.
mend-result-lacks = Il manquerait { $names } dans le résultat de cette manche : rien n’a donc changé. Supprime d’abord le résultat, puis insère-le à nouveau.
mend-next-seated = La manche { $number } a déjà ses joueurs : rien n’a changé. Pour changer la table à partir de maintenant, tape « joueurs » et les noms.
mend-finding-gone = Le constat sur { $name } à la manche { $number } disparaît.
