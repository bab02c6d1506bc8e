//! The analyses of the games that have lately been reviewed, so that each is made once.

use std::sync::Arc;
use std::time::Duration;

use crate::base::{Locks, Recent, UserId};
use crate::computer::{self, Analysis, Lane};
use crate::game::Game;
use crate::matches::state::MatchId;
use crate::request::Result;

/// At a dozen bytes a move, these take about 2 MB.
const KEPT: usize = 4000;
const KEPT_FOR: Duration = Duration::from_hours(24);

pub(crate) struct Analyses {
    made: Recent<MatchId, Made>,
    /// Held while one is made, so that both players can wait for the same search.
    making: Locks<MatchId>,
}

#[derive(Clone)]
struct Made {
    analysis: Arc<Analysis>,
    /// It had little time, since others were waiting, and left something unproved.
    is_hurried: bool,
}

impl Default for Analyses {
    fn default() -> Self {
        Self { made: Recent::new(KEPT, KEPT_FOR), making: Locks::default() }
    }
}

impl Analyses {
    /// When a review is opened anew, an analysis that was cut short is given another chance.
    pub(super) fn forget_if_hurried(&self, id: MatchId) {
        if self.made.get(&id).is_some_and(|made| made.is_hurried) {
            self.made.remove(&id);
        }
    }

    pub(super) async fn of(
        &self,
        id: MatchId,
        game: &Game,
        lane: &Lane,
        asker: UserId,
    ) -> Result<Arc<Analysis>> {
        let _making = self.making.lock(id).await;
        if let Some(made) = self.made.get(&id) {
            return Ok(made.analysis);
        }
        let game = game.clone();
        let (analysis, time) = lane.run(asker, move |time| (computer::analyse(&game, time), time)).await?;
        tracing::debug!("match {id} was analysed");
        let is_hurried =
            time < lane.full_time() / 2 && analysis.moves.iter().any(|assessed| assessed.value.is_none());
        let analysis = Arc::new(analysis);
        self.made.insert(id, Made { analysis: Arc::clone(&analysis), is_hurried });
        Ok(analysis)
    }
}
