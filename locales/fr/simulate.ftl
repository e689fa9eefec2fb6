## Simulations

simulate-nights = { $rounds ->
    [one] Une manche
   *[other] { $rounds } manches
} entre robots, par soirées de { $night } au plus, avec la graine { $seed }.
simulate-no-roles = { $rounds ->
    [one] Une manche
   *[other] { $rounds } manches
} entre robots, sans rôles, chaque place ouvrant à son tour, avec la graine { $seed }.
simulate-figure = Moyenne
simulate-stays = { $role } garde son titre
simulate-escapes = { $role } s’en sort
simulate-length = Coups par manche
simulate-seat = Place { $number } : { $bot }
simulate-bot = Chaque { $bot }
simulate-first = Finit en tête
simulate-last = Finit en dernier
simulate-points = Points par manche
simulate-percent = { $number } %
simulate-interval = { $figure } ({ $low } à { $high })
simulate-key = Entre parenthèses, l’intervalle à 95 % : le vrai chiffre s’y trouve très probablement. Passer compte pour un coup.
simulate-key-versus = { simulate-key } Un écart dont l’intervalle contient 0 peut venir du hasard.
simulate-too-few = C’est trop peu de manches pour connaître la part du hasard. Demandes-en plus avec --rounds.
simulate-no-threads = impossible de lancer les fils d’exécution : { $cause }
simulate-no-threads-fix = Demandes-en moins, par exemple --threads 1.
