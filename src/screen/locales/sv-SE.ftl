# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Svenska

mode-classic = Klassisk
mode-misere = Misär
mode-vanish = Försvinnande
mode-big = Stor
mode-ultimate = Ultimat
mode-gravity = Gravitation
mode-custom = Anpassad
mode-squava = Squava
mode-torus = Torus
mode-mini = Minigravitation
mode-wide = Bred gravitation
mode-squares = Kvadrater

summary-classic = Klassisk: 3×3, tre i rad vinner
summary-misere = Misär: 3×3, tre i rad förlorar
summary-vanish = Försvinnande: 3×3, din äldsta pjäs försvinner
summary-big = Stor: 5×5, fyra i rad vinner
summary-ultimate = Ultimat: nio bräden i ett
summary-gravity = Gravitation: pjäserna faller, fyra i rad vinner
summary-squava = Squava: fyra i rad vinner, men tre förlorar
summary-torus = Torus: fyra i rad på 4×4, där kanterna hänger ihop
summary-mini = Minigravitation: fem kolumner, fyra i rad vinner
summary-wide = Bred gravitation: nio kolumner, fyra i rad vinner
summary-squares = Kvadrater: en kvadrat av fyra pjäser vinner

rule-classic = Tre i rad vinner.
rule-misere = Tre i rad förlorar.
rule-vanish = Tre i rad vinner, men din fjärde pjäs tar bort din äldsta.
rule-big = Fyra i rad vinner.
rule-ultimate = Vinn tre bräden i rad. Rutan du tar avgör motståndarens bräde.
rule-gravity = Varje knapp släpper din pjäs i kolumnen med samma bokstav. Fyra i rad vinner.

how-classic = Turas om att ta en tom ruta. En linje kan gå vågrätt, lodrätt eller diagonalt.
how-misere = Turas om att ta en tom ruta, och försök att inte lämna någon säker ruta åt motståndaren. En linje kan gå vågrätt, lodrätt eller diagonalt.
how-vanish = Du har aldrig fler än tre pjäser. Den som försvinner härnäst visas som 💨 på knapparna, och den är borta innan en linje räknas. Det blir remi när en ställning uppstår tre gånger, eller efter 100 drag.
how-big = Turas om att ta en tom ruta. En linje kan gå vågrätt, lodrätt eller diagonalt.
how-ultimate = Tre i rad vinner ett litet bräde. Tar du rutan uppe till vänster på något bräde måste motståndaren spela på brädet uppe till vänster, som då ramas in med 🟨. Är det brädet vunnet eller fullt får motståndaren välja vilket öppet bräde som helst.
how-gravity = En pjäs faller till den nedersta tomma rutan i sin kolumn. Knapparna `a` till `d` är de fyra kolumnerna till vänster, och `e` till `g` de tre till höger. En linje kan gå vågrätt, lodrätt eller diagonalt.
how-custom = Turas om att lägga en pjäs. Den första figur som blir klar avgör partiet. Kan ingen sida längre bilda någon blir det remi.
how-to-move = Tryck på en knapp under brädet eller använd `/ttt move`.

shape-row-win = { $count } i rad vinner, i vilken riktning som helst.
shape-row-lose = { $count } i rad förlorar, i vilken riktning som helst.
shape-picture-win = { $count ->
    [1] Vinn genom att bilda den här var som helst, även vriden eller speglad:
   *[other] Vinn genom att bilda en av de här var som helst, även vriden eller speglad:
}
shape-picture-lose = { $count ->
    [1] Du förlorar om du bildar den här någonstans, även vriden eller speglad:
   *[other] Du förlorar om du bildar en av de här någonstans, även vriden eller speglad:
}
shape-exact-win = { $count ->
    [1] Vinn genom att ta just de här rutorna:
   *[other] Vinn genom att ta alla rutor i en av de här:
}
shape-exact-lose = { $count ->
    [1] Du förlorar om du tar just de här rutorna:
   *[other] Du förlorar om du tar alla rutor i en av de här:
}
shape-both = Ett drag som gör båda delarna vinner.
shape-gravity = Pjäserna faller ner i sin kolumn.
shape-wrap = Motsatta kanter hänger ihop.
shape-wrap-sides = Vänster och höger kant hänger ihop.
best-play-x = { $x }, som börjar, kan tvinga fram vinst.
best-play-o = { $o }, som drar som tvåa, kan tvinga fram vinst.
best-play-draw = Ett rättvist spel: spelar båda perfekt blir det remi.

level-easy = Lätt
level-medium = Medel
level-hard = Svår
level-expert = Expert

first-random = Slumpa
first-me = Jag
first-opponent = Min motståndare

board-a1 = uppe till vänster
board-b1 = uppe
board-c1 = uppe till höger
board-a2 = till vänster
board-b2 = i mitten
board-c2 = till höger
board-a3 = nere till vänster
board-b3 = nere
board-c3 = nere till höger

forgotten-player = en tidigare spelare

