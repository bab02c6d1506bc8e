# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Italiano

mode-classic = Classica
mode-misere = A perdere
mode-vanish = Fantasma
mode-big = Grande
mode-ultimate = Supertris
mode-gravity = Gravità
mode-custom = Personalizzata
mode-squava = Squava
mode-torus = Toroide
mode-mini = Gravità mini
mode-wide = Gravità larga
mode-squares = Quadrati

summary-classic = Classica: 3×3, con tre in fila vinci
summary-misere = A perdere: 3×3, con tre in fila perdi
summary-vanish = Fantasma: 3×3, il tuo segno più vecchio sparisce
summary-big = Grande: 5×5, con quattro in fila vinci
summary-ultimate = Supertris: nove griglie in una
summary-gravity = Gravità: i segni cadono, con quattro in fila vinci
summary-squava = Squava: con quattro in fila vinci, ma con tre perdi
summary-torus = Toroide: quattro in fila su 4×4, con i bordi collegati
summary-mini = Gravità mini: cinque colonne, con quattro in fila vinci
summary-wide = Gravità larga: nove colonne, con quattro in fila vinci
summary-squares = Quadrati: con un quadrato di quattro segni vinci

rule-classic = Con tre in fila vinci.
rule-misere = Con tre in fila perdi.
rule-vanish = Con tre in fila vinci, ma il tuo quarto segno elimina il più vecchio dei tuoi.
rule-big = Con quattro in fila vinci.
rule-ultimate = Vinci tre griglie in fila. La casella che occupi decide la griglia dell'avversario.
rule-gravity = Ogni tasto fa cadere il tuo segno nella colonna con la sua lettera. Con quattro in fila vinci.

how-classic = A turno, segnate una casella vuota. Una linea può essere orizzontale, verticale o diagonale.
how-misere = A turno, segnate una casella vuota, cercando di non lasciarne di sicure all'avversario. Una linea può essere orizzontale, verticale o diagonale.
how-vanish = Non hai mai più di tre segni. Il prossimo a sparire appare come 💨 sui tasti, e sparisce prima che una linea conti. È pareggio quando una posizione si presenta tre volte, o dopo 100 mosse.
how-big = A turno, segnate una casella vuota. Una linea può essere orizzontale, verticale o diagonale.
how-ultimate = Con tre in fila vinci una griglia piccola. Se occupi la casella in alto a sinistra di una griglia qualsiasi, l'avversario deve giocare nella griglia in alto a sinistra, incorniciata da 🟨. Se è già vinta o piena, può sceglierne una qualsiasi ancora aperta.
how-gravity = Un segno cade nella casella vuota più bassa della sua colonna. I tasti da `a` a `d` sono le quattro colonne a sinistra, quelli da `e` a `g` le tre a destra. Una linea può essere orizzontale, verticale o diagonale.
how-custom = A turno, mettete un segno. La prima forma completata decide la partita. Se nessuno può più completarne una, è pareggio.
how-to-move = Premi un tasto sotto la griglia, o usa `/ttt move`.

shape-row-win = Con { $count } in fila vinci, in qualsiasi direzione.
shape-row-lose = Con { $count } in fila perdi, in qualsiasi direzione.
shape-picture-win = { $count ->
    [1] Per vincere, crea questa forma in un punto qualsiasi, anche ruotata o speculare:
   *[other] Per vincere, crea una di queste forme in un punto qualsiasi, anche ruotata o speculare:
}
shape-picture-lose = { $count ->
    [1] Perdi se crei questa forma in un punto qualsiasi, anche ruotata o speculare:
   *[other] Perdi se crei una di queste forme in un punto qualsiasi, anche ruotata o speculare:
}
shape-exact-win = { $count ->
    [1] Per vincere, occupa esattamente queste caselle:
   *[other] Per vincere, occupa tutte le caselle di una di queste forme:
}
shape-exact-lose = { $count ->
    [1] Perdi se occupi esattamente queste caselle:
   *[other] Perdi se occupi tutte le caselle di una di queste forme:
}
shape-both = Una mossa che fa entrambe le cose vince.
shape-gravity = I segni cadono lungo la loro colonna.
shape-wrap = I bordi opposti sono collegati.
shape-wrap-sides = I bordi sinistro e destro sono collegati.
best-play-x = { $x }, che muove per primo, ha una vittoria forzata.
best-play-o = { $o }, che muove per secondo, ha una vittoria forzata.
best-play-draw = Un gioco equo: giocando al meglio si pareggia.

level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-expert = Esperto

first-random = A caso
first-me = Io
first-opponent = Il mio avversario

board-a1 = in alto a sinistra
board-b1 = in alto
board-c1 = in alto a destra
board-a2 = a sinistra
board-b2 = al centro
board-c2 = a destra
board-a3 = in basso a sinistra
board-b3 = in basso
board-c3 = in basso a destra

forgotten-player = un ex giocatore

challenge-direct = { $to }, { $from } ti sfida a tris!
challenge-open = { $from } vuole giocare a tris. Chiunque può partecipare!
challenge-first = Inizia { $player }.
challenge-first-joiner = Inizia chi accetta la sfida.
challenge-first-random = Chi inizia si decide a testa o croce.
challenge-expires = La sfida scade { $deadline }.
terms-clock = { $time } per mossa
terms-rated = Classificata
terms-unrated = Non classificata
terms-no-reminders = Non sono un membro qui, quindi non posso inviare un promemoria prima che scada il tempo. `/ttt games` mostra a chi tocca.
challenge-declined = La sfida di { $from } è stata rifiutata.
challenge-withdrawn = { $from } ha ritirato la sfida.
challenge-replaced = { $from } ha sostituito questa sfida con una nuova.
challenge-busy = { $from } ha iniziato un'altra partita, quindi questa sfida è chiusa.
challenge-expired = La sfida di { $from } è scaduta. Lanciane una nuova con `/ttt start`.

