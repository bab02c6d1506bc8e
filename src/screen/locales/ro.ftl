# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Română

mode-classic = Clasic
mode-misere = Pe dos
mode-vanish = Dispariție
mode-big = Mare
mode-ultimate = Suprem
mode-gravity = Gravitație
mode-custom = Personalizat
mode-squava = Squava
mode-torus = Tor
mode-mini = Gravitație mini
mode-wide = Gravitație extinsă
mode-squares = Pătrate

summary-classic = Clasic: 3×3, trei în linie câștigă
summary-misere = Pe dos: 3×3, trei în linie pierd
summary-vanish = Dispariție: 3×3, cel mai vechi semn al tău dispare
summary-big = Mare: 5×5, patru în linie câștigă
summary-ultimate = Suprem: nouă table într-una
summary-gravity = Gravitație: semnele cad, patru în linie câștigă
summary-squava = Squava: patru în linie câștigă, dar trei pierd
summary-torus = Tor: patru în linie pe 4×4, cu marginile unite
summary-mini = Gravitație mini: cinci coloane, patru în linie câștigă
summary-wide = Gravitație extinsă: nouă coloane, patru în linie câștigă
summary-squares = Pătrate: un pătrat din patru semne câștigă

rule-classic = Cu trei în linie câștigi.
rule-misere = Cu trei în linie pierzi.
rule-vanish = Cu trei în linie câștigi, dar al patrulea semn ți-l șterge pe cel mai vechi.
rule-big = Cu patru în linie câștigi.
rule-ultimate = Câștigă trei table în linie. Căsuța pe care o ocupi decide tabla adversarului.
rule-gravity = Fiecare buton îți lasă semnul să cadă pe coloana cu litera lui. Cu patru în linie câștigi.

how-classic = Ocupați pe rând câte o căsuță liberă. Linia poate fi orizontală, verticală sau diagonală.
how-misere = Ocupați pe rând câte o căsuță liberă. Încearcă să nu-i lași adversarului niciuna sigură. Linia poate fi orizontală, verticală sau diagonală.
how-vanish = Nu ai niciodată peste trei semne. Cel care urmează să dispară apare ca 💨 pe butoane și dispare înainte ca o linie să conteze. E remiză când o poziție apare de trei ori sau după 100 de mutări.
how-big = Ocupați pe rând câte o căsuță liberă. Linia poate fi orizontală, verticală sau diagonală.
how-ultimate = Cu trei în linie câștigi o tablă mică. Dacă ocupi căsuța din stânga sus a oricărei table, adversarul trebuie să joace pe tabla din stânga sus, încadrată atunci cu 🟨. Dacă ea e câștigată sau plină, poate alege orice tablă deschisă.
how-gravity = Semnul cade în cea mai de jos căsuță liberă a coloanei. Butoanele `a`–`d` sunt cele patru coloane din stânga, iar `e`–`g` cele trei din dreapta. Linia poate fi orizontală, verticală sau diagonală.
how-custom = Puneți pe rând câte un semn. Prima formă completată decide jocul. Dacă nimeni nu mai poate completa una, e remiză.
how-to-move = Apasă un buton de sub tablă sau folosește `/ttt move`.

shape-row-win = Cu { $count } în linie câștigi, în orice direcție.
shape-row-lose = Cu { $count } în linie pierzi, în orice direcție.
shape-picture-win = { $count ->
    [1] Ca să câștigi, fă această formă oriunde, chiar și rotită sau în oglindă:
   *[other] Ca să câștigi, fă una dintre aceste forme oriunde, chiar și rotită sau în oglindă:
}
shape-picture-lose = { $count ->
    [1] Pierzi dacă faci această formă oriunde, chiar și rotită sau în oglindă:
   *[other] Pierzi dacă faci una dintre aceste forme oriunde, chiar și rotită sau în oglindă:
}
shape-exact-win = { $count ->
    [1] Ca să câștigi, ocupă exact aceste căsuțe:
   *[other] Ca să câștigi, ocupă toate căsuțele uneia dintre aceste forme:
}
shape-exact-lose = { $count ->
    [1] Pierzi dacă ocupi exact aceste căsuțe:
   *[other] Pierzi dacă ocupi toate căsuțele uneia dintre aceste forme:
}
shape-both = O mutare care le face pe amândouă câștigă.
shape-gravity = Semnele cad pe coloana lor.
shape-wrap = Marginile opuse se unesc.
shape-wrap-sides = Marginile din stânga și din dreapta se unesc.
best-play-x = { $x }, care mută primul, câștigă forțat.
best-play-o = { $o }, care mută al doilea, câștigă forțat.
best-play-draw = Șanse egale: jocul perfect duce la remiză.

level-easy = Ușor
level-medium = Mediu
level-hard = Greu
level-expert = Expert

first-random = Aleatoriu
first-me = Eu
first-opponent = Adversarul meu

board-a1 = stânga sus
board-b1 = sus
board-c1 = dreapta sus
board-a2 = stânga
board-b2 = centru
board-c2 = dreapta
board-a3 = stânga jos
board-b3 = jos
board-c3 = dreapta jos

forgotten-player = un fost jucător

challenge-direct = { $to }, { $from } te provoacă la X și 0!
challenge-open = { $from } vrea să joace X și 0. Oricine poate intra!
challenge-first = { $player } face prima mutare.
challenge-first-joiner = Cine intră face prima mutare.
challenge-first-random = Se dă cu banul cine începe.
challenge-expires = Provocarea expiră { $deadline }.
terms-clock = { $time } pe mutare
terms-rated = Cu rating
terms-unrated = Fără rating
terms-no-reminders = Nu sunt membru aici, așa că nu pot trimite un memento înainte să expire timpul. `/ttt games` arată cine e la mutare.
challenge-declined = Provocarea de la { $from } a fost refuzată.
challenge-withdrawn = { $from } a retras provocarea.
challenge-replaced = { $from } a înlocuit această provocare cu una nouă.
challenge-busy = { $from } a început alt joc, așa că provocarea s-a închis.
challenge-expired = Provocarea de la { $from } a expirat. Lansează alta cu `/ttt start`.

