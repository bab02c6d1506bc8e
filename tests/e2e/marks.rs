//! A server's own marks.

use crate::fake::{Message, Person, Route};
use crate::harness::{World, begin, press_in_turn, take_turns};

const CAT: &str = "<:cat:123456789012345678>";

fn admin(person: &Person) -> Person {
    Person { is_admin: true, ..person.clone() }
}

#[tokio::test]
async fn they_are_shown_on_that_server_alone_and_outlive_a_restart() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    admin(&alice)
        .types(&format!("/ttt-settings x_mark:{CAT} o_mark: 🐶 "))
        .await
        .privately_says(CAT)
        .says("🐶");
    world.stop().await;
    world.start().await;

    let board = take_turns(&alice, &bob, begin(&alice, &bob, "big").await, "a1 b2").await;
    board
        .says(&format!("{CAT} <@201> vs 🐶 <@202>"))
        .says(&format!("1️⃣ {CAT} ▫️"))
        .says("👉 ▫️ 🐶")
        .says("🇦 👇 🇨");
    assert_eq!([&board.rows[0][0].emoji, &board.rows[1][1].emoji], ["cat", "🐶"]);
    carol.presses(&bob.types("/ttt resign").await, "🔍").await.says(CAT);
    let elsewhere = Person { guild: Some(301), ..carol.in_channel(401) };
    elsewhere.types("/ttt start level:easy first:me").await.says("❌ <@203>");

    admin(&alice).types("/ttt-settings x_mark:Default").await.says("❌ and 🐶");
}

#[tokio::test]
async fn anything_but_two_different_emoji_is_refused_and_changes_nothing() {
    let world = World::running().await;
    let alice = admin(&world.people()[0]);
    alice.types("/ttt-settings x_mark:🐱").await;
    for (options, cause) in [
        ("o_mark:dog", "`o_mark` must be one emoji"),
        ("x_mark:🐱🐱", "`x_mark` must be one emoji"),
        ("x_mark:@everyone", "must be one emoji"),
        ("x_mark:🏆", "for something else"),
        ("o_mark:🐱 turn_seconds:5", "same mark"),
        ("x_mark:⭕", "same mark"),
        ("x_mark:<:cat:5> o_mark:<:dog:5>", "same mark"),
    ] {
        alice.types(&format!("/ttt-settings {options}")).await.privately_says(cause);
    }
    alice.types("/ttt-settings").await.says("🐱 and ⭕").says("5 minutes");
}

#[tokio::test]
async fn marks_that_would_not_fit_give_way_to_the_defaults() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let [x, o] = [1, 2].map(|id| format!("<a:{}:{}>", "long".repeat(8), u64::MAX - id));
    admin(&alice).types(&format!("/ttt-settings x_mark:{x} o_mark:{o}")).await;

    let (mut board, mut rng) = (begin(&alice, &bob, "ultimate").await, fastrand::Rng::with_seed(1));
    board.says(&x);
    while board.content.contains(&x) {
        board = press_in_turn([&alice, &bob], &board, rng.choice(board.keys()).unwrap()).await;
    }
    assert!(board.says("❌ <@201> vs 🔵 <@202>").says("to move").grid().len() == 81);
}

/// A game in which X has played `key` with the server's emoji, which has since been deleted.
async fn with_a_deleted_mark(world: &World, mode: &str, key: &str) -> Message {
    let [alice, bob, _] = world.people();
    admin(&alice).types(&format!("/ttt-settings x_mark:{CAT}")).await;
    let board = alice.presses(&begin(&alice, &bob, mode).await, key).await;
    board.says(CAT);
    world.discord.change(|state| state.deleted_emoji.push(123_456_789_012_345_678));
    board
}

#[tokio::test]
async fn a_deleted_emoji_costs_one_request_and_the_game_goes_on() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = with_a_deleted_mark(&world, "classic", "a1").await;
    let before = world.discord.read(|state| state.count(Route::Callback));
    assert_eq!(take_turns(&bob, &alice, board, "a2 b1 b2 c1").await.grid(), "xxxOO....");
    assert_eq!(world.discord.read(|state| state.count(Route::Callback)) - before, 4 + 1);
}

#[tokio::test]
async fn a_deleted_emoji_does_not_stop_a_board_that_goes_out_by_an_edit() {
    let world = World::running().await;
    let [alice, ..] = world.people();
    with_a_deleted_mark(&world, "classic", "a1").await;
    assert_eq!(alice.types("/ttt board").await.grid(), "X........");
    assert!(world.discord.read(|state| state.requests.contains(&(Route::TokenEdit, 400))));
}

#[tokio::test]
async fn a_deleted_emoji_is_noticed_in_gravity_where_no_key_is_a_taken_cell() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = with_a_deleted_mark(&world, "gravity", "a").await;
    assert!(take_turns(&bob, &alice, board, "b c").await.grid().ends_with("XOx...."));
}

#[tokio::test]
async fn a_line_stands_out_on_a_large_board() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    admin(&alice).types("/ttt-settings x_mark:🐱 o_mark:🐶").await;
    let board = take_turns(&alice, &bob, begin(&alice, &bob, "gravity").await, "a a b b c c g g d").await;
    board.says("5️⃣ 🐶 🐶 🐶 ▫️ ▫️ ▫️ 🐶").says("👉 ❇️ ❇️ ❇️ ❇️ ▫️ ▫️ 🐱");
}

#[tokio::test]
async fn letters_can_be_marks_and_never_fuse_into_flags() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    admin(&alice).types("/ttt-settings x_mark:🇦").await.privately_says("for something else");
    admin(&alice).types("/ttt-settings x_mark:🇽 o_mark::regional_indicator_o:").await.says("🇽 and 🇴");

    // The fake refuses any message in which two letters touch.
    let corner = alice.presses(&begin(&alice, &bob, "ultimate").await, "↖️").await;
    let board = take_turns(&alice, &bob, corner, "a1 b1").await;
    board.says("🇽\u{200b}🇴\u{200b}");
    carol.presses(&bob.types("/ttt resign").await, "🔍").await.says("🇽\u{200b}🇴");
    let small = take_turns(&alice, &bob, begin(&alice, &bob, "classic").await, "a1 b1").await;
    assert_eq!([&small.says("1️⃣ 🇽 🇴 ⬜").rows[0][0].label, &small.rows[0][1].label], ["🇽", "🇴"]);
}

#[tokio::test]
async fn a_mark_never_looks_like_an_empty_cell() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    admin(&alice).types("/ttt-settings x_mark:▫️").await;
    alice.presses(&begin(&alice, &bob, "big").await, "a1").await.says("👉 ▫️ ◽ ◽");
}
