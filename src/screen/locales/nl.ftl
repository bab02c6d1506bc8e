# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Nederlands

mode-classic = Klassiek
mode-misere = Misère
mode-vanish = Verdwijnen
mode-big = Groot
mode-ultimate = Ultiem
mode-gravity = Zwaartekracht
mode-custom = Eigen spel
mode-squava = Squava
mode-torus = Torus
mode-mini = Zwaartekracht mini
mode-wide = Zwaartekracht breed
mode-squares = Vierkanten

summary-classic = Klassiek: 3×3, drie op een rij wint
summary-misere = Misère: 3×3, drie op een rij verliest
summary-vanish = Verdwijnen: 3×3, je oudste teken verdwijnt
summary-big = Groot: 5×5, vier op een rij wint
summary-ultimate = Ultiem: negen borden in één
summary-gravity = Zwaartekracht: tekens vallen, vier op een rij wint
summary-squava = Squava: vier op een rij wint, maar drie verliest
summary-torus = Torus: vier op een rij op 4×4, met verbonden randen
summary-mini = Zwaartekracht mini: vijf kolommen, vier op een rij wint
summary-wide = Zwaartekracht breed: negen kolommen, vier op een rij wint
summary-squares = Vierkanten: een vierkant van vier tekens wint

rule-classic = Drie op een rij wint.
rule-misere = Drie op een rij verliest.
rule-vanish = Drie op een rij wint, maar je vierde teken verwijdert je oudste.
rule-big = Vier op een rij wint.
rule-ultimate = Win drie borden op een rij. Jouw vakje bepaalt het bord van je tegenstander.
rule-gravity = Elke knop laat je teken in de kolom met die letter vallen. Vier op een rij wint.

how-classic = Zet om de beurt een teken in een leeg vakje. Een lijn is horizontaal, verticaal of diagonaal.
how-misere = Zet om de beurt een teken in een leeg vakje en probeer je tegenstander geen veilig vakje te laten. Een lijn is horizontaal, verticaal of diagonaal.
how-vanish = Je hebt nooit meer dan drie tekens. Het teken dat als eerste verdwijnt, staat als 💨 op de knoppen en is weg voordat een lijn telt. Het is gelijkspel als een stelling drie keer voorkomt, of na 100 zetten.
how-big = Zet om de beurt een teken in een leeg vakje. Een lijn is horizontaal, verticaal of diagonaal.
how-ultimate = Drie op een rij wint een klein bord. Neem je op een bord het vakje linksboven, dan moet je tegenstander op het bord linksboven spelen, dat dan een rand van 🟨 krijgt. Is dat bord gewonnen of vol, dan mag je tegenstander elk open bord kiezen.
how-gravity = Een teken valt naar het laagste lege vakje van zijn kolom. De knoppen `a` t/m `d` zijn de vier kolommen links, en `e` t/m `g` de drie rechts. Een lijn is horizontaal, verticaal of diagonaal.
how-custom = Zet om de beurt een teken. De eerste voltooide vorm beslist het spel. Kan niemand er nog een voltooien, dan is het gelijkspel.
how-to-move = Druk op een knop onder het bord of gebruik `/ttt move`.

shape-row-win = { $count } op een rij wint, in elke richting.
shape-row-lose = { $count } op een rij verliest, in elke richting.
shape-picture-win = { $count ->
    [1] Je wint als je ergens deze vorm maakt, ook gedraaid of gespiegeld:
   *[other] Je wint als je ergens een van deze vormen maakt, ook gedraaid of gespiegeld:
}
shape-picture-lose = { $count ->
    [1] Je verliest als je ergens deze vorm maakt, ook gedraaid of gespiegeld:
   *[other] Je verliest als je ergens een van deze vormen maakt, ook gedraaid of gespiegeld:
}
shape-exact-win = { $count ->
    [1] Je wint als je precies deze vakjes neemt:
   *[other] Je wint als je alle vakjes van een van deze vormen neemt:
}
shape-exact-lose = { $count ->
    [1] Je verliest als je precies deze vakjes neemt:
   *[other] Je verliest als je alle vakjes van een van deze vormen neemt:
}
shape-both = Een zet die beide doet, wint.
shape-gravity = Tekens vallen in hun kolom omlaag.
shape-wrap = Tegenoverliggende randen zijn verbonden.
shape-wrap-sides = De linker- en rechterrand zijn verbonden.
best-play-x = { $x } begint en kan de winst afdwingen.
best-play-o = { $o } zet als tweede en kan de winst afdwingen.
best-play-draw = Een eerlijk spel: met de beste zetten wordt het gelijkspel.

level-easy = Makkelijk
level-medium = Gemiddeld
level-hard = Moeilijk
level-expert = Expert

first-random = Willekeurig
first-me = Ik
first-opponent = Mijn tegenstander

board-a1 = linksboven
board-b1 = boven
board-c1 = rechtsboven
board-a2 = links
board-b2 = midden
board-c2 = rechts
board-a3 = linksonder
board-b3 = onder
board-c3 = rechtsonder

forgotten-player = een oud-speler

challenge-direct = { $to }, { $from } daagt je uit voor boter-kaas-en-eieren!
challenge-open = { $from } wil boter-kaas-en-eieren spelen. Iedereen kan meedoen!
challenge-first = { $player } begint.
challenge-first-joiner = Wie meedoet, begint.
challenge-first-random = Kop of munt bepaalt wie begint.
challenge-expires = De uitdaging verloopt { $deadline }.
terms-clock = { $time } per zet
terms-rated = Met rating
terms-unrated = Zonder rating
terms-no-reminders = Ik ben hier geen lid, dus ik kan geen herinnering sturen voordat de tijd om is. `/ttt games` toont wie aan zet is.
challenge-declined = De uitdaging van { $from } is geweigerd.
challenge-withdrawn = { $from } heeft de uitdaging ingetrokken.
challenge-replaced = { $from } heeft deze uitdaging door een nieuwe vervangen.
challenge-busy = { $from } is een ander spel begonnen, dus deze uitdaging is gesloten.
challenge-expired = De uitdaging van { $from } is verlopen. Maak een nieuwe met `/ttt start`.

