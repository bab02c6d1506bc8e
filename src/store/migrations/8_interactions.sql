-- The latest commands and clicks that could change something, each with the process that handled it.
CREATE TABLE interactions (
    id      BIGINT PRIMARY KEY,
    process BIGINT NOT NULL
);
