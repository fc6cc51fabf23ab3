-- Every server that the bot has been in.
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    -- When the bot found itself removed.
    left_at REAL,
    -- Its deletion has begun, and will be finished.
    erasing INTEGER NOT NULL DEFAULT 0
);

-- A person in one server. Results name only this row, so blanking it forgets the person
-- and leaves every game as it was for the others.
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    -- Once blanked: the season that was open, and the newest member then. Seasons that had
    -- ended keep their row, and any later member may be the same person again.
    gone_in INTEGER,
    gone_after INTEGER,
    UNIQUE (guild_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    -- 'open', 'ended', and 'crowned' once its trophies are given.
    state TEXT NOT NULL DEFAULT 'open',
    length TEXT NOT NULL,
    started_at REAL NOT NULL,
    -- The first day of the next season by the server's calendar, and the moment it begins.
    -- An open season that is ended by hand has neither.
    ends_on TEXT,
    ends_at REAL,
    played INTEGER NOT NULL DEFAULT 0,
    announced INTEGER NOT NULL DEFAULT 0,
    -- Where its latest game was played.
    channel_id INTEGER,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
CREATE INDEX seasons_by_state ON seasons (state, ends_at);
CREATE INDEX seasons_to_announce ON seasons (state) WHERE NOT announced;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    -- Why it is unrated. A rated game has a season instead.
    unrated TEXT,
    season INTEGER,
    in_tournament INTEGER NOT NULL,
    given_up_early INTEGER NOT NULL,
    -- By a moderator.
    voided INTEGER NOT NULL DEFAULT 0,
    ended_at REAL NOT NULL,
    UNIQUE (table_id, deal)
);
CREATE INDEX games_by_server ON games (guild_id);
CREATE INDEX games_by_kind ON games (guild_id, game);

-- Apart from its game, so that reading many games does not read their moves.
CREATE TABLE records (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL,
    -- A letter a move, for who made it: person, forced, computer or stand-in.
    movers TEXT NOT NULL
);

CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- A computer has a level instead.
    member INTEGER,
    level TEXT,
    -- The game's, repeated for the index.
    ended_at REAL NOT NULL,
    place INTEGER,
    scored_place INTEGER,
    rank INTEGER,
    won INTEGER NOT NULL,
    fool INTEGER NOT NULL,
    forfeit INTEGER NOT NULL,
    foul INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX results_by_member ON results (member, ended_at);

-- All that follows from one server's results at one game. A rebuild fills a new ledger beside
-- the live one, and then they change places.
CREATE TABLE ledgers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    live INTEGER NOT NULL,
    -- How often its past has changed. Above 0 it needs rebuilding.
    doubts INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX live_ledgers ON ledgers (guild_id, game) WHERE live;

CREATE TABLE standings (
    ledger INTEGER NOT NULL,
    -- A season's number, 0 for all time, or -1 for unrated games.
    period INTEGER NOT NULL,
    member INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    -- Orders the board by rating.
    merit INTEGER NOT NULL,
    PRIMARY KEY (ledger, period, member)
) WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (ledger, period, merit DESC);
CREATE INDEX standings_by_wins ON standings (ledger, period, wins DESC);
CREATE INDEX standings_by_streak ON standings (ledger, period, best_streak DESC);

-- How many players have each score. A rank is a sum over scores, where counting players
-- would grow with the server.
CREATE TABLE crowds (
    ledger INTEGER NOT NULL,
    period INTEGER NOT NULL,
    measure TEXT NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (ledger, period, measure, score)
) WITHOUT ROWID;

CREATE VIEW crowd_changes (ledger, period, merit, wins, best_streak, players) AS
SELECT 0, 0, 0, 0, 0, 0 WHERE 0;

CREATE TRIGGER crowd_changed INSTEAD OF INSERT ON crowd_changes BEGIN
    INSERT INTO crowds VALUES
        (NEW.ledger, NEW.period, 'rating', NEW.merit, NEW.players),
        (NEW.ledger, NEW.period, 'wins', NEW.wins, NEW.players),
        (NEW.ledger, NEW.period, 'streak', NEW.best_streak, NEW.players)
    ON CONFLICT (ledger, period, measure, score) DO UPDATE SET players = players + excluded.players;
END;

CREATE TRIGGER standing_added AFTER INSERT ON standings BEGIN
    INSERT INTO crowd_changes
    VALUES (NEW.ledger, NEW.period, NEW.merit, NEW.wins, NEW.best_streak, 1);
END;

CREATE TRIGGER standing_changed AFTER UPDATE ON standings BEGIN
    INSERT INTO crowd_changes
    VALUES (OLD.ledger, OLD.period, OLD.merit, OLD.wins, OLD.best_streak, -1),
        (NEW.ledger, NEW.period, NEW.merit, NEW.wins, NEW.best_streak, 1);
END;

CREATE TRIGGER standing_removed AFTER DELETE ON standings BEGIN
    INSERT INTO crowd_changes
    VALUES (OLD.ledger, OLD.period, OLD.merit, OLD.wins, OLD.best_streak, -1);
END;

-- What each rated game did to an all-time rating.
CREATE TABLE rating_steps (
    ledger INTEGER NOT NULL,
    member INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    rating_before INTEGER NOT NULL,
    rating_after INTEGER NOT NULL,
    PRIMARY KEY (ledger, member, game_id)
) WITHOUT ROWID;

-- From a tournament, or from a season.
CREATE TABLE trophies (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    awarded_at REAL NOT NULL,
    tournament_id INTEGER,
    title TEXT,
    season INTEGER
);
CREATE INDEX trophies_by_owner ON trophies (user_id, guild_id);
CREATE INDEX trophies_by_season ON trophies (guild_id, season);
CREATE INDEX trophies_by_tournament ON trophies (tournament_id);

-- Boards that a moderator has posted, and that keep themselves up to date.
CREATE TABLE posted_boards (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    measure TEXT NOT NULL,
    all_time INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
