# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Dansk

mode-classic = Klassisk
mode-misere = Omvendt
mode-vanish = Forsvind
mode-big = Stor
mode-ultimate = Ultimativ
mode-gravity = Tyngdekraft
mode-custom = Tilpasset
mode-squava = Squava
mode-torus = Torus
mode-mini = Minityngdekraft
mode-wide = Bred tyngdekraft
mode-squares = Kvadrater

summary-classic = Klassisk: 3×3, tre på stribe vinder
summary-misere = Omvendt: 3×3, tre på stribe taber
summary-vanish = Forsvind: 3×3, din ældste brik forsvinder
summary-big = Stor: 5×5, fire på stribe vinder
summary-ultimate = Ultimativ: ni brætter i ét
summary-gravity = Tyngdekraft: brikkerne falder, fire på stribe vinder
summary-squava = Squava: fire på stribe vinder, men tre taber
summary-torus = Torus: fire på stribe på 4×4, hvor kanterne hænger sammen
summary-mini = Minityngdekraft: fem kolonner, fire på stribe vinder
summary-wide = Bred tyngdekraft: ni kolonner, fire på stribe vinder
summary-squares = Kvadrater: et kvadrat af fire brikker vinder

rule-classic = Tre på stribe vinder.
rule-misere = Tre på stribe taber.
rule-vanish = Tre på stribe vinder, men din fjerde brik fjerner din ældste.
rule-big = Fire på stribe vinder.
rule-ultimate = Vind tre brætter på stribe. Det felt, du tager, bestemmer din modstanders bræt.
rule-gravity = Hver tast lader din brik falde ned i kolonnen med samme bogstav. Fire på stribe vinder.

how-classic = I skiftes til at sætte en brik på et tomt felt. En linje kan gå vandret, lodret eller på skrå.
how-misere = I skiftes til at sætte en brik på et tomt felt. Prøv at efterlade din modstander uden sikre felter. En linje kan gå vandret, lodret eller på skrå.
how-vanish = Du har aldrig mere end tre brikker. Den næste, der forsvinder, vises som 💨 på tasterne, og den er væk, før en linje tæller. Spillet ender uafgjort, når en stilling opstår tre gange, eller efter 100 træk.
how-big = I skiftes til at sætte en brik på et tomt felt. En linje kan gå vandret, lodret eller på skrå.
how-ultimate = Tre på stribe vinder et lille bræt. Tager du feltet øverst til venstre på et bræt, skal din modstander spille på brættet øverst til venstre, som så indrammes med 🟨. Er det bræt vundet eller fuldt, må modstanderen vælge frit blandt de åbne.
how-gravity = En brik falder til det nederste tomme felt i sin kolonne. Tasterne `a` til `d` er de fire kolonner til venstre, og `e` til `g` de tre til højre. En linje kan gå vandret, lodret eller på skrå.
how-custom = I skiftes til at sætte en brik. Den første figur, der dannes, afgør spillet. Hvis ingen længere kan danne en, er det uafgjort.
how-to-move = Tryk på en tast under brættet, eller brug `/ttt move`.

shape-row-win = { $count } på stribe vinder, uanset retning.
shape-row-lose = { $count } på stribe taber, uanset retning.
shape-picture-win = { $count ->
    [1] Vind ved at danne denne figur hvor som helst, også drejet eller spejlet:
   *[other] Vind ved at danne en af disse figurer hvor som helst, også drejet eller spejlet:
}
shape-picture-lose = { $count ->
    [1] Du taber, hvis du danner denne figur noget sted, også drejet eller spejlet:
   *[other] Du taber, hvis du danner en af disse figurer noget sted, også drejet eller spejlet:
}
shape-exact-win = { $count ->
    [1] Vind ved at tage præcis disse felter:
   *[other] Vind ved at tage alle felterne i en af disse:
}
shape-exact-lose = { $count ->
    [1] Du taber, hvis du tager præcis disse felter:
   *[other] Du taber, hvis du tager alle felterne i en af disse:
}
shape-both = Et træk, der gør begge dele, vinder.
shape-gravity = Brikkerne falder ned i deres kolonne.
shape-wrap = Modsatte kanter hænger sammen.
shape-wrap-sides = Venstre og højre kant hænger sammen.
best-play-x = { $x }, der begynder, kan fremtvinge en sejr.
best-play-o = { $o }, der trækker som nummer to, kan fremtvinge en sejr.
best-play-draw = Et fair spil: perfekt spil giver uafgjort.

level-easy = Let
level-medium = Middel
level-hard = Svær
level-expert = Ekspert

first-random = Tilfældig
first-me = Mig
first-opponent = Min modstander

board-a1 = øverst til venstre
board-b1 = øverst
board-c1 = øverst til højre
board-a2 = til venstre
board-b2 = i midten
board-c2 = til højre
board-a3 = nederst til venstre
board-b3 = nederst
board-c3 = nederst til højre

forgotten-player = en tidligere spiller

challenge-direct = { $to }, { $from } udfordrer dig i kryds og bolle!
challenge-open = { $from } vil spille kryds og bolle. Alle kan deltage!
challenge-first = { $player } begynder.
challenge-first-joiner = Den, der tager imod, begynder.
challenge-first-random = Plat eller krone afgør, hvem der begynder.
challenge-expires = Udfordringen udløber { $deadline }.
terms-clock = { $time } pr. træk
terms-rated = Ratet
terms-unrated = Ikke ratet
terms-no-reminders = Jeg er ikke medlem her, så jeg kan ikke sende en påmindelse, før tiden løber ud. `/ttt games` viser, hvis tur det er.
challenge-declined = Udfordringen fra { $from } blev afvist.
challenge-withdrawn = { $from } trak udfordringen tilbage.
challenge-replaced = { $from } erstattede denne udfordring med en ny.
challenge-busy = { $from } startede et andet spil, så denne udfordring er lukket.
challenge-expired = Udfordringen fra { $from } er udløbet. Lav en ny med `/ttt start`.

