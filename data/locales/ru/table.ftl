## Названия

table-name = { $game } · стол { $number }
table-in-lobby = { $table } (лобби)
usual-rules = Обычные правила
terms-unrated = Без рейтинга

computer-0 = Лиса
computer-1 = Медведь
computer-2 = Заяц
computer-3 = Волк
computer-4 = Лягушка
computer-5 = Журавль
computer-6 = Ёжик
computer-7 = Петух
computer-8 = Мышка
computer-9 = Кот

seat-computer = { $name } (компьютер, { $level })
seat-level = { $name }: { $level }
seat-away = { $name } (нет на месте)
seat-left = { $name } (не играет)
# $counts — список вида «Аня: 4 · Борис: 12».
cards-held = Карт на руках · { $counts }

## Кнопки и списки. В надписи до 80 знаков, но телефон показывает около 22.

button-join = Сесть
button-leave = Уйти
button-start = Начать
button-add-computer = + Компьютер
button-cancel = Отмена
button-rules = Правила
button-hand = Мои карты
button-menu = Ещё
button-back = Назад
button-back-again = Я снова здесь
button-hint = Подсказка
button-news = Все события
button-previous = Назад
button-next = Дальше
button-rematch = Реванш
button-review = Разбор
button-offer-abort = Предложить прервать
button-agree-abort = Согласиться прервать
button-withdraw-abort = Всё же доиграть
button-leave-for-good = Уйти насовсем
button-preferences = Настройки
button-end-table = Закрыть стол
button-end-replay = Сдать заново
button-end-forfeit = Тех. поражение…

select-level = Уровни (хозяин)
select-remove = Убрать игрока (хозяин)
select-table = Выберите стол
select-suit = { $symbol } Ваши { $suit }
select-several = Ходить несколькими
select-which-cards = Какими именно?

several-2 = Двойки
several-3 = Тройки
several-4 = Четвёрки
several-5 = Пятёрки
several-6 = Шестёрки
several-7 = Семёрки
several-8 = Восьмёрки
several-9 = Девятки
several-T = Десятки
several-J = Валеты
several-Q = Дамы
several-K = Короли
several-A = Тузы

## Лобби

lobby-host = { $name } (хозяин стола)
lobby-rematch = Реванш! Сдаёт следующий игрок, а партия начнётся, как только сядут все, кто играл прошлую.
lobby-short = { $count ->
    [1] Нужен ещё один игрок. Если начать сейчас, его место займёт компьютер.
   *[other] Не хватает игроков: { $count }. Если начать сейчас, их места займут компьютеры.
}
lobby-ready = { $count ->
    [0] Можно начинать. Если придёт кто-то ещё, откроется второй стол.
    [one] Можно начинать. Есть ещё { $count } место.
    [few] Можно начинать. Есть ещё { $count } места.
   *[many] Можно начинать. Есть ещё { $count } мест.
}
lobby-splits = Кнопка «Начать» рассадит всех за { $count ->
    [one] { $count } стол
    [few] { $count } стола
   *[many] { $count } столов
}.
lobby-expires = Если ничего не произойдёт, лобби закроется { $time }.
lobby-elsewhere = { $name } собирает игроков: **{ $table }**. Садитесь в { $channel }.
lobby-joined = Ваше место — в { $channel }.
lobby-left = Вы вышли из лобби.
start-call = { $players } — **{ $table }**: карты сданы! Они в личных сообщениях и под кнопкой «Мои карты».
rematch-call = { $players } — вас ждёт реванш: **{ $table }**.
dms-closed = Я не могу писать вам в личные сообщения, поэтому играйте здесь: кнопка **Мои карты** у стола или `/hand` покажут ваши карты только вам.

## Стол

to-move = Ходит **{ $name }**.
clock-runs-out = Время выйдет { $time }.
clock-paused = Часы остановлены.
deal-hash = Хеш сдачи: `{ $hash }`
deal-seed = Сид сдачи: `{ $seed }`
table-alt = Стол, ходит { $name }. { $table }
table-alt-over = Стол в конце партии.
table-lost = Этот стол не удалось восстановить, и партия не засчитана. Извините! Откройте новый: `/play`.
table-moved = Стол теперь в конце этого канала.
shout = { $name } объявляет: **{ $shout }**
shout-none = { $name } не издаёт ни звука.
void-dealt-again = Партия не засчитана. Карты сданы заново.
void-seed = Сид незасчитанной партии: `{ $seed }`
abort-offered = За то, чтобы прервать партию без результата: { $votes } из { $people }.

## Карты на руках

