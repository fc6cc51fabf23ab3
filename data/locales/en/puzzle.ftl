command-puzzle = puzzle
    .description = Solve the day’s Durak ending, with both hands open
button-solve = Today’s puzzle
button-solvers = Solvers

puzzle-title = The daily puzzle
puzzle-level = level { $level } of { $most }
puzzle-task = Get rid of your cards first, whatever { $name } does. Only one of your opening moves wins.
puzzle-your-cards = **Your cards:** { $cards }
puzzle-their-cards = **{ $name }:** { $cards }

# Each is followed by the rest of the game.
puzzle-loses = “{ $move }” loses: with best play you end as the fool, holding { $cards }. It would go on:
puzzle-draws = “{ $move }” only draws against best play. It would go on:

puzzle-solved = { $mistakes ->
    [0] Solved without a mistake!
    [one] Solved, with { $mistakes } mistake.
   *[other] Solved, with { $mistakes } mistakes.
}
puzzle-mistakes = { $mistakes ->
    [0] no mistakes
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}
puzzle-streak = Puzzle streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
} (best { $best })
puzzle-next = Next puzzle: { $when }
puzzle-shared = **{ $name }** solved it: { $mistakes }.
puzzle-solved-here = Solvers: { $here } in this server, { $everywhere } in all.
puzzle-solved-anywhere = Solvers so far: { $everywhere }. Each server has its own list of names.
refusal-puzzle-over = That puzzle has closed. There is a new one every day.
button-another-puzzle = Another puzzle
button-unfinished-puzzle = Your unfinished puzzle
practice-title = Practice puzzle
practice-outside-streak = not counted in your streak
practice-task-lost = This ending is from a game that you lost, and it can be won. Get rid of your cards first, whatever { $name } does.
practice-task-win = This ending from your game can be won. Get rid of your cards first, whatever { $name } does.
practice-task-draw = This ending from your game cannot be won, but you can hold the draw, whatever { $name } does.
practice-harder = The next one will be harder.
practice-easier = The next one will be easier.
practice-replaced = You have begun another puzzle since. This is that one.
refusal-ending-too-large = This ending has too many possibilities for me to play it out.
refusal-practice-gone = That puzzle is no longer stored. `/puzzle` has new ones.

## In the terminal

usage-puzzle = Solve the daily puzzle. It needs no token.
    .date = another day’s puzzle; a day runs by UTC
    .json = print it as a game record, with a winning line under “solution”
puzzle-computer = Computer
puzzle-how = You are Player. Type a move's number, its words, or just its cards. A puzzle has no hints. Also: help, quit.
refusal-puzzle-date = “{ $value }” is not a date. Write the year, the month and the day, like 2026-01-31.
