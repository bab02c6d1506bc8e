//! One turn's clock, and what it will call for next.

use strum::IntoStaticStr;

use super::stopwatch::PlayTime;
use crate::matches::state::{Address, LONG_CLOCK, Match, Play};

const REMINDER_AFTER: PlayTime = 60_000;
/// On a long clock the player is probably away, so the first reminder comes early. Two players who are both
/// watching still have time to move without being pinged.
const LONG_CLOCKS_REMINDER_AFTER: PlayTime = 10_000;
/// The last reminder comes when this fraction of a turn is left: five minutes of an hour, or two hours of a day.
const LAST_REMINDER_LEAVES_ONE_IN: PlayTime = 12;
/// How long a board may be on its way, or the computer busy, before the alarm rings to check on it.
pub(super) const CHECK_AFTER: PlayTime = 5_000;
/// A board that is owed is announced again this often, in case its delivery has been cut short.
const ANNOUNCE_EVERY: PlayTime = 300_000;
/// When a board cannot be shown, the players get this many turns' time to click an older one.
const TURNS_WITHOUT_A_BOARD: PlayTime = 4;

#[derive(Debug)]
pub(super) struct TurnClock {
    pub at: Address,
    pub turn: u32,
    pub kind: TurnKind,
    seconds: u32,
    phase: Phase,
    /// When the current phase began.
    pub since: PlayTime,
    /// Nothing is due before this, because something is being done already.
    busy_until: PlayTime,
    /// The store failed, perhaps after taking a write, so the match must be read again.
    pub in_doubt: bool,
    /// A reminder is public, and so only a public game has any.
    has_reminders: bool,
    next_reminder: Option<Reminder>,
    /// Another message has told the player that it is their turn.
    pub was_pinged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TurnKind {
    Challenge,
    BetweenPeople,
    AgainstComputer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    ComputerToMove,
    /// Whoever saved the turn is expected to show it.
    Saved,
    /// The front end has been told to show it.
    Announced,
    /// The front end has no way to show it.
    Unreachable,
    Running,
}

/// Which of a turn's reminders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
pub(crate) enum Reminder {
    First,
    /// On a long clock, shortly before time runs out.
    Last,
}

/// What must be done when the alarm rings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    Think,
    Announce,
    Remind(Reminder),
    TimeOut,
    /// The board could not be shown, and nobody has clicked.
    GiveUp,
}

impl TurnClock {
    pub fn new(open: &Match, since: PlayTime) -> Self {
        let has_reminders = open.play().is_some() && open.is_public();
        let mut clock = Self {
            at: Address::of(open),
            turn: open.turn,
            kind: match open.play().map(Play::computer) {
                None => TurnKind::Challenge,
                Some(None) => TurnKind::BetweenPeople,
                Some(Some(_)) => TurnKind::AgainstComputer,
            },
            seconds: open.seconds,
            phase: if open.computer_to_move().is_some() { Phase::ComputerToMove } else { Phase::Saved },
            since,
            busy_until: PlayTime::MIN,
            in_doubt: false,
            has_reminders,
            next_reminder: has_reminders.then_some(Reminder::First),
            was_pinged: false,
        };
        if has_reminders && open.reminded >= open.turn {
            clock.note_reminder(Reminder::First);
        }
        clock
    }

    /// `None` until its board has been shown.
    pub fn began(&self) -> Option<PlayTime> {
        (self.phase == Phase::Running).then_some(self.since)
    }

    pub fn time_left(&self, now: PlayTime) -> PlayTime {
        (self.allowance() - self.began().map_or(0, |began| now - began)).max(0)
    }

    pub fn alarm(&self) -> PlayTime {
        if self.in_doubt { self.busy_until } else { self.next_duty().0.max(self.busy_until) }
    }

    pub fn duty_at(&self, now: PlayTime) -> Option<Duty> {
        match self.next_duty() {
            (_, Duty::Remind(_)) if self.time_left(now) == 0 => Some(Duty::TimeOut),
            (_, Duty::Remind(_)) if self.is_long() && self.since + self.time_to(Reminder::Last) <= now => {
                Some(Duty::Remind(Reminder::Last))
            }
            (due, duty) => (due <= now).then_some(duty),
        }
    }

    pub fn note_arrival(&mut self, is_shown: bool, now: PlayTime) {
        self.phase = match (self.phase, is_shown) {
            (Phase::Saved | Phase::Announced | Phase::Unreachable, true) => Phase::Running,
            (Phase::Saved | Phase::Announced, false) => Phase::Unreachable,
            _ => return,
        };
        self.restart(now);
    }

    pub fn note_done(&mut self, duty: Option<Duty>, now: PlayTime) {
        match (duty, self.phase) {
            (Some(Duty::Announce), Phase::Saved | Phase::Announced) => {
                (self.phase, self.since) = (Phase::Announced, now);
            }
            (Some(Duty::Remind(reminder)), _) => self.note_reminder(reminder),
            _ => {}
        }
        self.busy_until = PlayTime::MIN;
    }

    /// Should the work on its duty fail, the alarm rings again.
    pub fn snooze(&mut self, now: PlayTime) {
        self.busy_until = now + CHECK_AFTER;
    }

    pub fn restart(&mut self, now: PlayTime) {
        self.since = now;
        if self.next_reminder.is_none() && self.has_reminders {
            self.note_reminder(Reminder::First);
        }
    }

    fn note_reminder(&mut self, sent: Reminder) {
        self.next_reminder = (sent == Reminder::First && self.is_long()).then_some(Reminder::Last);
    }

    fn allowance(&self) -> PlayTime {
        PlayTime::from(self.seconds) * 1000
    }

    fn is_long(&self) -> bool {
        self.seconds >= LONG_CLOCK
    }

    /// From the start of the turn.
    fn time_to(&self, reminder: Reminder) -> PlayTime {
        let allowance = self.allowance();
        match reminder {
            // The computer answers at once, so its opponent is still there.
            Reminder::First if self.is_long() && self.kind == TurnKind::BetweenPeople => {
                LONG_CLOCKS_REMINDER_AFTER
            }
            Reminder::First if allowance > REMINDER_AFTER => REMINDER_AFTER,
            Reminder::First => allowance / 2,
            Reminder::Last => allowance - allowance / LAST_REMINDER_LEAVES_ONE_IN,
        }
    }

    fn next_duty(&self) -> (PlayTime, Duty) {
        let allowance = self.allowance();
        let (after, duty) = match self.phase {
            Phase::ComputerToMove => (CHECK_AFTER, Duty::Think),
            Phase::Saved => (CHECK_AFTER, Duty::Announce),
            Phase::Announced => (ANNOUNCE_EVERY, Duty::Announce),
            Phase::Unreachable => (TURNS_WITHOUT_A_BOARD * allowance, Duty::GiveUp),
            Phase::Running => match self.next_reminder {
                Some(reminder) => (self.time_to(reminder), Duty::Remind(reminder)),
                None => (allowance, Duty::TimeOut),
            },
        };
        (self.since + after, duty)
    }
}
