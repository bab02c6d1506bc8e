# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Hrvatski

mode-classic = Klasika
mode-misere = Naopako
mode-vanish = Nestajanje
mode-big = Veliki
mode-ultimate = Ultimate
mode-gravity = Gravitacija
mode-custom = Prilagođeno
mode-squava = Squava
mode-torus = Torus
mode-mini = Mala gravitacija
mode-wide = Široka gravitacija
mode-squares = Kvadrati

summary-classic = Klasika: 3×3, tri u nizu pobjeđuju
summary-misere = Naopako: 3×3, tri u nizu gube
summary-vanish = Nestajanje: 3×3, tvoj najstariji znak nestaje
summary-big = Veliki: 5×5, četiri u nizu pobjeđuju
summary-ultimate = Ultimate: devet ploča u jednoj
summary-gravity = Gravitacija: znakovi padaju, četiri u nizu pobjeđuju
summary-squava = Squava: četiri u nizu pobjeđuju, ali tri gube
summary-torus = Torus: četiri u nizu na 4×4 sa spojenim rubovima
summary-mini = Mala gravitacija: pet stupaca, četiri u nizu pobjeđuju
summary-wide = Široka gravitacija: devet stupaca, četiri u nizu pobjeđuju
summary-squares = Kvadrati: pobjeđuje kvadrat od četiri znaka

rule-classic = Tri u nizu pobjeđuju.
rule-misere = Tri u nizu gube.
rule-vanish = Tri u nizu pobjeđuju, ali tvoj četvrti znak briše tvoj najstariji.
rule-big = Četiri u nizu pobjeđuju.
rule-ultimate = Osvoji tri ploče u nizu. Polje koje zauzmeš određuje protivnikovu ploču.
rule-gravity = Svaki gumb spušta tvoj znak u stupac s istim slovom. Četiri u nizu pobjeđuju.

how-classic = Naizmjence stavljate znak na prazno polje. Niz može biti vodoravan, okomit ili dijagonalan.
how-misere = Naizmjence stavljate znak na prazno polje. Pokušaj protivniku ne ostaviti nijedno sigurno. Niz može biti vodoravan, okomit ili dijagonalan.
how-vanish = Nikad nemaš više od tri znaka. Na gumbima 💨 označava onaj koji će sljedeći nestati, a on nestaje prije nego što se niz računa. Igra završava remijem kad se pozicija pojavi tri puta ili nakon 100 poteza.
how-big = Naizmjence stavljate znak na prazno polje. Niz može biti vodoravan, okomit ili dijagonalan.
how-ultimate = Tri u nizu osvajaju malu ploču. Ako zauzmeš gornje lijevo polje bilo koje ploče, protivnik mora igrati na gornjoj lijevoj ploči, koja dobiva okvir 🟨. Ako je ona osvojena ili puna, protivnik može odabrati bilo koju otvorenu.
how-gravity = Znak pada na najniže prazno polje svog stupca. Gumbi od `a` do `d` četiri su stupca slijeva, a od `e` do `g` tri zdesna. Niz može biti vodoravan, okomit ili dijagonalan.
how-custom = Naizmjence stavljate znak. Prvi dovršeni oblik odlučuje igru. Ako više nitko ne može dovršiti nijedan, igra završava remijem.
how-to-move = Pritisni gumb ispod ploče ili upotrijebi `/ttt move`.

shape-row-win = { $count } u nizu znači pobjedu, u bilo kojem smjeru.
shape-row-lose = { $count } u nizu znači poraz, u bilo kojem smjeru.
shape-picture-win = { $count ->
    [1] Za pobjedu bilo gdje složi ovaj oblik, može i zakrenut ili zrcaljen:
   *[other] Za pobjedu bilo gdje složi jedan od ovih oblika, može i zakrenut ili zrcaljen:
}
shape-picture-lose = { $count ->
    [1] Gubiš ako bilo gdje složiš ovaj oblik, čak i zakrenut ili zrcaljen:
   *[other] Gubiš ako bilo gdje složiš jedan od ovih oblika, čak i zakrenut ili zrcaljen:
}
shape-exact-win = { $count ->
    [1] Za pobjedu zauzmi točno ova polja:
   *[other] Za pobjedu zauzmi sva polja jednog od ovih oblika:
}
shape-exact-lose = { $count ->
    [1] Gubiš ako zauzmeš točno ova polja:
   *[other] Gubiš ako zauzmeš sva polja jednog od ovih oblika:
}
shape-both = Potez koji postigne oboje pobjeđuje.
shape-gravity = Znakovi padaju niz stupac.
shape-wrap = Suprotni rubovi su spojeni.
shape-wrap-sides = Lijevi i desni rub su spojeni.
best-play-x = { $x } igra prvi i može forsirati pobjedu.
best-play-o = { $o } igra drugi i može forsirati pobjedu.
best-play-draw = Ravnopravna igra: najbolji potezi obiju strana vode u remi.

level-easy = Lako
level-medium = Srednje
level-hard = Teško
level-expert = Majstorski

first-random = Nasumično
first-me = Ja
first-opponent = Moj protivnik

board-a1 = gore lijevo
board-b1 = gore
board-c1 = gore desno
board-a2 = lijevo
board-b2 = u sredini
board-c2 = desno
board-a3 = dolje lijevo
board-b3 = dolje
board-c3 = dolje desno

forgotten-player = bivši igrač

challenge-direct = { $to }, { $from } te izaziva na križić-kružić!
challenge-open = { $from } želi igrati križić-kružić. Svatko se može pridružiti!
challenge-first = Počinje { $player }.
challenge-first-joiner = Počinje onaj tko se pridruži.
challenge-first-random = Bacanje novčića odlučuje tko počinje.
challenge-expires = Izazov istječe { $deadline }.
terms-clock = { $time } po potezu
terms-rated = Rangirana
terms-unrated = Nerangirana
terms-no-reminders = Ovdje nisam član pa ne mogu poslati podsjetnik prije isteka vremena. `/ttt games` pokazuje tko je na potezu.
challenge-declined = Izazov igrača { $from } je odbijen.
challenge-withdrawn = { $from } povlači izazov.
challenge-replaced = { $from } zamjenjuje ovaj izazov novim.
challenge-busy = { $from } započinje drugu igru pa je ovaj izazov zatvoren.
challenge-expired = Izazov igrača { $from } je istekao. Uputi novi naredbom `/ttt start`.

