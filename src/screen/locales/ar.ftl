# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = العربية

mode-classic = كلاسيكي
mode-misere = معكوس
mode-vanish = التلاشي
mode-big = كبير
mode-ultimate = خارق
mode-gravity = الجاذبية
mode-custom = مخصص
mode-squava = سكوافا
mode-torus = حلقي
mode-mini = الجاذبية المصغّرة
mode-wide = الجاذبية العريضة
mode-squares = المربعات

summary-classic = كلاسيكي: 3×3، ثلاث علامات على خط واحد تعني الفوز
summary-misere = معكوس: 3×3، ثلاث علامات على خط واحد تعني الخسارة
summary-vanish = التلاشي: 3×3، أقدم علاماتك تتلاشى
summary-big = كبير: 5×5، أربع علامات على خط واحد تعني الفوز
summary-ultimate = خارق: تسع لوحات في لوحة واحدة
summary-gravity = الجاذبية: العلامات تسقط، وأربع على خط واحد تعني الفوز
summary-squava = سكوافا: أربع علامات على خط واحد تعني الفوز، وثلاث تعني الخسارة
summary-torus = حلقي: أربع علامات على خط واحد في لوحة 4×4 متصلة الحواف
summary-mini = الجاذبية المصغّرة: خمسة أعمدة، وأربع علامات على خط واحد تعني الفوز
summary-wide = الجاذبية العريضة: تسعة أعمدة، وأربع علامات على خط واحد تعني الفوز
summary-squares = المربعات: مربع من أربع علامات يعني الفوز

rule-classic = ثلاث علامات على خط واحد تعني الفوز.
rule-misere = ثلاث علامات على خط واحد تعني الخسارة.
rule-vanish = ثلاث علامات على خط واحد تعني الفوز، لكن علامتك الرابعة تمحو أقدم علاماتك.
rule-big = أربع علامات على خط واحد تعني الفوز.
rule-ultimate = الهدف كسب ثلاث لوحات على خط واحد. خانتك تحدد لوحة الطرف الآخر.
rule-gravity = كل زر يُسقط علامتك في العمود الذي يحمل حرفه. أربع علامات على خط واحد تعني الفوز.

how-classic = يتناوب الطرفان على وضع علامة في خانة فارغة. يكون الخط أفقيًا أو عموديًا أو قطريًا.
how-misere = يتناوب الطرفان على وضع علامة في خانة فارغة، والهدف ألا تبقى للطرف الآخر خانة آمنة. يكون الخط أفقيًا أو عموديًا أو قطريًا.
how-vanish = لا تزيد علاماتك على ثلاث أبدًا. العلامة التي ستتلاشى أولًا تظهر على الأزرار بالرمز 💨، وتختفي قبل احتساب أي خط. يقع التعادل إذا ظهرت اللوحة نفسها ثلاث مرات، أو بعد 100 نقلة.
how-big = يتناوب الطرفان على وضع علامة في خانة فارغة. يكون الخط أفقيًا أو عموديًا أو قطريًا.
how-ultimate = ثلاث علامات على خط واحد تعني كسب لوحة صغيرة. إذا كانت خانتك في أعلى اليسار من أي لوحة، فعلى الطرف الآخر اللعب في اللوحة التي في أعلى اليسار، وتُحاط عندئذ بإطار من 🟨. وإذا كانت تلك اللوحة محسومة أو ممتلئة، فله اختيار أي لوحة مفتوحة.
how-gravity = تسقط العلامة إلى أدنى خانة فارغة في عمودها. الأزرار من `a` إلى `d` للأعمدة الأربعة على اليسار، ومن `e` إلى `g` للثلاثة على اليمين. يكون الخط أفقيًا أو عموديًا أو قطريًا.
how-custom = يتناوب الطرفان على وضع علامة. أول شكل يكتمل يحسم المباراة. يقع التعادل إذا لم يعد بإمكان أي طرف إكمال شكل.
how-to-move = يمكنك الضغط على زر تحت اللوحة، أو استخدام `/ttt move`.

shape-row-win = خط طوله { $count } في أي اتجاه يعني الفوز.
shape-row-lose = خط طوله { $count } في أي اتجاه يعني الخسارة.
shape-picture-win = { $count ->
    [1] تكوين شكل كهذا في أي مكان، ولو بتدويره أو عكسه، يعني الفوز:
   *[other] تكوين أحد هذه الأشكال في أي مكان، ولو بتدويره أو عكسه، يعني الفوز:
}
shape-picture-lose = { $count ->
    [1] تكوين شكل كهذا في أي مكان، ولو بتدويره أو عكسه، يعني الخسارة:
   *[other] تكوين أحد هذه الأشكال في أي مكان، ولو بتدويره أو عكسه، يعني الخسارة:
}
shape-exact-win = { $count ->
    [1] أخذ هذه الخانات بعينها يعني الفوز:
   *[other] أخذ كل خانات أحد هذه الرسوم يعني الفوز:
}
shape-exact-lose = { $count ->
    [1] أخذ هذه الخانات بعينها يعني الخسارة:
   *[other] أخذ كل خانات أحد هذه الرسوم يعني الخسارة:
}
shape-both = النقلة التي تحقق الأمرين معًا تعني الفوز.
shape-gravity = تسقط العلامات إلى أسفل أعمدتها.
shape-wrap = الحواف المتقابلة متصلة.
shape-wrap-sides = الحافتان اليسرى واليمنى متصلتان.
best-play-x = الطرف الذي يبدأ، { $x }، يمكنه فرض الفوز.
best-play-o = الطرف الذي يلعب ثانيًا، { $o }، يمكنه فرض الفوز.
best-play-draw = لعبة عادلة: اللعب الأمثل ينتهي بالتعادل.

level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-expert = خبير

first-random = عشوائي
first-me = أنا
first-opponent = الطرف الآخر

board-a1 = أعلى اليسار
board-b1 = الأعلى
board-c1 = أعلى اليمين
board-a2 = اليسار
board-b2 = الوسط
board-c2 = اليمين
board-a3 = أسفل اليسار
board-b3 = الأسفل
board-c3 = أسفل اليمين

forgotten-player = ملف شخصي محذوف

challenge-direct = { $to }، وصلك تحدٍّ في إكس أو من { $from }!
challenge-open = دعوة من { $from } للعب إكس أو. الانضمام متاح للجميع!
challenge-first = النقلة الأولى من نصيب { $player }.
challenge-first-joiner = النقلة الأولى للطرف المنضم.
challenge-first-random = القرعة تحدد لمن النقلة الأولى.
challenge-expires = تنتهي مهلة التحدي { $deadline }.
terms-clock = وقت كل نقلة: { $time }
terms-rated = مصنّفة
terms-unrated = غير مصنّفة
terms-no-reminders = لست عضوًا هنا، لذا لا يمكنني إرسال تذكير قبل نفاد الوقت. يعرض `/ttt games` صاحب الدور.
challenge-declined = رُفض تحدي { $from }.
challenge-withdrawn = سُحب تحدي { $from }.
challenge-replaced = حلّ تحدٍّ جديد من { $from } محل هذا التحدي.
challenge-busy = أُغلق هذا التحدي لبدء مباراة أخرى لدى { $from }.
challenge-expired = انتهت مهلة تحدي { $from }. يمكنك إنشاء تحدٍّ جديد بالأمر `/ttt start`.

