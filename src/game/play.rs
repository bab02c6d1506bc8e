//! A game in progress: which moves are legal, and when it ends.

use super::ultimate::Ultimate;
use super::{Cell, Mark, Mode, SmallBoard, Standing, vanish};

/// A mode and the moves played in it. Everything else is derived from those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    mode: Mode,
    moves: Vec<Cell>,
    finish: Option<Finish>,
    /// Untouched in the other modes.
    boards: Ultimate,
}

/// How the rules ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// A line was completed: by the winner or, in `misere`, by the loser.
    Won(Mark),
    /// No move remains or, in `vanish`, play repeated or ran too long.
    Drawn,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The cell belongs to a larger grid.
    #[error("the cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// In `ultimate`, the last move sent this one to another board.
    #[error("another board is in play")]
    WrongBoard,
    /// In `ultimate`, the cell's board is already won.
    #[error("that board is closed")]
    ClosedBoard,
}

impl Game {
    /// An empty board with X to move.
    #[must_use]
    pub fn new(mode: Mode) -> Self {
        Self { mode, moves: Vec::new(), finish: None, boards: Ultimate::default() }
    }

    /// The game that these moves lead to.
    ///
    /// # Errors
    ///
    /// When one of them is illegal.
    pub fn replay(mode: Mode, moves: impl IntoIterator<Item = Cell>) -> Result<Self, IllegalMove> {
        let mut game = Self::new(mode);
        moves.into_iter().try_for_each(|cell| game.play(cell))?;
        Ok(game)
    }

    /// The rules in force.
    #[must_use]
    pub fn mode(&self) -> Mode {
        self.mode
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
        self.mode.cells().filter(|&cell| self.check(cell).is_ok()).collect()
    }

    /// Plays for the side to move, and asks the referee about the lines through that cell.
    ///
    /// # Errors
    ///
    /// When the move is illegal. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        let mover = self.turn();
        self.moves.push(cell);

        let made_line = if self.mode == Mode::Ultimate {
            self.boards.settle(cell, mover, &self.marks())
        } else {
            let index = cell.index(self.mode.side());
            self.mode.referee().lines_through(&self.flatten(), index).next().is_some()
        };
        self.finish = if made_line {
            Some(Finish::Won(if self.mode == Mode::Misere { mover.other() } else { mover }))
        } else {
            self.is_drawn().then_some(Finish::Drawn)
        };
        Ok(())
    }

    fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.finish.is_some() {
            Err(IllegalMove::GameOver)
        } else if !cell.fits(self.mode.side()) {
            Err(IllegalMove::OffBoard)
        } else if self.moves[self.vanished()..].contains(&cell) {
            Err(IllegalMove::Taken)
        } else if self.board_in_play().is_some_and(|board| board != SmallBoard::holding(cell)) {
            Err(IllegalMove::WrongBoard)
        } else if self.standing(SmallBoard::holding(cell)) != Standing::Open {
            Err(IllegalMove::ClosedBoard)
        } else {
            Ok(())
        }
    }

    fn is_drawn(&self) -> bool {
        match self.mode {
            Mode::Vanish => vanish::is_drawn(&self.moves),
            Mode::Ultimate => self.boards.all_closed(),
            _ => self.moves.len() == usize::from(self.mode.side()).pow(2),
        }
    }

    /// How many of the first moves are no longer on the board.
    fn vanished(&self) -> usize {
        if self.mode == Mode::Vanish { vanish::vanished(self.moves.len()) } else { 0 }
    }

    /// What each cell holds, in reading order.
    pub(crate) fn marks(&self) -> Vec<Option<Mark>> {
        let side = self.mode.side();
        let mut marks = vec![None; usize::from(side * side)];
        for (ply, cell) in self.moves.iter().enumerate().skip(self.vanished()) {
            marks[cell.index(side)] = Some(Mark::at_ply(ply));
        }
        marks
    }

    /// The game as it stood after its first `ply` moves.
    pub(crate) fn rewound(&self, ply: usize) -> Self {
        let moves = self.moves.iter().copied().take(ply);
        Self::replay(self.mode, moves).expect("the start of a legal game is legal")
    }

    /// In `vanish`, the mark that this side's next move will remove.
    pub(crate) fn fading(&self, mark: Mark) -> Option<Cell> {
        (self.mode == Mode::Vanish).then(|| vanish::fading(&self.moves, mark))?
    }

    /// In `ultimate`, the board to which the last move sends the next, unless it is closed.
    pub(crate) fn board_in_play(&self) -> Option<SmallBoard> {
        let board = SmallBoard::picked_by(*self.moves.last()?);
        (self.mode == Mode::Ultimate && self.standing(board) == Standing::Open).then_some(board)
    }

    pub(crate) fn standing(&self, board: SmallBoard) -> Standing {
        self.boards.standing(board)
    }

    pub(super) fn flatten_big_board(&self) -> String {
        self.boards.flatten()
    }
}
