-- Which edition of the rules against farming a game is rated by. Stored games keep the first.
ALTER TABLE games ADD COLUMN edition INTEGER NOT NULL DEFAULT 1;
-- Whether its server had players besides the people at this table.
ALTER TABLE games ADD COLUMN had_choice INTEGER NOT NULL DEFAULT 0;
-- The entry of the moderators' log that voided it together with others.
ALTER TABLE games ADD COLUMN void_entry INTEGER;
CREATE INDEX games_by_void_entry ON games (void_entry) WHERE void_entry IS NOT NULL;

-- The one member whom a player has met so far, which keeps them provisional; otherwise 0.
ALTER TABLE standings ADD COLUMN sole_rival INTEGER NOT NULL DEFAULT 0;
-- Whoever has won no game stands below all who have, as on the podium.
UPDATE standings SET merit = merit - 2000000 WHERE wins = 0;

-- For a week after a deletion: a hash of the person's id, by which their return is noticed.
ALTER TABLE members ADD COLUMN mark TEXT;
ALTER TABLE members ADD COLUMN marked_at REAL;
CREATE INDEX members_by_mark ON members (mark) WHERE mark IS NOT NULL;

-- What lay between two seats of a game from before one of them deleted their data. Only counts
-- are kept, so that nothing leads from the person to their old games.
CREATE TABLE reunions (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    other_seat INTEGER NOT NULL,
    meetings_today INTEGER NOT NULL,
    -- Whether the other seat had forfeited to this one within a week.
    forfeited INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat, other_seat)
) WITHOUT ROWID;

-- How often a void has changed its podium.
ALTER TABLE seasons ADD COLUMN corrections INTEGER NOT NULL DEFAULT 0;

-- Members who may not play. A row goes when its bar is lifted or runs out.
CREATE TABLE bars (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    -- A hash of the person's id, which is all that stays once they delete their data.
    mark TEXT NOT NULL UNIQUE,
    user_id INTEGER,
    since REAL NOT NULL,
    -- NULL for good.
    until REAL,
    reason TEXT NOT NULL
);
CREATE INDEX bars_by_server ON bars (guild_id, user_id);

-- Members who were barred when a season ended, and so stay off its final board.
CREATE TABLE left_off (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, member)
) WITHOUT ROWID;

CREATE TABLE moderation_log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    at REAL NOT NULL,
    deed TEXT NOT NULL,
    -- Who did it and to whom. Each is NULL if there is none, or once they delete their data.
    moderator_id INTEGER,
    user_id INTEGER,
    other_user_id INTEGER,
    reason TEXT NOT NULL,
    -- A JSON object of what the deed's text needs. It names nobody.
    facts TEXT NOT NULL
);
CREATE INDEX moderation_log_by_server ON moderation_log (guild_id, id);

-- Whom the bot has seen to about a role that results earn. Discord would list a role's holders
-- only with the members intent.
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    -- 'giving' until Discord confirms it, and then 'given'; 'own' if they had the role already;
    -- 'absent' from the server; or 'owed' if it is yet to be taken back after a deletion.
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;
CREATE INDEX role_holders_by_user ON role_holders (user_id);
