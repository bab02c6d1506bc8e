-- Whether `daily_channel` was found deleted or hidden from the bot, and so is no longer tried.
ALTER TABLE settings ADD COLUMN daily_is_gone BIGINT NOT NULL DEFAULT 0;