versus = { $x } tegen { $o }
last-move = Laatste zet: { $mark } { $cell }
to-move = { $player } is aan zet
time-runs-out = De tijd loopt { $deadline } af.
how-to-resign = Opgeven doe je met `/ttt resign`.
how-to-undo = `/ttt undo` en `/ttt hint` werken ook.
quick-comes-first = Zolang je hier een snel spel hebt, gaan opdrachten naar dat spel.
hint = Ik zou { $cell } spelen.
assisted = Door een teruggenomen zet of een hint telt dit spel niet mee in de statistieken.
tried-out = Dit spel begon bij een stelling uit een analyse en telt dus niet mee in de statistieken.
thinking = { $player } denkt na…
reminder = { $player }, jij bent aan zet. De tijd loopt { $deadline } af.
fading = Verdwijnt als eerste: { $marks }
board-in-play = Actief bord: { $board }
free-choice = Vrije keuze: kies een bord en dan een vakje daarop.
series = Stand: { $x } · { $o } · { $draws }× gelijkspel
rematch-offered = { $player } wil een revanche.
rematch-offered-in = { $player } wil een revanche in de modus { $mode }.
rematch-started = De revanche staat hieronder.
private-game = Dit spel is privé en heeft geen klok. Verdwijnt het, dan haal je het terug met `/ttt board`.
how-to-refresh = Gebeurt er niets? Druk op 🔄.
how-to-refresh-typed = Gebeurt er niets? Gebruik `/ttt board`.
how-to-accept = Accepteren doe je met `/ttt draw`.
own-offer-stands = Je hebt gelijkspel aangeboden.

offer-draw-open = { $to }, { $from } biedt gelijkspel aan.
offer-draw-accepted = { $to } heeft het gelijkspel geaccepteerd dat { $from } aanbood.
offer-draw-declined = { $to } heeft het gelijkspel geweigerd dat { $from } aanbood.
offer-draw-lapsed = Het gelijkspelaanbod van { $from } is vervallen.
offer-undo-open = { $to }, { $from } vraagt de eigen laatste zet te mogen terugnemen, met jouw tegenzet als je die al hebt gedaan.
offer-undo-accepted = { $to } liet { $from } een zet terugnemen.
offer-undo-declined = { $to } liet { $from } geen zet terugnemen.
offer-undo-lapsed = Het verzoek van { $from } om een zet terug te nemen is vervallen.
offer-draw-note = Het aanbod geldt tot { $to } een zet doet. De klok loopt door.
offer-undo-note = Het verzoek vervalt bij de volgende zet. De klok loopt door.

ping-began = { $player }, { $opponent } heeft je uitdaging geaccepteerd en het spel ({ $mode }) is begonnen.
ping-ended = { $player }, je spel ({ $mode }) tegen { $opponent } is afgelopen.

won-three = wint met drie op een rij!
won-four = wint met vier op een rij!
won-boards = wint met drie borden op een rij!
won-misere = wint: { $loser } maakte drie op een rij.
won-shape = wint door een vorm te voltooien!
won-by-losing-shape = wint: { $loser } voltooide een verliezende vorm.
won-resign = wint: { $loser } gaf op.
won-timeout = wint: de tijd van { $loser } was om.
draw-full = Gelijkspel: er is geen zet meer over.
draw-repetition = Gelijkspel: dezelfde stelling kwam drie keer voor.
draw-limit = Gelijkspel: er zijn 100 zetten gespeeld.
draw-dead = Gelijkspel: niemand kan nog een lijn maken.
draw-dead-custom = Gelijkspel: niemand kan nog een vorm voltooien.
draw-timeout = Gelijkspel: de tijd van { $player } was om, maar de ander kon niet meer winnen.
draw-agreed = Gelijkspel, in onderling overleg.
ended-aborted = Het spel is afgebroken voordat beide spelers hadden gezet. Het telt niet mee.
ended-abandoned = Het spel is afgebroken: de tijd was om voordat beide spelers hadden gezet.
ended-idle = Het spel is afgebroken na zeven dagen zonder zet. Het telt niet mee.
ended-undelivered = Het spel is afgebroken: het bord kon niet worden getoond. Het telt niet mee.
ended-stopped = Het spel is gestopt omdat de arena is beëindigd. Het telt niet mee.
ended-superseded = Je hebt dit spel verlaten om een andere stelling te proberen.
unrated-forfeit = Zonder rating: het eindigde voordat beide spelers hadden gezet.
unrated-computer = Spellen tegen de computer tellen niet voor de rating.
unrated-custom = Eigen spellen tellen niet voor de rating.
unrated-friendly = Zonder rating: dit was een vriendschappelijk spel.
unrated-excluded = Zonder rating: deze server heeft een van de spelers van de ratings uitgesloten.
unrated-outside-server = Spellen buiten een server tellen niet voor de rating.
unrated-daily-limit = Zonder rating: twee spelers krijgen per modus tien spellen met rating per dag.

