# Имя команды или параметра — строчными буквами, без пробелов, до 32 знаков. Описание — до 100.

## В конце партии

end-foul = фол
unrated-casual = Без рейтинга: так решил хозяин стола.
unrated-computer = Без рейтинга: за столом был компьютер.
unrated-foul = Без рейтинга: партия закончилась фолом.
rating-given-up = Партию бросили на первых ходах, поэтому она засчитана только тем, кто ушёл, — как поражение.
rating-faded = Рейтинги изменились меньше обычного: эти игроки сегодня уже много раз встречались.
rating-forfeited-again = Вторая за неделю техническая победа над тем же соперником ничего не приносит.
rating-beside-computer = В рейтинг пошёл только результат людей между собой.
rating-provisional = Рейтинг со знаком «?» — предварительный: нужно сыграть { $games ->
    [one] { $games } рейтинговую партию
    [few] { $games } рейтинговые партии
   *[many] { $games } рейтинговых партий
} хотя бы с двумя соперниками.

## Числа, которые стоят в списках сами по себе

count-wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
count-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
# После списка имён.
and-more = и ещё { $count }
# Вместо имени того, кто удалил свои данные.
deleted-player = Удалённый игрок

## /leaderboard

command-leaderboard = лидеры
    .description = Кто лидирует на этом сервере и на каком месте вы
option-by = порядок
    .description = По какому показателю расставить игроков
choice-by-rating = По рейтингу
choice-by-wins = По победам
choice-by-streak = По лучшей серии побед
option-period = период
    .description = За этот сезон или за всё время
choice-period-season = Этот сезон
choice-period-all-time = За всё время
option-season = сезон
    .description = Номер прошлого сезона
option-leaderboard-page = страница
    .description = Какую страницу открыть

select-game = Игра
select-measure = Порядок
select-season = Сезон
# На первую страницу.
button-top = В начало
button-my-rank = Моё место

leaderboard-title = { $game }: лидеры
season-open = Сезон { $number } (идёт)
season-past = Сезон { $number }
# $time — например, «через 6 дней».
board-ends = закончится { $time }
# $time — дата.
board-ended = закончился { $time }
board-rank = **{ $rank }.**
board-you = **{ $name }** (вы)
# Коротко: в строке на телефоне около 35 знаков.
board-line-rating = { $rank } { $name } · **{ $rating }** · побед { $won }/{ $played }
# $wins и $games — это count-wins и count-games.
board-line-wins = { $rank } { $name } · **{ $wins }**, { $games }
board-line-streak = { $rank } { $name } · **{ $streak } подряд**, { $games }
board-provisional = Рейтинг со знаком «?» — предварительный и стоит ниже остальных: нужно сыграть { $games ->
    [one] { $games } рейтинговую партию
    [few] { $games } рейтинговые партии
   *[many] { $games } рейтинговых партий
} хотя бы с двумя соперниками.
board-page = Страница { $page } из { $pages } · { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[many] { $players } игроков
}
board-without-you = Вас в этой таблице нет.
board-empty = В этом сезоне нет рейтинговых партий в игре «{ $game }».
board-casual = В игре «{ $game }» здесь ещё не было рейтинговых партий, поэтому показаны победы в партиях без рейтинга. В рейтинг идут партии, где играют только люди.
board-no-games = В игре «{ $game }» здесь ещё не было партий: ни на рейтинг, ни без него. Откройте стол: `/play`.
board-keeps-up = Таблица обновляется сама.
refusal-no-such-season = На этом сервере нет сезона { $number }.

## Конец сезона

podium-title = Сезон { $number } окончен!
podium-picture = { $game } · сезон { $number }
podium-alt = Пьедестал. { $title }: { $names }
podium-afresh = Начался новый сезон. Сезонный рейтинг считается заново, а рейтинг за всё время сохраняется.
button-final-board = { $game }: итоги

## /profile

command-profile = профиль
    .description = Рейтинг, статистика и награды игрока
option-profile-player = игрок
    .description = Чей профиль; если не указать — ваш