challenge-direct = { $to }, { $from } utmanar dig på ett parti tre i rad!
challenge-open = { $from } vill spela tre i rad. Vem som helst kan gå med!
challenge-first = { $player } börjar.
challenge-first-joiner = Den som går med börjar.
challenge-first-random = Lotten avgör vem som börjar.
challenge-expires = Utmaningen går ut { $deadline }.
terms-clock = { $time } per drag
terms-rated = Rankat
terms-unrated = Orankat
terms-no-reminders = Jag är inte medlem här, så jag kan inte påminna innan tiden går ut. `/ttt games` visar vems tur det är.
challenge-declined = Utmaningen från { $from } avböjdes.
challenge-withdrawn = { $from } drog tillbaka utmaningen.
challenge-replaced = { $from } ersatte den här utmaningen med en ny.
challenge-busy = { $from } startade ett annat parti, så den här utmaningen är stängd.
challenge-expired = Utmaningen från { $from } har gått ut. Skapa en ny med `/ttt start`.

versus = { $x } mot { $o }
last-move = Senaste drag: { $mark } { $cell }
to-move = { $player } står på tur
time-runs-out = Tiden går ut { $deadline }.
how-to-resign = Ge upp med `/ttt resign`.
how-to-undo = `/ttt undo` och `/ttt hint` fungerar också.
quick-comes-first = Så länge du har ett snabbparti här går dina kommandon till det i stället.
hint = Jag skulle spela { $cell }.
assisted = Efter ett ångrat drag eller ett tips räknas partiet inte i någon statistik.
tried-out = Partiet började i en ställning från en analys, så det räknas inte i någon statistik.
thinking = { $player } tänker…
reminder = { $player }, det är din tur. Tiden går ut { $deadline }.
fading = Försvinner härnäst: { $marks }
board-in-play = Bräde i spel: { $board }
free-choice = Fritt val: välj ett bräde och sedan en ruta på det.
series = Serie: { $x } · { $o } · { $draws ->
        [one] { $draws } remi
       *[other] { $draws } remier
    }
rematch-offered = { $player } vill ha returmatch.
rematch-offered-in = { $player } vill ha returmatch i läget { $mode }.
rematch-started = Returmatchen finns nedan.
private-game = Partiet är privat och har ingen klocka. Om det försvinner får du tillbaka det med `/ttt board`.
how-to-refresh = Händer inget? Tryck på 🔄.
how-to-refresh-typed = Händer inget? Använd `/ttt board`.
how-to-accept = Acceptera med `/ttt draw`.
own-offer-stands = Du har erbjudit remi.

offer-draw-open = { $to }, { $from } erbjuder remi.
offer-draw-accepted = { $to } accepterade remin som { $from } erbjöd.
offer-draw-declined = { $to } avböjde remin som { $from } erbjöd.
offer-draw-lapsed = Erbjudandet om remi från { $from } gäller inte längre.
offer-undo-open = { $to }, { $from } ber att få ta tillbaka sitt senaste drag, och ditt svarsdrag om du har gjort något.
offer-undo-accepted = { $to } lät { $from } ångra ett drag.
offer-undo-declined = { $to } lät inte { $from } ångra ett drag.
offer-undo-lapsed = Begäran från { $from } om att ångra gäller inte längre.
offer-draw-note = Det gäller tills { $to } gör ett drag. Klockan fortsätter gå.
offer-undo-note = Begäran gäller till nästa drag. Klockan fortsätter gå.

ping-began = { $player }, { $opponent } har antagit din utmaning, och partiet i läget { $mode } har börjat.
ping-ended = { $player }, ditt parti mot { $opponent } i läget { $mode } är slut.

won-three = vinner med tre i rad!
won-four = vinner med fyra i rad!
won-boards = vinner med tre bräden i rad!
won-misere = vinner: { $loser } fick tre i rad.
won-shape = vinner genom att bilda en figur!
won-by-losing-shape = vinner: { $loser } bildade en figur som förlorar.
won-resign = vinner: { $loser } gav upp.
won-timeout = vinner: tiden gick ut för { $loser }.
draw-full = Remi: inga drag återstår.
draw-repetition = Remi: samma ställning uppstod tre gånger.
draw-limit = Remi: 100 drag har spelats.
draw-dead = Remi: ingen sida kan längre bilda en linje.
draw-dead-custom = Remi: ingen sida kan längre bilda en figur.
draw-timeout = Remi: tiden gick ut för { $player }, men den andra sidan hade inte kunnat vinna.
draw-agreed = Remi enligt överenskommelse.
ended-aborted = Partiet avbröts innan båda hade gjort ett drag. Det räknas inte.
ended-abandoned = Partiet avbröts: tiden gick ut innan båda hade gjort ett drag.
ended-idle = Partiet avbröts efter sju dagar utan drag. Det räknas inte.
ended-undelivered = Partiet avbröts: brädet kunde inte visas. Det räknas inte.
ended-stopped = Partiet stoppades eftersom arenan avslutades. Det räknas inte.
ended-superseded = Du lämnade partiet för att prova en annan ställning.
unrated-forfeit = Orankat: det tog slut innan båda hade gjort ett drag.
unrated-computer = Partier mot datorn rankas inte.
unrated-custom = Anpassade partier rankas inte.
unrated-friendly = Orankat: det här var ett vänskapsparti.
unrated-excluded = Orankat: servern har uteslutit en av spelarna från sin rankning.
unrated-outside-server = Partier utanför en server rankas inte.
unrated-daily-limit = Orankat: två spelare får tio rankade partier om dagen i varje läge.

