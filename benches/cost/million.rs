//! A database of 1,000,000 finished and 10,000 live games, among 100,000 players on one server.

use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::harness::{Process, World};
use crate::meter;

/// In the first format, which the bot must then migrate.
const FILL: &str = "
    DELETE FROM matches;
    DELETE FROM records;
    WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000000)
    INSERT INTO matches (id, version, guild, channel, bot_present, locale, seconds, mode, state, x, o, moves,
                         x_wins, o_wins, draws, ended_at, winner)
    SELECT n, 7, 300, 400, 1, 'en-US', 300, 'classic', 'line', 1000 + n % 100000, 1000 + (n + 1 + n / 100000) % 100000,
           'a1 a2 b1 b2 c1', 0, 0, 0, n, 'x' FROM numbers;
    INSERT INTO records
    SELECT x, 300, 'classic', 'people', COUNT(*), COUNT(*), 0, 0, 1, 1000 + x * 7919 % 100003 / 100.0,
           90 + 30 * (x % 2), 0.06 FROM matches GROUP BY x;
    INSERT INTO matches (id, version, guild, channel, bot_present, locale, seconds, mode, state, x, o, moves,
                         x_wins, o_wins, draws, shown, reminded)
    SELECT id + 1000000, 3, 300, id, 1, 'en-US', 259200, 'classic', 'playing', x, o, 'a1', 0, 0, 0, 3, 3
    FROM matches WHERE id <= 10000";

async fn upgraded() -> World {
    let mut world = World::new().await;
    world.database.load_format(1).await;
    world.database.execute(FILL).await;
    for name in ["start-up, with every migration", "start-up"] {
        if world.database.is_postgres() {
            world.database.execute("VACUUM ANALYZE").await;
        }
        let starting = Instant::now();
        world.start().await;
        println!("{name}: {:.2?}", starting.elapsed());
        world.stop().await;
    }
    world
}

/// The upgrade, and then stats, the leaderboard and a list of games.
pub async fn records() {
    let mut world = upgraded().await;
    world.start().await;

    let mut rng = Rng::with_seed(1);
    let mut times = [const { Vec::new() }; 4];
    for _ in 0..300 {
        let caller = world.discord.person(rng.u64(1000..100_999));
        let asked = Instant::now();
        caller.types(&format!("/ttt stats player:{}", caller.id + 1)).await.says("10W").says("0W 1L 0D");
        let stats = Instant::now();
        let board = caller.types("/ttt leaderboard").await;
        let top = Instant::now();
        caller
            .send_button_id(board.says("your rank is"), "1:page:classic:9999")
            .reply()
            .await
            .says("**100000.**");
        let last = Instant::now();
        caller.types("/ttt games").await.says("**10.**");
        for (times, time) in times.iter_mut().zip([stats - asked, top - stats, last - top, last.elapsed()]) {
            times.push(time);
        }
    }
    for (name, times) in
        ["stats with head-to-head", "leaderboard", "its last page", "games"].into_iter().zip(times)
    {
        println!("{name}: {}", meter::spread(times));
    }
}

/// A backup, a restore into an empty database and one over a full one, and the rewrite after forgetting.
pub async fn backup() {
    let (world, copy) = (upgraded().await, World::new().await);
    let file = world.folder().join("backup.db");
    let name = file.to_str().unwrap();
    measure("backup", &world, &["backup", name]).await;
    println!("the file: {} MB", file.metadata().unwrap().len() / 1_000_000);
    measure("restore", &copy, &["restore", name]).await;
    measure("restore --replace", &copy, &["restore", name, "--replace"]).await;
    assert_eq!(copy.database.number("SELECT COUNT(*) FROM matches").await, 1_010_000);
    measure("forget --user", &copy, &["forget", "--user", "50000"]).await;
}

async fn measure(name: &str, world: &World, arguments: &[&str]) {
    let mut command = world.ttt_bot();
    command.args(arguments).stdout(std::process::Stdio::null());
    let (mut process, began, mut peak) = (Process::spawn(command), Instant::now(), 0.0);
    while let Some(so_far) = meter::peak_memory_if_running(&process) {
        peak = so_far;
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    assert!(process.exit().await.success(), "{}", process.log());
    print!("{name}: {:.1?}, at most {peak:.0} MB\n{}", began.elapsed(), process.log());
}
