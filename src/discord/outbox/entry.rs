//! What the outbox knows of one subject: where its messages are, and which version they show.

use std::time::Duration;

use tokio::time::Instant;

use super::doubt::Doubt;
use super::routes::SentMessage;
use super::update::{Status, Update};
use crate::base::MessageId;
use crate::discord::token::{TOKEN_LIFE, Token};
use crate::model::{Delivery, Placement, Receipt, Subject};

/// Longer than any turn. Only a subject that was deleted from the store is left this long.
const KEPT_WHILE_OPEN: Duration = Duration::from_hours(60 * 24);
/// Long enough to recognise an older version that is still on its way.
const KEPT_ONCE_CLOSED: Duration = Duration::from_secs(5);
/// Clicks can still be on their way from this many deleted messages.
const DELETIONS_REMEMBERED: usize = 8;

pub(super) struct Entry {
    message: Option<MessageId>,
    /// The newest token. It reaches the message, and can post follow-ups.
    token: Option<Token>,
    message_is_original: bool,
    /// With the turn that it was sent for.
    reminder: Option<Box<(SentMessage, u32)>>,
    /// Another message of the subject. It may be the only one in use until a newer version is shown.
    copy: Option<Box<SentMessage>>,
    outdated: Vec<Outdated>,
    /// The newest version that anyone has set out to show, and its turn.
    pub newest: u32,
    pub newest_turn: u32,
    pub shown: u32,
    /// The newest version that was shown, or had no route.
    settled: u32,
    /// The version that a task of the outbox's own is delivering.
    pub in_delivery: Option<u32>,
    pub doubt: Doubt,
    keep_until: Instant,
}

struct Outdated {
    id: MessageId,
    state: Deletion,
}

enum Deletion {
    Owed(SentMessage),
    UnderWay,
    Done,
}

impl Entry {
    pub fn new(stored: &Delivery) -> Self {
        let mut entry = Self {
            message: None,
            token: None,
            message_is_original: false,
            reminder: None,
            copy: None,
            outdated: Vec::new(),
            newest: 0,
            newest_turn: 0,
            shown: 0,
            settled: 0,
            in_delivery: None,
            doubt: Doubt::default(),
            keep_until: Instant::now(),
        };
        entry.adopt(stored);
        entry
    }

    /// The store's record replaces ours only where another process has shown a later version.
    pub fn expect(&mut self, update: &Update) {
        if update.stored.shown > self.shown {
            self.adopt(&update.stored);
        }
        if update.version >= self.newest {
            (self.newest, self.newest_turn) = (update.version, update.turn);
            let kept = match update.status {
                Status::Open => KEPT_WHILE_OPEN,
                Status::ClosedWithOffer => TOKEN_LIFE,
                Status::Closed => KEPT_ONCE_CLOSED,
            };
            self.keep_until = Instant::now() + kept;
        }
    }

    /// For a record that is no older than ours. Another process may have posted the same version again.
    pub fn follow_move(&mut self, stored: &Delivery) {
        let has_moved = stored
            .message
            .is_some_and(|id| self.message.is_some_and(|ours| ours != id) && !self.is_outdated(id));
        if has_moved && stored.shown == self.shown {
            self.adopt(stored);
        }
    }

    pub fn is_overtaken(&self, update: &Update) -> bool {
        self.newest > update.version
    }

    pub fn is_owed(&self, update: &Update) -> bool {
        !self.is_overtaken(update) && self.shown < update.version
    }

    /// It is owed, or it must be sent once more.
    pub fn needs_edit(&self, update: &Update) -> bool {
        self.is_owed(update) || (self.doubt.calls_for_resend() && !self.is_overtaken(update))
    }

    pub fn message(&self) -> Option<SentMessage> {
        Some(SentMessage { id: self.message?, token: self.token(), is_original: self.message_is_original })
    }

    pub fn token(&self) -> Option<Token> {
        self.token.clone().filter(Token::is_fresh)
    }

    pub fn is_outdated(&self, message: MessageId) -> bool {
        self.outdated.iter().any(|outdated| outdated.id == message)
    }

    /// Records that `update` stands on `message`. A subject has one message, so any other is
    /// outdated by that. Only a click that heals an old message leaves a shown result where it is.
    pub fn note_shown(&mut self, update: &Update, message: SentMessage, placement: Placement) {
        let may_stay =
            placement == Placement::Rewrite && update.status != Status::Open && self.shown == update.version;
        let previous = self.message().filter(|_| !may_stay);
        (self.message, self.token, self.message_is_original) =
            (Some(message.id), message.token, message.is_original);
        self.shown = update.version;
        self.note_settled(update);
        let reminder = self.reminder.take_if(|reminder| reminder.1 < update.turn);
        let replaced = [previous, self.copy.take().map(|copy| *copy), reminder.map(|reminder| reminder.0)];
        replaced.into_iter().flatten().for_each(|old| self.discard(old));
    }