button-accept = Accepteren
button-decline = Weigeren
button-join = Meedoen
button-cancel = Annuleren
button-computer = Tegen de computer
button-resign = Opgeven
button-undo = Terugnemen
button-hint = Hint
button-draw = Gelijkspel aanbieden
button-how = Speluitleg
button-boards = Ander bord
button-rematch = Revanche
button-why = Waarom?
button-try-it = Proberen
button-moves = Alle zetten
button-patterns = Patronen
button-other-patterns = Andere patronen
button-back = Terug
button-keep-playing = Doorspelen
button-forget = Mijn gegevens wissen
button-new-season = Nieuw seizoen starten
button-play = Spelen
button-next-game = Volgend spel
button-leave = Wachtrij verlaten
button-withdraw = Afmelden
button-own-place = Mijn plaats
button-end = Beëindigen
button-end-arena = Arena beëindigen
button-try-again = Opnieuw
button-share = Delen
button-practise = Oefenen
button-next-puzzle = Volgende puzzel
button-daily = Speel de dagpuzzel

menu-mode = Modus wijzigen
menu-clock = Klok wijzigen
menu-computer = Tegen de computer: kies een niveau
menu-rematch = Revanche in een andere modus
menu-level = Revanche op een ander niveau
go-to-move = Ga naar een zet van { $first } t/m { $last }
menu-ranking = Andere modus tonen

ask-resign = Opgeven? Je tegenstander wint dan dit spel.
ask-abort = Dit spel verlaten? Het is amper begonnen, dus het wordt zonder uitslag afgebroken.
ask-forget = Alles wissen wat over jou is opgeslagen, op elke server? Je statistieken en ratings gaan voorgoed verloren, en elk spel dat je nu speelt, eindigt alsof je hebt opgegeven.
forget-note = Je puzzelreeks verdwijnt ook. Heeft een server je van de ratings uitgesloten, dan blijft dat zo.
ask-new-season = Seizoen { $season } beëindigen? Ik maak hier de beste spelers bekend en alle ratings beginnen opnieuw. De ranglijsten van het seizoen en ieders totalen blijven bewaard. Dit kan niet ongedaan worden gemaakt.
ask-end-arena = De arena nu beëindigen? Er wordt niemand meer ingedeeld. Lopende spellen worden uitgespeeld en tellen mee.
ask-stop-arena = De arena beëindigen zonder op de laatste spellen te wachten? Die worden gestopt en tellen niet mee.
ask-which-move = In welk spel wil je { $cell } spelen?
ask-which-board = Welk bord wil je zien?
ask-which-draw = In welk spel wil je gelijkspel aanbieden?
ask-which-undo = In welk spel wil je je zet terugnemen?
ask-which-hint = In welk spel wil je een hint?
ask-which-resign = Welke wil je opgeven?
which-just-ended = Een ander spel van jou hier is net afgelopen, dus ik heb nog niets gedaan.
which-private = privé
which-challenge = je uitdaging
which-more = Je andere spellen staan in `/ttt games`.
done-resigned = Je hebt het spel verlaten.
done-withdrawn = Je uitdaging is ingetrokken.
done-computer-plays-on = Ik weiger het gelijkspel: volgens mij sta ik beter. Jij bent aan zet.
done-forgotten = Klaar. Je komt nergens meer voor in de opgeslagen gegevens, tenzij een server je van de ratings heeft uitgesloten.
done-excluded = { $player } is uitgesloten van de ranglijsten en arena's van deze server en speelt zonder rating. `/ttt-admin include` maakt dit ongedaan.
done-included = { $player } doet mee aan de ratings, ranglijsten en arena's van deze server.
done-new-season = Seizoen { $season } is begonnen.
done-arena-ended = Er wordt niemand meer ingedeeld. Het podium volgt na het laatste spel.
done-arena-stopped = De laatste spellen zijn gestopt. Het podium volgt.
done-nothing = Er is niets gewijzigd.
done-elsewhere = Klaar. Op het bord zie je hoe het spel ervoor staat.

why-grid = De scheidsrechter leest het bord rij voor rij, als één string:
why-large-grid = De scheidsrechter leest het bord als één string, hier per rij getoond:
why-big-board = De scheidsrechter leest het grote bord als één string, met één karakter per klein bord:
why-small-board = De scheidsrechter leest het bord van de laatste zet ({ $board }) rij voor rij, als één string:
why-matched = Dit patroon paste:
why-explained = `([^.])` vangt { $mark } op { $first }. Elke `\1` eist dat teken opnieuw, en vindt het op { $rest }.
why-dots = Elke gewone `.` slaat één plek over.
why-counts = Elke gewone `.` slaat één plek over, of zoveel als het getal erachter.
why-also = Ook { $pattern } paste, op { $cells }.
why-no-match = { $count ->
        [one] Er is { $count } patroon en dat paste niet, dus er is geen lijn.
       *[other] Geen van de { $count } patronen paste, dus er is geen lijn.
    }
why-patterns = { $count ->
        [one] De scheidsrechter heeft { $count } patroon, voor de enige lijn of vorm. Na een zet probeert hij het als het door dat vakje loopt.
       *[other] Dit zijn de { $count } patronen van de scheidsrechter, één per lijn of vorm. Na een zet probeert hij de patronen die door dat vakje lopen.
    }
why-patterns-lose = Wie een van de bovenstaande voltooit, verliest.
why-patterns-page = Pagina { $number } van { $total }
why-start = Voor de eerste zet
why-move = Zet { $number } van { $total }
why-flags = `?` staat voor een bewezen fout, en `?!` voor een zet waaraan de computer twijfelt.
why-key-moves = De zetten die ertoe deden, de slechtste eerst
why-key-move = Zet { $number }:
why-decided = Dat besliste het spel.
why-flawless = Geen van beide spelers maakte een fout.
why-none-found = De computer vond geen duidelijke fout, maar kon niet bewijzen dat er geen was.
why-opening = Met de opening { $cell } kan { $mark } de winst afdwingen: tegen de beste zetten houdt geen verdediging stand.

