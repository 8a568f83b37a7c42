-- Whether a lesson paid its reward. Only a person's first does.
ALTER TABLE games ADD COLUMN rewarded INTEGER NOT NULL DEFAULT FALSE;

-- The id of the accused's latest remark that a report of talk covers. Only a later one renews it.
ALTER TABLE reports ADD COLUMN last_remark INTEGER NOT NULL DEFAULT 0;
