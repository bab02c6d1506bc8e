//! Takes each interaction through the app, and each answer and notice on to Discord.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use serenity::all::Event;
use tokio::runtime::Handle;
use tokio_util::task::TaskTracker;

use super::interaction;
use super::interaction::{Incoming, Unreadable};
use super::outbox::Outbox;
use super::pending::{PendingInteraction, Rejected, ResponseState};
use super::rest::Rest;
use super::token::TOKEN_LIFE;
use crate::app::{App, Request};
use crate::base::{InteractionId, Recent, UserId};
use crate::messages::{Notice, Update};
use crate::request::{Caller, Placement, Refusal, Shown};
use crate::screen::{Reply, Words};
use crate::store::Claim;

/// Eight seconds' worth at 2,000 a second.
const IDS_REMEMBERED: usize = 16_384;

pub(super) struct Handler {
    app: Arc<App>,
    outbox: Arc<Outbox>,
    rest: Arc<Rest>,
    bot: UserId,
    /// The gateway may send an event twice.
    seen: Recent<u64>,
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
            let caller = request.as_ref().ok().map(|Request { caller, .. }| (caller.user, caller.place));
            let pending =
                PendingInteraction::new(id, token, clicked, caller, self.bot, Arc::clone(&self.rest));
            self.interactions.spawn_on(Arc::clone(self).handle(pending, request), &self.runtime);
        }
    }

    pub fn notice(&self, notice: Notice) {
        match notice {
            Notice::Update(update) => self.outbox.send(update, None),
            Notice::Replaced(key) => self.outbox.forget(key),
            Notice::Reminder(update, name) => self.outbox.remind(update, name),
        }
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
            Err(Unreadable::Other) => return apologise(&mut pending, Words::english()).await,
        };
        let caller = request.caller.clone();
        if unless_it_panics(Box::pin(self.serve(&mut pending, &caller, request))).await != Some(Ok(())) {
            Box::pin(apologise(&mut pending, self.app.words_for(&caller))).await;
        }
    }

    async fn serve(
        &self,
        pending: &mut PendingInteraction,
        caller: &Caller,
        request: Request,
    ) -> Result<(), Rejected> {
        let plan = self.app.plan(&request);
        let claim = plan.writes.then(|| Claim::new(InteractionId(pending.id.into())));
        let handling = Box::pin(self.app.handle(request, claim.as_ref()));
        let Some(outcome) = pending.defer_if_slow(plan.placement, handling).await else { return Ok(()) };
        match claim {
            Some(claim) if claim.is_won() => pending.take_over(),
            // The store has failed, so another process may have the claim.
            Some(_) => Box::pin(pending.give_way_if_answered()).await,
            None => {}
        }
        let answer = match outcome {
            Ok(answer) => answer,
            Err(refusal) => {
                return pending.reply(&refusal.explain(self.app.words_for(caller)), Placement::Private).await;
            }
        };
        let placement = answer.placement(plan);
        let shown = match answer.shown {
            Shown::Suggestions(choices) => {
                pending.suggest(&choices).await;
                Ok(())
            }
            Shown::Update(update) => self.show(pending, caller, *update, placement).await,
            Shown::Reply(reply) => pending.reply(&reply, placement).await,
        };
        if let Some(sequel) = answer.sequel {
            self.outbox.send(*sequel, pending.usable_token());
        }
        shown
    }

    async fn show(
        &self,
        pending: &mut PendingInteraction,
        caller: &Caller,
        update: Update,
        placement: Placement,
    ) -> Result<(), Rejected> {
        let goes_elsewhere =
            placement == Placement::Post && pending.state == ResponseState::Acknowledged(Placement::Private);
        self.outbox.respond(pending, placement, update).await?;
        if goes_elsewhere || pending.state == ResponseState::Unanswered {
            // The update was overtaken, or is posted apart, but the interaction still needs an answer.
            pending
                .reply(&Reply::saying(self.app.words_for(caller), "done-elsewhere"), Placement::Private)
                .await?;
        }
        Ok(())
    }
}

async fn apologise(pending: &mut PendingInteraction, words: Words) {
    // If even this is rejected, the log has the reason.
    pending.reply(&Refusal::INTERNAL.explain(words), Placement::Private).await.ok();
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
