-- Single values, such as when the bot was last known to be running.
CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;

-- What a chat has open is no longer stored.
ALTER TABLE seats DROP COLUMN selected;
ALTER TABLE seats DROP COLUMN menu;
ALTER TABLE tables DROP COLUMN menu;
ALTER TABLE tables ADD COLUMN editing INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE tables ADD COLUMN long_wait INTEGER NOT NULL DEFAULT FALSE;

-- A whole team can lose.
ALTER TABLE seats ADD COLUMN side INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN losers TEXT NOT NULL DEFAULT '[]';  -- JSON list of players
UPDATE games SET losers = json_array(fool_id) WHERE fool_id IS NOT NULL;
ALTER TABLE games DROP COLUMN fool_id;
ALTER TABLE results DROP COLUMN fool_id;  -- the game's rows whose outcome is 'fool' say it

ALTER TABLE seats ADD COLUMN presence TEXT NOT NULL DEFAULT 'present';
ALTER TABLE entries ADD COLUMN played INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE tournaments ADD COLUMN interrupted_at REAL NOT NULL DEFAULT 0;

-- JSON: the date and update id of the latest change of the bot's status in that chat.
ALTER TABLE players ADD COLUMN status_at TEXT NOT NULL DEFAULT '[0, 0]';
ALTER TABLE groups ADD COLUMN status_at TEXT NOT NULL DEFAULT '[0, 0]';
ALTER TABLE groups ADD COLUMN expelled TEXT NOT NULL DEFAULT '[]';  -- JSON list of players

-- `premium_until` is never erased, so that a wrong clock destroys nothing. This follows it.
ALTER TABLE players ADD COLUMN premium INTEGER NOT NULL DEFAULT FALSE;
UPDATE players SET premium = TRUE WHERE premium_until IS NOT NULL;
DROP INDEX premium_players;
CREATE INDEX premium_players ON players (premium, premium_until) WHERE premium_until IS NOT NULL;

ALTER TABLE players ADD COLUMN ban_reason TEXT;
UPDATE players SET ban_reason = (
    SELECT why FROM acts WHERE kind GLOB 'ban*'
    AND (subject_id = players.id OR subject_id IN (SELECT value FROM json_each(former_ids)))
    ORDER BY id DESC LIMIT 1
) WHERE banned_until > 0;

-- Credits that a void could not take back, because they were at stake in `escrow`.
CREATE TABLE debts (
    cause     TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    escrow    TEXT NOT NULL,
    credits   INTEGER NOT NULL,
    PRIMARY KEY (player_id, escrow, cause)
) STRICT, WITHOUT ROWID;

-- Deleted accounts stand on no board.
DELETE FROM scores WHERE player_id IN (SELECT id FROM players WHERE telegram_id IS NULL);
