//! An answer, and where it goes.

use crate::messages::Update;
use crate::screen::Reply;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// A new message for the whole channel.
    Post,
    /// A new message for the caller alone.
    Private,
    /// In place of the message that was clicked.
    Rewrite,
}

/// What is known of an action before it is carried out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// Where its answer goes. A front end that runs short of time promises an answer there.
    pub placement: Placement,
    /// Whether it may write to the store. Only one process may carry out such an action. Two may both carry
    /// out a read, and Discord shows the first answer.
    pub writes: bool,
}

pub(crate) struct Answer {
    pub shown: Shown,
    /// What the request has changed on another message, to be sent once the answer has been.
    pub sequel: Option<Box<Update>>,
    /// Overrides the plan's placement, for an answer that turns out to need a new message.
    apart: Option<Placement>,
}

pub(crate) enum Shown {
    /// A message that is sent once.
    Reply(Reply),
    /// A message that the bot keeps up to date.
    Update(Box<Update>),
    Suggestions(Vec<Suggestion>),
}

/// For an option that is being typed.
pub(crate) struct Suggestion {
    pub label: String,
    pub value: String,
}

impl Placement {
    pub fn post_unless(is_private: bool) -> Self {
        if is_private { Self::Private } else { Self::Post }
    }
}

impl Plan {
    pub fn reading(placement: Placement) -> Self {
        Self { placement, writes: false }
    }

    pub fn writing(placement: Placement) -> Self {
        Self { placement, writes: true }
    }
}

impl Answer {
    /// A remark for the caller alone, which leaves any clicked message as it is.
    pub fn aside(reply: Reply) -> Self {
        Self { apart: Some(Placement::Private), ..reply.into() }
    }

    /// For a click that starts something new, which must not replace the clicked message.
    pub fn in_a_new_message(self) -> Self {
        Self { apart: Some(Placement::Post), ..self }
    }

    pub fn followed_by(self, sequel: Option<Update>) -> Self {
        Self { sequel: sequel.map(Box::new), ..self }
    }

    pub fn placement(&self, plan: Plan) -> Placement {
        match (self.apart.unwrap_or(plan.placement), &self.shown) {
            // The plan goes by the cache, and the message itself knows better who may see it.
            (Placement::Post | Placement::Private, Shown::Update(update)) => {
                Placement::post_unless(update.message.key.viewer.is_some())
            }
            (placement, _) => placement,
        }
    }
}

impl From<Shown> for Answer {
    fn from(shown: Shown) -> Self {
        Self { shown, sequel: None, apart: None }
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Shown::Reply(reply).into()
    }
}

impl From<Update> for Answer {
    fn from(update: Update) -> Self {
        Shown::Update(Box::new(update)).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::{Message, MessageKey};
    use crate::testing::{PLACE, id};

    #[test]
    fn a_new_message_is_as_public_as_its_subject_whatever_was_planned() {
        for (viewer, placement) in [(None, Placement::Post), (Some(id(1)), Placement::Private)] {
            let key = MessageKey { viewer, ..MessageKey::public("board", id(1), 0) };
            let answer = Answer::from(Update::new(Message::new(key, PLACE, ""), Reply::default()));
            for planned in [Placement::Post, Placement::Private] {
                assert_eq!(answer.placement(Plan::writing(planned)), placement);
            }
        }
    }
}
