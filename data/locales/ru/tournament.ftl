## Команды. Имя — строчными буквами, без пробелов, до 32 знаков. Описания должны быть короткими:
## на весь /tournament Discord даёт 8000 знаков, а create и edit повторяют каждый параметр.

command-tournament = турнир
    .description = Турниры, которые идут сами
command-tournament-create = создать
    .description = Открыть запись на новый турнир
command-tournament-edit = изменить
    .description = Изменить турнир до его начала
command-tournament-show = показать
    .description = Показать список участников или таблицу
command-tournament-list = список
    .description = Текущие и прошедшие турниры
command-tournament-withdraw = сняться
    .description = Сняться с турнира
command-tournament-start = начать
    .description = Начать сейчас или закончить перерыв
command-tournament-pause = пауза
    .description = Остановить все часы
command-tournament-resume = продолжить
    .description = Продолжить после паузы
command-tournament-end = завершить
    .description = Завершить после текущего тура
command-tournament-cancel = отменить
    .description = Остановить сразу, без победителя
command-tournament-disqualify = дисквалифицировать
    .description = Снять игрока и дать ему последнее место
command-tournament-correct = исправить
    .description = Изменить результат партии

option-tournament = турнир
    .description = Какой, если их несколько
option-name = название
    .description = Как его назвать
# Примеры должны распознаваться как время. «вручную» — это tourney-by-hand.
option-start = начало
    .description = через 2 часа, 20:00, 2027-01-05 19:30 или вручную
option-format = формат
    .description = Кто с кем играет
choice-format-swiss = Швейцарка: все играют каждый тур
choice-format-knockout = На выбывание: дальше идут лучшие
choice-format-league = Круговой: каждый с каждым, до 12
option-players = игроки
    .description = Максимум игроков; 0 — сколько поместится
option-table_size = размер_стола
    .description = Игроков за столом; обычно 4
option-rounds = туры
    .description = Швейцарка: число туров; 0 — автоматически
option-games = партии
    .description = Партий в матче; 0 — автоматически
option-cap_minutes = лимит_минут
    .description = Через сколько минут тура ускорить часы
option-break_minutes = перерыв_минут
    .description = Между турами; обычно 2
option-final = финал
    .description = Закончить финальным столом для лучших
option-tournament-disqualify-player = игрок
    .description = Кого дисквалифицировать
option-tournament-correct-player = игрок
    .description = Любой участник той партии

# Это пишут вместо времени начала, чтобы турнир ждал организатора.
tourney-by-hand = вручную
tourney-usual-name = Турнир «{ $game }»

## Кнопки. Телефон показывает около 14 знаков.

tourney-button-join = Играть
tourney-button-check-in = Отметиться
tourney-button-withdraw = Сняться
tourney-button-players = Игроки
tourney-button-seat = Мой стол
tourney-button-standings = Таблица
tourney-button-tables = Столы
tourney-button-scoring = Подсчёт очков
tourney-button-csv = Итоги (CSV)
tourney-button-organise = Управлять
tourney-button-start = Начать сейчас
tourney-button-time = Время начала
tourney-button-retype = Ввести время
tourney-button-next = Начать тур
tourney-button-pause = Пауза
tourney-button-resume = Продолжить
tourney-button-correct = Исправить итог
tourney-button-end = Завершить
tourney-button-cancel = Отменить турнир
tourney-button-save = Сохранить
tourney-button-forfeit = Закрыть партию
tourney-button-again = Повторить
tourney-button-rule = Правила
tourney-button-pass = Нет, спасибо
tourney-button-take = Сыграю
tourney-select-game = Выберите партию
tourney-select-event = Посмотреть турнир

## Обновляемое сообщение. $time — вроде «через 5 минут», $date — вроде «5 января 2027 г., 19:30».

tourney-format-swiss = Швейцарка
    .explained = Все играют в каждом туре, с соперниками, близкими по очкам.
    .ranked = Места распределяются по очкам. Если есть финальный стол, места финалистов решает только матч за ним.
tourney-format-knockout = На выбывание
    .explained = Лучшие с каждого стола идут дальше, пока не останется один стол.
    .ranked = Выше тот, кто дальше прошёл, а при равенстве — кто набрал больше очков в том туре. При игре один на один лучшие по посеву пропускают первый тур. За большими столами свободные места достаются лучшим из не прошедших: по очкам, затем по посеву.
tourney-format-league = Круговой турнир
    .explained = Каждый играет с каждым, по готовому расписанию.
    .ranked = Места распределяются по очкам. Если есть финальный стол, места финалистов решает только матч за ним.
