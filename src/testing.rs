//! Helpers shared by the unit tests.

use std::fmt::{Debug, Display};
use std::num::NonZeroU64;
use std::str::FromStr;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::base::{ChannelId, GuildId, Place};
use crate::game::{ByMark, Cell, Game, Mode};
use crate::screen::{Emoji, Marks, Reply};
use crate::store::{Location, Store};

/// Channel 400 of server 300.
pub const PLACE: Place = Place {
    guild: Some(GuildId(NonZeroU64::new(300).unwrap())),
    channel: ChannelId(NonZeroU64::new(400).unwrap()),
    bot_present: true,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_mode() -> impl Strategy<Value = Mode> {
    prop::sample::select(Mode::ALL)
}

/// The game after these moves, in any spelling without a space.
pub fn played(mode: Mode, moves: &str) -> Game {
    Game::replay(mode, moves.split_whitespace().map(|name| Cell::parse(name, mode).unwrap())).unwrap()
}

pub fn id<T: From<NonZeroU64>>(number: u64) -> T {
    NonZeroU64::new(number).unwrap().into()
}

/// A server's marks at their longest.
pub fn longest_marks() -> Marks {
    Marks(ByMark::from_fn(|mark| Emoji::parse(&format!("<a:{}:{}>", "x".repeat(32), u64::MAX - mark as u64))))
}

#[track_caller]
pub fn assert_fits(reply: &Reply) {
    assert_eq!(reply.check_limits(), Ok(()));
}

/// On PostgreSQL if `TTT_TEST_POSTGRES` is set, and otherwise on SQLite.
pub async fn new_store() -> Store {
    Store::open(&postgres().await.unwrap_or(Location::Memory)).await.unwrap()
}

pub async fn two_processes() -> (tempfile::TempDir, [Store; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let location = postgres().await.unwrap_or(Location::File(folder.path().join("ttt.db")));
    (folder, [Store::open(&location).await.unwrap(), Store::open(&location).await.unwrap()])
}

async fn postgres() -> Option<Location> {
    let server = std::env::var("TTT_TEST_POSTGRES").ok()?;
    sqlx::any::install_default_drivers();
    let name = format!("ttt_test_{}", fastrand::u64(..));
    let mut admin = AnyConnection::connect(&server).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await.unwrap();
    let mut url = reqwest::Url::parse(&server).unwrap();
    url.set_path(&name);
    Some(url.as_str().parse().unwrap())
}

/// That a button is written as `id`, and read back from it, but not from a longer id or another format's.
#[track_caller]
pub fn assert_id<T: Display + FromStr + Debug + PartialEq>(id: &str, press: T) {
    assert_eq!(press.to_string(), id);
    let variants = [id.to_owned(), format!("{id}:0"), format!("3{}", &id[1..])];
    assert_eq!(variants.map(|id| id.parse().ok()), [Some(press), None, None]);
}
