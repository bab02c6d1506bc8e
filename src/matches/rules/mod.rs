//! Who may do what to a match, and what happens then. Nothing here uses the store or the network.

mod challenges;
mod change;
mod moves;
mod offers;
mod posts;
#[cfg(test)]
mod tests;

pub(crate) use self::challenges::{
    Amendment, accept_as_seen, amend, ask_rematch, decline, opening_stage, outdated, play_computer, rematch,
    seconds_open, try_out,
};
pub(crate) use self::change::{Change, Happened};
pub(crate) use self::moves::{check_turn, give_up, leave, play_cell, stop, supersede, take_hint, time_out};
pub(crate) use self::offers::{
    answer_offer, check_may_offer, decline_offer, grant, make_offer, undo_at_once,
};
pub(crate) use self::posts::{post_of, redeemed_post};
