//! The bitboards, the regexes and plain loops all find the same lines.

use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::game::{Kind, Mark, SmallBoard};
use crate::testing::{any_mode, seeded};

fn winner_by_loops(game: &Game) -> Option<Mark> {
    let (board, mover) = (game.flatten(), game.turn().other());
    let three_in_a_row = |board: &str, mark| plain_loop::winner("3x3 win 3", board, mark);
    match game.kind() {
        Kind::Shapes(rules) => plain_loop::winner(&rules.to_string(), &board, mover),
        Kind::Vanish => three_in_a_row(&board, mover),
        Kind::Ultimate(_) => {
            let owner = |small: SmallBoard| Mark::letter(three_in_a_row(&small.flatten(&board), mover));
            three_in_a_row(&SmallBoard::all().map(owner).collect::<String>(), mover)
        }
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
