//! Shows an update as the response to an interaction.

use std::sync::Arc;

use super::courier::Courier;
use super::routes::Sent;
use crate::discord::pending::{PendingInteraction, Rejected, ResponseState};
use crate::discord::rest::{RestError, retry};
use crate::messages::{Arrival, Update};
use crate::request::Placement;

impl Courier {
    /// Returns whether it was shown.
    pub async fn respond(
        self: &Arc<Self>,
        update: &Arc<Update>,
        interaction: &mut PendingInteraction,
        mut placement: Placement,
    ) -> Result<bool, Rejected> {
        let anew = if self.key.viewer.is_some() { Placement::Private } else { Placement::Post };
        if placement == Placement::Post && interaction.was_promised_other_than(placement) {
            // It was deferred before it turned out to need a new public message, so that is posted apart.
            self.entry.lock().copies.offer_token(&interaction.token);
            return Ok(false);
        }
        let request = interaction.defer_if_slow(placement, self.request.lock()).await;
        let answer = self.entry.lock().answer(update);
        if let Some(update) = &answer {
            if placement == Placement::Private && interaction.was_promised_other_than(placement) {
                return self.follow_up_privately(update, interaction).await;
            }
            let was_to_rewrite =
                placement == Placement::Rewrite && interaction.state == ResponseState::Unanswered;
            if interaction.clicked.is_some_and(|clicked| self.entry.lock().copies.is_outdated(clicked)) {
                placement = anew;
            }
            let has_arrived = interaction.respond(&(update.draw)(), placement, anew).await?;
            if let Some(id) = interaction.message {
                let is_rewrite = interaction.clicked == Some(id);
                if was_to_rewrite && !is_rewrite {
                    tracing::info!("{} is posted again, since the clicked message is gone", self.key);
                }
                let arrival = if is_rewrite { Arrival::Edited } else { Arrival::Posted };
                self.note_shown(update, Sent::original(id, &interaction.token), is_rewrite, arrival);
                return Ok(true);
            }
            if !has_arrived && was_to_rewrite && matches!(interaction.state, ResponseState::Acknowledged(_)) {
                self.entry.lock().doubt.raise(update.version());
            }
        }
        drop(request);
        if placement == Placement::Rewrite {
            // An overtaken click needs an answer too, and its token then reaches the clicked message.
            interaction.defer(placement).await;
        }
        let ResponseState::Acknowledged(placement) = interaction.state else { return Ok(false) };
        self.complete(update, interaction, placement == Placement::Rewrite).await
    }

    /// For an interaction that was promised another kind of answer before it turned out to need a private one.
    async fn follow_up_privately(
        self: &Arc<Self>,
        update: &Update,
        interaction: &mut PendingInteraction,
    ) -> Result<bool, Rejected> {
        interaction.reply(&(update.draw)(), Placement::Private).await?;
        let Some(id) = interaction.follow_up else { return Ok(false) };
        let sent = Sent { id, token: Some(interaction.token.clone()), is_original: false };
        self.note_shown(update, sent, false, Arrival::Posted);
        Ok(true)
    }

    /// Edits the original message of a response that was deferred, or whose fate is not known.
    async fn complete(
        self: &Arc<Self>,
        update: &Arc<Update>,
        interaction: &PendingInteraction,
        is_rewrite: bool,
    ) -> Result<bool, Rejected> {
        let (routes, token) = (&self.shared.routes, &interaction.token);
        let attempt = || async {
            let _request = self.request.lock().await;
            let answer = self.entry.lock().answer(update);
            let Some(update) = &answer else { return Ok(None) };
            let edited = routes.original(token, Some(&(update.draw)())).await;
            if let Err(RestError::Uncertain(_)) = edited {
                self.entry.lock().doubt.raise(update.version());
            }
            let message = edited?;
            let is_in_use = !self.entry.lock().copies.is_outdated(message.id);
            if is_in_use {
                self.note_shown(update, message, is_rewrite, Arrival::Edited);
            }
            Ok(Some(is_in_use))
        };
        match retry("complete a response", attempt).await {
            Ok(Some(is_shown)) => return Ok(is_shown),
            Err(error) if error.is_about_the_body() => return Err(Rejected),
            Err(_) => return Ok(false),
            Ok(None) => {}
        }

        // A newer version has overtaken it, so this response's message may now be a second copy.
        if let Some(id) = interaction.clicked.filter(|_| is_rewrite) {
            let _request = self.request.lock().await;
            self.change_entry(|entry| entry.note_copy(update, Sent::original(id, token)));
        } else if let Ok(spare) = retry("find a response", || routes.original(token, None)).await {
            // Under the lock, since a click may be making it the message's current copy.
            let _request = self.request.lock().await;
            self.change_entry(|entry| entry.copies.discard(spare));
        }
        Ok(false)
    }
}
