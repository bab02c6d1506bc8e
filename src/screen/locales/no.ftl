# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Norsk

mode-classic = Klassisk
mode-misere = Omvendt
mode-vanish = Forsvinning
mode-big = Stor
mode-ultimate = Ultimat
mode-gravity = Tyngdekraft
mode-custom = Tilpasset
mode-squava = Squava
mode-torus = Torus
mode-mini = Minityngdekraft
mode-wide = Bred tyngdekraft
mode-squares = Kvadrater

summary-classic = Klassisk: 3×3, tre på rad vinner
summary-misere = Omvendt: 3×3, tre på rad taper
summary-vanish = Forsvinning: 3×3, den eldste brikken din forsvinner
summary-big = Stor: 5×5, fire på rad vinner
summary-ultimate = Ultimat: ni brett i ett
summary-gravity = Tyngdekraft: brikkene faller, fire på rad vinner
summary-squava = Squava: fire på rad vinner, men tre taper
summary-torus = Torus: fire på rad på 4×4, der kantene henger sammen
summary-mini = Minityngdekraft: fem kolonner, fire på rad vinner
summary-wide = Bred tyngdekraft: ni kolonner, fire på rad vinner
summary-squares = Kvadrater: et kvadrat av fire brikker vinner

rule-classic = Tre på rad vinner.
rule-misere = Tre på rad taper.
rule-vanish = Tre på rad vinner, men den fjerde brikken din fjerner den eldste.
rule-big = Fire på rad vinner.
rule-ultimate = Vinn tre brett på rad. Ruten du tar, bestemmer motstanderens brett.
rule-gravity = Hver knapp slipper brikken din ned i kolonnen med samme bokstav. Fire på rad vinner.

how-classic = Bytt på å ta en tom rute. En linje kan gå vannrett, loddrett eller på skrå.
how-misere = Bytt på å ta en tom rute, og prøv å ikke la noen trygg rute stå igjen til motstanderen. En linje kan gå vannrett, loddrett eller på skrå.
how-vanish = Du har aldri mer enn tre brikker. Den neste som forsvinner, vises som 💨 på knappene, og den er borte før en linje teller. Det blir remis når en stilling oppstår tre ganger, eller etter 100 trekk.
how-big = Bytt på å ta en tom rute. En linje kan gå vannrett, loddrett eller på skrå.
how-ultimate = Tre på rad vinner et lite brett. Tar du ruten oppe til venstre på et brett, må motstanderen spille på brettet oppe til venstre, som da rammes inn med 🟨. Er det brettet vunnet eller fullt, kan motstanderen velge fritt blant de åpne.
how-gravity = En brikke faller til den nederste tomme ruten i kolonnen. Knappene `a` til `d` er de fire kolonnene til venstre, og `e` til `g` de tre til høyre. En linje kan gå vannrett, loddrett eller på skrå.
how-custom = Bytt på å legge en brikke. Den første figuren som fullføres, avgjør partiet. Kan ingen av sidene lenger fullføre en, blir det remis.
how-to-move = Trykk på en knapp under brettet, eller bruk `/ttt move`.

shape-row-win = { $count } på rad vinner, uansett retning.
shape-row-lose = { $count } på rad taper, uansett retning.
shape-picture-win = { $count ->
    [1] Vinn ved å lage denne hvor som helst, også dreid eller speilet:
   *[other] Vinn ved å lage en av disse hvor som helst, også dreid eller speilet:
}
shape-picture-lose = { $count ->
    [1] Du taper hvis du lager denne noe sted, også dreid eller speilet:
   *[other] Du taper hvis du lager en av disse noe sted, også dreid eller speilet:
}
shape-exact-win = { $count ->
    [1] Vinn ved å ta akkurat disse rutene:
   *[other] Vinn ved å ta alle rutene i en av disse:
}
shape-exact-lose = { $count ->
    [1] Du taper hvis du tar akkurat disse rutene:
   *[other] Du taper hvis du tar alle rutene i en av disse:
}
shape-both = Et trekk som gjør begge deler, vinner.
shape-gravity = Brikkene faller ned i kolonnen sin.
shape-wrap = Motsatte kanter henger sammen.
shape-wrap-sides = Venstre og høyre kant henger sammen.
best-play-x = { $x }, som begynner, kan tvinge fram seier.
best-play-o = { $o }, som trekker som nummer to, kan tvinge fram seier.
best-play-draw = Et rettferdig spill: spiller begge perfekt, blir det remis.

level-easy = Lett
level-medium = Middels
level-hard = Vanskelig
level-expert = Ekspert

first-random = Tilfeldig
first-me = Jeg
first-opponent = Motstanderen min

board-a1 = oppe til venstre
board-b1 = oppe
board-c1 = oppe til høyre
board-a2 = til venstre
board-b2 = i midten
board-c2 = til høyre
board-a3 = nede til venstre
board-b3 = nede
board-c3 = nede til høyre

forgotten-player = en tidligere spiller

challenge-direct = { $to }, { $from } utfordrer deg i tre på rad!
challenge-open = { $from } vil spille tre på rad. Hvem som helst kan bli med!
challenge-first = { $player } begynner.
challenge-first-joiner = Den som blir med, begynner.
challenge-first-random = Et myntkast avgjør hvem som begynner.
challenge-expires = Utfordringen utløper { $deadline }.
terms-clock = { $time } per trekk
terms-rated = Rangert
terms-unrated = Urangert
terms-no-reminders = Jeg er ikke medlem her, så jeg kan ikke sende en påminnelse før tiden går ut. `/ttt games` viser hvem sin tur det er.
challenge-declined = Utfordringen fra { $from } ble avslått.
challenge-withdrawn = { $from } trakk tilbake utfordringen.
challenge-replaced = { $from } erstattet denne utfordringen med en ny.
challenge-busy = { $from } startet et annet parti, så denne utfordringen er lukket.
challenge-expired = Utfordringen fra { $from } har utløpt. Lag en ny med `/ttt start`.

