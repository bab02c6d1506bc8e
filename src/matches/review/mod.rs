//! 🔍 Why?: a finished game, move by move, and another go from before a mistake.

mod analyses;

pub(super) use self::analyses::Analyses;
use super::buttons::ReviewKey;
use super::changes::Matches;
use super::rules;
use super::screens::{self, Review, ReviewPage};
use super::state::{Address, Match, MatchId, Stage, Terms};
use super::tournaments::Handled;
use crate::request::{Caller, Refusal, Result};
use crate::store::Session;

impl Matches {
    pub(super) async fn open_review(&self, db: Session<'_>, caller: &Caller, id: MatchId) -> Result<Handled> {
        let reviewed = load(db, caller, id).await?;
        // This press is on the result, which shows any offer of a rematch. Those in the review are not.
        self.boards.presence.note(caller.user, &reviewed);
        self.analyses.forget_if_hurried(id);
        self.show_review(caller, reviewed, ReviewPage::Position(usize::MAX)).await
    }

    pub(super) async fn review(
        &self,
        db: Session<'_>,
        caller: &Caller,
        id: MatchId,
        number: usize,
        key: ReviewKey,
    ) -> Result<Handled> {
        use ReviewKey::{Back, End, First, GoTo, Moves, Next, Patterns, Slip, Try};
        let reviewed = load(db, caller, id).await?;
        let page = match key {
            First | Back | Next | End | Slip => ReviewPage::Position(number),
            GoTo(ply) => ReviewPage::Position(ply),
            Moves => ReviewPage::Moves { came_from: number },
            Patterns => ReviewPage::Patterns(number),
            Try => return self.try_out(db, caller, &reviewed, number).await,
        };
        self.show_review(caller, reviewed, page).await
    }

    async fn show_review(&self, caller: &Caller, reviewed: Match, page: ReviewPage) -> Result<Handled> {
        let Stage::Over(play, ending) = reviewed.stage else { return Err(Refusal::UNKNOWN_BUTTON) };
        let analysis = self.analyses.of(reviewed.id, &play.game, &self.thinker.reviews, caller.user).await?;
        let review = Review { id: reviewed.id, play, verdict: ending.verdict, analysis };
        let view = self.boards.view(self.settings.words_for(caller));
        Ok(screens::review(view, &review, page, &self.settings.marks(caller.place.guild)).into())
    }

    /// A try-out takes the place of the caller's last one here, since nothing is lost with that.
    async fn try_out(
        &self,
        db: Session<'_>,
        caller: &Caller,
        reviewed: &Match,
        ply: usize,
    ) -> Result<Handled> {
        let (user, channel) = (caller.user, caller.place.channel);
        let new =
            self.new_match(caller, Terms::default().made_private(), rules::try_out(reviewed, ply, user)?);
        let lock = db.queue_for(self.channels.lock(channel)).await?;
        let is_try_out = |open: &Match| open.live().is_some_and(|play| play.given_moves.is_some());
        for earlier in db.open_in(channel, user).await?.iter().filter(|open| is_try_out(open)) {
            self.boards
                .announce(self.change(db, Address::of(earlier), |now| Ok(rules::supersede(now))).await?);
        }
        self.check_limit(&new, [None; 2])?;
        let new = self.admit(db.insert_match(&new, Vec::new()).await, new)?;
        drop(lock);
        Ok(self.show(db, self.boards.seen_by(user, new)).await)
    }
}

/// Anyone in its channel may review a game. Its players can also open it from `/ttt games`, anywhere.
async fn load(db: Session<'_>, caller: &Caller, id: MatchId) -> Result<Match> {
    let may_see = |stored: &Match| {
        stored.place.channel == caller.place.channel || stored.people().contains(&Some(caller.user))
    };
    db.load_match(id).await?.filter(may_see).ok_or(Refusal::GAME_GONE)
}
