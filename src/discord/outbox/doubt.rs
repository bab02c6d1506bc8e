//! An edit that Discord may yet carry out, over a newer one.
//!
//! Nothing can call it back. So the newest version is sent once more when it has had its time, and
//! until then a newer version does not count as shown: its clock waits, and a restart sends it again.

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
    /// `version` is `None` where nothing should wait for the resend.
    pub fn raise(&mut self, version: Option<u32>) {
        let oldest = self.last_sure(version.unwrap_or(u32::MAX));
        self.pending = Some(Box::new((oldest, Instant::now() + TIME_TO_LAND)));
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// Once `shown` has been sent, the oldest version that its message could end up with.
    pub fn last_sure(&self, shown: u32) -> u32 {
        self.pending.as_deref().map_or(shown, |&(oldest, _)| shown.min(oldest))
    }

    /// Returns true once, when the resend falls due.
    pub fn fall_due(&mut self) -> bool {
        let is_due = self.pending.take_if(|pending| pending.1 <= Instant::now()).is_some();
        self.calls_for_resend |= is_due;
        is_due
    }

    pub fn calls_for_resend(&self) -> bool {
        self.calls_for_resend
    }

    pub fn note_sent(&mut self) {
        self.calls_for_resend = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_oldest_edit_is_doubted_until_the_last_has_had_its_time() {
        let mut doubt = Doubt::default();
        for version in [Some(5), None, Some(7)] {
            doubt.raise(version);
            tokio::time::advance(TIME_TO_LAND / 2).await;
            assert_eq!((doubt.fall_due(), doubt.last_sure(4), doubt.last_sure(8)), (false, 4, 5));
        }
        tokio::time::advance(TIME_TO_LAND / 2).await;
        assert_eq!((doubt.fall_due(), doubt.fall_due(), doubt.last_sure(8)), (true, false, 8));
        assert!(doubt.calls_for_resend());
    }
}