versus = { $x } mot { $o }
last-move = Siste trekk: { $mark } { $cell }
to-move = { $player } sin tur
time-runs-out = Tiden går ut { $deadline }.
how-to-resign = Gi opp med `/ttt resign`.
how-to-undo = `/ttt undo` og `/ttt hint` virker også.
quick-comes-first = Så lenge du har et hurtigparti her, går kommandoene dine til det i stedet.
hint = Jeg ville spilt { $cell }.
assisted = Etter angring eller hint teller ikke partiet i noen statistikk.
tried-out = Partiet begynte i en stilling fra en analyse, så det teller ikke i noen statistikk.
thinking = { $player } tenker …
reminder = { $player }, det er din tur. Tiden går ut { $deadline }.
fading = Neste som forsvinner: { $marks }
board-in-play = Brett i spill: { $board }
free-choice = Fritt valg: velg et brett, og så en rute på det.
series = Serie: { $x } · { $o } · { $draws ->
        [one] { $draws } remis
       *[other] { $draws } remiser
    }
rematch-offered = { $player } vil ha omkamp.
rematch-offered-in = { $player } vil ha omkamp i modusen { $mode }.
rematch-started = Omkampen er nedenfor.
private-game = Partiet er privat og har ingen klokke. Hvis det forsvinner, får du det tilbake med `/ttt board`.
how-to-refresh = Skjer det ingenting? Trykk på 🔄.
how-to-refresh-typed = Skjer det ingenting? Bruk `/ttt board`.
how-to-accept = Godta med `/ttt draw`.
own-offer-stands = Du har tilbudt remis.

offer-draw-open = { $to }, { $from } tilbyr remis.
offer-draw-accepted = { $to } godtok remistilbudet fra { $from }.
offer-draw-declined = { $to } avslo remistilbudet fra { $from }.
offer-draw-lapsed = Remistilbudet fra { $from } gjelder ikke lenger.
offer-undo-open = { $to }, { $from } ber om å ta tilbake sitt siste trekk, og svartrekket ditt hvis du har gjort et.
offer-undo-accepted = { $to } lot { $from } angre et trekk.
offer-undo-declined = { $to } lot ikke { $from } angre et trekk.
offer-undo-lapsed = Forespørselen fra { $from } om å angre gjelder ikke lenger.
offer-draw-note = Det gjelder til { $to } gjør et trekk. Klokken fortsetter å gå.
offer-undo-note = Forespørselen gjelder til neste trekk. Klokken fortsetter å gå.

ping-began = { $player }, { $opponent } har tatt imot utfordringen din, og partiet i modusen { $mode } har begynt.
ping-ended = { $player }, partiet ditt mot { $opponent } i modusen { $mode } er over.

won-three = vinner med tre på rad!
won-four = vinner med fire på rad!
won-boards = vinner med tre brett på rad!
won-misere = vinner: { $loser } fikk tre på rad.
won-shape = vinner ved å fullføre en figur!
won-by-losing-shape = vinner: { $loser } fullførte en figur som taper.
won-resign = vinner: { $loser } ga opp.
won-timeout = vinner: tiden gikk ut for { $loser }.
draw-full = Remis: ingen trekk gjenstår.
draw-repetition = Remis: samme stilling oppsto tre ganger.
draw-limit = Remis: 100 trekk er spilt.
draw-dead = Remis: ingen av sidene kan lenger lage en linje.
draw-dead-custom = Remis: ingen av sidene kan lenger fullføre en figur.
draw-timeout = Remis: tiden gikk ut for { $player }, men den andre siden kunne ikke ha vunnet.
draw-agreed = Remis etter avtale.
ended-aborted = Partiet ble avbrutt før begge hadde gjort et trekk. Det teller ikke.
ended-abandoned = Partiet ble avbrutt: tiden gikk ut før begge hadde gjort et trekk.
ended-idle = Partiet ble avbrutt etter sju dager uten trekk. Det teller ikke.
ended-undelivered = Partiet ble avbrutt: brettet kunne ikke vises. Det teller ikke.
ended-stopped = Partiet ble stoppet fordi arenaen ble avsluttet. Det teller ikke.
ended-superseded = Du forlot partiet for å prøve en annen stilling.
unrated-forfeit = Urangert: det sluttet før begge hadde gjort et trekk.
unrated-computer = Partier mot datamaskinen er ikke rangerte.
unrated-custom = Tilpassede partier er ikke rangerte.
unrated-friendly = Urangert: dette var et vennskapsparti.
unrated-excluded = Urangert: serveren har utelukket en av spillerne fra rangeringen.
unrated-outside-server = Partier utenfor en server er ikke rangerte.
unrated-daily-limit = Urangert: to spillere får ti rangerte partier om dagen i hver modus.