versus = { $x } mod { $o }
last-move = Seneste træk: { $mark } { $cell }
to-move = { $player } skal trække
time-runs-out = Tiden løber ud { $deadline }.
how-to-resign = Brug `/ttt resign` for at give op.
how-to-undo = `/ttt undo` og `/ttt hint` virker også.
quick-comes-first = Så længe du har et hurtigt spil her, gælder kommandoerne for det spil i stedet.
hint = Jeg ville spille { $cell }.
assisted = Med et fortrudt træk eller et tip tæller dette spil ikke i statistikken.
tried-out = Dette spil begyndte fra en stilling i en analyse, så det tæller ikke i statistikken.
thinking = { $player } tænker…
reminder = { $player }, det er din tur. Tiden løber ud { $deadline }.
fading = Forsvinder næste gang: { $marks }
board-in-play = Bræt i spil: { $board }
free-choice = Frit valg: vælg et bræt og derefter et felt på det.
series = Serie: { $x } · { $o } · { $draws ->
        [one] { $draws } uafgjort
       *[other] { $draws } uafgjorte
    }
rematch-offered = { $player } vil have en omkamp.
rematch-offered-in = { $player } vil have en omkamp i { $mode }.
rematch-started = Omkampen er nedenfor.
private-game = Dette spil er privat og uden ur. Hvis det forsvinder, henter `/ttt board` det frem igen.
how-to-refresh = Sker der ikke noget? Tryk på 🔄.
how-to-refresh-typed = Sker der ikke noget? Brug `/ttt board`.
how-to-accept = Brug `/ttt draw` for at acceptere.
own-offer-stands = Du har tilbudt uafgjort.

offer-draw-open = { $to }, { $from } tilbyder uafgjort.
offer-draw-accepted = { $to } accepterede tilbuddet om uafgjort fra { $from }.
offer-draw-declined = { $to } afviste tilbuddet om uafgjort fra { $from }.
offer-draw-lapsed = Tilbuddet om uafgjort fra { $from } er bortfaldet.
offer-undo-open = { $to }, { $from } beder om at fortryde sit seneste træk. Har du svaret på det, tages dit træk også tilbage.
offer-undo-accepted = { $to } lod { $from } fortryde et træk.
offer-undo-declined = { $to } afviste at lade { $from } fortryde et træk.
offer-undo-lapsed = Anmodningen fra { $from } om at fortryde er bortfaldet.
offer-draw-note = Det gælder, indtil { $to } trækker. Uret kører videre.
offer-undo-note = Anmodningen bortfalder ved næste træk. Uret kører videre.

ping-began = { $player }, { $opponent } har taget imod din udfordring, og spillet i { $mode } er begyndt.
ping-ended = { $player }, dit spil i { $mode } mod { $opponent } er slut.

won-three = vinder med tre på stribe!
won-four = vinder med fire på stribe!
won-boards = vinder med tre brætter på stribe!
won-misere = vinder: { $loser } fik tre på stribe.
won-shape = vinder ved at danne en figur!
won-by-losing-shape = vinder: { $loser } dannede en figur, der taber.
won-resign = vinder: { $loser } gav op.
won-timeout = vinder: { $loser } løb tør for tid.
draw-full = Uafgjort: der er ikke flere træk.
draw-repetition = Uafgjort: samme stilling opstod tre gange.
draw-limit = Uafgjort: der er spillet 100 træk.
draw-dead = Uafgjort: ingen kan længere danne en linje.
draw-dead-custom = Uafgjort: ingen kan længere danne en figur.
draw-timeout = Uafgjort: { $player } løb tør for tid, men modstanderen kunne ikke have vundet.
draw-agreed = Uafgjort efter aftale.
ended-aborted = Spillet blev afbrudt, før begge havde trukket. Det tæller ikke.
ended-abandoned = Spillet blev afbrudt: tiden løb ud, før begge havde trukket.
ended-idle = Spillet blev afbrudt efter syv dage uden træk. Det tæller ikke.
ended-undelivered = Spillet blev afbrudt: brættet kunne ikke vises. Det tæller ikke.
ended-stopped = Spillet blev stoppet, fordi arenaen blev afsluttet. Det tæller ikke.
ended-superseded = Du forlod dette spil for at prøve en anden stilling.
unrated-forfeit = Ikke ratet: det sluttede, før begge havde trukket.
unrated-computer = Spil mod computeren rates ikke.
unrated-custom = Tilpassede spil rates ikke.
unrated-friendly = Ikke ratet: det var et venskabsspil.
unrated-excluded = Ikke ratet: denne server har udelukket en af spillerne fra sin rating.
unrated-outside-server = Spil uden for en server rates ikke.
unrated-daily-limit = Ikke ratet: to spillere får ti ratede spil om dagen i hver variant.

