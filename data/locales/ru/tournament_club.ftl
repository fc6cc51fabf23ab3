## Регулярные турниры

command-tournament-skip = пропустить
    .description = Пропустить ближайший турнир серии
command-tournament-stop = закрыть
    .description = Закрыть серию после этого турнира
option-repeat = повтор
    .description = Сделать серией; нужно время начала
option-only_this = только_этот
    .description = Не менять следующие турниры серии
choice-repeat-daily = Каждый день
choice-repeat-weekly = Каждую неделю
choice-repeat-fortnightly = Раз в две недели
choice-repeat-monthly = Каждый месяц
tournament-button-skip = Пропустить
tournament-button-stop = Закрыть серию
tournament-button-champions = Чемпионы
series-repeats = **Повтор:** { $how } в { $time } ({ $zone }).
    .untimed = **Повтор:** { $how }, когда будет назначено время.
series-last = Это последний турнир серии.
series-organise = Изменения касаются и следующих турниров серии, если в `/tournament edit` не указать **только_этот**.
series-saved = Сохранено для следующих турниров серии. Ближайший: { $date }.
series-goes-on = Серия продолжится, и запись на следующий турнир откроется сразу.
series-champions = **Чемпионы серии**
series-no-champions = Ни один турнир серии ещё не доигран.
series-champion = № { $edition } · 🥇 **{ $name }**
    .nobody = № { $edition } · без чемпиона
tournament-sure-skip = Пропустить этот турнир? Запись на него обнулится.
    .yes = Да, пропустить
tournament-sure-stop = Закрыть серию? Этот турнир состоится, а следующих не будет.
    .yes = Да, закрыть
announce-skipped = **{ $tournament }**: организатор пропускает этот турнир. Серия продолжается.
announce-stopped = **{ $tournament }**: организатор закрыл серию, этот турнир в ней последний.
announce-series-edited = **{ $tournament }**: организатор изменил условия следующих турниров серии.
announce-unentered = **{ $tournament }**: серия закрыта. Турниров подряд, на которые никто не записался: { $editions }. Новую серию откроет `/tournament create`.
refusal-series-needs-time = Серии нужно время начала: от него считаются её даты.
refusal-series-none = Этот турнир не повторяется.
refusal-series-followed = Следующий турнир этой серии уже открылся сам. Его покажет `/tournament list`.
refusal-series-repeat-only-this = Повтор задаётся для всей серии, его нельзя изменить для одного турнира.
refusal-series-skip-started = Этот турнир уже идёт. Следующий откроется после него, тогда его можно будет пропустить.

## Для всего сервера: канал объявлений и события Discord

advertise-sign-up = **{ $tournament }** ({ $game }): открыта запись в { $channel }. Начало: { $date }, { $time }.
    .by-hand = **{ $tournament }** ({ $game }): открыта запись в { $channel }.
advertise-last-call = **{ $tournament }**: начало { $time } в { $channel }. Отметьтесь, чтобы сыграть!
    .by-hand = **{ $tournament }** начнётся в { $channel } по команде организатора.
advertise-closed = Запись на турнир **{ $tournament }** в { $channel } закрыта.
advertise-cancelled = Турнир **{ $tournament }** отменён.
advertise-called-off = Турнир **{ $tournament }** не состоялся.
advertise-outdated = Это объявление о турнире устарело.
tournament-calendar = Чтобы сыграть, запишитесь в { $channel } и отметьтесь перед началом.
tournament-not-advertised = Этот турнир не появится в канале объявлений: не все его читатели видят этот канал.
tournament-not-in-calendar = Этот турнир не появится среди событий сервера в Discord: не все видят этот канал.

## Журнал модераторов. Перед каждой записью стоит тот, кто это сделал.

log-tournament-create = создаёт турнир «{ $tournament }»
log-tournament-edit = изменяет турнир «{ $tournament }»
log-tournament-start = начинает турнир «{ $tournament }»
log-tournament-next = заканчивает перерыв в турнире «{ $tournament }»
log-tournament-pause = ставит на паузу турнир «{ $tournament }»
log-tournament-resume = снимает с паузы турнир «{ $tournament }»
log-tournament-end = досрочно завершает турнир «{ $tournament }»
log-tournament-cancel = отменяет турнир «{ $tournament }»
log-tournament-skip = пропускает турнир «{ $tournament }»
log-tournament-stop = закрывает серию турнира «{ $tournament }»
log-tournament-disqualify = дисквалифицирует { $player } в турнире «{ $tournament }»
log-tournament-correct = исправляет партию { $number } матча { $match } в турнире «{ $tournament }»
log-tournament-forfeit = засчитывает { $player } техническое поражение в турнире «{ $tournament }»
log-tournament-replay = назначает пересдачу в матче { $match } турнира «{ $tournament }»
tournament-log-round = { $play_off ->
        [1] переигровка после тура { $round }
       *[other] тур { $round }
    }