versus = { $x } vs. { $o }
last-move = Ultima mutare: { $mark } { $cell }
to-move = { $player } e la mutare
time-runs-out = Timpul expiră { $deadline }.
how-to-resign = Ca să cedezi, folosește `/ttt resign`.
how-to-undo = Merg și `/ttt undo` și `/ttt hint`.
quick-comes-first = Cât timp ai un joc rapid aici, comenzile se aplică acelui joc.
hint = Eu aș juca { $cell }.
assisted = Cu o mutare anulată sau un indiciu, jocul nu intră în statistici.
tried-out = Jocul a pornit de la o poziție dintr-o analiză, deci nu intră în statistici.
thinking = { $player } se gândește…
reminder = { $player }, e rândul tău. Timpul expiră { $deadline }.
fading = Urmează să dispară: { $marks }
board-in-play = Tabla în joc: { $board }
free-choice = La alegere: alege o tablă, apoi o căsuță din ea.
series = Scor: { $x } · { $o } · { $draws ->
        [one] { $draws } remiză
        [few] { $draws } remize
       *[other] { $draws } de remize
    }
rematch-offered = { $player } vrea revanșa.
rematch-offered-in = { $player } vrea revanșa în modul { $mode }.
rematch-started = Revanșa e mai jos.
private-game = Acest joc e privat și nu are ceas. Dacă dispare, `/ttt board` îl aduce înapoi.
how-to-refresh = Nu se întâmplă nimic? Apasă 🔄.
how-to-refresh-typed = Nu se întâmplă nimic? Folosește `/ttt board`.
how-to-accept = Ca să accepți, folosește `/ttt draw`.
own-offer-stands = Ai propus remiză.

offer-draw-open = { $to }, { $from } propune remiză.
offer-draw-accepted = { $to } a acceptat remiza propusă de { $from }.
offer-draw-declined = { $to } a refuzat remiza propusă de { $from }.
offer-draw-lapsed = Remiza propusă de { $from } nu mai e valabilă.
offer-undo-open = { $to }, { $from } cere să-și anuleze ultima mutare, împreună cu răspunsul tău, dacă ai mutat deja.
offer-undo-accepted = { $to } a acceptat ca { $from } să anuleze o mutare.
offer-undo-declined = { $to } nu a acceptat ca { $from } să anuleze o mutare.
offer-undo-lapsed = Cererea de anulare de la { $from } nu mai e valabilă.
offer-draw-note = E valabilă până mută { $to }. Ceasul merge în continuare.
offer-undo-note = Expiră la următoarea mutare. Ceasul merge în continuare.

ping-began = { $player }, { $opponent } ți-a acceptat provocarea, iar jocul în modul { $mode } a început.
ping-ended = { $player }, jocul tău cu { $opponent } în modul { $mode } s-a încheiat.

won-three = câștigă cu trei în linie!
won-four = câștigă cu patru în linie!
won-boards = câștigă cu trei table în linie!
won-misere = câștigă: { $loser } a făcut trei în linie.
won-shape = câștigă completând o formă!
won-by-losing-shape = câștigă: { $loser } a completat o formă care pierde.
won-resign = câștigă: { $loser } a cedat.
won-timeout = câștigă: { $loser } a rămas fără timp.
draw-full = Remiză: nu a mai rămas nicio mutare.
draw-repetition = Remiză: aceeași poziție a apărut de trei ori.
draw-limit = Remiză: s-au jucat 100 de mutări.
draw-dead = Remiză: nimeni nu mai poate face o linie.
draw-dead-custom = Remiză: nimeni nu mai poate completa o formă.
draw-timeout = Remiză: { $player } a rămas fără timp, dar cealaltă parte nu mai putea câștiga.
draw-agreed = Remiză, de comun acord.
ended-aborted = Jocul a fost întrerupt înainte să mute ambele părți. Nu se ia în calcul.
ended-abandoned = Jocul a fost întrerupt: timpul a expirat înainte să mute ambele părți.
ended-idle = Jocul a fost întrerupt după șapte zile fără nicio mutare. Nu se ia în calcul.
ended-undelivered = Jocul a fost întrerupt: tabla nu a putut fi afișată. Nu se ia în calcul.
ended-stopped = Jocul a fost oprit, fiindcă arena lui a fost încheiată. Nu se ia în calcul.
ended-superseded = Ai părăsit acest joc ca să încerci altă poziție.
unrated-forfeit = Fără rating: s-a încheiat înainte să mute ambele părți.
unrated-computer = Jocurile cu calculatorul sunt fără rating.
unrated-custom = Jocurile personalizate sunt fără rating.
unrated-friendly = Fără rating: a fost un joc amical.
unrated-excluded = Fără rating: acest server l-a exclus din ratinguri pe unul dintre jucători.
unrated-outside-server = Jocurile din afara unui server sunt fără rating.
unrated-daily-limit = Fără rating: doi jucători au zece jocuri cu rating pe zi în fiecare mod.

button-accept = Acceptă
button-decline = Refuză
button-join = Intră
button-cancel = Renunță
button-computer = Contra calculatorului
button-resign = Cedează
button-undo = Anulează mutarea
button-hint = Indiciu
button-draw = Propune remiză
button-how = Cum se joacă
button-boards = Altă tablă
button-rematch = Revanșă
button-why = De ce?
button-try-it = Încearcă
button-moves = Toate mutările
button-patterns = Tipare
button-other-patterns = Alte tipare
button-back = Înapoi
button-keep-playing = Continuă jocul
button-forget = Șterge-mi datele
button-new-season = Începe noul sezon
button-play = Joacă
button-next-game = Jocul următor
button-leave = Ieși din coadă
button-withdraw = Retrage-te
button-own-place = Locul meu
button-end = Încheie
button-end-arena = Încheie arena
button-try-again = Reîncearcă
button-share = Distribuie
button-practise = Exersează
button-next-puzzle = Problema următoare
button-daily = Rezolvă problema zilei

