//! Stats, ratings, the leaderboard and settings.

use crate::fake::{Install, Message, Person};
use crate::harness::{DRAW, World, X_WINS, begin, play, take_turns};

#[tokio::test]
async fn stats_count_by_mode_with_streaks_and_the_head_to_head() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    alice.types("/ttt stats").await.says("No finished games");

    for (x, o, moves) in [
        (&alice, &bob, X_WINS),
        (&alice, &carol, X_WINS),
        (&bob, &alice, X_WINS),
        (&alice, &bob, DRAW),
        (&alice, &bob, X_WINS),
    ] {
        play(x, o, moves).await;
    }
    take_turns(&alice, &bob, begin(&alice, &bob, "misere").await, X_WINS).await;
    alice.presses(&alice.types("/ttt start level:hard first:me").await, "a1").await;
    assert!(
        !alice.types("/ttt resign").await.says("against the computer are not rated").content.contains("(-")
    );

    let stats = bob.types("/ttt stats player:201").await;
    stats.says("Classic · 3W 1L 1D").says("1 now, 2 at best").says("Misère · 0W 1L 0D");
    stats.says("Against <@202> · 2W 2L 1D").says("Classic · Hard · 0W 1L 0D");
    assert!(stats.pinged.is_empty());
    bob.types("/ttt stats player:100").await.privately_says("Bots have no records");
}

#[tokio::test]
async fn one_server_never_sees_anothers_records() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, X_WINS).await;

    let [alice, bob, _] = world.people().map(|person| Person { guild: Some(301), channel: 401, ..person });
    bob.types("/ttt stats player:201").await.says("No finished games");
    bob.types("/ttt leaderboard").await.says("Nobody has a rating");
    play(&bob, &alice, X_WINS).await.says("\n📈 <@202>\u{a0}**≈1662**\u{a0}(+162)\n📉 <@201>");
    bob.types("/ttt stats player:201").await.says("Against <@202> · 0W 1L 0D");

    let [alice, bob, _] =
        world.people().map(|person| Person { guild: None, channel: 402, install: Install::User, ..person });
    assert!(!play(&alice, &bob, DRAW).await.says("outside a server are not rated").content.contains("1500"));
    alice.types("/ttt stats").await.says("outside servers").says("0W 0L 1D");
    alice.types("/ttt leaderboard").await.privately_says("only on a server");
}

#[tokio::test]
async fn only_a_pairs_first_ten_games_of_a_day_are_rated() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let is_rated = |result: Message| result.content.contains("(+");

    for (x, o) in [(&alice, &bob), (&bob, &alice)].repeat(5) {
        assert!(is_rated(play(x, o, X_WINS).await));
    }
    // Dated ahead, so that midnight cannot fall inside this test.
    world.database.execute("UPDATE matches SET ended_at = ended_at + 86400000").await;
    assert!(!is_rated(play(&alice, &bob, X_WINS).await.says("ten rated games a day").clone()));
    alice.types("/ttt stats").await.says("6W 5L 0D");
    assert!(is_rated(play(&alice, &carol, X_WINS).await));
    assert!(is_rated(take_turns(&alice, &bob, begin(&alice, &bob, "vanish").await, X_WINS).await));

    bob.presses(&bob.types("/ttt forget").await, "Delete my data").await;
    assert!(!is_rated(play(&alice, &bob, X_WINS).await));

    world.database.execute("UPDATE matches SET ended_at = ended_at - 2 * 86400000").await;
    assert!(is_rated(play(&alice, &bob, X_WINS).await));
}

#[tokio::test]
async fn the_leaderboard_is_paged_and_shows_ones_own_rank() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    for id in 210..221 {
        play(&alice, &world.discord.person(id), X_WINS).await;
    }
    play(&world.discord.person(210), &bob, X_WINS).await;

    let first = bob.types("/ttt leaderboard").await;
    first.says("**1.** <@201>").says("<@202>, your rank is 13").says("provisional");
    assert!(first.pinged.is_empty() && first.button("◀️").is_none() && first.mentions().len() == 11);
    let second = carol.presses(&first, "▶️").await;
    assert_eq!(second.says("**13.** <@202>").says("<@203>, you have no rating").mentions().len(), 4);
    assert!(second.button("▶️").is_none());
    bob.types("/ttt leaderboard mode:big").await.says("`/ttt start mode:big`");
}

#[tokio::test]
async fn settings_need_manage_server_and_outlive_a_restart() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let admin = Person { is_admin: true, ..alice.clone() };

    alice.types("/ttt-settings turn_seconds:1").await.privately_says("Manage Server");
    admin.types("/ttt-settings turn_seconds:-5").await.privately_says("from 1 to 604800");
    admin.types("/ttt-settings language:tlh turn_seconds:9").await.privately_says("`auto`, `ar`");
    admin.types("/ttt-settings").await.privately_says("5 minutes (the default)");
    admin.types("/ttt-settings turn_seconds:1").await.privately_says("1 second\n");

    world.crash().await;
    world.discord.shows(&begin(&alice, &bob, "classic").await, "time ran out").await;
    admin.types("/ttt-settings turn_seconds:0").await.says("5 minutes (the default)");
}

#[tokio::test]
async fn a_rating_that_did_not_change_shows_no_rising_chart() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    assert!(!play(&alice, &bob, DRAW).await.says("(+0)").content.contains(['📈', '📉']));
    play(&alice, &bob, X_WINS).await.says("📈 <@201>").says("📉 <@202>");
}
