command-puzzle = задача
    .description = Решить задачу дня: концовка партии в дурака с открытыми картами
button-solve = Задача на сегодня
button-solvers = Кто решил

puzzle-title = Задача дня
puzzle-level = сложность { $level } из { $most }
puzzle-task = Избавьтесь от карт первым, как бы ни играл соперник ({ $name }). Из первых ходов выигрывает только один.
puzzle-your-cards = **Ваши карты:** { $cards }
puzzle-their-cards = **{ $name }:** { $cards }

# За каждой из этих строк идёт остаток партии.
puzzle-loses = Ход «{ $move }» проигрывает: при лучшей игре вы в дураках, а на руках остаётся { $cards }. Дальше было бы так:
puzzle-draws = Ход «{ $move }» при лучшей защите даёт только ничью. Дальше было бы так:

puzzle-solved = { $mistakes ->
    [0] Решено без ошибок!
    [one] Решено, { $mistakes } ошибка.
    [few] Решено, { $mistakes } ошибки.
   *[many] Решено, { $mistakes } ошибок.
}
puzzle-mistakes = { $mistakes ->
    [0] без ошибок
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
   *[many] { $mistakes } ошибок
}
puzzle-streak = Задачи подряд: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
} (рекорд — { $best })
puzzle-next = Следующая задача: { $when }
puzzle-shared = **{ $name }**: задача решена, { $mistakes }.
puzzle-solved-here = Решили на этом сервере: { $here }, всего: { $everywhere }.
puzzle-solved-anywhere = Уже решили: { $everywhere }. Список имён у каждого сервера свой.
refusal-puzzle-over = Эта задача уже закрыта. Каждый день появляется новая.
button-another-puzzle = Ещё задача
button-unfinished-puzzle = Ваша начатая задача
practice-title = Задача для тренировки
practice-outside-streak = не идёт в счёт дней подряд
practice-task-lost = Это концовка партии, которую вы проиграли, и её можно выиграть. Избавьтесь от карт первым, как бы ни играл соперник ({ $name }).
practice-task-win = Эту концовку из вашей партии можно выиграть. Избавьтесь от карт первым, как бы ни играл соперник ({ $name }).
practice-task-draw = Эту концовку из вашей партии не выиграть, но можно удержать ничью, как бы ни играл соперник ({ $name }).
practice-harder = Следующая будет сложнее.
practice-easier = Следующая будет проще.
practice-replaced = С тех пор вы начали другую задачу. Вот она.
refusal-ending-too-large = В этой концовке слишком много вариантов, и доиграть её я не могу.
refusal-practice-gone = Эта задача больше не хранится. Новые есть в `/puzzle`.

## В терминале

usage-puzzle = Решить задачу дня. Токен не нужен.
    .date = задача другого дня; дни считаются по UTC
    .json = вывести её записью партии, с выигрывающим вариантом в поле «solution»
puzzle-computer = Компьютер
puzzle-how = Вы — Игрок. Введите номер хода, его название или просто карты. Подсказок в задаче нет. Ещё можно: помощь, выход.
refusal-puzzle-date = «{ $value }» — не дата. Укажите год, месяц и день, например 2026-01-31.
