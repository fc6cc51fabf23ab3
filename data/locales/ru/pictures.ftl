## Надписи на картинках. Места мало: длинный текст уменьшается, а потом обрезается.

picture-player = Игрок { $number }

## Роль игрока: около 11 знаков.

# Рядом с числом карт, если роли нет.
picture-cards = { $count ->
    [one] карта
    [few] карты
   *[many] карт
}
picture-dealer = сдаёт
picture-attacker = ходит
picture-defender = отбивается
picture-taking = берёт
picture-place = { $place }-е место
picture-played-by = играет { $name }
picture-winner = победа
picture-fool = дурак
picture-forfeit = тех. пораж.
picture-foul = фол

## Стол

picture-trump = Козырь
picture-last-bout = Прошлый заход: { $name }
picture-last-beaten = бито
picture-last-taken = взято
picture-up-to = до
picture-limit = До { $count } { $count ->
    [one] карты
    [few] карт
   *[many] карт
}
picture-pile = Сброс: { $count }
picture-stock = Колода: { $count }
picture-no-stock = Колода
    .more = пуста
picture-turn = Ход { $number } из { $last }
picture-shout = ДЖУММА!
picture-void = Фол! Победителя нет
picture-by-forfeit = Техническая победа
picture-no-winner = Победителя нет
picture-draw = Ничья
picture-the-fool = { $count ->
   *[other] В дураках
}
picture-on-table = На столе
picture-sun = Солнце
picture-turned = Открыта

## Карты на руках

# Над только что пришедшей картой: около 4 знаков.
picture-new = нов.
picture-no-cards = Карт нет
# Вместо счёта, когда нужная карта лежит в сбросе: около 8 знаков.
picture-buried = в сбросе
picture-run = Ряд
picture-suit = Масть
picture-progress = { $held }/{ $needed }

## Объявление в «Джумме»

picture-face-down = Рубашкой!
picture-stuck = Прилипла!
picture-ready = Можно бросать

## Рейтинги и турниры

picture-more-players = и ещё { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
picture-more-tables = { $count ->
    [one] { $count } стол не показан
    [few] { $count } стола не показаны
   *[many] { $count } столов не показано
}
picture-earlier-rounds = { $count ->
    [one] { $count } прошлый тур не показан
    [few] { $count } прошлых тура не показаны
   *[many] { $count } прошлых туров не показано
}
