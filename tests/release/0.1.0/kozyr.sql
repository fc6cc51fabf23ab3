BEGIN TRANSACTION;
CREATE TABLE crowds (
    ledger INTEGER NOT NULL,
    period INTEGER NOT NULL,
    measure TEXT NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (ledger, period, measure, score)
) WITHOUT ROWID;
INSERT INTO "crowds" VALUES(1,0,'rating',1462,0);
INSERT INTO "crowds" VALUES(1,0,'rating',1481,2);
INSERT INTO "crowds" VALUES(1,0,'rating',1482,1);
INSERT INTO "crowds" VALUES(1,0,'rating',1500,1);
INSERT INTO "crowds" VALUES(1,0,'rating',1518,0);
INSERT INTO "crowds" VALUES(1,0,'rating',1519,1);
INSERT INTO "crowds" VALUES(1,0,'rating',1537,0);
INSERT INTO "crowds" VALUES(1,0,'streak',0,1);
INSERT INTO "crowds" VALUES(1,0,'streak',1,4);
INSERT INTO "crowds" VALUES(1,0,'streak',2,0);
INSERT INTO "crowds" VALUES(1,0,'wins',0,1);
INSERT INTO "crowds" VALUES(1,0,'wins',1,4);
INSERT INTO "crowds" VALUES(1,0,'wins',2,0);
INSERT INTO "crowds" VALUES(1,1,'rating',1462,1);
INSERT INTO "crowds" VALUES(1,1,'rating',1481,0);
INSERT INTO "crowds" VALUES(1,1,'rating',1500,1);
INSERT INTO "crowds" VALUES(1,1,'rating',1518,1);
INSERT INTO "crowds" VALUES(1,1,'rating',1519,1);
INSERT INTO "crowds" VALUES(1,1,'streak',0,1);
INSERT INTO "crowds" VALUES(1,1,'streak',1,3);
INSERT INTO "crowds" VALUES(1,1,'wins',0,1);
INSERT INTO "crowds" VALUES(1,1,'wins',1,3);
INSERT INTO "crowds" VALUES(1,2,'rating',1481,3);
INSERT INTO "crowds" VALUES(1,2,'rating',1519,2);
INSERT INTO "crowds" VALUES(1,2,'streak',0,3);
INSERT INTO "crowds" VALUES(1,2,'streak',1,2);
INSERT INTO "crowds" VALUES(1,2,'wins',0,3);
INSERT INTO "crowds" VALUES(1,2,'wins',1,2);
INSERT INTO "crowds" VALUES(2,0,'rating',1481,2);
INSERT INTO "crowds" VALUES(2,0,'rating',1537,1);
INSERT INTO "crowds" VALUES(2,0,'streak',0,2);
INSERT INTO "crowds" VALUES(2,0,'streak',1,1);
INSERT INTO "crowds" VALUES(2,0,'wins',0,2);
INSERT INTO "crowds" VALUES(2,0,'wins',1,1);
INSERT INTO "crowds" VALUES(2,1,'rating',1481,2);
INSERT INTO "crowds" VALUES(2,1,'rating',1537,1);
INSERT INTO "crowds" VALUES(2,1,'streak',0,2);
INSERT INTO "crowds" VALUES(2,1,'streak',1,1);
INSERT INTO "crowds" VALUES(2,1,'wins',0,2);
INSERT INTO "crowds" VALUES(2,1,'wins',1,1);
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
INSERT INTO "games" VALUES(1,1456074448175104000,'sunny',1,1,'fool',NULL,1,0,0,0,1767225601.0);
INSERT INTO "games" VALUES(2,1456074448175104000,'sunny',2,1,'fool',NULL,1,0,0,0,1767225601.0);
INSERT INTO "games" VALUES(3,1456074448175104000,'jumma',3,1,'win',NULL,1,0,0,0,1767225601.0);
INSERT INTO "games" VALUES(4,1456074448175104000,'sunny',4,1,'fool',NULL,2,0,0,0,1767225601.0);
INSERT INTO "games" VALUES(5,1456074448175104000,'sunny',5,1,'fool',NULL,2,0,0,0,1767225601.0);
INSERT INTO "games" VALUES(6,1456074448175104000,'sunny',9,1,'fool',NULL,2,1,0,0,1767225661.0);
CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    -- When the bot found itself removed.
    left_at REAL,
    -- Its deletion has begun, and will be finished.
    erasing INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "guilds" VALUES(1456074443980800019,NULL,0);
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
INSERT INTO "ledgers" VALUES(2,1456074448175104000,'jumma',1,0);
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
INSERT INTO "members" VALUES(1,1456074448175104000,1456074448175104006,'Ann',NULL,NULL);
INSERT INTO "members" VALUES(2,1456074448175104000,1456074448175104007,'Boris',NULL,NULL);
INSERT INTO "members" VALUES(4,1456074448175104000,NULL,'',2,5);
INSERT INTO "members" VALUES(5,1456074448175104000,1456074448175104008,'Clara',NULL,NULL);
INSERT INTO "members" VALUES(13,1456074448175104000,1456074448175104014,'Ira',NULL,NULL);
INSERT INTO "members" VALUES(14,1456074448175104000,1456074448175104015,'Jan',NULL,NULL);
CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "memos" VALUES('heartbeat','1767225661.0');
CREATE TABLE messages (
    key TEXT PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    nonce INTEGER NOT NULL,
    -- No message with this id or a lower one can be it.
    after_id INTEGER NOT NULL,
    message_id INTEGER
) WITHOUT ROWID;
INSERT INTO "messages" VALUES('board 1456074448175104000 sunny',1456074448175104003,1015812398,1456074406232064000,1456074448175104026);
INSERT INTO "messages" VALUES('table 10',1456074699833344090,1759957251,1456074699833344092,1456074699833344100);
INSERT INTO "messages" VALUES('table 10 hand 1456074448175104017',1456074699833344089,498952356,1456074699833344092,1456074699833344101);
INSERT INTO "messages" VALUES('table 10 hand 1456074448175104020',1456074699833344088,1924414594,1456074699833344073,1456074699833344097);
INSERT INTO "messages" VALUES('table 10 start',1456074699833344090,1631206245,1456074699833344092,1456074699833344102);
INSERT INTO "messages" VALUES('table 11',1456074699833344095,494184469,1456074699833344092,1456074699833344098);
INSERT INTO "messages" VALUES('table 11 hand 1456074448175104018',1456074699833344093,321014028,1456074699833344097,1456074699833344103);
INSERT INTO "messages" VALUES('table 11 hand 1456074448175104019',1456074699833344094,1258619390,1456074699833344102,1456074699833344105);
INSERT INTO "messages" VALUES('table 11 start',1456074699833344095,1829043888,1456074699833344092,1456074699833344099);
INSERT INTO "messages" VALUES('table 12',1456074699833344108,1986321368,1456074699833344106,1456074699833344112);
INSERT INTO "messages" VALUES('table 12 hand 1456074448175104006',1456074448175104035,2037348431,1456074699833344106,1456074699833344111);
INSERT INTO "messages" VALUES('table 12 hand 1456074448175104009',1456074699833344026,1606471289,1456074699833344112,1456074699833344114);
INSERT INTO "messages" VALUES('table 6',1456074448175104003,611864384,1456074657890304000,1456074699833344001);
INSERT INTO "messages" VALUES('table 6 hand 1456074448175104006',1456074448175104035,1010931087,1456074657890304000,1456074699833344002);
INSERT INTO "messages" VALUES('table 6 hand 1456074448175104007',1456074448175104039,1623581428,1456074699833344002,1456074699833344004);
INSERT INTO "messages" VALUES('table 6 hand 1456074448175104008',1456074448175104050,611705876,1456074699833344004,1456074699833344006);
INSERT INTO "messages" VALUES('table 6 start',1456074448175104003,1794618527,1456074699833344006,1456074699833344008);
INSERT INTO "messages" VALUES('table 7',1456074699833344024,1872963976,1456074699833344008,1456074699833344029);
INSERT INTO "messages" VALUES('table 7 hand 1456074448175104009',1456074699833344026,1300371739,1456074699833344008,1456074699833344028);
INSERT INTO "messages" VALUES('table 7 hand 1456074448175104010',1456074699833344031,344718001,1456074699833344029,1456074699833344032);
INSERT INTO "messages" VALUES('table 7 hand 1456074448175104011',1456074699833344034,1300226287,1456074699833344032,1456074699833344035);
INSERT INTO "messages" VALUES('table 7 nudge 30',1456074699833344034,1263603273,1456074699833344038,1456074699833344039);
INSERT INTO "messages" VALUES('table 7 start',1456074699833344024,1142634758,1456074699833344035,1456074699833344037);
INSERT INTO "messages" VALUES('table 8',1456074699833344056,1366439545,1456074699833344058,1456074699833344064);
INSERT INTO "messages" VALUES('table 8 hand 1456074448175104012',1456074699833344055,1258136350,1456074699833344058,1456074699833344065);
INSERT INTO "messages" VALUES('table 8 hand 1456074448175104013',1456074699833344054,1160619626,1456074699833344041,1456074699833344063);
INSERT INTO "messages" VALUES('table 8 start',1456074699833344056,1263323682,1456074699833344058,1456074699833344066);
INSERT INTO "messages" VALUES('tournament 1',1456074448175104003,1005819650,1456074699833344039,1456074699833344041);
INSERT INTO "messages" VALUES('tournament 2',1456074448175104003,56892008,1456074699833344071,1456074699833344073);
CREATE TABLE posted_boards (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    measure TEXT NOT NULL,
    all_time INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
INSERT INTO "posted_boards" VALUES(1456074448175104000,'sunny',1456074448175104003,'rating',1);
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);
INSERT INTO "preferences" VALUES(1456074448175104006,'{"language":null,"four_colour":false,"order":"suit","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074448175104035}');
INSERT INTO "preferences" VALUES(1456074448175104007,'{"language":null,"four_colour":true,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074448175104039}');
INSERT INTO "preferences" VALUES(1456074448175104008,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074448175104050}');
INSERT INTO "preferences" VALUES(1456074448175104009,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344026}');
INSERT INTO "preferences" VALUES(1456074448175104010,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344031}');
INSERT INTO "preferences" VALUES(1456074448175104011,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344034}');
INSERT INTO "preferences" VALUES(1456074448175104012,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344055}');
INSERT INTO "preferences" VALUES(1456074448175104013,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344054}');
INSERT INTO "preferences" VALUES(1456074448175104014,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344059}');
INSERT INTO "preferences" VALUES(1456074448175104015,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344060}');
INSERT INTO "preferences" VALUES(1456074448175104017,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344089}');
INSERT INTO "preferences" VALUES(1456074448175104018,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344093}');
INSERT INTO "preferences" VALUES(1456074448175104019,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344094}');
INSERT INTO "preferences" VALUES(1456074448175104020,'{"language":null,"four_colour":false,"order":"usual","nudges":true,"text_only":false,"discord_language":null,"dm_channel_id":1456074699833344088}');
CREATE TABLE rating_steps (
    ledger INTEGER NOT NULL,
    member INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    rating_before INTEGER NOT NULL,
    rating_after INTEGER NOT NULL,
    PRIMARY KEY (ledger, member, game_id)
) WITHOUT ROWID;
INSERT INTO "rating_steps" VALUES(1,1,1,1500,1481);
INSERT INTO "rating_steps" VALUES(1,1,2,1481,1500);
INSERT INTO "rating_steps" VALUES(1,1,5,1500,1481);
INSERT INTO "rating_steps" VALUES(1,2,1,1500,1519);
INSERT INTO "rating_steps" VALUES(1,2,4,1519,1500);
INSERT INTO "rating_steps" VALUES(1,5,2,1500,1462);
INSERT INTO "rating_steps" VALUES(1,5,5,1462,1482);
INSERT INTO "rating_steps" VALUES(1,13,6,1500,1481);
INSERT INTO "rating_steps" VALUES(1,14,6,1500,1519);
INSERT INTO "rating_steps" VALUES(2,1,3,1500,1481);
INSERT INTO "rating_steps" VALUES(2,2,3,1500,1481);
INSERT INTO "rating_steps" VALUES(2,5,3,1500,1537);
CREATE TABLE records (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL,
    -- A letter a move, for who made it: person, forced, computer or stand-in.
    movers TEXT NOT NULL
);
INSERT INTO "records" VALUES(1,'{"format": 1, "game": "sunny", "players": 2, "dealer": 0, "seed": "9f37c192765995eb24ba596b57a10e9251cb37180ab96cca9b3051dbc2f20cd4", "options": {"deck": 36, "variant": "throw-in", "throwers": "all", "leftovers": "aside"}, "moves": ["capture 6S", "capture 7H", "capture 8H", "capture 6C", "capture 9H", "capture AC", "capture TS", "capture JC", "capture 6H", "capture 8S", "capture 7S", "capture 7C", "capture KS", "capture 9C", "capture JH", "capture 8C", "capture QC", "attack 6C", "beat 7D", "add 6D", "take", "add 6H", "add 6S", "add 7C", "add 7H", "attack 7S", "beat 6D", "attack 6C", "beat 8C", "add 6H", "beat 8D", "add 6S", "beat 8S", "add 8H", "beat 9D", "add 9C", "beat AC", "add 9H", "beat JD", "attack 9S", "beat 7D", "attack 7C", "beat JC", "add 7H", "beat KD", "add JH", "beat QD", "add KC", "beat TD", "add KH", "take", "add KS", "attack AH", "beat KD", "add AS", "beat QD"]}','fppppppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(2,'{"format": 1, "game": "sunny", "players": 3, "dealer": 0, "seed": "3401473c901eb677128ac6d516a7ff083074a252154a5ae78a71e2c682be72c9", "options": {"deck": 36, "variant": "throw-in", "throwers": "all", "leftovers": "aside"}, "moves": ["capture 9H", "capture 6D", "capture 6S", "capture 7D", "capture TH", "capture 7S", "capture 8D", "capture 8H", "capture 8S", "capture JD", "capture AD", "capture 9S", "capture QS", "capture AS", "capture 6H", "attack 6C", "beat JC", "add 6H", "beat JH", "add 6S", "beat 8S", "add 8C", "take", "add 8H", "add 8D", "attack 7C", "beat QC", "add 7S", "beat AS", "add QS", "take", "add AD", "add QD", "attack 6C", "beat 9C", "add 6D", "beat KC", "add 6H", "beat TC", "add 6S", "beat 9S", "add TD", "take", "attack 7C", "beat 8C", "add 7D", "beat 8D", "add 7S", "beat 8S", "attack 8H", "beat 6C", "attack 6D", "beat AD", "add 6H", "beat 9H", "add 6S", "beat AS", "add 9C", "beat QC", "add 9S", "beat QS", "attack AH", "beat JC", "attack JD", "beat KC", "add JH", "beat TC", "add JS", "beat KS", "add TH", "take", "attack QD", "beat KC", "add QH", "beat TC"]}','fpppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(3,'{"format": 1, "game": "jumma", "players": 3, "dealer": 0, "seed": "4c719933f28194c33d8f50cb751422e0eccb0fff5d131958a20d8ace757754b5", "options": {"sets": 1, "draw": "reserve"}, "moves": ["discard 2C", "discard KH", "discard 6S", "discard 2H", "discard 2D", "discard JD", "discard 3D", "discard 2S", "discard 3C", "discard 4S", "discard 8S", "discard 3S", "discard 7D", "discard AC", "discard 5D", "discard 4S", "discard 8S", "discard 2D", "discard 3C", "discard 3S", "discard 2H", "discard 8C", "throw"]}','ppppppppppppppppppppppp');
INSERT INTO "records" VALUES(4,'{"format": 1, "game": "sunny", "players": 2, "dealer": 0, "seed": "9af04e8c5114f3d799387bb990bda386715053dd6bd2b097217135be6670c8ef", "options": {"deck": 36, "variant": "throw-in", "throwers": "all", "leftovers": "aside"}, "moves": ["capture 6C", "capture 7C", "capture 9C", "capture 7D", "capture 6S", "capture 7H", "capture TD", "capture 9D", "capture AD", "capture 6D", "capture 8C", "capture 8D", "capture JH", "capture 6H", "capture 9H", "attack 6D", "beat 7D", "add 6S", "beat 8S", "add 7H", "beat 9H", "add 7S", "beat JS", "add 8C", "beat 9C", "add 8H", "beat AH", "attack 6C", "beat 9S", "add 6H", "beat AS", "attack 9D", "beat JD", "attack 7C", "beat AC", "attack AD", "beat KS", "attack 8D", "beat QS"]}','ppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(5,'{"format": 1, "game": "sunny", "players": 2, "dealer": 0, "seed": "d1c83a0035ed4fe5dd90f5263dc09996392dec36a1032beec6d92950f515ce27", "options": {"deck": 36, "variant": "throw-in", "throwers": "all", "leftovers": "aside"}, "moves": ["capture 9S", "capture 7C", "capture 6D", "capture 7S", "capture 8D", "capture 6S", "capture 8C", "capture 8S", "capture 7D", "capture 9C", "capture JC", "capture 9D", "capture JD", "capture TS", "capture KD", "capture 6C", "capture KC", "attack 6D", "beat 7H", "add 6H", "beat 8H", "add 7D", "beat 9D", "add 7S", "beat 8S", "add 8D", "beat AD", "add 9H", "beat JH", "attack 6C", "beat AH", "add 6S", "beat 9S", "add 9C", "beat KH", "add AC", "take", "add KC", "add KD", "attack 7C", "beat 9C", "attack 6C", "beat 8C", "add 6S", "beat JS", "add JD", "beat QD", "attack JC", "beat AC", "attack 9S", "beat KS", "add KC", "beat TH", "add KD", "take", "add KH", "add TD", "attack AH", "take", "add AS"]}','fppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp');
INSERT INTO "records" VALUES(6,'{"format": 1, "game": "sunny", "players": 2, "dealer": 0, "seed": "ce9fdf3108a27c227560b66c6d776f3f21d0e6065cccd560e9c5eebeaa53fc2b", "options": {"deck": 36, "variant": "throw-in", "throwers": "all", "leftovers": "aside"}, "moves": ["capture 6S", "capture 6C", "capture 8C", "capture QC", "capture 7S", "capture 6D", "capture 6H", "capture TS", "capture 7C", "capture 9S", "capture TC", "capture 7D", "capture 8D", "capture AS", "capture 9H", "capture JD", "capture QD", "capture KD", "attack 6D", "beat 7D", "add 6H", "beat 7H", "add 6S", "beat 7S", "attack 6C", "beat 8C", "add 8D", "beat AH", "add 8H", "beat JH", "add AC", "beat KH", "add AD", "take", "add AS", "attack 7C", "beat 8C", "attack 6C", "beat 9H", "add 9C", "beat JC", "add 9S", "beat KS", "add JH", "beat QH", "add JS", "beat QS", "add KC", "beat TH", "attack 9D", "beat 8H", "attack 8D", "beat JD", "add 8S", "beat TS", "attack QD", "beat AD", "attack AC", "take", "add AH", "attack AS", "beat AH", "attack AC", "beat KH", "attack KD", "take", "attack QC", "take"]}','fppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp');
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
INSERT INTO "results" VALUES(2,0,1,NULL,1767225601.0,2,2,1,1,0,0,0);
INSERT INTO "results" VALUES(2,1,4,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(2,2,5,NULL,1767225601.0,3,3,3,0,1,0,0);
INSERT INTO "results" VALUES(3,0,1,NULL,1767225601.0,2,2,2,0,0,0,0);
INSERT INTO "results" VALUES(3,1,2,NULL,1767225601.0,2,2,2,0,0,0,0);
INSERT INTO "results" VALUES(3,2,5,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(4,0,2,NULL,1767225601.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(4,1,4,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(5,0,1,NULL,1767225601.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(5,1,5,NULL,1767225601.0,1,1,1,1,0,0,0);
INSERT INTO "results" VALUES(6,0,13,NULL,1767225661.0,2,2,2,0,1,0,0);
INSERT INTO "results" VALUES(6,1,14,NULL,1767225661.0,1,1,1,1,0,0,0);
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
INSERT INTO "seasons" VALUES(1456074448175104000,1,'crowned','manual',1767225601.0,NULL,1767225601.0,1,1,1456074448175104003);
INSERT INTO "seasons" VALUES(1456074448175104000,2,'open','manual',1767225601.0,NULL,NULL,1,0,1456074448175104003);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);
INSERT INTO "servers" VALUES(1456074448175104000,'{"season_length":"manual","time_zone":"UTC","channels":[],"rules":{},"speed":"normal","language":null,"organiser_role":null}');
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
INSERT INTO "standings" VALUES(1,0,1,2.40727603950749582386e+01,8.28825289756865402068e+00,3,1,0,1,1481);
INSERT INTO "standings" VALUES(1,0,2,2.50021760368046876968e+01,8.31090988070856262481e+00,2,1,0,1,1500);
INSERT INTO "standings" VALUES(1,0,5,2.40752878982078826202e+01,8.29930481621970272954e+00,2,1,1,1,1482);
INSERT INTO "standings" VALUES(1,0,13,2.40682164987818829619e+01,8.32209349554907,1,0,0,0,1481);
INSERT INTO "standings" VALUES(1,0,14,2.5931783501218117038e+01,8.32209349554907,1,1,1,1,1519);
INSERT INTO "standings" VALUES(1,1,1,2.50207868459141309354e+01,8.29930603940753464087e+00,2,1,1,1,1500);
INSERT INTO "standings" VALUES(1,1,2,2.5931783501218117038e+01,8.32209349554907,1,1,1,1,1519);
INSERT INTO "standings" VALUES(1,1,4,2.59201341958841808828e+01,8.31042011557528681464e+00,1,1,1,1,1518);
INSERT INTO "standings" VALUES(1,1,5,2.31247208903144141345e+01,8.31042011557528681464e+00,1,0,0,0,1462);
INSERT INTO "standings" VALUES(1,2,1,2.40682164987818829619e+01,8.32209349554907,1,0,0,0,1481);
INSERT INTO "standings" VALUES(1,2,2,2.40682164987818829619e+01,8.32209349554907,1,0,0,0,1481);
INSERT INTO "standings" VALUES(1,2,5,2.5931783501218117038e+01,8.32209349554907,1,1,1,1,1519);
INSERT INTO "standings" VALUES(1,2,13,2.40682164987818829619e+01,8.32209349554907,1,0,0,0,1481);
INSERT INTO "standings" VALUES(1,2,14,2.5931783501218117038e+01,8.32209349554907,1,1,1,1,1519);
INSERT INTO "standings" VALUES(2,0,1,2.40682164987818829619e+01,8.31042065171381238997e+00,1,0,0,0,1481);
INSERT INTO "standings" VALUES(2,0,2,2.40682164987818829619e+01,8.31042065171381238997e+00,1,0,0,0,1481);
INSERT INTO "standings" VALUES(2,0,5,2.68635670024362305241e+01,8.31042065171381238997e+00,1,1,1,1,1537);
INSERT INTO "standings" VALUES(2,1,1,2.40682164987818829619e+01,8.31042065171381238997e+00,1,0,0,0,1481);
INSERT INTO "standings" VALUES(2,1,2,2.40682164987818829619e+01,8.31042065171381238997e+00,1,0,0,0,1481);
INSERT INTO "standings" VALUES(2,1,5,2.68635670024362305241e+01,8.31042065171381238997e+00,1,1,1,1,1537);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    fixture TEXT UNIQUE,
    -- 'live' until its last screens are delivered, then 'cleared'; or 'unreadable'.
    state TEXT NOT NULL DEFAULT 'live',
    touched_at REAL NOT NULL,
    document TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1,1456074448175104000,NULL,'cleared',1767225601.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null},"seats":[{"user_id":1456074448175104006,"name":"Ann","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104007,"name":"Boris","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":1456074448175104006,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"play":"{\"format\": 1, \"game\": \"sunny\", \"players\": 2, \"dealer\": 0, \"seed\": \"9f37c192765995eb24ba596b57a10e9251cb37180ab96cca9b3051dbc2f20cd4\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\", \"leftovers\": \"aside\"}, \"moves\": [\"capture 6S\", \"capture 7H\", \"capture 8H\", \"capture 6C\", \"capture 9H\", \"capture AC\", \"capture TS\", \"capture JC\", \"capture 6H\", \"capture 8S\", \"capture 7S\", \"capture 7C\", \"capture KS\", \"capture 9C\", \"capture JH\", \"capture 8C\", \"capture QC\", \"attack 6C\", \"beat 7D\", \"add 6D\", \"take\", \"add 6H\", \"add 6S\", \"add 7C\", \"add 7H\", \"attack 7S\", \"beat 6D\", \"attack 6C\", \"beat 8C\", \"add 6H\", \"beat 8D\", \"add 6S\", \"beat 8S\", \"add 8H\", \"beat 9D\", \"add 9C\", \"beat AC\", \"add 9H\", \"beat JD\", \"attack 9S\", \"beat 7D\", \"attack 7C\", \"beat JC\", \"add 7H\", \"beat KD\", \"add JH\", \"beat QD\", \"add KC\", \"beat TD\", \"add KH\", \"take\", \"add KS\", \"attack AH\", \"beat KD\", \"add AS\", \"beat QD\"]}","movers":"fppppppppppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":56,"choosing":[],"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":1,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1519,"provisional":true}],"note":null},"touched_at":1767225601.0,"deadline":null,"wound_at":1767225601.0,"paused_with":null,"hurried":false}');
INSERT INTO "tables" VALUES(3,1456074448175104000,NULL,'cleared',1767225601.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"jumma","rules":{"sets":1,"draw":"reserve","call":"ritual"},"speed":"normal","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null},"seats":[{"user_id":1456074448175104006,"name":"Ann","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104007,"name":"Boris","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104008,"name":"Clara","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":1456074448175104006,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"play":"{\"format\": 1, \"game\": \"jumma\", \"players\": 3, \"dealer\": 0, \"seed\": \"4c719933f28194c33d8f50cb751422e0eccb0fff5d131958a20d8ace757754b5\", \"options\": {\"sets\": 1, \"draw\": \"reserve\"}, \"moves\": [\"discard 2C\", \"discard KH\", \"discard 6S\", \"discard 2H\", \"discard 2D\", \"discard JD\", \"discard 3D\", \"discard 2S\", \"discard 3C\", \"discard 4S\", \"discard 8S\", \"discard 3S\", \"discard 7D\", \"discard AC\", \"discard 5D\", \"discard 4S\", \"discard 8S\", \"discard 2D\", \"discard 3C\", \"discard 3S\", \"discard 2H\", \"discard 8C\", \"throw\"]}","movers":"ppppppppppppppppppppppp","deal":1,"stamp":23,"choosing":[],"shout":null,"void":null,"scores":[[2,2,2,false,false,false,false],[2,2,2,false,false,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":3,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1537,"provisional":true}],"note":null},"touched_at":1767225601.0,"deadline":null,"wound_at":1767225601.0,"paused_with":null,"hurried":false}');
INSERT INTO "tables" VALUES(5,1456074448175104000,NULL,'cleared',1767225601.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null},"seats":[{"user_id":1456074448175104006,"name":"Ann","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104008,"name":"Clara","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":1456074448175104006,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"play":"{\"format\": 1, \"game\": \"sunny\", \"players\": 2, \"dealer\": 0, \"seed\": \"d1c83a0035ed4fe5dd90f5263dc09996392dec36a1032beec6d92950f515ce27\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\", \"leftovers\": \"aside\"}, \"moves\": [\"capture 9S\", \"capture 7C\", \"capture 6D\", \"capture 7S\", \"capture 8D\", \"capture 6S\", \"capture 8C\", \"capture 8S\", \"capture 7D\", \"capture 9C\", \"capture JC\", \"capture 9D\", \"capture JD\", \"capture TS\", \"capture KD\", \"capture 6C\", \"capture KC\", \"attack 6D\", \"beat 7H\", \"add 6H\", \"beat 8H\", \"add 7D\", \"beat 9D\", \"add 7S\", \"beat 8S\", \"add 8D\", \"beat AD\", \"add 9H\", \"beat JH\", \"attack 6C\", \"beat AH\", \"add 6S\", \"beat 9S\", \"add 9C\", \"beat KH\", \"add AC\", \"take\", \"add KC\", \"add KD\", \"attack 7C\", \"beat 9C\", \"attack 6C\", \"beat 8C\", \"add 6S\", \"beat JS\", \"add JD\", \"beat QD\", \"attack JC\", \"beat AC\", \"attack 9S\", \"beat KS\", \"add KC\", \"beat TH\", \"add KD\", \"take\", \"add KH\", \"add TD\", \"attack AH\", \"take\", \"add AS\"]}","movers":"fppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":60,"choosing":[],"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":5,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1462,"after":1482,"provisional":true}],"note":null},"touched_at":1767225601.0,"deadline":null,"wound_at":1767225601.0,"paused_with":null,"hurried":false}');
INSERT INTO "tables" VALUES(6,1456074448175104000,NULL,'live',1767225661.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"terms":{"game":"jumma","rules":{"sets":1,"draw":"reserve","call":"ritual"},"speed":"normal","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null},"seats":[{"user_id":1456074448175104006,"name":"Ann","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104007,"name":"Boris","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104008,"name":"Clara","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":1456074448175104006,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"play":"{\"format\": 1, \"game\": \"jumma\", \"players\": 3, \"dealer\": 0, \"seed\": \"c2d8c0f6281e8429aac6ec5c855e73fe6a5020b61c65a85ce94f3b169cd41f81\", \"options\": {\"sets\": 1, \"draw\": \"reserve\"}, \"moves\": [\"discard 7H\", \"discard 8C\", \"discard TS\", \"discard TH\", \"discard 4D\", \"discard KC\", \"discard 7C\", \"discard 5C\", \"discard 8H\", \"discard QD\", \"discard 2D\", \"discard QH\"]}","movers":"pppppppppppp","deal":1,"stamp":12,"choosing":["throw","4"],"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767225661.0,"deadline":1767225751.0,"wound_at":1767225661.0,"paused_with":null,"hurried":false}');
INSERT INTO "tables" VALUES(7,1456074448175104000,NULL,'live',1767225661.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074699833344024,"terms":{"game":"sunny","rules":{"deck":36,"variant":"transfer","throwers":"all","leftovers":"aside"},"speed":"slow","rated":false,"size":null,"fixture":null,"title":null,"foul_limit":null},"seats":[{"user_id":1456074448175104009,"name":"Dima","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104010,"name":"Eva","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104011,"name":"Fedya","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":1456074448175104009,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"play":"{\"format\": 1, \"game\": \"sunny\", \"players\": 3, \"dealer\": 0, \"seed\": \"4c0e1304a71fbb85376a5eec5ed2819c8aa11a7564980d0029fa7a6b7c751ee5\", \"options\": {\"deck\": 36, \"variant\": \"transfer\", \"throwers\": \"all\", \"leftovers\": \"aside\"}, \"moves\": [\"capture 6H\", \"capture 7D\", \"capture 9D\", \"capture JC\", \"capture 9S\", \"capture 6C\", \"capture 9C\", \"capture TD\", \"capture 7H\", \"capture 8H\", \"capture 6D\", \"capture JD\", \"capture 9H\", \"capture 7C\", \"capture JH\", \"capture TC\", \"capture 8C\", \"attack 6H\", \"beat 7S\", \"add 6S\", \"beat 8S\", \"add 7C\", \"beat 8C\", \"add 7D\", \"beat 9S\", \"add 8D\", \"beat AS\", \"add 8H\", \"beat JS\", \"attack 6D\"]}","movers":"pppppppppppppppppppppppppppppp","deal":1,"stamp":30,"choosing":[],"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767225661.0,"deadline":1767268861.0,"wound_at":1767225661.0,"paused_with":null,"hurried":false}');
INSERT INTO "tables" VALUES(8,1456074448175104000,'1.0.0.0.0','live',1767225661.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074699833344056,"terms":{"game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","rated":true,"size":null,"fixture":"1.0.0.0.0","title":"Swiss","foul_limit":2},"seats":[{"user_id":1456074448175104013,"name":"Hans","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104012,"name":"Galya","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":null,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"play":"{\"format\": 1, \"game\": \"sunny\", \"players\": 2, \"dealer\": 0, \"seed\": \"b9e456f0d641386a3fb15fab94a1c493554f12709d7a0240d4c4f5edd9eb4e3c\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\", \"leftovers\": \"aside\"}, \"moves\": [\"capture 8D\"]}","movers":"f","deal":1,"stamp":1,"choosing":[],"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767225661.0,"deadline":1767225751.0,"wound_at":1767225661.0,"paused_with":null,"hurried":false}');
INSERT INTO "tables" VALUES(9,1456074448175104000,'1.0.1.0.0','cleared',1767225661.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074699833344061,"terms":{"game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","rated":true,"size":null,"fixture":"1.0.1.0.0","title":"Swiss","foul_limit":2},"seats":[{"user_id":1456074448175104014,"name":"Ira","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104015,"name":"Jan","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":null,"split_from":null,"wants_thread":false,"status":"finished","closure":null,"barred":[],"rematch":null,"play":"{\"format\": 1, \"game\": \"sunny\", \"players\": 2, \"dealer\": 0, \"seed\": \"ce9fdf3108a27c227560b66c6d776f3f21d0e6065cccd560e9c5eebeaa53fc2b\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\", \"leftovers\": \"aside\"}, \"moves\": [\"capture 6S\", \"capture 6C\", \"capture 8C\", \"capture QC\", \"capture 7S\", \"capture 6D\", \"capture 6H\", \"capture TS\", \"capture 7C\", \"capture 9S\", \"capture TC\", \"capture 7D\", \"capture 8D\", \"capture AS\", \"capture 9H\", \"capture JD\", \"capture QD\", \"capture KD\", \"attack 6D\", \"beat 7D\", \"add 6H\", \"beat 7H\", \"add 6S\", \"beat 7S\", \"attack 6C\", \"beat 8C\", \"add 8D\", \"beat AH\", \"add 8H\", \"beat JH\", \"add AC\", \"beat KH\", \"add AD\", \"take\", \"add AS\", \"attack 7C\", \"beat 8C\", \"attack 6C\", \"beat 9H\", \"add 9C\", \"beat JC\", \"add 9S\", \"beat KS\", \"add JH\", \"beat QH\", \"add JS\", \"beat QS\", \"add KC\", \"beat TH\", \"attack 9D\", \"beat 8H\", \"attack 8D\", \"beat JD\", \"add 8S\", \"beat TS\", \"attack QD\", \"beat AD\", \"attack AC\", \"take\", \"add AH\", \"attack AS\", \"beat AH\", \"attack AC\", \"beat KH\", \"attack KD\", \"take\", \"attack QC\", \"take\"]}","movers":"fppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","deal":1,"stamp":68,"choosing":[],"shout":null,"void":null,"scores":[[2,2,2,false,true,false,false],[1,1,1,true,false,false,false]],"receipt":{"game_id":6,"unrated":null,"changes":[{"before":1500,"after":1481,"provisional":true},{"before":1500,"after":1519,"provisional":true}],"note":null},"touched_at":1767225661.0,"deadline":null,"wound_at":1767225661.0,"paused_with":null,"hurried":false}');
INSERT INTO "tables" VALUES(10,1456074448175104000,'2.0.0.0.0','live',1767225661.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074699833344090,"terms":{"game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","rated":true,"size":null,"fixture":"2.0.0.0.0","title":"Knockout","foul_limit":2},"seats":[{"user_id":1456074448175104020,"name":"Player 14","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104017,"name":"Player 11","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":null,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"play":"{\"format\": 1, \"game\": \"sunny\", \"players\": 2, \"dealer\": 0, \"seed\": \"18b4eeb43fbfcb2d4f0818df1310ff80e12889ef0a521c902912b36be840d7db\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\", \"leftovers\": \"aside\"}, \"moves\": [\"capture TC\"]}","movers":"f","deal":1,"stamp":1,"choosing":[],"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767225661.0,"deadline":1767225751.0,"wound_at":1767225661.0,"paused_with":null,"hurried":false}');
INSERT INTO "tables" VALUES(11,1456074448175104000,'2.0.1.0.0','live',1767225661.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074699833344095,"terms":{"game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","rated":true,"size":null,"fixture":"2.0.1.0.0","title":"Knockout","foul_limit":2},"seats":[{"user_id":1456074448175104018,"name":"Player 12","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104019,"name":"Player 13","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":null,"split_from":null,"wants_thread":false,"status":"playing","closure":null,"barred":[],"rematch":null,"play":"{\"format\": 1, \"game\": \"sunny\", \"players\": 2, \"dealer\": 0, \"seed\": \"3caff34b92506c9b9ac38d9034fc8dd4d9609b87df062639e9ad96db9bd895b4\", \"options\": {\"deck\": 36, \"variant\": \"throw-in\", \"throwers\": \"all\", \"leftovers\": \"aside\"}, \"moves\": []}","movers":"","deal":1,"stamp":0,"choosing":[],"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767225661.0,"deadline":1767225751.0,"wound_at":1767225661.0,"paused_with":null,"hurried":false}');
INSERT INTO "tables" VALUES(12,1456074448175104000,NULL,'live',1767225661.0,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074699833344108,"terms":{"game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","rated":true,"size":null,"fixture":null,"title":null,"foul_limit":null},"seats":[{"user_id":1456074448175104006,"name":"Ann","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":1456074448175104009,"name":"Dima","level":null,"presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false},{"user_id":null,"name":"","level":"medium","presence":"here","expiries":0,"fouls":0,"decided":"","wants_abort":false}],"host_id":1456074448175104006,"split_from":null,"wants_thread":false,"status":"lobby","closure":null,"barred":[],"rematch":null,"play":null,"movers":"","deal":0,"stamp":0,"choosing":[],"shout":null,"void":null,"scores":[],"receipt":null,"touched_at":1767225661.0,"deadline":1767226561.0,"wound_at":1767225661.0,"paused_with":null,"hurried":false}');
CREATE TABLE tournament_people (
    user_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (user_id, tournament_id)
) WITHOUT ROWID;
INSERT INTO "tournament_people" VALUES(1456074448175104012,1);
INSERT INTO "tournament_people" VALUES(1456074448175104013,1);
INSERT INTO "tournament_people" VALUES(1456074448175104014,1);
INSERT INTO "tournament_people" VALUES(1456074448175104015,1);
INSERT INTO "tournament_people" VALUES(1456074448175104016,2);
INSERT INTO "tournament_people" VALUES(1456074448175104017,2);
INSERT INTO "tournament_people" VALUES(1456074448175104018,2);
INSERT INTO "tournament_people" VALUES(1456074448175104019,2);
INSERT INTO "tournament_people" VALUES(1456074448175104020,2);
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
INSERT INTO "tournaments" VALUES(1,1456074448175104000,'live',7054600393468230591,'Swiss','sunny','round',4,NULL,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"setup":{"name":"Swiss","game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","format":"swiss","table_size":2,"players":null,"rounds":2,"final":false,"games":1,"break_minutes":2,"cap_minutes":null,"starts_at":null},"seed":"7f33ca0c238bf307efe99db97cd3be66","phase":"round","people":[[1,1456074448175104012,"Galya",false,null,null],[2,1456074448175104013,"Hans",false,null,null],[3,1456074448175104014,"Ira",false,null,true],[4,1456074448175104015,"Jan",false,null,true]],"barred":[],"entrants":[[1,0,null,false],[2,0,null,false],[3,0,null,false],[4,0,null,false]],"rounds":[{"kind":"regular","matches":[{"seats":[2,1],"games":1,"results":[],"most_beaten":1},{"seats":[3,4],"games":1,"results":[{"ranks":[2,1],"forfeits":[]}],"most_beaten":1}],"byes":[],"prize":null}],"closed":false,"expected_rounds":2,"sittings":{"1":[1456074699833344061,[0,0],[0,0],[],0,[0,1]]},"no_shows":[],"deadline":1767226561.0,"wound_at":1767225661.0,"paused_at":null,"hurried":false,"ended_at":null,"filed":false,"outbox":[],"serial":6}');
INSERT INTO "tournaments" VALUES(2,1456074448175104000,'live',3911586260711763486,'Knockout','sunny','round',5,NULL,'{"guild_id":1456074448175104000,"home_id":1456074448175104003,"channel_id":1456074448175104003,"setup":{"name":"Knockout","game":"sunny","rules":{"deck":36,"variant":"throw-in","throwers":"all","leftovers":"aside"},"speed":"normal","format":"knockout","table_size":2,"players":null,"rounds":null,"final":false,"games":1,"break_minutes":2,"cap_minutes":null,"starts_at":null},"seed":"11fa0572806176c947caeea9ade4ee1b","phase":"round","people":[[1,1456074448175104016,"Player 10",false,null,null],[2,1456074448175104017,"Player 11",false,null,null],[3,1456074448175104018,"Player 12",false,null,null],[4,1456074448175104019,"Player 13",false,null,null],[5,1456074448175104020,"Player 14",false,null,null]],"barred":[],"entrants":[[1,0,null,false],[2,0,null,false],[3,0,null,false],[4,0,null,false],[5,0,null,false]],"rounds":[{"kind":"regular","matches":[{"seats":[5,2],"games":1,"results":[],"most_beaten":1},{"seats":[3,4],"games":1,"results":[],"most_beaten":1}],"byes":[1],"prize":null}],"closed":false,"expected_rounds":3,"sittings":{},"no_shows":[],"deadline":1767226561.0,"wound_at":1767225661.0,"paused_at":null,"hurried":false,"ended_at":null,"filed":false,"outbox":[],"serial":8}');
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
INSERT INTO "trophies" VALUES(1456074448175104000,1456074448175104006,'sunny',3,1767225601.0,NULL,NULL,1);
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
CREATE INDEX trophies_by_owner ON trophies (user_id, guild_id);
CREATE INDEX trophies_by_season ON trophies (guild_id, season);
CREATE INDEX trophies_by_tournament ON trophies (tournament_id);
CREATE INDEX tournaments_by_server ON tournaments (guild_id, id);
CREATE INDEX tournaments_live ON tournaments (id) WHERE state = 'live';
CREATE INDEX tournament_people_by_tournament ON tournament_people (tournament_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',12);
INSERT INTO "sqlite_sequence" VALUES('games',6);
INSERT INTO "sqlite_sequence" VALUES('members',14);
INSERT INTO "sqlite_sequence" VALUES('ledgers',2);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
COMMIT;
PRAGMA application_id = 1266317682;
PRAGMA user_version = 3;