versus = { $x } ضد { $o }
last-move = النقلة الأخيرة: { $mark } { $cell }
to-move = دور { $player }
time-runs-out = ينتهي الوقت { $deadline }.
how-to-resign = يمكنك الانسحاب بالأمر `/ttt resign`.
how-to-undo = يتوفر أيضًا `/ttt undo` و`/ttt hint`.
quick-comes-first = ما دامت لديك مباراة سريعة هنا، فالأوامر تذهب إليها.
hint = أقترح لعب { $cell }.
assisted = بعد التراجع أو التلميح، لا تُحتسب هذه المباراة في أي سجل.
tried-out = بدأت هذه المباراة من موقف في تحليل، فلا تُحتسب في أي سجل.
thinking = { $player } في لحظة تفكير…
reminder = { $player }، حان دورك. ينتهي الوقت { $deadline }.
fading = على وشك التلاشي: { $marks }
board-in-play = اللوحة الحالية: { $board }
free-choice = اختيار حر: يمكنك اختيار لوحة، ثم خانة فيها.
series = السلسلة: { $x } · { $o } · { $draws ->
        [zero] لا تعادلات
        [one] تعادل واحد
        [two] تعادلان
        [few] { $draws } تعادلات
        [many] { $draws } تعادلًا
       *[other] { $draws } تعادل
    }
rematch-offered = طلب من { $player } لإعادة المباراة.
rematch-offered-in = طلب من { $player } لإعادة المباراة في وضع «{ $mode }».
rematch-started = مباراة الإعادة في الأسفل.
private-game = هذه المباراة خاصة وبلا ساعة توقيت. إن اختفت فيمكنك استعادتها بالأمر `/ttt board`.
how-to-refresh = لا يحدث شيء؟ يمكنك الضغط على 🔄.
how-to-refresh-typed = لا يحدث شيء؟ يمكنك استخدام `/ttt board`.
how-to-accept = يمكنك القبول بالأمر `/ttt draw`.
own-offer-stands = عرضك للتعادل بانتظار الرد.

offer-draw-open = { $to }، وصلك عرض تعادل من { $from }.
offer-draw-accepted = قُبل عرض التعادل المقدَّم من { $from } إلى { $to }.
offer-draw-declined = رُفض عرض التعادل المقدَّم من { $from } إلى { $to }.
offer-draw-lapsed = لم يعد عرض التعادل من { $from } قائمًا.
offer-undo-open = { $to }، وصلك طلب للتراجع عن آخر نقلة من { $from }، وعن ردّك عليها إن وُجد.
offer-undo-accepted = أُلغيت نقلة { $from } بموافقة { $to }.
offer-undo-declined = رُفض طلب التراجع المقدَّم من { $from } إلى { $to }.
offer-undo-lapsed = لم يعد طلب التراجع من { $from } قائمًا.
offer-draw-note = يبقى العرض قائمًا حتى نقلة { $to }. الساعة لا تتوقف.
offer-undo-note = يسقط الطلب مع النقلة التالية. الساعة لا تتوقف.

ping-began = { $player }، قُبل تحديك من جانب { $opponent }، وبدأت المباراة في وضع «{ $mode }».
ping-ended = { $player }، انتهت مباراتك ضد { $opponent } في وضع «{ $mode }».

won-three = — فوز بثلاث علامات على خط واحد!
won-four = — فوز بأربع علامات على خط واحد!
won-boards = — فوز بثلاث لوحات على خط واحد!
won-misere = — فوز: اكتملت ثلاث علامات على خط واحد لدى { $loser }.
won-shape = — فوز بإكمال شكل!
won-by-losing-shape = — فوز: اكتمل شكل خاسر لدى { $loser }.
won-resign = — فوز بعد انسحاب { $loser }.
won-timeout = — فوز بعد نفاد وقت { $loser }.
draw-full = تعادل: لم تبقَ أي نقلة.
draw-repetition = تعادل: ظهر الوضع نفسه ثلاث مرات.
draw-limit = تعادل: لُعبت 100 نقلة.
draw-dead = تعادل: لم يعد بإمكان أي طرف إكمال خط.
draw-dead-custom = تعادل: لم يعد بإمكان أي طرف إكمال شكل.
draw-timeout = تعادل: نفد وقت { $player }، لكن الفوز لم يعد ممكنًا للطرف الآخر.
draw-agreed = تعادل بالاتفاق.
ended-aborted = أُلغيت المباراة قبل أن يلعب كلا الطرفين، ولن تُحتسب.
ended-abandoned = أُلغيت المباراة: نفد الوقت قبل أن يلعب كلا الطرفين.
ended-idle = أُلغيت المباراة بعد سبعة أيام بلا نقلة، ولن تُحتسب.
ended-undelivered = أُلغيت المباراة لتعذّر عرض لوحتها، ولن تُحتسب.
ended-stopped = أُوقفت المباراة بسبب إنهاء حلبتها، ولن تُحتسب.
ended-superseded = تمت مغادرة هذه المباراة لتجربة موقف آخر.
unrated-forfeit = لا تُحتسب في التصنيف: انتهت قبل أن يلعب كلا الطرفين.
unrated-computer = المباريات ضد الكمبيوتر لا تُحتسب في التصنيف.
unrated-custom = المباريات المخصصة لا تُحتسب في التصنيف.
unrated-friendly = لا تُحتسب في التصنيف: كانت مباراة ودية.
unrated-excluded = لا تُحتسب في التصنيف: استبعد هذا الخادم أحد الطرفين من تصنيفه.
unrated-outside-server = المباريات خارج الخوادم لا تُحتسب في التصنيف.
unrated-daily-limit = لا تُحتسب في التصنيف: الحد بين الشخصين نفسيهما عشر مباريات مصنّفة يوميًا في كل وضع.

