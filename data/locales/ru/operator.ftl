## Файлы

refusal-cannot-read = Не удаётся прочитать { $file }: { $reason }.
refusal-cannot-write = Не удаётся записать { $file }: { $reason }.
refusal-save-onto-other = { $file } уже существует и не является записью партии, поэтому файл не тронут. Выберите другой файл.

## Настройки

refusal-env-unreadable = Не удаётся прочитать настройки из { $file }: { $reason }.
env-named-txt = Здесь нет .env, но есть .env.txt, который не читается. Это расширение добавляет Блокнот. Переименуйте файл в .env.
refusal-env-encoding = { $file } — не текст в UTF-8. Откройте файл в редакторе и сохраните в этой кодировке.
refusal-env-line = Строка { $line } в { $file } — не настройка. Пишите ИМЯ=значение и закрывайте кавычки.
refusal-bad-settings =
    Исправьте эти настройки в .env или в переменных окружения:
    { $problems }
setting-bad = В { $name } стоит «{ $value }». { $expected }
setting-bad-token = В DISCORD_TOKEN есть пробелы или знаки, которых в токене не бывает. Скопируйте его заново.
setting-no-language = В KOZYR_LANGUAGE стоит «{ $value }», но такого языка Kozyr не знает. Есть { $known }.
refusal-metrics-port = Не удаётся отдавать метрики по адресу { $address }, порт { $port }: { $reason }. Измените KOZYR_METRICS_PORT или KOZYR_METRICS_ADDRESS.
refusal-outside-volume = { $name } указывает на { $path }. Это вне тома { $volume }, и данные пропадут вместе с контейнером. Уберите { $name } из настроек контейнера.
setting-expects =
    .api_url = Нужен адрес с http:// или https://, например https://discord.com/api/v10.
    .gateway_url = Нужен адрес с ws:// или wss://, например wss://gateway.discord.gg.
    .backups = Нужно целое число или 0, чтобы не делать копий.
    .backup_folder = Это должен быть путь к папке, а не к файлу. Вместо незаданных переменных впишите их значения.
    .metrics_port = Нужен порт от 1 до 65535, например 9464, или пустое значение, чтобы отключить метрики.
    .metrics_address = Нужен адрес этого компьютера, например 127.0.0.1.
    .database = Это должен быть путь к файлу. Вместо незаданных переменных впишите их значения. Кавычки допустимы только в .env, а вокруг обратных косых черт — только одинарные.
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
    .volume = Это должен быть путь к папке.

## Первый запуск

refusal-token-missing = Нет токена Discord. Задайте DISCORD_TOKEN в .env или в переменных окружения либо запустите Kozyr в терминале: он подскажет, что делать.
welcome-title = Добро пожаловать в Kozyr
welcome-steps =
    Для Kozyr нужен собственный бот в Discord. Создать его можно бесплатно:

      1. Откройте https://discord.com/developers/applications и нажмите New Application.
      2. Придумайте название и откройте страницу Bot. Privileged intents не нужны.
      3. Чтобы добавлять бота на серверы могли только вы, на странице Installation
         выберите для Install Link значение None, а потом на странице Bot выключите
         Public Bot. Чтобы могли все, добавьте scope «bot» в Installation → Guild Install.
      4. На странице Bot нажмите Reset Token, скопируйте токен и вставьте его сюда.

    После этого Kozyr войдёт в Discord и покажет ссылку, чтобы пригласить его на сервер.
    Токена пока нет? Нажмите Enter, чтобы сыграть здесь или открыть демо в браузере, или Ctrl-C, чтобы выйти.
welcome-prompt = Токен (его не будет видно) или Enter — игра или демо:
welcome-not-a-token = Это не токен бота: в токене три части, разделённые точками. Скопируйте его со страницы Bot.
welcome-which-game = Что выберете? Введите номер или нажмите Enter, чтобы вернуться:
welcome-saved = Токен сохранён в { $file }. Читать этот файл можете только вы.

## kozyr doctor