versus = { $x } vs. { $o }
last-move = Zadnji potez: { $mark } { $cell }
to-move = Na potezu je { $player }
time-runs-out = Vrijeme istječe { $deadline }.
how-to-resign = Za predaju upotrijebi `/ttt resign`.
how-to-undo = Rade i `/ttt undo` i `/ttt hint`.
quick-comes-first = Dok ovdje imaš brzu igru, naredbe se odnose na nju.
hint = Ja bih odigrao { $cell }.
assisted = Uz vraćanje poteza ili savjet ova igra ne ulazi u statistiku.
tried-out = Ova je igra počela iz pozicije iz analize pa ne ulazi u statistiku.
thinking = { $player } razmišlja…
reminder = { $player }, ti si na potezu. Vrijeme istječe { $deadline }.
fading = Sljedeće nestaje: { $marks }
board-in-play = Ploča u igri: { $board }
free-choice = Slobodan izbor: odaberi ploču, a zatim polje na njoj.
series = Meč: { $x } · { $o } · { $draws ->
        [one] { $draws } remi
        [few] { $draws } remija
       *[other] { $draws } remija
    }
rematch-offered = { $player } želi revanš.
rematch-offered-in = { $player } želi revanš u načinu { $mode }.
rematch-started = Revanš je ispod.
private-game = Ova je igra privatna i nema sata. Ako nestane, `/ttt board` će je vratiti.
how-to-refresh = Ništa se ne događa? Pritisni 🔄.
how-to-refresh-typed = Ništa se ne događa? Upotrijebi `/ttt board`.
how-to-accept = Za prihvaćanje upotrijebi `/ttt draw`.
own-offer-stands = Nudiš remi.

offer-draw-open = { $to }, { $from } nudi remi.
offer-draw-accepted = { $to } prihvaća remi koji nudi { $from }.
offer-draw-declined = { $to } odbija remi koji nudi { $from }.
offer-draw-lapsed = Ponuda remija igrača { $from } je istekla.
offer-undo-open = { $to }, { $from } traži vraćanje svog zadnjeg poteza i tvog odgovora, ako je odigran.
offer-undo-accepted = { $to } dopušta da { $from } vrati potez.
offer-undo-declined = { $to } ne dopušta da { $from } vrati potez.
offer-undo-lapsed = Zahtjev igrača { $from } za vraćanje poteza je istekao.
offer-draw-note = Vrijedi dok { $to } ne odigra potez. Vrijeme i dalje teče.
offer-undo-note = Istječe sa sljedećim potezom. Vrijeme i dalje teče.

ping-began = { $player }, { $opponent } prihvaća tvoj izazov. Počela je igra u načinu { $mode }.
ping-ended = { $player }, završila je tvoja igra u načinu { $mode } protiv igrača { $opponent }.

won-three = pobjeđuje s tri u nizu!
won-four = pobjeđuje s četiri u nizu!
won-boards = pobjeđuje s tri ploče u nizu!
won-misere = pobjeđuje: { $loser } ima tri u nizu.
won-shape = pobjeđuje dovršenim oblikom!
won-by-losing-shape = pobjeđuje: { $loser } ima oblik koji gubi.
won-resign = pobjeđuje: { $loser } predaje igru.
won-timeout = pobjeđuje: { $loser } gubi zbog isteka vremena.
draw-full = Remi: nema više poteza.
draw-repetition = Remi: ista se pozicija pojavila tri puta.
draw-limit = Remi: odigrano je 100 poteza.
draw-dead = Remi: nijedna strana više ne može složiti niz.
draw-dead-custom = Remi: nijedna strana više ne može dovršiti oblik.
draw-timeout = Remi: { $player } ostaje bez vremena, ali druga strana nije mogla pobijediti.
draw-agreed = Remi dogovorom.
ended-aborted = Igra je prekinuta prije nego što su obje strane odigrale potez. Ne računa se.
ended-abandoned = Igra je prekinuta: vrijeme je isteklo prije nego što su obje strane odigrale potez.
ended-idle = Igra je prekinuta nakon sedam dana bez poteza. Ne računa se.
ended-undelivered = Igra je prekinuta: njezinu ploču nije bilo moguće prikazati. Ne računa se.
ended-stopped = Igra je zaustavljena jer je njezina arena završena. Ne računa se.
ended-superseded = Napuštaš ovu igru da isprobaš drugu poziciju.
unrated-forfeit = Igra nije rangirana: završila je prije nego što su obje strane odigrale potez.
unrated-computer = Igre protiv računala nisu rangirane.
unrated-custom = Prilagođene igre nisu rangirane.
unrated-friendly = Igra nije rangirana: bila je prijateljska.
unrated-excluded = Igra nije rangirana: ovaj je server jednog od igrača isključio iz rejtinga.
unrated-outside-server = Igre izvan servera nisu rangirane.
unrated-daily-limit = Igra nije rangirana: dva igrača imaju deset rangiranih igara dnevno u svakom načinu.