button-accept = Accepter
button-decline = Afvis
button-join = Deltag
button-cancel = Annuller
button-computer = Spil mod computeren
button-resign = Giv op
button-undo = Fortryd
button-hint = Tip
button-draw = Tilbyd uafgjort
button-how = Sådan spiller du
button-boards = Andet bræt
button-rematch = Omkamp
button-why = Hvorfor?
button-try-it = Prøv selv
button-moves = Alle træk
button-patterns = Mønstre
button-other-patterns = Andre mønstre
button-back = Tilbage
button-keep-playing = Spil videre
button-forget = Slet mine data
button-new-season = Start den nye sæson
button-play = Spil
button-next-game = Næste spil
button-leave = Forlad køen
button-withdraw = Meld fra
button-own-place = Min placering
button-end = Afslut
button-end-arena = Afslut arenaen
button-try-again = Prøv igen
button-share = Del
button-practise = Træn
button-next-puzzle = Næste opgave
button-daily = Løs dagens opgave

menu-mode = Skift variant
menu-clock = Skift betænkningstid
menu-computer = Spil mod computeren: vælg niveau
menu-rematch = Omkamp i en anden variant
menu-level = Omkamp på et andet niveau
go-to-move = Gå til et træk fra { $first } til { $last }
menu-ranking = Vis en anden variant

ask-resign = Vil du give op? Din modstander vinder så dette spil.
ask-abort = Vil du forlade spillet? Det er knap nok begyndt, så det afbrydes uden resultat.
ask-forget = Vil du slette alt, der er gemt om dig, på alle servere? Din statistik og dine ratings går tabt for altid, og dine igangværende spil slutter, som om du havde givet op.
forget-note = Din opgavestime forsvinder også. Hvis en server har udelukket dig fra sin rating, gælder det stadig.
ask-new-season = Vil du afslutte sæson { $season }? Jeg offentliggør dens bedste spillere her, og alle ratings starter forfra. Sæsonens ranglister og alles samlede resultater bevares. Det kan ikke fortrydes.
ask-end-arena = Vil du afslutte arenaen nu? Ingen får flere modstandere. Igangværende spil spilles færdige og tæller med.
ask-stop-arena = Vil du afslutte arenaen uden at vente på de sidste spil? De bliver stoppet og tæller ikke.
ask-which-move = I hvilket spil vil du spille { $cell }?
ask-which-board = Hvilket bræt vil du se?
ask-which-draw = I hvilket spil vil du tilbyde uafgjort?
ask-which-undo = I hvilket spil vil du fortryde dit træk?
ask-which-hint = I hvilket spil vil du have et tip?
ask-which-resign = Hvilket af dem vil du opgive?
which-just-ended = Et andet af dine spil her er lige sluttet, så jeg har ikke gjort noget endnu.
which-private = privat
which-challenge = din udfordring
which-more = Dine andre spil finder du i `/ttt games`.
done-resigned = Du forlod spillet.
done-withdrawn = Din udfordring er trukket tilbage.
done-computer-plays-on = Jeg afviser uafgjort: jeg tror, jeg står bedst. Det er din tur.
done-forgotten = Færdig. Ingen gemte data nævner dig længere, medmindre en server har udelukket dig fra sin rating.
done-excluded = { $player } er ude af denne servers ranglister og arenaer, og vedkommendes spil rates ikke. `/ttt-admin include` ophæver dette.
done-included = { $player } er med i denne servers rating, ranglister og arenaer.
done-new-season = Sæson { $season } er begyndt.
done-arena-ended = Ingen får flere modstandere. Podiet følger efter det sidste spil.
done-arena-stopped = De sidste spil er stoppet. Podiet følger.
done-nothing = Intet blev ændret.
done-elsewhere = Færdig. Brættet viser, hvordan spillet står.

why-grid = Dommeren læser brættet række for række som én streng:
why-large-grid = Dommeren læser brættet som én streng, her vist en række ad gangen:
why-big-board = Dommeren læser det store bræt som én streng med et tegn for hvert lille bræt:
why-small-board = Dommeren læser brættet med det seneste træk ({ $board }) række for række som én streng:
why-matched = Dette mønster matchede:
why-explained = `([^.])` fanger { $mark } på { $first }. Hvert `\1` kræver samme brik igen og finder den på { $rest }.
why-dots = Hvert almindeligt `.` springer én plads over.
why-counts = Hvert almindeligt `.` springer én plads over, eller så mange, som tallet efter det angiver.
why-also = { $pattern } matchede også, på { $cells }.
why-no-match = { $count ->
        [one] Dommerens eneste mønster matchede ikke, så der er ingen linje.
       *[other] Ingen af dommerens { $count } mønstre matchede, så der er ingen linje.
    }
why-patterns = { $count ->
        [one] Dette er dommerens eneste mønster. Efter et træk prøves det, hvis det går gennem det felt.
       *[other] Dette er dommerens { $count } mønstre, ét for hver linje eller figur. Efter et træk prøves de, der går gennem det felt.
    }
why-patterns-lose = Den, der danner et af ovenstående, taber.
why-patterns-page = Side { $number } af { $total }
why-start = Før første træk
why-move = Træk { $number } af { $total }
why-flags = `?` markerer en bevist fejl, og `?!` et træk, som computeren tvivler på.
why-key-moves = De træk, der betød noget, med det værste først
why-key-move = Træk { $number }:
why-decided = Det afgjorde spillet.
why-flawless = Ingen af spillerne lavede fejl.
why-none-found = Computeren fandt ingen klar fejl, men kunne ikke bevise, at der ingen var.
why-opening = Åbningen { $cell } fremtvinger en sejr for { $mark }: mod perfekt spil holder intet forsvar.

