-- Two people are friends when each wants the other. A row outlives the wish, so that parting and
-- asking again resets neither a mute nor the limit on invitations.
CREATE TABLE friendships (
    player_id  INTEGER NOT NULL REFERENCES players,
    friend_id  INTEGER NOT NULL REFERENCES players,
    wanted     INTEGER NOT NULL DEFAULT TRUE,
    muted      INTEGER NOT NULL DEFAULT FALSE,  -- the player wants no invitations from the friend
    invited_at REAL NOT NULL DEFAULT 0,         -- when the player last invited the friend
    PRIMARY KEY (player_id, friend_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX friendships_towards ON friendships (friend_id);

CREATE TABLE friend_links (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    token     TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE payments (
    id        INTEGER PRIMARY KEY,
    charge_id TEXT NOT NULL UNIQUE,  -- Telegram's
    player_id INTEGER NOT NULL REFERENCES players,
    at        REAL NOT NULL,
    stars     INTEGER NOT NULL,
    coins     INTEGER NOT NULL,
    refunded  INTEGER NOT NULL
) STRICT;
CREATE INDEX payments_of_player ON payments (player_id);

CREATE TABLE reports (
    id          INTEGER PRIMARY KEY,
    reporter_id INTEGER NOT NULL REFERENCES players,
    accused_id  INTEGER NOT NULL REFERENCES players,
    table_id    INTEGER NOT NULL REFERENCES tables,
    cause       TEXT NOT NULL,
    at          REAL NOT NULL,
    closed      INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (reporter_id, accused_id, table_id, cause)
) STRICT;
CREATE INDEX open_reports ON reports (id) WHERE NOT closed;

-- All that moderators did. `subject_id` is a player, table, report, payment or news, by the kind.
CREATE TABLE acts (
    id           INTEGER PRIMARY KEY,
    at           REAL NOT NULL,
    moderator_id INTEGER NOT NULL REFERENCES players,
    kind         TEXT NOT NULL,
    subject_id   INTEGER NOT NULL,
    why          TEXT NOT NULL
) STRICT;

-- It goes out in the order of players' ids. `sent_to` is the last one, and NULL for a draft.
CREATE TABLE news (
    id      INTEGER PRIMARY KEY,
    text    TEXT NOT NULL,
    sent_to INTEGER,
    done    INTEGER NOT NULL DEFAULT FALSE
) STRICT;
