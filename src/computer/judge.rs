//! Judges the moves of a finished game: by proof where there is time for one, and else by opinion.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::engine::Engine;
use super::judgement::{Assessment, Judgement, Slip, Summary};
use crate::game::{Cell, Game, Score};

/// Of the step that shows `ply` moves.
pub(super) fn judge<E: Engine>(game: &Game, ply: usize, time: Duration) -> Judgement {
    let is_last = ply == game.moves().len();
    Judgement {
        assessment: ply.checked_sub(1).map(|before| assess::<E>(game, before, time)),
        opening_wins: ply > 0
            && (ply == 1 || is_last)
            && E::value(&game.rewound(1), Duration::ZERO) == Some(Score::Loss),
        summary: is_last.then(|| summarise::<E>(game, time)).flatten(),
    }
}

/// Of the move that follows `ply` others.
fn assess<E: Engine>(game: &Game, ply: usize, time: Duration) -> Assessment {
    prove::<E>(game, ply, time / 2).unwrap_or_else(|| Assessment::Opinion {
        better: E::preferred_to(game.moves()[ply], &game.rewound(ply), time / 2),
    })
}

fn summarise<E: Engine>(game: &Game, time: Duration) -> Option<Summary> {
    let (started, length) = (Instant::now(), game.moves().len());
    let mut proved_after = length;
    for ply in (0..length).rev() {
        match prove::<E>(game, ply, time.saturating_sub(started.elapsed())) {
            Some(Assessment::Lost(slip)) => return Some(Summary::Slip(slip)),
            Some(Assessment::Kept(_)) => proved_after = ply,
            Some(Assessment::Opinion { .. }) | None => break,
        }
    }
    // A move of each side is the least that is worth a word.
    (proved_after + 2 <= length).then_some(Summary::FlawlessAfter(proved_after))
}

fn prove<E: Engine>(game: &Game, ply: usize, time: Duration) -> Option<Assessment> {
    let (position, share) = (game.rewound(ply), time / 3);
    let to = E::value(&game.rewound(ply + 1), share).map(|value| -value);
    // No move can improve on best play, so a win after it was a win before it.
    let from = if to == Some(Score::Win) { Score::Win } else { E::value(&position, share)? };
    if from == Score::Loss || to? >= from {
        return Some(Assessment::Kept(from));
    }
    let better = move_that_keeps::<E>(from, &position, share)?;
    Some(Assessment::Lost(Slip { ply, from, to: to?, better }))
}

fn move_that_keeps<E: Engine>(value: Score, position: &Game, time: Duration) -> Option<Cell> {
    // A fixed seed, so that a review seldom names another move when it is opened again.
    let likeliest = E::best_move(position, time / 2, &mut Rng::with_seed(0));
    likeliest.into_iter().chain(position.legal_moves()).find(|&cell| {
        let mut next = position.clone();
        next.play(cell).is_ok() && E::value(&next, time / 16) == Some(-value)
    })
}
