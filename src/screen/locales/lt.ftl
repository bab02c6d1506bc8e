# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Lietuviškai

mode-classic = Klasika
mode-misere = Atvirkštinis
mode-vanish = Nykstantis
mode-big = Didelis
mode-ultimate = Superlenta
mode-gravity = Gravitacija
mode-custom = Savos taisyklės
mode-squava = Squava
mode-torus = Toras
mode-mini = Mini gravitacija
mode-wide = Plati gravitacija
mode-squares = Kvadratai

summary-classic = Klasika: 3×3, trys iš eilės laimi
summary-misere = Atvirkštinis: 3×3, trys iš eilės pralaimi
summary-vanish = Nykstantis: 3×3, seniausias tavo ženklas išnyksta
summary-big = Didelis: 5×5, keturi iš eilės laimi
summary-ultimate = Superlenta: devynios lentos vienoje
summary-gravity = Gravitacija: ženklai krinta, keturi iš eilės laimi
summary-squava = Squava: keturi iš eilės laimi, bet trys pralaimi
summary-torus = Toras: keturi iš eilės 4×4 lentoje, kurios kraštai jungiasi
summary-mini = Mini gravitacija: penki stulpeliai, keturi iš eilės laimi
summary-wide = Plati gravitacija: devyni stulpeliai, keturi iš eilės laimi
summary-squares = Kvadratai: keturių ženklų kvadratas laimi

rule-classic = Trys iš eilės laimi.
rule-misere = Trys iš eilės pralaimi.
rule-vanish = Trys iš eilės laimi, bet ketvirtas tavo ženklas pašalina seniausią.
rule-big = Keturi iš eilės laimi.
rule-ultimate = Laimėk tris lentas vienoje linijoje. Tavo užimtas langelis lemia varžovo lentą.
rule-gravity = Klavišas įmeta tavo ženklą į ta raide pažymėtą stulpelį. Keturi iš eilės laimi.

how-classic = Paeiliui žymėkite po tuščią langelį. Linija gali eiti gulsčiai, stačiai arba įstrižai.
how-misere = Paeiliui žymėkite po tuščią langelį. Stenkis nepalikti varžovui nė vieno saugaus. Linija gali eiti gulsčiai, stačiai arba įstrižai.
how-vanish = Turi daugiausia tris ženklus. Tas, kuris išnyks pirmas, klavišuose rodomas kaip 💨 ir dingsta prieš įskaitant liniją. Lygiosios skelbiamos, kai pozicija susidaro tris kartus, arba po 100 ėjimų.
how-big = Paeiliui žymėkite po tuščią langelį. Linija gali eiti gulsčiai, stačiai arba įstrižai.
how-ultimate = Trys iš eilės laimi mažąją lentą. Jei užimi bet kurios lentos viršutinį kairįjį langelį, varžovas turi eiti viršutinėje kairiojoje lentoje, kuri apvedama 🟨. Jei ta lenta laimėta ar pilna, galima rinktis bet kurią atvirą.
how-gravity = Ženklas krinta į žemiausią tuščią stulpelio langelį. Klavišai nuo `a` iki `d` – keturi stulpeliai kairėje, o nuo `e` iki `g` – trys dešinėje. Linija gali eiti gulsčiai, stačiai arba įstrižai.
how-custom = Paeiliui dėkite po ženklą. Žaidimą nulemia pirma sudaryta figūra. Jei nė viena pusė nebegali jos sudaryti – lygiosios.
how-to-move = Spausk klavišą po lenta arba naudok `/ttt move`.

shape-row-win = { $count } iš eilės bet kuria kryptimi laimi.
shape-row-lose = { $count } iš eilės bet kuria kryptimi pralaimi.
shape-picture-win = { $count ->
    [1] Kad laimėtum, bet kur sudaryk šią figūrą, kad ir pasuktą ar veidrodinę:
   *[other] Kad laimėtum, bet kur sudaryk vieną iš šių figūrų, kad ir pasuktą ar veidrodinę:
}
shape-picture-lose = { $count ->
    [1] Pralaimėsi, jei bet kur sudarysi šią figūrą, kad ir pasuktą ar veidrodinę:
   *[other] Pralaimėsi, jei bet kur sudarysi vieną iš šių figūrų, kad ir pasuktą ar veidrodinę:
}
shape-exact-win = { $count ->
    [1] Kad laimėtum, užimk būtent šiuos langelius:
   *[other] Kad laimėtum, užimk visus vienos iš šių figūrų langelius:
}
shape-exact-lose = { $count ->
    [1] Pralaimėsi, jei užimsi būtent šiuos langelius:
   *[other] Pralaimėsi, jei užimsi visus vienos iš šių figūrų langelius:
}
shape-both = Ėjimas, kuriuo padaroma ir viena, ir kita, laimi.
shape-gravity = Ženklai krinta stulpeliu žemyn.
shape-wrap = Priešingi kraštai jungiasi.
shape-wrap-sides = Kairysis ir dešinysis kraštai jungiasi.
best-play-x = Pradedanti pusė, { $x }, gali garantuotai laimėti.
best-play-o = Antra einanti pusė, { $o }, gali garantuotai laimėti.
best-play-draw = Šansai lygūs: žaidžiant be klaidų – lygiosios.

level-easy = Lengvas
level-medium = Vidutinis
level-hard = Sunkus
level-expert = Eksperto

first-random = Atsitiktinai
first-me = Aš
first-opponent = Varžovas

board-a1 = viršutinė kairioji
board-b1 = viršutinė
board-c1 = viršutinė dešinioji
board-a2 = kairioji
board-b2 = vidurinė
board-c2 = dešinioji
board-a3 = apatinė kairioji
board-b3 = apatinė
board-c3 = apatinė dešinioji

forgotten-player = buvęs žaidėjas

challenge-direct = { $to }, { $from } meta tau iššūkį sužaisti kryžiukus-nuliukus!
challenge-open = { $from } nori žaisti kryžiukus-nuliukus. Prisijungti gali bet kas!
challenge-first = Pradeda { $player }.
challenge-first-joiner = Pradeda tas, kas prisijungs.
challenge-first-random = Kas pradės, lems burtai.
challenge-expires = Iššūkis nustos galioti { $deadline }.
terms-clock = { $time } ėjimui
terms-rated = Reitinguojamas
terms-unrated = Nereitinguojamas
terms-no-reminders = Nesu čia narys, tad negaliu priminti prieš baigiantis laikui. `/ttt games` parodo, kieno ėjimas.
challenge-declined = Iššūkis, kurį metė { $from }, atmestas.
challenge-withdrawn = { $from } atšaukė iššūkį.
challenge-replaced = { $from } pakeitė šį iššūkį nauju.
challenge-busy = { $from } pradėjo kitą žaidimą, tad šis iššūkis uždarytas.
challenge-expired = Iššūkis, kurį metė { $from }, nebegalioja. Mesk naują su `/ttt start`.