versus = { $x } contro { $o }
last-move = Ultima mossa: { $mark } { $cell }
to-move = Muove { $player }
time-runs-out = Il tempo scade { $deadline }.
how-to-resign = Per arrenderti, usa `/ttt resign`.
how-to-undo = Puoi usare anche `/ttt undo` e `/ttt hint`.
quick-comes-first = Finché hai una partita rapida qui, i comandi valgono per quella.
hint = Io giocherei { $cell }.
assisted = Con una mossa annullata o un suggerimento, questa partita non conta nelle statistiche.
tried-out = Questa partita è iniziata da una posizione di un'analisi, quindi non conta nelle statistiche.
thinking = { $player } sta pensando…
reminder = { $player }, tocca a te. Il tempo scade { $deadline }.
fading = Prossimi a sparire: { $marks }
board-in-play = Griglia in gioco: { $board }
free-choice = Scelta libera: scegli una griglia, poi una sua casella.
series = Parziale: { $x } · { $o } · { $draws ->
        [one] { $draws } pareggio
       *[other] { $draws } pareggi
    }
rematch-offered = { $player } vuole la rivincita.
rematch-offered-in = { $player } vuole la rivincita in modalità { $mode }.
rematch-started = La rivincita è qui sotto.
private-game = Questa partita è privata e senza limiti di tempo. Se sparisce, `/ttt board` la fa ricomparire.
how-to-refresh = Non succede nulla? Premi 🔄.
how-to-refresh-typed = Non succede nulla? Usa `/ttt board`.
how-to-accept = Per accettare, usa `/ttt draw`.
own-offer-stands = Hai proposto il pareggio.

offer-draw-open = { $to }, { $from } propone il pareggio.
offer-draw-accepted = { $to } ha accettato il pareggio proposto da { $from }.
offer-draw-declined = { $to } ha rifiutato il pareggio proposto da { $from }.
offer-draw-lapsed = La proposta di pareggio di { $from } è decaduta.
offer-undo-open = { $to }, { $from } chiede di annullare la sua ultima mossa e la tua eventuale risposta.
offer-undo-accepted = { $to } ha permesso a { $from } di annullare una mossa.
offer-undo-declined = { $to } non ha permesso a { $from } di annullare una mossa.
offer-undo-lapsed = La richiesta di { $from } di annullare una mossa è decaduta.
offer-draw-note = Vale finché { $to } non muove. Il tempo continua a scorrere.
offer-undo-note = Decade alla prossima mossa. Il tempo continua a scorrere.

ping-began = { $player }, { $opponent } ha accettato la tua sfida e la partita in modalità { $mode } è iniziata.
ping-ended = { $player }, la tua partita in modalità { $mode } contro { $opponent } è finita.

won-three = vince con tre in fila!
won-four = vince con quattro in fila!
won-boards = vince con tre griglie in fila!
won-misere = vince: { $loser } ne ha messi tre in fila.
won-shape = vince completando una forma!
won-by-losing-shape = vince: { $loser } ha completato una forma perdente.
won-resign = vince per resa di { $loser }.
won-timeout = vince: { $loser } ha esaurito il tempo.
draw-full = Pareggio: non ci sono più mosse.
draw-repetition = Pareggio: la stessa posizione si è presentata tre volte.
draw-limit = Pareggio: sono state giocate 100 mosse.
draw-dead = Pareggio: nessuno può più formare una linea.
draw-dead-custom = Pareggio: nessuno può più completare una forma.
draw-timeout = Pareggio: { $player } ha esaurito il tempo, ma l'avversario non avrebbe potuto vincere.
draw-agreed = Pareggio di comune accordo.
ended-aborted = La partita è stata annullata prima che entrambi avessero mosso. Non conta.
ended-abandoned = La partita è stata annullata: il tempo è scaduto prima che entrambi avessero mosso.
ended-idle = La partita è stata annullata dopo sette giorni senza mosse. Non conta.
ended-undelivered = La partita è stata annullata: non è stato possibile mostrare la griglia. Non conta.
ended-stopped = La partita è stata interrotta perché la sua arena è stata terminata. Non conta.
ended-superseded = Hai lasciato questa partita per provare un'altra posizione.
unrated-forfeit = Non classificata: è finita prima che entrambi avessero mosso.
unrated-computer = Le partite contro il computer non sono classificate.
unrated-custom = Le partite personalizzate non sono classificate.
unrated-friendly = Non classificata: era un'amichevole.
unrated-excluded = Non classificata: questo server ha escluso uno dei giocatori dai suoi punteggi.
unrated-outside-server = Le partite fuori da un server non sono classificate.
unrated-daily-limit = Non classificata: gli stessi due giocatori hanno al massimo dieci partite classificate al giorno per modalità.

