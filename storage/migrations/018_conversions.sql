-- Schema 5 hashed a deleted account's Telegram id without the key.
UPDATE players SET trace = keyed(trace) WHERE trace NOT GLOB 'keyed:*';

-- It stored no places either. With two seats the outcome tells them, and otherwise only a replay.
CREATE TEMP TABLE unplaced AS
SELECT table_id, count(*) AS seats FROM seats
WHERE table_id IN (SELECT table_id FROM results WHERE place ISNULL) GROUP BY table_id;

UPDATE results SET place = iif(outcome = 'fool', 2, 1)
WHERE table_id IN (SELECT table_id FROM unplaced WHERE seats = 2);

WITH replayed AS MATERIALIZED (
    SELECT table_id, replayed_places(setup, seats, deck, lead, (
        SELECT json_group_array(json_array(number, move)) FROM moves
        WHERE moves.table_id = unplaced.table_id
    )) AS places
    FROM unplaced JOIN games USING (table_id) JOIN tables ON id = table_id WHERE seats > 2
)
UPDATE results SET place = json_extract(places, printf('$[%d]', number - 1))
FROM replayed JOIN seats USING (table_id)
WHERE (results.table_id, results.player_id) = (seats.table_id, seats.player_id);

DROP TABLE unplaced;