menu-mode = Schimbă modul
menu-clock = Schimbă timpul pe mutare
menu-computer = Contra calculatorului: alege nivelul
menu-rematch = Revanșă în alt mod
menu-level = Revanșă la alt nivel
go-to-move = Mergi la o mutare între { $first } și { $last }
menu-ranking = Arată alt mod

ask-resign = Cedezi? Adversarul va câștiga acest joc.
ask-abort = Părăsești jocul? Abia a început, așa că va fi întrerupt fără rezultat.
ask-forget = Ștergi tot ce e stocat despre tine, pe toate serverele? Statisticile și ratingurile tale se pierd definitiv, iar orice joc în curs se încheie ca și cum ai fi cedat.
forget-note = Se pierde și seria ta de probleme. Dacă un server te-a exclus din ratingurile sale, excluderea rămâne.
ask-new-season = Închei sezonul { $season }? Îi voi anunța aici pe cei mai buni jucători, iar toate ratingurile o iau de la capăt. Clasamentele sezonului și totalurile tuturor rămân. Acțiunea este ireversibilă.
ask-end-arena = Închei arena acum? Nu se mai formează perechi. Jocurile în curs se joacă până la capăt și se iau în calcul.
ask-stop-arena = Închei arena fără să aștepți ultimele jocuri? Vor fi oprite și nu se vor lua în calcul.
ask-which-move = În care joc vrei să joci { $cell }?
ask-which-board = Ce tablă vrei să vezi?
ask-which-draw = În care joc vrei să propui remiză?
ask-which-undo = În care joc vrei să-ți anulezi mutarea?
ask-which-hint = În care joc vrei un indiciu?
ask-which-resign = La care vrei să renunți?
which-just-ended = Un alt joc al tău de aici tocmai s-a încheiat, așa că nu am făcut încă nimic.
which-private = privat
which-challenge = provocarea ta
which-more = Celelalte jocuri ale tale sunt în `/ttt games`.
done-resigned = Ai părăsit jocul.
done-withdrawn = Provocarea ta a fost retrasă.
done-computer-plays-on = Refuz remiza: cred că stau mai bine. E rândul tău.
done-forgotten = Gata. Nu mai apari în datele stocate, decât dacă un server te-a exclus din ratingurile sale.
done-excluded = { $player } iese din clasamentele și arenele acestui server și joacă fără rating. `/ttt-admin include` anulează excluderea.
done-included = { $player } participă la ratingurile, clasamentele și arenele acestui server.
done-new-season = Sezonul { $season } a început.
done-arena-ended = Nu se mai formează perechi. Podiumul urmează după ultimul joc.
done-arena-stopped = Ultimele jocuri au fost oprite. Urmează podiumul.
done-nothing = Nu s-a schimbat nimic.
done-elsewhere = Gata. Situația jocului se vede pe tabla lui.

why-grid = Arbitrul citește tabla rând cu rând, ca pe un singur șir:
why-large-grid = Arbitrul citește tabla ca pe un singur șir, afișat aici rând cu rând:
why-big-board = Arbitrul citește tabla mare ca pe un singur șir, cu un caracter pentru fiecare tablă mică:
why-small-board = Arbitrul citește tabla ultimei mutări ({ $board }) rând cu rând, ca pe un singur șir:
why-matched = S-a potrivit acest tipar:
why-explained = `([^.])` capturează { $mark } la { $first }. Fiecare `\1` cere din nou acel semn și îl găsește la { $rest }.
why-dots = Fiecare `.` simplu sare peste un loc.
why-counts = Fiecare `.` simplu sare peste un loc sau peste câte arată numărul de după el.
why-also = S-a potrivit și { $pattern }, la { $cells }.
why-no-match = { $count ->
        [one] Singurul său tipar nu s-a potrivit, deci nu există nicio linie.
        [few] Niciunul dintre cele { $count } tipare nu s-a potrivit, deci nu există nicio linie.
       *[other] Niciunul dintre cele { $count } de tipare nu s-a potrivit, deci nu există nicio linie.
    }
why-patterns = Acestea sunt tiparele arbitrului ({ $count } în total), câte unul pentru fiecare linie sau formă. După o mutare, le încearcă pe cele care trec prin acea căsuță.
why-patterns-lose = Cine completează unul dintre cele de mai sus pierde.
why-patterns-page = Pagina { $number } din { $total }
why-start = Înainte de prima mutare
why-move = Mutarea { $number } din { $total }
why-flags = `?` indică o greșeală dovedită, iar `?!` o mutare de care calculatorul se îndoiește.
why-key-moves = Mutările care au contat, începând cu cea mai slabă
why-key-move = Mutarea { $number }:
why-decided = Asta a decis jocul.
why-flawless = Niciuna dintre părți nu a greșit.
why-none-found = Calculatorul nu a găsit nicio greșeală clară, dar nu a putut dovedi că nu există vreuna.
why-opening = Deschiderea { $cell } câștigă forțat pentru { $mark }: în fața unui joc perfect, nicio apărare nu rezistă.

why-wins = Această mutare câștigă.
why-kept-win = Această mutare păstrează victoria.
why-kept-draw = Această mutare păstrează remiza.
why-kept-loss = În fața unui joc perfect, poziția era deja pierdută.
why-mistake = { $played } a fost o greșeală.
why-missed-win = { $count ->
        [one] { $played } a ratat { $better }, o victorie dintr-o mutare.
        [few] { $played } a ratat { $better }, o victorie în { $count } mutări.
       *[other] { $played } a ratat { $better }, o victorie în { $count } de mutări.
    }