button-accept = Acceptera
button-decline = Avböj
button-join = Gå med
button-cancel = Avbryt
button-computer = Spela mot datorn
button-resign = Ge upp
button-undo = Ångra
button-hint = Tips
button-draw = Erbjud remi
button-how = Så spelar du
button-boards = Annat bräde
button-rematch = Returmatch
button-why = Varför?
button-try-it = Prova
button-moves = Alla drag
button-patterns = Mönster
button-other-patterns = Andra mönster
button-back = Tillbaka
button-keep-playing = Spela vidare
button-forget = Radera mina data
button-new-season = Starta ny säsong
button-play = Spela
button-next-game = Nästa parti
button-leave = Lämna kön
button-withdraw = Avanmäl mig
button-own-place = Min placering
button-end = Avsluta
button-end-arena = Avsluta arenan
button-try-again = Försök igen
button-share = Dela
button-practise = Öva
button-next-puzzle = Nästa pussel
button-daily = Spela dagens pussel

menu-mode = Byt läge
menu-clock = Ändra betänketiden
menu-computer = Spela mot datorn på valfri nivå
menu-rematch = Returmatch i ett annat läge
menu-level = Returmatch på en annan nivå
go-to-move = Gå till ett drag från { $first } till { $last }
menu-ranking = Visa ett annat läge

ask-resign = Vill du ge upp? Din motståndare vinner då partiet.
ask-abort = Vill du lämna partiet? Det har knappt börjat, så det avbryts utan resultat.
ask-forget = Vill du radera allt som är sparat om dig, på alla servrar? Din statistik och rating försvinner för gott, och dina pågående partier slutar som om du hade gett upp.
forget-note = Din pusselsvit försvinner också. Om en server har uteslutit dig från sin rankning gäller det fortfarande.
ask-new-season = Vill du avsluta säsong { $season }? Jag presenterar dess bästa spelare här, och allas rating börjar om. Säsongens topplistor och allas totalresultat finns kvar. Det går inte att ångra.
ask-end-arena = Vill du avsluta arenan nu? Inga fler paras ihop. Pågående partier spelas klart och räknas.
ask-stop-arena = Vill du avsluta arenan utan att vänta på de sista partierna? De stoppas och räknas inte.
ask-which-move = I vilket parti vill du spela { $cell }?
ask-which-board = Vilket bräde vill du se?
ask-which-draw = I vilket parti vill du erbjuda remi?
ask-which-undo = I vilket parti vill du ångra ditt drag?
ask-which-hint = I vilket parti vill du ha ett tips?
ask-which-resign = Vilket vill du ge upp?
which-just-ended = Ett annat av dina partier här tog just slut, så jag har inte gjort något än.
which-private = privat
which-challenge = din utmaning
which-more = Dina övriga partier finns i `/ttt games`.
done-resigned = Du lämnade partiet.
done-withdrawn = Din utmaning är tillbakadragen.
done-computer-plays-on = Jag avböjer remi: jag tror att jag står bättre. Det är din tur.
done-forgotten = Klart. Inget som är sparat nämner dig längre, såvida inte en server har uteslutit dig från sin rankning.
done-excluded = { $player } är utesluten från serverns topplistor och arenor, och spelarens partier rankas inte. Ångra med `/ttt-admin include`.
done-included = { $player } är med i serverns rankning, topplistor och arenor.
done-new-season = Säsong { $season } har börjat.
done-arena-ended = Inga fler paras ihop. Prispallen visas efter sista partiet.
done-arena-stopped = De sista partierna är stoppade. Prispallen visas strax.
done-nothing = Inget ändrades.
done-elsewhere = Klart. Partiets bräde visar hur det står.

why-grid = Domaren läser brädet rad för rad, som en enda sträng:
why-large-grid = Domaren läser brädet som en enda sträng, som här visas en rad i taget:
why-big-board = Domaren läser det stora brädet som en enda sträng, med ett tecken för varje litet bräde:
why-small-board = Domaren läser det senaste dragets bräde ({ $board }) rad för rad, som en enda sträng:
why-matched = Det här mönstret matchade:
why-explained = `([^.])` fångar { $mark } på { $first }. Varje `\1` kräver en likadan pjäs och hittar den på { $rest }.
why-dots = Varje vanlig `.` hoppar över en plats.
why-counts = Varje vanlig `.` hoppar över en plats, eller så många som talet efter anger.
why-also = Det gjorde även { $pattern }, på { $cells }.
why-no-match = { $count ->
        [one] Domarens { $count } mönster matchade inte, så det finns ingen linje.
       *[other] Inget av domarens { $count } mönster matchade, så det finns ingen linje.
    }
why-patterns = { $count ->
        [one] Det här är domarens { $count } mönster. Efter ett drag prövas det om det går genom den rutan.
       *[other] Det här är domarens { $count } mönster, ett för varje linje eller figur. Efter ett drag prövas de som går genom den rutan.
    }
why-patterns-lose = Den som bildar något av dem ovan förlorar.
why-patterns-page = Sida { $number } av { $total }
why-start = Före första draget
why-move = Drag { $number } av { $total }
why-flags = `?` markerar ett bevisat misstag, och `?!` ett drag som datorn tvivlar på.
why-key-moves = Dragen som spelade roll, det sämsta först
why-key-move = Drag { $number }:
why-decided = Det avgjorde partiet.
why-flawless = Ingen sida gjorde något misstag.
why-none-found = Datorn hittade inget tydligt misstag, men kunde inte bevisa att det inte fanns något.
why-opening = Öppningen { $cell } ger { $mark } forcerad vinst: mot bästa spel håller inget försvar.

