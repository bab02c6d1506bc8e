//! The regex referee.
//!
//! A board is flattened row by row into a string, with `.` for an empty cell. Each place where a shape can
//! lie is then one [`Pattern`], which matches when all its cells hold the same mark.

use unicode_normalization::UnicodeNormalization;

use super::pattern::Pattern;
use super::{Effect, Mark, Placement, Rules, places};

/// The patterns of one game.
#[derive(Clone, Debug)]
pub struct Referee {
    area: usize,
    placements: Vec<Placement>,
}

/// A completed line or other shape: a pattern that matched, and the mark that it captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pattern: Pattern,
    mark: Mark,
    effect: Effect,
}

/// Why a text is not a flattened board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It holds this character, which stands for no cell.
    #[error("{0:?} is not `X`, `O` or `.`")]
    Character(char),
    /// It is a board of another size.
    #[error("it has {found} cells, where these rules have {expected}")]
    Length {
        /// In the text.
        found: usize,
        /// On the referee's board.
        expected: usize,
    },
}

impl Referee {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { area: rules.grid.area(), placements: rules.placements() }
    }

    /// Every line that decides a flattened board, whether or not play could reach it. A side that has a
    /// shape that wins is not held to one that loses. Case, spaces and a `/` between rows make no difference.
    ///
    /// # Errors
    ///
    /// When the text is not a board of this size.
    pub fn lines(&self, board: &str) -> Result<Vec<Line>, BoardError> {
        let cells = board.nfkc().filter(|&c| c != '/' && !c.is_whitespace());
        let letter = |c| if "xXoO.".contains(c) { Ok(c) } else { Err(BoardError::Character(c)) };
        let board = cells.map(letter).collect::<Result<String, _>>()?.to_uppercase();
        if board.len() != self.area {
            return Err(BoardError::Length { found: board.len(), expected: self.area });
        }
        Ok(self.deciding_lines(&board, u64::MAX))
    }

    /// The completed lines that run through one cell of a flattened board: after a move, no
    /// others need trying. `cell` is an index into `board`. Those that win come first.
    ///
    /// ```
    /// # use ttt_bot::game::Mode;
    /// let line = Mode::Classic.referee().lines_through("XO.XO.X..", 6).next().unwrap();
    /// assert_eq!(line.pattern(), r"^([^.])..\1..\1..$");
    /// assert!(line.cells().eq([0, 3, 6]));
    /// ```
    pub fn lines_through(&self, board: &str, cell: usize) -> impl Iterator<Item = Line> {
        self.matching(board, if cell < self.area { 1 << cell } else { 0 })
    }

    pub(super) fn has_line_through(&self, board: &str, cell: usize) -> bool {
        self.lines_through(board, cell).next().is_some()
    }

    /// The lines that decide a flattened board, of those that run through any of these cells.
    pub(super) fn deciding_lines(&self, board: &str, cells: u64) -> Vec<Line> {
        let mut lines: Vec<_> = self.matching(board, cells).collect();
        let winners: Vec<_> =
            lines.iter().filter(|line| line.effect == Effect::Wins).map(|line| line.mark).collect();
        lines.retain(|line| line.effect == Effect::Wins || !winners.contains(&line.mark));
        lines
    }

    /// Rules can have thousands of patterns, so one is tried only when none of its cells is empty.
    fn matching(&self, board: &str, cells: u64) -> impl Iterator<Item = Line> {
        let empty = board.bytes().rev().fold(0, |empty, letter| empty << 1 | u64::from(letter == b'.'));
        let is_worth_trying =
            move |placed: &&Placement| placed.cells & cells != 0 && placed.cells & empty == 0;
        self.placements.iter().filter(is_worth_trying).filter_map(|placement| {
            let pattern = self.pattern(placement);
            Some(Line { pattern, mark: pattern.find(board)?, effect: placement.effect })
        })
    }

    /// One for each place where a shape can lie. Those that win come first.
    #[must_use]
    pub fn patterns(&self) -> impl ExactSizeIterator<Item = String> {
        self.placements.iter().map(|placement| self.pattern(placement).source())
    }

    pub(crate) fn patterns_with_effects(&self) -> impl Iterator<Item = (String, Effect)> {
        self.patterns().zip(self.placements.iter().map(|placement| placement.effect))
    }

    fn pattern(&self, placement: &Placement) -> Pattern {
        Pattern { cells: placement.cells, area: self.area }
    }
}

impl Line {
    /// The regular expression that matched.
    #[must_use]
    pub fn pattern(self) -> String {
        self.pattern.source()
    }

    /// Where the captured mark and its back-references stand in the string.
    pub fn cells(self) -> impl Iterator<Item = usize> {
        places(self.pattern.cells)
    }

    /// The side that completed it.
    #[must_use]
    pub fn mark(self) -> Mark {
        self.mark
    }

    /// The side that completed it or, if it is a shape that loses, the other.
    #[must_use]
    pub fn winner(self) -> Mark {
        match self.effect {
            Effect::Wins => self.mark,
            Effect::Loses => self.mark.other(),
        }
    }
}
