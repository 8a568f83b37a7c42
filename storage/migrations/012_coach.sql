-- Whether a lesson paid its reward. Only a person's first does.
ALTER TABLE games ADD COLUMN rewarded INTEGER NOT NULL DEFAULT FALSE;