why-threw-win = { $played } a irosit o victorie. { $better } ar fi câștigat.
why-threw-draw = { $played } a dus la o poziție pierdută. { $better } ar fi păstrat remiza.
why-lost-at-once = { $played } a pierdut pe loc. { $better } ar fi evitat asta.
why-missed-block = { $played } a ratat blocarea la { $better }.
why-allowed-fork = { $played } a permis un atac dublu la { $cell }. { $better } l-ar fi împiedicat.
why-allowed-win = { $count ->
        [one] { $played } i-a oferit lui { $mark } o victorie dintr-o mutare. { $better } ar fi împiedicat-o.
        [few] { $played } i-a oferit lui { $mark } o victorie în { $count } mutări. { $better } ar fi împiedicat-o.
       *[other] { $played } i-a oferit lui { $mark } o victorie în { $count } de mutări. { $better } ar fi împiedicat-o.
    }
why-opinion-fine = Părerea calculatorului: o mutare rezonabilă.
why-opinion-better = După părerea calculatorului, { $played } pare o mutare mai slabă decât { $better }.
why-win-to-draw = Asta a transformat victoria în remiză.
why-win-to-loss = Asta a transformat victoria în înfrângere.
why-draw-to-loss = Asta a transformat remiza în înfrângere.
why-wins-in = { $count ->
        [one] De aici, { $mark } câștigă dintr-o mutare.
        [few] De aici, { $mark } câștigă în { $count } mutări.
       *[other] De aici, { $mark } câștigă în { $count } de mutări.
    }
why-wins-by-force = De aici, { $mark } câștigă forțat.

stats-server = { $player } pe acest server
stats-direct = { $player } în afara serverelor
stats-none = Încă niciun joc încheiat. Începe unul cu `/ttt start`.
stats-people = Contra oamenilor
stats-computer = Contra calculatorului
stats-rating = rating { $rating }
stats-streak = Victorii la rând: { $streak } acum, record { $best }
stats-head-to-head = În jocurile cu { $rival }
stats-arenas = Arene câștigate: { $count }
tally-short = { $wins }V { $losses }Î { $draws }R
provisional = ≈ indică un rating provizoriu, care se stabilizează după mai multe jocuri.
provisional-rank = Până atunci, se clasează sub cele stabile.
leaderboard-title = Clasament
leaderboard-empty = Nimeni nu are încă rating în acest mod. Termină un joc cu altă persoană ca să intri în clasament înaintea tuturor: { $command }
leaderboard-own = { $player }, ești pe locul { $rank }, cu ratingul { $rating }.
leaderboard-unranked = { $player }, nu ai încă rating în acest mod.
season = Sezonul { $season }
season-empty = Nimeni nu a avut rating în acest mod în acel sezon.
season-over = Sezonul { $season } s-a încheiat!
season-begins = Sezonul { $season } începe acum, cu ratinguri noi. Cele vechi rămân în { $command }.

games-none = Nu ai niciun joc în curs. Începe unul cu `/ttt start`.
games-own-turn = E rândul tău
games-to-answer = Se așteaptă răspunsul tău
games-challenge = provocare
games-rematch = propunere de revanșă
games-offer-draw = propunere de remiză
games-offer-undo = cerere de anulare a mutării
games-their-turn = Se așteaptă adversarul
games-finished = Ultimele tale jocuri
games-won = Victorie
games-lost = Înfrângere
games-drawn = Remiză
games-assisted = cu ajutor

arena = Arenă
arena-starts = începe { $time }
arena-ends = se încheie { $time }
arena-last-games = se termină ultimele jocuri
arena-finished = clasament final
arena-how = Apasă **Joacă** ca să primești un adversar. Poți veni mai târziu sau pleca mai devreme.
arena-how-to-sign-up = Apasă **Joacă** ca să te înscrii, iar eu te anunț la start.
arena-call = Arena a început! Apasă **Joacă** ca să primești un adversar.
arena-rules = Victoria aduce 2 puncte, iar remiza 1. Ai { $time } pe mutare.
arena-points = { $points } pct.
arena-players = Jucători: { $count }
arena-signed-up = Înscriși: { $count }
arena-waiting = În coadă: { $count }
arena-featured = Jocul de top, cu câteva secunde întârziere:
arena-over = Arena s-a încheiat!
arena-no-games = Niciun joc nu a fost terminat, deci nu există podium.
arena-tie-wins = La egalitate de puncte, { $ahead } e peste { $behind }: mai multe victorii.
arena-tie-games = La egalitate de puncte, { $ahead } e peste { $behind }: mai puține jocuri.
arena-tie-joined = La egalitate de puncte, { $ahead } e peste { $behind }: a intrat mai devreme.
arena-queued = Ești în coada de așteptare. Rămâi aici: tabla ta va apărea în acest mesaj, fără notificare.
arena-will-call = Te-ai înscris. Te anunț la start.
arena-not-queued = Nu ești în coadă.
arena-place = Locul { $rank } din { $count }
arena-no-place = Nu ai niciun rezultat în această arenă.
arena-standings = Clasament:

puzzle-win-in = { $count ->
        [one] Victorie dintr-o mutare
        [few] Victorie în { $count } mutări
       *[other] Victorie în { $count } de mutări
    }
puzzle-task = Joci cu { $mark }. { $count ->
        [one] Câștigă dintr-o mutare.
        [few] Forțează victoria în { $count } mutări.
       *[other] Forțează victoria în { $count } de mutări.
    }
