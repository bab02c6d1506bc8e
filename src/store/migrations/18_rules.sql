-- The rules of a game whose `mode` is 'custom', in their standard spelling.
ALTER TABLE matches ADD COLUMN rules TEXT;
ALTER TABLE arenas ADD COLUMN rules TEXT;
-- How a challenge's game ends with best play, if that was proved: 'x', 'o' or 'draw'.
ALTER TABLE matches ADD COLUMN best_play TEXT;

CREATE INDEX matches_with_rules ON matches (guild, id) WHERE rules IS NOT NULL;
