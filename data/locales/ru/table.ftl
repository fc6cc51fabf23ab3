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
seat-dealer = сдаёт
seat-out = без карт, место { $place }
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
button-back = Вернуться
button-back-again = Я снова здесь
button-hint = Подсказка
button-refresh = Обновить
button-skip = Сразу к концу
button-done = Хватит
button-chosen = ✓ { $card }
button-take-the-win = Забрать победу
button-news = События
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

select-remove = Убрать игрока (хозяин)
select-table = Выберите стол
select-suit = { $symbol } Ваши { $suit }
select-card = Выберите карту: { $first } … { $last }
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
lobby-expires = Если ничего не произойдёт, лобби закроется { $time }.
lobby-elsewhere = { $name } собирает игроков: **{ $table }**. Садитесь в { $channel }.
lobby-joined = Ваше место — в { $channel }.
lobby-left = Вы вышли из лобби.
start-note = { $players } — **{ $table }**: карты сданы! Они под кнопкой «Мои карты» и в личных сообщениях, если те открыты.
rematch-note = { $players } — вас ждёт реванш: **{ $table }**.
dms-closed = Я не могу писать вам в личные сообщения, поэтому играйте здесь: кнопка **Мои карты** у стола или `/hand` покажут ваши карты только вам.

## Стол

to-move = Ходит **{ $name }**.
throwers-to-move = Ждём, подкинет ли кто-нибудь.
clock-runs-out = Время выйдет { $time }.
clock-paused = Часы остановлены.
deal-hash = Хеш раздачи: `{ $hash }`
deal-seed = Ключ раздачи: `{ $seed }`
deal-promise = Карты определены до первого хода. После партии здесь появится ключ, по которому их тасовали, и любой сможет сверить его с этим хешем.
deal-proof = По ключу тасовали карты, а хеш — это его SHA-256. Хеш был виден под кнопкой «Ещё» с самой раздачи, значит, карты были определены заранее.
table-alt-over = Стол в конце партии.
table-lost = Этот стол не удалось восстановить, и партия не засчитана. Извините! Откройте новый: `/play`.
table-moved = Стол теперь в конце этого канала.
shout = { $name } кричит: **{ $shout }**
shout-none = { $name } не издаёт ни звука.
void-dealt-again = Партия не засчитана. Карты сданы заново.
void-seed = Ключ раздачи незасчитанной партии: `{ $seed }`
abort-offered = За то, чтобы прервать партию без результата: { $votes } из { $people }.

## Карты на руках

hand-cards = **Ваши карты** ({ $count }): { $cards }
hand-new = Новые: { $cards }
hand-empty = У вас нет карт.
hand-prompt = **Ваш ход.** { $prompt }
hand-forced = Ход у вас только один, и он делается сам — **{ $move }**.
hand-away = **У вас дважды вышло время, и за вас играет компьютер.** Вернитесь до конца партии, иначе получите последнее место.
hand-left = Вы ушли из-за стола. Партию доиграет компьютер, а вы получите последнее место.
hand-excused = Проиграть вы уже не могли, так что за уход вы ничего не теряете.
hand-excused-pairs = За уход вы ничего не теряете. Результат у вас по-прежнему общий с напарником.
hand-hint = 💡 **{ $move }** – { $reason }
nudge = { $player }, ваш ход: **{ $table }**.
nudge-throwers = { $player }, можно подкидывать: **{ $table }**. Посмотрите, есть ли у вас что подкинуть.
news-title = После вашего хода

## Конец партии

end-place = **{ $place }.** { $name }
end-won = победа
end-fool = в дураках
end-forfeit = тех. поражение
names-and-last = { $names } и { $last }
verdict-won = { $count ->
    [1] { $names } побеждает!
   *[other] { $names } побеждают!
}
verdict-fool = { $count ->
    [1] { $names } остаётся в дураках!
   *[other] { $names } остаются в дураках!
}
verdict-forfeit = { $count ->
    [1] { $names } получает тех. поражение
   *[other] { $names } получают тех. поражение
}
verdict-draw = Ничья
end-try-original = Уже всё? **Оригинал Скабока** длится дольше: нужны три каре, и можно брать из сброса.
stand-in-ended = { $name }: последний ход сделал компьютер.
stand-in-ended-throw = { $name }: выигрышные карты бросил на стол компьютер.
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
menu-leave-away = Если не вернётесь, получите последнее место. Но можно **уйти** без потерь.
menu-leave-safe = Проиграть вы уже не можете, так что можно **уйти** без потерь.
menu-leave-pairs = Можно **уйти** без потерь. Результат у вас останется общим с напарником.
menu-abort = Партию можно **прервать** без результата, если согласны все присутствующие.
abort-voted = Вы предложили прервать партию. Пока не согласятся все, игра продолжается. Если другой игрок просто сделает ход, это отказ.
abort-withdrawn = Вы отозвали предложение прервать партию.
end-fixture-question = Это турнирная партия. Её можно сдать заново за новым столом или выбрать, кому засчитать техническое поражение.
end-table-question = Закрыть этот стол? Партия не будет засчитана.