tourney-terms-rounds = { $count ->
    [one] { $count } тур
    [few] { $count } тура
   *[many] { $count } туров
}
tourney-terms-seats = По { $count } за столом
tourney-terms-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
} в матче
tourney-terms-break = { $count ->
    [0] Без перерывов
   *[other] Перерывы по { $count } мин
}
tourney-terms-cap = Лимит тура { $count } мин

tourney-starts-by-hand = **Начало** — по команде организатора.
tourney-starts-at = **Начало:** { $date }, { $time }. Перекличка откроется за { $before } до него.
tourney-check-in-minutes = { $count ->
    [one] { $count } минуту
    [few] { $count } минуты
   *[many] { $count } минут
}
tourney-check-in-hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[many] { $count } часов
}
tourney-starts-checking-in = **Идёт перекличка!** Начало: { $date }, { $time }. Сыграют только те, кто отметится (✓). Отметиться можно и без записи.
tourney-takes-minutes = Если игроков будет { $players }, турнир займёт около { $count ->
    [one] { $count } минуты
    [few] { $count } минут
   *[many] { $count } минут
}.
tourney-takes-hours = Если игроков будет { $players }, турнир займёт около { $count ->
    [one] { $count } часа
    [few] { $count } часов
   *[many] { $count } часов
}.
tourney-takes-days = Если игроков будет { $players }, турнир займёт около { $count ->
    [one] { $count } дня
    [few] { $count } дней
   *[many] { $count } дней
}.
tourney-signed-up = **Игроки** ({ $count } из { $most })
tourney-waiting = **Лист ожидания** ({ $count })
tourney-nobody-yet = Пока никого. Запишитесь раньше всех!
tourney-and-more = { $names } и ещё { $count }

# Названия туров. В других текстах это $round, и он всегда стоит отдельно.
tourney-round = Тур { $number } из { $of }
tourney-final = Финальный стол
tourney-play-off-going-on = Переигровка за выход дальше
tourney-play-off-runner-up = Переигровка за свободные места
tourney-play-off-title = Переигровка за первое место

tourney-status-pairing = Идёт рассадка на первый тур.
tourney-status-round = **{ $round }** · доиграно столов: { $done }/{ $count }
tourney-status-break = **{ $round }** · все доиграли
tourney-status-finished = **Турнир завершён** { $time }.
tourney-status-cancelled = **Турнир отменён** { $time }.
tourney-status-called-off = **Турнир не состоялся:** { $time }.
tourney-next-round = Турнир продолжится { $time }.
tourney-cap = Лимит тура истечёт { $time }, после этого — { $seconds } с на ход.
tourney-hurried = Лимит тура истёк: { $seconds } с на ход.
tourney-paused = **Пауза.** Все часы остановлены.
tourney-paused-until = Если паузу не снимут, турнир отменится { $time }.
tourney-last-round = После этого тура турнир завершится.

## Столы и таблица

tourney-computer = Компьютер
tourney-match = Матч { $number }
tourney-game = партия { $number } из { $of }
tourney-game-name = { $round } · матч { $match } · партия { $game }
tourney-round-planned = **Тур { $number }** · ещё впереди
tourney-bye = { $count ->
    [1] { $name } в этом туре отдыхает.
   *[other] В этом туре отдыхают: { $name }
}
tourney-bracket-bye = отдых
# $points — это $count, как он пишется, возможно с минусом.
tourney-points = { $count ->
    [one] **{ $points }** очко
    [few] **{ $points }** очка
   *[many] **{ $points }** очков
}
tourney-points-final = **{ $points }** в финале
tourney-points-round = **{ $points }** в туре { $round }
tourney-in-final = в финале
tourney-in-round = в туре { $round }
tourney-out-in-round = вылет в туре { $round } · **{ $points }**
tourney-withdrawn = вне турнира
tourney-disqualified = дисквалификация
tourney-tie-breaks = Очков поровну? Выход дальше и победу решает переигровка, а остальные места — эти показатели, по порядку:
tourney-scoring = **Очки.** На матч каждому игроку отводится { $par ->
    [one] { $par } очко
    [few] { $par } очка
   *[many] { $par } очков
}, поровну на каждую партию: это ставка партии. В каждой партии вы получаете одну ставку за участие, забираете по ставке у всех, кого обыграли, и отдаёте по ставке всем, кто обыграл вас. В «Джумме» победитель обыгрывает двух остальных. В «Солнышке» и «Дураке» все обыгрывают дурака.
    .others = За тур отдыха дают { $par ->
        [one] { $par } очко
        [few] { $par } очка
       *[many] { $par } очков
    }. При техническом поражении игрок ничего не получает за участие и отдаёт по ставке за каждого соперника. Второй фол в матче — техническое поражение в этой партии. Компьютеры считаются соперниками, но дальше не проходят и мест не занимают. Техническая победа не приносит больше очков, чем обычная.
    .play-offs = **Переигровки.** При равенстве в борьбе за первое место или за выход дальше назначается переигровка, не больше { $most ->
        [one] { $most } раза
        [few] { $most } раз
       *[many] { $most } раз
    }. Если и это не помогло, побеждает тот, кто выше в посеве.

