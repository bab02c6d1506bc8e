# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Deutsch

mode-classic = Klassisch
mode-misere = Misère
mode-vanish = Flüchtig
mode-big = Groß
mode-ultimate = Ultimativ
mode-gravity = Schwerkraft
mode-custom = Eigene Regeln
mode-squava = Squava
mode-torus = Torus
mode-mini = Mini-Schwerkraft
mode-wide = Maxi-Schwerkraft
mode-squares = Quadrate

summary-classic = Klassisch: 3×3, drei in einer Reihe gewinnen
summary-misere = Misère: 3×3, drei in einer Reihe verlieren
summary-vanish = Flüchtig: 3×3, dein ältestes Zeichen verschwindet
summary-big = Groß: 5×5, vier in einer Reihe gewinnen
summary-ultimate = Ultimativ: neun Bretter in einem
summary-gravity = Schwerkraft: Zeichen fallen, vier in einer Reihe gewinnen
summary-squava = Squava: vier in einer Reihe gewinnen, aber drei verlieren
summary-torus = Torus: vier in einer Reihe auf 4×4, die Ränder sind verbunden
summary-mini = Mini-Schwerkraft: fünf Spalten, vier in einer Reihe gewinnen
summary-wide = Maxi-Schwerkraft: neun Spalten, vier in einer Reihe gewinnen
summary-squares = Quadrate: ein Quadrat aus vier Zeichen gewinnt

rule-classic = Drei in einer Reihe gewinnen.
rule-misere = Wer drei in einer Reihe hat, verliert.
rule-vanish = Drei in einer Reihe gewinnen, aber dein viertes Zeichen entfernt dein ältestes.
rule-big = Vier in einer Reihe gewinnen.
rule-ultimate = Gewinne drei Bretter in einer Reihe. Dein Feld bestimmt, auf welchem Brett dein Gegenüber spielt.
rule-gravity = Jede Taste lässt dein Zeichen in die Spalte mit ihrem Buchstaben fallen. Vier in einer Reihe gewinnen.

how-classic = Setzt abwechselnd ein Zeichen auf ein freies Feld. Eine Reihe kann waagerecht, senkrecht oder diagonal verlaufen.
how-misere = Setzt abwechselnd ein Zeichen auf ein freies Feld. Versuch, deinem Gegenüber kein sicheres übrig zu lassen. Eine Reihe kann waagerecht, senkrecht oder diagonal verlaufen.
how-vanish = Du hast nie mehr als drei Zeichen. Das Zeichen, das als Nächstes verschwindet, erscheint auf den Tasten als 💨 und ist weg, bevor eine Reihe zählt. Das Spiel endet unentschieden, wenn eine Stellung dreimal vorkommt, oder nach 100 Zügen.
how-big = Setzt abwechselnd ein Zeichen auf ein freies Feld. Eine Reihe kann waagerecht, senkrecht oder diagonal verlaufen.
how-ultimate = Drei in einer Reihe gewinnen ein kleines Brett. Nimmst du auf irgendeinem Brett das Feld oben links, muss dein Gegenüber auf dem Brett oben links spielen, das dann mit 🟨 umrahmt ist. Ist dieses Brett gewonnen oder voll, darf dein Gegenüber ein beliebiges offenes wählen.
how-gravity = Ein Zeichen fällt auf das unterste freie Feld seiner Spalte. Die Tasten `a` bis `d` sind die vier Spalten links, `e` bis `g` die drei rechts. Eine Reihe kann waagerecht, senkrecht oder diagonal verlaufen.
how-custom = Setzt abwechselnd ein Zeichen. Die erste vollständige Form entscheidet das Spiel. Kann keine Seite mehr eine bilden, endet es unentschieden.
how-to-move = Drück eine Taste unter dem Brett, oder nutze `/ttt move`.

shape-row-win = { $count } in einer Reihe gewinnen, egal in welcher Richtung.
shape-row-lose = Wer { $count } in einer Reihe hat, verliert, egal in welcher Richtung.
shape-picture-win = { $count ->
    [1] Du gewinnst, wenn du irgendwo so eine Form bildest, auch gedreht oder gespiegelt:
   *[other] Du gewinnst, wenn du irgendwo eine dieser Formen bildest, auch gedreht oder gespiegelt:
}
shape-picture-lose = { $count ->
    [1] Du verlierst, wenn du irgendwo so eine Form bildest, auch gedreht oder gespiegelt:
   *[other] Du verlierst, wenn du irgendwo eine dieser Formen bildest, auch gedreht oder gespiegelt:
}
shape-exact-win = { $count ->
    [1] Du gewinnst, wenn du genau diese Felder besetzt:
   *[other] Du gewinnst, wenn du alle Felder eines dieser Bilder besetzt:
}
shape-exact-lose = { $count ->
    [1] Du verlierst, wenn du genau diese Felder besetzt:
   *[other] Du verlierst, wenn du alle Felder eines dieser Bilder besetzt:
}
shape-both = Ein Zug, der beides erfüllt, gewinnt.
shape-gravity = Zeichen fallen in ihrer Spalte nach unten.
shape-wrap = Gegenüberliegende Ränder sind verbunden.
shape-wrap-sides = Der linke und der rechte Rand sind verbunden.
best-play-x = { $x } fängt an und kann den Sieg erzwingen.
best-play-o = { $o } zieht als Zweites und kann den Sieg erzwingen.
best-play-draw = Ein faires Spiel: Spielen beide perfekt, endet es unentschieden.

level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Profi

first-random = Zufällig
first-me = Ich
first-opponent = Mein Gegenüber

board-a1 = oben links
board-b1 = oben
board-c1 = oben rechts
board-a2 = links
board-b2 = Mitte
board-c2 = rechts
board-a3 = unten links
board-b3 = unten
board-c3 = unten rechts

forgotten-player = ein gelöschtes Profil

