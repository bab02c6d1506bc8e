//! What the screens are drawn from, and how they name the two sides.

use crate::base::UserId;
use crate::game::{Mark, Mode, SmallBoard};
use crate::matches::state::{Match, Play, Player, Series, Venue};
use crate::matches::tournaments::{Focus, Tournaments};
use crate::screen::{Button, Marks, Symbols, Words, bold, facts, isolated, mention, phrase, rules, say};

#[derive(Clone, Copy)]
pub(crate) struct View {
    pub words: Words,
    /// The bot's own user, which is named as the computer player. `None` in a process that never logs in,
    /// and so shows nothing.
    pub bot: Option<UserId>,
}

/// A match as its public message shows it, or one player's private one.
pub(crate) struct Board {
    pub match_: Match,
    pub view: View,
    pub tournaments: &'static Tournaments,
    pub marks: Marks,
    /// Whether it would be rated if it ended now.
    pub is_rated: bool,
    /// It is public, on a server that wants its channels kept quiet.
    pub is_quiet: bool,
    /// On a free choice in `ultimate`, the board whose keypad was asked for.
    pub zoom: Option<SmallBoard>,
    /// Whom to notify, if it goes out as a new message.
    pub ping: Option<UserId>,
    pub private: Option<Private>,
}

/// What a tournament adds to a private board.
pub(crate) struct Private {
    pub viewer: UserId,
    pub focus: Focus,
    /// Brings the message up to date.
    pub refresh: Button,
    /// These two go under a result.
    pub standing: Vec<String>,
    pub next_game: Option<Button>,
}

#[derive(Clone, Copy)]
pub(super) struct Players<'a> {
    pub words: Words,
    bot: Option<UserId>,
    pub play: &'a Play,
    pub symbols: Symbols<'a>,
}

impl View {
    /// For a line in a list of this person's matches: the opponent, if there is one yet, and `mode`.
    pub(super) fn about(
        self,
        match_: &Match,
        mode: Mode,
        user: UserId,
    ) -> impl Iterator<Item = String> + use<> {
        let opponent = match match_.play() {
            Some(play) => {
                play.mark_of(user).map(|own| Players::new(self, play, &Marks::default()).name(own.other()))
            }
            None => match_.people().into_iter().flatten().find(|&other| other != user).map(mention),
        };
        let privacy = (match_.terms.venue == Venue::Private).then(|| self.words.get("which-private"));
        opponent
            .map(|name| isolated(self.words, name))
            .into_iter()
            .chain([rules::title(self.words, mode)])
            .chain(privacy)
    }
}

impl<'a> Players<'a> {
    pub fn new(View { words, bot }: View, play: &'a Play, marks: &'a Marks) -> Self {
        Self { words, bot, play, symbols: Symbols::new(play.game.grid(), marks) }
    }

    pub fn name(self, mark: Mark) -> String {
        match self.play.players[mark] {
            Player::Person(user) => mention(user),
            Player::Computer(_) => self.bot.map(mention).unwrap_or_default(),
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
        facts([versus, rules::title(words, self.play.game.mode())].into_iter().chain(level))
    }

    /// The key of the sentence that says why the game counts in no record.
    pub fn why_unrecorded(self) -> Option<&'static str> {
        self.play.is_assisted().then_some(if self.play.given_moves.is_some() {
            "tried-out"
        } else {
            "assisted"
        })
    }

    pub fn series(self, series: Series) -> String {
        let score = |mark| format!("{} {}", self.name(mark), bold(series.wins[mark]));
        say!(self.words, "series", x = score(Mark::X), o = score(Mark::O), draws = series.draws)
    }
}
