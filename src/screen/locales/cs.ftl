# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Čeština

mode-classic = Klasika
mode-misere = Naruby
mode-vanish = Mizení
mode-big = Velké
mode-ultimate = Ultimate
mode-gravity = Gravitace
mode-custom = Vlastní
mode-squava = Squava
mode-torus = Torus
mode-mini = Minigravitace
mode-wide = Široká gravitace
mode-squares = Čtverce

summary-classic = Klasika: 3×3, tři v řadě vyhrávají
summary-misere = Naruby: 3×3, tři v řadě prohrávají
summary-vanish = Mizení: 3×3, tvá nejstarší značka mizí
summary-big = Velké: 5×5, čtyři v řadě vyhrávají
summary-ultimate = Ultimate: devět desek v jedné
summary-gravity = Gravitace: značky padají, čtyři v řadě vyhrávají
summary-squava = Squava: čtyři v řadě vyhrávají, ale tři prohrávají
summary-torus = Torus: čtyři v řadě na 4×4 s propojenými okraji
summary-mini = Minigravitace: pět sloupců, čtyři v řadě vyhrávají
summary-wide = Široká gravitace: devět sloupců, čtyři v řadě vyhrávají
summary-squares = Čtverce: vyhrává čtverec ze čtyř značek

rule-classic = Tři v řadě vyhrávají.
rule-misere = Tři v řadě prohrávají.
rule-vanish = Tři v řadě vyhrávají, ale tvá čtvrtá značka smaže tvou nejstarší.
rule-big = Čtyři v řadě vyhrávají.
rule-ultimate = Vyhraj tři desky v řadě. Pole, které obsadíš, určí soupeři desku.
rule-gravity = Každé tlačítko vhodí tvou značku do sloupce se stejným písmenem. Čtyři v řadě vyhrávají.

how-classic = Střídavě dáváte značku na volné pole. Řada může vést vodorovně, svisle nebo šikmo.
how-misere = Střídavě dáváte značku na volné pole. Snaž se soupeři nenechat žádné bezpečné. Řada může vést vodorovně, svisle nebo šikmo.
how-vanish = Nikdy nemáš víc než tři značky. Ta, která zmizí příště, je na tlačítkách jako 💨 a zmizí dřív, než se řada započítá. Hra končí remízou, když pozice nastane potřetí, nebo po 100 tazích.
how-big = Střídavě dáváte značku na volné pole. Řada může vést vodorovně, svisle nebo šikmo.
how-ultimate = Tři v řadě vyhrávají malou desku. Když na kterékoli desce obsadíš pole vlevo nahoře, soupeř musí hrát na desce vlevo nahoře, která dostane rámeček 🟨. Je-li vyhraná nebo plná, může si soupeř vybrat kteroukoli otevřenou.
how-gravity = Značka spadne na nejnižší volné pole svého sloupce. Tlačítka `a` až `d` jsou čtyři sloupce vlevo, `e` až `g` tři vpravo. Řada může vést vodorovně, svisle nebo šikmo.
how-custom = Střídavě pokládáte značky. Hru rozhodne první dokončený tvar. Pokud už nikdo žádný dokončit nemůže, je to remíza.
how-to-move = Stiskni tlačítko pod deskou nebo použij `/ttt move`.

shape-row-win = { $count } v řadě znamená výhru, v jakémkoli směru.
shape-row-lose = { $count } v řadě znamená prohru, v jakémkoli směru.
shape-picture-win = { $count ->
    [1] Vyhraješ, když kdekoli složíš tento tvar, i otočený nebo zrcadlený:
   *[other] Vyhraješ, když kdekoli složíš jeden z těchto tvarů, i otočený nebo zrcadlený:
}
shape-picture-lose = { $count ->
    [1] Prohraješ, když kdekoli složíš tento tvar, i otočený nebo zrcadlený:
   *[other] Prohraješ, když kdekoli složíš jeden z těchto tvarů, i otočený nebo zrcadlený:
}
shape-exact-win = { $count ->
    [1] Vyhraješ, když obsadíš přesně tato pole:
   *[other] Vyhraješ, když obsadíš všechna pole jednoho z těchto obrazců:
}
shape-exact-lose = { $count ->
    [1] Prohraješ, když obsadíš přesně tato pole:
   *[other] Prohraješ, když obsadíš všechna pole jednoho z těchto obrazců:
}
shape-both = Tah, který splní obojí, vyhrává.
shape-gravity = Značky padají sloupcem dolů.
shape-wrap = Protější okraje jsou propojené.
shape-wrap-sides = Levý a pravý okraj jsou propojené.
best-play-x = { $x } začíná a může si vynutit výhru.
best-play-o = { $o } hraje jako druhý a může si vynutit výhru.
best-play-draw = Vyrovnaná hra: nejlepší tahy obou stran vedou k remíze.

level-easy = Lehká
level-medium = Střední
level-hard = Těžká
level-expert = Expert

first-random = Náhodně
first-me = Já
first-opponent = Můj soupeř

board-a1 = vlevo nahoře
board-b1 = nahoře
board-c1 = vpravo nahoře
board-a2 = vlevo
board-b2 = uprostřed
board-c2 = vpravo
board-a3 = vlevo dole
board-b3 = dole
board-c3 = vpravo dole

forgotten-player = bývalý hráč