challenge-direct = { $to }, { $from } fordert dich zu Tic-Tac-Toe heraus!
challenge-open = { $from } möchte Tic-Tac-Toe spielen. Wer mag, kann mitspielen!
challenge-first = { $player } fängt an.
challenge-first-joiner = Wer einsteigt, fängt an.
challenge-first-random = Ein Münzwurf entscheidet, wer anfängt.
challenge-expires = Die Herausforderung verfällt { $deadline }.
terms-clock = { $time } pro Zug
terms-rated = Gewertet
terms-unrated = Ungewertet
terms-no-reminders = Ich bin hier kein Mitglied und kann deshalb nicht erinnern, bevor die Zeit abläuft. `/ttt games` zeigt, wer dran ist.
challenge-declined = Die Herausforderung von { $from } wurde abgelehnt.
challenge-withdrawn = { $from } hat die Herausforderung zurückgezogen.
challenge-replaced = { $from } hat diese Herausforderung durch eine neue ersetzt.
challenge-busy = { $from } hat ein anderes Spiel begonnen, deshalb ist diese Herausforderung geschlossen.
challenge-expired = Die Herausforderung von { $from } ist verfallen. Starte eine neue mit `/ttt start`.

versus = { $x } gegen { $o }
last-move = Letzter Zug: { $mark } { $cell }
to-move = { $player } ist am Zug
time-runs-out = Die Zeit endet { $deadline }.
how-to-resign = Aufgeben kannst du mit `/ttt resign`.
how-to-undo = `/ttt undo` und `/ttt hint` gehen auch.
quick-comes-first = Solange du hier ein schnelles Spiel hast, gelten Befehle stattdessen dafür.
hint = Ich würde { $cell } spielen.
assisted = Mit Rücknahme oder Tipp zählt dieses Spiel in keiner Statistik.
tried-out = Dieses Spiel begann mit einer Stellung aus einer Analyse, also zählt es in keiner Statistik.
thinking = { $player } denkt nach…
reminder = { $player }, du bist dran. Die Zeit endet { $deadline }.
fading = Verschwindet als Nächstes: { $marks }
board-in-play = Aktives Brett: { $board }
free-choice = Freie Wahl: Wähle ein Brett und dann ein Feld darauf.
series = Serie: { $x } · { $o } · { $draws ->
        [one] { $draws } Unentschieden
       *[other] { $draws } Unentschieden
    }
rematch-offered = { $player } möchte eine Revanche.
rematch-offered-in = { $player } möchte eine Revanche im Modus „{ $mode }“.
rematch-started = Die Revanche findest du weiter unten.
private-game = Dieses Spiel ist privat und hat keine Uhr. Falls es verschwindet, holt `/ttt board` es zurück.
how-to-refresh = Nichts passiert? Drück 🔄.
how-to-refresh-typed = Nichts passiert? Nutze `/ttt board`.
how-to-accept = Annehmen kannst du mit `/ttt draw`.
own-offer-stands = Du hast ein Unentschieden angeboten.

offer-draw-open = { $to }, { $from } bietet ein Unentschieden an.
offer-draw-accepted = { $to } hat das Unentschieden angenommen, das { $from } angeboten hat.
offer-draw-declined = { $to } hat das Unentschieden abgelehnt, das { $from } angeboten hat.
offer-draw-lapsed = Das Angebot von { $from }, sich auf ein Unentschieden zu einigen, ist verfallen.
offer-undo-open = { $to }, { $from } möchte den eigenen letzten Zug zurücknehmen, und deine Antwort, falls du schon gezogen hast.
offer-undo-accepted = { $to } hat { $from } einen Zug zurücknehmen lassen.
offer-undo-declined = { $to } hat es abgelehnt, dass { $from } einen Zug zurücknimmt.
offer-undo-lapsed = Die Bitte von { $from } um eine Rücknahme ist verfallen.
offer-draw-note = Das Angebot gilt, bis { $to } zieht. Die Uhr läuft weiter.
offer-undo-note = Die Bitte verfällt mit dem nächsten Zug. Die Uhr läuft weiter.

ping-began = { $player }, { $opponent } hat deine Herausforderung angenommen, und das Spiel im Modus „{ $mode }“ hat begonnen.
ping-ended = { $player }, dein Spiel gegen { $opponent } im Modus „{ $mode }“ ist vorbei.

won-three = gewinnt mit drei in einer Reihe!
won-four = gewinnt mit vier in einer Reihe!
won-boards = gewinnt mit drei Brettern in einer Reihe!
won-misere = gewinnt: { $loser } hat drei in einer Reihe.
won-shape = gewinnt mit einer vollständigen Form!
won-by-losing-shape = gewinnt: { $loser } hat eine Form gebildet, die verliert.
won-resign = gewinnt: { $loser } hat aufgegeben.
won-timeout = gewinnt: { $loser } hat die Zeit überschritten.
draw-full = Unentschieden: Es ist kein Zug mehr möglich.
draw-repetition = Unentschieden: Dieselbe Stellung kam dreimal vor.
draw-limit = Unentschieden: Es wurden 100 Züge gespielt.
draw-dead = Unentschieden: Keine Seite kann noch eine Reihe bilden.
draw-dead-custom = Unentschieden: Keine Seite kann noch eine Form bilden.
draw-timeout = Unentschieden: { $player } hat die Zeit überschritten, aber die Gegenseite hätte nicht mehr gewinnen können.
draw-agreed = Unentschieden nach Einigung.
ended-aborted = Das Spiel wurde abgebrochen, bevor beide Seiten gezogen hatten. Es zählt nicht.
ended-abandoned = Das Spiel wurde abgebrochen: Die Zeit lief ab, bevor beide Seiten gezogen hatten.
ended-idle = Das Spiel wurde nach sieben Tagen ohne Zug abgebrochen. Es zählt nicht.
ended-undelivered = Das Spiel wurde abgebrochen: Das Brett konnte nicht angezeigt werden. Das Spiel zählt nicht.
ended-stopped = Das Spiel wurde gestoppt, weil die Arena beendet wurde. Es zählt nicht.
ended-superseded = Du hast dieses Spiel verlassen, um eine andere Stellung auszuprobieren.
unrated-forfeit = Nicht gewertet: Das Spiel endete, bevor beide Seiten gezogen hatten.
unrated-computer = Spiele gegen den Computer werden nicht gewertet.
unrated-custom = Spiele mit eigenen Regeln werden nicht gewertet.
unrated-friendly = Nicht gewertet: Das war ein Freundschaftsspiel.
unrated-excluded = Nicht gewertet: Dieser Server hat eine der beiden Personen von der Wertung ausgeschlossen.
unrated-outside-server = Spiele außerhalb von Servern werden nicht gewertet.
unrated-daily-limit = Nicht gewertet: Für dieselben zwei Personen werden pro Tag und Modus zehn Spiele gewertet.

