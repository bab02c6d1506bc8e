# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = български

mode-classic = Класика
mode-misere = Наопаки
mode-vanish = Изчезване
mode-big = Голяма дъска
mode-ultimate = Супердъска
mode-gravity = Гравитация
mode-custom = Собствена игра
mode-squava = Squava
mode-torus = Тороид
mode-mini = Мини гравитация
mode-wide = Широка гравитация
mode-squares = Квадрати

summary-classic = Класика: 3×3, три в линия печелят
summary-misere = Наопаки: 3×3, три в линия губят
summary-vanish = Изчезване: 3×3, най-старият ти знак изчезва
summary-big = Голяма дъска: 5×5, четири в линия печелят
summary-ultimate = Супердъска: девет дъски в една
summary-gravity = Гравитация: знаците падат, четири в линия печелят
summary-squava = Squava: четири в линия печелят, но три губят
summary-torus = Тороид: четири в линия на 4×4 със свързани краища
summary-mini = Мини гравитация: пет колони, четири в линия печелят
summary-wide = Широка гравитация: девет колони, четири в линия печелят
summary-squares = Квадрати: квадрат от четири знака печели

rule-classic = Три в линия печелят.
rule-misere = Три в линия губят.
rule-vanish = Три в линия печелят, но четвъртият ти знак маха най-стария ти.
rule-big = Четири в линия печелят.
rule-ultimate = Спечели три дъски в линия. Полето, което заемеш, определя дъската на противника.
rule-gravity = Всеки бутон пуска знака ти в колоната със своята буква. Четири в линия печелят.

how-classic = Редувате се да заемате празно поле. Линията може да е по хоризонтал, вертикал или диагонал.
how-misere = Редувате се да заемате празно поле. Гледай да не оставиш безопасно поле на противника. Линията може да е по хоризонтал, вертикал или диагонал.
how-vanish = Никога нямаш повече от три знака. Този, който ще изчезне пръв, е показан с 💨 на бутоните и изчезва, преди да се зачете линия. Играта е реми, когато една позиция се получи три пъти или след 100 хода.
how-big = Редувате се да заемате празно поле. Линията може да е по хоризонтал, вертикал или диагонал.
how-ultimate = Три в линия печелят малка дъска. Ако заемеш горното ляво поле на която и да е дъска, противникът трябва да играе на горната лява дъска, която се огражда с 🟨. Ако тя е спечелена или пълна, може да избере всяка отворена.
how-gravity = Знакът пада в най-долното празно поле на колоната. Бутоните от `a` до `d` са четирите колони вляво, а от `e` до `g` – трите вдясно. Линията може да е по хоризонтал, вертикал или диагонал.
how-custom = Редувате се да поставяте знак. Първата завършена фигура решава играта. Ако вече никой не може да завърши фигура, играта е реми.
how-to-move = Натисни бутон под дъската или използвай `/ttt move`.

shape-row-win = { $count } в линия печелят, във всяка посока.
shape-row-lose = { $count } в линия губят, във всяка посока.
shape-picture-win = { $count ->
    [1] За победа направи тази фигура където и да е, може завъртяна или огледална:
   *[other] За победа направи една от тези фигури където и да е, може завъртяна или огледална:
}
shape-picture-lose = { $count ->
    [1] Губиш, ако направиш тази фигура където и да е, дори завъртяна или огледална:
   *[other] Губиш, ако направиш една от тези фигури където и да е, дори завъртяна или огледална:
}
shape-exact-win = { $count ->
    [1] За победа заеми точно тези полета:
   *[other] За победа заеми всички полета на една от тези фигури:
}
shape-exact-lose = { $count ->
    [1] Губиш, ако заемеш точно тези полета:
   *[other] Губиш, ако заемеш всички полета на една от тези фигури:
}
shape-both = Ход, който прави и двете, печели.
shape-gravity = Знаците падат надолу по колоната.
shape-wrap = Срещуположните краища са свързани.
shape-wrap-sides = Левият и десният край са свързани.
best-play-x = { $x } играе пръв и печели форсирано.
best-play-o = { $o } играе втори и печели форсирано.
best-play-draw = Равни шансове: най-добрите ходове водят до реми.

level-easy = Лесно
level-medium = Средно
level-hard = Трудно
level-expert = Експерт

first-random = Случайно
first-me = Аз
first-opponent = Противникът ми

board-a1 = горе вляво
board-b1 = горе
board-c1 = горе вдясно
board-a2 = вляво
board-b2 = в центъра
board-c2 = вдясно
board-a3 = долу вляво
board-b3 = долу
board-c3 = долу вдясно

forgotten-player = бивш играч

challenge-direct = { $to }, { $from } те предизвиква на морски шах!
challenge-open = { $from } иска да играе морски шах. Всеки може да се включи!
challenge-first = Първия ход прави { $player }.
challenge-first-joiner = Който се включи, прави първия ход.
challenge-first-random = Жребий решава кой започва.
challenge-expires = Предизвикателството изтича { $deadline }.
terms-clock = { $time } за ход
terms-rated = За рейтинг
terms-unrated = Без рейтинг
terms-no-reminders = Не съм член тук, затова не мога да напомня, преди времето да изтече. `/ttt games` показва кой е на ход.
challenge-declined = Предизвикателството от { $from } беше отказано.
challenge-withdrawn = { $from } оттегли предизвикателството.
challenge-replaced = { $from } замени това предизвикателство с ново.
challenge-busy = { $from } започна друга игра, затова предизвикателството е затворено.
challenge-expired = Предизвикателството от { $from } изтече. Отправи ново с `/ttt start`.

