### Input that cannot be read. A cause is a clause with no full stop; its -fix says what to do, in whole sentences.

## The file as a whole

read-too-large = ce fichier dépasse { $limit } Mio, bien plus qu’il n’en faut pour une soirée
read-too-large-fix = Vérifie que c’est le bon fichier. Si oui, coupe-le en plusieurs.
read-too-many-rounds = ce fichier contient plus de { $limit } manches
read-too-many-rounds-fix = Vérifie que c’est le bon fichier. Si oui, coupe-le en plusieurs.
read-too-deep = ici, les listes et les clés s’emboîtent sur plus de { $limit } niveaux
read-too-deep-fix = Cherche des crochets ou des tirets en trop.
read-too-many-values = cette partie du fichier est bien trop longue pour une manche
read-too-many-values-fix = Vérifie que c’est le bon fichier, et que chaque manche commence par son tiret.
read-not-text = ce fichier n’est pas du texte brut
read-not-text-fix = Vérifie que c’est le bon fichier, et enregistre-le comme texte en UTF-8.
read-mixed-encodings = une lettre n’a pas été enregistrée en UTF-8 comme les autres
read-mixed-encodings-fix = Retape cette lettre, et enregistre le fichier en UTF-8.
read-newer-format = ce fichier est au format { $typed }, plus récent que ce programme
read-newer-format-fix = Mets president à jour pour le lire.
read-code-fence = cette ligne d’accents graves a été copiée avec le texte du fichier
read-code-fence-fix = Retire-la, ainsi que sa jumelle à l’autre bout.
read-second-document = un deuxième document commence ici, alors qu’un fichier contient une seule soirée
read-second-document-fix = Retire la ligne « --- », ou mets chaque soirée dans son propre fichier.

## How lines are laid out