why-wins = Det här draget vinner.
why-kept-win = Det här draget behåller vinsten.
why-kept-draw = Det här draget håller remin.
why-kept-loss = Mot bästa spel var partiet redan förlorat.
why-mistake = { $played } var ett misstag.
why-missed-win = { $played } missade { $better }, vinst i { $count } drag.
why-threw-win = { $played } kastade bort en vinst. { $better } hade vunnit.
why-threw-draw = { $played } gav en förlorad ställning. { $better } hade hållit remin.
why-lost-at-once = { $played } förlorade direkt. { $better } hade undvikit det.
why-missed-block = { $played } missade blockeringen på { $better }.
why-allowed-fork = { $played } tillät ett dubbelhot på { $cell }. { $better } hade förhindrat det.
why-allowed-win = { $played } gav { $mark } vinst i { $count } drag. { $better } hade förhindrat det.
why-opinion-fine = Datorns bedömning: ett rimligt drag.
why-opinion-better = { $played } ser svagare ut än { $better }, enligt datorn.
why-win-to-draw = Det förvandlade en vinst till remi.
why-win-to-loss = Det förvandlade en vinst till förlust.
why-draw-to-loss = Det förvandlade en remi till förlust.
why-wins-in = Härifrån vinner { $mark } i { $count } drag.
why-wins-by-force = Härifrån kan { $mark } tvinga fram vinst.

stats-server = { $player } på den här servern
stats-direct = { $player } utanför servrar
stats-none = Inga färdigspelade partier än. Starta ett med `/ttt start`.
stats-people = Mot personer
stats-computer = Mot datorn
stats-rating = rating { $rating }
stats-streak = Vinster i rad: { $streak } nu, { $best } som bäst
stats-head-to-head = Mot { $rival }
stats-arenas = Vunna arenor: { $count }
tally-short = { $wins }V { $losses }F { $draws }R
provisional = ≈ markerar en preliminär rating, som stabiliseras med fler partier.
provisional-rank = Tills dess placeras den under de stabila.
leaderboard-title = Topplista
leaderboard-empty = Ingen har någon rating i det här läget än. Spela klart ett parti mot en annan person för att bli först: { $command }
leaderboard-own = { $player }, du ligger på plats { $rank }, med rating { $rating }.
leaderboard-unranked = { $player }, du har ingen rating i det här läget än.
season = Säsong { $season }
season-empty = Ingen hade någon rating i det här läget den säsongen.
season-over = Säsong { $season } är slut!
season-begins = Säsong { $season } börjar nu, med ny rating för alla. Den gamla finns kvar i { $command }.

games-none = Du har inget pågående parti. Starta ett med `/ttt start`.
games-own-turn = Din tur
games-to-answer = Väntar på ditt svar
games-challenge = utmaning
games-rematch = erbjudande om returmatch
games-offer-draw = erbjudande om remi
games-offer-undo = begäran om att ångra
games-their-turn = Väntar på motståndaren
games-finished = Dina senaste partier
games-won = Vinst
games-lost = Förlust
games-drawn = Remi
games-assisted = med hjälp

arena = Arena
arena-starts = börjar { $time }
arena-ends = slutar { $time }
arena-last-games = de sista partierna spelas klart
arena-finished = sluttabell
arena-how = Tryck på **Spela** för att få en motståndare. Kom sent eller gå tidigt, som du vill.
arena-how-to-sign-up = Tryck på **Spela** för att anmäla dig, så pingar jag dig vid start.
arena-call = Arenan har börjat! Tryck på **Spela** för att få en motståndare.
arena-rules = Vinst ger 2 poäng och remi 1. Du har { $time } per drag.
arena-points = { $points } p
arena-players = Spelare: { $count }
arena-signed-up = Anmälda: { $count }
arena-waiting = I kön: { $count }
arena-featured = Toppartiet, med några sekunders fördröjning:
arena-over = Arenan är slut!
arena-no-games = Inget parti spelades klart, så det blir ingen prispall.
arena-tie-wins = På samma poäng går { $ahead } före { $behind }: fler vinster.
arena-tie-games = På samma poäng går { $ahead } före { $behind }: färre partier.
arena-tie-joined = På samma poäng går { $ahead } före { $behind }: gick med först.
arena-queued = Du står i kön. Stanna här: ditt bräde visas i det här meddelandet, utan ping.
arena-will-call = Du är anmäld. Jag pingar dig vid start.
arena-not-queued = Du står inte i kön.
arena-place = Plats { $rank } av { $count }
arena-no-place = Du har inget resultat i den här arenan.
arena-standings = Tabell:

puzzle-win-in = Vinst i { $count } drag
puzzle-task = Du är { $mark }. { $count ->
        [one] Vinn i { $count } drag.
       *[other] Tvinga fram vinst i { $count } drag.
    }
puzzle-go-on = Rätt så långt. Drag kvar för { $mark }: { $count }
puzzle-vanishing = Pjäserna försvinner i den här ordningen: { $marks }
puzzle-refuted = Inte { $played }: { $mark } svarar { $answer }, och dina drag räcker inte för att tvinga fram vinst.
puzzle-refuted-loses = Inte { $played }: { $mark } svarar { $answer } och vinner.
puzzle-refuted-at-once = Inte { $played }: det förlorar direkt.
puzzle-refuted-draws = Inte { $played }: då slutar partiet remi.
puzzle-solution = Lösningen: { $moves }
puzzle-solved = Löst!
practice-title = Övning