versus = { $x } срещу { $o }
last-move = Последен ход: { $mark } { $cell }
to-move = { $player } е на ход
time-runs-out = Времето изтича { $deadline }.
how-to-resign = За да се предадеш, използвай `/ttt resign`.
how-to-undo = Работят също `/ttt undo` и `/ttt hint`.
quick-comes-first = Докато имаш бърза игра тук, командите важат за нея.
hint = Бих изиграл { $cell }.
assisted = С върнат ход или подсказка тази игра не влиза в статистиката.
tried-out = Тази игра започна от позиция от анализ, затова не влиза в статистиката.
thinking = { $player } мисли…
reminder = { $player }, ти си на ход. Времето изтича { $deadline }.
fading = Следва да изчезнат: { $marks }
board-in-play = Активна дъска: { $board }
free-choice = Свободен избор: избери дъска, после поле в нея.
series = Резултат: { $x } · { $o } · { $draws ->
        [one] { $draws } реми
       *[other] { $draws } ремита
    }
rematch-offered = { $player } иска реванш.
rematch-offered-in = { $player } иска реванш в режим { $mode }.
rematch-started = Реваншът е по-долу.
private-game = Тази игра е лична и е без часовник. Ако изчезне, `/ttt board` я връща.
how-to-refresh = Нищо не се случва? Натисни 🔄.
how-to-refresh-typed = Нищо не се случва? Използвай `/ttt board`.
how-to-accept = За да приемеш, използвай `/ttt draw`.
own-offer-stands = Ти предложи реми.

offer-draw-open = { $to }, { $from } предлага реми.
offer-draw-accepted = { $to } прие ремито, предложено от { $from }.
offer-draw-declined = { $to } отказа ремито, предложено от { $from }.
offer-draw-lapsed = Предложението за реми от { $from } вече не важи.
offer-undo-open = { $to }, { $from } иска да върне последния си ход, както и твоя отговор, ако има такъв.
offer-undo-accepted = { $to } позволи на { $from } да върне ход.
offer-undo-declined = { $to } не позволи на { $from } да върне ход.
offer-undo-lapsed = Молбата на { $from } за връщане на ход вече не важи.
offer-draw-note = Важи, докато { $to } не направи ход. Часовникът не спира.
offer-undo-note = Важи до следващия ход. Часовникът не спира.

ping-began = { $player }, { $opponent } прие предизвикателството ти и играта в режим { $mode } започна.
ping-ended = { $player }, играта ти срещу { $opponent } в режим { $mode } приключи.

won-three = печели с три в линия!
won-four = печели с четири в линия!
won-boards = печели с три дъски в линия!
won-misere = печели: { $loser } направи три в линия.
won-shape = печели със завършена фигура!
won-by-losing-shape = печели: { $loser } завърши губеща фигура.
won-resign = печели: { $loser } се предаде.
won-timeout = печели: времето на { $loser } изтече.
draw-full = Реми: не остана ход.
draw-repetition = Реми: една и съща позиция се получи три пъти.
draw-limit = Реми: изиграни са 100 хода.
draw-dead = Реми: вече никой не може да направи линия.
draw-dead-custom = Реми: вече никой не може да завърши фигура.
draw-timeout = Реми: времето на { $player } изтече, но другата страна не можеше да спечели.
draw-agreed = Реми по споразумение.
ended-aborted = Играта е прекратена, преди и двете страни да направят ход. Не се брои.
ended-abandoned = Играта е прекратена: времето изтече, преди и двете страни да направят ход.
ended-idle = Играта е прекратена след седем дни без ход. Не се брои.
ended-undelivered = Играта е прекратена: дъската не можа да се покаже. Не се брои.
ended-stopped = Играта е спряна, защото арената ѝ беше приключена. Не се брои.
ended-superseded = Ти напусна тази игра, за да пробваш друга позиция.
unrated-forfeit = Без рейтинг: играта свърши, преди и двете страни да направят ход.
unrated-computer = Игрите срещу компютъра са без рейтинг.
unrated-custom = Собствените игри са без рейтинг.
unrated-friendly = Без рейтинг: играта беше приятелска.
unrated-excluded = Без рейтинг: този сървър е изключил един от играчите от рейтингите си.
unrated-outside-server = Игрите извън сървър са без рейтинг.
unrated-daily-limit = Без рейтинг: двама играчи имат по десет игри за рейтинг на ден във всеки режим.

