# Имя — строчными буквами, без пробелов, до 32 знаков. Описание — до 100.
# В текстах команды названы по-английски: эти имена Discord принимает на любом языке.

command-play = играть
    .description = Сыграть с друзьями или компьютерами
command-play-jumma = джумма
    .description = Сыграть в «Джумму»: трое тянут и сбрасывают карты, а победитель кричит
command-play-sunny = солнышко
    .description = Сыграть в «Солнышко»: наберите карты из солнца и разыграйте их в дурака
command-play-durak = дурак
    .description = Сыграть в «Дурака»: ходите, отбивайтесь и не останьтесь с картами
command-games = партии
    .description = Показать ваши столы: сначала те, где ждут вас
command-hand = карты
    .description = Показать ваши карты здесь, только вам
command-table = стол
    .description = Перенести стол в конец канала
command-leave = выйти
    .description = Выйти из лобби или насовсем отдать своё место компьютеру
command-abort = прервать
    .description = Предложить прервать партию без результата; нужно согласие всех за столом
command-tables = столы
    .description = Показать открытые столы сервера и закрыть один из них
command-rules = правила
    .description = Прочитать правила игры
command-help = помощь
    .description = Что умеет бот и с чего начать
command-preferences = мои-настройки
    .description = Выбрать язык, колоду, порядок карт, напоминания, вызовы и текстовый режим

menu-challenge = Вызвать на партию

option-with = с
    .description = Кого позвать: место будет ждать этого человека
option-with2 = с2
    .description = Кого позвать ещё
option-with3 = с3
    .description = Кого позвать ещё
option-with4 = с4
    .description = Кого позвать ещё
option-with5 = с5
    .description = Кого позвать ещё
option-private = наедине
    .description = Тренировка: сразу сыграть с компьютерами, ничего не оставив в канале
option-level = уровень
    .description = Насколько сильно играют компьютеры
option-computers = компьютеры
    .description = Сколько компьютеров сядет за стол
option-game = игра
    .description = Какая игра
option-speed = темп
    .description = Сколько времени даётся на ход
choice-speed-fast = Блиц: 30 с на ход
choice-speed-normal = Стандарт: 90 с на ход
choice-speed-relaxed = Спокойно: 10 мин на ход
choice-speed-slow = Не спеша: 12 ч на ход
option-rated = рейтинг
    .description = False — без рейтинга, с подсказками. True — рейтинг между людьми, даже если играет компьютер
choice-rated-yes = На рейтинг
choice-rated-no = Без рейтинга, с подсказками
option-seats = места
    .description = Сколько мест за одним столом; кому не хватит, сядут за другие

refusal-servers-only = Это работает только на сервере.

## Для владельца бота

logged-in =
    Вход выполнен: { $name }. Пригласите бота на сервер по этой ссылке:
    { $invite }
refusal-token-rejected = Discord не принял токен. Сбросьте его в разделе Bot на https://discord.com/developers/applications и запишите новый в .env как DISCORD_TOKEN.
refusal-no-network = Нет связи с Discord по адресу { $host } ({ $reason }). Проверьте сеть и DISCORD_API_URL, если он задан.
refusal-gateway-closed = Discord окончательно закрыл соединение с кодом { $code }.
