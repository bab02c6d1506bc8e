//! Responding to an interaction: once, and within three seconds.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serenity::all::InteractionId;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, timeout_at};

use super::payload;
use super::rest::{Body, Rest, RestError, code, retry_until};
use super::token::Token;
use crate::base::{MessageId, Place, UserId};
use crate::request::{Placement, Suggestion};
use crate::screen::Reply;

const DEADLINE: Duration = Duration::from_secs(3);
/// With no reply by now, the response is deferred. That silences its ping, so it is a last resort.
const DEFER_AFTER: Duration = Duration::from_millis(1600);
/// How long a reply that is not kept up to date is worth retrying. It outlasts a wait for a follow-up.
const REPLY_TIME: Duration = Duration::from_secs(70);

/// The right to respond to one interaction.
pub(super) struct PendingInteraction {
    pub id: InteractionId,
    pub token: Token,
    pub clicked: Option<MessageId>,
    pub state: ResponseState,
    /// The message that the response has made or rewritten, if Discord has said so.
    pub message: Option<MessageId>,
    /// The follow-up that carried a reply, if Discord has said so.
    pub follow_up: Option<MessageId>,
    /// This process has done what was asked, whichever process was first to defer.
    is_ours: bool,
    /// `None` if the interaction could not be read.
    caller: Option<(UserId, Place)>,
    bot: UserId,
    received: Instant,
    rest: Arc<Rest>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ResponseState {
    Unanswered,
    /// A response reached Discord, or may have. Editing the original message completes it.
    Acknowledged(Placement),
    /// Our deferral came second to another process's response, which was likely the same.
    DeferredElsewhere(Placement),
    /// Too late, or another process has responded.
    Lost,
}

/// Discord would not take a message as it was written.
#[derive(PartialEq, Eq)]
pub(super) struct Rejected;

impl PendingInteraction {
    pub fn new(
        id: InteractionId,
        token: Token,
        clicked: Option<MessageId>,
        caller: Option<(UserId, Place)>,
        bot: UserId,
        rest: Arc<Rest>,
    ) -> Self {
        Self {
            id,
            token,
            clicked,
            state: ResponseState::Unanswered,
            message: None,
            follow_up: None,
            is_ours: false,
            caller,
            bot,
            received: Instant::now(),
            rest,
        }
    }

    /// Gets a reply that is not kept up to date to the caller, whatever has been sent so far.
    pub async fn reply(&mut self, reply: &Reply, placement: Placement) -> Result<(), Rejected> {
        // If the clicked message is gone, the reply is sent privately, since that message may have been
        // private.
        if self.respond(reply, placement, Placement::Private).await? {
            return Ok(());
        }
        let token = self.token.clone();
        let original = |method| Request::new(token.original(), method);
        match (self.state, placement) {
            (ResponseState::Unanswered | ResponseState::DeferredElsewhere(_) | ResponseState::Lost, _) => {
                Ok(())
            }
            // The original is the clicked message, which this reply must not replace.
            (ResponseState::Acknowledged(Placement::Rewrite), Placement::Private) => {
                self.send_follow_up(reply).await
            }
            // The original is a public placeholder. Until that is filled in, a follow-up would take its place.
            (ResponseState::Acknowledged(Placement::Post), Placement::Private) => {
                let is_filled = self.send(original(LightMethod::Patch), Some(payload::filler())).await?;
                let sent = if is_filled { self.send_follow_up(reply).await } else { Ok(()) };
                self.send(original(LightMethod::Delete), None).await.and(sent)
            }
            (ResponseState::Acknowledged(_), _) => {
                self.send(original(LightMethod::Patch), Some(payload::edit(reply))).await.map(drop)
            }
        }
    }

    pub fn was_promised_other_than(&self, placement: Placement) -> bool {
        matches!(self.state, ResponseState::Acknowledged(promised) if promised != placement)
    }

    /// A token can post only once its interaction has been answered.
    pub fn usable_token(&self) -> Option<Token> {
        matches!(self.state, ResponseState::Acknowledged(_)).then(|| self.token.clone())
    }

    pub async fn suggest(&mut self, choices: &[Suggestion]) {
        // The next keystroke asks again.
        self.call_back(payload::suggestions(choices), Placement::Private, false).await.ok();
    }

    /// Awaits `work` and, should it threaten the deadline, defers meanwhile.
    pub async fn defer_if_slow<T>(&mut self, placement: Placement, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        match timeout_at(self.received + DEFER_AFTER, &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, self.defer(placement)).0,
        }
    }

    pub async fn defer(&mut self, placement: Placement) {
        if self.state == ResponseState::Unanswered {
            let deferred = self.call_back(payload::deferral(placement), placement, false).await;
            if self.state == ResponseState::Lost
                && deferred.is_err_and(|error| error.has_code(code::ALREADY_ANSWERED))
            {
                self.state = if self.is_ours {
                    ResponseState::Acknowledged(placement)
                } else {
                    ResponseState::DeferredElsewhere(placement)
                };
            }
        }
    }

    /// Notes that this process has done what was asked. If another was first to defer, this one fills that in.
    pub fn take_over(&mut self) {
        self.is_ours = true;
        if let ResponseState::DeferredElsewhere(placement) = self.state {
            self.state = ResponseState::Acknowledged(placement);
        }
    }