challenge-direct = { $to }, { $from } tě vyzývá na piškvorky!
challenge-open = { $from } si chce zahrát piškvorky. Připojit se může kdokoli!
challenge-first = Začíná { $player }.
challenge-first-joiner = Začíná ten, kdo se připojí.
challenge-first-random = Kdo začne, určí hod mincí.
challenge-expires = Výzva vyprší { $deadline }.
terms-clock = { $time } na tah
terms-rated = Hodnocená
terms-unrated = Nehodnocená
terms-no-reminders = Nejsem tu členem, takže před vypršením času nemůžu poslat připomínku. Kdo je na tahu, ukáže `/ttt games`.
challenge-declined = Výzva hráče { $from } byla odmítnuta.
challenge-withdrawn = { $from } stahuje výzvu.
challenge-replaced = { $from } nahrazuje tuto výzvu novou.
challenge-busy = { $from } začíná jinou hru, takže je tato výzva uzavřena.
challenge-expired = Výzva hráče { $from } vypršela. Vytvoř novou přes `/ttt start`.

versus = { $x } vs. { $o }
last-move = Poslední tah: { $mark } { $cell }
to-move = Na tahu je { $player }
time-runs-out = Čas vyprší { $deadline }.
how-to-resign = Vzdát se můžeš přes `/ttt resign`.
how-to-undo = Fungují i `/ttt undo` a `/ttt hint`.
quick-comes-first = Dokud tu máš rychlou hru, příkazy platí pro ni.
hint = Zahrál bych { $cell }.
assisted = S vrácením tahu nebo nápovědou se tato hra nepočítá do statistik.
tried-out = Tato hra začala z pozice z rozboru, takže se nepočítá do statistik.
thinking = { $player } přemýšlí…
reminder = { $player }, jsi na tahu. Čas vyprší { $deadline }.
fading = Příště zmizí: { $marks }
board-in-play = Deska ve hře: { $board }
free-choice = Volný výběr: zvol desku a pak pole na ní.
series = Zápas: { $x } · { $o } · { $draws ->
        [one] { $draws } remíza
        [few] { $draws } remízy
        [many] { $draws } remízy
       *[other] { $draws } remíz
    }
rematch-offered = { $player } chce odvetu.
rematch-offered-in = { $player } chce odvetu v režimu { $mode }.
rematch-started = Odveta je níže.
private-game = Tato hra je soukromá a bez časového limitu. Když zmizí, `/ttt board` ji vrátí.
how-to-refresh = Nic se neděje? Stiskni 🔄.
how-to-refresh-typed = Nic se neděje? Použij `/ttt board`.
how-to-accept = Přijmout ji můžeš přes `/ttt draw`.
own-offer-stands = Nabízíš remízu.

offer-draw-open = { $to }, { $from } nabízí remízu.
offer-draw-accepted = { $to } přijímá remízu nabídnutou hráčem { $from }.
offer-draw-declined = { $to } odmítá remízu nabídnutou hráčem { $from }.
offer-draw-lapsed = Nabídka remízy od hráče { $from } propadla.
offer-undo-open = { $to }, { $from } žádá o vrácení svého posledního tahu a případně i tvé odpovědi na něj.
offer-undo-accepted = { $to } dovoluje hráči { $from } vrátit tah.
offer-undo-declined = { $to } nedovoluje hráči { $from } vrátit tah.
offer-undo-lapsed = Žádost hráče { $from } o vrácení tahu propadla.
offer-draw-note = Platí, dokud { $to } nezahraje. Čas běží dál.
offer-undo-note = Propadne s dalším tahem. Čas běží dál.

ping-began = { $player }, { $opponent } přijímá tvou výzvu a hra v režimu { $mode } začala.
ping-ended = { $player }, tvá hra v režimu { $mode } proti hráči { $opponent } skončila.

won-three = vyhrává se třemi v řadě!
won-four = vyhrává se čtyřmi v řadě!
won-boards = vyhrává se třemi deskami v řadě!
won-misere = vyhrává: { $loser } má tři v řadě.
won-shape = vyhrává dokončením tvaru!
won-by-losing-shape = vyhrává: { $loser } má tvar, který prohrává.
won-resign = vyhrává: { $loser } se vzdává.
won-timeout = vyhrává: { $loser } prohrává na čas.
draw-full = Remíza: nezbývá žádný tah.
draw-repetition = Remíza: stejná pozice nastala třikrát.
draw-limit = Remíza: odehrálo se 100 tahů.
draw-dead = Remíza: žádná strana už nemůže složit řadu.
draw-dead-custom = Remíza: žádná strana už nemůže dokončit tvar.
draw-timeout = Remíza: { $player } překračuje časový limit, ale druhá strana už nemohla vyhrát.
draw-agreed = Remíza dohodou.
ended-aborted = Hra byla zrušena dřív, než obě strany táhly. Nepočítá se.
ended-abandoned = Hra byla zrušena: čas vypršel dřív, než obě strany táhly.
ended-idle = Hra byla zrušena po sedmi dnech bez tahu. Nepočítá se.
ended-undelivered = Hra byla zrušena: její desku nešlo zobrazit. Nepočítá se.
ended-stopped = Hra byla zastavena, protože její aréna byla ukončena. Nepočítá se.
ended-superseded = Tuto hru opouštíš a zkoušíš jinou pozici.
unrated-forfeit = Nehodnoceno: hra skončila dřív, než obě strany táhly.
unrated-computer = Hry proti počítači nejsou hodnocené.
unrated-custom = Vlastní hry nejsou hodnocené.
unrated-friendly = Nehodnoceno: šlo o přátelskou hru.
unrated-excluded = Nehodnoceno: tento server jednoho z hráčů vyloučil z hodnocení.
unrated-outside-server = Hry mimo server nejsou hodnocené.
unrated-daily-limit = Nehodnoceno: dva hráči spolu mají v každém režimu deset hodnocených her denně.

