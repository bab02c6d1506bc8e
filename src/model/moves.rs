//! A person's move, and what to tell them if it will not do.

use super::Refusal;
use crate::game::{Cell, CellError, Game, IllegalMove};

pub(crate) fn read_move(game: &Game, typed: &str) -> Result<Cell, Refusal> {
    game.read_move(typed).map_err(|error| match error {
        CellError::Unreadable => Refusal::UnreadableCell(game.mode()),
        CellError::OffBoard => Refusal::OffBoard(game.mode()),
    })
}

pub(crate) fn play_move(game: &mut Game, cell: Cell) -> Result<(), Refusal> {
    game.play(cell).map_err(|illegal| match (illegal, game.board_in_play()) {
        (IllegalMove::GameOver, _) => Refusal::GameOver,
        (IllegalMove::OffBoard, _) => Refusal::OffBoard(game.mode()),
        (IllegalMove::Taken | IllegalMove::Unsupported, _) if game.rules().has_gravity() => {
            game.landing(cell.column()).map_or(Refusal::ColumnFull(cell), Refusal::LandsElsewhere)
        }
        (IllegalMove::Taken | IllegalMove::Unsupported, _) => Refusal::Taken(cell),
        (IllegalMove::WrongBoard | IllegalMove::ClosedBoard, Some(board)) => Refusal::WrongBoard(board),
        (IllegalMove::WrongBoard | IllegalMove::ClosedBoard, None) => Refusal::ClosedBoard,
    })
}