    /// Records the clicked message that an overtaken `update` was meant for. Its id may be known from
    /// that click alone, as when it was posted just before a crash.
    pub fn note_copy(&mut self, update: &Update, copy: SentMessage) {
        if self.message == Some(copy.id) {
            return;
        }
        let id = copy.id;
        let outdated = if self.message.is_some() && self.shown > update.version {
            Some(copy)
        } else {
            self.copy.replace(Box::new(copy)).map(|earlier| *earlier).filter(|earlier| earlier.id != id)
        };
        if let Some(outdated) = outdated {
            self.discard(outdated);
        }
    }

    pub fn note_settled(&mut self, update: &Update) {
        self.settled = self.settled.max(update.version);
        self.doubt.note_sent();
    }

    pub fn note_reminder(&mut self, reminder: SentMessage, turn: u32) {
        let outdated = if turn < self.newest_turn {
            Some(reminder)
        } else {
            self.reminder.replace(Box::new((reminder, turn))).map(|earlier| earlier.0)
        };
        if let Some(outdated) = outdated {
            self.discard(outdated);
        }
    }

    /// For a subject that has no message yet, and may need a follow-up to get one.
    pub fn offer_token(&mut self, token: &Token) {
        if self.message.is_none() {
            self.token = Some(token.clone());
        }
    }

    pub fn note_gone(&mut self) {
        self.message = None;
    }

    pub fn note_dead(&mut self, token: &Token) {
        self.token.take_if(|ours| ours == token);
    }

    /// Marks a message for deletion, unless it is the subject's own.
    pub fn discard(&mut self, message: SentMessage) {
        if self.message != Some(message.id) && !self.is_outdated(message.id) {
            self.outdated.push(Outdated { id: message.id, state: Deletion::Owed(message) });
        }
    }

    /// The messages to delete that nobody is seeing to yet. The caller now is.
    pub fn take_deletions(&mut self) -> Vec<SentMessage> {
        let take = |outdated: &mut Outdated| {
            let Deletion::Owed(message) = &outdated.state else { return None };
            let message = message.clone();
            outdated.state = Deletion::UnderWay;
            Some(message)
        };
        self.outdated.iter_mut().filter_map(take).collect()
    }

    /// One that could not be deleted is forgotten, so that a click on it can rewrite it after all.
    pub fn note_deletion(&mut self, id: MessageId, is_gone: bool) {
        self.outdated.retain(|outdated| outdated.id != id);
        if is_gone {
            self.outdated.push(Outdated { id, state: Deletion::Done });
        }
        if self.outdated.len() > DELETIONS_REMEMBERED
            && let Some(oldest) = self.outdated.iter().position(|old| matches!(old.state, Deletion::Done))
        {
            self.outdated.remove(oldest);
        }
    }

    pub fn receipt(&self, subject: Subject) -> Receipt {
        let (reminder, reminded) =
            self.reminder.as_deref().map(|(message, turn)| (message.id, *turn)).unzip();
        let outdated = self.outdated.iter().filter(|old| !matches!(old.state, Deletion::Done));
        let delivery = Delivery {
            message: self.message,
            shown: self.doubt.last_sure(self.shown),
            reminder,
            reminded: reminded.unwrap_or_default(),
            outdated: outdated.map(|old| old.id).collect(),
        };
        Receipt { subject, delivery, settled: self.doubt.last_sure(self.settled), has_moved: false }
    }

    /// Lets go of an expired token, and returns whether the rest is worth keeping.
    pub fn tidy(&mut self) -> bool {
        self.token.take_if(|token| !token.is_fresh());
        Instant::now() < self.keep_until || self.doubt.is_pending()
    }

    fn adopt(&mut self, stored: &Delivery) {
        if self.message != stored.message {
            (self.message, self.token) = (stored.message, None);
        }
        (self.shown, self.newest) = (stored.shown, self.newest.max(stored.shown));
        self.reminder = stored.reminder.map(|id| Box::new((SentMessage::without_token(id), stored.reminded)));
        stored.outdated.iter().for_each(|&id| self.discard(SentMessage::without_token(id)));
    }
}
