# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Deutsch

mode-classic = Klassisch
mode-misere = Misère
mode-vanish = Flüchtig
mode-big = Groß
mode-ultimate = Ultimativ
mode-gravity = Schwerkraft

summary-classic = Klassisch: 3×3, drei in einer Reihe gewinnen
summary-misere = Misère: 3×3, drei in einer Reihe verlieren
summary-vanish = Flüchtig: 3×3, dein ältestes Zeichen verschwindet
summary-big = Groß: 5×5, vier in einer Reihe gewinnen
summary-ultimate = Ultimativ: neun Bretter in einem
summary-gravity = Schwerkraft: Zeichen fallen, vier in einer Reihe gewinnen

rule-classic = Drei in einer Reihe gewinnen.
rule-misere = Wer drei in einer Reihe hat, verliert.
rule-vanish = Drei in einer Reihe gewinnen, aber dein viertes Zeichen entfernt dein ältestes.
rule-big = Vier in einer Reihe gewinnen.
rule-ultimate = Gewinne drei Bretter in einer Reihe. Dein Feld bestimmt, auf welchem Brett dein Gegenüber spielt.
rule-gravity = Wähle eine Spalte, und dein Zeichen fällt nach unten. Vier in einer Reihe gewinnen.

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
hint = Ich würde { $cell } spielen.
assisted = Mit Rücknahme oder Tipp zählt dieses Spiel in keiner Statistik.
thinking = { $player } denkt nach…
reminder = { $player }, du bist dran. Die Zeit endet { $deadline }.
fading = Verschwindet als Nächstes: { $marks }
board-in-play = Aktives Brett: { $board }
free-choice = Freie Wahl: Spiele auf einem beliebigen offenen Brett.
series = Serie: { $x } · { $o } · { $draws ->
        [one] { $draws } Unentschieden
       *[other] { $draws } Unentschieden
    }
rematch-offered = { $player } möchte eine Revanche.
rematch-started = Die Revanche findest du weiter unten.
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
offer-note = Das verfällt mit dem nächsten Zug. Die Uhr läuft weiter.

won-three = gewinnt mit drei in einer Reihe!
won-four = gewinnt mit vier in einer Reihe!
won-boards = gewinnt mit drei Brettern in einer Reihe!
won-misere = gewinnt: { $loser } hat drei in einer Reihe.
won-resign = gewinnt: { $loser } hat aufgegeben.
won-timeout = gewinnt: { $loser } hat die Zeit überschritten.
draw-full = Unentschieden: Es ist kein Zug mehr möglich.
draw-repetition = Unentschieden: Dieselbe Stellung kam dreimal vor.
draw-limit = Unentschieden: Es wurden 100 Züge gespielt.
draw-dead = Unentschieden: Keine Seite kann noch eine Reihe bilden.
draw-timeout = Unentschieden: { $player } hat die Zeit überschritten, aber die Gegenseite hätte nicht mehr gewinnen können.
draw-agreed = Unentschieden nach Einigung.
ended-aborted = Das Spiel wurde abgebrochen, bevor beide Seiten gezogen hatten. Es zählt nicht.
ended-abandoned = Das Spiel wurde abgebrochen: Die Zeit lief ab, bevor beide Seiten gezogen hatten.
ended-undelivered = Das Spiel wurde abgebrochen: Das Brett konnte nicht angezeigt werden. Das Spiel zählt nicht.
ended-stopped = Das Spiel wurde gestoppt, weil die Arena beendet wurde. Es zählt nicht.
unrated-forfeit = Nicht gewertet: Das Spiel endete, bevor beide Seiten gezogen hatten.
unrated-computer = Spiele gegen den Computer werden nicht gewertet.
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
button-boards = Anderes Brett
button-rematch = Revanche
button-why = Warum?
button-slip = Diesen Zug zeigen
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
button-daily = Heutiges Rätsel spielen