button-accept = Přijmout
button-decline = Odmítnout
button-join = Připojit se
button-cancel = Zrušit
button-computer = Hrát s počítačem
button-resign = Vzdát se
button-undo = Vrátit tah
button-hint = Nápověda
button-draw = Nabídnout remízu
button-how = Jak hrát
button-boards = Jiná deska
button-rematch = Odveta
button-why = Proč?
button-try-it = Zkusit
button-moves = Všechny tahy
button-patterns = Vzory
button-other-patterns = Další vzory
button-back = Zpět
button-keep-playing = Hrát dál
button-forget = Smazat má data
button-new-season = Zahájit novou sezónu
button-play = Hrát
button-next-game = Další hra
button-leave = Opustit frontu
button-withdraw = Odhlásit se
button-own-place = Mé pořadí
button-end = Ukončit
button-end-arena = Ukončit arénu
button-try-again = Zkusit znovu
button-share = Sdílet
button-practise = Trénovat
button-next-puzzle = Další úloha
button-daily = Řešit dnešní úlohu

menu-mode = Změnit režim
menu-clock = Změnit čas na tah
menu-computer = Hrát s počítačem: vyber obtížnost
menu-rematch = Odveta v jiném režimu
menu-level = Odveta na jiné obtížnosti
go-to-move = Přejít na tah { $first } až { $last }
menu-ranking = Zobrazit jiný režim

ask-resign = Vzdát se? Tuto hru vyhraje soupeř.
ask-abort = Opustit tuto hru? Sotva začala, takže bude zrušena bez výsledku.
ask-forget = Smazat vše, co je o tobě uloženo, na všech serverech? O své statistiky a hodnocení navždy přijdeš a každá tvá rozehraná hra skončí, jako když se vzdáš.
forget-note = Zmizí i tvá série úloh. Pokud tě některý server vyloučil z hodnocení, vyloučení zůstane.
ask-new-season = Ukončit sezónu { $season }? Vyhlásím tu její nejlepší hráče a všechna hodnocení začnou nanovo. Její žebříčky i celkové výsledky všech zůstanou. Nejde to vrátit.
ask-end-arena = Ukončit arénu hned? Nikdo další už soupeře nedostane. Rozehrané hry se dohrají a započítají.
ask-stop-arena = Ukončit arénu bez čekání na poslední hry? Budou zastaveny a nezapočítají se.
ask-which-move = Ve které hře chceš zahrát { $cell }?
ask-which-board = Kterou desku chceš vidět?
ask-which-draw = Ve které hře chceš nabídnout remízu?
ask-which-undo = Ve které hře chceš vrátit svůj tah?
ask-which-hint = Ve které hře chceš nápovědu?
ask-which-resign = Kterou chceš vzdát?
which-just-ended = Právě tu skončila jiná tvá hra, takže jsem zatím nic neudělal.
which-private = soukromá
which-challenge = tvá výzva
which-more = Své další hry najdeš v `/ttt games`.
done-resigned = Opouštíš hru.
done-withdrawn = Tvá výzva je stažena.
done-computer-plays-on = Remízu odmítám: myslím, že stojím lépe. Jsi na tahu.
done-forgotten = Hotovo. V uložených datech už nefiguruješ, ledaže tě některý server vyloučil z hodnocení.
done-excluded = { $player } je mimo žebříčky a arény tohoto serveru a hry tohoto hráče nejsou hodnocené. Vrátit to jde přes `/ttt-admin include`.
done-included = { $player } se účastní hodnocení, žebříčků a arén tohoto serveru.
done-new-season = Začala sezóna { $season }.
done-arena-ended = Nikdo další už soupeře nedostane. Po poslední hře budou stupně vítězů.
done-arena-stopped = Poslední hry jsou zastaveny. Následují stupně vítězů.
done-nothing = Nic se nezměnilo.
done-elsewhere = Hotovo. Stav hry ukazuje její deska.

why-grid = Rozhodčí čte desku po řádcích jako jeden řetězec:
why-large-grid = Rozhodčí čte desku jako jeden řetězec, zde zobrazený po řádcích:
why-big-board = Rozhodčí čte velkou desku jako jeden řetězec, jeden znak za každou malou desku:
why-small-board = Rozhodčí čte desku s posledním tahem ({ $board }) po řádcích jako jeden řetězec:
why-matched = Odpovídá tento vzor:
why-explained = `([^.])` zachytí { $mark } na { $first }. Každé `\1` vyžaduje stejnou značku a najde ji na { $rest }.
why-dots = Každá samotná `.` přeskočí jedno místo.
why-counts = Každá samotná `.` přeskočí jedno místo, nebo tolik, kolik udává číslo za ní.
why-also = Odpovídá i { $pattern }, na { $cells }.
why-no-match = { $count ->
        [one] Jeho jediný vzor neodpovídá, takže řada nevznikla.
       *[other] Žádný z jeho { $count } vzorů neodpovídá, takže řada nevznikla.
    }
why-patterns = Toto jsou vzory rozhodčího (celkem { $count }), jeden pro každou řadu či tvar. Po tahu zkouší ty, které vedou přes dané pole.
why-patterns-lose = Kdo dokončí některý z těch výše, prohrává.
why-patterns-page = Strana { $number }/{ $total }
why-start = Před prvním tahem
why-move = Tah { $number }/{ $total }
why-flags = `?` značí prokázanou chybu a `?!` tah, o kterém počítač pochybuje.
why-key-moves = Klíčové tahy, od nejhoršího
why-key-move = Tah { $number }:
why-decided = To rozhodlo hru.
why-flawless = Žádná strana neudělala chybu.
why-none-found = Počítač nenašel jasnou chybu, ale nedokázal, že k žádné nedošlo.
why-opening = Zahájení { $cell } znamená pro { $mark } vynucenou výhru: proti nejlepší hře není obrany.

