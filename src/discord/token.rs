//! An interaction's token, which reaches its messages for 15 minutes.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::ApplicationId;
use serenity::http::Route;
use tokio::time::Instant;

use crate::base::MessageId;

/// A little under Discord's 15 minutes.
pub(super) const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);

/// It stays in memory and is never stored. Not `Debug`, so that it cannot be logged.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Token {
    secret: Arc<str>,
    application: ApplicationId,
    expires: Instant,
}

impl Token {
    pub fn new(application: ApplicationId, secret: &str) -> Self {
        Self { secret: secret.into(), application, expires: Instant::now() + TOKEN_LIFE }
    }

    pub fn secret(&self) -> &str {
        &self.secret
    }

    pub fn is_fresh(&self) -> bool {
        Instant::now() < self.expires
    }

    /// The message that the response made, or the clicked one if it made none.
    pub fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application, token: &self.secret }
    }

    pub fn follow_ups(&self) -> Route<'_> {
        Route::WebhookFollowupMessages { application_id: self.application, token: &self.secret }
    }

    pub fn follow_up(&self, message: MessageId) -> Route<'_> {
        let (application_id, message_id) = (self.application, message.0.into());
        Route::WebhookFollowupMessage { application_id, token: &self.secret, message_id }
    }
}
