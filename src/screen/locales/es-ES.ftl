# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Español

mode-classic = Clásico
mode-misere = Misère
mode-vanish = Fugaz
mode-big = Grande
mode-ultimate = Definitivo
mode-gravity = Gravedad
mode-custom = Personalizado
mode-squava = Squava
mode-torus = Toroide
mode-mini = Minigravedad
mode-wide = Maxigravedad
mode-squares = Cuadrados

summary-classic = Clásico: 3×3, gana quien hace tres en raya
summary-misere = Misère: 3×3, pierde quien hace tres en raya
summary-vanish = Fugaz: 3×3, tu ficha más antigua desaparece
summary-big = Grande: 5×5, gana quien hace cuatro en raya
summary-ultimate = Definitivo: nueve tableros en uno
summary-gravity = Gravedad: las fichas caen, gana quien hace cuatro en raya
summary-squava = Squava: con cuatro en raya ganas, pero con tres pierdes
summary-torus = Toroide: cuatro en raya en un 4×4 con los bordes unidos
summary-mini = Minigravedad: cinco columnas, gana quien hace cuatro en raya
summary-wide = Maxigravedad: nueve columnas, gana quien hace cuatro en raya
summary-squares = Cuadrados: gana quien forma un cuadrado de cuatro fichas

rule-classic = Gana quien hace tres en raya.
rule-misere = Pierde quien hace tres en raya.
rule-vanish = Gana quien hace tres en raya, pero tu cuarta ficha borra la más antigua.
rule-big = Gana quien hace cuatro en raya.
rule-ultimate = Gana tres tableros en raya. La casilla que eliges decide el tablero de tu rival.
rule-gravity = Cada botón deja caer tu ficha por la columna que lleva su letra. Gana quien hace cuatro en raya.

how-classic = Por turnos, cada lado pone una ficha en una casilla vacía. La línea puede ser horizontal, vertical o diagonal.
how-misere = Por turnos, cada lado pone una ficha en una casilla vacía. Intenta no dejarle ninguna segura a tu rival. La línea puede ser horizontal, vertical o diagonal.
how-vanish = Nunca tienes más de tres fichas. La próxima en desaparecer se ve como 💨 en los botones, y se borra antes de que cuente una línea. Hay empate si una posición se da tres veces, o tras 100 jugadas.
how-big = Por turnos, cada lado pone una ficha en una casilla vacía. La línea puede ser horizontal, vertical o diagonal.
how-ultimate = Con tres en raya se gana un tablero pequeño. Si eliges la casilla de arriba a la izquierda de cualquier tablero, tu rival debe jugar en el tablero de arriba a la izquierda, que queda enmarcado con 🟨. Si ese tablero está ganado o lleno, puede elegir cualquiera que esté abierto.
how-gravity = La ficha cae hasta la casilla vacía más baja de su columna. Los botones de la `a` a la `d` son las cuatro columnas de la izquierda, y los de la `e` a la `g`, las tres de la derecha. La línea puede ser horizontal, vertical o diagonal.
how-custom = Por turnos, cada lado pone una ficha. La primera figura que se completa decide la partida. Si ya nadie puede completar ninguna, hay empate.
how-to-move = Pulsa un botón bajo el tablero, o usa `/ttt move`.

shape-row-win = Gana quien hace { $count } en raya, en cualquier dirección.
shape-row-lose = Pierde quien hace { $count } en raya, en cualquier dirección.
shape-picture-win = { $count ->
    [1] Ganas si formas una figura así en cualquier sitio, también girada o reflejada:
   *[other] Ganas si formas una de estas figuras en cualquier sitio, también girada o reflejada:
}
shape-picture-lose = { $count ->
    [1] Pierdes si formas una figura así en cualquier sitio, también girada o reflejada:
   *[other] Pierdes si formas una de estas figuras en cualquier sitio, también girada o reflejada:
}
shape-exact-win = { $count ->
    [1] Ganas si ocupas justo estas casillas:
   *[other] Ganas si ocupas todas las casillas de uno de estos dibujos:
}
shape-exact-lose = { $count ->
    [1] Pierdes si ocupas justo estas casillas:
   *[other] Pierdes si ocupas todas las casillas de uno de estos dibujos:
}
shape-both = Si una jugada cumple ambas cosas, gana.
shape-gravity = Las fichas caen por su columna.
shape-wrap = Los bordes opuestos están unidos.
shape-wrap-sides = Los bordes izquierdo y derecho están unidos.
best-play-x = { $x }, que empieza, tiene una victoria forzada.
best-play-o = { $o }, que juega en segundo lugar, tiene una victoria forzada.
best-play-draw = Un juego equilibrado: si nadie falla, hay empate.

level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto

first-random = Al azar
first-me = Yo
first-opponent = Mi rival

board-a1 = arriba a la izquierda
board-b1 = arriba
board-c1 = arriba a la derecha
board-a2 = izquierda
board-b2 = centro
board-c2 = derecha
board-a3 = abajo a la izquierda
board-b3 = abajo
board-c3 = abajo a la derecha

forgotten-player = un perfil eliminado

