## Для игроков

refusal-storage-locked = База данных бота занята, поэтому ничего не сохранилось и не изменилось. Попробуйте чуть позже.
refusal-storage-full = У бота кончилось место на диске, поэтому ничего не сохранилось и не изменилось. Сообщите владельцу бота.
refusal-storage-failed = Бот не может писать на диск, поэтому ничего не сохранилось и не изменилось. Сообщите владельцу бота.
refusal-storage-damaged = База данных бота повреждена, поэтому ничего не вышло и не изменилось. Сообщите владельцу бота.

## Для владельца бота

refusal-database-in-use = С базой { $path } уже работает другой Kozyr. Остановите его или укажите в KOZYR_DATABASE другой файл.
refusal-database-too-new = База { $path } записана более новой версией Kozyr (схема { $found }, а эта версия знает { $latest }) и осталась нетронутой. Обновите Kozyr или восстановите старую резервную копию.
refusal-database-foreign = База { $path } принадлежит другой программе и осталась нетронутой. Укажите в KOZYR_DATABASE другой файл.
refusal-database-lost = По пути { $path } нет базы данных, но есть резервные копии, поэтому новая не создана. Если путь неверен, исправьте KOZYR_DATABASE. Если база потеряна: kozyr restore { $newest }
    Чтобы начать с пустой: kozyr create
refusal-database-not-yours = { $path } принадлежит другому приложению Discord, а не { $name }, и осталась нетронутой. Проверьте DISCORD_TOKEN. Для тестового бота укажите в KOZYR_DATABASE файл в другой папке. Чтобы насовсем перейти на это приложение: kozyr adopt
refusal-database-unusable = Не удаётся использовать { $path }: { $reason }.
refusal-database-damaged = Файл { $path } повреждён или не является базой данных ({ $reason }) и остался нетронутым. Остановите бота и восстановите резервную копию: kozyr restore ФАЙЛ
refusal-database-unwritable = Этот пользователь не может писать в { $path } или в папку с ней. Смените владельца или права либо укажите в KOZYR_DATABASE другой файл.
refusal-database-is-folder = { $path } — это папка. Укажите в KOZYR_DATABASE файл, например kozyr.db в этой папке.
refusal-sqlite-too-old = В этом Python стоит SQLite { $found }, а Kozyr нужна версия не ниже { $needed }. Обновите SQLite в системе или возьмите Python из `uv python install`.
refusal-database-missing = По пути { $path } нет базы данных. Бот создаёт её при первом запуске там, где указано в KOZYR_DATABASE.
refusal-backup-onto-itself = { $path } — рабочая база данных. Выберите для резервной копии другой файл.
refusal-backup-onto-other = { $path } уже существует и не является резервной копией этой базы данных, поэтому файл не тронут. Выберите для резервной копии другой файл.
