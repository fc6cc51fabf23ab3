## Clocks that ran out, forfeits and aborts. A stand-in made $moves of the player's $decisions.

absence-timed-out = **Время вышло, за вас сходил компьютер.** В следующий раз он займёт ваше место.
absence-warning = Компьютер сделал за вас ходов: { $moves } из { $decisions }. Если их будет больше половины и не меньше { $fewest }, вы получите последнее место.
absence-scored-last = **Пока у вас последнее место:** ходов компьютера — { $moves } из { $decisions }. Чтобы это исправить, нужно своих ходов: { $needed }.
absence-other-timed-out = { $name }: время вышло, сходил компьютер.
absence-reason = Ходов за игрока сделал компьютер: { $moves } из { $decisions }.
absence-reason-fouls = Слишком много фолов при объявлении.
closed-aborted-alone = Партия закончена досрочно и не засчитана.
closed-aborted-forfeit = Оставшиеся решили прервать партию. { $count ->
    [1] Тех. поражение отсутствующему: { $names }.
   *[other] Тех. поражение отсутствующим: { $names }.
}
abort-question = Закончить партию сейчас? Она не будет засчитана.
menu-abort-alone = Партию можно **закончить** сейчас, без результата.
button-abort-alone = Закончить партию
refusal-abort-in-lobby = Партия ещё не началась. Хозяин стола может нажать **Отмена**, а `/leave` освободит ваше место.
