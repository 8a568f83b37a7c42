-- Only for those who have set the start of a tournament or a game night by their own clock.
CREATE TABLE time_zones (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    minutes   INTEGER NOT NULL  -- ahead of UTC
) STRICT;

CREATE TABLE nights (
    id           INTEGER PRIMARY KEY,
    token        TEXT NOT NULL UNIQUE,
    stage        TEXT NOT NULL,
    group_id     INTEGER NOT NULL REFERENCES groups,
    topic        INTEGER,
    organiser_id INTEGER NOT NULL REFERENCES players,
    starts_at    INTEGER NOT NULL,
    setup        TEXT NOT NULL
) STRICT;
CREATE INDEX nights_by_stage ON nights (stage, starts_at);

CREATE TABLE signups (
    id        INTEGER PRIMARY KEY,
    night_id  INTEGER NOT NULL REFERENCES nights,
    player_id INTEGER NOT NULL REFERENCES players,
    here_at   REAL,  -- when they answered the roll call
    table_id  INTEGER REFERENCES tables,
    absence   TEXT,  -- why they were not dealt in
    UNIQUE (night_id, player_id)
) STRICT;
CREATE INDEX signups_of_player ON signups (player_id);
