## /settings: роли за результаты

button-roles = Роли
roles-title = Роли за результаты
roles-intro = Я выдаю и снимаю их по мере изменения результатов и никогда не снимаю роль, которую выдал не я.
role-deleted = Удалённая роль
select-achievement = Выдавать роль за…
select-untie = Больше не выдавать роль
button-create-role = Создать новую роль
select-existing-role = Или выберите существующую роль
button-tie-anyway = Всё равно выдавать
role-unchecked = Я не могу проверить, какие права у роли { $role } в скрытых от меня каналах ({ $count }). Если она даёт доступ к одному из них или право его модерировать, это получат и победители. Новая роль безопасна.
refusal-role-not-created = Discord не дал мне создать роль. На сервере их может быть не больше 250.
achievement-champion = { $game }: победа в турнире
    .about = Победителю последнего турнира, пока не закончится следующий.
achievement-leader = { $game }: лидерство в сезоне
    .about = Тому, кто в этом сезоне первый по рейтингу.
achievement-rating = { $game }: рейтинг от { $rating }
    .about = Всем, у кого рейтинг за всё время не ниже этого и уже не предварительный.
# В заголовке и подписи — до 45 знаков.
rating-form = Роль за рейтинг
    .label = Нужный рейтинг (все начинают с 1500)
# В журнале аудита сервера.
role-audit-given = Заслужена за карточным столом
role-audit-taken = Потеряна за карточным столом

refusal-bad-threshold = «{ $typed }» — не рейтинг от { $least } до { $most }. Введите, например, 1600.
refusal-too-many-rewards = Ролей за результаты может быть не больше { $most }. Сначала уберите одну.
refusal-role-moderates = У { $role } есть права модерации ({ $permissions }), поэтому давать её за результаты нельзя.
refusal-role-moderates-channel = У { $role } есть права модерации в { $channel } ({ $permissions }), поэтому давать её за результаты нельзя.
refusal-role-shelters = { $role } стоит выше { $moderators }, и те не смогут выгнать, забанить или отправить в тайм-аут её обладателей. Перетащите её ниже: Настройки сервера → Роли.
refusal-role-not-givable = Discord никому не позволяет выдавать { $role }. Выберите другую роль.
refusal-role-above-bot = { $role } стоит не ниже моей роли, поэтому я не могу её выдавать. Перетащите мою выше в настройках сервера, в разделе «Роли».
refusal-role-above-you = { $role } стоит не ниже вашей высшей роли, так что сами вы её выдать не могли бы.
refusal-role-needs-manage-roles = Для этого нужно право «Управлять ролями», как и для выдачи роли вручную.
refusal-roles-refused = Discord отклонил моё последнее изменение роли, пробую снова. Если сервер требует от модераторов двухфакторную аутентификацию, она нужна и владельцу бота.

## Права, как их называет Discord

permission-administrator = Администратор
permission-kick_members = Выгонять участников
permission-ban_members = Банить участников
permission-moderate_members = Отправлять участников в тайм-аут
permission-manage_guild = Управлять сервером
permission-manage_channels = Управлять каналами
permission-manage_roles = Управлять ролями
permission-manage_messages = Управлять сообщениями
permission-manage_threads = Управлять ветками
permission-manage_webhooks = Управлять вебхуками
permission-manage_expressions = Управлять выражениями
permission-manage_nicknames = Управлять никнеймами
permission-manage_events = Управлять событиями
permission-create_events = Создавать события
permission-view_audit_log = Просматривать журнал аудита
permission-view_guild_insights = Просматривать аналитику сервера
permission-mention_everyone = Упоминать всех
permission-mute_members = Отключать участникам микрофон
permission-deafen_members = Отключать участникам звук
permission-move_members = Перемещать участников
permission-pin_messages = Закреплять сообщения
permission-bypass_slowmode = Обходить медленный режим