button-accept = Annehmen
button-decline = Ablehnen
button-join = Mitspielen
button-cancel = Abbrechen
button-computer = Gegen den Computer
button-resign = Aufgeben
button-undo = Zurücknehmen
button-hint = Tipp
button-draw = Remis anbieten
button-how = Anleitung
button-boards = Anderes Brett
button-rematch = Revanche
button-why = Warum?
button-try-it = Ausprobieren
button-moves = Alle Züge
button-patterns = Muster
button-other-patterns = Weitere Muster
button-back = Zurück
button-keep-playing = Weiterspielen
button-forget = Meine Daten löschen
button-new-season = Neue Saison beginnen
button-play = Spielen
button-next-game = Nächstes Spiel
button-leave = Warteschlange verlassen
button-withdraw = Abmelden
button-own-place = Mein Platz
button-end = Beenden
button-end-arena = Arena beenden
button-try-again = Noch einmal
button-share = Teilen
button-practise = Üben
button-next-puzzle = Nächstes Rätsel
button-daily = Heutiges Rätsel spielen

menu-mode = Modus ändern
menu-clock = Zeit pro Zug ändern
menu-computer = Gegen den Computer: Stufe wählen
menu-rematch = Revanche in einem anderen Modus
menu-level = Revanche auf einer anderen Stufe
go-to-move = Zu einem Zug von { $first } bis { $last }
menu-ranking = Anderen Modus zeigen

ask-resign = Aufgeben? Dann gewinnt dein Gegenüber dieses Spiel.
ask-abort = Dieses Spiel verlassen? Es hat kaum begonnen und wird daher ohne Ergebnis abgebrochen.
ask-forget = Alles löschen, was über dich gespeichert ist, auf allen Servern? Deine Ergebnisse und Wertungen gehen für immer verloren, und deine laufenden Spiele enden, als hättest du aufgegeben.
forget-note = Auch deine Rätselserie geht verloren. Ein Ausschluss von der Wertung eines Servers bleibt bestehen.
ask-new-season = Saison { $season } beenden? Ich gebe hier ihre Besten bekannt, und jede Wertung beginnt von vorn. Ihre Ranglisten und alle Gesamtzahlen bleiben. Das lässt sich nicht rückgängig machen.
ask-end-arena = Die Arena jetzt beenden? Niemand wird mehr gepaart. Laufende Spiele werden zu Ende gespielt und zählen.
ask-stop-arena = Die Arena beenden, ohne auf die letzten Spiele zu warten? Sie werden gestoppt und zählen nicht.
ask-which-move = In welchem Spiel möchtest du { $cell } spielen?
ask-which-board = Welches Brett möchtest du sehen?
ask-which-draw = In welchem Spiel möchtest du ein Unentschieden anbieten?
ask-which-undo = In welchem Spiel möchtest du deinen Zug zurücknehmen?
ask-which-hint = In welchem Spiel möchtest du einen Tipp?
ask-which-resign = Was davon möchtest du aufgeben?
which-just-ended = Ein anderes deiner Spiele hier ist gerade zu Ende gegangen, daher habe ich noch nichts getan.
which-private = privat
which-challenge = deine Herausforderung
which-more = Deine übrigen Spiele zeigt `/ttt games`.
done-resigned = Du hast das Spiel verlassen.
done-withdrawn = Deine Herausforderung ist zurückgezogen.
done-computer-plays-on = Ich lehne das Unentschieden ab: Ich glaube, ich stehe besser. Du bist dran.
done-forgotten = Erledigt. Nichts Gespeichertes nennt dich mehr, außer ein Server hat dich von seiner Wertung ausgeschlossen.
done-excluded = { $player } steht nicht mehr in den Ranglisten und Arenen dieses Servers, und Spiele mit dieser Person werden nicht gewertet. `/ttt-admin include` hebt das auf.
done-included = { $player } nimmt an den Wertungen, Ranglisten und Arenen dieses Servers teil.
done-new-season = Saison { $season } hat begonnen.
done-arena-ended = Niemand wird mehr gepaart. Nach dem letzten Spiel folgt das Podest.
done-arena-stopped = Die letzten Spiele sind gestoppt. Gleich folgt das Podest.
done-nothing = Es wurde nichts geändert.
done-elsewhere = Erledigt. Das Spielfeld zeigt den aktuellen Stand.

why-grid = Der Schiri liest das Brett Zeile für Zeile, als eine Zeichenkette:
why-large-grid = Der Schiri liest das Brett als eine Zeichenkette, hier Zeile für Zeile gezeigt:
why-big-board = Der Schiri liest das große Brett als eine Zeichenkette, mit einem Zeichen pro kleinem Brett:
why-small-board = Der Schiri liest das Brett des letzten Zugs ({ $board }) Zeile für Zeile, als eine Zeichenkette:
why-matched = Dieses Muster passt:
why-explained = `([^.])` erfasst { $mark } (Position: { $first }). Jedes `\1` verlangt dasselbe Zeichen noch einmal und findet es (Positionen: { $rest }).
why-dots = Jeder übrige `.` überspringt eine Position.
why-counts = Jeder übrige `.` überspringt eine Position oder so viele, wie die Zahl dahinter angibt.
why-also = Auch { $pattern } passt: { $cells }.
why-no-match = { $count ->
        [one] { $count } Muster wurde geprüft und passt nicht, also gibt es keine Reihe.
       *[other] Keines seiner { $count } Muster passt, also gibt es keine Reihe.
    }
why-patterns = { $count ->
        [one] Das ist das einzige Muster des Schiris. Er prüft es nach einem Zug auf eines seiner Felder.
       *[other] Das sind die { $count } Muster des Schiris, eins pro Reihe oder Form. Nach einem Zug prüft er die, die durch dieses Feld laufen.
    }
