# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = עברית

mode-classic = קלאסי
mode-misere = הפוך
mode-vanish = נעלם
mode-big = גדול
mode-ultimate = אולטימטיבי
mode-gravity = כבידה
mode-custom = מותאם אישית
mode-squava = סקוואבה
mode-torus = טורוס
mode-mini = מיני כבידה
mode-wide = כבידה רחבה
mode-squares = ריבועים

summary-classic = קלאסי: 3 על 3, שלושה ברצף מנצחים
summary-misere = הפוך: 3 על 3, שלושה ברצף מפסידים
summary-vanish = נעלם: 3 על 3, הסימן הישן ביותר שלך נעלם
summary-big = גדול: 5 על 5, ארבעה ברצף מנצחים
summary-ultimate = אולטימטיבי: תשעה לוחות בלוח אחד
summary-gravity = כבידה: הסימנים נופלים, ארבעה ברצף מנצחים
summary-squava = סקוואבה: ארבעה ברצף מנצחים, אבל שלושה מפסידים
summary-torus = טורוס: ארבעה ברצף בלוח של 4 על 4 שהקצוות שלו מחוברים
summary-mini = מיני כבידה: חמש עמודות, ארבעה ברצף מנצחים
summary-wide = כבידה רחבה: תשע עמודות, ארבעה ברצף מנצחים
summary-squares = ריבועים: ריבוע של ארבעה סימנים מנצח

rule-classic = שלושה ברצף מנצחים.
rule-misere = שלושה ברצף מפסידים.
rule-vanish = שלושה ברצף מנצחים, אבל הסימן הרביעי שלך מוחק את הישן ביותר.
rule-big = ארבעה ברצף מנצחים.
rule-ultimate = צריך לנצח בשלושה לוחות בקו אחד. המשבצת שבחרת קובעת את הלוח של הצד השני.
rule-gravity = כל כפתור מפיל את הסימן שלך בעמודה עם אותה אות. ארבעה ברצף מנצחים.

how-classic = כל צד בתורו מסמן משבצת ריקה. רצף יכול להיות אופקי, אנכי או אלכסוני.
how-misere = כל צד בתורו מסמן משבצת ריקה, ומנסה לא להשאיר לצד השני אף משבצת בטוחה. רצף יכול להיות אופקי, אנכי או אלכסוני.
how-vanish = אף פעם אין לך יותר משלושה סימנים. הסימן הבא להיעלם מוצג על הכפתורים בתור 💨, והוא נמחק לפני שרצף נספר. יש תיקו כשעמדה מופיעה שלוש פעמים, או אחרי 100 מהלכים.
how-big = כל צד בתורו מסמן משבצת ריקה. רצף יכול להיות אופקי, אנכי או אלכסוני.
how-ultimate = שלושה ברצף מנצחים בלוח קטן. אם בחרת במשבצת השמאלית העליונה של לוח כלשהו, הצד השני חייב לשחק בלוח השמאלי העליון, שמקבל אז מסגרת של 🟨. אם הלוח הזה כבר הוכרע או התמלא, הצד השני יכול לבחור כל לוח פתוח.
how-gravity = הסימן נופל למשבצת הריקה הנמוכה ביותר בעמודה שלו. הכפתורים `a` עד `d` הם ארבע העמודות שמשמאל, והכפתורים `e` עד `g` הם השלוש שמימין. רצף יכול להיות אופקי, אנכי או אלכסוני.
how-custom = כל צד בתורו מניח סימן. הצורה הראשונה שמשלימים מכריעה את המשחק. אם אף צד כבר לא יכול להשלים צורה, יש תיקו.
how-to-move = אפשר ללחוץ על כפתור מתחת ללוח, או לשחק עם `/ttt move`.

shape-row-win = רצף של { $count } מנצח, בכל כיוון.
shape-row-lose = רצף של { $count } מפסיד, בכל כיוון.
shape-picture-win = { $count ->
    [1] כדי לנצח צריך ליצור צורה כזו במקום כלשהו, גם מסובבת או בתמונת ראי:
   *[other] כדי לנצח צריך ליצור אחת מהצורות האלה במקום כלשהו, גם מסובבת או בתמונת ראי:
}
shape-picture-lose = { $count ->
    [1] מפסידים אם יוצרים צורה כזו במקום כלשהו, גם מסובבת או בתמונת ראי:
   *[other] מפסידים אם יוצרים אחת מהצורות האלה במקום כלשהו, גם מסובבת או בתמונת ראי:
}
shape-exact-win = { $count ->
    [1] כדי לנצח צריך לתפוס בדיוק את המשבצות האלה:
   *[other] כדי לנצח צריך לתפוס את כל המשבצות של אחד מהציורים האלה:
}
shape-exact-lose = { $count ->
    [1] מפסידים אם תופסים בדיוק את המשבצות האלה:
   *[other] מפסידים אם תופסים את כל המשבצות של אחד מהציורים האלה:
}
shape-both = מהלך שעושה את שני הדברים מנצח.
shape-gravity = הסימנים נופלים במורד העמודה.
shape-wrap = קצוות מנוגדים מחוברים זה לזה.
shape-wrap-sides = הקצה השמאלי והקצה הימני מחוברים.
best-play-x = הצד שמתחיל, { $x }, יכול לכפות ניצחון.
best-play-o = הצד שמשחק שני, { $o }, יכול לכפות ניצחון.
best-play-draw = משחק הוגן: בלי טעויות הוא נגמר בתיקו.

level-easy = קל
level-medium = בינוני
level-hard = קשה
level-expert = מומחה

first-random = אקראי
first-me = אני
first-opponent = הצד השני

board-a1 = שמאלי עליון
board-b1 = עליון
board-c1 = ימני עליון
board-a2 = שמאלי
board-b2 = מרכזי
board-c2 = ימני
board-a3 = שמאלי תחתון
board-b3 = תחתון
board-c3 = ימני תחתון

forgotten-player = פרופיל שנמחק

challenge-direct = { $to }, קיבלת הזמנה לאיקס עיגול מאת { $from }!
challenge-open = { $from } רוצה לשחק איקס עיגול. ההזמנה פתוחה לכולם!
challenge-first = המהלך הראשון של { $player }.
challenge-first-joiner = המהלך הראשון שמור לצד שמצטרף.
challenge-first-random = הטלת מטבע תקבע של מי המהלך הראשון.
challenge-expires = תוקף ההזמנה יפוג { $deadline }.
terms-clock = { $time } לכל מהלך
terms-rated = נספר לדירוג
terms-unrated = לא נספר לדירוג
terms-no-reminders = לא צורפתי לכאן, ולכן לא אוכל לשלוח תזכורת לפני שהזמן נגמר. `/ttt games` מראה תור מי עכשיו.
challenge-declined = ההזמנה של { $from } נדחתה.
challenge-withdrawn = ההזמנה בוטלה על ידי { $from }.
challenge-replaced = ההזמנה הזו של { $from } הוחלפה בחדשה.
challenge-busy = ההזמנה נסגרה, כי התחיל משחק אחר של { $from }.
challenge-expired = פג תוקף ההזמנה של { $from }. אפשר ליצור חדשה עם `/ttt start`.

