## Donnes et soirées d’exemple

help-deal = Battre et distribuer les cartes, et afficher une soirée notée, prête à jouer
help-deal-players = Le nombre de joueurs, ou leurs noms dans l’ordre du jeu. Quatre par défaut
help-deal-seed = Le même nombre redonne la même donne
help-deal-cards = Ne distribuer que ce nombre de cartes par personne
deal-note = Donne tirée avec la graine { $seed }.
deal-too-many = il n’y a pas assez de cartes pour { $players } mains de { $cards }
deal-too-many-fix = Le maximum est { $most }. Sans --cards, les mains sont complètes.
help-sample = Lister les soirées d’exemple, ou en afficher une comme modèle
help-sample-name = La soirée à afficher : { $values }
help-replay-sample = Rejouer une soirée d’exemple au lieu d’un fichier : { $values }
sample-heading = Soirées d’exemple, toutes inventées
sample-hands-known = { $name } : { $players } joueurs, { $rounds } manches, avec les mains notées
sample-hands-unknown = { $name } : { $players } joueurs, { $rounds } manches, avec les mains cachées
sample-how = « president revoir --sample NOM » en raconte une. « president exemple NOM » affiche son fichier.
sample-unknown = il n’y a pas de soirée d’exemple « { $text } »

## Les titres et les notes des soirées d’exemple

sample-a-king-looks-grander-but-in = Un roi a plus d’allure, mais au Culo le 3 est au-dessus.
sample-a-made-up-night-each-hand = Soirée inventée. Chaque main est recopiée après la donne, pour en débattre plus tard.
sample-a-made-up-night-five-friends = Soirée inventée. Cinq amis, une valise en guise de table, et toutes les mains recopiées.
sample-a-made-up-night-four-cousins = Soirée inventée. Quatre cousins commencent, puis une cinquième personne arrive avec des glaces.
sample-a-made-up-night-four-friends = Soirée inventée. Quatre amis, quatre manches, et la dernière décide qui fait la vaisselle.
sample-a-rainy-sunday-at-the-lake = Un dimanche de pluie au bord du lac
sample-a-third-one-nobody-expected-that = Un troisième ! Personne ne s’y attendait.
sample-after-dinner-on-bea-s-terrace = Après le dîner, sur la terrasse de Bea
sample-alice-had-not-seen-the-second = Alice n’avait pas vu la deuxième carte sous la première.
sample-alice-takes-the-armchair-david-gets = Alice prend le fauteuil. David hérite du tabouret, et distribue.
sample-bea-claims-the-window-seat = Bea réclame la place côté fenêtre.
sample-bea-gets-the-only-chair-with = Bea a droit à la seule chaise avec un coussin.
sample-bea-had-the-card-ready-and = Bea avait déjà la carte à la main.
sample-carlos-has-been-waiting-all-round = Carlos attendait ce moment depuis le début de la manche.
sample-crepes-and-cards-at-alice-s = Crêpes et cartes chez Alice
sample-david-promises-to-be-a-kind = David promet de régner avec douceur.
sample-diego-had-not-seen-the-second = Diego n’avait pas vu la deuxième carte sous la première.
sample-elena-had-the-card-ready-and = Elena avait déjà la carte à la main.
sample-elena-has-been-waiting-all-round = Elena attendait ce moment depuis le début de la manche.
sample-elena-joins-in-the-middle-of = Elena arrive, au milieu du classement. À cinq, il y a des vices.
sample-groans-all-round = Soupirs autour de la table.
sample-last-round-alice-has-already-been = Dernière manche. On a déjà tendu l’éponge à Alice.
sample-one-eye-on-the-cards-and = Un œil sur les cartes, l’autre sur le gâteau.
sample-one-more-before-the-station-carlos = Encore une avant la gare. Carlos veut sa revanche.
sample-second-thoughts-a-little-too-late = Des regrets, un peu trop tard.
sample-still-raining-alice-makes-the-hot = Il pleut toujours. Alice prépare le chocolat chaud.
sample-the-slow-train-to-almeria = L’omnibus pour Almería
sample-the-whole-table-shouts-ou-rien = Toute la table crie « ou rien ! »