why-wins = Dette træk vinder.
why-kept-win = Dette træk holder fast i sejren.
why-kept-draw = Dette træk holder uafgjort.
why-kept-loss = Mod perfekt spil var spillet allerede tabt.
why-mistake = { $played } var en fejl.
why-missed-win = { $played } overså { $better }, en sejr i { $count } træk.
why-threw-win = { $played } smed en sejr væk. { $better } ville have vundet.
why-threw-draw = { $played } gav en tabt stilling. { $better } ville have holdt uafgjort.
why-lost-at-once = { $played } tabte med det samme. { $better } ville have undgået det.
why-missed-block = { $played } overså blokeringen på { $better }.
why-allowed-fork = { $played } tillod en dobbelttrussel på { $cell }. { $better } ville have forhindret det.
why-allowed-win = { $played } gav { $mark } en sejr i { $count } træk. { $better } ville have forhindret det.
why-opinion-fine = Computerens vurdering: et fornuftigt træk.
why-opinion-better = { $played } ser svagere ud end { $better } efter computerens vurdering.
why-win-to-draw = Det gjorde en sejr til uafgjort.
why-win-to-loss = Det gjorde en sejr til et nederlag.
why-draw-to-loss = Det gjorde uafgjort til et nederlag.
why-wins-in = Herfra vinder { $mark } i { $count } træk.
why-wins-by-force = Herfra kan { $mark } fremtvinge en sejr.

stats-server = { $player } på denne server
stats-direct = { $player } uden for servere
stats-none = Ingen afsluttede spil endnu. Start et med `/ttt start`.
stats-people = Mod personer
stats-computer = Mod computeren
stats-rating = rating { $rating }
stats-streak = Sejre i træk: { $streak } nu, rekord { $best }
stats-head-to-head = Mod { $rival }
stats-arenas = Vundne arenaer: { $count }
tally-short = { $wins }V { $losses }T { $draws }U
provisional = ≈ markerer en foreløbig rating, som stabiliseres med flere spil.
provisional-rank = Indtil da placeres den under de stabile.
leaderboard-title = Rangliste
leaderboard-empty = Ingen har en rating i denne variant endnu. Gennemfør et spil mod en anden person, og bliv den første: { $command }
leaderboard-own = { $player }, din placering er { $rank } med en rating på { $rating }.
leaderboard-unranked = { $player }, du har ingen rating i denne variant endnu.
season = Sæson { $season }
season-empty = Ingen havde en rating i denne variant i den sæson.
season-over = Sæson { $season } er slut!
season-begins = Sæson { $season } starter nu med nye ratings. De gamle kan stadig ses i { $command }.

games-none = Du har ingen spil i gang. Start et med `/ttt start`.
games-own-turn = Din tur
games-to-answer = Venter på dit svar
games-challenge = udfordring
games-rematch = tilbud om omkamp
games-offer-draw = tilbud om uafgjort
games-offer-undo = anmodning om at fortryde
games-their-turn = Venter på din modstander
games-finished = Dine seneste spil
games-won = Vundet
games-lost = Tabt
games-drawn = Uafgjort
games-assisted = med hjælp

arena = Arena
arena-starts = starter { $time }
arena-ends = slutter { $time }
arena-last-games = de sidste spil er ved at slutte
arena-finished = slutstilling
arena-how = Tryk på **Spil** for at få en modstander. Kom og gå, som du vil.
arena-how-to-sign-up = Tryk på **Spil** for at tilmelde dig, så pinger jeg dig ved starten.
arena-call = Arenaen er begyndt! Tryk på **Spil** for at få en modstander.
arena-rules = En sejr giver 2 point og uafgjort 1. Der er { $time } til hvert træk.
arena-points = { $points } point
arena-players = Spillere: { $count }
arena-signed-up = Tilmeldte: { $count }
arena-waiting = I køen: { $count }
arena-featured = Topspillet, et par sekunder forsinket:
arena-over = Arenaen er slut!
arena-no-games = Ingen spil blev spillet færdige, så der er intet podie.
arena-tie-wins = Med lige mange point er { $ahead } foran { $behind }: flere sejre.
arena-tie-games = Med lige mange point er { $ahead } foran { $behind }: færre spil.
arena-tie-joined = Med lige mange point er { $ahead } foran { $behind }: kom med først.
arena-queued = Du er i køen. Bliv her: dit bræt dukker op i denne besked, uden ping.
arena-will-call = Du er tilmeldt. Jeg pinger dig ved starten.
arena-not-queued = Du er ikke i køen.
arena-place = Nr. { $rank } af { $count }
arena-no-place = Du har intet resultat i denne arena.
arena-standings = Stilling:

puzzle-win-in = Vind i { $count } træk
puzzle-task = Du er { $mark }. { $count ->
        [one] Vind i { $count } træk.
       *[other] Fremtving en sejr i { $count } træk.
    }
puzzle-go-on = Rigtigt indtil nu. Resterende træk for { $mark }: { $count }
puzzle-vanishing = Brikkerne forsvinder i denne rækkefølge: { $marks }
puzzle-refuted = Ikke { $played }: { $mark } svarer { $answer }, og du kan ikke fremtvinge en sejr med de resterende træk.
puzzle-refuted-loses = Ikke { $played }: { $mark } svarer { $answer } og vinder.
puzzle-refuted-at-once = Ikke { $played }: det taber med det samme.
puzzle-refuted-draws = Ikke { $played }: så ender spillet uafgjort.
puzzle-solution = Løsningen: { $moves }
puzzle-solved = Løst!
practice-title = Træning