ask-resign = Aufgeben? Dann gewinnt dein Gegenüber dieses Spiel.
ask-abort = Dieses Spiel verlassen? Es hat kaum begonnen und wird daher ohne Ergebnis abgebrochen.
ask-forget = Alles löschen, was über dich gespeichert ist, auf allen Servern? Deine Ergebnisse und Wertungen gehen für immer verloren, und deine laufenden Spiele enden, als hättest du aufgegeben.
forget-note = Auch deine Rätselserie geht verloren. Ein Ausschluss von der Wertung eines Servers bleibt bestehen.
ask-new-season = Saison { $season } beenden? Ich gebe hier ihre Besten bekannt, und jede Wertung beginnt von vorn. Ihre Ranglisten und alle Gesamtzahlen bleiben. Das lässt sich nicht rückgängig machen.
ask-end-arena = Die Arena jetzt beenden? Niemand wird mehr gepaart. Laufende Spiele werden zu Ende gespielt und zählen.
ask-stop-arena = Die Arena beenden, ohne auf die letzten Spiele zu warten? Sie werden gestoppt und zählen nicht.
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
why-big-board = Der Schiri liest das große Brett als eine Zeichenkette, mit einem Zeichen pro kleinem Brett:
why-small-board = Der Schiri liest das Brett des letzten Zugs ({ $board }) Zeile für Zeile, als eine Zeichenkette:
why-matched = Dieses Muster passt:
why-explained = `([^.])` erfasst { $mark } (Position: { $first }). Jedes `\1` verlangt dasselbe Zeichen noch einmal und findet es (Positionen: { $rest }). Jeder übrige `.` überspringt eine Position.
why-also = Auch { $pattern } passt: { $cells }.
why-no-match = { $count ->
        [one] { $count } Muster wurde geprüft und passt nicht, also gibt es keine Reihe.
       *[other] Keines seiner { $count } Muster passt, also gibt es keine Reihe.
    }
why-start = Vor dem ersten Zug
why-move = Zug { $number } von { $total }
why-threw-draw = Zug { $number } hat { $mark } in eine Verluststellung gebracht: Gespielt wurde { $played }, doch { $better } hätte das Unentschieden gehalten.
why-threw-win = Mit Zug { $number } hat { $mark } den Sieg verschenkt: Gespielt wurde { $played }, doch { $better } hätte gewonnen.
why-flawless = Keine Seite hat einen Fehler gemacht.
why-flawless-from = Ab Zug { $number } hat keine Seite einen Fehler gemacht. Blättere zurück, um frühere Züge zu sehen.
why-opening = Die Eröffnung { $cell } erzwingt den Sieg für { $mark }: Gegen bestes Spiel hält keine Verteidigung.

why-kept-win = Dieser Zug hält die Gewinnstellung.
why-kept-draw = Dieser Zug hält das Unentschieden.
why-kept-loss = Kein Zug war besser: Gegen bestes Spiel war die Stellung schon verloren.
why-win-to-draw = Dieser Zug macht aus einem Sieg ein Unentschieden. { $better } hätte gewonnen.
why-win-to-loss = Dieser Zug macht aus einem Sieg eine Niederlage. { $better } hätte gewonnen.
why-draw-to-loss = Dieser Zug macht aus einem Unentschieden eine Niederlage. { $better } hätte das Unentschieden gehalten.
why-opinion-fine = Einschätzung des Computers: ein vernünftiger Zug.
why-opinion-better = Einschätzung des Computers: { $better } sieht stärker aus.

stats-server = { $player } auf diesem Server
stats-direct = { $player } außerhalb von Servern
stats-none = Noch keine beendeten Spiele. Starte eins mit `/ttt start`.
stats-columns = Siege, Niederlagen, Unentschieden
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

daily-title = Tagesrätsel
daily-win-in = Sieg in { $count }
daily-try = Versuch { $number } von { $total }
daily-task = Du spielst { $mark }. Erzwinge den Sieg in { $count } Zügen.
daily-go-on = Bis hierher richtig. Restliche Züge für { $mark }: { $count }
daily-vanishing = Die Zeichen verschwinden in dieser Reihenfolge: { $marks }
daily-refuted = Nicht { $played }: { $mark } antwortet { $answer }, und du kannst den Sieg nicht rechtzeitig erzwingen.
daily-refuted-loses = Nicht { $played }: { $mark } antwortet { $answer } und gewinnt.
daily-refuted-draws = Mit diesem Zug endet die Partie unentschieden.
daily-failed = Das war dein letzter Versuch. Hier ist noch einmal das Rätsel.
daily-solution = Die Lösung: { $moves }
daily-solved = Gelöst!
daily-streak = Rätselserie: aktuell { $streak }, Rekord { $best }
daily-next = Das nächste Rätsel: { $time }
daily-shared-solved = { $player } hat es im Versuch { $number } von { $total } gelöst.
daily-shared-failed = { $player } hat es in { $total } Versuchen nicht gelöst.
daily-shared-streak = Rätselserie: { $streak }
daily-invitation = Du hast drei Versuche, und nur du siehst dein Brett.
daily-solvers = Gestern hier gelöst von: { $players }
daily-more-solvers = Und { $count } weitere.

