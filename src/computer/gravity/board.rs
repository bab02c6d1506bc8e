//! The bitboard for `gravity`: seven bits a column from the bottom up, the seventh always clear so
//! that no line wraps into the next column.

use fastrand::Rng;

use crate::computer::mcts::RollOut;
use crate::computer::position::Position;
use crate::computer::winnable::OpenLines;
use crate::game::{Cell, Game, Score};

pub(super) const CELLS: u32 = 42;
/// The middle first, where more lines cross.
pub(super) const COLUMNS: [u8; 7] = [3, 2, 4, 1, 5, 0, 6];

const BOTTOM_ROW: u64 = ((1 << 49) - 1) / 0b111_1111;
const GRID: u64 = BOTTOM_ROW * 0b11_1111;
/// The first, third and fifth from the bottom.
pub(super) const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
pub(super) const EVEN_ROWS: u64 = ODD_ROWS << 1;
/// Between a line's cells: across, and the two diagonals.
const SIDEWAYS: [u32; 3] = [7, 6, 8];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Gravity {
    pub(super) mine: u64,
    pub(super) theirs: u64,
}

impl Gravity {
    pub fn of(game: &Game) -> Self {
        game.moves().iter().fold(Self::default(), |position, cell| position.after(cell.column()))
    }

    pub(super) fn marks(self) -> u32 {
        (self.mine | self.theirs).count_ones()
    }

    pub(super) fn empty(self) -> u64 {
        GRID & !(self.mine | self.theirs)
    }

    /// Where a mark would land in each column.
    pub(super) fn landings(self) -> u64 {
        ((self.mine | self.theirs) + BOTTOM_ROW) & GRID
    }

    pub(super) fn their_threats(self) -> u64 {
        completing(self.theirs) & self.empty()
    }

    /// The landings after which the opponent cannot win at once.
    pub(super) fn safe_landings(self, their_threats: u64) -> u64 {
        let to_block = self.landings() & their_threats;
        let allowed = match to_block {
            0 => self.landings(),
            _ if to_block.is_power_of_two() => to_block,
            _ => 0,
        };
        allowed & !(their_threats >> 1)
    }

    pub(super) fn with(self, landing: u64) -> Self {
        Self { mine: self.theirs, theirs: self.mine | landing }
    }

    /// 49 bits that tell positions apart.
    pub(super) fn key(self) -> u64 {
        self.mine + (self.mine | self.theirs)
    }

    pub(super) fn mirrored(self) -> Self {
        let flip = |marks: u64| (0..7).fold(0, |flipped, index| flipped << 7 | marks >> (7 * index) & 0x7f);
        Self { mine: flip(self.mine), theirs: flip(self.theirs) }
    }

    /// Of it and its mirror image, the one that stands for both.
    pub(super) fn canonical(self) -> Self {
        std::cmp::min_by_key(self, self.mirrored(), |position| position.key())
    }
}

pub(super) fn column(index: u8) -> u64 {
    0b11_1111 << (7 * index)
}

/// The cells higher in the same column than any of these.
pub(super) fn above(cells: u64) -> u64 {
    let one = (cells << 1) & GRID;
    let two = (one | one << 1) & GRID;
    let four = two | (two << 2) & (BOTTOM_ROW * 0b11_1100);
    four | (one << 4) & (BOTTOM_ROW * 0b11_0000)
}

pub(super) fn has_line(marks: u64) -> bool {
    let starts = |stride: u32| {
        let pairs = marks & marks >> stride;
        pairs & pairs >> (2 * stride)
    };
    starts(1) | starts(SIDEWAYS[0]) | starts(SIDEWAYS[1]) | starts(SIDEWAYS[2]) != 0
}

/// The places, empty or not, that would give these marks a line.
pub(super) fn completing(marks: u64) -> u64 {
    SIDEWAYS.into_iter().fold(marks << 1 & marks << 2 & marks << 3, |found, stride| {
        let (before, after) = (marks << stride, marks >> stride);
        found
            | before & marks << (2 * stride) & (marks << (3 * stride) | after)
            | after & marks >> (2 * stride) & (marks >> (3 * stride) | before)
    })
}

/// A move is its column.
impl Position for Gravity {
    fn cell_of(&self, step: u8) -> Cell {
        let free = (self.empty() & column(step)).count_ones();
        Cell::at(step, u8::try_from(free - 1).expect("a column has six cells"))
    }

    fn result(&self) -> Option<Score> {
        if has_line(self.theirs) { Some(Score::Loss) } else { (self.empty() == 0).then_some(Score::Draw) }
    }

    fn steps(&self) -> impl Iterator<Item = u8> {
        COLUMNS.into_iter().filter(|&index| self.empty() & column(index) != 0)
    }

    fn after(&self, step: u8) -> Self {
        self.with(self.landings() & column(step))
    }

    fn can_win_now(&self) -> bool {
        completing(self.mine) & self.landings() != 0
    }

    fn promise(&self) -> i32 {
        let merit = |marks: u64| {
            let threats = completing(marks) & self.empty();
            let central = marks & (column(2) | column(3) | column(4));
            (2 * threats.count_ones() + central.count_ones()).cast_signed()
        };
        merit(self.mine) - merit(self.theirs)
    }
}

impl OpenLines for Gravity {
    fn has_open_lines(&self) -> [bool; 2] {
        [self.mine, self.theirs].map(|marks| has_line(marks | self.empty()))
    }
}

impl RollOut for Gravity {
    /// Any move that does not lose at once.
    fn play_plausibly(&mut self, rng: &mut Rng) {
        let mut landings = match self.safe_landings(self.their_threats()) {
            0 => self.landings(),
            safe => safe,
        };
        for _ in 0..rng.u32(..landings.count_ones()) {
            landings &= landings - 1;
        }
        *self = self.with(1 << landings.trailing_zeros());
    }
}