daily-title = Dagens opgave
daily-try = Forsøg { $number } af { $total }
daily-wrong = Ikke { $played }: det fremtvinger ikke en sejr inden for det tilladte antal træk. Til sidst kan du se hvorfor.
daily-failed = Det var dit sidste forsøg. Her er opgaven igen.
daily-streak = Opgavestime: { $streak } nu, rekord { $best }
daily-next = Næste daglige opgave: { $time }
daily-shared-solved = { $player } løste den i forsøg { $number } af { $total }.
daily-shared-failed = { $player } løste den ikke på { $total } forsøg.
daily-shared-streak = Opgavestime: { $streak }
daily-invitation = Du har tre forsøg, og kun du kan se dit bræt.
daily-solvers = Har løst den på denne server: { $count }
daily-more-solvers = Og { $count } mere.
daily-streaks = Længste stimer: { $players }

settings-title = Indstillinger for denne server
settings-language = Sprog: { $value }
settings-turn = Tid pr. træk: { $value }
settings-marks = Brikker: { $x } og { $o }
settings-daily = Dagens opgave: { $value }
settings-daily-gone = stoppet, fordi { $channel } blev slettet eller skjult for mig. Angiv { $option } for at starte den igen.
settings-hosts = Hvem kan starte en arena: { $value }
settings-mode = Variant, når ingen er angivet: { $value }
settings-quiet = Stille: { $value }
settings-quiet-on = til. Spil mod computeren, statistik og ranglister er private, ubrugte udfordringer slettes, og færdige brætter formindskes.
settings-quiet-off = fra
hosts-anyone = Alle
hosts-staff = Ansvarlige (Administrer server eller Administrer begivenheder)
settings-off = slås ikke op
settings-auto = Automatisk
settings-default = { $value } (standard)
settings-note = En ny tid gælder for udfordringer og spil fra nu af, medmindre de angiver `clock`.
settings-marks-note = Når de valgte brikker ikke kan være i en besked, eller Discord afviser dem, bruger brætterne standardbrikkerne.

days = { $count ->
        [one] { $count } dag
       *[other] { $count } dage
    }
hours = { $count ->
        [one] { $count } time
       *[other] { $count } timer
    }
minutes = { $count ->
        [one] { $count } minut
       *[other] { $count } minutter
    }
seconds = { $count ->
        [one] { $count } sekund
       *[other] { $count } sekunder
    }

button-help-commands = Kommandoer
button-help-modes = Varianter
button-help-cells = Felter
button-help-rules = Tid og tilbud
button-help-admins = For admins
help-menu = Du kan også udfordre nogen ved at trykke længe eller højreklikke på navnet og vælge Apps og så { $command }.
help-cells = Kolonner er bogstaver, og rækker er tal, så `a1` er øverst til venstre. `B2`, `2b` og `2,3` (række, så kolonne) virker også. På 3×3 kan du også bruge `1` til `9` og engelske ord som `top left`. I Tyngdekraft er en kolonne nok: `d` eller `4`.
help-rule-details = Forsvind ender uafgjort, når en stilling opstår tre gange, eller efter 100 træk. Sendes du i Ultimativ til et vundet eller fuldt bræt, må du vælge frit blandt de åbne.
help-own-rules = Eller lav dit eget spil, fx `/ttt start rules:5x5 win 4 lose 3`. Angiv en størrelse, så `win` eller `lose` med en eller flere figurer og eventuelt `gravity` eller `wrap`.
help-own-shapes = En figur er et antal på stribe, fx `4`, eller en tegning med `/` mellem rækkerne, fx `XXX/.X.`. En tegning af hele brættet uden `/` betyder præcis de felter. `wrap` forbinder modsatte kanter.
help-clock = `clock` angiver tiden pr. træk, fra `30s` til `3d`. Løber den ud, taber du, medmindre din modstander ikke kunne have vundet.
help-rated = Spil mellem personer på en server rates. `rated:false` giver et venskabsspil, hvor man kan fortryde træk.
help-several = I en kanal kan du have ét hurtigt spil og ét privat spil, og med hver modstander ét langsomt spil (mindst en time pr. træk). Kommandoer gælder dit hurtige spil. Har du intet, spørger jeg, hvilket du mener, medmindre det er klart.
help-offers = `/ttt draw` og `/ttt undo` spørger din modstander. Et tilbud om uafgjort gælder, til modstanderen trækker, og en anmodning om at fortryde til næste træk. Får du nej, skal du trække, før du spørger igen.
help-computer = Computeren accepterer uafgjort, medmindre den står bedst. Du må altid fortryde eller få et tip, men så tæller spillet ikke i statistikken.
help-arena = I en arena giver en sejr 2 point og uafgjort 1. Ved pointlighed afgør flest sejre, derefter færrest spil.
help-daily = `/ttt daily` har en ny opgave ved midnat UTC, med tre forsøg. Løs den hver dag for at få en stime. `/ttt puzzle` har uendeligt mange andre til træning.

