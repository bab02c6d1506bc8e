//! One person's games side by side in a channel, and which of them a typed command goes to.

use std::time::Duration;

use crate::fake::{Message, Person};
use crate::harness::arena::pair;
use crate::harness::{World, X_WINS, begin, begin_with, play, take_turns};

async fn slow(x: &Person, o: &Person, options: &str, cells: &str) -> Message {
    take_turns(x, o, begin_with(x, o, format!("clock:1d {options}").trim()).await, cells).await
}

#[tokio::test]
async fn a_slow_game_bars_only_another_with_the_same_opponent() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let first = slow(&alice, &bob, "", "").await;
    for (person, other) in [(&alice, &bob), (&bob, &alice)] {
        let refusal = person.types(&format!("/ttt start opponent:{} clock:1h", other.id)).await;
        refusal.privately_says("A slow game against that opponent").says(&format!("/300/400/{}", first.id));
    }
    let open = alice.types("/ttt start clock:3d").await;
    bob.presses(&open, "Join").await.privately_says("A slow game against that opponent");
    carol.presses(&open, "Join").await.says("to move");
    alice.types("/ttt start level:easy clock:1d").await.says("to move");
    alice.types("/ttt start level:hard clock:1h").await.privately_says("A slow game against that opponent");

    play(&alice, &bob, "b2").await;
    alice.types("/ttt start opponent:203").await.privately_says("already playing a quick game");
    bob.types("/ttt start opponent:203 clock:1d").await.says("challenges you");
}

#[tokio::test]
async fn slow_and_private_games_keep_nobody_out_of_the_arena() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = slow(&alice, &bob, "mode:big", "").await;
    alice.types("/ttt start private:true").await;
    pair(&carol.types("/ttt arena").await, [&alice, &bob]).await;
    alice.types("/ttt resign").await.privately_says("🏟️").says("resigned");
    alice.presses(&board, "c3").await.says("<@202> to move");
}

#[tokio::test]
async fn a_challenge_closes_only_for_what_repeats_it_or_takes_its_place() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let to_bob = alice.types("/ttt start opponent:202 clock:1d").await;
    let to_carol = alice.types("/ttt start opponent:203 clock:1d").await;
    let quick = alice.types("/ttt start").await;
    alice.types("/ttt start level:easy").await;
    world.discord.shows(&quick, "started another game").await;

    let again = alice.types("/ttt start opponent:203 clock:3d").await;
    world.discord.shows(&to_carol, "replaced").await;
    bob.presses(&to_bob, "Accept").await.says("to move");
    carol.presses(&again, "Accept").await.says("to move");
}

#[tokio::test]
async fn a_command_goes_to_the_quick_game_or_else_the_only_one_that_it_could_mean() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    slow(&alice, &bob, "mode:gravity", "").await;
    slow(&carol, &alice, "", "").await;
    let quick = begin(&alice, &bob, "big").await;
    assert_eq!(alice.suggestions("e").await, ["e1", "e2", "e3", "e4", "e5"]);
    alice.types("/ttt move cell:c3").await.says("· Big");
    alice.types("/ttt move cell:d").await.privately_says("not your turn");
    alice.types("/ttt resign").await.says("· Big").says("aborted");
    world.discord.until_true("the old board to go", |state| state.current(&quick).is_none()).await;

    // It is her turn only in gravity.
    assert_eq!(alice.suggestions("a").await, ["a6"]);
    let gravity = alice.types("/ttt move cell:a").await;
    alice.types("/ttt move cell:a").await.privately_says("not your turn");
    bob.presses(gravity.says("· Gravity"), "a").await;
    carol.types("/ttt move cell:1").await.says("<@201> to move");
    // It is now her turn in both, but only gravity has such a cell, or has had two moves.
    alice.types("/ttt draw").await.says("<@202>, <@201> offers");
    alice.types("/ttt move cell:g").await.says("· Gravity");
}