button-accept = Godta
button-decline = Avslå
button-join = Bli med
button-cancel = Avbryt
button-computer = Spill mot datamaskinen
button-resign = Gi opp
button-undo = Angre
button-hint = Hint
button-draw = Tilby remis
button-how = Slik spiller du
button-boards = Annet brett
button-rematch = Omkamp
button-why = Hvorfor?
button-try-it = Prøv selv
button-moves = Alle trekk
button-patterns = Mønstre
button-other-patterns = Andre mønstre
button-back = Tilbake
button-keep-playing = Spill videre
button-forget = Slett dataene mine
button-new-season = Start ny sesong
button-play = Spill
button-next-game = Neste parti
button-leave = Forlat køen
button-withdraw = Meld meg av
button-own-place = Min plassering
button-end = Avslutt
button-end-arena = Avslutt arenaen
button-try-again = Prøv igjen
button-share = Del
button-practise = Øv
button-next-puzzle = Neste oppgave
button-daily = Spill dagens oppgave

menu-mode = Bytt modus
menu-clock = Endre betenkningstiden
menu-computer = Spill mot datamaskinen: velg nivå
menu-rematch = Omkamp i en annen modus
menu-level = Omkamp på et annet nivå
go-to-move = Gå til et trekk fra { $first } til { $last }
menu-ranking = Vis en annen modus

ask-resign = Vil du gi opp? Da vinner motstanderen partiet.
ask-abort = Vil du forlate partiet? Det har så vidt begynt, så det avbrytes uten resultat.
ask-forget = Vil du slette alt som er lagret om deg, på alle servere? Statistikken og ratingen din blir borte for godt, og partier du spiller, slutter som om du hadde gitt opp.
forget-note = Oppgaverekken din forsvinner også. Har en server utelukket deg fra rangeringen, gjelder det fortsatt.
ask-new-season = Vil du avslutte sesong { $season }? Jeg kunngjør sesongens beste spillere her, og alle ratinger starter på nytt. Sesongens topplister og alles totalresultater beholdes. Dette kan ikke angres.
ask-end-arena = Vil du avslutte arenaen nå? Ingen flere får motstander. Pågående partier spilles ferdig og teller.
ask-stop-arena = Vil du avslutte arenaen uten å vente på de siste partiene? De stoppes og teller ikke.
ask-which-move = I hvilket parti vil du spille { $cell }?
ask-which-board = Hvilket brett vil du se?
ask-which-draw = I hvilket parti vil du tilby remis?
ask-which-undo = I hvilket parti vil du angre trekket ditt?
ask-which-hint = I hvilket parti vil du ha et hint?
ask-which-resign = Hvilket vil du gi opp?
which-just-ended = Et annet av partiene dine her sluttet nettopp, så jeg har ikke gjort noe ennå.
which-private = privat
which-challenge = utfordringen din
which-more = De andre partiene dine finner du i `/ttt games`.
done-resigned = Du forlot partiet.
done-withdrawn = Utfordringen din er trukket tilbake.
done-computer-plays-on = Jeg avslår remis: jeg tror jeg står bedre. Det er din tur.
done-forgotten = Ferdig. Ingenting som er lagret, nevner deg lenger, med mindre en server har utelukket deg fra rangeringen.
done-excluded = { $player } er utelukket fra serverens topplister og arenaer, og spillerens partier blir ikke rangert. Angre med `/ttt-admin include`.
done-included = { $player } er med i serverens rangering, topplister og arenaer.
done-new-season = Sesong { $season } har begynt.
done-arena-ended = Ingen flere får motstander. Pallen vises etter siste parti.
done-arena-stopped = De siste partiene er stoppet. Pallen vises straks.
done-nothing = Ingenting ble endret.
done-elsewhere = Ferdig. Brettet viser hvordan partiet står.

why-grid = Dommeren leser brettet rad for rad, som én streng:
why-large-grid = Dommeren leser brettet som én streng, her vist én rad om gangen:
why-big-board = Dommeren leser det store brettet som én streng, med ett tegn for hvert lite brett:
why-small-board = Dommeren leser brettet med siste trekk ({ $board }) rad for rad, som én streng:
why-matched = Dette mønsteret ga treff:
why-explained = `([^.])` fanger { $mark } på { $first }. Hver `\1` krever en lik brikke, og finner den på { $rest }.
why-dots = Hver vanlige `.` hopper over én plass.
why-counts = Hver vanlige `.` hopper over én plass, eller så mange som tallet etter angir.
why-also = Det gjorde også { $pattern }, på { $cells }.
why-no-match = { $count ->
        [one] Dommerens { $count } mønster ga ikke treff, så det finnes ingen linje.
       *[other] Ingen av dommerens { $count } mønstre ga treff, så det finnes ingen linje.
    }
why-patterns = { $count ->
        [one] Dette er dommerens { $count } mønster. Etter et trekk prøves det hvis det går gjennom den ruten.
       *[other] Dette er dommerens { $count } mønstre, ett for hver linje eller figur. Etter et trekk prøves de som går gjennom den ruten.
    }
why-patterns-lose = Den som fullfører et av dem ovenfor, taper.
why-patterns-page = Side { $number } av { $total }
why-start = Før første trekk
why-move = Trekk { $number } av { $total }
why-flags = `?` markerer en bevist feil, og `?!` et trekk som datamaskinen tviler på.
why-key-moves = Trekkene som betydde noe, det verste først
why-key-move = Trekk { $number }:
why-decided = Det avgjorde partiet.
why-flawless = Ingen av sidene gjorde feil.
why-none-found = Datamaskinen fant ingen klar feil, men kunne ikke bevise at det ikke var noen.
why-opening = Med åpningen { $cell } kan { $mark } tvinge fram seier: mot beste spill holder ikke noe forsvar.

