//! The tables of matches, offers, slots and stopwatches.

mod cleanup;
mod clocks;
mod reading;
mod results;
mod row;
mod slots;
mod statements;
#[cfg(test)]
mod tests;
mod writing;

pub(crate) use self::cleanup::FORGET_SERVER;
pub(crate) use self::results::Results;
pub(crate) use self::slots::Slots;
pub(crate) use self::writing::Written;