versus = { $x } נגד { $o }
last-move = המהלך האחרון: { $mark } { $cell }
to-move = התור של { $player }
time-runs-out = הזמן ייגמר { $deadline }.
how-to-resign = אפשר לפרוש עם `/ttt resign`.
how-to-undo = אפשר גם `/ttt undo` או `/ttt hint`.
quick-comes-first = כל עוד יש לך כאן משחק מהיר, הפקודות חלות עליו.
hint = ההמלצה שלי: { $cell }.
assisted = אחרי ביטול מהלך או רמז, המשחק הזה לא נספר בשום סטטיסטיקה.
tried-out = המשחק הזה התחיל מעמדה מתוך ניתוח, ולכן לא נספר בשום סטטיסטיקה.
thinking = { $player } באמצע מחשבה…
reminder = { $player }, תורך. הזמן ייגמר { $deadline }.
fading = הבאים להיעלם: { $marks }
board-in-play = הלוח הפעיל: { $board }
free-choice = בחירה חופשית: בוחרים לוח, ואז משבצת בתוכו.
series = סדרה: { $x } · { $o } · { $draws ->
        [one] תיקו אחד
        [two] שתי תוצאות תיקו
       *[other] { $draws } תוצאות תיקו
    }
rematch-offered = { $player } רוצה משחק חוזר.
rematch-offered-in = { $player } רוצה משחק חוזר במצב "{ $mode }".
rematch-started = המשחק החוזר נמצא למטה.
private-game = המשחק הזה פרטי ואין בו שעון. אם הוא נעלם, אפשר להחזיר אותו עם `/ttt board`.
how-to-refresh = לא קורה כלום? אפשר ללחוץ על 🔄.
how-to-refresh-typed = לא קורה כלום? אפשר לרענן עם `/ttt board`.
how-to-accept = אפשר לאשר עם `/ttt draw`.
own-offer-stands = הצעת התיקו שלך ממתינה לתשובה.

offer-draw-open = { $to }, קיבלת הצעת תיקו מאת { $from }.
offer-draw-accepted = הצעת התיקו של { $from } התקבלה על ידי { $to }.
offer-draw-declined = הצעת התיקו של { $from } נדחתה על ידי { $to }.
offer-draw-lapsed = הצעת התיקו של { $from } כבר לא בתוקף.
offer-undo-open = { $to }, קיבלת בקשה לבטל את המהלך האחרון של { $from }, וגם את התגובה שלך אם כבר שיחקת.
offer-undo-accepted = המהלך של { $from } בוטל, בהסכמת { $to }.
offer-undo-declined = הבקשה של { $from } לבטל מהלך נדחתה על ידי { $to }.
offer-undo-lapsed = הבקשה של { $from } לבטל מהלך כבר לא בתוקף.
offer-draw-note = בתוקף עד המהלך של { $to }. השעון ממשיך לרוץ.
offer-undo-note = בתוקף עד המהלך הבא. השעון ממשיך לרוץ.

ping-began = { $player }, ההזמנה שלך התקבלה על ידי { $opponent }, והמשחק במצב "{ $mode }" התחיל.
ping-ended = { $player }, המשחק שלך נגד { $opponent } במצב "{ $mode }" נגמר.

won-three = — ניצחון: שלושה ברצף!
won-four = — ניצחון: ארבעה ברצף!
won-boards = — ניצחון: שלושה לוחות בקו אחד!
won-misere = — ניצחון: שלושה ברצף אצל { $loser }.
won-shape = — ניצחון: הצורה הושלמה!
won-by-losing-shape = — ניצחון: צורה מפסידה הושלמה אצל { $loser }.
won-resign = — ניצחון: פרישה של { $loser }.
won-timeout = — ניצחון: נגמר הזמן של { $loser }.
draw-full = תיקו: לא נשארו מהלכים.
draw-repetition = תיקו: אותה עמדה הופיעה שלוש פעמים.
draw-limit = תיקו: שוחקו 100 מהלכים.
draw-dead = תיקו: אף צד כבר לא יכול להשלים רצף.
draw-dead-custom = תיקו: אף צד כבר לא יכול להשלים צורה.
draw-timeout = תיקו: נגמר הזמן של { $player }, אבל הצד השני כבר לא היה יכול לנצח.
draw-agreed = תיקו בהסכמה.
ended-aborted = המשחק בוטל לפני ששני הצדדים שיחקו. הוא לא נספר.
ended-abandoned = המשחק בוטל: הזמן נגמר לפני ששני הצדדים שיחקו.
ended-idle = המשחק בוטל אחרי שבעה ימים בלי מהלך. הוא לא נספר.
ended-undelivered = המשחק בוטל: לא היה אפשר להציג את הלוח. המשחק לא נספר.
ended-stopped = המשחק הופסק, כי הזירה שלו נסגרה. הוא לא נספר.
ended-superseded = עזבת את המשחק הזה כדי לנסות עמדה אחרת.
unrated-forfeit = לא נספר לדירוג: המשחק הסתיים לפני ששני הצדדים שיחקו.
unrated-computer = משחקים נגד המחשב לא נספרים לדירוג.
unrated-custom = משחקים מותאמים אישית לא נספרים לדירוג.
unrated-friendly = לא נספר לדירוג: זה היה משחק ידידות.
unrated-excluded = לא נספר לדירוג: השרת הזה הוציא את אחד הצדדים מהדירוג.
unrated-outside-server = משחקים מחוץ לשרתים לא נספרים לדירוג.
unrated-daily-limit = לא נספר לדירוג: בין אותם שני אנשים נספרים עשרה משחקים ביום בכל מצב משחק.