button-accept = قبول
button-decline = رفض
button-join = انضمام
button-cancel = إلغاء
button-computer = اللعب ضد الكمبيوتر
button-resign = انسحاب
button-undo = تراجع
button-hint = تلميح
button-draw = عرض التعادل
button-how = طريقة اللعب
button-boards = لوحة أخرى
button-rematch = إعادة المباراة
button-why = لماذا؟
button-try-it = تجربة
button-moves = كل النقلات
button-patterns = الأنماط
button-other-patterns = أنماط أخرى
button-back = رجوع
button-keep-playing = متابعة اللعب
button-forget = حذف بياناتي
button-new-season = بدء الموسم الجديد
button-play = لعب
button-next-game = المباراة التالية
button-leave = مغادرة الانتظار
button-withdraw = إلغاء التسجيل
button-own-place = ترتيبي
button-end = إنهاء
button-end-arena = إنهاء الحلبة
button-try-again = محاولة أخرى
button-share = مشاركة
button-practise = تدريب
button-next-puzzle = اللغز التالي
button-daily = العب لغز اليوم

menu-mode = تغيير وضع اللعب
menu-clock = تغيير وقت النقلة
menu-computer = ضد الكمبيوتر: اختيار المستوى
menu-rematch = إعادة المباراة في وضع آخر
menu-level = إعادة المباراة بمستوى آخر
go-to-move = الانتقال إلى نقلة من { $first } إلى { $last }
menu-ranking = عرض وضع آخر

ask-resign = تأكيد الانسحاب؟ سيفوز الطرف الآخر بهذه المباراة.
ask-abort = مغادرة هذه المباراة؟ ما زالت في بدايتها، لذا ستُلغى بلا نتيجة.
ask-forget = حذف كل ما هو محفوظ عنك في جميع الخوادم؟ ستضيع نتائجك وتصنيفاتك نهائيًا، وستنتهي أي مباراة جارية لك كما لو كانت انسحابًا منك.
forget-note = وتُحذف سلسلة الألغاز أيضًا. إن كان خادم قد استبعدك من تصنيفه فسيبقى ذلك قائمًا.
ask-new-season = هل تريد إنهاء الموسم { $season }؟ سأعلن هنا أفضل لاعبيه وتبدأ كل التصنيفات من جديد. تبقى لوحات صدارته ومجاميع الجميع. لا يمكن التراجع عن ذلك.
ask-end-arena = هل تريد إنهاء الحلبة الآن؟ لن تبدأ مباريات جديدة. تكتمل المباريات الجارية وتُحتسب.
ask-stop-arena = إنهاء الحلبة دون انتظار مبارياتها الأخيرة؟ ستُوقف هذه المباريات ولن تُحتسب.
ask-which-move = في أي مباراة ألعب لك { $cell }؟
ask-which-board = أي لوحة أعرض لك؟
ask-which-draw = في أي مباراة أقدّم عرضك للتعادل؟
ask-which-undo = في أي مباراة يكون التراجع عن نقلتك؟
ask-which-hint = في أي مباراة يلزمك تلميح؟
ask-which-resign = من أيها يكون الانسحاب؟
which-just-ended = انتهت للتو مباراة أخرى لك هنا، لذا لم أنفّذ شيئًا بعد.
which-private = خاصة
which-challenge = تحديك
which-more = بقية مبارياتك في `/ttt games`.
done-resigned = تمت مغادرة المباراة.
done-withdrawn = تم سحب تحديك.
done-computer-plays-on = أرفض التعادل: أرى أن موقفي أفضل. حان دورك.
done-forgotten = تم. لم يعد هناك ما يشير إليك في البيانات، إلا إذا استبعدك خادم من تصنيفه.
done-excluded = { $player } خارج لوحات الصدارة والحلبات في هذا الخادم، والمباريات غير مصنّفة. يلغي `/ttt-admin include` ذلك.
done-included = { $player } ضمن تصنيفات هذا الخادم ولوحات صدارته وحلباته.
done-new-season = بدأ الموسم { $season }.
done-arena-ended = لن تبدأ مباريات جديدة. تُعلن منصة التتويج بعد آخر مباراة.
done-arena-stopped = أُوقفت المباريات الأخيرة. تُعلن منصة التتويج الآن.
done-nothing = لم يتغير شيء.
done-elsewhere = تم. تعرض اللوحة الوضع الحالي للمباراة.

why-grid = يقرأ الحكم اللوحة صفًا بعد صف، كسلسلة نصية واحدة:
why-large-grid = يقرأ الحكم اللوحة كسلسلة نصية واحدة، وتظهر هنا صفًا بعد صف:
why-big-board = يقرأ الحكم اللوحة الكبيرة كسلسلة نصية واحدة، بحرف لكل لوحة صغيرة:
why-small-board = يقرأ الحكم لوحة النقلة الأخيرة ({ $board }) صفًا بعد صف، كسلسلة نصية واحدة:
why-matched = تطابق هذا النمط:
why-explained = يلتقط `([^.])` العلامة { $mark } في { $first }. وكل `\1` يطلب العلامة نفسها مجددًا، ويجدها في { $rest }.
why-dots = وكل `.` أخرى تتخطى موضعًا واحدًا.
why-counts = وكل `.` أخرى تتخطى موضعًا واحدًا، أو مواضع بقدر العدد الذي يليها.
why-also = وتطابق أيضًا { $pattern } في { $cells }.
why-no-match = { $count ->
        [zero] لا أنماط لديه، فلا يوجد خط مكتمل.
        [one] لم يتطابق نمطه الوحيد، فلا يوجد خط مكتمل.
        [two] لم يتطابق أي من نمطيه، فلا يوجد خط مكتمل.
        [few] جرّب { $count } أنماط ولم يتطابق أي منها، فلا يوجد خط مكتمل.
        [many] جرّب { $count } نمطًا ولم يتطابق أي منها، فلا يوجد خط مكتمل.
       *[other] جرّب { $count } نمط ولم يتطابق أي منها، فلا يوجد خط مكتمل.
    }
why-patterns = هذه أنماط الحكم، وعددها { $count }، نمط لكل خط أو شكل. بعد كل نقلة يجرّب الأنماط التي تمر بخانتها.
why-patterns-lose = إكمال أحد الأنماط أعلاه يعني الخسارة.
why-patterns-page = الصفحة { $number } من { $total }
why-start = قبل النقلة الأولى
why-move = النقلة { $number } من { $total }
why-flags = يشير `?` إلى خطأ مثبت، و`?!` إلى نقلة يشك فيها الكمبيوتر.
why-key-moves = النقلات المؤثرة، بدءًا بالأسوأ
why-key-move = النقلة { $number }:
why-decided = هذا ما حسم المباراة.
why-flawless = لم يخطئ أي من الطرفين.
why-none-found = لم يجد الكمبيوتر خطأً واضحًا، لكنه لم يستطع إثبات عدم وجوده.
why-opening = الافتتاح بالخانة { $cell } يضمن فوز { $mark }: لا يصمد أي دفاع أمام اللعب الأمثل.

