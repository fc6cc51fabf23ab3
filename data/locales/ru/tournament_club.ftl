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
tourney-button-skip = Пропустить
tourney-button-stop = Закрыть серию
tourney-button-champions = Чемпионы
series-repeats = **Повтор:** { $how }.
    .untimed = **Повтор:** { $how }, когда будет назначено время.
series-last = Это последний турнир серии.
series-desk = Изменения касаются и следующих турниров серии, если в `/tournament edit` не указать **только_этот**.
series-saved = Сохранено для следующих турниров серии. Ближайший: { $date }.
series-goes-on = Серия продолжится, и запись на следующий турнир откроется сразу.
series-champions = **Чемпионы серии**
series-no-champions = Ни один турнир серии ещё не доигран.
series-champion = № { $edition } · 🥇 **{ $name }**
    .nobody = № { $edition } · без чемпиона
tourney-sure-skip = Пропустить этот турнир? Запись на него обнулится.
    .yes = Да, пропустить
tourney-sure-stop = Закрыть серию? Этот турнир состоится, а следующих не будет.
    .yes = Да, закрыть
announce-skipped = **{ $event }**: организатор пропускает этот турнир. Серия продолжается.
announce-stopped = **{ $event }**: организатор закрыл серию, этот турнир в ней последний.
announce-series-edited = **{ $event }**: организатор изменил условия следующих турниров серии.
announce-unentered = **{ $event }**: серия закрыта. Турниров подряд, на которые никто не записался: { $editions }. Новую серию откроет `/tournament create`.
refusal-series-needs-time = Серии нужно время начала: от него считаются её даты.
refusal-series-none = Этот турнир не повторяется.
refusal-series-skip-started = Этот турнир уже идёт. Следующий откроется после него, тогда его можно будет пропустить.

## Для всего сервера: канал объявлений и события Discord

advertise-sign-up = **{ $event }** ({ $game }): открыта запись в { $channel }. Начало: { $date }, { $time }.
    .by-hand = **{ $event }** ({ $game }): открыта запись в { $channel }.
advertise-last-call = **{ $event }**: начало { $time } в { $channel }. Отметьтесь, чтобы сыграть!
    .by-hand = **{ $event }** начнётся в { $channel } по команде организатора.
tourney-calendar = Чтобы сыграть, запишитесь в { $channel } и отметьтесь перед началом.
tourney-not-advertised = Этот турнир не появится в канале объявлений: не все его читатели видят этот канал.
tourney-not-in-calendar = Этот турнир не появится среди событий сервера в Discord: не все видят этот канал.

## Журнал модераторов. Перед каждой записью стоит тот, кто это сделал.

deed-tourney-create = создаёт турнир «{ $event }»
deed-tourney-edit = изменяет турнир «{ $event }»
deed-tourney-start = начинает турнир «{ $event }»
deed-tourney-next = заканчивает перерыв в турнире «{ $event }»
deed-tourney-pause = ставит на паузу турнир «{ $event }»
deed-tourney-resume = снимает с паузы турнир «{ $event }»
deed-tourney-end = досрочно завершает турнир «{ $event }»
deed-tourney-cancel = отменяет турнир «{ $event }»
deed-tourney-skip = пропускает турнир «{ $event }»
deed-tourney-stop = закрывает серию турнира «{ $event }»
deed-tourney-disqualify = дисквалифицирует { $player } в турнире «{ $event }»
deed-tourney-correct = исправляет партию { $number } матча { $match } в турнире «{ $event }»
deed-tourney-forfeit = засчитывает { $player } техническое поражение в турнире «{ $event }»
deed-tourney-replay = назначает пересдачу в матче { $match } турнира «{ $event }»