versus = { $x } prieš { $o }
last-move = Paskutinis ėjimas: { $mark } { $cell }
to-move = Eina { $player }
time-runs-out = Laikas baigsis { $deadline }.
how-to-resign = Pasiduoti gali su `/ttt resign`.
how-to-undo = Taip pat veikia `/ttt undo` ir `/ttt hint`.
quick-comes-first = Kol čia žaidi greitą žaidimą, komandos taikomos jam.
hint = Aš eičiau { $cell }.
assisted = Atšauktas ėjimas arba panaudota užuomina, tad šis žaidimas į statistiką neįtraukiamas.
tried-out = Šis žaidimas pradėtas nuo analizės pozicijos, tad į statistiką neįtraukiamas.
thinking = { $player } galvoja…
reminder = { $player }, tavo ėjimas. Laikas baigsis { $deadline }.
fading = Netrukus išnyks: { $marks }
board-in-play = Žaidžiama lenta: { $board }
free-choice = Laisvas pasirinkimas: rinkis lentą, tada jos langelį.
series = Serija: { $x } · { $o } · lygiosios: { $draws }
rematch-offered = { $player } nori revanšo.
rematch-offered-in = { $player } nori revanšo režimu „{ $mode }“.
rematch-started = Revanšas – žemiau.
private-game = Šis žaidimas privatus ir be laikrodžio. Jei jis dings, `/ttt board` jį grąžins.
how-to-refresh = Nieko nevyksta? Spausk 🔄.
how-to-refresh-typed = Nieko nevyksta? Naudok `/ttt board`.
how-to-accept = Jei sutinki, naudok `/ttt draw`.
own-offer-stands = Pasiūlei lygiąsias.

offer-draw-open = { $to }, { $from } siūlo lygiąsias.
offer-draw-accepted = { $to } priėmė lygiąsias, kurias pasiūlė { $from }.
offer-draw-declined = { $to } atmetė lygiąsias, kurias pasiūlė { $from }.
offer-draw-lapsed = Lygiųjų pasiūlymas, kurį pateikė { $from }, nebegalioja.
offer-undo-open = { $to }, { $from } prašo leisti atšaukti savo paskutinį ėjimą ir tavo atsakomąjį, jei jau paėjai.
offer-undo-accepted = { $to } sutiko, kad { $from } atšauktų ėjimą.
offer-undo-declined = { $to } nesutiko, kad { $from } atšauktų ėjimą.
offer-undo-lapsed = { $from } prašė leisti atšaukti ėjimą, bet prašymas nebegalioja.
offer-draw-note = Pasiūlymas galioja, kol { $to } paeis. Laikrodis nestabdomas.
offer-undo-note = Prašymas galioja iki kito ėjimo. Laikrodis nestabdomas.

ping-began = { $player }, { $opponent } priėmė tavo iššūkį, ir žaidimas („{ $mode }“) prasidėjo.
ping-ended = { $player }, žaidimas („{ $mode }“), kurį žaidėte tu ir { $opponent }, baigėsi.

won-three = laimi: trys iš eilės!
won-four = laimi: keturi iš eilės!
won-boards = laimi: trys lentos vienoje linijoje!
won-misere = laimi: { $loser } sudėjo tris iš eilės.
won-shape = laimi: figūra sudaryta!
won-by-losing-shape = laimi: { $loser } sudarė pralaiminčią figūrą.
won-resign = laimi: { $loser } pasidavė.
won-timeout = laimi: { $loser } pritrūko laiko.
draw-full = Lygiosios: ėjimų nebeliko.
draw-repetition = Lygiosios: ta pati pozicija susidarė tris kartus.
draw-limit = Lygiosios: sužaista 100 ėjimų.
draw-dead = Lygiosios: nė viena pusė nebegali sudaryti linijos.
draw-dead-custom = Lygiosios: nė viena pusė nebegali sudaryti figūros.
draw-timeout = Lygiosios: { $player } pritrūko laiko, bet kita pusė nebūtų galėjusi laimėti.
draw-agreed = Lygiosios bendru sutarimu.
ended-aborted = Žaidimas nutrauktas, kol dar nebuvo paėjusios abi pusės. Jis neįskaitomas.
ended-abandoned = Žaidimas nutrauktas: laikas baigėsi, kol dar nebuvo paėjusios abi pusės.
ended-idle = Žaidimas nutrauktas po septynių dienų be ėjimo. Jis neįskaitomas.
ended-undelivered = Žaidimas nutrauktas: nepavyko parodyti lentos. Jis neįskaitomas.
ended-stopped = Žaidimas sustabdytas, nes jo arena buvo užbaigta. Jis neįskaitomas.
ended-superseded = Palikai šį žaidimą, kad išbandytum kitą poziciją.
unrated-forfeit = Nereitinguojama: žaidimas baigėsi, kol dar nebuvo paėjusios abi pusės.
unrated-computer = Žaidimai su kompiuteriu nereitinguojami.
unrated-custom = Žaidimai pagal savas taisykles nereitinguojami.
unrated-friendly = Nereitinguojama: tai buvo draugiškas žaidimas.
unrated-excluded = Nereitinguojama: šis serveris vieną iš žaidėjų pašalino iš reitingų.
unrated-outside-server = Žaidimai ne serveryje nereitinguojami.
unrated-daily-limit = Nereitinguojama: žaidėjų porai skiriama po dešimt reitinguojamų žaidimų per dieną kiekvienu režimu.

