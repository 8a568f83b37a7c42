-- Set while the seat's table is open or running at speed=days. A person may have several such.
ALTER TABLE seats ADD COLUMN over_days INTEGER NOT NULL DEFAULT FALSE;
DROP INDEX one_seat_a_person;
CREATE UNIQUE INDEX one_live_seat_a_person ON seats (player_id) WHERE occupied AND NOT over_days;
CREATE INDEX seats_over_days ON seats (player_id) WHERE over_days;

ALTER TABLE seats ADD COLUMN orders TEXT NOT NULL DEFAULT '{}';  -- JSON
ALTER TABLE seats ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN utc_offset INTEGER NOT NULL DEFAULT 0;

-- Set while a game over days runs: when to look at it next, in seconds of the bot's uptime.
ALTER TABLE tables ADD COLUMN due_at REAL;
CREATE INDEX dormant_tables ON tables (due_at) WHERE due_at NOTNULL;
CREATE INDEX dormant_in_group ON tables (group_id) WHERE due_at NOTNULL AND group_id NOTNULL;
CREATE INDEX screens_by_message ON screens (owner_id, message_id);
DROP INDEX live_tables;
CREATE INDEX live_tables ON tables (id) WHERE phase IN ('lobby', 'playing') AND due_at ISNULL;