puzzle-go-on = Corect până acum. Mutări rămase pentru { $mark }: { $count }
puzzle-vanishing = Semnele dispar în această ordine: { $marks }
puzzle-refuted = Nu { $played }: { $mark } răspunde cu { $answer } și nu mai poți forța victoria în mutările rămase.
puzzle-refuted-loses = Nu { $played }: { $mark } răspunde cu { $answer } și câștigă.
puzzle-refuted-at-once = Nu { $played }: pierde pe loc.
puzzle-refuted-draws = Nu { $played }: încheie jocul cu o remiză.
puzzle-solution = Soluția: { $moves }
puzzle-solved = Rezolvată!
practice-title = Antrenament

daily-title = Problema zilei
daily-try = Încercarea { $number } din { $total }
daily-wrong = Nu { $played }: nu forțează victoria în numărul de mutări permis. Vei vedea la sfârșit de ce.
daily-failed = A fost ultima ta încercare. Iată din nou problema.
daily-streak = Serie de probleme: { $streak } acum, record { $best }
daily-next = Următoarea problemă a zilei: { $time }
daily-shared-solved = { $player } a rezolvat-o la încercarea { $number } din { $total }.
daily-shared-failed = { $player } nu a rezolvat-o din { $total } încercări.
daily-shared-streak = Serie de probleme: { $streak }
daily-invitation = Ai trei încercări și doar tu îți vezi tabla.
daily-solvers = Au rezolvat-o pe acest server: { $count }
daily-more-solvers = Și încă { $count }.
daily-streaks = Cele mai lungi serii: { $players }

settings-title = Setările acestui server
settings-language = Limbă: { $value }
settings-turn = Timp pe mutare: { $value }
settings-marks = Semne: { $x } și { $o }
settings-daily = Problema zilei: { $value }
settings-daily-gone = oprită, deoarece canalul { $channel } a fost șters sau nu îl mai pot vedea. Setează { $option } ca să o repornești.
settings-hosts = Cine poate porni o arenă: { $value }
settings-mode = Modul, când nu e ales niciunul: { $value }
settings-quiet = Liniște: { $value }
settings-quiet-on = activată. Jocurile cu calculatorul, statisticile și clasamentele sunt private, provocările nefolosite se șterg, iar tablele jocurilor încheiate se micșorează.
settings-quiet-off = dezactivată
hosts-anyone = Oricine
hosts-staff = Echipa („Gestionează serverul” sau „Gestionează evenimentele”)
settings-off = nu se postează
settings-auto = Automat
settings-default = { $value } (implicit)
settings-note = Noul timp se aplică provocărilor și jocurilor de acum înainte, dacă nu au un `clock` ales.
settings-marks-note = Când aceste semne nu încap într-un mesaj sau Discord le refuză, tablele le folosesc pe cele implicite.

days = { $count ->
        [one] { $count } zi
        [few] { $count } zile
       *[other] { $count } de zile
    }
hours = { $count ->
        [one] { $count } oră
        [few] { $count } ore
       *[other] { $count } de ore
    }
minutes = { $count ->
        [one] { $count } minut
        [few] { $count } minute
       *[other] { $count } de minute
    }
seconds = { $count ->
        [one] { $count } secundă
        [few] { $count } secunde
       *[other] { $count } de secunde
    }

button-help-commands = Comenzi
button-help-modes = Moduri
button-help-cells = Căsuțe
button-help-rules = Timp și propuneri
button-help-admins = Pentru admini
help-menu = Ca să provoci pe cineva, poți și să apeși lung sau să dai clic dreapta pe nume, apoi Aplicații, apoi { $command }.
help-cells = Coloanele sunt litere, iar rândurile numere, deci `a1` e în stânga sus. Merg și `B2`, `2b` și `2,3` (rând, apoi coloană). Pe 3×3 merg și cifrele `1`–`9` sau cuvinte englezești ca `top left`. În Gravitație ajunge coloana: `d` sau `4`.
help-rule-details = În Dispariție e remiză când o poziție apare de trei ori sau după 100 de mutări. În Suprem, dacă ajungi pe o tablă câștigată sau plină, poți juca pe oricare deschisă.
help-own-rules = Sau fă-ți propriul joc, ca `/ttt start rules:5x5 win 4 lose 3`. Dă o mărime, apoi `win` sau `lose` cu una sau mai multe forme, apoi, dacă vrei, `gravity` sau `wrap`.
help-own-shapes = O formă e un număr de semne în linie, ca `4`, sau un desen cu `/` între rânduri, ca `XXX/.X.`. Un desen al întregii table fără `/` înseamnă exact acele căsuțe. `wrap` unește marginile opuse.
help-clock = `clock` stabilește timpul pe mutare, de la `30s` la `3d`. Dacă expiră, pierzi, cu condiția ca adversarul să mai poată câștiga.
help-rated = Jocurile între oameni pe un server sunt cu rating. `rated:false` face un joc amical, în care se pot anula mutări.
help-several = Pe un canal poți avea un joc rapid, unul privat și câte unul lent (cel puțin o oră pe mutare) cu fiecare adversar. Comenzile se aplică jocului rapid. Dacă nu ai unul și nu e clar la care te referi, te întreb.
help-offers = `/ttt draw` și `/ttt undo` cer acordul adversarului. Propunerea de remiză ține până mută el, iar cererea de anulare până la următoarea mutare. După un refuz, mută înainte să ceri din nou.
help-computer = Calculatorul acceptă remiza dacă nu stă mai bine. Permite mereu o anulare sau un indiciu, dar atunci jocul nu intră în statistici.
help-arena = În arenă, victoria aduce 2 puncte, iar remiza 1. La egalitate, conduce cine are mai multe victorii, apoi mai puține jocuri.
help-daily = `/ttt daily` are o problemă nouă la miezul nopții UTC, cu trei încercări. Rezolv-o zilnic ca să faci o serie. `/ttt puzzle` are nenumărate altele, pentru antrenament.

