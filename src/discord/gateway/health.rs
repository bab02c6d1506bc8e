//! Judges a shard's client by the signs that serenity makes public.

use std::time::Duration;

use serenity::all::ConnectionStage;
use tokio::time::Instant;

use super::dial::Greeting;
use crate::base::Hearing;
use crate::discord::allowance::Allowance;

pub(super) const CHECK_EVERY: Duration = Hearing::REPORT_EVERY;
/// Stalls are counted in checks rather than in time, so that a suspended process is not mistaken for one.
const STALL_ENDS_CLIENT: u32 = 8;
/// How much longer than the trial a client's own dial may take.
const DIAL_MARGIN: Duration = Duration::from_secs(3);
/// A client identifies as soon as it is greeted, which is within this time of its dial.
const GREETING_TIME: Duration = Duration::from_secs(2);
/// For a dial and its READY, or for a resume.
const HANDSHAKE_TIME: Duration = Duration::from_secs(15);
/// How late the answer to a heartbeat may be.
const HEARTBEAT_MARGIN: Duration = Duration::from_secs(5);
/// A click that was held up as long as this would have missed Discord's deadline.
const PROBE_STOPS_CLOCKS: Duration = Duration::from_secs(3);
const PROBE_ENDS_CLIENT: Duration = Duration::from_secs(10);
/// With the burst, that is at most 45 of the 120 messages that a connection may send in a minute.
const PROBE_INTERVAL: Duration = Duration::from_millis(1500);
const PROBE_BURST: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Signs {
    /// Counted by a timer on the client's own runtime.
    pub ticks: u64,
    pub last_event: Option<Instant>,
    /// The last READY or RESUMED.
    pub last_handshake: Option<Instant>,
    /// `None` until the dial has succeeded.
    pub runner: Option<Runner>,
}

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub stage: ConnectionStage,
    /// It changes with each heartbeat that is answered.
    pub latency: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    /// All that Discord sent up to this moment has arrived.
    Listening(Instant),
    /// It hears nothing, but may do so soon.
    Waiting,
    /// Its dial has failed or hangs, so it has spent no session.
    Undialled,
    /// It must be replaced, for this reason.
    Unwell(&'static str),
}

pub(super) struct Health {
    heartbeat: Duration,
    dial_by: Instant,
    dialled: Option<Instant>,
    ticks: u64,
    checks_since_tick: u32,
    latency: Option<Duration>,
    last_connected: Instant,
    /// `None` until READY.
    last_heard: Option<Instant>,
    /// When the extra heartbeat that awaits its answer was asked for.
    probe: Option<Instant>,
    probes: Allowance,
}

impl Health {
    /// `trial` is how the trial dial went.
    pub fn new(trial: Greeting, now: Instant) -> Self {
        Self {
            heartbeat: trial.heartbeat,
            dial_by: now + trial.took + DIAL_MARGIN,
            dialled: None,
            ticks: 0,
            checks_since_tick: 0,
            latency: None,
            last_connected: now,
            last_heard: None,
            probe: None,
            probes: Allowance::new(PROBE_INTERVAL),
        }
    }

    /// Returns whether to send an extra heartbeat, given how long a silence the clocks can bear.
    pub fn begin_probe(&mut self, patience: Duration, now: Instant) -> bool {
        let is_due = self.probe.is_none()
            && self.last_heard.is_some_and(|heard| now - heard >= patience)
            && self.probes.wait(PROBE_BURST, now).is_zero();
        if is_due {
            self.probe = Some(now);
            self.probes.spend(now);
        }
        is_due
    }

    /// It does not wait for READY, or a shard that never gets one would hold up the others.
    pub fn has_identified(&self, now: Instant) -> bool {
        self.last_heard.is_some() || self.dialled.is_some_and(|dialled| now - dialled > GREETING_TIME)
    }

