//! `/ttt stats`: a player's records, with a line from each other feature.

use super::features::App;
use crate::puzzle::{Day, Streak};
use crate::records::{Stats, stats_screen};
use crate::request::{Answer, Caller, Refusal, Result, Someone};
use crate::screen::{Reply, Words};
use crate::store::Session;
use crate::{arena, puzzle};

impl App {
    pub(super) async fn stats(
        &self,
        db: Session<'_>,
        caller: &Caller,
        player: Option<Someone>,
    ) -> Result<Answer> {
        let Someone::Person(player) = player.unwrap_or(Someone::Person(caller.user)) else {
            return Err(Refusal::new("bot-stats"));
        };
        let (stats, streak, arenas_won) = tokio::try_join!(
            Stats::read(db, caller, player),
            db.streak(player, Day::today()),
            db.arenas_won(caller.place.guild, player)
        )?;
        Ok(screen(self.settings.words_for_records(caller), &stats, streak, arenas_won).into())
    }
}

fn screen(words: Words, stats: &Stats, streak: Streak, arenas_won: i64) -> Reply {
    stats_screen(
        words,
        stats,
        puzzle::stats_line(words, streak).as_deref(),
        arena::wins_line(words, arenas_won).as_deref(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Named;
    use crate::computer::Level;
    use crate::game::Mode;
    use crate::records::{Rating, Record, Tally};
    use crate::testing::{assert_fits, id};

    #[test]
    fn an_arena_won_with_no_record_is_shown() {
        let stats = Stats { player: id(1), on_server: true, records: Vec::new(), head_to_head: None };
        let shown = screen(Words::english(), &stats, Streak { current: 0, best: 0 }, 1).content;
        assert!(shown.contains("Arenas won: 1"), "{shown}");
    }

    #[test]
    fn the_fullest_stats_fit() {
        let tally = Tally { wins: 9999, losses: 9999, draws: 9999 };
        let levels = || Level::ALL.iter().copied().map(Some).chain([None]);
        let record = |mode: Option<Mode>, level: Option<Level>| Record {
            mode,
            level,
            tally,
            streak: 100,
            best_streak: 100,
            rating: (level.is_none() && mode.is_some()).then_some(Rating::NEWCOMER),
        };
        let records = Mode::ALL
            .iter()
            .copied()
            .map(Some)
            .chain([None])
            .flat_map(|mode| levels().map(move |level| record(mode, level)))
            .collect();

        let stats = Stats {
            player: id(u64::MAX),
            on_server: true,
            records,
            head_to_head: Some((id(u64::MAX), tally)),
        };
        let streak = Streak { current: 9999, best: 9999 };
        Words::all().for_each(|words| assert_fits(&screen(words, &stats, streak, 9999)));
    }
}
