BEGIN TRANSACTION;
CREATE TABLE alerts (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    -- When they were last told, and of which table.
    told_at REAL NOT NULL DEFAULT 0,
    told_of INTEGER,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
INSERT INTO "alerts" VALUES(1456074448175104000,'jumma',1456074448175104007,1767225601.0,3);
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
INSERT INTO "bars" VALUES(1,1456074448175104000,'ed3ab1b0748ada566979ac38ced1a556e13b7480c8c5704b4bf852f034ef056e',1456074448175104025,1767225601.0,1769817601.0,'Played both hands');
CREATE TABLE challenges (
    caller_id INTEGER NOT NULL,
    called_id INTEGER NOT NULL,
    at REAL NOT NULL,
    declined INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "challenges" VALUES(1456074448175104022,1456074448175104023,1767574801.0,0);
CREATE TABLE crowds (
    ledger INTEGER NOT NULL,
    period INTEGER NOT NULL,
    measure TEXT NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (ledger, period, measure, score)
) WITHOUT ROWID;
INSERT INTO "crowds" VALUES(1,0,'rating',-1998519,1);
INSERT INTO "crowds" VALUES(1,0,'rating',1519,1);
INSERT INTO "crowds" VALUES(1,0,'streak',0,1);
INSERT INTO "crowds" VALUES(1,0,'streak',1,1);
INSERT INTO "crowds" VALUES(1,0,'wins',0,1);
INSERT INTO "crowds" VALUES(1,0,'wins',1,1);
INSERT INTO "crowds" VALUES(1,1,'rating',-1998519,1);
INSERT INTO "crowds" VALUES(1,1,'rating',1519,1);
INSERT INTO "crowds" VALUES(1,1,'streak',0,1);
INSERT INTO "crowds" VALUES(1,1,'streak',1,1);
INSERT INTO "crowds" VALUES(1,1,'wins',0,1);
INSERT INTO "crowds" VALUES(1,1,'wins',1,1);
INSERT INTO "crowds" VALUES(3,0,'rating',-1998519,2);
INSERT INTO "crowds" VALUES(3,0,'rating',1537,1);
INSERT INTO "crowds" VALUES(3,0,'streak',0,2);
INSERT INTO "crowds" VALUES(3,0,'streak',1,1);
INSERT INTO "crowds" VALUES(3,0,'wins',0,2);
INSERT INTO "crowds" VALUES(3,0,'wins',1,1);
INSERT INTO "crowds" VALUES(3,1,'rating',-1998519,2);
INSERT INTO "crowds" VALUES(3,1,'rating',1537,1);
INSERT INTO "crowds" VALUES(3,1,'streak',0,2);
INSERT INTO "crowds" VALUES(3,1,'streak',1,1);
INSERT INTO "crowds" VALUES(3,1,'wins',0,2);
INSERT INTO "crowds" VALUES(3,1,'wins',1,1);
INSERT INTO "crowds" VALUES(4,0,'rating',-1998537,2);
INSERT INTO "crowds" VALUES(4,0,'rating',-1998519,0);
INSERT INTO "crowds" VALUES(4,0,'rating',-1998518,1);
INSERT INTO "crowds" VALUES(4,0,'rating',1482,2);
INSERT INTO "crowds" VALUES(4,0,'rating',1499,1);
INSERT INTO "crowds" VALUES(4,0,'rating',1500,1);
INSERT INTO "crowds" VALUES(4,0,'rating',1519,0);
INSERT INTO "crowds" VALUES(4,0,'rating',1537,1);
INSERT INTO "crowds" VALUES(4,0,'rating',1555,1);
INSERT INTO "crowds" VALUES(4,0,'streak',0,3);
INSERT INTO "crowds" VALUES(4,0,'streak',1,4);
INSERT INTO "crowds" VALUES(4,0,'streak',2,1);
INSERT INTO "crowds" VALUES(4,0,'streak',3,1);
INSERT INTO "crowds" VALUES(4,0,'wins',0,3);
INSERT INTO "crowds" VALUES(4,0,'wins',1,4);
INSERT INTO "crowds" VALUES(4,0,'wins',2,1);
INSERT INTO "crowds" VALUES(4,0,'wins',3,1);
INSERT INTO "crowds" VALUES(4,1,'rating',-1998537,1);
INSERT INTO "crowds" VALUES(4,1,'rating',1519,2);
INSERT INTO "crowds" VALUES(4,1,'streak',0,1);
INSERT INTO "crowds" VALUES(4,1,'streak',1,2);
INSERT INTO "crowds" VALUES(4,1,'wins',0,1);
INSERT INTO "crowds" VALUES(4,1,'wins',1,2);
INSERT INTO "crowds" VALUES(4,2,'rating',-1998537,2);
INSERT INTO "crowds" VALUES(4,2,'rating',-1998519,2);
INSERT INTO "crowds" VALUES(4,2,'rating',1482,1);
INSERT INTO "crowds" VALUES(4,2,'rating',1500,1);
INSERT INTO "crowds" VALUES(4,2,'rating',1519,1);
INSERT INTO "crowds" VALUES(4,2,'rating',1537,1);
INSERT INTO "crowds" VALUES(4,2,'rating',1555,1);
INSERT INTO "crowds" VALUES(4,2,'streak',0,4);
INSERT INTO "crowds" VALUES(4,2,'streak',1,3);
INSERT INTO "crowds" VALUES(4,2,'streak',2,1);
INSERT INTO "crowds" VALUES(4,2,'streak',3,1);
INSERT INTO "crowds" VALUES(4,2,'wins',0,4);
INSERT INTO "crowds" VALUES(4,2,'wins',1,3);
INSERT INTO "crowds" VALUES(4,2,'wins',2,1);
INSERT INTO "crowds" VALUES(4,2,'wins',3,1);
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
    ended_at REAL NOT NULL, edition INTEGER NOT NULL DEFAULT 1, had_choice INTEGER NOT NULL DEFAULT 0, void_entry INTEGER,
    UNIQUE (table_id, deal)
);
INSERT INTO "games" VALUES(1,1456074448175104000,'sunny',1,1,'fool',NULL,1,0,0,0,1767225601.0,2,0,NULL);
INSERT INTO "games" VALUES(2,1456074448175104000,'durak',2,1,'fool',NULL,1,0,0,0,1767225601.0,2,1,NULL);
INSERT INTO "games" VALUES(3,1456074448175104000,'jumma',3,1,'win',NULL,1,0,0,0,1767225601.0,2,1,NULL);
INSERT INTO "games" VALUES(4,1456074448175104000,'durak',4,1,'fool',NULL,2,0,0,0,1767225601.0,2,1,NULL);
INSERT INTO "games" VALUES(5,1456074448175104000,'durak',5,1,'fool',NULL,2,0,0,0,1767225601.0,2,1,NULL);
INSERT INTO "games" VALUES(6,1456074448175104000,'durak',6,1,'fool',NULL,2,0,0,1,1767225601.0,2,1,NULL);
INSERT INTO "games" VALUES(7,1456074448175104000,'durak',7,1,'fool',NULL,2,0,0,0,1767484801.0,2,1,NULL);
INSERT INTO "games" VALUES(8,1456074448175104000,'durak',8,1,'fool',NULL,2,0,0,0,1767484801.0,2,1,NULL);
INSERT INTO "games" VALUES(9,1456074448175104000,'durak',10,1,'fool',NULL,2,1,0,0,1767488401.0,2,1,NULL);
INSERT INTO "games" VALUES(10,1456074448175104000,'durak',11,1,'fool',NULL,2,1,0,0,1767488401.0,2,1,NULL);
INSERT INTO "games" VALUES(11,1456074448175104000,'durak',12,1,'fool',NULL,2,1,0,0,1767488526.0,2,1,NULL);
INSERT INTO "games" VALUES(12,1456074448175104000,'durak',13,1,'fool',NULL,2,1,0,0,1767488526.0,2,1,NULL);
INSERT INTO "games" VALUES(13,1456074448175104000,'durak',15,1,'fool',NULL,2,1,0,0,1767574801.0,2,1,NULL);
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    -- When the bot found itself removed.
    left_at REAL,
    -- Its deletion has begun, and will be finished.
    erasing INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "guilds" VALUES(1456074443980800024,NULL,0);
INSERT INTO "guilds" VALUES(1456074448175104000,NULL,0);
CREATE TABLE ledgers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    live INTEGER NOT NULL,
    -- How often its past has changed. Above 0 it needs rebuilding.
    doubts INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "ledgers" VALUES(1,1456074448175104000,'sunny',1,0);
INSERT INTO "ledgers" VALUES(3,1456074448175104000,'jumma',1,0);
INSERT INTO "ledgers" VALUES(4,1456074448175104000,'durak',1,0);
CREATE TABLE left_off (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, member)
) WITHOUT ROWID;
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    -- Once blanked: the season that was open, and the newest member then. Seasons that had
    -- ended keep their row, and any later member may be the same person again.
    gone_in INTEGER,
    gone_after INTEGER, mark TEXT, marked_at REAL,
    UNIQUE (guild_id, user_id)
);
INSERT INTO "members" VALUES(1,1456074448175104000,1456074448175104006,'Ann',NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES(2,1456074448175104000,1456074448175104007,'Boris',NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES(4,1456074448175104000,NULL,'',2,NULL,'8d79982c94470eabd66147752e5c3bf40c86821e1ec32eeb634ad26c65ee2053',1767225601.0);
INSERT INTO "members" VALUES(5,1456074448175104000,1456074448175104008,'Clara',NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES(13,1456074448175104000,1456074448175104025,'Player 19',NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES(15,1456074448175104000,1456074448175104012,'Galya',NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES(16,1456074448175104000,1456074448175104013,'Hans',NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES(19,1456074448175104000,1456074448175104014,'Ira',NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES(20,1456074448175104000,1456074448175104017,'Player 11',NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES(21,1456074448175104000,1456074448175104016,'Player 10',NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES(22,1456074448175104000,1456074448175104015,'Jan',NULL,NULL,NULL,NULL);
CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "memos" VALUES('heartbeat','1767574813.0');
INSERT INTO "memos" VALUES('lapses','[[1767225600.0, 1767225600.0]]');
CREATE TABLE messages (
    key TEXT PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    nonce INTEGER NOT NULL,
    -- No message with this id or a lower one can be it.
    after_id INTEGER NOT NULL,
    message_id INTEGER
, shown TEXT) WITHOUT ROWID;
INSERT INTO "messages" VALUES('board 1456074448175104000 durak',1456074448175104003,1042290871,1456074406232064000,1456074448175104031,NULL);
INSERT INTO "messages" VALUES('season 1456074448175104000 1',1456074448175104003,1837859769,1456074448175104088,1456074448175104092,'3498759bbb6eb14eb950216a');
INSERT INTO "messages" VALUES('table 14',1457539099131904000,1813123500,1457539057188864000,1457539099131904007,NULL);
INSERT INTO "messages" VALUES('table 14 hand 1456074448175104014',1457172936392704004,1918924407,1457539057188864000,1457539099131904003,NULL);
INSERT INTO "messages" VALUES('table 14 hand 1456074448175104016',1457172936392704012,2054890925,1457539057188864000,1457539099131904004,NULL);
INSERT INTO "messages" VALUES('table 14 start',1457539099131904000,93243576,1457539057188864000,1457539099131904008,NULL);
INSERT INTO "messages" VALUES('table 16',1457539099131904014,1424889249,1457539099131904012,1457539099131904019,NULL);
INSERT INTO "messages" VALUES('table 16 hand 1456074448175104006',1456074448175104053,1528952499,1457539099131904012,1457539099131904016,NULL);
INSERT INTO "messages" VALUES('table 16 hand 1456074448175104007',1456074448175104058,433290176,1457539099131904020,1457539099131904023,NULL);
INSERT INTO "messages" VALUES('table 16 hand 1456074448175104008',1456074448175104072,286018762,1457539099131904023,1457539099131904026,NULL);
INSERT INTO "messages" VALUES('table 16 start',1457539099131904014,1722955235,1457539099131904023,1457539099131904027,NULL);
INSERT INTO "messages" VALUES('table 17',1457539099131904035,524971520,1457539099131904027,1457539099131904040,NULL);
INSERT INTO "messages" VALUES('table 17 hand 1456074448175104009',1457539099131904034,1740604604,1457539099131904027,1457539099131904039,NULL);
INSERT INTO "messages" VALUES('table 17 hand 1456074448175104009 in channel',1456074448175104003,0,0,1457539099131904038,NULL);
INSERT INTO "messages" VALUES('table 17 hand 1456074448175104010',1457539099131904044,1422069274,1457539099131904043,1457539099131904045,NULL);
INSERT INTO "messages" VALUES('table 17 hand 1456074448175104010 in channel',1457539099131904035,0,0,1457539099131904043,NULL);
INSERT INTO "messages" VALUES('table 17 hand 1456074448175104011',1457539099131904048,610676384,1457539099131904047,1457539099131904051,NULL);
INSERT INTO "messages" VALUES('table 17 hand 1456074448175104011 in channel',1457539099131904035,0,0,1457539099131904047,NULL);
INSERT INTO "messages" VALUES('table 17 nudge 30',1457539099131904034,1005200252,1457539099131904051,1457539099131904052,NULL);
INSERT INTO "messages" VALUES('table 17 start',1457539099131904035,623050837,1457539099131904045,1457539099131904049,NULL);
INSERT INTO "messages" VALUES('table 18',1457539099131904055,1213233385,1457539099131904052,1457539099131904060,NULL);
INSERT INTO "messages" VALUES('table 18 hand 1456074448175104018',1457539099131904054,406197618,1457539099131904052,1457539099131904059,NULL);
INSERT INTO "messages" VALUES('table 18 hand 1456074448175104018 in channel',1456074448175104003,0,0,1457539099131904058,NULL);
INSERT INTO "messages" VALUES('table 18 hand 1456074448175104019',1457539099131904064,1389000995,1457539099131904063,1457539099131904065,NULL);
INSERT INTO "messages" VALUES('table 18 hand 1456074448175104019 in channel',1457539099131904055,0,0,1457539099131904063,NULL);
INSERT INTO "messages" VALUES('table 18 hand 1456074448175104020',1457539099131904068,203633167,1457539099131904067,1457539099131904069,NULL);
INSERT INTO "messages" VALUES('table 18 hand 1456074448175104021',1457539099131904072,1972046215,1457539099131904071,1457539099131904074,NULL);
INSERT INTO "messages" VALUES('table 18 hand 1456074448175104021 in channel',1457539099131904055,0,0,1457539099131904071,NULL);
INSERT INTO "messages" VALUES('table 18 start',1457539099131904055,431119297,1457539099131904069,1457539099131904073,NULL);
INSERT INTO "messages" VALUES('table 19',1457539099131904078,140317578,1457539099131904074,1457539099131904083,NULL);
INSERT INTO "messages" VALUES('table 19 hand 1456074448175104022',1457539099131904077,1506452479,1457539099131904074,1457539099131904082,NULL);
INSERT INTO "messages" VALUES('table 19 hand 1456074448175104022 in channel',1456074448175104003,0,0,1457539099131904081,NULL);
INSERT INTO "messages" VALUES('table 19 rematch',1457539099131904078,1854650350,1457539099131904074,1457539099131904084,NULL);
INSERT INTO "messages" VALUES('table 20 hand 1456074448175104024',1457539099131904085,43506150,1457539099131904084,1457539099131904087,NULL);
INSERT INTO "messages" VALUES('table 9',1456074448175104003,912062703,1457161611771904033,1457161611771904037,'0cbe6bc2b4335bc77dcff83d');
INSERT INTO "messages" VALUES('table 9 hand 1456074448175104013',1457161611771904016,571552491,1457161611771904033,1457161611771904036,'756b42c90352f0ad35492d36');
INSERT INTO "messages" VALUES('table 9 rematch',1456074448175104003,1445680361,1457161611771904033,1457161611771904038,NULL);
INSERT INTO "messages" VALUES('tournament 1',1456074448175104003,583511674,1457161611771904038,1457161611771904040,'412408badef2f3ab942eb691');
INSERT INTO "messages" VALUES('tournament 2',1456074448175104003,190374339,1457177235554304009,1457177235554304010,NULL);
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
INSERT INTO "moderation_log" VALUES(1,1456074448175104000,1767225601.0,'setting-season_length',1456074448175104005,NULL,NULL,'','{}');
INSERT INTO "moderation_log" VALUES(2,1456074448175104000,1767225601.0,'board-posted',1456074448175104005,NULL,NULL,'','{"game": "durak"}');
INSERT INTO "moderation_log" VALUES(3,1456074448175104000,1767225601.0,'role-tied',1456074448175104005,NULL,NULL,'','{"role": 1456074448175104033, "game": "durak"}');
INSERT INTO "moderation_log" VALUES(4,1456074448175104000,1767225601.0,'role-tied',1456074448175104005,NULL,NULL,'','{"role": 1456074448175104039, "game": "durak"}');
INSERT INTO "moderation_log" VALUES(5,1456074448175104000,1767225601.0,'season-ended',1456074448175104005,NULL,NULL,'','{"number": "1"}');
INSERT INTO "moderation_log" VALUES(6,1456074448175104000,1767225601.0,'game-void',1456074448175104005,NULL,NULL,'','{"number": "6"}');
INSERT INTO "moderation_log" VALUES(7,1456074448175104000,1767225601.0,'barred-until',1456074448175104005,1456074448175104025,NULL,'Played both hands','{"until": 1769817601}');
INSERT INTO "moderation_log" VALUES(8,1456074448175104000,1767484801.0,'tourney-create',1456074448175104005,NULL,NULL,'','{"event": "Cup #1"}');
CREATE TABLE posted_boards (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    measure TEXT NOT NULL,
    all_time INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
INSERT INTO "posted_boards" VALUES(1456074448175104000,'durak',1456074448175104003,'rating',1);
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);
INSERT INTO "preferences" VALUES(1456074448175104006,'{"language":null,"four_colour":false,"order":"suit","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074448175104053,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104007,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074448175104058,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104008,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074448175104072,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104009,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457539099131904034,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104010,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457539099131904044,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104011,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457539099131904048,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104012,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457161611771904011,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104013,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457161611771904016,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104014,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457172936392704004,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104015,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457172936392704008,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104016,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457172936392704012,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104017,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457172936392704016,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104018,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457539099131904054,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104019,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457539099131904064,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104020,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457539099131904068,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104021,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457539099131904072,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104022,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457539099131904077,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104024,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1457539099131904085,"nudge_at_once":false,"challenges":true}');
INSERT INTO "preferences" VALUES(1456074448175104025,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074448175104116,"nudge_at_once":false,"challenges":true}');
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
INSERT INTO "puzzle_attempts" VALUES(1456074448175104006,'2026-01-02','["attack JC", "take", "attack 8D", "beat TD", "add 8H", "beat AH", "pass", "attack 6S", "beat AD", "attack 7C", "beat 9C"]','[]',1767312001.0);
INSERT INTO "puzzle_attempts" VALUES(1456074448175104006,'2026-01-03','["attack 9S", "beat 8C", "add 9C", "beat QC", "add QH", "beat 6C", "pass", "attack TH", "beat KC", "attack 8H", "take", "attack KD", "take"]','[]',1767398401.0);
INSERT INTO "puzzle_attempts" VALUES(1456074448175104006,'2026-01-04','["attack 8S", "beat 9S", "attack TS", "beat QS", "attack 6C", "beat JC", "pass", "attack AC", "take", "attack 7D", "beat TH", "attack 6D", "take", "attack AC", "take", "attack JS", "beat KS"]','[]',1767484801.0);
INSERT INTO "puzzle_attempts" VALUES(1456074448175104007,'2026-01-05','[]','[]',NULL);
CREATE TABLE puzzle_players (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
INSERT INTO "puzzle_players" VALUES(1456074448175104000,'2026-01-04',1456074448175104006,'Ann');
INSERT INTO "puzzle_players" VALUES(1456074448175104000,'2026-01-05',1456074448175104007,'Boris');
CREATE TABLE puzzles (
    -- YYYY-MM-DD, in UTC.
    day TEXT PRIMARY KEY,
    record TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "puzzles" VALUES('2026-01-02','{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "start": {"hands": [["7C", "8D", "8H", "JC", "AD"], ["6S", "8S", "9C", "TD", "AH"]], "trump": "D", "attacker": 0}, "moves": []}');
INSERT INTO "puzzles" VALUES('2026-01-03','{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "start": {"hands": [["8H", "9C", "9S", "QH", "KC", "KD"], ["6C", "6D", "8C", "TH", "QC"]], "trump": "C", "attacker": 0}, "moves": []}');
INSERT INTO "puzzles" VALUES('2026-01-04','{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "start": {"hands": [["6C", "6D", "8S", "TH", "JS", "QS"], ["7D", "9S", "TS", "JC", "KS", "AC"]], "trump": "H", "attacker": 0}, "moves": []}');
INSERT INTO "puzzles" VALUES('2026-01-05','{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "start": {"hands": [["QD", "KC", "AD"], ["6D", "9D", "9H"]], "trump": "D", "attacker": 0}, "moves": []}');
INSERT INTO "puzzles" VALUES('2026-01-06','{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "start": {"hands": [["8C", "KD", "KH", "AC"], ["7C", "7H", "KC"]], "trump": "C", "attacker": 0}, "moves": []}');
CREATE TABLE rating_steps (
    ledger INTEGER NOT NULL,
    member INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    rating_before INTEGER NOT NULL,
    rating_after INTEGER NOT NULL,
    PRIMARY KEY (ledger, member, game_id)
) WITHOUT ROWID;
INSERT INTO "rating_steps" VALUES(1,1,1,1500,1481);
INSERT INTO "rating_steps" VALUES(1,2,1,1500,1519);
INSERT INTO "rating_steps" VALUES(3,1,3,1500,1481);
INSERT INTO "rating_steps" VALUES(3,2,3,1500,1481);
INSERT INTO "rating_steps" VALUES(3,5,3,1500,1537);
INSERT INTO "rating_steps" VALUES(4,1,2,1500,1519);
INSERT INTO "rating_steps" VALUES(4,1,5,1519,1499);
INSERT INTO "rating_steps" VALUES(4,2,4,1500,1482);
INSERT INTO "rating_steps" VALUES(4,5,2,1500,1463);
INSERT INTO "rating_steps" VALUES(4,5,5,1463,1482);
INSERT INTO "rating_steps" VALUES(4,15,7,1500,1481);
INSERT INTO "rating_steps" VALUES(4,15,8,1481,1463);
INSERT INTO "rating_steps" VALUES(4,16,7,1500,1519);
INSERT INTO "rating_steps" VALUES(4,16,8,1519,1537);
INSERT INTO "rating_steps" VALUES(4,19,9,1500,1481);
INSERT INTO "rating_steps" VALUES(4,19,12,1481,1500);
INSERT INTO "rating_steps" VALUES(4,20,9,1500,1519);
INSERT INTO "rating_steps" VALUES(4,20,11,1519,1500);
INSERT INTO "rating_steps" VALUES(4,20,13,1500,1482);
INSERT INTO "rating_steps" VALUES(4,21,10,1500,1481);
INSERT INTO "rating_steps" VALUES(4,21,12,1481,1463);
INSERT INTO "rating_steps" VALUES(4,22,10,1500,1519);
INSERT INTO "rating_steps" VALUES(4,22,11,1519,1537);
INSERT INTO "rating_steps" VALUES(4,22,13,1537,1555);
CREATE TABLE records (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL,
    -- A letter a move, for who made it: person, forced, computer or stand-in.
    movers TEXT NOT NULL
);
INSERT INTO "records" VALUES(1,'{"format": 1, "game": "sunny", "players": 2, "dealer": 0, "seed": "9f37c192765995eb24ba596b57a10e9251cb37180ab96cca9b3051dbc2f20cd4", "options": {"deck": 36, "variant": "throw-in", "throwers": "all", "leftovers": "aside"}, "moves": ["capture 6S", "capture 7H", "capture 8H", "capture 6C", "capture 9H", "capture AC", "capture TS", "capture JC", "capture 6H", "capture 8S", "capture 7S", "capture 7C", "capture KS", "capture 9C", "capture JH", "capture 8C", "capture QC", "attack 6C", "beat 7D", "add 6D", "take", "add 6H", "add 6S", "add 7C", "add 7H", "attack 7S", "beat 6D", "attack 6C", "beat 8C", "add 6H", "beat 8D", "add 6S", "beat 8S", "add 8H", "beat 9D", "add 9C", "beat AC", "add 9H", "beat JD", "attack 9S", "beat 7D", "attack 7C", "beat JC", "add 7H", "beat KD", "add JH", "beat QD", "add KC", "beat TD", "add KH", "take", "add KS", "attack AH", "beat KD", "add AS", "beat QD"]}','fppppppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(2,'{"format": 1, "game": "durak", "players": 3, "dealer": 0, "seed": "3401473c901eb677128ac6d516a7ff083074a252154a5ae78a71e2c682be72c9", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 6S", "beat AS", "add AD", "take", "add 6C", "add 6D", "attack 8D", "beat 9H", "add 8H", "take", "add 8C", "attack 6C", "beat AH", "add 6D", "beat JD", "add 6S", "beat KH", "add AC", "beat QH", "add AD", "beat TH", "attack 7C", "beat 8C", "add 7D", "beat 8D", "attack 7S", "beat 7H", "attack 9D", "take", "add 9C", "add 9H", "attack 8H", "take", "add 8S", "attack 9C", "beat JH", "add 9D", "beat KD", "add 9H", "take", "attack 6H", "take", "attack 9C", "beat 8H", "add 9D", "beat QD", "add 9H", "take", "add 9S", "add QC", "attack 6H", "beat JH", "add JC", "beat KC", "add KS", "take", "attack 8H", "take", "add 8S", "attack 6H", "beat 9H", "attack 9C", "beat 8H", "add 9D", "take", "add 9S", "attack JC", "beat QC", "add JH", "take", "attack 8H", "take", "add 8S", "attack AS", "take", "attack 8H", "beat JH", "add 8S", "beat JS", "attack JC", "take", "attack KC", "take", "add KD", "add KS", "attack 9C", "beat KC", "add 9D", "beat KD", "add 9S", "beat KS", "attack QC", "take", "add QD", "add QS", "attack TD", "beat QD"]}','ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(3,'{"format": 1, "game": "jumma", "players": 3, "dealer": 0, "seed": "4c719933f28194c33d8f50cb751422e0eccb0fff5d131958a20d8ace757754b5", "options": {"sets": 1, "draw": "reserve"}, "moves": ["discard 2C", "discard KH", "discard 6S", "discard 2H", "discard 2D", "discard JD", "discard 3D", "discard 2S", "discard 3C", "discard 4S", "discard 8S", "discard 3S", "discard 7D", "discard AC", "discard 5D", "discard 4S", "discard 8S", "discard 2D", "discard 3C", "discard 3S", "discard 2H", "discard 8C", "throw"]}','ppppppppppppppppppppppp');
INSERT INTO "records" VALUES(4,'{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "9af04e8c5114f3d799387bb990bda386715053dd6bd2b097217135be6670c8ef", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 6C", "beat 7C", "attack 6S", "beat 8S", "attack 8H", "beat KC", "attack 7D", "beat 9C", "add 7H", "beat QC", "add 9S", "beat TC", "add TD", "beat AD", "attack 8C", "take", "add 8D", "attack AC", "take", "add AS", "attack JD", "beat 8C", "add JH", "beat AC", "attack 6D", "beat QD", "add QS", "beat KS", "add KD", "take", "attack 7S", "beat KS", "attack 6D", "beat 8D", "attack 6H", "beat KH", "attack KD", "beat JC", "attack 9D", "beat QD", "add 9H", "beat QH", "attack QS", "beat AS", "attack AH", "take", "attack JS", "take"]}','pppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(5,'{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "d1c83a0035ed4fe5dd90f5263dc09996392dec36a1032beec6d92950f515ce27", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 6D", "beat 8D", "attack 7C", "beat 9C", "add 9S", "beat JC", "attack 8S", "beat AS", "attack 6S", "take", "attack 7S", "take", "attack 7H", "beat 9H", "attack 6S", "beat JS", "attack 7D", "beat 9D", "attack 7S", "beat KC", "add KD", "beat QC", "add KH", "beat TC", "add QH", "take", "add TD", "add TS", "attack 6C", "beat KC", "attack 6H", "beat AC", "attack AD", "beat QC", "add AH", "beat TC", "add QD", "beat KD", "add QS", "beat KS", "add TH", "beat KH", "attack 7S", "beat 8C", "add 8H", "beat JH", "attack JD", "take"]}','pppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(6,'{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "c2d8c0f6281e8429aac6ec5c855e73fe6a5020b61c65a85ce94f3b169cd41f81", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 8C", "beat AC", "add 8S", "beat 9S", "add 9D", "beat JD", "attack 6D", "beat 6C", "attack 6S", "beat 7S", "attack 7H", "beat KC", "attack AD", "beat TC", "attack 8H", "beat KH", "add KD", "beat QC", "attack 6H", "beat TH", "attack 7D", "beat 7C", "attack 9H", "beat AH", "attack 8D", "beat QD", "attack JH", "beat 9C", "add JS", "beat AS", "attack JC", "take", "attack TD", "beat JC", "add TS", "beat KS"]}','pppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(7,'{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "4c0e1304a71fbb85376a5eec5ed2819c8aa11a7564980d0029fa7a6b7c751ee5", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 7D", "beat 8D", "attack 6H", "beat 9D", "attack 6C", "beat JC", "add JH", "beat KD", "add KC", "take", "add KH", "attack 6S", "beat 8S", "add 8H", "beat JH", "attack 6C", "beat 9C", "attack 7H", "beat KD", "attack JC", "beat JD", "add JS", "beat QD", "add QS", "beat TD", "add TC", "take", "attack 6D", "beat JD", "attack 9S", "beat AS", "attack 7S", "beat JS", "attack JC", "beat KC", "attack 7C", "beat QD", "add QH", "beat TD", "attack 8C", "beat AC", "add AD", "take", "attack QS", "beat AD", "attack 8C", "beat TC", "attack TH", "beat AH", "add TS", "beat KS"]}','ppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(8,'{"format": 1, "game": "durak", "players": 2, "dealer": 1, "seed": "b9e456f0d641386a3fb15fab94a1c493554f12709d7a0240d4c4f5edd9eb4e3c", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 8D", "beat AH", "add 8H", "take", "attack 9H", "beat AH", "add AD", "beat 8H", "attack 6C", "beat 7C", "add 7S", "beat KS", "add KD", "beat QH", "attack 6S", "beat 9S", "attack 8D", "beat 7H", "attack 8S", "beat 6H", "attack 9C", "beat AC", "add 9D", "beat JD", "add JC", "beat JH", "add JS", "beat QS", "add QD", "take", "attack 7D", "beat 9D", "attack 9C", "beat KH", "add KC", "take", "attack AC", "beat KH", "attack 8C", "beat JC", "attack JD", "take", "add JH", "add JS", "attack 6D", "beat JD", "attack 9C", "beat QC", "attack QD", "beat JH", "add QS", "beat AS", "attack JS", "beat TH"]}','pppppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(9,'{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "18b4eeb43fbfcb2d4f0818df1310ff80e12889ef0a521c902912b36be840d7db", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 6H", "beat 8H", "attack 6S", "beat 7S", "attack 9S", "beat 9C", "attack 9D", "beat 8C", "attack AC", "take", "attack 7C", "beat AC", "attack 7H", "beat QH", "add QC", "take", "add QS", "attack 8D", "beat KD", "add KC", "take", "add KH", "attack 9H", "beat KC", "attack 7D", "beat AD", "add 7H", "beat AH", "attack 8S", "beat KS", "attack 8D", "beat JC", "attack 6D", "beat KD", "attack KH", "take", "attack QC", "take", "add QH", "add QS", "attack 6C", "beat QC", "attack AS", "beat TC", "add TD", "take", "attack JD", "beat TC", "add JH", "take", "add JS", "attack KH", "beat TC", "attack AS", "take", "attack JD", "beat QD", "add JH", "beat QH", "add JS", "beat AS", "attack QS", "take"]}','ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(10,'{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "3caff34b92506c9b9ac38d9034fc8dd4d9609b87df062639e9ad96db9bd895b4", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 7C", "beat 9C", "add 9S", "beat JS", "add JD", "take", "attack 6H", "beat 8H", "add 8D", "beat JD", "attack 7C", "beat 9D", "add 9C", "beat AC", "add 9S", "beat AD", "attack 7S", "beat 8S", "attack 6S", "beat 7D", "attack 9H", "beat QD", "add QS", "beat TD", "add TS", "beat JS", "attack 7H", "beat AH", "attack 6C", "beat 8C", "attack 6D", "beat KD", "add KC", "take", "attack QC", "beat 6D", "add QH", "beat KD", "attack AS", "take", "attack JC", "take", "add JH", "attack KC", "take", "add KH", "add KS"]}','ppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(11,'{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "cdb660c6fe6efda596b326d7731d6808b588d919c0da780db4eaed7a2b6a083c", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 8H", "take", "attack 9C", "beat 8H", "add 9H", "take", "attack AH", "take", "attack 8C", "beat 8H", "attack 6C", "beat 6H", "add 6S", "beat KH", "attack 7H", "beat 9H", "attack 7S", "beat QS", "attack JC", "beat AH", "add JD", "beat AD", "attack 9C", "beat KC", "add 9D", "beat KD", "add 9S", "beat TH", "add TC", "beat QC", "add TS", "take", "attack 6D", "beat 9D", "attack 8S", "beat AS", "attack 7C", "beat 9C", "add 7D", "beat KD", "attack 9S", "beat JH", "attack 8D", "beat QD", "add QH", "take", "attack AC", "beat QH", "attack 8D", "beat TD", "add TC", "take", "add TH", "attack KC", "beat TH", "add TS", "beat JS", "attack 8D", "beat QD", "attack QC", "take"]}','ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(12,'{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "ccb3ee716af69430eeb11f21e27f6ccb82bc5880c3a0f17f0bc788333aaf8dab", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 7D", "beat 9D", "add 7H", "beat 9H", "attack AH", "beat 9C", "attack 7S", "beat JS", "attack AD", "beat 6C", "attack 8D", "beat KD", "add 8H", "beat JH", "add KC", "take", "add KH", "attack 8C", "beat KC", "attack 8D", "beat 7C", "add 8H", "beat JC", "add JH", "beat QC", "add QD", "take", "add QH", "add QS", "attack 6D", "beat 7C", "add 6H", "beat 8H", "attack 8D", "beat KD", "attack 6S", "beat AS", "attack JC", "take", "add JD", "add JH", "attack QC", "take", "add QD", "add QH", "add QS", "attack AC", "take", "attack TH", "beat AC", "add TS", "beat JC"]}','pppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(13,'{"format": 1, "game": "durak", "players": 2, "dealer": 0, "seed": "04af2c80765528605110200126f58b9c63b4e15fe2dd6b87a638779c2ebd2577", "options": {"deck": 36, "variant": "throw-in", "throwers": "all"}, "moves": ["attack 7H", "beat 8H", "attack 7D", "beat 9H", "add 9D", "beat AH", "attack JD", "beat JH", "add JS", "take", "attack 9C", "beat JH", "attack 6C", "beat 7C", "attack AD", "take", "attack 6D", "beat AD", "attack 8S", "beat KS", "attack 8C", "beat QC", "add QH", "take", "attack 8D", "beat JD", "attack 8C", "beat AC", "attack 6S", "beat JS", "add JC", "beat QC", "attack 6H", "beat TH", "add TC", "beat KC", "add TD", "beat KD", "add TS", "beat AS", "attack 7S", "beat KH", "attack QD", "take", "attack QH", "take", "add QS"]}','ppppppppppppppppppppppppppppppppppppppppppppppp');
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
INSERT INTO "results" VALUES(1,0,1,NULL,1767225601.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(1,1,2,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(2,0,1,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(2,1,4,NULL,1767225601.0,2,2,1,1,0,0,0);
INSERT INTO "results" VALUES(2,2,5,NULL,1767225601.0,3,3,3,0,1,0,0);
INSERT INTO "results" VALUES(3,0,1,NULL,1767225601.0,2,2,2,0,0,0,0);
INSERT INTO "results" VALUES(3,1,2,NULL,1767225601.0,2,2,2,0,0,0,0);
INSERT INTO "results" VALUES(3,2,5,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(4,0,2,NULL,1767225601.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(4,1,4,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(5,0,1,NULL,1767225601.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(5,1,5,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(6,0,13,NULL,1767225601.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(6,1,5,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(7,0,15,NULL,1767484801.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(7,1,16,NULL,1767484801.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(8,0,15,NULL,1767484801.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(8,1,16,NULL,1767484801.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(9,0,19,NULL,1767488401.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(9,1,20,NULL,1767488401.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(10,0,21,NULL,1767488401.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(10,1,22,NULL,1767488401.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(11,0,22,NULL,1767488526.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(11,1,20,NULL,1767488526.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(12,0,21,NULL,1767488526.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(12,1,19,NULL,1767488526.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(13,0,22,NULL,1767574801.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(13,1,20,NULL,1767574801.0,2,2,2,0,1,0,0);
CREATE TABLE reunions (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    other_seat INTEGER NOT NULL,
    meetings_today INTEGER NOT NULL,
    -- Whether the other seat had forfeited to this one within a week.
    forfeited INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat, other_seat)
) WITHOUT ROWID;
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    -- 'giving' until Discord confirms it, and then 'given'; 'own' if they had the role already;
    -- 'absent' from the server; or 'owed' if it is yet to be taken back after a deletion.
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;
INSERT INTO "role_holders" VALUES(1456074448175104000,1456074448175104033,1456074448175104015,'given');
INSERT INTO "role_holders" VALUES(1456074448175104000,1456074448175104039,1456074448175104015,'given');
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
    channel_id INTEGER, corrections INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074448175104000,1,'crowned','manual',1767225601.0,NULL,1767225601.0,1,1,1456074448175104003,0);
INSERT INTO "seasons" VALUES(1456074448175104000,2,'open','manual',1767225601.0,NULL,NULL,1,0,1456074448175104003,0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);
INSERT INTO "servers" VALUES(1456074448175104000,'{"season_length":"manual","time_zone":"UTC","channels":[],"rules":{},"speed":"normal","language":null,"organiser_role":null,"announce_channel":null,"announce_role":null,"scheduled_events":false,"puzzle_channel":null,"rewards":[{"role_id":1456074448175104033,"game":"durak","feat":"leader","rating":0},{"role_id":1456074448175104039,"game":"durak","feat":"champion","rating":0}]}');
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
    merit INTEGER NOT NULL, sole_rival INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (ledger, period, member)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,0,1,2.40682164987818829619e+01,8.32209349554907,1,0,0,0,-1998519,2);
INSERT INTO "standings" VALUES(1,0,2,2.5931783501218117038e+01,8.32209349554907,1,1,1,1,1519,1);
INSERT INTO "standings" VALUES(1,1,1,2.40682164987818829619e+01,8.32209349554907,1,0,0,0,-1998519,2);
INSERT INTO "standings" VALUES(1,1,2,2.5931783501218117038e+01,8.32209349554907,1,1,1,1,1519,1);
INSERT INTO "standings" VALUES(3,0,1,2.40682164987818829619e+01,8.31042065171381238997e+00,1,0,0,0,-1998519,0);
INSERT INTO "standings" VALUES(3,0,2,2.40682164987818829619e+01,8.31042065171381238997e+00,1,0,0,0,-1998519,0);
INSERT INTO "standings" VALUES(3,0,5,2.68635670024362305241e+01,8.31042065171381238997e+00,1,1,1,1,1537,0);
INSERT INTO "standings" VALUES(3,1,1,2.40682164987818829619e+01,8.31042065171381238997e+00,1,0,0,0,-1998519,0);
INSERT INTO "standings" VALUES(3,1,2,2.40682164987818829619e+01,8.31042065171381238997e+00,1,0,0,0,-1998519,0);
INSERT INTO "standings" VALUES(3,1,5,2.68635670024362305241e+01,8.31042065171381238997e+00,1,1,1,1,1537,0);
INSERT INTO "standings" VALUES(4,0,1,2.49701058832136268961e+01,8.29931641173072,2,1,0,1,1499,0);
INSERT INTO "standings" VALUES(4,0,2,2.4079739485966953794e+01,8.32209051371907904126e+00,1,0,0,0,-1998518,4);
INSERT INTO "standings" VALUES(4,0,5,2.40981106155682596177e+01,8.29931641173072,2,1,1,1,1482,0);
INSERT INTO "standings" VALUES(4,0,15,2.31620546269306579753e+01,8.31091956954372,2,0,0,0,-1998537,16);
INSERT INTO "standings" VALUES(4,0,16,2.68379453730693420246e+01,8.31091956954372,2,2,2,2,1537,15);
INSERT INTO "standings" VALUES(4,0,19,2.49976136813067846271e+01,8.31091231525116214129e+00,2,1,1,1,1500,0);
INSERT INTO "standings" VALUES(4,0,20,2.40984802195207379335e+01,8.29979647228998906882e+00,3,1,0,1,1482,0);
INSERT INTO "standings" VALUES(4,0,21,2.31388193162569812946e+01,8.31091231525116214129e+00,2,0,0,0,-1998537,0);
INSERT INTO "standings" VALUES(4,0,22,2.77650867829154961445e+01,8.29979647228998906882e+00,3,3,3,3,1555,0);
INSERT INTO "standings" VALUES(4,1,1,2.5931783501218117038e+01,8.31042065171381238997e+00,1,1,1,1,1519,0);
INSERT INTO "standings" VALUES(4,1,4,2.5931783501218117038e+01,8.31042065171381238997e+00,1,1,1,1,1519,0);
INSERT INTO "standings" VALUES(4,1,5,2.31364329975637694758e+01,8.31042065171381238997e+00,1,0,0,0,-1998537,0);
INSERT INTO "standings" VALUES(4,2,1,2.40682164987818829619e+01,8.32209349554907,1,0,0,0,-1998519,5);
INSERT INTO "standings" VALUES(4,2,2,2.40682164987818829619e+01,8.32209349554907,1,0,0,0,-1998519,4);
INSERT INTO "standings" VALUES(4,2,5,2.5931783501218117038e+01,8.32209349554907,1,1,1,1,1519,1);
INSERT INTO "standings" VALUES(4,2,15,2.31620546269306579753e+01,8.31091956954372,2,0,0,0,-1998537,16);
INSERT INTO "standings" VALUES(4,2,16,2.68379453730693420246e+01,8.31091956954372,2,2,2,2,1537,15);
INSERT INTO "standings" VALUES(4,2,19,2.49976136813067846271e+01,8.31091231525116214129e+00,2,1,1,1,1500,0);
INSERT INTO "standings" VALUES(4,2,20,2.40984802195207379335e+01,8.29979647228998906882e+00,3,1,0,1,1482,0);
INSERT INTO "standings" VALUES(4,2,21,2.31388193162569812946e+01,8.31091231525116214129e+00,2,0,0,0,-1998537,0);
INSERT INTO "standings" VALUES(4,2,22,2.77650867829154961445e+01,8.29979647228998906882e+00,3,3,3,3,1555,0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    fixture TEXT UNIQUE,
    -- 'live' until its last screens are delivered, then 'cleared'; or 'unreadable'.
    state TEXT NOT NULL DEFAULT 'live',
    touched_at REAL NOT NULL,
    document TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1,1456074448175104000,NULL,'cleared',1767225601.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104006,"name":"Ann","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Ann","series_wins":0},{"user_id":1456074448175104007,"name":"Boris","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Boris","series_wins":0}],"host_id":1456074448175104006,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"sunny\", \"players\": 2, \"dealer\": 0, \"seed\": \"9f37c192765995eb24ba596b57a10e9251cb37180ab96cca9b3051dbc2f20cd4\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\", \"leftovers\": \"aside\"}, \"moves\": [\"capture 6S\", \"capture 7H\", \"capture 8H\", \"capture 6C\", \"capture 9H\", \"capture AC\", \"capture TS\", \"capture JC\", \"capture 6H\", \"capture 8S\", \"capture 7S\", \"capture 7C\", \"capture KS\", \"capture 9C\", \"capture JH\", \"capture 8C\", \"capture QC\", \"attack 6C\", \"beat 7D\", \"add 6D\", \"take\", \"add 6H\", \"add 6S\", \"add 7C\", \"add 7H\", \"attack 7S\", \"beat 6D\", \"attack 6C\", \"beat 8C\", \"add 6H\", \"beat 8D\", \"add 6S\", \"beat 8S\", \"add 8H\", \"beat 9D\", \"add 9C\", \"beat AC\", \"add 9H\", \"beat JD\", \"attack 9S\", \"beat 7D\", \"attack 7C\", \"beat JC\", \"add 7H\", \"beat KD\", \"add JH\", \"beat QD\", \"add KC\", \"beat TD\", \"add KH\", \"take\", \"add KS\", \"attack AH\", \"beat KD\", \"add AS\", \"beat QD\"]}","movers":"fppppppppppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":56,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":1,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1519,"provisional":true}],"note":null},"touched_at":1767225601.0,"deadline":null,"wound_at":1767225601.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(3,1456074448175104000,NULL,'cleared',1767225601.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"jumma","rules":{"sets":1,"draw":"reserve","call":"ritual"},"speed":"normal","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104006,"name":"Ann","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Ann","series_wins":0},{"user_id":1456074448175104007,"name":"Boris","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Boris","series_wins":0},{"user_id":1456074448175104008,"name":"Clara","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Clara","series_wins":0}],"host_id":1456074448175104006,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"jumma\", \"players\": 3, \"dealer\": 0, \"seed\": \"4c719933f28194c33d8f50cb751422e0eccb0fff5d131958a20d8ace757754b5\", \"options\": {\"sets\": 1, \"draw\": \"reserve\"}, \"moves\": [\"discard 2C\", \"discard KH\", \"discard 6S\", \"discard 2H\", \"discard 2D\", \"discard JD\", \"discard 3D\", \"discard 2S\", \"discard 3C\", \"discard 4S\", \"discard 8S\", \"discard 3S\", \"discard 7D\", \"discard AC\", \"discard 5D\", \"discard 4S\", \"discard 8S\", \"discard 2D\", \"discard 3C\", \"discard 3S\", \"discard 2H\", \"discard 8C\", \"throw\"]}","movers":"ppppppppppppppppppppppp","deal":1,"stamp":23,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[2,2,2,false,false,false,false],[2,2,2,false,false,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":3,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1537,"provisional":true}],"note":null},"touched_at":1767225601.0,"deadline":null,"wound_at":1767225601.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(5,1456074448175104000,NULL,'cleared',1767225601.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104006,"name":"Ann","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Ann","series_wins":0},{"user_id":1456074448175104008,"name":"Clara","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Clara","series_wins":0}],"host_id":1456074448175104006,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 0, \"seed\": \"d1c83a0035ed4fe5dd90f5263dc09996392dec36a1032beec6d92950f515ce27\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 6D\", \"beat 8D\", \"attack 7C\", \"beat 9C\", \"add 9S\", \"beat JC\", \"attack 8S\", \"beat AS\", \"attack 6S\", \"take\", \"attack 7S\", \"take\", \"attack 7H\", \"beat 9H\", \"attack 6S\", \"beat JS\", \"attack 7D\", \"beat 9D\", \"attack 7S\", \"beat KC\", \"add KD\", \"beat QC\", \"add KH\", \"beat TC\", \"add QH\", \"take\", \"add TD\", \"add TS\", \"attack 6C\", \"beat KC\", \"attack 6H\", \"beat AC\", \"attack AD\", \"beat QC\", \"add AH\", \"beat TC\", \"add QD\", \"beat KD\", \"add QS\", \"beat KS\", \"add TH\", \"beat KH\", \"attack 7S\", \"beat 8C\", \"add 8H\", \"beat JH\", \"attack JD\", \"take\"]}","movers":"pppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":48,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":5,"unrated":null,"changes":[{"before":1519,"after":1499,"provisional":true},{"before":1463,"after":1482,"provisional":true}],"note":null},"touched_at":1767225601.0,"deadline":null,"wound_at":1767225601.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(6,1456074448175104000,NULL,'cleared',1767225601.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104025,"name":"Player 19","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Player 19","series_wins":0},{"user_id":1456074448175104008,"name":"Clara","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Clara","series_wins":0}],"host_id":1456074448175104025,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 0, \"seed\": \"c2d8c0f6281e8429aac6ec5c855e73fe6a5020b61c65a85ce94f3b169cd41f81\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 8C\", \"beat AC\", \"add 8S\", \"beat 9S\", \"add 9D\", \"beat JD\", \"attack 6D\", \"beat 6C\", \"attack 6S\", \"beat 7S\", \"attack 7H\", \"beat KC\", \"attack AD\", \"beat TC\", \"attack 8H\", \"beat KH\", \"add KD\", \"beat QC\", \"attack 6H\", \"beat TH\", \"attack 7D\", \"beat 7C\", \"attack 9H\", \"beat AH\", \"attack 8D\", \"beat QD\", \"attack JH\", \"beat 9C\", \"add JS\", \"beat AS\", \"attack JC\", \"take\", \"attack TD\", \"beat JC\", \"add TS\", \"beat KS\"]}","movers":"pppppppppppppppppppppppppppppppppppp","deal":1,"stamp":36,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":6,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1482,"after":1501,"provisional":true}],"note":null},"touched_at":1767225601.0,"deadline":null,"wound_at":1767225601.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(7,1456074448175104000,NULL,'cleared',1767484801.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"slow","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104012,"name":"Galya","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Galya","series_wins":0},{"user_id":1456074448175104013,"name":"Hans","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Hans","series_wins":0}],"host_id":1456074448175104012,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 0, \"seed\": \"4c0e1304a71fbb85376a5eec5ed2819c8aa11a7564980d0029fa7a6b7c751ee5\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 7D\", \"beat 8D\", \"attack 6H\", \"beat 9D\", \"attack 6C\", \"beat JC\", \"add JH\", \"beat KD\", \"add KC\", \"take\", \"add KH\", \"attack 6S\", \"beat 8S\", \"add 8H\", \"beat JH\", \"attack 6C\", \"beat 9C\", \"attack 7H\", \"beat KD\", \"attack JC\", \"beat JD\", \"add JS\", \"beat QD\", \"add QS\", \"beat TD\", \"add TC\", \"take\", \"attack 6D\", \"beat JD\", \"attack 9S\", \"beat AS\", \"attack 7S\", \"beat JS\", \"attack JC\", \"beat KC\", \"attack 7C\", \"beat QD\", \"add QH\", \"beat TD\", \"attack 8C\", \"beat AC\", \"add AD\", \"take\", \"attack QS\", \"beat AD\", \"attack 8C\", \"beat TC\", \"attack TH\", \"beat AH\", \"add TS\", \"beat KS\"]}","movers":"ppppppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":51,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":7,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1519,"provisional":true}],"note":null},"touched_at":1767484801.0,"deadline":null,"wound_at":1767484801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(8,1456074448175104000,NULL,'cleared',1767484801.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"slow","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104012,"name":"Galya","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Galya","series_wins":0},{"user_id":1456074448175104013,"name":"Hans","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Hans","series_wins":1}],"host_id":1456074448175104012,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":{"table_id":7,"people":[1456074448175104012,1456074448175104013],"dealer":0,"games":1},"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 1, \"seed\": \"b9e456f0d641386a3fb15fab94a1c493554f12709d7a0240d4c4f5edd9eb4e3c\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 8D\", \"beat AH\", \"add 8H\", \"take\", \"attack 9H\", \"beat AH\", \"add AD\", \"beat 8H\", \"attack 6C\", \"beat 7C\", \"add 7S\", \"beat KS\", \"add KD\", \"beat QH\", \"attack 6S\", \"beat 9S\", \"attack 8D\", \"beat 7H\", \"attack 8S\", \"beat 6H\", \"attack 9C\", \"beat AC\", \"add 9D\", \"beat JD\", \"add JC\", \"beat JH\", \"add JS\", \"beat QS\", \"add QD\", \"take\", \"attack 7D\", \"beat 9D\", \"attack 9C\", \"beat KH\", \"add KC\", \"take\", \"attack AC\", \"beat KH\", \"attack 8C\", \"beat JC\", \"attack JD\", \"take\", \"add JH\", \"add JS\", \"attack 6D\", \"beat JD\", \"attack 9C\", \"beat QC\", \"attack QD\", \"beat JH\", \"add QS\", \"beat AS\", \"attack JS\", \"beat TH\"]}","movers":"pppppppppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":54,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":8,"unrated":null,"changes":[{"before":1481,"after":1463,"provisional":true},{"before":1519,"after":1537,"provisional":true}],"note":null},"touched_at":1767484801.0,"deadline":null,"wound_at":1767484801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(9,1456074448175104000,NULL,'live',1767484801.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"slow","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104013,"name":"Hans","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Hans","series_wins":2}],"host_id":1456074448175104013,"split_from":null,"wants_thread":false,"status":"lobby","closure":null,"barred":[],"rematch":{"table_id":8,"people":[1456074448175104012,1456074448175104013],"dealer":1,"games":2},"kept":[{"user_id":1456074448175104012,"name":"Galya","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Galya","series_wins":0}],"level":"medium","anyone_starts":false,"play":null,"movers":"","deal":0,"stamp":0,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767484801.0,"deadline":1767657601.0,"wound_at":1767484801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(10,1456074448175104000,'1.0.0.0.0','cleared',1767488401.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457176711266304000,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","rated":true,"size":null,"fixture":"1.0.0.0.0","title":"Cup #1","foul_limit":2,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104014,"name":"Ira","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0},{"user_id":1456074448175104017,"name":"Player 11","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0}],"host_id":null,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 0, \"seed\": \"18b4eeb43fbfcb2d4f0818df1310ff80e12889ef0a521c902912b36be840d7db\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 6H\", \"beat 8H\", \"attack 6S\", \"beat 7S\", \"attack 9S\", \"beat 9C\", \"attack 9D\", \"beat 8C\", \"attack AC\", \"take\", \"attack 7C\", \"beat AC\", \"attack 7H\", \"beat QH\", \"add QC\", \"take\", \"add QS\", \"attack 8D\", \"beat KD\", \"add KC\", \"take\", \"add KH\", \"attack 9H\", \"beat KC\", \"attack 7D\", \"beat AD\", \"add 7H\", \"beat AH\", \"attack 8S\", \"beat KS\", \"attack 8D\", \"beat JC\", \"attack 6D\", \"beat KD\", \"attack KH\", \"take\", \"attack QC\", \"take\", \"add QH\", \"add QS\", \"attack 6C\", \"beat QC\", \"attack AS\", \"beat TC\", \"add TD\", \"take\", \"attack JD\", \"beat TC\", \"add JH\", \"take\", \"add JS\", \"attack KH\", \"beat TC\", \"attack AS\", \"take\", \"attack JD\", \"beat QD\", \"add JH\", \"beat QH\", \"add JS\", \"beat AS\", \"attack QS\", \"take\"]}","movers":"ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":63,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":9,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1519,"provisional":true}],"note":null},"touched_at":1767488401.0,"deadline":null,"wound_at":1767488401.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(11,1456074448175104000,'1.0.1.0.0','cleared',1767488401.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457176711266304005,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","rated":true,"size":null,"fixture":"1.0.1.0.0","title":"Cup #1","foul_limit":2,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104016,"name":"Player 10","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0},{"user_id":1456074448175104015,"name":"Jan","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0}],"host_id":null,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 0, \"seed\": \"3caff34b92506c9b9ac38d9034fc8dd4d9609b87df062639e9ad96db9bd895b4\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 7C\", \"beat 9C\", \"add 9S\", \"beat JS\", \"add JD\", \"take\", \"attack 6H\", \"beat 8H\", \"add 8D\", \"beat JD\", \"attack 7C\", \"beat 9D\", \"add 9C\", \"beat AC\", \"add 9S\", \"beat AD\", \"attack 7S\", \"beat 8S\", \"attack 6S\", \"beat 7D\", \"attack 9H\", \"beat QD\", \"add QS\", \"beat TD\", \"add TS\", \"beat JS\", \"attack 7H\", \"beat AH\", \"attack 6C\", \"beat 8C\", \"attack 6D\", \"beat KD\", \"add KC\", \"take\", \"attack QC\", \"beat 6D\", \"add QH\", \"beat KD\", \"attack AS\", \"take\", \"attack JC\", \"take\", \"add JH\", \"attack KC\", \"take\", \"add KH\", \"add KS\"]}","movers":"ppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":47,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":10,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1519,"provisional":true}],"note":null},"touched_at":1767488401.0,"deadline":null,"wound_at":1767488401.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(12,1456074448175104000,'1.1.0.0.0','cleared',1767488526.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457176711266304000,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","rated":true,"size":null,"fixture":"1.1.0.0.0","title":"Cup #1","foul_limit":2,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104015,"name":"Jan","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0},{"user_id":1456074448175104017,"name":"Player 11","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0}],"host_id":null,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 0, \"seed\": \"cdb660c6fe6efda596b326d7731d6808b588d919c0da780db4eaed7a2b6a083c\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 8H\", \"take\", \"attack 9C\", \"beat 8H\", \"add 9H\", \"take\", \"attack AH\", \"take\", \"attack 8C\", \"beat 8H\", \"attack 6C\", \"beat 6H\", \"add 6S\", \"beat KH\", \"attack 7H\", \"beat 9H\", \"attack 7S\", \"beat QS\", \"attack JC\", \"beat AH\", \"add JD\", \"beat AD\", \"attack 9C\", \"beat KC\", \"add 9D\", \"beat KD\", \"add 9S\", \"beat TH\", \"add TC\", \"beat QC\", \"add TS\", \"take\", \"attack 6D\", \"beat 9D\", \"attack 8S\", \"beat AS\", \"attack 7C\", \"beat 9C\", \"add 7D\", \"beat KD\", \"attack 9S\", \"beat JH\", \"attack 8D\", \"beat QD\", \"add QH\", \"take\", \"attack AC\", \"beat QH\", \"attack 8D\", \"beat TD\", \"add TC\", \"take\", \"add TH\", \"attack KC\", \"beat TH\", \"add TS\", \"beat JS\", \"attack 8D\", \"beat QD\", \"attack QC\", \"take\"]}","movers":"ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":61,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[1,1,1,true,false,false,false],[2,2,2,false,true,false,false]],"receipt":{"game_id":11,"unrated":null,"changes":[{"before":1519,"after":1537,"provisional":true},{"before":1519,"after":1500,"provisional":true}],"note":null},"touched_at":1767488526.0,"deadline":null,"wound_at":1767488526.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(13,1456074448175104000,'1.1.1.0.0','cleared',1767488526.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457176711266304005,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","rated":true,"size":null,"fixture":"1.1.1.0.0","title":"Cup #1","foul_limit":2,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104016,"name":"Player 10","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0},{"user_id":1456074448175104014,"name":"Ira","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0}],"host_id":null,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 0, \"seed\": \"ccb3ee716af69430eeb11f21e27f6ccb82bc5880c3a0f17f0bc788333aaf8dab\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 7D\", \"beat 9D\", \"add 7H\", \"beat 9H\", \"attack AH\", \"beat 9C\", \"attack 7S\", \"beat JS\", \"attack AD\", \"beat 6C\", \"attack 8D\", \"beat KD\", \"add 8H\", \"beat JH\", \"add KC\", \"take\", \"add KH\", \"attack 8C\", \"beat KC\", \"attack 8D\", \"beat 7C\", \"add 8H\", \"beat JC\", \"add JH\", \"beat QC\", \"add QD\", \"take\", \"add QH\", \"add QS\", \"attack 6D\", \"beat 7C\", \"add 6H\", \"beat 8H\", \"attack 8D\", \"beat KD\", \"attack 6S\", \"beat AS\", \"attack JC\", \"take\", \"add JD\", \"add JH\", \"attack QC\", \"take\", \"add QD\", \"add QH\", \"add QS\", \"attack AC\", \"take\", \"attack TH\", \"beat AC\", \"add TS\", \"beat JC\"]}","movers":"pppppppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":52,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":12,"unrated":null,"changes":[{"before":1481,"after":1463,"provisional":true},{"before":1481,"after":1500,"provisional":true}],"note":null},"touched_at":1767488526.0,"deadline":null,"wound_at":1767488526.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(14,1456074448175104000,'2.0.0.0.0','live',1767574801.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457539099131904000,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","rated":true,"size":null,"fixture":"2.0.0.0.0","title":"Cup #2","foul_limit":2,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104016,"name":"Player 10","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0},{"user_id":1456074448175104014,"name":"Ira","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0}],"host_id":null,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 0, \"seed\": \"b696ba5018ae116e6948a54ac9429009c4976674f72a77bb233f58d8c5517c68\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": []}","movers":"","deal":1,"stamp":0,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767574801.0,"deadline":1767574891.0,"wound_at":1767574801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(15,1456074448175104000,'2.0.1.0.0','cleared',1767574801.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457539099131904005,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","rated":true,"size":null,"fixture":"2.0.1.0.0","title":"Cup #2","foul_limit":2,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104015,"name":"Jan","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0},{"user_id":1456074448175104017,"name":"Player 11","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0}],"host_id":null,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 0, \"seed\": \"04af2c80765528605110200126f58b9c63b4e15fe2dd6b87a638779c2ebd2577\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 7H\", \"beat 8H\", \"attack 7D\", \"beat 9H\", \"add 9D\", \"beat AH\", \"attack JD\", \"beat JH\", \"add JS\", \"take\", \"attack 9C\", \"beat JH\", \"attack 6C\", \"beat 7C\", \"attack AD\", \"take\", \"attack 6D\", \"beat AD\", \"attack 8S\", \"beat KS\", \"attack 8C\", \"beat QC\", \"add QH\", \"take\", \"attack 8D\", \"beat JD\", \"attack 8C\", \"beat AC\", \"attack 6S\", \"beat JS\", \"add JC\", \"beat QC\", \"attack 6H\", \"beat TH\", \"add TC\", \"beat KC\", \"add TD\", \"beat KD\", \"add TS\", \"beat AS\", \"attack 7S\", \"beat KH\", \"attack QD\", \"take\", \"attack QH\", \"take\", \"add QS\"]}","movers":"ppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":47,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[[1,1,1,true,false,false,false],[2,2,2,false,true,false,false]],"receipt":{"game_id":13,"unrated":null,"changes":[{"before":1537,"after":1555,"provisional":true},{"before":1500,"after":1482,"provisional":true}],"note":null},"touched_at":1767574801.0,"deadline":null,"wound_at":1767574801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(16,1456074448175104000,NULL,'live',1767574801.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457539099131904014,"terms":{"game":"jumma","rules":{"sets":1,"draw":"reserve","call":"ritual"},"speed":"normal","rated":true,"size":3,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104006,"name":"Ann","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Ann","series_wins":0},{"user_id":1456074448175104007,"name":"Boris","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Boris","series_wins":0},{"user_id":1456074448175104008,"name":"Clara","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Clara","series_wins":0}],"host_id":1456074448175104006,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"jumma\", \"players\": 3, \"dealer\": 0, \"seed\": \"131c2510099a362a4b25ffdb376a3ee046d5a7ea9b47c30b87ec6700c999847b\", \"options\": {\"sets\": 1, \"draw\": \"reserve\"}, \"moves\": [\"discard 3C\", \"discard 6S\", \"discard 2S\"]}","movers":"ppp","deal":1,"stamp":3,"choosing":["throw","9"],"call_taps":2,"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767574801.0,"deadline":1767574891.0,"wound_at":1767574801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(17,1456074448175104000,NULL,'live',1767574801.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457539099131904035,"terms":{"game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"slow","rated":false,"size":3,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104009,"name":"Dima","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Dima","series_wins":0},{"user_id":1456074448175104010,"name":"Eva","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Eva","series_wins":0},{"user_id":1456074448175104011,"name":"Fedya","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Fedya","series_wins":0}],"host_id":1456074448175104009,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"sunny\", \"players\": 3, \"dealer\": 0, \"seed\": \"e716a57e7c46d918969ed7e5b8993ff6c56af14475a14713c93fa50c1355df53\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\", \"leftovers\": \"aside\"}, \"moves\": [\"capture 6S\", \"capture 7C\", \"capture 8H\", \"capture 7D\", \"capture 7S\", \"capture 6D\", \"capture 7H\", \"capture 9H\", \"capture JS\", \"capture 8D\", \"capture 9S\", \"capture QD\", \"capture 9C\", \"capture 6H\", \"capture TD\", \"capture AD\", \"attack 6C\", \"beat 9C\", \"add 6D\", \"beat AC\", \"add 6H\", \"beat QC\", \"add 6S\", \"beat 9S\", \"add 9D\", \"beat AD\", \"add 9H\", \"take\", \"attack 7C\", \"beat 9C\"]}","movers":"pppppppppppppppppppppppppppppp","deal":1,"stamp":30,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767574801.0,"deadline":1767618001.0,"wound_at":1767574801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(18,1456074448175104000,NULL,'live',1767574801.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457539099131904055,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"relaxed","rated":true,"size":4,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104018,"name":"Player 12","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Player 12","series_wins":0},{"user_id":1456074448175104019,"name":"Player 13","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Player 13","series_wins":0},{"user_id":1456074448175104020,"name":"Player 14","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Player 14","series_wins":0},{"user_id":1456074448175104021,"name":"Player 15","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Player 15","series_wins":0}],"host_id":1456074448175104018,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"kept":[],"level":"medium","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 4, \"dealer\": 0, \"seed\": \"bceb1d77a374af5d7559c417e8e9d84db05a062431fef002919e42df05d3cdde\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 6C\", \"beat JC\", \"pass\"]}","movers":"ppp","deal":1,"stamp":3,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767574801.0,"deadline":1767575401.0,"wound_at":1767574801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[2]}');
INSERT INTO "tables" VALUES(19,1456074448175104000,NULL,'live',1767574801.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1457539099131904078,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"slow","rated":true,"size":2,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104022,"name":"Player 16","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Player 16","series_wins":0}],"host_id":1456074448175104022,"split_from":null,"wants_thread":false,"status":"lobby","closure":null,"barred":[],"rematch":null,"kept":[{"user_id":1456074448175104023,"name":"Player 17","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Player 17","series_wins":0}],"level":"medium","anyone_starts":false,"play":null,"movers":"","deal":0,"stamp":0,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767574801.0,"deadline":1767747601.0,"wound_at":1767574801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
INSERT INTO "tables" VALUES(20,0,NULL,'live',1767574801.0,'{"guild_id":0,"home_id":0,"channel_id":0,"terms":{"game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","rated":false,"size":null,"fixture":null,"title":null,"foul_limit":null,"rated_beside_computer":false},"seats":[{"user_id":1456074448175104024,"name":"Player 18","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"Player 18","series_wins":0},{"user_id":null,"name":"","level":"easy","presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false,"gone_at":null,"username":"","series_wins":0}],"host_id":1456074448175104024,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"kept":[],"level":"easy","anyone_starts":false,"play":"{\"format\": 1, \"game\": \"durak\", \"players\": 2, \"dealer\": 1, \"seed\": \"003cee4c272977db5ec6f005fda5d7757a7a1c980589bed26f7041fc3bd56de7\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\"}, \"moves\": [\"attack 6D\"]}","movers":"c","deal":1,"stamp":1,"choosing":[],"call_taps":0,"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767574801.0,"deadline":1767661201.0,"wound_at":1767574801.0,"paused_with":null,"hurried":false,"only_watching":false,"passing":[]}');
CREATE TABLE tournament_people (
    user_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (user_id, tournament_id)
) WITHOUT ROWID;
INSERT INTO "tournament_people" VALUES(1456074448175104014,1);
INSERT INTO "tournament_people" VALUES(1456074448175104015,1);
INSERT INTO "tournament_people" VALUES(1456074448175104016,1);
INSERT INTO "tournament_people" VALUES(1456074448175104017,1);
INSERT INTO "tournament_people" VALUES(1456074448175104014,2);
INSERT INTO "tournament_people" VALUES(1456074448175104015,2);
INSERT INTO "tournament_people" VALUES(1456074448175104016,2);
INSERT INTO "tournament_people" VALUES(1456074448175104017,2);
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
INSERT INTO "tournaments" VALUES(1,1456074448175104000,'live',5624893797699187421,'Cup #1','durak','finished',4,1767488526.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"setup":{"name":"Cup","game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","format":"swiss","table_size":2,"players":null,"rounds":2,"final":false,"games":1,"break_minutes":2,"cap_minutes":null,"starts_at":1767488401.0},"seed":"ce9fdf3108a27c227560b66c6d776f3f21d0e6065cccd560e9c5eebeaa53fc2b","phase":"finished","people":[[2,1456074448175104014,"Ira",true,null,true],[3,1456074448175104015,"Jan",true,null,true],[4,1456074448175104016,"Player 10",true,null,true],[5,1456074448175104017,"Player 11",true,null,true]],"barred":[],"entrants":[[2,0,null,false,false],[3,0,null,false,false],[4,0,null,false,false],[5,0,null,false,false]],"rounds":[{"kind":"regular","matches":[{"seats":[2,5],"games":1,"results":[{"ranks":[2,1],"forfeits":[]}],"most_beaten":1},{"seats":[4,3],"games":1,"results":[{"ranks":[2,1],"forfeits":[]}],"most_beaten":1}],"byes":[],"prize":null,"corrected":false},{"kind":"regular","matches":[{"seats":[3,5],"games":1,"results":[{"ranks":[1,2],"forfeits":[]}],"most_beaten":1},{"seats":[4,2],"games":1,"results":[{"ranks":[2,1],"forfeits":[]}],"most_beaten":1}],"byes":[],"prize":null,"corrected":false}],"closed":true,"legacy":false,"expected_rounds":2,"sittings":{},"no_shows":[],"offers":[[],[],0.0],"reseatings":0,"threads":{"0":1457176711266304000,"1":1457176711266304005},"deadline":null,"wound_at":1767488526.0,"delayed":null,"paused_at":null,"paused_until":null,"hurried":false,"ended_at":1767488526.0,"podium_due":null,"filed":false,"outbox":[],"serial":9,"series":{"repeat":"daily","zone":"UTC","setup":{"name":"Cup","game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","format":"swiss","table_size":2,"players":null,"rounds":2,"final":false,"games":1,"break_minutes":2,"cap_minutes":null,"starts_at":1767488401.0},"date":1767488401.0,"edition":1,"first_id":null,"next_id":2,"unentered":0,"stopped":false},"rerun_of":null,"advertised_at":1767484801.0,"calendar_entry":null,"keepsakes":[[1456074448175104003,1457161611771904040,false],[1456074448175104003,1457177235554304009,true]]}');
INSERT INTO "tournaments" VALUES(2,1456074448175104000,'live',6317103183053366671,'Cup #2','durak','round',4,NULL,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"setup":{"name":"Cup","game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","format":"swiss","table_size":2,"players":null,"rounds":2,"final":false,"games":1,"break_minutes":2,"cap_minutes":null,"starts_at":1767574801.0},"seed":"43fb9de1170aac8a3faeaaae61dec4e3c949cac95b5bdc00e90cef3c943ea62b","phase":"round","people":[[3,1456074448175104014,"Ira",true,null,null],[4,1456074448175104015,"Jan",true,null,true],[5,1456074448175104016,"Player 10",true,null,null],[6,1456074448175104017,"Player 11",true,null,true]],"barred":[],"entrants":[[4,0,null,false,false],[3,0,null,false,false],[6,0,null,false,false],[5,0,null,false,false]],"rounds":[{"kind":"regular","matches":[{"seats":[5,3],"games":1,"results":[],"most_beaten":1},{"seats":[4,6],"games":1,"results":[{"ranks":[1,2],"forfeits":[]}],"most_beaten":1}],"byes":[],"prize":null,"corrected":false}],"closed":false,"legacy":false,"expected_rounds":2,"sittings":{"1":[1457539099131904005,[0,0],[0,0],[],0,[0,1]]},"no_shows":[],"offers":[[],[],0.0],"reseatings":0,"threads":{"1":1457539099131904005},"deadline":1767575701.0,"wound_at":1767574801.0,"delayed":null,"paused_at":null,"paused_until":null,"hurried":false,"ended_at":null,"podium_due":null,"filed":false,"outbox":[],"serial":7,"series":{"repeat":"daily","zone":"UTC","setup":{"name":"Cup","game":"durak","rules":{"deck":36,"variant":"throw-in","throwers":"all"},"speed":"normal","format":"swiss","table_size":2,"players":null,"rounds":2,"final":false,"games":1,"break_minutes":2,"cap_minutes":null,"starts_at":1767488401.0},"date":1767574801.0,"edition":2,"first_id":1,"next_id":null,"unentered":0,"stopped":false},"rerun_of":null,"advertised_at":1767573901.0,"calendar_entry":null,"keepsakes":[]}');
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
INSERT INTO "trophies" VALUES(1456074448175104000,1456074448175104008,'jumma',1,1767225601.0,NULL,NULL,1);
INSERT INTO "trophies" VALUES(1456074448175104000,1456074448175104007,'sunny',1,1767225601.0,NULL,NULL,1);
INSERT INTO "trophies" VALUES(1456074448175104000,1456074448175104006,'durak',1,1767225601.0,NULL,NULL,1);
INSERT INTO "trophies" VALUES(1456074448175104000,1456074448175104015,'durak',1,1767488526.0,1,'Cup #1',NULL);
INSERT INTO "trophies" VALUES(1456074448175104000,1456074448175104017,'durak',2,1767488526.0,1,'Cup #1',NULL);
INSERT INTO "trophies" VALUES(1456074448175104000,1456074448175104014,'durak',3,1767488526.0,1,'Cup #1',NULL);
CREATE INDEX tables_by_state ON tables (state, touched_at);
CREATE INDEX members_by_user ON members (user_id);
CREATE INDEX seasons_by_state ON seasons (state, ends_at);
CREATE INDEX seasons_to_announce ON seasons (state) WHERE NOT announced;
CREATE INDEX games_by_server ON games (guild_id);
CREATE INDEX games_by_kind ON games (guild_id, game);
CREATE INDEX results_by_member ON results (member, ended_at);
CREATE UNIQUE INDEX live_ledgers ON ledgers (guild_id, game) WHERE live;
CREATE INDEX standings_by_rating ON standings (ledger, period, merit DESC);
CREATE INDEX standings_by_wins ON standings (ledger, period, wins DESC);
CREATE INDEX standings_by_streak ON standings (ledger, period, best_streak DESC);
CREATE INDEX trophies_by_owner ON trophies (user_id, guild_id);
CREATE INDEX trophies_by_season ON trophies (guild_id, season);
CREATE INDEX trophies_by_tournament ON trophies (tournament_id);
CREATE INDEX tournaments_by_server ON tournaments (guild_id, id);
CREATE INDEX tournaments_live ON tournaments (id) WHERE state = 'live';
CREATE INDEX tournament_people_by_tournament ON tournament_people (tournament_id);
CREATE INDEX alerts_by_user ON alerts (user_id, guild_id);
CREATE INDEX challenges_by_pair ON challenges (caller_id, called_id);
CREATE INDEX games_by_void_entry ON games (void_entry) WHERE void_entry IS NOT NULL;
CREATE INDEX members_by_mark ON members (mark) WHERE mark IS NOT NULL;
CREATE INDEX bars_by_server ON bars (guild_id, user_id);
CREATE INDEX moderation_log_by_server ON moderation_log (guild_id, id);
CREATE INDEX role_holders_by_user ON role_holders (user_id);
CREATE INDEX puzzle_attempts_solved ON puzzle_attempts (day) WHERE solved_at IS NOT NULL;
CREATE INDEX puzzle_players_by_user ON puzzle_players (user_id);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('moderation_log',8);
INSERT INTO "sqlite_sequence" VALUES('tables',20);
INSERT INTO "sqlite_sequence" VALUES('members',28);
INSERT INTO "sqlite_sequence" VALUES('games',13);
INSERT INTO "sqlite_sequence" VALUES('ledgers',4);
INSERT INTO "sqlite_sequence" VALUES('bars',1);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
COMMIT;
PRAGMA application_id = 1266317682;
PRAGMA user_version = 7;
