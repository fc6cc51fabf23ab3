# Ответы, означающие «да», через пробел.
terminal-yes = д да y yes

## --help

usage = Карточный стол для Discord. Без команды запускает бота.
    .version = показать версию
    .language = язык терминала
usage-run = Запустить бота.
usage-play = Сыграть партию с компьютером. Токен не нужен.
    .sides = pairs: вы и компьютер напротив играете против двух других
    .players = сколько мест за столом, считая ваше
    .level = один уровень на все компьютеры или свой для каждого (по умолчанию medium)
    .seed = любой текст: тот же ключ даёт ту же раздачу
    .save = куда сохранить запись партии
usage-replay = Показать записанную партию ход за ходом.
    .file = одна запись или по одной в строке; - читает строки со стандартного ввода
    .json = вывести последнюю позицию каждой записи строкой JSON
    .hash = сверить запись с хешем, который показывал стол
    .suggest = добавить ход, который сделал бы компьютер этого уровня
usage-doctor = Проверить настройки, базу данных, токен и команды.
usage-backup = Скопировать базу данных. Можно и при работающем боте.
    .file = файл или папка для копии с датой; по умолчанию папка ежедневных копий

## Стол словами

board-title = { $game }, { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
board-seat = { $name }: { $cards }
board-place = { $place }-е место, { $name }: { $cards }
board-no-cards = нет карт
board-hand = Ваши карты: { $cards }
board-partner = В паре с вами: { $name }
board-epaulettes = { $name } получает погоны: { $card }.
board-void = Партия не засчитана: победителя нет.

board-jumma-turn = Ход { $turn } из { $last }. Карт в колоде: { $reserve }.
board-jumma-pile = Верхняя карта сброса: { $card }
board-jumma-taken = Ваша новая карта: { $card }

board-trump = Козыри: { $suit } { $sign }
board-sunny-sun = Солнце: { $cards }. Карт в колоде: { $stock }.
board-sunny-turned = Вы открываете { $card } и обязаны забрать карту из солнца.
board-durak-stock = Карт в колоде: { $stock }, последняя — { $card }. В отбое: { $discarded }.
board-durak-no-stock = Колода кончилась. В отбое: { $discarded }.
board-bout = { $attacker } ходит, { $defender } отбивается, не больше { $limit ->
    [one] { $limit } карты
    [few] { $limit } карт
   *[many] { $limit } карт
}.
board-taking = { $defender } берёт, всего можно дать не больше { $limit ->
    [one] { $limit } карты
    [few] { $limit } карт
   *[many] { $limit } карт
}.
board-beaten = { $card }, сверху { $by }
board-unbeaten = { $card } — надо побить

## kozyr play

# События называют человека в третьем лице: «Игрок сдаёт».
play-person = Игрок
play-computer = Компьютер { $number } ({ $level })
play-how = Вы — Игрок. Введите номер хода, его название или просто карты, например 7ч (масти: т ♣, б ♦, ч ♥, п ♠). Ещё можно: подсказка, помощь, выход.
# Слова для каждой команды, через пробел. Английское имя работает всегда.
play-command =
    .hint = подсказка совет п h
    .help = помощь справка ?
    .quit = выход выйти q exit
play-your-move = Ваш ход
play-prompt = Ход:
play-hint = Подсказка — { $number }. { $move }. { $reason }
play-call = Ваши карты летят на стол. Кричите ДЖУММА заглавными буквами, иначе партия не засчитается!
play-shout = Крик:
play-over = Партия окончена
play-deal-again = Сдать заново? [Д/н]
play-seed = Ключ раздачи (--seed): { $seed }
play-left = Вы уходите из-за стола.
play-saved = Запись партии сохранена в { $file }.

refusal-no-such-number = Ходы пронумерованы от 1 до { $last }.
refusal-which-move = Какой именно? { $moves }
refusal-level-count = Уровней в --level: { $given }, а компьютеров за столом: { $count }. Укажите один уровень на всех или по одному на каждого.

## kozyr replay

replay-seat = Игрок { $seat }
replay-to-move = Ходит { $name }. Возможные ходы — { $moves }
replay-suggestion = { $level } советует — { $move }
replay-hash-matches = Ключ раздачи совпадает с хешем: порядок карт был задан до начала партии.
replay-bad-record = Строка { $line }: { $problem }
replay-bad-move = Строка { $line }, ход { $move }: { $problem }

refusal-hash-malformed = «{ $value }» — не хеш стола: в хеше 64 шестнадцатеричные цифры.
refusal-hash-differs = Запись не совпадает с этим хешем. Хеш её ключа раздачи: { $actual }.
refusal-hash-not-dealt = Запись сама задаёт карты в поле «deck» или «start», поэтому хешем её не проверить.
