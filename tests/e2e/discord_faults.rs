//! Requests that fail, and messages and channels that are no longer what they were.

use std::time::Duration;

use crate::fake::{Channel, Fault, Install, Message, Person, Route, State};
use crate::harness::{BOB, World, begin, play};

const FAULTS: [Fault; 3] =
    [Fault::RateLimit(Duration::from_millis(300)), Fault::ServerError, Fault::LostReply];

#[tokio::test]
async fn a_move_is_shown_once_whatever_befalls_its_reply() {
    let world = World::running().await;
    for (fault, channel) in FAULTS.into_iter().zip(500..) {
        let [alice, bob, _] = world.people().map(|person| person.in_channel(channel));
        let board = begin(&alice, &bob, "classic").await;

        world.discord.change(|state| state.faults.plan(Route::Callback, fault));
        assert_eq!(alice.presses(&board, "a1").await.grid(), "X........");
        world.discord.change(|state| state.faults.plan(Route::Callback, fault));
        assert_eq!(bob.types("/ttt move cell:b2").await.grid(), "X...O....");
        world.discord.change(|state| state.faults.plan(Route::TokenDelete, fault));
        let last = alice.types("/ttt move cell:c3").await;
        world.discord.until_true("one board", |state| state.public(channel) == [last.clone()]).await;
    }
}

#[tokio::test]
async fn a_deferral_whose_reply_was_lost_is_filled_in() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, "b2").await;
    for (command, text) in [("/ttt board", "to move"), ("/ttt stats player:202", "<@202>")] {
        world.discord.change(|state| state.faults.plan(Route::Callback, Fault::LostReply));
        alice.types(command).await.says(text);
    }
}

#[tokio::test]
async fn a_reply_that_cannot_be_in_time_is_made_up_for_by_an_edit() {
    for fault in [Fault::RateLimit(Duration::from_secs(30)), Fault::Hang] {
        let world = World::running().await;
        let [alice, bob, _] = world.people();
        let board = begin(&alice, &bob, "classic").await;

        world.discord.change(|state| state.faults.plan(Route::Callback, fault));
        alice.send_press(&board, "a1");
        assert_eq!(world.discord.shows(&board, "`a1`").await.grid(), "X........");
    }
}

#[tokio::test]
async fn a_slow_reply_never_lands_over_a_newer_board_or_delays_another_game() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let [carol, dave] = [203, 204].map(|id| world.discord.person(id));
    let (board, other) = (begin(&alice, &bob, "classic").await, begin(&carol, &dave, "classic").await);

    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Delay(Duration::from_secs(1))));
    let mut slow = alice.send_press(&board, "a1");
    world.discord.until_true("the slow reply to leave", |state| state.faults.struck == 1).await;
    let overtaking = bob.send_button_id(&board, &board.button("b2").unwrap().id.replace(":0:", ":1:"));
    carol.presses(&other, "a1").await;
    assert!(slow.answer.try_recv().is_err());

    slow.reply().await;
    overtaking.reply().await;
    assert_eq!(world.discord.read(|state| state.current(&board)).unwrap().grid(), "X...O....");
}

#[tokio::test]
async fn an_edit_that_a_newer_board_has_overtaken_is_dropped() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 b2").await;

    world
        .discord
        .change(|state| state.faults.plan(Route::TokenEdit, Fault::RateLimit(Duration::from_secs(1))));
    bob.presses(&bob.presses(&board, "Resign").await, "Resign").await;
    world.discord.until_true("the edit to be put off", |state| state.faults.struck == 1).await;
    let result = alice.presses(&board, "c3").await;
    let offer = alice.presses(&result, "🔁").await;

    // A shutdown waits for the edit to have had its turn.
    world.stop().await;
    assert_eq!(world.discord.read(|state| state.current(&board)), Some(offer));
}

#[tokio::test]
async fn after_its_token_expires_a_board_is_reached_through_the_channel() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    // On a clock of an hour, the reminder comes after ten seconds.
    let board = world.play_and_idle(&alice, &bob, "b2 a1", 3600).await;
    world.discord.change(|state| {
        state.expire_tokens();
        state.faults.plan(Route::ChannelPost, Fault::LostReply);
    });

    world
        .discord
        .until_true("the reminder to be sent again", |state| state.count(Route::ChannelPost) == 2)
        .await;
    world.restart_later(3600).await;
    assert_eq!(world.discord.shows(&board, "ran out of time").await.winner(), Some(BOB));
    // The reminder was sent twice, and its nonce made that one message.
    world.discord.until_true("the reminder to go", |state| state.public(400).len() == 1).await;
    assert_eq!(world.discord.count(Route::ChannelPost), 2);
}