    pub fn check(&mut self, signs: Signs, now: Instant) -> Condition {
        let Some(Runner { stage, latency }) = signs.runner else {
            return if now > self.dial_by { Condition::Undialled } else { Condition::Waiting };
        };
        self.dialled.get_or_insert(now);
        let ticked = std::mem::replace(&mut self.ticks, signs.ticks) != signs.ticks;
        self.checks_since_tick = if ticked { 0 } else { self.checks_since_tick + 1 };
        // A probe is lost with the socket that it was sent on.
        self.probe.take_if(|asked| signs.last_handshake > Some(*asked));
        if std::mem::replace(&mut self.latency, latency) != latency && latency.is_some() {
            // An answer vouches only for what was sent before its question.
            let asked = self.probe.take().unwrap_or(now);
            self.last_heard = self.last_heard.map(|heard| heard.max(asked));
        }
        // While a probe is out, an event may be the first of many that were held up.
        if self.probe.is_none() {
            self.last_heard = self.last_heard.max(signs.last_event);
        }
        let unanswered = self.probe.map_or(Duration::ZERO, |asked| now - asked);

        match (stage, self.last_heard) {
            _ if self.checks_since_tick >= STALL_ENDS_CLIENT => Condition::Unwell("its socket was closed"),
            // serenity publishes this stage only once a redial has failed.
            (ConnectionStage::Connecting, _) => Condition::Unwell("it could not redial"),
            (ConnectionStage::Connected, Some(last_heard)) => {
                self.last_connected = now;
                let is_overdue = match self.probe {
                    Some(_) => unanswered > PROBE_ENDS_CLIENT,
                    None => now - last_heard > self.heartbeat.saturating_add(HEARTBEAT_MARGIN),
                };
                if is_overdue {
                    Condition::Unwell("its socket fell silent")
                } else if unanswered > PROBE_STOPS_CLOCKS {
                    Condition::Waiting
                } else {
                    Condition::Listening(last_heard)
                }
            }
            _ if now - self.last_connected > HANDSHAKE_TIME => {
                Condition::Unwell("its handshake was not answered")
            }
            _ => Condition::Waiting,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first verdict of `Unwell` in two minutes of checks, with the second in which it came.
    fn first_trouble(
        signs_at: impl Fn(u64) -> (u64, ConnectionStage, Option<u64>),
    ) -> Option<(u64, &'static str)> {
        let start = Instant::now();
        let mut health =
            Health::new(Greeting { heartbeat: Duration::from_millis(41_250), took: Duration::ZERO }, start);
        (1..480).find_map(|check| {
            let (ticks, stage, latency) = signs_at(check);
            let runner = Some(Runner { stage, latency: latency.map(Duration::from_micros) });
            match health.check(
                Signs { ticks, last_event: Some(start), last_handshake: Some(start), runner },
                start + Duration::from_millis(250 * check),
            ) {
                Condition::Unwell(reason) => Some((check / 4, reason)),
                _ => None,
            }
        })
    }

    #[test]
    fn each_sign_of_trouble_is_seen_in_time_and_a_quiet_shard_is_left_alone() {
        use ConnectionStage::{Connected, Connecting, Resuming};
        assert_eq!(first_trouble(|check| (check, Connected, Some(check / 168))), None);
        assert_eq!(first_trouble(|check| (check, Connected, None)), Some((46, "its socket fell silent")));
        assert_eq!(first_trouble(|_| (0, Connected, None)), Some((2, "its socket was closed")));
        assert_eq!(first_trouble(|check| (check, Connecting, None)), Some((0, "it could not redial")));
        assert_eq!(
            first_trouble(|check| (check, Resuming, None)),
            Some((15, "its handshake was not answered"))
        );
    }

    /// Each check's verdict and whether it sent a probe, over a minute. The first `answers` probes
    /// are answered by the next check.
    fn probing(patience: Duration, answers: u64) -> (Instant, Vec<(Condition, bool)>) {
        let (start, mut answered) = (Instant::now(), 0);
        let mut health =
            Health::new(Greeting { heartbeat: Duration::from_millis(41_250), took: Duration::ZERO }, start);
        let check = |check: u32| {
            let (now, ready) = (start + CHECK_EVERY * check, Some(start));
            let latency = Some(Duration::from_micros(answered)).filter(|_| answered > 0);
            let runner = Some(Runner { stage: ConnectionStage::Connected, latency });
            let signs = Signs { ticks: check.into(), last_event: ready, last_handshake: ready, runner };
            let (condition, probes) = (health.check(signs, now), health.begin_probe(patience, now));
            answered = answers.min(answered + u64::from(probes));
            (condition, probes)
        };
        (start, (0..240).map(check).collect())
    }

    #[test]
    fn an_unanswered_probe_stops_the_clocks_and_then_ends_the_client() {
        let (start, checks) = probing(Duration::from_secs(5), 1);
        let at_second = |second: usize| checks[4 * second].0;
        assert_eq!(at_second(5), Condition::Listening(start));
        assert_eq!(at_second(13), Condition::Listening(start + Duration::from_secs(5)));
        assert_eq!([at_second(14), at_second(20)], [Condition::Waiting; 2]);
        assert_eq!(at_second(21), Condition::Unwell("its socket fell silent"));
    }

    #[test]
    fn the_most_eager_probing_stays_far_below_discords_limit() {
        let (_, checks) = probing(Duration::ZERO, u64::MAX);
        assert_eq!(checks.iter().filter(|(_, probes)| *probes).count(), 44);
    }
}
