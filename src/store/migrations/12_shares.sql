-- The channels in which a person has shared a day's puzzle result. Each gets it once.
CREATE TABLE shares (
    player  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    guild   BIGINT,
    PRIMARY KEY (player, day, channel)
);
