//! What a board shows, with no mode and no emoji.

use crate::game::{Cell, Game, Grid, Kind, Mark, SmallBoard, Standing};

pub(crate) struct Scene {
    pub grid: Grid,
    pub layout: Layout,
    pub last_move: Option<Cell>,
    squares: Vec<Square>,
}

pub(crate) enum Layout {
    OneBoard,
    /// A move is a column, so the columns are also named below, next to the keys.
    Columns,
    NineBoards {
        framed: Option<SmallBoard>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Square {
    Empty,
    /// Part of a drawn small board.
    Closed,
    Marked(Mark),
    /// Part of a line that ended the game.
    InLine(Mark),
    JustPlayed(Mark),
}

impl Scene {
    /// `picked` is the small board that was picked on a free choice.
    pub fn of(game: &Game, picked: Option<SmallBoard>) -> Self {
        Self::new(game, picked, game.finish().is_none())
    }

    /// The scene of a finished game. It shows no move as possible, even after a resignation or a time-out,
    /// when the rules would still allow one.
    pub fn ended(game: &Game) -> Self {
        Self::new(game, None, false)
    }

    fn new(game: &Game, picked: Option<SmallBoard>, goes_on: bool) -> Self {
        let (grid, marks, last_move) = (game.grid(), game.marks(), game.moves().last().copied());
        let in_line = game.lit_cells();
        // On 3×3 the last move is plain to see, and a lit mark always means a line.
        let just_played = last_move.filter(|_| in_line.is_empty() && grid.is_large());
        let framed = game.board_to_play(picked).filter(|_| goes_on);
        let (layout, boards) = match game.kind() {
            Kind::Shapes(rules) if rules.gravity && goes_on => (Layout::Columns, None),
            Kind::Shapes(_) | Kind::Vanish => (Layout::OneBoard, None),
            Kind::Ultimate(boards) => (Layout::NineBoards { framed }, Some(boards)),
        };
        let square = |cell: Cell| {
            let standing = boards.map_or(Standing::Open, |boards| boards.standing(SmallBoard::holding(cell)));
            match standing.owner().or(marks[grid.index(cell)]) {
                Some(mark) if in_line.contains(&cell) => Square::InLine(mark),
                Some(mark) if just_played == Some(cell) => Square::JustPlayed(mark),
                _ if standing == Standing::Drawn => Square::Closed,
                Some(mark) => Square::Marked(mark),
                None => Square::Empty,
            }
        };
        Self { grid, layout, last_move, squares: grid.cells().map(square).collect() }
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[self.grid.index(cell)]
    }
}