why-wins = Tento tah vyhrává.
why-kept-win = Tento tah drží výhru.
why-kept-draw = Tento tah drží remízu.
why-kept-loss = Při nejlepších tazích soupeře už byla hra prohraná.
why-mistake = Tah { $played } byl chyba.
why-missed-win = Tah { $played } byl přehlédnutí: tah { $better } vedl k výhře { $count }. tahem.
why-threw-win = Tah { $played } zahodil výhru. Tah { $better } by vyhrál.
why-threw-draw = Tah { $played } vedl do prohrané pozice. Tah { $better } by udržel remízu.
why-lost-at-once = Tah { $played } okamžitě prohrál. Tah { $better } by tomu předešel.
why-missed-block = Tah { $played } byl přehlédnutí: bylo třeba blokovat na { $better }.
why-allowed-fork = Tah { $played } umožnil vidličku na { $cell }. Tah { $better } by jí zabránil.
why-allowed-win = Tah { $played } umožnil { $mark } výhru { $count }. tahem. Tah { $better } by jí zabránil.
why-opinion-fine = Názor počítače: rozumný tah.
why-opinion-better = Podle počítače se tah { $played } zdá slabší než { $better }.
why-win-to-draw = Z výhry se tak stala remíza.
why-win-to-loss = Z výhry se tak stala prohra.
why-draw-to-loss = Z remízy se tak stala prohra.
why-wins-in = Z této pozice { $mark } vyhraje { $count }. tahem.
why-wins-by-force = Z této pozice si { $mark } může vynutit výhru.

stats-server = { $player } na tomto serveru
stats-direct = { $player } mimo servery
stats-none = Zatím žádné dohrané hry. Začni hru přes `/ttt start`.
stats-people = Proti lidem
stats-computer = Proti počítači
stats-rating = hodnocení { $rating }
stats-streak = Výhry v řadě: teď { $streak }, rekord { $best }
stats-head-to-head = Proti hráči { $rival }
stats-arenas = Vyhrané arény: { $count }
tally-short = { $wins }V { $losses }P { $draws }R
provisional = ≈ značí předběžné hodnocení, které se s dalšími hrami ustálí.
provisional-rank = Do té doby se řadí pod ta ustálená.
leaderboard-title = Žebříček
leaderboard-empty = V tomto režimu zatím nikdo nemá hodnocení. Dohraj hru proti jinému člověku a buď první: { $command }
leaderboard-own = { $player }, tvé pořadí je { $rank }, s hodnocením { $rating }.
leaderboard-unranked = { $player }, v tomto režimu zatím nemáš hodnocení.
season = Sezóna { $season }
season-empty = V dané sezóně neměl v tomto režimu nikdo hodnocení.
season-over = Sezóna { $season } skončila!
season-begins = Právě začíná sezóna { $season } s novými hodnoceními. Stará zůstávají v { $command }.

games-none = Nemáš žádnou rozehranou hru. Začni novou přes `/ttt start`.
games-own-turn = Jsi na tahu
games-to-answer = Čeká se na tvou odpověď
games-challenge = výzva
games-rematch = nabídka odvety
games-offer-draw = nabídka remízy
games-offer-undo = žádost o vrácení tahu
games-their-turn = Čeká se na soupeře
games-finished = Tvé poslední hry
games-won = Výhra
games-lost = Prohra
games-drawn = Remíza
games-assisted = s pomocí

arena = Aréna
arena-starts = začíná { $time }
arena-ends = končí { $time }
arena-last-games = dohrávají se poslední hry
arena-finished = konečné pořadí
arena-how = Stiskni **Hrát** a dostaneš soupeře. Klidně přijď později nebo odejdi dřív.
arena-how-to-sign-up = Přihlas se tlačítkem **Hrát** a na začátku tě označím.
arena-call = Aréna začala! Stiskni **Hrát** a dostaneš soupeře.
arena-rules = Výhra je za 2 body, remíza za 1. Čas na tah: { $time }.
arena-points = { $points } b.
arena-players = Hráči: { $count }
arena-signed-up = Přihlášeno: { $count }
arena-waiting = Ve frontě: { $count }
arena-featured = Hra na špici, s několikasekundovým zpožděním:
arena-over = Aréna skončila!
arena-no-games = Žádná hra se nedohrála, takže stupně vítězů nebudou.
arena-tie-wins = Při rovnosti bodů je { $ahead } výš než { $behind }: více výher.
arena-tie-games = Při rovnosti bodů je { $ahead } výš než { $behind }: méně her.
arena-tie-joined = Při rovnosti bodů je { $ahead } výš než { $behind }: dřívější připojení.
arena-queued = Jsi ve frontě. Zůstaň tu: tvá deska se objeví v této zprávě, bez upozornění.
arena-will-call = Jsi na seznamu. Na začátku tě označím.
arena-not-queued = Nejsi ve frontě.
arena-place = Pořadí: { $rank }/{ $count }
arena-no-place = V této aréně nemáš žádný výsledek.
arena-standings = Pořadí:

puzzle-win-in = Výhra { $count }. tahem
puzzle-task = Hraješ za { $mark }. { $count ->
        [one] Vyhraj { $count }. tahem.
       *[other] Vynuť si výhru { $count }. tahem.
    }
puzzle-go-on = Zatím správně. Zbývající tahy pro { $mark }: { $count }
puzzle-vanishing = Značky mizí v tomto pořadí: { $marks }
puzzle-refuted = Tah { $played } nevychází: { $mark } odpoví { $answer } a výhru si v daném počtu tahů nevynutíš.
puzzle-refuted-loses = Tah { $played } nevychází: { $mark } odpoví { $answer } a vyhraje.
puzzle-refuted-at-once = Tah { $played } nevychází: okamžitě prohrává.
puzzle-refuted-draws = Tah { $played } nevychází: ukončí hru remízou.
puzzle-solution = Řešení: { $moves }
puzzle-solved = Vyřešeno!
practice-title = Trénink

