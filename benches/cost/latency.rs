//! How long people wait, from the gateway's event to the answer.

use std::cell::Cell;
use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::future::join_all;

use crate::fake::Person;
use crate::harness::World;
use crate::meter;
use crate::table::{STEPS, Table};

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
        for number in (0..).take_while(|_| crowded.get()) {
            waits.extend(Table::new(&discord, number).play_timed(Duration::from_millis(10)).await);
        }
        waits
    };
    let (computer, people) = tokio::join!(against_expert, between_people);
    println!("the computer's move: {}\nbetween people: {}", meter::spread(computer), meter::spread(people));
    println!("{} late, {:.1} MB", discord.read(|state| state.late), meter::memory(world.bot()));
}

/// One person's moves against the computer in `ultimate`, alone and while another asks for five hints a second.
pub async fn hints() {
    let world = World::running().await;
    let pest = world.discord.person(500).in_channel(500);
    pest.types("/ttt start mode:ultimate level:easy first:me").await;
    let mut players = (501..).map(|id| world.discord.person(id).in_channel(id));
    for (level, is_pestered) in [("easy", false), ("easy", true), ("expert", false), ("expert", true)] {
        let (mut rng, mut waits) = (Rng::with_seed(1), Vec::new());
        let playing = async {
            for player in players.by_ref().take(5) {
                player.types(&format!("/ttt start mode:ultimate level:{level} first:me")).await;
                for _ in 0..8 {
                    tokio::time::sleep(Duration::from_millis(rng.u64(50..350))).await;
                    let cell = rng.choice(player.suggestions("").await).unwrap();
                    let sent = Instant::now();
                    assert!(!player.types(&format!("/ttt move cell:{cell}")).await.private);
                    waits.push(sent.elapsed());
                }
            }
        };
        let pestering = async {
            loop {
                drop(is_pestered.then(|| pest.send_command("/ttt hint")));
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        };
        tokio::select! { () = playing => {}, () = pestering => {} }
        println!(
            "{level}, {}: {}",
            if is_pestered { "beside the hints" } else { "alone" },
            meter::spread(waits)
        );
    }
}

/// Ten games at once, five times over, with PostgreSQL 150 ms and 250 ms away, and beside idle arenas.
pub async fn distant() {
    for (millis, idle_arenas) in [(150, 0), (150, 100), (250, 0)] {
        let (mut world, round_trip) = (World::new().await, Duration::from_millis(millis));
        world.link_to_postgres().await.change(|link| link.round_trip = round_trip);
        world.start().await;
        for host in 500..500 + idle_arenas {
            assert!(!world.discord.person(host).in_channel(host).types("/ttt arena").await.private);
        }
        let play = async |number| {
            let (mut table, mut waits) = (Table::new(&world.discord, number), Vec::new());
            for _ in 0..STEPS {
                let sent = Instant::now();
                table.step().await;
                waits.push(sent.elapsed());
            }
            waits
        };
        let (mut starts, mut moves, mut results) = (Vec::new(), Vec::new(), Vec::new());
        for round in 0..5 {
            for mut waits in join_all((0..10).map(|number| play(10 * round + number))).await {
                results.extend(waits.pop());
                starts.extend(waits.drain(..2));
                moves.extend(waits);
            }
        }
        println!(
            "{round_trip:?} away, beside {idle_arenas} idle arenas\n  a challenge or its acceptance: {}\n  a move: {}\n  a result: {}",
            meter::spread(starts),
            meter::spread(moves),
            meter::spread(results)
        );
    }
}
