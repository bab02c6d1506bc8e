//! The regex referee.
//!
//! A board is flattened row by row into a string, with `.` for an empty cell. The cells of any
//! line are then equally far apart, so a line is a pattern that captures one mark and demands
//! it again by back-reference. On 3×3, the left column is `^([^.])..\1..\1..$`.

use fancy_regex::Regex;

use super::Grid;

/// Right, down, down-right and down-left, as steps in column and row.
const DIRECTIONS: [(isize, usize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The compiled patterns for one size of board.
#[derive(Debug)]
pub struct Referee {
    patterns: Vec<Pattern>,
    /// For each cell, the patterns whose line runs through it.
    through: Vec<Vec<usize>>,
}

#[derive(Debug)]
struct Pattern {
    regex: Regex,
    /// How far apart the line's cells are in the string.
    stride: usize,
    length: usize,
}

/// A completed line: a pattern, and where it matched.
#[derive(Clone, Copy, Debug)]
pub struct Line<'referee> {
    pattern: &'referee Pattern,
    start: usize,
}

impl Referee {
    pub(super) fn new(grid: Grid, length: usize) -> Self {
        let (width, height, area) = (usize::from(grid.width), usize::from(grid.height), grid.area());
        let mut referee = Self { patterns: Vec::new(), through: vec![Vec::new(); area] };
        for (across, down) in DIRECTIONS {
            let stride = (down * width).saturating_add_signed(across);
            for start in 0..area {
                let stays_on_board = (0..length).all(|step| {
                    let column = (start % width).checked_add_signed(across * step.cast_signed());
                    column.is_some_and(|column| column < width) && start / width + down * step < height
                });
                if stays_on_board {
                    for step in 0..length {
                        referee.through[start + step * stride].push(referee.patterns.len());
                    }
                    referee.patterns.push(Pattern::new(area, start, stride, length));
                }
            }
        }
        referee
    }

    /// The completed lines that run through one cell of a flattened board: after a move, no
    /// others need trying. `cell` is an index into `board`.
    ///
    /// ```
    /// # use ttt_bot::game::Mode;
    /// let line = Mode::Classic.referee().lines_through("XO.XO.X..", 6).next().unwrap();
    /// assert_eq!(line.pattern(), r"^([^.])..\1..\1..$");
    /// assert!(line.cells().eq([0, 3, 6]));
    /// ```
    pub fn lines_through(&self, board: &str, cell: usize) -> impl Iterator<Item = Line<'_>> {
        let candidates = self.through.get(cell).into_iter().flatten();
        candidates.filter_map(|&index| self.patterns[index].find(board))
    }

    pub(super) fn has_line_through(&self, board: &str, cell: usize) -> bool {
        self.lines_through(board, cell).next().is_some()
    }

    /// Every completed line of a flattened board.
    pub(crate) fn lines(&self, board: &str) -> impl Iterator<Item = Line<'_>> {
        self.patterns.iter().filter_map(|pattern| pattern.find(board))
    }

    pub(crate) fn patterns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.patterns.iter().map(|pattern| pattern.regex.as_str())
    }
}

impl Pattern {
    /// Anchored at both ends: a line cannot wrap round an edge, and nothing is searched for.
    fn new(area: usize, start: usize, stride: usize, length: usize) -> Self {
        // A long run of dots is hard to count by eye, and wraps on a phone. On 3×3 none is long enough to matter.
        let skip = |cells| if area > 9 && cells > 3 { format!(".{{{cells}}}") } else { ".".repeat(cells) };
        let again = format!(r"{}\1", skip(stride - 1)).repeat(length - 1);
        let rest = area - start - stride * (length - 1) - 1;
        let source = format!("^{}([^.]){again}{}$", skip(start), skip(rest));
        Self { regex: Regex::new(&source).expect("generated patterns are valid"), stride, length }
    }

    fn find(&self, board: &str) -> Option<Line<'_>> {
        // The only error is too much backtracking, and these patterns never backtrack.
        let mark = self.regex.captures(board).ok()??.get(1)?;
        Some(Line { pattern: self, start: mark.start() })
    }
}

impl<'referee> Line<'referee> {
    /// The regular expression that matched.
    #[must_use]
    pub fn pattern(self) -> &'referee str {
        self.pattern.regex.as_str()
    }

    /// Where the captured mark and its back-references stand in the string.
    pub fn cells(self) -> impl Iterator<Item = usize> {
        (self.start..).step_by(self.pattern.stride).take(self.pattern.length)
    }
}