button-accept = Priimti
button-decline = Atmesti
button-join = Prisijungti
button-cancel = Atšaukti
button-computer = Žaisti su kompiuteriu
button-resign = Pasiduoti
button-undo = Atšaukti ėjimą
button-hint = Užuomina
button-draw = Siūlyti lygiąsias
button-how = Kaip žaisti
button-boards = Kita lenta
button-rematch = Revanšas
button-why = Kodėl?
button-try-it = Išbandyti
button-moves = Visi ėjimai
button-patterns = Šablonai
button-other-patterns = Kiti šablonai
button-back = Atgal
button-keep-playing = Žaisti toliau
button-forget = Ištrinti mano duomenis
button-new-season = Pradėti naują sezoną
button-play = Žaisti
button-next-game = Kitas žaidimas
button-leave = Palikti eilę
button-withdraw = Atšaukti registraciją
button-own-place = Mano vieta
button-end = Baigti
button-end-arena = Baigti areną
button-try-again = Bandyti dar kartą
button-share = Bendrinti
button-practise = Treniruotis
button-next-puzzle = Kitas galvosūkis
button-daily = Spręsti dienos galvosūkį

menu-mode = Keisti režimą
menu-clock = Keisti ėjimo laiką
menu-computer = Žaisti su kompiuteriu: rinkis lygį
menu-rematch = Revanšas kitu režimu
menu-level = Revanšas kitu lygiu
go-to-move = Pereiti prie ėjimo nuo { $first } iki { $last }
menu-ranking = Rodyti kitą režimą

ask-resign = Pasiduoti? Šį žaidimą laimės tavo varžovas.
ask-abort = Palikti šį žaidimą? Jis vos prasidėjo, tad bus nutrauktas be rezultato.
ask-forget = Ištrinti viską, kas apie tave saugoma, visuose serveriuose? Tavo statistika ir reitingai dings visam laikui, o visi tebevykstantys tavo žaidimai baigsis taip, lyg pasiduotum.
forget-note = Dings ir tavo galvosūkių serija. Jei kuris nors serveris pašalino tave iš reitingų, tai liks galioti.
ask-new-season = Baigti { $season } sezoną? Čia paskelbsiu geriausius jo žaidėjus, o visi reitingai bus skaičiuojami iš naujo. Sezono lyderių lentelės ir bendri visų rezultatai išliks. To atšaukti negalima.
ask-end-arena = Baigti areną dabar? Naujos poros nebebus sudaromos. Vykstantys žaidimai bus sužaisti iki galo ir įskaityti.
ask-stop-arena = Baigti areną nelaukiant paskutinių žaidimų? Jie bus sustabdyti ir neįskaityti.
ask-which-move = Kuriame žaidime nori eiti { $cell }?
ask-which-board = Kurią lentą nori pamatyti?
ask-which-draw = Kuriame žaidime nori pasiūlyti lygiąsias?
ask-which-undo = Kuriame žaidime nori atšaukti ėjimą?
ask-which-hint = Kuriame žaidime nori užuominos?
ask-which-resign = Iš kurio nori pasitraukti?
which-just-ended = Čia ką tik baigėsi kitas tavo žaidimas, tad kol kas nieko nedariau.
which-private = privatus
which-challenge = tavo iššūkis
which-more = Kitus savo žaidimus rasi su `/ttt games`.
done-resigned = Palikai žaidimą.
done-withdrawn = Tavo iššūkis atšauktas.
done-computer-plays-on = Lygiųjų atsisakau: manau, mano pozicija geresnė. Tavo ėjimas.
done-forgotten = Atlikta. Saugomuose duomenyse tavęs nebėra, nebent kuris nors serveris pašalino tave iš reitingų.
done-excluded = { $player } nebedalyvauja šio serverio lyderių lentelėse ir arenose, o šio asmens žaidimai nereitinguojami. Tai atšaukia `/ttt-admin include`.
done-included = { $player } dalyvauja šio serverio reitinguose, lyderių lentelėse ir arenose.
done-new-season = Prasidėjo { $season } sezonas.
done-arena-ended = Naujos poros nebebus sudaromos. Prizininkus paskelbsiu po paskutinio žaidimo.
done-arena-stopped = Paskutiniai žaidimai sustabdyti. Tuoj paskelbsiu prizininkus.
done-nothing = Niekas nepakeista.
done-elsewhere = Atlikta. Padėtį rodo žaidimo lenta.

why-grid = Teisėjas skaito lentą eilutė po eilutės kaip vieną simbolių seką:
why-large-grid = Teisėjas skaito lentą kaip vieną simbolių seką, čia rodomą po eilutę:
why-big-board = Teisėjas skaito didžiąją lentą kaip vieną seką, po simbolį kiekvienai mažajai lentai:
why-small-board = Teisėjas skaito paskutinio ėjimo lentą ({ $board }) eilutė po eilutės kaip vieną simbolių seką:
why-matched = Atitiko šis šablonas:
why-explained = `([^.])` pagauna { $mark } čia: { $first }. Kiekvienas `\1` vėl reikalauja to ženklo ir randa jį čia: { $rest }.
why-dots = Kiekvienas paprastas `.` praleidžia vieną vietą.
why-counts = Kiekvienas paprastas `.` praleidžia vieną vietą arba tiek, kiek rodo skaičius po jo.
why-also = Atitiko ir { $pattern } šiose vietose: { $cells }.
why-no-match = Neatitiko nė vienas jo šablonas (iš viso jų { $count }), tad linijos nėra.
why-patterns = Štai teisėjo šablonai (iš viso { $count }), po vieną kiekvienai linijai ar figūrai. Po ėjimo jis tikrina tuos, kurie eina per tą langelį.
why-patterns-lose = Kas sudaro vieną iš pateiktų aukščiau, pralaimi.
why-patterns-page = Puslapis { $number } iš { $total }
why-start = Prieš pirmą ėjimą
why-move = Ėjimas { $number } iš { $total }
why-flags = `?` žymi įrodytą klaidą, o `?!` – ėjimą, kuriuo kompiuteris abejoja.
why-key-moves = Lemiami ėjimai, pradedant blogiausiu
why-key-move = { $number } ėjimas:
why-decided = Tai nulėmė žaidimą.
why-flawless = Nė viena pusė nesuklydo.
why-none-found = Kompiuteris aiškios klaidos nerado, bet negalėjo įrodyti, kad jos nebuvo.
why-opening = Pirmas ėjimas { $cell } garantuoja { $mark } pergalę: žaidžiant be klaidų, jokia gynyba nepadės.

why-wins = Šis ėjimas laimi.
why-kept-win = Šis ėjimas išsaugo pergalę.
why-kept-draw = Šis ėjimas išsaugo lygiąsias.
why-kept-loss = Varžovui žaidžiant be klaidų, žaidimas jau buvo pralaimėtas.
why-mistake = { $played } buvo klaida.
why-missed-win = Ėjimu { $played } praleista proga eiti { $better } ir laimėti per { $count ->
        [one] { $count } ėjimą.
        [few] { $count } ėjimus.
       *[other] { $count } ėjimų.
    }
