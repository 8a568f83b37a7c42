-- How the Mini App names a person. Ids can be counted through, and these cannot.
ALTER TABLE players ADD COLUMN handle TEXT NOT NULL DEFAULT '';
UPDATE players SET handle = iif(computer ISNULL, lower(hex(randomblob(8))), printf('%016x', id));
CREATE INDEX players_by_handle ON players (handle);

-- The version of the photo in `faces`, or empty.
ALTER TABLE players ADD COLUMN face TEXT NOT NULL DEFAULT '';

-- Small copies of profile photos. With no image, the player had none when last checked.
CREATE TABLE faces (
    player_id  INTEGER PRIMARY KEY REFERENCES players,
    checked_at REAL NOT NULL,
    image      BLOB
) STRICT;

-- The groups in which a player has been seen, and which they are not known to have left.
CREATE TABLE members (
    player_id INTEGER NOT NULL REFERENCES players,
    group_id  INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    UNIQUE (player_id, group_id)
) STRICT;
CREATE INDEX members_of_group ON members (group_id);
INSERT INTO members
SELECT player_id, group_id FROM (
    SELECT player_id, group_id FROM seats JOIN tables ON id = table_id WHERE group_id NOTNULL
    UNION SELECT player_id, group_id FROM subscriptions
) JOIN players ON id = player_id WHERE telegram_id;