challenge-direct = { $to }, ¡{ $from } te reta al tres en raya!
challenge-open = { $from } quiere jugar al tres en raya. ¡Cualquiera puede unirse!
challenge-first = Empieza { $player }.
challenge-first-joiner = Empieza quien se una.
challenge-first-random = Una moneda al aire decide quién empieza.
challenge-expires = El reto caduca { $deadline }.
terms-clock = { $time } por jugada
terms-rated = Puntuable
terms-unrated = No puntuable
terms-no-reminders = No soy miembro aquí, así que no puedo enviar un recordatorio antes de que se acabe el tiempo. `/ttt games` muestra a quién le toca.
challenge-declined = Se ha rechazado el reto de { $from }.
challenge-withdrawn = { $from } ha retirado el reto.
challenge-replaced = { $from } ha sustituido este reto por uno nuevo.
challenge-busy = { $from } ha empezado otra partida, así que este reto queda cerrado.
challenge-expired = El reto de { $from } ha caducado. Lanza otro con `/ttt start`.

versus = { $x } contra { $o }
last-move = Última jugada: { $mark } { $cell }
to-move = Le toca a { $player }
time-runs-out = El tiempo se acaba { $deadline }.
how-to-resign = Para rendirte, usa `/ttt resign`.
how-to-undo = También puedes usar `/ttt undo` y `/ttt hint`.
quick-comes-first = Mientras tengas aquí una partida rápida, los comandos irán a esa.
hint = Yo jugaría { $cell }.
assisted = Con una jugada deshecha o una pista, esta partida no cuenta en ninguna estadística.
tried-out = Esta partida empezó en una posición de un análisis, así que no cuenta en ninguna estadística.
thinking = { $player } está pensando…
reminder = { $player }, te toca. El tiempo se acaba { $deadline }.
fading = A punto de desaparecer: { $marks }
board-in-play = Tablero en juego: { $board }
free-choice = Elección libre: elige un tablero y luego una de sus casillas.
series = Serie: { $x } · { $o } · { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }
rematch-offered = { $player } quiere la revancha.
rematch-offered-in = { $player } quiere la revancha en el modo { $mode }.
rematch-started = La revancha está más abajo.
private-game = Esta partida es privada y no tiene reloj. Si desaparece, `/ttt board` la recupera.
how-to-refresh = ¿No pasa nada? Pulsa 🔄.
how-to-refresh-typed = ¿No pasa nada? Usa `/ttt board`.
how-to-accept = Para aceptar, usa `/ttt draw`.
own-offer-stands = Has ofrecido un empate.

offer-draw-open = { $to }, { $from } te ofrece un empate.
offer-draw-accepted = { $to } ha aceptado el empate que ofreció { $from }.
offer-draw-declined = { $to } ha rechazado el empate que ofreció { $from }.
offer-draw-lapsed = El empate que ofreció { $from } ha caducado.
offer-undo-open = { $to }, { $from } pide deshacer su última jugada, y tu respuesta si ya la has hecho.
offer-undo-accepted = { $to } ha dejado que { $from } deshaga una jugada.
offer-undo-declined = { $to } no ha dejado que { $from } deshaga una jugada.
offer-undo-lapsed = La petición de { $from } para deshacer una jugada ha caducado.
offer-draw-note = La propuesta sigue en pie hasta que juegue { $to }. El reloj sigue corriendo.
offer-undo-note = Caduca con la siguiente jugada. El reloj sigue corriendo.

ping-began = { $player }, { $opponent } ha aceptado tu reto, y la partida en el modo { $mode } ha empezado.
ping-ended = { $player }, tu partida contra { $opponent } en el modo { $mode } ha terminado.

won-three = gana: ¡tres en raya!
won-four = gana: ¡cuatro en raya!
won-boards = gana: ¡tres tableros en raya!
won-misere = gana: { $loser } ha hecho tres en raya.
won-shape = gana: ¡figura completada!
won-by-losing-shape = gana: { $loser } ha completado una figura perdedora.
won-resign = gana: { $loser } se ha rendido.
won-timeout = gana: { $loser } se ha quedado sin tiempo.
draw-full = Empate: no quedan jugadas.
draw-repetition = Empate: la misma posición se ha dado tres veces.
draw-limit = Empate: se han hecho 100 jugadas.
draw-dead = Empate: ya nadie puede hacer una línea.
draw-dead-custom = Empate: ya nadie puede completar una figura.
draw-timeout = Empate: { $player } se ha quedado sin tiempo, pero su rival ya no podía ganar.
draw-agreed = Empate de mutuo acuerdo.
ended-aborted = La partida se ha anulado antes de que jugaran ambos lados. No cuenta.
ended-abandoned = La partida se ha anulado: el tiempo se acabó antes de que jugaran ambos lados.
ended-idle = La partida se ha anulado tras siete días sin jugadas. No cuenta.
ended-undelivered = La partida se ha anulado: no se pudo mostrar el tablero. No cuenta.
ended-stopped = La partida se ha detenido porque se puso fin a su arena. No cuenta.
ended-superseded = Has dejado esta partida para probar otra posición.
unrated-forfeit = No puntúa: terminó antes de que jugaran ambos lados.
unrated-computer = Las partidas contra la máquina no puntúan.
unrated-custom = Las partidas personalizadas no puntúan.
unrated-friendly = No puntúa: era una partida amistosa.
unrated-excluded = La puntuación general no cambia: este servidor ha excluido de la puntuación a una de las dos personas.
unrated-outside-server = Las partidas fuera de un servidor no puntúan.
unrated-daily-limit = La puntuación general no cambia: entre las mismas dos personas puntúan diez partidas al día en cada modo.

