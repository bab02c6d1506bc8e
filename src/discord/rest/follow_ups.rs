//! A server's limit on follow-ups. No header tells of it, and running into it can earn a ban, so it is
//! counted here. See <https://github.com/discord/discord-api-docs/issues/2701> and `/issues/7243`.

use std::num::NonZeroU64;
use std::time::Duration;

use super::error::RestError;
use crate::base::{Place, Quota};

const MOST: usize = 30;
/// The rest are kept for private replies, which have no other route.
const MOST_PUBLIC: usize = 24;
/// A minute, and a little for the request's way to Discord.
const COUNTS_FOR: Duration = Duration::from_secs(61);

#[derive(Default)]
pub(in crate::discord) struct FollowUps(Quota<NonZeroU64>);

impl FollowUps {
    /// Past the limit, the request fails unsent.
    pub async fn send<T>(
        &self,
        place: Place,
        is_private: bool,
        request: impl Future<Output = Result<T, RestError>>,
    ) -> Result<T, RestError> {
        let key = place.server_or_channel();
        let most = if is_private { MOST } else { MOST_PUBLIC };
        self.0.take(key, most, COUNTS_FOR).map_err(RestError::RateLimited)?;
        request.await.inspect_err(|error| {
            if matches!(error, RestError::RateLimited(_) | RestError::Unreached(_) | RestError::Banned) {
                self.0.give_back(&key);
            }
            // Discord has counted more than we have, as it may after a restart.
            if let RestError::RateLimited(wait) = error {
                self.0.exhaust(key, MOST, *wait);
            }
        })
    }

    pub fn tidy(&self) {
        self.0.tidy();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::PLACE;

    #[tokio::test]
    async fn only_a_follow_up_that_left_is_counted() {
        let follow_ups = FollowUps::default();
        for _ in 0..MOST {
            follow_ups.send::<()>(PLACE, true, async { Err(RestError::Banned) }).await.unwrap_err();
        }
        for sent in 0..=MOST {
            assert_eq!(follow_ups.send(PLACE, true, async { Ok(()) }).await.is_ok(), sent < MOST);
        }
    }
}
