//! What the computer's tests share.

mod bitboards;
pub(super) mod gravity;
mod moves;
mod plain_loop;
mod review;
mod shapes;
mod winnable;

use super::gravity::Gravity;
use super::ultimate::Ultimate;
use super::vanish::Vanish;
use super::*;
use crate::game::{Finish, Mode};

fn expert(game: &Game, seed: u64) -> Cell {
    choose(game, Level::Expert, Duration::ZERO, seed).unwrap()
}

fn value(game: &Game) -> Score {
    with_engine!(game.mode(), |engine| engine.value(game, Duration::ZERO)).unwrap()
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

fn result_for_mover(game: &Game) -> Option<Score> {
    game.finish().map(|finish| match finish {
        Finish::Won(mark) if mark == game.turn() => Score::Win,
        Finish::Won(_) => Score::Loss,
        Finish::Drawn => Score::Draw,
    })
}

fn random_game(mode: Mode, plies: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(mode);
    while game.moves().len() < plies
        && let Some(cell) = rng.choice(game.legal_moves())
    {
        game.play(cell).unwrap();
    }
    game
}