why-wins = Dette trekket vinner.
why-kept-win = Dette trekket holder på seieren.
why-kept-draw = Dette trekket holder remis.
why-kept-loss = Mot beste spill var partiet allerede tapt.
why-mistake = { $played } var en feil.
why-missed-win = { $played } gikk glipp av { $better }, seier i { $count } trekk.
why-threw-win = { $played } kastet bort en seier. { $better } ville ha vunnet.
why-threw-draw = { $played } ga en tapt stilling. { $better } ville ha holdt remis.
why-lost-at-once = { $played } tapte med en gang. { $better } ville ha unngått det.
why-missed-block = { $played } gikk glipp av blokkeringen på { $better }.
why-allowed-fork = { $played } tillot en dobbelttrussel på { $cell }. { $better } ville ha hindret det.
why-allowed-win = { $played } ga { $mark } seier i { $count } trekk. { $better } ville ha hindret det.
why-opinion-fine = Datamaskinens vurdering: et greit trekk.
why-opinion-better = { $played } ser svakere ut enn { $better }, mener datamaskinen.
why-win-to-draw = Dermed ble seier til remis.
why-win-to-loss = Dermed ble seier til tap.
why-draw-to-loss = Dermed ble remis til tap.
why-wins-in = Herfra vinner { $mark } i { $count } trekk.
why-wins-by-force = Herfra kan { $mark } tvinge fram seier.

stats-server = { $player } på denne serveren
stats-direct = { $player } utenfor servere
stats-none = Ingen fullførte partier ennå. Start et med `/ttt start`.
stats-people = Mot personer
stats-computer = Mot datamaskinen
stats-rating = rating { $rating }
stats-streak = Seire på rad: { $streak } nå, { $best } på det meste
stats-head-to-head = Mot { $rival }
stats-arenas = Arenaer vunnet: { $count }
tally-short = { $wins }S { $losses }T { $draws }R
provisional = ≈ markerer en foreløpig rating, som stabiliserer seg med flere partier.
provisional-rank = Inntil da plasseres den under de stabile.
leaderboard-title = Toppliste
leaderboard-empty = Ingen har rating i denne modusen ennå. Fullfør et parti mot en annen person for å bli den første: { $command }
leaderboard-own = { $player }, du er nummer { $rank }, med rating { $rating }.
leaderboard-unranked = { $player }, du har ingen rating i denne modusen ennå.
season = Sesong { $season }
season-empty = Ingen hadde rating i denne modusen den sesongen.
season-over = Sesong { $season } er over!
season-begins = Sesong { $season } starter nå, med nye ratinger. De gamle ligger fortsatt i { $command }.

games-none = Du har ingen pågående partier. Start et med `/ttt start`.
games-own-turn = Din tur
games-to-answer = Venter på svar fra deg
games-challenge = utfordring
games-rematch = tilbud om omkamp
games-offer-draw = remistilbud
games-offer-undo = forespørsel om å angre
games-their-turn = Venter på motstanderen
games-finished = Dine siste partier
games-won = Seier
games-lost = Tap
games-drawn = Remis
games-assisted = med hjelp

arena = Arena
arena-starts = starter { $time }
arena-ends = slutter { $time }
arena-last-games = de siste partiene spilles ferdig
arena-finished = sluttabell
arena-how = Trykk på **Spill** for å få en motstander. Kom sent eller gå tidlig, som du vil.
arena-how-to-sign-up = Trykk på **Spill** for å melde deg på, så pinger jeg deg ved start.
arena-call = Arenaen har begynt! Trykk på **Spill** for å få en motstander.
arena-rules = Seier gir 2 poeng og remis 1. Du har { $time } per trekk.
arena-points = { $points } p
arena-players = Spillere: { $count }
arena-signed-up = Påmeldte: { $count }
arena-waiting = I køen: { $count }
arena-featured = Toppartiet, noen sekunder forsinket:
arena-over = Arenaen er over!
arena-no-games = Ingen partier ble fullført, så det blir ingen pall.
arena-tie-wins = Med lik poengsum er { $ahead } foran { $behind }: flere seire.
arena-tie-games = Med lik poengsum er { $ahead } foran { $behind }: færre partier.
arena-tie-joined = Med lik poengsum er { $ahead } foran { $behind }: ble med først.
arena-queued = Du står i køen. Bli her: brettet ditt vises i denne meldingen, uten ping.
arena-will-call = Du er påmeldt. Jeg pinger deg ved start.
arena-not-queued = Du står ikke i køen.
arena-place = Plass { $rank } av { $count }
arena-no-place = Du har ikke noe resultat i denne arenaen.
arena-standings = Tabell:

puzzle-win-in = Seier i { $count } trekk
puzzle-task = Du er { $mark }. { $count ->
        [one] Vinn i { $count } trekk.
       *[other] Tving fram seier i { $count } trekk.
    }
puzzle-go-on = Riktig så langt. Trekk igjen for { $mark }: { $count }
puzzle-vanishing = Brikkene forsvinner i denne rekkefølgen: { $marks }
puzzle-refuted = Ikke { $played }: { $mark } svarer { $answer }, og du har ikke nok trekk til å tvinge fram seier.
puzzle-refuted-loses = Ikke { $played }: { $mark } svarer { $answer } og vinner.
puzzle-refuted-at-once = Ikke { $played }: det taper med en gang.
puzzle-refuted-draws = Ikke { $played }: da ender partiet med remis.
puzzle-solution = Løsningen: { $moves }
puzzle-solved = Løst!
practice-title = Øving

