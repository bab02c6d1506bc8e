//! Which of a person's games in a channel a typed command is for.

use std::time::Duration;

use super::buttons::Order;
use super::changes::Matches;
use super::state::{Match, Pace};
use crate::base::{UserId, clock};
use crate::request::{Caller, Refusal, Result};
use crate::store::Session;

/// A game that ended this recently may have done so while its player was typing.
const TIME_TO_TYPE: Duration = Duration::from_secs(30);

pub(super) enum Meant {
    One(Box<Match>),
    Unclear(Question),
}

pub(crate) struct Question {
    pub player: UserId,
    pub order: Order,
    /// Those that await the player's move come first.
    pub among: Vec<Match>,
    /// The command may have been meant for a match that is no longer open.
    pub one_has_just_closed: bool,
}

impl Matches {
    /// The store is asked, since the cache may still hold a game that another process has ended.
    pub(super) async fn meant(&self, db: Session<'_>, caller: &Caller, order: &Order) -> Result<Meant> {
        let (user, channel) = (caller.user, caller.place.channel);
        let mut own = reachable(db.open_in(channel, user).await?, user, *order == Order::Resign);
        let first = Box::new(own.first().ok_or(Refusal::NO_GAME)?.clone());
        own.retain(|open| self.could_mean(open, user, order));
        // If it could mean none, the first game will say why.
        if first.is_quick_game_of(user) || own.is_empty() {
            return Ok(Meant::One(first));
        }
        let closed = db.closed_since(channel, user, (clock::now() - TIME_TO_TYPE).as_millisecond()).await?;
        let has_turned_to = |open: &Match, closed: &Match| {
            let ago = closed.ending().map_or(0, |ending| clock::now().as_millisecond() - ending.at);
            self.boards.presence.has_acted_within(user, open.id, Duration::from_millis(ago.unsigned_abs()))
        };
        // Only a game is worth asking about, since a challenge is easily made again.
        let is_at_risk =
            |closed| own.iter().any(|open| open.play().is_some() && !has_turned_to(open, closed));
        let one_has_just_closed =
            closed.iter().any(|closed| self.was_overtaken(closed, user, order) && is_at_risk(closed));
        Ok(match &own[..] {
            [only] if !one_has_just_closed => Meant::One(Box::new(only.clone())),
            _ => Meant::Unclear(Question {
                player: user,
                order: order.clone(),
                among: own,
                one_has_just_closed,
            }),
        })
    }

    /// The caller's quick game in this channel, going by the cache alone.
    pub(super) fn cached_quick_game(&self, caller: &Caller) -> Option<Match> {
        self.open.find(caller.place.channel, |open| open.is_quick_game_of(caller.user))
    }

    /// Going by the cache alone. The answer to a command of theirs is then private.
    pub fn has_only_a_private_game(&self, caller: &Caller) -> bool {
        let own = self.open.find_all(caller.place.channel, |open| open.is_played_by(caller.user));
        matches!(&own[..], [only] if only.pace() == Pace::Private)
    }

    /// A cell that is taken does not rule a game out. The player may have misread that board, and the move
    /// must not then land on another.
    fn could_mean(&self, open: &Match, user: UserId, order: &Order) -> bool {
        let Some(play) = open.live() else { return true };
        match order {
            Order::Move(typed) => open.concerns() == Some(user) && play.game.read_move(typed).is_ok(),
            Order::Draw => play.is_under_way(),
            Order::Undo => {
                !self.boards.is_rated(open)
                    && play.mark_of(user).and_then(|mark| play.ply_before_move_of(mark)).is_some()
            }
            Order::Hint => play.computer().is_some(),
            Order::Board | Order::Resign => true,
        }
    }

    /// Whether the person may have typed this for a match that has since closed, without their doing.
    fn was_overtaken(&self, closed: &Match, user: UserId, order: &Order) -> bool {
        let could_have_meant = match (closed.play(), order) {
            (_, Order::Board) => false,
            (None, _) => *order == Order::Resign && closed.people()[0] == Some(user),
            (Some(_), _) => true,
        };
        could_have_meant && !self.boards.presence.has_seen(user, closed.id, closed.turn)
    }
}

/// The matches that a person's command could reach: their quick game alone, or else all their others.
pub(super) fn reachable(mut open: Vec<Match>, user: UserId, with_challenges: bool) -> Vec<Match> {
    let has_quick_game = open.iter().any(|open| open.is_quick_game_of(user));
    open.retain(|open| match open.play() {
        Some(_) => !has_quick_game || open.pace() == Pace::Quick,
        None => !has_quick_game && with_challenges && open.is_challenge_from(user),
    });
    open.sort_by_key(|open| (open.concerns() != Some(user), open.id));
    open
}