button-accept = Приеми
button-decline = Откажи
button-join = Включи се
button-cancel = Отмени
button-computer = Играй с компютъра
button-resign = Предай се
button-undo = Върни ход
button-hint = Подсказка
button-draw = Предложи реми
button-how = Как се играе
button-boards = Друга дъска
button-rematch = Реванш
button-why = Защо?
button-try-it = Пробвай
button-moves = Всички ходове
button-patterns = Шаблони
button-other-patterns = Други шаблони
button-back = Назад
button-keep-playing = Продължи играта
button-forget = Изтрий данните ми
button-new-season = Започни новия сезон
button-play = Играй
button-next-game = Следваща игра
button-leave = Напусни опашката
button-withdraw = Отпиши се
button-own-place = Моето място
button-end = Приключи
button-end-arena = Приключи арената
button-try-again = Опитай пак
button-share = Сподели
button-practise = Тренирай
button-next-puzzle = Следваща задача
button-daily = Реши днешната задача

menu-mode = Смени режима
menu-clock = Смени времето за ход
menu-computer = Играй с компютъра на избрано ниво
menu-rematch = Реванш в друг режим
menu-level = Реванш на друго ниво
go-to-move = Отиди на ход от { $first } до { $last }
menu-ranking = Покажи друг режим

ask-resign = Предаваш ли се? Противникът ще спечели тази игра.
ask-abort = Напускаш ли играта? Тя едва е започнала, затова ще бъде прекратена без резултат.
ask-forget = Да изтрия ли всичко, което се пази за теб, във всички сървъри? Статистиката и рейтингите ти ще се загубят завинаги, а текущите ти игри ще приключат, все едно се предаваш.
forget-note = Серията ти от задачи също се губи. Ако сървър те е изключил от рейтингите си, това остава.
ask-new-season = Да приключа ли сезон { $season }? Ще обявя тук най-добрите му играчи и всички рейтинги започват отначало. Класациите му и общите резултати на всички остават. Това е необратимо.
ask-end-arena = Да приключа ли арената сега? Няма да има нови двойки. Започнатите игри ще се доиграят и ще се броят.
ask-stop-arena = Да приключа ли арената, без да чакам последните ѝ игри? Те ще бъдат спрени и няма да се броят.
ask-which-move = В коя игра искаш да изиграеш { $cell }?
ask-which-board = Коя дъска искаш да видиш?
ask-which-draw = В коя игра искаш да предложиш реми?
ask-which-undo = В коя игра искаш да върнеш хода си?
ask-which-hint = В коя игра искаш подсказка?
ask-which-resign = От кое искаш да се откажеш?
which-just-ended = Друга твоя игра тук току-що приключи, затова още не съм направил нищо.
which-private = лична
which-challenge = твое предизвикателство
which-more = Другите ти игри са в `/ttt games`.
done-resigned = Ти напусна играта.
done-withdrawn = Предизвикателството ти е оттеглено.
done-computer-plays-on = Отказвам ремито: мисля, че позицията ми е по-добра. Ти си на ход.
done-forgotten = Готово. Вече не фигурираш в никакви запазени данни, освен ако сървър те е изключил от рейтингите си.
done-excluded = { $player } е извън класациите и арените на този сървър и играе без рейтинг. `/ttt-admin include` отменя това.
done-included = { $player } участва в рейтингите, класациите и арените на този сървър.
done-new-season = Сезон { $season } започна.
done-arena-ended = Няма да има нови двойки. Призьорите ще бъдат обявени след последната игра.
done-arena-stopped = Последните игри са спрени. Следват призьорите.
done-nothing = Нищо не е променено.
done-elsewhere = Готово. Състоянието на играта се вижда на дъската ѝ.

why-grid = Съдията чете дъската ред по ред, като един низ:
why-large-grid = Съдията чете дъската като един низ, показан тук ред по ред:
why-big-board = Съдията чете голямата дъска като един низ, по един символ за всяка малка дъска:
why-small-board = Съдията чете дъската на последния ход ({ $board }) ред по ред, като един низ:
why-matched = Съвпадна този шаблон:
why-explained = `([^.])` улавя { $mark } на { $first }. Всяко `\1` изисква същия знак и го намира на { $rest }.
why-dots = Всяка обикновена `.` прескача едно място.
why-counts = Всяка обикновена `.` прескача едно място или толкова, колкото е числото след нея.
why-also = Съвпадна и { $pattern }, на { $cells }.
why-no-match = { $count ->
        [one] Проверен е { $count } шаблон и не съвпадна, значи няма линия.
       *[other] Проверени са { $count } шаблона и нито един не съвпадна, значи няма линия.
    }
why-patterns = Това са шаблоните на съдията (общо { $count }), по един за всяка линия или фигура. След ход той проверява тези, които минават през полето на хода.
why-patterns-lose = Който завърши някой от горните, губи.
why-patterns-page = Страница { $number } от { $total }
why-start = Преди първия ход
why-move = Ход { $number } от { $total }
why-flags = `?` означава доказана грешка, а `?!` – ход, в който компютърът се съмнява.
why-key-moves = Важните ходове, като се започне от най-лошия
why-key-move = Ход { $number }:
why-decided = Това реши играта.
why-flawless = Никоя от страните не сгреши.
why-none-found = Компютърът не откри явна грешка, но не можа да докаже, че няма такава.
why-opening = Първи ход { $cell } печели форсирано за { $mark }: срещу най-добрите ходове няма защита.

