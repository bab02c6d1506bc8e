//! A real midnight, with the bot's calendar moved by libfaketime.

use super::posts::{admin, posted};
use crate::harness::World;
use crate::harness::puzzles::{OPEN_THREE, solve};

#[tokio::test]
#[ignore = "needs TTT_TEST_FAKETIME, the path of libfaketimeMT.so.1"]
async fn a_try_spans_midnight_and_the_new_puzzle_is_posted() {
    let mut world = World::running().await;
    world.store_puzzle(20_818, OPEN_THREE).await;
    world.stop().await;
    world.shift_date("@2026-12-31 12:00:00");
    // Its day is not the puzzle's.
    world.set("TZ", "UTC-9");
    world.start().await;
    let [alice, bob, _] = world.people();
    admin(&world).types("/ttt-settings daily_channel:410").await;
    solve(&alice, &alice.types("/ttt daily").await).await;
    let begun = bob.types("/ttt daily").await;
    world.stop().await;

    world.shift_date("@2027-01-01 08:59:55");
    world.start().await;
    let post = posted(&world, 410, 2).await;
    assert_eq!(post.says("2027-01-01").mentions(), [alice.id]);
    solve(&bob, &begun).await.says("2026-12-31").says("1 now");
    let yesterdays = posted(&world, 410, 1).await;
    bob.in_channel(410)
        .presses(&yesterdays, "Play today's puzzle")
        .await
        .says("2027-01-01")
        .says("Try 1 of 3");
    assert_eq!(world.discord.read(|state| state.public(410).len()), 2);
}

#[tokio::test]
#[ignore = "needs TTT_TEST_FAKETIME, the path of libfaketimeMT.so.1"]
async fn a_streak_outlives_a_day_on_which_the_bot_was_down_but_not_one_that_nobody_played() {
    let mut world = World::over_tls().await.started_with(&[("RUST_LOG", "ttt_bot=debug")]).await;
    world.stop().await;
    world.database.execute("DELETE FROM days_served").await;
    let alice = world.discord.person(201);
    let play_on = async |world: &mut World, date: i64, streak: Option<&str>| {
        world.shift_date(&format!("@2027-01-0{date} 12:00:00"));
        world.start().await;
        if let Some(streak) = streak {
            world.store_puzzle(20_818 + date, OPEN_THREE).await;
            solve(&alice, &alice.types("/ttt daily").await).await.says(streak);
        }
        world.bot().logs("counts toward streaks").await;
        world.stop().await;
    };
    play_on(&mut world, 1, Some("1 now")).await;

    // On the 2nd it is not started. On the 3rd it posts the puzzle, but nobody's click could reach it.
    world.database.execute("INSERT INTO settings (guild, daily_channel) VALUES (300, 410)").await;
    world.shift_date("@2027-01-03 12:00:00");
    world.discord.gateway_network().go_down().await;
    let mut deaf = world.spawn();
    posted(&world, 410, 1).await;
    deaf.kill().await;
    world.database.execute("DELETE FROM settings").await;
    world.discord.gateway_network().come_back();

    play_on(&mut world, 4, Some("2 now")).await;
    play_on(&mut world, 5, None).await;
    play_on(&mut world, 6, Some("1 now, 2 at best")).await;
}