settings-title = Einstellungen für diesen Server
settings-language = Sprache: { $value }
settings-turn = Zeit pro Zug: { $value }
settings-marks = Zeichen: { $x } und { $o }
settings-daily = Tagesrätsel: { $value }
settings-daily-gone = gestoppt, weil { $channel } gelöscht oder vor mir verborgen wurde. Setze { $option }, um es wieder zu starten.
settings-hosts = Wer eine Arena starten darf: { $value }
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
help-clock = `clock` bestimmt die Zeit pro Zug, von `30s` bis `3d`. Wer sie überschreitet, verliert, außer die Gegenseite hätte nicht mehr gewinnen können.
help-rated = Spiele zwischen Personen auf einem Server werden gewertet. Mit `rated:false` wird es ein Freundschaftsspiel, in dem Rücknahmen erlaubt sind.
help-offers = `/ttt draw` und `/ttt undo` fragen die Gegenseite. Ein Angebot verfällt mit dem nächsten Zug. Nach einer Ablehnung musst du erst ziehen.
help-computer = Der Computer nimmt ein Unentschieden an, außer er steht besser. Rücknahmen und Tipps erlaubt er immer, aber das Spiel zählt dann in keiner Statistik.
help-arena = In einer Arena bringt ein Sieg 2 Punkte, ein Unentschieden 1. Bei Gleichstand zählen mehr Siege, dann weniger Spiele.
help-daily = `/ttt daily` hat um Mitternacht UTC ein neues Rätsel, mit drei Versuchen. Löse es täglich für eine Serie.

