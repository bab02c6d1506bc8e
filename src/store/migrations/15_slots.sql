-- Each person's live games in a channel. The key is what keeps them from having two of a kind.
CREATE TABLE slots (
    channel  BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    -- quick, slow or private.
    pace     TEXT NOT NULL,
    -- The other person in a slow game, and otherwise 0.
    opponent BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    PRIMARY KEY (channel, player, pace, opponent)
);

INSERT INTO slots
SELECT seats.channel, player,
       CASE WHEN seconds < 3600 THEN 'quick' ELSE 'slow' END,
       CASE WHEN seconds < 3600 THEN 0 WHEN player = x THEN COALESCE(o, 0) ELSE COALESCE(x, 0) END,
       match_id
FROM seats JOIN matches ON id = match_id;

DROP TABLE seats;
