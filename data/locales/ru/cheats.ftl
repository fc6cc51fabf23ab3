# Имена команд и параметров — строчными буквами, без пробелов, до 32 знаков.
# Описания — до 100.

## /moderate

command-moderate = модерация
    .description = Разобраться с нечестной игрой и посмотреть, что делали модераторы
command-moderate-bar = отстранить
    .description = Отстранить участника от игры и убрать из таблиц; в начатых партиях — тех. поражение
option-moderate-bar-player = игрок
    .description = Кого отстранить
option-moderate-bar-days = дни
    .description = На сколько дней; если не указать — навсегда
option-moderate-bar-reason = причина
    .description = Для журнала. Участник сможет прочитать её в своих данных
command-moderate-lift = допустить
    .description = Снять с участника отстранение
option-moderate-lift-player = игрок
    .description = Кого допустить к игре
command-moderate-bars = отстранённые
    .description = Показать, кто отстранён
command-moderate-void = аннулировать
    .description = Аннулировать все партии игрока или пары; это можно отменить
option-moderate-void-player = игрок
    .description = Чьи партии аннулировать
option-moderate-void-opponent = соперник
    .description = Только партии с этим соперником
command-moderate-suspects = подозрения
    .description = Показать пары игроков, чьи партии похожи на договорные
command-moderate-log = журнал
    .description = Посмотреть, что делали модераторы и организаторы

bar-for-good = навсегда
bar-until = до { $time }
# $length — это bar-for-good или bar-until.
bar-done = { $player }: отстранение от игры и таблиц { $length }. Результаты остаются, пока вы не примените `/moderate void`. Снять отстранение — `/moderate lift`.
bar-shorten = { $player }: уже действует отстранение { $old }. Заменить его более коротким, { $new }?
button-shorten-bar = Сократить срок
lift-done = { $player } снова может играть и возвращается в таблицы.
refusal-not-barred = У { $player } нет отстранения. Список — в `/moderate bars`.
bars-title = Отстранённые участники
bars-none = Никто не отстранён.
select-lift = Снять отстранение
choice-lift = Снять отстранение № { $number }

suspects-title = Подозрительные пары
suspects-none = Таких пар нет: никто не дарит раз за разом технические победы одному сопернику и не играет только ради проигрыша ему.
suspects-pair = **{ $number }.** { $gainer } против { $giver }
suspects-figures = Побед { $wins } из { $games }, из них технических: { $forfeits } · рейтинг { $gain } · всего партий у проигравшего: { $all }
suspects-caution = Цифры — не доказательство. Партии по ходам можно посмотреть в `/history`.
button-void-pair = Аннулировать { $number }…

# $games — например, «5 партий».
void-player-question = Аннулировать все здешние партии игрока { $player } ({ $games })?
void-pair-question = Аннулировать все общие партии { $player } и { $other } ({ $games })?
void-many-effect = Они не будут учитываться ни для кого из сидевших за столом, рейтинги и награды сезонов пересчитаются. Турнирные таблицы не изменятся. Это можно отменить.
button-void-many = Аннулировать
void-many-done = Аннулировано: { $games }. Таблицы скоро обновятся. Отменить можно и позже, в `/moderate log`.
void-trophies = Эти награды получены с учётом аннулированных партий. Если забрать награду, игрок будет дисквалифицирован в том турнире, а остальные поднимутся выше. Отменить это нельзя.
void-trophy = **{ $number }.** { $player }: место { $place } в турнире «{ $tournament }»
button-take-trophy = Забрать награду { $number }
button-undo = Отменить
button-undo-entry = Отменить { $number }
undo-done = Возвращено: { $games }. Таблицы скоро обновятся.
refusal-nothing-to-void = Таких партий, которые ещё учитываются, нет.
refusal-nothing-to-undo = Эти партии уже возвращены.

## Журнал. Каждая запись идёт после имени того, кто это сделал.

log-title = Журнал модерации
log-empty = В журнале пока пусто.
log-barred-for-good = отстраняет { $player } навсегда
log-barred-until = отстраняет { $player } до { $until }
log-lifted = снимает отстранение с { $player }
log-voided-player = аннулирует партии { $player } ({ $count })
log-voided-pair = аннулирует партии между { $player } и { $other } ({ $count })
log-void-undone = возвращает аннулированные партии ({ $count })
log-game-void = аннулирует партию № { $number }
log-game-restore = возвращает партию № { $number }
log-season-ended = завершает сезон { $number }
log-exported = скачивает результаты
log-board-posted = публикует таблицу игры «{ $game }»
log-board-unposted = убирает таблицу игры «{ $game }»
log-table-ended = закрывает стол игры «{ $game }»
log-role-tied = назначает { $role } за результаты в игре «{ $game }»
log-role-untied = отменяет { $role } за результаты в игре «{ $game }»
log-house-rules = меняет варианты правил игры «{ $game }»
log-setting-channels = меняет разрешённые каналы
log-setting-speed = меняет темп по умолчанию
log-setting-season_length = меняет длину сезонов
log-setting-language = меняет язык
log-setting-time_zone = меняет часовой пояс
log-setting-organiser_role = меняет роль организаторов
log-setting-announce_channel = меняет канал объявлений
log-setting-announce_role = меняет роль для упоминания в объявлениях
log-setting-scheduled_events = включает или выключает события Discord
log-setting-puzzle_channel = меняет канал задачи дня
