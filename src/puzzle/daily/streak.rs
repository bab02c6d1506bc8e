//! Days in a row on which a person solved the puzzle. A day on which the bot never served is passed over.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::attempt::TRIES;
use crate::base::{Tasks, UserId};
use crate::puzzle::day::Day;
use crate::puzzle::puzzles::Puzzles;
use crate::puzzle::task::TryState;
use crate::store::{Result, Row, Session, Statement};

const CHECK_UNTIL_NOTED_EVERY: Duration = Duration::from_secs(1);
/// The system's date may be changed meanwhile, so it does not sleep until midnight.
const CHECK_THE_DATE_EVERY: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub current: usize,
    pub best: usize,
}

/// Each is the first and the last of a run of days.
pub(super) struct DaysServed(Vec<(Day, Day)>);

impl DaysServed {
    pub fn last_before(&self, day: Day) -> Day {
        let runs = self.0.iter().filter(|&&(first, _)| first < day);
        runs.map(|&(_, last)| last).max().unwrap_or(day).min(day.before(1))
    }
}

impl Streak {
    /// `results` has the earliest day first, and whether each finished puzzle was solved. A streak
    /// stands through `day` until that day's puzzle is failed.
    fn on(day: Day, results: &[(Day, bool)], served: &DaysServed) -> Self {
        let (mut streak, mut last) = (Self::default(), None);
        for &(finished, is_solved) in results.iter().filter(|(finished, _)| *finished <= day) {
            let before = if last >= Some(served.last_before(finished)) { streak.current } else { 0 };
            streak.current = if is_solved { before + 1 } else { 0 };
            (streak.best, last) = (streak.best.max(streak.current), Some(finished));
        }
        if last >= Some(served.last_before(day)) { streak } else { Self { current: 0, ..streak } }
    }
}

impl Puzzles {
    /// Notes each day on which the bot `is_serving`, whether or not anyone opens the puzzle.
    pub fn note_days_served(
        self: &Arc<Self>,
        is_serving: impl Fn() -> bool + Send + 'static,
        tasks: &mut Tasks,
    ) {
        let puzzles = Arc::clone(self);
        tasks.spawn("note the days served", async move {
            let mut noted = None;
            loop {
                let day = Day::today();
                if noted != Some(day) && is_serving() {
                    if let Err(error) = puzzles.store.session().write(noting_served(day).into()).await {
                        tracing::warn!("could not note that the puzzle was served today: {error}");
                        sleep(CHECK_THE_DATE_EVERY).await;
                        continue;
                    }
                    tracing::debug!("{} counts toward streaks", day.date());
                    noted = Some(day);
                }
                let pause = if noted == Some(day) { CHECK_THE_DATE_EVERY } else { CHECK_UNTIL_NOTED_EVERY };
                sleep(pause.min(day.time_left())).await;
            }
        });
    }
}

impl Session<'_> {
    /// A streak is counted afresh each time, since yesterday's puzzle can be finished after today's.
    pub async fn streak(self, player: UserId, day: Day) -> Result<Streak> {
        let sql = "SELECT day, state FROM attempts WHERE player = $player \
                   AND (state = 'solved' OR (state = 'refuted' AND tries >= $tries)) ORDER BY day";
        let result =
            |row: &Row| Ok((Day(row.get("day")?), row.named::<TryState>("state")? == TryState::Solved));
        let results = self.all(Statement::new(sql).with("player", player).with("tries", TRIES), result);
        let (results, served) = tokio::try_join!(results, self.days_served())?;
        Ok(Streak::on(day, &results, &served))
    }

    pub(super) async fn days_served(self) -> Result<DaysServed> {
        let run = |row: &Row| Ok((Day(row.get("first_day")?), Day(row.get("last_day")?)));
        self.all(Statement::new("SELECT * FROM days_served"), run).await.map(DaysServed)
    }
}

/// Nothing is known of the days before the first that is noted, so they all count as served.
pub(super) fn noting_served(day: Day) -> [Statement; 2] {
    [
        "UPDATE days_served SET last_day = $day WHERE last_day = $day - 1",
        "INSERT INTO days_served (first_day, last_day) \
         SELECT CASE WHEN EXISTS (SELECT 1 FROM days_served) THEN $day ELSE 0 END, $day \
         WHERE NOT EXISTS (SELECT 1 FROM days_served WHERE $day BETWEEN first_day AND last_day) ON CONFLICT DO NOTHING",
    ]
    .map(|sql| Statement::new(sql).with("day", day.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::new_store;

    fn current_streaks(results: &[(i32, bool)], served: &DaysServed) -> Vec<usize> {
        let results: Vec<_> = results.iter().map(|&(day, is_solved)| (Day(day), is_solved)).collect();
        (0..=10).map(|day| Streak::on(Day(day), &results, served).current).collect()
    }

    #[test]
    fn a_streak_ends_at_a_missed_day_or_a_failed_one() {
        let results = [(1, true), (2, true), (3, true), (5, true), (6, false), (7, true), (8, true)];
        for served in [DaysServed(Vec::new()), DaysServed(vec![(Day(0), Day(10))])] {
            assert_eq!(current_streaks(&results, &served), [0, 1, 2, 3, 3, 1, 0, 1, 2, 2, 0]);
        }
    }

    #[tokio::test]
    async fn a_day_that_was_never_served_counts_against_nobody() {
        let store = new_store().await;
        for day in [3, 3, 6, 7, 7, 9, 10] {
            store.session().write(noting_served(Day(day)).into()).await.unwrap();
        }
        let served = store.session().days_served().await.unwrap();
        let results = [(1, true), (3, true), (6, true)];
        assert_eq!(current_streaks(&results, &served), [0, 1, 1, 1, 1, 1, 2, 2, 0, 0, 0]);
    }
}
