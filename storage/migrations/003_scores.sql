CREATE TABLE seasons (
    id        INTEGER PRIMARY KEY,
    starts_at INTEGER NOT NULL,
    ends_at   INTEGER NOT NULL,
    closed    INTEGER NOT NULL DEFAULT FALSE
) STRICT;

-- What a finished game meant for each of its people.
CREATE TABLE results (
    table_id  INTEGER NOT NULL REFERENCES tables,
    player_id INTEGER NOT NULL REFERENCES players,
    at        REAL NOT NULL,
    outcome   TEXT NOT NULL,
    fool_id   INTEGER REFERENCES players,
    given_up  INTEGER NOT NULL,
    early     INTEGER NOT NULL,
    credits   INTEGER NOT NULL,  -- won or lost, without the stake that came back
    points    INTEGER NOT NULL,
    voided    INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (table_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_of_player ON results (player_id, at);

-- Each with the inputs of its formula. A change is undone by a row with the opposite weight.
CREATE TABLE rating_changes (
    id            INTEGER PRIMARY KEY,
    cause         TEXT NOT NULL,
    player_id     INTEGER NOT NULL REFERENCES players,
    at            REAL NOT NULL,
    won           INTEGER NOT NULL,
    weight        REAL NOT NULL,
    level         INTEGER NOT NULL,
    points        INTEGER NOT NULL,
    season_id     INTEGER NOT NULL REFERENCES seasons,
    season_level  INTEGER NOT NULL,
    season_points INTEGER NOT NULL,
    UNIQUE (cause, player_id)
) STRICT;
CREATE INDEX rating_changes_of_player ON rating_changes (player_id);

CREATE TRIGGER rating_changes_stay BEFORE DELETE ON rating_changes
    BEGIN SELECT raise(ABORT, 'rating changes are append-only'); END;
CREATE TRIGGER rating_changes_stay_the_same BEFORE UPDATE ON rating_changes
    BEGIN SELECT raise(ABORT, 'rating changes are append-only'); END;

-- Every board is kept added up, so that reading one is a walk along an index.
CREATE TABLE scores (
    board     TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    PRIMARY KEY (board, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings ON scores (board, score DESC, player_id);

CREATE TABLE tallies (
    player_id INTEGER NOT NULL REFERENCES players,
    name      TEXT NOT NULL,
    count     INTEGER NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE achievements (
    player_id INTEGER NOT NULL REFERENCES players,
    name      TEXT NOT NULL,
    table_id  INTEGER NOT NULL REFERENCES tables,
    PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;

-- Prize places in seasons and tournaments.
CREATE TABLE honours (
    contest    TEXT NOT NULL,
    contest_id INTEGER NOT NULL,
    player_id  INTEGER NOT NULL REFERENCES players,
    place      INTEGER NOT NULL,
    PRIMARY KEY (contest, contest_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX honours_of_player ON honours (player_id);

CREATE TABLE collectibles (
    player_id INTEGER NOT NULL REFERENCES players,
    name      TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;
