# Les fichiers d’une saison : les soirées peut-être en double, et ce qui n’est pas une soirée.

season-same-file = Le fichier { $file } revient plusieurs fois, mais ne compte qu’une fois.
season-copy = { $copy } est une copie de { $file } : cette soirée ne compte donc qu’une fois.
season-same-results = { $file } et { $other } disent exactement la même chose, mais ce sont peut-être deux soirées différentes. Les deux comptent. Si l’un est une copie, supprime-le ; sinon, donne une date à chacun.
season-conflict = Le nom de { $file } fait penser à une copie créée par un outil de synchronisation. Comme aucun autre fichier n’est identique, il compte. Vérifie que cette soirée n’est pas comptée deux fois.
season-only-rules = { $file } contient des règles maison, mais pas de soirée
season-only-rules-fix = Pour jouer avec ces règles, donne le fichier à --rules. Dans une soirée, il faut aussi « players ».
