-- Who wants to be told when a game opens in a group.
CREATE TABLE subscriptions (
    group_id  INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    told_at   REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (group_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX subscriptions_of_player ON subscriptions (player_id);

-- Whom a lobby no longer waits for (a JSON list of players), and its unanswered invitations
-- (a JSON list of pairs: the guest, and who invited them).
ALTER TABLE tables ADD COLUMN declined TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tables ADD COLUMN invitations TEXT NOT NULL DEFAULT '[]';
