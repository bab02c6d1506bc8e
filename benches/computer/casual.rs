//! A stand-in for a casual player: it takes a line, avoids an obvious loss, and has no plan.

use fastrand::Rng;
use ttt_bot::game::{Cell, Finish, Game, Mode};

pub fn choose(game: &Game, rng: &mut Rng) -> Cell {
    let me = game.turn();
    let merit = |&cell: &Cell| {
        let next = after(game, cell);
        let replies = || next.legal_moves().into_iter().map(|reply| (reply, after(&next, reply)));
        let is_lost = |game: &Game| game.finish() == Some(Finish::Won(me.other()));
        (
            next.finish() == Some(Finish::Won(me)),
            !is_lost(&next) && !replies().any(|(_, then)| is_lost(&then)),
            takes_small_board(&next, cell),
            !replies().any(|(reply, then)| takes_small_board(&then, reply)),
        )
    };
    let mut cells = game.legal_moves();
    rng.shuffle(&mut cells);
    cells.into_iter().max_by_key(merit).unwrap()
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

fn takes_small_board(game: &Game, played: Cell) -> bool {
    if game.mode() != Mode::Ultimate {
        return false;
    }
    let (grid, column, row) = (game.flatten(), usize::from(played.column()), usize::from(played.row()));
    let board: String = (0..3).map(|line| &grid[(row / 3 * 3 + line) * 9 + column / 3 * 3..][..3]).collect();
    game.mode().referee().lines_through(&board, row % 3 * 3 + column % 3).next().is_some()
}