button-accept = Aceptar
button-decline = Rechazar
button-join = Unirse
button-cancel = Cancelar
button-computer = Contra la máquina
button-resign = Rendirse
button-undo = Deshacer
button-hint = Pista
button-draw = Ofrecer empate
button-how = Cómo jugar
button-boards = Otro tablero
button-rematch = Revancha
button-why = ¿Por qué?
button-try-it = Probar
button-moves = Todas las jugadas
button-patterns = Patrones
button-other-patterns = Otros patrones
button-back = Volver
button-keep-playing = Seguir jugando
button-forget = Borrar mis datos
button-new-season = Empezar la nueva temporada
button-play = Jugar
button-next-game = Siguiente partida
button-leave = Salir de la cola
button-withdraw = Desapuntarse
button-own-place = Mi puesto
button-end = Terminar
button-end-arena = Terminar la arena
button-try-again = Reintentar
button-share = Compartir
button-practise = Practicar
button-next-puzzle = Siguiente problema
button-daily = Jugar el problema de hoy

menu-mode = Cambiar el modo
menu-clock = Cambiar el tiempo por jugada
menu-computer = Contra la máquina: elegir nivel
menu-rematch = Revancha en otro modo
menu-level = Revancha en otro nivel
go-to-move = Ir a una jugada de la { $first } a la { $last }
menu-ranking = Ver otro modo

ask-resign = ¿Te rindes? Tu rival ganará esta partida.
ask-abort = ¿Quieres dejar la partida? Apenas ha empezado, así que se anulará sin resultado.
ask-forget = ¿Borrar todo lo guardado sobre ti, en todos los servidores? Tus resultados y puntuaciones se perderán para siempre, y las partidas que estés jugando terminarán como si te hubieras rendido.
forget-note = También se pierde tu racha de problemas. Si un servidor te ha excluido de su puntuación, eso se mantiene.
ask-new-season = ¿Terminar la temporada { $season }? Anunciaré aquí a sus mejores y todas las puntuaciones empezarán de cero. Sus clasificaciones y los totales se conservan. No se puede deshacer.
ask-end-arena = ¿Terminar ya la arena? No habrá más emparejamientos. Las partidas en curso acabarán y contarán.
ask-stop-arena = ¿Terminar la arena sin esperar a las últimas partidas? Se detendrán y no contarán.
ask-which-move = ¿En qué partida quieres jugar { $cell }?
ask-which-board = ¿Qué tablero quieres ver?
ask-which-draw = ¿En qué partida quieres ofrecer un empate?
ask-which-undo = ¿En qué partida quieres deshacer tu jugada?
ask-which-hint = ¿En qué partida quieres una pista?
ask-which-resign = ¿Cuál quieres abandonar?
which-just-ended = Otra de tus partidas aquí acaba de terminar, así que aún no he hecho nada.
which-private = privada
which-challenge = tu reto
which-more = Tus demás partidas están en `/ttt games`.
done-resigned = Has dejado la partida.
done-withdrawn = Has retirado tu reto.
done-computer-plays-on = Rechazo el empate: creo que voy mejor. Te toca.
done-forgotten = Hecho. Ya no hay nada guardado que te nombre, salvo que un servidor te haya excluido de su puntuación.
done-excluded = { $player } queda fuera de las clasificaciones y arenas de este servidor, y sus partidas no puntúan. `/ttt-admin include` lo deshace.
done-included = { $player } participa en las puntuaciones, clasificaciones y arenas de este servidor.
done-new-season = Ha empezado la temporada { $season }.
done-arena-ended = No habrá más emparejamientos. El podio llegará tras la última partida.
done-arena-stopped = Se han detenido las últimas partidas. Ahora llega el podio.
done-nothing = No se ha cambiado nada.
done-elsewhere = Hecho. El tablero muestra cómo va la partida.

why-grid = El árbitro lee el tablero fila por fila, como una sola cadena de texto:
why-large-grid = El árbitro lee el tablero como una sola cadena, que aquí se muestra fila por fila:
why-big-board = El árbitro lee el tablero grande como una sola cadena, con un carácter por cada tablero pequeño:
why-small-board = El árbitro lee el tablero de la última jugada ({ $board }) fila por fila, como una sola cadena de texto:
why-matched = Este patrón coincide:
why-explained = `([^.])` captura { $mark } (posición: { $first }). Cada `\1` exige esa misma ficha, y la encuentra (posiciones: { $rest }).
why-dots = Cada uno de los demás `.` salta una posición.
why-counts = Cada uno de los demás `.` salta una posición, o tantas como indique el número que lo sigue.
why-also = También coincide { $pattern }: { $cells }.
why-no-match = { $count ->
        [one] Ha probado { $count } patrón y no coincide, así que no hay línea.
       *[other] Ninguno de sus { $count } patrones coincide, así que no hay línea.
    }
why-patterns = { $count ->
        [one] Este es el único patrón del árbitro. Lo prueba tras una jugada en una de sus casillas.
       *[other] Estos son los { $count } patrones del árbitro, uno por línea o figura. Tras una jugada, prueba los que pasan por esa casilla.
    }
why-patterns-lose = Quien completa uno de los de arriba pierde.
why-patterns-page = Página { $number } de { $total }
why-start = Antes de la primera jugada
why-move = Jugada { $number } de { $total }
why-flags = `?` señala un error demostrado, y `?!`, una jugada dudosa para la máquina.
why-key-moves = Las jugadas clave, empezando por la peor
why-key-move = Jugada { $number }:
why-decided = Eso decidió la partida.
why-flawless = Nadie cometió ningún error.
why-none-found = La máquina no encontró ningún error claro, pero no pudo demostrar que no lo hubiera.
why-opening = Abrir en { $cell } da una victoria forzada a { $mark }: contra un juego perfecto, no hay defensa posible.

