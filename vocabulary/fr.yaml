# The words of a question in French. README.md says what each tag means.
game: president
spanish-cards: cavalier, cavaliers, d'or, denier, deniers, d'épée, d'épées, bâton, bâtons, de coupe, de coupes, espagnol, espagnoles
french-cards: ""
names: reine, roy

cards:
  as: d as, l as, las, das
  valet: vallet, valé, valait, vale
  valets: vallets
  dame: damme, dam
  dames: dammes
  roi: roy
  cavalier: cav, cheval
  neuf: neufs
  sept: septs
  huit: huits
  cinq: cinqs
  quatre: quatres
  dix: dixs

words:
  me: je, j'y, moi, me, m'a, chuis, j', m'
  person: >-
    il, elle, ils, elles, tu, toi, lui, eux, vous, nous, quelqu'un, qqn, qq1, l'autre, le suivant, la suivante,
    le précédent, joueur, joueuse, joueur|joueuse suivant|suivante|précédent|précédente|d'avant|d'après, adversaire,
    voisin, voisine, pote, copain, copine, ami, amie, chum, blonde, mec, gars, frère, sœur, père, mère, papa, maman,
    papi, papy, pépé, mamie, mamy, fils, fille, mari, femme, cousin, cousine, oncle, tante, tonton, tata, neveu, nièce,
    collègue, coloc, grand père|mère|papa|maman, beau frère|père, belle sœur|mère, le président|trouduc,
    celui|celle d'avant, mamé, petit fils, petite fille, neveux, gamin, gamine, petit frère, petite sœur, parrain,
    marraine, meuf, keum, ex, chéri, chérie, mononcle, matante, celui d'après, joueur d'en face, partenaire, camarade,
    enfant, prochain, prochaine, précédente, époux, épouse, maîtresse, maître, prof
  the: le, la, l'on, ce, cet, cette, son, sa, ton, ta, leur, votre, notre, l'
  my: mon, ma
  several: les, des, ses, ces, tes, leurs, vos
  my several: mes
  one: un, une, simple
  pair: paire, pair, paires, double, doublé, doublette, doublon, duo, pere de, dbl, 2x
  triple: brelan, brelant, triple, triplé, triplette, trio, 3x
  quad: carré, quadruple, quadruplé, 4x
  run: suite, suites, séquence, quinte, escalier
  of: de, du, d'
  wild: joker, jokers, 2|deux joker, 2|deux en|comme joker
  as: comme, en tant que, annoncé, annoncé comme, qui vaut, qui remplace, déclaré
  same: >-
    autre, pareil, aussi, même chose, la même, le même, idem, également, autres, deuxième, troisième, quatrième, second,
    seconde, re
  played same: égalé, a|ai égalisé
  plays same: égalise, égaliser
  in-a-row: de suite, à la suite, d'affilée, l'un après l'autre, consécutifs
  together: ensemble, en même temps, d'un coup, à la fois
  pass: >-
    passe, passer, se couche, me coucher, s'est couché|couchée, a|ai passé, passe|passer mon|son tour, a passé son tour
  person pass: ils|elles passent
  and: et, pis
  with: avec, ac, avc, par, accompagné|accompagnée de|d'
  answers with: couvrir|couvre|couper|coupe|recouvrir|recouvre d'
  then: puis, ensuite, et après, maintenant, mnt, mtn, après ça, suivi|suivie de|d'un|d'une
  then me: après je|moi, après j'y, par dessus je|moi, et dessus je|moi
  then me played: après j'ai mis|posé|joué
  then person: après il|elle|tu
  stop: mais, donc, alors, du coup, sinon
  if: si, mettons, imaginons, admettons, supposons, si jamais
  if person: s'il, s'ils, sil
  if there-is: s'il y a|avait, sil y a, s'il ya
  after: >-
    quand, lorsque, alors que, après que, vu que, puisque, parce que, sachant que, pendant que, une fois que, car,
    même si, tandis que, après avoir, avant moi, juste avant moi
  after person: >-
    alors|après|vu|parce|sachant qu'il|qu'elle|qu'on|qu'ils, lorsqu'il|lorsqu'elle|lorsqu'on|puisqu'il|puisqu'elle
  after there-is: alors|vu|parce|sachant qu'il y a|avait, lorsqu'il|puisqu'il y a, alors|vu qu'y a
  "on": >-
    sur, sr, su, par dessus, dessus, au dessus, là dessus, pardessus, après, derrière, en réponse à,
    va|vont|monte|monter sur, par dessu, desus, sure, a la suite de, suite à|au
  not allowed on: va|vont|passe|passent|marche|monte pas sur|après
  allowed on: >-
    passe|passent|passer|marche|marchent sur|après|contre, ça|sa passe|marche sur|après|contre, il|elle passe sur|après,
    passerait sur|après, tient|tiennent sur
  to: a, au, aux
  versus: contre, vs, face à|au, versus
  beats: >-
    bat, bats, battent, battre, ba, gagne|gagnent|gagner contre|sur, gagne, l'emporte|l'emportent sur, l'emporte,
    plus fort|forte|forts|fortes|haut|haute|grand|grande, vaut|valent plus, supérieur|supérieure, dépasse, mieux, tue,
    est au dessus, c'est au dessus, suffit contre|sur, battrait, domine, surpasse, plus élevé|élevée|gros|grosse,
    meilleur, meilleure, gagne face à|au, supérieurs, supérieures, passe au dessus, prend le dessus sur
  answers: >-
    coupe, coupent, couper, coupes, couvre, couvrir, recouvrir, recouvre, répondre, répond, réponds, suivre, suit, suis,
    prend, prendre, contrer, casser, casse, fermer, ferme, surenchérir, enchaîner, enchaîne, réplique, répliquer,
    riposte, riposter, surenchérit, surenchéris, renchérir, renchérit, finis|finit|finir|termine|terminer le tour|pli,
    clôturer, clore, manger, mange, écraser, écrase, enchaînes, enchaînent, reprendre, couvrent, prennent, prends,
    suivent, surcoupe, bloquer, bloque, tape, taper, embrayer, succéder, succède
  me answers: je contre
  played answers: a|ai|ont répondu|suivi|coupé|couvert|enchaîné|monté|battu
  beats by: battu|battue|battus|battues par, se fait|font battre par
  by: >-
    être|est|sont coupé|coupée|coupés|coupées|couvert|couverte|suivi|suivie par, se fait|faire couper par,
    recouvert|recouverte|recouverts|couvert|couverte|coupé|coupée par
  plays: >-
    mettre, mets, met, mettent, mette, metre, mettez, remets, remet, remettre, poser, pose, poses, posent, repose,
    reposer, jouer, joue, joues, jouent, rejoue, rejouer, jeter, jette, balancer, balance, sortir, sors, sort, rajouter,
    rajoute, ajouter, ajoute, placer, place, envoyer, envoie, claquer, claque, abattre, abat, utiliser, déposer, dépose,
    lâcher, lâche, monter, monte, tirer, aller, passer un|une, fous, fout, foutre, colle, coller, dégaine, dégainer,
    propose, jouez, posez, jouons, jettes, lâches, drop, rajoutes, empile, empiler, remettent, sortent, tire, garroche,
    pitcher, pitche, poserais, mettrais, jouerais, déposes, monter|monte au|à, fournir, fournit, glisser, glisse,
    me|se débarrasser de|du|des, défausser, défausse, caler, cale, domper, étaler, étale, grimpe|grimper à|au,
    être joué|joués|jouée|jouées|posé|posés|posée|posées
  me plays: >-
    jmet, jmets, jpose, jjoue, j met|mets|pose|joue, j'mets|j'met|j'pose|j'joue|j'envoie|j'ajoute|j'abats, jfous,
    jbalance, jsors, j'arrive avec
  played: >-
    mis, mise, mises, posée, posées, jouée, jouées, remis, sorti, tombé, tombée,
    a|ai|ont|avait|avais|avez|été|est mis|posé|joué|poser|jouer|jeté|balancé|sorti|remis|rajouté|placé|claqué|envoyé|lancé|déposé,
    a|ai|ont|avait déjà|juste|aussi mis|posé|joué, vient|viens|viennent de mettre|poser|jouer|sortir|lancer, y a eu,
    il y a eu, ya eu, a|ai|ont lâché|abattu|collé|foutu|tiré|ajouté|rejoué|reposé|dégainé, posait, mettait, jouait,
    mettais, jouais, posais, sortie, sortis, tombés, sont|étaient posés|joués
  me played: >-
    j'ai|jai|j'avais mis|posé|joué|poser|jouer|jeté|balancé|sorti|remis|placé|lancé|déposé, j ai mis|posé|joué,
    j'ai déjà|juste mis|posé|joué, j'ai|jai lâché|abattu|collé|foutu|ajouté|rajouté|claqué|envoyé,
    je viens de mettre|poser|jouer
  person played: t'as|tas mis|posé|joué, le dernier a mis|posé|joué, tu as mis|posé|joué
  leads: >-
    lancer, lance, commencer, commence, commences, ouvrir, ouvre, entamer, entame, démarrer, démarre, débuter, débute,
    attaquer, attaque, partir, pars, relancer, relance, pars|part|partir sur, ouvres, lances, ouvrent, commencent,
    entames, démarres, attaques, part avec, ouvre|ouvrir|ouvert à
  me leads: j'ouvre, j'entame, j'attaque
  played leads: a|ai|ont ouvert|commencé|entamé|démarré|attaqué|débuté, est parti|partie
  me played leads: j'ai|jai ouvert|commencé|entamé|démarré|attaqué|débuté
  empty: >-
    vide, rien, table|tapis vide, sur table|tapis vide, sur une|la table vide, sur rien, y a rien, ya rien, il y a rien,
    il n'y a rien, y'a rien, table est vide, personne n'a joué, personne a joué, personne n'a encore joué, j'ai la main,
    jai la main, a la main, nouveau pli|tour, en premier, premier coup, en ouverture, ouverture, pour commencer|ouvrir,
    d'entrée, au début, début de pli|tour|manche|partie, aucune carte, rien de posé, rien n'est posé, première carte,
    rien n'a été joué|posé, à moi de commencer|lancer|ouvrir|entamer, premier|première à jouer, le premier à jouer,
    table est nettoyée|ramassée, pli est fini|ramassé|terminé, tas vide, pile vide, tapis est vide, rien n'a été mis,
    c'est ma main, je prends|reprends la main, pour démarrer|entamer|débuter|lancer, en entame, à l'ouverture,
    comme ouverture|entame, premier tour, première pose, en début de pli|tour, aucune carte posée,
    personne n'a rien posé|mis|joué, personne a rien posé|mis|joué, personne n'a posé, rien de joué, sur le vide,
    à vide, premier coup du pli|tour, première carte du pli|tour
  has: ai, en main, main
  me has: j'ai, jai, j ai, il me reste
  there-is: >-
    y a, ya, y'a, il y a, il ya, y avait, il y avait, yavait, table, tapis, tas, pile, pli, dernière carte,
    dernier coup, dernière carte posée|jouée, dernier coup joué, carte du dessus, ça a fait, on a eu, on a, on en est à,
    on est sur|à
  on-table: >-
    sur la table|pile, sur table, sur le tapis|tas|pli, au milieu, au centre, en jeu, en place, à terre, sur le dessus,
    qui est|sont posé|posée|posés|posées|là, qu'il y a, déjà posé|posée|posés|posées
  says: >-
    dit, pense, prétend, affirme, soutient, disent, dit moi, jure, assure, croit, insiste, râle, raconte, maintient,
    a dit, m'a dit, me dit
  may: >-
    peux, peut, peu, pouvons, pouvez, peuvent, pourrais, pourrait, pouvait, pouvoir, veux, veut, voudrais, voudrait,
    voulait, aimerais, essaie, essaye, tente, compte, vais, envie, ai|a envie, décide, souhaite, souhaiterais,
    rien n'empêche|m'empêche, rien ne m'empêche
  me may: jpeux, jpeu, jpe, j peux, j'peux, jveux, j'veux, j'aimerais, puis je, j'ai|jai envie
  me allowed: j'ai|jai le droit, ai je le droit, j'ai tu le droit, j ai le droit
  me not allowed: j'ai|jai pas le droit, n'ai pas le droit
  allowed: >-
    droit, a|ont le droit, tu as le droit, t'as le droit, ok, okay, bon, bonne, permis, autorisé, autorisée, valable,
    valide, légal, possible, correct, réglo, accepté, marche, marchent, fonctionne, ça|sa passe, ça|sa va, ça le fait,
    ça compte, ça se fait|peut|joue|pose, suffit, suffisent, suffisant, jouable, faisable, moyen, dans les règles,
    réglementaire, passent, legit, acceptable, admis, toléré, licite, régulier, conforme, valables, autorisés,
    fonctionnent, assez, ça roule, oké, okk, passerait, marcherait, irait, recevable
  not allowed: ça|sa passe|va|compte pas, on me refuse, il|elle refuse, il|elle me refuse
  forbidden: interdit, interdite, illégal, triche, tricher, défendu, faute, impossible, refusé
  not: pas, "non", po, pa, nan
  president: >-
    président, prez, trouduc, trou du cul, trouduq, joue|jouons|jouant au président|trouduc, joue au trou du cul,
    au président|trouduc, on fait un président|trouduc, partie de président|trouduc
  culo: >-
    culo, joue|jouons|jouant au culo, au culo, cartes|règles|version espagnoles|espagnole, jeu espagnol,
    on fait un culo, partie de culo, un culo, le culo
  scum: scum, au scum, joue|jouons|jouant au scum, partie de scum
  daifugo: daifugo, daifugou, daihinmin, au daifugo, joue|jouons|jouant au daifugo, partie de daifugo
  tycoon: tycoon, au tycoon, joue|jouons|jouant au tycoon, partie de tycoon
  filler: >-
    est, sont, était, être, été, c'est, cest, c, c'était, ça, sa se, cela, que, qui, qu'on, est ce, est ce que, esque,
    eske, estce, ne, n'est, n'a, n'ai, se, s'est, "on", y, en, t, ici, bien, quand même, même, vraiment, déjà, encore,
    juste, seulement, seul, seule, tout|toute seul|seule, petit, petite, petits, grand, grande, gros, pauvre, carte,
    cartes, svp, stp, s'il te|vous plaît, merci, bonjour, salut, bonsoir, coucou, euh, hein, ben, bah, bon alors, dis,
    dites, dis moi, dites moi, ou pas, ou non, oui ou non, oui, ouais, question, petite question, règle, règles, jeu,
    partie, manche, tour, mon|son tour, à mon|son tour, à moi, à moi de jouer, le pli, un pli, dans, pour, faire, fait,
    direct, directement, normalement, normal, savoir, je voudrais|veux savoir, j'aimerais savoir, je me demande, vrai,
    n'est ce pas, mdr, wesh, frérot, arbitre, genre, attends, pourtant, toujours, tout de suite, coup, selon,
    excusez moi, ok mais, par contre, de lui|d'elle, donc là, qu', c', n', s', t', pourquoi, pk, pq, plus que|qu',
    selon toi|vous, voilà, voici, bon ben, allez, ok alors, yo, lol, ptdr, haha, hum, oh, ah, eh, hé, pfff, bref,
    on est d'accord, d'accord, version, mode, variante, au fait, en fait, déjà là, pouvez vous me dire, peux tu me dire,
    tu peux me dire, confirmer, confirme, vérifier, litige, désaccord, débat, dispute, souci, problème, doute,
    j'ai un doute, j'ai une question, une question, au secours, aide, aidez moi, monsieur, madame, cher, bête,
    simplement, carrément, tranquille, tranquillement, là là, tsé, coudonc, donc euh, franchement, sérieux,
    sérieusement, éventuellement, uniquement, comme ça, ceci, malheureux, beau, belle, joli, jolie, unique, d'abord,
    actuellement, cordialement, d'avance, par avance, merci beaucoup, s'il vous plait, frr, esk, ok donc,
    il|elle a raison, j'ai raison, qui a raison, chère
  unsure: >-
    ou, quoi, quel, quelle, combien, comment, personne, tous, tout, jamais, révolution, saute, sauté, sauter, finir,
    finit, fini, terminer, dernier, dernière, sous, dessous, moins, avant, dois, doit, obligé, faut, donne, donner,
    échange, distribue, quelque chose, peut être un|une, on est 2|3|4|5|6, fois, figure, tête, plus, magique,
    j'en, j en, en mets|met|pose|joue|mettre|poser|jouer, deux|trois|quatre|2|3|4|5 cartes, pas mon|son tour,
    pas à moi|lui|elle, vais|va pas mettre|poser|jouer, chez, pardon, enfin, plutôt, belote, tarot, rami, bataille, uno,
    poker, coinche
