//! A whole evening for twelve.

use std::collections::HashMap;
use std::time::Duration;

use crate::fake::{Message, Route, State};
use crate::harness::arena::{end, podium};
use crate::harness::{ALICE, Crowd, World, save_screens};

#[tokio::test]
async fn an_evening_for_twelve_leaves_two_public_messages_and_one_seat_each() {
    let world = World::running().await;
    world.discord.change(|state| {
        state.history = Some(HashMap::new());
        state.rate_limits.limit_channel(400, 5, Duration::from_secs(5));
    });
    let (player, host) = (world.discord.person(ALICE), world.discord.person(299));
    let standings = host.types("/ttt arena mode:gravity").await;
    let crowd = Crowd::new(&world.discord, &standings, 0..150);
    let ending = async {
        world.discord.until_true("58 games", |_| crowd.results.lock().len() >= 58).await;
        end(&host, &standings).await;
    };
    tokio::join!(crowd.play(201..213), ending);
    let (podium, last) = (podium(&host).await, world.discord.shows(&standings, "final standings").await);

    let (mut points, mut surplus) = (HashMap::<u64, u64>::new(), HashMap::<u64, i64>::new());
    for result in crowd.results.lock().values() {
        for (&player, side) in result.mentions().iter().zip([1, -1]) {
            *points.entry(player).or_default() +=
                result.winner().map_or(1, |winner| 2 * u64::from(winner == player));
            *surplus.entry(player).or_default() += side;
        }
    }
    for player in last.mentions() {
        last.says(&format!("<@{player}> · **{}** pts", points[&player]));
    }
    assert_eq!(
        (&podium.mentions()[..3], points[&podium.mentions()[0]]),
        (&last.mentions()[..3], *points.values().max().unwrap())
    );
    assert!(surplus.values().all(|surplus| surplus.abs() <= 2), "{surplus:?}");
    assert!(world.discord.read(|state| state.closest_edits(&standings)) >= Duration::from_secs(5));
    assert_eq!([Route::FollowUp, Route::ChannelPost].map(|route| world.discord.count(route)), [0, 1]);
    assert_eq!(world.discord.read(|state| (state.public(400).len(), state.seen_by(&player).count())), (2, 3));

    save_screens("evening", world.discord.read(moments).iter().map(|(name, screen)| (name, screen)));
}

/// The standings and Alice's seat, at each stage of the evening.
fn moments(state: &State) -> Vec<(&'static str, Message)> {
    let history = &state.history.as_ref().unwrap()[&400];
    let last = |private: bool, text: &str| {
        let is_it = |message: &&Message| {
            message.private == private && message.is_seen_by(ALICE) && message.content.contains(text)
        };
        history.iter().rfind(is_it).cloned()
    };
    let is_waiting =
        |seat: &&Message| seat.is_seen_by(ALICE) && seat.button("Resign").is_some() && !seat.awaits(ALICE);
    let moments = [
        ("opening", Some(history[0].clone())),
        ("standings", last(false, "👀")),
        ("queue", last(true, "⏳")),
        ("own move", last(true, "<@201> to move")),
        ("their move", history.iter().rfind(is_waiting).cloned()),
        ("result", last(true, "D\n🏟️ Arena")),
        ("final standings", last(false, "final standings")),
        ("last seat", last(true, "🏟️")),
        ("podium", last(false, "🥇")),
    ];
    moments.into_iter().map(|(name, screen)| (name, screen.expect(name))).collect()
}
