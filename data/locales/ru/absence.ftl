## Clocks that ran out, forfeits and aborts. A stand-in made $moves of the player's $decisions.

absence-timed-out = **Время вышло, за вас сходил компьютер.** В следующий раз он займёт ваше место.
absence-warning = Ходов компьютера: { $moves } из { $decisions }. Начиная с { $fewest }, больше половины — последнее место.
absence-scored-last = **Пока у вас последнее место:** ходов компьютера — { $moves } из { $decisions }. Своих ходов, чтобы это исправить: { $needed }.
absence-other-timed-out = { $name }: время вышло, сходил компьютер.
absence-reason = Ходов за игрока сделал компьютер: { $moves } из { $decisions }.
absence-reason-fouls = Слишком много ошибок при броске.
closed-aborted-alone = Партия закончена досрочно и не засчитана.
closed-aborted-forfeit = Оставшиеся решили прервать партию. { $count ->
    [1] Тех. поражение отсутствующему: { $names }.
   *[other] Тех. поражение отсутствующим: { $names }.
}
abort-question = Закончить партию сейчас? Она не будет засчитана.
menu-abort-alone = Партию можно **закончить** сейчас, без результата.
button-abort-alone = Закончить партию
refusal-abort-in-lobby = Партия ещё не началась. Хозяин стола может нажать **Отмена**, а `/leave` освободит ваше место.
