//! The messages in Discord that belong to one of ours: the current one, its reminder, and those to delete.

use super::routes::Sent;
use crate::base::MessageId;
use crate::discord::token::Token;
use crate::messages::Delivery;

/// Clicks can still be on their way from this many deleted messages.
const DELETIONS_REMEMBERED: usize = 8;

#[derive(Default)]
pub(super) struct Copies {
    current: Option<MessageId>,
    /// The newest token. It reaches the current message, and can post follow-ups.
    token: Option<Token>,
    current_is_original: bool,
    /// With the turn that it was sent for.
    reminder: Option<Box<(Sent, u32)>>,
    /// A second copy that people may be using. It is kept until the next version is shown.
    spare: Option<Box<Sent>>,
    to_delete: Vec<Sent>,
    deleted: Vec<MessageId>,
}

impl Copies {
    pub fn current(&self) -> Option<Sent> {
        Some(Sent { id: self.current?, token: self.token(), is_original: self.current_is_original })
    }

    pub fn token(&self) -> Option<Token> {
        self.token.clone().filter(Token::is_fresh)
    }

    pub fn is_outdated(&self, id: MessageId) -> bool {
        self.deleted.contains(&id) || self.to_delete.iter().any(|message| message.id == id)
    }

    /// One that a token reaches comes first, since the channel may be slow or failing.
    pub fn next_to_delete(&self) -> Option<Sent> {
        self.to_delete
            .iter()
            .min_by_key(|message| !message.token.as_ref().is_some_and(Token::is_fresh))
            .cloned()
    }

    /// Makes `message` the current one. That outdates the spare, any reminder from before `turn`, and
    /// the previous one unless it `may_stay`.
    pub fn move_to(&mut self, message: Sent, turn: u32, may_stay: bool) {
        let previous = self.current().filter(|_| !may_stay);
        (self.current, self.token, self.current_is_original) =
            (Some(message.id), message.token, message.is_original);
        let reminder = self.reminder.take_if(|reminder| reminder.1 < turn).map(|reminder| reminder.0);
        let replaced = [previous, self.spare.take().map(|spare| *spare), reminder];
        replaced.into_iter().flatten().for_each(|old| self.discard(old));
    }

    pub fn keep_spare(&mut self, spare: Sent) {
        let id = spare.id;
        if let Some(earlier) = self.spare.replace(Box::new(spare)).filter(|earlier| earlier.id != id) {
            self.discard(*earlier);
        }
    }

    pub fn keep_reminder(&mut self, reminder: Sent, turn: u32) {
        if let Some(earlier) = self.reminder.replace(Box::new((reminder, turn))) {
            self.discard(earlier.0);
        }
    }

    /// Takes the token if there is no message yet, since a follow-up may be needed to get one.
    pub fn offer_token(&mut self, token: &Token) {
        if self.current.is_none() {
            self.token = Some(token.clone());
        }
    }

    pub fn note_gone(&mut self) {
        self.current = None;
    }

    pub fn note_dead(&mut self, token: &Token) {
        self.token.take_if(|ours| ours == token);
    }

    pub fn drop_expired_token(&mut self) {
        self.token.take_if(|token| !token.is_fresh());
    }

    /// Marks a message for deletion, unless it is the current one.
    pub fn discard(&mut self, message: Sent) {
        if self.current != Some(message.id) && !self.is_outdated(message.id) {
            self.to_delete.push(message);
        }
    }

    pub fn discard_current(&mut self) {
        if let Some(message) = self.current() {
            self.current = None;
            self.discard(message);
        }
    }

    /// A message that could not be deleted is forgotten, so that a click on it can rewrite it after all.
    pub fn note_deletion(&mut self, id: MessageId, is_gone: bool) {
        self.to_delete.retain(|message| message.id != id);
        self.deleted.extend(is_gone.then_some(id));
        if self.deleted.len() > DELETIONS_REMEMBERED {
            self.deleted.remove(0);
        }
    }

    pub fn delivery(&self, shown: u32) -> Delivery {
        Delivery {
            message: self.current,
            shown,
            reminder: self.reminder.as_deref().map(|(reminder, turn)| (reminder.id, *turn)),
            outdated: self.to_delete.iter().map(|message| message.id).collect(),
        }
    }

    /// Takes over what the store knows.
    pub fn adopt(&mut self, stored: &Delivery) {
        if self.current != stored.message {
            (self.current, self.token) = (stored.message, None);
        }
        self.reminder = stored.reminder.map(|(id, turn)| Box::new((Sent::without_token(id), turn)));
        stored.outdated.iter().for_each(|&id| self.discard(Sent::without_token(id)));
    }
}
