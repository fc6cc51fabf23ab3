-- Each day's puzzle as it was first made, so that no upgrade changes one that has been played.
CREATE TABLE puzzles (
    -- YYYY-MM-DD, in UTC.
    day TEXT PRIMARY KEY,
    record TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE puzzle_attempts (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    -- A JSON list of the moves of both seats so far.
    moves TEXT NOT NULL DEFAULT '[]',
    -- A JSON list of the losing moves that were tried, each as "number move".
    mistakes TEXT NOT NULL DEFAULT '[]',
    solved_at REAL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
CREATE INDEX puzzle_attempts_solved ON puzzle_attempts (day) WHERE solved_at IS NOT NULL;

-- Who opened a day's puzzle in which server, and so belongs on its board. Kept for two days.
CREATE TABLE puzzle_players (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
CREATE INDEX puzzle_players_by_user ON puzzle_players (user_id);