why-patterns-lose = Wer eins der Muster oben vervollständigt, verliert.
why-patterns-page = Seite { $number } von { $total }
why-start = Vor dem ersten Zug
why-move = Zug { $number } von { $total }
why-flags = `?` steht für einen bewiesenen Fehler, `?!` für einen Zug, den der Computer anzweifelt.
why-key-moves = Die wichtigen Züge, der schlechteste zuerst
why-key-move = Zug { $number }:
why-decided = Das entschied das Spiel.
why-flawless = Keine Seite hat einen Fehler gemacht.
why-none-found = Der Computer fand keinen klaren Fehler, konnte aber nicht beweisen, dass es keinen gab.
why-opening = Die Eröffnung { $cell } erzwingt den Sieg für { $mark }: Gegen bestes Spiel hält keine Verteidigung.

why-wins = Dieser Zug gewinnt.
why-kept-win = Dieser Zug hält die Gewinnstellung.
why-kept-draw = Dieser Zug hält das Unentschieden.
why-kept-loss = Bei bestem Gegenspiel war die Partie schon verloren.
why-mistake = { $played } war ein Fehler.
why-missed-win = { $played } ließ einen Sieg in { $count } mit { $better } aus.
why-threw-win = { $played } verschenkte den Sieg. { $better } hätte gewonnen.
why-threw-draw = { $played } führte in eine Verluststellung. { $better } hätte das Unentschieden gehalten.
why-lost-at-once = { $played } verlor sofort, { $better } hätte das vermieden.
why-missed-block = { $played } versäumte den Block auf { $better }.
why-allowed-fork = { $played } ließ eine Gabel auf { $cell } zu. { $better } hätte sie verhindert.
why-allowed-win = { $played } erlaubte { $mark } einen Sieg in { $count }. { $better } hätte das verhindert.
why-opinion-fine = Einschätzung des Computers: ein vernünftiger Zug.
why-opinion-better = { $played } sieht für den Computer schwächer aus als { $better }.
why-win-to-draw = So wurde aus einem Sieg ein Unentschieden.
why-win-to-loss = So wurde aus einem Sieg eine Niederlage.
why-draw-to-loss = So wurde aus einem Unentschieden eine Niederlage.
why-wins-in = Von hier aus hat { $mark } einen Sieg in { $count }.
why-wins-by-force = Von hier aus kann { $mark } den Sieg erzwingen.

stats-server = { $player } auf diesem Server
stats-direct = { $player } außerhalb von Servern
stats-none = Noch keine beendeten Spiele. Starte eins mit `/ttt start`.
stats-people = Gegen Menschen
stats-computer = Gegen den Computer
stats-rating = Wertung { $rating }
stats-streak = Siege in Folge: aktuell { $streak }, Rekord { $best }
stats-head-to-head = Gegen { $rival }
stats-arenas = Gewonnene Arenen: { $count }
tally-short = { $wins }S { $losses }N { $draws }U
provisional = ≈ steht für eine vorläufige Wertung, die sich mit weiteren Spielen einpendelt.
provisional-rank = Bis dahin steht sie hinter den gefestigten.
leaderboard-title = Bestenliste
leaderboard-empty = In diesem Modus hat noch niemand eine Wertung. Beende ein Spiel gegen eine andere Person und mach den Anfang: { $command }
leaderboard-own = { $player }, du bist auf Platz { $rank }, mit einer Wertung von { $rating }.
leaderboard-unranked = { $player }, du hast in diesem Modus noch keine Wertung.
season = Saison { $season }
season-empty = In dieser Saison hatte niemand eine Wertung in diesem Modus.
season-over = Saison { $season } ist vorbei!
season-begins = Saison { $season } beginnt jetzt, mit neuen Wertungen. Die alten zeigt { $command }.

games-none = Du hast kein laufendes Spiel. Starte eins mit `/ttt start`.
games-own-turn = Du bist dran
games-to-answer = Deine Antwort steht aus
games-challenge = Herausforderung
games-rematch = Revanche-Angebot
games-offer-draw = Remis-Angebot
games-offer-undo = Bitte um Rücknahme
games-their-turn = Die Gegenseite ist dran
games-finished = Deine letzten Spiele
games-won = Sieg
games-lost = Niederlage
games-drawn = Remis
games-assisted = mit Hilfe

arena = Arena
arena-starts = beginnt { $time }
arena-ends = endet { $time }
arena-last-games = die letzten Spiele laufen
arena-finished = Endstand
arena-how = Drück **Spielen**, um jemanden zugeteilt zu bekommen. Komm und geh, wann du willst.
arena-how-to-sign-up = Drück **Spielen**, um dich anzumelden. Ich pinge dich zum Start an.
arena-call = Die Arena hat begonnen! Drück **Spielen**, um jemanden zugeteilt zu bekommen.
arena-rules = Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Zeit pro Zug: { $time }.
arena-points = { $points } Pkt.
arena-players = Dabei: { $count }
arena-signed-up = Angemeldet: { $count }
arena-waiting = In der Warteschlange: { $count }
arena-featured = Die Spitzenpartie, ein paar Sekunden verzögert:
arena-over = Die Arena ist vorbei!
arena-no-games = Kein Spiel wurde beendet, also gibt es kein Podest.
arena-tie-wins = { $ahead } liegt punktgleich vor { $behind }: mehr Siege.
arena-tie-games = { $ahead } liegt punktgleich vor { $behind }: weniger Spiele.
arena-tie-joined = { $ahead } liegt punktgleich vor { $behind }: früher beigetreten.
arena-queued = Du stehst in der Warteschlange. Bleib hier: Dein Brett erscheint in dieser Nachricht, ohne Ping.
arena-will-call = Du bist angemeldet. Ich pinge dich zum Start an.
arena-not-queued = Du stehst nicht in der Warteschlange.
arena-place = Platz { $rank } von { $count }
arena-no-place = Du hast in dieser Arena kein Ergebnis.
arena-standings = Tabelle:

puzzle-win-in = Sieg in { $count }
puzzle-task = Du spielst { $mark }. { $count ->
        [one] Gewinne in { $count } Zug.
       *[other] Erzwinge den Sieg in { $count } Zügen.
    }
