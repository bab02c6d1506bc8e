//! Challenges and games: moves, offers, clocks, rematches and the review.
//!
//! [`Matches`] holds what is open, and `changes` has the one way in which a match changes. The
//! other files that extend it decide which change a request or an alarm calls for.

mod actions;
mod alarms;
mod answers;
mod away;
mod boards;
mod buttons;
mod changes;
mod choosing;
mod clocks;
mod computer_player;
mod game_list;
mod offers;
mod open;
mod orders;
mod playing;
mod presence;
mod rematches;
mod requests;
mod review;
mod rules;
mod screens;
mod seating;
mod sql;
mod state;
mod suggestions;
#[cfg(test)]
mod testing;
mod tournaments;
mod upkeep;

pub(crate) use self::actions::{Action, commands};
pub(crate) use self::changes::Matches;
pub(crate) use self::screens::Private;
pub(crate) use self::sql::{FORGET_SERVER, Slots};
pub(crate) use self::state::{
    Address, Clock, Match, MatchId, Play, Player, Slot, Stage, Terms, TournamentId, Venue,
};
pub(crate) use self::tournaments::{Focus, Handled, News, Tournaments};
