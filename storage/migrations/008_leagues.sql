-- Where a player finished; those who share a place have the same number. It is NULL for an
-- earlier game until something needs it, since only a replay can tell.
ALTER TABLE results ADD COLUMN place INTEGER;
CREATE INDEX finished_in_group ON tables (group_id, touched_at)
    WHERE phase = 'finished' AND group_id IS NOT NULL;

-- A group's leagues never overlap. A month gets its row with its first game.
CREATE TABLE group_leagues (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id  INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    starts_at INTEGER NOT NULL,
    ends_at   INTEGER NOT NULL,
    by_admin  INTEGER NOT NULL DEFAULT FALSE,
    games     INTEGER,  -- how many counted; NULL until it is closed
    UNIQUE (group_id, starts_at)
) STRICT;
CREATE INDEX open_group_leagues ON group_leagues (ends_at) WHERE games IS NULL;

-- The final tables of closed leagues.
CREATE TABLE league_entrants (
    league_id  INTEGER NOT NULL REFERENCES group_leagues ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    player_id  INTEGER NOT NULL REFERENCES players,
    rank       INTEGER,  -- NULL with too few games
    skill      INTEGER NOT NULL,
    games      INTEGER NOT NULL,
    fools      INTEGER NOT NULL,
    mean_place REAL NOT NULL,
    PRIMARY KEY (league_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX league_entrants_of_player ON league_entrants (player_id);

-- This month's games so far count for their groups' leagues, and on the month's boards.
CREATE TEMP TABLE month AS SELECT
    CAST(strftime('%s', 'now', 'start of month') AS INTEGER) AS starts_at,
    CAST(strftime('%s', 'now', 'start of month', '+1 month') AS INTEGER) AS ends_at;

INSERT INTO group_leagues (group_id, starts_at, ends_at)
SELECT DISTINCT group_id, starts_at, ends_at FROM tables, month
WHERE phase = 'finished' AND group_id IS NOT NULL AND touched_at >= starts_at;

WITH wins AS (
    SELECT player_id, setup, group_id, early, credits, table_id,
        EXISTS (SELECT 1 FROM seats WHERE table_id = tables.id AND computer NOTNULL) AS computers
    FROM month, tables JOIN results ON table_id = tables.id
    WHERE touched_at >= starts_at AND touched_at < ends_at AND outcome = 'win' AND NOT voided
), points AS (
    SELECT player_id, points, replace(cause, 'void:', '') AS cause
    FROM rating_changes, month WHERE at >= starts_at AND at < ends_at
), gains (player_id, setup, group_id, measure, amount) AS (
    SELECT player_id, setup, group_id, 'wins', NOT early FROM wins WHERE NOT computers
    UNION ALL SELECT player_id, setup, group_id, 'winnings', credits FROM wins WHERE NOT computers
    UNION ALL SELECT player_id, setup, group_id, (
        -- The weakest of the losers, or NULL if a person is among them.
        SELECT computer FROM games, json_each(losers)
        JOIN seats ON seats.table_id = games.table_id AND seats.player_id = value
        WHERE games.table_id = wins.table_id
        ORDER BY instr('easy normal hard', computer) NULLS FIRST LIMIT 1
    ), 1 FROM wins WHERE computers
    UNION ALL SELECT player_id, setup, group_id, 'rating', points
    FROM points JOIN tables ON cause GLOB 'table:*' AND id = CAST(substr(cause, 7) AS INTEGER)
    UNION ALL SELECT player_id, setup, group_id, 'rating', points FROM points
    JOIN tournaments ON cause GLOB 'tournament:*' AND id = CAST(substr(cause, 12) AS INTEGER)
)
INSERT INTO scores
SELECT printf(
    'month:%011d/%s/%s/%s', starts_at, measure,
    CASE WHEN NOT by_variant.value THEN '' WHEN setup LIKE '%teams=on%' THEN 'teams'
         WHEN setup LIKE '%transfer=on%' THEN 'transfer' ELSE 'throw-in' END,
    iif(by_group.value, group_id, '')
), player_id, sum(amount)
FROM gains, month, json_each('[0, 1]') AS by_variant, json_each('[0, 1]') AS by_group
WHERE measure NOTNULL AND (group_id NOTNULL OR NOT by_group.value)
AND (SELECT telegram_id FROM players WHERE players.id = player_id)
GROUP BY 1, 2 HAVING sum(amount) != 0;

DROP TABLE month;
