-- Only the latest event of a series has `repeats`. It is cleared when the next is announced.
ALTER TABLE events ADD COLUMN repeats INTEGER NOT NULL DEFAULT 0;  -- after so many days
ALTER TABLE events ADD COLUMN series TEXT NOT NULL DEFAULT '{}';   -- JSON
CREATE INDEX repeating_events ON events (stage, starts_at) WHERE repeats > 0;

-- Who has signed up for an event of a series, which is named by the token of its first.
CREATE TABLE regulars (
    series    TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    last      INTEGER NOT NULL,  -- the number in the series of their latest event
    quiet     INTEGER NOT NULL DEFAULT FALSE,  -- they do not want to be asked
    PRIMARY KEY (series, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX regulars_of_player ON regulars (player_id);