why-threw-win = Ėjimu { $played } paleista pergalė. Ėjimas { $better } būtų laimėjęs.
why-threw-draw = Po { $played } pozicija pralaimėta. Ėjimas { $better } būtų išsaugojęs lygiąsias.
why-lost-at-once = Ėjimu { $played } iškart pralaimėta. Ėjimas { $better } būtų padėjęs to išvengti.
why-missed-block = Ėjimu { $played } neužblokuotas langelis { $better }.
why-allowed-fork = Ėjimas { $played } leido sukurti dvigubą grėsmę langelyje { $cell }. Ėjimas { $better } būtų tam sutrukdęs.
why-allowed-win = Ėjimas { $played } leido { $mark } garantuotai laimėti per { $count ->
        [one] { $count } ėjimą
        [few] { $count } ėjimus
       *[other] { $count } ėjimų
    }. Ėjimas { $better } būtų tam sutrukdęs.
why-opinion-fine = Kompiuterio nuomonė: neblogas ėjimas.
why-opinion-better = Kompiuterio nuomone, ėjimas { $played } atrodo silpnesnis už { $better }.
why-win-to-draw = Taip pergalė virto lygiosiomis.
why-win-to-loss = Taip pergalė virto pralaimėjimu.
why-draw-to-loss = Taip lygiosios virto pralaimėjimu.
why-wins-in = Iš šios pozicijos { $mark } laimi per { $count ->
        [one] { $count } ėjimą.
        [few] { $count } ėjimus.
       *[other] { $count } ėjimų.
    }
why-wins-by-force = Iš šios pozicijos { $mark } gali garantuotai laimėti.

stats-server = { $player } šiame serveryje
stats-direct = { $player } ne serveriuose
stats-none = Baigtų žaidimų dar nėra. Pradėk žaidimą su `/ttt start`.
stats-people = Su žmonėmis
stats-computer = Su kompiuteriu
stats-rating = reitingas { $rating }
stats-streak = Pergalių serija: dabar { $streak }, geriausia { $best }
stats-head-to-head = Tarpusavio žaidimai: { $rival }
stats-arenas = Laimėta arenų: { $count }
tally-short = { $wins }L { $losses }P { $draws }Lg
provisional = ≈ žymi preliminarų reitingą, kuris nusistovi sužaidus daugiau.
provisional-rank = Iki tol jis rikiuojamas žemiau nusistovėjusių.
leaderboard-title = Lyderių lentelė
leaderboard-empty = Šio režimo reitingo dar niekas neturi. Sužaisk žaidimą su kitu žmogumi, ir pirmasis reitingas bus tavo: { $command }
leaderboard-own = { $player }, tavo vieta – { $rank }, reitingas – { $rating }.
leaderboard-unranked = { $player }, šio režimo reitingo dar neturi.
season = { $season } sezonas
season-empty = Tą sezoną šio režimo reitingo niekas neturėjo.
season-over = { $season } sezonas baigėsi!
season-begins = Prasideda { $season } sezonas, reitingai skaičiuojami iš naujo. Senuosius rasi su { $command }.

games-none = Vykstančių žaidimų neturi. Pradėk žaidimą su `/ttt start`.
games-own-turn = Tavo ėjimas
games-to-answer = Laukiama tavo atsakymo
games-challenge = iššūkis
games-rematch = revanšo pasiūlymas
games-offer-draw = lygiųjų pasiūlymas
games-offer-undo = atšaukimo prašymas
games-their-turn = Laukiama varžovo
games-finished = Paskutiniai tavo žaidimai
games-won = Laimėta
games-lost = Pralaimėta
games-drawn = Lygiosios
games-assisted = su pagalba

arena = Arena
arena-starts = prasidės { $time }
arena-ends = baigsis { $time }
arena-last-games = baigiami paskutiniai žaidimai
arena-finished = galutinė rikiuotė
arena-how = Spausk **Žaisti** ir gausi varžovą. Ateiti ir išeiti gali kada nori.
arena-how-to-sign-up = Spausk **Žaisti**, kad užsiregistruotum, ir paminėsiu tave, kai prasidės.
arena-call = Arena prasidėjo! Spausk **Žaisti** ir gausi varžovą.
arena-rules = Pergalė – 2 taškai, lygiosios – 1. Laikas ėjimui – { $time }.
arena-points = { $points } tšk.
arena-players = Žaidėjų: { $count }
arena-signed-up = Užsiregistravo: { $count }
arena-waiting = Eilėje: { $count }
arena-featured = Lyderių žaidimas, vėluojantis kelias sekundes:
arena-over = Arena baigėsi!
arena-no-games = Nė vienas žaidimas nebuvo baigtas, tad prizininkų nėra.
arena-tie-wins = Taškų po lygiai, bet { $ahead } yra aukščiau nei { $behind }: daugiau pergalių.
arena-tie-games = Taškų po lygiai, bet { $ahead } yra aukščiau nei { $behind }: mažiau žaidimų.
arena-tie-joined = Taškų po lygiai, bet { $ahead } yra aukščiau nei { $behind }: prisijungė anksčiau.
arena-queued = Esi eilėje. Lik čia: tavo lenta atsiras šioje žinutėje be paminėjimo.
arena-will-call = Užsiregistravai. Paminėsiu tave, kai prasidės.
arena-not-queued = Tavęs nėra eilėje.
arena-place = Vieta: { $rank } iš { $count }
arena-no-place = Šioje arenoje rezultato neturi.
arena-standings = Rikiuotė:

puzzle-win-in = Pergalė per { $count ->
        [one] { $count } ėjimą
        [few] { $count } ėjimus
       *[other] { $count } ėjimų
    }
puzzle-task = Tavo ženklas – { $mark }. { $count ->
        [one] Laimėk per { $count } ėjimą.
        [few] Garantuotai laimėk per { $count } ėjimus.
       *[other] Garantuotai laimėk per { $count } ėjimų.
    }
