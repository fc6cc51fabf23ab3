-- Days on which the bot was down for long, so that missing their puzzle breaks no streak.
CREATE TABLE puzzle_days_off (day TEXT PRIMARY KEY) WITHOUT ROWID;

-- The one practice puzzle that a person has open, or has solved last.
CREATE TABLE practice_puzzles (
    user_id INTEGER PRIMARY KEY,
    -- Counts their puzzles, so that a button of an earlier one is told apart.
    number INTEGER NOT NULL,
    -- 'dealt', 'lost' for the ending of a lost game, or 'win' or 'draw' for one from a review.
    kind TEXT NOT NULL,
    level INTEGER NOT NULL,
    -- The puzzle as it was set.
    record TEXT NOT NULL,
    -- JSON lists, as in puzzle_attempts.
    moves TEXT NOT NULL,
    mistakes TEXT NOT NULL,
    solved INTEGER NOT NULL,
    -- The latest of their lost games that was searched for an ending.
    searched_game_id INTEGER NOT NULL
);