button-accept = Accetta
button-decline = Rifiuta
button-join = Partecipa
button-cancel = Annulla
button-computer = Sfida il computer
button-resign = Arrenditi
button-undo = Annulla mossa
button-hint = Suggerimento
button-draw = Proponi pareggio
button-how = Come si gioca
button-boards = Altra griglia
button-rematch = Rivincita
button-why = Perché?
button-try-it = Prova
button-moves = Tutte le mosse
button-patterns = Pattern
button-other-patterns = Altri pattern
button-back = Indietro
button-keep-playing = Continua a giocare
button-forget = Elimina i miei dati
button-new-season = Inizia la nuova stagione
button-play = Gioca
button-next-game = Prossima partita
button-leave = Esci dalla coda
button-withdraw = Ritirati
button-own-place = La mia posizione
button-end = Termina
button-end-arena = Termina l'arena
button-try-again = Riprova
button-share = Condividi
button-practise = Allenati
button-next-puzzle = Prossimo puzzle
button-daily = Gioca il puzzle di oggi

menu-mode = Cambia la modalità
menu-clock = Cambia il tempo
menu-computer = Sfida il computer: scegli il livello
menu-rematch = Rivincita in un'altra modalità
menu-level = Rivincita a un altro livello
go-to-move = Vai a una mossa da { $first } a { $last }
menu-ranking = Mostra un'altra modalità

ask-resign = Vuoi arrenderti? L'avversario vincerà questa partita.
ask-abort = Vuoi lasciare la partita? È appena iniziata, quindi sarà annullata senza risultato.
ask-forget = Vuoi eliminare tutti i dati salvati su di te, in ogni server? Statistiche e punteggi andranno persi per sempre, e ogni tua partita in corso finirà come in caso di resa.
forget-note = Perderai anche la tua serie di puzzle. Un'eventuale esclusione dai punteggi di un server resta.
ask-new-season = Vuoi terminare la stagione { $season }? Annuncerò qui i suoi migliori giocatori e tutti i punteggi ripartiranno da capo. Le sue classifiche e i totali di tutti restano. L'azione è irreversibile.
ask-end-arena = Vuoi terminare l'arena ora? Non ci saranno altri abbinamenti. Le partite in corso arriveranno alla fine e conteranno.
ask-stop-arena = Vuoi terminare l'arena senza aspettare le ultime partite? Saranno interrotte e non conteranno.
ask-which-move = In quale partita vuoi giocare { $cell }?
ask-which-board = Quale griglia vuoi vedere?
ask-which-draw = In quale partita vuoi proporre il pareggio?
ask-which-undo = In quale partita vuoi annullare la tua mossa?
ask-which-hint = In quale partita vuoi un suggerimento?
ask-which-resign = Quale vuoi abbandonare?
which-just-ended = Un'altra tua partita qui è appena finita, quindi non ho ancora fatto nulla.
which-private = privata
which-challenge = la tua sfida
which-more = Le altre tue partite sono in `/ttt games`.
done-resigned = Hai lasciato la partita.
done-withdrawn = La tua sfida è stata ritirata.
done-computer-plays-on = Rifiuto il pareggio: credo di essere in vantaggio. Tocca a te.
done-forgotten = Fatto. Nessun dato salvato fa più riferimento a te, salvo un'eventuale esclusione dai punteggi di un server.
done-excluded = { $player } è fuori dalle classifiche e dalle arene di questo server, e le sue partite non sono classificate. Per annullare, usa `/ttt-admin include`.
done-included = { $player } rientra nei punteggi, nelle classifiche e nelle arene di questo server.
done-new-season = La stagione { $season } è iniziata.
done-arena-ended = Non ci saranno altri abbinamenti. Il podio arriverà dopo l'ultima partita.
done-arena-stopped = Le ultime partite sono state interrotte. Segue il podio.
done-nothing = Non è stato modificato nulla.
done-elsewhere = Fatto. La griglia mostra la situazione della partita.

why-grid = L'arbitro legge la griglia riga per riga, come un'unica stringa:
why-large-grid = L'arbitro legge la griglia come un'unica stringa, mostrata qui una riga alla volta:
why-big-board = L'arbitro legge la griglia grande come un'unica stringa, con un carattere per ogni griglia piccola:
why-small-board = L'arbitro legge la griglia dell'ultima mossa ({ $board }) riga per riga, come un'unica stringa:
why-matched = Questo pattern corrisponde:
why-explained = `([^.])` cattura { $mark } in { $first }. Ogni `\1` richiede di nuovo quel segno, e lo trova in { $rest }.
why-dots = Ogni `.` semplice salta un posto.
why-counts = Ogni `.` semplice salta un posto, o quanti ne indica il numero che lo segue.
why-also = Corrisponde anche { $pattern }, in { $cells }.
why-no-match = { $count ->
        [one] Il suo unico pattern non corrisponde, quindi non c'è nessuna linea.
       *[other] Nessuno dei suoi { $count } pattern corrisponde, quindi non c'è nessuna linea.
    }
why-patterns = Ecco i pattern dell'arbitro ({ $count } in tutto), uno per ogni linea o forma. Dopo una mossa, prova quelli che passano per quella casella.
why-patterns-lose = Chi completa uno di quelli qui sopra perde.
why-patterns-page = Pagina { $number } di { $total }
why-start = Prima della prima mossa
why-move = Mossa { $number } di { $total }
why-flags = `?` indica un errore dimostrato, `?!` una mossa che il computer ritiene dubbia.
why-key-moves = Le mosse che hanno pesato, a partire dalla peggiore
why-key-move = Mossa { $number }:
why-decided = Questo ha deciso la partita.
why-flawless = Nessuno ha commesso errori.
why-none-found = Il computer non ha trovato errori evidenti, ma non ha potuto dimostrare che non ce ne fossero.
why-opening = L'apertura { $cell } dà a { $mark } una vittoria forzata: contro un gioco perfetto, nessuna difesa regge.

