//! What the computer makes of the moves of a finished game, and which of them mattered most.

use std::cmp::Reverse;

use crate::game::{Cell, Score};

const MOST_KEY_MOVES: usize = 4;
/// In percent of the points. A move that is only thought to have cost less is seldom a key move.
const LEAST_KEY_COST: u8 = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub moves: Vec<Assessment>,
}

/// Each score here is what best play would give the side that moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Assessment {
    pub worth: Worth,
    /// After the move, if that is proved.
    pub value: Option<Score>,
    /// How many more moves the winner then needs, if they could be counted.
    pub distance: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    /// It ends the game with a win.
    Wins,
    /// It is proved to leave the game's value as it was.
    Keeps(Score),
    Mistake(Mistake),
    /// This and the next are opinions.
    Reasonable,
    Doubtful {
        better: Cell,
        /// In percent of the points.
        cost: u8,
    },
}

/// A move that is proved to be worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub blunder: Blunder,
    /// `None` if time ran out between proving that there is one and finding it.
    pub better: Option<Cell>,
    /// The game's value before it and after it, if that is proved to have fallen.
    pub fall: Option<(Score, Score)>,
}

/// What a person would say went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blunder {
    /// The better move won in this many.
    MissedWin(u8),
    /// The better move won, in more moves than were counted.
    ThrewWin,
    ThrewDraw,
    /// It made a line, where a line loses.
    LostAtOnce,
    MissedBlock,
    /// The opponent can make two threats with this cell.
    AllowedFork(Cell),
    /// The opponent can win in this many, by neither of the last two.
    AllowedWin(u8),
}

impl Analysis {
    /// The few moves from the `first` on that mattered most, the worst first. Each is given as the number of
    /// moves before it.
    pub fn key_moves(&self, first: usize) -> Vec<usize> {
        let last_change = self.last_possible_change();
        // Unless that change is proved, any earlier move of the same side may have been the real one.
        let is_suspect = |ply: usize| {
            self.deciding_move().is_none()
                && last_change.is_some_and(|last| ply <= last && ply % 2 == last % 2)
        };
        let is_key = |&ply: &usize| match self.moves[ply].worth {
            Worth::Mistake(_) => true,
            Worth::Doubtful { cost, .. } => cost >= LEAST_KEY_COST || is_suspect(ply),
            Worth::Wins | Worth::Keeps(_) | Worth::Reasonable => false,
        };
        let mut plies: Vec<_> = (first..self.moves.len()).filter(is_key).collect();
        // A first move can throw away a win that nobody could have played out, which says little of the game.
        if plies.len() > 1 && last_change != Some(0) && matches!(self.moves[0].fall(), Some((Score::Win, _)))
        {
            plies.retain(|&ply| ply > 0);
        }
        let worst_first = |&ply: &usize| Reverse((self.moves[ply].severity(), ply));
        // However many worse ones there were, the move that settled the result must stay.
        plies.sort_by_key(|ply| (Some(*ply) != last_change, worst_first(ply)));
        plies.truncate(MOST_KEY_MOVES);
        plies.sort_by_key(worst_first);
        plies
    }

    /// The last move that changed the game's value, if that is proved, and the value that it left.
    pub fn deciding_move(&self) -> Option<(usize, Score)> {
        let ply = self.last_possible_change()?;
        Some((ply, self.moves[ply].fall()?.1))
    }

    /// Whether every move from the `first` on is proved to be no mistake.
    pub fn is_flawless(&self, first: usize) -> bool {
        self.moves.iter().skip(first).all(|assessed| matches!(assessed.worth, Worth::Wins | Worth::Keeps(_)))
    }

    /// The last move that is not proved to have kept the game's value.
    fn last_possible_change(&self) -> Option<usize> {
        let keeps_the_value = |ply: usize| {
            let (before, after) =
                (ply.checked_sub(1).and_then(|last| self.moves[last].value), self.moves[ply].value);
            matches!(self.moves[ply].worth, Worth::Wins | Worth::Keeps(_))
                || after == Some(Score::Win)
                || after.is_some() && before.map(|value| -value) == after
        };
        (0..self.moves.len()).rfind(|&ply| !keeps_the_value(ply))
    }
}

impl Assessment {
    fn fall(self) -> Option<(Score, Score)> {
        if let Worth::Mistake(mistake) = self.worth { mistake.fall } else { None }
    }

    /// How bad it was: first by the half points that it is proved to have cost,
    /// then by how plain the mistake was, and then by opinion.
    fn severity(self) -> (u8, u8, u8) {
        match self.worth {
            Worth::Mistake(Mistake { blunder, fall, .. }) => {
                let plainness = match blunder {
                    Blunder::MissedWin(1)
                    | Blunder::LostAtOnce
                    | Blunder::MissedBlock
                    | Blunder::AllowedWin(1) => 3,
                    Blunder::MissedWin(2) | Blunder::AllowedFork(_) | Blunder::AllowedWin(_) => 2,
                    Blunder::MissedWin(_) | Blunder::ThrewWin | Blunder::ThrewDraw => 1,
                };
                (fall.map_or(0, |(from, to)| from as u8 - to as u8), plainness, 0)
            }
            Worth::Doubtful { cost, .. } => (0, 0, cost),
            Worth::Wins | Worth::Keeps(_) | Worth::Reasonable => (0, 0, 0),
        }
    }
}