puzzle-go-on = Bis hierher richtig. Restliche Züge für { $mark }: { $count }
puzzle-vanishing = Die Zeichen verschwinden in dieser Reihenfolge: { $marks }
puzzle-refuted = Nicht { $played }: { $mark } antwortet { $answer }, und du kannst den Sieg nicht rechtzeitig erzwingen.
puzzle-refuted-loses = Nicht { $played }: { $mark } antwortet { $answer } und gewinnt.
puzzle-refuted-at-once = Nicht { $played }: Das verliert sofort.
puzzle-refuted-draws = Nicht { $played }: Damit endet das Spiel unentschieden.
puzzle-solution = Die Lösung: { $moves }
puzzle-solved = Gelöst!
practice-title = Training

daily-title = Tagesrätsel
daily-try = Versuch { $number } von { $total }
daily-wrong = Nicht { $played }: Das erzwingt den Sieg nicht rechtzeitig. Warum, siehst du am Ende.
daily-failed = Das war dein letzter Versuch. Hier ist noch einmal das Rätsel.
daily-streak = Rätselserie: aktuell { $streak }, Rekord { $best }
daily-next = Das nächste Tagesrätsel: { $time }
daily-shared-solved = { $player } hat es im Versuch { $number } von { $total } gelöst.
daily-shared-failed = { $player } hat es in { $total } Versuchen nicht gelöst.
daily-shared-streak = Rätselserie: { $streak }
daily-invitation = Du hast drei Versuche, und nur du siehst dein Brett.
daily-solvers = Auf diesem Server gelöst von: { $count }
daily-more-solvers = Und { $count } weitere.
daily-streaks = Längste Serien: { $players }

settings-title = Einstellungen für diesen Server
settings-language = Sprache: { $value }
settings-turn = Zeit pro Zug: { $value }
settings-marks = Zeichen: { $x } und { $o }
settings-daily = Tagesrätsel: { $value }
settings-daily-gone = gestoppt, weil { $channel } gelöscht oder vor mir verborgen wurde. Setze { $option }, um es wieder zu starten.
settings-hosts = Wer eine Arena starten darf: { $value }
settings-mode = Modus, wenn keiner angegeben ist: { $value }
settings-quiet = Weniger Nachrichten: { $value }
settings-quiet-on = an. Spiele gegen den Computer, Statistiken und Bestenlisten sind privat, ungenutzte Herausforderungen werden gelöscht, und die Bretter beendeter Spiele werden verkleinert.
settings-quiet-off = aus
hosts-anyone = Alle
hosts-staff = Team („Server verwalten“ oder „Events verwalten“)
settings-off = wird nicht gepostet
settings-auto = Automatisch
settings-default = { $value } (Standard)
settings-note = Eine neue Zeit gilt für künftige Herausforderungen und Spiele, sofern sie keine `clock` wählen.
settings-marks-note = Wenn diese Zeichen nicht in eine Nachricht passen oder Discord sie ablehnt, zeigt das Brett die Standardzeichen.

days = { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
hours = { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
minutes = { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
seconds = { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }

button-help-commands = Befehle
button-help-modes = Modi
button-help-cells = Felder
button-help-rules = Uhr und Angebote
button-help-admins = Für Admins
help-menu = Herausfordern geht auch so: Person lange drücken oder rechtsklicken, dann Apps, dann { $command }.
help-cells = Spalten sind Buchstaben und Zeilen sind Zahlen, `a1` ist also oben links. `B2`, `2b` und `2,3` (Zeile, dann Spalte) gehen auch. Auf 3×3 außerdem `1` bis `9` und englische Wörter wie `top left`. In „Schwerkraft“ reicht die Spalte: `d` oder `4`.
help-rule-details = „Flüchtig“ endet unentschieden, wenn eine Stellung dreimal vorkommt, oder nach 100 Zügen. Wirst du in „Ultimativ“ auf ein gewonnenes oder volles Brett geschickt, darfst du auf jedem offenen spielen.
help-own-rules = Oder erfinde dein eigenes Spiel, zum Beispiel `/ttt start rules:5x5 win 4 lose 3`. Gib eine Größe an, dann `win` oder `lose` mit einer oder mehreren Formen und, wenn du magst, noch `gravity` oder `wrap`.
help-own-shapes = Eine Form ist die Länge einer Reihe, etwa `4`, oder ein Bild mit `/` zwischen den Zeilen, etwa `XXX/.X.`. Ein Bild des ganzen Bretts ohne `/` steht für genau diese Felder. `wrap` verbindet gegenüberliegende Ränder.
help-clock = `clock` bestimmt die Zeit pro Zug, von `30s` bis `3d`. Wer sie überschreitet, verliert, außer die Gegenseite hätte nicht mehr gewinnen können.
help-rated = Spiele zwischen Personen auf einem Server werden gewertet. Mit `rated:false` wird es ein Freundschaftsspiel, in dem Rücknahmen erlaubt sind.
help-several = In einem Kanal kannst du ein schnelles Spiel, ein privates Spiel und pro Gegenüber ein langsames Spiel (ab einer Stunde pro Zug) haben. Befehle gelten für das schnelle Spiel. Gibt es keins, frage ich, welches du meinst, außer es ist eindeutig.
help-offers = `/ttt draw` und `/ttt undo` fragen die Gegenseite. Das Angebot eines Unentschiedens gilt, bis sie zieht, die Bitte um Rücknahme bis zum nächsten Zug. Nach einer Ablehnung musst du erst ziehen, bevor du wieder fragst.
help-computer = Der Computer nimmt ein Unentschieden an, außer er steht besser. Rücknahmen und Tipps erlaubt er immer, aber das Spiel zählt dann in keiner Statistik.
help-arena = In einer Arena bringt ein Sieg 2 Punkte, ein Unentschieden 1. Bei Gleichstand zählen mehr Siege, dann weniger Spiele.
help-daily = `/ttt daily` hat um Mitternacht UTC ein neues Rätsel, mit drei Versuchen. Löse es täglich für eine Serie. `/ttt puzzle` hat endlos viele weitere zum Üben.

refuse-unknown-command = Diesen Befehl oder diese Option kenne ich nicht. Schau in `/ttt help` nach.
refuse-misspelt = Dieses Wort kenne ich nicht. Meintest du { $word }?
refuse-unknown-choice = { $option } muss einer dieser Werte sein: { $choices }.
refuse-missing-option = Dieser Befehl braucht { $option }.
refuse-too-long = { $option } ist zu lang. Verwende höchstens { $limit } Zeichen.
refuse-unknown-button = Diesen Button kenne ich nicht. Versuch es mit `/ttt board` oder `/ttt start`.
refuse-self = Du kannst dich nicht selbst herausfordern. Wähle eine andere Person oder ein `level`, um gegen den Computer zu spielen.
refuse-bot = Andere Bots können nicht mitspielen. Wähle eine Person oder ein `level`, um gegen mich zu spielen.
refuse-level-with-person = `level` ist für Spiele gegen den Computer. Lass entweder `level` oder `opponent` weg.
refuse-private-with-person = Nur ein Spiel gegen den Computer kann privat sein. Lass entweder `private` oder `opponent` weg.
refuse-private-with-clock = Ein privates Spiel hat keine Uhr. Lass entweder `private` oder `clock` weg.
refuse-cannot-be-rated = Nur Spiele zwischen Personen auf einem Server können gewertet werden. Lass `rated` weg.
refuse-rated-with-rules = Spiele mit eigenen Regeln werden nicht gewertet. Lass entweder `rated` oder `rules` weg.
refuse-mode-with-rules = `mode` und `rules` legen beide das Spiel fest. Lass eines davon weg.
refuse-rules-too-long = Regeln dürfen ausgeschrieben höchstens { $limit } Zeichen haben. Beispiel: { $example }
refuse-rules-no-size = { $word } ist keine Brettgröße. Die muss zuerst kommen. Beispiel: { $example }
refuse-rules-board-size = { $word } geht nicht: nur `3x3` bis `5x5`, mit `gravity` bis `9x7`. Beispiel: { $example }
refuse-rules-unknown-word = { $word } ist weder Form noch `win`, `lose`, `gravity` oder `wrap`. Beispiel: { $example }
refuse-rules-no-effect = Vor { $word } fehlt `win` oder `lose`. Beispiel: { $example }
refuse-rules-no-shape = Nach { $word } fehlt eine Form. Beispiel: { $example }
refuse-rules-no-goal = Ergänze nach { $word } `win` oder `lose` und eine Form. Beispiel: { $example }
refuse-rules-shape-size = { $word } muss 2 bis 7 Felder haben. Beispiel: { $example }
refuse-rules-does-not-fit = { $word } passt nicht auf dieses Brett. Beispiel: { $example }
refuse-rules-pattern = { $word } ist kein Muster des Schiris für dieses Brett. Beispiel: { $example }
refuse-rules-many-shapes = { $word } ist eine Form zu viel: Erlaubt sind 8. Beispiel: { $example }
refuse-nobody-else = Diesen Chat sieht sonst niemand. Fordere die Person in einem gemeinsamen Kanal heraus, oder lass `opponent` weg, um gegen mich zu spielen.
refuse-nobody-would-see = Niemand sonst würde deine Herausforderung sehen, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt. Bitte das Admin-Team darum, oder wähle ein `level`, um gegen den Computer zu spielen.
refuse-not-your-challenge = Dieser Button ist für jemand anderen. Starte deine eigene Herausforderung mit `/ttt start`.
refuse-own-challenge = Das ist deine eigene Herausforderung. Warte, bis jemand sie annimmt.
refuse-not-your-terms = Nur { $player } kann diese Herausforderung ändern. Bitte die Person darum, oder starte deine eigene mit `/ttt start`.
refuse-terms-changed = Die Herausforderung wurde gerade geändert, daher hat kein Spiel begonnen. Lies sie noch einmal, und drück erneut, wenn sie dir passt.
refuse-challenge-closed = Diese Herausforderung ist nicht mehr offen. Starte eine neue mit `/ttt start`.
refuse-already-playing = { $player } hat in diesem Kanal schon ein schnelles Spiel. Versuch es nach diesem Spiel noch einmal, nimm einen anderen Kanal, oder wähle für `clock` mindestens eine Stunde.
refuse-already-playing-slow = In diesem Kanal läuft schon ein langsames Spiel gegen diese Person. Beende es erst, nimm einen anderen Kanal, oder wähle für `clock` weniger als eine Stunde.
refuse-already-playing-private = Du hast in diesem Kanal schon ein privates Spiel. Beende es zuerst. `/ttt board` holt es zurück, sofern du hier kein schnelles Spiel hast.
refuse-just-declined = { $player } hat deine letzte Herausforderung abgelehnt, also heißt es zehn Minuten warten. Eine neue ist { $time } möglich.
refuse-too-many = { $player } hat das Limit für offene Spiele und Herausforderungen erreicht ({ $limit }). Erst muss eins davon enden.
refuse-many-challenges = Du hast das Limit für nicht angenommene Herausforderungen erreicht: { $limit } in zehn Minuten. Eine neue ist { $time } möglich.
refuse-many-games = Du hast das Limit für hier gestartete und nicht zu Ende gespielte Spiele erreicht: { $limit } in zehn Minuten. Ein neues ist { $time } möglich.
refuse-many-boards = Du hast hier das Limit für `/ttt board` und `/ttt undo` erreicht: { $limit } in zehn Minuten. Du kannst es { $time } wieder nutzen. Ziehen geht wie gewohnt.
refuse-many-offers = Du hast hier das Limit für Angebote erreicht: { $limit } in zehn Minuten. Ein neues ist { $time } möglich.
refuse-many-records = Du hast das Limit für Bilanzen und Bestenlisten erreicht: { $limit } in zehn Minuten. Du kannst { $time } wieder fragen.
refuse-many-shares = Du hast das Limit für geteilte Ergebnisse erreicht: { $limit } in zehn Minuten. Du kannst { $time } wieder teilen.
refuse-many-arenas = Du hast das Limit für neue Arenen erreicht: { $limit } pro Stunde. Die nächste kannst du { $time } starten.
refuse-read-only = Du darfst in diesem Kanal keine Nachrichten senden, daher kann ich hier nichts für dich posten. Nutze einen Kanal, in dem du schreiben kannst.
refuse-shared-here = Du hast dieses Ergebnis hier schon geteilt. Um es in einem anderen Kanal zu teilen, nutze dort `/ttt daily`.
refuse-no-game = Du hast in diesem Kanal kein Spiel. Starte eins mit `/ttt start`, oder finde deine mit `/ttt games`.
refuse-not-your-game = Du spielst in diesem Spiel nicht mit. Starte dein eigenes mit `/ttt start`.
refuse-not-your-turn = Du bist nicht dran. Warte, bis dein Gegenüber gezogen hat.
refuse-game-over = Dieses Spiel ist vorbei. Starte ein neues mit `/ttt start`.
refuse-game-gone = Dieses Spiel ist nicht mehr gespeichert. Starte ein neues mit `/ttt start`.
refuse-unreadable-cell = Das erkenne ich nicht als Feld. Gib einen Buchstaben und eine Zahl an, von `a1` bis { $last }.
refuse-off-board = Dieses Feld liegt außerhalb des Bretts. Wähle eins von `a1` bis { $last }.
refuse-taken = { $cell } ist besetzt. Wähle ein freies Feld.
refuse-wrong-board = Gerade ist ein anderes Brett aktiv. Wähle ein Feld von { $first } bis { $last }.
refuse-closed-board = Dieses Brett ist schon gewonnen. Wähle ein Feld auf einem offenen.
refuse-unreadable-column = Das erkenne ich nicht als Spalte. Gib einen Buchstaben von `a` bis { $letter } oder eine Zahl von `1` bis { $number } an.
refuse-column-full = Spalte { $column } ist voll. Wähle eine andere.
refuse-lands-elsewhere = In dieser Spalte würde dein Zeichen auf { $cell } landen. Wähle dieses Feld oder eine andere Spalte.
refuse-position-changed = Das Spiel ist inzwischen weitergegangen. Sieh aufs Brett und versuch es noch einmal.
refuse-early-draw = Ein Unentschieden lässt sich erst anbieten, wenn beide gezogen haben. Bis dahin beendet `/ttt resign` das Spiel ohne Ergebnis.
refuse-offer-stands = In diesem Spiel wartet schon ein Angebot auf Antwort. Versuch es noch einmal, wenn es beantwortet oder verfallen ist.
refuse-offer-declined = Dein letztes Angebot wurde abgelehnt. Mach erst einen Zug, bevor du wieder fragst.
refuse-own-offer = Das ist dein eigenes Angebot. Warte auf die Antwort der Gegenseite.
refuse-offer-hidden = Die Gegenseite würde dein Angebot nicht sehen, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt. Bitte einen Admin darum.
refuse-nothing-to-undo = Du hast keinen Zug, den du zurücknehmen könntest. Zieh erst einmal.
refuse-undo-rated = In einem gewerteten Spiel bleibt jeder Zug stehen. Für ein Spiel mit Rücknahme nimm `/ttt start rated:false`.
refuse-undo-arena = In einer Arena bleibt jeder Zug stehen. Für ein Spiel mit Rücknahme nimm `/ttt start rated:false`.
refuse-hint = Tipps gibt es nur gegen den Computer. Nach diesem Spiel zeigt 🔍 die besten Züge.
refuse-rematch-started = Die Revanche hat schon begonnen. `/ttt board` zeigt sie, solange sie läuft.
refuse-opponent-forgotten = Die Daten deines Gegenübers wurden gelöscht, daher gibt es keine Revanche. Nutze `/ttt start`.
refuse-cannot-post = Eine Arena braucht einen Kanal auf einem Server, auf dem ich Mitglied bin und Nachrichten sehen und senden darf. Frag einen Admin, oder nimm einen anderen Kanal.
refuse-out-of-range = { $option } muss zwischen 1 und { $limit } liegen.
refuse-arena-running = In diesem Kanal läuft schon eine Arena. Mach mit, oder nimm einen anderen Kanal.
refuse-arena-over = Diese Arena ist beendet. Nach ihrem letzten Spiel startet `/ttt arena` eine neue.
refuse-arena-full = Diese Arena ist voll ({ $limit } Personen). Starte mit `/ttt arena` eine in einem anderen Kanal.
refuse-excluded = Dieser Server hat dich von seinen Arenen ausgeschlossen. Frag einen Admin.
refuse-finish-first = Beende erst dein schnelles Spiel in diesem Kanal und drück dann noch einmal.
refuse-not-your-arena = Eine Arena kann nur beenden, wer sie gestartet hat oder die Berechtigung „Server verwalten“ oder „Events verwalten“ hat. Zum Aufhören bleib einfach der Warteschlange fern.
refuse-last-games = Niemand wird mehr gepaart. Die letzten Spiele kann nur stoppen, wer die Berechtigung „Server verwalten“ oder „Events verwalten“ hat.
refuse-staff-host = Auf diesem Server können nur Personen mit „Server verwalten“ oder „Events verwalten“ eine Arena starten. Frag eine von ihnen.
refuse-puzzle-closed = Dieses Rätsel ist nicht mehr offen. Das heutige gibt es mit `/ttt daily`.
refuse-practice-closed = Dieses Rätsel ist nicht mehr gespeichert. Ein neues gibt es mit `/ttt puzzle`.
refuse-no-such-puzzle = Im Modus { $mode } ist ein Rätsel höchstens ein Sieg in { $limit }. Wähle für `win_in` weniger oder einen anderen `mode`.
refuse-puzzle-has-keys = Dieser Befehl ist für Spiele. Um in deinem Rätsel zu ziehen, drück eine Taste unter seinem Brett. Ist es weg, nutze { $command }. Deine Spiele findest du mit `/ttt games`.
refuse-result-hidden = Niemand sonst würde dein Ergebnis sehen, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt. Teile es woanders über `/ttt daily`.
refuse-cannot-post-there = Ich konnte in diesem Kanal nicht posten, daher wurde nichts geändert. Gib mir dort „Kanal ansehen“ und „Nachrichten senden“ oder wähle einen anderen, und versuche es erneut.
refuse-post-unconfirmed = Discord hat meinen Beitrag in diesem Kanal nicht bestätigt, daher wurde nichts geändert. Er kann noch erscheinen. Versuche es gleich noch einmal.
refuse-daily-on-and-off = `daily_channel` schaltet den täglichen Beitrag ein und `daily_off` aus. Lass eines davon weg.
refuse-bot-stats = Bots haben keine Statistik. Wähle eine Person.
refuse-no-such-season = Dieser Server ist in Saison { $season }. Wähle diese oder eine frühere ab 1.
refuse-season-over = Diese Saison ist schon beendet. Die laufende beendet `/ttt-admin new-season`.
refuse-server-only = Das geht nur auf einem Server. `/ttt stats` funktioniert auch hier.
refuse-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“. Frag das Admin-Team.
refuse-turn-seconds = `turn_seconds` muss zwischen 1 und 604800 (sieben Tage) liegen, oder 0 für den Standardwert sein.
refuse-not-an-emoji = { $option } muss ein einzelnes Emoji sein (Standard oder von diesem Server) oder `default`.
refuse-reserved-emoji = Dieses Emoji steht auf dem Brett schon für etwas anderes. Wähle für { $option } ein anderes.
refuse-same-marks = Beide Seiten hätten dasselbe Zeichen. Wähle zwei verschiedene.
refuse-unavailable = Ich erreiche meine Datenbank gerade nicht, daher wurde der Zug oder die Aktion nicht ausgeführt. Nichts ist verloren: Versuch es gleich noch einmal.
refuse-unconfirmed = Meine Datenbank ist gerade ausgefallen, daher weiß ich nicht, ob der Zug oder die Aktion gespeichert wurde. Falls ja, zeigt es das Spielfeld gleich; sonst versuch es noch einmal.
refuse-forget-unfinished = Deine offenen Spiele und Herausforderungen wurden beendet, aber meine Datenbank ist ausgefallen, bevor deine Daten gelöscht waren. Nutze `/ttt forget` gleich noch einmal.
refuse-forget-unconfirmed = Meine Datenbank ist mittendrin ausgefallen. Einige deiner Spiele sind vielleicht beendet, und deine Daten können noch gespeichert sein. Nutze `/ttt forget` gleich noch einmal.
refuse-internal = Bei mir ist etwas schiefgelaufen. Versuch es noch einmal, oder sieh dir mit `/ttt board` den Stand deines Spiels an.

describe-ttt = Spiele Tic-Tac-Toe
describe-start = Fordere jemanden heraus oder spiele gegen den Computer
describe-start-opponent = Wen du herausforderst. Ohne Angabe ist die Herausforderung für alle offen
describe-start-mode = Nach welchen Regeln gespielt wird
describe-start-level = Spiele auf dieser Stufe gegen den Computer
describe-start-first = Wer anfängt
describe-start-clock = Die Zeit pro Zug. Ohne Angabe gilt die des Servers
describe-start-rated = Ob das Spiel gewertet wird. Wähle False für ein Freundschaftsspiel
describe-start-private = Wähle True für ein Spiel gegen den Computer, das nur du siehst
describe-start-rules = Eigene Regeln statt eines Modus, zum Beispiel 5x5 win 4 lose 3
describe-move = Spiele ein Feld per Name
describe-move-cell = Das Feld, zum Beispiel b2. In „Schwerkraft“ eine Spalte, zum Beispiel d
describe-board = Poste dein Brett neu
describe-draw = Biete ein Unentschieden an
describe-undo = Nimm deinen letzten Zug zurück
describe-hint = Frag den Computer nach einem Tipp
describe-resign = Gib dein Spiel auf oder zieh deine Herausforderung zurück
describe-games = Finde deine Spiele
describe-arena = Starte hier ein Turnier
describe-arena-mode = Die Regeln, nach denen gespielt wird
describe-arena-minutes = Wie lange es dauert. Ohne Angabe 15
describe-arena-clock = Zeit pro Zug. Ohne Angabe 30 Sekunden, in Ultimativ 1 Minute
describe-arena-starts-in = Minuten bis zum Start. So lange läuft die Anmeldung
describe-arena-rules = Eigene Regeln statt eines Modus, zum Beispiel 5x5 win 4 lose 3
describe-daily = Das heutige Rätsel lösen
describe-puzzle = Mit Rätseln üben, so viel du willst
describe-puzzle-mode = Die Regeln der Rätsel
describe-puzzle-win-in = Wie viele Züge der Sieg braucht. Ohne Angabe passen sich die Rätsel deinem Können an
describe-stats = Zeige Bilanz und Wertung
describe-stats-player = Wessen Statistik gezeigt wird
describe-leaderboard = Zeige die Besten
describe-leaderboard-mode = Der Modus für die Bestenliste
describe-leaderboard-season = Die Saison. Ohne Angabe die laufende
describe-forget = Lösche deine Daten
describe-help = Lass dir Befehle, Felder und Modi erklären
describe-settings = Zeige oder ändere die Tic-Tac-Toe-Einstellungen dieses Servers
describe-settings-language = Die Sprache, die der Bot hier spricht
describe-settings-turn-seconds = Sekunden pro Zug, oder 0 für den Standardwert
describe-settings-x-mark = Ein Emoji für die Seite, die anfängt, oder das Wort default
describe-settings-o-mark = Ein Emoji für die Seite, die als Zweite zieht, oder das Wort default
describe-settings-daily-channel = Das Rätsel ab jetzt täglich in diesem Kanal posten
describe-settings-daily-off = Wähle True, damit das Rätsel nicht mehr gepostet wird
describe-settings-arena-hosts = Wer eine Arena starten darf
describe-settings-default-mode = Der Modus, der gilt, wenn keiner angegeben ist
describe-settings-quiet = Wähle True für private Solospiele, Statistiken und Bestenlisten und einen aufgeräumten Kanal
describe-admin = Verwalte die Tic-Tac-Toe-Ranglisten dieses Servers
describe-exclude = Nimm jemanden aus den Ranglisten und Arenen
describe-exclude-player = Wer ausgeschlossen wird
describe-include = Hebe einen Ausschluss auf
describe-include-player = Wer wieder dabei ist
describe-new-season = Beende diese Saison und beginne die Wertung von vorn
command-challenge-user = Tic-Tac-Toe spielen

terminal-welcome = Tippe `start` für ein Spiel zu zweit oder `start hard` für eins gegen den Computer. Tippe dann ein Feld wie `b2` oder ein Wort in [Klammern]. `daily` öffnet das Tagesrätsel, `puzzle` eins zum Üben. `help` listet die Befehle und ihre Optionen auf, und `quit` beendet das Programm.
terminal-player = Person { $number }
terminal-computer = Computer
terminal-options = Optionen, wie in `/ttt start mode:big level:hard`
terminal-deadline = nach dieser Frist: { $time }
