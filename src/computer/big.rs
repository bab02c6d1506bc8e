//! Solves four in a row on 5×5, by asking whether one side can force a line.

use std::cmp::Reverse;
use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;

use super::engine::Engine;
use super::flat::{DIRECTIONS, Flat};
use super::lookahead;
use super::position::{FOURS, Position, Role, bits};
use super::table::Table;
use super::winnable::{self, Effort, OpenLines};
use crate::game::{Cell, Game, Mark, Score};

pub(crate) type Big = Flat<5, false>;

const GRID: u32 = (1 << 25) - 1;
/// Later in the game, few positions are each other's mirror image.
const SYMMETRY_UNTIL: u32 = 8;

/// 8 MB.
static TABLE: LazyLock<Table> = LazyLock::new(|| Table::new(20));

impl Engine for Big {
    const HORIZONS: [&[u8]; 3] = [&[0, 0, 1], &[2], &[3, 4]];

    fn best_move(game: &Game, time: Duration, rng: &mut Rng) -> Option<Cell> {
        let position = Self::of(game);
        // What the opponent must not be able to secure after the move, and whether to try the
        // sharpest move first: always to finish a won game, and now and then to set traps.
        let (denied, press) = match Self::value(game, time)? {
            Score::Win => (Score::Draw, true),
            Score::Draw => (Score::Win, rng.bool()),
            Score::Loss => return lookahead::best_move::<Self>(game, 4, rng),
        };
        let sharp = press.then(|| lookahead::best_move::<Self>(game, 3, rng)).flatten();
        let sharp = sharp.map(|cell| cell.row() * 5 + cell.column());
        let mut steps: Vec<u8> = position.steps().collect();
        rng.shuffle(&mut steps);
        let sound = sharp.into_iter().chain(steps).find(|&step| !secures(position.after(step), denied));
        sound.map(|step| position.cell_of(step))
    }

    fn value(game: &Game, _: Duration) -> Option<Score> {
        [Score::Win, Score::Draw, Score::Loss].into_iter().find(|&goal| secures(Self::of(game), goal))
    }

    fn could_win(game: &Game, winners: &[Mark], effort: Effort) -> Option<bool> {
        winnable::on_bitboards::<Self>(game, winners, effort)
    }
}

impl OpenLines for Big {
    /// A line must be unblocked, and lack no more marks than its side has moves left.
    fn has_open_lines(&self) -> [bool; 2] {
        let free = (GRID & !(self.mine | self.theirs)).count_ones();
        let is_open = |own: u32, other: u32, moves: u32| {
            FOURS.iter().any(|run| run & other == 0 && (run & !own).count_ones() <= moves)
        };
        [is_open(self.mine, self.theirs, free.div_ceil(2)), is_open(self.theirs, self.mine, free / 2)]
    }
}

/// Whether the side to move can secure at least `goal`.
fn secures(position: Big, goal: Score) -> bool {
    match (position.result(), goal) {
        (Some(result), _) => result >= goal,
        (None, Score::Loss) => true,
        (None, Score::Draw) => succeeds(position.mine, position.theirs, Role::Defender),
        (None, Score::Win) => succeeds(position.mine, position.theirs, Role::Attacker),
    }
}

/// One side's lines that the other has not blocked.
#[derive(Default)]
struct Prospects {
    /// Their cells, empty or not.
    cells: u32,
    /// Empty cells that complete one.
    wins: u32,
    /// The sum of 2^marks over them.
    potential: u32,
}

impl Prospects {
    /// All the lines of a direction at once, each as the bit of its first cell.
    fn of(own: u32, other: u32) -> Self {
        let mut prospects = Self::default();
        for (stride, starts) in DIRECTIONS {
            let open = starts & !(other | other >> stride | other >> (2 * stride) | other >> (3 * stride));
            let [a, b, c, d] = [own, own >> stride, own >> (2 * stride), own >> (3 * stride)];
            let one_or_more = open & (a | b | c | d);
            let two_or_more = open & (a & b | c & d | (a | b) & (c | d));
            let three = open & (a & b & (c | d) | c & d & (a | b));
            prospects.cells |= cells_of(open, stride);
            prospects.wins |= cells_of(three, stride) & !own;
            prospects.potential += open.count_ones()
                + one_or_more.count_ones()
                + 2 * two_or_more.count_ones()
                + 4 * three.count_ones();
        }
        prospects
    }
}

fn cells_of(starts: u32, stride: u32) -> u32 {
    starts | starts << stride | starts << (2 * stride) | starts << (3 * stride)
}

/// Whether the side to move succeeds in its role.
fn succeeds(mine: u32, theirs: u32, role: Role) -> bool {
    let (my, their) = (Prospects::of(mine, theirs), Prospects::of(theirs, mine));
    if my.wins != 0 {
        return true;
    }
    if their.wins.count_ones() > 1 {
        return false;
    }
    // Erdős–Selfridge: a defender on the move stops every line while the attacker's potential
    // is below 2^4, and a move at most doubles that potential.
    match role {
        Role::Attacker if my.potential < 8 => return false,
        Role::Defender if their.potential < 16 => return true,
        Role::Attacker | Role::Defender => {}
    }
    let works = |cell: u8| !succeeds(theirs, mine | 1 << cell, role.other());
    if their.wins != 0 {
        return bits(their.wins).any(works);
    }

    // A cell on no open line is dead: whoever holds it, the position is the same.
    let dead = GRID & !(my.cells | their.cells);
    let symmetric = (mine | theirs).count_ones() <= SYMMETRY_UNTIL;
    let key = key(mine | dead, theirs | dead, symmetric) << 1 | u64::from(role == Role::Attacker);
    TABLE.get(key).unwrap_or_else(|| {
        let weights = weights(mine, theirs, role);
        let mut cells: Vec<u8> = bits(GRID & !(mine | theirs | dead)).collect();
        cells.sort_unstable_by_key(|&cell| Reverse(weights[usize::from(cell)]));
        let answer = cells.iter().copied().any(works);
        TABLE.put(key, answer, 1 << cells.len());
        answer
    })
}

/// How much each cell matters to the open lines, the attacker's above all.
fn weights(mine: u32, theirs: u32, role: Role) -> [u32; 25] {
    let (attacker, defender) = if role == Role::Attacker { (mine, theirs) } else { (theirs, mine) };
    let mut weights = [0; 25];
    for run in FOURS.into_iter().filter(|run| run & mine == 0 || run & theirs == 0) {
        let worth = |own: u32, other: u32| u32::from(run & other == 0) << (run & own).count_ones();
        let weight = 4 * worth(attacker, defender) + worth(defender, attacker);
        bits(run).for_each(|cell| weights[usize::from(cell)] += weight);
    }
    weights
}

/// With `symmetric`, the same for all eight rotations and reflections of a position.
pub(super) fn key(mine: u32, theirs: u32, symmetric: bool) -> u64 {
    let pack = |mine: u32, theirs: u32| u64::from(mine) << 25 | u64::from(theirs);
    let images = if symmetric { 1..8 } else { 0..0 };
    images.map(|image| pack(turned(mine, image), turned(theirs, image))).fold(pack(mine, theirs), u64::min)
}

fn turned(marks: u32, image: u8) -> u32 {
    bits(marks).fold(0, |turned, cell| {
        let column = if image & 1 == 0 { cell % 5 } else { 4 - cell % 5 };
        let row = if image & 2 == 0 { cell / 5 } else { 4 - cell / 5 };
        turned | 1 << if image & 4 == 0 { row * 5 + column } else { column * 5 + row }
    })
}
