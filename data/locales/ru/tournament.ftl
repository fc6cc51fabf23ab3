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
# Примеры должны распознаваться как время. «вручную» — это tournament-by-hand.
option-start = начало
    .description = через 2 часа, 20:00, 2027-01-05 19:30 или вручную
option-length = длительность
    .description = В минутах, от 5; обычно 60
option-format = формат
    .description = Кто с кем играет
choice-format-swiss = Швейцарка: все играют каждый тур
choice-format-knockout = На выбывание: дальше идут лучшие
choice-format-league = Круговой: каждый с каждым, до 12
choice-format-arena = Арена: вход и выход в любой момент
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
tournament-by-hand = вручную
tournament-usual-name = Турнир «{ $game }»

## Кнопки. Телефон показывает около 14 знаков.

tournament-button-join = Играть
tournament-button-check-in = Отметиться
tournament-button-withdraw = Сняться
tournament-button-players = Игроки
tournament-button-seat = Мой стол
tournament-button-standings = Таблица
tournament-button-tables = Столы
tournament-button-scoring = Подсчёт очков
tournament-button-csv = Скачать итоги
tournament-button-organise = Управлять
tournament-button-start = Начать сейчас
tournament-button-time = Время начала
tournament-button-retype = Ввести время
tournament-button-next = Начать тур
tournament-button-pause = Пауза
tournament-button-resume = Продолжить
tournament-button-correct = Исправить итог
tournament-button-end = Завершить
tournament-button-cancel = Отменить турнир
tournament-button-save = Сохранить
tournament-button-forfeit = Закрыть партию
tournament-button-again = Повторить
tournament-button-rule = Правила
tournament-button-pass = Нет, спасибо
tournament-button-take = Сыграю
tournament-select-game = Выберите партию
tournament-select = Посмотреть турнир

## Обновляемое сообщение. $time — вроде «через 5 минут», $date — вроде «5 января 2027 г., 19:30».

tournament-format-swiss = Швейцарка
    .explained = Все играют в каждом туре, с соперниками, близкими по очкам.
    .ranked = Места распределяются по очкам. Если есть финальный стол, места финалистов решает только матч за ним.
tournament-format-knockout = На выбывание
    .explained = Лучшие с каждого стола идут дальше, пока не останется один стол.
    .ranked = Выше тот, кто дальше прошёл, а при равенстве — кто набрал больше очков в том туре. При игре один на один лучшие по посеву пропускают первый тур. За большими столами свободные места достаются лучшим из не прошедших: по очкам, затем по посеву.
tournament-format-league = Круговой турнир
    .explained = Каждый играет с каждым, по готовому расписанию.
    .ranked = Места распределяются по очкам. Если есть финальный стол, места финалистов решает только матч за ним.
tournament-terms-rounds = { $count ->
    [one] { $count } тур
    [few] { $count } тура
   *[many] { $count } туров
}
tournament-terms-seats = По { $count } за столом
tournament-terms-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
} в матче
tournament-terms-break = { $count ->
    [0] Без перерывов
   *[other] Перерывы по { $count } мин
}
tournament-terms-cap = Лимит тура { $count } мин

tournament-starts-by-hand = **Начало** — по команде организатора.
tournament-starts-at = **Начало:** { $date }, { $time }. Перекличка откроется за { $before } до него.
tournament-check-in-minutes = { $count ->
    [one] { $count } минуту
    [few] { $count } минуты
   *[many] { $count } минут
}
tournament-check-in-hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[many] { $count } часов
}
tournament-starts-checking-in = **Идёт перекличка!** Начало: { $date }, { $time }. Сыграют только те, кто отметится (✓). Отметиться можно и без записи.
tournament-takes-minutes = Если игроков будет { $players }, турнир займёт около { $count ->
    [one] { $count } минуты
    [few] { $count } минут
   *[many] { $count } минут
}.
tournament-takes-hours = Если игроков будет { $players }, турнир займёт около { $count ->
    [one] { $count } часа
    [few] { $count } часов
   *[many] { $count } часов
}.
tournament-takes-days = Если игроков будет { $players }, турнир займёт около { $count ->
    [one] { $count } дня
    [few] { $count } дней
   *[many] { $count } дней
}.
tournament-takes = { $takes } План: { $rounds }, { $games }.
tournament-in-brief =
    .winner = **Очки:** все очки за партию получает её победитель.
    .fool = **Очки:** в каждой партии их получают все, кроме дурака.
    .points = Побеждает тот, у кого в конце больше всех очков.
    .final = Лучшие по очкам разыгрывают победу в финале.
    .knockout = Лучшие по очкам за каждым столом идут дальше.
