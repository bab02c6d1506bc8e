//! An edit that failed in such a way that Discord may yet carry it out, over a newer one.
//!
//! Nothing can call it back. So the newest version is sent once more when the edit has had time
//! to land. Until then a newer version does not count as shown.

use std::time::Duration;

use tokio::time::Instant;

const TIME_TO_LAND: Duration = Duration::from_secs(15);
const TRIED_FOR: Duration = Duration::from_hours(1);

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

    /// Whether the edit may still land.
    pub fn is_waiting(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| Instant::now() < pending.1)
    }

    /// Whether it is time to send the message again. If that cannot be drawn, it is given up in the end.
    pub fn is_due(&self) -> bool {
        self.pending
            .as_ref()
            .is_some_and(|pending| (pending.1..pending.1 + TRIED_FOR).contains(&Instant::now()))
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