refuse-unknown-command = Jeg kender ikke den kommando eller valgmulighed. Se `/ttt help`.
refuse-misspelt = Det ord kender jeg ikke. Mente du { $word }?
refuse-unknown-choice = { $option } skal være en af disse: { $choices }.
refuse-missing-option = Den kommando kræver { $option }.
refuse-too-long = { $option } er for lang. Brug højst { $limit } tegn.
refuse-unknown-button = Den knap kender jeg ikke. Prøv `/ttt board` eller `/ttt start`.
refuse-self = Du kan ikke udfordre dig selv. Vælg en anden, eller vælg et `level` for at spille mod computeren.
refuse-bot = Andre bots kan ikke spille. Vælg en person, eller vælg et `level` for at spille mod mig.
refuse-level-with-person = `level` er til spil mod computeren. Udelad enten `level` eller `opponent`.
refuse-private-with-person = Kun et spil mod computeren kan være privat. Udelad enten `private` eller `opponent`.
refuse-private-with-clock = Et privat spil har intet ur. Udelad enten `private` eller `clock`.
refuse-cannot-be-rated = Kun spil mellem personer på en server kan rates. Udelad `rated`.
refuse-rated-with-rules = Tilpassede spil rates ikke. Udelad enten `rated` eller `rules`.
refuse-mode-with-rules = Både `mode` og `rules` vælger spillet. Udelad en af dem.
refuse-rules-too-long = Regler må fylde { $limit } tegn, når de skrives helt ud. Eksempel: { $example }
refuse-rules-no-size = { $word } er ikke en brætstørrelse. Størrelsen skal stå først. Eksempel: { $example }
refuse-rules-board-size = { $word } skal være fra `3x3` til `5x5`, eller til `9x7` med `gravity`. Eksempel: { $example }
refuse-rules-unknown-word = { $word } er ikke en figur, `win`, `lose`, `gravity` eller `wrap`. Eksempel: { $example }
refuse-rules-no-effect = { $word } skal have `win` eller `lose` foran sig. Eksempel: { $example }
refuse-rules-no-shape = { $word } skal følges af en figur. Eksempel: { $example }
refuse-rules-no-goal = Tilføj `win` eller `lose` og en figur efter { $word }. Eksempel: { $example }
refuse-rules-shape-size = { $word } skal have 2 til 7 felter. Eksempel: { $example }
refuse-rules-does-not-fit = { $word } kan ikke være på dette bræt. Eksempel: { $example }
refuse-rules-pattern = { $word } er ikke et mønster, sådan som dommeren skriver det til dette bræt. Eksempel: { $example }
refuse-rules-many-shapes = { $word } er én figur for meget: grænsen er 8. Eksempel: { $example }
refuse-nobody-else = Ingen andre kan se denne chat. Udfordr personen i en fælles kanal, eller udelad `opponent` for at spille mod mig.
refuse-nobody-would-see = Ingen andre ville se din udfordring, fordi du mangler tilladelsen Brug eksterne apps her. Bed en admin om den, eller vælg et `level` for at spille mod computeren.
refuse-not-your-challenge = Den knap er til en anden. Lav din egen udfordring med `/ttt start`.
refuse-own-challenge = Det er din egen udfordring. Vent på, at en modstander tager imod den.
refuse-not-your-terms = Kun { $player } kan ændre denne udfordring. Spørg vedkommende, eller lav din egen med `/ttt start`.
refuse-terms-changed = Udfordringen er lige blevet ændret, så intet spil er begyndt. Læs den igen, og tryk igen, hvis den passer dig.
refuse-challenge-closed = Den udfordring er ikke længere åben. Lav en ny med `/ttt start`.
refuse-already-playing = { $player } er allerede i gang med et hurtigt spil i denne kanal. Prøv igen efter det spil, brug en anden kanal, eller sæt `clock` til en time eller mere.
refuse-already-playing-slow = Et langsomt spil mod den modstander er allerede i gang i denne kanal. Spil det færdigt først, brug en anden kanal, eller sæt `clock` til under en time.
refuse-already-playing-private = Du har allerede et privat spil i denne kanal. Spil det færdigt først. `/ttt board` henter det frem igen, medmindre du har et hurtigt spil her.
refuse-just-declined = { $player } afviste din seneste udfordring, og det giver ti minutters ventetid. Du kan udfordre vedkommende igen { $time }.
refuse-too-many = { $player } har nået grænsen for åbne spil og udfordringer ({ $limit }). Et af dem skal slutte først.
refuse-many-challenges = Du har nået grænsen for ikke-accepterede udfordringer: { $limit } på ti minutter. Du kan lave en ny { $time }.
refuse-many-games = Du har nået grænsen for spil, der er startet her og ikke spillet færdige: { $limit } på ti minutter. Du kan starte et nyt { $time }.
refuse-many-boards = Du har nået grænsen for `/ttt board` og `/ttt undo` her: { $limit } på ti minutter. Du kan bruge dem igen { $time }. Træk virker som normalt.
refuse-many-offers = Du har nået grænsen for tilbud her: { $limit } på ti minutter. Du kan give et nyt { $time }.
refuse-many-records = Du har nået grænsen for visning af statistik og ranglister: { $limit } på ti minutter. Du kan spørge igen { $time }.
refuse-many-shares = Du har nået grænsen for delte resultater: { $limit } på ti minutter. Du kan dele igen { $time }.
refuse-many-arenas = Du har nået grænsen for nye arenaer: { $limit } på en time. Du kan starte en ny { $time }.
refuse-read-only = Du må ikke sende beskeder i denne kanal, så jeg kan ikke slå noget op her for dig. Brug en kanal, du kan skrive i.
refuse-shared-here = Du har allerede delt dette resultat her. Vil du dele det i en anden kanal, så brug `/ttt daily` der.
refuse-no-game = Du har intet spil i denne kanal. Start et med `/ttt start`, eller find dine med `/ttt games`.
refuse-not-your-game = Du er ikke med i dette spil. Start dit eget med `/ttt start`.
refuse-not-your-turn = Det er ikke din tur. Vent på, at din modstander trækker.
refuse-game-over = Det spil er slut. Start et nyt med `/ttt start`.
refuse-game-gone = Det spil er ikke længere gemt. Start et nyt med `/ttt start`.
refuse-unreadable-cell = Det kan jeg ikke læse som et felt. Angiv et bogstav og et tal, fra `a1` til { $last }.
refuse-off-board = Det felt er uden for brættet. Vælg et fra `a1` til { $last }.
refuse-taken = { $cell } er optaget. Vælg et tomt felt.
refuse-wrong-board = Et andet bræt er i spil. Vælg et felt fra { $first } til { $last }.
refuse-closed-board = Det bræt er allerede vundet. Vælg et felt på et åbent bræt.
refuse-unreadable-column = Det kan jeg ikke læse som en kolonne. Angiv et bogstav fra `a` til { $letter } eller et tal fra `1` til { $number }.
refuse-column-full = Kolonne { $column } er fuld. Vælg en anden.
refuse-lands-elsewhere = En brik i den kolonne ville lande på { $cell }. Spil det felt eller en anden kolonne.
refuse-position-changed = Spillet er gået videre i mellemtiden. Se på brættet, og prøv igen.
refuse-early-draw = Uafgjort kan tilbydes, når begge har trukket. Indtil da afslutter `/ttt resign` spillet uden resultat.
refuse-offer-stands = Et tilbud i dette spil venter på svar. Prøv igen, når det er besvaret eller bortfaldet.
refuse-offer-declined = Dit seneste tilbud blev afvist. Lav et træk, før du tilbyder igen.
refuse-own-offer = Det er dit eget tilbud. Vent på din modstanders svar.
refuse-offer-hidden = Din modstander ville ikke se dit tilbud, fordi du mangler tilladelsen Brug eksterne apps her. Bed en admin om den.
refuse-nothing-to-undo = Du har intet træk at fortryde. Lav et først.
refuse-undo-rated = Træk kan ikke fortrydes i et ratet spil. Brug `/ttt start rated:false` til et spil, hvor man kan fortryde.
refuse-undo-arena = Træk kan ikke fortrydes i en arena. Brug `/ttt start rated:false` til et spil, hvor man kan fortryde.
refuse-hint = Tip er kun til spil mod computeren. Efter dette spil viser 🔍 de bedste træk.
refuse-rematch-started = Omkampen er allerede begyndt. `/ttt board` viser den, så længe den varer.
refuse-opponent-forgotten = Din modstanders data er slettet, så der er ingen omkamp. Brug `/ttt start`.
refuse-cannot-post = En arena kræver en kanal, som jeg må se og sende beskeder i, på en server, hvor jeg er medlem. Spørg en admin, eller prøv en anden kanal.
refuse-out-of-range = { $option } skal være fra 1 til { $limit }.
refuse-arena-running = Denne kanal har allerede en arena. Deltag i den, eller brug en anden kanal.
refuse-arena-over = Den arena er afsluttet. Når dens sidste spil er slut, starter `/ttt arena` en ny.
refuse-arena-full = Denne arena er fuld ({ $limit } spillere). Start en ny i en anden kanal med `/ttt arena`.
refuse-excluded = Denne server har udelukket dig fra sine arenaer. Spørg en admin.
refuse-finish-first = Spil først dit hurtige spil i denne kanal færdigt, og tryk så igen.
refuse-not-your-arena = En arena kan kun afsluttes af den, der startede den, eller en med tilladelsen Administrer server eller Administrer begivenheder. Vil du holde op med at spille, så bliv bare ude af køen.
refuse-last-games = Ingen får flere modstandere. Kun en med tilladelsen Administrer server eller Administrer begivenheder kan stoppe de sidste spil.
refuse-staff-host = På denne server kan kun personer med tilladelsen Administrer server eller Administrer begivenheder starte en arena. Spørg en af dem.
refuse-puzzle-closed = Den opgave er ikke længere åben. `/ttt daily` har dagens.
refuse-practice-closed = Den opgave er ikke længere gemt. `/ttt puzzle` har en ny.
refuse-no-such-puzzle = I { $mode } er en opgave en sejr i højst { $limit } træk. Vælg en lavere `win_in` eller en anden `mode`.
refuse-puzzle-has-keys = Den kommando er til spil. I din opgave trækker du ved at trykke på en tast under brættet. Er brættet væk, så brug { $command }. Find et spil med `/ttt games`.
refuse-result-hidden = Ingen andre ville se dit resultat, fordi du mangler tilladelsen Brug eksterne apps her. Del det fra `/ttt daily` et andet sted.
refuse-cannot-post-there = Jeg kunne ikke skrive i den kanal, så ingen indstillinger blev ændret. Giv mig tilladelserne Vis kanal og Send beskeder der, eller vælg en anden, og prøv igen.
refuse-post-unconfirmed = Discord har ikke bekræftet mit opslag i den kanal, så ingen indstillinger blev ændret. Opslaget kan stadig dukke op. Prøv igen om lidt.
refuse-daily-on-and-off = `daily_channel` slår det daglige opslag til, og `daily_off` slår det fra. Udelad en af dem.
refuse-bot-stats = Bots har ingen statistik. Vælg en person.
refuse-no-such-season = Denne server er i sæson { $season }. Vælg den eller en tidligere, fra 1 og op.
refuse-season-over = Den sæson er allerede slut. Brug `/ttt-admin new-season` for at afslutte den nuværende.
refuse-server-only = Det virker kun på en server. `/ttt stats` virker også her.
refuse-manage-server = Det kræver tilladelsen Administrer server. Spørg en admin.
refuse-turn-seconds = `turn_seconds` skal være fra 1 til 604800 (syv dage), eller 0 for standardværdien.
refuse-not-an-emoji = { $option } skal være én emoji, standard eller serverens egen, eller `default`.
refuse-reserved-emoji = Brætterne bruger den emoji til noget andet. Vælg en anden til { $option }.
refuse-same-marks = Begge spillere ville få samme brik. Vælg to forskellige.
refuse-unavailable = Jeg kan ikke nå min database lige nu, så trækket eller handlingen blev ikke udført. Intet er gået tabt: prøv igen om lidt.
refuse-unconfirmed = Min database svigtede netop da, så jeg ved ikke, om trækket eller handlingen blev gemt. Hvis ja, viser brættet det snart; hvis ikke, så prøv igen.
refuse-forget-unfinished = Dine eventuelle åbne spil og udfordringer er afsluttet, men min database svigtede, før dine data blev slettet. Brug `/ttt forget` igen om lidt.
refuse-forget-unconfirmed = Min database svigtede undervejs. Nogle af dine spil kan være afsluttet, og dine data kan stadig være gemt. Brug `/ttt forget` igen om lidt.
refuse-internal = Noget gik galt hos mig. Prøv igen, eller se, hvordan dit spil står, med `/ttt board`.