read-yaml-feature = un mot qui commence par &, * ou « ! » est une ancre, un alias ou une étiquette YAML, qui ne sont pas lus ici
read-yaml-feature-fix = Écris la valeur en entier. Si c’est du texte, mets-le entre guillemets droits (").
read-tab = cette ligne est décalée avec une tabulation
read-tab-fix = Utilise des espaces à la place.
read-glued-dash = il manque une espace après ce tiret
read-glued-dash-fix = Ajoute une espace, et place le tiret juste sous le précédent : « - Bruno: 7 7 ».
read-forgotten-dash = il n’y a pas de tiret au début de cette ligne
read-forgotten-dash-fix = Commence chaque coup par un tiret, juste sous le précédent : « - Bruno: 7 7 ».
read-misaligned-item = ce tiret n’est pas aligné avec les autres
read-misaligned-item-fix = Ajoute ou retire des espaces pour le placer juste sous le tiret précédent.
read-dash-as-value = un tiret ne peut pas venir juste après deux-points
read-dash-as-value-fix = Pour passer, écris « - Bruno: passe ». Une liste commence à la ligne suivante.
read-stray-move = c’est un coup, mais il est à la place d’une manche
read-stray-move-fix = Mets-le sous une ligne « - moves: », plus à droite.
read-joined-lines = cette ligne serait lue comme la suite de celle du dessus
read-joined-lines-fix = Si c’est un coup, commence-le par un tiret, juste sous le précédent. Dans une liste, mets une virgule entre les deux. Mets une longue note entre guillemets droits (").
read-colon-in-text = cette ligne contient deux fois le signe deux-points
read-colon-in-text-fix = Écris un seul coup par ligne. Si le signe fait partie d’un texte, mets ce texte entre guillemets droits (").
read-hash-in-name = un # après une espace ouvre un commentaire : la fin de cette ligne serait perdue
read-hash-in-name-fix = S’il fait partie d’un nom, mets des guillemets : « ["Ana #1", "Ana #2", Bruno] ». Si c’est un commentaire, mets une espace après le #.
read-unclosed-bracket = il manque un crochet, une accolade ou une virgule, ici ou juste au-dessus
read-unclosed-bracket-fix = Ferme chaque [ par ] et chaque {"{"} par {"}"}, et sépare les éléments par des virgules.
read-unclosed-quote = les guillemets ne vont pas par deux, ici ou juste au-dessus
read-unclosed-quote-fix = Mets un guillemet tout au début du texte, et le même tout à la fin.
read-syntax = cette ligne n’est pas du YAML lisible
read-syntax-fix = Écris-la sous la forme « clé: valeur », alignée sur les clés voisines. Mets un texte aux signes inhabituels entre guillemets droits (").

## What should have stood somewhere

read-not-record = ce n’est pas le fichier d’une soirée
read-not-record-fix = Le fichier commence par les joueurs : « players: [Alice, Bruno, Chloé] ».
read-not-rounds = il faut ici une liste de manches
read-not-rounds-fix = Commence chaque manche par un tiret : « - moves: » ou « - order: [Alice, Bruno, Chloé] ».
read-not-round = il faut ici une manche
read-not-round-fix = Écris « - moves: » avec les coups en dessous, ou « - order: [Alice, Bruno, Chloé] ».
read-not-moves = il faut ici une liste de coups
read-not-moves-fix = Écris un coup par ligne, avec un tiret devant : « - Bruno: 7 7 ».
read-not-move = ce n’est pas un coup
read-not-move-fix = Écris un nom et des cartes, comme « - Bruno: 7 7 », ou « - tous passent », ou « - gap ».
read-not-names = il faut ici une liste de noms
read-not-names-fix = Écris-les ainsi : « [Alice, Bruno, Chloé] ». Mets un nom qui contient un deux-points entre guillemets droits (").
read-not-cards = il faut ici des cartes
read-not-cards-fix = Écris-les après le nom, sur la même ligne : « Bruno: 7 7 ».
read-not-cards-by-player = il faut ici des noms avec leurs cartes
read-not-cards-by-player-fix = Écris-les sans tirets, ainsi : « {"{"}Bruno: R A, Alice: 7 7{"}"} ».
read-not-rules = il faut ici des règles
read-not-rules-fix = Écris « rules: culo », ou une option par ligne, sans tirets : « equal: skips ».
read-not-titles = il faut ici des rôles avec leurs titres
read-not-titles-fix = Écris-les ainsi : « titles: {"{"}loser: Concierge{"}"} ».
read-not-plain-text = il faut ici un mot ou un texte, pas une liste ni d’autres clés
read-not-plain-text-fix = Vérifie l’alignement. Si c’est un texte avec des crochets ou un deux-points, mets-le entre guillemets droits (").

## Keys and values

read-no-value = il n’y a rien après « { $typed } »
read-no-value-fix = Écris ce qui manque après un deux-points, ou retire la ligne.
read-comma-in-braces = « { $typed } » se retrouve seul, comme une clé sans valeur
read-comma-in-braces-fix = Entre accolades, une virgule passe au nom suivant. Sépare donc les cartes par des espaces : « {"{"}Bruno: R A{"}"} ». Mets un texte à virgules entre guillemets droits (").
read-empty-item = il n’y a rien après ce tiret
read-empty-item-fix = Complète la ligne, ou retire-la.
read-unknown-key = il n’y a pas de clé « { $typed } » ici
read-unknown-key-fix = Voulais-tu dire « { $nearest } » ?
read-misplaced-key = la clé « { $typed } » n’est pas à sa place ici
read-misplaced-key-fix = Vérifie son alignement : les clés de la soirée, d’une manche et d’un coup ont chacune leur colonne.
read-duplicate-key = la clé « { $typed } » est écrite deux fois
read-duplicate-key-fix = N’en garde qu’une. Si une nouvelle manche ou un nouveau coup commence ici, mets un tiret devant.
read-bad-value = « { $key } » ne peut pas valoir « { $typed } »
read-bad-value-fix = Écris { $choices }.
read-choice = « { $text } »
read-unknown-rule = il n’y a pas de règle « { $typed } »
read-unknown-rule-fix = Voulais-tu dire « { $nearest } » ?
read-rule-of-a-move = « { $rule } » concerne un coup, mais cet « expect » porte sur toute la manche
read-rule-of-a-move-fix = Mets-le sous son coup, aligné sur le nom.
read-beside-position = une manche ne peut pas avoir à la fois « position » et « { $key } »
read-beside-position-fix = Une position montre les cartes après la donne et les échanges. Ne garde qu’une des deux clés.

## Names

read-no-players = ce fichier ne dit pas qui joue
read-no-players-fix = Ajoute une ligne avec tout le monde, dans l’ordre du jeu : « players: [Alice, Bruno, Chloé] ».
read-empty-name = un des noms est vide
read-empty-name-fix = Écris le nom, ou retire la virgule en trop.
read-long-name = le nom « { $typed } » est trop long
read-long-name-fix = Ne dépasse pas { $limit } lettres.
read-reserved-name = « { $typed } » ne peut pas être un nom, car c’est une clé qui accompagne un coup
read-reserved-name-fix = Ajoute une initiale, ou prends un surnom.
read-twins = « { $one } » et « { $other } » sont le même nom, car les majuscules et les accents ne comptent pas
read-twins-fix = Ajoute une initiale à l’un des deux.
read-too-few = il faut être au moins { $fewest } pour jouer, et cette table en compte { $players }
read-too-few-fix = Nomme tout le monde, avec des virgules entre les noms : « Alice, Bruno, Chloé ».
read-two-players = Pour jouer à deux, mets « min-players: 2 » dans les règles d’un fichier, « --set min-players=2 » dans une commande, ou tape « régler min-players=2 » pendant que tu notes.
read-too-few-cards = { $cards } cartes ne suffisent pas pour en donner { $each } à chacun des { $players } joueurs
read-too-few-cards-fix = Ajoute un second paquet (packs=2), donne moins de cartes (deal), ou note seulement l’ordre d’arrivée (order) de chaque manche.
read-too-many = cette table compte { $players } personnes, et l’option « max-players » en permet { $most }
read-too-many-fix = Augmente-la avec « max-players: { $players } » dans les règles d’un fichier, « --set max-players={ $players } » dans une commande, ou « régler max-players={ $players } » pendant que tu notes.
read-second-pack = Si vous jouez avec deux paquets, mets aussi « packs » à 2, de la même façon.
read-far-too-many = cette table compte { $players } personnes, et l’option « max-players » ne peut pas dépasser { $most }
read-far-too-many-fix = Fais des tables plus petites, chacune avec son paquet.
read-unknown-name = personne à cette table ne s’appelle « { $typed } »
read-unknown-name-fix = Voulais-tu dire { $nearest } ? Si c’est quelqu’un d’autre, ajoute son nom à « players ».
read-named-twice = le nom { DE($name) } apparaît deux fois ici
read-named-twice-fix = Ne nomme chaque personne qu’une fois.
read-left-out = il manque { $name } dans « { $key } »
read-left-out-fix = Nomme une fois chaque personne de la table.
read-count-too-high = personne ne peut avoir autant de cartes
read-count-too-high-fix = Donne le nombre de cartes de cette main, par exemple « reste 4 ».
read-nobody-stays = il ne resterait qu’une personne à table
read-nobody-stays-fix = La soirée s’arrête là. Laisse la manche inachevée, ou donne son résultat.
read-bad-adjustment = « { $typed } » n’est pas un nombre de points
read-bad-adjustment-fix = Écris un nombre entier, comme -1 pour une pénalité ou 2 pour un bonus. Le motif va sous « adjusted-for ».
read-stray-reason = il y a un motif pour { $name }, mais pas de points
read-stray-reason-fix = Ajoute les points sous « adjust », ou enlève le motif.
read-not-adjustments = il faudrait ici des noms, chacun avec ses points ou son motif
read-not-adjustments-fix = Écris-en un par ligne sous la clé, comme « Bruno: -1 ».
read-not-aliases = il faudrait ici des surnoms, chacun avec le nom qu’il remplace
read-not-aliases-fix = Écris-en un par ligne sous la clé, comme « JP: Jean-Paul ».
read-table-file = la clé « table » marque le fichier d’une table, qui n’est pas une soirée
read-table-file-fix = « president table » montre la table. Le nom d’une soirée va sous « title ».
read-too-many-regulars = la liste d’une table compte au plus { $limit } noms
read-too-many-regulars-fix = On peut jouer sans être sur la liste.
read-alias-taken = « { $typed } » est déjà un nom à cette table, et ne peut pas être aussi un surnom
read-alias-taken-fix = Le surnom vient en premier, puis le nom qu’il remplace.
read-no-mover = ce coup ne dit pas qui a joué
read-no-mover-fix = Commence par le nom : « - Bruno: 7 7 ». Une clé comme « note » se met sous son coup, sans tiret.
read-two-readings = ce coup peut être celui { DE($one) } ou celui { DE($other) }
read-two-readings-fix = Mets un deux-points après le nom.

## Cards

read-no-cards = il n’y a aucune carte ici
read-no-cards-fix = Écris les cartes, comme « 7 7 » ou « R ».
read-unknown-card = « { $typed } » n’est pas une carte
read-unknown-card-fix = Écris le nombre, la lettre ou le nom de chaque carte, avec des espaces entre elles : « 7 7 », « dame de cœur », « deux rois ». Pour passer, écris « passe ».
read-pair-or-suit = « { $typed } » peut être une paire, ou une seule carte avec sa couleur
read-pair-or-suit-fix = Pour la paire, écris « { $pair } ». Pour la carte seule, écris « { $card } ».
read-aces-or-figure = « { $typed } » peut se lire de deux façons, car 1 est aussi l’as
read-aces-or-figure-fix = Utilise des lettres : « A » pour un as, « A A » pour deux as, « V » pour un valet, « D » pour une dame, « R » pour un roi.
read-french-suit = dans « { $typed } », la lettre après la valeur peut être une couleur ou une autre carte
read-french-suit-fix = Pour la couleur, écris h (cœur ♥), d (carreau ♦), c (trèfle ♣), s (pique ♠), ou son nom : « 7 de pique ». Mets une espace entre deux cartes.
read-count-or-card = « { $typed } » peut vouloir dire plusieurs as, ou un { $count } et un as
read-count-or-card-fix = Pour les as, écris « { $count }xA ». Pour les deux cartes différentes, écris « { $count } A ».
read-ace-or-has = « a fini » peut vouloir dire « n’a plus de cartes », ou « joue un as et finit »
read-ace-or-has-fix = Pour dire que la main est vide, écris « Bruno fini ». Pour l’as, écris « Bruno As fini ».
read-uncounted = « { $typed } » ne dit pas combien il y a de cartes
read-uncounted-fix = Écris chaque carte, ou d’abord leur nombre : « R R », « deux rois ».
read-pass-among-words = « { $typed } » s’écrit seul, ou juste après un nom
read-pass-among-words-fix = Écris « passe » ou « Bruno passe », et rien d’autre. À l’invite, sépare deux coups par /.
read-out-among-cards = « { $typed } » ne se met pas parmi les cartes
read-out-among-cards-fix = Il vient après la dernière carte. Dans un fichier, mets-le sur sa propre ligne : « - Bruno: fini ».
read-declaration = le signe = ne s’utilise pas ainsi
read-declaration-fix = Il se met dans un coup, entre les cartes et la seule valeur que prennent les 2 jokers : « 2=R » ou « 2 2=7 ».
read-too-many-cards = avec « { $typed } », il y a plus de cartes que dans tout le paquet
read-too-many-cards-fix = Vérifie le nombre de cartes.

## Options

read-unknown-option = il n’y a pas d’option « { $typed } »
read-unknown-option-fix = Voulais-tu dire « { $nearest } » ?
read-bad-first-lead = « first-lead » ne peut pas valoir « { $typed } »
read-bad-first-lead-fix = Écris « youngest », « anyone », ou une carte avec sa couleur, comme « dame de cœur » ou « 1o ».
read-bad-points = « points » ne peut pas valoir « { $typed } »
read-bad-points-fix = Écris « places », ou donne à chaque rôle un seul nombre entier : « {"{"}president: 2, loser: -2{"}"} ». Les rôles sont { $roles }.
read-values-deal = Écris « even », « all », ou le nombre de cartes par personne, à partir de 3.
read-values-ranks = Écris une fois chaque valeur du paquet, de la plus faible à la plus forte, comme « 3 4 5 6 7 8 9 V D R 10 A » pour 52 cartes. N’y mets ni les jokers ni le 2, que place l’option « twos ».
read-values-master-card = Écris « none », ou une carte du paquet avec sa couleur, comme « dame de pique » ou « 1o ».
read-values-match-ends = Écris « never », un nombre de manches comme « 3 rounds », ou un total comme « 11 points » ou « -10 points ».
read-clash = ces deux règles ne vont pas ensemble : { $one } ; { $other }
read-clash-fix = Change l’une des deux.
read-mend-jokers-packs = Un paquet n’a que deux jokers. Pour en avoir plus, mets « packs » à 2.
read-mend-ranks-twos = C’est l’option « twos » qui place le 2. Enlève-le de « ranks », et mets « twos » à « low » s’il est le plus faible.
read-mend-ranks-deck = Dans « ranks », écris une fois chaque valeur de ce paquet, et aucune autre.
read-mend-deck-twos = Ce paquet n’a pas de 2, et « twos » parle donc de sa plus forte carte : mets « cut » ou « high ».
read-mend-match-ends-points = Avec ces « points », aucun total ne peut y arriver. Change le total à atteindre, ou les points.