button-accept = Prihvati
button-decline = Odbij
button-join = Pridruži se
button-cancel = Otkaži
button-computer = Igraj s računalom
button-resign = Predaj igru
button-undo = Vrati potez
button-hint = Savjet
button-draw = Ponudi remi
button-how = Kako igrati
button-boards = Druga ploča
button-rematch = Revanš
button-why = Zašto?
button-try-it = Isprobaj
button-moves = Svi potezi
button-patterns = Uzorci
button-other-patterns = Ostali uzorci
button-back = Natrag
button-keep-playing = Nastavi igrati
button-forget = Izbriši moje podatke
button-new-season = Započni novu sezonu
button-play = Igraj
button-next-game = Sljedeća igra
button-leave = Napusti red
button-withdraw = Poništi prijavu
button-own-place = Moje mjesto
button-end = Završi
button-end-arena = Završi arenu
button-try-again = Pokušaj opet
button-share = Podijeli
button-practise = Vježbaj
button-next-puzzle = Sljedeći zadatak
button-daily = Riješi današnji zadatak

menu-mode = Promijeni način igre
menu-clock = Promijeni vrijeme za potez
menu-computer = Igraj s računalom: odaberi razinu
menu-rematch = Revanš u drugom načinu igre
menu-level = Revanš na drugoj razini
go-to-move = Idi na potez od { $first } do { $last }
menu-ranking = Prikaži drugi način igre

ask-resign = Predati igru? Pobijedit će protivnik.
ask-abort = Napustiti ovu igru? Tek je počela pa će biti prekinuta bez rezultata.
ask-forget = Izbrisati sve što je spremljeno o tebi, na svim serverima? Zauvijek gubiš statistiku i rejtinge, a svaka igra koju igraš završava kao tvoja predaja.
forget-note = Briše se i tvoja serija zadataka. Ako te neki server isključio iz rejtinga, to ostaje.
ask-new-season = Završiti sezonu { $season }? Ovdje ću objaviti njezine najbolje igrače, a svi rejtinzi kreću ispočetka. Njezine ljestvice i ukupni rezultati svih igrača ostaju. To se ne može poništiti.
ask-end-arena = Završiti arenu sada? Više neće biti novih parova. Igre u tijeku odigrat će se do kraja i računat će se.
ask-stop-arena = Završiti arenu bez čekanja zadnjih igara? Bit će zaustavljene i neće se računati.
ask-which-move = U kojoj igri želiš odigrati { $cell }?
ask-which-board = Koju ploču želiš vidjeti?
ask-which-draw = U kojoj igri želiš ponuditi remi?
ask-which-undo = U kojoj igri želiš vratiti svoj potez?
ask-which-hint = U kojoj igri želiš savjet?
ask-which-resign = Od čega želiš odustati?
which-just-ended = Ovdje je upravo završila druga tvoja igra pa još nisam ništa učinio.
which-private = privatna
which-challenge = tvoj izazov
which-more = Ostale tvoje igre su u `/ttt games`.
done-resigned = Napuštaš igru.
done-withdrawn = Tvoj je izazov povučen.
done-computer-plays-on = Odbijam remi: mislim da stojim bolje. Ti si na potezu.
done-forgotten = Gotovo. Više te ne spominje nijedan spremljeni podatak, osim ako te neki server isključio iz rejtinga.
done-excluded = { $player } više nije na ljestvicama ni u arenama ovog servera, a igre te osobe nisu rangirane. To možeš poništiti naredbom `/ttt-admin include`.
done-included = { $player } sudjeluje u rejtinzima, ljestvicama i arenama ovog servera.
done-new-season = Počela je sezona { $season }.
done-arena-ended = Više neće biti novih parova. Postolje slijedi nakon zadnje igre.
done-arena-stopped = Zadnje su igre zaustavljene. Slijedi postolje.
done-nothing = Ništa nije promijenjeno.
done-elsewhere = Gotovo. Stanje igre vidi se na njezinoj ploči.

why-grid = Sudac čita ploču redak po redak, kao jedan tekst:
why-large-grid = Sudac čita ploču kao jedan tekst, ovdje prikazan redak po redak:
why-big-board = Sudac čita veliku ploču kao jedan tekst, s jednim simbolom za svaku malu ploču:
why-small-board = Sudac čita ploču zadnjeg poteza ({ $board }) redak po redak, kao jedan tekst:
why-matched = Podudara se ovaj uzorak:
why-explained = `([^.])` hvata { $mark } na { $first }. Svaki `\1` ponovno traži taj znak i nalazi ga na { $rest }.
why-dots = Svaka obična `.` preskače jedno mjesto.
why-counts = Svaka obična `.` preskače jedno mjesto ili onoliko koliko kaže broj iza nje.
why-also = Podudara se i { $pattern }, na { $cells }.
why-no-match = { $count ->
        [1] Njegov jedini uzorak ne podudara se pa nema niza.
       *[other] Nijedan od njegovih uzoraka (ukupno { $count }) ne podudara se pa nema niza.
    }
why-patterns = Ovo su sučevi uzorci (ukupno { $count }), po jedan za svaki niz ili oblik. Nakon poteza provjerava one koji prolaze tim poljem.
why-patterns-lose = Tko dovrši jedan od gornjih, gubi.
why-patterns-page = Stranica { $number } od { $total }
why-start = Prije prvog poteza
why-move = Potez { $number } od { $total }
why-flags = `?` označava dokazanu pogrešku, a `?!` potez u koji računalo sumnja.
why-key-moves = Ključni potezi, od najgoreg
why-key-move = Potez { $number }:
why-decided = To je odlučilo igru.
why-flawless = Nijedna strana nije pogriješila.
why-none-found = Računalo nije našlo jasnu pogrešku, ali nije moglo dokazati da je nije bilo.
why-opening = Otvaranje { $cell } forsirano pobjeđuje za { $mark }: protiv najbolje igre nema obrane.

why-wins = Ovaj potez pobjeđuje.
why-kept-win = Ovaj potez čuva pobjedu.
why-kept-draw = Ovaj potez čuva remi.
why-kept-loss = Uz najbolje protivnikove poteze igra je već bila izgubljena.
why-mistake = Potez { $played } bio je pogreška.
why-missed-win = Potez { $played } bio je previd: potez { $better } donosio je pobjedu u { $count ->
        [one] { $count } potezu.
       *[other] { $count } poteza.
    }
