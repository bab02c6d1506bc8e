# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Polski

mode-classic = Klasyczny
mode-misere = Na opak
mode-vanish = Znikanie
mode-big = Duży
mode-ultimate = Ultimate
mode-gravity = Grawitacja
mode-custom = Własny
mode-squava = Squava
mode-torus = Torus
mode-mini = Minigrawitacja
mode-wide = Szeroka grawitacja
mode-squares = Kwadraty

summary-classic = Klasyczny: 3×3, trzy w linii wygrywają
summary-misere = Na opak: 3×3, trzy w linii przegrywają
summary-vanish = Znikanie: 3×3, twój najstarszy znak znika
summary-big = Duży: 5×5, cztery w linii wygrywają
summary-ultimate = Ultimate: dziewięć plansz w jednej
summary-gravity = Grawitacja: znaki spadają, cztery w linii wygrywają
summary-squava = Squava: cztery w linii wygrywają, ale trzy przegrywają
summary-torus = Torus: cztery w linii na 4×4 z połączonymi krawędziami
summary-mini = Minigrawitacja: pięć kolumn, cztery w linii wygrywają
summary-wide = Szeroka grawitacja: dziewięć kolumn, cztery w linii wygrywają
summary-squares = Kwadraty: wygrywa kwadrat z czterech znaków

rule-classic = Trzy w linii wygrywają.
rule-misere = Trzy w linii przegrywają.
rule-vanish = Trzy w linii wygrywają, ale twój czwarty znak usuwa twój najstarszy.
rule-big = Cztery w linii wygrywają.
rule-ultimate = Wygraj trzy plansze w linii. Pole, które zajmiesz, wskazuje planszę przeciwnika.
rule-gravity = Każdy przycisk wrzuca twój znak do kolumny z tą samą literą. Cztery w linii wygrywają.

how-classic = Na zmianę stawiacie znak na wolnym polu. Linia może biec poziomo, pionowo lub po skosie.
how-misere = Na zmianę stawiacie znak na wolnym polu. Postaraj się nie zostawić przeciwnikowi żadnego bezpiecznego. Linia może biec poziomo, pionowo lub po skosie.
how-vanish = Masz najwyżej trzy znaki. Ten, który zniknie jako następny, widać na przyciskach jako 💨. Znika on, zanim linia zostanie zaliczona. Remis następuje, gdy pozycja wystąpi trzy razy, lub po 100 ruchach.
how-big = Na zmianę stawiacie znak na wolnym polu. Linia może biec poziomo, pionowo lub po skosie.
how-ultimate = Trzy w linii wygrywają małą planszę. Jeśli zajmiesz lewe górne pole dowolnej planszy, przeciwnik musi zagrać na lewej górnej planszy, która dostaje ramkę 🟨. Jeśli jest ona wygrana lub pełna, przeciwnik może wybrać dowolną otwartą.
how-gravity = Znak spada na najniższe wolne pole swojej kolumny. Przyciski od `a` do `d` to cztery kolumny po lewej, a od `e` do `g` trzy po prawej. Linia może biec poziomo, pionowo lub po skosie.
how-custom = Na zmianę stawiacie znaki. Pierwszy ułożony kształt rozstrzyga grę. Jeśli nikt nie może już żadnego ułożyć, jest remis.
how-to-move = Naciśnij przycisk pod planszą lub użyj `/ttt move`.

shape-row-win = { $count } w linii to wygrana, w dowolnym kierunku.
shape-row-lose = { $count } w linii to przegrana, w dowolnym kierunku.
shape-picture-win = { $count ->
    [1] Aby wygrać, ułóż ten kształt w dowolnym miejscu, także obrócony lub odbity:
   *[other] Aby wygrać, ułóż jeden z tych kształtów w dowolnym miejscu, także obrócony lub odbity:
}
shape-picture-lose = { $count ->
    [1] Przegrasz, jeśli ułożysz ten kształt w dowolnym miejscu, także obrócony lub odbity:
   *[other] Przegrasz, jeśli ułożysz jeden z tych kształtów w dowolnym miejscu, także obrócony lub odbity:
}
shape-exact-win = { $count ->
    [1] Aby wygrać, zajmij dokładnie te pola:
   *[other] Aby wygrać, zajmij wszystkie pola jednego z tych układów:
}
shape-exact-lose = { $count ->
    [1] Przegrasz, jeśli zajmiesz dokładnie te pola:
   *[other] Przegrasz, jeśli zajmiesz wszystkie pola jednego z tych układów:
}
shape-both = Ruch, który daje jedno i drugie, wygrywa.
shape-gravity = Znaki spadają w dół kolumny.
shape-wrap = Przeciwległe krawędzie są połączone.
shape-wrap-sides = Lewa i prawa krawędź są połączone.
best-play-x = { $x } zaczyna i może wymusić wygraną.
best-play-o = { $o } gra jako druga strona i może wymusić wygraną.
best-play-draw = Równe szanse: najlepsza gra obu stron daje remis.

level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
level-expert = Ekspert

first-random = Losowo
first-me = Ja
first-opponent = Mój przeciwnik

board-a1 = lewa górna
board-b1 = górna
board-c1 = prawa górna
board-a2 = lewa
board-b2 = środkowa
board-c2 = prawa
board-a3 = lewa dolna
board-b3 = dolna
board-c3 = prawa dolna

forgotten-player = były gracz

challenge-direct = { $to }, { $from } wyzywa cię do gry w kółko i krzyżyk!
challenge-open = { $from } chce zagrać w kółko i krzyżyk. Każdy może dołączyć!
challenge-first = Zaczyna { $player }.
challenge-first-joiner = Zaczyna osoba, która dołączy.
challenge-first-random = O tym, kto zaczyna, zdecyduje rzut monetą.
challenge-expires = Wyzwanie wygasa { $deadline }.
terms-clock = { $time } na ruch
terms-rated = Rankingowa
terms-unrated = Nierankingowa
terms-no-reminders = Nie jestem tu członkiem, więc nie wyślę przypomnienia przed upływem czasu. `/ttt games` pokazuje, czyj jest ruch.
challenge-declined = Wyzwanie gracza { $from } zostało odrzucone.
challenge-withdrawn = { $from } wycofuje wyzwanie.
challenge-replaced = { $from } zastępuje to wyzwanie nowym.
challenge-busy = { $from } zaczyna inną grę, więc to wyzwanie jest zamknięte.
challenge-expired = Wyzwanie gracza { $from } wygasło. Rzuć nowe przez `/ttt start`.

