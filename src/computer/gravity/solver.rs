//! Proves whether one side can force a line in `gravity`.

use std::time::Instant;

use super::board::{CELLS, COLUMNS, EVEN_ROWS, Gravity, ODD_ROWS, above, column, completing, has_line};
use crate::computer::position::{Position, Role};
use crate::computer::table::{Key, Table};
use crate::game::Score;

/// Later in the game, few positions are each other's mirror image.
const SYMMETRY_UNTIL: u32 = 12;
const POSITIONS_PER_CLOCK_READ: u64 = 4096;

/// Each answer is `None` if the solver had to give up.
pub(super) struct Solver<'table> {
    table: &'table Table,
    deadline: Option<Instant>,
    visited: u64,
    give_up_at: u64,
    /// The attacker's line counts only if it is complete with this many marks on the board.
    horizon: u32,
}

impl<'table> Solver<'table> {
    pub fn new(table: &'table Table, deadline: Option<Instant>) -> Self {
        Self { table, deadline, visited: 0, give_up_at: u64::MAX, horizon: CELLS }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// How many more positions it may visit. What it has proved stays in the table for the next try.
    pub fn allow(&mut self, positions: u64) {
        self.give_up_at = self.visited.saturating_add(positions);
    }

    pub fn value(&mut self, position: Gravity) -> Option<Score> {
        // A win that is in the table for the last mover needs no second proof from this side.
        self.allow(0);
        if self.secures(position, Score::Draw) == Some(false) {
            return Some(Score::Loss);
        }
        self.allow(u64::MAX);
        for goal in [Score::Win, Score::Draw] {
            if self.secures(position, goal)? {
                return Some(goal);
            }
        }
        Some(Score::Loss)
    }

    /// Whether the side to move can secure at least `goal`.
    pub fn secures(&mut self, position: Gravity, goal: Score) -> Option<bool> {
        match (position.result(), goal) {
            (Some(result), _) => Some(result >= goal),
            (None, Score::Loss) => Some(true),
            (None, Score::Draw) => self.succeeds_by(position, Role::Defender, CELLS),
            (None, Score::Win) => self.succeeds_by(position, Role::Attacker, CELLS),
        }
    }

    /// Whether the side to move succeeds in its role, in a game that stops at `horizon` marks.
    pub fn succeeds_by(&mut self, position: Gravity, role: Role, horizon: u32) -> Option<bool> {
        self.horizon = horizon;
        if position.can_win_now() { Some(true) } else { self.succeeds(position, role) }
    }

    /// The side to move has no line to complete at once.
    fn succeeds(&mut self, position: Gravity, role: Role) -> Option<bool> {
        let their_threats = position.their_threats();
        let safe = position.safe_landings(their_threats);
        if let Some(answer) = self.at_a_glance(position, role, safe, their_threats) {
            return Some(answer);
        }
        if safe.is_power_of_two() {
            return self.succeeds(position.with(safe), role.other()).map(|they_do| !they_do);
        }
        let key = self.key(position, role);
        if let Some(answer) = self.table.get(key) {
            return Some(answer);
        }
        self.visited += 1;
        if self.visited >= self.give_up_at
            || self.visited.is_multiple_of(POSITIONS_PER_CLOCK_READ) && self.is_out_of_time()
        {
            return None;
        }
        let started = self.visited;
        let answer = self.any_succeeds(position, role, safe, their_threats)?;
        self.table.put(key, answer, self.visited - started);
        Some(answer)
    }

    fn at_a_glance(&self, position: Gravity, role: Role, safe: u64, their_threats: u64) -> Option<bool> {
        let Gravity { mine, theirs } = position;
        let (marks, empty) = (position.marks(), position.empty());
        let (attacker, soonest_line) = match role {
            Role::Attacker => (mine, marks + 3),
            Role::Defender => (theirs, marks + if safe == 0 { 2 } else { 4 }),
        };
        if soonest_line > self.horizon || safe != 0 && !has_line(attacker | empty) {
            return Some(role == Role::Defender);
        }
        if safe == 0 {
            return Some(false);
        }
        // With an even number of cells left, the opponent can answer each move on top of it, or else
        // at another landing in an even row. That takes every other cell of the even rows.
        if marks.is_multiple_of(2) {
            let claimed = EVEN_ROWS & empty & !position.landings();
            let left = (ODD_ROWS & empty | position.landings()) & !above(their_threats & claimed);
            let is_enough = role == Role::Attacker || self.horizon == CELLS && has_line(theirs | claimed);
            if is_enough && !has_line(mine | left) {
                return Some(false);
            }
        }
        None
    }

    /// Tries the moves that make most threats first, unless the table already knows one that works.
    fn any_succeeds(&mut self, position: Gravity, role: Role, safe: u64, their_threats: u64) -> Option<bool> {
        let (mut moves, mut count) = ([(0, 0); 7], 0);
        for landing in COLUMNS.into_iter().map(|index| safe & column(index)).filter(|&landing| landing != 0) {
            let next = position.with(landing);
            match self.table.get(self.key(next, role.other())) {
                Some(false) => return Some(true),
                Some(true) => continue,
                None => {}
            }
            // One just above the opponent's own would come too late.
            let threats = completing(next.theirs) & next.empty() & !(their_threats << 1);
            let stacked = threats & threats >> 1;
            let merit = threats.count_ones() + 2 * stacked.count_ones();
            let mut place = count;
            while place > 0 && moves[place - 1].0 < merit {
                moves[place] = moves[place - 1];
                place -= 1;
            }
            (moves[place], count) = ((merit, landing), count + 1);
        }
        for &(_, landing) in &moves[..count] {
            if !self.succeeds(position.with(landing), role.other())? {
                return Some(true);
            }
        }
        Some(false)
    }

    fn key(&self, position: Gravity, role: Role) -> Key {
        let position = if position.marks() <= SYMMETRY_UNTIL { position.canonical() } else { position };
        Key::whole(position.key() << 7 | u64::from(self.horizon) << 1 | u64::from(role == Role::Attacker))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::tests::gravity::quiet_game;

    /// A review needs that to name the better move.
    #[test]
    fn once_a_win_is_proved_its_move_is_found_with_no_time_left() {
        let (table, mut rng) = (Table::new(20), fastrand::Rng::with_seed(3));
        let positions = std::iter::repeat_with(|| Gravity::of(&quiet_game(16, &mut rng)));
        let is_won = |&position: &Gravity| Solver::new(&table, None).value(position) == Some(Score::Win);
        for position in positions.filter(is_won).take(10) {
            let value = |step| Solver::new(&table, Some(Instant::now())).value(position.after(step));
            assert!(position.steps().any(|step| value(step) == Some(Score::Loss)));
        }
    }
}
