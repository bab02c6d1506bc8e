//! A person's move, and what to tell them if it will not do.

use super::refusal::Refusal;
use crate::game::{Cell, CellError, Game, IllegalMove};
use crate::request::Result;
use crate::screen::{code, list};

pub(crate) fn read_move(game: &Game, typed: &str) -> Result<Cell> {
    game.read_move(typed).map_err(|error| match error {
        CellError::Unreadable if game.kind().has_gravity() => {
            let width = game.grid().width;
            Refusal::new("unreadable-column")
                .with("letter", code(Cell::at(width - 1, 0).letter()))
                .with("number", code(width))
        }
        CellError::Unreadable => Refusal::new("unreadable-cell").with("last", last_cell(game)),
        CellError::OffBoard => Refusal::new("off-board").with("last", last_cell(game)),
    })
}

pub(crate) fn play_move(game: &mut Game, cell: Cell) -> Result<()> {
    game.play(cell).map_err(|illegal| match illegal {
        IllegalMove::GameOver => Refusal::GAME_OVER,
        IllegalMove::OffBoard => Refusal::new("off-board").with("last", last_cell(game)),
        IllegalMove::Taken | IllegalMove::Unsupported if game.kind().has_gravity() => {
            match game.landing(cell.column()) {
                Some(landing) => Refusal::new("lands-elsewhere").with("cell", code(landing)),
                None => Refusal::new("column-full").with("column", code(cell.letter())),
            }
        }
        IllegalMove::Taken | IllegalMove::Unsupported => Refusal::new("taken").with("cell", code(cell)),
        IllegalMove::WrongBoard | IllegalMove::ClosedBoard => match game.board_in_play() {
            Some(board) => Refusal::new("wrong-board")
                .with("first", code(board.cell(0)))
                .with("last", code(board.cell(8))),
            None => Refusal::new("closed-board"),
        },
    })
}

fn last_cell(game: &Game) -> String {
    list(game.grid().cells().last().map(code))
}
