//! A seat: one private message, through a whole arena.

use crate::fake::{Fault, Message, Person, Route, State};
use crate::harness::arena::{end, pair, play_out, podium};
use crate::harness::{ALICE, BOB, World};

#[tokio::test]
async fn one_seat_shows_the_queue_the_board_and_the_result_with_no_other_message() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let bob = Person { locale: "de", ..bob };
    let standings = carol.types("/ttt arena").await;
    // Until the bot has saved that message's id, a seat links to the channel.
    let is_saved = format!("SELECT COUNT(*) FROM messages WHERE message = {}", standings.id);
    world.database.until_any(&is_saved).await;
    let queued = alice.presses(&standings, "Play").await;
    queued.privately_says("in the queue").says(&standings.link());
    bob.presses(&standings, "Play").await;

    let (own, others) = (alice.seat("<@201> to move").await, bob.seat("am Zug").await);
    assert_eq!((own.id, own.keys().len(), others.keys().len()), (queued.id, 9, 0));
    assert!((20..=30).contains(&own.seconds_left()) && own.nameless().is_empty());
    play_out([&alice, &bob], "a1 a2").await;
    assert_eq!(world.discord.shows(&standings, "`a2`").await.says("behind:\n❌ <@201>").grid(), "X..O.....");
    alice.types("/ttt undo").await.privately_says("Moves stand");

    let won = play_out([&alice, &bob], "b1 b2 c1").await;
    won.says("(+162)").says("Place 1 of 2 · **2** pts · 1W 0L 0D\n🏟️ Arena · ends <t:");
    assert_eq!((won.id, bob.seat("🏆").await.id), (queued.id, others.id));
    alice.presses(&won, "🔍").await.privately_says("This pattern matched");
    let rematch = won.button("🔍").unwrap().id.replace("why", "rematch");
    alice.send_button_id(&won, &rematch).reply().await.privately_says("don't know that button");

    let again = alice.presses(&won, "Next game").await;
    let left = alice.presses(again.says("in the queue").says("Place 1 of 2"), "Leave the queue").await;
    assert_eq!(
        alice.presses(left.says("not in the queue"), "Play").await.says("are in the queue").id,
        queued.id
    );
    end(&carol, &standings).await;
    podium(&carol).await;
    assert!(alice.seat("final standings").await.says("Place 1 of 2").button("Play").is_none());
    assert_eq!(world.discord.read(|state| state.public(400).len()), 2);
    assert_eq!([Route::FollowUp, Route::ChannelPost].map(|route| world.discord.count(route)), [0, 1]);
}

#[tokio::test]
async fn play_and_typed_commands_give_a_fresh_seat_and_the_old_one_goes() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let standings = alice.types("/ttt arena").await;
    let [first, _] = pair(&standings, [&alice, &bob]).await;
    let fresh = alice.presses(&standings, "Play").await;
    assert!(fresh.awaits(ALICE) && fresh.private && fresh.id != first.id);
    let moved = alice.types("/ttt move cell:b2").await;
    bob.presses(&bob.types("/ttt board").await, "a1").await;
    assert_eq!(alice.seat("`a1`").await.id, moved.id);
    alice.types("/ttt resign").await.privately_says("<@201> resigned").says("Place 2 of 2");
    bob.seat("🏆 <@202>").await;
    for person in [&alice, &bob] {
        world
            .discord
            .until_true("one seat beside the standings", |state| state.seen_by(person).count() == 2)
            .await;
    }
}

#[tokio::test]
async fn offers_and_resigning_happen_on_the_seat() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let standings = alice.types("/ttt arena").await;
    pair(&standings, [&alice, &bob]).await;
    let board = play_out([&alice, &bob], "a1 a2").await;
    let question = bob.presses(&board, "Resign").await;
    let kept = bob.presses(question.says("Resign?"), "Keep playing").await;
    assert_eq!((kept.id, &kept.rows), (board.id, &board.rows));

    bob.types("/ttt draw").await.privately_says("You have offered a draw");
    assert!(alice.presses(&alice.seat("offers a draw").await, "Decline").await.awaits(ALICE));
    bob.seat("<@201> declined the draw").await;
    alice.types("/ttt draw").await;
    bob.presses(&bob.seat("offers a draw").await, "Accept").await.says("by agreement");
    alice.seat("by agreement").await.says("**1** pts");
    assert_eq!(world.discord.read(|state| state.public(400).len()), 1);
}

