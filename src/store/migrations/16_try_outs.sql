-- In a game that goes on from a position of a reviewed one: how many of its moves were given.
ALTER TABLE matches ADD COLUMN given_moves BIGINT;