versus = { $x } kontra { $o }
last-move = Ostatni ruch: { $mark } { $cell }
to-move = Ruch ma { $player }
time-runs-out = Czas upływa { $deadline }.
how-to-resign = Aby się poddać, użyj `/ttt resign`.
how-to-undo = Działają też `/ttt undo` i `/ttt hint`.
quick-comes-first = Dopóki masz tu szybką grę, polecenia trafiają do niej.
hint = Zagrałbym { $cell }.
assisted = Z cofnięciem lub podpowiedzią ta gra nie liczy się do statystyk.
tried-out = Ta gra zaczęła się od pozycji z analizy, więc nie liczy się do statystyk.
thinking = { $player } myśli…
reminder = { $player }, twój ruch. Czas upływa { $deadline }.
fading = Następne do zniknięcia: { $marks }
board-in-play = Plansza w grze: { $board }
free-choice = Wolny wybór: wskaż planszę, a potem pole na niej.
series = Mecz: { $x } · { $o } · { $draws ->
        [one] { $draws } remis
        [few] { $draws } remisy
        [many] { $draws } remisów
       *[other] { $draws } remisu
    }
rematch-offered = { $player } chce rewanżu.
rematch-offered-in = { $player } chce rewanżu w trybie „{ $mode }”.
rematch-started = Rewanż jest poniżej.
private-game = Ta gra jest prywatna i nie ma zegara. Jeśli zniknie, przywróci ją `/ttt board`.
how-to-refresh = Nic się nie dzieje? Naciśnij 🔄.
how-to-refresh-typed = Nic się nie dzieje? Użyj `/ttt board`.
how-to-accept = Aby przyjąć, użyj `/ttt draw`.
own-offer-stands = Twoja propozycja remisu czeka na odpowiedź.

offer-draw-open = { $to }, { $from } proponuje remis.
offer-draw-accepted = { $to } przyjmuje remis zaproponowany przez gracza { $from }.
offer-draw-declined = { $to } odrzuca remis zaproponowany przez gracza { $from }.
offer-draw-lapsed = Propozycja remisu od gracza { $from } wygasła.
offer-undo-open = { $to }, { $from } prosi o cofnięcie swojego ostatniego ruchu oraz twojej odpowiedzi, jeśli już padła.
offer-undo-accepted = { $to } pozwala graczowi { $from } cofnąć ruch.
offer-undo-declined = { $to } nie pozwala graczowi { $from } cofnąć ruchu.
offer-undo-lapsed = Prośba gracza { $from } o cofnięcie ruchu wygasła.
offer-draw-note = Obowiązuje, dopóki { $to } nie wykona ruchu. Czas biegnie dalej.
offer-undo-note = Wygasa przy następnym ruchu. Czas biegnie dalej.

ping-began = { $player }, { $opponent } przyjmuje twoje wyzwanie. Gra w trybie „{ $mode }” już się zaczęła.
ping-ended = { $player }, twoja gra z graczem { $opponent } w trybie „{ $mode }” dobiegła końca.

won-three = wygrywa, układając trzy w linii!
won-four = wygrywa, układając cztery w linii!
won-boards = wygrywa, zdobywając trzy plansze w linii!
won-misere = wygrywa: { $loser } ma trzy w linii.
won-shape = wygrywa, układając kształt!
won-by-losing-shape = wygrywa: { $loser } układa przegrywający kształt.
won-resign = wygrywa: { $loser } poddaje się.
won-timeout = wygrywa: { $loser } przekracza czas.
draw-full = Remis: nie ma już ruchów.
draw-repetition = Remis: ta sama pozycja wystąpiła trzy razy.
draw-limit = Remis: wykonano 100 ruchów.
draw-dead = Remis: żadna strona nie może już ułożyć linii.
draw-dead-custom = Remis: żadna strona nie może już ułożyć kształtu.
draw-timeout = Remis: { $player } przekracza czas, ale druga strona nie mogła już wygrać.
draw-agreed = Remis za zgodą obu stron.
ended-aborted = Grę przerwano, zanim obie strony wykonały ruch. Nie liczy się.
ended-abandoned = Grę przerwano: czas minął, zanim obie strony wykonały ruch.
ended-idle = Grę przerwano po siedmiu dniach bez ruchu. Nie liczy się.
ended-undelivered = Grę przerwano: nie udało się wyświetlić planszy. Gra się nie liczy.
ended-stopped = Grę zatrzymano, bo zakończono jej arenę. Gra się nie liczy.
ended-superseded = Opuszczasz tę grę, aby wypróbować inną pozycję.
unrated-forfeit = Gra nierankingowa: skończyła się, zanim obie strony wykonały ruch.
unrated-computer = Gry z komputerem nie są rankingowe.
unrated-custom = Gry na własnych zasadach nie są rankingowe.
unrated-friendly = Gra nierankingowa: była towarzyska.
unrated-excluded = Gra nierankingowa: ten serwer wykluczył jednego z graczy z rankingów.
unrated-outside-server = Gry poza serwerem nie są rankingowe.
unrated-daily-limit = Gra nierankingowa: para graczy ma dziesięć gier rankingowych dziennie w każdym trybie.

