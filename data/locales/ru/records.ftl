refusal-unknown-card = «{ $text }» — не карта. Пишите так: 7C, TH или 10♥ (буквы латинские).
refusal-unknown-suit = «{ $text }» — не масть. Пишите латиницей C, D, H или S.
refusal-malformed-move = В этой игре нет хода «{ $move }».
refusal-illegal-move = Ход «{ $move }» сейчас невозможен.
refusal-game-over = Ход «{ $move }» сделан после конца партии.
refusal-unknown-game = Игры «{ $value }» нет. Есть такие: { $known }.
refusal-unknown-option = В этой игре нет параметра «{ $option }». Есть такие: { $known }.
refusal-unknown-value = У параметра «{ $option }» нет значения { $value }. Есть такие: { $known }.
refusal-record-too-large = Запись больше 1 МБ, а столько не нужно ни одной партии.
refusal-record-empty = Здесь нет записи партии.
refusal-record-seed = В поле «seed» недопустимый Юникод. Сохраните запись в UTF-8.
refusal-record-not-json = Запись не читается как JSON: { $reason }.
refusal-record-format = У записи формат { $value }, а эта версия читает формат 1.
refusal-record-missing = Нет поля «{ $field }».
refusal-record-type = У поля «{ $field }» неверный тип: ожидается { $expected ->
    [number] целое число
    [list] список
    [object] объект JSON
   *[text] текст
}.
refusal-record-range = В поле «{ $field }» стоит { $value }, а должно быть от { $low } до { $high }.
refusal-record-deck = В поле «deck» должны быть все карты колоды ({ $size }), каждая ровно один раз.
refusal-record-no-start = В записи игры «{ $game }» не может быть поля «start».
refusal-record-hands = В поле «start» нужно по руке на каждого игрока: { $players }, а не { $hands }.
refusal-record-repeated-card = В поле «start» карта { $card } встречается дважды.
refusal-record-foreign-card = В поле «start» есть карта { $card }, которой нет в этой колоде.
refusal-record-empty-attacker = У атакующего в поле «start» нет карт.
refusal-record-no-stock = В поле «start» игры «{ $game }» не может быть поля «stock».
refusal-record-stock-trump = Последняя карта в поле «stock» лежит открытой и должна быть козырем, а там { $card }.
refusal-record-empty-hand = У игрока { $seat } в поле «start» нет карт, а так не бывает, пока есть колода.
refusal-pack-too-small = С колодой на { $size } игроков может быть не больше { $most }, а не { $players }.
refusal-pairs-players = Пара на пару играют вчетвером, а игроков здесь { $players }.
refusal-pairs-transfer = Пара на пару в переводного не играют.
