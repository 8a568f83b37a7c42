-- Whether the group has been told that the player's time is running out.
ALTER TABLE seats ADD COLUMN hurried INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE seats ADD COLUMN used_reserve INTEGER NOT NULL DEFAULT FALSE;

-- The only talk that is ever stored: what the two sides of an open report said in that game.
CREATE TABLE evidence (
    report_id INTEGER NOT NULL REFERENCES reports,
    remark_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    bout      INTEGER NOT NULL,
    text      TEXT NOT NULL,  -- empty for a set phrase
    phrase    TEXT,
    PRIMARY KEY (report_id, remark_id)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER evidence_ends_with_its_report AFTER UPDATE OF closed ON reports WHEN new.closed
BEGIN
    DELETE FROM evidence WHERE report_id = new.id;
END;