tournament-signed-up = **Игроки** ({ $count } из { $most })
tournament-waiting = **Лист ожидания** ({ $count })
tournament-nobody-yet = Пока никого. Запишитесь раньше всех!
tournament-and-more = { $names } и ещё { $count }

# Названия туров. В других текстах это $round, и он всегда стоит отдельно.
tournament-round = Тур { $number } из { $of }
tournament-final = Финальный стол
tournament-play-off-going-on = Переигровка за выход дальше
tournament-play-off-runner-up = Переигровка за свободные места
tournament-play-off-title = Переигровка за первое место

tournament-status-pairing = Идёт рассадка на первый тур.
tournament-status-round = **{ $round }** · доиграно столов: { $done }/{ $count }
tournament-status-break = **{ $round }** · все доиграли
tournament-status-finished = **Турнир завершён** { $time }.
tournament-status-cancelled = **Турнир отменён** { $time }.
tournament-status-called-off = **Турнир не состоялся:** { $time }.
tournament-next-round = Турнир продолжится { $time }.
tournament-cap = Лимит тура истечёт { $time }, после этого — { $seconds } с на ход.
tournament-hurried = Лимит тура истёк: { $seconds } с на ход.
tournament-paused = **Пауза.** Все часы остановлены.
tournament-paused-until = Если паузу не снимут, турнир отменится { $time }.
tournament-last-round = После этого тура турнир завершится.

## Столы и таблица

tournament-computer = Компьютер
tournament-match = Матч { $number }
tournament-game = партия { $number } из { $of }
tournament-game-name = { $round } · матч { $match } · партия { $game }
tournament-round-planned = **Тур { $number }** · ещё впереди
tournament-bye = { $count ->
    [1] { $name } в этом туре отдыхает.
   *[other] В этом туре отдыхают: { $name }
}
tournament-bracket-bye = отдых
# $points — это $count, как он пишется, возможно с минусом.
tournament-points = { $count ->
    [one] **{ $points }** очко
    [few] **{ $points }** очка
   *[many] **{ $points }** очков
}
tournament-points-final = **{ $points }** в финале
tournament-points-round = **{ $points }** в туре { $round }
tournament-in-final = в финале
tournament-in-round = в туре { $round }
tournament-out-in-round = вылет в туре { $round } · **{ $points }**
tournament-withdrawn = вне турнира
tournament-disqualified = дисквалификация
tournament-tie-breaks = Очков поровну? Выход дальше и победу решает переигровка, а остальные места — эти показатели, по порядку:
    .no-play-off = Очков поровну? Места решают эти показатели, по порядку:
tournament-scoring = **Очки.** На матч каждому игроку отводится { $par ->
    [one] { $par } очко
    [few] { $par } очка
   *[many] { $par } очков
}, поровну на каждую партию: это ставка партии. В каждой партии вы получаете одну ставку за участие, забираете по ставке у всех, кого обыграли, и отдаёте по ставке всем, кто обыграл вас. В «Джумме» победитель обыгрывает двух остальных. В «Солнышке» и «Дураке» все обыгрывают дурака.
    .others = За тур отдыха дают { $par ->
        [one] { $par } очко
        [few] { $par } очка
       *[many] { $par } очков
    }. При техническом поражении игрок ничего не получает за участие и отдаёт по ставке за каждого соперника. Второй фол в матче — техническое поражение в этой партии. Компьютеры считаются соперниками, но дальше не проходят и мест не занимают. Техническая победа не приносит больше очков, чем обычная.
    .no-play-off = Чтобы турнир уложился в своё время, переигровки за победу нет.
    .play-offs = **Переигровки.** При равенстве в борьбе за первое место или за выход дальше назначается переигровка, не больше { $most ->
        [one] { $most } раза
        [few] { $most } раз
       *[many] { $most } раз
    }. Если и это не помогло, побеждает тот, кто выше в посеве.

# Заголовки столбцов на картинке и в CSV. Должны быть короткими.
tournament-column-place = Место
tournament-column-name = Игрок
tournament-column-id = ID в Discord
tournament-column-rounds = Туры
tournament-column-points = Очки
tournament-column-final = Финал
tournament-column-play-offs = Переигровки
tournament-column-status = Статус
tournament-column-seed = Посев
    .explained = Ваше место по рейтингу на старте. Чем меньше, тем лучше.

