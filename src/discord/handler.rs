//! Takes each interaction and each notice through the app and the view, and on to Discord.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use serenity::all::Event;
use tokio::runtime::Handle;
use tokio_util::task::TaskTracker;

use super::interaction::{self, Incoming, Unreadable};
use super::outbox::{Outbox, Response, Update};
use super::pending::{PendingInteraction, Rejected, ResponseState};
use super::rest::Rest;
use super::spare_tokens::SpareTokens;
use super::token::{TOKEN_LIFE, Token};
use super::updates;
use crate::app::{App, Progress};
use crate::base::{Recent, UserId};
use crate::model::{
    Answer, Board, Done, LONG_CLOCK, News, Notice, Outcome, Placement, PostContent, Refusal, Request,
};
use crate::view::View;

/// Eight seconds' worth at 2,000 a second.
const IDS_REMEMBERED: usize = 16_384;

pub(super) struct Handler {
    app: Arc<App>,
    outbox: Arc<Outbox>,
    rest: Arc<Rest>,
    bot: UserId,
    /// The gateway may send an event twice.
    seen: Recent<u64>,
    pub spare_tokens: SpareTokens,
    interactions: TaskTracker,
    runtime: Handle,
}

impl Handler {
    pub fn new(app: Arc<App>, outbox: Arc<Outbox>, rest: Arc<Rest>, bot: UserId) -> Self {
        Self {
            app,
            outbox,
            rest,
            bot,
            seen: Recent::new(IDS_REMEMBERED, TOKEN_LIFE),
            spare_tokens: SpareTokens::default(),
            interactions: TaskTracker::new(),
            runtime: Handle::current(),
        }
    }

    /// Called on a shard's thread. The work goes to the main runtime, which outlives the shard's.
    pub fn receive(self: &Arc<Self>, event: Event) {
        let Some(Incoming { id, token, clicked, kind, request }) = interaction::read(event, self.bot) else {
            return;
        };
        if self.seen.insert_if_new(id.get(), ()) {
            self.rest.metrics.count_interaction(kind);
            let caller = request.as_ref().ok().map(|request| request.caller.user);
            let pending =
                PendingInteraction::new(id, token, clicked, caller, self.bot, Arc::clone(&self.rest));
            self.interactions.spawn_on(Arc::clone(self).handle(pending, request), &self.runtime);
        }
    }

    pub fn notice(&self, notice: Notice) {
        let spare_token = match &notice.news {
            News::Board(Board { match_, ping: true, .. }) => {
                self.spare_tokens.of_any(match_.place.channel, match_.people().into_iter().flatten())
            }
            News::Post(post, PostContent::Podium(standings, _)) => self
                .spare_tokens
                .of_any(post.place.channel, standings.entrants.iter().map(|entrant| entrant.player)),
            _ => None,
        };
        self.send(notice, spare_token);
    }

    fn send(&self, Notice { news, locale }: Notice, spare_token: Option<Token>) {
        let view = View::new(&locale, self.bot);
        let update = match news {
            News::Board(board) => updates::board(&self.app, view, board, View::board),
            News::Offer(offer) => updates::offer(view, &offer),
            News::Post(post, content) => updates::post(&self.app, view, post, &content),
            News::Reminder(board, which) => {
                return self.outbox.remind(updates::board(&self.app, view, board, View::reminder), which);
            }
        };
        self.outbox.send(Update { spare_token, ..update });
    }

    /// Waits for the interactions in flight.
    pub async fn finish(&self) {
        self.interactions.close();
        self.interactions.wait().await;
    }

    async fn handle(self: Arc<Self>, mut pending: PendingInteraction, request: Result<Request, Unreadable>) {
        let request = match request {
            Ok(request) => request,
            Err(Unreadable::Autocomplete) => return pending.suggest(&[]).await,
            Err(Unreadable::Other) => return apologise(&mut pending, View::new("", self.bot)).await,
        };
        let caller = request.caller.clone();
        let served = unless_it_panics(Box::pin(self.serve(&mut pending, request))).await;
        if !matches!(served, Some(Ok(()))) {
            let locale = self.app.refuse(&caller, Refusal::Internal).locale;
            Box::pin(apologise(&mut pending, View::new(&locale, self.bot))).await;
        }
    }

