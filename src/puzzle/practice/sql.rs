//! Each person's latest practice puzzle.

use std::time::Duration;

use super::Practice;
use crate::base::{Named, UserId, clock, made_at};
use crate::puzzle::buttons::{PracticeStamp, Wish};
use crate::puzzle::rows::{read_puzzle, read_try, with_puzzle, with_try};
use crate::store::{Result, Row, Session, Statement};

pub(crate) const FORGET_USER: &[&str] = &["DELETE FROM practice WHERE player = $user"];
/// A puzzle that has been left for longer is taken to be abandoned.
const OPEN_FOR: Duration = Duration::from_hours(1);

impl Session<'_> {
    pub(super) async fn practice(self, player: UserId) -> Result<Option<Practice>> {
        let read = |row: &Row| {
            let puzzle = read_puzzle(row)?;
            Ok(Practice {
                stamp: row.id("stamp")?,
                level: row.get("level")?,
                wish: Wish { mode: row.optional_named("wished_mode")?, win_in: row.get("wished_win_in")? },
                latest: read_try(row, "line", &puzzle)?,
                puzzle,
            })
        };
        self.one(Statement::new("SELECT * FROM practice WHERE player = $player").with("player", player), read)
            .await
    }

    pub(in crate::puzzle) async fn is_practising(self, player: UserId) -> Result<bool> {
        let query = Statement::new("SELECT stamp FROM practice WHERE player = $player AND state = 'playing'");
        let stamp = self.one(query.with("player", player), |row| row.id("stamp")).await?;
        Ok(stamp.is_some_and(|stamp| made_at(stamp) > (clock::now() - OPEN_FOR).as_millisecond()))
    }

    /// It leaves a stored level alone, which a racing move may just have changed.
    pub(super) async fn begin_practice(self, player: UserId, new: &Practice) -> Result<()> {
        let sql = "INSERT INTO practice (player, stamp, level, wished_mode, wished_win_in, mode, moves, solution, win_in, state, line) \
                   VALUES ($player, $stamp, $level, $wished_mode, $wished_win_in, $mode, $moves, $solution, $win_in, $state, $line) \
                   ON CONFLICT (player) DO UPDATE SET stamp = $stamp, wished_mode = $wished_mode, wished_win_in = $wished_win_in, \
                       mode = $mode, moves = $moves, solution = $solution, win_in = $win_in, state = $state, line = $line";
        let statement = with_puzzle(with_progress(Statement::new(sql), player, new), &new.puzzle)
            .with_text("wished_mode", new.wish.mode.map(Named::name))
            .with("wished_win_in", new.wish.win_in);
        self.execute(statement).await
    }

    /// Returns false, and does nothing, unless the stored stamp is still the one that was `read`.
    pub(super) async fn save_practice(
        self,
        player: UserId,
        read: PracticeStamp,
        next: &Practice,
    ) -> Result<bool> {
        let sql = "UPDATE practice SET stamp = $stamp, level = $level, state = $state, line = $line \
                   WHERE player = $player AND stamp = $read";
        self.write(vec![with_progress(Statement::required(sql), player, next).with("read", read)]).await
    }
}

fn with_progress(statement: Statement, player: UserId, practice: &Practice) -> Statement {
    with_try(statement, &practice.puzzle, &practice.latest)
        .with("player", player)
        .with("stamp", practice.stamp)
        .with("level", practice.level)
}