# Заголовки столбцов на картинке и в CSV. Должны быть короткими.
tourney-column-place = Место
tourney-column-name = Игрок
tourney-column-id = ID в Discord
tourney-column-rounds = Туры
tourney-column-points = Очки
tourney-column-final = Финал
tourney-column-play-offs = Переигровки
tourney-column-status = Статус
tourney-column-seed = Посев
    .explained = Ваше место по рейтингу на старте. Чем меньше, тем лучше.

tourney-alt-standings = Турнирная таблица. Впереди: { $leaders }.
tourney-alt-bracket = Турнирная сетка. { $round }. Впереди: { $leaders }.
tourney-alt-podium = Пьедестал, начиная с первого места: { $leaders }.
picture-played-off = * Решено переигровкой
picture-struck-out = Зачёркнуты снявшиеся
tourney-podium-1 = 🥇 **{ $name }** выигрывает турнир!
tourney-podium-2 = 🥈 **{ $name }** на втором месте.
tourney-podium-3 = 🥉 **{ $name }** на третьем месте.
tourney-trophies = Награды уже в профилях: `/profile`.
tourney-no-podium = Турнир завершён, и награды никому не достались.

tourney-list = Турниры
tourney-players = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
tourney-phase-sign-up = идёт запись
tourney-phase-check-in = идёт перекличка
tourney-phase-round = идёт игра
tourney-phase-break = перерыв
tourney-phase-finished = завершён
tourney-phase-cancelled = отменён
tourney-phase-called-off = не состоялся

## Личные ответы игроку. $event — название турнира: его род неизвестен, поэтому оно стоит отдельно.

tourney-joined-by-hand = **{ $event }**: вы записаны. Я позову вас за стол, когда турнир начнётся.
tourney-joined-timed = **{ $event }**: вы записаны. Перекличка откроется { $opens }, я напомню: чтобы играть, нужно отметиться.
tourney-joined-checked-in = **{ $event }**: вы отметились. Начало { $time }. Я позову вас за стол.
tourney-joined-waiting = **{ $event }**: мест нет, ваш номер в листе ожидания — { $position }. Очередь сдвинется, если кто-то снимется или не отметится.
tourney-joined-late = **{ $event }**: вы играете со следующего тура. За пропущенные туры очков не дают.
tourney-joined-dm = **{ $event }**: ваши карты будут приходить сюда.
tourney-dms-closed = Я не могу написать вам лично. Разрешите личные сообщения в настройках конфиденциальности сервера, чтобы получать карты там, или открывайте их кнопкой за столом.
tourney-sure-withdraw = **{ $event }**: сняться с турнира? Очки останутся при вас. Если ваш матч уже идёт, его доиграет компьютер, а в оставшихся партиях вам засчитают техническое поражение.
    .yes = Да, сняться
tourney-withdrew = **{ $event }**: вы снялись с турнира.
tourney-took = **{ $event }**: вы снова в игре. Я позову вас за стол.
tourney-passed = **{ $event }**: вы отказались от места. Ваш результат не изменится.
tourney-seat = Ваш стол — в { $channel }.
tourney-seat-waiting = Сейчас у вас нет партии. Я позову, когда она будет.
tourney-seat-bye = В этом туре вы отдыхаете. Я позову вас на следующий.
tourney-seat-out = Вы выбыли. Кнопка **Столы** покажет, где смотреть остальные партии.
tourney-seat-offered = Освободилось место, и очередь за вами. Сыграете?
tourney-seat-withdrawn = Вы больше не играете в этом турнире.

## Личные экраны организатора

tourney-desk-before = До начала можно изменить что угодно через `/tournament edit` и вычеркнуть игрока через `/tournament disqualify`.
tourney-desk = Обо всём, что вы здесь сделаете, будет объявлено всем. Чтобы снять игрока, есть `/tournament disqualify`.
tourney-done = Готово.
tourney-saved = Сохранено. Теперь всё выглядит так:
tourney-sure-start = Начать сейчас? Игроков: { $count }.
    .others = { $others ->
        [one] Ещё { $others } игрок не отметился или остался без места и играть не будет.
        [few] Ещё { $others } игрока не отметились или остались без места и играть не будут.
       *[many] Ещё { $others } игроков не отметились или остались без места и играть не будут.
    }
    .yes = Да, начать