why-wins = Този ход печели.
why-kept-win = Този ход запазва победата.
why-kept-draw = Този ход запазва ремито.
why-kept-loss = Срещу най-добрите ходове играта вече беше загубена.
why-mistake = { $played } беше грешка.
why-missed-win = { $count ->
        [one] { $played } пропусна { $better }, победа в { $count } ход.
       *[other] { $played } пропусна { $better }, победа в { $count } хода.
    }
why-threw-win = { $played } изпусна победата. { $better } щеше да спечели.
why-threw-draw = { $played } доведе до загубена позиция. { $better } щеше да удържи ремито.
why-lost-at-once = { $played } загуби веднага. { $better } щеше да избегне това.
why-missed-block = { $played } пропусна да блокира на { $better }.
why-allowed-fork = { $played } допусна вилица на { $cell }. { $better } щеше да я предотврати.
why-allowed-win = { $count ->
        [one] { $played } даде на { $mark } победа в { $count } ход. { $better } щеше да я предотврати.
       *[other] { $played } даде на { $mark } победа в { $count } хода. { $better } щеше да я предотврати.
    }
why-opinion-fine = Мнението на компютъра: разумен ход.
why-opinion-better = Според компютъра { $played } изглежда по-слаб ход от { $better }.
why-win-to-draw = Това превърна победата в реми.
why-win-to-loss = Това превърна победата в загуба.
why-draw-to-loss = Това превърна ремито в загуба.
why-wins-in = { $count ->
        [one] Оттук { $mark } печели в { $count } ход.
       *[other] Оттук { $mark } печели в { $count } хода.
    }
why-wins-by-force = Оттук { $mark } печели форсирано.

stats-server = { $player } в този сървър
stats-direct = { $player } извън сървърите
stats-none = Още няма завършени игри. Започни игра с `/ttt start`.
stats-people = Срещу хора
stats-computer = Срещу компютъра
stats-rating = рейтинг { $rating }
stats-streak = Поредни победи: сега { $streak }, рекорд { $best }
stats-head-to-head = Срещу { $rival }
stats-arenas = Спечелени арени: { $count }
tally-short = { $wins } поб. { $losses } заг. { $draws } рем.
provisional = ≈ означава предварителен рейтинг, който се установява с повече игри.
provisional-rank = Дотогава той се нарежда след установените.
leaderboard-title = Класация
leaderboard-empty = Още никой няма рейтинг в този режим. Завърши игра срещу друг човек, за да откриеш класацията: { $command }
leaderboard-own = { $player }, ти си на място { $rank } с рейтинг { $rating }.
leaderboard-unranked = { $player }, още нямаш рейтинг в този режим.
season = Сезон { $season }
season-empty = През този сезон никой не е имал рейтинг в този режим.
season-over = Сезон { $season } приключи!
season-begins = Сезон { $season } започва сега, с нови рейтинги. Старите остават в { $command }.

games-none = Нямаш текуща игра. Започни с `/ttt start`.
games-own-turn = Ти си на ход
games-to-answer = Чакат твоя отговор
games-challenge = предизвикателство
games-rematch = предложение за реванш
games-offer-draw = предложение за реми
games-offer-undo = молба за връщане на ход
games-their-turn = Чакат противника ти
games-finished = Последните ти игри
games-won = Победа
games-lost = Загуба
games-drawn = Реми
games-assisted = с помощ

arena = Арена
arena-starts = започва { $time }
arena-ends = приключва { $time }
arena-last-games = доиграват се последните игри
arena-finished = крайно класиране
arena-how = Натисни **Играй**, за да получиш противник. Може да дойдеш по-късно или да си тръгнеш по-рано.
arena-how-to-sign-up = Натисни **Играй**, за да се запишеш, и ще те известя при старта.
arena-call = Арената започна! Натисни **Играй**, за да получиш противник.
arena-rules = Победата носи 2 точки, а ремито – 1. Времето за ход е { $time }.
arena-points = { $points } т.
arena-players = Играчи: { $count }
arena-signed-up = Записани: { $count }
arena-waiting = На опашката: { $count }
arena-featured = Водещата игра, с няколко секунди закъснение:
arena-over = Арената приключи!
arena-no-games = Няма завършена игра, затова няма призьори.
arena-tie-wins = При равни точки { $ahead } е пред { $behind }: повече победи.
arena-tie-games = При равни точки { $ahead } е пред { $behind }: по-малко игри.
arena-tie-joined = При равни точки { $ahead } е пред { $behind }: включи се по-рано.
arena-queued = На опашката си. Остани тук: дъската ти ще се появи в това съобщение, без известие.
arena-will-call = Записах те. Ще те известя при старта.
arena-not-queued = Не си на опашката.
arena-place = Място { $rank } от { $count }
arena-no-place = Нямаш резултат в тази арена.
arena-standings = Класиране:

puzzle-win-in = { $count ->
        [one] Победа в { $count } ход
       *[other] Победа в { $count } хода
    }
puzzle-task = Играеш с { $mark }. { $count ->
        [one] Спечели в { $count } ход.
       *[other] Форсирай победа в { $count } хода.
    }
