## Файлы

refusal-cannot-read = Не удаётся прочитать { $file }: { $reason }.
refusal-cannot-write = Не удаётся записать { $file }: { $reason }.

## Настройки

refusal-env-unreadable = Не удаётся прочитать настройки из { $file }: { $reason }.
refusal-env-line = Строка { $line } в { $file } — не настройка. Пишите ИМЯ=значение и закрывайте кавычки.
refusal-bad-settings =
    Исправьте эти настройки в .env или в переменных окружения:
    { $problems }
setting-bad = В { $name } стоит «{ $value }». { $expected }
setting-bad-token = В DISCORD_TOKEN есть пробелы или знаки, которых в токене не бывает. Скопируйте его заново.
setting-expects =
    .api_url = Нужен адрес с http:// или https://, например https://discord.com/api/v10.
    .gateway_url = Нужен адрес с ws:// или wss://, например wss://gateway.discord.gg.
    .database = Нужен путь к файлу.
    .pace = Нужно число секунд от 0 до 20, например 1.5.
    .pictures = Нужно true или false.
    .lobby_minutes = Нужно число минут больше 0 и не больше 10080 (неделя).
    .tables_per_player = Нужно целое число не меньше 1.
    .tables_per_server = Нужно целое число не меньше 1.
    .clicks_per_second = Нужно число больше 0.
    .requests_per_second = Нужно целое число не меньше 1.
    .workers = Нужно целое число от 1 до 61.
    .log_level = Нужно debug, info, warning или error.
    .language = Нужен код языка, например ru.

## Первый запуск

refusal-token-missing = Нет токена Discord. Задайте DISCORD_TOKEN в .env или в переменных окружения либо запустите Kozyr в терминале: он подскажет, что делать.
welcome-title = Добро пожаловать в Kozyr
welcome-steps =
    Для Kozyr нужен собственный бот в Discord. Создать его можно бесплатно:

      1. Откройте https://discord.com/developers/applications и нажмите New Application.
      2. Придумайте название и откройте страницу Bot. Privileged intents не нужны.
      3. Нажмите Reset Token, скопируйте токен и вставьте его сюда.

    После этого Kozyr войдёт в Discord и покажет ссылку, чтобы пригласить его на сервер.
    Токена пока нет? Нажмите Enter, чтобы сыграть прямо здесь, или Ctrl-C, чтобы выйти.
welcome-prompt = Токен (его не будет видно) или Enter, чтобы сыграть:
welcome-not-a-token = Это не токен бота: в токене три части, разделённые точками. Скопируйте его со страницы Bot.
welcome-which-game = Во что сыграем? Введите номер или нажмите Enter, чтобы вернуться:
welcome-saved = Токен сохранён в { $file }. Читать этот файл можете только вы.

## kozyr doctor

doctor-subject =
    .settings = Настройки
    .database = База данных
    .token = Токен
    .commands = Команды
doctor-verdict =
    .ok = [ок] { $subject }: { $text }
    .note = [внимание] { $subject }: { $text }
    .failed = [ОШИБКА] { $subject }: { $text }
doctor-settings-ok = Все значения допустимы.
doctor-run-again = Для остальных проверок нужны настройки. Исправьте их и запустите проверку снова.
doctor-unknown-setting = Настройки { $name } не существует, она пропущена. Может быть, { $nearest }?
doctor-overridden = Значения { $name } в окружении и в .env различаются. Действует то, что в окружении.
doctor-env-readable = Токен в .env могут прочитать другие пользователи. Выполните: chmod 600 .env
doctor-database =
    .new = Её пока нет. Бот создаст { $path } при запуске.
    .sound = { $path } в порядке.
    .running = { $path } в порядке, с ней работает бот.
    .older = Она от старой версии. При запуске бот сделает резервную копию и обновит её.
    .set-aside = Не удалось прочитать и пришлось отложить партий: { $count }. Их столы названы в журнале.
doctor-token = В Discord это { $name }. Пригласите бота по ссылке { $link }
doctor-commands =
    .current = В Discord команды этой версии.
    .stale = В Discord нет команд этой версии. Запустите бота, и он их отправит.
    .unchecked = Без входа в Discord их не проверить.

## kozyr backup

backup-done = Резервная копия { $source } сохранена в { $target }.