why-wins = Deze zet wint.
why-kept-win = Deze zet houdt de winst vast.
why-kept-draw = Deze zet houdt het gelijkspel vast.
why-kept-loss = Tegen de beste zetten was het spel al verloren.
why-mistake = { $played } was een fout.
why-missed-win = { $played } liet winst in { $count } liggen: die was er met { $better }.
why-threw-win = { $played } gaf de winst weg. { $better } had gewonnen.
why-threw-draw = { $played } leidde tot een verloren stelling. { $better } had het gelijkspel vastgehouden.
why-lost-at-once = { $played } verloor meteen. { $better } had dat voorkomen.
why-missed-block = { $played } miste de blokkade op { $better }.
why-allowed-fork = { $played } liet een dubbele dreiging op { $cell } toe. { $better } had dat voorkomen.
why-allowed-win = { $played } gaf { $mark } winst in { $count }. { $better } had dat voorkomen.
why-opinion-fine = Volgens de computer: een redelijke zet.
why-opinion-better = { $played } lijkt volgens de computer zwakker dan { $better }.
why-win-to-draw = Zo veranderde winst in gelijkspel.
why-win-to-loss = Zo veranderde winst in verlies.
why-draw-to-loss = Zo veranderde gelijkspel in verlies.
why-wins-in = Vanaf hier wint { $mark } in { $count }.
why-wins-by-force = Vanaf hier kan { $mark } de winst afdwingen.

stats-server = { $player } op deze server
stats-direct = { $player } buiten servers
stats-none = Nog geen afgeronde spellen. Start er een met `/ttt start`.
stats-people = Tegen mensen
stats-computer = Tegen de computer
stats-rating = rating { $rating }
stats-streak = Winstreeks: nu { $streak }, record { $best }
stats-head-to-head = Tegen { $rival }
stats-arenas = Gewonnen arena's: { $count }
tally-short = { $wins }W { $losses }V { $draws }G
provisional = ≈ staat voor een voorlopige rating, die na meer spellen stabiel wordt.
provisional-rank = Tot die tijd staat die onder de stabiele ratings.
leaderboard-title = Ranglijst
leaderboard-empty = Nog niemand heeft een rating in deze modus. Speel een spel tegen iemand anders uit en wees de eerste: { $command }
leaderboard-own = { $player }, je staat op plaats { $rank }, met een rating van { $rating }.
leaderboard-unranked = { $player }, je hebt nog geen rating in deze modus.
season = Seizoen { $season }
season-empty = Dat seizoen had niemand een rating in deze modus.
season-over = Seizoen { $season } is afgelopen!
season-begins = Seizoen { $season } begint nu, met nieuwe ratings. De oude blijven in { $command } staan.

games-none = Je hebt geen lopend spel. Start er een met `/ttt start`.
games-own-turn = Jij bent aan zet
games-to-answer = Wacht op jouw antwoord
games-challenge = uitdaging
games-rematch = revancheaanbod
games-offer-draw = gelijkspelaanbod
games-offer-undo = terugneemverzoek
games-their-turn = Wacht op je tegenstander
games-finished = Je laatste spellen
games-won = Gewonnen
games-lost = Verloren
games-drawn = Gelijkspel
games-assisted = met hulp

arena = Arena
arena-starts = begint { $time }
arena-ends = eindigt { $time }
arena-last-games = de laatste spellen worden uitgespeeld
arena-finished = eindstand
arena-how = Druk op **Spelen** om ingedeeld te worden. Later komen of eerder weggaan mag gewoon.
arena-how-to-sign-up = Druk op **Spelen** om je aan te melden, dan ping ik je bij de start.
arena-call = De arena is begonnen! Druk op **Spelen** om ingedeeld te worden.
arena-rules = Winst is 2 punten en gelijkspel 1. Je hebt { $time } per zet.
arena-points = { $points } pt
arena-players = Spelers: { $count }
arena-signed-up = Aangemeld: { $count }
arena-waiting = In de wachtrij: { $count }
arena-featured = Het topspel, met een paar seconden vertraging:
arena-over = De arena is afgelopen!
arena-no-games = Er is geen spel uitgespeeld, dus er is geen podium.
arena-tie-wins = Bij evenveel punten staat { $ahead } boven { $behind }: vaker gewonnen.
arena-tie-games = Bij evenveel punten staat { $ahead } boven { $behind }: minder spellen.
arena-tie-joined = Bij evenveel punten staat { $ahead } boven { $behind }: eerder aangemeld.
arena-queued = Je staat in de wachtrij. Blijf hier: je bord verschijnt in dit bericht, zonder ping.
arena-will-call = Je bent aangemeld. Ik ping je bij de start.
arena-not-queued = Je staat niet in de wachtrij.
arena-place = Plaats { $rank } van { $count }
arena-no-place = Je hebt geen resultaat in deze arena.
arena-standings = Stand:

puzzle-win-in = Win in { $count }
puzzle-task = Jij bent { $mark }. { $count ->
        [one] Win in { $count } zet.
       *[other] Dwing de winst af in { $count } zetten.
    }
puzzle-go-on = Tot nu toe goed. Zetten over voor { $mark }: { $count }
puzzle-vanishing = Tekens verdwijnen in deze volgorde: { $marks }
puzzle-refuted = Niet { $played }: { $mark } antwoordt met { $answer }, en je kunt de winst niet binnen het toegestane aantal zetten afdwingen.
puzzle-refuted-loses = Niet { $played }: { $mark } antwoordt met { $answer } en wint.
puzzle-refuted-at-once = Niet { $played }: dat verliest meteen.
puzzle-refuted-draws = Niet { $played }: dan eindigt het in gelijkspel.
puzzle-solution = De oplossing: { $moves }
puzzle-solved = Opgelost!
practice-title = Oefenen

