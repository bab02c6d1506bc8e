# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Русский

mode-classic = Классика
mode-misere = Поддавки
mode-vanish = Исчезание
mode-big = Большое поле
mode-ultimate = Ультимейт
mode-gravity = Гравитация

summary-classic = Классика: 3×3, три в ряд — победа
summary-misere = Поддавки: 3×3, три в ряд — поражение
summary-vanish = Исчезание: 3×3, твой самый старый знак исчезает
summary-big = Большое поле: 5×5, четыре в ряд — победа
summary-ultimate = Ультимейт: девять полей в одном
summary-gravity = Гравитация: знаки падают, четыре в ряд — победа

rule-classic = Три в ряд — победа.
rule-misere = Три в ряд — поражение.
rule-vanish = Три в ряд — победа, но твой четвёртый знак стирает самый старый.
rule-big = Четыре в ряд — победа.
rule-ultimate = Выиграй три поля в ряд. Твоя клетка определяет, на каком поле будет ответный ход.
rule-gravity = Выбери столбец, и твой знак упадёт вниз. Четыре в ряд — победа.

level-easy = Лёгкий
level-medium = Средний
level-hard = Сложный
level-expert = Эксперт

first-random = По жребию
first-me = Я
first-opponent = Другая сторона

board-a1 = левое верхнее
board-b1 = верхнее
board-c1 = правое верхнее
board-a2 = левое
board-b2 = центральное
board-c2 = правое
board-a3 = левое нижнее
board-b3 = нижнее
board-c3 = правое нижнее

forgotten-player = удалённый профиль

challenge-direct = { $to }, { $from } вызывает тебя на партию в крестики-нолики!
challenge-open = { $from } хочет сыграть в крестики-нолики. Присоединиться может кто угодно!
challenge-first = Начинает { $player }.
challenge-first-joiner = Кто присоединится, делает первый ход.
challenge-first-random = Кто начнёт, решит монетка.
challenge-expires = Вызов истекает { $deadline }.
terms-clock = На ход: { $time }
terms-rated = Рейтинговая
terms-unrated = Без рейтинга
terms-no-reminders = Меня сюда не добавили, поэтому напомнить об истечении времени я не смогу. Чей ход, покажет `/ttt games`.
challenge-declined = Вызов от { $from } отклонён.
challenge-withdrawn = Вызов от { $from } отозван.
challenge-replaced = Этот вызов от { $from } заменён новым.
challenge-busy = Вызов закрыт: у { $from } началась другая партия.
challenge-expired = Вызов от { $from } истёк. Создай новый: `/ttt start`.

versus = { $x } vs { $o }
last-move = Последний ход: { $mark } { $cell }
to-move = Ходит { $player }
time-runs-out = Время истекает { $deadline }.
how-to-resign = Чтобы сдаться, используй `/ttt resign`.
how-to-undo = Ещё есть `/ttt undo` и `/ttt hint`.
hint = Мой выбор — { $cell }.
assisted = С отменой хода или подсказкой партия не идёт в статистику.
thinking = { $player } думает…
reminder = { $player }, твой ход. Время истекает { $deadline }.
fading = Скоро исчезнут: { $marks }
board-in-play = Поле в игре: { $board }
free-choice = Свободный выбор: ходи на любом открытом поле.
series = Серия: { $x } · { $o } · { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
        [many] { $draws } ничьих
       *[other] { $draws } ничьей
    }
rematch-offered = { $player } предлагает реванш.
rematch-started = Реванш — ниже.

offer-draw-open = { $to }, { $from } предлагает ничью.
offer-draw-accepted = { $to } принимает ничью, которую предлагает { $from }.
offer-draw-declined = { $to } отклоняет ничью, которую предлагает { $from }.
offer-draw-lapsed = Предложение ничьей от { $from } больше не действует.
offer-undo-open = { $to }, { $from } просит отменить свой последний ход, а с ним и твой ответ, если он уже сделан.
offer-undo-accepted = { $to } разрешает { $from } отменить ход.
offer-undo-declined = { $to } не разрешает { $from } отменить ход.
offer-undo-lapsed = Просьба { $from } отменить ход больше не действует.
offer-note = Действует до следующего хода. Часы продолжают идти.

