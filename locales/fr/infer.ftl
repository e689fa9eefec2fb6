## Which rules did we play?

infer-legal = Cette soirée suit déjà ses règles : { $game }.
infer-found = Cette soirée suit les règles du { $game }, à { $count ->
    [one] un changement
   *[other] { $count } changements
} près.
infer-far = Je ne trouve rien à { $most } changements du { $game }, mais cette soirée suit les règles avec ces { $count } changements.
infer-ties = { $count } réponses conviennent aussi bien.
infer-tie = Réponse { $number }
infer-flags = Pour la revoir ainsi, ajoute : { $flags }
infer-write-it = Pour la revoir ainsi, écris cela sous « rules », en haut du fichier. Avec --set, les règles propres aux manches seraient perdues.
infer-other-cards = Autres cartes de départ qui conviennent aussi : { $cards }
infer-doubtful = Il reste un avertissement qui pourrait cacher une faute. « president vérifier » le montre.
infer-none = Je ne trouve pas de règles qui expliquent cette soirée. J’ai essayé le { $game } avec au plus { $count ->
    [0] zéro changement
    [one] un changement
   *[other] { $count } changements
}.
infer-try-more = --max-changes cherche plus loin, jusqu’à { $count }.
infer-limit = La recherche ne dépasse jamais { $count } changements.
infer-not-all = Il en existe peut-être : je n’essaie que les combinaisons les plus probables, et jamais un autre ordre des cartes ni une autre carte maîtresse.
infer-cut-short = Je n’ai pas essayé toutes les combinaisons : d’autres réponses conviennent peut-être, même avec moins de changements.
infer-check = Un coup est peut-être mal noté, ou c’était une vraie faute. « president vérifier » les montre.
infer-other-game = Vous jouiez peut-être au { $game } ? Ça colle { $count ->
    [0] tel quel
    [one] avec un changement
   *[other] avec { $count } changements
}. Pour voir, ajoute : { $flag }