why-threw-win = Potezom { $played } ispuštena je pobjeda. Potez { $better } bi pobijedio.
why-threw-draw = Potez { $played } doveo je do izgubljene pozicije. Potez { $better } održao bi remi.
why-lost-at-once = Potez { $played } odmah je doveo do poraza. Potezom { $better } to bi se izbjeglo.
why-missed-block = Potezom { $played } propušten je blok na { $better }.
why-allowed-fork = Potez { $played } dopustio je dvostruku prijetnju na { $cell }. Potez { $better } to bi spriječio.
why-allowed-win = Potez { $played } dopustio je da { $mark } pobijedi u { $count ->
        [one] { $count } potezu
       *[other] { $count } poteza
    }. Potez { $better } to bi spriječio.
why-opinion-fine = Mišljenje računala: razuman potez.
why-opinion-better = Prema mišljenju računala, { $played } izgleda slabije nego { $better }.
why-win-to-draw = To je pobjedu pretvorilo u remi.
why-win-to-loss = To je pobjedu pretvorilo u poraz.
why-draw-to-loss = To je remi pretvorilo u poraz.
why-wins-in = Iz ove pozicije { $mark } pobjeđuje u { $count ->
        [one] { $count } potezu.
       *[other] { $count } poteza.
    }
why-wins-by-force = Iz ove pozicije { $mark } može forsirati pobjedu.

stats-server = { $player } na ovom serveru
stats-direct = { $player } izvan servera
stats-none = Još nema završenih igara. Započni igru naredbom `/ttt start`.
stats-people = Protiv ljudi
stats-computer = Protiv računala
stats-rating = rejting { $rating }
stats-streak = Pobjede zaredom: sada { $streak }, rekord { $best }
stats-head-to-head = Protiv igrača { $rival }
stats-arenas = Osvojene arene: { $count }
tally-short = { $wins }P { $losses }I { $draws }R
provisional = ≈ označava privremeni rejting, koji se ustaljuje s više igara.
provisional-rank = Dotad je na ljestvici ispod ustaljenih.
leaderboard-title = Ljestvica
leaderboard-empty = U ovom načinu još nitko nema rejting. Završi igru protiv druge osobe i budi prva osoba na ljestvici: { $command }
leaderboard-own = { $player }, tvoje je mjesto { $rank }, uz rejting { $rating }.
leaderboard-unranked = { $player }, još nemaš rejting u ovom načinu.
season = Sezona { $season }
season-empty = Te sezone nitko nije imao rejting u ovom načinu.
season-over = Sezona { $season } je završila!
season-begins = Sada počinje sezona { $season }, s novim rejtinzima. Stari ostaju u { $command }.

games-none = Nemaš nijednu igru u tijeku. Započni novu naredbom `/ttt start`.
games-own-turn = Tvoj potez
games-to-answer = Čeka se tvoj odgovor
games-challenge = izazov
games-rematch = ponuda revanša
games-offer-draw = ponuda remija
games-offer-undo = zahtjev za vraćanje poteza
games-their-turn = Čeka se protivnik
games-finished = Tvoje zadnje igre
games-won = Pobjeda
games-lost = Poraz
games-drawn = Remi
games-assisted = uz pomoć

arena = Arena
arena-starts = počinje { $time }
arena-ends = završava { $time }
arena-last-games = dovršavaju se zadnje igre
arena-finished = konačni poredak
arena-how = Pritisni **Igraj** da dobiješ protivnika. Slobodno dođi kasnije ili otiđi ranije.
arena-how-to-sign-up = Pritisni **Igraj** za prijavu i označit ću te na početku.
arena-call = Arena je počela! Pritisni **Igraj** da dobiješ protivnika.
arena-rules = Pobjeda nosi 2 boda, a remi 1. Vrijeme za potez: { $time }.
arena-points = { $points } bod.
arena-players = Igrači: { $count }
arena-signed-up = Prijavljeni: { $count }
arena-waiting = U redu čekanja: { $count }
arena-featured = Igra s vrha, uz nekoliko sekundi kašnjenja:
arena-over = Arena je završila!
arena-no-games = Nijedna igra nije završena pa nema postolja.
arena-tie-wins = Uz jednake bodove, { $ahead } je ispred igrača { $behind }: više pobjeda.
arena-tie-games = Uz jednake bodove, { $ahead } je ispred igrača { $behind }: manje igara.
arena-tie-joined = Uz jednake bodove, { $ahead } je ispred igrača { $behind }: ranije pridruživanje.
arena-queued = Nalaziš se u redu čekanja. Ostani ovdje: tvoja će se ploča pojaviti u ovoj poruci, bez obavijesti.
arena-will-call = Na popisu si. Označit ću te na početku.
arena-not-queued = Nisi u redu čekanja.
arena-place = Mjesto { $rank } od { $count }
arena-no-place = Nemaš rezultat u ovoj areni.
arena-standings = Poredak:

puzzle-win-in = Pobjeda u { $count ->
        [one] { $count } potezu
       *[other] { $count } poteza
    }
puzzle-task = Ti si { $mark }. { $count ->
        [one] Pobijedi u { $count } potezu.
       *[other] Forsiraj pobjedu u { $count } poteza.
    }
puzzle-go-on = Zasad točno. Preostali potezi za { $mark }: { $count }
puzzle-vanishing = Znakovi nestaju ovim redom: { $marks }
puzzle-refuted = Ne { $played }: { $mark } odgovara potezom { $answer } i ne možeš forsirati pobjedu u zadanom broju poteza.
puzzle-refuted-loses = Ne { $played }: { $mark } odgovara potezom { $answer } i pobjeđuje.
puzzle-refuted-at-once = Ne { $played }: taj potez odmah gubi.
puzzle-refuted-draws = Ne { $played }: taj potez završava igru remijem.
puzzle-solution = Rješenje: { $moves }
puzzle-solved = Riješeno!
practice-title = Vježba

