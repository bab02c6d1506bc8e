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
