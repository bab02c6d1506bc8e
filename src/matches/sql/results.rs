//! Ending a game: its row, its slots, and the records, ratings and scores that it counts in, all or nothing.

use super::{slots, statements};
use crate::base::{Locks, UserId};
use crate::game::ByMark;
use crate::matches::rules::Change;
use crate::matches::state::{Match, Stage};
use crate::matches::tournaments::Tournaments;
use crate::records::{GameResult, Rate};
use crate::store::{Result, Session, Statement, StoreError};

/// A try fails only if another process has rated one of the players since their ratings were read.
const TRIES: usize = 10;

pub(crate) struct Results {
    tournaments: &'static Tournaments,
    /// Held while a person's rating changes, so that their results need not race and retry.
    ratings: Locks<UserId>,
}

impl Results {
    pub fn new(tournaments: &'static Tournaments) -> Self {
        Self { tournaments, ratings: Locks::default() }
    }

    /// Returns whether the store still had the version before `ended`.
    pub(super) async fn record(&self, db: Session<'_>, change: &Change, ended: &mut Match) -> Result<bool> {
        let (true, [Some(x), Some(o)], Some(result)) =
            (ended.is_for_rating(), ended.people(), counted(ended))
        else {
            return db.write(self.transaction(change, ended, &Rate::Not)).await;
        };
        let _both = db
            .queue_for(async { (self.ratings.lock(x.min(o)).await, self.ratings.lock(x.max(o)).await) })
            .await?;
        for _ in 0..TRIES {
            let rate = result.rate(db).await?;
            if let Stage::Over(_, ending) = &mut ended.stage {
                (ending.ratings, ending.had_excluded_player) =
                    (rate.changes(), matches!(rate, Rate::Excluded));
            }
            if db.write(self.transaction(change, ended, &rate)).await? {
                return Ok(true);
            }
            if db.load_match(ended.id).await?.is_none_or(|stored| stored.version + 1 != ended.version) {
                return Ok(false);
            }
        }
        Err(StoreError::Slow)
    }

    fn transaction(&self, change: &Change, ended: &Match, rate: &Rate) -> Vec<Statement> {
        let Stage::Over(play, ending) = &ended.stage else { return Vec::new() };
        let mut transaction = vec![statements::ending(ended, play, ending), statements::owe_board(ended)];
        transaction.extend(statements::owe_pings(ended, change));
        transaction.extend(change.offer.into_iter().flat_map(|offer| statements::offer(ended, offer)));
        transaction
            .extend(ended.terms.tournament.into_iter().flat_map(|id| (self.tournaments.scoring)(id, ended)));
        // Slots are locked after the tournament's rows, as they are when a game starts, so that the two
        // transactions cannot deadlock.
        transaction.push(slots::giving_up(ended));
        transaction.extend(counted(ended).into_iter().flat_map(|result| result.counting(rate)));
        transaction
    }
}

/// `None` for a game that counts in no record.
fn counted(ended: &Match) -> Option<GameResult> {
    let (play, ending) = (ended.play().filter(|play| !play.is_assisted())?, ended.ending()?);
    Some(GameResult {
        guild: ended.place.guild,
        mode: play.game.mode(),
        people: ByMark::from_fn(|mark| play.players[mark].person()),
        computer: play.computer().map(|(_, level)| level),
        finish: ending.verdict.finish()?,
        at: ending.at,
    })
}
