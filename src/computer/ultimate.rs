//! Bitboards for `ultimate`, and quick games to the end for the tree search.

use std::time::Duration;

use fastrand::Rng;

use super::engine::{Engine, Estimate};
use super::lookahead;
use super::mcts::{self, Limit, RollOut};
use super::position::{Position, THREES, bits};
use super::winnable::{self, Effort, OpenLines};
use crate::game::{Cell, Game, Mark, Score, SmallBoard};

const FULL: u16 = 0x1ff;

/// For each set of marks on 3×3, the cells that would give it a line. A set that already has
/// one is thus completed by a cell that it holds.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut pair = 0;
    while pair < 512 * THREES.len() {
        let (marks, run) = (pair / THREES.len(), THREES[pair % THREES.len()] as usize);
        let (mut cell, missing) = (0, run & !marks);
        while cell < 9 {
            if run & 1 << cell != 0 && missing & !(1 << cell) == 0 {
                table[marks] |= 1 << cell;
            }
            cell += 1;
        }
        pair += 1;
    }
    table
};

/// For each set of cells, how many they are and which: roll-outs spend most of their time picking one.
static MEMBERS: [(u8, [u8; 9]); 512] = {
    let mut table = [(0, [0; 9]); 512];
    let mut set = 0;
    while set < 512 {
        let mut cell = 0;
        while cell < 9 {
            if set & 1 << cell != 0 {
                table[set].1[table[set].0 as usize] = cell;
                table[set].0 += 1;
            }
            cell += 1;
        }
        set += 1;
    }
    table
};

fn completing(marks: u16) -> u16 {
    COMPLETING[usize::from(marks & FULL)]
}

fn has_line(marks: u16) -> bool {
    completing(marks) & marks != 0
}

/// A move is its board's index times 16, plus its cell's index within that board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ultimate {
    marks: [[u16; 9]; 2],
    won: [u16; 2],
    /// For each side, the open boards that it can take with one move.
    takeable: [u16; 2],
    open: u16,
    /// The boards in which the side to move may play.
    playable: u16,
    side: usize,
}

impl Ultimate {
    pub fn of(game: &Game) -> Self {
        let mut position =
            Self { marks: [[0; 9]; 2], won: [0; 2], takeable: [0; 2], open: FULL, playable: FULL, side: 0 };
        let number = |board: SmallBoard| board.place().row() * 3 + board.place().column();
        for &cell in game.moves() {
            position.play(number(SmallBoard::holding(cell)) << 4 | number(SmallBoard::picked_by(cell)));
        }
        position
    }

    fn empty(&self, board: u8) -> u16 {
        FULL & !(self.marks[0][usize::from(board)] | self.marks[1][usize::from(board)])
    }

    /// The empty cells with which `side` takes a board.
    fn taking(&self, side: usize, board: u8) -> u16 {
        completing(self.marks[side][usize::from(board)]) & self.empty(board)
    }

    /// The boards in which `side` wins the whole game with one move.
    fn deciding(&self, side: usize) -> u16 {
        self.takeable[side] & completing(self.won[side])
    }

    fn play(&mut self, step: u8) {
        let (board, sent_to) = (step >> 4, 1 << (step & 0xf));
        let bit = 1 << board;
        let marks = &mut self.marks[self.side][usize::from(board)];
        *marks |= sent_to;
        if has_line(*marks) {
            self.won[self.side] |= bit;
            self.open &= !bit;
        } else if self.empty(board) == 0 {
            self.open &= !bit;
        }
        for side in 0..2 {
            let takeable = u16::from(self.taking(side, board) != 0) << board;
            self.takeable[side] = (self.takeable[side] & !bit | takeable) & self.open;
        }
        self.playable = if self.open & sent_to == 0 { self.open } else { sent_to };
        self.side ^= 1;
    }
}

#[derive(Clone, Copy)]
pub(crate) struct UltimateEngine;

impl Engine for UltimateEngine {
    type Position = Ultimate;

    fn position(self, game: &Game) -> Ultimate {
        Ultimate::of(game)
    }

    fn horizons(self) -> [&'static [u8]; 3] {
        [&[0, 0, 1], &[2], &[4]]
    }