daily-title = Dagens pussel
daily-try = Försök { $number } av { $total }
daily-wrong = Inte { $played }: det tvingar inte fram vinst inom tillåtet antal drag. Du får se varför på slutet.
daily-failed = Det var ditt sista försök. Här är pusslet igen.
daily-streak = Pusselsvit: { $streak } nu, { $best } som bäst
daily-next = Nästa dagliga pussel: { $time }
daily-shared-solved = { $player } löste det på försök { $number } av { $total }.
daily-shared-failed = { $player } löste det inte på { $total } försök.
daily-shared-streak = Pusselsvit: { $streak }
daily-invitation = Du har tre försök, och bara du ser ditt bräde.
daily-solvers = Har löst det på den här servern: { $count }
daily-more-solvers = Och { $count } till.
daily-streaks = Längsta sviter: { $players }

settings-title = Inställningar för den här servern
settings-language = Språk: { $value }
settings-turn = Tid per drag: { $value }
settings-marks = Pjäser: { $x } och { $o }
settings-daily = Dagens pussel: { $value }
settings-daily-gone = stoppat, eftersom { $channel } har raderats eller dolts för mig. Ange { $option } för att starta det igen.
settings-hosts = Vem som kan starta en arena: { $value }
settings-mode = Läge när inget anges: { $value }
settings-quiet = Tyst: { $value }
settings-quiet-on = på. Partier mot datorn, statistik och topplistor är privata, oanvända utmaningar raderas och färdigspelade bräden krymper.
settings-quiet-off = av
hosts-anyone = Alla
hosts-staff = Personal (Hantera server eller Hantera event)
settings-off = läggs inte upp
settings-auto = Automatiskt
settings-default = { $value } (standard)
settings-note = En ny tid gäller utmaningar och partier från och med nu, om de inte anger `clock`.
settings-marks-note = Brädena använder standardpjäserna när de här inte får plats i ett meddelande, eller när Discord nekar dem.

days = { $count ->
        [one] { $count } dag
       *[other] { $count } dagar
    }
hours = { $count ->
        [one] { $count } timme
       *[other] { $count } timmar
    }
minutes = { $count ->
        [one] { $count } minut
       *[other] { $count } minuter
    }
seconds = { $count ->
        [one] { $count } sekund
       *[other] { $count } sekunder
    }

button-help-commands = Kommandon
button-help-modes = Lägen
button-help-cells = Rutor
button-help-rules = Tid och erbjudanden
button-help-admins = För admins
help-menu = Du kan också utmana någon genom att trycka länge eller högerklicka på personen och välja Appar, sedan { $command }.
help-cells = Kolumner är bokstäver och rader är siffror, så `a1` är uppe till vänster. `B2`, `2b` och `2,3` (rad, sedan kolumn) fungerar också. På 3×3 går även `1` till `9` och engelska ord som `top left`. I Gravitation räcker en kolumn: `d` eller `4`.
help-rule-details = I Försvinnande blir det remi när en ställning uppstår tre gånger, eller efter 100 drag. Skickas du i Ultimat till ett vunnet eller fullt bräde får du spela på valfritt öppet bräde.
help-own-rules = Eller skapa ett eget spel, som `/ttt start rules:5x5 win 4 lose 3`. Ange en storlek, sedan `win` eller `lose` med en eller flera figurer, sedan `gravity` eller `wrap` om du vill.
help-own-shapes = En figur är ett antal i rad, som `4`, eller en bild med `/` mellan raderna, som `XXX/.X.`. En bild av hela brädet utan `/` betyder just de rutorna. `wrap` kopplar ihop motsatta kanter.
help-clock = `clock` anger tiden per drag, från `30s` till `3d`. Går tiden ut förlorar du, utom om motståndaren inte hade kunnat vinna.
help-rated = Partier mellan personer på en server rankas. `rated:false` ger ett vänskapsparti, där drag kan ångras.
help-several = I en kanal kan du ha ett snabbparti och ett privat parti, och ett långparti (minst en timme per drag) mot varje motståndare. Kommandon gäller ditt snabbparti. Har du inget frågar jag vilket du menar, om det inte framgår.
help-offers = `/ttt draw` och `/ttt undo` frågar motståndaren. Ett erbjudande om remi gäller tills motståndaren drar, och en begäran om att ångra gäller till nästa drag. Får du nej måste du dra innan du frågar igen.
help-computer = Datorn accepterar remi om den inte står bättre. Du får alltid ångra eller be om tips, men då räknas partiet inte i någon statistik.
help-arena = I en arena ger vinst 2 poäng och remi 1. Vid lika poäng avgör flest vinster, sedan minst antal partier.
help-daily = `/ttt daily` har ett nytt pussel vid midnatt UTC, med tre försök. Lös det varje dag för att få en svit. `/ttt puzzle` har oändligt många att öva på.