#[tokio::test]
async fn under_a_user_install_the_next_click_shows_the_result() {
    let mut world = World::with(&[("RUST_LOG", "info,ttt_bot=debug")]).await;
    let [alice, bob, _] = world.people().map(|person| Person { install: Install::User, ..person });
    let board = world.play_and_idle(&alice, &bob, "b2 a1", 1).await;
    world.discord.change(State::expire_tokens);

    world.bot().logs("is now timeout").await;
    assert_eq!(alice.presses(&board, "c3").await.winner(), Some(BOB));
    assert_eq!(world.discord.count(Route::ChannelEdit) + world.discord.count(Route::ChannelPost), 0);
}

#[tokio::test]
async fn a_deleted_board_comes_back_with_the_next_move_or_the_result() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    world.shorten_turns(400, 2).await;

    world.discord.change(|state| state.delete(&board));
    let board = bob.presses(&board, "a1").await;
    assert_eq!(board.grid(), "O...X....");
    world.discord.change(|state| state.delete(&board));
    let winner = world.discord.until("a result", |state| state.public(400).iter().find_map(Message::winner));
    assert_eq!(winner.await, BOB);
    let is_named =
        |result: &Message| result.is_over() && result.nameless().is_empty() && result.pinged.is_empty();
    world.discord.until_true("its names", |state| state.public(400).iter().any(is_named)).await;
    world.bot().logs("posted again, since the clicked message is gone").await;
    world.bot().logs("posted again, since its message is gone").await;
}

#[tokio::test]
async fn a_result_is_posted_anew_in_a_thread_that_has_been_archived() {
    for has_token in [true, false] {
        let mut world = World::running().await;
        let [alice, bob, _] = world.people();
        let board = play(&alice, &bob, "b2").await;
        // A reminder would reopen the thread, so the bot is told that it has sent one.
        world.database.execute("UPDATE matches SET reminded = 100").await;
        world.shorten_turns(400, 2).await;
        bob.presses(&board, "a1").await;
        world.discord.change(|state| {
            state.channels.insert(400, Channel::ArchivedThread);
            (!has_token).then(|| state.expire_tokens());
        });

        let is_alone = |state: &State| state.public(400).iter().map(Message::winner).eq([Some(BOB)]);
        world.discord.until_true("the result, and nothing else", is_alone).await;
        world.bot().logs("posted again, since its message cannot be edited").await;
    }
}

/// Bob's `a1` is shown by an edit that times out and is repeated. Alice moves, and then Discord
/// carries out the first. Returns the board, which now gives her the move.
async fn land_an_edit_late(world: &World) -> Message {
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    world.discord.change(|state| state.faults.plan_slow_edit(Duration::from_secs(9)));
    bob.send_press(&board, "a1");
    alice.presses(&world.discord.shows(&board, "`a1`").await, "c3").await.says("<@202> to move");
    world.discord.shows(&board, "<@201> to move").await
}

#[tokio::test]
async fn an_edit_that_lands_late_is_put_right_with_no_click_and_costs_no_time() {
    let world = World::running().await;
    let stale = land_an_edit_late(&world).await;

    let board = world.discord.shows(&stale, "<@202> to move").await;
    // The move was at least 15 s ago.
    assert!(board.seconds_left() > 285);
    world.database.until_any("SELECT COUNT(turn_began_at) FROM matches").await;
}

#[tokio::test]
async fn an_edit_that_lands_late_is_put_right_by_the_next_process() {
    let mut world = World::running().await;
    let stale = land_an_edit_late(&world).await;
    world.crash().await;
    world.discord.shows(&stale, "<@202> to move").await;
}

#[tokio::test]
async fn an_edit_that_outlives_its_process_is_put_right() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    world.discord.change(|state| state.faults.plan_slow_edit(Duration::from_secs(9)));
    bob.send_press(&board, "a1");
    world.discord.until_true("the edit to leave", |state| state.faults.is_done()).await;
    world.crash().await;

    alice.presses(&world.discord.shows(&board, "`a1`").await, "c3").await;
    world.discord.shows(&board, "<@201> to move").await;
    world.discord.shows(&board, "<@202> to move").await;
}