tourney-sure-end = Завершить турнир после текущего тура? Места распределятся по таблице на тот момент, без переигровок, и призёры получат награды.
    .yes = Да, завершить
tourney-sure-cancel = Отменить турнир? Все его столы сразу закроются, и наград никто не получит. Вернуть его будет нельзя.
    .yes = Да, отменить
tourney-sure-disqualify = Дисквалифицировать игрока **{ $name }**? Записаться снова будет нельзя, а если турнир уже начался, игрок получит последнее место.
    .yes = Да, снять

# $typed — то, что организатор ввёл как время начала.
tourney-time-unreadable = Не понимаю, что это за время: **{ $typed }**. Попробуйте так: `через 2 часа`, `20:00` или `2027-01-05 19:30`.
tourney-time-past = **{ $typed }** — это время уже прошло.
tourney-time-far = **{ $typed }** — до этого больше года.
tourney-time-vague = **{ $typed }** — неясно, в котором часу.
tourney-time-ambiguous = **{ $typed }** можно понять по-разному.
tourney-time-which = { $count ->
    [1] Вы имели в виду это?
   *[other] Что вы имели в виду?
}
tourney-time-zone = Время считается по часовому поясу сервера, { $zone }. Его можно изменить в `/settings`.
tourney-time-stays = Пока вы не выберете, начало остаётся прежним: { $date }.
tourney-time-stays-by-hand = Пока вы не выберете, турнир ждёт запуска вручную.
# В заголовке и подписи — до 45 знаков.
tourney-time-form = Когда начинаем?
    .label = Время; пусто — начать вручную
    .hint = через 2 часа, 20:00 или 2027-01-05 19:30

tourney-which-game = В какой партии неверный результат?
tourney-correct = Нажмите на игрока, чтобы изменить его результат, затем сохраните. Каждый победивший обыгрывает каждого проигравшего; для ничьей поставьте победу всем. Рейтинги не изменятся.
# Это ещё и кнопки, где в $name бывает до 24 знаков.
tourney-mark-won = { $name }: победа
tourney-mark-lost = { $name }: поражение
tourney-mark-forfeit = { $name }: тех. поражение
tourney-drawn = Ничья: { $names }
tourney-who-forfeits = Нажмите на всех, кому засчитать техническое поражение. Остальные разделят победу, а рейтинги не изменятся.

## Объявления в канале. $people — упоминания игроков.

announce-check-in = **{ $event }**: начало { $time }. **Отметьтесь**, чтобы не потерять место!
    { $people }
announce-rescheduled = **{ $event }**: новое время начала — { $date }, { $time }.
    { $people }
announce-by-hand = **{ $event }**: назначенного времени больше нет. Турнир запустит организатор.
    { $people }