puzzle-go-on = Дотук е вярно. Оставащи ходове за { $mark }: { $count }
puzzle-vanishing = Знаците изчезват в този ред: { $marks }
puzzle-refuted = Не { $played }: { $mark } отговаря с { $answer } и не можеш да форсираш победа навреме.
puzzle-refuted-loses = Не { $played }: { $mark } отговаря с { $answer } и печели.
puzzle-refuted-at-once = Не { $played }: този ход губи веднага.
puzzle-refuted-draws = Не { $played }: така играта завършва реми.
puzzle-solution = Решението: { $moves }
puzzle-solved = Решена!
practice-title = Тренировка

daily-title = Задача на деня
daily-try = Опит { $number } от { $total }
daily-wrong = Не { $played }: този ход не форсира победа навреме. Накрая ще видиш защо.
daily-failed = Това беше последният ти опит. Ето задачата отново.
daily-streak = Серия от задачи: сега { $streak }, рекорд { $best }
daily-next = Следващата задача на деня: { $time }
daily-shared-solved = { $player } я реши на опит { $number } от { $total }.
daily-shared-failed = { $player } не я реши с { $total } опита.
daily-shared-streak = Серия от задачи: { $streak }
daily-invitation = Имаш три опита и само ти виждаш дъската си.
daily-solvers = Решили в този сървър: { $count }
daily-more-solvers = И още { $count }.
daily-streaks = Най-дълги серии: { $players }

settings-title = Настройки за този сървър
settings-language = Език: { $value }
settings-turn = Време за ход: { $value }
settings-marks = Знаци: { $x } и { $o }
settings-daily = Задача на деня: { $value }
settings-daily-gone = спряна, защото каналът { $channel } е изтрит или скрит от мен. Задай { $option }, за да я пуснеш пак.
settings-hosts = Кой може да започне арена: { $value }
settings-mode = Режим, когато не е посочен: { $value }
settings-quiet = Тишина: { $value }
settings-quiet-on = включена. Игрите срещу компютъра, статистиката и класациите са лични, неизползваните предизвикателства се изтриват, а дъските на завършените игри се свиват.
settings-quiet-off = изключена
hosts-anyone = Всеки
hosts-staff = Екипът („Управление на сървъра“ или „Управление на събития“)
settings-off = не се публикува
settings-auto = Автоматично
settings-default = { $value } (по подразбиране)
settings-note = Новото време важи за предизвикателствата и игрите отсега нататък, освен ако в тях не е избран `clock`.
settings-marks-note = Ако тези знаци не се побират в съобщение или Discord ги отхвърли, дъските използват стандартните.

days = { $count ->
        [one] { $count } ден
       *[other] { $count } дни
    }
hours = { $count ->
        [one] { $count } час
       *[other] { $count } часа
    }
minutes = { $count ->
        [one] { $count } минута
       *[other] { $count } минути
    }
seconds = { $count ->
        [one] { $count } секунда
       *[other] { $count } секунди
    }

button-help-commands = Команди
button-help-modes = Режими
button-help-cells = Полета
button-help-rules = Време и предложения
button-help-admins = За админи
help-menu = За да предизвикаш някого, може и да задържиш името му или да щракнеш с десния бутон, после „Приложения“ и { $command }.
help-cells = Колоните са букви, а редовете – числа, така че `a1` е горе вляво. Работят и `B2`, `2b` и `2,3` (ред, после колона). На 3×3 – също от `1` до `9` и английски думи като `top left`. В Гравитация стига колона: `d` или `4`.
help-rule-details = В Изчезване е реми, когато позиция се получи три пъти или след 100 хода. В Супердъска, ако те пратят на спечелена или пълна дъска, може да играеш на всяка отворена.
help-own-rules = Или създай собствена игра, например `/ttt start rules:5x5 win 4 lose 3`. Посочи размер, после `win` или `lose` с една или повече фигури и по желание `gravity` или `wrap`.
help-own-shapes = Фигурата е брой знаци в линия, като `4`, или рисунка с `/` между редовете, като `XXX/.X.`. Рисунка на цялата дъска без `/` означава точно тези полета. `wrap` свързва срещуположните краища.
help-clock = `clock` задава времето за ход, от `30s` до `3d`. Ако изтече, губиш, освен ако противникът не е можел да спечели.
help-rated = Игрите между хора в сървър са за рейтинг. `rated:false` прави играта приятелска, с право на връщане на ход.
help-several = В един канал може да имаш една бърза игра, една лична и по една бавна (час или повече за ход) с всеки противник. Командите важат за бързата. Ако нямаш такава, питам коя имаш предвид, освен ако е ясно.
help-offers = `/ttt draw` и `/ttt undo` питат противника. Предложението за реми важи до неговия ход, а молбата за връщане – до следващия ход. След отказ направи ход, преди да питаш пак.
help-computer = Компютърът приема реми, освен ако има предимство. Винаги позволява връщане на ход или подсказка, но тогава играта не влиза в статистиката.
help-arena = В арена победата носи 2 точки, а ремито – 1. При равни точки решават повечето победи, после по-малкото игри.
help-daily = В `/ttt daily` има нова задача в полунощ по UTC, с три опита. Решавай я всеки ден, за да трупаш серия. В `/ttt puzzle` има безброй други за тренировка.