daily-title = Dagens oppgave
daily-try = Forsøk { $number } av { $total }
daily-wrong = Ikke { $played }: det tvinger ikke fram seier innen tillatt antall trekk. Du får se hvorfor til slutt.
daily-failed = Det var ditt siste forsøk. Her er oppgaven igjen.
daily-streak = Oppgaverekke: { $streak } nå, { $best } på det meste
daily-next = Neste daglige oppgave: { $time }
daily-shared-solved = { $player } løste den på forsøk { $number } av { $total }.
daily-shared-failed = { $player } løste den ikke på { $total } forsøk.
daily-shared-streak = Oppgaverekke: { $streak }
daily-invitation = Du har tre forsøk, og bare du ser brettet ditt.
daily-solvers = Har løst den på denne serveren: { $count }
daily-more-solvers = Og { $count } til.
daily-streaks = Lengste rekker: { $players }

settings-title = Innstillinger for denne serveren
settings-language = Språk: { $value }
settings-turn = Tid per trekk: { $value }
settings-marks = Brikker: { $x } og { $o }
settings-daily = Dagens oppgave: { $value }
settings-daily-gone = stoppet, fordi { $channel } ble slettet eller skjult for meg. Angi { $option } for å starte den igjen.
settings-hosts = Hvem som kan starte en arena: { $value }
settings-mode = Modus når ingen er angitt: { $value }
settings-quiet = Stille: { $value }
settings-quiet-on = på. Partier mot datamaskinen, statistikk og topplister er private, ubrukte utfordringer slettes, og ferdigspilte brett krymper.
settings-quiet-off = av
hosts-anyone = Alle
hosts-staff = Stab (Administrer server eller Administrer arrangementer)
settings-off = legges ikke ut
settings-auto = Automatisk
settings-default = { $value } (standard)
settings-note = En ny tid gjelder utfordringer og partier fra nå av, med mindre de angir `clock`.
settings-marks-note = Brettene bruker standardbrikkene når disse ikke får plass i en melding, eller Discord avviser dem.

days = { $count ->
        [one] { $count } dag
       *[other] { $count } dager
    }
hours = { $count ->
        [one] { $count } time
       *[other] { $count } timer
    }
minutes = { $count ->
        [one] { $count } minutt
       *[other] { $count } minutter
    }
seconds = { $count ->
        [one] { $count } sekund
       *[other] { $count } sekunder
    }

button-help-commands = Kommandoer
button-help-modes = Moduser
button-help-cells = Ruter
button-help-rules = Tid og tilbud
button-help-admins = For administratorer
help-menu = Du kan også utfordre noen ved å trykke lenge eller høyreklikke på dem og velge Apper, så { $command }.
help-cells = Kolonner er bokstaver og rader er tall, så `a1` er oppe til venstre. `B2`, `2b` og `2,3` (rad, så kolonne) virker også. På 3×3 virker dessuten `1` til `9` og engelske ord som `top left`. I Tyngdekraft holder det med kolonnen: `d` eller `4`.
help-rule-details = I Forsvinning blir det remis når en stilling oppstår tre ganger, eller etter 100 trekk. Sendes du til et vunnet eller fullt brett i Ultimat, velger du fritt blant de åpne.
help-own-rules = Eller lag ditt eget spill, som `/ttt start rules:5x5 win 4 lose 3`. Oppgi en størrelse, så `win` eller `lose` med én eller flere figurer, så `gravity` eller `wrap` om du vil.
help-own-shapes = En figur er et antall på rad, som `4`, eller et bilde med `/` mellom radene, som `XXX/.X.`. Et bilde av hele brettet uten `/` betyr akkurat de rutene. `wrap` kobler sammen motsatte kanter.
help-clock = `clock` angir tiden per trekk, fra `30s` til `3d`. Går tiden ut, taper du, med mindre motstanderen ikke kunne ha vunnet.
help-rated = Partier mellom personer på en server er rangerte. `rated:false` gir et vennskapsparti, der trekk kan angres.
help-several = I en kanal kan du ha ett hurtigparti og ett privat parti, og ett langparti (minst en time per trekk) mot hver motstander. Kommandoer gjelder hurtigpartiet ditt. Har du ikke noe, spør jeg hvilket du mener, om det er uklart.
help-offers = `/ttt draw` og `/ttt undo` spør motstanderen. Et remistilbud gjelder til motstanderen trekker, og en forespørsel om å angre gjelder til neste trekk. Får du nei, må du trekke før du spør igjen.
help-computer = Datamaskinen godtar remis hvis den ikke står bedre. Du får alltid angre eller be om hint, men da teller ikke partiet i noen statistikk.
help-arena = I en arena gir seier 2 poeng og remis 1. Ved poenglikhet avgjør flest seire, så færrest partier.
help-daily = `/ttt daily` har en ny oppgave ved midnatt UTC, med tre forsøk. Løs den hver dag for å bygge en rekke. `/ttt puzzle` har uendelig mange å øve på.