    fn best_move(self, game: &Game, time: Duration, rng: &mut Rng) -> Option<Cell> {
        let position = Ultimate::of(game);
        let rounds = if position.steps().count() == 1 { 0 } else { u32::MAX };
        let best = mcts::rank(position, Limit { time, rounds }, rng).into_iter().next()?;
        match best.proven {
            // The tree search does not know which loss is the slowest.
            Some(Score::Loss) => lookahead::best_move(&position, 4, rng),
            Some(Score::Win | Score::Draw) | None => Some(best.cell),
        }
    }

    fn value(self, game: &Game, _: Duration) -> Option<Score> {
        Ultimate::of(game).result()
    }

    fn estimates(self, game: &Game, time: Duration) -> Vec<Estimate> {
        mcts::estimates(Ultimate::of(game), time)
    }

    fn could_win(self, game: &Game, winners: &[Mark], effort: Effort) -> Option<bool> {
        winnable::on_bitboards(Ultimate::of(game), game.turn(), winners, effort)
    }
}

impl OpenLines for Ultimate {
    fn has_open_lines(&self) -> [bool; 2] {
        [self.side, self.side ^ 1].map(|side| {
            let unblocked = |&board: &u8| has_line(FULL & !self.marks[side ^ 1][usize::from(board)]);
            has_line(
                bits(self.open).filter(unblocked).fold(self.won[side], |boards, board| boards | 1 << board),
            )
        })
    }

    /// A closed board is only its winner. A mark on no line that its side could still make is only
    /// a cell that is taken, and is given to both sides.
    fn essence(mut self) -> Self {
        for board in 0..9 {
            let marks = [self.marks[0][board], self.marks[1][board]].map(u32::from);
            let on_open_lines = |side: usize| {
                THREES
                    .iter()
                    .filter(|&run| run & marks[side ^ 1] == 0)
                    .fold(0, |cells, run| cells | run & marks[side])
            };
            let useless = (marks[0] | marks[1]) & !(on_open_lines(0) | on_open_lines(1));
            for (boards, own) in self.marks.iter_mut().zip(marks) {
                let kept = if self.open & 1 << board == 0 { 0 } else { own | useless };
                boards[board] = kept.try_into().expect("a board has nine cells");
            }
        }
        self
    }
}

impl RollOut for Ultimate {
    /// Avoids sending the opponent where they win the game, and half the time takes a board if it
    /// can. Firmer habits, such as never giving a board away, play worse: they hide the exceptions.
    fn play_plausibly(&mut self, rng: &mut Rng) {
        let (me, them) = (self.side, self.side ^ 1);
        let board = pick(narrowed(self.playable, self.takeable[me]), rng);
        let fatal = match self.deciding(them) {
            0 => 0,
            boards => boards | !self.open,
        };
        let cells = narrowed(self.empty(board), !fatal);
        let cells = if rng.bool() { narrowed(cells, self.taking(me, board)) } else { cells };
        self.play(board << 4 | pick(cells, rng));
    }
}

/// The part of `set` that is `preferred`, or all of it if none is.
fn narrowed(set: u16, preferred: u16) -> u16 {
    if set & preferred == 0 { set } else { set & preferred }
}

fn pick(set: u16, rng: &mut Rng) -> u8 {
    let (count, members) = &MEMBERS[usize::from(set & FULL)];
    members[(usize::from(rng.u16(..)) * usize::from(*count)) >> 16]
}

impl Position for Ultimate {
    fn cell_of(&self, step: u8) -> Cell {
        let (board, within) = (step >> 4, step & 0xf);
        Cell::at(board % 3 * 3 + within % 3, board / 3 * 3 + within / 3)
    }

    fn result(&self) -> Option<Score> {
        if has_line(self.won[self.side ^ 1]) {
            Some(Score::Loss)
        } else {
            (self.open == 0).then_some(Score::Draw)
        }
    }

    fn steps(&self) -> impl Iterator<Item = u8> {
        bits(self.playable).flat_map(|board| bits(self.empty(board)).map(move |cell| board << 4 | cell))
    }

    fn after(&self, step: u8) -> Self {
        let mut next = *self;
        next.play(step);
        next
    }

    fn can_win_now(&self) -> bool {
        self.deciding(self.side) & self.playable != 0
    }

    fn promise(&self) -> i32 {
        let merit = |side: usize| {
            let big_threats = completing(self.won[side]) & self.open;
            6 * self.won[side].count_ones() + 4 * big_threats.count_ones() + self.takeable[side].count_ones()
        };
        merit(self.side).cast_signed() - merit(self.side ^ 1).cast_signed()
    }
}
