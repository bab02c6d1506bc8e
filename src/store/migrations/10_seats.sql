-- Each person's live game in a channel. The key is what keeps them from having two.
CREATE TABLE seats (
    channel  BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    PRIMARY KEY (channel, player)
);

-- If a person has two live games in a channel, the newer gets the seat. Both can be finished.
INSERT INTO seats
SELECT channel, player, MAX(id)
FROM (
    SELECT channel, x AS player, id FROM matches WHERE ended_at IS NULL AND state = 'playing'
    UNION ALL
    SELECT channel, o AS player, id FROM matches WHERE ended_at IS NULL AND state = 'playing'
) AS playing
WHERE player IS NOT NULL
GROUP BY channel, player;