button-accept = Przyjmij
button-decline = Odrzuć
button-join = Dołącz
button-cancel = Anuluj
button-computer = Graj z komputerem
button-resign = Poddaj się
button-undo = Cofnij
button-hint = Podpowiedź
button-draw = Zaproponuj remis
button-how = Jak grać
button-boards = Inna plansza
button-rematch = Rewanż
button-why = Dlaczego?
button-try-it = Wypróbuj
button-moves = Wszystkie ruchy
button-patterns = Wzorce
button-other-patterns = Inne wzorce
button-back = Wstecz
button-keep-playing = Graj dalej
button-forget = Usuń moje dane
button-new-season = Zacznij nowy sezon
button-play = Graj
button-next-game = Następna gra
button-leave = Opuść kolejkę
button-withdraw = Wypisz się
button-own-place = Moje miejsce
button-end = Zakończ
button-end-arena = Zakończ arenę
button-try-again = Spróbuj ponownie
button-share = Udostępnij
button-practise = Trenuj
button-next-puzzle = Następne zadanie
button-daily = Rozwiąż zadanie dnia

menu-mode = Zmień tryb
menu-clock = Zmień czas na ruch
menu-computer = Graj z komputerem: wybierz poziom
menu-rematch = Rewanż w innym trybie
menu-level = Rewanż na innym poziomie
go-to-move = Przejdź do ruchu od { $first } do { $last }
menu-ranking = Pokaż inny tryb

ask-resign = Poddajesz się? Tę grę wygra przeciwnik.
ask-abort = Opuścić tę grę? Dopiero się zaczęła, więc zostanie przerwana bez wyniku.
ask-forget = Usunąć wszystkie dane o tobie, na każdym serwerze? Twoje statystyki i rankingi przepadną na zawsze, a każda twoja trwająca gra skończy się tak, jak po poddaniu się.
forget-note = Przepadnie też twoja seria zadań. Jeśli jakiś serwer wykluczył cię z rankingów, wykluczenie zostanie.
ask-new-season = Zakończyć sezon { $season }? Ogłoszę tu jego najlepszych graczy, a wszystkie rankingi zaczną się od nowa. Jego tabele wyników i łączne wyniki graczy zostaną. Nie da się tego cofnąć.
ask-end-arena = Zakończyć arenę teraz? Nie będzie nowych par. Trwające gry zostaną dokończone i będą się liczyć.
ask-stop-arena = Zakończyć arenę bez czekania na ostatnie gry? Zostaną zatrzymane i nie będą się liczyć.
ask-which-move = W której grze chcesz zagrać { $cell }?
ask-which-board = Którą planszę chcesz zobaczyć?
ask-which-draw = W której grze chcesz zaproponować remis?
ask-which-undo = W której grze chcesz cofnąć swój ruch?
ask-which-hint = W której grze chcesz dostać podpowiedź?
ask-which-resign = Z czego chcesz zrezygnować?
which-just-ended = Właśnie skończyła się tu inna twoja gra, więc na razie nic nie zrobiłem.
which-private = prywatna
which-challenge = twoje wyzwanie
which-more = Pozostałe gry znajdziesz w `/ttt games`.
done-resigned = Opuszczono grę.
done-withdrawn = Twoje wyzwanie zostało wycofane.
done-computer-plays-on = Odrzucam remis: uważam, że stoję lepiej. Twój ruch.
done-forgotten = Gotowe. Żadne zapisane dane już cię nie identyfikują, chyba że jakiś serwer wykluczył cię z rankingów.
done-excluded = { $player } znika z tabel wyników i aren tego serwera, a gry tej osoby nie są rankingowe. Cofniesz to przez `/ttt-admin include`.
done-included = { $player } bierze udział w rankingach, tabelach wyników i arenach tego serwera.
done-new-season = Zaczął się sezon { $season }.
done-arena-ended = Nie będzie nowych par. Podium pojawi się po ostatniej grze.
done-arena-stopped = Ostatnie gry zatrzymano. Zaraz pojawi się podium.
done-nothing = Nic nie zmieniono.
done-elsewhere = Gotowe. Stan gry widać na jej planszy.

why-grid = Sędzia czyta planszę wiersz po wierszu, jako jeden ciąg:
why-large-grid = Sędzia czyta planszę jako jeden ciąg, tu pokazany wiersz po wierszu:
why-big-board = Sędzia czyta dużą planszę jako jeden ciąg, po jednym symbolu na małą planszę:
why-small-board = Sędzia czyta planszę z ostatnim ruchem ({ $board }) wiersz po wierszu, jako jeden ciąg:
why-matched = Pasuje ten wzorzec:
why-explained = `([^.])` przechwytuje { $mark } na { $first }. Każde `\1` wymaga tego samego znaku i znajduje go na { $rest }.
why-dots = Każda zwykła `.` pomija jedno miejsce.
why-counts = Każda zwykła `.` pomija jedno miejsce lub tyle, ile wskazuje liczba po niej.
why-also = Pasuje też { $pattern }, na { $cells }.
why-no-match = { $count ->
        [one] Jego jedyny wzorzec nie pasuje, więc nie ma linii.
       *[other] Żaden z jego { $count } wzorców nie pasuje, więc nie ma linii.
    }
why-patterns = Oto wzorce sędziego ({ $count }), po jednym na każdą linię lub kształt. Po ruchu sprawdza te, które przechodzą przez zajęte właśnie pole.
why-patterns-lose = Kto ułoży jeden z powyższych, przegrywa.
why-patterns-page = Strona { $number } z { $total }
why-start = Przed pierwszym ruchem
why-move = Ruch { $number } z { $total }
why-flags = `?` oznacza udowodniony błąd, a `?!` ruch wątpliwy według komputera.
why-key-moves = Kluczowe ruchy, od najgorszego
why-key-move = Ruch { $number }:
why-decided = To rozstrzygnęło grę.
why-flawless = Żadna strona nie popełniła błędu.
why-none-found = Komputer nie znalazł wyraźnego błędu, ale nie zdołał dowieść, że żadnego nie było.
why-opening = Otwarcie { $cell } daje { $mark } wymuszoną wygraną: przy najlepszej grze nie ma obrony.

why-wins = Ten ruch wygrywa.
why-kept-win = Ten ruch utrzymuje wygraną.
why-kept-draw = Ten ruch utrzymuje remis.
why-kept-loss = Przy najlepszej grze przeciwnika pozycja była już przegrana.
why-mistake = Ruch { $played } był błędem.
why-missed-win = Ruch { $played } był przeoczeniem: ruch { $better } dawał wygraną w { $count ->
        [one] { $count } ruchu.
       *[other] { $count } ruchach.
    }
