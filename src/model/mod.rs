//! Plain data that the other modules exchange.

mod arena;
mod choices;
mod command;
mod day;
mod delivery;
mod ending;
mod ids;
mod marks;
mod matches;
mod moves;
mod offer;
mod options;
mod outcome;
mod play;
mod post;
mod press;
mod puzzle;
mod rating;
mod records;
mod refusal;
mod request;
mod review;
mod settings;
mod stopwatch;

pub(crate) use arena::{
    Arena, ArenaGame, ArenaPhase, Entrant, LONGEST_ARENA_MINUTES, MOST_ENTRANTS, Standings,
};
pub use choices::Level;
pub(crate) use choices::{Clock, First, HelpPage};
pub(crate) use command::{COMMANDS, Command, CommandSpec, MARK_OPTIONS, Parent, Start, TURN_SECONDS};
pub(crate) use day::Day;
pub(crate) use delivery::{Arrival, Delivery, Receipt, Reminder, Subject, Topic};
pub(crate) use ending::{DrawReason, Ending, Rematch, Verdict};
pub(crate) use ids::{ArenaId, MatchId};
pub(crate) use marks::{Emoji, Marks};
pub(crate) use matches::{Challenge, LONG_CLOCK, Lapse, Match, Stage, Terms, WAIT_AFTER_DECLINE};
pub(crate) use moves::{play_move, read_move};
pub(crate) use offer::{OfferMessage, OfferState};
pub(crate) use options::{Argument, LONGEST_TEXT, Opponent, OptionKind, is_too_long, plain};
pub(crate) use outcome::{Answer, Board, Done, News, Notice, Outcome};
pub(crate) use play::{Offer, OfferKind, Play, Player, Series, Stamp};
pub(crate) use post::{Post, PostContent};
pub(crate) use press::{ArenaKey, Key, KeypadKey, Press, PuzzleKey, Step};
pub(crate) use puzzle::{
    Attempt, MOST_SOLVERS_NAMED, PUZZLE_TRIES, Puzzle, PuzzleBoard, PuzzleTitle, SharedResult, Solvers,
    Streak, TryState,
};
pub(crate) use rating::{Rating, RatingChange, Score};
pub(crate) use records::{GameList, Leaderboard, Ranked, Ranking, Record, SeasonEnd, Stats, Tally};
pub(crate) use refusal::Refusal;
pub(crate) use request::{Action, Audience, Caller, Placement, Request};
pub(crate) use review::{Assessment, Judgement, Review, Slip, Summary};
pub(crate) use settings::{DailyChange, DailyChannel, Settings, SettingsChange};
pub(crate) use stopwatch::{PlayTime, StopwatchId, TurnStart};