daily-title = Denní úloha
daily-try = Pokus { $number }/{ $total }
daily-wrong = Tah { $played } nevychází: výhru v daném počtu tahů nevynutí. Na konci uvidíš proč.
daily-failed = To byl tvůj poslední pokus. Tady je úloha ještě jednou.
daily-streak = Série úloh: teď { $streak }, rekord { $best }
daily-next = Další denní úloha: { $time }
daily-shared-solved = { $player } má vyřešeno (pokus { $number }/{ $total }).
daily-shared-failed = { $player } končí bez řešení. Využité pokusy: { $total }.
daily-shared-streak = Série úloh: { $streak }
daily-invitation = Máš tři pokusy a svou desku vidíš jen ty.
daily-solvers = Úspěšní řešitelé na tomto serveru: { $count }
daily-more-solvers = A ještě { $count }.
daily-streaks = Nejdelší série: { $players }

settings-title = Nastavení tohoto serveru
settings-language = Jazyk: { $value }
settings-turn = Čas na tah: { $value }
settings-marks = Značky: { $x } a { $o }
settings-daily = Denní úloha: { $value }
settings-daily-gone = zastavena, protože kanál { $channel } byl smazán nebo přede mnou skryt. Znovu ji spustíš nastavením { $option }.
settings-hosts = Kdo může zahájit arénu: { $value }
settings-mode = Režim, když není žádný zadán: { $value }
settings-quiet = Ticho: { $value }
settings-quiet-on = zapnuto. Hry proti počítači, statistiky a žebříčky jsou soukromé, nevyužité výzvy se mažou a dohrané desky se zmenšují.
settings-quiet-off = vypnuto
hosts-anyone = Kdokoli
hosts-staff = Správci (Spravovat server nebo Spravovat události)
settings-off = neposílá se
settings-auto = Automaticky
settings-default = { $value } (výchozí)
settings-note = Nový čas platí pro výzvy a hry vytvořené odteď, pokud nemají vlastní `clock`.
settings-marks-note = Desky použijí výchozí značky všude, kde se ty zvolené nevejdou do zprávy nebo je Discord odmítne.

days = { $count ->
        [one] { $count } den
        [few] { $count } dny
        [many] { $count } dne
       *[other] { $count } dní
    }
hours = { $count ->
        [one] { $count } hodina
        [few] { $count } hodiny
        [many] { $count } hodiny
       *[other] { $count } hodin
    }
minutes = { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
        [many] { $count } minuty
       *[other] { $count } minut
    }
seconds = { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
        [many] { $count } sekundy
       *[other] { $count } sekund
    }

button-help-commands = Příkazy
button-help-modes = Režimy
button-help-cells = Pole
button-help-rules = Čas a nabídky
button-help-admins = Pro správce
help-menu = Vyzvat někoho můžeš i tak, že podržíš jeho jméno nebo na ně klikneš pravým tlačítkem a zvolíš Aplikace a pak { $command }.
help-cells = Sloupce jsou písmena a řádky čísla, takže `a1` je vlevo nahoře. Funguje i `B2`, `2b` a `2,3` (řádek, pak sloupec). Na 3×3 také `1` až `9` a anglická slova jako `top left`. V režimu Gravitace stačí sloupec: `d` nebo `4`.
help-rule-details = Mizení končí remízou, když pozice nastane potřetí, nebo po 100 tazích. Když tě v Ultimate soupeř pošle na vyhranou či plnou desku, smíš hrát na kterékoli otevřené.
help-own-rules = Nebo si vytvoř vlastní hru, např. `/ttt start rules:5x5 win 4 lose 3`. Zadej velikost, pak `win` nebo `lose` s jedním či více tvary a případně `gravity` nebo `wrap`.
help-own-shapes = Tvar je počet značek v řadě, např. `4`, nebo obrázek s `/` mezi řádky, např. `XXX/.X.`. Obrázek celé desky bez `/` znamená přesně daná pole. `wrap` propojí protější okraje.
help-clock = `clock` určuje čas na tah, od `30s` do `3d`. Komu vyprší, prohrává, ledaže soupeř nemohl vyhrát.
help-rated = Hry mezi lidmi na serveru jsou hodnocené. `rated:false` vytvoří přátelskou hru, kde lze vracet tahy.
help-several = V kanálu můžeš mít jednu rychlou hru, jednu soukromou a s každým soupeřem jednu pomalou (hodina a více na tah). Příkazy platí pro rychlou hru. Když žádnou nemáš, zeptám se, kterou myslíš, pokud to není jasné.
help-offers = `/ttt draw` a `/ttt undo` se ptají soupeře. Nabídka remízy platí do jeho tahu, žádost o vrácení do příštího tahu. Po odmítnutí musíš táhnout, než se zeptáš znovu.
help-computer = Počítač remízu přijme, pokud nestojí lépe. Vrácení tahu i nápovědu dovolí vždy, ale hra se pak nepočítá do statistik.
help-arena = V aréně je výhra za 2 body a remíza za 1. Při rovnosti rozhoduje více výher, pak méně her.
help-daily = `/ttt daily` má o půlnoci UTC novou úlohu se třemi pokusy. Vyřeš ji každý den a buduj sérii. `/ttt puzzle` má nekonečně mnoho dalších na trénink.

