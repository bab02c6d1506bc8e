//! A public message that belongs to no match.

use super::{Delivery, PuzzleTitle, SeasonEnd, Solvers, Standings, Topic};
use crate::base::{Link, Place};

#[derive(Clone, Debug)]
pub(crate) struct Post {
    pub topic: Topic,
    pub version: u32,
    pub place: Place,
    /// What Discord suggested as its language. A setting outranks it.
    pub locale: Box<str>,
    pub delivery: Delivery,
}

/// It is not stored with the post, but read afresh from what the post is about.
#[derive(Clone, Debug)]
pub(crate) enum PostContent {
    SeasonEnd(SeasonEnd),
    Standings(Standings),
    /// With the way to the final standings.
    Podium(Standings, Link),
    /// With those who solved the day before's.
    Daily(PuzzleTitle, Solvers),
}

impl Post {
    pub fn new(topic: Topic, place: Place, locale: &str) -> Self {
        Self { topic, version: 1, place, locale: locale.into(), delivery: Delivery::default() }
    }

    pub fn link(&self) -> Link {
        Link { place: self.place, message: self.delivery.message }
    }
}
