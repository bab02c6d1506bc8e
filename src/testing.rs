//! Helpers shared by the unit tests.

use std::fmt::{Debug, Display};
use std::num::NonZeroU64;
use std::str::FromStr;

use fastrand::Rng;
use proptest::prelude::{ProptestConfig, Strategy, prop};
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

/// Valid rules as a person might type them, on a board of at most this many cells.
pub fn random_rules(most_cells: usize, rng: &mut Rng) -> String {
    let mut attempt = || {
        let (gravity, wrap) = (rng.bool(), rng.u8(..3) == 0);
        let (width, height) =
            if gravity { (rng.usize(3..=9), rng.usize(3..=7)) } else { (rng.usize(3..=5), rng.usize(3..=5)) };
        let mut words = vec![format!("{width}x{height}")];
        for effect in [&["win"][..], &["win"], &["lose"], &["win", "lose"], &["lose", "win"]][rng.usize(..5)]
        {
            words.push((*effect).to_owned());
            words.extend((0..rng.u8(1..=2)).map(|_| random_shape(width, height, rng)));
        }
        words.extend(
            [(gravity, "gravity"), (wrap, "wrap")].iter().filter(|flag| flag.0).map(|flag| flag.1.to_owned()),
        );
        Some(words.join(" ")).filter(|text| width * height <= most_cells && text.parse::<Mode>().is_ok())
    };
    std::iter::repeat_with(&mut attempt).flatten().next().unwrap()
}

fn random_shape(width: usize, height: usize, rng: &mut Rng) -> String {
    let (columns, rows) = match rng.u8(..5) {
        0 | 1 => return rng.u8(2..=5).to_string(),
        2 | 3 => (rng.usize(1..=4), rng.usize(1..=3)),
        _ => (width * height, 1),
    };
    let mut cells = vec!['.'; columns * rows];
    (0..rng.u8(3..=6)).for_each(|_| cells[rng.usize(..columns * rows)] = 'X');
    cells.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// Every named game, and then those whose messages are longest: with the most drawings, the longest text
/// and the most patterns.
pub fn modes_to_draw() -> Vec<Mode> {
    let extremes = [
        r"9x7 win 7 ^([^.]).{61}\1$ ^.([^.]).{59}\1.$ lose 6 X...X/.X.X./X.X.X ^..([^.]).{57}\1..$ gravity",
        "9x7 win X.......X/X/X/X/X/X lose XXXXX/X/X 7 gravity",
        "9x7 win XXXXX/XX XXXXX/X.X XXXX/XX.X XXXXXX/X lose XXXXXX/.X XXXX/XXX gravity wrap",
        "5x5 win 5 X...X/X...X X...X...............X...X lose 4 XXX/X.. XXXX/X... XX/XX wrap",
    ];
    Mode::named().map(|(_, mode)| mode).chain(extremes.map(|text| text.parse().unwrap())).collect()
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
    assert_eq!(reply.check_limits(), Ok(()), "{}", reply.content);
    let is_emoji = |c: &char| {
        *c == '\u{20e3}' || ('🇦'..='🇿').contains(c) || emojis::get(c.encode_utf8(&mut [0; 4])).is_some()
    };
    assert!(reply.content.chars().filter(is_emoji).count() < 200, "{}", reply.content);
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