    async fn serve(&self, pending: &mut PendingInteraction, request: Request) -> Result<(), Rejected> {
        let is_claimed = !request.only_reads();
        let progress = pending.defer_if_slow(request.likely_placement(), self.app.handle(request)).await;
        let Answer { outcome, placement, locale, sequel } = match progress {
            Progress::Answered(answer) => answer,
            Progress::Claimed => return Ok(()),
            Progress::Slow(job) => pending.defer_if_slow(job.placement, self.app.finish(job)).await,
        };
        // If the store failed, the claim may be the other's, and so may the board that a refusal would remove.
        if is_claimed && !matches!(outcome, Outcome::Refused(Refusal::Unavailable | Refusal::Unconfirmed)) {
            pending.take_over();
        }
        let view = View::new(&locale, self.bot);
        let shown = match outcome {
            Outcome::Suggestions(cells) => {
                pending.suggest(&cells).await;
                Ok(())
            }
            Outcome::Board(board) => self.show_board(pending, view, *board, placement).await,
            Outcome::Offer(offer) => {
                self.show(pending, view, updates::offer(view, &offer), placement).await.map(drop)
            }
            Outcome::Post(post, content) => self
                .show(pending, view, updates::post(&self.app, view, *post, &content), placement)
                .await
                .map(drop),
            Outcome::ArenaPlace { player, link, .. } => {
                let shown = pending.reply(&view.outcome(&outcome), placement).await;
                if let Some(token) = pending.usable_token() {
                    self.spare_tokens.keep(link.place.channel, player, token);
                }
                shown
            }
            other => pending.reply(&view.outcome(&other), placement).await,
        };
        if let Some(sequel) = sequel {
            self.send(*sequel, pending.usable_token());
        }
        shown
    }

    async fn show_board(
        &self,
        pending: &mut PendingInteraction,
        view: View,
        board: Board,
        placement: Placement,
    ) -> Result<(), Rejected> {
        let zoomed = board.zoom.map(|_| board.match_.clone());
        let pinging = (board.ping && board.match_.seconds >= LONG_CLOCK).then(|| board.match_.clone());
        match self.show(pending, view, updates::board(&self.app, view, board, View::board), placement).await?
        {
            Response::Posted => pinging.iter().for_each(|match_| self.app.note_ping(match_)),
            // Picking a small board is half a move that nothing stores, and its keypad never came.
            Response::Failed => zoomed.iter().for_each(|match_| self.app.restart_turn(match_)),
            _ => {}
        }
        Ok(())
    }

    /// Has the outbox respond, and sees that the interaction is answered even if it was overtaken.
    async fn show(
        &self,
        pending: &mut PendingInteraction,
        view: View,
        update: Update,
        placement: Placement,
    ) -> Result<Response, Rejected> {
        let response = self.outbox.respond(pending, placement, update).await;
        match response {
            Response::Rejected => return Err(Rejected),
            Response::Overtaken if pending.state == ResponseState::Unanswered => {
                pending.reply(&view.outcome(&Outcome::Done(Done::Elsewhere)), Placement::Private).await?;
            }
            _ => {}
        }
        Ok(response)
    }
}

async fn apologise(pending: &mut PendingInteraction, view: View) {
    // If even this is rejected, the log has the reason.
    pending.reply(&view.outcome(&Outcome::Refused(Refusal::Internal)), Placement::Private).await.ok();
}

/// A panic costs one interaction. Locks are released as it unwinds, and nothing is shown
/// before it is saved, so what it leaves behind is sound.
async fn unless_it_panics<T>(work: impl Future<Output = T>) -> Option<T> {
    AssertUnwindSafe(work).catch_unwind().await.ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Locks;

    #[tokio::test]
    async fn a_panic_is_caught_and_frees_its_match() {
        let matches = Locks::default();
        let faulty = async {
            let _match = matches.lock(1).await;
            panic!("a fault in one handler");
        };
        assert_eq!(unless_it_panics::<()>(faulty).await, None);
        assert!(matches.lock(1).now_or_never().is_some());
        assert_eq!(unless_it_panics(async {}).await, Some(()));
    }
}
