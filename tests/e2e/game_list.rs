//! `/ttt games`.

use crate::fake::{Install, Message, Person};
use crate::harness::{DRAW, World, X_WINS, begin_with, play};

fn links(list: &Message) -> Vec<&str> {
    list.content
        .split_whitespace()
        .filter_map(|word| word.strip_prefix("https://discord.com/channels/"))
        .collect()
}

#[tokio::test]
async fn live_games_on_every_server_are_listed_with_own_turn_and_least_time_first() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    alice.types("/ttt games").await.privately_says("no game in progress");

    let theirs = play(&alice, &bob, "b2").await;
    let far = |person: &Person| Person { guild: Some(301), channel: 401, ..person.clone() };
    let slow = begin_with(&far(&alice), &far(&carol), "mode:big clock:1d").await;
    let in_dm = Person { guild: None, install: Install::BotDm, channel: 402, ..alice.clone() };
    let urgent = in_dm.types("/ttt start first:me").await;
    alice.in_channel(403).types("/ttt start").await;
    play(&bob.in_channel(404), &carol.in_channel(404), "b2").await;
    world.stop().await;
    world.start().await;

    let list = in_dm.types("/ttt games").await;
    assert_eq!(
        links(&list),
        [format!("@me/402/{}", urgent.id), format!("301/401/{}", slow.id), format!("300/400/{}", theirs.id)]
    );
    list.privately_says("**Your move**\n<@100> · Classic").says("<@203> · Big").says("opponent**\n<@202>");
    assert!(list.nameless().is_empty() && (240..=300).contains(&list.seconds_left()));
}

#[tokio::test]
async fn the_last_ten_results_open_in_the_review_from_anywhere_for_their_players() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    for _ in 0..5 {
        play(&alice, &bob, X_WINS).await;
        play(&bob, &alice, X_WINS).await;
    }
    play(&carol, &alice, DRAW).await;
    play(&alice, &bob, "a1").await;
    alice.types("/ttt resign").await;

    let [alice, _, carol] = world.people().map(|person| Person { guild: Some(301), channel: 401, ..person });
    let list = alice.types("/ttt games").await;
    list.privately_says("**1.** Drawn · <@203>").says("**2.** Lost · <@202>").says("**3.** Won");
    assert_eq!(list.buttons().count(), 10);
    let review = alice.presses(&list, "2").await;
    assert_ne!(review.privately_says("🏆 <@202>").id, list.id);
    alice.presses(&review, "◀️").await.says("Move 4 of 5");
    carol
        .send_button_id(&carol.types("/ttt games").await, &list.button("2").unwrap().id)
        .reply()
        .await
        .privately_says("no longer stored");
}

#[tokio::test]
async fn fifty_games_are_all_a_few_pages_away() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, X_WINS).await;
    for channel in 500..550 {
        alice.in_channel(channel).types("/ttt start level:easy first:me").await;
    }

    let (mut list, mut seen) = (alice.types("/ttt games").await, std::collections::HashSet::new());
    while list.button("▶️").is_some() {
        seen.extend(links(&list).into_iter().map(str::to_owned));
        list = alice.presses(&list, "▶️").await;
    }
    assert_eq!(seen.len(), 50);
    list.says("**1.** Won");
    alice.send_button_id(&list, "1:games:99").reply().await.says("**1.** Won");
}
