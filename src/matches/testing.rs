//! Matches for unit tests.

use super::state::{Challenge, First, Match, Play, Player, Stage, Terms};
use super::tournaments::Tournaments;
use crate::game::{ByMark, Mode};
use crate::screen::Button;
use crate::testing::{PLACE, id, played};

/// A new challenge, in which `from` is to play X.
pub fn challenge(from: u64, to: u64) -> Match {
    let challenge = Challenge {
        mode: Mode::Classic,
        best_play: None,
        from: id(from),
        to: Some(id(to)),
        first: First::Me,
        turn_seconds: 300,
    };
    Match::new(PLACE, "en-US", 120, Terms::default(), Stage::Challenge(challenge))
}

/// A game of `classic` between two people, after these moves.
pub fn game(x: u64, o: u64, moves: &str) -> Match {
    let players = ByMark { x: Player::Person(id(x)), o: Player::Person(id(o)) };
    Match::new(
        PLACE,
        "en-US",
        300,
        Terms::default(),
        Stage::Playing(Play::new(players, played(Mode::Classic, moves))),
    )
}

pub const TOURNAMENTS: Tournaments =
    Tournaments { badge: "", scoring: |_, _| Vec::new(), next_game: |_, _| Button::new("") };