daily-title = Dnevni zadatak
daily-try = Pokušaj { $number } od { $total }
daily-wrong = Ne { $played }: taj potez ne forsira pobjedu u zadanom broju poteza. Na kraju ćeš vidjeti zašto.
daily-failed = To je bio tvoj zadnji pokušaj. Evo zadatka još jednom.
daily-streak = Serija zadataka: sada { $streak }, rekord { $best }
daily-next = Sljedeći dnevni zadatak: { $time }
daily-shared-solved = { $player } rješava zadatak iz { $number }. pokušaja od { $total }.
daily-shared-failed = { $player } završava bez rješenja. Iskorišteni pokušaji: { $total }.
daily-shared-streak = Serija zadataka: { $streak }
daily-invitation = Imaš tri pokušaja, a svoju ploču vidiš samo ti.
daily-solvers = Riješili na ovom serveru: { $count }
daily-more-solvers = I još { $count }.
daily-streaks = Najdulje serije: { $players }

settings-title = Postavke ovog servera
settings-language = Jezik: { $value }
settings-turn = Vrijeme za potez: { $value }
settings-marks = Znakovi: { $x } i { $o }
settings-daily = Dnevni zadatak: { $value }
settings-daily-gone = zaustavljen jer je kanal { $channel } izbrisan ili skriven od mene. Postavi { $option } da ga ponovno pokreneš.
settings-hosts = Tko može pokrenuti arenu: { $value }
settings-mode = Način igre, kad nijedan nije naveden: { $value }
settings-quiet = Tiho: { $value }
settings-quiet-on = uključeno. Igre protiv računala, statistika i ljestvice su privatne, neiskorišteni izazovi se brišu, a završene ploče smanjuju.
settings-quiet-off = isključeno
hosts-anyone = Svatko
hosts-staff = Osoblje (Upravljanje serverom ili Upravljanje događajima)
settings-off = ne objavljuje se
settings-auto = Automatski
settings-default = { $value } (zadano)
settings-note = Novo vrijeme vrijedi za izazove i igre od sada nadalje, osim ako imaju svoj `clock`.
settings-marks-note = Ploče koriste zadane znakove kad odabrani ne stanu u poruku ili ih Discord odbije.

days = { $count ->
        [one] { $count } dan
        [few] { $count } dana
       *[other] { $count } dana
    }
hours = { $count ->
        [one] { $count } sat
        [few] { $count } sata
       *[other] { $count } sati
    }
minutes = { $count ->
        [one] { $count } minuta
        [few] { $count } minute
       *[other] { $count } minuta
    }
seconds = { $count ->
        [one] { $count } sekunda
        [few] { $count } sekunde
       *[other] { $count } sekundi
    }

button-help-commands = Naredbe
button-help-modes = Načini igre
button-help-cells = Polja
button-help-rules = Vrijeme i ponude
button-help-admins = Za admine
help-menu = Osobu možeš izazvati i dugim pritiskom ili desnim klikom na nju, zatim Aplikacije pa { $command }.
help-cells = Stupci su slova, a retci brojevi, pa je `a1` gore lijevo. Rade i `B2`, `2b` i `2,3` (redak pa stupac). Na 3×3 rade i brojevi od `1` do `9` te engleske riječi poput `top left`. U načinu Gravitacija dovoljan je stupac: `d` ili `4`.
help-rule-details = Nestajanje završava remijem kad se pozicija pojavi tri puta ili nakon 100 poteza. Ako te u načinu Ultimate potez pošalje na osvojenu ili punu ploču, igraš na bilo kojoj otvorenoj.
help-own-rules = Ili složi svoju igru, npr. `/ttt start rules:5x5 win 4 lose 3`. Navedi veličinu, zatim `win` ili `lose` s jednim ili više oblika, a po želji i `gravity` ili `wrap`.
help-own-shapes = Oblik je broj znakova u nizu, npr. `4`, ili slika s `/` između redaka, npr. `XXX/.X.`. Slika cijele ploče bez `/` znači točno ta polja. `wrap` spaja suprotne rubove.
help-clock = `clock` određuje vrijeme za potez, od `30s` do `3d`. Ako istekne, gubiš, osim ako protivnik nije mogao pobijediti.
help-rated = Igre među ljudima na serveru su rangirane. `rated:false` daje prijateljsku igru, uz vraćanje poteza.
help-several = U kanalu možeš imati jednu brzu i jednu privatnu igru te sa svakim protivnikom jednu sporu (sat ili više po potezu). Naredbe se odnose na brzu igru. Ako je nemaš, pitam na koju misliš, osim kad je to jasno.
help-offers = `/ttt draw` i `/ttt undo` pitaju protivnika. Ponuda remija vrijedi do njegova poteza, a zahtjev za vraćanje do sljedećeg poteza. Nakon odbijanja odigraj potez prije nego što opet pitaš.
help-computer = Računalo prihvaća remi osim ako stoji bolje. Uvijek dopušta vraćanje poteza i savjet, ali ta igra tada ne ulazi u statistiku.
help-arena = U areni pobjeda nosi 2 boda, a remi 1. Uz jednake bodove odlučuje više pobjeda, zatim manje igara.
help-daily = `/ttt daily` u ponoć po UTC-u donosi novi zadatak s tri pokušaja. Rješavaj ga svaki dan za seriju. `/ttt puzzle` ima bezbroj drugih, za vježbu.