refuse-unknown-command = Jeg kjenner ikke den kommandoen eller det alternativet. Se `/ttt help`.
refuse-misspelt = Jeg kjenner ikke det ordet. Mente du { $word }?
refuse-unknown-choice = { $option } må være en av: { $choices }.
refuse-missing-option = Den kommandoen trenger { $option }.
refuse-too-long = { $option } er for lang. Bruk høyst { $limit } tegn.
refuse-unknown-button = Jeg kjenner ikke den knappen. Prøv `/ttt board` eller `/ttt start`.
refuse-self = Du kan ikke utfordre deg selv. Velg noen andre, eller angi `level` for å spille mot datamaskinen.
refuse-bot = Andre boter kan ikke spille. Velg en person, eller angi `level` for å spille mot meg.
refuse-level-with-person = `level` er for partier mot datamaskinen. Utelat enten `level` eller `opponent`.
refuse-private-with-person = Bare partier mot datamaskinen kan være private. Utelat enten `private` eller `opponent`.
refuse-private-with-clock = Et privat parti har ingen klokke. Utelat enten `private` eller `clock`.
refuse-cannot-be-rated = Bare partier mellom personer på en server kan være rangerte. Utelat `rated`.
refuse-rated-with-rules = Tilpassede partier er ikke rangerte. Utelat enten `rated` eller `rules`.
refuse-mode-with-rules = Både `mode` og `rules` velger spill. Utelat en av dem.
refuse-rules-too-long = Regler kan ha høyst { $limit } tegn, skrevet helt ut. Eksempel: { $example }
refuse-rules-no-size = { $word } er ingen brettstørrelse. Størrelsen må stå først. Eksempel: { $example }
refuse-rules-board-size = { $word } må være `3x3` til `5x5`, eller til `9x7` med `gravity`. Eksempel: { $example }
refuse-rules-unknown-word = { $word } er ikke en figur, `win`, `lose`, `gravity` eller `wrap`. Eksempel: { $example }
refuse-rules-no-effect = { $word } må ha `win` eller `lose` foran seg. Eksempel: { $example }
refuse-rules-no-shape = { $word } må følges av en figur. Eksempel: { $example }
refuse-rules-no-goal = Legg til `win` eller `lose` og en figur etter { $word }. Eksempel: { $example }
refuse-rules-shape-size = { $word } må ha 2 til 7 ruter. Eksempel: { $example }
refuse-rules-does-not-fit = { $word } får ikke plass på brettet. Eksempel: { $example }
refuse-rules-pattern = { $word } er ikke et mønster slik dommeren skriver det for brettet. Eksempel: { $example }
refuse-rules-many-shapes = { $word } er én figur for mye: grensen er 8. Eksempel: { $example }
refuse-nobody-else = Ingen andre kan se denne chatten. Utfordre personen i en felles kanal, eller utelat `opponent` for å spille mot meg.
refuse-nobody-would-see = Ingen andre ville sett utfordringen din, fordi du mangler tillatelsen Bruk eksterne apper her. Be en administrator om den, eller angi `level` for å spille mot datamaskinen.
refuse-not-your-challenge = Den knappen er for noen andre. Lag din egen utfordring med `/ttt start`.
refuse-own-challenge = Dette er din egen utfordring. Vent til en motstander tar imot den.
refuse-not-your-terms = Bare { $player } kan endre denne utfordringen. Be om det, eller lag din egen med `/ttt start`.
refuse-terms-changed = Utfordringen ble nettopp endret, så partiet har ikke begynt. Les den på nytt, og trykk igjen hvis den passer deg.
refuse-challenge-closed = Den utfordringen er ikke lenger åpen. Lag en ny med `/ttt start`.
refuse-already-playing = { $player } spiller allerede et hurtigparti i denne kanalen. Prøv igjen etter det, bruk en annen kanal, eller sett `clock` til minst en time.
refuse-already-playing-slow = Et langparti mot den motstanderen pågår allerede i denne kanalen. Fullfør det først, bruk en annen kanal, eller sett `clock` til under en time.
refuse-already-playing-private = Du har allerede et privat parti i denne kanalen. Fullfør det først. `/ttt board` henter det fram igjen, med mindre du har et hurtigparti her.
refuse-just-declined = { $player } avslo den siste utfordringen din, og det gir ti minutters ventetid. Du kan utfordre spilleren igjen { $time }.
refuse-too-many = { $player } har nådd grensen for åpne partier og utfordringer ({ $limit }). Ett av dem må avsluttes først.
refuse-many-challenges = Du har nådd grensen for utfordringer som ikke er godtatt: { $limit } på ti minutter. Du kan lage en ny { $time }.
refuse-many-games = Du har nådd grensen for partier som er startet her uten å bli fullført: { $limit } på ti minutter. Du kan starte et nytt { $time }.
refuse-many-boards = Du har nådd grensen for `/ttt board` og `/ttt undo` her: { $limit } på ti minutter. Du kan bruke dem igjen { $time }. Trekk virker som vanlig.
refuse-many-offers = Du har nådd grensen for tilbud her: { $limit } på ti minutter. Du kan gi et nytt { $time }.
refuse-many-records = Du har nådd grensen for å vise statistikk og topplister: { $limit } på ti minutter. Du kan spørre igjen { $time }.
refuse-many-shares = Du har nådd grensen for delte resultater: { $limit } på ti minutter. Du kan dele igjen { $time }.
refuse-many-arenas = Du har nådd grensen for nye arenaer: { $limit } på en time. Du kan starte en ny { $time }.
refuse-read-only = Du kan ikke sende meldinger i denne kanalen, så jeg kan ikke skrive her for deg. Bruk en kanal du kan skrive i.
refuse-shared-here = Du har allerede delt dette resultatet her. Vil du dele det i en annen kanal, bruker du `/ttt daily` der.
refuse-no-game = Du har ikke noe parti i denne kanalen. Start et med `/ttt start`, eller finn dine med `/ttt games`.
refuse-not-your-game = Du spiller ikke i dette partiet. Start ditt eget med `/ttt start`.
refuse-not-your-turn = Det er ikke din tur. Vent på motstanderens trekk.
refuse-game-over = Det partiet er over. Start et nytt med `/ttt start`.
refuse-game-gone = Det partiet er ikke lenger lagret. Start et nytt med `/ttt start`.
refuse-unreadable-cell = Jeg kan ikke tolke det som en rute. Oppgi en bokstav og et tall, fra `a1` til { $last }.
refuse-off-board = Den ruten er utenfor brettet. Velg en fra `a1` til { $last }.
refuse-taken = { $cell } er opptatt. Velg en tom rute.
refuse-wrong-board = Et annet brett er i spill. Velg en rute fra { $first } til { $last }.
refuse-closed-board = Det brettet er allerede vunnet. Velg en rute på et åpent brett.
refuse-unreadable-column = Jeg kan ikke tolke det som en kolonne. Oppgi en bokstav fra `a` til { $letter }, eller et tall fra `1` til { $number }.
refuse-column-full = Kolonne { $column } er full. Velg en annen.
refuse-lands-elsewhere = En brikke i den kolonnen ville landet på { $cell }. Spill den ruten eller en annen kolonne.
refuse-position-changed = Partiet gikk videre i mellomtiden. Se på brettet, og prøv igjen.
refuse-early-draw = Remis kan tilbys når begge har gjort et trekk. Fram til da avslutter `/ttt resign` partiet uten resultat.
refuse-offer-stands = Et tilbud i dette partiet venter på svar. Prøv igjen når det er besvart eller ikke gjelder lenger.
refuse-offer-declined = Det siste tilbudet ditt ble avslått. Gjør et trekk før du gir et nytt.
refuse-own-offer = Dette er ditt eget tilbud. Vent på motstanderens svar.
refuse-offer-hidden = Motstanderen ville ikke sett tilbudet ditt, fordi du mangler tillatelsen Bruk eksterne apper her. Be en administrator om den.
refuse-nothing-to-undo = Du har ikke noe trekk å angre. Gjør et først.
refuse-undo-rated = Trekk kan ikke angres i et rangert parti. Vil du kunne angre, bruker du `/ttt start rated:false`.
refuse-undo-arena = Trekk kan ikke angres i en arena. Vil du kunne angre, bruker du `/ttt start rated:false`.
refuse-hint = Hint finnes bare i partier mot datamaskinen. Etter partiet viser 🔍 de beste trekkene.
refuse-rematch-started = Omkampen har allerede begynt. `/ttt board` viser den så lenge den pågår.
refuse-opponent-forgotten = Motstanderens data er slettet, så det blir ingen omkamp. Bruk `/ttt start`.
refuse-cannot-post = En arena trenger en kanal på en server der jeg er medlem og kan se kanalen og sende meldinger. Spør en administrator, eller prøv en annen kanal.
refuse-out-of-range = { $option } må være fra 1 til { $limit }.
refuse-arena-running = Denne kanalen har allerede en arena. Bli med i den, eller bruk en annen kanal.
refuse-arena-over = Den arenaen er avsluttet. Når det siste partiet er over, kan du starte en ny med `/ttt arena`.
refuse-arena-full = Arenaen er full ({ $limit } spillere). Start en ny i en annen kanal med `/ttt arena`.
refuse-excluded = Serveren har utelukket deg fra arenaene sine. Spør en administrator.
refuse-finish-first = Fullfør hurtigpartiet ditt i denne kanalen først, og trykk så igjen.
refuse-not-your-arena = Bare den som startet arenaen, eller noen med Administrer server eller Administrer arrangementer, kan avslutte den. Vil du slutte å spille, er det bare å holde deg utenfor køen.
refuse-last-games = Ingen flere får motstander. Bare noen med Administrer server eller Administrer arrangementer kan stoppe de siste partiene.
refuse-staff-host = På denne serveren kan bare personer med Administrer server eller Administrer arrangementer starte en arena. Spør en av dem.
refuse-puzzle-closed = Den oppgaven er ikke lenger åpen. Dagens finner du i `/ttt daily`.
refuse-practice-closed = Den oppgaven er ikke lenger lagret. Du får en ny med `/ttt puzzle`.
refuse-no-such-puzzle = I modusen { $mode } er en oppgave seier i høyst { $limit } trekk. Velg en lavere `win_in` eller en annen `mode`.
refuse-puzzle-has-keys = Den kommandoen er for partier. I oppgaven trekker du ved å trykke på en knapp under brettet. Er brettet borte, bruker du { $command }. Partier finner du med `/ttt games`.
refuse-result-hidden = Ingen andre ville sett resultatet ditt, fordi du mangler tillatelsen Bruk eksterne apper her. Del det fra `/ttt daily` et annet sted.
refuse-cannot-post-there = Jeg kunne ikke skrive i den kanalen, så ingen innstillinger ble endret. Gi meg Vis kanal og Send meldinger der, eller velg en annen, og prøv igjen.
refuse-post-unconfirmed = Discord har ikke bekreftet innlegget mitt i den kanalen, så ingen innstillinger ble endret. Innlegget kan fortsatt dukke opp. Prøv igjen om litt.
refuse-daily-on-and-off = `daily_channel` slår på det daglige innlegget, og `daily_off` slår det av. Utelat en av dem.
refuse-bot-stats = Boter har ingen statistikk. Velg en person.
refuse-no-such-season = Serveren er i sesong { $season }. Velg den, eller en tidligere fra 1 og oppover.
refuse-season-over = Den sesongen er allerede over. Avslutt den pågående med `/ttt-admin new-season`.
refuse-server-only = Det virker bare på en server. `/ttt stats` virker også her.
refuse-manage-server = Det krever tillatelsen Administrer server. Spør en administrator.
refuse-turn-seconds = `turn_seconds` må være fra 1 til 604800 (sju dager), eller 0 for standard.
refuse-not-an-emoji = { $option } må være én emoji, vanlig eller serverens egen, eller `default`.
refuse-reserved-emoji = Brettene bruker den emojien til noe annet. Velg en annen for { $option }.
refuse-same-marks = Begge sider ville fått samme brikke. Velg to ulike.
refuse-unavailable = Jeg når ikke databasen min akkurat nå, så trekket eller handlingen ble ikke utført. Ingenting er tapt: prøv igjen om litt.
refuse-unconfirmed = Databasen min sviktet akkurat da, så jeg vet ikke om trekket eller handlingen ble lagret. I så fall vises det snart på brettet. Hvis ikke, prøv igjen.
refuse-forget-unfinished = Alle partier og utfordringer du hadde åpne, er avsluttet, men databasen min sviktet før dataene dine ble slettet. Bruk `/ttt forget` igjen om litt.
refuse-forget-unconfirmed = Databasen min sviktet underveis. Noen av partiene dine kan være avsluttet, og dataene dine kan fortsatt være lagret. Bruk `/ttt forget` igjen om litt.
refuse-internal = Noe gikk galt hos meg. Prøv igjen, eller se hvordan partiet ditt står med `/ttt board`.