hand-waiting-for-deal = Ваше место — в { $channel }. Карты появятся прямо здесь, когда хозяин стола начнёт партию.
hand-cards = **Ваши карты** ({ $count }): { $cards }
hand-alt = Ваши карты: { $cards }
hand-empty = У вас нет карт.
hand-your-move = Ваш ход
hand-forced = Ход у вас только один, и он делается сам — **{ $move }**.
hand-away = **У вас дважды вышло время, и за вас играет компьютер.** Вернитесь до конца партии, иначе получите последнее место.
hand-left = Вы ушли из-за стола. Партию доиграет компьютер, а вы получите последнее место.
hand-excused = Проиграть вы уже не могли, так что за уход вы ничего не теряете.
hand-hint = 💡 **{ $move }.** { $reason }
nudge = { $player }, ваш ход: **{ $table }**.
news-title = После вашего хода
news-cut = Ещё { $count ->
    [one] { $count } событие
    [few] { $count } события
   *[many] { $count } событий
} — под кнопкой «Все события».

## Конец партии

end-place = **{ $place }.** { $name }
end-won = победа
end-fool = в дураках
end-forfeit = тех. поражение
end-rating = { $rating } ({ $change })
end-rating-provisional = { $rating }? ({ $change })
closed-cancelled = Это лобби закрыто.
closed-expired = Лобби закрылось: в нём ничего не происходило. Откройте новое: `/play`.
closed-idle = Сутки никто не ходил, и партия закрыта без результата.
closed-aborted = Все согласились прервать партию. Она не засчитана.
closed-moderator = Модератор закрыл этот стол. Партия не засчитана.
closed-tournament = Турниру эта партия больше не нужна. Она не засчитана.
closed-server-gone = Бота удалили с сервера, и партия закрыта без результата.

## Выбор стола, уход и закрытие

which-hand = С какого стола показать карты?
which-table = Какой стол перенести вниз?
which-leave = Из-за какого стола вы хотите уйти?
which-abort = Какую партию вы хотите прервать?
which-end = { $count ->
    [1] На сервере открыт один стол. Выберите его, чтобы закрыть.
    [one] На сервере открыт { $count } стол. Выберите, какой закрыть.
    [few] На сервере открыто { $count } стола. Выберите, какой закрыть.
   *[many] На сервере открыто { $count } столов. Выберите, какой закрыть.
}
menu-leave = Если **уйти**, ваше место насовсем займёт компьютер, а партия зачтётся вам как проигранная.
menu-leave-safe = Проиграть вы уже не можете, так что можно **уйти** без потерь.
menu-abort = Партию можно **прервать** без результата, если согласны все за столом.
abort-voted = Вы предложили прервать партию. Пока не согласятся все, игра продолжается. Если другой игрок просто сделает ход, это отказ.
abort-withdrawn = Вы отозвали предложение прервать партию.
end-fixture-question = Это турнирная партия. Её можно сдать заново за новым столом или выбрать, кому засчитать техническое поражение.
end-table-question = Закрыть этот стол? Партия не будет засчитана.

## Отказы

refusal-stale = Эта кнопка устарела, поэтому ничего не изменилось.
refusal-not-your-turn = Сейчас не ваш ход, поэтому ничего не изменилось.
refusal-not-seated = Вы не сидите за этим столом.
refusal-not-started = Эта партия ещё не началась.
refusal-already-started = Эта партия уже началась.
refusal-table-over = Этот стол уже закрыт. Откройте новый: `/play`.
refusal-already-seated = Вы уже сидите за этим столом.
refusal-removed-by-host = Хозяин стола убрал вас из этого лобби. Откройте своё: `/play`.
refusal-lobby-full = Лобби вмещает не больше { $most ->
    [one] { $most } человека
    [few] { $most } человек
   *[many] { $most } человек
}. Откройте другое: `/play`.
refusal-no-free-seat = Для компьютера нет свободного места.
refusal-host-only = Это может только хозяин стола.
refusal-away = За вас играет компьютер. Сначала нажмите **Я снова здесь**.
refusal-you-left = Вы ушли из этой партии, и вернуться в неё нельзя.
refusal-no-abort-in-tournament = Турнирную партию прервать нельзя.
refusal-no-abort-after-leaving = Кто-то уже ушёл из-за стола, поэтому партию придётся доиграть.
refusal-not-a-member = Вас больше нет на том сервере.
refusal-not-delivered = Discord не принял мой ответ. Попробуйте ещё раз.
refusal-no-hints = Подсказки есть только за столами без рейтинга, а в турнирах их не бывает.
refusal-no-table-here = В этом канале нет стола. Откройте его: `/play`.
refusal-no-table-of-yours = Вы не сидите ни за одним столом. Откройте свой: `/play`.
refusal-no-tables = На этом сервере нет открытых столов.
refusal-rematch-started = Реванш уже начался. Откройте новый стол: `/play`.
refusal-too-many-tables = У вас уже столько столов, сколько можно одному игроку ({ $most }). Сначала доиграйте за одним из них или уйдите: `/leave`.
refusal-server-full = На сервере уже открыто столько столов, сколько можно ({ $most }). Попробуйте, когда один из них закроется.
refusal-wrong-channel = На этом сервере играют в { $channels }.
refusal-missing-permissions = Чтобы открыть здесь стол, мне нужны права: **{ $permissions }**. Модератор может выдать их в настройках канала.
refusal-moderators-only = Для этого нужно право «Управлять сервером».
refusal-too-fast = Сколько нажатий! Подождите секунду.
refusal-form-too-late = Форма не успела открыться. Нажмите ещё раз.
refusal-worker-lost = Я сбился с мысли. Попробуйте ещё раз.
apology = Извините, у меня что-то сломалось. Если это повторится, передайте владельцу бота этот код: `{ $id }`

