//! The six modes and a search for forced wins, written plainly. It uses nothing of the bot's.

/// A column and a row, from 0.
pub type Spot = (i8, i8);

const EMPTY: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Rules {
    Classic,
    Misere,
    Big,
    Gravity,
    Vanish,
    Ultimate,
}

#[derive(Clone)]
pub struct Board {
    rules: Rules,
    width: i8,
    height: i8,
    marks: [[u8; 9]; 9],
    /// Who has won each small board of `ultimate`, in its top left corner.
    owners: [[u8; 9]; 9],
    history: Vec<Spot>,
    has_line: bool,
}

pub fn spot(name: &str) -> Spot {
    ((name.as_bytes()[0] - b'a').cast_signed(), (name.as_bytes()[1] - b'1').cast_signed())
}

fn at(marks: &[[u8; 9]; 9], (column, row): Spot) -> u8 {
    marks[usize::from(column.unsigned_abs())][usize::from(row.unsigned_abs())]
}

fn put(marks: &mut [[u8; 9]; 9], (column, row): Spot, mark: u8) {
    marks[usize::from(column.unsigned_abs())][usize::from(row.unsigned_abs())] = mark;
}

/// Whether a run of `length` passes through a spot, among the spots that are `inside`.
fn has_run(marks: &[[u8; 9]; 9], from: Spot, length: usize, inside: impl Fn(Spot) -> bool) -> bool {
    let count = |(across, down): Spot| {
        let (mut count, mut next) = (0, (from.0 + across, from.1 + down));
        while next.0 >= 0 && next.1 >= 0 && inside(next) && at(marks, next) == at(marks, from) {
            (count, next) = (count + 1, (next.0 + across, next.1 + down));
        }
        count
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(x, y)| 1 + count((x, y)) + count((-x, -y)) >= length)
}

impl Board {
    pub fn new(mode: &str) -> Self {
        let (rules, width, height) = match mode {
            "classic" => (Rules::Classic, 3, 3),
            "misere" => (Rules::Misere, 3, 3),
            "big" => (Rules::Big, 5, 5),
            "gravity" => (Rules::Gravity, 7, 6),
            "vanish" => (Rules::Vanish, 3, 3),
            "ultimate" => (Rules::Ultimate, 9, 9),
            other => panic!("no puzzle is in {other}"),
        };
        let empty = [[EMPTY; 9]; 9];
        Self { rules, width, height, marks: empty, owners: empty, history: Vec::new(), has_line: false }
    }

    pub fn moves(&self) -> Vec<Spot> {
        if self.has_line || self.is_third_repetition() {
            return Vec::new();
        }
        let mut free: Vec<_> = self.spots().filter(|&spot| at(&self.marks, spot) == EMPTY).collect();
        if self.rules == Rules::Gravity {
            free.retain(|&(column, row)| row == 5 || at(&self.marks, (column, row + 1)) != EMPTY);
        }
        if self.rules == Rules::Ultimate {
            free.retain(|&(column, row)| at(&self.owners, (column / 3, row / 3)) == EMPTY);
            let sent_to = self.history.last().map(|&(column, row)| (column % 3, row % 3));
            let is_there = |&(column, row): &Spot| Some((column / 3, row / 3)) == sent_to;
            if free.iter().any(is_there) {
                free.retain(is_there);
            }
        }
        free
    }

    pub fn after(&self, spot: Spot) -> Self {
        let (mut next, mark) = (self.clone(), u8::from(self.history.len() % 2 == 1));
        put(&mut next.marks, spot, mark);
        next.history.push(spot);
        if self.rules == Rules::Vanish && self.history.len() >= 6 {
            put(&mut next.marks, self.history[self.history.len() - 6], EMPTY);
        }
        let small = (spot.0 / 3, spot.1 / 3);
        if self.rules != Rules::Ultimate {
            let length = if self.width == 3 { 3 } else { 4 };
            next.has_line = has_run(&next.marks, spot, length, |(x, y)| x < self.width && y < self.height);
        } else if has_run(&next.marks, spot, 3, |(x, y)| (x / 3, y / 3) == small) {
            put(&mut next.owners, small, mark);
            next.has_line = has_run(&next.owners, small, 3, |(x, y)| x < 3 && y < 3);
        }
        next
    }

    /// Whether this move forces a win within `moves`, itself included.
    pub fn forces(&self, spot: Spot, moves: u64) -> bool {
        let next = self.after(spot);
        if next.has_line || moves == 1 && self.rules != Rules::Misere {
            return next.has_line && self.rules != Rules::Misere;
        }
        let is_beaten =
            |after: Self| after.has_line && self.rules == Rules::Misere || after.wins_within(moves - 1);
        let answers = next.moves();
        !answers.is_empty() && answers.into_iter().all(|answer| is_beaten(next.after(answer)))
    }

    pub fn wins_within(&self, moves: u64) -> bool {
        let options = self.moves();
        moves > 0 && [1, moves].into_iter().any(|moves| options.iter().any(|&spot| self.forces(spot, moves)))
    }

    /// The marks as the side to move sees them: the least of their mirror images and rotations.
    pub fn shape(&self) -> Vec<(Spot, bool)> {
        let (right, bottom, mover) = (self.width - 1, self.height - 1, u8::from(self.history.len() % 2 == 1));
        let image = |number: u8| {
            let marked = self.spots().filter(|&spot| at(&self.marks, spot) != EMPTY).map(|(x, y)| {
                let moved = (
                    if number & 1 == 0 { x } else { right - x },
                    if number & 2 == 0 { y } else { bottom - y },
                );
                (if number < 4 { moved } else { (moved.1, moved.0) }, at(&self.marks, (x, y)) == mover)
            });
            let mut marked: Vec<_> = marked.collect();
            marked.sort_unstable();
            marked
        };
        (0..8).map(image).min().unwrap()
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.width).flat_map(|column| (0..self.height).map(move |row| (column, row)))
    }

    fn is_third_repetition(&self) -> bool {
        let now = &self.history[self.history.len().saturating_sub(6)..];
        self.rules == Rules::Vanish
            && self.history.windows(6).rev().step_by(2).filter(|&then| then == now).count() >= 3
    }
}
