## The arena. A text named arena-X stands in for the text X, which speaks of rounds or check-in.

tournament-format-arena = Арена
    .explained = Входите в любой момент, берите паузу и возвращайтесь. После каждой партии в личные сообщения приходит следующая.
    .ranked = Места распределяются по очкам.
arena-scoring = Победа даёт 2 очка, ничья — 1. После двух побед подряд очки удваиваются, пока серия побед не прервётся.
    .others = Партии, не законченные к концу арены, доигрываются и идут в рейтинг, но очков не дают. Кто не пришёл на партию, получает техническое поражение и уходит на паузу. Повторная техническая победа над тем же соперником очков не даёт.
arena-lasts-minutes = **Длительность:** { $count } мин.
arena-lasts-hours = **Длительность:** { $count } ч.
arena-lasts-days = **Длительность:** { $count } дн.
arena-status = **Закончится** { $time }. Войти можно в любой момент.
arena-status-closing = **Закончится** { $time }. Новые партии уже не начинаются.
arena-counts = Играют: { $playing } · Ждут: { $waiting }
arena-doubled = 🔥 двойные очки
arena-has-paused = на паузе
arena-game = Партия { $number }
tournament-column-games = Партии
tournament-button-watch = Смотреть
arena-button-pause = Пауза
arena-tournament-starts-at = **Начало:** { $date }, { $time }. Переклички нет.
arena-tournament-calendar = Чтобы сыграть, нажмите «Играть» в { $channel } — до начала или пока идёт арена.

## Private answers

arena-tournament-joined-timed = **{ $tournament }**: вы записаны, начало { $time }. Партии будут приходить в личные сообщения.
arena-tournament-joined-by-hand = **{ $tournament }**: вы записаны. Когда арена начнётся, партии будут приходить в личные сообщения.
arena-tournament-joined-late = **{ $tournament }**: вы в игре. Партия придёт в личные сообщения, как только освободится соперник.
arena-tournament-joined-waiting = **{ $tournament }**: мест нет, ваш номер в листе ожидания — { $position }. Очередь сдвинется, если кто-то снимется до начала.
arena-tournament-dms-closed = Я не могу написать вам лично, поэтому упомяну вас в канале арены, когда будет ваш ход. Чтобы получать карты лично, разрешите личные сообщения в настройках конфиденциальности сервера.
arena-tournament-sure-withdraw = **{ $tournament }**: сняться с турнира? Очки останутся при вас, а в идущей партии вам засчитают техническое поражение. Чтобы просто отдохнуть, нажмите **Пауза**.
arena-tournament-sure-start = Начать сейчас? Уже записались: { $count }. Остальные могут войти в любой момент.
arena-tournament-sure-end = Завершить арену сейчас? Места распределятся по таблице, и призёры получат награды. Идущие партии доиграют, но очков они не дадут.
arena-tournament-seat = У вас идёт партия.
arena-tournament-seat-waiting = Партия начнётся, как только освободится соперник.
arena-tournament-seat-paused = Вы на паузе. Чтобы продолжить, нажмите **Играть**.
arena-tournament-seat-closing = Арена скоро закончится, поэтому новые партии не начинаются.
arena-you-paused = Вы на паузе, очки остаются при вас. Чтобы продолжить, нажмите **Играть**.
arena-you-pause = Пожалуйста, доиграйте партию. После неё вы уйдёте на паузу, очки останутся при вас.
watch-which = Какую партию показать? Партии лидеров — в начале списка.
watch-none = Сейчас не идёт ни одной партии.
watch-over = Эта партия окончена.
watch-places = Места в таблице: { $places }
watch-others = Другие партии

## At a table

arena-next-game = Следующая партия начнётся через { $seconds } с или когда освободится соперник.
arena-next-paused = Вы на паузе. Чтобы продолжить, нажмите **Играть**.
arena-next-closing = Арена скоро закончится, так что это была ваша последняя партия.
arena-next-over = Арена закончилась, поэтому эта партия очков в ней не даёт.
closed-no-show = Один из игроков не пришёл, поэтому партия окончена.
closed-no-show-forfeit = { $count ->
    [1] Тех. поражение за неявку на партию: { $names }.
   *[other] Тех. поражения за неявку на партию: { $names }.
}
told-paused = { $player }, ваше время на ход вышло (**{ $table }**), поэтому вы на паузе. Чтобы продолжить, нажмите **Играть**.

## Announcements

announce-arena-begins = **{ $tournament }**: арена началась! Партии приходят в личные сообщения. Если сейчас не можете играть, нажмите **Пауза**.
    { $people }
announce-arena-empty = **{ $tournament }**: арена закончилась. Игроков не хватило, и партий не было.
arena-advertise = **{ $tournament }** ({ $game }) — арена в { $channel }. Войти можно, пока она идёт!
arena-announce-corrected = **{ $tournament }**: организатор исправил результат ({ $round }):
arena-announce-forfeited = **{ $tournament }**: модератор закрыл партию ({ $round }):
arena-announce-replayed = **{ $tournament }**: модератор закрыл партию ({ $round }). Карты сдают заново.
log-tournament-arena-correct = исправляет партию { $number } в турнире «{ $tournament }»
log-tournament-arena-replay = назначает пересдачу партии { $number } в турнире «{ $tournament }»

## Refusals

refusal-plan-arena = На арене играют отдельные партии, по { $seats } за столом.
refusal-arena-options = На арене играют отдельные партии, по { $seats } за столом. Уберите { $options }.
refusal-arena-closing = Арена скоро закончится, поэтому новые партии не начинаются.
refusal-arena-too-long = При таком темпе арена может длиться не больше { $most } мин.
refusal-arena-no-results = На этой арене ещё нет результатов.
refusal-tournament-too-short = Турнир длится не меньше { $least } мин.