why-threw-win = Ruch { $played } zaprzepaścił wygraną. Wygrywał ruch { $better }.
why-threw-draw = Ruch { $played } dał przegraną pozycję. Ruch { $better } utrzymałby remis.
why-lost-at-once = Ruch { $played } od razu dał przegraną. Ruch { $better } pozwoliłby tego uniknąć.
why-missed-block = Ruch { $played } był przeoczeniem: trzeba było blokować na { $better }.
why-allowed-fork = Ruch { $played } pozwolił na widełki na { $cell }. Ruch { $better } by temu zapobiegł.
why-allowed-win = Ruch { $played } dał { $mark } wygraną w { $count ->
        [one] { $count } ruchu
       *[other] { $count } ruchach
    }. Ruch { $better } by temu zapobiegł.
why-opinion-fine = Zdaniem komputera to rozsądny ruch.
why-opinion-better = Zdaniem komputera { $played } wygląda słabiej niż { $better }.
why-win-to-draw = To zmieniło wygraną w remis.
why-win-to-loss = To zmieniło wygraną w przegraną.
why-draw-to-loss = To zmieniło remis w przegraną.
why-wins-in = Z tej pozycji { $mark } wygrywa w { $count ->
        [one] { $count } ruchu.
       *[other] { $count } ruchach.
    }
why-wins-by-force = Z tej pozycji { $mark } może wymusić wygraną.

stats-server = { $player } na tym serwerze
stats-direct = { $player } poza serwerami
stats-none = Nie ma jeszcze ukończonych gier. Zacznij grę przez `/ttt start`.
stats-people = Z ludźmi
stats-computer = Z komputerem
stats-rating = ranking { $rating }
stats-streak = Wygrane z rzędu: teraz { $streak }, rekord { $best }
stats-head-to-head = Z graczem { $rival }
stats-arenas = Wygrane areny: { $count }
tally-short = { $wins }W { $losses }P { $draws }R
provisional = ≈ oznacza ranking tymczasowy, który ustali się po kolejnych grach.
provisional-rank = Do tego czasu jest w tabeli poniżej ustalonych.
leaderboard-title = Tabela wyników
leaderboard-empty = Nikt nie ma jeszcze rankingu w tym trybie. Ukończ grę z inną osobą, aby trafić do tabeli jako pierwsza osoba: { $command }
leaderboard-own = { $player }, zajmujesz miejsce { $rank } z rankingiem { $rating }.
leaderboard-unranked = { $player }, nie masz jeszcze rankingu w tym trybie.
season = Sezon { $season }
season-empty = W tamtym sezonie nikt nie miał rankingu w tym trybie.
season-over = Sezon { $season } dobiegł końca!
season-begins = Rusza sezon { $season } z nowymi rankingami. Stare zostają w { $command }.

games-none = Nie masz żadnej trwającej gry. Zacznij nową przez `/ttt start`.
games-own-turn = Twój ruch
games-to-answer = Czekają na twoją odpowiedź
games-challenge = wyzwanie
games-rematch = propozycja rewanżu
games-offer-draw = propozycja remisu
games-offer-undo = prośba o cofnięcie
games-their-turn = Czekają na przeciwnika
games-finished = Twoje ostatnie gry
games-won = Wygrana
games-lost = Przegrana
games-drawn = Remis
games-assisted = z pomocą

arena = Arena
arena-starts = start { $time }
arena-ends = koniec { $time }
arena-last-games = trwają ostatnie gry
arena-finished = klasyfikacja końcowa
arena-how = Naciśnij **Graj**, aby dostać przeciwnika. Możesz przyjść później lub wyjść wcześniej.
arena-how-to-sign-up = Naciśnij **Graj**, aby się zapisać, a oznaczę cię na starcie.
arena-call = Arena ruszyła! Naciśnij **Graj**, aby dostać przeciwnika.
arena-rules = Wygrana to 2 punkty, a remis 1. Czas na ruch: { $time }.
arena-points = { $points } pkt
arena-players = Gracze: { $count }
arena-signed-up = Zapisani: { $count }
arena-waiting = W kolejce: { $count }
arena-featured = Gra na szczycie, z kilkusekundowym opóźnieniem:
arena-over = Arena zakończona!
arena-no-games = Nie ukończono żadnej gry, więc nie ma podium.
arena-tie-wins = Przy równych punktach { $ahead } jest wyżej niż { $behind }: więcej wygranych.
arena-tie-games = Przy równych punktach { $ahead } jest wyżej niż { $behind }: mniej gier.
arena-tie-joined = Przy równych punktach { $ahead } jest wyżej niż { $behind }: wcześniejsze dołączenie.
arena-queued = Jesteś w kolejce. Zostań tu: plansza pojawi się w tej wiadomości, bez powiadomienia.
arena-will-call = Jesteś na liście. Oznaczę cię na starcie.
arena-not-queued = Nie ma cię w kolejce.
arena-place = Miejsce { $rank } z { $count }
arena-no-place = Nie masz wyniku na tej arenie.
arena-standings = Klasyfikacja:

puzzle-win-in = Wygrana w { $count ->
        [one] { $count } ruchu
       *[other] { $count } ruchach
    }
puzzle-task = Grasz jako { $mark }. { $count ->
        [one] Wygraj w { $count } ruchu.
       *[other] Wymuś wygraną w { $count } ruchach.
    }
puzzle-go-on = Na razie dobrze. Pozostałe ruchy { $mark }: { $count }
puzzle-vanishing = Znaki znikają w tej kolejności: { $marks }
puzzle-refuted = Nie { $played }: { $mark } odpowiada { $answer } i nie wymusisz wygranej w limicie ruchów.
puzzle-refuted-loses = Nie { $played }: { $mark } odpowiada { $answer } i wygrywa.
puzzle-refuted-at-once = Nie { $played }: ten ruch od razu przegrywa.
puzzle-refuted-draws = Nie { $played }: ten ruch kończy grę remisem.
puzzle-solution = Rozwiązanie: { $moves }
puzzle-solved = Rozwiązane!
practice-title = Trening