button-accept = אישור
button-decline = דחייה
button-join = הצטרפות
button-cancel = ביטול
button-computer = משחק נגד המחשב
button-resign = פרישה
button-undo = ביטול מהלך
button-hint = רמז
button-draw = הצעת תיקו
button-how = איך משחקים
button-boards = לוח אחר
button-rematch = משחק חוזר
button-why = למה?
button-try-it = לנסות
button-moves = כל המהלכים
button-patterns = תבניות
button-other-patterns = תבניות אחרות
button-back = חזרה
button-keep-playing = להמשיך לשחק
button-forget = מחיקת הנתונים שלי
button-new-season = התחלת העונה החדשה
button-play = לשחק
button-next-game = המשחק הבא
button-leave = יציאה מהתור
button-withdraw = ביטול ההרשמה
button-own-place = המקום שלי
button-end = סיום
button-end-arena = סיום הזירה
button-try-again = ניסיון נוסף
button-share = שיתוף
button-practise = תרגול
button-next-puzzle = החידה הבאה
button-daily = לחידה של היום

menu-mode = שינוי מצב המשחק
menu-clock = שינוי הזמן למהלך
menu-computer = משחק נגד המחשב: בחירת רמה
menu-rematch = משחק חוזר במצב אחר
menu-level = משחק חוזר ברמה אחרת
go-to-move = מעבר למהלך מ־{ $first } עד { $last }
menu-ranking = הצגת מצב משחק אחר

ask-resign = לפרוש? הצד השני ינצח במשחק הזה.
ask-abort = לעזוב את המשחק? הוא בקושי התחיל, ולכן יבוטל בלי תוצאה.
ask-forget = למחוק את כל מה ששמור עליך, בכל השרתים? התוצאות והדירוגים שלך יאבדו לתמיד, וכל משחק פעיל שלך יסתיים כאילו פרשת.
forget-note = גם רצף החידות יימחק. אם שרת הוציא אותך מהדירוג שלו, זה יישאר בתוקף.
ask-new-season = לסיים את עונה { $season }? אכריז כאן על המצטיינים שלה, וכל הדירוגים יתחילו מחדש. הטבלאות שלה והסיכומים של כולם יישמרו. אי אפשר לבטל את זה.
ask-end-arena = לסיים את הזירה עכשיו? לא יהיו ציוותים נוספים. משחקים פעילים יסתיימו וייספרו.
ask-stop-arena = לסיים את הזירה בלי לחכות למשחקים האחרונים? הם יופסקו ולא ייספרו.
ask-which-move = באיזה משחק לשחק את המהלך { $cell }?
ask-which-board = איזה לוח להציג?
ask-which-draw = באיזה משחק להציע תיקו?
ask-which-undo = באיזה משחק לבטל את המהלך שלך?
ask-which-hint = באיזה משחק לתת לך רמז?
ask-which-resign = על איזה מהם לוותר?
which-just-ended = משחק אחר שלך כאן הסתיים הרגע, ולכן עוד לא עשיתי כלום.
which-private = פרטי
which-challenge = ההזמנה שלך
which-more = שאר המשחקים שלך נמצאים ב־`/ttt games`.
done-resigned = עזבת את המשחק.
done-withdrawn = ההזמנה שלך בוטלה.
done-computer-plays-on = לא אקבל תיקו: לדעתי מצבי טוב יותר. תורך.
done-forgotten = בוצע. שום מידע שמור כבר לא מזהה אותך, אלא אם שרת הוציא אותך מהדירוג שלו.
done-excluded = { $player } מחוץ לטבלאות ולזירות של השרת הזה, והמשחקים לא ייספרו לדירוג. `/ttt-admin include` מבטלת זאת.
done-included = { $player } חלק מהדירוגים, הטבלאות והזירות של השרת הזה.
done-new-season = עונה { $season } התחילה.
done-arena-ended = לא יהיו ציוותים נוספים. הפודיום יפורסם אחרי המשחק האחרון.
done-arena-stopped = המשחקים האחרונים הופסקו. הפודיום יפורסם מיד.
done-nothing = שום דבר לא השתנה.
done-elsewhere = בוצע. הלוח מציג את מצב המשחק.

why-grid = השופט קורא את הלוח שורה אחר שורה, כמחרוזת אחת:
why-large-grid = השופט קורא את הלוח כמחרוזת אחת, שמוצגת כאן שורה אחר שורה:
why-big-board = השופט קורא את הלוח הגדול כמחרוזת אחת, תו לכל לוח קטן:
why-small-board = השופט קורא את הלוח של המהלך האחרון ({ $board }) שורה אחר שורה, כמחרוזת אחת:
why-matched = התבנית הזו התאימה:
why-explained = הביטוי `([^.])` לוכד את { $mark } (מיקום: { $first }). כל `\1` דורש שוב את אותו סימן, ומוצא אותו (מיקומים: { $rest }).
why-dots = כל `.` אחרת מדלגת על מקום אחד.
why-counts = כל `.` אחרת מדלגת על מקום אחד, או על כמה מקומות לפי המספר שאחריה.
why-also = גם התבנית { $pattern } התאימה: { $cells }.
why-no-match = { $count ->
        [one] התבנית היחידה שלו לא התאימה, ולכן אין רצף.
        [two] אף אחת משתי התבניות שלו לא התאימה, ולכן אין רצף.
       *[other] אף אחת מתוך { $count } התבניות שלו לא התאימה, ולכן אין רצף.
    }
why-patterns = { $count ->
        [one] זו התבנית היחידה של השופט. הוא בודק אותה אחרי מהלך באחת המשבצות שלה.
       *[other] אלה { $count } התבניות של השופט, אחת לכל רצף או צורה. אחרי מהלך הוא בודק את אלה שעוברות באותה משבצת.
    }
why-patterns-lose = מי שמשלים אחת מהתבניות שלמעלה מפסיד.
why-patterns-page = עמוד { $number } מתוך { $total }
why-start = לפני המהלך הראשון
why-move = מהלך { $number } מתוך { $total }
why-flags = הסימון `?` מציין טעות מוכחת, והסימון `?!` מהלך שהמחשב מפקפק בו.
why-key-moves = המהלכים החשובים, הגרוע ביותר תחילה
why-key-move = מהלך { $number }:
why-decided = זה הכריע את המשחק.
why-flawless = אף צד לא טעה.
why-none-found = המחשב לא מצא טעות ברורה, אבל לא הצליח להוכיח שלא הייתה כזו.
why-opening = הפתיחה { $cell } מבטיחה ניצחון של { $mark }: מול משחק מושלם, שום הגנה לא תעזור.