doctor-subject =
    .settings = Настройки
    .database = База данных
    .token = Токен
    .commands = Команды
    .bot = Бот
    .gateway = Шлюз
    .heartbeat = Пульс
    .tables = Столы
    .backups = Резервные копии
    .privacy = Политика конфиденциальности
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
    .unwell = Работающий бот сообщает о неполадке. Выполните: kozyr status
    .older = Она от старой версии. При запуске бот сделает резервную копию и обновит её.
    .set-aside = Не удалось прочитать и пришлось отложить партий: { $count }. Их столы названы в журнале.
doctor-token = В Discord это { $name }. Пригласите бота по ссылке { $link }
doctor-backups-unwritable = { $path } — не папка, в которую может писать этот пользователь. Исправьте это или задайте KOZYR_BACKUP_FOLDER.
doctor-no-privacy-policy = У приложения её нет, а Discord её требует. Опубликуйте docs/privacy.md и укажите адрес в Developer Portal, в разделе General Information. Тогда /privacy будет на неё ссылаться.
doctor-commands =
    .current = В Discord команды этой версии.
    .stale = В Discord нет команд этой версии. Запустите бота, и он их отправит.
    .unchecked = Без входа в Discord их не проверить.

## kozyr backup

backup-done = Резервная копия { $source } сохранена в { $target }.

## kozyr restore

usage-restore = Заменить базу данных резервной копией. Сначала остановите бота.
    .file = резервная копия
    .yes = не спрашивать подтверждения
restoring-contents = Копия { $file } цела, данные на { $moment }. Сыграно партий: { $games }. Открыто столов: { $tables }.
restoring-question = Заменить ею { $path }? Всё, что было позже, отменится, но удалённые личные данные не вернутся. [д/Н]
restoring-done = База { $path } восстановлена. Запустите бота.
restoring-kept = Прежняя база сохранена как { $kept }.
refusal-not-confirmed = Ничего не изменено. Чтобы продолжить, ответьте «д» или добавьте --yes.
refusal-restore-unfit = Файл { $path } повреждён или не является копией Kozyr. Ничего не изменилось. Попробуйте более старую.
refusal-restore-folder = { $path } — это папка. Укажите одну из копий в ней.
refusal-restore-itself = { $path } — рабочая база данных. Укажите резервную копию.
usage-create = Создать пустую базу данных, даже если рядом есть резервные копии другой.
creating-done = { $path } — новая пустая база данных. Запустите бота.
refusal-database-exists = По пути { $path } уже есть база данных, она не тронута.
usage-adopt = Передать базу данных приложению, чей токен задан. Сначала остановите бота.
adopting-lacks = Серверов из базы данных, где этого бота нет: { $count }. При первом запуске их партии и турниры завершатся, а через 30 дней их данные будут удалены. Сначала пригласите бота туда: { $link }
adopting-question = Передать { $path } боту { $name }? Прежний бот больше не сможет ею пользоваться. [д/Н]
adopting-done = { $path } теперь принадлежит этому приложению. Запустите бота, и он заново покажет открытые столы.
adopting-needless = { $path } уже принадлежит этому приложению.

## kozyr status

usage-status = Показать, всё ли в порядке с работающим ботом. Если нет, код выхода — 1.
status =
    .stopped = С базой { $path } никакой бот не работает.
    .starting = Он ещё открывает { $path }.
    .silent = Он молчит уже { $seconds } с. Он завис, или на диске с { $path } нет места.
    .running = Kozyr { $version } работает.
    .connecting = Соединения с Discord ещё нет.
    .cut-off = Discord не отвечает. Пока бот переподключается, часы стоят.
    .connected = Соединение есть. Серверов: { $servers }.
    .database = В { $path } не удаётся писать. Возможно, диск заполнен или базу заблокировала другая программа.
    .damage = База { $path } повреждена. Остановите бота и восстановите резервную копию: kozyr restore ФАЙЛ
    .open = { $path }
    .heartbeat = { $seconds } с назад.
    .tables = Партий: { $games }. Лобби: { $lobbies }.
    .backup = Последняя — { $newest }.
    .old-backup = За сегодня и вчера копий нет; последняя — { $newest }. Если через минуту после запуска новой нет, смотрите журнал.
    .no-backup = Ежедневной копии ещё нет. Первая делается через минуту после запуска; если её нет, смотрите журнал.
    .backups-off = Отключены: в KOZYR_BACKUPS стоит 0.
