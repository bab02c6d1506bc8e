//! A request's JSON, and what to send where Discord refuses a server's marks.

use crate::screen::Marks;

pub(in crate::discord) struct Body {
    pub json: Vec<u8>,
    /// The server's marks that `json` uses, and the same message without them.
    pub fallback: Option<(Marks, Vec<u8>)>,
}

impl From<Vec<u8>> for Body {
    fn from(json: Vec<u8>) -> Self {
        Self { json, fallback: None }
    }
}