daily-title = Zadanie dnia
daily-try = Próba { $number } z { $total }
daily-wrong = Nie { $played }: ten ruch nie wymusza wygranej w limicie ruchów. Na końcu zobaczysz dlaczego.
daily-failed = To była twoja ostatnia próba. Oto zadanie jeszcze raz.
daily-streak = Seria zadań: teraz { $streak }, rekord { $best }
daily-next = Następne zadanie dnia: { $time }
daily-shared-solved = { $player } rozwiązuje zadanie w próbie { $number } z { $total }.
daily-shared-failed = { $player } kończy bez rozwiązania. Wykorzystane próby: { $total }.
daily-shared-streak = Seria zadań: { $streak }
daily-invitation = Masz trzy próby, a swoją planszę widzisz tylko ty.
daily-solvers = Rozwiązali na tym serwerze: { $count }
daily-more-solvers = I jeszcze { $count }.
daily-streaks = Najdłuższe serie: { $players }

settings-title = Ustawienia tego serwera
settings-language = Język: { $value }
settings-turn = Czas na ruch: { $value }
settings-marks = Znaki: { $x } i { $o }
settings-daily = Zadanie dnia: { $value }
settings-daily-gone = wstrzymane, bo kanał { $channel } usunięto lub ukryto przede mną. Ustaw { $option }, aby wznowić.
settings-hosts = Kto może rozpocząć arenę: { $value }
settings-mode = Tryb, gdy nie podano żadnego: { $value }
settings-quiet = Cisza: { $value }
settings-quiet-on = włączona. Gry z komputerem, statystyki i tabele wyników są prywatne, niewykorzystane wyzwania są usuwane, a plansze ukończonych gier się zmniejszają.
settings-quiet-off = wyłączona
hosts-anyone = Każdy
hosts-staff = Administracja (Zarządzanie serwerem lub Zarządzanie wydarzeniami)
settings-off = niepublikowane
settings-auto = Automatycznie
settings-default = { $value } (domyślnie)
settings-note = Nowy czas dotyczy wyzwań i gier tworzonych od teraz, chyba że wybrano w nich `clock`.
settings-marks-note = Plansze używają znaków domyślnych, gdy wybrane nie mieszczą się w wiadomości lub Discord je odrzuca.

days = { $count ->
        [one] { $count } dzień
        [few] { $count } dni
        [many] { $count } dni
       *[other] { $count } dnia
    }
hours = { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
        [many] { $count } godzin
       *[other] { $count } godziny
    }
minutes = { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
        [many] { $count } minut
       *[other] { $count } minuty
    }
seconds = { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
        [many] { $count } sekund
       *[other] { $count } sekundy
    }

button-help-commands = Polecenia
button-help-modes = Tryby
button-help-cells = Pola
button-help-rules = Czas i propozycje
button-help-admins = Dla adminów
help-menu = Aby kogoś wyzwać, możesz też przytrzymać lub kliknąć prawym przyciskiem jego nazwę i wybrać Aplikacje, a potem { $command }.
help-cells = Kolumny to litery, a wiersze to liczby, więc `a1` to lewy górny róg. Działają też `B2`, `2b` i `2,3` (wiersz, potem kolumna). Na 3×3 także od `1` do `9` i angielskie słowa, np. `top left`. W trybie Grawitacja wystarczy kolumna: `d` lub `4`.
help-rule-details = W trybie Znikanie jest remis, gdy pozycja wystąpi trzy razy, lub po 100 ruchach. W Ultimate, gdy trafisz na wygraną lub pełną planszę, możesz grać na dowolnej otwartej.
help-own-rules = Możesz też stworzyć własną grę, np. `/ttt start rules:5x5 win 4 lose 3`. Podaj rozmiar, potem `win` lub `lose` z co najmniej jednym kształtem, a jeśli chcesz, `gravity` lub `wrap`.
help-own-shapes = Kształt to liczba znaków w linii, np. `4`, lub rysunek z `/` między wierszami, np. `XXX/.X.`. Rysunek całej planszy bez `/` oznacza dokładnie te pola. `wrap` łączy przeciwległe krawędzie.
help-clock = `clock` ustala czas na ruch, od `30s` do `3d`. Przekroczenie go to przegrana, chyba że przeciwnik nie mógł wygrać.
help-rated = Gry między ludźmi na serwerze są rankingowe. `rated:false` tworzy grę towarzyską, w której można cofać ruchy.
help-several = Na kanale możesz mieć jedną grę szybką, jedną prywatną i po jednej powolnej (co najmniej godzina na ruch) z każdym przeciwnikiem. Polecenia trafiają do szybkiej gry. Gdy jej nie masz, pytam, o którą chodzi, chyba że to jasne.
help-offers = `/ttt draw` i `/ttt undo` pytają przeciwnika o zgodę. Propozycja remisu trwa do jego ruchu, a prośba o cofnięcie do następnego ruchu. Po odmowie wykonaj ruch, zanim zapytasz znowu.
help-computer = Komputer przyjmuje remis, chyba że stoi lepiej. Zawsze pozwala na cofnięcie i podpowiedź, ale taka gra nie liczy się do statystyk.
help-arena = Na arenie wygrana to 2 punkty, a remis 1. Przy równych punktach decyduje więcej wygranych, potem mniej gier.
help-daily = `/ttt daily` daje nowe zadanie o północy UTC, z trzema próbami. Rozwiązuj je codziennie, by budować serię. `/ttt puzzle` daje dowolnie wiele zadań treningowych.

