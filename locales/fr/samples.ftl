## Donnes et soirées d’exemple

help-deal = Battre et distribuer les cartes, et afficher une soirée notée, prête à jouer
help-deal-players = Le nombre de joueurs, ou leurs noms dans l’ordre du jeu. Quatre par défaut
help-deal-seed = Le même nombre redonne la même donne
help-deal-cards = Distribuer de petites mains, avec ce nombre de cartes
deal-note = Donne tirée avec la graine { $seed }.
deal-too-many = il n’y a pas assez de cartes pour { $players } mains de { $cards }
deal-too-many-fix = Le maximum est { $most }. Sans --cards, les mains sont complètes.
help-sample = Lister les soirées d’exemple, ou en afficher une comme modèle
help-sample-name = La soirée à afficher : { $values }
help-replay-sample = Rejouer une soirée d’exemple au lieu d’un fichier : { $values }
sample-heading = Soirées d’exemple, toutes inventées
sample-hands-known = { $name } : { $players } joueurs, { $rounds } manches, avec les mains notées
sample-hands-unknown = { $name } : { $players } joueurs, { $rounds } manches, avec les mains cachées
sample-how = « president replay --sample NOM » en raconte une. « president sample NOM » affiche son fichier.
sample-unknown = il n’y a pas de soirée d’exemple « { $text } »
