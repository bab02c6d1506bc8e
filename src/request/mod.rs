//! What passes between a front end and a feature: who asks, by which command, and the answer or the refusal.

mod answer;
mod caller;
mod command;
mod limits;
mod moves;
mod options;
mod refusal;
mod rules;

pub(crate) use self::answer::{Answer, Placement, Plan, Shown, Suggestion};
pub(crate) use self::caller::{Audience, Caller, Manages};
pub(crate) use self::command::{Command, Parent, Typist};
pub(crate) use self::limits::{Post, PostLimits};
pub(crate) use self::moves::{play_move, read_move};
pub(crate) use self::options::{Argument, LONGEST_TEXT, OptionKind, Someone, is_too_long, plain};
pub(crate) use self::refusal::{Refusal, Result};
pub(crate) use self::rules::read_rules;
