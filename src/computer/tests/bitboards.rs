//! The bitboards, the regexes and plain loops all find the same lines.

use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::game::Mark;
use crate::testing::{any_mode, seeded};

/// The nested loops that the regexes replace.
fn line_by_loops(
    width: usize,
    height: usize,
    length: usize,
    at: impl Fn(usize, usize) -> Option<Mark>,
) -> Option<Mark> {
    for (column, row) in (0..width).flat_map(|column| (0..height).map(move |row| (column, row))) {
        for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let along = |step: usize| {
                let column = column
                    .checked_add_signed(across * step.cast_signed())
                    .filter(|&column| column < width)?;
                (row + down * step < height).then(|| at(column, row + down * step))?
            };
            if along(0).is_some() && (1..length).all(|step| along(step) == along(0)) {
                return along(0);
            }
        }
    }
    None
}

fn winner_by_loops(game: &Game) -> Option<Mark> {
    let (marks, side) = (game.marks(), usize::from(game.grid().width));
    let at = |column, row| marks[row * side + column];
    match game.mode() {
        Mode::Classic | Mode::Vanish => line_by_loops(3, 3, 3, at),
        Mode::Misere => line_by_loops(3, 3, 3, at).map(Mark::other),
        Mode::Big => line_by_loops(5, 5, 4, at),
        Mode::Gravity => line_by_loops(7, 6, 4, at),
        Mode::Ultimate => line_by_loops(3, 3, 3, |x, y| {
            line_by_loops(3, 3, 3, |column, row| at(3 * x + column, 3 * y + row))
        }),
        Mode::Custom(_) => unreachable!(),
    }
}

fn by_bitboards(position: impl Position) -> (Option<Score>, HashSet<Cell>) {
    if position.result().is_none() {
        assert_eq!(position.can_win_now(), lookahead::winning_moves(&position) > 0);
    }
    let steps = position.steps().filter(|_| position.result().is_none());
    (position.result(), steps.map(|step| position.cell_of(step)).collect())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn regexes_bitboards_and_loops_agree(mode in any_mode(), seed: u64) {
        let whole = random_game(mode, 100, &mut Rng::with_seed(seed));
        let mut game = Game::new(mode);
        for &cell in whole.moves() {
            game.play(cell).unwrap();
            let winner = game.finish().and_then(|finish| match finish {
                Finish::Won(mark) => Some(mark),
                Finish::Drawn => None,
            });
            prop_assert_eq!(winner_by_loops(&game), winner);
            // Its bitboard has no history, so it knows nothing of draws.
            if (mode, game.finish()) == (Mode::Vanish, Some(Finish::Drawn)) {
                continue;
            }
            let bitboards = with_engine!(mode, |engine| by_bitboards(engine.position(&game)));
            prop_assert_eq!(bitboards, (result_for_mover(&game), game.legal_moves().into_iter().collect()));
        }
    }
}