why-wins = המהלך הזה מנצח.
why-kept-win = המהלך הזה שומר על הניצחון.
why-kept-draw = המהלך הזה שומר על התיקו.
why-kept-loss = מול משחק מיטבי, המשחק כבר היה אבוד.
why-mistake = המהלך { $played } היה טעות.
why-missed-win = הבחירה ב־{ $played } החמיצה ניצחון ב־{ $count }, עם { $better }.
why-threw-win = הבחירה ב־{ $played } שמטה ניצחון. המשבצת { $better } הייתה מנצחת.
why-threw-draw = הבחירה ב־{ $played } הובילה לעמדה אבודה. המשבצת { $better } הייתה שומרת על תיקו.
why-lost-at-once = הבחירה ב־{ $played } הפסידה מיד. המשבצת { $better } הייתה מונעת זאת.
why-missed-block = הבחירה ב־{ $played } החמיצה את החסימה ב־{ $better }.
why-allowed-fork = הבחירה ב־{ $played } אפשרה מזלג ב־{ $cell }. המשבצת { $better } הייתה מונעת זאת.
why-allowed-win = הבחירה ב־{ $played } נתנה ל־{ $mark } ניצחון ב־{ $count }. המשבצת { $better } הייתה מונעת זאת.
why-opinion-fine = לדעת המחשב: מהלך סביר.
why-opinion-better = הבחירה ב־{ $played } נראית חלשה יותר מ־{ $better }, לדעת המחשב.
why-win-to-draw = זה הפך ניצחון לתיקו.
why-win-to-loss = זה הפך ניצחון להפסד.
why-draw-to-loss = זה הפך תיקו להפסד.
why-wins-in = מכאן יש ל־{ $mark } ניצחון ב־{ $count }.
why-wins-by-force = מכאן יש ל־{ $mark } ניצחון כפוי.

stats-server = { $player } בשרת הזה
stats-direct = { $player } מחוץ לשרתים
stats-none = עדיין אין משחקים שהסתיימו. אפשר להתחיל משחק עם `/ttt start`.
stats-people = נגד אנשים
stats-computer = נגד המחשב
stats-rating = דירוג { $rating }
stats-streak = ניצחונות ברצף: כרגע { $streak }, שיא { $best }
stats-head-to-head = נגד { $rival }
stats-arenas = ניצחונות בזירות: { $count }
tally-short = { $wins }נ { $losses }ה { $draws }ת
provisional = הסימן ≈ מציין דירוג זמני, שמתייצב אחרי עוד משחקים.
provisional-rank = עד אז הוא ממוקם אחרי הדירוגים היציבים.
leaderboard-title = טבלת המובילים
leaderboard-empty = עדיין אין דירוגים במצב הזה. משחק אחד עד הסוף נגד אדם אחר יפתח את הטבלה: { $command }
leaderboard-own = { $player }, המקום שלך הוא { $rank }, עם דירוג { $rating }.
leaderboard-unranked = { $player }, עדיין אין לך דירוג במצב הזה.
season = עונה { $season }
season-empty = באותה עונה לא היה לאף אחד דירוג במצב המשחק הזה.
season-over = עונה { $season } הסתיימה!
season-begins = עונה { $season } מתחילה עכשיו, עם דירוגים חדשים. הקודמים נשמרים: { $command }.

games-none = אין לך משחק פעיל. אפשר להתחיל משחק עם `/ttt start`.
games-own-turn = תורך
games-to-answer = בהמתנה לתשובה שלך
games-challenge = הזמנה
games-rematch = הצעה למשחק חוזר
games-offer-draw = הצעת תיקו
games-offer-undo = בקשה לביטול מהלך
games-their-turn = התור של הצד השני
games-finished = המשחקים האחרונים שלך
games-won = ניצחון
games-lost = הפסד
games-drawn = תיקו
games-assisted = עם עזרה

arena = זירה
arena-starts = מתחילה { $time }
arena-ends = מסתיימת { $time }
arena-last-games = המשחקים האחרונים מסתיימים
arena-finished = הטבלה הסופית
arena-how = לחיצה על **לשחק** מצוותת אותך למשחק. אפשר להצטרף ולעזוב בכל רגע.
arena-how-to-sign-up = לחיצה על **לשחק** רושמת אותך, ובפתיחה אשלח לך אזכור.
arena-call = הזירה התחילה! לחיצה על **לשחק** מצוותת אותך למשחק.
arena-rules = ניצחון שווה 2 נקודות, ותיקו 1. זמן למהלך: { $time }.
arena-points = { $points } נק׳
arena-players = משתתפים: { $count }
arena-signed-up = נרשמו: { $count }
arena-waiting = בתור: { $count }
arena-featured = המשחק שבצמרת, באיחור של כמה שניות:
arena-over = הזירה הסתיימה!
arena-no-games = אף משחק לא הושלם, ולכן אין פודיום.
arena-tie-wins = { $ahead } לפני { $behind } בשוויון נקודות: יותר ניצחונות.
arena-tie-games = { $ahead } לפני { $behind } בשוויון נקודות: פחות משחקים.
arena-tie-joined = { $ahead } לפני { $behind } בשוויון נקודות: הצטרפות מוקדמת יותר.
arena-queued = הצטרפת לתור. כדאי להישאר כאן: הלוח שלך יופיע בהודעה הזו, בלי אזכור.
arena-will-call = נרשמת. בפתיחה אשלח לך אזכור.
arena-not-queued = אינך בתור.
arena-place = מקום { $rank } מתוך { $count }
arena-no-place = אין לך תוצאות בזירה הזו.
arena-standings = הטבלה:

puzzle-win-in = ניצחון ב־{ $count }
puzzle-task = הסימן שלך הוא { $mark }. { $count ->
        [one] יש לנצח במהלך אחד.
        [two] יש לכפות ניצחון בשני מהלכים.
       *[other] יש לכפות ניצחון ב־{ $count } מהלכים.
    }
puzzle-go-on = עד כאן נכון. מהלכים שנותרו ל־{ $mark }: { $count }
puzzle-vanishing = הסימנים נעלמים בסדר הזה: { $marks }
puzzle-refuted = לא { $played }: התשובה של { $mark } היא { $answer }, ואי אפשר לכפות ניצחון בזמן.
puzzle-refuted-loses = לא { $played }: התשובה של { $mark } היא { $answer }, והיא מנצחת.
puzzle-refuted-at-once = לא { $played }: המהלך הזה מפסיד מיד.
puzzle-refuted-draws = לא { $played }: המהלך הזה מסיים את המשחק בתיקו.
puzzle-solution = הפתרון: { $moves }
puzzle-solved = פתרת!
practice-title = תרגול

