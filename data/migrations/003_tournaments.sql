-- A tournament is read and written whole, so it is one JSON document.
-- Ids are never used twice: old buttons and the fixtures of tables carry them.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    -- 'live' until nothing about it can change, then 'filed'; or 'unreadable'.
    state TEXT NOT NULL,
    -- Drawn anew by every write. A copy in memory is good while its revision is this one.
    revision INTEGER NOT NULL,
    -- Copied from the document, for lists.
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    phase TEXT NOT NULL,
    players INTEGER NOT NULL,
    ended_at REAL,
    document TEXT NOT NULL
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id, id);
CREATE INDEX tournaments_live ON tournaments (id) WHERE state = 'live';

-- Which documents name a person.
CREATE TABLE tournament_people (
    user_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (user_id, tournament_id)
) WITHOUT ROWID;
CREATE INDEX tournament_people_by_tournament ON tournament_people (tournament_id);
