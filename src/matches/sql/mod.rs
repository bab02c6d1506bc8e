//! The tables of matches, offers, seats and stopwatches.

mod cleanup;
mod clocks;
mod reading;
mod results;
mod row;
mod seats;
mod statements;
#[cfg(test)]
mod tests;
mod writing;

pub(crate) use self::cleanup::FORGET_SERVER;
pub(crate) use self::results::Results;
pub(crate) use self::seats::Seats;
pub(crate) use self::writing::Written;
