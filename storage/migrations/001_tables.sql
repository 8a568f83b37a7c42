-- Times are Unix seconds. Players and groups have ids of our own, because a group's Telegram id
-- changes, a player can be deleted, and a computer has none.

CREATE TABLE players (
    id              INTEGER PRIMARY KEY,
    telegram_id     INTEGER UNIQUE,
    name            TEXT NOT NULL,
    client_language TEXT NOT NULL,
    reachable       INTEGER NOT NULL,
    preferences     TEXT NOT NULL,  -- JSON
    computer        TEXT,           -- its level
    rating          INTEGER NOT NULL DEFAULT 0,
    bonus_at        REAL NOT NULL DEFAULT 0,
    topped_up_at    REAL NOT NULL DEFAULT 0,
    premium_until   REAL,
    banned_until    REAL NOT NULL DEFAULT 0,
    name_hidden     INTEGER NOT NULL DEFAULT 0,
    former_ids      TEXT NOT NULL DEFAULT '[]',  -- JSON; the same person's deleted accounts
    trace           TEXT UNIQUE     -- of a deleted account: a hash of its Telegram id
) STRICT;
CREATE INDEX returned_players ON players (former_ids) WHERE former_ids != '[]';
CREATE INDEX premium_players ON players (premium_until) WHERE premium_until IS NOT NULL;

-- Five of each level, since a player has at most one seat at a table.
INSERT INTO players (name, client_language, reachable, preferences, computer)
SELECT '', '', FALSE, '{}', level.value
FROM json_each('["easy", "normal", "hard"]') AS level, json_each('[1, 2, 3, 4, 5]')
ORDER BY level.key;

CREATE TABLE groups (
    id            INTEGER PRIMARY KEY,
    telegram_id   INTEGER NOT NULL UNIQUE,
    former_id     INTEGER UNIQUE,  -- its Telegram id before it became a supergroup
    title         TEXT NOT NULL,
    language      TEXT NOT NULL,
    present       INTEGER NOT NULL,
    greeted       INTEGER NOT NULL,
    admins_open   INTEGER NOT NULL,
    pictures      INTEGER NOT NULL,
    topic         INTEGER,
    default_setup TEXT,
    last_setup    TEXT NOT NULL,
    barred        TEXT NOT NULL  -- JSON list of players
) STRICT;

-- One row for a lobby and the game that it becomes. A rematch is a new row of the same series.
CREATE TABLE tables (
    id          INTEGER PRIMARY KEY,
    token       TEXT NOT NULL UNIQUE,
    kind        TEXT NOT NULL,
    phase       TEXT NOT NULL,
    setup       TEXT NOT NULL,
    group_id    INTEGER REFERENCES groups,
    topic       INTEGER,
    left_group  INTEGER NOT NULL,
    opener_id   INTEGER REFERENCES players,
    opened_at   REAL NOT NULL,
    touched_at  REAL NOT NULL,
    menu        TEXT,
    starting    INTEGER NOT NULL,
    removed     TEXT NOT NULL,  -- JSON list of players
    short       TEXT NOT NULL,  -- JSON list of players
    secret      TEXT NOT NULL,
    cuts        TEXT NOT NULL,  -- hashes, with spaces between
    series_id   INTEGER REFERENCES tables,
    previous_id INTEGER REFERENCES tables,
    invited     TEXT NOT NULL   -- JSON list of players
) STRICT;
CREATE INDEX live_tables ON tables (id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX tables_of_group ON tables (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX tables_of_series ON tables (series_id) WHERE series_id IS NOT NULL;
CREATE INDEX rematches ON tables (previous_id) WHERE previous_id IS NOT NULL;

CREATE TABLE seats (
    table_id  INTEGER NOT NULL REFERENCES tables,
    player_id INTEGER NOT NULL REFERENCES players,
    number    INTEGER NOT NULL,
    computer  TEXT,
    occupied  INTEGER NOT NULL,
    ready     INTEGER NOT NULL,
    mentioned INTEGER NOT NULL,
    selected  TEXT,
    menu      TEXT,
    clock     TEXT,  -- JSON; the seat's deadline
    cut       TEXT,
    vote      TEXT,
    undid     INTEGER NOT NULL,
    peeked    INTEGER NOT NULL,
    highlight INTEGER NOT NULL,
    reaction  TEXT,
    reacted   INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) STRICT, WITHOUT ROWID;
-- A table's lock cannot stop a person from joining two tables at once; this can.
CREATE UNIQUE INDEX one_seat_a_person ON seats (player_id) WHERE occupied;
CREATE INDEX seats_of_player ON seats (player_id, table_id);

CREATE TABLE games (
    table_id INTEGER PRIMARY KEY REFERENCES tables,
    deck     TEXT NOT NULL,
    lead     INTEGER,
    fool_id  INTEGER REFERENCES players
) STRICT;

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES games,
    number   INTEGER NOT NULL,
    move     TEXT NOT NULL,  -- a line of a record
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- The message that shows a table or a tournament in a chat. `owner_id` is a group's or a player's.
CREATE TABLE screens (
    subject     TEXT NOT NULL,
    subject_id  INTEGER NOT NULL,
    in_group    INTEGER NOT NULL,
    owner_id    INTEGER NOT NULL,
    telegram_id INTEGER NOT NULL,
    message_id  INTEGER NOT NULL,
    photo       INTEGER NOT NULL,
    PRIMARY KEY (subject, subject_id, in_group, owner_id)
) STRICT, WITHOUT ROWID;

-- Notices that must not be lost: written with their cause, deleted once sent.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    in_group INTEGER NOT NULL,
    owner_id INTEGER NOT NULL,
    topic    INTEGER,
    notice   TEXT NOT NULL  -- JSON
) STRICT;
