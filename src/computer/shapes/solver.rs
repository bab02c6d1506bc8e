//! Proves whether one side can force a win, under any rules.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::board::{Board, open_cells};
use super::masks::Masks;
use super::symmetry::Symmetry;
use super::{ordering, short_cuts};
use crate::computer::position::{Position, Role, bits};
use crate::computer::table::{Key, Table};
use crate::game::{Mode, Score};

/// Later in the game, few positions are each other's mirror image.
const SYMMETRY_UNTIL: u32 = 8;
/// The clock is read after so many placements have been looked at, which takes a fraction of a millisecond.
const WORK_PER_CLOCK_READ: usize = 20_000;
/// What a position costs apart from its placements, in the same units.
const WORK_PER_POSITION: usize = 20;

/// 16 MB, for all rules together.
static TABLE: LazyLock<Table> = LazyLock::new(|| Table::new(21));

/// Each answer is `None` if the solver ran out of time. What it has proved stays in the table for the next try.
pub(super) struct Solver {
    deadline: Option<Instant>,
    /// Every proof in `big` is short, so the clock is not consulted, and its moves depend only on the seed.
    always_finishes: bool,
    symmetries: Vec<Symmetry>,
    /// They keep these rules' entries apart from those of other rules in the table.
    seeds: [[u64; 3]; 2],
    visited: u64,
    /// Since the clock was last read.
    work: usize,
}

impl Solver {
    pub fn new(masks: &Masks, time: Duration) -> Self {
        let seed = |number: u8| BuildHasherDefault::<DefaultHasher>::new().hash_one((masks.rules, number));
        Self {
            deadline: Instant::now().checked_add(time),
            always_finishes: Mode::Big.rules() == Some(masks.rules),
            symmetries: Symmetry::all(masks),
            seeds: [[0, 1, 2].map(seed), [3, 4, 5].map(seed)],
            visited: 0,
            work: 0,
        }
    }

    /// How long it may take from now.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = Instant::now().checked_add(time);
    }

    pub fn value(&mut self, board: &Board<'_>) -> Option<Score> {
        // A win that is in the table for the last mover needs no second proof from this side.
        let deadline = self.deadline.replace(Instant::now());
        let is_lost = self.secures(board, Score::Draw) == Some(false);
        self.deadline = deadline;
        if is_lost {
            return Some(Score::Loss);
        }
        for goal in [Score::Win, Score::Draw] {
            if self.secures(board, goal)? {
                return Some(goal);
            }
        }
        Some(Score::Loss)
    }

    /// Whether the side to move can secure at least `goal`.
    pub fn secures(&mut self, board: &Board<'_>, goal: Score) -> Option<bool> {
        match (board.result(), goal) {
            (Some(result), _) => Some(result >= goal),
            (None, Score::Loss) => Some(true),
            (None, _) if board.can_win_now() => Some(true),
            (None, Score::Draw) => self.succeeds(board, Role::Defender),
            (None, Score::Win) => self.succeeds(board, Role::Attacker),
        }
    }

    /// Only safe moves lead here, so nobody has won, and the side to move cannot win at once.
    fn succeeds(&mut self, board: &Board<'_>, role: Role) -> Option<bool> {
        let safe = board.safe();
        if safe == 0 {
            return Some(board.empty() == 0 && role == Role::Defender);
        }
        if safe.is_power_of_two() {
            return self.succeeds(&board.after(bits(safe).next()?), role.other()).map(|they_do| !they_do);
        }
        let all = &board.masks.all;
        let blocked = [board.theirs.marks, board.mine.marks];
        let [wins, loses] = [&all.wins, &all.loses].map(|all| blocked.map(|marks| open_cells(all, marks)));
        let attacker = usize::from(role == Role::Defender);
        if wins[attacker] | loses[1 - attacker] == 0 {
            return Some(role == Role::Defender);
        }
        if let Some(answer) = short_cuts::at_a_glance(board, role) {
            return Some(answer);
        }
        let live = [wins[0] | loses[0], wins[1] | loses[1]];
        let key = self.key(board, role, live);
        if let Some(answer) = TABLE.get(key) {
            return Some(answer);
        }
        self.count_work(board.masks)?;
        let started = self.visited;
        let mut answer = false;
        for step in ordering::promising_first(board, role, safe, live[0] | live[1]) {
            if !self.succeeds(&board.after(step), role.other())? {
                answer = true;
                break;
            }
        }
        TABLE.put(key, answer, self.visited - started);
        Some(answer)
    }

    fn count_work(&mut self, masks: &Masks) -> Option<()> {
        self.visited += 1;
        self.work += masks.count() + WORK_PER_POSITION;
        if self.work < WORK_PER_CLOCK_READ || self.always_finishes {
            return Some(());
        }
        self.work = 0;
        self.deadline.is_none_or(|deadline| Instant::now() < deadline).then_some(())
    }

    /// `live` has the cells of the shapes that are open to the side to move, and to the other. A mark that
    /// is on none of its side's is only a cell that is taken, whoever holds it.
    fn key(&self, board: &Board<'_>, role: Role, live: [u64; 2]) -> Key {
        let taken = board.mine.marks | board.theirs.marks;
        let mut sets = [taken, board.mine.marks & live[0], board.theirs.marks & live[1]];
        if taken.count_ones() <= SYMMETRY_UNTIL {
            let images = self.symmetries.iter().map(|symmetry| sets.map(|set| symmetry.of(set)));
            sets = images.fold(sets, Ord::min);
        }
        let [taken, mine, theirs] = sets;
        let taken = taken << 1 | u64::from(role == Role::Attacker);
        Key::hashed(self.seeds.map(|[a, b, c]| mix(mix(mine ^ a, theirs ^ b), taken ^ c)))
    }
}

#[expect(clippy::cast_possible_truncation, reason = "both halves are used")]
fn mix(one: u64, other: u64) -> u64 {
    let product = u128::from(one) * u128::from(other);
    (product >> 64) as u64 ^ product as u64
}
