//! What rings when, on a clock that the tests move.

use tokio::time::{Instant, advance};

use super::*;
use crate::matches::testing::{challenge, game};

/// One open match on a shard that is listening.
struct Timed {
    clocks: Clocks,
    open: Match,
    start: Instant,
}

impl Timed {
    fn new(open: Match) -> Self {
        let clocks = Clocks::default();
        clocks.serve(Shards::all(1));
        clocks.report(0, Hearing::Until(Instant::now()));
        clocks.follow(&open);
        Self { clocks, open, start: Instant::now() }
    }

    /// A game whose board has just been shown.
    fn shown(seconds: u32) -> Self {
        let timed = Self::new(Match { seconds, ..game(1, 2, "b2 a1") });
        timed.arrive(true);
        timed
    }

    fn arrive(&self, is_shown: bool) {
        self.clocks.note_arrival(Address::of(&self.open), self.open.version, is_shown);
    }

    /// Lets time pass with Discord heard all along. Returns each duty with the second in which it fell due.
    async fn listen(&self, seconds: u64) -> Vec<(u64, Duty)> {
        self.pass(seconds, || Hearing::Until(Instant::now())).await
    }

    async fn pass(&self, seconds: u64, hearing: impl Fn() -> Hearing) -> Vec<(u64, Duty)> {
        let mut duties = Vec::new();
        for _ in 0..seconds {
            advance(Duration::from_secs(1)).await;
            self.clocks.report(0, hearing());
            for at in self.clocks.due(10) {
                let duty = self.clocks.duty(at);
                duties.extend(duty.map(|duty| (self.start.elapsed().as_secs(), duty)));
                match duty {
                    Some(Duty::TimeOut | Duty::GiveUp) => self.clocks.remove(at),
                    _ => self.clocks.rearm(at, duty),
                }
            }
        }
        duties
    }

    fn seconds_left(&self) -> i64 {
        self.clocks.deadline(&self.open).unwrap() - clock::now().as_second()
    }
}

const FIRST: Duty = Duty::Remind(Reminder::First);
const LAST: Duty = Duty::Remind(Reminder::Last);

#[tokio::test(start_paused = true)]
async fn reminders_and_the_time_out_come_at_their_seconds() {
    for (seconds, expected) in [
        (30, vec![(15, FIRST), (30, Duty::TimeOut)]),
        (60, vec![(30, FIRST), (60, Duty::TimeOut)]),
        (61, vec![(60, FIRST), (61, Duty::TimeOut)]),
        (3599, vec![(60, FIRST), (3599, Duty::TimeOut)]),
        (3600, vec![(10, FIRST), (3300, LAST), (3600, Duty::TimeOut)]),
    ] {
        assert_eq!(Timed::shown(seconds).listen(u64::from(seconds) + 10).await, expected);
    }
}

#[tokio::test(start_paused = true)]
async fn a_challenge_expires_with_no_reminder() {
    let timed = Timed::new(challenge(1, 2));
    timed.arrive(true);
    assert_eq!(timed.listen(130).await, [(120, Duty::TimeOut)]);
}

#[tokio::test(start_paused = true)]
async fn a_turn_begins_only_when_its_own_board_is_shown() {
    let timed = Timed::new(Match { seconds: 30, version: 3, turn: 3, ..game(1, 2, "b2 a1") });
    timed.clocks.note_arrival(Address::of(&timed.open), 2, true);
    assert_eq!(timed.listen(400).await, [(5, Duty::Announce), (305, Duty::Announce)]);
    timed.arrive(true);
    assert_eq!(timed.listen(10).await, []);
    // Showing it again gives no time back.
    timed.arrive(true);
    assert_eq!(timed.listen(30).await, [(415, FIRST), (430, Duty::TimeOut)]);
}

#[tokio::test(start_paused = true)]
async fn a_board_with_no_route_is_given_up_after_four_turns_unless_a_click_shows_it() {
    for (is_clicked, expected) in [(false, (120, Duty::GiveUp)), (true, (149, Duty::TimeOut))] {
        let timed = Timed::new(Match { seconds: 30, ..game(1, 2, "b2 a1") });
        timed.arrive(false);
        assert_eq!(timed.listen(119).await, []);
        timed.arrive(is_clicked);
        assert_eq!(timed.listen(40).await.pop(), Some(expected));
    }
}

#[tokio::test(start_paused = true)]
async fn a_silence_rings_nothing_and_its_time_is_given_back() {
    let timed = Timed::shown(30);
    timed.listen(29).await;
    let last_heard = Instant::now();
    assert_eq!(timed.pass(10, || Hearing::Until(last_heard)).await, []);
    assert_eq!(timed.seconds_left(), 0);
    assert_eq!(timed.pass(100, || Hearing::Deaf).await, []);
    assert_eq!(timed.seconds_left(), 1);
    // The first report only starts the stopwatch again.
    assert_eq!(timed.listen(5).await, [(141, Duty::TimeOut)]);
}

#[tokio::test(start_paused = true)]
async fn a_suspended_process_costs_no_time() {
    let timed = Timed::shown(30);
    timed.listen(10).await;
    advance(Duration::from_hours(1)).await;
    assert_eq!((timed.listen(1).await, timed.seconds_left()), (Vec::new(), 20));
}

#[tokio::test(start_paused = true)]
async fn a_failure_of_the_store_starts_the_turn_over() {
    let timed = Timed::shown(30);
    timed.listen(29).await;
    timed.clocks.invalidate(Address::of(&timed.open));
    timed.clocks.follow(&timed.open);
    assert_eq!(timed.listen(40).await, [(59, Duty::TimeOut)]);
}

#[tokio::test(start_paused = true)]
async fn a_turn_from_another_process_keeps_the_time_that_it_has_used() {
    let timed = Timed::new(Match { seconds: 3600, reminded: 1, ..game(1, 2, "b2 a1") });
    timed.clocks.remove(Address::of(&timed.open));
    assert!(timed.clocks.take_up(&timed.open, Some(3_290_000), true));
    assert!(!timed.clocks.take_up(&timed.open, Some(0), false));
    assert_eq!(timed.listen(400).await, [(10, LAST), (310, Duty::TimeOut)]);
}
