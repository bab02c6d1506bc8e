//! A server that wants its channels kept quiet.

use sqlx::Connection;

use crate::fake::{Message, Pending, Person, Route, State};
use crate::harness::{World, X_WINS, play};

async fn quiet_world() -> World {
    let world = World::running().await;
    let admin = Person { is_admin: true, ..world.discord.person(209) };
    admin.types("/ttt-settings quiet:true").await.says("Quiet: on");
    world
}

async fn is_deleted(world: &World, message: &Message) {
    world.discord.until_true("a challenge to go", |state| state.current(message).is_none()).await;
}

#[tokio::test]
async fn games_against_the_computer_and_records_are_private() {
    let mut world = quiet_world().await;
    world.crash().await;
    let [alice, bob, carol] = world.people();
    alice.types("/ttt start level:easy clock:30s private:false").await.privately_says("is private");
    bob.picks("Play tic-tac-toe", 100).await.privately_says("is private");
    // Past the limit on public ones, too.
    for _ in 0..8 {
        carol.types("/ttt stats player:201").await.privately_says("<@201> on this server");
        carol.chooses(&carol.types("/ttt leaderboard").await, "big").await.privately_says("Big");
    }

    let open = carol.chooses(&carol.types("/ttt start").await, "gravity").await;
    alice.presses(&open, "Play the computer").await.privately_says("someone else");
    carol.chooses(&open, "hard").await.privately_says("Gravity · Hard");
    is_deleted(&world, &open).await;
    assert!(world.discord.read(|state| state.public(400).is_empty()));

    let open = carol.types("/ttt start").await;
    carol.presses(&open, "Play the computer").await.privately_says("already have a private game");
    alice.presses(&open, "Join").await.says("to move");
}

#[tokio::test]
async fn a_challenge_that_comes_to_nothing_is_deleted() {
    let mut world = quiet_world().await;
    let [alice, bob, carol] = world.people();
    let declined = alice.types("/ttt start opponent:202").await;
    bob.presses(&declined, "Decline").await;
    let replaced = alice.types("/ttt start").await;
    let withdrawn = alice.types("/ttt start opponent:203").await;
    alice.types("/ttt resign").await;
    let expired = carol.types("/ttt start").await;
    world.restart_later(300).await;
    for challenge in [declined, replaced, withdrawn, expired] {
        is_deleted(&world, &challenge).await;
    }
    assert!(world.discord.read(|state| state.public(400).is_empty()));
}

#[tokio::test]
async fn a_finished_board_shrinks_until_quiet_is_turned_off() {
    let world = quiet_world().await;
    let [alice, bob, _] = world.people();
    let won = play(&alice, &bob, X_WINS).await;
    assert_eq!(won.content, "-# ❌ <@201> vs ⭕ <@202> · Classic\n🏆 <@201> **wins with three in a row!**");
    assert_eq!(bob.presses(&won, "🔍").await.grid(), "xxxOO....");
    bob.chooses(&won, "big").await.says("wants a rematch in **Big**");

    let admin = Person { is_admin: true, ..alice.clone() };
    admin.types("/ttt-settings quiet:false").await.says("Quiet: off");
    assert_eq!(play(&alice, &bob, X_WINS).await.grid(), "xxxOO....");
    alice.presses(&alice.types("/ttt start level:easy first:me").await, "a1").await;
    let public = alice.types("/ttt resign").await;
    assert!(!public.private);

    admin.types("/ttt-settings quiet:true").await;
    alice.presses(&public, "🔁").await.privately_says("is private");
}

#[tokio::test]
async fn an_answer_that_is_slow_to_come_is_private_all_the_same() {
    let world = quiet_world().await;
    let [alice, ..] = world.people();
    let slowly = async |send: &dyn Fn() -> Pending| {
        let (lock, answered) = (world.database.lock().await, world.discord.count(Route::Callback));
        let pending = send();
        world.discord.until_true("a deferral", |state| state.count(Route::Callback) > answered).await;
        lock.close().await.unwrap();
        pending
    };
    let open = alice.types("/ttt start first:me").await;
    slowly(&|| alice.send_press(&open, "Play the computer")).await;
    let board = |state: &State| state.seen_by(&alice).find(|message| message.awaits(alice.id)).cloned();
    assert!(world.discord.until("her board", board).await.private);
    is_deleted(&world, &open).await;

    let promise =
        slowly(&|| alice.send_command("/ttt move cell:b2")).await.first_answer().await.message.unwrap();
    world.discord.shows(&promise, "Last move").await.privately_says("to move");
}