refuse-unknown-command = Ne znam tu naredbu ili opciju. Pogledaj `/ttt help`.
refuse-misspelt = Ne znam tu riječ. Misliš li na { $word }?
refuse-unknown-choice = { $option } mora biti jedno od: { $choices }.
refuse-missing-option = Ta naredba traži { $option }.
refuse-too-long = Vrijednost { $option } je preduga. Najveći broj znakova: { $limit }.
refuse-unknown-button = Ne prepoznajem taj gumb. Probaj `/ttt board` ili `/ttt start`.
refuse-self = Ne možeš izazvati sebe. Odaberi nekog drugog ili `level` za igru protiv računala.
refuse-bot = Drugi botovi ne mogu igrati. Odaberi osobu ili `level` za igru protiv mene.
refuse-level-with-person = `level` služi za igre protiv računala. Izostavi `level` ili `opponent`.
refuse-private-with-person = Samo igra protiv računala može biti privatna. Izostavi `private` ili `opponent`.
refuse-private-with-clock = Privatna igra nema sata. Izostavi `private` ili `clock`.
refuse-cannot-be-rated = Rangirane mogu biti samo igre među ljudima na serveru. Izostavi `rated`.
refuse-rated-with-rules = Prilagođene igre nisu rangirane. Izostavi `rated` ili `rules`.
refuse-mode-with-rules = I `mode` i `rules` biraju igru. Izostavi jedno od toga.
refuse-rules-too-long = Najveći broj znakova u punom zapisu pravila: { $limit }. Primjer: { $example }
refuse-rules-no-size = { $word } nije veličina ploče, a ona mora biti prva. Primjer: { $example }
refuse-rules-board-size = { $word } mora biti od `3x3` do `5x5`, uz `gravity` do `9x7`. Primjer: { $example }
refuse-rules-unknown-word = { $word } nije oblik, `win`, `lose`, `gravity` ni `wrap`. Primjer: { $example }
refuse-rules-no-effect = Ispred { $word } treba `win` ili `lose`. Primjer: { $example }
refuse-rules-no-shape = Iza { $word } treba oblik. Primjer: { $example }
refuse-rules-no-goal = Iza { $word } dodaj `win` ili `lose` i oblik. Primjer: { $example }
refuse-rules-shape-size = { $word } mora imati od 2 do 7 polja. Primjer: { $example }
refuse-rules-does-not-fit = { $word } ne stane na ovu ploču. Primjer: { $example }
refuse-rules-pattern = { $word } nije uzorak kakav sudac piše za ovu ploču. Primjer: { $example }
refuse-rules-many-shapes = { $word } je jedan oblik previše: dopušteno je 8. Primjer: { $example }
refuse-nobody-else = Nitko drugi ne vidi ovaj razgovor. Izazovi tu osobu u zajedničkom kanalu ili izostavi `opponent` za igru protiv mene.
refuse-nobody-would-see = Nitko drugi ne bi vidio tvoj izazov jer ovdje nemaš dopuštenje Korištenje vanjskih aplikacija. Zatraži ga od admina ili odaberi `level` za igru protiv računala.
refuse-not-your-challenge = Taj je gumb za nekog drugog. Uputi svoj izazov naredbom `/ttt start`.
refuse-own-challenge = Ovo je tvoj izazov. Pričekaj da ga neki protivnik prihvati.
refuse-not-your-terms = Samo { $player } može promijeniti ovaj izazov. Zamoli tu osobu ili uputi svoj naredbom `/ttt start`.
refuse-terms-changed = Izazov je upravo promijenjen pa igra nije počela. Pročitaj ga ponovno i pritisni opet ako ti odgovara.
refuse-challenge-closed = Taj izazov više nije otvoren. Uputi novi naredbom `/ttt start`.
refuse-already-playing = { $player } već igra brzu igru u ovom kanalu. Pokušaj nakon te igre, prijeđi u drugi kanal ili postavi `clock` na sat ili više.
refuse-already-playing-slow = U ovom kanalu već traje spora igra protiv tog protivnika. Najprije je završi, prijeđi u drugi kanal ili postavi `clock` na manje od sata.
refuse-already-playing-private = Već imaš privatnu igru u ovom kanalu. Najprije je završi. `/ttt board` će je vratiti, osim ako ovdje imaš brzu igru.
refuse-just-declined = Tvoj zadnji izazov igraču { $player } je odbijen, što znači deset minuta čekanja. Tu osobu možeš ponovno izazvati { $time }.
refuse-too-many = { $player } već ima najveći dopušteni broj otvorenih igara i izazova ({ $limit }). Najprije nešto od toga mora završiti.
refuse-many-challenges = Dosegnuto je tvoje ograničenje neprihvaćenih izazova: { $limit } u deset minuta. Novi možeš uputiti { $time }.
refuse-many-games = Dosegnuto je tvoje ograničenje ovdje započetih, a nedovršenih igara: { $limit } u deset minuta. Novu možeš započeti { $time }.
refuse-many-boards = Ovdje je dosegnuto tvoje ograničenje za `/ttt board` i `/ttt undo`: { $limit } u deset minuta. Možeš ih ponovno upotrijebiti { $time }. Potezi rade kao i inače.
refuse-many-offers = Ovdje je dosegnuto tvoje ograničenje ponuda: { $limit } u deset minuta. Novu možeš poslati { $time }.
refuse-many-records = Dosegnuto je tvoje ograničenje prikaza statistike i ljestvica: { $limit } u deset minuta. Možeš ih ponovno zatražiti { $time }.
refuse-many-shares = Dosegnuto je tvoje ograničenje podijeljenih rezultata: { $limit } u deset minuta. Ponovno možeš dijeliti { $time }.
refuse-many-arenas = Dosegnuto je tvoje ograničenje novih arena: { $limit } na sat. Novu možeš pokrenuti { $time }.
refuse-read-only = U ovom kanalu ne smiješ slati poruke pa ovdje ne mogu objavljivati za tebe. Prijeđi u kanal u kojem možeš pisati.
refuse-shared-here = Tvoj je rezultat ovdje već podijeljen. Da ga podijeliš u drugom kanalu, ondje upotrijebi `/ttt daily`.
refuse-no-game = Nemaš igru u ovom kanalu. Započni novu naredbom `/ttt start` ili pronađi svoje naredbom `/ttt games`.
refuse-not-your-game = Ne sudjeluješ u ovoj igri. Započni svoju naredbom `/ttt start`.
refuse-not-your-turn = Nisi na potezu. Pričekaj da protivnik odigra.
refuse-game-over = Ta je igra završila. Započni novu naredbom `/ttt start`.
refuse-game-gone = Ta igra više nije spremljena. Započni novu naredbom `/ttt start`.
refuse-unreadable-cell = Ne prepoznajem to kao polje. Navedi slovo i broj, od `a1` do { $last }.
refuse-off-board = To je polje izvan ploče. Odaberi neko od `a1` do { $last }.
refuse-taken = Polje { $cell } je zauzeto. Odaberi prazno.
refuse-wrong-board = U igri je druga ploča. Odaberi polje od { $first } do { $last }.
refuse-closed-board = Ta je ploča već osvojena. Odaberi polje na nekoj otvorenoj.
refuse-unreadable-column = Ne prepoznajem to kao stupac. Navedi slovo od `a` do { $letter } ili broj od `1` do { $number }.
refuse-column-full = Stupac { $column } je pun. Odaberi drugi.
refuse-lands-elsewhere = Znak bi u tom stupcu pao na { $cell }. Odigraj to polje ili drugi stupac.
refuse-position-changed = Igra je u međuvremenu odmakla. Pogledaj ploču i pokušaj ponovno.
refuse-early-draw = Remi se može ponuditi kad obje strane odigraju potez. Dotad `/ttt resign` završava igru bez rezultata.
refuse-offer-stands = Jedna ponuda u ovoj igri čeka odgovor. Pokušaj ponovno kad stigne odgovor ili ponuda istekne.
refuse-offer-declined = Tvoja je zadnja ponuda odbijena. Odigraj potez prije nove ponude.
refuse-own-offer = Ovo je tvoja ponuda. Pričekaj protivnikov odgovor.
refuse-offer-hidden = Protivnik ne bi vidio tvoju ponudu jer ovdje nemaš dopuštenje Korištenje vanjskih aplikacija. Zatraži ga od admina.
refuse-nothing-to-undo = Nemaš potez koji možeš vratiti. Najprije odigraj jedan.
refuse-undo-rated = U rangiranoj igri potezi se ne vraćaju. Za igru s vraćanjem poteza upotrijebi `/ttt start rated:false`.
refuse-undo-arena = U areni se potezi ne vraćaju. Za igru s vraćanjem poteza upotrijebi `/ttt start rated:false`.
refuse-hint = Savjeti postoje samo u igrama protiv računala. Nakon ove igre 🔍 pokazuje najbolje poteze.
refuse-rematch-started = Revanš je već počeo. Dok traje, prikazuje ga `/ttt board`.
refuse-opponent-forgotten = Podaci tvog protivnika su izbrisani pa nema revanša. Upotrijebi `/ttt start`.
refuse-cannot-post = Za arenu treba kanal na serveru čiji sam član. Moram moći vidjeti taj kanal i slati poruke u njega. Obrati se adminu ili probaj drugi kanal.
refuse-out-of-range = { $option } mora biti od 1 do { $limit }.
refuse-arena-running = Ovaj kanal već ima arenu. Pridruži joj se ili prijeđi u drugi kanal.
refuse-arena-over = Ta je arena završila. Kad završi njezina zadnja igra, `/ttt arena` pokreće novu.
refuse-arena-full = Ova je arena puna (najviše igrača: { $limit }). Pokreni novu u drugom kanalu naredbom `/ttt arena`.
refuse-excluded = Ovaj te server isključio iz svojih arena. Obrati se adminu.
refuse-finish-first = Najprije završi svoju brzu igru u ovom kanalu pa pritisni ponovno.
refuse-not-your-arena = Arenu može završiti samo osoba koja ju je pokrenula ili netko s dopuštenjem Upravljanje serverom ili Upravljanje događajima. Ako više ne želiš igrati, samo ne ulazi u red čekanja.
refuse-last-games = Više nema novih parova. Zadnje igre može zaustaviti samo netko s dopuštenjem Upravljanje serverom ili Upravljanje događajima.
refuse-staff-host = Na ovom serveru arenu mogu pokrenuti samo osobe s dopuštenjem Upravljanje serverom ili Upravljanje događajima. Zamoli neku od njih.
refuse-puzzle-closed = Taj zadatak više nije otvoren. Današnji je u `/ttt daily`.
refuse-practice-closed = Taj zadatak više nije spremljen. Novi je u `/ttt puzzle`.
refuse-no-such-puzzle = U načinu { $mode } broj poteza do pobjede u zadatku najviše je { $limit }. Odaberi manji `win_in` ili drugi `mode`.
refuse-puzzle-has-keys = Ta je naredba za igre. Za potez u zadatku pritisni gumb ispod njegove ploče. Ako je ploča nestala, upotrijebi { $command }. Igru možeš pronaći naredbom `/ttt games`.
refuse-result-hidden = Nitko drugi ne bi vidio tvoj rezultat jer ovdje nemaš dopuštenje Korištenje vanjskih aplikacija. Podijeli ga negdje drugdje naredbom `/ttt daily`.
refuse-cannot-post-there = Nisam uspio objaviti u tom kanalu pa nijedna postavka nije promijenjena. Daj mi ondje dopuštenja Prikaz kanala i Slanje poruka ili odaberi drugi pa pokušaj ponovno.
refuse-post-unconfirmed = Discord nije potvrdio moju objavu u tom kanalu pa nijedna postavka nije promijenjena. Objava se još može pojaviti. Pokušaj ponovno za koji trenutak.
refuse-daily-on-and-off = `daily_channel` uključuje dnevnu objavu, a `daily_off` je isključuje. Izostavi jedno od toga.
refuse-bot-stats = Botovi nemaju statistiku. Odaberi osobu.
refuse-no-such-season = Na ovom serveru traje sezona { $season }. Odaberi nju ili neku raniju, počevši od 1.
refuse-season-over = Ta je sezona već završila. Da završiš trenutačnu, upotrijebi `/ttt-admin new-season`.
refuse-server-only = To radi samo na serveru. `/ttt stats` radi i ovdje.
refuse-manage-server = Za to treba dopuštenje Upravljanje serverom. Obrati se adminu.
refuse-turn-seconds = `turn_seconds` mora biti od 1 do 604800 (sedam dana) ili 0 za zadanu vrijednost.
refuse-not-an-emoji = { $option } mora biti jedan emoji, standardni ili s ovog servera, ili `default`.
refuse-reserved-emoji = Ploče taj emoji koriste za nešto drugo. Odaberi drugi za { $option }.
refuse-same-marks = Obje bi strane imale isti znak. Odaberi dva različita.
refuse-unavailable = Trenutačno ne mogu pristupiti bazi podataka pa taj potez ili radnja nisu izvršeni. Ništa nije izgubljeno: pokušaj ponovno za koji trenutak.
refuse-unconfirmed = Baza podataka upravo mi je zakazala pa ne znam jesu li taj potez ili radnja spremljeni. Ako jesu, ploča će to uskoro pokazati; ako nisu, pokušaj ponovno.
refuse-forget-unfinished = Sve tvoje otvorene igre i izazovi su završeni, ali baza podataka zakazala je prije brisanja tvojih podataka. Za koji trenutak ponovno upotrijebi `/ttt forget`.
refuse-forget-unconfirmed = Baza podataka zakazala mi je usred posla. Neke su tvoje igre možda završene, a tvoji su podaci možda još spremljeni. Za koji trenutak ponovno upotrijebi `/ttt forget`.
refuse-internal = Nešto je kod mene pošlo po zlu. Pokušaj ponovno ili provjeri stanje svoje igre naredbom `/ttt board`.