#[tokio::test]
async fn otherwise_the_bot_asks_and_plays_only_where_it_is_told_to() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let with_bob = slow(&alice, &bob, "", "b2 a1").await;
    let with_carol = slow(&alice, &carol, "mode:gravity", "d d").await;
    let before = world.database.number("SELECT CAST(SUM(version) AS BIGINT) FROM matches").await;
    for command in ["move cell:b2", "resign", "draw", "board"] {
        let question = alice.types(&format!("/ttt {command}")).await;
        question.privately_says("**1.** <@202> · Classic\n**2.** <@203> · Gravity");
        assert!(question.nameless().is_empty());
    }
    assert_eq!(world.database.number("SELECT CAST(SUM(version) AS BIGINT) FROM matches").await, before);

    let (question, resigning) = (alice.types("/ttt move cell:3").await, alice.types("/ttt resign").await);
    world.crash().await;
    let done = alice.presses(question.says("play `c1`, `c6`?"), "2").await;
    assert!(done.id == question.id && done.rows.is_empty());
    world.discord.shows(&with_carol, "`c6`").await;
    for outdated in [&question, &resigning] {
        alice.presses(outdated, "2").await.privately_says("moved on");
    }
    let own = bob.types("/ttt help").await;
    let stolen = bob.send_button_id(&own, &resigning.button("2").unwrap().id).reply().await;
    stolen.privately_says("not playing in this game");

    let again = alice.presses(&alice.types("/ttt board").await, "2").await;
    assert!(!again.says("· Gravity").private && again.id != with_carol.id);
    alice.presses(&alice.types("/ttt draw").await, "1").await;
    let is_offer = |message: &Message| message.content.contains("offers a draw") && message.pinged == [202];
    world.discord.until_true("the offer", |state| state.public(400).iter().any(is_offer)).await;
    alice.presses(&resigning, "1").await;
    assert_eq!(world.discord.shows(&with_bob, "resigned").await.winner(), Some(202));
}

#[tokio::test]
async fn withdrawing_a_challenge_never_resigns_a_slow_game() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = slow(&alice, &bob, "", "b2 a1").await;
    let challenge = alice.types("/ttt start mode:big").await;
    let question = alice.types("/ttt resign").await;
    alice.presses(question.says("**2.** Big · your challenge"), "2").await.says("withdrawn");
    world.discord.shows(&challenge, "withdrew").await;
    alice.presses(&board, "c1").await.says("<@202> to move");
}

#[tokio::test]
async fn a_command_for_a_game_that_has_just_ended_does_not_land_in_another() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = slow(&alice, &bob, "", "b2 a1").await;
    play(&alice, &carol, "a1 b1").await;
    carol.types("/ttt resign").await;
    alice.types("/ttt resign").await.privately_says("has just ended");
    let question = alice.types("/ttt move cell:c1").await;
    assert_eq!(world.discord.read(|state| state.edited(&board)), None);

    alice.presses(question.says("has just ended"), "1").await;
    bob.presses(&world.discord.shows(&board, "`c1`").await, "a3").await;
    alice.types("/ttt move cell:a2").await.says("<@202> to move");

    // She knows of an end that was her own doing.
    bob.types("/ttt move cell:c2").await;
    play(&alice, &carol, X_WINS).await;
    alice.types("/ttt resign").await.says("🏆 <@202>");
}

#[tokio::test]
async fn nor_does_one_that_a_winning_move_overtook_or_that_repeats_a_lost_one() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    slow(&alice, &bob, "", "b2 a1").await;
    play(&carol, &alice, X_WINS).await;
    alice.types("/ttt move cell:c3").await.privately_says("has just ended");

    let [alice, bob, carol] = [alice, bob, carol].map(|person| person.in_channel(401));
    slow(&alice, &bob, "", "b2 a1").await;
    let quick = play(&alice, &carol, "a1 b1").await;
    world.discord.change(|state| state.faults.plan_slow_edit(Duration::ZERO));
    alice.send_command("/ttt resign");
    world.bot().logs("could not answer").await;
    world.discord.shows(&quick, "resigned").await;
    alice.types("/ttt resign").await.privately_says("has just ended");
}

#[tokio::test]
async fn a_challenge_cannot_be_given_a_clock_that_its_author_has_no_room_for() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, "a1").await;
    let challenge = alice.types("/ttt start clock:1d").await;
    alice.chooses(&challenge, "30s").await.privately_says("already playing a quick game");
    alice.chooses(&challenge, "1h").await.says("1 hour");
}