why-wins = هذه النقلة تحقق الفوز.
why-kept-win = هذه النقلة تحافظ على الفوز.
why-kept-draw = هذه النقلة تحافظ على التعادل.
why-kept-loss = أمام أفضل لعب، كانت المباراة خاسرة أصلًا.
why-mistake = النقلة { $played } كانت خطأ.
why-missed-win = { $count ->
        [one] اختيار { $played } فوّت فوزًا في نقلة واحدة بلعب { $better }.
        [two] اختيار { $played } فوّت فوزًا في نقلتين بلعب { $better }.
        [few] اختيار { $played } فوّت فوزًا في { $count } نقلات بلعب { $better }.
       *[other] اختيار { $played } فوّت فوزًا في { $count } نقلة بلعب { $better }.
    }
why-threw-win = اختيار { $played } أضاع الفوز. كانت { $better } ستحقق الفوز.
why-threw-draw = اختيار { $played } أدى إلى موقف خاسر. كانت { $better } ستحفظ التعادل.
why-lost-at-once = اختيار { $played } أدى إلى خسارة فورية. كانت { $better } ستمنع ذلك.
why-missed-block = اختيار { $played } فوّت الصدّ في { $better }.
why-allowed-fork = اختيار { $played } سمح بتهديد مزدوج في { $cell }. كانت { $better } ستمنع ذلك.
why-allowed-win = { $count ->
        [one] اختيار { $played } منح { $mark } فوزًا في نقلة واحدة. كانت { $better } ستمنع ذلك.
        [two] اختيار { $played } منح { $mark } فوزًا في نقلتين. كانت { $better } ستمنع ذلك.
        [few] اختيار { $played } منح { $mark } فوزًا في { $count } نقلات. كانت { $better } ستمنع ذلك.
       *[other] اختيار { $played } منح { $mark } فوزًا في { $count } نقلة. كانت { $better } ستمنع ذلك.
    }
why-opinion-fine = رأي الكمبيوتر: نقلة معقولة.
why-opinion-better = اختيار { $played } يبدو أضعف من { $better }، في رأي الكمبيوتر.
why-win-to-draw = بذلك تحوّل الفوز إلى تعادل.
why-win-to-loss = بذلك تحوّل الفوز إلى خسارة.
why-draw-to-loss = بذلك تحوّل التعادل إلى خسارة.
why-wins-in = { $count ->
        [one] من هنا، الفوز لـ{ $mark } في نقلة واحدة.
        [two] من هنا، الفوز لـ{ $mark } في نقلتين.
        [few] من هنا، الفوز لـ{ $mark } في { $count } نقلات.
       *[other] من هنا، الفوز لـ{ $mark } في { $count } نقلة.
    }
why-wins-by-force = من هنا، يمكن لـ{ $mark } فرض الفوز.

stats-server = { $player } في هذا الخادم
stats-direct = { $player } خارج الخوادم
stats-none = لا مباريات منتهية بعد. يمكنك بدء مباراة بالأمر `/ttt start`.
stats-people = ضد الأشخاص
stats-computer = ضد الكمبيوتر
stats-rating = التصنيف { $rating }
stats-streak = الانتصارات المتتالية: حاليًا { $streak }، والأفضل { $best }
stats-head-to-head = ضد { $rival }
stats-arenas = مرات الفوز بالحلبات: { $count }
tally-short = { $wins }ف { $losses }خ { $draws }ت
provisional = العلامة ≈ تعني تصنيفًا مؤقتًا يستقر مع مزيد من المباريات.
provisional-rank = وحتى ذلك الحين يأتي بعد التصنيفات المستقرة.
leaderboard-title = قائمة الصدارة
leaderboard-empty = لا تصنيف لأحد في هذا الوضع بعد. يكفي إكمال مباراة ضد شخص آخر لافتتاح القائمة: { $command }
leaderboard-own = { $player }، ترتيبك { $rank }، وتصنيفك { $rating }.
leaderboard-unranked = { $player }، ليس لديك تصنيف في هذا الوضع بعد.
season = الموسم { $season }
season-empty = لم يكن لأحد تصنيف في هذا الوضع خلال ذلك الموسم.
season-over = انتهى الموسم { $season }!
season-begins = يبدأ الموسم { $season } الآن بتصنيفات جديدة. السابقة محفوظة في { $command }.

games-none = ليست لديك مباراة جارية. يمكنك بدء مباراة بالأمر `/ttt start`.
games-own-turn = دورك
games-to-answer = بانتظار ردك
games-challenge = تحدٍّ
games-rematch = طلب إعادة المباراة
games-offer-draw = عرض تعادل
games-offer-undo = طلب تراجع
games-their-turn = دور الطرف الآخر
games-finished = مبارياتك الأخيرة
games-won = فوز
games-lost = خسارة
games-drawn = تعادل
games-assisted = بمساعدة

arena = حلبة
arena-starts = تبدأ { $time }
arena-ends = تنتهي { $time }
arena-last-games = المباريات الأخيرة جارية
arena-finished = الترتيب النهائي
arena-how = زر **لعب** يختار لك خصمًا. يمكنك الانضمام والمغادرة في أي وقت.
arena-how-to-sign-up = زر **لعب** يسجّلك، وستصلك إشارة عند البدء.
arena-call = بدأت الحلبة! زر **لعب** يختار لك خصمًا.
arena-rules = للفوز نقطتان وللتعادل نقطة. وقت النقلة: { $time }.
arena-points = النقاط { $points }
arena-players = المشاركون: { $count }
arena-signed-up = المسجّلون: { $count }
arena-waiting = في الانتظار: { $count }
arena-featured = مباراة الصدارة، بتأخير بضع ثوانٍ:
arena-over = انتهت الحلبة!
arena-no-games = لم تكتمل أي مباراة، لذا لا توجد منصة تتويج.
arena-tie-wins = { $ahead } قبل { $behind } مع تساوي النقاط: مرات فوز أكثر.
arena-tie-games = { $ahead } قبل { $behind } مع تساوي النقاط: مباريات أقل.
arena-tie-joined = { $ahead } قبل { $behind } مع تساوي النقاط: أسبقية الانضمام.
arena-queued = أنت في قائمة الانتظار. يُرجى البقاء هنا: ستظهر لوحتك في هذه الرسالة، دون إشارة.
arena-will-call = تم تسجيلك. ستصلك إشارة عند البدء.
arena-not-queued = لست في قائمة الانتظار.
arena-place = المركز { $rank } من { $count }
arena-no-place = ليست لديك نتيجة في هذه الحلبة.
arena-standings = الترتيب:

puzzle-win-in = فوز في { $count }
puzzle-task = علامتك { $mark }. { $count ->
        [one] المطلوب الفوز في نقلة واحدة.
        [two] المطلوب فرض الفوز في نقلتين.
        [few] المطلوب فرض الفوز في { $count } نقلات.
       *[other] المطلوب فرض الفوز في { $count } نقلة.
    }
