//! How long people wait, from the gateway's event to the answer.

use std::cell::Cell;
use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::future::join_all;

use crate::fake::Person;
use crate::harness::World;
use crate::meter;
use crate::table::{STEPS, Table};

const FILL: &str = "
    WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000000)
    INSERT INTO matches (id, version, guild, channel, bot_present, locale, seconds, mode, state, x, o, moves,
                         x_wins, o_wins, draws, ended_at, winner)
    SELECT n, 7, 300, 400, 1, 'en-US', 300, 'classic', 'line', 1000 + n % 100000, 1000 + (n + 1 + n / 100000) % 100000,
           'a1 a2 b1 b2 c1', 0, 0, 0, n, 'x' FROM numbers;
    INSERT INTO records
    SELECT x, 300, 'classic', 'people', COUNT(*), COUNT(*), 0, 0, 1 FROM matches GROUP BY x;
    INSERT INTO ratings
    SELECT player, guild, 1, mode, wins, losses, draws, 1000 + player * 7919 % 100003 / 100.0, 90 + 30 * (player % 2),
           0.06, 1 - player % 2, 0 FROM records;
    INSERT INTO matches (id, version, guild, channel, bot_present, locale, seconds, mode, state, x, o, moves,
                         x_wins, o_wins, draws, shown, reminded)
    SELECT id + 1000000, 3, 300, id, 1, 'en-US', 259200, 'classic', 'playing', x, o, 'a1', 0, 0, 0, 3, 3
    FROM matches WHERE id <= 10000";

/// Stats, the leaderboard and a list of games, over 1,000,000 finished and 10,000 live games among 100,000 players on one server.
pub async fn records() {
    let mut world = World::new().await;
    assert!(world.run(&["check"]).await.status.success());
    world.database.execute(FILL).await;
    if world.database.is_postgres() {
        world.database.execute("VACUUM ANALYZE").await;
    }
    let starting = Instant::now();
    world.start().await;
    println!("start-up: {:.2?}", starting.elapsed());

    let mut rng = Rng::with_seed(1);
    let mut times = [const { Vec::new() }; 4];
    for _ in 0..300 {
        let caller = world.discord.person(rng.u64(1000..100_999));
        let asked = Instant::now();
        caller
            .types(&format!("/ttt stats player:{}", caller.id + 1))
            .await
            .says("`10`")
            .says("`\u{a0}0` `\u{a0}1` `\u{a0}0` Against");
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

/// 50 games against `expert` that all move at once, while two people play beside them.
pub async fn crowd() {
    let mut world = World::running().await;
    let (discord, crowded) = (world.discord.clone(), Cell::new(true));
    let players: Vec<Person> = (500..550).map(|id| discord.person(id).in_channel(id)).collect();
    let against_expert = async {
        for (player, mode) in players.iter().zip(["ultimate", "big", "gravity"].into_iter().cycle()) {
            player.types(&format!("/ttt start mode:{mode} level:expert first:me")).await;
        }
        let (mut rng, mut waits) = (Rng::with_seed(1), Vec::new());
        for _ in 0..10 {
            let legal = join_all(players.iter().map(|player| player.suggestions(""))).await;
            let moves =
                players.iter().zip(legal).filter_map(|(player, cells)| Some((player, rng.choice(cells)?)));
            let timed = async |(player, cell): (&Person, String)| {
                let sent = Instant::now();
                assert!(!player.types(&format!("/ttt move cell:{cell}")).await.private);
                sent.elapsed()
            };
            waits.extend(join_all(moves.map(timed)).await);
        }
        crowded.set(false);
        waits
    };
    let between_people = async {
        let mut waits = Vec::new();
        for mut table in (0..).map(|number| Table::new(&discord, number)).take_while(|_| crowded.get()) {
            for _ in 0..STEPS {
                let answer = table.send_next().first_answer().await;
                waits.push(answer.latency);
                table.board = answer.message.unwrap();
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        }
        waits
    };
    let (computer, people) = tokio::join!(against_expert, between_people);
    println!("the computer's move: {}\nbetween people: {}", meter::spread(computer), meter::spread(people));
    println!("{} late, {:.1} MB", discord.read(|state| state.late), meter::memory(world.bot()));
}

/// Ten games at once, five times over, with PostgreSQL 150 ms and 250 ms away.
pub async fn distant() {
    for round_trip in [150, 250].map(Duration::from_millis) {
        let mut world = World::new().await;
        world.link_to_postgres().await.change(|link| link.round_trip = round_trip);
        world.start().await;
        let play = async |number| {
            let (mut table, mut waits) = (Table::new(&world.discord, number), Vec::new());
            for _ in 0..STEPS {
                let sent = Instant::now();
                table.step().await;
                waits.push(sent.elapsed());
            }
            waits
        };
        let (mut moves, mut results) = (Vec::new(), Vec::new());
        for round in 0..5 {
            for mut waits in join_all((0..10).map(|number| play(10 * round + number))).await {
                results.extend(waits.pop());
                moves.extend(waits);
            }
        }
        println!(
            "{round_trip:?} away\n  a move: {}\n  a result: {}",
            meter::spread(moves),
            meter::spread(results)
        );
    }
}