puzzle-go-on = Kol kas teisingai. { $mark } liko ėjimų: { $count }
puzzle-vanishing = Ženklai nyksta tokia tvarka: { $marks }
puzzle-refuted = Ne { $played }: { $mark } atsako { $answer }, ir nebegali garantuotai laimėti per likusius ėjimus.
puzzle-refuted-loses = Ne { $played }: { $mark } atsako { $answer } ir laimi.
puzzle-refuted-at-once = Ne { $played }: taip iškart pralaimi.
puzzle-refuted-draws = Ne { $played }: taip žaidimas baigiasi lygiosiomis.
puzzle-solution = Sprendimas: { $moves }
puzzle-solved = Išspręsta!
practice-title = Treniruotė

daily-title = Dienos galvosūkis
daily-try = Bandymas { $number } iš { $total }
daily-wrong = Ne { $played }: šis ėjimas negarantuoja pergalės per likusius ėjimus. Pabaigoje pamatysi kodėl.
daily-failed = Tai buvo paskutinis tavo bandymas. Štai galvosūkis dar kartą.
daily-streak = Galvosūkių serija: dabar { $streak }, geriausia { $best }
daily-next = Kitas dienos galvosūkis: { $time }
daily-shared-solved = { $player } išsprendė { $number } bandymu iš { $total }.
daily-shared-failed = { $player } neišsprendė. Panaudota bandymų: { $total }.
daily-shared-streak = Galvosūkių serija: { $streak }
daily-invitation = Turi tris bandymus, o savo lentą matai tik tu.
daily-solvers = Šiame serveryje išsprendė: { $count }
daily-more-solvers = Ir dar { $count }.
daily-streaks = Ilgiausios serijos: { $players }

settings-title = Šio serverio nustatymai
settings-language = Kalba: { $value }
settings-turn = Laikas ėjimui: { $value }
settings-marks = Ženklai: { $x } ir { $o }
settings-daily = Dienos galvosūkis: { $value }
settings-daily-gone = sustabdytas, nes kanalas { $channel } ištrintas arba nuo manęs paslėptas. Kad vėl įjungtum, nustatyk { $option }.
settings-hosts = Kas gali pradėti areną: { $value }
settings-mode = Režimas, kai jis nenurodytas: { $value }
settings-quiet = Tyla: { $value }
settings-quiet-on = įjungta. Žaidimai su kompiuteriu, statistika ir lyderių lentelės rodomi privačiai, nepanaudoti iššūkiai ištrinami, o baigtų žaidimų lentos sumažinamos.
settings-quiet-off = išjungta
hosts-anyone = Bet kas
hosts-staff = Administracija („Valdyti serverį“ arba „Valdyti renginius“)
settings-off = neskelbiamas
settings-auto = Automatiškai
settings-default = { $value } (numatyta)
settings-note = Naujas laikas nuo šiol taikomas iššūkiams ir žaidimams, nebent juose pasirinktas `clock`.
settings-marks-note = Kai šie ženklai netelpa į žinutę arba Discord jų nepriima, lentose naudojami numatytieji.

days = { $count ->
        [one] { $count } diena
        [few] { $count } dienos
       *[other] { $count } dienų
    }
hours = { $count ->
        [one] { $count } valanda
        [few] { $count } valandos
       *[other] { $count } valandų
    }
minutes = { $count ->
        [one] { $count } minutė
        [few] { $count } minutės
       *[other] { $count } minučių
    }
seconds = { $count ->
        [one] { $count } sekundė
        [few] { $count } sekundės
       *[other] { $count } sekundžių
    }

button-help-commands = Komandos
button-help-modes = Režimai
button-help-cells = Langeliai
button-help-rules = Laikas ir pasiūlymai
button-help-admins = Administratoriams
help-menu = Iššūkį gali mesti ir taip: ilgai spausk vardą arba spustelėk jį dešiniuoju mygtuku, rinkis „Programėlės“, tada { $command }.
help-cells = Stulpeliai – raidės, eilutės – skaičiai, tad `a1` yra viršuje kairėje. Tinka ir `B2`, `2b` bei `2,3` (eilutė, tada stulpelis). 3×3 lentoje – dar nuo `1` iki `9` ir angliški žodžiai, pvz., `top left`. Režimu „Gravitacija“ užtenka stulpelio: `d` arba `4`.
help-rule-details = „Nykstantis“ baigiasi lygiosiomis, kai pozicija susidaro tris kartus, arba po 100 ėjimų. Režimu „Superlenta“, jei tave nusiunčia į laimėtą ar pilną lentą, gali eiti bet kurioje atviroje.
help-own-rules = Arba susikurk savo žaidimą, pvz., `/ttt start rules:5x5 win 4 lose 3`. Nurodyk dydį, tada `win` arba `lose` su viena ar keliomis figūromis, o jei nori – `gravity` ar `wrap`.
help-own-shapes = Figūra – tai ženklų iš eilės skaičius, pvz., `4`, arba piešinys su `/` tarp eilučių, pvz., `XXX/.X.`. Visos lentos piešinys be `/` reiškia būtent tuos langelius. `wrap` sujungia priešingus kraštus.
help-clock = `clock` nustato laiką ėjimui nuo `30s` iki `3d`. Jam pasibaigus pralaimi, nebent varžovas nebūtų galėjęs laimėti.
help-rated = Žmonių žaidimai serveryje reitinguojami. `rated:false` sukuria draugišką žaidimą, kuriame galima atšaukti ėjimus.
help-several = Kanale gali turėti vieną greitą, vieną privatų žaidimą ir su kiekvienu varžovu po vieną lėtą (ėjimui – valanda ar daugiau). Komandos taikomos greitam žaidimui. Jei jo nėra ir neaišku, kurį turi omenyje, paklausiu.
help-offers = `/ttt draw` ir `/ttt undo` atsiklausia varžovo. Lygiųjų pasiūlymas galioja iki jo ėjimo, o prašymas atšaukti ėjimą – iki kito ėjimo. Jei jis nesutiko, paeik ir tik tada klausk vėl.
help-computer = Kompiuteris sutinka su lygiosiomis, nebent jo pozicija geresnė. Jis visada leidžia atšaukti ėjimą ar gauti užuominą, bet tada žaidimas neįtraukiamas į statistiką.
help-arena = Arenoje pergalė – 2 taškai, lygiosios – 1. Kai taškų po lygiai, lemia daugiau pergalių, tada – mažiau žaidimų.
help-daily = `/ttt daily` vidurnaktį (UTC) pateikia naują galvosūkį su trimis bandymais. Spręsk kasdien ir augink seriją. `/ttt puzzle` turi begalę kitų treniruotėms.

