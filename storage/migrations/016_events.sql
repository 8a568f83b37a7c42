-- Tournaments and game nights become one table. Tournaments and their entries keep their ids,
-- which the ledger, honours and rating changes name. Nights are numbered on from the last of them.
CREATE TEMP TABLE moved AS
SELECT id AS night_id, id + (SELECT coalesce(max(id), 0) FROM tournaments) AS event_id FROM nights;

ALTER TABLE tournaments RENAME TO events;
ALTER TABLE events ADD COLUMN kind TEXT NOT NULL DEFAULT 'tournament';
INSERT INTO events (id, kind, token, stage, group_id, topic, organiser_id, starts_at, setup, fee, most)
SELECT event_id, 'night', token, iif(stage = 'reminded', 'open', stage), group_id, topic,
       organiser_id, starts_at, setup, 0, 60
FROM nights JOIN moved ON night_id = id;

-- Renaming keeps the counter of ids, so a withdrawn entry's key in the ledger is never used again.
ALTER TABLE signups RENAME TO night_signups;
ALTER TABLE entries RENAME TO signups;
ALTER TABLE signups RENAME COLUMN tournament_id TO event_id;
ALTER TABLE signups ADD COLUMN here_at REAL;  -- when they answered a night's roll call
ALTER TABLE signups ADD COLUMN table_id INTEGER REFERENCES tables;
ALTER TABLE signups ADD COLUMN absence TEXT;  -- why a night did not deal them in
INSERT INTO signups (event_id, player_id, reminded, played, here_at, table_id, absence)
SELECT event_id, player_id, stage != 'open', FALSE, here_at, table_id, absence
FROM night_signups JOIN moved USING (night_id) JOIN nights ON nights.id = night_id
WHERE absence IS NOT 'shut-out' ORDER BY night_signups.id;

DROP TABLE night_signups;
DROP TABLE nights;
DROP INDEX tournaments_by_stage;
DROP INDEX tournaments_of_group;
DROP INDEX tournaments_of_organiser;
DROP INDEX entries_of_player;
CREATE INDEX events_by_stage ON events (stage, starts_at);
CREATE INDEX events_of_group ON events (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX events_of_organiser ON events (organiser_id, stage);
CREATE INDEX signups_of_player ON signups (player_id);

-- By way of negative ids, since one roll call's new id may be another's old one.
UPDATE screens SET subject_id = -event_id FROM moved
WHERE subject IN ('night', 'roll-call') AND subject_id = night_id;
UPDATE screens SET subject_id = -subject_id WHERE subject IN ('night', 'roll-call');
UPDATE screens SET subject = 'event' WHERE subject IN ('night', 'tournament');

-- A notice of a forfeit used not to name its tournament: take the reader's latest that has begun.
UPDATE outbox SET notice = json_set(notice, '$.tournament_id', (
    SELECT event_id FROM signups JOIN events ON events.id = event_id
    WHERE player_id = owner_id AND seed IS NOT NULL ORDER BY starts_at DESC LIMIT 1
)) WHERE json_extract(notice, '$.kind') = 'forfeited'
     AND json_extract(notice, '$.tournament_id') IS NULL;
UPDATE outbox SET notice = json_remove(
    json_set(notice, '$.event_id', json_extract(notice, '$.tournament_id')), '$.tournament_id'
) WHERE json_extract(notice, '$.tournament_id') IS NOT NULL;
UPDATE outbox SET notice = json_remove(json_set(notice, '$.event_id', event_id), '$.night_id')
FROM moved WHERE night_id = json_extract(notice, '$.night_id');
UPDATE outbox SET notice = json_set(notice, '$.kind', 'event-soon')
WHERE json_extract(notice, '$.kind') IN ('night-soon', 'tournament-soon');
UPDATE outbox SET notice = json_remove(json_set(notice, '$.kind', 'shut-out', '$.credits', 0), '$.absence')
WHERE json_extract(notice, '$.absence') = 'shut-out';

DROP TABLE moved;