permission-view_channel = Просматривать канал
permission-send_messages = Отправлять сообщения
permission-send_messages_in_threads = Отправлять сообщения в ветках
permission-embed_links = Встраивать ссылки
permission-attach_files = Прикреплять файлы
permission-read_message_history = Читать историю сообщений
permission-create_public_threads = Создавать публичные ветки
permissions-wanting = Здесь мне не хватает прав: **{ $permissions }**. Играть можно, но картинок или веток может не быть.

## Джумма

jumma-table = Сброс **{ $top }** · Колода { $reserve } · Ход { $turn }/{ $last }
jumma-no-pile = пусто
jumma-prompt-draw = Возьмите карту из колоды или из сброса: там лежит **{ $top }**.
jumma-prompt-discard = Ваша новая карта — **{ $card }**. Нажмите на карту, чтобы сбросить её.
jumma-prompt-throw = Ваша новая карта — **{ $card }**, и **комбинация собрана!** Объявите Джумму или сбросьте карту и играйте дальше.
jumma-near-sets = Каре { $held }/{ $needed }
jumma-near-run = Ряд { $held }/{ $needed }
jumma-near-suit = Масть { $held }/{ $needed }

call-title = Объявляйте!
call-state = { $turned ->
    [0] Одна карта прилипла к руке.
    [1] { $stuck ->
        [0] Одна карта перевернулась.
       *[other] Одна карта перевернулась, а другая прилипла к руке.
    }
   *[other] { $stuck ->
        [0] Две карты перевернулись.
       *[other] Две карты перевернулись, а одна прилипла к руке.
    }
}
call-fix = Поправьте: нажмите все синие кнопки.
call-ready = Все 13 карт лицом вверх, и ни одна не липнет. Бросайте!
call-fouls = Партия не засчитается, если карта упадёт рубашкой вверх или прилипнет к руке, а также если вы не крикнете ДЖУММА заглавными буквами.
call-face-down = Рубашка
call-stuck = { $card } липнет
call-throw = Бросить и крикнуть
call-form = Бросайте и кричите!
    .label = Ваш крик, ГРОМКО
    .hint = ДЖУММА!

## Солнышко

sunny-trumps = Козыри: **{ $suit }**
sunny-stock = В колоде: { $count }
sunny-sun = Солнце: { $cards }
sunny-turned = Открытая карта: **{ $card }**
sunny-bout = { $attacker } ходит, { $defender } отбивается · до { $limit ->
    [one] { $limit } карты
    [few] { $limit } карт
   *[many] { $limit } карт
}
sunny-bout-taking = { $attacker } ходит, { $defender } берёт · до { $limit ->
    [one] { $limit } карты
    [few] { $limit } карт
   *[many] { $limit } карт
}
sunny-on-table = На столе: { $cards }
sunny-beaten = { $attack } (сверху { $defence })
sunny-prompt-capture = Ваша карта — **{ $card }**. Выберите, что забрать ею из солнца: обе достанутся вам.
sunny-prompt-attack = Ходите с любой карты. Отбивается { $defender }.
sunny-prompt-beat = Перед вами **{ $card }**. Отбивайтесь или берите.
sunny-prompt-beat-transfer = Перед вами **{ $card }**. Отбивайтесь, переводите или берите.
sunny-prompt-transfer = Перед вами **{ $card }**, а бить нечем. Переводите или берите.
sunny-prompt-take = Перед вами **{ $card }**, а бить нечем. Придётся взять.
sunny-prompt-add = { $defender } пока отбивается: всё побито. Подкиньте карту того достоинства, что есть на столе, или пасуйте.
sunny-prompt-pile-on = { $defender } берёт. Подкиньте вдогонку карту того достоинства, что есть на столе, или пасуйте.
