//! What is open in each channel. It holds nothing for a finished game or an idle channel.
//!
//! No method is async, so no guard of a map can be held across an `.await`.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dashmap::{DashMap, Entry};
use parking_lot::Mutex;

use super::table::{BEFORE_START, PlayTime, Table};
use crate::model::{ChannelId, GameId, Match, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::app) struct Address {
    pub channel: ChannelId,
    pub game: GameId,
}

impl Address {
    pub fn of(game: &Match) -> Self {
        Self { channel: game.place.channel, game: game.id }
    }
}

#[derive(Debug, Default)]
pub(super) struct Rooms {
    tables: DashMap<ChannelId, Vec<Table>>,
    /// One for each table, so that a tick costs the same however many games are open.
    alarms: Mutex<BTreeSet<(PlayTime, Address)>>,
    /// How many open matches each person has chosen to be in.
    commitments: DashMap<UserId, u32>,
    elapsed: AtomicU64,
}

impl Rooms {
    pub fn now(&self) -> PlayTime {
        BEFORE_START + 1 + self.elapsed.load(Ordering::Relaxed)
    }

    pub fn holds(&self, at: Address) -> bool {
        self.tables.get(&at.channel).is_some_and(|room| room.iter().any(|table| table.game.id == at.game))
    }

    pub fn get(&self, at: Address) -> Option<Match> {
        self.find(at.channel, |game| game.id == at.game)
    }

    /// A match that is in doubt is a miss, so that it is read from the store.
    pub fn find(&self, channel: ChannelId, wanted: impl Fn(&Match) -> bool) -> Option<Match> {
        let room = self.tables.get(&channel)?;
        room.iter()
            .filter(|table| !table.in_doubt)
            .map(|table| &table.game)
            .find(|game| wanted(game))
            .cloned()
    }

    pub fn commitments(&self, user: UserId) -> u32 {
        self.commitments.get(&user).map_or(0, |count| *count)
    }

    /// Challenges, and games in progress.
    pub fn census(&self) -> (usize, usize) {
        self.tables.iter().fold((0, 0), |(challenges, games), room| {
            let live = room.iter().filter(|table| table.game.live().is_some()).count();
            (challenges + room.len() - live, games + live)
        })
    }

    pub fn time_left(&self, game: &Match) -> Duration {
        let room = self.tables.get(&game.place.channel);
        let table = room.as_ref().and_then(|room| room.iter().find(|table| table.game.id == game.id));
        Duration::from_millis(table.map_or(0, |table| table.time_left(self.now())))
    }

    pub fn restore(&self, game: Match) {
        let mut room = self.tables.entry(game.place.channel).or_default();
        self.add(&mut room, Table::new(game, BEFORE_START));
    }

    /// Takes in what the store holds. A new version starts a new turn, and a closed match
    /// leaves. Returns the match with all that is known of its delivery.
    pub fn put(&self, mut game: Match) -> Match {
        let mut room = self.tables.entry(game.place.channel).or_default();
        let old = self.take(&mut room, game.id);
        if let Some(known) = old.as_ref().map(|old| old.game.delivery) {
            let reminded = known.reminded.max(game.delivery.reminded);
            if known.shown >= game.delivery.shown {
                game.delivery = known;
            }
            game.delivery.reminded = reminded;
        }
        match old {
            _ if !game.is_open() => {}
            Some(mut table) if table.game.version == game.version => {
                (table.game.delivery, table.in_doubt) = (game.delivery, false);
                self.add(&mut room, table);
            }
            _ => self.add(&mut room, Table::new(game.clone(), self.now())),
        }
        drop(room);
        self.tables.remove_if(&game.place.channel, |_, room| room.is_empty());
        game
    }

    pub fn remove(&self, at: Address) {
        self.tables.remove_if_mut(&at.channel, |_, room| {
            self.take(room, at.game);
            room.is_empty()
        });
    }

    /// Changes a table's clock or delivery, and moves its alarm to suit.
    pub fn update<T>(&self, at: Address, change: impl FnOnce(&mut Table, PlayTime) -> T) -> Option<T> {
        let mut room = self.tables.get_mut(&at.channel)?;
        let table = room.iter_mut().find(|table| table.game.id == at.game)?;
        let old_alarm = table.alarm();
        let result = change(table, self.now());
        let mut alarms = self.alarms.lock();
        alarms.remove(&(old_alarm, at));
        alarms.insert((table.alarm(), at));
        Some(result)
    }

    pub fn advance(&self, time: Duration) {
        self.elapsed.fetch_add(time.as_millis().try_into().unwrap_or_default(), Ordering::Relaxed);
    }

    /// Up to `most` tables whose alarms have rung, each snoozed.
    pub fn due(&self, most: usize) -> Vec<Address> {
        let now = self.now();
        let due: Vec<_> = self
            .alarms
            .lock()
            .iter()
            .take_while(|(alarm, _)| *alarm <= now)
            .take(most)
            .map(|&(_, at)| at)
            .collect();
        for &at in &due {
            self.update(at, Table::snooze);
        }
        due
    }

    /// Gives back the space that a busy hour took.
    pub fn shrink(&self) {
        crate::maps::shrink(&self.tables);
        crate::maps::shrink(&self.commitments);
    }

    fn add(&self, room: &mut Vec<Table>, table: Table) {
        for user in table.game.committed().into_iter().flatten() {
            *self.commitments.entry(user).or_default() += 1;
        }
        self.alarms.lock().insert((table.alarm(), Address::of(&table.game)));
        if room.is_empty() {
            // Most channels never hold a second game.
            room.reserve_exact(1);
        }
        room.push(table);
    }

    fn take(&self, room: &mut Vec<Table>, id: GameId) -> Option<Table> {
        let table = room.swap_remove(room.iter().position(|table| table.game.id == id)?);
        for user in table.game.committed().into_iter().flatten() {
            if let Entry::Occupied(mut count) = self.commitments.entry(user) {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                }
            }
        }
        self.alarms.lock().remove(&(table.alarm(), Address::of(&table.game)));
        Some(table)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Lapse, Stage};
    use crate::testing::challenge;

    #[test]
    fn a_closed_match_leaves_nothing_behind() {
        let rooms = Rooms::default();
        let open = rooms.put(challenge(1, 2));
        assert_eq!((rooms.census(), rooms.commitments.len(), rooms.alarms.lock().len()), ((1, 0), 1, 1));

        let Stage::Challenge(terms) = open.stage else { unreachable!() };
        rooms.put(open.advanced_to(Stage::Lapsed(terms, Lapse::Declined)));
        assert_eq!((rooms.tables.len(), rooms.commitments.len(), rooms.alarms.lock().len()), (0, 0, 0));
    }
}
