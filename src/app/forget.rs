//! Deleting what every feature has stored about a person or a server.

use super::actions::FORGET;
use super::features::App;
use crate::base::{GuildId, UserId};
use crate::request::{Refusal, Result};
use crate::screen::{Reply, Words};
use crate::store::{Statement, StoreError};
use crate::{arena, matches, messages, puzzle, records, settings};

pub(super) fn question(words: Words) -> Reply {
    let question = format!("{} {}", words.get("ask-forget"), words.get("forget-note"));
    Reply::confirmation(words, &question, FORGET, "button-forget", "button-cancel")
}

impl App {
    /// Ends a person's open matches, then removes their id from everything stored but exclusions. If that
    /// fails, the refusal says how much was done.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        let unconfirmed = || Refusal::new("forget-unconfirmed");
        // They leave the arenas' queues first, so that they cannot be paired while their games are ended.
        let left = self.store.session().leave_every_queue(user).await.map_err(Refusal::from);
        left.map_err(|refusal| if refusal == Refusal::UNCONFIRMED { unconfirmed() } else { refusal })?;
        self.matches.dismiss(user).await.map_err(|_| unconfirmed())?;

        let db = self.store.long_session();
        let erasing = async {
            self.puzzles.note_forgetting(db, user).await?;
            let others = [[arena::FORGET_USER, records::FORGET_USER], puzzle::FORGET_USER].concat().concat();
            let statements = db
                .forgetting_in_matches(user)
                .await?
                .into_iter()
                .chain(others.into_iter().map(Statement::new));
            db.erase(statements.map(|statement| statement.with("user", user)).collect()).await
        };
        erasing.await.map_err(|error| {
            if Refusal::from(error) == Refusal::UNCONFIRMED {
                unconfirmed()
            } else {
                Refusal::new("forget-unfinished")
            }
        })
    }

    /// Forgets a person and lifts their exclusions too. Only the host may do this, or an excluded player
    /// could lift their own.
    pub async fn forget_entirely(&self, user: UserId) -> Result<()> {
        self.forget(user).await?;
        let statements = settings::FORGET_EXCLUSIONS.iter().map(|sql| Statement::new(sql).with("user", user));
        Ok(self.store.long_session().erase(statements.collect()).await?)
    }

    pub async fn forget_server(&self, guild: GuildId) -> Result<(), StoreError> {
        let lists = [
            matches::FORGET_SERVER,
            arena::FORGET_SERVER,
            records::FORGET_SERVER,
            puzzle::FORGET_SERVER,
            messages::FORGET_SERVER,
            settings::FORGET_SERVER,
        ];
        let statements = lists.concat().into_iter().map(|sql| Statement::new(sql).with("guild", guild));
        self.store.long_session().erase(statements.collect()).await
    }
}
