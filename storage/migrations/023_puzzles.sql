-- A puzzle is stored when it is first made, so that an upgrade changes none under its solvers.
CREATE TABLE puzzles (
    name     TEXT PRIMARY KEY,  -- a date, `n` and a number, or `g`, a table and a move's number
    record   TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    solution TEXT NOT NULL,
    stars    INTEGER NOT NULL
) STRICT;

CREATE TABLE attempts (
    player_id INTEGER NOT NULL REFERENCES players,
    puzzle    TEXT NOT NULL REFERENCES puzzles,
    moves     TEXT NOT NULL,     -- JSON: both sides', in the latest try
    last_own  INTEGER NOT NULL,  -- how many of them came before the player's latest
    refuted   INTEGER NOT NULL,
    failures  INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    streak    INTEGER NOT NULL,  -- days in a row up to this one; 0 unless solved on its day
    rewarded  INTEGER NOT NULL,
    PRIMARY KEY (player_id, puzzle)
) STRICT, WITHOUT ROWID;

-- The chats that get the daily puzzle each morning, by the clock of whoever asked for it.
CREATE TABLE mornings (
    in_group INTEGER NOT NULL,
    owner_id INTEGER NOT NULL,
    topic    INTEGER,
    zone     TEXT NOT NULL,
    due_at   REAL NOT NULL,
    PRIMARY KEY (in_group, owner_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX mornings_by_time ON mornings (due_at);