daily-title = החידה היומית
daily-try = ניסיון { $number } מתוך { $total }
daily-wrong = לא { $played }: המהלך הזה לא כופה ניצחון בזמן. ההסבר יוצג בסוף.
daily-failed = זה היה הניסיון האחרון. הנה החידה שוב.
daily-streak = רצף חידות: { $streak } כעת, השיא { $best }
daily-next = החידה היומית הבאה: { $time }
daily-shared-solved = { $player }: נפתרה בניסיון { $number } מתוך { $total }.
daily-shared-failed = { $player }: לא נפתרה ב־{ $total } ניסיונות.
daily-shared-streak = רצף חידות: { $streak }
daily-invitation = יש שלושה ניסיונות, והלוח מוצג רק לך.
daily-solvers = פתרו בשרת הזה: { $count }
daily-more-solvers = ועוד { $count }.
daily-streaks = הרצפים הארוכים ביותר: { $players }

settings-title = ההגדרות של השרת הזה
settings-language = שפה: { $value }
settings-turn = זמן למהלך: { $value }
settings-marks = סימנים: { $x } וגם { $o }
settings-daily = החידה היומית: { $value }
settings-daily-gone = הפרסום הופסק, כי הערוץ { $channel } נמחק או הוסתר ממני. יש להגדיר את { $option } כדי לחדש אותו.
settings-hosts = למי מותר לפתוח זירה: { $value }
settings-mode = מצב המשחק, כשלא נבחר מצב: { $value }
settings-quiet = שקט: { $value }
settings-quiet-on = מופעל. משחקים נגד המחשב, סטטיסטיקות וטבלאות מובילים מוצגים באופן פרטי, הזמנות שלא נוצלו נמחקות, ולוחות של משחקים שהסתיימו מוקטנים.
settings-quiet-off = כבוי
hosts-anyone = לכולם
hosts-staff = לצוות (Manage Server או Manage Events)
settings-off = לא מתפרסמת
settings-auto = אוטומטית
settings-default = { $value } (ברירת המחדל)
settings-note = זמן חדש חל על הזמנות ומשחקים מעכשיו, אלא אם נבחר בהם `clock`.
settings-marks-note = אם הסימנים האלה לא נכנסים בהודעה, או שדיסקורד דוחה אותם, הלוח מוצג עם סימני ברירת המחדל.

days = { $count ->
        [one] יום אחד
        [two] יומיים
       *[other] { $count } ימים
    }
hours = { $count ->
        [one] שעה אחת
        [two] שעתיים
       *[other] { $count } שעות
    }
minutes = { $count ->
        [one] דקה אחת
        [two] שתי דקות
       *[other] { $count } דקות
    }
seconds = { $count ->
        [one] שנייה אחת
        [two] שתי שניות
       *[other] { $count } שניות
    }

button-help-commands = פקודות
button-help-modes = מצבי משחק
button-help-cells = משבצות
button-help-rules = שעון והצעות
button-help-admins = לניהול
help-menu = אפשר להזמין גם בלחיצה ארוכה או ימנית על אדם, ואז Apps, ואז { $command }.
help-cells = העמודות הן אותיות לטיניות והשורות הן מספרים, כך שהמשבצת `a1` היא השמאלית העליונה. אפשר לכתוב גם `B2`, `2b` או `2,3` (שורה ואז עמודה). בלוח של 3 על 3 אפשר גם `1` עד `9`, ומילים באנגלית כמו `top left`. במצב "כבידה" מספיקה עמודה: `d` או `4`.
help-rule-details = במצב "נעלם" יש תיקו כשעמדה מופיעה שלוש פעמים, או אחרי 100 מהלכים. במצב "אולטימטיבי", אם נשלחת ללוח שכבר הוכרע או התמלא, אפשר לשחק בכל לוח פתוח.
help-own-rules = אפשר גם להמציא משחק משלך, למשל `/ttt start rules:5x5 win 4 lose 3`. כותבים גודל, אחריו `win` או `lose` עם צורה אחת או יותר, ואם רוצים גם `gravity` או `wrap`.
help-own-shapes = צורה היא אורך של רצף, למשל `4`, או ציור עם `/` בין השורות, למשל `XXX/.X.`. ציור של כל הלוח בלי `/` מציין בדיוק את המשבצות האלה. המילה `wrap` מחברת קצוות מנוגדים.
help-clock = `clock` קובע את הזמן לכל מהלך, בין `30s` לבין `3d`. כשהזמן נגמר מפסידים, אלא אם הצד השני כבר לא היה יכול לנצח.
help-rated = משחקים בין אנשים בשרת נספרים לדירוג. עם `rated:false` זה משחק ידידות, ואפשר לבטל בו מהלכים.
help-several = בכל ערוץ אפשר לשחק משחק מהיר אחד, משחק פרטי אחד, ומול כל אדם גם משחק איטי אחד (שעה או יותר למהלך). הפקודות חלות על המשחק המהיר. אם אין כזה, אשאל לאיזה משחק הכוונה, אלא אם זה ברור.
help-offers = `/ttt draw` וגם `/ttt undo` מבקשות את הסכמת הצד השני. הצעת תיקו בתוקף עד המהלך של הצד השני, ובקשה לביטול מהלך עד המהלך הבא. אחרי דחייה צריך לשחק מהלך לפני בקשה נוספת.
help-computer = המחשב מסכים לתיקו, אלא אם מצבו טוב יותר. ביטול מהלך ורמז מותרים תמיד, אבל אז המשחק לא נספר בשום סטטיסטיקה.
help-arena = בזירה, ניצחון שווה 2 נקודות ותיקו 1. בשוויון מכריעים יותר ניצחונות, ואחריהם פחות משחקים.
help-daily = ב־`/ttt daily` יש חידה חדשה בחצות UTC, עם שלושה ניסיונות. פתרון בכל יום בונה רצף. ב־`/ttt puzzle` יש עוד אינסוף חידות, לתרגול.

