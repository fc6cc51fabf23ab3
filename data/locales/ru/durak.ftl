game-durak = Дурак
    .pitch = Ходите и отбивайтесь. Кто остался с картами, тот и дурак.

choice-deck-24 = 24 карты
durak-no-stock = Колода кончилась
durak-discarded = В отбое: { $count }
durak-epaulettes = 🎖️ { $name } получает погоны: последняя взятая карта — { $card }, младшая в колоде.

## Двое на двое. Буква пары стоит и на картинке рядом с именами.

side-letter-0 = А
side-letter-1 = Б
side-name = Пара { $letter }
side-players = { $side }: { $one } и { $other }

## События. Те, что случаются в бою, общие с «Солнышком».

event-durak-deal = { $name } сдаёт по шесть карт.
event-durak-trump = Козырь — { $cards }, лежит под колодой.
event-durak-dealers-trump = { $name } показывает последнюю карту: козырь — { $cards }.
event-durak-lowest-trump = { $name } показывает младший козырь: { $cards }.
event-durak-no-trumps = Козырей ни у кого нет.
event-durak-partners = { $name } и { $other } играют в паре.
event-durak-at-dealer = Первый ход — под сдающего. Отбивается { $name }.
event-durak-chair-left = { $name } остаётся без карт, за двоих играет { $other }.
event-durak-fools = { $name } и { $other } остаются в дураках!
event-durak-first-lead = Первый ход делает { $name }.
event-durak-discarded = Уже в отбое: { $cards }.
event-durak-draw = { $name } добирает до шести.
event-durak-draw-last = { $name } забирает остаток колоды и козырь { $cards }.