why-wins = Esta jugada gana.
why-kept-win = Esta jugada mantiene la victoria.
why-kept-draw = Esta jugada mantiene el empate.
why-kept-loss = Contra el mejor juego, la partida ya estaba perdida.
why-mistake = { $played } fue un error.
why-missed-win = { $played } pasó por alto una victoria en { $count }, con { $better }.
why-threw-win = { $played } dejó escapar la victoria. Con { $better } habría ganado.
why-threw-draw = { $played } dejó una posición perdida. Con { $better } habría mantenido el empate.
why-lost-at-once = { $played } perdió en el acto. { $better } lo habría evitado.
why-missed-block = { $played } pasó por alto el bloqueo en { $better }.
why-allowed-fork = { $played } permitió una doble amenaza en { $cell }. { $better } la habría evitado.
why-allowed-win = { $played } dio a { $mark } una victoria en { $count }. { $better } lo habría evitado.
why-opinion-fine = Opinión de la máquina: una jugada razonable.
why-opinion-better = { $played } parece peor que { $better }, en opinión de la máquina.
why-win-to-draw = Eso convirtió una victoria en empate.
why-win-to-loss = Eso convirtió una victoria en derrota.
why-draw-to-loss = Eso convirtió un empate en derrota.
why-wins-in = Desde aquí, { $mark } gana en { $count }.
why-wins-by-force = Desde aquí, { $mark } tiene una victoria forzada.

stats-server = { $player } en este servidor
stats-direct = { $player } fuera de los servidores
stats-none = Aún no hay partidas terminadas. Empieza una con `/ttt start`.
stats-people = Contra personas
stats-computer = Contra la máquina
stats-rating = puntuación { $rating }
stats-streak = Victorias seguidas: { $streak } ahora, récord de { $best }
stats-head-to-head = Contra { $rival }
stats-arenas = Arenas ganadas: { $count }
tally-short = { $wins }V { $losses }D { $draws }E
provisional = El signo ≈ indica una puntuación provisional, que se estabiliza con más partidas.
provisional-rank = Hasta entonces va por detrás de las consolidadas.
leaderboard-title = Clasificación
leaderboard-empty = Nadie tiene aún puntuación en este modo. Termina una partida contra otra persona y estrena la tabla: { $command }
leaderboard-own = { $player }, estás en el puesto { $rank }, con una puntuación de { $rating }.
leaderboard-unranked = { $player }, aún no tienes puntuación en este modo.
season = Temporada { $season }
season-empty = Nadie tuvo puntuación en este modo esa temporada.
season-over = ¡La temporada { $season } ha terminado!
season-begins = La temporada { $season } empieza ahora, con puntuaciones nuevas. Las anteriores siguen en { $command }.

games-none = No tienes ninguna partida en curso. Empieza una con `/ttt start`.
games-own-turn = Te toca
games-to-answer = Falta tu respuesta
games-challenge = reto
games-rematch = propuesta de revancha
games-offer-draw = propuesta de empate
games-offer-undo = petición para deshacer
games-their-turn = Le toca a tu rival
games-finished = Tus últimas partidas
games-won = Victoria
games-lost = Derrota
games-drawn = Empate
games-assisted = con ayuda

arena = Arena
arena-starts = empieza { $time }
arena-ends = termina { $time }
arena-last-games = se juegan las últimas partidas
arena-finished = clasificación final
arena-how = Pulsa **Jugar** para que te empareje. Puedes llegar tarde o irte antes.
arena-how-to-sign-up = Pulsa **Jugar** para apuntarte, y te avisaré cuando empiece.
arena-call = ¡La arena ha empezado! Pulsa **Jugar** para que te empareje.
arena-rules = La victoria da 2 puntos y el empate 1. Tiempo por jugada: { $time }.
arena-points = { $points } pts
arena-players = Participantes: { $count }
arena-signed-up = Personas apuntadas: { $count }
arena-waiting = En la cola: { $count }
arena-featured = La partida de cabeza, con unos segundos de retraso:
arena-over = ¡La arena ha terminado!
arena-no-games = No se terminó ninguna partida, así que no hay podio.
arena-tie-wins = { $ahead } supera a { $behind } con los mismos puntos: más victorias.
arena-tie-games = { $ahead } supera a { $behind } con los mismos puntos: menos partidas.
arena-tie-joined = { $ahead } supera a { $behind } con los mismos puntos: se unió antes.
arena-queued = Estás en la cola. Quédate aquí: tu tablero aparecerá en este mensaje, sin aviso.
arena-will-call = Te has apuntado. Te avisaré cuando empiece.
arena-not-queued = No estás en la cola.
arena-place = Puesto { $rank } de { $count }
arena-no-place = No tienes ningún resultado en esta arena.
arena-standings = Clasificación:

puzzle-win-in = Gana en { $count }
puzzle-task = Juegas con { $mark }. { $count ->
        [one] Gana en { $count } jugada.
       *[other] Fuerza la victoria en { $count } jugadas.
    }