profile-title = { $name } · { $game }
# За всё время.
profile-rating = Рейтинг **{ $rating }** · № { $rank } · пик { $peak }
profile-season = В этом сезоне **{ $rating }** · № { $rank }
profile-unrated = Рейтинга пока нет. В рейтинг идут партии, где играют только люди.
profile-no-games = В игре «{ $game }» на этом сервере пока нет сыгранных партий.
profile-games = Партий: **{ $games }** (рейтинговых: { $rated })
profile-wins = Побед: **{ $wins }** ({ $percent }%)
profile-streaks = Побед подряд: **{ $streak }**, рекорд — **{ $best }**
profile-fool = В дураках: **{ $count }** { $count ->
    [one] раз
    [few] раза
   *[many] раз
}
profile-fouls = Фолов: **{ $count }**
profile-forfeits = Технических поражений: **{ $count }**
# Сколько раз читатель сыграл лучше этого игрока, хуже и наравне.
profile-against = Ваш счёт с этим игроком: побед **{ $ahead }**, поражений **{ $behind }**, ничьих **{ $level }**
profile-never-met = В игре «{ $game }» вы ещё не играли друг против друга.
profile-chart = { $game }: рейтинг
profile-chart-alt = График рейтинга за { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[many] { $games } партий
}: от { $first } до { $last }.
profile-trophies = **Награды**
trophy-season = { $medal } Сезон { $number } · { $game } · { $date }
trophy-tournament = { $medal } { $title } · { $game } · { $date }
trophies-more = и ещё { $count ->
    [one] { $count } прежняя награда
    [few] { $count } прежние награды
   *[many] { $count } прежних наград
}
button-history = Сыгранные партии

## /history

command-history = история
    .description = Список сыгранных партий: посмотреть по ходам или скачать запись
option-history-player = игрок
    .description = Только партии этого игрока
option-history-number = номер
    .description = Открыть партию с этим номером

history-title = Сыгранные партии
history-title-of = Сыгранные партии: { $name }
history-empty = Сыгранных партий здесь пока нет. Откройте стол: `/play`.
history-name = { $game } · партия № { $number }
history-entry = **№ { $number }** { $verdict }
history-won = Победа: { $name }
history-fool = В дураках: { $name }
history-fools = В дураках: { $names }
history-forfeit = Тех. поражение: { $name }
history-foul = Фол: { $name }
history-draw = Ничья
history-voided = Аннулирована модератором
history-corrected = Исправлена организатором
history-every-game = Все игры
select-past-game = Посмотреть по ходам
button-newer = Позже
button-older = Раньше

replay-at-deal = Раздача
replay-at-move = Ход { $move } из { $moves }
replay-at-end = Конец партии
replay-hand = { $name }: { $cards }
replay-no-cards = нет карт
replay-aborted = Партию прервали, пока кого-то не было за столом.
replay-voided = Модератор аннулировал этот результат, и он нигде не учитывается.
replay-corrected = Организатор исправил этот результат в турнире, поэтому в рейтинге он не учитывается.
select-move = Перейти к ходу
# К началу партии.
button-deal = Раздача
# К концу партии.
button-last-move = Конец
button-download = Скачать
record-download =
    Это запись партии № { $number }. Чтобы проверить, что раздача была честной, выполните эту команду, подставив вместо HASH хеш, который показывал стол:
    `kozyr replay { $file } --hash HASH`
refusal-no-such-game = На этом сервере нет сыгранной партии № { $number }. Список — в `/history`.

## В личной переписке, где /profile и /history показывают личные партии

profile-private = Ваши личные партии, по сильнейшему компьютеру за столом
profile-level = Уровень «{ $level }»: **побед { $won } из { $played }**
profile-no-private-games = В игре «{ $game }» личных партий пока нет. `/play` здесь сразу раздаст карты.
history-title-private = Ваши личные партии
refusal-only-own-games-here = Здесь я показываю только ваши личные партии. Других игроков можно посмотреть на сервере.
refusal-no-such-game-of-yours = Партию № { $number } вы не играли. Ваши личные партии — в `/history`.

## Когда аннулирование меняет награды сезона

podium-title-corrected = Сезон { $number }: исправленный пьедестал
podium-corrected = Модератор аннулировал или вернул результаты, и награды распределены заново.
podium-emptied = Модератор аннулировал результаты, и наград за этот сезон больше ни у кого нет.

## Поделиться

button-share = Поделиться
button-step-through = По ходам
shared-by = Делится { $name }
shared-in = Опубликовано в { $channel }.
# На картинке, после названия игры.
board-picture-rating = рейтинг
board-picture-wins = победы
board-picture-streak = серии
board-won-of = побед { $won } из { $played }
refusal-shared-already = Вы только что этим поделились.
refusal-share-later = Снова поделиться можно будет { $time }.
refusal-cannot-share-here = Вы не можете писать в этот канал, поэтому и я не могу опубликовать это там за вас.
refusal-share-from-channel = Для этой партии у меня нет канала. Введите `/history number:{ $number }` там, где хотите её показать, и нажмите «Поделиться».