won-three = — победа: три в ряд!
won-four = — победа: четыре в ряд!
won-boards = — победа: три поля в ряд!
won-misere = — победа: { $loser } собирает три в ряд.
won-resign = — победа: { $loser } сдаётся.
won-timeout = — победа: { $loser } не успевает сделать ход.
draw-full = Ничья: ходов не осталось.
draw-repetition = Ничья: одна и та же позиция возникла трижды.
draw-limit = Ничья: сделано 100 ходов.
draw-dead = Ничья: собрать линию уже никто не может.
draw-timeout = Ничья: { $player } не успевает сделать ход, но другая сторона уже не могла выиграть.
draw-agreed = Ничья по соглашению.
ended-aborted = Партия отменена до того, как обе стороны сделали ход. Она не засчитывается.
ended-abandoned = Партия отменена: время вышло раньше, чем обе стороны сделали ход.
ended-undelivered = Партия отменена: не удалось показать поле. Она не засчитывается.
unrated-computer = Партии с компьютером не влияют на рейтинг.
unrated-friendly = Без рейтинга: это была товарищеская партия.
unrated-excluded = Без рейтинга: один из игроков исключён из рейтинга на этом сервере.
unrated-outside-server = Партии вне серверов не влияют на рейтинг.
unrated-daily-limit = Без рейтинга: у одной пары игроков не больше десяти рейтинговых партий в день в каждом режиме.

button-accept = Принять
button-decline = Отклонить
button-join = Присоединиться
button-cancel = Отмена
button-computer = Играть с компьютером
button-resign = Сдаться
button-undo = Ход назад
button-hint = Подсказка
button-boards = Другое поле
button-rematch = Реванш
button-why = Почему?
button-slip = Показать этот ход
button-keep-playing = Играть дальше
button-forget = Удалить мои данные
button-new-season = Начать новый сезон
button-play = Играть
button-next-game = Следующая партия
button-leave = Выйти из очереди
button-own-place = Моё место
button-end = Завершить
button-end-arena = Завершить арену
button-try-again = Ещё раз
button-share = Поделиться
button-daily = Решить задачу дня

ask-resign = Сдаться? Победа в этой партии достанется другой стороне.
ask-abort = Выйти из партии? Она едва началась, поэтому будет отменена без результата.
ask-forget = Удалить все данные о тебе на всех серверах? Твои результаты и рейтинги пропадут навсегда, а текущие партии завершатся так же, как если сдаться.
forget-note = Серия задач тоже пропадёт. Исключение из рейтинга сервера, если оно есть, сохранится.
ask-new-season = Завершить сезон { $season }? Я объявлю здесь его лучших игроков, и все рейтинги начнутся заново. Таблицы сезона и общие итоги сохранятся. Отменить это нельзя.
ask-end-arena = Завершить арену сейчас? Новых пар не будет. Начатые партии доиграют, и они пойдут в зачёт.
done-resigned = Ты больше не участвуешь в этой партии.
done-withdrawn = Твой вызов отозван.
done-computer-plays-on = От ничьей отказываюсь: по-моему, моя позиция лучше. Твой ход.
done-forgotten = Готово. В данных больше нет упоминаний о тебе, кроме исключения из рейтинга сервера, если оно было.
done-excluded = { $player } больше не участвует в таблицах и аренах этого сервера, а партии идут без рейтинга. Отменить: `/ttt-admin include`.
done-included = { $player } участвует в рейтингах, таблицах и аренах этого сервера.
done-new-season = Сезон { $season } начался.
done-arena-ended = Новых пар не будет. Призёров объявлю после последней партии.
done-nothing = Ничего не изменилось.
done-elsewhere = Готово. Текущая позиция видна на поле.

