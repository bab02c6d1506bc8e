//! Judges the moves of a finished game: by proof where there is time for one, and else by opinion.

mod analysis;
mod judging;
mod outlooks;

use std::time::Duration;

pub(crate) use self::analysis::{Analysis, Assessment, Blunder, Mistake, Worth};
use super::engine::Engine;
use crate::game::Game;

pub(super) fn analyse(engine: impl Engine, game: &Game, time: Duration) -> Analysis {
    let outlooks = outlooks::of_each_position(engine, game, time);
    let assess = |(ply, &played)| judging::assess(engine, &outlooks[ply], played, &outlooks[ply + 1]);
    Analysis { moves: game.moves().iter().enumerate().map(assess).collect() }
}