refuse-unknown-command = Diesen Befehl oder diese Option kenne ich nicht. Schau in `/ttt help` nach.
refuse-misspelt = Dieses Wort kenne ich nicht. Meintest du { $word }?
refuse-unknown-choice = { $option } muss einer dieser Werte sein: { $choices }.
refuse-missing-option = Dieser Befehl braucht { $option }.
refuse-too-long = { $option } ist zu lang. Verwende höchstens { $limit } Zeichen.
refuse-unknown-button = Diesen Button kenne ich nicht. Versuch es mit `/ttt board` oder `/ttt start`.
refuse-self = Du kannst dich nicht selbst herausfordern. Wähle eine andere Person oder ein `level`, um gegen den Computer zu spielen.
refuse-bot = Andere Bots können nicht mitspielen. Wähle eine Person oder ein `level`, um gegen mich zu spielen.
refuse-level-with-person = `level` ist für Spiele gegen den Computer. Lass entweder `level` oder `opponent` weg.
refuse-cannot-be-rated = Nur Spiele zwischen Personen auf einem Server können gewertet werden. Lass `rated` weg.
refuse-nobody-else = Diesen Chat sieht sonst niemand. Fordere die Person in einem gemeinsamen Kanal heraus, oder lass `opponent` weg, um gegen mich zu spielen.
refuse-nobody-would-see = Niemand sonst würde deine Herausforderung sehen, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt. Bitte das Admin-Team darum, oder wähle ein `level`, um gegen den Computer zu spielen.
refuse-not-your-challenge = Dieser Button ist für jemand anderen. Starte deine eigene Herausforderung mit `/ttt start`.
refuse-own-challenge = Das ist deine eigene Herausforderung. Warte, bis jemand sie annimmt.
refuse-challenge-closed = Diese Herausforderung ist nicht mehr offen. Starte eine neue mit `/ttt start`.
refuse-already-playing = { $player } spielt schon in diesem Kanal. Versuch es nach diesem Spiel noch einmal, oder nimm einen anderen Kanal.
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
refuse-unreadable-column = Das erkenne ich nicht als Spalte. Gib einen Buchstaben von `a` bis `g` oder eine Zahl von `1` bis `7` an.
refuse-column-full = Spalte { $column } ist voll. Wähle eine andere.
refuse-lands-elsewhere = In dieser Spalte würde dein Zeichen auf { $cell } landen. Wähle dieses Feld oder eine andere Spalte.
refuse-position-changed = Das Spiel ist inzwischen weitergegangen. Sieh aufs Brett und versuch es noch einmal.
refuse-early-draw = Ein Unentschieden lässt sich erst anbieten, wenn beide gezogen haben. Bis dahin beendet `/ttt resign` das Spiel ohne Ergebnis.
refuse-offer-stands = In diesem Spiel wartet schon ein Angebot auf Antwort. Versuch es danach oder nach dem nächsten Zug.
refuse-offer-declined = Dein letztes Angebot wurde abgelehnt. Mach erst einen Zug, bevor du wieder fragst.
refuse-own-offer = Das ist dein eigenes Angebot. Warte auf die Antwort der Gegenseite.
refuse-offer-hidden = Die Gegenseite würde dein Angebot nicht sehen, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt. Bitte einen Admin darum.
refuse-nothing-to-undo = Du hast keinen Zug, den du zurücknehmen könntest. Zieh erst einmal.
refuse-undo-rated = In einem gewerteten Spiel bleibt jeder Zug stehen. Für ein Spiel mit Rücknahme nimm `/ttt start rated:false`.
refuse-hint = Tipps gibt es nur gegen den Computer. Nach diesem Spiel zeigt 🔍 die besten Züge.
refuse-rematch-started = Die Revanche hat schon begonnen. `/ttt board` zeigt sie, solange sie läuft.
refuse-opponent-forgotten = Die Daten deines Gegenübers wurden gelöscht, daher gibt es keine Revanche. Nutze `/ttt start`.
refuse-cannot-post = Eine Arena braucht einen Kanal auf einem Server, auf dem ich Mitglied bin und Nachrichten sehen und senden darf. Frag einen Admin, oder nimm einen anderen Kanal.
refuse-arena-minutes = { $option } muss zwischen 1 und { $limit } liegen.
refuse-arena-running = In diesem Kanal läuft schon eine Arena. Mach mit, oder nimm einen anderen Kanal.
refuse-arena-over = Diese Arena ist beendet. Nach ihrem letzten Spiel startet `/ttt arena` eine neue.
refuse-arena-full = Diese Arena ist voll ({ $limit } Personen). Starte mit `/ttt arena` eine in einem anderen Kanal.
refuse-excluded = Dieser Server hat dich von seinen Arenen ausgeschlossen. Frag einen Admin.
refuse-finish-first = Beende erst dein Spiel in diesem Kanal und drück dann noch einmal.
refuse-not-your-arena = Eine Arena kann nur beenden, wer sie gestartet hat oder die Berechtigung „Server verwalten“ oder „Events verwalten“ hat. Zum Aufhören bleib einfach der Warteschlange fern.
refuse-last-games = Niemand wird mehr gepaart. Die letzten Spiele kann nur stoppen, wer die Berechtigung „Server verwalten“ oder „Events verwalten“ hat.
refuse-staff-host = Auf diesem Server können nur Personen mit „Server verwalten“ oder „Events verwalten“ eine Arena starten. Frag eine von ihnen.
refuse-puzzle-closed = Dieses Rätsel ist nicht mehr offen. Das heutige gibt es mit `/ttt daily`.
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
describe-daily = Das heutige Rätsel lösen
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
describe-admin = Verwalte die Tic-Tac-Toe-Ranglisten dieses Servers
describe-exclude = Nimm jemanden aus den Ranglisten und Arenen
describe-exclude-player = Wer ausgeschlossen wird
describe-include = Hebe einen Ausschluss auf
describe-include-player = Wer wieder dabei ist
describe-new-season = Beende diese Saison und beginne die Wertung von vorn
command-challenge-user = Tic-Tac-Toe spielen

terminal-welcome = Tippe `start` für ein Spiel zu zweit oder `start hard` für eins gegen den Computer. Tippe dann ein Feld wie `b2` oder ein Wort in [Klammern]. `daily` öffnet das Tagesrätsel. `help` listet die Befehle und ihre Optionen auf, und `quit` beendet das Programm.
terminal-player = Person { $number }
terminal-computer = Computer
terminal-options = Optionen, wie in `/ttt start mode:big level:hard`
terminal-deadline = nach dieser Frist: { $time }
