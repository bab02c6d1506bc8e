//! The two sides of a game, as a message names them.

use super::page::{bold, facts, mention, phrase};
use super::symbols::Symbols;
use super::{Words, say};
use crate::base::UserId;
use crate::game::Mark;
use crate::model::{Marks, Play, Player, Series};

#[derive(Clone, Copy)]
pub(super) struct Players<'a> {
    pub words: Words,
    /// Who stands for the computer.
    bot: UserId,
    pub play: &'a Play,
    pub symbols: Symbols<'a>,
}

impl<'a> Players<'a> {
    pub fn new(words: Words, bot: UserId, play: &'a Play, marks: &'a Marks) -> Self {
        Self { words, bot, play, symbols: Symbols::new(play.game.grid(), marks) }
    }

    pub fn name(self, mark: Mark) -> String {
        match self.play.players[mark] {
            Player::Person(user) => mention(user),
            Player::Computer(_) => mention(self.bot),
            Player::Forgotten => self.words.get("forgotten-player"),
        }
    }

    pub fn with_symbol(self, mark: Mark) -> String {
        phrase(self.words, format!("{} {}", self.symbols.plain[mark], self.name(mark)))
    }

    /// Who plays, and what.
    pub fn heading(self) -> String {
        let words = self.words;
        let versus = say!(words, "versus", x = self.with_symbol(Mark::X), o = self.with_symbol(Mark::O));
        let level = self.play.computer().map(|(_, level)| words.of("level", level));
        facts([versus, words.of("mode", self.play.game.mode())].into_iter().chain(level))
    }

    pub fn series(self, series: Series) -> String {
        let score = |mark| format!("{} {}", self.name(mark), bold(series.wins[mark]));
        say!(self.words, "series", x = score(Mark::X), o = score(Mark::O), draws = series.draws)
    }
}
