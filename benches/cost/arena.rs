//! 200 people in one arena for five minutes, in a channel that allows five requests in five seconds.
//! The fake always limits follow-ups.

use std::cell::Cell;
use std::collections::HashMap;
use std::time::Duration;

use crate::fake::Route;
use crate::harness::{Crowd, World};
use crate::meter;
use crate::table::Table;

pub async fn run() {
    let mut world = World::running().await;
    let discord = world.discord.clone();
    discord.change(|state| {
        state.history = Some(HashMap::new());
        state.rate_limits.limit_channel(400, 5, Duration::from_secs(5));
    });
    let (mut numbers, is_playing) = (0.., Cell::new(true));
    let mut game_elsewhere = async |waits: &mut Vec<Duration>| {
        waits.extend(
            Table::new(&discord, numbers.next().unwrap()).play_timed(Duration::from_millis(100)).await,
        );
    };
    let (mut before, mut beside) = (Vec::new(), Vec::new());
    for _ in 0..30 {
        game_elsewhere(&mut before).await;
    }

    let cpu = meter::cpu(world.bot());
    let standings = discord.person(1).types("/ttt arena minutes:5").await;
    let crowd = Crowd::new(&discord, &standings, 500..3000);
    let playing = async {
        crowd.play(1001..1201).await;
        is_playing.set(false);
    };
    let meanwhile = async {
        while is_playing.get() {
            game_elsewhere(&mut beside).await;
        }
    };
    tokio::join!(playing, meanwhile);

    println!(
        "{} games\nfrom the pairing to the board: {}\nfrom a move to the opponent's seat: {}",
        crowd.results.lock().len(),
        meter::spread(crowd.board_waits.lock().clone()),
        meter::spread(crowd.move_waits.lock().clone())
    );
    println!("another channel, before: {}\n  meanwhile: {}", meter::spread(before), meter::spread(beside));
    discord.read(|state| {
        let [posts, edits, follow_ups] = [Route::ChannelPost, Route::ChannelEdit, Route::FollowUp].map(|route| state.count(route));
        println!(
            "{} clicks, {} late; {posts} channel posts, {edits} channel edits, {follow_ups} follow-ups, {} 429s",
            state.count(Route::Callback),
            state.late,
            state.limited_requests()
        );
        println!("closest edits of the standings: {:.2?}", state.closest_edits(&standings));
    });
    println!(
        "{:.1?} of CPU, {:.1} MB",
        meter::cpu(world.bot()).saturating_sub(cpu),
        meter::memory(world.bot())
    );
}