refuse-unknown-command = Nežinau tokios komandos ar parinkties. Žr. `/ttt help`.
refuse-misspelt = Nežinau tokio žodžio. Gal turėjai omenyje { $word }?
refuse-unknown-choice = { $option } reikšmė turi būti viena iš šių: { $choices }.
refuse-missing-option = Šiai komandai reikia { $option }.
refuse-too-long = { $option } reikšmė per ilga. Simbolių riba – { $limit }.
refuse-unknown-button = Nežinau tokio mygtuko. Pabandyk `/ttt board` arba `/ttt start`.
refuse-self = Negali mesti iššūkio sau. Pasirink ką nors kitą arba `level`, jei nori žaisti su kompiuteriu.
refuse-bot = Kiti botai žaisti negali. Pasirink žmogų arba `level`, jei nori žaisti su manimi.
refuse-level-with-person = `level` skirta žaidimams su kompiuteriu. Pašalink `level` arba `opponent`.
refuse-private-with-person = Privatus gali būti tik žaidimas su kompiuteriu. Pašalink `private` arba `opponent`.
refuse-private-with-clock = Privačiame žaidime laikrodžio nėra. Pašalink `private` arba `clock`.
refuse-cannot-be-rated = Reitinguojami gali būti tik žmonių žaidimai serveryje. Nenurodyk `rated`.
refuse-rated-with-rules = Žaidimai pagal savas taisykles nereitinguojami. Pašalink `rated` arba `rules`.
refuse-mode-with-rules = Ir `mode`, ir `rules` parenka žaidimą. Palik tik vieną iš jų.
refuse-rules-too-long = Nesutrumpintų taisyklių simbolių riba – { $limit }. Pvz.: { $example }
refuse-rules-no-size = { $word } nėra lentos dydis, o jis rašomas pirmas. Pvz.: { $example }
refuse-rules-board-size = { $word } turi būti nuo `3x3` iki `5x5`, o su `gravity` – iki `9x7`. Pvz.: { $example }
refuse-rules-unknown-word = { $word } nėra figūra, `win`, `lose`, `gravity` ar `wrap`. Pvz.: { $example }
refuse-rules-no-effect = Prieš { $word } reikia `win` arba `lose`. Pvz.: { $example }
refuse-rules-no-shape = Po { $word } reikia figūros. Pvz.: { $example }
refuse-rules-no-goal = Po { $word } pridėk `win` arba `lose` ir figūrą. Pvz.: { $example }
refuse-rules-shape-size = { $word } turi turėti nuo 2 iki 7 langelių. Pvz.: { $example }
refuse-rules-does-not-fit = { $word } netelpa šioje lentoje. Pvz.: { $example }
refuse-rules-pattern = { $word } nėra teisėjo šablonas šiai lentai. Pvz.: { $example }
refuse-rules-many-shapes = { $word } – viena figūra per daug: riba yra 8. Pvz.: { $example }
refuse-nobody-else = Šio pokalbio niekas kitas nemato. Mesk iššūkį bendrame kanale arba nenurodyk `opponent` ir žaisk su manimi.
refuse-nobody-would-see = Niekas kitas nematytų tavo iššūkio, nes čia neturi leidimo „Naudoti išorines programėles“. Paprašyk, kad administratorius jį suteiktų, arba pasirink `level` ir žaisk su kompiuteriu.
refuse-not-your-challenge = Šis mygtukas skirtas ne tau. Mesk savo iššūkį su `/ttt start`.
refuse-own-challenge = Tai tavo iššūkis. Palauk, kol jį priims varžovas.
refuse-not-your-terms = Šį iššūkį gali keisti tik { $player }. Paprašyk pakeisti arba mesk savo su `/ttt start`.
refuse-terms-changed = Iššūkis ką tik pakeistas, tad žaidimas neprasidėjo. Perskaityk jį iš naujo ir, jei tinka, spausk dar kartą.
refuse-challenge-closed = Šis iššūkis nebegalioja. Mesk naują su `/ttt start`.
refuse-already-playing = { $player } šiame kanale jau žaidžia greitą žaidimą. Bandyk jam pasibaigus, naudok kitą kanalą arba pasirink bent valandos `clock`.
refuse-already-playing-slow = Šiame kanale jau vyksta lėtas žaidimas su šiuo varžovu. Pirma jį užbaik, naudok kitą kanalą arba pasirink trumpesnį nei valandos `clock`.
refuse-already-playing-private = Šiame kanale jau turi privatų žaidimą. Pirma jį užbaik. `/ttt board` jį grąžins, nebent čia žaidi greitą žaidimą.
refuse-just-declined = { $player } atmetė paskutinį tavo iššūkį, tad reikia palaukti dešimt minučių. Vėl mesti iššūkį šiam žmogui galėsi { $time }.
refuse-too-many = { $player } pasiekė nebaigtų žaidimų ir iššūkių ribą ({ $limit }). Pirma kuris nors turi baigtis.
refuse-many-challenges = Pasiekei nepriimtų iššūkių ribą: { $limit } per dešimt minučių. Kitą galėsi mesti { $time }.
refuse-many-games = Pasiekei čia pradėtų ir iki galo nesužaistų žaidimų ribą: { $limit } per dešimt minučių. Kitą galėsi pradėti { $time }.
refuse-many-boards = Čia pasiekei `/ttt board` ir `/ttt undo` ribą: { $limit } per dešimt minučių. Vėl jas naudoti galėsi { $time }. Ėjimai veikia kaip įprasta.
refuse-many-offers = Čia pasiekei pasiūlymų ribą: { $limit } per dešimt minučių. Vėl siūlyti galėsi { $time }.
refuse-many-records = Pasiekei statistikos ir lyderių lentelių rodymo ribą: { $limit } per dešimt minučių. Vėl prašyti galėsi { $time }.
refuse-many-shares = Pasiekei rezultatų bendrinimo ribą: { $limit } per dešimt minučių. Vėl bendrinti galėsi { $time }.
refuse-many-arenas = Pasiekei naujų arenų ribą: { $limit } per valandą. Kitą galėsi pradėti { $time }.
refuse-read-only = Šiame kanale negali siųsti žinučių, tad negaliu čia skelbti už tave. Naudok kanalą, kuriame gali rašyti.
refuse-shared-here = Šį rezultatą čia jau bendrinai. Jei nori bendrinti kitame kanale, ten naudok `/ttt daily`.
refuse-no-game = Šiame kanale žaidimo neturi. Pradėk jį su `/ttt start` arba rask savuosius su `/ttt games`.
refuse-not-your-game = Šiame žaidime nedalyvauji. Pradėk savo su `/ttt start`.
refuse-not-your-turn = Dabar ne tavo ėjimas. Palauk, kol paeis varžovas.
refuse-game-over = Šis žaidimas baigėsi. Pradėk kitą su `/ttt start`.
refuse-game-gone = Šis žaidimas nebesaugomas. Pradėk kitą su `/ttt start`.
refuse-unreadable-cell = Nesuprantu, koks tai langelis. Nurodyk raidę ir skaičių nuo `a1` iki { $last }.
refuse-off-board = Šis langelis už lentos ribų. Rinkis nuo `a1` iki { $last }.
refuse-taken = Langelis { $cell } užimtas. Rinkis tuščią.
refuse-wrong-board = Dabar žaidžiama kitoje lentoje. Rinkis langelį nuo { $first } iki { $last }.
refuse-closed-board = Ši lenta jau laimėta. Rinkis langelį atviroje lentoje.
refuse-unreadable-column = Nesuprantu, koks tai stulpelis. Nurodyk raidę nuo `a` iki { $letter } arba skaičių nuo `1` iki { $number }.
refuse-column-full = Stulpelis { $column } pilnas. Rinkis kitą.
refuse-lands-elsewhere = Šiame stulpelyje ženklas nukristų į { $cell }. Rinkis tą langelį arba kitą stulpelį.
refuse-position-changed = Per tą laiką pozicija pasikeitė. Pažiūrėk į lentą ir bandyk dar kartą.
refuse-early-draw = Lygiąsias galima siūlyti, kai paeina abi pusės. Iki tol `/ttt resign` baigia žaidimą be rezultato.
refuse-offer-stands = Šiame žaidime pasiūlymas jau laukia atsakymo. Bandyk vėl, kai į jį bus atsakyta arba jis nustos galioti.
refuse-offer-declined = Paskutinis tavo pasiūlymas atmestas. Paeik ir tik tada siūlyk vėl.
refuse-own-offer = Tai tavo pasiūlymas. Palauk varžovo atsakymo.
refuse-offer-hidden = Varžovas nematytų tavo pasiūlymo, nes čia neturi leidimo „Naudoti išorines programėles“. Paprašyk, kad administratorius jį suteiktų.
refuse-nothing-to-undo = Neturi ėjimo, kurį galėtum atšaukti. Pirma paeik.
refuse-undo-rated = Reitinguojamame žaidime ėjimai neatšaukiami. Jei nori žaisti su atšaukimu, naudok `/ttt start rated:false`.
refuse-undo-arena = Arenoje ėjimai neatšaukiami. Jei nori žaisti su atšaukimu, naudok `/ttt start rated:false`.
refuse-hint = Užuominos duodamos tik žaidžiant su kompiuteriu. Po šio žaidimo 🔍 parodys geriausius ėjimus.
refuse-rematch-started = Revanšas jau prasidėjo. Kol jis vyksta, jį parodys `/ttt board`.
refuse-opponent-forgotten = Tavo varžovo duomenys ištrinti, tad revanšo nebus. Naudok `/ttt start`.
refuse-cannot-post = Arenai reikia kanalo serveryje, kurio narys esu, ir turiu galėti tą kanalą matyti bei jame siųsti žinutes. Kreipkis į administratorių arba bandyk kitą kanalą.
refuse-out-of-range = { $option } turi būti nuo 1 iki { $limit }.
refuse-arena-running = Šiame kanale jau yra arena. Prisijunk prie jos arba naudok kitą kanalą.
refuse-arena-over = Ši arena baigėsi. Pasibaigus paskutiniam jos žaidimui, `/ttt arena` pradės naują.
refuse-arena-full = Ši arena pilna (žaidėjų: { $limit }). Pradėk naują kitame kanale su `/ttt arena`.
refuse-excluded = Šis serveris pašalino tave iš savo arenų. Kreipkis į administratorių.
refuse-finish-first = Pirma užbaik savo greitą žaidimą šiame kanale, tada spausk dar kartą.
refuse-not-your-arena = Areną gali baigti tik ją pradėjęs žmogus arba turintieji leidimą „Valdyti serverį“ ar „Valdyti renginius“. Jei nebenori žaisti, tiesiog nestok į eilę.
refuse-last-games = Naujos poros nebesudaromos. Paskutinius žaidimus gali sustabdyti tik turintieji leidimą „Valdyti serverį“ arba „Valdyti renginius“.
refuse-staff-host = Šiame serveryje areną gali pradėti tik turintieji leidimą „Valdyti serverį“ arba „Valdyti renginius“. Paprašyk kurio nors iš jų.
refuse-puzzle-closed = Šis galvosūkis jau uždarytas. Šiandienos galvosūkį rasi su `/ttt daily`.
refuse-practice-closed = Šis galvosūkis nebesaugomas. Naują gausi su `/ttt puzzle`.
refuse-no-such-puzzle = Režimo „{ $mode }“ galvosūkiuose ėjimų iki pergalės būna daugiausia { $limit }. Pasirink mažesnį `win_in` arba kitą `mode`.
refuse-puzzle-has-keys = Ši komanda skirta žaidimams. Kad paeitum galvosūkyje, spausk klavišą po jo lenta. Jei lenta dingo, naudok { $command }. Žaidimą rasi su `/ttt games`.
refuse-result-hidden = Niekas kitas nematytų tavo rezultato, nes čia neturi leidimo „Naudoti išorines programėles“. Bendrink jį kitur per `/ttt daily`.
refuse-cannot-post-there = Nepavyko paskelbti tame kanale, tad nustatymai nepakeisti. Suteik man ten leidimus „Peržiūrėti kanalą“ ir „Siųsti žinutes“ arba pasirink kitą kanalą ir bandyk dar kartą.
refuse-post-unconfirmed = Discord nepatvirtino mano žinutės tame kanale, tad nustatymai nepakeisti. Žinutė dar gali pasirodyti. Netrukus bandyk dar kartą.
refuse-daily-on-and-off = `daily_channel` įjungia kasdienį skelbimą, o `daily_off` jį išjungia. Palik tik vieną iš jų.
refuse-bot-stats = Botai statistikos neturi. Pasirink žmogų.
refuse-no-such-season = Šiame serveryje vyksta { $season } sezonas. Rinkis jį arba ankstesnį, pradedant nuo 1.
refuse-season-over = Tas sezonas jau baigėsi. Dabartinį gali baigti su `/ttt-admin new-season`.
refuse-server-only = Tai veikia tik serveryje. `/ttt stats` veikia ir čia.
refuse-manage-server = Tam reikia leidimo „Valdyti serverį“. Kreipkis į administratorių.
refuse-turn-seconds = `turn_seconds` turi būti nuo 1 iki 604800 (septynios dienos) arba 0, jei nori numatytojo laiko.
refuse-not-an-emoji = { $option } turi būti vienas jaustukas (standartinis ar šio serverio) arba `default`.
refuse-reserved-emoji = Šis jaustukas lentose naudojamas kitam tikslui. Parinkčiai { $option } rinkis kitą.
refuse-same-marks = Abi pusės turėtų tą patį ženklą. Pasirink du skirtingus.
refuse-unavailable = Dabar nepasiekiu savo duomenų bazės, tad ėjimas ar veiksmas neatliktas. Niekas neprarasta: netrukus bandyk dar kartą.
refuse-unconfirmed = Ką tik sutriko mano duomenų bazė, tad nežinau, ar tas ėjimas arba veiksmas išsaugotas. Jei taip, lenta netrukus tai parodys; jei ne, bandyk dar kartą.
refuse-forget-unfinished = Visi nebaigti tavo žaidimai ir iššūkiai užbaigti, bet mano duomenų bazė sutriko dar neištrynus tavo duomenų. Netrukus vėl naudok `/ttt forget`.
refuse-forget-unconfirmed = Mano duomenų bazė sutriko pusiaukelėje. Kai kurie tavo žaidimai galėjo baigtis, o duomenys gali būti tebesaugomi. Netrukus vėl naudok `/ttt forget`.
refuse-internal = Man kažkas nepavyko. Bandyk dar kartą arba pažiūrėk žaidimo padėtį su `/ttt board`.

