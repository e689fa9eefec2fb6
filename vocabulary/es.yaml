# The words of a question in Spanish. README.md says what each tag means.
game: culo
spanish-cards: sota, sotas, caballo, caballos, oro, oros, copas, espadas, bastos, comodín, comodines, española
french-cards: reina, reinas, dama, damas, corazones, picas, tréboles, diamantes, el presidente
names: rey, reyes, reina

cards:
  as: pito, un|el uno
  ases: pitos, unos
  caballo: cabayo, cavallo, caballero, cab
  caballos: cabayos, cavallos
  rey: rei
  reyes: reys, reis
  sota: zota
  joker: yóker, jocker
  dieces: diezes
  11s: onces
  12s: doces
  as de oros: orón, as dorado, as de oro

words:
  me: yo
  person: >-
    ella, ellos, ellas, usted, vos, alguien, jugador, jugadora, rival, amigo, amiga, colega, compañero, compañera,
    hermano, hermana, padre, madre, papá, mamá, abuelo, abuela, abu, yaya, yayo, hijo, hija, nieto, nieta, primo, prima,
    tío, tía, marido, mujer, esposo, esposa, novio, novia, cuñado, cuñada, suegro, suegra, sobrino, sobrina, vecino,
    vecina, niño, niña, el|la siguiente|anterior, el otro, el|la de antes, el presidente|culo,
    jugador|jugadora anterior|siguiente, mi pareja ha, colegui, compi, pana, cuate, chico, chica, peque, nene, nena,
    papi, mami, viejo, vieja, abuelita, abuelito, contrincante, oponente, contrario, el de al lado, seño, profe
  the: el, la, su, tu, ese, esa, este, esta, del
  my: mi
  several: los, las, sus, tus, esos, esas, unas
  my several: mis
  one: un, una, 1 solo|sola
  pair: pareja, par, parejita, doble, dobles, dupla, dúo, pares, parejas, parega, parej, pareha, parejica, 2x
  triple: trío, triple, triples, tripleta, tercia, terna, pierna, tripe, trios, 3x
  quad: póker, póquer, cuarteto, cuádruple, cuádruples, cuarteta, 4x
  run: escalera, escaleras, escalera de color, escalerita, escalerilla, secuencia, corrida
  of: de, d
  wild: comodín, comodines, 2|dos comodín, 2|dos de|como comodín, mono
  as: como, como si fuera, haciendo de, que hace de, cantado como, valiendo
  same: otro, otra, otros, otras, también, lo mismo, igual, tb, tmb, segundo, segunda, tercer, tercero, tercera
  played same: ha|han igualado
  plays same: igualarlo, igualarla, iguala
  in-a-row: seguidos, seguidas, consecutivos, uno detrás de otro, uno tras otro
  together: juntos, juntas, a la vez, al mismo tiempo, de golpe
  pass: paso, pasa, pasar, ha|he|han pasado, pasé, pasan, pasaron
  and: "y, e, más"
  with: con, usando, junto con, junto a|al, acompañado|acompañada de
  then: luego, y después, ahora, a continuación, seguido de, entonces, seguida de
  then me: después yo
  stop: pero, así que, pues
  if: si, pongamos, supongamos, qué|q pasa si, y si
  after: cuando, después de que, ya que, porque, aunque, habiendo, mientras, una vez que, tras que, antes de mí
  "on": >-
    sobre, sobr, sbre, encima, encima de, por encima de, arriba, arriba de, tras, después, después de, detrás de,
    ensima, luego de, en respuesta a, va|van sobre|encima, ante, por arriba de, enzima, encima d, sovre, soble,
    seguido a|al, a continuación de, como respuesta a, dsp, dsp de, dps de
  allowed on: basta|vale|sirve contra
  me may on: puedo con
  "on the": encima|arriba|después|detrás del
  to: a, al
  versus: contra, vs, frente a|al, versus
  beats: >-
    gana, ganan, ganar, ganarle, gano, supera, superan, superar, supero, superarlo, vence, vencen, mata, matan, matar,
    mato, matarlo, matarla, matarle, más alto|alta|fuerte|grande que, vale|valen más que, mayor|mejor que, es más que,
    manda sobre, puede|pueden con, está por encima de|del, le puede a|al, se come, ganaría, ganas, superas, superarla,
    superarlos, vencer, le gana, más altos|altas|fuertes que, mayores que, superior a|al, matas, mataría, derrota,
    se impone, me cargo, se carga
  answers: >-
    corta, cortan, cortar, corto, cortarlo, cortarla, tapa, tapar, tapo, cubre, cubrir, responder, respondo, responde,
    contestar, contesto, contesta, seguir, sigo, sigue, igualar, igualo, cierra, cerrar, pisar, pisa, cierro, cerrarla,
    cierran, responden, respondes, contestas, cortas, cortarle, tapan, taparlo, cubro, cubrirlo, piso, subir, subo,
    sube, replico, remato, rematar, cargarme, comer, me como, reviento, revienta
  played answers: ha|he|han respondido|contestado|seguido|cortado|matado|superado, respondió, siguió
  beats by: lo|la|los|las mata|matan|gana|ganan|supera|superan, superado|superada|ganado|vencido por
  by: lo|la|los|las corta|cortan|tapa, tapado|tapada|cubierto|cubierta|cortado|cortada con|por
  plays: >-
    tirar, tira, tiran, tiras, tirás, tire, tirarle, tirarlo, tirarla, tirarlos, tirarlas, echar, echa, echan, echas,
    eche, echarle, echarlo, echarla, echarlos, echarlas, hechar, hecha, poner, pone, ponen, pones, ponga, ponerle,
    ponerlo, ponerla, ponerlos, ponerlas, jugar, juega, juegan, juegas, jugarlo, jugarla, jugarle, sacar, saca, soltar,
    suelta, bajar, meter, mete, meterle, lanzar, lanza, botar, bota, usar, colocar, coloca, aventar, tiro, echo, hecho,
    pongo, saco, suelto, bajo, meto, lanzo, boto, juego, voy con, plantar, planta, planto, tirando, echando, poniendo,
    tirarme, echarme, tiramos, echamos, ponemos, ponés, jugás, echás, largo, largar, larga, avienta, aviento, coloco,
    uso, usa, sacas, sacan, sueltas, metes, meten, bajas, bajan, lanzan, juegue, tirarles, colar, añado, añade, añadir,
    agrego, agrega, agregar, tiraría, pondría, echaría, va con, casca, clava, echara, tirara, pusiera, montar, monto,
    monta, clavo, arreo, dejar caer, jugara, mando, arrojar, arroja, deshacerme de, descartar, descarto, descarta,
    endiño, llego con, llego yo con, jugarse, tirarse, echarse, ponerse
  played: >-
    puso, puse, pusieron, pusiste, tiraron, tiraste, echaron, jugó, jugué, jugaron, sacaron, saqué, soltó, metió,
    bajaron, tirado, tirada, tirados, echado, echada, puesto, puesta, puestos, puestas, jugado, jugados, sacado,
    soltado, bajado, metido, lanzado, hechado, cayó, caído, acaba|acabo|acaban de tirar|echar|poner|jugar|sacar|soltar,
    han salido, van, iba, plantado, cascado, colado, clavado, soltaron, metieron, colocado, aventó, lanzaron, colocaron,
    botaron, dejó, dejado, dejaron, echaste, jugaste, había tirado|echado|puesto, tiraba, ponía,
    a puesto|tirado|echado|jugado, acaba de dejar, echao, tirao, descartado, descartado de, aventé
  leads: >-
    salir, salgo, sale, sales, abrir, abro, abre, empezar, empiezo, empieza, comenzar, comienzo, comienza, arrancar, arranco,
    arranca, iniciar, inicio
  played leads: salió, salí, salieron, abrió, abrí, empezó, empecé, ha|he salido|abierto|empezado
  empty: >-
    vacía, mesa vacía|limpia|libre, mesa está vacía|limpia, en|sobre mesa vacía|limpia, sobre|en la mesa vacía|limpia,
    nada, no hay nada|cartas, sin nada, sin cartas, nadie ha tirado|echado|jugado|puesto,
    no ha tirado|echado|jugado nadie, no se ha tirado|echado|jugado nada, de salida, salida, para empezar|abrir|salir,
    de primeras, primera jugada, nueva baza|ronda, baza|ronda nueva, soy mano, me toca salir|abrir|empezar, de inicio,
    de entrada, sobre nada, soy el|la primero|primera, voy primero|primera, tiro|juego primero, mesa despejada,
    mesa nueva, para comenzar|arrancar|iniciar, al empezar|salir|abrir, al principio, como salida|apertura, de apertura,
    de mano, primera tirada|carta, no hay ninguna carta, nadie tiró|jugó|puso,
    nadie ha tirado|echado|jugado|puesto nada, se limpió la mesa, montón vacío, me toca a mí salir|empezar|abrir,
    me toca sacar
  has: tiene, tienes, llevo, en la mano, mano
  me has: tengo, me queda|quedan, traigo
  there-is: >-
    hay, ay, había, mesa, montón, última carta|jugada, lo último, pila, baza va, ha|han ido, ha|han caído, tenemos,
    está en la mesa, estamos en, vamos por, la mesa tiene, quedó, quedan en la mesa, haya, la última fue|es,
    lo último fue|es, tengo delante
  on-table: >-
    en la mesa, en mesa, sobre la mesa, en el centro|montón|medio|tapete, encima de la mesa, en juego, a la mesa,
    que hay, que hay en mesa, que hay en la mesa
  says: >-
    dice, dicen, digo, cree, insiste, asegura, dijo, ha dicho, piensa, jura, afirma, sostiene, opina, insiste en,
    se queja de, creo, defiende, decís, dices
  may: puede, pueden, puedes, podés, podemos, podría, podía, pued, quiere, quería, intenta, pretende, va a, deja, dejan
  me may: puedo, pdo, quiero, quisiera, intento, voy a
  allowed: >-
    vale, valen, valdría, bale, válido, válida, legal, permitido, permite, posible, correcto, correcta, bien, ok, sirve,
    sirven, cuela, entra, basta, alcanza, cabe, funciona, cuenta, suficiente, valido, válidos, válidas, lícito,
    aceptable, reglamentario, okey, va bien, se permite, legales, permitida, sirviría, funcionan, entran, cuelan, va,
    aguanta, aceptan, acepta
  forbidden: prohibido, ilegal, trampa, trampas
  not: "no"
  president: >-
    presidente, presi, president, trouduc, al presidente|presi, en el presidente|presi, con el presidente,
    del presidente, jugando|jugamos|juego al|a presidente, baraja francesa|inglesa, baraja de póker,
    jugando|jugamos presidente, juego presidente, partida de presidente
  culo: >-
    culo, al culo, en el culo, con el culo, del culo, jugando|jugamos|juego al|a culo, jugando|jugamos culo,
    baraja española, jugando|jugamos al culo sucio, partida de culo
  scum: scum, al|del scum, en el scum, jugando|jugamos|juego al|a scum, partida de scum
  daifugo: >-
    daifugo, daifugou, daihinmin, al|del daifugo, en el daifugo, jugando|jugamos|juego al|a daifugo, partida de daifugo
  tycoon: tycoon, al|del tycoon, en el tycoon, jugando|jugamos|juego al|a tycoon, partida de tycoon
  filler: >-
    es, son, era, fue, ser, estoy, estamos, están, estaba, ha, he, han, se, me, te, le, les, lo, nos, que, es|dice q,
    eso, esto, en, por, para, ya, aún, todavía, solo, sola, solito, solamente, nomás, justo, carta, cartas, oye, hola,
    buenas, porfa, por favor, gracias, a ver, bueno, eh, che, wey, güey, o no, sí o no, verdad, cierto, duda,
    una duda|pregunta, pregunta, dime, dígame, saber, quiero|quería|quisiera saber, regla, reglas, partida, ronda,
    turno, mi|su turno, me|le toca, me toca a mí, la baza, una baza, hacer, hacerlo, hace, aquí, ahí, acá, así, normal,
    normales, simple, de verdad, directamente, pequeño, pequeña, perdona, disculpe, jaja, árbitro, jugada, mío, mía,
    suyo, suya, al final, el juego, seguro, acaso, realmente, recién, mismo, misma, ahorita, o qué, xq, pq, por qué,
    francés, cómo que, modo, versión, variante, vamos a ver, mira, venga, anda, hombre, chaval, tronco, macho, pibe,
    boludo, bro, jajaja, jeje, xd, ok pues, disculpa, buenos días, buenas tardes|noches, ayuda, una consulta, consulta,
    discusión, discutiendo, lío, problema, tengo una duda|pregunta, me puedes|puede|podría decir, confirmar, confirma,
    claro, en serio, tranquilamente, simplemente, únicamente, triste, mísero, sin más, de acuerdo, estamos de acuerdo,
    muchas gracias, porfi, ahora mismo, allí, actualmente, señor, sería, será, estaría, español, primero, parce, po, pa,
    es verdad, oigan, oiga, pos, illo, sido
  unsure: >-
    o, u, quién, cuál, cuántas, cuántos, cuánto, nadie, todos, nunca, revolución, salta, saltar, saltan, acabar,
    terminar, última, último, debajo, menos, menor, antes, pierde, tengo|tiene que, debo, obligado, da, dar, cambio,
    reparte, algo, quizá, somos, veces, demás, figura, lo que, uno, dos|tres|cuatro|2|3|4|5 cartas,
    no me|le toca, no voy a, aquí no, perdón, mejor dicho, tute, mus, brisca, chinchón, truco, cinquillo, escoba, rummy
