### Une invite ne parle ni de fichier, ni de clé, ni de numéro de ligne. at-prompt-ID et at-recorder-ID y remplacent ID.

## À toutes les invites

at-prompt-notice-on-line = { $text } [{ $rule }]
at-prompt-evidence-on-line = { $fact }.
at-prompt-round-stopped = L’arbitrage de cette manche s’arrête ici. { $count ->
    [1] Ce qui a été noté juste après n’est pas jugé.
   *[other] Les { $count } choses notées ensuite ne sont pas jugées.
}
at-prompt-gift-left-out = on ne sait pas ce { QUE($name) } a rendu
at-prompt-notice-other-verdict = ce coup a été noté comme « { $expected } », mais le verdict est « { $found } »
at-prompt-notice-other-next = d’après ce qui est noté, c’est ensuite à { $expected } de jouer, mais c’est à { $found }
at-prompt-notice-nobody-next = d’après ce qui est noté, c’est ensuite à { $expected } de jouer, mais ce n’est le tour de personne
at-prompt-notice-fault-not-found = la faute « { $rule } » a été notée, mais elle n’est pas dans cette manche
at-prompt-notice-miscount-why = On fait confiance à ce qui est noté. Un coup a peut-être été oublié ou mal tapé.
at-prompt-notice-unknown-counts = la donne est inégale, et on ne sait pas qui a reçu une carte de plus
at-prompt-finding-help = C’est peut-être une faute de frappe : vérifie ce qui a été noté avant d’accuser quelqu’un.
at-prompt-hint-nobody = on ne sait pas à qui c’est de jouer
at-prompt-hint-nobody-fix = Redemande après le prochain coup.
at-prompt-hint-who-opens-fix = Redemande après le premier coup.
at-prompt-hint-no-hand = c’est à { $name } de jouer, mais on ne connaît pas sa main
at-prompt-read-out-among-cards-fix = Mets ce mot après la dernière carte.
at-prompt-call-no-round-fix = Cette soirée { $count ->
    [0] ne contient aucune manche
    [1] contient une seule manche
   *[other] contient { $count } manches
}.

## Pendant la saisie, où des commandes remplacent les clés du fichier

at-recorder-gift-left-out-help = Cette main est connue et le choix est libre : tape d’abord le nom, « donne », puis les cartes rendues.
at-recorder-deal-extra-cards = la carte en plus est donnée à { $named } { $named ->
    [one] personne
   *[other] personnes
} au lieu de { $due }
at-recorder-notice-cannot-stand = « laisser » ne marche pas pour ce coup. On peut laisser passer une erreur de tour, de nombre ou de valeur, mais seulement avec des cartes qui vont ensemble et qu’on peut avoir en main.
at-recorder-notice-excused-help = Si ce n’est pas ce qui est arrivé, tape « annuler », puis « laisser » ou « garder » et le coup.
at-recorder-notice-unknown-counts-why = Ces mains ne sont pas comptées : seuls « fini » et « ordre » disent qui a fini.
at-recorder-notice-unknown-counts-help = Si tu sais qui a distribué, tape « donneur » et son nom.
at-recorder-notice-wrong-order-help = Les points suivent quand même ce classement. S’il est faux, tape « annuler ».
at-recorder-result-untold = La manche est finie, mais les coups permettent plusieurs classements. Pour qu’elle compte, donne son classement avec « ordre ».
at-recorder-result-unsure = Ce résultat est juste si les coups manquants n’ont rien changé aux places (finir par un 2, par exemple). Sinon, donne le classement avec « ordre ».
at-recorder-result-unsure-plain = Ce résultat est juste si les coups manquants n’ont rien changé aux places. Sinon, donne le classement avec « ordre ».
at-recorder-hint-broken-fix = « pourquoi » l’explique, et « annuler » revient en arrière.
at-recorder-finding-help = C’est peut-être une faute de frappe : relis « historique » avant d’accuser quelqu’un. Si c’est vrai, tape « pénalité » et le nom pour retirer un point, puis « classer » pour clore l’affaire.
at-recorder-read-reserved-name = « { $typed } » ne peut pas être un nom, car ce mot a déjà un sens ici
at-recorder-read-too-many-fix = Pour faire de la place, tape d’abord « régler max-players={ $players } », ou lance la commande avec « --set max-players={ $players } ».
at-recorder-read-too-few-cards-fix = Tape « régler packs=2 » pour un second paquet, « régler deal= » et un nombre pour des mains plus petites, ou seulement « ordre » et chaque résultat.
at-prompt-review-move = Manche { $round } : { $name } pouvait faire { $margin }
