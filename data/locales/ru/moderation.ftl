# Имя команды или параметра — строчными буквами, без пробелов, до 32 знаков. Описание — до 100.

## /settings

command-settings = настройки-сервера
    .description = Выбрать каналы, варианты правил, сезоны, часовой пояс и язык сервера

settings-title = Настройки сервера
settings-channels-all = **Каналы** для столов: любые
settings-channels-some = **Каналы** для столов: только эти
settings-channels-gone = **Каналы:** все разрешённые удалены, поэтому открыть стол негде.
select-channels = Выбрать каналы
button-all-channels = Разрешить все каналы
settings-speed = **Темп по умолчанию**
settings-season_length = **Сезоны**
choice-season_length-monthly = Новый сезон раз в месяц
choice-season_length-quarterly = Новый сезон раз в квартал
choice-season_length-manual = Завершать вручную
settings-language = **Язык** общих сообщений
settings-language-auto = Как у сервера в Discord
settings-organiser = **Ещё организаторы турниров**
select-organiser = Выберите роль
settings-time-zone = **Пояс**: { $zone }, сейчас { $time }
button-time-zone = Часовой пояс
button-house-rules = Правила
settings-rules-title = { $game }: варианты правил
settings-rules-intro = Они действуют за новыми столами, если в `/play` не указано иное.
# В заголовке и подписи — до 45 знаков.
time-zone-form = Часовой пояс
    .label = Город, пояс или смещение
    .hint = Москва, Europe/Berlin, UTC+3
refusal-unknown-time-zone = Я не знаю часового пояса «{ $zone }». Напишите ближайший крупный город, например Москва или Новосибирск, или смещение, например UTC+3.
refusal-misspelt-time-zone = Я не знаю часового пояса «{ $zone }». Может быть, { $guess }?

## /results

command-results = результаты
    .description = Управлять результатами и таблицами лидеров на сервере
command-results-void = аннулировать
    .description = Исключить партию из рейтингов и таблиц или вернуть её
option-results-void-number = номер
    .description = Номер партии в /history
command-results-export = скачать
    .description = Скачать все результаты сервера в CSV и для Excel
command-results-post = вывесить
    .description = Вывесить здесь таблицу лидеров, которая обновляется сама
command-results-unpost = снять
    .description = Снять вывешенную таблицу лидеров
command-results-end-season = завершить-сезон
    .description = Завершить сезон сейчас и объявить призёров

button-void = Аннулировать…
button-restore = Восстановить…
button-void-confirm = Да, аннулировать
button-restore-confirm = Да, восстановить
void-question = Аннулировать этот результат? Он перестанет учитываться, и все рейтинги будут пересчитаны без него. Позже его можно восстановить.
restore-question = Этот результат аннулирован. Восстановить его? Все рейтинги будут пересчитаны с его учётом.
void-in-tournament = Это турнирная партия. Таблица самого турнира не изменится.
void-done = Партия № { $number } аннулирована. Рейтинги пересчитываются, таблицы скоро обновятся.
restore-done = Партия № { $number } снова учитывается. Рейтинги пересчитываются, таблицы скоро обновятся.

export-done = Вот результаты этого сервера: по строке на каждого игрока в каждой партии.
export-part = Вот часть { $part } результатов этого сервера. Сейчас придёт следующая.
export-last-part = Вот часть { $part } результатов этого сервера, последняя.
refusal-no-results = На этом сервере пока нет сыгранных партий.
refusal-export-under-way = Выгрузка уже идёт. Попробуйте снова, когда она придёт.

board-posted = Таблица вывешена и обновляется после каждой партии. Чтобы перенести её, вывесите заново, а чтобы снять — `/results unpost`.
board-unposted = Таблица лидеров игры «{ $game }» снята.
refusal-no-posted-board = Таблица лидеров игры «{ $game }» на этом сервере не вывешена.
refusal-cannot-post-board = Чтобы обновлять здесь таблицу, мне нужны права «Просматривать канал» и «Отправлять сообщения», а в ветке — «Отправлять сообщения в ветках».

season-end-question = Завершить сезон { $number } сейчас? Призёры будут объявлены и получат награды, а сезонный рейтинг начнётся заново. Отменить это нельзя.
season-end-barred = Сейчас отстранены и потому навсегда останутся вне итоговой таблицы и пьедестала: { $players }
button-end-season = Завершить сезон { $number }
season-end-done = Сезон { $number } завершён, начался следующий.
refusal-season-over = Сезон { $number } уже завершён.
refusal-season-empty = В этом сезоне ещё не было рейтинговых партий, так что завершать нечего.

## Отстранения

refusal-barred-for-good = Модераторы этого сервера отстранили вас от игры.
refusal-barred-until = Модераторы этого сервера отстранили вас от игры до <t:{ $moment }:f>.

## /settings: объявления

button-announcing = Объявления
settings-announce_channel = Канал для объявлений о **турнирах**
    .unset = Не объявлять
settings-announce_role = **Роль**, которую при этом упомянуть
    .unset = Никого
settings-events-on = **События Discord:** назначенные турниры видны и там.
settings-events-off = **События Discord:** турниры там не видны.
button-events-on = Показывать в событиях
button-events-off = Не показывать
settings-puzzle_channel = Канал для **задачи дня**
    .unset = Не публиковать
refusal-cannot-announce = Я не могу писать в { $channel }. Нужен текстовый канал, где у меня есть права «Просматривать канал» и «Отправлять сообщения».
refusal-role-not-pingable = Я не могу упомянуть { $role }. Возьмите роль, которую разрешено @упоминать всем.
refusal-role-organises = Роль, которую дают за результаты, не может быть ролью организаторов.
permission-asked = ⚠️ Для этого мне нужно право **{ $permission }**. [Выдайте его](<{ $link }>) или включите у моей роли.
