//! What came of a request, or of a clock.

use super::ids::ArenaId;
use super::{
    GameList, HelpPage, Leaderboard, Marks, Match, OfferMessage, Placement, Post, PostContent, Press,
    PuzzleBoard, Refusal, Reminder, Review, Settings, SharedResult, Standings, Stats,
};
use crate::base::{Link, UserId};
use crate::game::{Cell, SmallBoard};

/// An outcome, where it goes, and the language to say it in.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub outcome: Outcome,
    pub placement: Placement,
    pub locale: String,
    /// What the request has changed on another message, to be shown once this is.
    pub sequel: Option<Box<Notice>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Board(Box<Board>),
    Offer(Box<OfferMessage>),
    Post(Box<Post>, PostContent),
    /// How an arena stands for one person. `link` leads to its standings.
    ArenaPlace {
        standings: Standings,
        player: UserId,
        link: Link,
    },
    Puzzle(Box<PuzzleBoard>),
    SharedResult(SharedResult),
    Suggestions(Vec<Cell>),
    Hint(Cell),
    Refused(Refusal),
    Help(HelpPage),
    /// `confirm` is the button that goes through with it.
    AskResign {
        confirm: Press,
        costs_the_game: bool,
    },
    AskForget,
    AskEndArena(ArenaId),
    /// With the season that would end.
    AskNewSeason(u32),
    Done(Done),
    Review(Box<Review>),
    Games(GameList),
    Stats(Stats),
    Leaderboard(Leaderboard),
    Settings {
        settings: Settings,
        host_language: Option<String>,
        host_turn_seconds: u32,
    },
}

/// A match as its one public message shows it.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub match_: Match,
    pub marks: Marks,
    /// As things stand: an admin may yet exclude one of its people, or include them.
    pub is_rated: bool,
    /// Unix time in seconds at which the clock runs out, while it runs.
    pub deadline: i64,
    /// On a free choice in `ultimate`, the board whose keypad was asked for.
    pub zoom: Option<SmallBoard>,
    /// Whether to notify whoever must act next, or the winner.
    pub ping: bool,
}

/// An acknowledgement that needs no more than a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Done {
    Resigned,
    Withdrawn,
    ComputerPlaysOn,
    Forgotten,
    Excluded(UserId),
    Included(UserId),
    /// With its number.
    NewSeason(u32),
    ArenaEnded,
    Nothing,
    /// It was done, and the game's own message shows it.
    Elsewhere,
}

/// Something to show that nobody is waiting for.
#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub news: News,
    pub locale: String,
}

/// All but a reminder bring a message up to date, or post it if there is none yet.
#[derive(Clone, Debug)]
pub(crate) enum News {
    Board(Board),
    Offer(OfferMessage),
    Post(Post, PostContent),
    /// Tells a slow player that it is their move.
    Reminder(Board, Reminder),
}
