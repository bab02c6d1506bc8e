-- Why a game was drawn: full, repetition, limit, dead, timeout or agreed. Where a draw has none,
-- it is one of the first three, and the moves tell which.
ALTER TABLE matches ADD COLUMN draw_reason TEXT;
