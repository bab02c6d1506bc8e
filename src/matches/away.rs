//! Pings for a player who may have missed the start of their game, its end, or an offer of a rematch.
//!
//! A ping is owed from the transaction that calls for it. One for an end is first drawn 5 to 10 s later, by
//! when a rematch may have been offered, and then again every few seconds while its player is still looking.

use std::sync::Arc;
use std::time::Duration;

use super::changes::Matches;
use super::presence::LOOKS_FOR;
use super::screens;
use super::state::{BEGAN, Match, Rematch};
use crate::base::{UserId, clock, made_at};
use crate::messages::{Arrival, Message, Posting, Status, Update};
use crate::store::{Session, StoreError};

/// A rematch that is offered within this time of the result is added to the result's ping, and makes no other.
const ONE_PING_WITHIN: Duration = Duration::from_mins(10);

impl Matches {
    pub(super) fn is_author_away(&self, challenge: &Match) -> bool {
        let is_looking = |author| self.boards.presence.is_looking(author, challenge.id);
        made_at(challenge.id.0) < (clock::now() - LOOKS_FOR).as_millisecond()
            && !challenge.people()[0].is_some_and(is_looking)
    }

    pub(super) async fn redraw_ping(
        &self,
        db: Session<'_>,
        game: &Match,
        message: Message,
    ) -> Result<(), StoreError> {
        let presence = &self.boards.presence;
        let is_needless = |player| {
            presence.has_seen(player, game.id, message.wanted)
                || game.is_open() != (message.key.topic == BEGAN)
                || game.ending().is_some_and(|ending| ending.rematch == Rematch::Started)
        };
        // Otherwise it is owed only for the deletion of an earlier copy.
        let is_unsent = message.delivery.shown < message.wanted;
        match recipient(game, &message) {
            None => db.forgo(&message).await?,
            Some(player) if is_unsent && is_needless(player) => db.forgo(&message).await?,
            Some(player) if is_unsent && presence.is_looking(player, game.id) => {}
            Some(_) => self.ping(game, message).into_iter().for_each(|ping| self.boards.send(ping)),
        }
        Ok(())
    }

    /// `None` if its player has been forgotten.
    pub(super) fn ping(&self, game: &Match, message: Message) -> Option<Update> {
        let player = recipient(game, &message)?;
        let view = self.boards.view_of(game);
        let long_ago = (clock::now() - ONE_PING_WITHIN).as_millisecond();
        let is_late = game.ending().is_some_and(|ending| ending.at < long_ago);
        let (clocks, to_move) = (
            Arc::clone(&self.clocks),
            (game.live().is_some() && game.concerns() == Some(player)).then(|| game.clone()),
        );
        Some(Update {
            turn: if is_late { message.wanted } else { game.turn },
            status: Status::Lingering,
            posting: if is_late { Posting::AlwaysUntil(i64::MAX) } else { Posting::IfNeeded },
            beside: Some(game.id.board_key()),
            on_arrival: Box::new(move |arrival| {
                to_move.iter().filter(|_| arrival == Arrival::Posted).for_each(|game| clocks.note_ping(game));
            }),
            ..Update::new(message, screens::ping(view, game, player)?)
        })
    }
}

fn recipient(game: &Match, message: &Message) -> Option<UserId> {
    *game.people().get(usize::try_from(message.key.number).ok()?)?
}
