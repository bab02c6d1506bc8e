//! A cache of what is open in each channel. It holds nothing for a finished game.
//!
//! No method is async, so no guard of a map can be held across an `.await`.

use dashmap::{DashMap, Entry};

use super::state::{Address, Match, MatchId};
use crate::base::{ChannelId, UserId, shrink};

/// Past this many, quiet channels are dropped, and their next move costs a read.
const CHANNELS_KEPT: usize = 10_000;

#[derive(Debug, Default)]
pub(super) struct OpenMatches {
    channels: DashMap<ChannelId, Channel>,
    /// How many open matches each person has chosen to be in.
    commitments: DashMap<UserId, u32>,
}

#[derive(Debug)]
struct Channel {
    matches: Vec<Match>,
    /// Whether it has changed since the last tidying.
    has_changed: bool,
}

impl OpenMatches {
    pub fn get(&self, at: Address) -> Option<Match> {
        self.find(at.channel, |open| open.id == at.id)
    }

    pub fn find(&self, channel: ChannelId, wanted: impl Fn(&Match) -> bool) -> Option<Match> {
        self.channels.get(&channel)?.matches.iter().find(|open| wanted(open)).cloned()
    }

    pub fn find_all(&self, channel: ChannelId, wanted: impl Fn(&Match) -> bool) -> Vec<Match> {
        let Some(channel) = self.channels.get(&channel) else { return Vec::new() };
        channel.matches.iter().filter(|open| wanted(open)).cloned().collect()
    }

    pub fn commitments(&self, user: UserId) -> u32 {
        self.commitments.get(&user).map_or(0, |count| *count)
    }

    /// Takes in what the store holds. A closed match leaves.
    pub fn put(&self, stored: &Match) {
        if !stored.is_open() {
            return self.remove(Address::of(stored));
        }
        // Most channels never hold a second match.
        let new = || Channel { matches: Vec::with_capacity(1), has_changed: true };
        let mut channel = self.channels.entry(stored.place.channel).or_insert_with(new);
        channel.has_changed = true;
        let has_same_people =
            |open: &&mut Match| open.id == stored.id && open.committed() == stored.committed();
        if let Some(open) = channel.matches.iter_mut().find(has_same_people) {
            return open.clone_from(stored);
        }
        self.take(&mut channel.matches, stored.id);
        for user in stored.committed().into_iter().flatten() {
            *self.commitments.entry(user).or_default() += 1;
        }
        channel.matches.push(stored.clone());
    }

    pub fn remove(&self, at: Address) {
        self.channels.remove_if_mut(&at.channel, |_, channel| {
            self.take(&mut channel.matches, at.id);
            channel.matches.is_empty()
        });
    }

    /// Gives back the space that a busy hour took.
    pub fn tidy(&self) {
        if self.channels.len() > CHANNELS_KEPT {
            self.channels.retain(|_, channel| {
                if !std::mem::take(&mut channel.has_changed) {
                    let idle = channel.matches.extract_if(.., |open| self.can_do_without(open));
                    idle.for_each(|game| self.release(&game));
                }
                !channel.matches.is_empty()
            });
        }
        shrink(&self.channels);
        shrink(&self.commitments);
    }

    /// Whether a match may be dropped from the cache. A challenge may not, since a new challenge looks here
    /// for the one that it replaces. Nor may the games of a person with several open matches, since the
    /// limit on those is counted here.
    fn can_do_without(&self, open: &Match) -> bool {
        open.play().is_some()
            && open.committed().into_iter().flatten().all(|user| self.commitments(user) == 1)
    }

    fn take(&self, matches: &mut Vec<Match>, id: MatchId) {
        if let Some(index) = matches.iter().position(|open| open.id == id) {
            self.release(&matches.swap_remove(index));
        }
    }

    fn release(&self, open: &Match) {
        for user in open.committed().into_iter().flatten() {
            if let Entry::Occupied(mut count) = self.commitments.entry(user) {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::Level;
    use crate::game::{ByMark, Game, Mode};
    use crate::matches::rules::Change;
    use crate::matches::state::{Lapse, Play, Player, Stage};
    use crate::matches::testing::challenge;
    use crate::testing::id;

    #[test]
    fn a_closed_match_leaves_nothing_behind() {
        let (cache, open) = (OpenMatches::default(), challenge(1, 2));
        cache.put(&open);
        assert_eq!((cache.channels.len(), cache.commitments.len()), (1, 1));

        let Stage::Challenge(terms) = open.stage else { unreachable!() };
        cache.put(&Change::lapsed(terms, Lapse::Declined).apply_to(&open));
        assert_eq!((cache.channels.len(), cache.commitments.len()), (0, 0));
    }

    #[test]
    fn only_a_crowded_cache_drops_quiet_games_and_only_those_that_it_can_do_without() {
        let game = |channel, x| {
            let players = ByMark { x: Player::Person(id(x)), o: Player::Computer(Level::Easy) };
            let mut game = Match {
                stage: Stage::Playing(Play::new(players, Game::new(Mode::Classic))),
                ..challenge(x, 1)
            };
            game.place.channel = id(channel);
            game
        };
        let cache = OpenMatches::default();
        let (busy, waiting) = (game(1, 1), challenge(2, 3));
        for open in [&busy, &waiting, &game(2, 4), &game(3, 4)] {
            cache.put(open);
        }
        (1004..1000 + CHANNELS_KEPT as u64).for_each(|number| cache.put(&game(number, number)));
        cache.tidy();
        cache.tidy();
        assert_eq!(cache.channels.len(), CHANNELS_KEPT);

        cache.put(&game(4, 5));
        cache.tidy();
        cache.put(&busy);
        cache.tidy();
        assert_eq!((cache.channels.len(), cache.commitments.len(), cache.commitments(id(4))), (4, 3, 2));
        assert!(cache.get(Address::of(&busy)).is_some() && cache.get(Address::of(&waiting)).is_some());
    }
}
