-- The seat's chances through the game, as JSON. An earlier review has none.
ALTER TABLE reviews ADD COLUMN graph TEXT NOT NULL DEFAULT '[]';