why-wins = Questa mossa vince.
why-kept-win = Questa mossa mantiene la vittoria.
why-kept-draw = Questa mossa mantiene il pareggio.
why-kept-loss = Contro un gioco perfetto, la partita era già persa.
why-mistake = { $played } è stato un errore.
why-missed-win = { $played } ha mancato { $better }, una vittoria in { $count }.
why-threw-win = { $played } ha buttato via una vittoria. { $better } avrebbe vinto.
why-threw-draw = { $played } ha portato a una posizione persa. { $better } avrebbe mantenuto il pareggio.
why-lost-at-once = { $played } ha perso all'istante. { $better } lo avrebbe evitato.
why-missed-block = { $played } ha mancato il blocco in { $better }.
why-allowed-fork = { $played } ha permesso una doppia minaccia in { $cell }. { $better } l'avrebbe impedita.
why-allowed-win = { $played } ha dato a { $mark } una vittoria in { $count }. { $better } l'avrebbe impedita.
why-opinion-fine = Il parere del computer: una mossa ragionevole.
why-opinion-better = Secondo il computer, { $played } sembra più debole di { $better }.
why-win-to-draw = Così una vittoria è diventata un pareggio.
why-win-to-loss = Così una vittoria è diventata una sconfitta.
why-draw-to-loss = Così un pareggio è diventato una sconfitta.
why-wins-in = Da qui, { $mark } vince in { $count }.
why-wins-by-force = Da qui, { $mark } ha una vittoria forzata.

stats-server = { $player } in questo server
stats-direct = { $player } fuori dai server
stats-none = Ancora nessuna partita conclusa. Iniziane una con `/ttt start`.
stats-people = Contro persone
stats-computer = Contro il computer
stats-rating = punteggio { $rating }
stats-streak = Vittorie di fila: ora { $streak }, record { $best }
stats-head-to-head = Contro { $rival }
stats-arenas = Arene vinte: { $count }
tally-short = { $wins }V { $losses }S { $draws }P
provisional = ≈ indica un punteggio provvisorio, che si stabilizza con altre partite.
provisional-rank = Fino ad allora resta sotto quelli stabili in classifica.
leaderboard-title = Classifica
leaderboard-empty = Nessuno ha ancora un punteggio in questa modalità. Concludi una partita contro un'altra persona per aprire la classifica: { $command }
leaderboard-own = { $player }, la tua posizione è { $rank }, con un punteggio di { $rating }.
leaderboard-unranked = { $player }, non hai ancora un punteggio in questa modalità.
season = Stagione { $season }
season-empty = In quella stagione nessuno aveva un punteggio in questa modalità.
season-over = La stagione { $season } è finita!
season-begins = La stagione { $season } inizia ora, con nuovi punteggi. Quelli vecchi restano in { $command }.

games-none = Non hai partite in corso. Iniziane una con `/ttt start`.
games-own-turn = Tocca a te
games-to-answer = In attesa della tua risposta
games-challenge = sfida
games-rematch = proposta di rivincita
games-offer-draw = proposta di pareggio
games-offer-undo = richiesta di annullare una mossa
games-their-turn = In attesa dell'avversario
games-finished = Le tue ultime partite
games-won = Vinta
games-lost = Persa
games-drawn = Pareggiata
games-assisted = con aiuti

arena = Arena
arena-starts = inizia { $time }
arena-ends = finisce { $time }
arena-last-games = le ultime partite stanno finendo
arena-finished = classifica finale
arena-how = Premi **Gioca** per trovare un avversario. Puoi entrare e uscire quando vuoi.
arena-how-to-sign-up = Premi **Gioca** per iscriverti: ti menzionerò all'inizio.
arena-call = L'arena è iniziata! Premi **Gioca** per trovare un avversario.
arena-rules = Una vittoria vale 2 punti, un pareggio 1. Per ogni mossa hai { $time }.
arena-points = { $points } pt
arena-players = Giocatori: { $count }
arena-signed-up = Iscritti: { $count }
arena-waiting = In coda: { $count }
arena-featured = La partita di vertice, con qualche secondo di ritardo:
arena-over = L'arena è finita!
arena-no-games = Nessuna partita è stata conclusa, quindi non c'è un podio.
arena-tie-wins = A pari punti, { $ahead } precede { $behind }: più vittorie.
arena-tie-games = A pari punti, { $ahead } precede { $behind }: meno partite.
arena-tie-joined = A pari punti, { $ahead } precede { $behind }: ha aderito prima.
arena-queued = Sei in coda. Resta qui: la tua griglia apparirà in questo messaggio, senza menzione.
arena-will-call = Iscrizione confermata. Ti menzionerò all'inizio.
arena-not-queued = Non sei in coda.
arena-place = Posizione { $rank } su { $count }
arena-no-place = Non hai risultati in questa arena.
arena-standings = Classifica:

puzzle-win-in = Vinci in { $count }
puzzle-task = Giochi con { $mark }. { $count ->
        [one] Vinci in { $count } mossa.
       *[other] Forza la vittoria in { $count } mosse.
    }
puzzle-go-on = Fin qui è giusto. Mosse rimaste per { $mark }: { $count }
puzzle-vanishing = I segni spariscono in quest'ordine: { $marks }
puzzle-refuted = Non { $played }: { $mark } risponde { $answer } e non puoi forzare la vittoria nelle mosse rimaste.
puzzle-refuted-loses = Non { $played }: { $mark } risponde { $answer } e vince.
puzzle-refuted-at-once = Non { $played }: perde all'istante.
puzzle-refuted-draws = Non { $played }: chiude la partita in pareggio.
puzzle-solution = La soluzione: { $moves }
puzzle-solved = Risolto!
practice-title = Allenamento