refuse-unknown-command = Nu cunosc această comandă sau opțiune. Vezi `/ttt help`.
refuse-misspelt = Nu cunosc acest cuvânt. Ai vrut să scrii { $word }?
refuse-unknown-choice = { $option } trebuie să fie una dintre valorile: { $choices }.
refuse-missing-option = Această comandă are nevoie de { $option }.
refuse-too-long = Textul din { $option } e prea lung. Numărul maxim de caractere: { $limit }.
refuse-unknown-button = Nu cunosc acest buton. Încearcă `/ttt board` sau `/ttt start`.
refuse-self = Nu te poți provoca pe tine. Alege pe altcineva sau un `level` ca să joci cu calculatorul.
refuse-bot = Alți boți nu pot juca. Alege o persoană sau un `level` ca să joci cu mine.
refuse-level-with-person = `level` e pentru jocurile cu calculatorul. Omite fie `level`, fie `opponent`.
refuse-private-with-person = Doar un joc cu calculatorul poate fi privat. Omite fie `private`, fie `opponent`.
refuse-private-with-clock = Un joc privat nu are ceas. Omite fie `private`, fie `clock`.
refuse-cannot-be-rated = Doar jocurile între oameni pe un server pot fi cu rating. Omite `rated`.
refuse-rated-with-rules = Jocurile personalizate sunt fără rating. Omite fie `rated`, fie `rules`.
refuse-mode-with-rules = Atât `mode`, cât și `rules` aleg jocul. Omite una dintre ele.
refuse-rules-too-long = Limita de caractere a regulilor scrise complet e { $limit }. Exemplu: { $example }
refuse-rules-no-size = { $word } nu e mărimea tablei, care se scrie prima. Exemplu: { $example }
refuse-rules-board-size = { $word }: alege de la `3x3` la `5x5`, sau la `9x7` cu `gravity`. Exemplu: { $example }
refuse-rules-unknown-word = { $word } nu e o formă, `win`, `lose`, `gravity` sau `wrap`. Exemplu: { $example }
refuse-rules-no-effect = Înainte de { $word } trebuie `win` sau `lose`. Exemplu: { $example }
refuse-rules-no-shape = După { $word } trebuie o formă. Exemplu: { $example }
refuse-rules-no-goal = După { $word }, adaugă `win` sau `lose` și o formă. Exemplu: { $example }
refuse-rules-shape-size = { $word } trebuie să aibă între 2 și 7 căsuțe. Exemplu: { $example }
refuse-rules-does-not-fit = { $word } nu încape pe această tablă. Exemplu: { $example }
refuse-rules-pattern = { $word } nu e un tipar așa cum îl scrie arbitrul pentru tabla asta. Exemplu: { $example }
refuse-rules-many-shapes = { $word } e o formă în plus: limita e 8. Exemplu: { $example }
refuse-nobody-else = Nimeni altcineva nu vede acest chat. Lansează provocarea pe un canal comun sau omite `opponent` ca să joci cu mine.
refuse-nobody-would-see = Nimeni altcineva nu ți-ar vedea provocarea, fiindcă nu ai aici permisiunea „Folosește aplicații externe”. Cere-o unui admin sau alege un `level` ca să joci cu calculatorul.
refuse-not-your-challenge = Acest buton e pentru altcineva. Lansează propria provocare cu `/ttt start`.
refuse-own-challenge = Aceasta e provocarea ta. Așteaptă să o accepte un adversar.
refuse-not-your-terms = Doar { $player } poate schimba această provocare. Cere-i asta sau lansează una a ta cu `/ttt start`.
refuse-terms-changed = Provocarea tocmai a fost schimbată, așa că jocul nu a început. Recitește-o și apasă din nou dacă îți convine.
refuse-challenge-closed = Această provocare nu mai e deschisă. Lansează alta cu `/ttt start`.
refuse-already-playing = { $player } are deja un joc rapid pe acest canal. Încearcă după acel joc, folosește alt canal sau alege un `clock` de cel puțin o oră.
refuse-already-playing-slow = Pe acest canal e deja în curs un joc lent cu acest adversar. Termină-l mai întâi, folosește alt canal sau alege un `clock` sub o oră.
refuse-already-playing-private = Ai deja un joc privat pe acest canal. Termină-l mai întâi. `/ttt board` îl aduce înapoi, dacă nu ai un joc rapid aici.
refuse-just-declined = { $player } ți-a refuzat ultima provocare, așa că ai de așteptat zece minute. Îi poți lansa alta { $time }.
refuse-too-many = { $player } a atins limita de jocuri și provocări deschise ({ $limit }). Mai întâi trebuie să se încheie un joc sau o provocare.
refuse-many-challenges = Ai atins limita de provocări neacceptate: { $limit } în zece minute. Poți lansa alta { $time }.
refuse-many-games = Ai atins limita de jocuri începute aici și neterminate: { $limit } în zece minute. Poți începe altul { $time }.
refuse-many-boards = Ai atins aici limita pentru `/ttt board` și `/ttt undo`: { $limit } în zece minute. Le poți folosi din nou { $time }. Mutările merg ca de obicei.
refuse-many-offers = Ai atins aici limita de propuneri: { $limit } în zece minute. Poți face alta { $time }.
refuse-many-records = Ai atins limita de afișări ale statisticilor și clasamentelor: { $limit } în zece minute. Poți cere din nou { $time }.
refuse-many-shares = Ai atins limita de rezultate distribuite: { $limit } în zece minute. Poți distribui din nou { $time }.
refuse-many-arenas = Ai atins limita de arene noi: { $limit } într-o oră. Poți porni alta { $time }.
refuse-read-only = Nu ai voie să trimiți mesaje pe acest canal, așa că nu pot posta aici pentru tine. Folosește un canal pe care poți scrie.
refuse-shared-here = Ai distribuit deja acest rezultat aici. Ca să-l distribui pe alt canal, folosește `/ttt daily` acolo.
refuse-no-game = Nu ai niciun joc pe acest canal. Începe unul cu `/ttt start` sau găsește-ți jocurile cu `/ttt games`.
refuse-not-your-game = Nu participi la acest joc. Începe unul al tău cu `/ttt start`.
refuse-not-your-turn = Nu e rândul tău. Așteaptă să mute adversarul.
refuse-game-over = Acest joc s-a încheiat. Începe altul cu `/ttt start`.
refuse-game-gone = Acest joc nu mai e stocat. Începe altul cu `/ttt start`.
refuse-unreadable-cell = Nu recunosc căsuța. Scrie o literă și un număr, de la `a1` la { $last }.
refuse-off-board = Această căsuță e în afara tablei. Alege una de la `a1` la { $last }.
refuse-taken = Căsuța { $cell } e ocupată. Alege una liberă.
refuse-wrong-board = Altă tablă e în joc. Alege o căsuță de la { $first } la { $last }.
refuse-closed-board = Această tablă e deja câștigată. Alege o căsuță de pe una deschisă.
refuse-unreadable-column = Nu recunosc coloana. Scrie o literă de la `a` la { $letter } sau un număr de la `1` la { $number }.
refuse-column-full = Coloana { $column } e plină. Alege alta.
refuse-lands-elsewhere = Pe această coloană, semnul ar cădea pe { $cell }. Joacă acea căsuță sau altă coloană.
refuse-position-changed = Între timp, poziția s-a schimbat. Uită-te la tablă și încearcă din nou.
refuse-early-draw = Remiza se poate propune după ce au mutat ambele părți. Până atunci, `/ttt resign` încheie jocul fără rezultat.
refuse-offer-stands = O propunere din acest joc așteaptă un răspuns. Încearcă din nou după ce primește răspuns sau expiră.
refuse-offer-declined = Ultima ta propunere a fost refuzată. Fă o mutare înainte să propui din nou.
refuse-own-offer = Aceasta e propunerea ta. Așteaptă răspunsul adversarului.
refuse-offer-hidden = Adversarul nu ți-ar vedea propunerea, fiindcă nu ai aici permisiunea „Folosește aplicații externe”. Cere-o unui admin.
refuse-nothing-to-undo = Nu ai nicio mutare de anulat. Fă una mai întâi.
refuse-undo-rated = Într-un joc cu rating, mutările nu se anulează. Pentru un joc cu anulări, folosește `/ttt start rated:false`.
refuse-undo-arena = În arenă, mutările nu se anulează. Pentru un joc cu anulări, folosește `/ttt start rated:false`.
refuse-hint = Indiciile sunt doar pentru jocurile cu calculatorul. După acest joc, 🔍 arată cele mai bune mutări.
refuse-rematch-started = Revanșa a început deja. `/ttt board` o arată cât timp e în curs.
refuse-opponent-forgotten = Datele adversarului tău au fost șterse, deci nu există revanșă. Folosește `/ttt start`.
refuse-cannot-post = O arenă are nevoie de un canal de pe un server unde sunt membru, pe care să îl pot vedea și unde să pot trimite mesaje. Întreabă un admin sau încearcă alt canal.
refuse-out-of-range = { $option } trebuie să fie între 1 și { $limit }.
refuse-arena-running = Acest canal are deja o arenă. Intră în ea sau folosește alt canal.
refuse-arena-over = Această arenă s-a încheiat. După ultimul ei joc, `/ttt arena` pornește alta.
refuse-arena-full = Această arenă e plină (jucători: { $limit }). Pornește alta pe alt canal cu `/ttt arena`.
refuse-excluded = Acest server te-a exclus din arenele sale. Întreabă un admin.
refuse-finish-first = Termină mai întâi jocul tău rapid de pe acest canal, apoi apasă din nou.
refuse-not-your-arena = O arenă poate fi încheiată doar de cine a pornit-o sau de cineva cu „Gestionează serverul” ori „Gestionează evenimentele”. Ca să nu mai joci, e destul să nu intri în coadă.
refuse-last-games = Nu se mai formează perechi. Doar cineva cu „Gestionează serverul” sau „Gestionează evenimentele” poate opri ultimele jocuri.
refuse-staff-host = Pe acest server, doar cei cu „Gestionează serverul” sau „Gestionează evenimentele” pot porni o arenă. Roagă pe cineva dintre ei.
refuse-puzzle-closed = Această problemă nu mai e deschisă. Cea de azi e în `/ttt daily`.
refuse-practice-closed = Această problemă nu mai e stocată. `/ttt puzzle` are una nouă.
refuse-no-such-puzzle = În modul { $mode }, numărul maxim de mutări al unei probleme e { $limit }. Alege un `win_in` mai mic sau alt `mode`.
refuse-puzzle-has-keys = Această comandă e pentru jocuri. Ca să muți în problemă, apasă un buton de sub tabla ei. Dacă tabla a dispărut, folosește { $command }. Ca să găsești un joc, folosește `/ttt games`.
refuse-result-hidden = Nimeni altcineva nu ți-ar vedea rezultatul, fiindcă nu ai aici permisiunea „Folosește aplicații externe”. Distribuie-l în altă parte, din `/ttt daily`.
refuse-cannot-post-there = Nu am putut posta pe acel canal, așa că nu s-a schimbat nicio setare. Dă-mi acolo „Vezi canalul” și „Trimite mesaje” sau alege altul, apoi încearcă din nou.
refuse-post-unconfirmed = Discord nu mi-a confirmat postarea pe acel canal, așa că nu s-a schimbat nicio setare. Postarea ar putea totuși să apară. Încearcă din nou în scurt timp.
refuse-daily-on-and-off = `daily_channel` pornește postarea zilnică, iar `daily_off` o oprește. Omite una dintre ele.
refuse-bot-stats = Boții nu au statistici. Alege o persoană.
refuse-no-such-season = Acest server e în sezonul { $season }. Alege-l pe acesta sau unul anterior, începând de la 1.
refuse-season-over = Acel sezon s-a încheiat deja. Ca să-l închei pe cel curent, folosește `/ttt-admin new-season`.
refuse-server-only = Asta merge doar pe un server. `/ttt stats` merge și aici.
refuse-manage-server = Pentru asta e nevoie de permisiunea „Gestionează serverul”. Întreabă un admin.
refuse-turn-seconds = `turn_seconds` trebuie să fie între 1 și 604800 (șapte zile) sau 0 pentru valoarea implicită.
refuse-not-an-emoji = { $option } trebuie să fie un singur emoji, standard sau al acestui server, ori `default`.
refuse-reserved-emoji = Tablele folosesc acest emoji pentru altceva. Alege altul pentru { $option }.
refuse-same-marks = Ambele părți ar avea același semn. Alege două diferite.
refuse-unavailable = Nu îmi pot accesa baza de date acum, așa că mutarea sau acțiunea nu s-a făcut. Nu s-a pierdut nimic: încearcă din nou în scurt timp.
refuse-unconfirmed = Baza mea de date tocmai a dat eroare, așa că nu știu dacă mutarea sau acțiunea s-a salvat. Dacă da, va apărea curând pe tablă; dacă nu, încearcă din nou.
refuse-forget-unfinished = Jocurile și provocările tale deschise au fost încheiate, dar baza mea de date a dat eroare înainte să-ți șterg datele. Folosește din nou `/ttt forget` în scurt timp.
refuse-forget-unconfirmed = Baza mea de date a dat eroare pe parcurs. Unele jocuri ale tale s-ar putea să se fi încheiat, iar datele tale pot fi încă stocate. Folosește din nou `/ttt forget` în scurt timp.
refuse-internal = Ceva nu a mers bine la mine. Încearcă din nou sau vezi situația jocului cu `/ttt board`.