describe-ttt = Žaisti kryžiukus-nuliukus
describe-start = Mesti iššūkį žmogui arba žaisti su kompiuteriu
describe-start-opponent = Kam mesti iššūkį. Nenurodžius prisijungti galės bet kas
describe-start-mode = Žaidimo taisyklės
describe-start-level = Žaisti su kompiuteriu šiuo lygiu
describe-start-first = Kas pradeda
describe-start-clock = Laikas ėjimui. Nenurodžius – kaip nustatyta serveryje
describe-start-rated = Ar žaidimas keičia reitingus. Draugiškam žaidimui rinkis False
describe-start-private = Rinkis True, kad žaidimą su kompiuteriu matytum tik tu
describe-start-rules = Savos taisyklės vietoj režimo, pvz., 5x5 win 4 lose 3
describe-move = Paeiti nurodant langelį
describe-move-cell = Langelis, pvz., b2. Režimu „Gravitacija“ – stulpelis, pvz., d
describe-board = Vėl parodyti tavo lentą
describe-draw = Siūlyti lygiąsias
describe-undo = Atšaukti paskutinį savo ėjimą
describe-hint = Paprašyti kompiuterio užuominos
describe-resign = Pasiduoti arba atšaukti savo iššūkį
describe-games = Rasti savo žaidimus
describe-arena = Surengti čia turnyrą
describe-arena-mode = Žaidimo taisyklės
describe-arena-minutes = Trukmė minutėmis. Nenurodžius – 15
describe-arena-clock = Laikas ėjimui. Nenurodžius – 30 sek., o režimu „Superlenta“ – minutė
describe-arena-starts-in = Minutės iki pradžios. Tuo metu galima registruotis
describe-arena-rules = Savos taisyklės vietoj režimo, pvz., 5x5 win 4 lose 3
describe-daily = Spręsti dienos galvosūkį
describe-puzzle = Treniruotis sprendžiant kiek nori galvosūkių
describe-puzzle-mode = Galvosūkių taisyklės
describe-puzzle-win-in = Kiek ėjimų iki pergalės. Nenurodžius – pagal tai, kaip tau sekasi
describe-stats = Rodyti rezultatus ir reitingus
describe-stats-player = Kieno statistiką rodyti
describe-leaderboard = Rodyti geriausius
describe-leaderboard-mode = Kurio režimo lyderius rodyti
describe-leaderboard-season = Kurį sezoną rodyti. Nenurodžius – dabartinį
describe-forget = Ištrinti savo duomenis
describe-help = Paaiškinti komandas, langelius ir režimus
describe-settings = Rodyti ar keisti serverio kryžiukų-nuliukų nustatymus
describe-settings-language = Kalba, kuria botas čia kalba
describe-settings-turn-seconds = Sekundės ėjimui arba 0 – numatytasis laikas
describe-settings-x-mark = Vienas jaustukas pradedančiai pusei arba default
describe-settings-o-mark = Vienas jaustukas antrai pusei arba default
describe-settings-daily-channel = Nuo dabar kasdien skelbti galvosūkį šiame kanale
describe-settings-daily-off = Rinkis True, kad galvosūkis nebebūtų skelbiamas
describe-settings-arena-hosts = Kas gali pradėti areną
describe-settings-default-mode = Režimas, kai jis nenurodytas
describe-settings-quiet = True: solo žaidimai, statistika ir lyderių lentelės privatūs, kanalas tvarkingas
describe-admin = Tvarkyti serverio kryžiukų-nuliukų lyderių lenteles
describe-exclude = Pašalinti žmogų iš lyderių lentelių ir arenų
describe-exclude-player = Ką pašalinti
describe-include = Atšaukti pašalinimą
describe-include-player = Ką grąžinti
describe-new-season = Baigti šį sezoną ir skaičiuoti reitingus iš naujo
command-challenge-user = Žaisti kryžiukus-nuliukus

terminal-welcome = Įvesk `start` žaidimui dviese arba `start hard` žaidimui su kompiuteriu. Tada įvesk langelį, pvz., `b2`, arba žodį iš [laužtinių skliaustų]. `daily` atveria dienos galvosūkį, o `puzzle` – treniruotės. `help` išvardija komandas ir jų parinktis, o `quit` baigia darbą.
terminal-player = { $number } žaidėjas
terminal-computer = Kompiuteris
terminal-options = Parinktys, pvz., `/ttt start mode:big level:hard`
terminal-deadline = (liko { $time })