daily-title = Puzzle del giorno
daily-try = Tentativo { $number } di { $total }
daily-wrong = Non { $played }: non forza la vittoria nelle mosse concesse. Alla fine vedrai perché.
daily-failed = Era il tuo ultimo tentativo. Ecco di nuovo il puzzle.
daily-streak = Serie di puzzle: ora { $streak }, record { $best }
daily-next = Prossimo puzzle del giorno: { $time }
daily-shared-solved = { $player } l'ha risolto al tentativo { $number } di { $total }.
daily-shared-failed = { $player } non l'ha risolto in { $total } tentativi.
daily-shared-streak = Serie di puzzle: { $streak }
daily-invitation = Hai tre tentativi, e solo tu vedi la tua griglia.
daily-solvers = Solutori in questo server: { $count }
daily-more-solvers = { $count ->
        [one] E un'altra persona.
       *[other] E altre { $count } persone.
    }
daily-streaks = Serie più lunghe: { $players }

settings-title = Impostazioni di questo server
settings-language = Lingua: { $value }
settings-turn = Tempo per mossa: { $value }
settings-marks = Segni: { $x } e { $o }
settings-daily = Puzzle del giorno: { $value }
settings-daily-gone = interrotto, perché { $channel } è stato eliminato o mi è stato nascosto. Imposta { $option } per riattivarlo.
settings-hosts = Chi può avviare un'arena: { $value }
settings-mode = Modalità, se non indicata: { $value }
settings-quiet = Discrezione: { $value }
settings-quiet-on = attiva. Partite contro il computer, statistiche e classifiche sono private, le sfide inutilizzate vengono eliminate e le griglie concluse si riducono.
settings-quiet-off = disattivata
hosts-anyone = Chiunque
hosts-staff = Staff (Gestire il server o Gestire gli eventi)
settings-off = non pubblicato
settings-auto = Automatica
settings-default = { $value } (valore predefinito)
settings-note = Un nuovo tempo vale per le sfide e le partite da ora in poi, a meno che non indichino un `clock`.
settings-marks-note = Se questi segni non entrano in un messaggio o Discord li rifiuta, le griglie usano quelli predefiniti.

days = { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }
hours = { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }
minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
seconds = { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }

button-help-commands = Comandi
button-help-modes = Modalità
button-help-cells = Caselle
button-help-rules = Tempo e proposte
button-help-admins = Per gli admin
help-menu = Per sfidare qualcuno, puoi anche tenere premuto o fare clic destro sul nome, poi App, poi { $command }.
help-cells = Le colonne sono lettere e le righe numeri, quindi `a1` è in alto a sinistra. Valgono anche `B2`, `2b` e `2,3` (riga, poi colonna). Su 3×3, anche i numeri da `1` a `9` e parole inglesi come `top left`. In Gravità basta la colonna: `d` o `4`.
help-rule-details = In Fantasma è pareggio quando una posizione si presenta tre volte, o dopo 100 mosse. In Supertris, se ti tocca una griglia vinta o piena, puoi giocare in una qualsiasi ancora aperta.
help-own-rules = Oppure crea il tuo gioco, come `/ttt start rules:5x5 win 4 lose 3`. Indica una dimensione, poi `win` o `lose` con una o più forme, poi, se vuoi, `gravity` o `wrap`.
help-own-shapes = Una forma è un numero di segni in fila, come `4`, o un disegno con `/` tra le righe, come `XXX/.X.`. Un disegno dell'intera griglia senza `/` indica esattamente quelle caselle. `wrap` collega i bordi opposti.
help-clock = `clock` imposta il tempo per mossa, da `30s` a `3d`. Se scade perdi, tranne se l'avversario non poteva più vincere.
help-rated = Le partite tra persone in un server sono classificate. `rated:false` crea un'amichevole, in cui si possono annullare le mosse.
help-several = In un canale puoi avere una partita rapida, una privata e, con ogni avversario, una lenta (un'ora o più per mossa). I comandi valgono per la tua partita rapida. Se non ne hai una, ti chiedo quale intendi, a meno che non sia chiaro.
help-offers = `/ttt draw` e `/ttt undo` richiedono il sì dell'avversario. Una proposta di pareggio vale fino alla sua mossa, una richiesta di annullare fino alla mossa successiva. Dopo un rifiuto, muovi prima di chiedere ancora.
help-computer = Il computer accetta il pareggio se non è in vantaggio. Ti lascia sempre annullare una mossa o avere un suggerimento, ma allora la partita non conta nelle statistiche.
help-arena = In un'arena una vittoria vale 2 punti, un pareggio 1. A pari punti prevale chi ha più vittorie, poi chi ha meno partite.
help-daily = `/ttt daily` ha un nuovo puzzle a mezzanotte UTC, con tre tentativi. Risolvilo ogni giorno per fare una serie. `/ttt puzzle` ne ha infiniti altri, per allenarti.

refuse-unknown-command = Non conosco questo comando o questa opzione. Vedi `/ttt help`.
refuse-misspelt = Non conosco questa parola. Intendevi { $word }?
refuse-unknown-choice = { $option } deve essere uno tra: { $choices }.
refuse-missing-option = Questo comando richiede { $option }.
refuse-too-long = Il testo di { $option } è troppo lungo. Non superare { $limit } caratteri.
refuse-unknown-button = Non conosco questo pulsante. Prova `/ttt board` o `/ttt start`.
refuse-self = Non puoi sfidarti. Scegli un'altra persona, o un `level` per giocare contro il computer.
refuse-bot = Gli altri bot non possono giocare. Scegli una persona, o un `level` per giocare contro di me.
refuse-level-with-person = `level` è per le partite contro il computer. Ometti `level` oppure `opponent`.
refuse-private-with-person = Solo una partita contro il computer può essere privata. Ometti `private` oppure `opponent`.
refuse-private-with-clock = Una partita privata non ha limiti di tempo. Ometti `private` oppure `clock`.
refuse-cannot-be-rated = Solo le partite tra persone in un server possono essere classificate. Ometti `rated`.
refuse-rated-with-rules = Le partite personalizzate non sono classificate. Ometti `rated` oppure `rules`.
refuse-mode-with-rules = Sia `mode` sia `rules` scelgono il gioco. Ometti uno dei due.
refuse-rules-too-long = Le regole, per esteso, possono avere { $limit } caratteri. Esempio: { $example }
refuse-rules-no-size = { $word } non è la dimensione della griglia, che va per prima. Esempio: { $example }
refuse-rules-board-size = { $word } deve essere da `3x3` a `5x5`, o fino a `9x7` con `gravity`. Esempio: { $example }
refuse-rules-unknown-word = { $word } non è una forma, `win`, `lose`, `gravity` o `wrap`. Esempio: { $example }
refuse-rules-no-effect = Prima di { $word } serve `win` o `lose`. Esempio: { $example }
refuse-rules-no-shape = Dopo { $word } serve una forma. Esempio: { $example }
refuse-rules-no-goal = Dopo { $word }, aggiungi `win` o `lose` e una forma. Esempio: { $example }
refuse-rules-shape-size = { $word } deve avere da 2 a 7 caselle. Esempio: { $example }
refuse-rules-does-not-fit = { $word } non entra in questa griglia. Esempio: { $example }
refuse-rules-pattern = { $word } non è un pattern come lo scrive l'arbitro per questa griglia. Esempio: { $example }
refuse-rules-many-shapes = { $word } è una forma di troppo: il limite è 8. Esempio: { $example }
refuse-nobody-else = Nessun altro può vedere questa chat. Lancia la sfida in un canale in comune, o ometti `opponent` per giocare contro di me.
refuse-nobody-would-see = Nessun altro vedrebbe la tua sfida, perché qui non hai il permesso Usare app esterne. Chiedilo a un admin, o scegli un `level` per giocare contro il computer.
refuse-not-your-challenge = Questo pulsante è per un'altra persona. Lancia una tua sfida con `/ttt start`.
refuse-own-challenge = Questa sfida è tua. Aspetta che un avversario la accetti.
refuse-not-your-terms = Solo { $player } può modificare questa sfida. Chiediglielo, o lanciane una tua con `/ttt start`.
refuse-terms-changed = La sfida è appena stata modificata, quindi la partita non è iniziata. Rileggila e, se ti va bene, premi di nuovo.
refuse-challenge-closed = Questa sfida non è più aperta. Lanciane una nuova con `/ttt start`.
refuse-already-playing = { $player } sta già giocando una partita rapida in questo canale. Riprova quando sarà finita, usa un altro canale o scegli un `clock` di un'ora o più.
refuse-already-playing-slow = In questo canale è già in corso una partita lenta contro questo avversario. Prima finiscila, oppure usa un altro canale o scegli un `clock` inferiore a un'ora.
refuse-already-playing-private = Hai già una partita privata in questo canale. Prima finiscila. `/ttt board` la fa ricomparire, a meno che tu non abbia una partita rapida qui.
refuse-just-declined = { $player } ha rifiutato la tua ultima sfida, il che comporta dieci minuti di attesa. Potrai sfidare di nuovo questa persona { $time }.
refuse-too-many = { $player } ha raggiunto il limite di partite e sfide aperte ({ $limit }). Prima deve finirne una.
refuse-many-challenges = Hai raggiunto il limite di sfide non accettate: { $limit } in dieci minuti. Potrai lanciarne un'altra { $time }.
refuse-many-games = Hai raggiunto il limite di partite iniziate qui e non portate a termine: { $limit } in dieci minuti. Potrai iniziarne un'altra { $time }.
refuse-many-boards = Hai raggiunto il limite per `/ttt board` e `/ttt undo` qui: { $limit } in dieci minuti. Potrai usarli di nuovo { $time }. Le mosse funzionano come sempre.
refuse-many-offers = Hai raggiunto il limite di proposte qui: { $limit } in dieci minuti. Potrai farne un'altra { $time }.
refuse-many-records = Hai raggiunto il limite per mostrare statistiche e classifiche: { $limit } in dieci minuti. Potrai richiederle { $time }.
refuse-many-shares = Hai raggiunto il limite di risultati condivisi: { $limit } in dieci minuti. Potrai condividere di nuovo { $time }.
refuse-many-arenas = Hai raggiunto il limite di nuove arene: { $limit } in un'ora. Potrai avviarne un'altra { $time }.
refuse-read-only = Non puoi inviare messaggi in questo canale, quindi non posso pubblicare qui per te. Usa un canale in cui puoi scrivere.
refuse-shared-here = Hai già condiviso questo risultato qui. Per condividerlo in un altro canale, usa lì `/ttt daily`.
refuse-no-game = Non hai partite in questo canale. Iniziane una con `/ttt start`, o trova le tue con `/ttt games`.
refuse-not-your-game = Non partecipi a questa partita. Iniziane una tua con `/ttt start`.
refuse-not-your-turn = Non tocca a te. Aspetta la mossa dell'avversario.
refuse-game-over = Questa partita è finita. Iniziane un'altra con `/ttt start`.
refuse-game-gone = Questa partita non è più salvata. Iniziane un'altra con `/ttt start`.
refuse-unreadable-cell = Non riconosco questa casella. Indica una lettera e un numero, da `a1` a { $last }.
refuse-off-board = Questa casella è fuori dalla griglia. Scegline una da `a1` a { $last }.
refuse-taken = { $cell } è occupata. Scegli una casella vuota.
refuse-wrong-board = È in gioco un'altra griglia. Scegli una casella da { $first } a { $last }.
refuse-closed-board = Questa griglia è già stata vinta. Scegli una casella in una ancora aperta.
refuse-unreadable-column = Non riconosco questa colonna. Indica una lettera da `a` a { $letter }, o un numero da `1` a { $number }.
refuse-column-full = La colonna { $column } è piena. Scegline un'altra.
refuse-lands-elsewhere = In questa colonna il segno cadrebbe in { $cell }. Gioca quella casella, o un'altra colonna.
refuse-position-changed = Nel frattempo la partita è andata avanti. Guarda la griglia e riprova.
refuse-early-draw = Si può proporre il pareggio dopo che entrambi hanno mosso. Fino ad allora, `/ttt resign` chiude la partita senza risultato.
refuse-offer-stands = In questa partita c'è una proposta in attesa di risposta. Riprova quando l'avrà ricevuta o sarà decaduta.
refuse-offer-declined = La tua ultima proposta è stata rifiutata. Fai una mossa prima di riprovare.
refuse-own-offer = Questa proposta è tua. Aspetta la risposta dell'avversario.
refuse-offer-hidden = L'avversario non vedrebbe la tua proposta, perché qui non hai il permesso Usare app esterne. Chiedilo a un admin.
refuse-nothing-to-undo = Non hai mosse da annullare. Prima giocane una.
refuse-undo-rated = In una partita classificata le mosse non si annullano. Per una partita in cui si può, usa `/ttt start rated:false`.
refuse-undo-arena = In un'arena le mosse non si annullano. Per una partita in cui si può, usa `/ttt start rated:false`.
refuse-hint = I suggerimenti sono solo per le partite contro il computer. A fine partita, 🔍 mostra le mosse migliori.
refuse-rematch-started = La rivincita è già iniziata. `/ttt board` la mostra finché è in corso.
refuse-opponent-forgotten = I dati dell'avversario sono stati eliminati, quindi niente rivincita. Usa `/ttt start`.
refuse-cannot-post = Per un'arena serve un canale che io possa vedere e in cui possa inviare messaggi, in un server di cui sono membro. Chiedi a un admin, o prova un altro canale.
refuse-out-of-range = { $option } deve essere da 1 a { $limit }.
refuse-arena-running = Questo canale ha già un'arena. Partecipa, o usa un altro canale.
refuse-arena-over = Questa arena è terminata. Finita la sua ultima partita, `/ttt arena` ne avvia un'altra.
refuse-arena-full = Questa arena è al completo ({ $limit } giocatori). Avviane un'altra in un canale diverso con `/ttt arena`.
refuse-excluded = Questo server ti ha escluso dalle sue arene. Chiedi a un admin.
refuse-finish-first = Prima finisci la tua partita rapida in questo canale, poi premi di nuovo.
refuse-not-your-arena = Un'arena può essere terminata solo da chi l'ha avviata o da chi ha il permesso Gestire il server o Gestire gli eventi. Per smettere di giocare, basta restare fuori dalla coda.
refuse-last-games = Non ci sono più abbinamenti. Solo chi ha il permesso Gestire il server o Gestire gli eventi può interrompere le ultime partite.
refuse-staff-host = In questo server, solo chi ha il permesso Gestire il server o Gestire gli eventi può avviare un'arena. Chiedi a una di queste persone.
refuse-puzzle-closed = Questo puzzle non è più aperto. Trovi quello di oggi con `/ttt daily`.
refuse-practice-closed = Questo puzzle non è più salvato. Ne trovi uno nuovo con `/ttt puzzle`.
refuse-no-such-puzzle = In modalità { $mode }, un puzzle è al massimo una vittoria in { $limit }. Scegli un `win_in` più basso, o cambia `mode`.
refuse-puzzle-has-keys = Questo comando è per le partite. Per muovere nel puzzle, premi un tasto sotto la sua griglia. Se la griglia è sparita, usa { $command }. Per trovare una partita, usa `/ttt games`.
refuse-result-hidden = Nessun altro vedrebbe il tuo risultato, perché qui non hai il permesso Usare app esterne. Condividilo altrove da `/ttt daily`.
refuse-cannot-post-there = Non ho potuto pubblicare in quel canale, quindi nessuna impostazione è cambiata. Dammi lì i permessi Visualizzare il canale e Inviare i messaggi, o scegline un altro, e riprova.
refuse-post-unconfirmed = Discord non ha confermato il mio messaggio in quel canale, quindi nessuna impostazione è cambiata. Il messaggio potrebbe comunque apparire. Riprova tra poco.
refuse-daily-on-and-off = `daily_channel` attiva il messaggio quotidiano, `daily_off` lo disattiva. Ometti uno dei due.
refuse-bot-stats = I bot non hanno statistiche. Scegli una persona.
refuse-no-such-season = Questo server è alla stagione { $season }. Scegli quella, o una precedente a partire da 1.
refuse-season-over = Quella stagione è già finita. Per terminare quella attuale, usa `/ttt-admin new-season`.
refuse-server-only = Funziona solo in un server. `/ttt stats` funziona anche qui.
refuse-manage-server = Serve il permesso Gestire il server. Chiedi a un admin.
refuse-turn-seconds = `turn_seconds` deve essere da 1 a 604800 (sette giorni), o 0 per il valore predefinito.
refuse-not-an-emoji = { $option } deve essere una sola emoji, standard o di questo server, oppure `default`.
refuse-reserved-emoji = Le griglie usano questa emoji per altro. Scegline un'altra per { $option }.
refuse-same-marks = I due giocatori avrebbero lo stesso segno. Scegline due diversi.
refuse-unavailable = Al momento non riesco a raggiungere il database, quindi la mossa o l'azione non è stata eseguita. Non si è perso nulla: riprova tra poco.
refuse-unconfirmed = Il database ha avuto un problema proprio ora, quindi non so se la mossa o l'azione sia stata salvata. Se sì, la griglia la mostrerà presto; altrimenti riprova.
refuse-forget-unfinished = Le tue eventuali partite e sfide aperte sono state chiuse, ma il database ha avuto un problema prima che i tuoi dati fossero eliminati. Usa di nuovo `/ttt forget` tra poco.
refuse-forget-unconfirmed = Il database ha avuto un problema a metà dell'operazione. Alcune tue partite potrebbero essere finite, e i tuoi dati potrebbero essere ancora salvati. Usa di nuovo `/ttt forget` tra poco.
refuse-internal = Qualcosa è andato storto da parte mia. Riprova, o controlla la tua partita con `/ttt board`.

describe-ttt = Gioca a tris
describe-start = Sfida una persona o il computer
describe-start-opponent = Chi sfidare. Se omesso, può partecipare chiunque
describe-start-mode = Le regole con cui giocare
describe-start-level = Sfida il computer a questo livello
describe-start-first = Chi inizia
describe-start-clock = Il tempo per mossa. Se omesso, quello del server
describe-start-rated = Se la partita cambia i punteggi. Scegli False per un'amichevole
describe-start-private = Scegli True per una partita col computer visibile solo a te
describe-start-rules = Un gioco tuo al posto di una modalità, come 5x5 win 4 lose 3
describe-move = Gioca una casella indicandone il nome
describe-move-cell = La casella, come b2. In Gravità, una colonna come d
describe-board = Ripubblica la tua griglia
describe-draw = Proponi il pareggio
describe-undo = Annulla la tua ultima mossa
describe-hint = Chiedi un suggerimento al computer
describe-resign = Arrenditi, o ritira la tua sfida
describe-games = Trova le tue partite
describe-arena = Organizza un torneo qui
describe-arena-mode = Le regole con cui giocare
describe-arena-minutes = Quanto dura. Se omesso, 15 minuti
describe-arena-clock = Il tempo per mossa. Se omesso, 30 secondi (un minuto in Supertris)
describe-arena-starts-in = Minuti all'inizio. Nel frattempo ci si può iscrivere
describe-arena-rules = Un gioco tuo al posto di una modalità, come 5x5 win 4 lose 3
describe-daily = Risolvi il puzzle di oggi
describe-puzzle = Allenati con tutti i puzzle che vuoi
describe-puzzle-mode = Le regole dei puzzle
describe-puzzle-win-in = In quante mosse si vince. Se omesso, si adatta ai tuoi risultati
describe-stats = Mostra risultati e punteggi
describe-stats-player = Di chi mostrare le statistiche
describe-leaderboard = Mostra i migliori
describe-leaderboard-mode = La modalità della classifica
describe-leaderboard-season = La stagione da mostrare. Se omessa, quella attuale
describe-forget = Elimina i tuoi dati
describe-help = Spiega comandi, caselle e modalità
describe-settings = Mostra o modifica le impostazioni del tris in questo server
describe-settings-language = La lingua che il bot parla qui
describe-settings-turn-seconds = Secondi per mossa, o 0 per il valore predefinito
describe-settings-x-mark = Un'emoji per chi muove per primo, o default
describe-settings-o-mark = Un'emoji per chi muove per secondo, o default
describe-settings-daily-channel = Pubblica il puzzle in questo canale ogni giorno, da subito
describe-settings-daily-off = Scegli True per non pubblicare più il puzzle
describe-settings-arena-hosts = Chi può avviare un'arena
describe-settings-default-mode = La modalità da usare se non indicata
describe-settings-quiet = True: partite in solitaria, statistiche e classifiche private, canale in ordine
describe-admin = Gestisci le classifiche del tris in questo server
describe-exclude = Escludi qualcuno da classifiche e arene
describe-exclude-player = Chi escludere
describe-include = Annulla un'esclusione
describe-include-player = Chi riammettere
describe-new-season = Termina la stagione e fai ripartire i punteggi
command-challenge-user = Gioca a tris

terminal-welcome = Digita `start` per giocare in due, o `start hard` per sfidare il computer. Poi digita una casella, come `b2`, o una parola tra [parentesi]. `daily` apre il puzzle di oggi, `puzzle` uno di allenamento. `help` elenca i comandi e le loro opzioni, e `quit` esce.
terminal-player = Giocatore { $number }
terminal-computer = Computer
terminal-options = Opzioni, come in `/ttt start mode:big level:hard`
terminal-deadline = tra { $time }