refuse-unknown-command = Tento příkaz nebo volbu neznám. Viz `/ttt help`.
refuse-misspelt = To slovo neznám. Nemyslíš { $word }?
refuse-unknown-choice = { $option } musí mít jednu z hodnot: { $choices }.
refuse-missing-option = Tento příkaz vyžaduje { $option }.
refuse-too-long = Hodnota { $option } je moc dlouhá. Nejvyšší počet znaků: { $limit }.
refuse-unknown-button = Toto tlačítko neznám. Zkus `/ttt board` nebo `/ttt start`.
refuse-self = Sebe vyzvat nemůžeš. Vyber někoho jiného, nebo `level` pro hru proti počítači.
refuse-bot = Jiní boti hrát nemůžou. Vyber člověka, nebo `level` pro hru se mnou.
refuse-level-with-person = `level` je pro hry proti počítači. Vynech buď `level`, nebo `opponent`.
refuse-private-with-person = Soukromá může být jen hra proti počítači. Vynech buď `private`, nebo `opponent`.
refuse-private-with-clock = Soukromá hra nemá časový limit. Vynech buď `private`, nebo `clock`.
refuse-cannot-be-rated = Hodnocené můžou být jen hry mezi lidmi na serveru. Vynech `rated`.
refuse-rated-with-rules = Vlastní hry nejsou hodnocené. Vynech buď `rated`, nebo `rules`.
refuse-mode-with-rules = Hru vybírá `mode` i `rules`. Jedno z nich vynech.
refuse-rules-too-long = Limit znaků pro pravidla v plném zápisu: { $limit }. Příklad: { $example }
refuse-rules-no-size = { $word } není velikost desky, ta musí být první. Příklad: { $example }
refuse-rules-board-size = { $word } musí být od `3x3` do `5x5`, s `gravity` do `9x7`. Příklad: { $example }
refuse-rules-unknown-word = { $word } není tvar, `win`, `lose`, `gravity` ani `wrap`. Příklad: { $example }
refuse-rules-no-effect = Před { $word } musí být `win` nebo `lose`. Příklad: { $example }
refuse-rules-no-shape = Za { $word } musí být tvar. Příklad: { $example }
refuse-rules-no-goal = Za { $word } přidej `win` nebo `lose` a tvar. Příklad: { $example }
refuse-rules-shape-size = { $word } musí mít 2 až 7 polí. Příklad: { $example }
refuse-rules-does-not-fit = { $word } se na tuto desku nevejde. Příklad: { $example }
refuse-rules-pattern = { $word } není vzor, jak ho rozhodčí píše pro tuto desku. Příklad: { $example }
refuse-rules-many-shapes = { $word } je už tvar navíc: limit je 8. Příklad: { $example }
refuse-nobody-else = Tento chat nikdo jiný nevidí. Vyzvi soupeře ve společném kanálu, nebo vynech `opponent` a hraj se mnou.
refuse-nobody-would-see = Tvou výzvu by nikdo jiný neviděl, protože tu nemáš oprávnění Používat externí aplikace. Požádej o ně správce, nebo vyber `level` pro hru proti počítači.
refuse-not-your-challenge = Toto tlačítko je pro někoho jiného. Vytvoř vlastní výzvu přes `/ttt start`.
refuse-own-challenge = Tohle je tvá vlastní výzva. Počkej, až ji nějaký soupeř přijme.
refuse-not-your-terms = Tuto výzvu může změnit jen { $player }. Požádej o to, nebo vytvoř vlastní přes `/ttt start`.
refuse-terms-changed = Výzva se právě změnila, takže hra nezačala. Přečti si ji znovu, a pokud ti vyhovuje, stiskni tlačítko ještě jednou.
refuse-challenge-closed = Tato výzva už není otevřená. Vytvoř novou přes `/ttt start`.
refuse-already-playing = { $player } už v tomto kanálu hraje rychlou hru. Zkus to po ní, použij jiný kanál nebo nastav `clock` na hodinu či více.
refuse-already-playing-slow = Pomalá hra proti tomuto soupeři už v tomto kanálu probíhá. Nejdřív ji dohraj, použij jiný kanál nebo nastav `clock` pod hodinu.
refuse-already-playing-private = V tomto kanálu už máš soukromou hru. Nejdřív ji dohraj. `/ttt board` ji vrátí, pokud tu nemáš rychlou hru.
refuse-just-declined = Tvá poslední výzva hráči { $player } byla odmítnuta, což znamená deset minut čekání. Znovu můžeš tohoto hráče vyzvat { $time }.
refuse-too-many = { $player } už má nejvyšší povolený počet otevřených her a výzev ({ $limit }). Nejdřív musí některá skončit.
refuse-many-challenges = Máš vyčerpaný limit nepřijatých výzev: { $limit } za deset minut. Další můžeš vytvořit { $time }.
refuse-many-games = Máš vyčerpaný limit zde začatých a nedohraných her: { $limit } za deset minut. Další můžeš začít { $time }.
refuse-many-boards = Máš tu vyčerpaný limit pro `/ttt board` a `/ttt undo`: { $limit } za deset minut. Znovu je můžeš použít { $time }. Tahy fungují jako obvykle.
refuse-many-offers = Máš tu vyčerpaný limit nabídek: { $limit } za deset minut. Další můžeš poslat { $time }.
refuse-many-records = Máš vyčerpaný limit zobrazení statistik a žebříčků: { $limit } za deset minut. Znovu o ně můžeš požádat { $time }.
refuse-many-shares = Máš vyčerpaný limit sdílených výsledků: { $limit } za deset minut. Znovu můžeš sdílet { $time }.
refuse-many-arenas = Máš vyčerpaný limit nových arén: { $limit } za hodinu. Další můžeš zahájit { $time }.
refuse-read-only = V tomto kanálu nesmíš posílat zprávy, takže sem za tebe nemůžu nic poslat. Použij kanál, do kterého můžeš psát.
refuse-shared-here = Tento výsledek už tu sdílíš. Pokud ho chceš sdílet v jiném kanálu, použij tam `/ttt daily`.
refuse-no-game = V tomto kanálu nemáš žádnou hru. Začni novou přes `/ttt start`, nebo najdi své přes `/ttt games`.
refuse-not-your-game = V této hře nehraješ. Začni vlastní přes `/ttt start`.
refuse-not-your-turn = Nejsi na tahu. Počkej, až zahraje soupeř.
refuse-game-over = Tato hra skončila. Začni další přes `/ttt start`.
refuse-game-gone = Tato hra už není uložená. Začni další přes `/ttt start`.
refuse-unreadable-cell = Takové pole nepoznávám. Zadej písmeno a číslo, od `a1` do { $last }.
refuse-off-board = Toto pole je mimo desku. Vyber některé od `a1` do { $last }.
refuse-taken = Pole { $cell } je obsazené. Vyber volné.
refuse-wrong-board = Ve hře je jiná deska. Vyber pole od { $first } do { $last }.
refuse-closed-board = Tato deska už je vyhraná. Vyber pole na některé otevřené.
refuse-unreadable-column = Takový sloupec nepoznávám. Zadej písmeno od `a` do { $letter } nebo číslo od `1` do { $number }.
refuse-column-full = Sloupec { $column } je plný. Vyber jiný.
refuse-lands-elsewhere = Značka by v tomto sloupci dopadla na { $cell }. Zahraj toto pole, nebo jiný sloupec.
refuse-position-changed = Hra se mezitím posunula. Podívej se na desku a zkus to znovu.
refuse-early-draw = Remízu lze nabídnout, až obě strany zahrají tah. Do té doby `/ttt resign` ukončí hru bez výsledku.
refuse-offer-stands = Nabídka v této hře čeká na odpověď. Zkus to znovu, až na ni přijde odpověď nebo až nabídka propadne.
refuse-offer-declined = Tvá poslední nabídka byla odmítnuta. Před další musíš zahrát tah.
refuse-own-offer = Tohle je tvá vlastní nabídka. Počkej na odpověď soupeře.
refuse-offer-hidden = Soupeř by tvou nabídku neviděl, protože tu nemáš oprávnění Používat externí aplikace. Požádej o ně správce.
refuse-nothing-to-undo = Nemáš žádný tah k vrácení. Nejdřív nějaký zahraj.
refuse-undo-rated = V hodnocené hře se tahy nevracejí. Pro hru s vracením tahů použij `/ttt start rated:false`.
refuse-undo-arena = V aréně se tahy nevracejí. Pro hru s vracením tahů použij `/ttt start rated:false`.
refuse-hint = Nápovědy jsou jen pro hry proti počítači. Po této hře ukáže 🔍 nejlepší tahy.
refuse-rematch-started = Odveta už začala. Dokud trvá, zobrazí ji `/ttt board`.
refuse-opponent-forgotten = Data tvého soupeře byla smazána, takže odveta nebude. Použij `/ttt start`.
refuse-cannot-post = Aréna potřebuje kanál na serveru, kde jsem členem, a musím ho vidět a smět v něm posílat zprávy. Požádej správce, nebo zkus jiný kanál.
refuse-out-of-range = { $option } musí být od 1 do { $limit }.
refuse-arena-running = V tomto kanálu už aréna je. Připoj se k ní, nebo použij jiný kanál.
refuse-arena-over = Tato aréna skončila. Až se dohraje její poslední hra, `/ttt arena` zahájí další.
refuse-arena-full = Tato aréna je plná (limit hráčů: { $limit }). Zahaj další v jiném kanálu přes `/ttt arena`.
refuse-excluded = Tento server tě vyloučil ze svých arén. Obrať se na správce.
refuse-finish-first = Nejdřív dohraj svou rychlou hru v tomto kanálu a pak stiskni tlačítko znovu.
refuse-not-your-arena = Arénu může ukončit jen ten, kdo ji zahájil, nebo někdo s oprávněním Spravovat server či Spravovat události. Pokud už nechceš hrát, prostě nevstupuj do fronty.
refuse-last-games = Nikdo další už soupeře nedostane. Poslední hry může zastavit jen někdo s oprávněním Spravovat server nebo Spravovat události.
refuse-staff-host = Na tomto serveru můžou arénu zahájit jen lidé s oprávněním Spravovat server nebo Spravovat události. Požádej někoho z nich.
refuse-puzzle-closed = Tato úloha už není otevřená. Dnešní najdeš v `/ttt daily`.
refuse-practice-closed = Tato úloha už není uložená. Novou najdeš v `/ttt puzzle`.
refuse-no-such-puzzle = V režimu { $mode } končí úloha výhrou nejpozději { $limit }. tahem. Zvol nižší `win_in` nebo jiný `mode`.
refuse-puzzle-has-keys = Tento příkaz je pro hry. V úloze táhneš tlačítkem pod její deskou. Pokud deska zmizela, použij { $command }. Hru najdeš přes `/ttt games`.
refuse-result-hidden = Tvůj výsledek by nikdo jiný neviděl, protože tu nemáš oprávnění Používat externí aplikace. Sdílej ho přes `/ttt daily` někde jinde.
refuse-cannot-post-there = Do toho kanálu se mi nepodařilo napsat, takže se žádné nastavení nezměnilo. Dej mi tam oprávnění Zobrazit kanál a Posílat zprávy, nebo vyber jiný, a zkus to znovu.
refuse-post-unconfirmed = Discord mou zprávu v tom kanálu nepotvrdil, takže se žádné nastavení nezměnilo. Zpráva se ještě může objevit. Zkus to za chvíli znovu.
refuse-daily-on-and-off = `daily_channel` denní zprávu zapíná a `daily_off` ji vypíná. Jedno z nich vynech.
refuse-bot-stats = Boti nemají statistiky. Vyber člověka.
refuse-no-such-season = Na tomto serveru běží sezóna { $season }. Vyber ji, nebo některou dřívější od 1.
refuse-season-over = Tato sezóna už skončila. Aktuální ukončíš přes `/ttt-admin new-season`.
refuse-server-only = Tohle funguje jen na serveru. `/ttt stats` funguje i tady.
refuse-manage-server = K tomu je potřeba oprávnění Spravovat server. Požádej správce.
refuse-turn-seconds = `turn_seconds` musí být od 1 do 604800 (sedm dní), nebo 0 pro výchozí hodnotu.
refuse-not-an-emoji = { $option } musí být jedno emoji, standardní nebo z tohoto serveru, případně `default`.
refuse-reserved-emoji = Toto emoji desky používají k něčemu jinému. Vyber pro { $option } jiné.
refuse-same-marks = Obě strany by měly stejnou značku. Vyber dvě různé.
refuse-unavailable = Teď se nemůžu spojit s databází, takže se tah nebo akce neprovedly. Nic se neztratilo: zkus to za chvíli znovu.
refuse-unconfirmed = Zrovna mi selhala databáze, takže nevím, jestli se tah nebo akce uložily. Pokud ano, deska to brzy ukáže; pokud ne, zkus to znovu.
refuse-forget-unfinished = Všechny tvé otevřené hry a výzvy byly ukončeny, ale databáze selhala dřív, než se tvá data smazala. Za chvíli použij `/ttt forget` znovu.
refuse-forget-unconfirmed = Databáze mi v průběhu selhala. Některé tvé hry možná skončily a tvá data můžou být stále uložená. Za chvíli použij `/ttt forget` znovu.
refuse-internal = Něco se u mě pokazilo. Zkus to znovu, nebo se podívej na stav své hry přes `/ttt board`.