refuse-unknown-command = Jag känner inte till det kommandot eller alternativet. Se `/ttt help`.
refuse-misspelt = Jag känner inte till det ordet. Menade du { $word }?
refuse-unknown-choice = { $option } måste vara något av: { $choices }.
refuse-missing-option = Det kommandot kräver { $option }.
refuse-too-long = { $option } är för långt. Använd högst { $limit } tecken.
refuse-unknown-button = Jag känner inte till den knappen. Prova `/ttt board` eller `/ttt start`.
refuse-self = Du kan inte utmana dig själv. Välj någon annan, eller ange `level` för att spela mot datorn.
refuse-bot = Andra bottar kan inte spela. Välj en person, eller ange `level` för att spela mot mig.
refuse-level-with-person = `level` är till för partier mot datorn. Utelämna antingen `level` eller `opponent`.
refuse-private-with-person = Bara partier mot datorn kan vara privata. Utelämna antingen `private` eller `opponent`.
refuse-private-with-clock = Ett privat parti har ingen klocka. Utelämna antingen `private` eller `clock`.
refuse-cannot-be-rated = Bara partier mellan personer på en server kan rankas. Utelämna `rated`.
refuse-rated-with-rules = Anpassade partier rankas inte. Utelämna antingen `rated` eller `rules`.
refuse-mode-with-rules = Både `mode` och `rules` väljer spel. Utelämna ett av dem.
refuse-rules-too-long = Regler får ha högst { $limit } tecken, fullt utskrivna. Exempel: { $example }
refuse-rules-no-size = { $word } är ingen brädstorlek. Storleken ska stå först. Exempel: { $example }
refuse-rules-board-size = { $word } ska vara `3x3` till `5x5`, eller till `9x7` med `gravity`. Exempel: { $example }
refuse-rules-unknown-word = { $word } är inte en figur, `win`, `lose`, `gravity` eller `wrap`. Exempel: { $example }
refuse-rules-no-effect = { $word } måste ha `win` eller `lose` före sig. Exempel: { $example }
refuse-rules-no-shape = { $word } måste följas av en figur. Exempel: { $example }
refuse-rules-no-goal = Lägg till `win` eller `lose` och en figur efter { $word }. Exempel: { $example }
refuse-rules-shape-size = { $word } måste ha 2 till 7 rutor. Exempel: { $example }
refuse-rules-does-not-fit = { $word } får inte plats på brädet. Exempel: { $example }
refuse-rules-pattern = { $word } är inte ett mönster så som domaren skriver det för brädet. Exempel: { $example }
refuse-rules-many-shapes = { $word } är en figur för mycket: gränsen är 8. Exempel: { $example }
refuse-nobody-else = Ingen annan kan se den här chatten. Utmana personen i en gemensam kanal, eller utelämna `opponent` för att spela mot mig.
refuse-nobody-would-see = Ingen annan skulle se din utmaning, eftersom du saknar behörigheten Använd externa appar här. Be en admin om den, eller ange `level` för att spela mot datorn.
refuse-not-your-challenge = Den knappen är till för någon annan. Skapa en egen utmaning med `/ttt start`.
refuse-own-challenge = Det här är din egen utmaning. Vänta tills en motståndare antar den.
refuse-not-your-terms = Bara { $player } kan ändra den här utmaningen. Be om det, eller skapa en egen med `/ttt start`.
refuse-terms-changed = Utmaningen ändrades just, så inget parti har börjat. Läs den igen, och tryck en gång till om den passar dig.
refuse-challenge-closed = Den utmaningen är inte längre öppen. Skapa en ny med `/ttt start`.
refuse-already-playing = { $player } spelar redan ett snabbparti i den här kanalen. Försök igen efter det, använd en annan kanal eller sätt `clock` till minst en timme.
refuse-already-playing-slow = Ett långparti mot den motståndaren pågår redan i den här kanalen. Spela klart det först, använd en annan kanal eller sätt `clock` till under en timme.
refuse-already-playing-private = Du har redan ett privat parti i den här kanalen. Spela klart det först. `/ttt board` tar fram det igen, om du inte har ett snabbparti här.
refuse-just-declined = { $player } avböjde din senaste utmaning, vilket innebär tio minuters väntan. Du kan utmana spelaren igen { $time }.
refuse-too-many = { $player } har nått gränsen för öppna partier och utmaningar ({ $limit }). Något av dem måste ta slut först.
refuse-many-challenges = Du har nått gränsen för utmaningar som inte antagits: { $limit } på tio minuter. Du kan skapa en ny { $time }.
refuse-many-games = Du har nått gränsen för partier som startats här utan att spelas klart: { $limit } på tio minuter. Du kan starta ett nytt { $time }.
refuse-many-boards = Du har nått gränsen för `/ttt board` och `/ttt undo` här: { $limit } på tio minuter. Du kan använda dem igen { $time }. Drag fungerar som vanligt.
refuse-many-offers = Du har nått gränsen för erbjudanden här: { $limit } på tio minuter. Du kan lämna ett nytt { $time }.
refuse-many-records = Du har nått gränsen för att visa statistik och topplistor: { $limit } på tio minuter. Du kan fråga igen { $time }.
refuse-many-shares = Du har nått gränsen för delade resultat: { $limit } på tio minuter. Du kan dela igen { $time }.
refuse-many-arenas = Du har nått gränsen för nya arenor: { $limit } på en timme. Du kan starta en ny { $time }.
refuse-read-only = Du får inte skicka meddelanden i den här kanalen, så jag kan inte skriva här åt dig. Använd en kanal där du kan skriva.
refuse-shared-here = Du har redan delat resultatet här. Vill du dela det i en annan kanal använder du `/ttt daily` där.
refuse-no-game = Du har inget parti i den här kanalen. Starta ett med `/ttt start`, eller hitta dina med `/ttt games`.
refuse-not-your-game = Du spelar inte i det här partiet. Starta ett eget med `/ttt start`.
refuse-not-your-turn = Det är inte din tur. Vänta på motståndarens drag.
refuse-game-over = Det partiet är slut. Starta ett nytt med `/ttt start`.
refuse-game-gone = Det partiet är inte längre sparat. Starta ett nytt med `/ttt start`.
refuse-unreadable-cell = Jag kan inte tolka det som en ruta. Ange en bokstav och en siffra, från `a1` till { $last }.
refuse-off-board = Den rutan ligger utanför brädet. Välj en från `a1` till { $last }.
refuse-taken = { $cell } är upptagen. Välj en tom ruta.
refuse-wrong-board = Ett annat bräde är i spel. Välj en ruta från { $first } till { $last }.
refuse-closed-board = Det brädet är redan vunnet. Välj en ruta på ett öppet bräde.
refuse-unreadable-column = Jag kan inte tolka det som en kolumn. Ange en bokstav från `a` till { $letter }, eller en siffra från `1` till { $number }.
refuse-column-full = Kolumn { $column } är full. Välj en annan.
refuse-lands-elsewhere = En pjäs i den kolumnen skulle landa på { $cell }. Spela den rutan eller en annan kolumn.
refuse-position-changed = Partiet gick vidare under tiden. Titta på brädet och försök igen.
refuse-early-draw = Remi kan erbjudas när båda har gjort ett drag. Fram till dess avslutar `/ttt resign` partiet utan resultat.
refuse-offer-stands = Ett erbjudande i partiet väntar på svar. Försök igen när det har besvarats eller slutat gälla.
refuse-offer-declined = Ditt senaste erbjudande avböjdes. Gör ett drag innan du lämnar ett nytt.
refuse-own-offer = Det här är ditt eget erbjudande. Vänta på motståndarens svar.
refuse-offer-hidden = Motståndaren skulle inte se ditt erbjudande, eftersom du saknar behörigheten Använd externa appar här. Be en admin om den.
refuse-nothing-to-undo = Du har inget drag att ångra. Gör ett först.
refuse-undo-rated = Drag kan inte ångras i ett rankat parti. Vill du kunna ångra använder du `/ttt start rated:false`.
refuse-undo-arena = Drag kan inte ångras i en arena. Vill du kunna ångra använder du `/ttt start rated:false`.
refuse-hint = Tips finns bara i partier mot datorn. Efter partiet visar 🔍 de bästa dragen.
refuse-rematch-started = Returmatchen har redan börjat. `/ttt board` visar den så länge den pågår.
refuse-opponent-forgotten = Din motståndares data har raderats, så det blir ingen returmatch. Använd `/ttt start`.
refuse-cannot-post = En arena kräver en kanal på en server där jag är medlem och får se kanalen och skicka meddelanden. Fråga en admin eller prova en annan kanal.
refuse-out-of-range = { $option } måste vara från 1 till { $limit }.
refuse-arena-running = Den här kanalen har redan en arena. Gå med i den eller använd en annan kanal.
refuse-arena-over = Den arenan är avslutad. När dess sista parti är slut kan du starta en ny med `/ttt arena`.
refuse-arena-full = Arenan är full ({ $limit } spelare). Starta en ny i en annan kanal med `/ttt arena`.
refuse-excluded = Servern har uteslutit dig från sina arenor. Fråga en admin.
refuse-finish-first = Spela först klart ditt snabbparti i den här kanalen, och tryck sedan igen.
refuse-not-your-arena = Bara den som startade arenan, eller någon med Hantera server eller Hantera event, kan avsluta den. Vill du sluta spela räcker det att stå utanför kön.
refuse-last-games = Inga fler paras ihop. Bara någon med Hantera server eller Hantera event kan stoppa de sista partierna.
refuse-staff-host = På den här servern kan bara personer med Hantera server eller Hantera event starta en arena. Be någon av dem.
refuse-puzzle-closed = Det pusslet är inte längre öppet. Dagens finns i `/ttt daily`.
refuse-practice-closed = Det pusslet är inte längre sparat. Du får ett nytt med `/ttt puzzle`.
refuse-no-such-puzzle = I läget { $mode } är ett pussel vinst i högst { $limit } drag. Välj ett lägre `win_in` eller ett annat `mode`.
refuse-puzzle-has-keys = Det kommandot är till för partier. I ditt pussel drar du genom att trycka på en knapp under brädet. Är brädet borta använder du { $command }. Partier hittar du med `/ttt games`.
refuse-result-hidden = Ingen annan skulle se ditt resultat, eftersom du saknar behörigheten Använd externa appar här. Dela det från `/ttt daily` någon annanstans.
refuse-cannot-post-there = Jag kunde inte skriva i den kanalen, så ingen inställning ändrades. Ge mig Visa kanal och Skicka meddelanden där, eller välj en annan, och försök igen.
refuse-post-unconfirmed = Discord har inte bekräftat mitt inlägg i den kanalen, så ingen inställning ändrades. Inlägget kan fortfarande dyka upp. Försök igen om en stund.
refuse-daily-on-and-off = `daily_channel` slår på det dagliga inlägget, och `daily_off` stänger av det. Utelämna ett av dem.
refuse-bot-stats = Bottar har ingen statistik. Välj en person.
refuse-no-such-season = Servern är inne på säsong { $season }. Välj den, eller en tidigare från 1 och uppåt.
refuse-season-over = Den säsongen är redan slut. Avsluta den pågående med `/ttt-admin new-season`.
refuse-server-only = Det fungerar bara på en server. `/ttt stats` fungerar även här.
refuse-manage-server = Det kräver behörigheten Hantera server. Fråga en admin.
refuse-turn-seconds = `turn_seconds` måste vara från 1 till 604800 (sju dagar), eller 0 för standard.
refuse-not-an-emoji = { $option } måste vara en enda emoji, vanlig eller serverns egen, eller `default`.
refuse-reserved-emoji = Brädena använder den emojin till något annat. Välj en annan för { $option }.
refuse-same-marks = Båda sidor skulle få samma pjäs. Välj två olika.
refuse-unavailable = Jag når inte min databas just nu, så draget eller åtgärden utfördes inte. Inget har gått förlorat: försök igen om en stund.
refuse-unconfirmed = Min databas krånglade just då, så jag vet inte om draget eller åtgärden sparades. I så fall syns det snart på brädet. Försök annars igen.
refuse-forget-unfinished = Alla partier och utmaningar som du hade öppna har avslutats, men min databas krånglade innan dina data raderades. Använd `/ttt forget` igen om en stund.
refuse-forget-unconfirmed = Min databas krånglade mitt i. Några av dina partier kan ha avslutats, och dina data kan finnas kvar. Använd `/ttt forget` igen om en stund.
refuse-internal = Något gick fel hos mig. Försök igen, eller se hur ditt parti står med `/ttt board`.

