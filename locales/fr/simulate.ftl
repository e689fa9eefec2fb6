## Simulations

simulate-nights = { $rounds ->
    [one] Une manche
   *[other] { $rounds } manches
} entre { $players } robots, par soirées de { $night } au plus, avec la graine { $seed }.
simulate-no-roles = { $rounds ->
    [one] Une manche
   *[other] { $rounds } manches
} entre { $players } robots, sans rôles, chaque place ouvrant à son tour, avec la graine { $seed }.
simulate-stays = { $president } garde son titre
simulate-escapes = { $loser } s’en sort
simulate-length = Coups par manche
simulate-seat = Place { $number } : { $bot }
simulate-bot = Chaque { $bot }
simulate-first = Finit en tête
simulate-last = Finit en dernier
simulate-points = Points par manche
simulate-first-of = { $bot } finit en tête
simulate-last-of = { $bot } finit en dernier
simulate-points-of = Points par manche, { $bot }
simulate-line = { $label } : { $figure }
simulate-percent = { $number } %
simulate-key = ± : la part du hasard (intervalle à 95 %). Passer compte pour un coup.
simulate-too-few = C’est trop peu de manches pour connaître la part du hasard : demandes-en plus avec --rounds.
simulate-no-threads = impossible de lancer les fils d’exécution : { $cause }
simulate-no-threads-fix = Demandes-en moins, par exemple --threads 1.

## La conclusion, en une phrase

simulate-best-bot = Le robot { $bot } gagne le plus : { $share } des manches, contre { $par } à chances égales.
simulate-no-best-bot = Aucun robot ne gagne nettement le plus : l’écart entre { $bots } peut venir du hasard.
simulate-title-kept = Qui gagne une manche gagne la suivante dans { $share } des cas, contre { $par } à chances égales.
simulate-even-table = Une manche dure environ { $moves } coups, et avec le même robot partout, tout écart entre les places vient du hasard.
simulate-same-rules = A et B sont les mêmes règles : donne à --versus-set une valeur que A n’a pas.
simulate-never-pass = Le changement n’a jamais compté, car les robots greedy ne passent jamais par choix : essaie --bots { $bot }.
simulate-no-say = Le changement n’a jamais compté avec ces robots, d’où des chiffres identiques : essaie --bots { $bot }.
simulate-no-say-at-all = Le changement n’a jamais compté, ni avec ces robots ni dans un court essai avec d’autres : vérifie avec « president règles » qu’il s’applique ici, ou change le nombre de robots.
simulate-no-clear-change = Rien ne distingue nettement A et B : ces écarts peuvent venir du hasard.
simulate-changes = Avec B, { $changes }.
simulate-stays-change = on garde { $amount } souvent la première place
simulate-escapes-change = on quitte { $amount } souvent la dernière place
simulate-length-change = les manches durent { $amount } longtemps
simulate-first-change = { $bot } gagne { $amount } souvent
simulate-points-change = { $bot } marque { $amount } de points
simulate-more = { $size ->
    [slight] un peu plus
   *[plain] plus
}
simulate-less = { $size ->
    [slight] un peu moins
   *[plain] moins
}