puzzle-go-on = Bien por ahora. Jugadas que le quedan a { $mark }: { $count }
puzzle-vanishing = Las marcas desaparecen en este orden: { $marks }
puzzle-refuted = { $played } no: { $mark } responde { $answer } y ya no puedes forzar la victoria a tiempo.
puzzle-refuted-loses = { $played } no: { $mark } responde { $answer } y gana.
puzzle-refuted-at-once = { $played } no: pierde en el acto.
puzzle-refuted-draws = { $played } no: termina la partida en empate.
puzzle-solution = La solución: { $moves }
puzzle-solved = ¡Resuelto!
practice-title = Práctica

daily-title = Problema del día
daily-try = Intento { $number } de { $total }
daily-wrong = { $played } no: no fuerza la victoria a tiempo. Al final verás por qué.
daily-failed = Era tu último intento. Aquí está el problema otra vez.
daily-streak = Racha de problemas: { $streak } ahora, { $best } como máximo
daily-next = El próximo problema del día: { $time }
daily-shared-solved = { $player } lo resolvió en el intento { $number } de { $total }.
daily-shared-failed = { $player } no lo resolvió en { $total } intentos.
daily-shared-streak = Racha de problemas: { $streak }
daily-invitation = Tienes tres intentos, y solo tú ves tu tablero.
daily-solvers = Lo han resuelto en este servidor: { $count }
daily-more-solvers = Y { $count } más.
daily-streaks = Rachas más largas: { $players }

settings-title = Ajustes de este servidor
settings-language = Idioma: { $value }
settings-turn = Tiempo por jugada: { $value }
settings-marks = Fichas: { $x } y { $o }
settings-daily = Problema del día: { $value }
settings-daily-gone = detenido, porque { $channel } se eliminó o ya no puedo verlo. Configura { $option } para reanudarlo.
settings-hosts = Quién puede abrir una arena: { $value }
settings-mode = Modo, si no se indica ninguno: { $value }
settings-quiet = Menos mensajes: { $value }
settings-quiet-on = activado. Las partidas contra la máquina, las estadísticas y las clasificaciones son privadas, los retos sin usar se borran y los tableros terminados se reducen.
settings-quiet-off = desactivado
hosts-anyone = Cualquiera
hosts-staff = Staff (Gestionar servidor o Gestionar eventos)
settings-off = no se publica
settings-auto = Automático
settings-default = { $value } (por defecto)
settings-note = Un tiempo nuevo se aplica a los retos y partidas futuros, salvo que elijan un `clock`.
settings-marks-note = Si estas fichas no caben en un mensaje o Discord las rechaza, el tablero usa las fichas por defecto.

days = { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }

button-help-commands = Comandos
button-help-modes = Modos
button-help-cells = Casillas
button-help-rules = Reloj y propuestas
button-help-admins = Para admins
help-menu = Para retar a alguien, también puedes mantener pulsado su nombre o hacer clic derecho, y luego Aplicaciones y { $command }.
help-cells = Las columnas son letras y las filas son números, así que `a1` está arriba a la izquierda. También valen `B2`, `2b` y `2,3` (fila y luego columna). En 3×3, además, del `1` al `9` y palabras en inglés como `top left`. En el modo Gravedad basta con la columna: `d` o `4`.
help-rule-details = En el modo Fugaz hay empate si una posición se da tres veces, o tras 100 jugadas. En el Definitivo, si te mandan a un tablero ganado o lleno, puedes jugar en cualquiera que esté abierto.
help-own-rules = O crea tu propio juego, por ejemplo `/ttt start rules:5x5 win 4 lose 3`. Escribe un tamaño, luego `win` o `lose` con una o más figuras y, si quieres, `gravity` o `wrap`.
help-own-shapes = Una figura es un número de fichas en raya, como `4`, o un dibujo con `/` entre sus filas, como `XXX/.X.`. Un dibujo de todo el tablero sin `/` indica justo esas casillas. `wrap` une los bordes opuestos.
help-clock = `clock` fija el tiempo por jugada, de `30s` a `3d`. Si se agota, pierdes, salvo que tu rival ya no pudiera ganar.
help-rated = Las partidas entre personas en un servidor puntúan. Con `rated:false` es una amistosa, que permite deshacer jugadas.
help-several = En un canal puedes tener una partida rápida, una privada y, con cada rival, una lenta (una hora o más por jugada). Los comandos van a la rápida. Si no la hay, te pregunto a cuál te refieres, salvo que esté claro.
help-offers = `/ttt draw` y `/ttt undo` se lo proponen a tu rival. La propuesta de empate sigue en pie hasta que tu rival juegue, y la petición para deshacer, hasta la siguiente jugada. Si rechaza cualquiera de las dos, juega antes de volver a pedir.
help-computer = La máquina acepta el empate salvo que vaya mejor. Siempre permite deshacer o pedir pista, pero esa partida ya no cuenta en ninguna estadística.
help-arena = En una arena, la victoria da 2 puntos y el empate 1. A igualdad, gana quien tenga más victorias, y luego menos partidas.
help-daily = `/ttt daily` trae un problema nuevo a medianoche UTC, con tres intentos. Resuélvelo cada día para hacer racha. `/ttt puzzle` tiene un sinfín más, para practicar.