refuse-unknown-command = הפקודה או האפשרות הזו לא מוכרת לי. כדאי להציץ בעזרה: `/ttt help`.
refuse-misspelt = המילה הזו לא מוכרת לי. אולי התכוונת למילה { $word }?
refuse-unknown-choice = הערך של { $option } צריך להיות אחד מאלה: { $choices }.
refuse-missing-option = הפקודה הזו דורשת את { $option }.
refuse-too-long = הערך של { $option } ארוך מדי. יש להשתמש ב־{ $limit } תווים לכל היותר.
refuse-unknown-button = הכפתור הזה לא מוכר לי. אפשר לנסות `/ttt board` או `/ttt start`.
refuse-self = אי אפשר להזמין את עצמך. אפשר לבחור אדם אחר, או `level` כדי לשחק נגד המחשב.
refuse-bot = בוטים אחרים לא יכולים לשחק. אפשר לבחור אדם, או `level` כדי לשחק נגדי.
refuse-level-with-person = האפשרות `level` מיועדת למשחקים נגד המחשב. צריך להשמיט את `level` או את `opponent`.
refuse-private-with-person = רק משחק נגד המחשב יכול להיות פרטי. צריך להשמיט את `private` או את `opponent`.
refuse-private-with-clock = במשחק פרטי אין שעון. צריך להשמיט את `private` או את `clock`.
refuse-cannot-be-rated = רק משחקים בין אנשים בשרת יכולים להיספר לדירוג. יש להשמיט את `rated`.
refuse-rated-with-rules = משחקים מותאמים אישית לא נספרים לדירוג. צריך להשמיט את `rated` או את `rules`.
refuse-mode-with-rules = האפשרויות `mode` ו־`rules` קובעות שתיהן את המשחק. יש להשמיט אחת מהן.
refuse-rules-too-long = החוקים מוגבלים ל־{ $limit } תווים כשהם כתובים במלואם. דוגמה: { $example }
refuse-rules-no-size = צריך להתחיל בגודל הלוח, ולא ב־{ $word }. דוגמה: { $example }
refuse-rules-board-size = הגודל { $word } חייב להיות בטווח `3x3` עד `5x5`, או עד `9x7` עם `gravity`. דוגמה: { $example }
refuse-rules-unknown-word = המילה { $word } אינה צורה, `win`, `lose`, `gravity` או `wrap`. דוגמה: { $example }
refuse-rules-no-effect = לפני { $word } צריך `win` או `lose`. דוגמה: { $example }
refuse-rules-no-shape = אחרי { $word } צריך צורה. דוגמה: { $example }
refuse-rules-no-goal = אחרי { $word } צריך להוסיף `win` או `lose` וצורה. דוגמה: { $example }
refuse-rules-shape-size = הצורה { $word } חייבת לכלול 2 עד 7 משבצות. דוגמה: { $example }
refuse-rules-does-not-fit = הצורה { $word } לא נכנסת בלוח הזה. דוגמה: { $example }
refuse-rules-pattern = הביטוי { $word } אינו תבנית של השופט ללוח הזה. דוגמה: { $example }
refuse-rules-many-shapes = הצורה { $word } חורגת מהמגבלה של 8 צורות. דוגמה: { $example }
refuse-nobody-else = הצ׳אט הזה גלוי רק לך. אפשר לשלוח את ההזמנה בערוץ משותף, או להשמיט את `opponent` כדי לשחק נגדי.
refuse-nobody-would-see = ההזמנה תהיה גלויה רק לך, כי אין לך כאן את ההרשאה "שימוש באפליקציות חיצוניות" (Use External Apps). אפשר לבקש אותה מהנהלת השרת, או לבחור `level` כדי לשחק נגד המחשב.
refuse-not-your-challenge = הכפתור הזה מיועד לאדם אחר. אפשר ליצור הזמנה משלך עם `/ttt start`.
refuse-own-challenge = זו ההזמנה שלך. צריך לחכות שיקבלו אותה.
refuse-not-your-terms = שינוי ההזמנה הזו אפשרי רק על ידי { $player }. אפשר לבקש שינוי, או ליצור הזמנה משלך עם `/ttt start`.
refuse-terms-changed = ההזמנה שונתה הרגע, ולכן לא התחיל משחק. כדאי לקרוא אותה מחדש, וללחוץ שוב אם היא מתאימה לך.
refuse-challenge-closed = ההזמנה הזו כבר לא פתוחה. אפשר ליצור חדשה עם `/ttt start`.
refuse-already-playing = { $player } כבר באמצע משחק מהיר בערוץ הזה. אפשר לנסות שוב אחריו, לעבור לערוץ אחר, או לבחור `clock` של שעה או יותר.
refuse-already-playing-slow = בערוץ הזה כבר מתנהל משחק איטי נגד אותו אדם. אפשר לסיים אותו קודם, לעבור לערוץ אחר, או לבחור `clock` של פחות משעה.
refuse-already-playing-private = כבר יש לך משחק פרטי בערוץ הזה. צריך לסיים אותו קודם. אפשר להחזיר אותו עם `/ttt board`, אלא אם יש לך כאן משחק מהיר.
refuse-just-declined = ההזמנה האחרונה שלך אל { $player } נדחתה, ולכן יש להמתין עשר דקות. אפשר להזמין שוב { $time }.
refuse-too-many = מכסת המשחקים וההזמנות הפתוחים של { $player } מלאה ({ $limit }). אחד מהם צריך להסתיים קודם.
refuse-many-challenges = הגעת למכסת ההזמנות שלא אושרו: { $limit } בעשר דקות. אפשר להזמין שוב { $time }.
refuse-many-games = הגעת למכסת המשחקים שהתחילו כאן ולא שוחקו עד הסוף: { $limit } בעשר דקות. אפשר להתחיל משחק נוסף { $time }.
refuse-many-boards = הגעת למכסה של `/ttt board` ו־`/ttt undo` כאן: { $limit } בעשר דקות. אפשר להשתמש בפקודה שוב { $time }. המהלכים פועלים כרגיל.
refuse-many-offers = הגעת למכסת ההצעות כאן: { $limit } בעשר דקות. אפשר להציע שוב { $time }.
refuse-many-records = הגעת למכסת הצפיות בסטטיסטיקות ובטבלאות המובילים: { $limit } בעשר דקות. אפשר לבקש שוב { $time }.
refuse-many-shares = הגעת למכסת שיתופי התוצאות: { $limit } בעשר דקות. אפשר לשתף שוב { $time }.
refuse-many-arenas = הגעת למכסת הזירות החדשות: { $limit } בשעה. אפשר לפתוח זירה נוספת { $time }.
refuse-read-only = אין לך הרשאה לשלוח הודעות בערוץ הזה, ולכן אין לי אפשרות לפרסם כאן בשמך. אפשר לנסות בערוץ שמותר לך לכתוב בו.
refuse-shared-here = כבר שיתפת כאן את התוצאה הזו. כדי לשתף אותה בערוץ אחר, אפשר להפעיל שם `/ttt daily`.
refuse-no-game = אין לך משחק בערוץ הזה. אפשר להתחיל משחק עם `/ttt start`, או למצוא את המשחקים שלך עם `/ttt games`.
refuse-not-your-game = זה לא המשחק שלך. אפשר להתחיל משחק משלך עם `/ttt start`.
refuse-not-your-turn = זה לא תורך. צריך לחכות למהלך של הצד השני.
refuse-game-over = המשחק הזה נגמר. אפשר להתחיל חדש עם `/ttt start`.
refuse-game-gone = המשחק הזה כבר לא שמור. אפשר להתחיל חדש עם `/ttt start`.
refuse-unreadable-cell = לא הצלחתי לזהות את המשבצת. צריך אות לטינית ומספר, בטווח `a1` עד { $last }.
refuse-off-board = המשבצת הזו מחוץ ללוח. צריך לבחור משבצת בטווח `a1` עד { $last }.
refuse-taken = המשבצת { $cell } תפוסה. צריך לבחור משבצת ריקה.
refuse-wrong-board = לוח אחר פעיל עכשיו. צריך לבחור משבצת בטווח { $first } עד { $last }.
refuse-closed-board = הלוח הזה כבר הוכרע. צריך לבחור משבצת בלוח פתוח.
refuse-unreadable-column = לא הצלחתי לזהות את העמודה. צריך אות לטינית בטווח `a` עד { $letter }, או מספר בטווח `1` עד { $number }.
refuse-column-full = העמודה { $column } מלאה. צריך לבחור עמודה אחרת.
refuse-lands-elsewhere = בעמודה הזו הסימן ינחת במשבצת { $cell }. אפשר לבחור במשבצת הזו, או בעמודה אחרת.
refuse-position-changed = המשחק התקדם בינתיים. כדאי להביט בלוח ולנסות שוב.
refuse-early-draw = אפשר להציע תיקו רק אחרי ששני הצדדים שיחקו. עד אז, `/ttt resign` מסיימת את המשחק בלי תוצאה.
refuse-offer-stands = הצעה אחרת במשחק הזה ממתינה לתשובה. אפשר לנסות שוב אחרי שתיענה, או כשיפוג תוקפה.
refuse-offer-declined = ההצעה האחרונה שלך נדחתה. צריך לשחק מהלך לפני הצעה נוספת.
refuse-own-offer = זו ההצעה שלך. יש להמתין לתשובת הצד השני.
refuse-offer-hidden = הצד השני לא יראה את ההצעה, כי אין לך כאן את ההרשאה Use External Apps. אפשר לבקש אותה מהנהלת השרת.
refuse-nothing-to-undo = אין לך מהלך לבטל. קודם צריך לשחק מהלך.
refuse-undo-rated = במשחק שנספר לדירוג אי אפשר לבטל מהלכים. למשחק עם ביטול מהלכים: `/ttt start rated:false`.
refuse-undo-arena = בזירה אי אפשר לבטל מהלכים. למשחק עם ביטול מהלכים: `/ttt start rated:false`.
refuse-hint = רמזים יש רק במשחקים נגד המחשב. אחרי המשחק הזה, 🔍 יציג את המהלכים הטובים ביותר.
refuse-rematch-started = המשחק החוזר כבר התחיל. הפקודה `/ttt board` מציגה אותו כל עוד הוא נמשך.
refuse-opponent-forgotten = הנתונים של הצד השני נמחקו, ולכן אין משחק חוזר. אפשר להתחיל משחק עם `/ttt start`.
refuse-cannot-post = זירה דורשת ערוץ בשרת שצורפתי אליו, ושמותר לי לראות ולשלוח בו הודעות. אפשר לפנות להנהלת השרת, או לנסות ערוץ אחר.
refuse-out-of-range = הערך של { $option } חייב להיות בין 1 לבין { $limit }.
refuse-arena-running = בערוץ הזה כבר יש זירה. אפשר להצטרף אליה, או לעבור לערוץ אחר.
refuse-arena-over = הזירה ההיא הסתיימה. אחרי המשחק האחרון שלה, `/ttt arena` פותחת חדשה.
refuse-arena-full = הזירה הזו מלאה ({ $limit } משתתפים). אפשר לפתוח חדשה בערוץ אחר עם `/ttt arena`.
refuse-excluded = השרת הזה הוציא אותך מהזירות שלו. אפשר לפנות להנהלת השרת.
refuse-finish-first = קודם צריך לסיים את המשחק המהיר שלך בערוץ הזה, ואז ללחוץ שוב.
refuse-not-your-arena = רק מי שפתח את הזירה, או בעלי ההרשאה Manage Server או Manage Events, יכולים לסיים אותה. כדי להפסיק לשחק, פשוט לא נכנסים לתור.
refuse-last-games = אין עוד ציוותים. כדי להפסיק את המשחקים האחרונים צריך את ההרשאה Manage Server או Manage Events.
refuse-staff-host = בשרת הזה, רק בעלי ההרשאה Manage Server או Manage Events יכולים לפתוח זירה. אפשר לפנות אליהם.
refuse-puzzle-closed = החידה הזאת כבר סגורה. החידה של היום נמצאת ב־`/ttt daily`.
refuse-practice-closed = החידה הזאת כבר לא שמורה. חידה חדשה נמצאת ב־`/ttt puzzle`.
refuse-no-such-puzzle = במצב { $mode }, חידה היא ניצחון ב־{ $limit } לכל היותר. צריך לבחור `win_in` נמוך יותר, או `mode` אחר.
refuse-puzzle-has-keys = הפקודה הזו מיועדת למשחקים. כדי לשחק בחידה, צריך ללחוץ על כפתור מתחת ללוח שלה. אם הוא נעלם, אפשר להשתמש ב־{ $command }. כדי למצוא משחק, אפשר להשתמש בפקודה `/ttt games`.
refuse-result-hidden = איש לא יראה את התוצאה, כי אין לך כאן את ההרשאה Use External Apps. אפשר לשתף במקום אחר דרך `/ttt daily`.
refuse-cannot-post-there = לא הצלחתי לפרסם בערוץ הזה, ולכן שום הגדרה לא השתנתה. יש לתת לי הרשאה לצפות בו ולשלוח בו הודעות, או לבחור ערוץ אחר, ולנסות שוב.
refuse-post-unconfirmed = דיסקורד לא אישר את הפרסום שלי בערוץ הזה, ולכן שום הגדרה לא השתנתה. ייתכן שהוא עוד יופיע. אפשר לנסות שוב בעוד רגע.
refuse-daily-on-and-off = האפשרות `daily_channel` מפעילה את הפרסום היומי, ו־`daily_off` מכבה אותו. יש להשמיט אחת מהן.
refuse-bot-stats = לבוטים אין סטטיסטיקה. צריך לבחור אדם.
refuse-no-such-season = השרת הזה בעונה { $season }. אפשר לבחור בה, או בעונה קודמת החל מ־1.
refuse-season-over = העונה ההיא כבר הסתיימה. לסיום העונה הנוכחית: `/ttt-admin new-season`.
refuse-server-only = זה עובד רק בשרת. הפקודה `/ttt stats` עובדת גם כאן.
refuse-manage-server = בשביל זה צריך את ההרשאה "ניהול השרת" (Manage Server). אפשר לפנות להנהלת השרת.
refuse-turn-seconds = הערך של `turn_seconds` צריך להיות בין 1 ל־604800 (שבעה ימים), או 0 לברירת המחדל.
refuse-not-an-emoji = הערך של { $option } צריך להיות אימוג׳י אחד, רגיל או של השרת הזה, או `default`.
refuse-reserved-emoji = האימוג׳י הזה כבר משמש בלוח למשהו אחר. צריך לבחור אימוג׳י אחר עבור { $option }.
refuse-same-marks = כך יהיה לשני הצדדים אותו סימן. צריך לבחור שני סימנים שונים.
refuse-unavailable = אין לי גישה למסד הנתונים כרגע, ולכן המהלך או הפעולה לא בוצעו. שום דבר לא אבד: אפשר לנסות שוב בעוד רגע.
refuse-unconfirmed = מסד הנתונים שלי נכשל הרגע, ולכן לא ברור אם המהלך או הפעולה נשמרו. אם כן, הלוח יציג זאת בקרוב; אם לא, אפשר לנסות שוב.
refuse-forget-unfinished = המשחקים וההזמנות הפתוחים שלך הסתיימו, אבל מסד הנתונים שלי נכשל לפני שהנתונים שלך נמחקו. אפשר להריץ שוב `/ttt forget` בעוד רגע.
refuse-forget-unconfirmed = מסד הנתונים שלי נכשל באמצע. ייתכן שחלק מהמשחקים שלך הסתיימו, ושהנתונים שלך עדיין שמורים. אפשר להריץ שוב `/ttt forget` בעוד רגע.
refuse-internal = משהו השתבש אצלי. אפשר לנסות שוב, או לבדוק את מצב המשחק עם `/ttt board`.

