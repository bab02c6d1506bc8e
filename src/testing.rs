//! Helpers shared by the unit tests.

use std::num::NonZeroU64;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::base::Place;
use crate::game::{Cell, Game, Mode};
use crate::model::{Challenge, First, Match, Stage, Terms};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_mode() -> impl Strategy<Value = Mode> {
    prop::sample::select(Mode::ALL)
}

/// The game after these moves, in any spelling without a space.
pub fn played(mode: Mode, moves: &str) -> Game {
    Game::replay(mode, moves.split_whitespace().map(|name| Cell::parse(name, mode).unwrap())).unwrap()
}

pub fn id<T: From<NonZeroU64>>(number: u64) -> T {
    NonZeroU64::new(number).unwrap().into()
}

/// A new challenge in channel 400 of server 300.
pub fn challenge(from: u64, to: u64) -> Match {
    let place = Place { guild: Some(id(300)), channel: id(400), bot_present: true };
    let challenge = Challenge {
        mode: Mode::Classic,
        from: id(from),
        to: Some(id(to)),
        first: First::Me,
        turn_seconds: Some(300),
    };
    Match::new(place, "en-US", 300, Terms::default(), Stage::Challenge(challenge))
}
