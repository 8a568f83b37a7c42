-- Whether a lesson paid its reward. Only a person's first does.
ALTER TABLE games ADD COLUMN rewarded INTEGER NOT NULL DEFAULT FALSE;

-- The id of the accused's latest remark that a report of talk covers. Only a later one renews it.
ALTER TABLE reports ADD COLUMN last_remark INTEGER NOT NULL DEFAULT 0;

-- Look-ups that run on the event loop, and so must not walk a whole table.
CREATE INDEX scores_of_player ON scores (player_id);
CREATE INDEX computers ON players (computer) WHERE computer IS NOT NULL;
DROP INDEX returned_players;
-- All of a person's later accounts name the same first one.
CREATE INDEX returned_players ON players (json_extract(former_ids, '$[0]')) WHERE former_ids != '[]';
CREATE INDEX reports_on_player ON reports (accused_id);
CREATE INDEX reports_on_game ON reports (table_id);
CREATE INDEX nights_of_group ON nights (group_id);
CREATE INDEX nights_of_organiser ON nights (organiser_id, stage);
CREATE INDEX tournaments_of_group ON tournaments (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX tournaments_of_organiser ON tournaments (organiser_id, stage);