announce-postponed = **{ $event }**: во время переклички меня не было в сети, поэтому теперь начало { $time }.
announce-edited = **{ $event }**: организатор изменил условия. Они в `/tournament show`.
announce-promoted = **{ $event }**: освободилось место, и вы участвуете: { $people }
announce-demoted = **{ $event }**: мест стало меньше, и вы теперь в листе ожидания: { $people }
announce-removed = **{ $event }**: организатор вычеркнул из списка: { $people }
announce-too-few = **{ $event }**: турнир не состоится. Нужно не меньше { $least ->
    [one] { $least } игрока
    [few] { $least } игроков
   *[many] { $least } игроков
}, а столько не отметилось.
announce-never-started = **{ $event }**: турнир не состоится, за 30 дней его никто не начал.
announce-started = **{ $event }**: организатор начал турнир.
announce-dropped = **{ $event }**: кто не отметился, тот не играет: { $people }
announce-no-place = **{ $event }**: турнир начался, а место для вас так и не освободилось. Увы! { $people }
announce-round = **{ $event }** · **{ $round }** начинается! Каждый стол позовёт своих игроков, а смотреть могут все.
announce-bye = { $count ->
    [1] **{ $event }**: { $people } в этом туре отдыхает.
   *[other] **{ $event }**: в этом туре отдыхают, я позову на следующий: { $people }
}
announce-offer = { $people }, **{ $event }**: освободилось место, и очередь за вами. Сыграете? Предложение истечёт { $time }.
announce-offer-paused = { $people }, **{ $event }**: освободилось место, и очередь за вами. Сыграете после паузы?
announce-offer-lapsed = **{ $event }**: ответа не было, поэтому играем без { $people }. Поражение за это не засчитывается.
announce-runners-up = **{ $event }** · Лучшие из не победивших тоже идут дальше, не уходите: { $people }
announce-hurried = **{ $event }**: лимит тура истёк. Теперь { $seconds } с на ход.
announce-break = **{ $event }** · **{ $round }** позади. Турнир продолжится { $time }.
announce-break-paused = **{ $event }** · **{ $round }** позади. Перерыв начнётся, когда организатор снимет паузу.
announce-break-skipped = **{ $event }**: организатор досрочно закончил перерыв.
announce-no-show = **{ $event }**: снятие с турнира за неявку на матч: { $people }
announce-withdrew = **{ $event }**: { $people } снимается с турнира.
announce-paused = **{ $event }**: организатор объявил паузу. Все часы остановлены, новые партии не начинаются. Если не снять паузу за { $days } дн., турнир отменится.
announce-never-resumed = **{ $event }**: турнир отменён, он простоял на паузе { $days } дн.
announce-resumed = **{ $event }**: организатор снял паузу. Часы снова идут.
announce-disqualified = **{ $event }**: организатор дисквалифицировал игрока { $people }.
# Результат идёт следующей строкой.
announce-corrected = **{ $event }**: организатор исправил результат ({ $round }, матч { $match }, партия { $game }):
announce-reseated = **{ $event }**: теперь дальше идут другие игроки, поэтому тур начнётся заново.
announce-forfeited = **{ $event }**: модератор закрыл партию ({ $round }, матч { $match }, партия { $game }):
announce-replayed = **{ $event }**: модератор закрыл партию ({ $round }, матч { $match }, партия { $game }). Карты сдают заново.
announce-last-round = **{ $event }**: по решению организатора этот тур — последний.
announce-ended = **{ $event }**: организатор досрочно завершил турнир.
announce-cancelled = **{ $event }**: организатор отменил турнир.

## Отказы

refusal-tourney-organisers-only = Это могут только организаторы: те, у кого есть право «Управлять событиями» или «Управлять сервером» либо роль организатора из `/settings`.
refusal-tourney-unknown = На этом сервере нет такого турнира. Список — в `/tournament list`.
refusal-tourney-none = Сейчас на сервере нет турниров. Прошедшие — в `/tournament list`.
refusal-tourney-none-yet = На этом сервере ещё не было турниров. Создайте первый: `/tournament create`.
refusal-tourney-which = Подходит несколько турниров. Выберите один в параметре команды **tournament**.
refusal-tourney-too-many = На сервере уже открыто столько турниров, сколько можно ({ $most }). Сначала завершите или отмените один из них.
refusal-tourney-foreign-rule = Домашнее правило `{ $option }` относится к другой игре, уберите его.
refusal-tourney-rerun-open = Этот турнир уже повторили. Он есть в `/tournament list`.
refusal-tourney-no-offer = Сейчас место вам не предложено.
refusal-tourney-foreign-value = В этой игре для `{ $option }` подходит только: { $values }.
refusal-tourney-nothing-to-edit = Добавьте параметры, которые хотите изменить, например время начала или формат.
refusal-tourney-over = Этот турнир уже закончился.
refusal-tourney-started = Этот турнир уже начался.
refusal-tourney-not-started = Этот турнир ещё не начался.
refusal-tourney-too-few = Чтобы начать, нужно не меньше { $least ->
    [one] { $least } игрока
    [few] { $least } игроков
   *[many] { $least } игроков
}. Пока готовы: { $count }.
refusal-tourney-full = Все места в этом турнире ({ $most }) заняты.
refusal-tourney-waiting-list-full = Мест нет ни в турнире, ни в листе ожидания.
refusal-tourney-no-check-in = Переклички сейчас нет. Как идут дела, покажет `/tournament show`.
refusal-tourney-not-entered = Вы не играете в этом турнире.
refusal-tourney-paused = Турнир на паузе. Чтобы продолжить: `/tournament resume`.
refusal-tourney-not-paused = Турнир не на паузе.
refusal-tourney-no-break = Сейчас нет перерыва, который можно закончить.
refusal-tourney-ending = Турнир и так завершится после текущего тура.
refusal-tourney-disqualified-twice = Этот игрок уже дисквалифицирован.
refusal-tourney-no-results = В этом туре ещё нет результатов, а результаты прошлых туров уже не изменить.
refusal-tourney-same-result = Результат и так такой. Нажмите на игрока, чтобы изменить его.
refusal-tourney-results-stand = Турнир закончился больше 24 часов назад, и его результаты уже не изменить.
