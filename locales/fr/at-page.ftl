## Le groupe n’a pas de fichier à corriger. at-page-ID remplace ID dans ce qu’on lui envoie.

at-page-notice = { CAPITAL($level) } : { $text }
at-page-gift-supplied = { $from } doit { $owed } à { $to }, et lui donne donc { $cards }.
at-page-gift-left-out-help = Sans ces cartes, on ne peut pas suivre le reste de la manche.
at-page-deal-extra-cards = la carte en plus est donnée à { $named } { $named ->
    [one] personne
   *[other] personnes
} au lieu de { $due }
at-page-fault-check-typing = C’est peut-être seulement mal noté.
at-page-finding-help = C’est peut-être seulement mal noté : n’accusons personne.
at-page-fault-runs-off-why = Ces cartes feraient une suite, mais cette table joue sans suites.
at-page-lack-jokers-why = Cette table joue sans.
at-page-notice-cannot-stand = Aucune table ne peut laisser passer un tel coup.
at-page-notice-excused-why = Personne ne l’a noté.
at-page-notice-excused-help = On suppose que c’est arrivé.
at-page-notice-other-verdict = ce qui est noté sur ce coup ne correspond pas aux règles
at-page-notice-fault-not-found = on a noté une faute qui n’est pas dans cette manche
at-page-notice-other-roles-help = La personne qui a tenu les points peut le corriger.
at-page-notice-unknown-counts-help = D’ici là, leur nombre de cartes n’est pas affiché.
at-page-notice-wrong-order-help = Les points suivent quand même le classement noté.
at-page-result-untold = La manche est finie, mais les coups permettent plusieurs classements.
at-page-result-unsure = Ce résultat est juste si les coups manquants n’ont rien changé aux places (finir par un 2, par exemple).
at-page-result-unsure-plain = Ce résultat est juste si les coups manquants n’ont rien changé aux places.
at-page-table-on-turn = à son tour
