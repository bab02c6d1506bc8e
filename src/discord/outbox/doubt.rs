//! An edit that failed in such a way that Discord may yet carry it out, over a newer one.
//!
//! Nothing can call it back. So the message stays owed, and its newest version is sent once more
//! when the edit has had time to land. Until then a newer version does not count as shown.

use std::time::Duration;

use tokio::time::Instant;

const TIME_TO_LAND: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) struct Doubt {
    /// The oldest version that may land, and when the last such edit will have had its time.
    pending: Option<Box<(u32, Instant)>>,
    calls_for_resend: bool,
}

impl Doubt {
    pub fn raise(&mut self, version: u32) {
        self.pending = Some(Box::new((self.last_sure(version), Instant::now() + TIME_TO_LAND)));
    }

    /// Whether the message has still to be sent once more.
    pub fn is_open(&self) -> bool {
        self.pending.is_some() || self.calls_for_resend
    }

    /// Whether it is still too early for that.
    pub fn is_waiting(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| Instant::now() < pending.1)
    }

    /// Once `shown` has been sent, the oldest version that its message could end up with.
    pub fn last_sure(&self, shown: u32) -> u32 {
        self.pending.as_deref().map_or(shown, |&(oldest, _)| shown.min(oldest))
    }

    /// If the edit has had its time, the next version to be sent ends the doubt.
    pub fn fall_due(&mut self) {
        self.calls_for_resend |= self.pending.take_if(|pending| pending.1 <= Instant::now()).is_some();
    }

    pub fn calls_for_resend(&self) -> bool {
        self.calls_for_resend
    }

    pub fn note_sent(&mut self) {
        self.calls_for_resend = false;
    }
}