describe-ttt = Spil kryds og bolle
describe-start = Udfordr en person, eller spil mod computeren
describe-start-opponent = Hvem du udfordrer. Udelad, så alle kan deltage
describe-start-mode = Reglerne, der spilles efter
describe-start-level = Spil mod computeren på dette niveau
describe-start-first = Hvem der begynder
describe-start-clock = Tid pr. træk. Udelad for at bruge serverens
describe-start-rated = Om spillet ændrer ratings. Vælg False for et venskabsspil
describe-start-private = Vælg True for at spille mod computeren, så kun du ser det
describe-start-rules = Dit eget spil i stedet for en variant, fx 5x5 win 4 lose 3
describe-move = Spil et felt ved at angive dets navn
describe-move-cell = Feltet, fx b2. I Tyngdekraft en kolonne, fx d
describe-board = Slå dit bræt op igen
describe-draw = Tilbyd uafgjort
describe-undo = Fortryd dit seneste træk
describe-hint = Bed computeren om et tip
describe-resign = Giv op, eller træk din udfordring tilbage
describe-games = Find dine spil
describe-arena = Hold en turnering her
describe-arena-mode = Reglerne, der spilles efter
describe-arena-minutes = Varighed i minutter. Standard er 15
describe-arena-clock = Tid pr. træk. Standard er 30 sekunder, eller et minut i Ultimativ
describe-arena-starts-in = Minutter til start. Imens kan man tilmelde sig
describe-arena-rules = Dit eget spil i stedet for en variant, fx 5x5 win 4 lose 3
describe-daily = Løs dagens opgave
describe-puzzle = Træn med så mange opgaver, du vil
describe-puzzle-mode = Opgavernes regler
describe-puzzle-win-in = Antal træk til sejren. Udelad, så følger opgaverne dit niveau
describe-stats = Vis resultater og ratings
describe-stats-player = Hvis statistik der skal vises
describe-leaderboard = Vis de bedste
describe-leaderboard-mode = Ranglistens variant
describe-leaderboard-season = Sæsonen, der skal vises. Standard er den nuværende
describe-forget = Slet dine data
describe-help = Forklar kommandoer, felter og varianter
describe-settings = Vis eller skift serverens indstillinger for kryds og bolle
describe-settings-language = Sproget, som botten taler her
describe-settings-turn-seconds = Sekunder pr. træk, eller 0 for standardværdien
describe-settings-x-mark = Én emoji til den, der begynder, eller default
describe-settings-o-mark = Én emoji til den, der trækker som nummer to, eller default
describe-settings-daily-channel = Slå opgaven op i denne kanal hver dag fra nu af
describe-settings-daily-off = Vælg True for ikke længere at slå opgaven op
describe-settings-arena-hosts = Hvem der kan starte en arena
describe-settings-default-mode = Varianten, der bruges, når ingen er angivet
describe-settings-quiet = True holder solospil, statistik og ranglister private og kanalen ryddelig
describe-admin = Administrer serverens ranglister i kryds og bolle
describe-exclude = Udeluk nogen fra ranglister og arenaer
describe-exclude-player = Hvem der skal udelukkes
describe-include = Ophæv en udelukkelse
describe-include-player = Hvem der skal med igen
describe-new-season = Afslut sæsonen, og start ratings forfra
command-challenge-user = Spil kryds og bolle

terminal-welcome = Skriv `start` for to spillere eller `start hard` for at spille mod computeren. Skriv så et felt, fx `b2`, eller et ord i [klammer]. `daily` åbner dagens opgave, og `puzzle` en til træning. `help` viser kommandoerne og deres valgmuligheder, og `quit` afslutter.
terminal-player = Spiller { $number }
terminal-computer = Computer
terminal-options = Valgmuligheder, som i `/ttt start mode:big level:hard`
terminal-deadline = om { $time }
