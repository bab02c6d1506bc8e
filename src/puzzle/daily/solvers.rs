//! Who is named in a server's post. Those whom the server excludes are left out.

use crate::base::{GuildId, UserId};
use crate::puzzle::day::Day;
use crate::store::{Result, Row, Session, Statement, readable};

/// As many as a message can name beside the largest board.
pub(super) const MOST_SOLVERS_NAMED: u32 = 30;
pub(super) const STREAKS_NAMED: u32 = 3;

#[derive(Clone, Debug)]
pub(super) struct Solvers {
    /// The first few with their tries, in order of fewest tries and then of time.
    pub first: Vec<(UserId, u32)>,
    pub count: usize,
    /// The longest that still stand, of those who solved this puzzle or the last on the server.
    pub streaks: Vec<(UserId, u32)>,
}

impl Session<'_> {
    pub(super) async fn solvers(self, guild: GuildId, day: Day) -> Result<Solvers> {
        let solvers = "SELECT player, tries AS figure, COUNT(*) OVER () AS total FROM attempts \
                       WHERE guild = $guild AND day = $day AND player NOT IN (SELECT player FROM exclusions WHERE guild = $guild) \
                       ORDER BY tries, solved_at, player LIMIT $solvers";
        let streaks = "SELECT DISTINCT here.player AS player, COALESCE(today.streak, here.streak) AS figure FROM attempts AS here \
                       LEFT JOIN attempts AS today ON today.player = here.player AND today.day = $day \
                       WHERE here.guild = $guild AND here.day IN ($day, $day_before) AND COALESCE(today.streak, here.streak) > 0 \
                           AND here.player NOT IN (SELECT player FROM exclusions WHERE guild = $guild) \
                       ORDER BY 2 DESC, 1 LIMIT $streaks";
        let day_before = self.days_served().await?.last_before(day);
        let query = |sql| {
            let statement =
                Statement::new(sql).with("guild", guild).with("day", day.0).with("day_before", day_before.0);
            statement.with("solvers", MOST_SOLVERS_NAMED).with("streaks", STREAKS_NAMED)
        };
        let read = |row: &Row| Ok((row.id("player")?, row.get("figure")?));
        let (rows, streaks) = tokio::try_join!(self.read(query(solvers)), self.all(query(streaks), read))?;
        let count: u32 = rows.first().map_or(Ok(0), |row| row.get("total"))?;
        Ok(Solvers { first: readable(&rows, read), count: count as usize, streaks })
    }
}