    /// Gives up a deferred response if another process has put its own answer there, which must not be
    /// replaced or deleted.
    pub async fn give_way_if_answered(&mut self) {
        let find = || self.rest.send_with(Request::new(self.token.original(), LightMethod::Get), None);
        if matches!(self.state, ResponseState::Acknowledged(_))
            && let Ok(Some(original)) = keep_trying(find).await
            && payload::finished(&original).is_some_and(|id| Some(id) != self.clicked)
        {
            self.state = ResponseState::Lost;
        }
    }

    /// Responds with `reply`, if that is still possible, and returns whether it is known to have arrived.
    /// `if_gone` is where it goes if the message to rewrite no longer exists.
    pub async fn respond(
        &mut self,
        reply: &Reply,
        mut placement: Placement,
        if_gone: Placement,
    ) -> Result<bool, Rejected> {
        while self.state == ResponseState::Unanswered {
            if placement == Placement::Post && self.would_show_raw_ids(reply) {
                self.defer(placement).await;
                if self.state != ResponseState::Unanswered {
                    break;
                }
            }
            let is_rewrite = placement == Placement::Rewrite;
            match self
                .call_back(payload::response(reply, placement, self.user()), placement, !is_rewrite)
                .await
            {
                Ok(body) => {
                    self.message =
                        if is_rewrite { self.clicked } else { payload::created_by_response(&body) };
                    return Ok(true);
                }
                // Only the clicked message is gone, so a new one can still be the response.
                Err(error) if is_rewrite && error.has_code(code::UNKNOWN_MESSAGE) => placement = if_gone,
                Err(_) if self.state == ResponseState::Unanswered => return Err(Rejected),
                Err(_) => {}
            }
        }
        Ok(false)
    }

    /// It is repeated even if it may have arrived: a private reply has no other route, and two copies are
    /// better than none.
    async fn send_follow_up(&mut self, reply: &Reply) -> Result<(), Rejected> {
        let Some((caller, place)) = self.caller else { return Ok(()) };
        let request = Request::new(self.token.follow_ups(), LightMethod::Post);
        let body = payload::private_follow_up(reply, caller);
        let attempt =
            || self.rest.follow_ups.send(place, true, self.rest.send_with(request.clone(), Some(&body)));
        self.follow_up = keep_trying(attempt).await?.and_then(|created| payload::created(&created).ok());
        Ok(())
    }

    /// Returns whether it arrived.
    async fn send(&self, request: Request<'_>, body: Option<Body>) -> Result<bool, Rejected> {
        keep_trying(|| self.rest.send_with(request.clone(), body.as_ref())).await.map(|sent| sent.is_some())
    }

    fn user(&self) -> Option<UserId> {
        self.caller.map(|(user, _)| user)
    }

    /// A new message shows names only for the people whom it pings, the bot and the caller. Anyone else
    /// appears as a raw id. So a reply that names others and pings nobody is deferred, and filled in by an
    /// edit.
    fn would_show_raw_ids(&self, reply: &Reply) -> bool {
        reply.pings.is_empty()
            && reply.named().iter().any(|&user| user != self.bot && Some(user) != self.user())
    }

    /// A callback that fails is repeated, which is safe since Discord takes only the first that
    /// arrives. One that is merely slow is waited for.
    async fn call_back(
        &mut self,
        body: Body,
        placement: Placement,
        want_id: bool,
    ) -> Result<Vec<u8>, RestError> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: self.token.secret() };
        let parameters = want_id.then(|| vec![("with_response", "true".to_owned())]);
        let request = Request::new(route, LightMethod::Post).params(parameters);
        let may_have_arrived = AtomicBool::new(false);
        let result = retry_until(self.received + DEADLINE, || async {
            let result = self.rest.send_with(request.clone(), Some(&body)).await;
            may_have_arrived.fetch_or(matches!(result, Err(RestError::Uncertain(_))), Ordering::Relaxed);
            result
        })
        .await;
        self.rest.metrics.time_answer(self.received.elapsed());

        let may_have_arrived = may_have_arrived.into_inner();
        self.state = match &result {
            Ok(_) => ResponseState::Acknowledged(placement),
            Err(error) if error.has_code(code::ALREADY_ANSWERED) && may_have_arrived => {
                ResponseState::Acknowledged(placement)
            }
            Err(error) if error.has_code(code::ALREADY_ANSWERED) => {
                tracing::warn!(
                    "an interaction was already answered: is a second bot running with this token?"
                );
                ResponseState::Lost
            }
            Err(error) if error.has_code(code::UNKNOWN_MESSAGE) => ResponseState::Unanswered,
            Err(error) => {
                tracing::warn!("could not answer an interaction: {error}");
                if !error.is_temporary() && !error.has_code(code::UNKNOWN_INTERACTION) {
                    ResponseState::Unanswered
                } else if may_have_arrived {
                    // It could still arrive until the deadline, so nothing newer may be sent before that.
                    tokio::time::sleep_until(self.received + DEADLINE).await;
                    ResponseState::Acknowledged(placement)
                } else {
                    ResponseState::Lost
                }
            }
        };
        result
    }
}

/// Returns Discord's reply, or `None` if it was given up.
async fn keep_trying<F>(attempt: impl FnMut() -> F) -> Result<Option<Vec<u8>>, Rejected>
where
    F: Future<Output = Result<Vec<u8>, RestError>>,
{
    let sent = retry_until(Instant::now() + REPLY_TIME, attempt).await;
    match sent.inspect_err(|error| tracing::warn!("a reply was lost: {error}")) {
        Err(error) if error.is_about_the_body() => Err(Rejected),
        sent => Ok(sent.ok()),
    }
}