why-grid = Судья читает поле ряд за рядом, как одну строку:
why-big-board = Судья читает большое поле как одну строку, по символу на каждое малое поле:
why-small-board = Судья читает поле последнего хода ({ $board }) ряд за рядом, как одну строку:
why-matched = Совпал этот шаблон:
why-explained = `([^.])` захватывает { $mark } (место: { $first }). Каждое `\1` требует тот же знак и находит его (места: { $rest }). Остальные `.` пропускают по одному месту.
why-also = Совпал и шаблон { $pattern }: { $cells }.
why-no-match = { $count ->
        [one] Проверен { $count } шаблон: совпадений нет, значит, нет и линии.
        [few] Проверено { $count } шаблона: совпадений нет, значит, нет и линии.
        [many] Проверено { $count } шаблонов: совпадений нет, значит, нет и линии.
       *[other] Проверено { $count } шаблона: совпадений нет, значит, нет и линии.
    }
why-start = Перед первым ходом
why-move = Ход { $number } из { $total }
why-threw-draw = Ход { $number } привёл { $mark } к проигранной позиции: сыграно { $played }, а ход { $better } удержал бы ничью.
why-threw-win = Ход { $number } стоил { $mark } победы: сыграно { $played }, а ход { $better } вёл к выигрышу.
why-flawless = Ни одна из сторон не ошиблась.
why-flawless-from = Начиная с хода { $number } ни одна из сторон не ошиблась. Чтобы увидеть более ранние ходы, листай назад.
why-opening = Первый ход { $cell } даёт { $mark } форсированный выигрыш: против лучшей игры защиты нет.

why-kept-win = Этот ход сохраняет выигрыш.
why-kept-draw = Этот ход удерживает ничью.
why-kept-loss = Хода лучше не было: против лучшей игры партия уже была проиграна.
why-win-to-draw = Этот ход превращает победу в ничью. Ход { $better } вёл к выигрышу.
why-win-to-loss = Этот ход превращает победу в поражение. Ход { $better } вёл к выигрышу.
why-draw-to-loss = Этот ход превращает ничью в поражение. Ход { $better } удержал бы ничью.
why-opinion-fine = Мнение компьютера: разумный ход.
why-opinion-better = Мнение компьютера: ход { $better } выглядит сильнее.

stats-server = { $player } на этом сервере
stats-direct = { $player } вне серверов
stats-none = Завершённых партий пока нет. Начни первую: `/ttt start`.
stats-columns = Победы, поражения, ничьи
stats-people = Против людей
stats-computer = Против компьютера
stats-rating = рейтинг { $rating }
stats-streak = Побед подряд: сейчас { $streak }, рекорд — { $best }
stats-head-to-head = Против { $rival }
stats-arenas = Побед на аренах: { $count }
tally-short = { $wins }В { $losses }П { $draws }Н
provisional = Знак ≈ означает предварительный рейтинг: с новыми партиями он станет точнее.
provisional-rank = До тех пор он стоит ниже устоявшихся.
leaderboard-title = Таблица лидеров
leaderboard-empty = В этом режиме пока ни у кого нет рейтинга. Доиграй партию с другим человеком и открой таблицу: { $command }
leaderboard-own = { $player }, твоё место — { $rank }, рейтинг — { $rating }.
leaderboard-unranked = { $player }, у тебя пока нет рейтинга в этом режиме.
season = Сезон { $season }
season-empty = В том сезоне ни у кого не было рейтинга в этом режиме.
season-over = Сезон { $season } завершён!
season-begins = Начинается сезон { $season }, с новыми рейтингами. Прежние покажет { $command }.

games-none = У тебя нет текущих партий. Начни новую: `/ttt start`.
games-own-turn = Твой ход
games-their-turn = Ход соперника
games-finished = Твои последние партии
games-won = Победа
games-lost = Поражение
games-drawn = Ничья
games-assisted = с помощью