refuse-unknown-command = Не познавам тази команда или опция. Виж `/ttt help`.
refuse-misspelt = Не познавам тази дума. Може би { $word }?
refuse-unknown-choice = { $option } трябва да е едно от: { $choices }.
refuse-missing-option = Тази команда изисква { $option }.
refuse-too-long = Стойността на { $option } е твърде дълга. Максимален брой символи: { $limit }.
refuse-unknown-button = Не познавам този бутон. Опитай `/ttt board` или `/ttt start`.
refuse-self = Не можеш да предизвикаш себе си. Избери някой друг или `level`, за да играеш с компютъра.
refuse-bot = Другите ботове не могат да играят. Избери човек или `level`, за да играеш с мен.
refuse-level-with-person = `level` е за игри срещу компютъра. Махни `level` или `opponent`.
refuse-private-with-person = Само игра срещу компютъра може да е лична. Махни `private` или `opponent`.
refuse-private-with-clock = Личната игра е без часовник. Махни `private` или `clock`.
refuse-cannot-be-rated = Само игри между хора в сървър могат да са за рейтинг. Махни `rated`.
refuse-rated-with-rules = Собствените игри са без рейтинг. Махни `rated` или `rules`.
refuse-mode-with-rules = И `mode`, и `rules` избират играта. Махни едното.
refuse-rules-too-long = Правилата може да са до { $limit } символа, изписани изцяло. Пример: { $example }
refuse-rules-no-size = { $word } не е размер на дъска, а той трябва да е първи. Пример: { $example }
refuse-rules-board-size = { $word } трябва да е от `3x3` до `5x5` или до `9x7` с `gravity`. Пример: { $example }
refuse-rules-unknown-word = { $word } не е фигура, `win`, `lose`, `gravity` или `wrap`. Пример: { $example }
refuse-rules-no-effect = Преди { $word } трябва да има `win` или `lose`. Пример: { $example }
refuse-rules-no-shape = След { $word } трябва да има фигура. Пример: { $example }
refuse-rules-no-goal = След { $word } добави `win` или `lose` и фигура. Пример: { $example }
refuse-rules-shape-size = { $word } трябва да има от 2 до 7 полета. Пример: { $example }
refuse-rules-does-not-fit = { $word } не се побира на тази дъска. Пример: { $example }
refuse-rules-pattern = { $word } не е шаблон, какъвто съдията пише за тази дъска. Пример: { $example }
refuse-rules-many-shapes = { $word } е фигура в повече: лимитът е 8. Пример: { $example }
refuse-nobody-else = Никой друг не вижда този чат. Отправи предизвикателството в общ канал или махни `opponent`, за да играеш с мен.
refuse-nobody-would-see = Никой друг няма да види предизвикателството ти, защото тук нямаш правото „Използване на външни приложения“. Поискай го от админ или избери `level`, за да играеш с компютъра.
refuse-not-your-challenge = Този бутон е за някой друг. Отправи свое предизвикателство с `/ttt start`.
refuse-own-challenge = Това е твоето предизвикателство. Изчакай противник да го приеме.
refuse-not-your-terms = Само { $player } може да промени това предизвикателство. Помоли за това или отправи свое с `/ttt start`.
refuse-terms-changed = Предизвикателството току-що беше променено, затова играта не започна. Прочети го пак и натисни отново, ако те устройва.
refuse-challenge-closed = Това предизвикателство вече е затворено. Отправи ново с `/ttt start`.
refuse-already-playing = { $player } вече играе бърза игра в този канал. Опитай след нея, използвай друг канал или избери `clock` от час или повече.
refuse-already-playing-slow = В този канал вече тече бавна игра срещу този противник. Първо я завърши, използвай друг канал или избери `clock` под един час.
refuse-already-playing-private = Вече имаш лична игра в този канал. Първо я завърши. `/ttt board` я връща, освен ако имаш бърза игра тук.
refuse-just-declined = { $player } отказа последното ти предизвикателство, затова се чака десет минути. Можеш да отправиш ново { $time }.
refuse-too-many = { $player } достигна лимита за отворени игри и предизвикателства ({ $limit }). Първо някое от тях трябва да приключи.
refuse-many-challenges = Достигна лимита за неприети предизвикателства: { $limit } за десет минути. Можеш да отправиш ново { $time }.
refuse-many-games = Достигна лимита за започнати тук и недоиграни игри: { $limit } за десет минути. Можеш да започнеш нова { $time }.
refuse-many-boards = Достигна лимита за `/ttt board` и `/ttt undo` тук: { $limit } за десет минути. Можеш да ги използваш пак { $time }. Ходовете работят както обикновено.
refuse-many-offers = Достигна лимита за предложения тук: { $limit } за десет минути. Можеш да направиш ново { $time }.
refuse-many-records = Достигна лимита за показване на статистика и класации: { $limit } за десет минути. Можеш да ги поискаш пак { $time }.
refuse-many-shares = Достигна лимита за споделени резултати: { $limit } за десет минути. Можеш да споделиш пак { $time }.
refuse-many-arenas = Достигна лимита за нови арени: { $limit } за час. Можеш да започнеш нова { $time }.
refuse-read-only = Нямаш право да изпращаш съобщения в този канал, затова не мога да публикувам тук за теб. Използвай канал, в който можеш да пишеш.
refuse-shared-here = Вече сподели този резултат тук. За да го споделиш в друг канал, използвай `/ttt daily` там.
refuse-no-game = Нямаш игра в този канал. Започни с `/ttt start` или намери игрите си с `/ttt games`.
refuse-not-your-game = Не участваш в тази игра. Започни своя с `/ttt start`.
refuse-not-your-turn = Не си на ход. Изчакай хода на противника.
refuse-game-over = Тази игра приключи. Започни нова с `/ttt start`.
refuse-game-gone = Тази игра вече не се пази. Започни нова с `/ttt start`.
refuse-unreadable-cell = Не разпознавам това като поле. Посочи буква и число, от `a1` до { $last }.
refuse-off-board = Това поле е извън дъската. Избери от `a1` до { $last }.
refuse-taken = Полето { $cell } е заето. Избери празно.
refuse-wrong-board = Активна е друга дъска. Избери поле от { $first } до { $last }.
refuse-closed-board = Тази дъска вече е спечелена. Избери поле на отворена дъска.
refuse-unreadable-column = Не разпознавам това като колона. Посочи буква от `a` до { $letter } или число от `1` до { $number }.
refuse-column-full = Колона { $column } е пълна. Избери друга.
refuse-lands-elsewhere = Знак в тази колона ще падне на { $cell }. Изиграй това поле или друга колона.
refuse-position-changed = Междувременно позицията се промени. Погледни дъската и опитай пак.
refuse-early-draw = Реми може да се предложи, след като и двете страни направят ход. Дотогава `/ttt resign` прекратява играта без резултат.
refuse-offer-stands = В тази игра вече има предложение, което чака отговор. Опитай пак, когато получи отговор или спре да важи.
refuse-offer-declined = Последното ти предложение беше отказано. Направи ход, преди да предложиш пак.
refuse-own-offer = Това е твоето предложение. Изчакай отговора на противника.
refuse-offer-hidden = Противникът няма да види предложението ти, защото тук нямаш правото „Използване на външни приложения“. Поискай го от админ.
refuse-nothing-to-undo = Нямаш ход за връщане. Първо направи ход.
refuse-undo-rated = В игра за рейтинг ходове не се връщат. За игра с връщане използвай `/ttt start rated:false`.
refuse-undo-arena = В арена ходове не се връщат. За игра с връщане използвай `/ttt start rated:false`.
refuse-hint = Подсказки има само в игри срещу компютъра. След тази игра 🔍 показва най-добрите ходове.
refuse-rematch-started = Реваншът вече започна. Докато трае, `/ttt board` го показва.
refuse-opponent-forgotten = Данните на противника ти са изтрити, затова няма реванш. Използвай `/ttt start`.
refuse-cannot-post = За арена трябва канал в сървър, в който съм член, с право да го виждам и да изпращам съобщения. Обърни се към админ или опитай в друг канал.
refuse-out-of-range = { $option } трябва да е от 1 до { $limit }.
refuse-arena-running = В този канал вече има арена. Включи се в нея или използвай друг канал.
refuse-arena-over = Тази арена приключи. След последната ѝ игра `/ttt arena` започва нова.
refuse-arena-full = Тази арена е пълна (играчи: { $limit }). Започни нова в друг канал с `/ttt arena`.
refuse-excluded = Този сървър те е изключил от арените си. Обърни се към админ.
refuse-finish-first = Първо завърши бързата си игра в този канал, после натисни отново.
refuse-not-your-arena = Арена може да приключи само този, който я е започнал, или някой с „Управление на сървъра“ или „Управление на събития“. За да спреш да играеш, просто не се нареждай на опашката.
refuse-last-games = Вече няма нови двойки. Само някой с „Управление на сървъра“ или „Управление на събития“ може да спре последните игри.
refuse-staff-host = В този сървър арена могат да започнат само хора с „Управление на сървъра“ или „Управление на събития“. Помоли някого от тях.
refuse-puzzle-closed = Тази задача вече е затворена. Днешната е в `/ttt daily`.
refuse-practice-closed = Тази задача вече не се пази. В `/ttt puzzle` има нова.
refuse-no-such-puzzle = В режим { $mode } ходовете до победа в задача са най-много { $limit }. Избери по-малък `win_in` или друг `mode`.
refuse-puzzle-has-keys = Тази команда е за игри. За ход в задачата натисни бутон под дъската ѝ. Ако дъската е изчезнала, използвай { $command }. За да намериш игра, използвай `/ttt games`.
refuse-result-hidden = Никой друг няма да види резултата ти, защото тук нямаш правото „Използване на външни приложения“. Сподели го другаде чрез `/ttt daily`.
refuse-cannot-post-there = Не можах да публикувам в този канал, затова настройките не са променени. Дай ми там „Преглед на канала“ и „Изпращане на съобщения“ или избери друг и опитай пак.
refuse-post-unconfirmed = Discord не потвърди публикацията ми в този канал, затова настройките не са променени. Тя все още може да се появи. Опитай пак след малко.
refuse-daily-on-and-off = `daily_channel` включва ежедневната публикация, а `daily_off` я изключва. Махни едното.
refuse-bot-stats = Ботовете нямат статистика. Избери човек.
refuse-no-such-season = Този сървър е в сезон { $season }. Избери него или по-ранен, от 1 нататък.
refuse-season-over = Този сезон вече приключи. За да приключиш текущия, използвай `/ttt-admin new-season`.
refuse-server-only = Това работи само в сървър. `/ttt stats` работи и тук.
refuse-manage-server = За това е нужно правото „Управление на сървъра“. Обърни се към админ.
refuse-turn-seconds = `turn_seconds` трябва да е от 1 до 604800 (седем дни) или 0 за стойността по подразбиране.
refuse-not-an-emoji = { $option } трябва да е едно емоджи, стандартно или от този сървър, или `default`.
refuse-reserved-emoji = Дъските използват това емоджи за нещо друго. Избери друго за { $option }.
refuse-same-marks = Двете страни биха имали еднакъв знак. Избери два различни.
refuse-unavailable = В момента нямам връзка с базата си данни, затова ходът или действието не е извършено. Нищо не е загубено: опитай пак след малко.
refuse-unconfirmed = Базата ми данни току-що отказа и не знам дали ходът или действието е запазено. Ако е, скоро ще се види на дъската; ако не, опитай пак.
refuse-forget-unfinished = Всичките ти отворени игри и предизвикателства са приключени, но базата ми отказа, преди данните ти да бъдат изтрити. Използвай `/ttt forget` пак след малко.
refuse-forget-unconfirmed = Базата ми отказа по средата. Някои от игрите ти може да са приключили, а данните ти може още да се пазят. Използвай `/ttt forget` пак след малко.
refuse-internal = Нещо се обърка при мен. Опитай пак или виж докъде е играта ти с `/ttt board`.