tournament-alt-standings = Турнирная таблица. Впереди: { $leaders }.
tournament-alt-bracket = Турнирная сетка. { $round }. Впереди: { $leaders }.
tournament-alt-podium = Пьедестал, начиная с первого места: { $leaders }.
picture-played-off = * Решено переигровкой
picture-struck-out = Зачёркнуты снявшиеся
tournament-podium-1 = 🥇 **{ $name }** выигрывает турнир!
tournament-podium-2 = 🥈 **{ $name }** на втором месте.
tournament-podium-3 = 🥉 **{ $name }** на третьем месте.
tournament-trophies = Награды уже в профилях: `/profile`.
tournament-no-podium = Турнир завершён, и награды никому не достались.

tournament-list = Турниры
tournament-players = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
tournament-phase-sign-up = идёт запись
tournament-phase-check-in = идёт перекличка
tournament-phase-round = идёт игра
tournament-phase-break = перерыв
tournament-phase-finished = завершён
tournament-phase-cancelled = отменён
tournament-phase-called-off = не состоялся

## Личные ответы игроку. $tournament — название турнира: его род неизвестен, поэтому оно стоит отдельно.

tournament-joined-by-hand = **{ $tournament }**: вы записаны. Я позову вас за стол, когда турнир начнётся.
tournament-joined-timed = **{ $tournament }**: вы записаны. Перекличка откроется { $opens }, я напомню: чтобы играть, нужно отметиться.
tournament-joined-checked-in = **{ $tournament }**: вы отметились. Начало { $time }. Я позову вас за стол.
tournament-joined-waiting = **{ $tournament }**: мест нет, ваш номер в листе ожидания — { $position }. Очередь сдвинется, если кто-то снимется или не отметится.
tournament-joined-late = **{ $tournament }**: вы играете со следующего тура. За пропущенные туры очков не дают.
tournament-joined-dm = **{ $tournament }**: ваши карты будут приходить сюда.
tournament-dms-closed = Я не могу написать вам лично. Разрешите личные сообщения в настройках конфиденциальности сервера, чтобы получать карты там, или открывайте их кнопкой за столом.
tournament-sure-withdraw = **{ $tournament }**: сняться с турнира? Очки останутся при вас. Если ваш матч уже идёт, его доиграет компьютер, а в оставшихся партиях вам засчитают техническое поражение.
    .yes = Да, сняться
tournament-withdrew = **{ $tournament }**: вы снялись с турнира.
tournament-took = **{ $tournament }**: вы снова в игре. Я позову вас за стол.
tournament-passed = **{ $tournament }**: вы отказались от места. Ваш результат не изменится.
tournament-seat = Ваш стол — в { $channel }.
tournament-seat-waiting = Сейчас у вас нет партии. Я позову, когда она будет.
tournament-seat-bye = В этом туре вы отдыхаете. Я позову вас на следующий.
tournament-seat-out = Вы выбыли. Кнопка **Столы** покажет, где смотреть остальные партии.
tournament-seat-offered = Освободилось место, и очередь за вами. Сыграете?
tournament-seat-withdrawn = Вы больше не играете в этом турнире.

## Личные экраны организатора

tournament-organise-before = До начала можно изменить что угодно через `/tournament edit` и вычеркнуть игрока через `/tournament disqualify`.
tournament-organise = Обо всём, что вы здесь сделаете, будет объявлено всем. Чтобы снять игрока, есть `/tournament disqualify`.
tournament-done = Готово.
tournament-saved = Сохранено. Теперь всё выглядит так:
tournament-sure-start = Начать сейчас? Игроков: { $count }.
    .others = { $others ->
        [one] Ещё { $others } игрок не отметился или остался без места и играть не будет.
        [few] Ещё { $others } игрока не отметились или остались без места и играть не будут.
       *[many] Ещё { $others } игроков не отметились или остались без места и играть не будут.
    }
    .yes = Да, начать
tournament-sure-end = Завершить турнир после текущего тура? Места распределятся по таблице на тот момент, без переигровок, и призёры получат награды.
    .yes = Да, завершить
tournament-sure-cancel = Отменить турнир? Все его столы сразу закроются, и наград никто не получит. Вернуть его будет нельзя.
    .yes = Да, отменить
tournament-sure-disqualify = Дисквалифицировать игрока **{ $name }**? Записаться снова будет нельзя, а если турнир уже начался, игрок получит последнее место.
    .yes = Да, снять

