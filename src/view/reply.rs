//! A message, in no front end's terms.

use std::collections::BTreeSet;

use super::button::Button;
use crate::base::UserId;
use crate::model::Marks;

#[derive(Clone, Debug, Default)]
pub(crate) struct Reply {
    pub content: String,
    pub rows: Vec<Vec<Button>>,
    /// Nobody else is notified.
    pub pings: Vec<UserId>,
    /// Where it uses a server's own marks.
    pub fallback: Option<Box<Fallback>>,
}

/// A reply drawn with the default marks, in case Discord refuses the server's.
#[derive(Clone, Debug)]
pub(crate) struct Fallback {
    pub instead_of: Marks,
    pub reply: Reply,
}

impl Reply {
    /// Everyone who is mentioned. No reply holds a user's text, so each mention is one of ours.
    pub fn named(&self) -> BTreeSet<UserId> {
        self.content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok()).collect()
    }

    pub fn names_anyone_unpinged(&self) -> bool {
        self.named().iter().any(|user| !self.pings.contains(user))
    }
}