refuse-unknown-command = Nie znam tego polecenia lub opcji. Zobacz `/ttt help`.
refuse-misspelt = Nie znam tego słowa. Czy chodzi o { $word }?
refuse-unknown-choice = { $option } musi mieć jedną z wartości: { $choices }.
refuse-missing-option = To polecenie wymaga opcji { $option }.
refuse-too-long = Wartość { $option } jest za długa. Limit znaków: { $limit }.
refuse-unknown-button = Nie znam tego przycisku. Spróbuj `/ttt board` lub `/ttt start`.
refuse-self = Nie możesz wyzwać siebie. Wybierz kogoś innego albo `level`, aby zagrać z komputerem.
refuse-bot = Inne boty nie mogą grać. Wybierz osobę albo `level`, aby zagrać ze mną.
refuse-level-with-person = `level` służy do gier z komputerem. Pomiń `level` albo `opponent`.
refuse-private-with-person = Prywatna może być tylko gra z komputerem. Pomiń `private` albo `opponent`.
refuse-private-with-clock = Gra prywatna nie ma zegara. Pomiń `private` albo `clock`.
refuse-cannot-be-rated = Rankingowe mogą być tylko gry między ludźmi na serwerze. Pomiń `rated`.
refuse-rated-with-rules = Gry na własnych zasadach nie są rankingowe. Pomiń `rated` albo `rules`.
refuse-mode-with-rules = Zarówno `mode`, jak i `rules` określają zasady gry. Pomiń jedno z nich.
refuse-rules-too-long = Limit znaków dla zasad w pełnym zapisie: { $limit }. Przykład: { $example }
refuse-rules-no-size = { $word } to nie rozmiar planszy, a od niego trzeba zacząć. Przykład: { $example }
refuse-rules-board-size = { $word }: dozwolone od `3x3` do `5x5`, a z `gravity` do `9x7`. Przykład: { $example }
refuse-rules-unknown-word = { $word } to nie kształt, `win`, `lose`, `gravity` ani `wrap`. Przykład: { $example }
refuse-rules-no-effect = Przed { $word } musi być `win` lub `lose`. Przykład: { $example }
refuse-rules-no-shape = Po { $word } musi być kształt. Przykład: { $example }
refuse-rules-no-goal = Po { $word } dodaj `win` lub `lose` i kształt. Przykład: { $example }
refuse-rules-shape-size = { $word } musi mieć od 2 do 7 pól. Przykład: { $example }
refuse-rules-does-not-fit = { $word } nie mieści się na tej planszy. Przykład: { $example }
refuse-rules-pattern = { $word } to nie wzorzec w zapisie sędziego dla tej planszy. Przykład: { $example }
refuse-rules-many-shapes = { $word } to o jeden kształt za dużo: limit to 8. Przykład: { $example }
refuse-nobody-else = Nikt inny nie widzi tego czatu. Wyzwij tę osobę na wspólnym kanale albo pomiń `opponent`, aby zagrać ze mną.
refuse-nobody-would-see = Nikt inny nie zobaczy twojego wyzwania, bo nie masz tu uprawnienia Używanie zewnętrznych aplikacji. Poproś o nie admina albo wybierz `level`, aby zagrać z komputerem.
refuse-not-your-challenge = Ten przycisk jest dla kogoś innego. Rzuć własne wyzwanie przez `/ttt start`.
refuse-own-challenge = To twoje własne wyzwanie. Poczekaj, aż ktoś je przyjmie.
refuse-not-your-terms = Tylko { $player } może zmienić to wyzwanie. Poproś tę osobę albo rzuć własne przez `/ttt start`.
refuse-terms-changed = Wyzwanie właśnie zmieniono, więc gra się nie zaczęła. Przeczytaj je jeszcze raz i naciśnij ponownie, jeśli ci odpowiada.
refuse-challenge-closed = To wyzwanie nie jest już otwarte. Rzuć nowe przez `/ttt start`.
refuse-already-playing = { $player } ma już szybką grę na tym kanale. Spróbuj po jej zakończeniu, użyj innego kanału albo ustaw `clock` na co najmniej godzinę.
refuse-already-playing-slow = Na tym kanale trwa już powolna gra z tym przeciwnikiem. Najpierw ją dokończ, użyj innego kanału albo ustaw `clock` poniżej godziny.
refuse-already-playing-private = Masz już prywatną grę na tym kanale. Najpierw ją dokończ. Przywróci ją `/ttt board`, chyba że masz tu szybką grę.
refuse-just-declined = Twoje ostatnie wyzwanie zostało odrzucone przez gracza { $player }, co oznacza dziesięć minut przerwy. Możesz znów wyzwać tę osobę { $time }.
refuse-too-many = { $player } ma już maksymalną liczbę otwartych gier i wyzwań ({ $limit }). Najpierw coś musi się zakończyć.
refuse-many-challenges = Twój limit nieprzyjętych wyzwań jest wyczerpany: { $limit } na dziesięć minut. Kolejne możesz rzucić { $time }.
refuse-many-games = Twój limit gier zaczętych tu i niedokończonych jest wyczerpany: { $limit } na dziesięć minut. Kolejną możesz zacząć { $time }.
refuse-many-boards = Twój limit użyć `/ttt board` i `/ttt undo` jest tu wyczerpany: { $limit } na dziesięć minut. Możesz ich znów użyć { $time }. Ruchy działają normalnie.
refuse-many-offers = Twój limit propozycji jest tu wyczerpany: { $limit } na dziesięć minut. Kolejną możesz złożyć { $time }.
refuse-many-records = Twój limit wyświetleń statystyk i tabel wyników jest wyczerpany: { $limit } na dziesięć minut. Możesz poprosić ponownie { $time }.
refuse-many-shares = Twój limit udostępnionych wyników jest wyczerpany: { $limit } na dziesięć minut. Możesz udostępnić ponownie { $time }.
refuse-many-arenas = Twój limit nowych aren jest wyczerpany: { $limit } na godzinę. Kolejną możesz rozpocząć { $time }.
refuse-read-only = Nie możesz wysyłać wiadomości na tym kanale, więc nie mogę tu nic dla ciebie opublikować. Użyj kanału, na którym możesz pisać.
refuse-shared-here = Twój wynik jest już tu udostępniony. Aby udostępnić go na innym kanale, użyj tam `/ttt daily`.
refuse-no-game = Nie masz gry na tym kanale. Zacznij nową przez `/ttt start` albo znajdź swoje przez `/ttt games`.
refuse-not-your-game = Nie bierzesz udziału w tej grze. Zacznij własną przez `/ttt start`.
refuse-not-your-turn = To nie twoja kolej. Poczekaj na ruch przeciwnika.
refuse-game-over = Ta gra już się skończyła. Zacznij nową przez `/ttt start`.
refuse-game-gone = Ta gra nie jest już przechowywana. Zacznij nową przez `/ttt start`.
refuse-unreadable-cell = Nie rozpoznaję takiego pola. Podaj literę i liczbę, od `a1` do { $last }.
refuse-off-board = To pole jest poza planszą. Wybierz pole od `a1` do { $last }.
refuse-taken = Pole { $cell } jest zajęte. Wybierz wolne.
refuse-wrong-board = W grze jest inna plansza. Wybierz pole od { $first } do { $last }.
refuse-closed-board = Ta plansza jest już wygrana. Wybierz pole na otwartej.
refuse-unreadable-column = Nie rozpoznaję takiej kolumny. Podaj literę od `a` do { $letter } lub liczbę od `1` do { $number }.
refuse-column-full = Kolumna { $column } jest pełna. Wybierz inną.
refuse-lands-elsewhere = Znak w tej kolumnie spadłby na { $cell }. Zagraj na tym polu lub w innej kolumnie.
refuse-position-changed = W międzyczasie gra poszła dalej. Spójrz na planszę i spróbuj ponownie.
refuse-early-draw = Remis można zaproponować, gdy obie strony wykonają ruch. Do tego czasu `/ttt resign` kończy grę bez wyniku.
refuse-offer-stands = Propozycja w tej grze czeka na odpowiedź. Spróbuj ponownie po odpowiedzi lub gdy wygaśnie.
refuse-offer-declined = Twoja ostatnia propozycja została odrzucona. Wykonaj ruch, zanim złożysz kolejną.
refuse-own-offer = To twoja własna propozycja. Poczekaj na odpowiedź przeciwnika.
refuse-offer-hidden = Przeciwnik nie zobaczy twojej propozycji, bo nie masz tu uprawnienia Używanie zewnętrznych aplikacji. Poproś o nie admina.
refuse-nothing-to-undo = Nie masz ruchu do cofnięcia. Najpierw jakiś wykonaj.
refuse-undo-rated = W grze rankingowej nie cofa się ruchów. Aby zagrać z cofaniem, użyj `/ttt start rated:false`.
refuse-undo-arena = Na arenie nie cofa się ruchów. Aby zagrać z cofaniem, użyj `/ttt start rated:false`.
refuse-hint = Podpowiedzi są tylko w grach z komputerem. Po tej grze 🔍 pokaże najlepsze ruchy.
refuse-rematch-started = Rewanż już się zaczął. Dopóki trwa, pokaże go `/ttt board`.
refuse-opponent-forgotten = Dane przeciwnika zostały usunięte, więc rewanżu nie będzie. Użyj `/ttt start`.
refuse-cannot-post = Arena wymaga kanału na serwerze, którego jestem członkiem. Muszę widzieć ten kanał i móc wysyłać na nim wiadomości. Poproś admina albo spróbuj na innym kanale.
refuse-out-of-range = { $option } musi wynosić od 1 do { $limit }.
refuse-arena-running = Na tym kanale jest już arena. Dołącz do niej albo użyj innego kanału.
refuse-arena-over = Ta arena się zakończyła. Po jej ostatniej grze rozpoczniesz nową przez `/ttt arena`.
refuse-arena-full = Ta arena jest pełna (limit graczy: { $limit }). Rozpocznij nową na innym kanale przez `/ttt arena`.
refuse-excluded = Ten serwer wykluczył cię ze swoich aren. Zapytaj admina.
refuse-finish-first = Najpierw dokończ swoją szybką grę na tym kanale, a potem naciśnij ponownie.
refuse-not-your-arena = Arenę może zakończyć tylko osoba, która ją rozpoczęła, albo ktoś z uprawnieniem Zarządzanie serwerem lub Zarządzanie wydarzeniami. Aby przestać grać, po prostu nie wchodź do kolejki.
refuse-last-games = Nie ma już nowych par. Ostatnie gry może zatrzymać tylko ktoś z uprawnieniem Zarządzanie serwerem lub Zarządzanie wydarzeniami.
refuse-staff-host = Na tym serwerze arenę mogą rozpocząć tylko osoby z uprawnieniem Zarządzanie serwerem lub Zarządzanie wydarzeniami. Poproś jedną z nich.
refuse-puzzle-closed = To zadanie nie jest już otwarte. Dzisiejsze znajdziesz w `/ttt daily`.
refuse-practice-closed = To zadanie nie jest już przechowywane. Nowe znajdziesz w `/ttt puzzle`.
refuse-no-such-puzzle = W trybie „{ $mode }” liczba ruchów do wygranej w zadaniu to najwyżej { $limit }. Wybierz niższe `win_in` lub inny `mode`.
refuse-puzzle-has-keys = To polecenie służy do gier. Aby wykonać ruch w zadaniu, naciśnij przycisk pod jego planszą. Jeśli plansza zniknęła, użyj { $command }. Aby znaleźć grę, użyj `/ttt games`.
refuse-result-hidden = Nikt inny nie zobaczy twojego wyniku, bo nie masz tu uprawnienia Używanie zewnętrznych aplikacji. Udostępnij go gdzie indziej przez `/ttt daily`.
refuse-cannot-post-there = Nie udało mi się napisać na wybranym kanale, więc nie zmieniono żadnych ustawień. Nadaj mi tam uprawnienia Wyświetlanie kanału i Wysyłanie wiadomości albo wybierz inny kanał i spróbuj ponownie.
refuse-post-unconfirmed = Discord nie potwierdził mojej wiadomości na wybranym kanale, więc nie zmieniono żadnych ustawień. Wiadomość może się jeszcze pojawić. Spróbuj ponownie za chwilę.
refuse-daily-on-and-off = `daily_channel` włącza codzienną publikację, a `daily_off` ją wyłącza. Pomiń jedno z nich.
refuse-bot-stats = Boty nie mają statystyk. Wybierz osobę.
refuse-no-such-season = Na tym serwerze trwa sezon { $season }. Wybierz ten lub wcześniejszy, licząc od 1.
refuse-season-over = Ten sezon już się zakończył. Aby zakończyć bieżący, użyj `/ttt-admin new-season`.
refuse-server-only = To działa tylko na serwerze. `/ttt stats` działa także tutaj.
refuse-manage-server = To wymaga uprawnienia Zarządzanie serwerem. Poproś admina.
refuse-turn-seconds = `turn_seconds` musi wynosić od 1 do 604800 (siedem dni) albo 0 dla wartości domyślnej.
refuse-not-an-emoji = { $option } musi być jednym emoji, standardowym lub z tego serwera, albo słowem `default`.
refuse-reserved-emoji = Plansze używają tego emoji do czegoś innego. Wybierz inne dla { $option }.
refuse-same-marks = Obie strony miałyby ten sam znak. Wybierz dwa różne.
refuse-unavailable = Nie mam teraz połączenia z bazą danych, więc nie wykonano tego ruchu lub działania. Nic nie przepadło: spróbuj ponownie za chwilę.
refuse-unconfirmed = Moja baza danych właśnie zawiodła, więc nie wiem, czy zapisano ten ruch lub działanie. Jeśli tak, plansza wkrótce to pokaże; jeśli nie, spróbuj ponownie.
refuse-forget-unfinished = Twoje otwarte gry i wyzwania zostały zakończone, ale baza danych zawiodła przed usunięciem twoich danych. Za chwilę użyj `/ttt forget` ponownie.
refuse-forget-unconfirmed = Moja baza danych zawiodła w trakcie. Niektóre twoje gry mogły się zakończyć, a twoje dane mogą być nadal zapisane. Za chwilę użyj `/ttt forget` ponownie.
refuse-internal = Coś poszło nie tak po mojej stronie. Spróbuj ponownie albo sprawdź stan gry przez `/ttt board`.

