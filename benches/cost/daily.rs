//! The daily puzzle: how long it takes to make, and what posting it costs a game.

use std::time::{Duration, Instant};

use crate::fake::{Discord, Person, State};
use crate::harness::puzzles::today;
use crate::harness::{World, begin};
use crate::meter;
use crate::table::Table;

const SERVERS: usize = 10_000;
const TURN: Duration = Duration::from_secs(1);

/// `ttt-bot puzzle` for each day of ten years, the start of the process included.
pub async fn puzzles() {
    let (world, mut times) = (World::on_sqlite().await, Vec::new());
    for date in jiff::civil::date(2027, 1, 1).series(jiff::Span::new().days(1)).take(3653) {
        let started = Instant::now();
        assert!(world.run(&["puzzle", "--date", &date.to_string()]).await.status.success());
        times.push(started.elapsed());
    }
    println!("a puzzle: {}", meter::spread(times));
}

/// Games before and while 10,000 servers get their post, each with a streak to name.
pub async fn posts() {
    let (day, mut world) = (today().await, World::running().await);
    let discord = world.discord.clone();
    let admin = Person { is_admin: true, guild: Some(299), ..discord.person(201) };
    admin.types("/ttt-settings turn_seconds:1").await;
    let started = Instant::now();
    play("before", &discord, 0, || started.elapsed().as_secs() < 30).await;

    world.stop().await;
    let fill = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {SERVERS})
         INSERT INTO settings (guild, daily_channel, daily_locale) SELECT 1000000 + n, 2000000 + n, 'en-US' FROM numbers;
         INSERT INTO attempts SELECT guild, {day} - 1, 3, 1, 'solved', '', guild, 1, '', 1 FROM settings"
    );
    world.database.execute(&fill).await;
    world.start().await;
    let posts = || discord.read(|state| state.all_messages().filter(|post| post.channel > 2_000_000).count());
    let started = Instant::now();
    play("during", &discord, 1000, || posts() < SERVERS).await;
    println!("{} posts in {:.0?}, {:.1} MB", posts(), started.elapsed(), meter::peak_memory(world.bot()));
}

/// With its token expired, a time-out shares the channel routes' global limit with the posts.
async fn play(name: &str, discord: &Discord, first: u64, goes_on: impl Fn() -> bool) {
    let (mut clicks, mut time_outs) = (Vec::new(), Vec::new());
    for number in (first..).take_while(|_| goes_on()) {
        clicks.extend(Table::new(discord, number).play_timed(Duration::from_millis(20)).await);
        let [x, o] =
            [201, 202].map(|id| Person { guild: Some(299), channel: 500 + number, ..discord.person(id) });
        let board = begin(&x, &o, "classic").await;
        let begun = Instant::now();
        discord.change(State::expire_tokens);
        discord.shows(&board, "aborted").await;
        time_outs.push(begun.elapsed().saturating_sub(TURN));
    }
    println!(
        "{name}\n  a click: {}\n  a time-out, after its time: {}",
        meter::spread(clicks),
        meter::spread(time_outs)
    );
}
