## В терминале

usage-demo = Попробовать бота в браузере, в симуляции Discord. Токен не нужен.
    .port = порт на 127.0.0.1; по умолчанию любой свободный
demo-ready =
    Откройте этот адрес в браузере:

      { $address }

    Это настоящий бот в имитации Discord, и ничего не покидает этот компьютер. После
    выхода ничего не сохраняется. Выйти: Ctrl-C.
refusal-demo-not-installed =
    Для демо нужно дополнение kozyr[demo]. Выполните в клоне Kozyr одну из команд:
      uv run --extra demo bot.py demo
      uv tool install --reinstall '.[demo]'
      pipx install --force '.[demo]'
refusal-demo-port = Не удаётся открыть страницу демо: { $reason }. Попробуйте другой --port.
welcome-demo = Демо: весь бот в браузере, в симуляции Discord

## На странице

demo-server = Демо Kozyr
demo-channel = игры
demo-seat = Игрок { $number }
demo-regular = Компьютер { $level } { $number }
demo-role =
    .moderator = Модератор
    .champion = Чемпион
demo-tour =
    .shared = Стол на два места
    .lesson = Урок
    .puzzle = Задача дня
    .leaderboard = Таблица лидеров
    .arena = Короткая арена
demo-page =
    .title = Демо Kozyr
    .welcome =
        ### Добро пожаловать в Kozyr
        Это настоящий бот в имитации Discord. Стол виден всем в канале, а ваши карты приходят в личные сообщения.
    .about = { "" }-# Введите внизу `/`, чтобы увидеть все команды. Вверху можно пересесть и сыграть с собой; точка показывает, чей ход.
    .dm = Личные сообщения
    .seat = Место
    .private = Это видите только вы
    .dismiss = Скрыть
    .type = Введите / для команд
    .send = Отправить
    .cancel = Отмена
    .done = Готово
    .ended = Демо завершено. Запустите его снова в терминале.
refusal-demo-changed = Это сообщение только что изменилось. Попробуйте ещё раз.
refusal-demo-no-command = Такой команды здесь нет. Введите /, чтобы увидеть все.
refusal-demo-option-missing = Этой команде нужен параметр { $option }.
refusal-demo-option-unknown = У этой команды нет параметра «{ $option }». Параметры пишутся так: имя:значение.
refusal-demo-value = «{ $value }» не подходит для параметра { $option }.
refusal-demo-refused = Discord не отправил бы это: { $reason }