#[tokio::test]
async fn a_game_ends_correctly_in_a_channel_that_refuses_everything() {
    for trouble in [Channel::Deleted, Channel::LockedThread, Channel::NoAccess, Channel::NoSendPermission] {
        let mut world = World::with(&[("RUST_LOG", "info,ttt_bot=debug")]).await;
        let [alice, bob, _] = world.people();
        world.play_and_idle(&alice, &bob, "b2 a1", 1).await;
        world.discord.change(|state| {
            state.expire_tokens();
            state.channels.insert(400, trouble);
        });

        world.bot().logs("is now timeout").await;
        world.stop().await;
        assert_eq!(world.export().await[0]["winner"], "o");
        // There are two things to post: the reminder and the result.
        for (route, most) in
            [(Route::FollowUp, 1), (Route::TokenEdit, 1), (Route::ChannelPost, 2), (Route::ChannelEdit, 1)]
        {
            assert!(world.discord.count(route) <= most, "{route:?} was hammered in {trouble:?}");
        }
    }
}

#[tokio::test]
async fn a_board_whose_reply_was_lost_is_kept_once_it_has_been_played_on() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    begin(&alice, &bob, "classic").await;

    world.discord.change(|state| {
        state.faults.plan(Route::Callback, Fault::LostReply);
        state.faults.plan(Route::TokenEdit, Fault::RateLimit(Duration::from_secs(1)));
    });
    let board = bob.presses(&alice.types("/ttt move cell:a1").await, "b2").await;
    world.stop().await;
    assert_eq!(world.discord.read(|state| state.public(400)), [board]);
}

#[tokio::test]
async fn a_board_that_could_not_be_removed_is_rewritten_by_a_click() {
    let mut world = World::with(&[("RUST_LOG", "info,ttt_bot=debug")]).await;
    let [alice, bob, _] = world.people().map(|person| Person { install: Install::User, ..person });
    let old = begin(&alice, &bob, "classic").await;
    world.discord.change(State::expire_tokens);

    let new = alice.types("/ttt move cell:a1").await;
    world.bot().logs("could not be removed").await;
    let healed = bob.presses(&old, "b2").await;
    assert_eq!((healed.id, healed.grid().as_str()), (old.id, "X........"));
    world.discord.until_true("one board", |state| state.current(&new).is_none()).await;
}

#[tokio::test]
async fn a_forgotten_board_is_removed_if_its_rewrite_is_overtaken() {
    for newer_is_late in [false, true] {
        let mut world = World::with(&[("RUST_LOG", "info,ttt_bot=debug")]).await;
        let [alice, bob, _] = world.people().map(|person| Person { install: Install::User, ..person });
        let forgotten = begin(&alice, &bob, "classic").await;
        world.discord.change(State::expire_tokens);
        alice.types("/ttt move cell:a1").await;
        world.bot().logs("could not be removed").await;
        let hold_up_a_response = |seconds| {
            world.discord.change(|state| {
                state.faults.plan(Route::Callback, Fault::LostReply);
                state.faults.plan(Route::TokenEdit, Fault::RateLimit(Duration::from_secs(seconds)));
            });
        };

        hold_up_a_response(2);
        bob.presses(&forgotten, "b2").await;
        world.discord.until_true("the rewrite to wait", |state| state.faults.is_done()).await;
        if newer_is_late {
            hold_up_a_response(3);
        }
        let newer = bob.types("/ttt move cell:b2").await;
        let is_alone = |state: &State| state.public(400).iter().map(|board| board.id).eq([newer.id]);
        world.discord.until_true("one board", is_alone).await;
    }
}

#[tokio::test]
async fn behind_a_slow_edit_an_answer_is_promised_in_time_and_then_kept() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let mut board = begin(&alice, &bob, "classic").await;

    for (round, promise, grid) in [(1, 6, "XO......."), (2, 5, "XOXO.....")] {
        world.discord.change(|state| {
            state.faults.plan(Route::Callback, Fault::LostReply);
            state.faults.plan(Route::TokenEdit, Fault::Delay(Duration::from_millis(2500)));
        });
        board = alice.presses(&board, board.keys()[0]).await;
        world.discord.until_true("the slow edit to leave", |state| state.faults.struck == 2 * round).await;

        let sent =
            if promise == 6 { bob.send_press(&board, "b1") } else { bob.send_command("/ttt move cell:a2") };
        assert_eq!(sent.first_answer().await.callback, promise);
        let only_board =
            |state: &State| <[_; 1]>::try_from(state.public(400)).ok().filter(|[board]| board.grid() == grid);
        [board] = world.discord.until("the promised board", only_board).await;
    }
}