## Отказы

refusal-stale = Эта кнопка устарела, поэтому ничего не изменилось.
refusal-not-your-turn = Сейчас не ваш ход, поэтому ничего не изменилось.
refusal-bout-over = Этот заход уже закончился, поэтому ничего не изменилось.
refusal-cannot-add = Эту карту уже нельзя подкинуть, она остаётся у вас.
refusal-already-added = Поздно: эта карта уже на столе.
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
refusal-worker-lost = Не удалось закончить расчёт. Попробуйте ещё раз.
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

jumma-table = Сброс **{ $top }** ({ $pile }) · Колода { $reserve } · Ход { $turn }/{ $last }
jumma-no-pile = пусто
jumma-prompt-draw = Возьмите карту из колоды или из сброса: там лежит **{ $top }**.
jumma-prompt-discard = Сбросьте карту.
jumma-prompt-throw = Комбинация собрана! Объявите Джумму или играйте дальше.
jumma-aim = { $aim } { $held }/{ $needed }
jumma-aim-buried = { $aim } (в сбросе: { $cards })
jumma-blocked = { $name } держит то, чего ждёт { $other }: { $cards }.
jumma-won = Комбинация: { $combination }.
jumma-won-sets = четыре { $rank ->
    [r2] двойки
    [r3] тройки
    [r4] четвёрки
    [r5] пятёрки
    [r6] шестёрки
    [r7] семёрки
    [r8] восьмёрки
    [r9] девятки
    [rT] десятки
    [rJ] валета
    [rQ] дамы
    [rK] короля
   *[rA] туза
}
jumma-won-suit = двенадцать { $suit ->
    [C] треф
    [D] бубен
    [H] червей
   *[S] пик
}
jumma-won-run = ряд из двенадцати карт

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
call-fix = Нажмите все синие кнопки и бросайте.
call-fix-spoken = Нажмите каждую кнопку со словом «Рубашка» или «липнет» и бросайте.
call-ready = Все 13 карт лицом вверх, и ни одна не липнет.
call-throw-now = Готово. Бросайте!
call-fouls = Не засчитается, если карта упадёт рубашкой вверх, прилипнет или не будет ДЖУММА заглавными.
call-face-down = Рубашка
call-stuck = { $card } липнет
call-throw = Бросить и крикнуть
call-form = Бросайте и кричите!
    .label = Ваш крик, ГРОМКО
    .hint = ДЖУММА!

## Солнышко

sunny-sun = Солнце: { $cards }
sunny-turned = Открытая карта: **{ $card }**
sunny-prompt-capture = Ваша карта — **{ $card }**. Заберите ею карту из солнца.

## Бой в «Солнышке» и в «Дураке»

bout-trumps = Козыри: **{ $suit }**
bout-stock = В колоде: { $count }, внизу { $card }
bout-attacking = { $attacker } ходит, { $defender } отбивается · до { $limit ->
    [one] { $limit } карты
    [few] { $limit } карт
   *[many] { $limit } карт
}
bout-taking = { $attacker } ходит, { $defender } берёт · до { $limit ->
    [one] { $limit } карты
    [few] { $limit } карт
   *[many] { $limit } карт
}
bout-on-table = На столе: { $cards }
bout-beaten = { $attack } (сверху { $defence })
bout-prompt-attack = Отбивается { $defender }.
bout-prompt-beat = На столе **{ $card }**. Бейте или берите.
bout-prompt-beat-transfer = На столе **{ $card }**. Бейте, переводите или берите.
bout-prompt-transfer = На столе **{ $card }**, бить нечем. Переводите или берите.
bout-prompt-take = На столе **{ $card }**, бить нечем. Придётся взять.
bout-prompt-add = Подкиньте или пасуйте.
bout-prompt-pile-on = { $defender } берёт. Подкиньте вдогонку или пасуйте.
throw-prompt = Подкиньте или нажмите «Хватит».
throw-prompt-taking = { $defender } берёт. Подкиньте вдогонку или нажмите «Хватит».
throw-ahead = Уже можно выбрать, что подкинуть.
throw-chosen = Подкинем, как только будет можно: **{ $cards }**. Нажмите ещё раз, чтобы отменить.
throw-missed = { $count ->
    [1] Подкинуть **{ $cards }** не удалось, карта остаётся у вас.
   *[other] Подкинуть **{ $cards }** не удалось, карты остаются у вас.
}
last-bout-beaten = Прошлый заход отбит ({ $name }): { $cards }
last-bout-taken = Прошлый заход взят ({ $name }): { $cards }
