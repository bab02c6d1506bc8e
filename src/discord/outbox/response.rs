//! Shows an update as the response to an interaction.

use super::routes::{SentMessage, Tried};
use super::sending::Sending;
use crate::discord::pending::{Callback, PendingInteraction, ResponseState};
use crate::discord::rest::retry;
use crate::model::Placement;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::discord) enum Response {
    Shown,
    /// Shown as a new message, and so with its ping.
    Posted,
    /// A newer version is on its way.
    Overtaken,
    /// Discord would not take it as it was written.
    Rejected,
    Failed,
}

pub(super) async fn respond(
    sending: &Sending,
    interaction: &mut PendingInteraction,
    mut placement: Placement,
) -> Response {
    if (interaction.state, placement) == (ResponseState::Acknowledged(Placement::Rewrite), Placement::Post) {
        // A click was deferred before it turned out to need a new message, which must not replace its own.
        sending.entry.lock().offer_token(&interaction.token);
        return Response::Failed;
    }
    let lock = interaction.defer_if_slow(placement, sending.lock()).await;
    if !sending.is_overtaken() {
        let is_rewrite = placement == Placement::Rewrite && interaction.state == ResponseState::Unanswered;
        if interaction.clicked.is_some_and(|clicked| sending.entry.lock().is_outdated(clicked)) {
            placement = Placement::Post;
        }
        match interaction.respond(&sending.update.content.draw(), placement, Placement::Post).await {
            Callback::Arrived(Some(id)) => {
                let message = SentMessage { id, token: Some(interaction.token.clone()), is_original: true };
                let (placement, response) = if interaction.clicked == Some(id) {
                    (Placement::Rewrite, Response::Shown)
                } else {
                    (Placement::Post, Response::Posted)
                };
                if is_rewrite && response == Response::Posted {
                    tracing::info!(
                        "{} is posted again, since the clicked message is gone",
                        sending.update.subject
                    );
                }
                sending.note_shown(&lock, message, placement);
                return response;
            }
            Callback::Rejected => return Response::Rejected,
            Callback::NotKnownToHaveArrived
                if is_rewrite && matches!(interaction.state, ResponseState::Acknowledged(_)) =>
            {
                sending.doubt(sending.update.version);
            }
            Callback::Arrived(None) | Callback::NotKnownToHaveArrived => {}
        }
    }
    drop(lock);
    if placement == Placement::Rewrite {
        // An overtaken click needs an answer too, and its token then reaches the clicked message.
        interaction.defer(placement).await;
    }
    match interaction.state {
        ResponseState::Unanswered => Response::Overtaken,
        ResponseState::Acknowledged(placement) => complete(sending, interaction, placement).await,
        ResponseState::DeferredElsewhere(_) | ResponseState::Lost => Response::Failed,
    }
}

/// Edits the original message of a response that was deferred, or whose fate is not known.
async fn complete(sending: &Sending, interaction: &PendingInteraction, placement: Placement) -> Response {
    let (routes, token) = (&sending.shared.routes, &interaction.token);
    let attempt = || async {
        let lock = sending.lock().await;
        if sending.is_overtaken() {
            return Ok(Response::Overtaken);
        }
        let tried = routes.original(token, Some(&sending.update.content.draw())).await;
        Ok(match sending.doubt_if_uncertain(tried)? {
            Tried::Done(message) if !sending.entry.lock().is_outdated(message.id) => {
                sending.note_shown(&lock, message, placement);
                Response::Shown
            }
            Tried::Rejected => Response::Rejected,
            _ => Response::Failed,
        })
    };
    let response = retry("complete a response", attempt).await.unwrap_or(Response::Failed);
    if response != Response::Overtaken {
        return response;
    }
    if let Some(id) = interaction.clicked.filter(|_| placement == Placement::Rewrite) {
        let copy = SentMessage { id, token: Some(token.clone()), is_original: true };
        let _lock = sending.lock().await;
        sending.change_entry(|entry| entry.note_copy(&sending.update, copy));
    } else if let Ok(Tried::Done(spare)) = retry("find a response", || routes.original(token, None)).await {
        // Under the lock, since someone may be playing on it.
        let _lock = sending.lock().await;
        sending.change_entry(|entry| entry.discard(spare));
    }
    response
}