describe-ttt = Spela tre i rad
describe-start = Utmana någon eller spela mot datorn
describe-start-opponent = Vem du utmanar. Utelämna så kan vem som helst gå med
describe-start-mode = Reglerna som gäller
describe-start-level = Spela mot datorn, på den här nivån
describe-start-first = Vem som börjar
describe-start-clock = Tid per drag. Utelämna för serverns tid
describe-start-rated = Om partiet påverkar rating. Välj False för ett vänskapsparti
describe-start-private = Välj True för att spela mot datorn så att bara du ser det
describe-start-rules = Ett eget spel i stället för ett läge, t.ex. 5x5 win 4 lose 3
describe-move = Spela en ruta genom att ange dess namn
describe-move-cell = Rutan, t.ex. b2. I Gravitation en kolumn, t.ex. d
describe-board = Visa ditt bräde igen
describe-draw = Erbjud remi
describe-undo = Ångra ditt senaste drag
describe-hint = Be datorn om ett tips
describe-resign = Ge upp ditt parti eller dra tillbaka din utmaning
describe-games = Hitta dina partier
describe-arena = Ordna en turnering här
describe-arena-mode = Reglerna som gäller
describe-arena-minutes = Hur många minuter den pågår. Utelämna för 15
describe-arena-clock = Tid per drag. Utelämna för 30 sekunder, eller en minut i Ultimat
describe-arena-starts-in = Minuter till start. Under tiden går det att anmäla sig
describe-arena-rules = Ett eget spel i stället för ett läge, t.ex. 5x5 win 4 lose 3
describe-daily = Lös dagens pussel
describe-puzzle = Öva på så många pussel du vill
describe-puzzle-mode = Pusslens regler
describe-puzzle-win-in = Antal drag till vinst. Utelämna så anpassas pusslen efter dig
describe-stats = Visa resultat och rating
describe-stats-player = Vems statistik som visas
describe-leaderboard = Visa de bästa
describe-leaderboard-mode = Läget som listan gäller
describe-leaderboard-season = Säsongen som visas. Utelämna för den pågående
describe-forget = Radera dina data
describe-help = Förklara kommandon, rutor och lägen
describe-settings = Visa eller ändra serverns inställningar för tre i rad
describe-settings-language = Språket som botten talar här
describe-settings-turn-seconds = Sekunder per drag, eller 0 för standard
describe-settings-x-mark = En emoji för sidan som börjar, eller default
describe-settings-o-mark = En emoji för sidan som drar som tvåa, eller default
describe-settings-daily-channel = Lägg upp pusslet i den här kanalen varje dag, med start nu
describe-settings-daily-off = Välj True för att sluta lägga upp pusslet
describe-settings-arena-hosts = Vem som kan starta en arena
describe-settings-default-mode = Läget som används när inget anges
describe-settings-quiet = Välj True så hålls solopartier, statistik och topplistor privata och kanalen städad
describe-admin = Sköt serverns topplistor för tre i rad
describe-exclude = Uteslut någon från topplistor och arenor
describe-exclude-player = Vem som ska uteslutas
describe-include = Häv en uteslutning
describe-include-player = Vem som ska få vara med igen
describe-new-season = Avsluta säsongen och låt allas rating börja om
command-challenge-user = Spela tre i rad

terminal-welcome = Skriv `start` för två spelare, eller `start hard` för att spela mot datorn. Skriv sedan en ruta, som `b2`, eller ett ord inom [hakparenteser]. `daily` öppnar dagens pussel, och `puzzle` ett att öva på. `help` listar kommandona och deras alternativ, och `quit` avslutar.
terminal-player = Spelare { $number }
terminal-computer = Datorn
terminal-options = Alternativ, som i `/ttt start mode:big level:hard`
terminal-deadline = om { $time }