arena = Арена
arena-ends = завершится { $time }
arena-last-games = доигрываются последние партии
arena-finished = итоговая таблица
arena-how = Нажми **Играть**, и я подберу соперника. Приходить и уходить можно когда угодно.
arena-rules = Победа — 2 очка, ничья — 1. На ход: { $time }.
arena-points = { $points } оч.
arena-players = Участников: { $count }
arena-waiting = В очереди: { $count }
arena-more-games = Ещё идёт партий: { $count }. К твоей ведёт кнопка **Моё место**.
arena-over = Арена завершена!
arena-no-games = Ни одна партия не доиграна, поэтому призёров нет.
arena-queued = Ты в очереди. Когда партия начнётся, придёт упоминание.
arena-playing = Твоя партия идёт:
arena-not-queued = Ты не в очереди.
arena-place = Место { $rank } из { $count }
arena-no-place = У тебя нет результатов на этой арене.
arena-standings = Таблица:

daily-title = Задача дня
daily-win-in = Ходов до победы: { $count }
daily-try = Попытка { $number } из { $total }
daily-task = Ты играешь за { $mark }. Выиграй в { $count } хода при любой защите.
daily-go-on = Пока верно. Осталось ходов у { $mark }: { $count }
daily-vanishing = Знаки исчезают в таком порядке: { $marks }
daily-refuted = Не { $played }: { $mark } отвечает { $answer }, и выиграть в срок уже нельзя.
daily-refuted-loses = Не { $played }: { $mark } отвечает { $answer } и выигрывает.
daily-refuted-draws = Этот ход заканчивает партию вничью.
daily-failed = Это была последняя попытка. Вот исходная позиция.
daily-solution = Решение: { $moves }
daily-solved = Решено!
daily-streak = Серия задач: сейчас { $streak }, рекорд { $best }
daily-next = Следующая задача: { $time }
daily-shared-solved = { $player }: решено с попытки { $number } из { $total }.
daily-shared-failed = { $player }: не решено за { $total } попытки.
daily-shared-streak = Серия задач: { $streak }
daily-invitation = У тебя три попытки, и твоё поле видишь только ты.
daily-solvers = Вчера здесь решили: { $players }
daily-more-solvers = И ещё { $count }.

settings-title = Настройки этого сервера
settings-language = Язык: { $value }
settings-turn = Время на ход: { $value }
settings-marks = Знаки: { $x } и { $o }
settings-daily = Задача дня: { $value }
settings-daily-gone = не публикуется, так как канал { $channel } удалён или скрыт от меня. Задай { $option }, чтобы возобновить публикацию.
settings-off = не публикуется
settings-auto = Автоматически
settings-default = { $value } (по умолчанию)
settings-note = Новое время действует для будущих вызовов и партий, если в них не выбран `clock`.
settings-marks-note = Если эти знаки не поместятся в сообщение или Discord их не примет, на поле будут знаки по умолчанию.

days = { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
hours = { $count ->
        [one] { $count } час
        [few] { $count } часа
        [many] { $count } часов
       *[other] { $count } часа
    }
minutes = { $count ->
        [one] { $count } минута
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минуты
    }
seconds = { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
        [many] { $count } секунд
       *[other] { $count } секунды
    }

button-help-commands = Команды
button-help-modes = Режимы
button-help-cells = Клетки
button-help-rules = Часы и предложения
button-help-admins = Админам
help-menu = Бросить вызов можно и так: долгое нажатие или правый клик по человеку, затем «Приложения» и { $command }.
help-cells = Столбцы — это латинские буквы, а ряды — цифры, так что `a1` — левая верхняя клетка. Подойдут и `B2`, `2b` или `2,3` (ряд, затем столбец). На поле 3×3 — ещё цифры от `1` до `9` и английские слова вроде `top left`. В режиме «Гравитация» достаточно столбца: `d` или `4`.
help-rule-details = В режиме «Исчезание» ничья наступает, если позиция возникла трижды, или после 100 ходов. В режиме «Ультимейт», если тебя отправили на выигранное или заполненное поле, можно ходить на любом открытом.
help-clock = `clock` задаёт время на ход, от `30s` до `3d`. Просрочка — поражение, если только соперник ещё мог выиграть.
help-rated = Партии между людьми на сервере — рейтинговые. С `rated:false` партия товарищеская, и в ней можно отменять ходы.
help-offers = `/ttt draw` и `/ttt undo` спрашивают согласия соперника. Предложение действует до следующего хода. После отказа сначала сделай ход.
help-computer = Компьютер соглашается на ничью, если не стоит лучше. Отмена хода и подсказка доступны всегда, но такая партия не идёт в статистику.
help-arena = На арене победа — 2 очка, ничья — 1. При равенстве выше тот, у кого больше побед, затем — меньше партий.
help-daily = В `/ttt daily` в полночь UTC появляется новая задача, на неё три попытки. Решай каждый день, чтобы росла серия.

refuse-unknown-command = Я не знаю такой команды или параметра. Загляни в `/ttt help`.
refuse-misspelt = Я не знаю такого слова. Может быть, { $word }?
refuse-unknown-choice = Для { $option } подходят только эти значения: { $choices }.
refuse-missing-option = Для этой команды нужен параметр { $option }.
refuse-too-long = Значение { $option } слишком длинное. Уложись в { $limit } символов.
refuse-unknown-button = Я не знаю такой кнопки. Попробуй `/ttt board` или `/ttt start`.
refuse-self = Нельзя бросить вызов себе. Выбери кого-нибудь ещё или укажи `level`, чтобы сыграть с компьютером.
refuse-bot = Другие боты играть не могут. Выбери человека или укажи `level`, чтобы сыграть со мной.
refuse-level-with-person = `level` нужен для игры с компьютером. Убери либо `level`, либо `opponent`.
refuse-cannot-be-rated = Рейтинговыми бывают только партии между людьми на сервере. Убери `rated`.
refuse-nobody-else = Этот чат больше никто не видит. Брось вызов в общем канале или убери `opponent`, чтобы сыграть со мной.
refuse-nobody-would-see = Твой вызов никто не увидит: здесь у тебя нет права «Использовать внешние приложения». Попроси его у администрации или укажи `level`, чтобы сыграть с компьютером.
refuse-not-your-challenge = Эта кнопка для другого человека. Создай свой вызов: `/ttt start`.
refuse-own-challenge = Это твой собственный вызов. Подожди, пока его кто-нибудь примет.
refuse-challenge-closed = Этот вызов уже закрыт. Создай новый: `/ttt start`.
refuse-already-playing = { $player } уже играет в этом канале. Попробуй после той партии или перейди в другой канал.
refuse-just-declined = Твой прошлый вызов для { $player } отклонён, поэтому нужно подождать десять минут. Повторить можно { $time }.
refuse-too-many = У { $player } уже максимум открытых партий и вызовов ({ $limit }). Сначала что-то из них должно завершиться.
refuse-no-game = У тебя нет партии в этом канале. Начни новую через `/ttt start` или найди свои через `/ttt games`.
refuse-not-your-game = Ты не участвуешь в этой партии. Начни свою: `/ttt start`.
refuse-not-your-turn = Сейчас не твой ход. Дождись хода другой стороны.
refuse-game-over = Эта партия окончена. Начни новую: `/ttt start`.
refuse-game-gone = Эта партия больше не хранится. Начни новую: `/ttt start`.
refuse-unreadable-cell = Не могу понять, что это за клетка. Укажи латинскую букву и цифру, от `a1` до { $last }.
refuse-off-board = Эта клетка за пределами поля. Выбери клетку от `a1` до { $last }.
refuse-taken = Клетка { $cell } занята. Выбери свободную.
refuse-wrong-board = Сейчас в игре другое поле. Выбери клетку от { $first } до { $last }.
refuse-closed-board = Это поле уже выиграно. Выбери клетку на открытом поле.
refuse-unreadable-column = Не могу понять, что это за столбец. Укажи латинскую букву от `a` до `g` или цифру от `1` до `7`.
refuse-column-full = Столбец { $column } заполнен. Выбери другой.
refuse-lands-elsewhere = В этом столбце знак упадёт на { $cell }. Выбери эту клетку или другой столбец.
refuse-position-changed = Позиция уже изменилась. Посмотри на поле и попробуй ещё раз.
refuse-early-draw = Предложить ничью можно, когда обе стороны сделают ход. До этого `/ttt resign` завершает партию без результата.
refuse-offer-stands = В этой партии уже есть предложение без ответа. Попробуй после ответа или следующего хода.
refuse-offer-declined = Твоё прошлое предложение отклонено. Сделай ход, прежде чем предлагать снова.
refuse-own-offer = Это твоё предложение. Дождись ответа соперника.
refuse-offer-hidden = Соперник не увидит твоё предложение: здесь у тебя нет права «Использовать внешние приложения». Попроси его у администратора.
refuse-nothing-to-undo = Отменять пока нечего. Сначала сделай ход.
refuse-undo-rated = В рейтинговой партии ходы не отменяются. Партия с отменой ходов: `/ttt start rated:false`.
refuse-hint = Подсказки есть только в партиях с компьютером. После этой партии лучшие ходы покажет 🔍.
refuse-rematch-started = Реванш уже начался. Пока он идёт, его покажет `/ttt board`.
refuse-opponent-forgotten = Данные другой стороны удалены, поэтому реванша не будет. Используй `/ttt start`.
refuse-cannot-post = Для арены нужен канал на сервере, куда меня добавили и где я могу видеть и отправлять сообщения. Обратись к администратору или выбери другой канал.
refuse-arena-minutes = `minutes` должно быть от 1 до { $limit }.
refuse-arena-running = В этом канале уже идёт арена. Присоединяйся или выбери другой канал.
refuse-arena-over = Та арена закончилась. После её последней партии новую начнёт `/ttt arena`.
refuse-arena-full = На этой арене нет мест (предел — { $limit }). Начни новую в другом канале: `/ttt arena`.
refuse-excluded = На этом сервере тебе закрыт доступ к аренам. Обратись к администратору.
refuse-finish-first = Сначала доиграй свою партию в этом канале, потом нажми снова.
refuse-not-your-arena = Завершить арену может только тот, кто её начал, или тот, у кого есть право «Управлять сервером». Чтобы не играть, просто не вставай в очередь.
refuse-puzzle-closed = Эта задача уже закрыта. Сегодняшняя — в `/ttt daily`.
refuse-result-hidden = Твой результат никто не увидит: здесь у тебя нет права «Использовать внешние приложения». Поделись им в другом месте через `/ttt daily`.
refuse-cannot-post-there = Не удалось написать в этот канал, поэтому настройки не изменились. Дай мне права «Просматривать канал» и «Отправлять сообщения» или выбери другой канал и повтори.
refuse-post-unconfirmed = Discord не подтвердил мою публикацию в этом канале, поэтому настройки не изменились. Она ещё может появиться. Повтори чуть позже.
refuse-daily-on-and-off = `daily_channel` включает ежедневную публикацию, а `daily_off` выключает. Убери один из параметров.
refuse-bot-stats = У ботов нет статистики. Выбери человека.
refuse-no-such-season = На этом сервере идёт сезон { $season }. Выбери его или более ранний, начиная с 1.
refuse-season-over = Тот сезон уже завершён. Завершить текущий: `/ttt-admin new-season`.
refuse-server-only = Это работает только на сервере. А `/ttt stats` работает и здесь.
refuse-manage-server = Для этого нужно право «Управлять сервером». Обратись к администрации.
refuse-turn-seconds = Значение `turn_seconds` должно быть от 1 до 604800 (семь дней) или 0 для времени по умолчанию.
refuse-not-an-emoji = Для { $option } подходит один эмодзи (стандартный или с этого сервера) либо `default`.
refuse-reserved-emoji = Этот эмодзи на поле уже означает кое-что другое. Выбери для { $option } другой.
refuse-same-marks = У обеих сторон получится один и тот же знак. Выбери два разных.
refuse-unavailable = Сейчас я не могу связаться с базой данных, поэтому ход или действие не выполнены. Ничего не потеряно: попробуй ещё раз чуть позже.
refuse-unconfirmed = Моя база данных только что дала сбой, поэтому я не знаю, сохранились ли ход или действие. Если да, поле скоро это покажет; если нет, попробуй ещё раз.
refuse-forget-unfinished = Твои текущие партии и вызовы завершены, но база данных дала сбой раньше, чем твои данные были удалены. Повтори `/ttt forget` чуть позже.
refuse-forget-unconfirmed = Моя база данных дала сбой на полпути. Часть твоих партий могла завершиться, а данные могли остаться. Повтори `/ttt forget` чуть позже.
refuse-internal = У меня что-то пошло не так. Попробуй ещё раз или проверь свою партию через `/ttt board`.

describe-ttt = Сыграть в крестики-нолики
describe-start = Бросить вызов человеку или сыграть с компьютером
describe-start-opponent = Кому бросить вызов. Не указывай, чтобы присоединиться мог кто угодно
describe-start-mode = По каким правилам играть
describe-start-level = Сыграть с компьютером на этом уровне
describe-start-first = Чей первый ход
describe-start-clock = Время на ход. Если не указать — как задано на сервере
describe-start-rated = Влияет ли партия на рейтинг. Для товарищеской выбери False
describe-move = Сделать ход в клетку
describe-move-cell = Клетка, например b2. В режиме «Гравитация» — столбец, например d
describe-board = Показать поле заново
describe-draw = Предложить ничью
describe-undo = Отменить свой последний ход
describe-hint = Попросить подсказку у компьютера
describe-resign = Сдаться или отозвать свой вызов
describe-games = Найти свои партии
describe-arena = Провести здесь турнир
describe-arena-mode = По каким правилам играть
describe-arena-minutes = Сколько минут он идёт. Если не указать — 15
describe-daily = Решить задачу дня
describe-stats = Показать итоги и рейтинги
describe-stats-player = Чью статистику показать
describe-leaderboard = Показать лучших
describe-leaderboard-mode = Для какого режима показать таблицу
describe-leaderboard-season = Сезон. Если не указать — текущий
describe-forget = Удалить свои данные
describe-help = Рассказать о командах, клетках и режимах
describe-settings = Показать или изменить настройки крестиков-ноликов на этом сервере
describe-settings-language = Язык, на котором бот говорит здесь
describe-settings-turn-seconds = Секунд на ход или 0 для времени по умолчанию
describe-settings-x-mark = Один эмодзи для стороны, которая ходит первой, или слово default
describe-settings-o-mark = Один эмодзи для стороны, которая ходит второй, или слово default
describe-settings-daily-channel = Публиковать задачу в этом канале каждый день, начиная с сегодняшней
describe-settings-daily-off = Выбери True, чтобы больше не публиковать задачу
describe-admin = Управлять таблицами крестиков-ноликов на этом сервере
describe-exclude = Исключить игрока из таблиц и арен
describe-exclude-player = Кого исключить
describe-include = Отменить исключение
describe-include-player = Кого вернуть
describe-new-season = Завершить сезон и начать рейтинги заново
command-challenge-user = Сыграть в крестики-нолики

terminal-welcome = Введи `start` для игры вдвоём или `start hard` для игры с компьютером. Затем вводи клетку, например `b2`, или слово в [скобках]. `daily` откроет задачу дня. `help` покажет команды и их параметры, а `quit` — выход.
terminal-player = Игрок { $number }
terminal-computer = Компьютер
terminal-options = Параметры, как в `/ttt start mode:big level:hard`
terminal-deadline = (осталось: { $time })
