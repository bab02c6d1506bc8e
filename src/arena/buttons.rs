//! An arena's buttons, and their ids.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::standings::ArenaId;
use crate::base::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    pub(super) id: ArenaId,
    pub(super) key: Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Key {
    /// Play, or Next game.
    #[strum(serialize = "play")]
    Join,
    Leave,
    #[strum(serialize = "place")]
    OwnPlace,
    End,
    #[strum(serialize = "confirm")]
    ConfirmEnd,
}

impl Press {
    pub fn read(id: &[&str]) -> Option<Self> {
        let ["1", "arena", id, key] = *id else { return None };
        Some(Self { id: id.parse().ok()?, key: Key::from_name(key)? })
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1:arena:{}:{}", self.id, self.key.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_id, id};

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        for (word, key) in [
            ("play", Key::Join),
            ("leave", Key::Leave),
            ("place", Key::OwnPlace),
            ("end", Key::End),
            ("confirm", Key::ConfirmEnd),
        ] {
            assert_id(&format!("1:arena:77:{word}"), Press { id: id(77), key }, Press::read);
        }
    }
}
