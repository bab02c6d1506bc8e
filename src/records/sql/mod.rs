//! The tables of records, ratings and seasons. Every query names one server, or none.

mod rankings;
mod results;
mod totals;

pub(crate) use self::results::{GameResult, Rate};
pub(crate) use self::totals::{read_tally, with_score};

/// An excluded player's ratings stay, hidden, so that including them again loses nothing.
pub(crate) const ON_EXCLUSION: &str =
    "UPDATE ratings SET excluded = $excluded WHERE player = $player AND guild = $guild";
pub(crate) const FORGET_USER: &[&str] =
    &["DELETE FROM records WHERE player = $user", "DELETE FROM ratings WHERE player = $user"];
pub(crate) const FORGET_SERVER: &[&str] = &[
    "DELETE FROM records WHERE guild = $guild",
    "DELETE FROM ratings WHERE guild = $guild",
    "DELETE FROM seasons WHERE guild = $guild",
];
