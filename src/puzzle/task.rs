//! A puzzle, and one try at it.

use strum::{IntoStaticStr, VariantArray};

use crate::computer;
use crate::game::{Cell, Finish, Game, IllegalMove};
use crate::request::{Refusal, Result, play_move};

/// The side to move forces a win in `win_in` moves, and no sooner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub start: Game,
    pub win_in: u8,
    /// Both sides' moves to the win, against the longest defence.
    pub solution: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub(crate) struct Try {
    pub game: Game,
    pub state: TryState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TryState {
    Playing,
    /// The game ends with the wrong move and, if that left one, the answer to it.
    Refuted,
    Solved,
}

impl Puzzle {
    pub fn new_try(&self) -> Try {
        Try { game: self.start.clone(), state: TryState::Playing }
    }

    /// Both sides' moves since the start.
    pub fn line<'a>(&self, game: &'a Game) -> &'a [Cell] {
        &game.moves()[self.start.moves().len()..]
    }

    pub fn after(&self, line: &[Cell]) -> Result<Game, IllegalMove> {
        let mut game = self.start.clone();
        line.iter().try_for_each(|&cell| game.play(cell))?;
        Ok(game)
    }

    /// How many more moves the solver has.
    pub fn moves_left(&self, game: &Game) -> u8 {
        self.win_in.saturating_sub(self.line(game).len().div_ceil(2).try_into().unwrap_or(u8::MAX))
    }

    /// Plays the solver's move, and the longest defence against it. It blocks while it searches.
    pub fn play(&self, mut game: Game, cell: Cell) -> Result<Try> {
        play_move(&mut game, cell)?;
        let mut holds = true;
        if game.finish().is_none() {
            let answer;
            (answer, holds) = computer::defend(&game, self.moves_left(&game)).ok_or(Refusal::GAME_OVER)?;
            play_move(&mut game, answer)?;
        }
        let state = match game.finish() {
            Some(Finish::Won(winner)) if winner == self.start.turn() => TryState::Solved,
            None if !holds => TryState::Playing,
            _ => TryState::Refuted,
        };
        Ok(Try { game, state })
    }
}