describe-ttt = Zahraj si piškvorky
describe-start = Vyzvi někoho, nebo hraj proti počítači
describe-start-opponent = Koho vyzvat. Když vynecháš, může se připojit kdokoli
describe-start-mode = Pravidla hry
describe-start-level = Hraj proti počítači na této obtížnosti
describe-start-first = Kdo začíná
describe-start-clock = Čas na tah. Výchozí je podle serveru
describe-start-rated = Zda hra mění hodnocení. False znamená přátelskou hru
describe-start-private = True znamená hru proti počítači, kterou vidíš jen ty
describe-start-rules = Vlastní hra místo režimu, např. 5x5 win 4 lose 3
describe-move = Zahraj pole podle názvu
describe-move-cell = Pole, např. b2. V režimu Gravitace sloupec, např. d
describe-board = Pošli znovu svou desku
describe-draw = Nabídni remízu
describe-undo = Vrať svůj poslední tah
describe-hint = Požádej počítač o nápovědu
describe-resign = Vzdej hru, nebo stáhni svou výzvu
describe-games = Najdi své hry
describe-arena = Uspořádej tu turnaj
describe-arena-mode = Pravidla hry
describe-arena-minutes = Kolik minut trvá. Výchozí je 15
describe-arena-clock = Čas na tah. Výchozí je 30 sekund, v Ultimate minuta
describe-arena-starts-in = Minuty do začátku. Mezitím se lze přihlásit
describe-arena-rules = Vlastní hra místo režimu, např. 5x5 win 4 lose 3
describe-daily = Vyřeš dnešní úlohu
describe-puzzle = Trénuj na úlohách, kolik chceš
describe-puzzle-mode = Pravidla úloh
describe-puzzle-win-in = Počet tahů k výhře. Když vynecháš, řídí se tím, jak ti to jde
describe-stats = Zobraz výsledky a hodnocení
describe-stats-player = Čí statistiky zobrazit
describe-leaderboard = Zobraz nejlepší hráče
describe-leaderboard-mode = Který režim zobrazit
describe-leaderboard-season = Kterou sezónu zobrazit. Výchozí je aktuální
describe-forget = Smaž svá data
describe-help = Vysvětlení příkazů, polí a režimů
describe-settings = Zobraz nebo změň nastavení piškvorek na tomto serveru
describe-settings-language = Jazyk, kterým tu bot mluví
describe-settings-turn-seconds = Sekundy na tah, nebo 0 pro výchozí hodnotu
describe-settings-x-mark = Jedno emoji pro stranu, která začíná, nebo default
describe-settings-o-mark = Jedno emoji pro stranu, která hraje druhá, nebo default
describe-settings-daily-channel = Posílat úlohu do tohoto kanálu každý den, odteď
describe-settings-daily-off = Zvol True a úloha se přestane posílat
describe-settings-arena-hosts = Kdo může zahájit arénu
describe-settings-default-mode = Režim, který se použije, když není žádný zadán
describe-settings-quiet = True: soukromé sólo hry, statistiky a žebříčky, pořádek v kanálu
describe-admin = Spravuj žebříčky piškvorek na tomto serveru
describe-exclude = Vyluč někoho z žebříčků a arén
describe-exclude-player = Koho vyloučit
describe-include = Zruš vyloučení
describe-include-player = Koho znovu zařadit
describe-new-season = Ukonči tuto sezónu a začni hodnocení nanovo
command-challenge-user = Hrát piškvorky

terminal-welcome = Napiš `start` pro dva hráče, nebo `start hard` pro hru proti počítači. Pak napiš pole, např. `b2`, nebo slovo v [závorkách]. `daily` otevře dnešní úlohu a `puzzle` tréninkovou. `help` vypíše příkazy a jejich volby a `quit` program ukončí.
terminal-player = Hráč { $number }
terminal-computer = Počítač
terminal-options = Volby, jako v `/ttt start mode:big level:hard`
terminal-deadline = (zbývá: { $time })
