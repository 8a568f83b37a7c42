CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY,
    token        TEXT NOT NULL UNIQUE,
    stage        TEXT NOT NULL,
    group_id     INTEGER REFERENCES groups,  -- NULL if it is for everyone
    topic        INTEGER,
    organiser_id INTEGER NOT NULL REFERENCES players,
    starts_at    INTEGER NOT NULL,
    setup        TEXT NOT NULL,
    fee          INTEGER NOT NULL,
    most         INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_stage ON tournaments (stage, starts_at);

-- Whoever withdraws and registers again gets a new id, and so a new key in the ledger.
CREATE TABLE entries (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    player_id     INTEGER NOT NULL REFERENCES players,
    reminded      INTEGER NOT NULL DEFAULT FALSE,
    seed          INTEGER,
    UNIQUE (tournament_id, player_id)
) STRICT;
CREATE INDEX entries_of_player ON entries (player_id);

-- Only matches that were dealt or forfeited. `winner` and `loser` are seeds.
CREATE TABLE matches (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    number        INTEGER NOT NULL,
    table_id      INTEGER UNIQUE REFERENCES tables,
    decided       INTEGER NOT NULL DEFAULT FALSE,
    winner        INTEGER,
    loser         INTEGER,
    PRIMARY KEY (tournament_id, number)
) STRICT, WITHOUT ROWID;
