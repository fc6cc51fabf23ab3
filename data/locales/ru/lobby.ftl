## Лобби

button-accept = Принять
button-decline = Отказаться
button-agree = Согласиться
button-options = Условия
button-side-a = Пара А
button-side-b = Пара Б
button-either-side = Любая пара
button-draw-sides = Пары по жребию
select-invite = Пригласить (хозяин)
button-open-own = Открыть свой
button-play-rated = На рейтинг
button-play-unrated = Без рейтинга
button-result = Итоги

lobby-kept = { $name } (ждём ответа)
lobby-crowd = **Игроки ({ $count }):** { $names }
lobby-computers = Компьютеры
lobby-alone = Если хозяин начнёт сейчас, он сыграет с компьютерами, без рейтинга и часов.
lobby-awaits = Карты будут сданы, как только сядут все приглашённые.
lobby-awaits-start = Ждём приглашённых. Потом хозяин стола начнёт партию.
lobby-awaits-agreement = **Условия изменились.** Ждём согласия: { $names }.
lobby-declines = { $count ->
    [1] { $names } отказывается от игры.
   *[other] { $names } отказываются от игры.
}
lobby-side = **{ $side }:** { $names }
lobby-no-side = **Пара по жребию:** { $names }
lobby-two-together = Вы двое играете вместе против компьютеров, если не выберете разные пары.
lobby-fool-deals = В дураках — { $name }: сдаёт и отбивается в первом заходе.
lobby-deals-when-full = Карты будут сданы, когда займут все места ({ $seats }) или хозяин начнёт сам.
lobby-can-start = { $free ->
    [0] Можно начинать. Придёт кто-то ещё — откроется второй стол.
   *[other] Можно начинать. Свободных мест: { $free }.
}
lobby-will-split = За один стол все не сядут. Столов будет { $count }, людей за ними: { $groups }.
lobby-will-split-many = Столов будет { $count }, людей за каждым — не больше { $most }.
lobby-computers-fill = Пустые места займут компьютеры.
lobby-unrated = С компьютером партия идёт без рейтинга.
lobby-tables-unrated = { $count ->
    [1] Поэтому **один стол — без рейтинга**.
   *[other] Поэтому **столов без рейтинга: { $count }**.
}
lobby-rated-between-people = **На рейтинг** только между людьми, без подсказок.
lobby-anyone-starts = Теперь начать может любой за столом.
lobby-hosting = Вы хозяин стола. Правила и темп меняет кнопка **Условия**. Я напишу, когда кто-нибудь сядет, а можно начать и сразу.
options-intro = Выбор действует сразу. У тех, кто уже сидит за столом, я спрошу согласия.
lobby-offer = Для вас уже есть место: **{ $table }**. Там ждут: { $names }.
lobby-declined = Вы отказались. Вызовы можно отключить в `/preferences`.
seat-waiting = Ваше место — в { $channel }. Карты появятся прямо здесь.
seat-changed = За столом в { $channel } теперь условия, указанные выше. Вам сдадут, только если вы согласитесь.
closed-declined = Приглашение отклонено.
rematch-not-invited = На этот раз без уведомления: { $names }.
series-wins = Победы за { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[many] { $games } партий
}: { $score }
series-fools = В дураках за { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[many] { $games } партий
}: { $score }

## Оповещения. Это простые сообщения, и их начало видно в уведомлении.