# $typed — то, что организатор ввёл как время начала.
tournament-time-unreadable = Не понимаю, что это за время: **{ $typed }**. Попробуйте так: `через 2 часа`, `20:00` или `2027-01-05 19:30`.
tournament-time-past = **{ $typed }** — это время уже прошло.
tournament-time-far = **{ $typed }** — до этого больше года.
tournament-time-vague = **{ $typed }** — неясно, в котором часу.
tournament-time-ambiguous = **{ $typed }** можно понять по-разному.
tournament-time-which = { $count ->
    [1] Вы имели в виду это?
   *[other] Что вы имели в виду?
}
tournament-time-zone = Время считается по часовому поясу сервера, { $zone }. Его можно изменить в `/settings`.
tournament-time-stays = Пока вы не выберете, начало остаётся прежним: { $date }.
tournament-time-stays-by-hand = Пока вы не выберете, турнир ждёт запуска вручную.
# В заголовке и подписи — до 45 знаков.
tournament-time-form = Когда начинаем?
    .label = Время; пусто — начать вручную
    .hint = через 2 часа, 20:00 или 2027-01-05 19:30

tournament-which-game = В какой партии неверный результат?
tournament-correct = Нажмите на игрока, чтобы изменить его результат, затем сохраните. Каждый победивший обыгрывает каждого проигравшего; для ничьей поставьте победу всем. Партия перестанет учитываться в рейтинге.
# Это ещё и кнопки, где в $name бывает до 24 знаков.
tournament-mark-won = { $name }: победа
tournament-mark-lost = { $name }: поражение
tournament-mark-forfeit = { $name }: тех. поражение
tournament-drawn = Ничья: { $names }
tournament-who-forfeits = Нажмите на всех, кому засчитать техническое поражение. Остальные разделят победу, а рейтинги не изменятся.

## Объявления в канале. $people — упоминания игроков.

announce-check-in = **{ $tournament }**: начало { $time }. **Отметьтесь**, чтобы не потерять место!
    { $people }
announce-rescheduled = **{ $tournament }**: новое время начала — { $date }, { $time }.
    { $people }
announce-by-hand = **{ $tournament }**: назначенного времени больше нет. Турнир запустит организатор.
    { $people }
announce-postponed = **{ $tournament }**: во время переклички меня не было в сети, поэтому теперь начало { $time }.
announce-missed = **{ $tournament }**: в назначенное время меня не было в сети, поэтому турнир пропущен. Серия продолжается.
announce-missed-by-hand = **{ $tournament }**: в назначенное время меня не было в сети. Записи сохранены, организатор может начать турнир или назначить новое время.
announce-edited = **{ $tournament }**: организатор изменил условия. Они в `/tournament show`.
announce-promoted = **{ $tournament }**: освободилось место, и вы участвуете: { $people }
announce-demoted = **{ $tournament }**: мест стало меньше, и вы теперь в листе ожидания: { $people }
announce-removed = **{ $tournament }**: организатор вычеркнул из списка: { $people }
announce-too-few = **{ $tournament }**: турнир не состоится. Нужно не меньше { $least ->
    [one] { $least } игрока
    [few] { $least } игроков
   *[many] { $least } игроков
}, а столько не отметилось.
announce-never-started = **{ $tournament }**: турнир не состоится, за 30 дней его никто не начал.
announce-started = **{ $tournament }**: организатор начал турнир.
announce-dropped = **{ $tournament }**: кто не отметился, тот не играет: { $people }
announce-no-place = **{ $tournament }**: турнир начался, а место для вас так и не освободилось. Увы! { $people }
announce-round = **{ $tournament }** · **{ $round }** начинается! Каждый стол позовёт своих игроков, а смотреть могут все.
announce-bye = { $count ->
    [1] **{ $tournament }**: { $people } в этом туре отдыхает.
   *[other] **{ $tournament }**: в этом туре отдыхают, я позову на следующий: { $people }
}
announce-offer = { $people }, **{ $tournament }**: освободилось место, и очередь за вами. Сыграете? Предложение истечёт { $time }.
announce-offer-paused = { $people }, **{ $tournament }**: освободилось место, и очередь за вами. Сыграете после паузы?
announce-offer-lapsed = **{ $tournament }**: ответа не было, поэтому играем без { $people }. Поражение за это не засчитывается.
announce-runners-up = **{ $tournament }** · Лучшие из не победивших тоже идут дальше, не уходите: { $people }
announce-hurried = **{ $tournament }**: лимит тура истёк. Теперь { $seconds } с на ход.
announce-break = **{ $tournament }** · **{ $round }** позади. Турнир продолжится { $time }.
announce-break-paused = **{ $tournament }** · **{ $round }** позади. Перерыв начнётся, когда организатор снимет паузу.
announce-break-skipped = **{ $tournament }**: организатор досрочно закончил перерыв.
announce-no-show = **{ $tournament }**: снятие с турнира за неявку на матч: { $people }
announce-withdrew = **{ $tournament }**: { $people } снимается с турнира.
announce-paused = **{ $tournament }**: организатор объявил паузу. Все часы остановлены, новые партии не начинаются. Если не снять паузу за { $days } дн., турнир отменится.
announce-never-resumed = **{ $tournament }**: турнир отменён, он простоял на паузе { $days } дн.
announce-resumed = **{ $tournament }**: организатор снял паузу. Часы снова идут.
announce-disqualified = **{ $tournament }**: организатор дисквалифицировал игрока { $people }.
# Результат идёт следующей строкой.
announce-corrected = **{ $tournament }**: организатор исправил результат ({ $round }, матч { $match }, партия { $game }):
announce-reseated = **{ $tournament }**: теперь дальше идут другие игроки, поэтому тур начнётся заново.
announce-forfeited = **{ $tournament }**: модератор закрыл партию ({ $round }, матч { $match }, партия { $game }):
announce-replayed = **{ $tournament }**: модератор закрыл партию ({ $round }, матч { $match }, партия { $game }). Карты сдают заново.
announce-last-round = **{ $tournament }**: по решению организатора этот тур — последний.
announce-ended = **{ $tournament }**: организатор досрочно завершил турнир.
announce-cancelled = **{ $tournament }**: организатор отменил турнир.

