//! Offers of a draw or an undo.

use futures_util::future::join_all;

use crate::fake::{Fault, Install, Message, Pending, Person, Route, State};
use crate::harness::{ALICE, BOB, World, begin, begin_with, play, take_turns};

async fn friendly(x: &Person, o: &Person, cells: &str) -> Message {
    take_turns(x, o, begin_with(x, o, "rated:false").await, cells).await
}

#[tokio::test]
async fn a_draw_is_agreed_even_on_a_full_keypad() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = alice.presses(&begin(&alice, &bob, "big").await, "c3").await;
    alice.types("/ttt draw").await.privately_says("once both sides have moved");
    let board = bob.presses(&board, "a1").await;

    let offer = alice.types("/ttt draw").await;
    assert_eq!(
        (offer.says("offers a draw").private, &offer.pinged, offer.nameless()),
        (false, &vec![BOB], vec![])
    );
    alice.types("/ttt draw").await.privately_says("waiting for its answer");
    carol.presses(&offer, "Accept").await.privately_says("not playing");
    for button in ["Accept", "Decline"] {
        alice.presses(&offer, button).await.privately_says("your own offer");
    }

    let accepted = bob.presses(&offer, "Accept").await;
    assert!(accepted.id == offer.id && accepted.says("accepted").rows.is_empty());
    world.discord.shows(&board, "🤝 **A draw, by agreement").await.says("(+0)");
    bob.presses(&offer, "Decline").await.says("accepted");
    let exported = world.export().await;
    assert_eq!([&exported[0]["reason"], &exported[0]["draw"]], ["draw", "agreed"]);
    alice.types("/ttt stats").await.says("Big · 0W 0L 1D");
}

#[tokio::test]
async fn offering_a_draw_in_return_accepts_it() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    friendly(&alice, &bob, "b2 a1").await;

    let offer = alice.types("/ttt draw").await;
    bob.types("/ttt undo").await.privately_says("waiting for its answer");
    bob.types("/ttt draw").await.says("by agreement");
    assert!(world.discord.shows(&offer, "accepted").await.rows.is_empty());
}

#[tokio::test]
async fn a_draw_offer_stands_until_the_opponent_moves_and_a_decline_holds_until_the_offerer_moves() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = friendly(&alice, &bob, "b2 a1 c3").await;

    let first = alice.types("/ttt draw").await;
    let board = bob.presses(&board, "a3").await;
    assert!(world.discord.shows(&first, "lapsed").await.rows.is_empty());
    let second = alice.types("/ttt draw").await;
    bob.presses(&first, "Accept").await.says("lapsed");

    let board = alice.presses(&board, "a2").await;
    assert!(bob.presses(second.says("until <@202> moves"), "Decline").await.says("declined").rows.is_empty());
    let board = bob.presses(&board, "c2").await;
    for command in ["/ttt draw", "/ttt undo"] {
        alice.types(command).await.privately_says("Make a move");
    }
    assert_eq!(bob.types("/ttt draw").await.pinged, [ALICE]);
    alice.presses(&board, "b1").await;
    let last = alice.types("/ttt undo").await;
    bob.types("/ttt resign").await;
    world.discord.shows(&last, "lapsed").await;
}

#[tokio::test]
async fn an_agreed_undo_takes_back_the_offerers_move_and_any_reply() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let one = friendly(&alice, &bob, "b2").await;
    bob.types("/ttt undo").await.privately_says("no move to take back");
    let three = take_turns(&bob, &alice, one.clone(), "a1 c3").await;

    let offer = bob.types("/ttt undo").await;
    assert_eq!(offer.says("take back").pinged, [ALICE]);
    alice.presses(&offer, "Accept").await.says("take back a move");
    let board = world.discord.shows(&three, "Last move: ❌ `b2`").await;
    assert_eq!(bob.presses(&one, "c1").await.grid(), "....X....");

    let board = bob.presses(&board, "b1").await;
    alice.presses(&bob.types("/ttt undo").await, "Accept").await;
    let board = world.discord.shows(&board, "Last move: ❌ `b2`").await;
    take_turns(&bob, &alice, board, "b1 a1 c1 c3").await.says("friendly game");
    alice.types("/ttt stats").await.says("Classic · 1W 0L 0D");
    assert_eq!(world.export().await[0]["assisted"], false);
}