describe-ttt = Играй морски шах
describe-start = Предизвикай някого или играй с компютъра
describe-start-opponent = Кого да предизвикаш. Ако пропуснеш, всеки може да се включи
describe-start-mode = По кои правила да се играе
describe-start-level = Играй с компютъра на това ниво
describe-start-first = Кой прави първия ход
describe-start-clock = Време за ход. По подразбиране – това на сървъра
describe-start-rated = Дали играта влияе на рейтинга. False за приятелска игра
describe-start-private = True за игра с компютъра, която виждаш само ти
describe-start-rules = Собствена игра вместо режим, например 5x5 win 4 lose 3
describe-move = Изиграй поле по името му
describe-move-cell = Полето, например b2. В Гравитация – колона, например d
describe-board = Покажи дъската си отново
describe-draw = Предложи реми
describe-undo = Върни последния си ход
describe-hint = Поискай подсказка от компютъра
describe-resign = Предай се или оттегли предизвикателството си
describe-games = Намери игрите си
describe-arena = Проведи турнир тук
describe-arena-mode = По кои правила да се играе
describe-arena-minutes = Колко минути трае. По подразбиране 15
describe-arena-clock = Време за ход. По подразбиране 30 секунди, а в Супердъска – минута
describe-arena-starts-in = Минути до старта. Дотогава хората могат да се записват
describe-arena-rules = Собствена игра вместо режим, например 5x5 win 4 lose 3
describe-daily = Реши днешната задача
describe-puzzle = Тренирай с колкото задачи искаш
describe-puzzle-mode = Правилата на задачите
describe-puzzle-win-in = Ходове до победа. По подразбиране – според това как се справяш
describe-stats = Покажи резултати и рейтинги
describe-stats-player = Чия статистика да се покаже
describe-leaderboard = Покажи най-добрите
describe-leaderboard-mode = За кой режим е класацията
describe-leaderboard-season = Кой сезон да се покаже. По подразбиране – текущият
describe-forget = Изтрий данните си
describe-help = Помощ за командите, полетата и режимите
describe-settings = Виж или промени настройките на морския шах в този сървър
describe-settings-language = Езикът, на който ботът говори тук
describe-settings-turn-seconds = Секунди за ход или 0 за стойността по подразбиране
describe-settings-x-mark = Едно емоджи за страната, която играе първа, или default
describe-settings-o-mark = Едно емоджи за страната, която играе втора, или default
describe-settings-daily-channel = Публикувай задачата в този канал всеки ден, от сега
describe-settings-daily-off = True спира публикуването на задачата
describe-settings-arena-hosts = Кой може да започне арена
describe-settings-default-mode = Режимът, когато не е посочен друг
describe-settings-quiet = True за лични соло игри, статистика и класации и подреден канал
describe-admin = Управлявай класациите по морски шах в този сървър
describe-exclude = Изключи някого от класациите и арените
describe-exclude-player = Кого да изключиш
describe-include = Отмени изключване
describe-include-player = Кого да включиш отново
describe-new-season = Приключи сезона и започни рейтингите отначало
command-challenge-user = Играй морски шах

terminal-welcome = Напиши `start` за двама играчи или `start hard` за игра с компютъра. После напиши поле, например `b2`, или дума в [скоби]. `daily` отваря днешната задача, а `puzzle` – тренировъчна. `help` изброява командите и опциите им, а `quit` е изход.
terminal-player = Играч { $number }
terminal-computer = Компютър
terminal-options = Опции, както в `/ttt start mode:big level:hard`
terminal-deadline = след { $time }