refuse-unknown-command = No conozco ese comando o esa opción. Consulta `/ttt help`.
refuse-misspelt = No conozco esa palabra. ¿Querías decir { $word }?
refuse-unknown-choice = { $option } debe ser uno de estos valores: { $choices }.
refuse-missing-option = Ese comando necesita { $option }.
refuse-too-long = { $option } es demasiado largo. Usa como máximo { $limit } caracteres.
refuse-unknown-button = No conozco ese botón. Prueba con `/ttt board` o `/ttt start`.
refuse-self = No puedes jugar contra ti. Elige a otra persona, o un `level` para jugar contra la máquina.
refuse-bot = Los demás bots no pueden jugar. Elige a una persona, o un `level` para jugar contra mí.
refuse-level-with-person = `level` es para las partidas contra la máquina. Quita `level` o bien `opponent`.
refuse-private-with-person = Solo puede ser privada una partida contra la máquina. Quita `private` o bien `opponent`.
refuse-private-with-clock = Una partida privada no tiene reloj. Quita `private` o bien `clock`.
refuse-cannot-be-rated = Solo puntúan las partidas entre personas en un servidor. Omite `rated`.
refuse-rated-with-rules = Las partidas personalizadas no puntúan. Quita `rated` o bien `rules`.
refuse-mode-with-rules = Tanto `mode` como `rules` eligen el juego. Omite una de las dos opciones.
refuse-rules-too-long = Las reglas, sin abreviar, admiten hasta { $limit } caracteres. Ejemplo: { $example }
refuse-rules-no-size = { $word } no es un tamaño de tablero, que debe ir primero. Ejemplo: { $example }
refuse-rules-board-size = { $word } debe estar entre `3x3` y `5x5`, o `9x7` con `gravity`. Ejemplo: { $example }
refuse-rules-unknown-word = { $word } no es una figura, `win`, `lose`, `gravity` ni `wrap`. Ejemplo: { $example }
refuse-rules-no-effect = Falta `win` o `lose` antes de { $word }. Ejemplo: { $example }
refuse-rules-no-shape = Falta una figura después de { $word }. Ejemplo: { $example }
refuse-rules-no-goal = Después de { $word }, añade `win` o `lose` y una figura. Ejemplo: { $example }
refuse-rules-shape-size = { $word } debe tener de 2 a 7 casillas. Ejemplo: { $example }
refuse-rules-does-not-fit = { $word } no cabe en este tablero. Ejemplo: { $example }
refuse-rules-pattern = { $word } no es un patrón del árbitro para este tablero. Ejemplo: { $example }
refuse-rules-many-shapes = { $word } es una figura de más: el límite es 8. Ejemplo: { $example }
refuse-nobody-else = Nadie más puede ver este chat. Reta a esa persona en un canal en común, o quita `opponent` para jugar contra mí.
refuse-nobody-would-see = Nadie más vería tu reto, porque aquí no tienes el permiso «Usar aplicaciones externas». Pídeselo a quien administre el servidor, o elige un `level` para jugar contra la máquina.
refuse-not-your-challenge = Ese botón es para otra persona. Lanza tu propio reto con `/ttt start`.
refuse-own-challenge = Este reto es tuyo. Espera a que alguien lo acepte.
refuse-not-your-terms = Solo { $player } puede cambiar este reto. Pídeselo, o lanza el tuyo con `/ttt start`.
refuse-terms-changed = El reto acaba de cambiar, así que no ha empezado ninguna partida. Léelo de nuevo, y vuelve a pulsar si te parece bien.
refuse-challenge-closed = Ese reto ya no está abierto. Lanza otro con `/ttt start`.
refuse-already-playing = { $player } ya está jugando una partida rápida en este canal. Inténtalo cuando acabe esa partida, usa otro canal o elige un `clock` de una hora o más.
refuse-already-playing-slow = Ya hay una partida lenta contra esa persona en este canal. Termínala primero, usa otro canal o elige un `clock` de menos de una hora.
refuse-already-playing-private = Ya tienes una partida privada en este canal. Termínala primero. `/ttt board` la recupera, salvo que tengas aquí una partida rápida.
refuse-just-declined = { $player } ha rechazado tu último reto, así que toca esperar diez minutos. Podrás lanzarle otro { $time }.
refuse-too-many = { $player } ha llegado al límite de partidas y retos abiertos ({ $limit }). Antes tiene que terminar alguno.
refuse-many-challenges = Has llegado al límite de retos sin aceptar: { $limit } en diez minutos. Podrás lanzar otro { $time }.
refuse-many-games = Has llegado al límite de partidas empezadas aquí y no jugadas hasta el final: { $limit } en diez minutos. Podrás empezar otra { $time }.
refuse-many-boards = Has llegado al límite de `/ttt board` y `/ttt undo` aquí: { $limit } en diez minutos. Podrás volver a usarlo { $time }. Las jugadas funcionan como siempre.
refuse-many-offers = Has llegado al límite de propuestas aquí: { $limit } en diez minutos. Podrás hacer otra { $time }.
refuse-many-records = Has llegado al límite de estadísticas y clasificaciones: { $limit } en diez minutos. Podrás volver a pedirlas { $time }.
refuse-many-shares = Has llegado al límite de resultados compartidos: { $limit } en diez minutos. Podrás volver a compartir { $time }.
refuse-many-arenas = Has llegado al límite de arenas nuevas: { $limit } en una hora. Podrás abrir otra { $time }.
refuse-read-only = No puedes enviar mensajes en este canal, así que no puedo publicar aquí por ti. Usa un canal en el que puedas escribir.
refuse-shared-here = Ya has compartido este resultado aquí. Para compartirlo en otro canal, usa `/ttt daily` allí.
refuse-no-game = No tienes ninguna partida en este canal. Empieza una con `/ttt start`, o busca las tuyas con `/ttt games`.
refuse-not-your-game = No juegas en esta partida. Empieza la tuya con `/ttt start`.
refuse-not-your-turn = No es tu turno. Espera a que juegue tu rival.
refuse-game-over = Esa partida ha terminado. Empieza otra con `/ttt start`.
refuse-game-gone = Esa partida ya no está guardada. Empieza otra con `/ttt start`.
refuse-unreadable-cell = No reconozco esa casilla. Escribe una letra y un número, de `a1` a { $last }.
refuse-off-board = Esa casilla está fuera del tablero. Elige una de `a1` a { $last }.
refuse-taken = La casilla { $cell } está ocupada. Elige una vacía.
refuse-wrong-board = Hay otro tablero en juego. Elige una casilla de { $first } a { $last }.
refuse-closed-board = Ese tablero ya está ganado. Elige una casilla de uno abierto.
refuse-unreadable-column = No reconozco esa columna. Escribe una letra de la `a` a la { $letter }, o un número del `1` al { $number }.
refuse-column-full = La columna { $column } está llena. Elige otra.
refuse-lands-elsewhere = En esa columna, la ficha caería en { $cell }. Juega esa casilla u otra columna.
refuse-position-changed = La partida ha cambiado entretanto. Mira el tablero y vuelve a intentarlo.
refuse-early-draw = El empate se puede ofrecer cuando hayan jugado ambos lados. Hasta entonces, `/ttt resign` termina la partida sin resultado.
refuse-offer-stands = Ya hay una propuesta sin responder en esta partida. Inténtalo cuando tenga respuesta o haya caducado.
refuse-offer-declined = Tu última propuesta fue rechazada. Haz una jugada antes de proponer otra.
refuse-own-offer = Esta propuesta es tuya. Espera la respuesta de tu rival.
refuse-offer-hidden = Tu rival no vería tu propuesta, porque aquí no tienes el permiso Usar aplicaciones externas. Pídeselo a un admin.
refuse-nothing-to-undo = No tienes ninguna jugada que deshacer. Juega una primero.
refuse-undo-rated = En una partida puntuable no se deshacen jugadas. Para poder hacerlo, usa `/ttt start rated:false`.
refuse-undo-arena = En una arena no se deshacen jugadas. Para poder hacerlo, usa `/ttt start rated:false`.
refuse-hint = Solo hay pistas contra la máquina. Tras esta partida, 🔍 muestra las mejores jugadas.
refuse-rematch-started = La revancha ya ha empezado. `/ttt board` la muestra mientras dure.
refuse-opponent-forgotten = Los datos de tu rival se han borrado, así que no hay revancha. Usa `/ttt start`.
refuse-cannot-post = Una arena necesita un canal de un servidor del que yo sea miembro y donde pueda ver y enviar mensajes. Pídeselo a un admin, o prueba en otro canal.
refuse-out-of-range = { $option } debe estar entre 1 y { $limit }.
refuse-arena-running = Este canal ya tiene una arena. Únete, o usa otro canal.
refuse-arena-over = Esa arena ha terminado. Cuando acabe su última partida, `/ttt arena` abre otra.
refuse-arena-full = Esta arena está llena ({ $limit } personas). Abre otra en un canal distinto con `/ttt arena`.
refuse-excluded = Este servidor te ha excluido de sus arenas. Habla con un admin.
refuse-finish-first = Termina primero tu partida rápida en este canal, y vuelve a pulsar.
refuse-not-your-arena = Solo puede terminar una arena quien la abrió o quien tenga Gestionar servidor o Gestionar eventos. Para dejar de jugar, basta con no entrar en la cola.
refuse-last-games = Ya no hay más emparejamientos. Solo puede detener las últimas partidas quien tenga Gestionar servidor o Gestionar eventos.
refuse-staff-host = En este servidor, solo pueden abrir una arena las personas con Gestionar servidor o Gestionar eventos. Pídeselo a una de ellas.
refuse-puzzle-closed = Ese problema ya no está abierto. El de hoy está en `/ttt daily`.
refuse-practice-closed = Ese problema ya no está guardado. Hay uno nuevo en `/ttt puzzle`.
refuse-no-such-puzzle = En el modo { $mode }, un problema se gana en { $limit } como máximo. Elige un `win_in` menor, u otro `mode`.
refuse-puzzle-has-keys = Ese comando es para partidas. Para jugar en tu problema, pulsa un botón bajo su tablero. Si ya no está, usa { $command }. Para encontrar una partida, usa `/ttt games`.
refuse-result-hidden = Nadie más vería tu resultado, porque aquí no tienes el permiso Usar aplicaciones externas. Compártelo en otro sitio desde `/ttt daily`.
refuse-cannot-post-there = No pude publicar en ese canal, así que no cambió ningún ajuste. Dame Ver canal y Enviar mensajes allí, o elige otro, y vuelve a intentarlo.
refuse-post-unconfirmed = Discord no ha confirmado mi publicación en ese canal, así que no cambió ningún ajuste. Aún puede aparecer. Vuelve a intentarlo en un momento.
refuse-daily-on-and-off = `daily_channel` activa la publicación diaria y `daily_off` la desactiva. Omite una de las dos.
refuse-bot-stats = Los bots no tienen estadísticas. Elige a una persona.
refuse-no-such-season = Este servidor va por la temporada { $season }. Elige esa o una anterior, desde la 1.
refuse-season-over = Esa temporada ya ha terminado. Para terminar la actual, usa `/ttt-admin new-season`.
refuse-server-only = Eso solo funciona en un servidor. `/ttt stats` también funciona aquí.
refuse-manage-server = Para eso hace falta el permiso «Gestionar servidor». Habla con quien lo administre.
refuse-turn-seconds = `turn_seconds` debe estar entre 1 y 604800 (siete días), o ser 0 para usar el valor por defecto.
refuse-not-an-emoji = { $option } debe ser un solo emoji, estándar o de este servidor, o bien `default`.
refuse-reserved-emoji = Los tableros ya usan ese emoji para otra cosa. Elige otro para { $option }.
refuse-same-marks = Ambos lados tendrían la misma ficha. Elige dos distintas.
refuse-unavailable = Ahora mismo no puedo acceder a mi base de datos, así que esa jugada o acción no se ha hecho. No se ha perdido nada: inténtalo de nuevo en un momento.
refuse-unconfirmed = Mi base de datos acaba de fallar, así que no sé si esa jugada o acción se ha guardado. Si es así, el tablero lo mostrará pronto; si no, inténtalo de nuevo.
refuse-forget-unfinished = Las partidas y los retos que tuvieras abiertos han terminado, pero mi base de datos falló antes de borrar tus datos. Vuelve a usar `/ttt forget` en un momento.
refuse-forget-unconfirmed = Mi base de datos falló a medio camino. Puede que algunas de tus partidas hayan terminado y que tus datos sigan guardados. Vuelve a usar `/ttt forget` en un momento.
refuse-internal = Algo ha fallado por mi parte. Inténtalo de nuevo, o mira cómo va tu partida con `/ttt board`.

