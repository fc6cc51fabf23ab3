-- Seats 0 and 2 played against 1 and 3.
ALTER TABLE games ADD COLUMN pairs INTEGER NOT NULL DEFAULT 0;

-- For a rematch, the table at which its series began.
ALTER TABLE games ADD COLUMN series INTEGER;
CREATE INDEX games_by_series ON games (series) WHERE series IS NOT NULL;

-- A rematch used to name only the table before it. Each is followed back as far as tables are
-- kept, and one that was split off a lobby begins a series of its own.
CREATE TEMP TABLE rematches AS
SELECT id, iif(json_extract(document, '$.split_from'), id, json_extract(document, '$.rematch.table_id'))
    AS earlier
FROM tables WHERE iif(json_valid(document), json_type(document, '$.rematch'), NULL) = 'object';

CREATE TEMP TABLE beginnings AS
WITH RECURSIVE chain (id, earlier) AS (
    SELECT * FROM rematches
    UNION SELECT chain.id, rematches.earlier FROM chain JOIN rematches ON rematches.id = chain.earlier
)
SELECT id, min(earlier) AS series FROM chain GROUP BY id;

UPDATE games SET series = beginnings.series FROM beginnings WHERE beginnings.id = table_id;
UPDATE tables SET document = json_set(
    json_remove(document, '$.rematch.table_id', '$.rematch.games'), '$.rematch.series', series
) FROM beginnings WHERE beginnings.id = tables.id;
UPDATE tables SET document = without_key(document, 'series_wins') WHERE json_valid(document);

DROP TABLE rematches;
DROP TABLE beginnings;
