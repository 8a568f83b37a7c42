-- The latest ban, bar and deletion of each person. storage/journal.py says why.
CREATE TABLE journal (
    trace   TEXT NOT NULL,
    subject TEXT NOT NULL,
    at      REAL NOT NULL,
    facts   TEXT NOT NULL,  -- JSON
    PRIMARY KEY (trace, subject)
) STRICT, WITHOUT ROWID;

-- Tells a repeated reaction from the one before.
ALTER TABLE seats ADD COLUMN reactions_sent INTEGER NOT NULL DEFAULT 0;