#[tokio::test]
async fn offers_never_touch_the_clock() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    // On a clock of an hour, the reminder comes after ten seconds.
    let board = world.play_and_idle(&alice, &bob, "b2 a1", 3600).await;
    world.discord.until_true("a reminder", |state| state.public(400).len() == 2).await;
    let clock = "SELECT turn + turn_began_at FROM matches";
    let before = world.database.number(clock).await;

    bob.presses(&alice.types("/ttt draw").await, "Decline").await;
    let offer = bob.types("/ttt draw").await;
    assert_eq!(world.database.number(clock).await, before);
    world.restart_later(3600).await;
    assert_eq!(world.discord.shows(&board, "ran out of time").await.winner(), Some(BOB));
    alice.presses(&offer, "Accept").await.says("lapsed");
    world.stop().await;
    assert_eq!(
        [Route::FollowUp, Route::ChannelPost].map(|route| world.discord.count(route)),
        [1, 0],
        "one reminder"
    );
}

#[tokio::test]
async fn an_offer_that_was_saved_is_shown_and_answered_after_kill_9() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;

    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Hang));
    alice.send_command("/ttt draw");
    world.discord.until_true("its response to hang", |state| state.faults.is_done()).await;
    world.crash().await;
    let offer = world
        .discord
        .until("the offer", |state| {
            state.public(400).get(1).filter(|offer| offer.nameless().is_empty()).cloned()
        })
        .await;
    assert_eq!(offer.says("offers a draw").pinged, [BOB]);

    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Hang));
    bob.send_press(&offer, "Accept");
    world.discord.until_true("its response to hang", |state| state.faults.is_done()).await;
    world.crash().await;
    world.discord.shows(&offer, "accepted").await;
    world.discord.shows(&board, "by agreement").await;
    assert_eq!(world.discord.read(|state| state.public(400).len()), 2);
}

#[tokio::test]
async fn of_an_acceptance_and_a_move_at_once_exactly_one_counts() {
    let world = World::running().await;
    let race = async |channel: u64| {
        let [alice, bob] = [channel, BOB].map(|id| world.discord.person(id).in_channel(channel));
        let board = friendly(&alice, &bob, "a1 a2 b1 b2").await;
        let offer = alice.types(["/ttt draw", "/ttt undo"][usize::from(channel % 4 < 2)]).await;
        let (accept, win) = (|| bob.send_press(&offer, "Accept"), || alice.send_press(&board, "c1"));
        let sent = if channel.is_multiple_of(2) { [accept(), win()] } else { [win(), accept()] };
        join_all(sent.map(Pending::first_answer)).await;
        let closed = |state: &State| state.current(&offer).filter(|offer| offer.rows.is_empty());
        let has_lapsed = world.discord.until("the offer to close", closed).await.content.contains("lapsed");
        let changed = |state: &State| state.current(&board).filter(|now| now.rows != board.rows);
        assert_eq!(
            world.discord.until("the board to change", changed).await.winner(),
            has_lapsed.then_some(alice.id)
        );
    };
    join_all((500..520).map(race)).await;
}

#[tokio::test]
async fn under_a_user_install_an_accepted_offer_brings_a_board_that_is_out_of_reach() {
    let world = World::running().await;
    let [alice, bob, _] = world.people().map(|person| Person { install: Install::User, ..person });
    play(&alice, &bob, "b2 a1").await;
    Person { may_use_external_apps: false, ..bob.clone() }
        .types("/ttt draw")
        .await
        .privately_says("Use External Apps");

    let offer = alice.types("/ttt draw").await;
    world.discord.change(State::expire_tokens);
    bob.presses(&offer, "Accept").await;
    let result = world.discord.until("the result", |state| state.public(400).get(2).cloned()).await;
    assert!(result.says("by agreement").is_over());
}

#[tokio::test]
async fn the_computer_accepts_a_draw_unless_it_stands_better() {
    let world = World::running().await;
    let [alice, ..] = world.people();
    let start = "/ttt start level:expert first:me";

    alice.presses(&alice.types(start).await, "a1").await;
    alice.types("/ttt draw").await.says("by agreement");
    alice.types("/ttt stats").await.says("Classic · Expert · 0W 0L 1D");

    // Any first move but the centre loses in `misere`.
    let board = alice.presses(&alice.types(&format!("{start} mode:misere")).await, "a1").await;
    alice.types("/ttt draw").await.privately_says("I stand better");
    alice.types("/ttt draw").await.privately_says("Make a move");
    assert_eq!(alice.types("/ttt board").await.rows, board.rows);
}

#[tokio::test]
async fn two_draws_offered_at_once_leave_no_offer_standing() {
    let mut world = World::running().await;
    let race = async |channel: u64| {
        let [alice, bob, _] = world.people().map(|person| person.in_channel(channel));
        play(&alice, &bob, "b2 a1").await;
        join_all([&alice, &bob].map(|person| person.send_command("/ttt draw").first_answer())).await;
    };
    join_all((500..510).map(race)).await;
    world.stop().await;
    world
        .discord
        .read(|state| assert!(state.all_messages().all(|message| message.button("Accept").is_none())));
    assert_eq!(world.export().await.len(), 10);
}
