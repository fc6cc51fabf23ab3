CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    unrated TEXT,
    ended_at REAL NOT NULL,
    record TEXT NOT NULL,
    -- A letter a move, for who made it: person, forced, computer or stand-in.
    movers TEXT NOT NULL,
    UNIQUE (table_id, deal)
);

CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    level TEXT,
    place INTEGER,
    scored_place INTEGER,
    rank INTEGER,
    won INTEGER NOT NULL,
    fool INTEGER NOT NULL,
    forfeit INTEGER NOT NULL,
    foul INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