describe-ttt = Juega al tres en raya
describe-start = Reta a alguien o juega contra la máquina
describe-start-opponent = A quién retar. Déjalo vacío para que pueda unirse cualquiera
describe-start-mode = Las reglas de la partida
describe-start-level = Juega contra la máquina, en este nivel
describe-start-first = Quién empieza
describe-start-clock = El tiempo por jugada. Si lo omites, el del servidor
describe-start-rated = Si la partida puntúa. Elige False para una amistosa
describe-start-private = Elige True para jugar contra la máquina sin que nadie más lo vea
describe-start-rules = Tu propio juego en lugar de un modo, por ejemplo 5x5 win 4 lose 3
describe-move = Juega una casilla por su nombre
describe-move-cell = La casilla, por ejemplo b2. En el modo Gravedad, una columna, por ejemplo d
describe-board = Vuelve a publicar tu tablero
describe-draw = Ofrece un empate
describe-undo = Deshaz tu última jugada
describe-hint = Pide una pista a la máquina
describe-resign = Ríndete o retira tu reto
describe-games = Encuentra tus partidas
describe-arena = Organiza un torneo aquí
describe-arena-mode = Las reglas con las que jugar
describe-arena-minutes = Cuánto dura. Si lo omites, 15
describe-arena-clock = Tiempo por jugada. Si lo omites, 30 segundos (1 minuto en Definitivo)
describe-arena-starts-in = Minutos hasta el inicio. Mientras, la gente puede apuntarse
describe-arena-rules = Tu propio juego en lugar de un modo, por ejemplo 5x5 win 4 lose 3
describe-daily = Resolver el problema de hoy
describe-puzzle = Practicar con tantos problemas como quieras
describe-puzzle-mode = Las reglas de los problemas
describe-puzzle-win-in = En cuántas jugadas se gana. Si lo omites, los problemas se adaptan a tus resultados
describe-stats = Muestra resultados y puntuación
describe-stats-player = De quién mostrar las estadísticas
describe-leaderboard = Muestra a los mejores
describe-leaderboard-mode = El modo de la clasificación
describe-leaderboard-season = La temporada. Si la omites, la actual
describe-forget = Borra tus datos
describe-help = Explica los comandos, las casillas y los modos
describe-settings = Muestra o cambia los ajustes del tres en raya de este servidor
describe-settings-language = El idioma que habla el bot aquí
describe-settings-turn-seconds = Segundos por jugada, o 0 para usar el valor por defecto
describe-settings-x-mark = Un emoji para quien empieza, o la palabra default
describe-settings-o-mark = Un emoji para quien juega en segundo lugar, o la palabra default
describe-settings-daily-channel = Publicar el problema en este canal cada día, desde ahora
describe-settings-daily-off = Elige True para dejar de publicar el problema
describe-settings-arena-hosts = Quién puede abrir una arena
describe-settings-default-mode = El modo que se usa si no se indica ninguno
describe-settings-quiet = Elige True: partidas en solitario, estadísticas y clasificaciones en privado, y el canal despejado
describe-admin = Gestiona las clasificaciones de tres en raya de este servidor
describe-exclude = Saca a alguien de las clasificaciones y las arenas
describe-exclude-player = A quién excluir
describe-include = Deshaz una exclusión
describe-include-player = A quién volver a incluir
describe-new-season = Termina esta temporada y reinicia las puntuaciones
command-challenge-user = Jugar al tres en raya

terminal-welcome = Escribe `start` para una partida de dos, o `start hard` para jugar contra la máquina. Luego escribe una casilla, como `b2`, o una palabra entre [corchetes]. `daily` abre el problema del día, y `puzzle`, uno para practicar. `help` muestra los comandos y sus opciones, y con `quit` sales.
terminal-player = Participante { $number }
terminal-computer = Máquina
terminal-options = Opciones, como en `/ttt start mode:big level:hard`
terminal-deadline = en { $time }
