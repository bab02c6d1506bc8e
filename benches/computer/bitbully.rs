//! `expert` against BitBully, a perfect solver of `gravity`, which plays at random one time in six.
//!
//! It needs `pip install bitbully`. A number after `bitbully` is `expert`'s milliseconds for a move.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use fastrand::Rng;
use ttt_bot::computer::Level;
use ttt_bot::game::{Cell, Game, Mode};

use crate::python::Python;

const GAMES: u32 = 400;

pub struct BitBully(Python);

impl BitBully {
    pub fn start() -> Self {
        Self(Python::start(include_str!("bitbully.py"), &[]))
    }

    /// Of each legal move. A win scores 22 less the marks that the winner ends with, and a loss the negative.
    pub fn scores(&mut self, game: &Game) -> Vec<(Cell, i32)> {
        let reply = self.0.ask(game.moves().iter().map(|cell| cell.column()));
        let by_column: Vec<&str> = reply.split(' ').collect();
        let score = |cell: Cell| (cell, by_column[usize::from(cell.column())].parse().unwrap());
        game.legal_moves().into_iter().map(score).collect()
    }
}

pub fn contest() {
    let milliseconds = std::env::args().nth(2).and_then(|number| number.parse().ok()).unwrap_or(400);
    let solver = RefCell::new(BitBully::start());
    let scores = |game: &Game| solver.borrow_mut().scores(game);

    let mut rng = Rng::with_seed(1);
    let rival = |game: &Game| {
        let mut moves = scores(game);
        rng.shuffle(&mut moves);
        if rng.u8(..6) > 0 {
            moves.sort_by_key(|&(_, score)| -score);
        }
        moves[0].0
    };

    let mut expert = crate::computer(Level::Expert, Duration::from_millis(milliseconds));
    // For each move that could have lost the game's value: which mark it was, and whether it kept it.
    let (mut at_stake, mut slowest) = (Vec::new(), Duration::ZERO);
    let ours = |game: &Game| {
        let started = Instant::now();
        let played = expert(game);
        slowest = slowest.max(started.elapsed());
        let moves = scores(game);
        let best = moves.iter().map(|(_, score)| score.signum()).max();
        let keeps = |&(_, score): &(Cell, i32)| Some(score.signum()) == best;
        if !moves.iter().all(keeps) {
            at_stake.push((
                game.moves().len() + 1,
                moves.iter().any(|scored| scored.0 == played && keeps(scored)),
            ));
        }
        played
    };

    println!("score {}", crate::summary(crate::contest(Mode::Gravity, GAMES, ours, rival)));
    for marks in [1..=42, 1..=10, 11..=14, 15..=19, 20..=42] {
        let moves = || at_stake.iter().filter(|(mark, _)| marks.contains(mark));
        println!(
            "marks {marks:?}: kept {} of {}",
            moves().filter(|(_, kept)| *kept).count(),
            moves().count()
        );
    }
    println!("slowest move {slowest:.0?}");
}