describe-ttt = Igraj križić-kružić
describe-start = Izazovi nekoga ili igraj protiv računala
describe-start-opponent = Koga izazvati. Ako izostaviš, svatko se može pridružiti
describe-start-mode = Pravila igre
describe-start-level = Igraj protiv računala na ovoj razini
describe-start-first = Tko počinje
describe-start-clock = Vrijeme za potez. Zadano je prema serveru
describe-start-rated = Mijenja li igra rejting. Odaberi False za prijateljsku igru
describe-start-private = Odaberi True za igru protiv računala koju vidiš samo ti
describe-start-rules = Vlastita pravila umjesto načina igre, npr. 5x5 win 4 lose 3
describe-move = Odigraj polje po nazivu
describe-move-cell = Polje, npr. b2. U načinu Gravitacija stupac, npr. d
describe-board = Ponovno objavi svoju ploču
describe-draw = Ponudi remi
describe-undo = Vrati svoj zadnji potez
describe-hint = Zatraži savjet od računala
describe-resign = Predaj igru ili povuci svoj izazov
describe-games = Pronađi svoje igre
describe-arena = Održi turnir ovdje
describe-arena-mode = Pravila igre
describe-arena-minutes = Koliko minuta traje. Zadano je 15
describe-arena-clock = Vrijeme za potez. Zadano je 30 sekundi, za Ultimate minuta
describe-arena-starts-in = Minute do početka. Dotad se igrači mogu prijaviti
describe-arena-rules = Vlastita pravila umjesto načina igre, npr. 5x5 win 4 lose 3
describe-daily = Riješi današnji zadatak
describe-puzzle = Vježbaj na zadacima koliko želiš
describe-puzzle-mode = Pravila zadataka
describe-puzzle-win-in = Broj poteza do pobjede. Ako izostaviš, ovisi o tome kako ti ide
describe-stats = Prikaži rezultate i rejtinge
describe-stats-player = Čiju statistiku prikazati
describe-leaderboard = Prikaži najbolje
describe-leaderboard-mode = Koji način igre prikazati
describe-leaderboard-season = Koju sezonu prikazati. Zadana je trenutačna
describe-forget = Izbriši svoje podatke
describe-help = Objašnjenje naredbi, polja i načina igre
describe-settings = Prikaži ili promijeni postavke za križić-kružić na ovom serveru
describe-settings-language = Jezik kojim bot ovdje govori
describe-settings-turn-seconds = Sekunde po potezu ili 0 za zadanu vrijednost
describe-settings-x-mark = Jedan emoji za stranu koja igra prva ili default
describe-settings-o-mark = Jedan emoji za stranu koja igra druga ili default
describe-settings-daily-channel = Objavljuj zadatak u ovom kanalu svaki dan, od sada
describe-settings-daily-off = Odaberi True za prestanak objavljivanja zadatka
describe-settings-arena-hosts = Tko može pokrenuti arenu
describe-settings-default-mode = Način igre koji se koristi kad nijedan nije naveden
describe-settings-quiet = True: privatne solo igre, statistika i ljestvice te uredan kanal
describe-admin = Upravljaj ljestvicama za križić-kružić na ovom serveru
describe-exclude = Isključi nekoga s ljestvica i iz arena
describe-exclude-player = Koga isključiti
describe-include = Poništi isključenje
describe-include-player = Koga ponovno uključiti
describe-new-season = Završi ovu sezonu i pokreni rejtinge ispočetka
command-challenge-user = Igraj križić-kružić

terminal-welcome = Upiši `start` za dva igrača ili `start hard` za igru protiv računala. Zatim upiši polje, npr. `b2`, ili riječ u [zagradama]. `daily` otvara današnji zadatak, a `puzzle` zadatak za vježbu. `help` ispisuje naredbe i njihove opcije, a `quit` zatvara program.
terminal-player = Igrač { $number }
terminal-computer = Računalo
terminal-options = Opcije, kao u `/ttt start mode:big level:hard`
terminal-deadline = (preostalo: { $time })
