-- Which game of a tournament it was, as its table had it. A table is kept for only a week, so an
-- older game has none.
ALTER TABLE games ADD COLUMN fixture TEXT;
UPDATE games SET fixture = (SELECT fixture FROM tables WHERE id = table_id) WHERE in_tournament;
CREATE INDEX games_by_fixture ON games (fixture) WHERE fixture IS NOT NULL;
-- An organiser has given it another result in its tournament. Like a voided game, it is not rated.
ALTER TABLE games ADD COLUMN corrected INTEGER NOT NULL DEFAULT 0;

-- These abbreviations were once stored as they were typed, and so never had summer time.
UPDATE servers SET document = replace(document, '"time_zone":"EST"', '"time_zone":"America/New_York"');
UPDATE tournaments SET document = replace(document, '"zone":"EST"', '"zone":"America/New_York"');
UPDATE servers SET document = replace(document, '"time_zone":"MST"', '"time_zone":"America/Denver"');
UPDATE tournaments SET document = replace(document, '"zone":"MST"', '"zone":"America/Denver"');
