//! An arena's buttons, and their ids.

use parse_display::{Display, FromStr};

use super::standings::ArenaId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("1:arena:{id}:{key}")]
pub(crate) struct Press {
    pub(super) id: ArenaId,
    pub(super) key: Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "lowercase")]
pub(super) enum Key {
    /// Joins the queue, and answers with a new seat.
    Play,
    /// Joins the queue from a seat.
    Next,
    Leave,
    Refresh,
    #[display("place")]
    OwnPlace,
    End,
    #[display("confirm")]
    ConfirmEnd,
    /// Confirms that the last games are to be cut short.
    #[display("stop")]
    ConfirmStop,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_id, id};

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        for (word, key) in [
            ("play", Key::Play),
            ("next", Key::Next),
            ("refresh", Key::Refresh),
            ("stop", Key::ConfirmStop),
            ("leave", Key::Leave),
            ("place", Key::OwnPlace),
            ("end", Key::End),
            ("confirm", Key::ConfirmEnd),
        ] {
            assert_id(&format!("1:arena:77:{word}"), Press { id: id(77), key });
        }
    }
}
