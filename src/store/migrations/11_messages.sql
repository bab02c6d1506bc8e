-- Each public message that the bot keeps up to date.
CREATE TABLE messages (
    -- board, with a match's id. offer, with a match's id and the offer's number. standings or podium,
    -- with an arena's id. call, with an arena's id and the call's number. season, with a server's id and
    -- the season that ended. daily, with a channel's id and the day.
    topic         TEXT NOT NULL,
    subject       BIGINT NOT NULL,
    number        BIGINT NOT NULL,
    guild         BIGINT,
    channel       BIGINT NOT NULL,
    bot_present   BIGINT NOT NULL,
    locale        TEXT NOT NULL,
    -- The newest version that was asked for, and the newest that was shown.
    wanted        BIGINT NOT NULL,
    shown         BIGINT NOT NULL DEFAULT 0,
    -- Whether anything is still to be sent or deleted.
    is_owed       BIGINT NOT NULL,
    -- Discord's ids: of the message, of a reminder and its turn, and of those to delete, with spaces between.
    message       BIGINT,
    reminder      BIGINT,
    reminder_turn BIGINT,
    outdated      TEXT,
    PRIMARY KEY (topic, subject, number)
);

INSERT INTO messages
SELECT 'board', id, 0, guild, channel, bot_present, locale, COALESCE(owed, 0), shown,
       CASE WHEN owed IS NULL THEN 0 ELSE 1 END, board, reminder, CASE WHEN reminder IS NOT NULL THEN reminded END, outdated
FROM matches;

INSERT INTO messages
SELECT 'offer', match_id, offers.offer_number, guild, channel, bot_present, locale,
       CASE offers.state WHEN 'open' THEN 1 ELSE 2 END, offers.shown,
       CASE WHEN offers.owed IS NULL THEN 0 ELSE 1 END, message, NULL, NULL, offers.outdated
FROM offers JOIN matches ON id = match_id;

INSERT INTO messages
SELECT topic, id, number, guild, channel, bot_present, locale, CASE WHEN owed > version THEN owed ELSE version END, shown,
       CASE WHEN owed IS NULL THEN 0 ELSE 1 END, message, NULL, NULL, outdated
FROM posts;

CREATE INDEX messages_owed ON messages (topic) WHERE is_owed = 1;

DROP TABLE posts;

DROP INDEX offers_owed;
ALTER TABLE offers DROP COLUMN message;
ALTER TABLE offers DROP COLUMN shown;
ALTER TABLE offers DROP COLUMN outdated;
ALTER TABLE offers DROP COLUMN owed;

DROP INDEX matches_owed;
ALTER TABLE matches DROP COLUMN board;
ALTER TABLE matches DROP COLUMN shown;
ALTER TABLE matches DROP COLUMN reminder;
ALTER TABLE matches DROP COLUMN outdated;
ALTER TABLE matches DROP COLUMN owed;

-- The offer that awaits an answer is the open one in `offers`.
ALTER TABLE matches DROP COLUMN offer_number;
ALTER TABLE matches DROP COLUMN offer_kind;
ALTER TABLE matches DROP COLUMN offer_by;

-- From here on, every challenge states a time for a move, and every draw has a reason.
UPDATE matches
SET turn_seconds = COALESCE((SELECT turn_seconds FROM settings WHERE settings.guild = matches.guild), 300)
WHERE first_move IS NOT NULL AND turn_seconds IS NULL;

-- A game of vanish is drawn at its 100th move. Each move is two characters and a space.
UPDATE matches
SET draw_reason = CASE WHEN mode <> 'vanish' THEN 'full' WHEN LENGTH(moves) >= 299 THEN 'limit' ELSE 'repetition' END
WHERE state = 'draw' AND draw_reason IS NULL;
