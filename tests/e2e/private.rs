//! Games against the computer that only their player sees.

use crate::fake::{Person, Route};
use crate::harness::{World, play};

const DAY: i64 = 24 * 60 * 60;

#[tokio::test]
async fn it_leaves_nothing_in_the_channel_and_counts_as_usual() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let alice = Person { may_send: false, locale: "de", server_locale: "fr", ..alice };
    let board = alice.types("/ttt start private:true level:expert first:me").await;
    assert!(!board.privately_says("ist am Zug").content.contains("<t:"));
    assert_eq!(alice.presses(&board, "a1").await.id, board.id);

    let typed = alice.types("/ttt move cell:c3").await;
    world.discord.until_true("the old board to go", |state| state.current(&board).is_none()).await;
    let question = alice.send_button_id(&typed, &typed.rows[3][0].id).reply().await;
    let lost = alice.send_button_id(&question, &question.rows[0][0].id).reply().await;
    assert!(lost.private && lost.winner() == Some(100));
    alice.chooses(&lost, "gravity").await.privately_says("🇬");

    assert!(world.discord.read(|state| state.public(400).is_empty()
        && state.all_messages().all(|message| !message.pinged.contains(&201))));
    bob.types("/ttt stats player:201").await.says("Classic · Expert · 0W 1L 0D");
    assert_eq!(world.export().await.len(), 1);
}

#[tokio::test]
async fn a_person_has_one_in_a_channel_and_it_bars_nothing_else() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    alice
        .types("/ttt start private:true opponent:202")
        .await
        .privately_says("against the computer can be private");
    alice.types("/ttt start private:true clock:30s").await.privately_says("has no clock");
    let board = alice.presses(&alice.types("/ttt start private:true mode:big first:me").await, "c3").await;
    alice.types("/ttt start private:true").await.privately_says("already have a private game");
    alice.in_channel(401).types("/ttt start private:true").await.privately_says("Medium");
    alice.types("/ttt games").await.says("Big · private");

    play(&alice, &bob, "a1").await;
    alice.types("/ttt resign").await.says("· Classic");
    world.discord.change(|state| state.dismiss(&board));
    world.crash().await;
    let back = alice.types("/ttt board").await;
    assert!(back.private && back.grid() == board.grid());
    alice.presses(&back, back.keys()[0]).await.privately_says("to move");
}

#[tokio::test]
async fn it_is_aborted_after_seven_idle_days_with_no_reminder() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "1")]).await;
    let [alice, bob, _] = world.people();
    let mut board = alice.types("/ttt start private:true mode:big first:me").await;
    // A public game runs out of time each round, and so shows that the alarms have been seen to.
    let idle = async |world: &mut World, seconds| {
        world.restart_later(seconds).await;
        world.discord.shows(&bob.types("/ttt start level:easy first:me").await, "aborted").await;
    };
    for _ in 0..2 {
        board = alice.presses(&board, board.keys()[0]).await;
        assert!(!board.is_over());
        idle(&mut world, 7 * DAY - 600).await;
    }
    idle(&mut world, 7 * DAY).await;

    alice.presses(&board, board.keys()[0]).await.privately_says("aborted after seven days");
    assert!(
        world
            .discord
            .read(|state| state.all_messages().all(|message| !message.content.contains("⏰ <@201>")))
    );
    assert_eq!((world.export().await.len(), world.discord.count(Route::ChannelEdit)), (0, 0));
}

#[tokio::test]
async fn forgetting_its_player_from_the_host_posts_nothing() {
    let mut world = World::running().await;
    let [alice, ..] = world.people();
    let board = alice.presses(&alice.types("/ttt start private:true first:me").await, "a1").await;
    world.succeeds(&["forget", "--user", "201"]).await;
    alice.presses(&board, board.keys()[0]).await.privately_says("not playing");
    alice.types("/ttt start private:true").await.privately_says("to move");
    world.stop().await;
    assert!(world.discord.read(|state| state.public(400).is_empty()));
}
