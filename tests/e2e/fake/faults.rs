//! Discord's bad days.

use std::time::Duration;

use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Login,
    Ping,
    ListCommands,
    Register,
    Callback,
    TokenRead,
    TokenEdit,
    TokenDelete,
    FollowUp,
    ChannelEdit,
    ChannelDelete,
    ChannelPost,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// 429. Coming back sooner is an offence.
    RateLimit(Duration),
    /// The same, for every route that uses the bot's token.
    GlobalRateLimit(Duration),
    /// A 429 in HTML, with no headers.
    Ban,
    /// 400, with an error for one field.
    Refusal,
    /// 500, and nothing happens.
    ServerError,
    /// It happens, but the reply is a 502.
    LostReply,
    /// Nothing happens, and no reply ever comes.
    Hang,
    /// It happens, after this long.
    Delay(Duration),
}

/// What can be wrong with a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Deleted,
    /// It takes no edit, but a new message reopens it.
    ArchivedThread,
    LockedThread,
    NoAccess,
    NoSendPermission,
    /// A firewall answers for it, with a 403 in HTML.
    Firewalled,
}

#[derive(Default)]
pub struct Faults {
    planned: Vec<(Route, Fault)>,
    /// Strikes every request.
    pub constant: Option<Fault>,
    /// Strikes one request in twelve.
    pub chaos: Option<Rng>,
    pub struck: usize,
    /// Counted by the test that kills, so that a request can be seen to outlive its sender.
    pub kills: usize,
    /// Set by the test while it runs two bots.
    pub is_overlapping: bool,
}

impl Faults {
    /// Strikes the next request on this route that no earlier plan does.
    pub fn plan(&mut self, route: Route, fault: Fault) {
        self.planned.push((route, fault));
    }

    /// The next response cannot be in time, and the edit that makes up for it takes this long.
    pub fn plan_slow_edit(&mut self, time: Duration) {
        self.plan(Route::Callback, Fault::RateLimit(Duration::from_secs(30)));
        self.plan(Route::TokenEdit, Fault::Delay(time));
    }

    /// Whether every planned fault has struck.
    pub fn is_done(&self) -> bool {
        self.planned.is_empty()
    }

    pub fn clear(&mut self) {
        self.planned.clear();
    }

    pub(super) fn strike(&mut self, route: Route) -> Option<Fault> {
        let fault = match self.planned.iter().position(|(planned, _)| *planned == route) {
            Some(index) => self.planned.remove(index).1,
            // It comes by the clock, and would upset every count.
            None if route == Route::Ping => return None,
            None if self.constant.is_some() => self.constant?,
            None => match self.chaos.as_mut().filter(|_| route != Route::Login)?.u32(..1200) {
                0..25 => Fault::RateLimit(Duration::from_millis(60)),
                25..50 => Fault::ServerError,
                50..75 => Fault::LostReply,
                75..97 => Fault::Delay(Duration::from_millis(40)),
                97..99 => Fault::Delay(Duration::from_millis(1300)),
                99 => Fault::Hang,
                _ => return None,
            },
        };
        self.struck += 1;
        Some(fault)
    }
}