## Отказы

refusal-tournament-organisers-only = Это могут только организаторы: те, у кого есть право «Управлять событиями» или «Управлять сервером» либо роль организатора из `/settings`.
refusal-tournament-unknown = На этом сервере нет такого турнира. Список — в `/tournament list`.
refusal-tournament-none = Сейчас на сервере нет турниров. Прошедшие — в `/tournament list`.
refusal-tournament-none-yet = На этом сервере ещё не было турниров. Создайте первый: `/tournament create`.
refusal-tournament-which = Подходит несколько турниров. Выберите один в параметре команды **турнир**.
refusal-tournament-too-many = На сервере уже открыто столько турниров, сколько можно ({ $most }). Сначала завершите или отмените один из них.
refusal-tournament-foreign-rule = Правило { $options } относится к другой игре, уберите его.
refusal-tournament-rerun-open = Этот турнир уже повторили. Он есть в `/tournament list`.
refusal-tournament-no-offer = Сейчас место вам не предложено.
refusal-tournament-foreign-value = В этой игре для { $options } подходит только: { $values }.
refusal-tournament-nothing-to-edit = Добавьте параметры, которые хотите изменить, например время начала или формат.
refusal-tournament-over = Этот турнир уже закончился.
refusal-tournament-started = Этот турнир уже начался.
refusal-tournament-not-started = Этот турнир ещё не начался.
refusal-tournament-too-few = Чтобы начать, нужно не меньше { $least ->
    [one] { $least } игрока
    [few] { $least } игроков
   *[many] { $least } игроков
}. Пока готовы: { $count }.
refusal-tournament-full = Все места в этом турнире ({ $most }) заняты.
refusal-tournament-waiting-list-full = Мест нет ни в турнире, ни в листе ожидания.
refusal-tournament-no-check-in = Переклички сейчас нет. Как идут дела, покажет `/tournament show`.
refusal-tournament-not-entered = Вы не играете в этом турнире.
refusal-tournament-paused = Турнир на паузе. Чтобы продолжить: `/tournament resume`.
refusal-tournament-not-paused = Турнир не на паузе.
refusal-tournament-no-break = Сейчас нет перерыва, который можно закончить.
refusal-tournament-ending = Турнир и так завершится после текущего тура.
refusal-tournament-disqualified-twice = Этот игрок уже дисквалифицирован.
refusal-tournament-no-results = В этом туре ещё нет результатов, а результаты прошлых туров уже не изменить.
refusal-tournament-same-result = Результат и так такой. Нажмите на игрока, чтобы изменить его.
refusal-tournament-results-stand = Турнир закончился больше 24 часов назад, и его результаты уже не изменить.