describe-ttt = Zagraj w kółko i krzyżyk
describe-start = Wyzwij kogoś lub zagraj z komputerem
describe-start-opponent = Kogo wyzwać. Pomiń, aby każdy mógł dołączyć
describe-start-mode = Zasady gry
describe-start-level = Zagraj z komputerem na tym poziomie
describe-start-first = Kto zaczyna
describe-start-clock = Czas na ruch. Domyślnie według ustawień serwera
describe-start-rated = Czy gra zmienia ranking. False to gra towarzyska
describe-start-private = True to gra z komputerem widoczna tylko dla ciebie
describe-start-rules = Własna gra zamiast trybu, np. 5x5 win 4 lose 3
describe-move = Zagraj, podając nazwę pola
describe-move-cell = Pole, np. b2. W trybie Grawitacja kolumna, np. d
describe-board = Wyślij swoją planszę ponownie
describe-draw = Zaproponuj remis
describe-undo = Cofnij swój ostatni ruch
describe-hint = Poproś komputer o podpowiedź
describe-resign = Poddaj grę lub wycofaj wyzwanie
describe-games = Znajdź swoje gry
describe-arena = Zorganizuj tu turniej
describe-arena-mode = Zasady gry
describe-arena-minutes = Ile minut trwa. Domyślnie 15
describe-arena-clock = Czas na ruch. Domyślnie 30 sekund, a w Ultimate minuta
describe-arena-starts-in = Minuty do startu. W tym czasie można się zapisywać
describe-arena-rules = Własna gra zamiast trybu, np. 5x5 win 4 lose 3
describe-daily = Rozwiąż zadanie dnia
describe-puzzle = Trenuj na zadaniach, ile chcesz
describe-puzzle-mode = Zasady w zadaniach
describe-puzzle-win-in = Liczba ruchów do wygranej. Domyślnie zależy od twoich wyników
describe-stats = Pokaż wyniki i rankingi
describe-stats-player = Czyje statystyki pokazać
describe-leaderboard = Pokaż najlepszych
describe-leaderboard-mode = Który tryb pokazać
describe-leaderboard-season = Który sezon pokazać. Domyślnie bieżący
describe-forget = Usuń swoje dane
describe-help = Poznaj polecenia, pola i tryby
describe-settings = Pokaż lub zmień ustawienia kółka i krzyżyka na tym serwerze
describe-settings-language = Język, którym bot tu mówi
describe-settings-turn-seconds = Sekundy na ruch lub 0 dla wartości domyślnej
describe-settings-x-mark = Jedno emoji dla strony, która zaczyna, lub default
describe-settings-o-mark = Jedno emoji dla strony, która gra jako druga, lub default
describe-settings-daily-channel = Publikuj zadanie na tym kanale codziennie, od teraz
describe-settings-daily-off = Wybierz True, aby przestać publikować zadanie
describe-settings-arena-hosts = Kto może rozpocząć arenę
describe-settings-default-mode = Tryb używany, gdy nie podano żadnego
describe-settings-quiet = True: prywatne gry solo, statystyki i tabele, porządek na kanale
describe-admin = Zarządzaj tabelami wyników kółka i krzyżyka na tym serwerze
describe-exclude = Wyklucz kogoś z tabel wyników i aren
describe-exclude-player = Kogo wykluczyć
describe-include = Cofnij wykluczenie
describe-include-player = Kogo przywrócić
describe-new-season = Zakończ ten sezon i zacznij rankingi od nowa
command-challenge-user = Zagraj w kółko i krzyżyk

terminal-welcome = Wpisz `start`, aby grać w dwie osoby, lub `start hard`, aby grać z komputerem. Potem wpisz pole, np. `b2`, lub słowo w [nawiasach]. `daily` otwiera zadanie dnia, a `puzzle` treningowe. `help` wyświetla polecenia i ich opcje, a `quit` kończy program.
terminal-player = Gracz { $number }
terminal-computer = Komputer
terminal-options = Opcje, jak w `/ttt start mode:big level:hard`
terminal-deadline = (pozostało: { $time })