describe-ttt = Joacă X și 0
describe-start = Provoacă pe cineva sau joacă împotriva calculatorului
describe-start-opponent = Pe cine provoci. Dacă omiți, poate intra oricine
describe-start-mode = Regulile după care se joacă
describe-start-level = Joacă împotriva calculatorului, la acest nivel
describe-start-first = Cine face prima mutare
describe-start-clock = Timpul pe mutare. Implicit, cel al serverului
describe-start-rated = Dacă jocul schimbă ratingurile. Alege False pentru un joc amical
describe-start-private = Alege True pentru un joc cu calculatorul pe care îl vezi doar tu
describe-start-rules = Un joc personalizat în locul unui mod, ca 5x5 win 4 lose 3
describe-move = Joacă o căsuță după numele ei
describe-move-cell = Căsuța, de exemplu b2. În Gravitație, o coloană, de exemplu d
describe-board = Postează-ți din nou tabla
describe-draw = Propune remiză
describe-undo = Anulează-ți ultima mutare
describe-hint = Cere-i calculatorului un indiciu
describe-resign = Cedează jocul sau retrage-ți provocarea
describe-games = Găsește-ți jocurile
describe-arena = Organizează un turneu aici
describe-arena-mode = Regulile după care se joacă
describe-arena-minutes = Câte minute durează. Implicit, 15
describe-arena-clock = Timpul pe mutare. Implicit, 30 de secunde sau un minut în Suprem
describe-arena-starts-in = Minute până la start. Între timp se pot face înscrieri
describe-arena-rules = Un joc personalizat în locul unui mod, ca 5x5 win 4 lose 3
describe-daily = Rezolvă problema zilei
describe-puzzle = Exersează cu oricâte probleme vrei
describe-puzzle-mode = Regulile problemelor
describe-puzzle-win-in = Mutări până la victorie. Implicit, după cât de bine te descurci
describe-stats = Arată rezultate și ratinguri
describe-stats-player = Ale cui statistici să fie afișate
describe-leaderboard = Arată-i pe cei mai buni
describe-leaderboard-mode = Modul pentru clasament
describe-leaderboard-season = Sezonul afișat. Implicit, cel curent
describe-forget = Șterge-ți datele
describe-help = Explică comenzile, căsuțele și modurile
describe-settings = Vezi sau schimbă setările de X și 0 ale acestui server
describe-settings-language = Limba pe care o vorbește botul aici
describe-settings-turn-seconds = Secunde pe mutare sau 0 pentru valoarea implicită
describe-settings-x-mark = Un emoji pentru partea care mută prima, sau default
describe-settings-o-mark = Un emoji pentru partea care mută a doua, sau default
describe-settings-daily-channel = Postează zilnic problema pe acest canal, începând de acum
describe-settings-daily-off = Alege True ca să oprești postarea problemei
describe-settings-arena-hosts = Cine poate porni o arenă
describe-settings-default-mode = Modul folosit când nu e ales niciunul
describe-settings-quiet = True: jocuri solo, statistici și clasamente private, canal ordonat
describe-admin = Administrează clasamentele de X și 0 ale acestui server
describe-exclude = Exclude pe cineva din clasamente și arene
describe-exclude-player = Pe cine excluzi
describe-include = Anulează o excludere
describe-include-player = Pe cine incluzi din nou
describe-new-season = Încheie sezonul și ia ratingurile de la capăt
command-challenge-user = Joacă X și 0

terminal-welcome = Scrie `start` pentru doi jucători sau `start hard` ca să joci cu calculatorul. Apoi scrie o căsuță, ca `b2`, sau un cuvânt dintre [paranteze]. `daily` deschide problema zilei, iar `puzzle` una de antrenament. `help` arată comenzile și opțiunile lor, iar cu `quit` ieși.
terminal-player = Jucătorul { $number }
terminal-computer = Calculator
terminal-options = Opțiuni, ca în `/ttt start mode:big level:hard`
terminal-deadline = peste { $time }
