//! The tokens of people's last clicks in an arena. A message that follows one of them does not wait
//! for the channel's rate limit.

use dashmap::DashMap;

use super::token::Token;
use crate::base::{ChannelId, UserId, shrink};

#[derive(Default)]
pub(super) struct SpareTokens(DashMap<(ChannelId, UserId), Token>);

impl SpareTokens {
    pub fn keep(&self, channel: ChannelId, user: UserId, token: Token) {
        self.0.insert((channel, user), token);
    }

    pub fn of_any(&self, channel: ChannelId, people: impl IntoIterator<Item = UserId>) -> Option<Token> {
        let tokens = people.into_iter().filter_map(|user| Some(self.0.get(&(channel, user))?.clone()));
        tokens.filter(Token::is_fresh).max_by_key(Token::expiry)
    }

    pub fn tidy(&self) {
        self.0.retain(|_, token| token.is_fresh());
        shrink(&self.0);
    }
}
