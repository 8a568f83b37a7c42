-- A computer's row is now a character, and only its seat has a level. Three characters get a
-- second row, since old games name all fifteen.
UPDATE players SET computer = json_extract(
    '["chick", "hare", "rooster", "hamster", "frog", "pig", "dog", "fox", "cat", "bear",
      "dragon", "owl", "bear", "cat", "fox"]',
    printf('$[%d]', id - 1)
) WHERE computer NOTNULL;
