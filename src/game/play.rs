//! A game in progress: which moves are legal, and when it ends.

use super::kinds::vanish;
use super::{Cell, Finish, Grid, IllegalMove, Kind, Mark, Mode, Referee, SmallBoard};

/// A mode and the moves played in it. Everything else is derived from those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    kind: Kind,
    moves: Vec<Cell>,
    finish: Option<Finish>,
}

impl Game {
    /// An empty board with X to move.
    #[must_use]
    pub fn new(mode: Mode) -> Self {
        Self { kind: mode.kind(), moves: Vec::new(), finish: None }
    }

    /// The game that these moves lead to.
    ///
    /// # Errors
    ///
    /// When one of them is illegal.
    pub fn replay(mode: Mode, moves: impl IntoIterator<Item = Cell>) -> Result<Self, IllegalMove> {
        let (mut game, referee) = (Self::new(mode), mode.referee());
        moves.into_iter().try_for_each(|cell| game.play_before(&referee, cell))?;
        Ok(game)
    }

    /// The same, for moves that have been refereed once already. Where a move leaves nothing but its mark,
    /// only the last is refereed again, since rules can have thousands of patterns.
    pub(crate) fn resume(mode: Mode, moves: &[Cell]) -> Result<Self, IllegalMove> {
        let (Kind::Shapes(_), Some((&last, earlier))) = (mode.kind(), moves.split_last()) else {
            return Self::replay(mode, moves.iter().copied());
        };
        let mut game = Self::new(mode);
        for &cell in earlier {
            game.check(cell)?;
            game.moves.push(cell);
        }
        game.play(last)?;
        Ok(game)
    }

    /// The rules in force.
    #[must_use]
    pub fn mode(&self) -> Mode {
        Mode::of(&self.kind)
    }

    /// Every move so far, X's first.
    #[must_use]
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The side to move.
    #[must_use]
    pub fn turn(&self) -> Mark {
        Mark::at_ply(self.moves.len())
    }

    /// How the game ended, once it has.
    #[must_use]
    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    /// The whole grid, row by row, as `X`, `O` and `.`.
    #[must_use]
    pub fn flatten(&self) -> String {
        self.marks().into_iter().map(Mark::letter).collect()
    }

    /// The cells that may be played, in reading order.
    #[must_use]
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.grid().cells().filter(|&cell| self.is_legal(cell)).collect()
    }

    /// Plays for the side to move, and asks the referee about the lines through that cell.
    ///
    /// # Errors
    ///
    /// When the move is illegal. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.play_before(&self.kind.referee(), cell)
    }

    fn play_before(&mut self, referee: &Referee, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        self.moves.push(cell);
        let board = self.flatten();
        self.finish = self.kind.settle(referee, &self.moves, &board);
        Ok(())
    }

    pub(crate) fn is_legal(&self, cell: Cell) -> bool {
        self.check(cell).is_ok()
    }

    fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.finish.is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.grid().contains(cell) {
            Err(IllegalMove::OffBoard)
        } else if self.moves[self.kind.vanished(self.moves.len())..].contains(&cell) {
            Err(IllegalMove::Taken)
        } else {
            self.kind.check(&self.moves, cell)
        }
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn grid(&self) -> Grid {
        self.kind.grid()
    }

    /// What each cell holds, in reading order.
    pub(crate) fn marks(&self) -> Vec<Option<Mark>> {
        let grid = self.grid();
        let mut marks = vec![None; grid.area()];
        for (ply, &cell) in self.moves.iter().enumerate().skip(self.kind.vanished(self.moves.len())) {
            marks[grid.index(cell)] = Some(Mark::at_ply(ply));
        }
        marks
    }

    /// The game as it stood after its first `ply` moves.
    pub(crate) fn rewound(&self, ply: usize) -> Self {
        let moves = self.moves.get(..ply).unwrap_or(&self.moves);
        Self::resume(self.mode(), moves).expect("the start of a legal game is legal")
    }

    /// In `vanish`, the mark that this side's next move will remove.
    pub(crate) fn fading(&self, mark: Mark) -> Option<Cell> {
        match self.kind {
            Kind::Vanish => vanish::fading(&self.moves, mark),
            Kind::Shapes(_) | Kind::Ultimate(_) => None,
        }
    }

    /// With gravity, where a mark would land in this column, unless it is full.
    pub(crate) fn landing(&self, column: u8) -> Option<Cell> {
        (0..self.grid().height).rev().map(|row| Cell::at(column, row)).find(|cell| !self.moves.contains(cell))
    }

    /// In `ultimate`, the board to which the last move sends the next, unless it is closed.
    pub(crate) fn board_in_play(&self) -> Option<SmallBoard> {
        match self.kind {
            Kind::Ultimate(boards) => boards.board_in_play(&self.moves),
            Kind::Shapes(_) | Kind::Vanish => None,
        }
    }

    /// The board in play or, on a free choice, the one that was `picked` if it is open.
    pub(crate) fn board_to_play(&self, picked: Option<SmallBoard>) -> Option<SmallBoard> {
        self.board_in_play().or(picked.filter(|board| board.cells().any(|cell| self.is_legal(cell))))
    }
}