challenge-which = Ваш соперник — **{ $name }**. Во что сыграете?
challenge-note = { $players } — { $host } бросает вам вызов: **{ $table }**.
told-wanted = { $host } ищет, с кем сыграть: { $game }. { $players }
told-wanted-full = { $host } больше не ищет игроков: { $game }, все места заняты. { $players }
invitation-note = { $players } — { $host } приглашает вас: **{ $table }**.
told-changed = { $player }, хозяин стола изменил условия: **{ $table }** в { $channel }. Согласны на такие?
told-declined = { $player }, пришёл ответ на приглашение: **{ $table }** в { $channel }.
told-unanswered = { $player }, можно больше не ждать и начинать: **{ $table }** в { $channel }. С вами: { $names }.
told-no-answer = Пока нет ответа: { $names }.
told-without = Партия начнётся без тех, от кого нет ответа: { $names }.
told-ready = { $player }, можно начинать: **{ $table }** в { $channel }. С вами: { $names }.
told-full = { $player }, все места заняты: **{ $table }** в { $channel }. С вами: { $names }. Начинайте!
told-host-away = { $player }, хозяин не начинает партию, так что начать можете вы: **{ $table }** в { $channel }.
told-closed = { $player }, **{ $table }** закрыт без игры: { $why ->
    [declined] приглашение отклонено.
    [expired] партию вовремя не начали.
    [moderator] его закрыл модератор.
   *[cancelled] хозяин стола отменил партию.
}
told-removed = { $player }, хозяин стола убрал вас из лобби: **{ $table }**.
told-dealt-alone = { $player }, лобби разделилось, и вы играете с компьютером: **{ $table }**. Карты сданы, партия без рейтинга и без часов.
told-stood-in = { $player }, время вышло, и за вас сходил компьютер: **{ $table }**. В следующий раз он займёт ваше место.
told-seat-taken = { $player }, за вас играет компьютер: **{ $table }**. Вернитесь до конца партии, иначе получите последнее место.
told-abort-offered = { $player }, вам предлагают прервать партию без результата: **{ $table }**. Ваш следующий ход будет отказом.
told-others-left = { $player }, за столом больше нет: { $names }. Доиграйте с компьютером: **{ $table }**.
told-won-by-forfeit = { $player }, вы победили: **{ $table }**. За столом больше нет: { $names }. Заберите победу или доиграйте с компьютером.
told-ended = { $player }, партия окончена: **{ $table }**.
    .won = Вы выиграли!
    .lost = Выиграл кто-то другой.
    .fool = Вы остались в дураках.
    .drawn = Никто не выиграл.
    .forfeit = Вам засчитано техническое поражение.

button-alerts = 🔔 Звать меня
button-alert-on = 🔔 { $game }: вкл.
button-alert-off = { $game }: выкл.
alerts-title = Звать меня, когда ищут игроков
alerts-intro = Я упомяну вас, когда на этом сервере откроется лобби, но не чаще раза в { $hours } ч. Нажмите на игру, чтобы включить или выключить.

## /games

games-none = Вы не сидите ни за одним столом. Откройте свой через `/play` или сыграйте с компьютером:
games-your-move = **Ваш ход**
games-due = (срок { $time })
games-away = **За вас играет компьютер**
games-invited = **Вас зовут:** { $table }
games-changed = **Условия изменились.** Согласны?
games-your-start = **Можно начинать**
games-lobby = Ждём раздачи
games-their-move = Ходят другие

## Отказы

refusal-seats-kept = Места здесь оставлены для приглашённых. Откройте свой стол: `/play`.
refusal-not-invited = Это приглашение не для вас.
refusal-terms-changed = Хозяин стола изменил условия. Посмотрите их и нажмите **Согласиться**, если они вам подходят.
refusal-not-agreed = Не все согласились на новые условия. Подождите, верните прежние или уберите этих игроков из лобби.
refusal-side-full = В этой паре уже двое. Освободить место можно кнопкой **Любая пара**.
refusal-rematch-moved = Эта серия перешла в канал, который вам не виден. Откройте новый стол: `/play`.
refusal-host-starts = Пока начать может только хозяин стола. Если он задержится, я напишу, что можно и вам.
refusal-too-few-seats = Игроков получается { $wanted }, а мест за этим столом только { $seats }.
refusal-house-rules-seats = По правилам, выбранным на этом сервере, мест за столом не больше { $most }, а не { $players }.
refusal-friends-need-a-server = В личных сообщениях можно играть только с компьютерами. Чтобы сыграть с другом, вызовите `/play` на общем сервере.
refusal-friends-not-private = В личной партии играют только с компьютерами. Чтобы сыграть с другом, уберите параметр `наедине`.
refusal-challenge-self = Себя приглашать не нужно: вы и так за столом.
refusal-challenge-bot = Бот не может сесть за стол. Чтобы сыграть с компьютерами, выберите игру в `/help`.
refusal-friend-not-here = Этого человека нет на сервере.
refusal-friend-cannot-see = { $name } не видит этот канал. Позовите в другом.
refusal-takes-no-challenges = { $name } не принимает вызовы. Откройте через `/play` стол, за который может сесть любой.
refusal-invited-too-often = { $name } не принимает ваши последние приглашения. Позвать снова можно { $time }, а пока откройте общий стол.