daily-title = Dagpuzzel
daily-try = Poging { $number } van { $total }
daily-wrong = Niet { $played }: dat dwingt de winst niet binnen het toegestane aantal zetten af. Aan het eind zie je waarom.
daily-failed = Dat was je laatste poging. Hier is de puzzel nog een keer.
daily-streak = Puzzelreeks: nu { $streak }, record { $best }
daily-next = De volgende dagpuzzel: { $time }
daily-shared-solved = { $player } loste hem op bij poging { $number } van { $total }.
daily-shared-failed = { $player } loste hem niet op in { $total } pogingen.
daily-shared-streak = Puzzelreeks: { $streak }
daily-invitation = Je hebt drie pogingen, en alleen jij ziet je bord.
daily-solvers = Oplossers op deze server: { $count }
daily-more-solvers = En nog { $count }.
daily-streaks = Langste reeksen: { $players }

settings-title = Instellingen voor deze server
settings-language = Taal: { $value }
settings-turn = Tijd per zet: { $value }
settings-marks = Tekens: { $x } en { $o }
settings-daily = Dagpuzzel: { $value }
settings-daily-gone = gestopt, omdat { $channel } is verwijderd of voor mij verborgen. Stel { $option } in om weer te starten.
settings-hosts = Wie een arena mag starten: { $value }
settings-mode = Modus als er geen is gekozen: { $value }
settings-quiet = Stil: { $value }
settings-quiet-on = aan. Spellen tegen de computer, statistieken en ranglijsten zijn privé, ongebruikte uitdagingen worden verwijderd en borden van afgelopen spellen worden kleiner.
settings-quiet-off = uit
hosts-anyone = Iedereen
hosts-staff = Staf (Server beheren of Evenementen beheren)
settings-off = wordt niet geplaatst
settings-auto = Automatisch
settings-default = { $value } (standaard)
settings-note = Een nieuwe tijd geldt voor uitdagingen en spellen vanaf nu, tenzij die zelf een `clock` kiezen.
settings-marks-note = Borden gebruiken de standaardtekens als deze niet in een bericht passen of als Discord ze weigert.

days = { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
hours = { $count } uur
minutes = { $count ->
        [one] { $count } minuut
       *[other] { $count } minuten
    }
seconds = { $count ->
        [one] { $count } seconde
       *[other] { $count } seconden
    }

button-help-commands = Opdrachten
button-help-modes = Modi
button-help-cells = Vakjes
button-help-rules = Klok en verzoeken
button-help-admins = Voor beheerders
help-menu = Uitdagen kan ook zo: druk lang of rechtsklik op iemand, kies Apps en dan { $command }.
help-cells = Kolommen zijn letters en rijen zijn cijfers, dus `a1` is linksboven. `B2`, `2b` en `2,3` (rij, dan kolom) werken ook. Op 3×3 ook `1` t/m `9` en Engelse woorden zoals `top left`. Bij Zwaartekracht volstaat een kolom: `d` of `4`.
help-rule-details = Bij Verdwijnen is het gelijkspel als een stelling drie keer voorkomt, of na 100 zetten. Moet je bij Ultiem naar een gewonnen of vol bord, dan mag je op elk open bord spelen.
help-own-rules = Of maak je eigen spel, zoals `/ttt start rules:5x5 win 4 lose 3`. Geef een formaat, dan `win` of `lose` met een of meer vormen, en eventueel `gravity` of `wrap`.
help-own-shapes = Een vorm is een aantal op een rij, zoals `4`, of een tekening met `/` tussen de rijen, zoals `XXX/.X.`. Een tekening van het hele bord zonder `/` betekent precies die vakjes. `wrap` verbindt tegenoverliggende randen.
help-clock = `clock` bepaalt de tijd per zet, van `30s` tot `3d`. Is je tijd om, dan verlies je, tenzij je tegenstander niet meer kon winnen.
help-rated = Spellen tussen mensen op een server tellen voor de rating. Met `rated:false` speel je vriendschappelijk en kun je zetten terugnemen.
help-several = Per kanaal kun je één snel spel en één privéspel hebben, en per tegenstander één langzaam spel (een uur of meer per zet). Opdrachten gaan naar je snelle spel. Heb je dat niet, dan vraag ik welk je bedoelt, tenzij dat duidelijk is.
help-offers = `/ttt draw` en `/ttt undo` vragen het je tegenstander. Een gelijkspelaanbod geldt tot de ander heeft gezet, een terugneemverzoek tot de volgende zet. Doe na een weigering eerst een zet voor je het weer vraagt.
help-computer = De computer accepteert gelijkspel, tenzij hij beter staat. Terugnemen of een hint mag altijd, maar dat spel telt dan niet mee in de statistieken.
help-arena = In een arena is winst 2 punten en gelijkspel 1. Bij evenveel punten gaat voor wie vaker won, daarna wie minder speelde.
help-daily = `/ttt daily` heeft om middernacht UTC een nieuwe puzzel, met drie pogingen. Los hem elke dag op voor een reeks. `/ttt puzzle` heeft er eindeloos veel om te oefenen.

refuse-unknown-command = Die opdracht of optie ken ik niet. Zie `/ttt help`.
refuse-misspelt = Dat woord ken ik niet. Bedoel je { $word }?
refuse-unknown-choice = { $option } moet een van deze zijn: { $choices }.
refuse-missing-option = Die opdracht heeft { $option } nodig.
refuse-too-long = { $option } is te lang. Gebruik hoogstens { $limit } karakters.
refuse-unknown-button = Die knop ken ik niet. Probeer `/ttt board` of `/ttt start`.
refuse-self = Je kunt jezelf niet uitdagen. Kies iemand anders, of een `level` om tegen de computer te spelen.
refuse-bot = Andere bots kunnen niet spelen. Kies een persoon, of een `level` om tegen mij te spelen.
refuse-level-with-person = `level` is voor spellen tegen de computer. Laat `level` of `opponent` weg.
refuse-private-with-person = Alleen een spel tegen de computer kan privé zijn. Laat `private` of `opponent` weg.
refuse-private-with-clock = Een privéspel heeft geen klok. Laat `private` of `clock` weg.
refuse-cannot-be-rated = Alleen spellen tussen mensen op een server kunnen voor de rating tellen. Laat `rated` weg.
refuse-rated-with-rules = Eigen spellen tellen niet voor de rating. Laat `rated` of `rules` weg.
refuse-mode-with-rules = `mode` en `rules` kiezen allebei het spel. Laat een van beide weg.
refuse-rules-too-long = Regels mogen voluit geschreven { $limit } karakters lang zijn. Voorbeeld: { $example }
refuse-rules-no-size = { $word } is geen bordformaat, en dat moet vooraan staan. Voorbeeld: { $example }
refuse-rules-board-size = { $word } moet `3x3` t/m `5x5` zijn, of t/m `9x7` met `gravity`. Voorbeeld: { $example }
refuse-rules-unknown-word = { $word } is geen vorm, `win`, `lose`, `gravity` of `wrap`. Voorbeeld: { $example }
refuse-rules-no-effect = Vóór { $word } moet `win` of `lose` staan. Voorbeeld: { $example }
refuse-rules-no-shape = Na { $word } moet een vorm staan. Voorbeeld: { $example }
refuse-rules-no-goal = Zet na { $word } nog `win` of `lose` en een vorm. Voorbeeld: { $example }
refuse-rules-shape-size = { $word } moet 2 t/m 7 vakjes hebben. Voorbeeld: { $example }
refuse-rules-does-not-fit = { $word } past niet op dit bord. Voorbeeld: { $example }
refuse-rules-pattern = { $word } is geen patroon van de scheidsrechter voor dit bord. Voorbeeld: { $example }
refuse-rules-many-shapes = { $word } is één vorm te veel: de limiet is 8. Voorbeeld: { $example }
refuse-nobody-else = Niemand anders kan deze chat zien. Daag die persoon uit in een gedeeld kanaal, of laat `opponent` weg om tegen mij te spelen.
refuse-nobody-would-see = Niemand anders zou je uitdaging zien, want je hebt hier de machtiging Externe apps gebruiken niet. Vraag een beheerder erom, of kies een `level` om tegen de computer te spelen.
refuse-not-your-challenge = Die knop is voor iemand anders. Maak je eigen uitdaging met `/ttt start`.
refuse-own-challenge = Dit is je eigen uitdaging. Wacht tot een tegenstander haar accepteert.
refuse-not-your-terms = Alleen { $player } kan deze uitdaging wijzigen. Vraag erom, of maak er zelf een met `/ttt start`.
refuse-terms-changed = De uitdaging is net gewijzigd, dus er is geen spel begonnen. Lees haar opnieuw en druk nog eens als je akkoord bent.
refuse-challenge-closed = Die uitdaging staat niet meer open. Maak een nieuwe met `/ttt start`.
refuse-already-playing = { $player } speelt al een snel spel in dit kanaal. Probeer het na dat spel opnieuw, gebruik een ander kanaal of kies een `clock` van een uur of meer.
refuse-already-playing-slow = Er loopt in dit kanaal al een langzaam spel tegen die tegenstander. Speel dat eerst uit, gebruik een ander kanaal of kies een `clock` van minder dan een uur.
refuse-already-playing-private = Je hebt al een privéspel in dit kanaal. Speel dat eerst uit. `/ttt board` haalt het terug, tenzij je hier een snel spel hebt.
refuse-just-declined = { $player } heeft je vorige uitdaging geweigerd, dus je moet tien minuten wachten. Je kunt deze speler { $time } weer uitdagen.
refuse-too-many = { $player } heeft de limiet voor open spellen en uitdagingen bereikt ({ $limit }). Er moet er eerst een eindigen.
refuse-many-challenges = Je hebt de limiet voor niet-geaccepteerde uitdagingen bereikt: { $limit } per tien minuten. Je kunt { $time } een nieuwe maken.
refuse-many-games = Je hebt de limiet bereikt voor spellen die hier zijn gestart en niet uitgespeeld: { $limit } per tien minuten. Je kunt { $time } een nieuw spel starten.
refuse-many-boards = Je hebt hier de limiet voor `/ttt board` en `/ttt undo` bereikt: { $limit } per tien minuten. Je kunt ze { $time } weer gebruiken. Zetten doen kan gewoon.
refuse-many-offers = Je hebt hier de limiet voor verzoeken bereikt: { $limit } per tien minuten. Je kunt { $time } een nieuw verzoek doen.
refuse-many-records = Je hebt de limiet voor het tonen van statistieken en ranglijsten bereikt: { $limit } per tien minuten. Je kunt ze { $time } weer opvragen.
refuse-many-shares = Je hebt de limiet voor gedeelde resultaten bereikt: { $limit } per tien minuten. Je kunt { $time } weer delen.
refuse-many-arenas = Je hebt de limiet voor nieuwe arena's bereikt: { $limit } per uur. Je kunt { $time } een nieuwe starten.
refuse-read-only = Je mag in dit kanaal geen berichten verzenden, dus ik kan hier niets voor je plaatsen. Gebruik een kanaal waarin je mag schrijven.
refuse-shared-here = Je hebt dit resultaat hier al gedeeld. Wil je het in een ander kanaal delen, gebruik dan daar `/ttt daily`.
refuse-no-game = Je hebt geen spel in dit kanaal. Start er een met `/ttt start`, of zoek je spellen met `/ttt games`.
refuse-not-your-game = Je speelt niet mee in dit spel. Start er zelf een met `/ttt start`.
refuse-not-your-turn = Je bent niet aan zet. Wacht tot je tegenstander heeft gezet.
refuse-game-over = Dat spel is afgelopen. Start een nieuw spel met `/ttt start`.
refuse-game-gone = Dat spel is niet meer opgeslagen. Start een nieuw spel met `/ttt start`.
refuse-unreadable-cell = Daar herken ik geen vakje in. Geef een letter en een cijfer, van `a1` t/m { $last }.
refuse-off-board = Dat vakje ligt buiten het bord. Kies er een van `a1` t/m { $last }.
refuse-taken = { $cell } is bezet. Kies een leeg vakje.
refuse-wrong-board = Een ander bord is actief. Kies een vakje van { $first } t/m { $last }.
refuse-closed-board = Dat bord is al gewonnen. Kies een vakje op een open bord.
refuse-unreadable-column = Daar herken ik geen kolom in. Geef een letter van `a` t/m { $letter }, of een cijfer van `1` t/m { $number }.
refuse-column-full = Kolom { $column } is vol. Kies een andere.
refuse-lands-elsewhere = Een teken in die kolom zou op { $cell } landen. Speel dat vakje, of een andere kolom.
refuse-position-changed = Het spel is intussen verdergegaan. Bekijk het bord en probeer het opnieuw.
refuse-early-draw = Gelijkspel aanbieden kan pas als beide spelers hebben gezet. Tot dan beëindigt `/ttt resign` het spel zonder uitslag.
refuse-offer-stands = Een verzoek in dit spel wacht nog op antwoord. Probeer het opnieuw zodra het is beantwoord of vervallen.
refuse-offer-declined = Je vorige verzoek is geweigerd. Doe eerst een zet voordat je het weer vraagt.
refuse-own-offer = Dit is je eigen verzoek. Wacht op het antwoord van je tegenstander.
refuse-offer-hidden = Je tegenstander zou je verzoek niet zien, want je hebt hier de machtiging Externe apps gebruiken niet. Vraag een beheerder erom.
refuse-nothing-to-undo = Je hebt geen zet om terug te nemen. Doe er eerst een.
refuse-undo-rated = In een spel met rating kun je geen zet terugnemen. Gebruik `/ttt start rated:false` voor een spel waarin dat wel kan.
refuse-undo-arena = In een arena kun je geen zet terugnemen. Gebruik `/ttt start rated:false` voor een spel waarin dat wel kan.
refuse-hint = Hints zijn alleen voor spellen tegen de computer. Na dit spel toont 🔍 de beste zetten.
refuse-rematch-started = De revanche is al begonnen. `/ttt board` toont die zolang ze loopt.
refuse-opponent-forgotten = De gegevens van je tegenstander zijn gewist, dus er is geen revanche. Gebruik `/ttt start`.
refuse-cannot-post = Een arena heeft een kanaal nodig op een server waar ik lid ben en berichten mag zien en verzenden. Vraag het een beheerder of probeer een ander kanaal.
refuse-out-of-range = { $option } moet 1 t/m { $limit } zijn.
refuse-arena-running = Dit kanaal heeft al een arena. Doe mee of gebruik een ander kanaal.
refuse-arena-over = Die arena is afgelopen. Zodra het laatste spel klaar is, start je een nieuwe met `/ttt arena`.
refuse-arena-full = Deze arena is vol ({ $limit } spelers). Start een nieuwe in een ander kanaal met `/ttt arena`.
refuse-excluded = Deze server heeft je uitgesloten van de arena's. Vraag het een beheerder.
refuse-finish-first = Speel eerst je snelle spel in dit kanaal uit en druk dan opnieuw.
refuse-not-your-arena = Alleen wie de arena startte, of iemand met Server beheren of Evenementen beheren, kan haar beëindigen. Wil je stoppen met spelen, blijf dan gewoon uit de wachtrij.
refuse-last-games = Er wordt niemand meer ingedeeld. Alleen iemand met Server beheren of Evenementen beheren kan de laatste spellen stoppen.
refuse-staff-host = Op deze server kunnen alleen mensen met Server beheren of Evenementen beheren een arena starten. Vraag het een van hen.
refuse-puzzle-closed = Die puzzel is niet meer open. `/ttt daily` heeft die van vandaag.
refuse-practice-closed = Die puzzel is niet meer opgeslagen. `/ttt puzzle` heeft een nieuwe.
refuse-no-such-puzzle = In de modus { $mode } is een puzzel hoogstens winst in { $limit }. Kies een lagere `win_in` of een andere `mode`.
refuse-puzzle-has-keys = Die opdracht is voor spellen. In je puzzel zet je met een knop onder het bord. Is het bord weg, gebruik dan { $command }. Een spel zoek je met `/ttt games`.
refuse-result-hidden = Niemand anders zou je resultaat zien, want je hebt hier de machtiging Externe apps gebruiken niet. Deel het ergens anders via `/ttt daily`.
refuse-cannot-post-there = Ik kon niets in dat kanaal plaatsen, dus er is geen instelling gewijzigd. Geef me daar Kanaal bekijken en Berichten verzenden, of kies een ander kanaal, en probeer het opnieuw.
refuse-post-unconfirmed = Discord heeft mijn bericht in dat kanaal niet bevestigd, dus er is geen instelling gewijzigd. Het bericht kan alsnog verschijnen. Probeer het zo opnieuw.
refuse-daily-on-and-off = `daily_channel` zet het dagelijkse bericht aan, en `daily_off` zet het uit. Laat een van beide weg.
refuse-bot-stats = Bots hebben geen statistieken. Kies een persoon.
refuse-no-such-season = Deze server zit in seizoen { $season }. Kies dat seizoen, of een eerder vanaf 1.
refuse-season-over = Dat seizoen is al afgelopen. Het huidige beëindig je met `/ttt-admin new-season`.
refuse-server-only = Dat werkt alleen op een server. `/ttt stats` werkt hier wel.
refuse-manage-server = Daarvoor is de machtiging Server beheren nodig. Vraag het een beheerder.
refuse-turn-seconds = `turn_seconds` moet 1 t/m 604800 (zeven dagen) zijn, of 0 voor de standaard.
refuse-not-an-emoji = { $option } moet één emoji zijn, standaard of van deze server, of `default`.
refuse-reserved-emoji = Borden gebruiken die emoji voor iets anders. Kies een andere voor { $option }.
refuse-same-marks = Beide spelers zouden hetzelfde teken hebben. Kies twee verschillende.
refuse-unavailable = Ik kan mijn database nu niet bereiken, dus die zet of actie is niet uitgevoerd. Er is niets verloren: probeer het zo opnieuw.
refuse-unconfirmed = Mijn database had net een storing, dus ik weet niet of die zet of actie is opgeslagen. Zo ja, dan zie je het straks op het bord; zo niet, probeer het dan opnieuw.
refuse-forget-unfinished = Al je open spellen en uitdagingen zijn beëindigd, maar mijn database kreeg een storing voordat je gegevens waren gewist. Gebruik `/ttt forget` zo nog een keer.
refuse-forget-unconfirmed = Mijn database kreeg halverwege een storing. Sommige van je spellen zijn misschien beëindigd, en je gegevens zijn mogelijk nog opgeslagen. Gebruik `/ttt forget` zo nog een keer.
refuse-internal = Er ging bij mij iets mis. Probeer het opnieuw, of kijk met `/ttt board` hoe je spel ervoor staat.

describe-ttt = Speel boter-kaas-en-eieren
describe-start = Daag iemand uit of speel tegen de computer
describe-start-opponent = Wie je uitdaagt. Laat weg, dan kan iedereen meedoen
describe-start-mode = De spelregels
describe-start-level = Speel tegen de computer, op dit niveau
describe-start-first = Wie begint
describe-start-clock = De tijd per zet. Laat weg voor die van de server
describe-start-rated = Of het spel voor de rating telt. Kies False voor vriendschappelijk
describe-start-private = Kies True voor een spel tegen de computer dat alleen jij ziet
describe-start-rules = Een eigen spel in plaats van een modus, zoals 5x5 win 4 lose 3
describe-move = Speel een vakje door het te noemen
describe-move-cell = Het vakje, zoals b2. Bij Zwaartekracht een kolom, zoals d
describe-board = Plaats je bord opnieuw
describe-draw = Bied gelijkspel aan
describe-undo = Neem je laatste zet terug
describe-hint = Vraag de computer om een hint
describe-resign = Geef je spel op of trek je uitdaging in
describe-games = Zoek je spellen
describe-arena = Houd hier een toernooi
describe-arena-mode = De spelregels
describe-arena-minutes = De duur in minuten. Laat weg voor 15
describe-arena-clock = De tijd per zet. Laat weg voor 30 seconden, of een minuut bij Ultiem
describe-arena-starts-in = Minuten tot de start. Intussen kunnen mensen zich aanmelden
describe-arena-rules = Een eigen spel in plaats van een modus, zoals 5x5 win 4 lose 3
describe-daily = Los de puzzel van vandaag op
describe-puzzle = Oefen met zoveel puzzels als je wilt
describe-puzzle-mode = De regels van de puzzels
describe-puzzle-win-in = Aantal zetten tot winst. Laat weg voor puzzels op jouw niveau
describe-stats = Toon resultaten en ratings
describe-stats-player = Van wie je de statistieken wilt zien
describe-leaderboard = Toon de beste spelers
describe-leaderboard-mode = De modus van de ranglijst
describe-leaderboard-season = Welk seizoen. Laat weg voor het huidige
describe-forget = Wis je gegevens
describe-help = Uitleg over opdrachten, vakjes en modi
describe-settings = Toon of wijzig de serverinstellingen voor boter-kaas-en-eieren
describe-settings-language = De taal die de bot hier spreekt
describe-settings-turn-seconds = Seconden per zet, of 0 voor de standaard
describe-settings-x-mark = Eén emoji voor wie begint, of default
describe-settings-o-mark = Eén emoji voor wie als tweede zet, of default
describe-settings-daily-channel = Plaats de puzzel vanaf nu elke dag in dit kanaal
describe-settings-daily-off = Kies True om de puzzel niet meer te plaatsen
describe-settings-arena-hosts = Wie een arena mag starten
describe-settings-default-mode = De modus als er geen is gekozen
describe-settings-quiet = True houdt solospellen, statistieken en ranglijsten privé en het kanaal netjes
describe-admin = Beheer de ranglijsten voor boter-kaas-en-eieren op deze server
describe-exclude = Sluit iemand uit van ranglijsten en arena's
describe-exclude-player = Wie je uitsluit
describe-include = Maak een uitsluiting ongedaan
describe-include-player = Wie je weer toelaat
describe-new-season = Beëindig dit seizoen en laat de ratings opnieuw beginnen
command-challenge-user = Speel boter-kaas-en-eieren

terminal-welcome = Typ `start` voor twee spelers, of `start hard` om tegen de computer te spelen. Typ daarna een vakje, zoals `b2`, of een woord tussen [haken]. `daily` opent de puzzel van vandaag, en `puzzle` een om te oefenen. `help` toont de opdrachten en hun opties, en `quit` sluit af.
terminal-player = Speler { $number }
terminal-computer = Computer
terminal-options = Opties, zoals in `/ttt start mode:big level:hard`
terminal-deadline = over { $time }
