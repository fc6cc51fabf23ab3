game-jumma = Джумма
    .pitch = Соберите комбинацию, бросьте карты на стол и крикните.
game-sunny = Солнышко
    .pitch = Наберите карты из солнца, а потом разыграйте их в дурака.

level-easy = Новичок
level-medium = Любитель
level-hard = Мастер

## Домашние правила. Каждый вариант должен быть понятен без названия параметра.

option-sets = каре
    .description = Сколько каре нужно для победы
choice-sets-1 = Хватит одного каре
choice-sets-3 = Три каре (долгая игра)
option-draw = добор
    .description = Откуда можно брать карту
choice-draw-reserve = Брать только из колоды
choice-draw-either = Из колоды или сброса
option-call = объявление
    .description = Как объявляют победу
choice-call-ritual = Объявление с фолами
choice-call-quick = Быстрое объявление
option-deck = колода
    .description = Сколько карт в колоде
choice-deck-36 = 36 карт
choice-deck-52 = 52 карты
option-variant = вариант
    .description = Можно ли переводить
choice-variant-throw-in = Подкидной дурак
choice-variant-transfer = Переводной дурак
option-throwers = подкидывают
    .description = Кто может подкидывать
choice-throwers-all = Подкидывают все
choice-throwers-neighbours = Подкидывают соседи
option-sides = пары
    .description = Каждый играет за себя или четверо играют парами
choice-sides-solo = Каждый за себя
choice-sides-pairs = Двое на двое
option-version = версия
    .description = Обычная быстрая игра или оригинал Скабока: три каре и добор из сброса
choice-version-usual = Обычная игра
choice-version-original = Оригинал Скабока
choice-lead-at-dealer = Ход под дурака
option-leftovers = остаток
    .description = Куда идут последние карты солнца
choice-leftovers-aside = Остаток солнца в отбой
choice-leftovers-take = Остаток солнца в руку

## Ходы

move-draw = Взять из колоды
move-pick = Взять из сброса
move-discard = Сбросить: { $cards }
move-throw = Объявить Джумму!
move-capture = Забрать: { $cards }
move-attack = Ходить: { $cards }
move-beat = Отбиться: { $cards }
move-transfer = Перевести: { $cards }
move-add = Подкинуть: { $cards }
move-take = Взять
move-pass = Пас

## События

event-jumma-deal = { $name } сдаёт. В сброс ложится { $cards }.
event-jumma-draw = { $name } берёт из колоды.
event-jumma-pick = { $name } берёт из сброса: { $cards }.
event-jumma-discard = { $name } сбрасывает: { $cards }.
event-jumma-reshuffle = Сброс перетасован и стал новой колодой.
event-jumma-throw = { $name } бросает на стол: { $cards }.
event-jumma-win = { $name } побеждает!
event-jumma-face-down = Фол! Карта упала рубашкой вверх.
event-jumma-stray = Фол! Карта прилипла к руке.
event-jumma-quiet = Фол! Громкого «ДЖУММА» не прозвучало.
event-jumma-stalled = 150 ходов, а победителя нет: ничья.

event-sunny-deal = { $name } выкладывает солнце: { $cards }.
event-sunny-trump = Козырь — { $cards }.
event-sunny-capture = { $name } забирает: { $first } и { $second }.
event-sunny-miss = { $name } открывает карту: { $cards } ложится в солнце.
event-sunny-leftovers = { $name } забирает остаток солнца: { $cards }.
event-sunny-aside = Солнце заходит, в отбой { $count ->
    [1] идёт
   *[other] идут
} { $cards }.
event-sunny-first-lead = Начинается дурак, ходит { $name }.

# События без названия игры общие: события боя и, в конце, два для краткого пересказа.

event-holds = { $name } держит на руках: { $cards }.
event-out-early = { $name } остаётся без карт и сразу выходит.
event-attack = { $name } ходит: { $cards }. Отбивается { $other }.
event-beat = { $name } бьёт карту { $second } картой { $first }.
event-transfer = { $name } переводит: { $cards }. Отбивается { $other }.
event-add = { $name } подкидывает: { $cards }.
event-take = { $name } решает взять.
event-pass = { $name } пасует.
event-pick-up = { $name } берёт: { $cards }.
event-beaten = Бито! Карты уходят в отбой.
event-out = { $name } избавляется от карт и выходит.
event-fool = { $name } остаётся в дураках!
event-all-out = Последние игроки выходят разом: ничья.
event-stalled = Карты брали 40 раз подряд: ничья.
event-captures = { $name } забирает: { $cards }.
event-picked-up-before = { $name } держит взятое раньше: { $cards }.
event-gone = Бито: { $cards }.
