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
mod puzzle;
mod rating;
mod records;
mod refusal;
mod request;
mod review;
mod shards;
mod uptime;

pub(crate) use arena::{
    Arena, ArenaGame, ArenaPhase, Entrant, LONGEST_ARENA_MINUTES, MOST_ENTRANTS, Standings,
};
pub use choices::Level;
pub(crate) use choices::{Clock, First, HelpPage, Named};
pub(crate) use command::{
    COMMANDS, Command, CommandSpec, DailyChange, MARK_OPTIONS, Parent, SettingsChange, Start, TURN_SECONDS,
};
pub(crate) use day::Day;
pub(crate) use delivery::{Arrival, Delivery, Link, Receipt, Reminder, Subject, Topic};
pub(crate) use ending::{DrawReason, Ending, Rematch, Verdict};
pub(crate) use ids::{ArenaId, ChannelId, GuildId, MatchId, MessageId, UserId};
pub(crate) use marks::{Emoji, Marks};
pub(crate) use matches::{Challenge, LONG_CLOCK, Lapse, Match, Place, Stage, Terms, WAIT_AFTER_DECLINE};
pub(crate) use moves::{play_move, read_move};
pub(crate) use offer::{Offer, OfferKind, OfferMessage, OfferState};
pub(crate) use options::{Argument, Opponent, OptionKind, plain};
pub(crate) use outcome::{Answer, Board, Done, News, Notice, Outcome, Placement};
pub(crate) use play::{Play, Player, Series, Stamp};
pub(crate) use post::{Post, PostContent};
pub(crate) use puzzle::{
    Attempt, MOST_SOLVERS_NAMED, PUZZLE_TRIES, Puzzle, PuzzleBoard, PuzzleTitle, SharedResult, Solvers,
    Streak, TryState,
};
pub(crate) use rating::{Rating, RatingChange, Score};
pub(crate) use records::{
    DailyChannel, GameList, Leaderboard, Ranked, Ranking, Record, SeasonEnd, Settings, Stats, Tally,
};
pub(crate) use refusal::Refusal;
pub(crate) use request::{
    Action, ArenaKey, Audience, Caller, Key, KeypadKey, Press, PuzzleKey, Request, Step,
};
pub(crate) use review::{Assessment, Judgement, Review, Slip, Summary};
pub(crate) use shards::{Hearing, Shards};
pub(crate) use uptime::{Span, TurnStart};