#[tokio::test]
async fn a_keypad_that_fills_the_seat_refreshes_it_and_a_small_board_can_be_picked() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let [_, waiting] = pair(&alice.types("/ttt arena mode:big").await, [&alice, &bob]).await;
    let refreshed = bob.presses(waiting.says("`/ttt board`"), "c3").await;
    assert_eq!((refreshed.id, refreshed.grid()), (waiting.id, ".".repeat(25)));
    play_out([&alice, &bob], "a1 a2").await;
    alice.types("/ttt draw").await;
    bob.seat("To accept, use `/ttt draw`").await;
    bob.types("/ttt draw").await.privately_says("by agreement");

    let [alice, bob] = [alice, bob].map(|person| person.in_channel(401));
    let [board, _] = pair(&alice.types("/ttt arena mode:ultimate").await, [&alice, &bob]).await;
    assert!((50..=60).contains(&board.seconds_left()));
    alice.presses(&alice.presses(&board, "⏺️").await, "e5").await;
    assert!(bob.seat("`e5`").await.awaits(BOB));
}

/// Discord may or may not tell the bot that a seat is gone.
#[tokio::test]
async fn to_dismiss_a_seat_stops_no_clock_and_play_brings_it_back() {
    let world = World::running().await;
    for (channel, close) in [(400, State::dismiss as fn(&mut State, &Message)), (401, State::delete)] {
        let [alice, bob, _] = world.people().map(|person| person.in_channel(channel));
        let standings = alice.types("/ttt arena").await;
        let [_, seat] = pair(&standings, [&alice, &bob]).await;
        world.discord.change(|state| close(state, &seat));
        play_out([&alice, &bob], "a1").await;
        assert_eq!(bob.presses(&standings, "Play").await.grid(), "X........");

        let seat = play_out([&alice, &bob], "a2").await;
        world.discord.change(|state| close(state, &seat));
        world.shorten_turns(channel, 1).await;
        play_out([&alice, &bob], "b1").await;
        alice.seat("<@202> ran out of time").await;
    }
    assert_eq!(world.discord.count(Route::FollowUp), 0);
}

#[tokio::test]
async fn a_turn_begins_only_when_the_movers_own_seat_shows_it() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    pair(&alice.types("/ttt arena").await, [&alice, &bob]).await;
    play_out([&alice, &bob], "a1").await;
    alice.seat("<@202> to move").await;
    bob.seat("`a1`").await;
    world.shorten_turns(400, 2).await;
    // The standings are edited by a token too, so every edit is slowed.
    world.discord.change(|state| state.faults.constant = Some(Fault::ServerError));
    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Delay(std::time::Duration::ZERO)));
    play_out([&alice, &bob], "a2").await;
    let tries = world.discord.count(Route::TokenEdit);
    // With the pauses between them, these take longer than the turn has.
    world.discord.until_true("more tries", |state| state.count(Route::TokenEdit) >= tries + 12).await;
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches WHERE ended_at IS NULL").await, 1);
    world.discord.change(|state| state.faults.constant = None);
    alice.seat("<@201> ran out of time").await;
}

#[tokio::test]
async fn only_those_in_the_queue_are_paired_and_nobody_waits_for_ever() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let [dave, erin] = [204, 205].map(|id| world.discord.person(id));
    let standings = alice.types("/ttt arena").await;
    alice.presses(&alice.presses(&standings, "Play").await, "Leave the queue").await;
    // One who waits may start a game of their own, and is then passed over.
    bob.presses(&standings, "Play").await;
    let own_game = bob.types("/ttt start level:easy first:me").await;
    let own_challenge = carol.types("/ttt start").await;
    assert_eq!(pair(&standings, [&carol, &dave]).await[0].mentions()[..2], [203, 204]);
    world.discord.shows(&own_challenge, "started another game").await;
    bob.presses(&bob.seat("not in the queue").await, "Play")
        .await
        .privately_says("Finish your quick game")
        .says(&own_game.link());
    erin.in_channel(401).presses(&standings, "Play").await.privately_says("has ended");

    let queued = erin.presses(&standings, "Play").await;
    world.stop().await;
    world.database.execute("UPDATE entrants SET waiting_since = waiting_since - 535000").await;
    world.start().await;
    erin.presses(&queued, "🔄").await;
    erin.seat("not in the queue").await;
}

#[tokio::test]
async fn a_command_that_was_promised_a_public_answer_still_makes_the_seat() {
    let world = World::on_sqlite().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let [seat, _] = pair(&alice.types("/ttt arena clock:5m").await, [&alice, &bob]).await;
    world.discord.change(|state| state.dismiss(&seat));
    let lock = world.database.lock().await;
    assert_eq!(alice.send_command("/ttt move cell:b2").first_answer().await.callback, 5);
    drop(lock);
    let fresh = alice.seat("`b2`").await;
    play_out([&alice, &bob], "a1").await;
    world.discord.shows(&fresh, "`a1`").await;
    assert_eq!(world.discord.read(|state| state.public(400).len()), 1);
}