puzzle-go-on = صحيح حتى الآن. النقلات المتبقية لـ{ $mark }: { $count }
puzzle-vanishing = تختفي العلامات بهذا الترتيب: { $marks }
puzzle-refuted = ليس { $played }: رد { $mark } هو { $answer }، ولا يمكنك فرض الفوز في الوقت.
puzzle-refuted-loses = ليس { $played }: رد { $mark } هو { $answer }، وبه يفوز.
puzzle-refuted-at-once = ليس { $played }: هذه النقلة تخسر فورًا.
puzzle-refuted-draws = ليس { $played }: هذه النقلة تنهي اللعبة بالتعادل.
puzzle-solution = الحل: { $moves }
puzzle-solved = تم الحل!
practice-title = تدريب

daily-title = لغز اليوم
daily-try = المحاولة { $number } من { $total }
daily-wrong = ليس { $played }: هذه النقلة لا تفرض الفوز في الوقت. سيظهر السبب في النهاية.
daily-failed = كانت تلك محاولتك الأخيرة. هذا هو اللغز من جديد.
daily-streak = سلسلة الألغاز: { $streak } الآن، وأفضلها { $best }
daily-next = اللغز اليومي التالي: { $time }
daily-shared-solved = { $player }: تم الحل في المحاولة { $number } من { $total }.
daily-shared-failed = { $player }: لم يتم الحل في { $total } محاولات.
daily-shared-streak = سلسلة الألغاز: { $streak }
daily-invitation = لديك ثلاث محاولات، ولا يرى لوحتك غيرك.
daily-solvers = عدد من حلّوه في هذا الخادم: { $count }
daily-more-solvers = وآخرون: { $count }.
daily-streaks = أطول السلاسل: { $players }

settings-title = إعدادات هذا الخادم
settings-language = اللغة: { $value }
settings-turn = وقت النقلة: { $value }
settings-marks = العلامتان: { $x } و{ $o }
settings-daily = لغز اليوم: { $value }
settings-daily-gone = توقف النشر لأن القناة { $channel } حُذفت أو أُخفيت عني. اضبط { $option } لاستئنافه.
settings-hosts = من يمكنه بدء حلبة: { $value }
settings-mode = وضع اللعب إن لم يُحدَّد: { $value }
settings-quiet = الهدوء: { $value }
settings-quiet-on = مفعّل. تكون المباريات ضد الكمبيوتر والإحصاءات وقوائم الصدارة خاصة، وتُحذف التحديات غير المستخدمة، وتُصغَّر لوحات المباريات المنتهية.
settings-quiet-off = متوقف
hosts-anyone = الجميع
hosts-staff = الإدارة (Manage Server أو Manage Events)
settings-off = لا يُنشر
settings-auto = تلقائية
settings-default = { $value } (الإعداد الافتراضي)
settings-note = يسري الوقت الجديد على التحديات والمباريات القادمة، ما لم يُحدَّد فيها `clock`.
settings-marks-note = تستخدم اللوحات العلامتين الافتراضيتين إذا لم تتسع الرسالة لهاتين العلامتين أو رفضهما ديسكورد.

days = { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
hours = { $count ->
        [zero] { $count } ساعة
        [one] ساعة واحدة
        [two] ساعتان
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
minutes = { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
seconds = { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }

button-help-commands = الأوامر
button-help-modes = أوضاع اللعب
button-help-cells = الخانات
button-help-rules = الوقت والعروض
button-help-admins = للإدارة
help-menu = يمكن التحدي أيضًا بالضغط المطوّل أو النقر الأيمن على الشخص، ثم Apps، ثم { $command }.
help-cells = الأعمدة حروف لاتينية والصفوف أرقام، فالخانة `a1` في أعلى اليسار. تصلح أيضًا `B2` و`2b` و`2,3` (الصف ثم العمود). وفي لوحة 3×3 تصلح كذلك الأرقام من `1` إلى `9` وكلمات إنجليزية مثل `top left`. وفي وضع الجاذبية يكفي العمود: `d` أو `4`.
help-rule-details = في وضع التلاشي يقع التعادل إذا ظهرت اللوحة نفسها ثلاث مرات، أو بعد 100 نقلة. وفي الوضع الخارق، إذا جاء دورك في لوحة محسومة أو ممتلئة، فيمكنك اللعب في أي لوحة مفتوحة.
help-own-rules = ويمكنك ابتكار لعبتك الخاصة، مثل `/ttt start rules:5x5 win 4 lose 3`. يُكتب الحجم أولًا، ثم `win` أو `lose` مع شكل أو أكثر، ثم `gravity` أو `wrap` عند الرغبة.
help-own-shapes = الشكل إما عدد علامات على خط واحد، مثل `4`، وإما رسم تفصل `/` بين صفوفه، مثل `XXX/.X.`. رسم اللوحة كاملة دون `/` يعني تلك الخانات بعينها. وتصل `wrap` الحواف المتقابلة.
help-clock = يحدد `clock` وقت كل نقلة، من `30s` إلى `3d`. نفاد الوقت خسارة، إلا إذا لم يعد الفوز ممكنًا للطرف الآخر.
help-rated = المباريات بين الأشخاص في الخادم مصنّفة. مع `rated:false` تكون المباراة ودية ويُسمح فيها بالتراجع.
help-several = يمكنك في القناة الواحدة لعب مباراة سريعة واحدة، ومباراة خاصة واحدة، ومع كل شخص مباراة بطيئة واحدة (ساعة أو أكثر للنقلة). تسري الأوامر على المباراة السريعة. وإن لم توجد سألتك عن المباراة المقصودة، ما لم يكن ذلك واضحًا.
help-offers = يطلب `/ttt draw` و`/ttt undo` موافقة الطرف الآخر. يبقى عرض التعادل قائمًا حتى يلعب الطرف الآخر، وطلب التراجع حتى النقلة التالية. بعد رفض أي منهما يلزم لعب نقلة قبل الطلب مجددًا.
help-computer = يقبل الكمبيوتر التعادل ما لم يكن موقفه أفضل. يسمح دائمًا بالتراجع والتلميح، لكن المباراة عندئذ لا تُحتسب في أي سجل.
help-arena = في الحلبة، للفوز نقطتان وللتعادل نقطة. عند التساوي يُقدَّم الأكثر فوزًا، ثم الأقل مباريات.
help-daily = في `/ttt daily` لغز جديد عند منتصف الليل بتوقيت UTC، بثلاث محاولات. حلّه كل يوم لتبني سلسلة. وفي `/ttt puzzle` ألغاز أخرى لا تنتهي، للتدريب.

refuse-unknown-command = لا أعرف هذا الأمر أو الخيار. يمكنك مراجعة `/ttt help`.
refuse-misspelt = لا أعرف هذه الكلمة. هل المقصود { $word }؟
refuse-unknown-choice = يجب أن تكون قيمة { $option } واحدة مما يلي: { $choices }.
refuse-missing-option = يحتاج هذا الأمر إلى { $option }.
refuse-too-long = قيمة { $option } طويلة جدًا. استخدم { $limit } حرف على الأكثر.
refuse-unknown-button = لا أعرف هذا الزر. يمكنك تجربة `/ttt board` أو `/ttt start`.
refuse-self = لا يمكنك تحدي نفسك. يمكنك اختيار شخص آخر، أو تحديد `level` للعب ضد الكمبيوتر.
refuse-bot = البوتات الأخرى لا تستطيع اللعب. يمكنك اختيار شخص، أو تحديد `level` للعب ضدي.
refuse-level-with-person = الخيار `level` للمباريات ضد الكمبيوتر. يجب حذف `level` أو `opponent`.
refuse-private-with-person = لا تكون المباراة خاصة إلا ضد الكمبيوتر. يجب حذف `private` أو `opponent`.
refuse-private-with-clock = لا ساعة توقيت في المباراة الخاصة. يجب حذف `private` أو `clock`.
refuse-cannot-be-rated = لا تُصنَّف إلا المباريات بين الأشخاص في خادم. يُرجى حذف `rated`.
refuse-rated-with-rules = المباريات المخصصة لا تُصنَّف. يجب حذف `rated` أو `rules`.
refuse-mode-with-rules = الخياران `mode` و`rules` كلاهما يحدد اللعبة. يجب حذف أحدهما.
refuse-rules-too-long = أقصى عدد لأحرف القواعد عند كتابتها كاملة هو { $limit }. مثال: { $example }
refuse-rules-no-size = يجب البدء بحجم اللوحة، لا بـ{ $word }. مثال: { $example }
refuse-rules-board-size = الحجم { $word } خارج النطاق: من `3x3` إلى `5x5`، أو إلى `9x7` مع `gravity`. مثال: { $example }
refuse-rules-unknown-word = الكلمة { $word } ليست شكلًا ولا `win` أو `lose` أو `gravity` أو `wrap`. مثال: { $example }
refuse-rules-no-effect = يجب وضع `win` أو `lose` قبل { $word }. مثال: { $example }
refuse-rules-no-shape = يجب وضع شكل بعد { $word }. مثال: { $example }
refuse-rules-no-goal = بعد { $word } يجب إضافة `win` أو `lose` ثم شكل. مثال: { $example }
refuse-rules-shape-size = يجب أن يضم الشكل { $word } من 2 إلى 7 خانات. مثال: { $example }
refuse-rules-does-not-fit = لا تتسع هذه اللوحة للشكل { $word }. مثال: { $example }
refuse-rules-pattern = النص { $word } ليس من أنماط الحكم لهذه اللوحة. مثال: { $example }
refuse-rules-many-shapes = الشكل { $word } يتجاوز الحد، وهو 8 أشكال. مثال: { $example }
refuse-nobody-else = لا أحد غيرك يرى هذه المحادثة. يمكنك إرسال التحدي في قناة مشتركة، أو حذف `opponent` للعب ضدي.
refuse-nobody-would-see = لن يرى أحد غيرك التحدي، إذ ليست لديك هنا صلاحية «استخدام التطبيقات الخارجية» (Use External Apps). يمكنك طلبها من الإدارة، أو تحديد `level` للعب ضد الكمبيوتر.
refuse-not-your-challenge = هذا الزر لشخص آخر. يمكنك إنشاء تحدٍّ خاص بك بالأمر `/ttt start`.
refuse-own-challenge = هذا التحدي منك. يرجى الانتظار حتى يقبله أحد.
refuse-not-your-terms = تغيير هذا التحدي من حق { $player } فقط. يمكنك طلب ذلك، أو إنشاء تحدٍّ خاص بك بالأمر `/ttt start`.
refuse-terms-changed = تغيّر التحدي للتو، لذا لم تبدأ أي مباراة. يرجى قراءته من جديد، ثم الضغط مجددًا إن كان يناسبك.
refuse-challenge-closed = لم يعد هذا التحدي مفتوحًا. يمكنك إنشاء تحدٍّ جديد بالأمر `/ttt start`.
refuse-already-playing = لدى { $player } مباراة سريعة جارية في هذه القناة. يمكنك المحاولة بعد انتهائها، أو استخدام قناة أخرى، أو ضبط `clock` على ساعة أو أكثر.
refuse-already-playing-slow = في هذه القناة مباراة بطيئة جارية ضد هذا الشخص. يمكنك إنهاؤها أولًا، أو استخدام قناة أخرى، أو ضبط `clock` على أقل من ساعة.
refuse-already-playing-private = لديك مباراة خاصة في هذه القناة بالفعل. يجب إنهاؤها أولًا. يعيدها الأمر `/ttt board`، إلا إذا كانت لديك مباراة سريعة هنا.
refuse-just-declined = رُفض تحديك الأخير الموجّه إلى { $player }، لذا يلزم الانتظار عشر دقائق. يمكنك التحدي مجددًا { $time }.
refuse-too-many = بلغت المباريات والتحديات المفتوحة لدى { $player } الحد الأقصى ({ $limit }). يجب أن ينتهي أحدها أولًا.
refuse-many-challenges = بلغت تحدياتك غير المقبولة الحد الأقصى: { $limit } في عشر دقائق. يمكنك التحدي مجددًا { $time }.
refuse-many-games = بلغت مبارياتك التي بدأت هنا ولم تُلعب حتى النهاية الحد الأقصى: { $limit } في عشر دقائق. يمكنك بدء أخرى { $time }.
refuse-many-boards = بلغ استخدامك للأمر `/ttt board` و`/ttt undo` هنا الحد الأقصى: { $limit } في عشر دقائق. يمكنك استخدامه مجددًا { $time }. النقلات تعمل كالمعتاد.
refuse-many-offers = بلغت عروضك هنا الحد الأقصى: { $limit } في عشر دقائق. يمكنك تقديم عرض آخر { $time }.
refuse-many-records = بلغت طلباتك للإحصاءات وقوائم الصدارة الحد الأقصى: { $limit } في عشر دقائق. يمكنك الطلب مجددًا { $time }.
refuse-many-shares = بلغت مشاركاتك للنتائج الحد الأقصى: { $limit } في عشر دقائق. يمكنك المشاركة مجددًا { $time }.
refuse-many-arenas = بلغت حلباتك الجديدة الحد الأقصى: { $limit } في الساعة. يمكنك بدء أخرى { $time }.
refuse-read-only = لا يُسمح لك بإرسال رسائل في هذه القناة، لذا لا يمكنني النشر هنا نيابةً عنك. يمكنك المحاولة في قناة يُسمح لك بالكتابة فيها.
refuse-shared-here = سبقت مشاركة هذه النتيجة هنا. لمشاركتها في قناة أخرى، يمكنك استخدام `/ttt daily` هناك.
refuse-no-game = ليست لديك مباراة في هذه القناة. يمكنك بدء مباراة بالأمر `/ttt start`، أو العثور على مبارياتك بالأمر `/ttt games`.
refuse-not-your-game = هذه ليست مباراتك. يمكنك بدء مباراة خاصة بك بالأمر `/ttt start`.
refuse-not-your-turn = ليس هذا دورك. يرجى انتظار نقلة الطرف الآخر.
refuse-game-over = انتهت هذه المباراة. يمكنك بدء أخرى بالأمر `/ttt start`.
refuse-game-gone = لم تعد هذه المباراة محفوظة. يمكنك بدء أخرى بالأمر `/ttt start`.
refuse-unreadable-cell = لم أفهم الخانة المقصودة. يرجى كتابة حرف لاتيني ورقم، من `a1` إلى { $last }.
refuse-off-board = هذه الخانة خارج اللوحة. يرجى اختيار خانة من `a1` إلى { $last }.
refuse-taken = الخانة { $cell } مشغولة. يرجى اختيار خانة فارغة.
refuse-wrong-board = اللعب الآن في لوحة أخرى. يرجى اختيار خانة من { $first } إلى { $last }.
refuse-closed-board = هذه اللوحة محسومة. يرجى اختيار خانة في لوحة مفتوحة.
refuse-unreadable-column = لم أفهم العمود المقصود. يرجى كتابة حرف لاتيني من `a` إلى { $letter }، أو رقم من `1` إلى { $number }.
refuse-column-full = العمود { $column } ممتلئ. يرجى اختيار عمود آخر.
refuse-lands-elsewhere = في هذا العمود ستستقر العلامة في الخانة { $cell }. يمكنك لعب هذه الخانة، أو اختيار عمود آخر.
refuse-position-changed = تغيّر الموقف في هذه الأثناء. يُرجى النظر إلى اللوحة والمحاولة مجددًا.
refuse-early-draw = يمكن عرض التعادل بعد أن يلعب الطرفان. قبل ذلك ينهي `/ttt resign` المباراة بلا نتيجة.
refuse-offer-stands = في هذه المباراة عرض ينتظر الرد. يمكنك المحاولة بعد الرد عليه أو سقوطه.
refuse-offer-declined = رُفض عرضك الأخير. يلزم لعب نقلة قبل تقديم عرض آخر.
refuse-own-offer = هذا عرضك أنت. يُرجى انتظار رد الطرف الآخر.
refuse-offer-hidden = لن يرى الطرف الآخر عرضك، إذ ليس لديك هنا إذن Use External Apps. يمكنك طلبه من إدارة الخادم.
refuse-nothing-to-undo = ليست لديك نقلة للتراجع عنها. يلزم لعب نقلة أولًا.
refuse-undo-rated = لا تراجع في المباريات المصنّفة. لمباراة تسمح بالتراجع: `/ttt start rated:false`.
refuse-undo-arena = لا تراجع في الحلبة. لمباراة تسمح بالتراجع: `/ttt start rated:false`.
refuse-hint = التلميحات للمباريات ضد الكمبيوتر فقط. بعد هذه المباراة يعرض 🔍 أفضل النقلات.
refuse-rematch-started = بدأت مباراة الإعادة بالفعل. يعرضها `/ttt board` ما دامت جارية.
refuse-opponent-forgotten = حُذفت بيانات الطرف الآخر، فلا يمكن إعادة المباراة. يمكنك استخدام `/ttt start`.
refuse-cannot-post = تحتاج الحلبة إلى قناة في خادم أنا عضو فيه، ويُسمح لي بعرضها وإرسال الرسائل فيها. يمكنك سؤال الإدارة أو تجربة قناة أخرى.
refuse-out-of-range = يجب أن تكون قيمة { $option } من 1 إلى { $limit }.
refuse-arena-running = في هذه القناة حلبة جارية. يمكنك الانضمام إليها أو استخدام قناة أخرى.
refuse-arena-over = انتهت تلك الحلبة. بعد آخر مباراة فيها يبدأ `/ttt arena` حلبة جديدة.
refuse-arena-full = اكتمل عدد المشاركين في هذه الحلبة ({ $limit }). يمكنك بدء أخرى في قناة مختلفة بالأمر `/ttt arena`.
refuse-excluded = استبعدك هذا الخادم من حلباته. يمكنك سؤال الإدارة.
refuse-finish-first = يلزم إنهاء مباراتك السريعة في هذه القناة أولًا، ثم الضغط مجددًا.
refuse-not-your-arena = لا ينهي الحلبة إلا من بدأها أو من لديه إذن Manage Server أو Manage Events. للتوقف عن اللعب يكفي البقاء خارج الانتظار.
refuse-last-games = لن تبدأ مباريات جديدة. لا يوقف المباريات الأخيرة إلا من لديه إذن Manage Server أو Manage Events.
refuse-staff-host = في هذا الخادم، لا يبدأ حلبة إلا من لديهم إذن Manage Server أو Manage Events. يمكنك سؤال أحدهم.
refuse-puzzle-closed = هذا اللغز لم يعد مفتوحًا. لغز اليوم في `/ttt daily`.
refuse-practice-closed = لم يعد هذا اللغز محفوظًا. يوجد لغز جديد في `/ttt puzzle`.
refuse-no-such-puzzle = في وضع { $mode }، لا يزيد عدد نقلات الفوز في اللغز على { $limit }. يرجى اختيار `win_in` أقل، أو `mode` آخر.
refuse-puzzle-has-keys = هذا الأمر للمباريات. للعب في لغزك، يمكنك الضغط على زر تحت لوحته. وإن اختفت، يمكنك استخدام { $command }. للعثور على مباراة، استخدم `/ttt games`.
refuse-result-hidden = لن يرى أحد نتيجتك، لأنك لا تملك هنا إذن Use External Apps. شاركها في مكان آخر من `/ttt daily`.
refuse-cannot-post-there = تعذّر عليّ النشر في تلك القناة، فلم يتغير أي إعداد. امنحني إذن عرض القناة وإرسال الرسائل فيها، أو اختر غيرها، ثم أعد المحاولة.
refuse-post-unconfirmed = لم يؤكد ديسكورد منشوري في تلك القناة، فلم يتغير أي إعداد. قد يظهر المنشور لاحقًا. يمكنك إعادة المحاولة بعد قليل.
refuse-daily-on-and-off = الخيار `daily_channel` يشغّل النشر اليومي، و`daily_off` يوقفه. احذف أحدهما.
refuse-bot-stats = ليست للبوتات إحصاءات. يرجى اختيار شخص.
refuse-no-such-season = هذا الخادم في الموسم { $season }. يمكنك اختياره أو اختيار موسم سابق بدءًا من 1.
refuse-season-over = انتهى ذلك الموسم بالفعل. لإنهاء الموسم الحالي: `/ttt-admin new-season`.
refuse-server-only = هذا يعمل داخل الخوادم فقط. أما `/ttt stats` فيعمل هنا أيضًا.
refuse-manage-server = يتطلب هذا صلاحية «إدارة الخادم» (Manage Server). يمكنك التواصل مع الإدارة.
refuse-turn-seconds = يجب أن تكون قيمة `turn_seconds` من 1 إلى 604800 (سبعة أيام)، أو 0 للقيمة الافتراضية.
refuse-not-an-emoji = يجب أن تكون قيمة { $option } رمزًا تعبيريًا واحدًا، قياسيًا أو خاصًا بهذا الخادم، أو `default`.
refuse-reserved-emoji = تستخدم اللوحات هذا الرمز التعبيري لغرض آخر. يرجى اختيار غيره للخيار { $option }.
refuse-same-marks = ستكون للطرفين العلامة نفسها. يرجى اختيار علامتين مختلفتين.
refuse-unavailable = لا أستطيع الوصول إلى قاعدة بياناتي الآن، لذا لم تُنفَّذ النقلة أو العملية. لم يضِع شيء: يمكنك المحاولة بعد قليل.
refuse-unconfirmed = تعطّلت قاعدة بياناتي للتو، لذا لا أعرف هل حُفظت النقلة أو العملية. إن حُفظت فستعرضها اللوحة قريبًا، وإلا فيمكنك المحاولة مجددًا.
refuse-forget-unfinished = انتهت مبارياتك وتحدياتك المفتوحة، لكن قاعدة بياناتي تعطّلت قبل حذف بياناتك. يمكنك استخدام `/ttt forget` مجددًا بعد قليل.
refuse-forget-unconfirmed = تعطّلت قاعدة بياناتي في منتصف العملية. ربما انتهت بعض مبارياتك، وربما لا تزال بياناتك محفوظة. يمكنك استخدام `/ttt forget` مجددًا بعد قليل.
refuse-internal = حدث خطأ من جهتي. يمكنك المحاولة مجددًا، أو معرفة وضع مباراتك بالأمر `/ttt board`.

describe-ttt = لعب إكس أو
describe-start = تحدي شخص، أو اللعب ضد الكمبيوتر
describe-start-opponent = لمن التحدي. إن تُرك فارغًا فالانضمام متاح للجميع
describe-start-mode = قواعد المباراة
describe-start-level = اللعب ضد الكمبيوتر بهذا المستوى
describe-start-first = لمن النقلة الأولى
describe-start-clock = وقت كل نقلة. يُستخدم وقت الخادم إن لم يُحدَّد
describe-start-rated = هل تؤثر المباراة في التصنيف. الخيار False لمباراة ودية
describe-start-private = الخيار True لمباراة ضد الكمبيوتر لا يراها غيرك
describe-start-rules = لعبة بقواعدك بدلًا من وضع جاهز، مثل { "\u200E" }5x5 win 4 lose 3
describe-move = لعب خانة باسمها
describe-move-cell = الخانة، مثل b2. وفي وضع الجاذبية: العمود، مثل d
describe-board = نشر لوحتك من جديد
describe-draw = عرض التعادل
describe-undo = التراجع عن نقلتك الأخيرة
describe-hint = طلب تلميح من الكمبيوتر
describe-resign = الانسحاب من مباراتك، أو سحب تحديك
describe-games = العثور على مبارياتك
describe-arena = إقامة بطولة هنا
describe-arena-mode = قواعد اللعب
describe-arena-minutes = مدتها بالدقائق. تكون 15 إن لم تُحدَّد
describe-arena-clock = وقت كل نقلة. إن لم يُحدَّد فهو 30 ثانية، أو دقيقة في وضع خارق
describe-arena-starts-in = الدقائق حتى البدء. التسجيل متاح خلالها
describe-arena-rules = لعبة بقواعدك بدلًا من وضع جاهز، مثل { "\u200E" }5x5 win 4 lose 3
describe-daily = حل لغز اليوم
describe-puzzle = التدرب على الألغاز، بلا حد لعددها
describe-puzzle-mode = قواعد الألغاز
describe-puzzle-win-in = عدد النقلات حتى الفوز. تتبع الألغاز مستوى أدائك إن لم يُحدَّد
describe-stats = عرض النتائج والتصنيفات
describe-stats-player = الشخص المراد عرض نتائجه
describe-leaderboard = عرض المتصدرين
describe-leaderboard-mode = الوضع المراد عرض ترتيبه
describe-leaderboard-season = الموسم المطلوب. يُعرض الحالي إن لم يُحدَّد
describe-forget = حذف بياناتك
describe-help = شرح الأوامر والخانات وأوضاع اللعب
describe-settings = عرض إعدادات إكس أو في هذا الخادم أو تغييرها
describe-settings-language = اللغة التي يتحدث بها البوت هنا
describe-settings-turn-seconds = عدد الثواني لكل نقلة، أو 0 للقيمة الافتراضية
describe-settings-x-mark = رمز تعبيري واحد للطرف الذي يلعب أولًا، أو كلمة default
describe-settings-o-mark = رمز تعبيري واحد للطرف الذي يلعب ثانيًا، أو كلمة default
describe-settings-daily-channel = انشر اللغز في هذه القناة كل يوم، ابتداءً من الآن
describe-settings-daily-off = اختر True لإيقاف نشر اللغز
describe-settings-arena-hosts = من يمكنه بدء حلبة
describe-settings-default-mode = وضع اللعب المستخدم إن لم يُحدَّد وضع
describe-settings-quiet = الخيار True يجعل المباريات الفردية والإحصاءات وقوائم الصدارة خاصة، ويُبقي القناة مرتبة
describe-admin = إدارة لوحات صدارة إكس أو في هذا الخادم
describe-exclude = استبعاد شخص من لوحات الصدارة والحلبات
describe-exclude-player = الشخص المراد استبعاده
describe-include = إلغاء استبعاد
describe-include-player = الشخص المراد إعادته
describe-new-season = إنهاء هذا الموسم وبدء التصنيفات من جديد
command-challenge-user = لعب إكس أو

terminal-welcome = يمكنك كتابة `start` للعب بين شخصين، أو `start hard` للعب ضد الكمبيوتر، ثم كتابة خانة مثل `b2` أو كلمة مما بين [الأقواس]. يفتح `daily` لغز اليوم، و`puzzle` لغزًا للتدريب. يعرض `help` الأوامر وخياراتها، و`quit` للخروج.
terminal-player = الطرف { $number }
terminal-computer = الكمبيوتر
terminal-options = الخيارات، كما في `/ttt start mode:big level:hard`
terminal-deadline = (المتبقي: { $time })