describe-ttt = לשחק איקס עיגול
describe-start = להזמין אדם למשחק, או לשחק נגד המחשב
describe-start-opponent = את מי להזמין. בלי בחירה, ההזמנה פתוחה לכולם
describe-start-mode = חוקי המשחק
describe-start-level = לשחק נגד המחשב, ברמה הזו
describe-start-first = של מי המהלך הראשון
describe-start-clock = הזמן לכל מהלך. ברירת המחדל היא של השרת
describe-start-rated = האם המשחק נספר לדירוג. למשחק ידידות יש לבחור False
describe-start-private = למשחק נגד המחשב שגלוי רק לך יש לבחור True
describe-start-rules = חוקים משלך במקום מצב משחק, למשל { "\u200E" }5x5 win 4 lose 3
describe-move = מהלך לפי שם המשבצת
describe-move-cell = המשבצת, למשל b2. במצב "כבידה": עמודה, למשל d
describe-board = פרסום הלוח שלך מחדש
describe-draw = הצעת תיקו
describe-undo = ביטול המהלך האחרון שלך
describe-hint = בקשת רמז מהמחשב
describe-resign = לפרוש מהמשחק, או לבטל את ההזמנה שלך
describe-games = איתור המשחקים שלך
describe-arena = פתיחת טורניר כאן
describe-arena-mode = לפי אילו חוקים לשחק
describe-arena-minutes = משך הטורניר. ברירת המחדל היא 15
describe-arena-clock = הזמן לכל מהלך. ברירת המחדל היא 30 שניות, או דקה באולטימטיבי
describe-arena-starts-in = דקות עד הפתיחה. בינתיים אפשר להירשם
describe-arena-rules = חוקים משלך במקום מצב משחק, למשל { "\u200E" }5x5 win 4 lose 3
describe-daily = פתרון החידה של היום
describe-puzzle = תרגול בחידות, כמה שרוצים
describe-puzzle-mode = החוקים של החידות
describe-puzzle-win-in = מספר המהלכים עד הניצחון. כברירת מחדל, החידות מותאמות להצלחה שלך
describe-stats = הצגת תוצאות ודירוגים
describe-stats-player = את התוצאות של מי להציג
describe-leaderboard = הצגת המובילים
describe-leaderboard-mode = מצב המשחק שלפיו לדרג
describe-leaderboard-season = העונה להצגה. ברירת המחדל היא הנוכחית
describe-forget = מחיקת המידע שלך
describe-help = הסבר על הפקודות, המשבצות ומצבי המשחק
describe-settings = להציג או לשנות את הגדרות איקס עיגול בשרת הזה
describe-settings-language = השפה שבה הבוט מדבר כאן
describe-settings-turn-seconds = שניות לכל מהלך, או 0 לברירת המחדל
describe-settings-x-mark = אימוג׳י אחד לצד שמשחק ראשון, או המילה default
describe-settings-o-mark = אימוג׳י אחד לצד שמשחק שני, או המילה default
describe-settings-daily-channel = פרסום החידה בערוץ הזה בכל יום, החל מעכשיו
describe-settings-daily-off = בחירה ב־True מפסיקה את פרסום החידה
describe-settings-arena-hosts = למי מותר לפתוח זירה
describe-settings-default-mode = מצב המשחק שישמש כשלא נבחר מצב
describe-settings-quiet = בחירה ב־True משאירה משחקי יחיד, סטטיסטיקות וטבלאות מובילים פרטיים, ואת הערוץ מסודר
describe-admin = ניהול טבלאות האיקס עיגול של השרת
describe-exclude = הוצאת אדם מהטבלאות ומהזירות
describe-exclude-player = את מי להוציא
describe-include = ביטול הוצאה מהדירוג
describe-include-player = את מי להחזיר
describe-new-season = סיום העונה והתחלת הדירוגים מחדש
command-challenge-user = לשחק איקס עיגול

terminal-welcome = מקלידים `start` למשחק בשניים, או `start hard` כדי לשחק נגד המחשב. אחר כך מקלידים משבצת, כמו `b2`, או מילה שמופיעה [בסוגריים]. הפקודה `daily` פותחת את החידה היומית, והפקודה `puzzle` חידה לתרגול. הפקודה `help` מציגה את הפקודות ואת האפשרויות שלהן, וליציאה מקלידים `quit`.
terminal-player = צד { $number }
terminal-computer = המחשב
terminal-options = אפשרויות, למשל `/ttt start mode:big level:hard`
terminal-deadline = בעוד { $time }