describe-ttt = Spill tre på rad
describe-start = Utfordre noen, eller spill mot datamaskinen
describe-start-opponent = Hvem du utfordrer. Utelat, så kan hvem som helst bli med
describe-start-mode = Reglene som gjelder
describe-start-level = Spill mot datamaskinen, på dette nivået
describe-start-first = Hvem som begynner
describe-start-clock = Tid per trekk. Utelat for serverens tid
describe-start-rated = Om partiet påvirker rating. Velg False for et vennskapsparti
describe-start-private = Velg True for å spille mot datamaskinen slik at bare du ser det
describe-start-rules = Et eget spill i stedet for en modus, f.eks. 5x5 win 4 lose 3
describe-move = Spill en rute ved å oppgi navnet
describe-move-cell = Ruten, f.eks. b2. I Tyngdekraft en kolonne, f.eks. d
describe-board = Vis brettet ditt på nytt
describe-draw = Tilby remis
describe-undo = Angre det siste trekket ditt
describe-hint = Be datamaskinen om et hint
describe-resign = Gi opp partiet, eller trekk tilbake utfordringen din
describe-games = Finn partiene dine
describe-arena = Hold en turnering her
describe-arena-mode = Reglene som gjelder
describe-arena-minutes = Hvor mange minutter den varer. Utelat for 15
describe-arena-clock = Tid per trekk. Utelat for 30 sekunder, eller ett minutt i Ultimat
describe-arena-starts-in = Minutter til start. Folk kan melde seg på imens
describe-arena-rules = Et eget spill i stedet for en modus, f.eks. 5x5 win 4 lose 3
describe-daily = Løs dagens oppgave
describe-puzzle = Øv på så mange oppgaver du vil
describe-puzzle-mode = Reglene for oppgavene
describe-puzzle-win-in = Antall trekk til seier. Utelat, så tilpasses oppgavene nivået ditt
describe-stats = Vis resultater og rating
describe-stats-player = Hvem du vil se statistikken til
describe-leaderboard = Vis de beste
describe-leaderboard-mode = Modusen listen gjelder
describe-leaderboard-season = Sesongen som vises. Utelat for den pågående
describe-forget = Slett dataene dine
describe-help = Forklar kommandoer, ruter og moduser
describe-settings = Vis eller endre serverens innstillinger for tre på rad
describe-settings-language = Språket boten snakker her
describe-settings-turn-seconds = Sekunder per trekk, eller 0 for standard
describe-settings-x-mark = Én emoji for siden som begynner, eller default
describe-settings-o-mark = Én emoji for siden som trekker som nummer to, eller default
describe-settings-daily-channel = Legg ut oppgaven i denne kanalen hver dag, fra nå av
describe-settings-daily-off = Velg True for å slutte å legge ut oppgaven
describe-settings-arena-hosts = Hvem som kan starte en arena
describe-settings-default-mode = Modusen som brukes når ingen er angitt
describe-settings-quiet = Velg True for å holde solopartier, statistikk og topplister private, og kanalen ryddig
describe-admin = Administrer serverens topplister i tre på rad
describe-exclude = Utelukk noen fra topplister og arenaer
describe-exclude-player = Hvem som skal utelukkes
describe-include = Opphev en utelukkelse
describe-include-player = Hvem som skal få være med igjen
describe-new-season = Avslutt sesongen, og start ratingene på nytt
command-challenge-user = Spill tre på rad

terminal-welcome = Skriv `start` for to spillere, eller `start hard` for å spille mot datamaskinen. Skriv så en rute, som `b2`, eller et ord i [klammer]. `daily` åpner dagens oppgave, og `puzzle` en å øve på. `help` viser kommandoene og alternativene deres, og `quit` avslutter.
terminal-player = Spiller { $number }
terminal-computer = Datamaskinen
terminal-options = Alternativer, som i `/ttt start mode:big level:hard`
terminal-deadline = om { $time }
