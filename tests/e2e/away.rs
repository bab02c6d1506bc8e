//! Keeping in touch with a player who is not looking at the board.

use crate::fake::{Install, Message, Person, State};
use crate::harness::{ALICE, World, X_WINS, begin_with, play, take_turns};

const DAY: i64 = 24 * 60 * 60;

/// The messages that have pinged this person, from the `first` on.
fn pings(state: &State, person: &Person, first: &Message) -> Vec<Message> {
    state
        .newer_than(person.channel, first.id)
        .filter(|message| !message.private && message.pinged.contains(&person.id))
        .cloned()
        .collect()
}

async fn next_ping(person: &Person, after: &Message, text: &str) -> Message {
    let is_it = |ping: &Message| ping.content.contains(text) && ping.nameless().is_empty();
    person.discord.until(text, |state| pings(state, person, after).into_iter().find(is_it)).await
}

/// Waits until no ping is still to come.
async fn until_settled(world: &World) {
    while world.database.number("SELECT COUNT(*) FROM messages WHERE is_owed = 1").await > 0 {
        tokio::task::yield_now().await;
    }
}

/// A slow game that X can win at `c1`. After the restart, nobody is known to be looking at it.
async fn about_to_win(world: &mut World, x: &Person, o: &Person) -> Message {
    let board = take_turns(x, o, begin_with(x, o, "clock:1d").await, "a1 a2 b1 b2").await;
    world.stop().await;
    world.start().await;
    board
}

#[tokio::test]
async fn a_result_and_a_rematch_offer_come_in_one_ping_and_the_offer_is_listed() {
    for install in [Install::Server, Install::User] {
        let mut world = World::running().await;
        let [alice, bob, _] = world.people().map(|person| Person { install, ..person });
        let board = about_to_win(&mut world, &alice, &bob).await;
        let offered = alice.presses(&alice.presses(&board, "c1").await, "🔁").await;

        let ping = next_ping(&bob, &board, "<@201> wants a rematch").await;
        ping.says("🏆 <@201>").says(&board.link());
        let list = bob.types("/ttt games").await;
        list.says(&format!(
            "**Waiting for your answer**\n<@201> · Classic · rematch offer · {}",
            board.link()
        ));
        assert!(!alice.types("/ttt games").await.content.contains("rematch"));
        alice.chooses(&offered, "big").await;
        until_settled(&world).await;
        let counts =
            world.discord.read(|state| [&alice, &bob].map(|person| pings(state, person, &board).len()));
        assert_eq!(counts, [0, 1]);
    }
}

#[tokio::test]
async fn an_offer_soon_after_the_ping_is_added_to_it_and_a_late_one_pings_again() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = about_to_win(&mut world, &alice, &bob).await;
    let won = alice.presses(&board, "c1").await;
    // The ping is owed from the same transaction as the result.
    world.crash().await;
    let ping = next_ping(&bob, &board, "is over").await;
    alice.presses(&won, "🔁").await;
    world.discord.shows(&ping, "wants a rematch").await;
    until_settled(&world).await;

    world.database.execute("UPDATE matches SET ended_at = ended_at - 3600000").await;
    world.restart_later(0).await;
    let countered = bob.chooses(&won, "gravity").await;
    next_ping(&alice, &board, "<@202> wants a rematch").await;
    alice.types("/ttt games").await.says("<@202> · Gravity · rematch offer");

    // With no token left, and with one, the new ping replaces the last.
    let mut last = ping;
    for has_token in [false, true] {
        world.restart_later(0).await;
        bob.chooses(&countered, "big").await;
        world.restart_later(0).await;
        alice.chooses(&countered, "vanish").await;
        if !has_token {
            world.restart_later(0).await;
        }
        let next = next_ping(&bob, &last, "<@201> wants a rematch").await;
        world.discord.until_true("the last ping to go", |state| state.current(&last).is_none()).await;
        last = next;
    }
}

#[tokio::test]
async fn an_offer_by_someone_who_may_not_write_there_pings_nobody() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    begin_with(&alice, &bob, "clock:1d").await;
    let aborted = bob.types("/ttt resign").await;
    Person { may_send: false, ..alice }.presses(&aborted, "🔁").await.says("wants a rematch");
    let for_bob = "SELECT COUNT(*) FROM messages WHERE topic = 'ended' AND number = 1";
    assert_eq!(world.database.number(for_bob).await, 0);
}

#[tokio::test]
async fn a_rematch_that_is_taken_up_later_pings_its_offerer_who_moves_second() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let offered = alice.presses(&play(&alice, &bob, X_WINS).await, "🔁").await;
    world.restart_later(0).await;
    assert_eq!(bob.presses(&offered, "🔁").await.says("<@202> to move").pinged, [ALICE]);
}

#[tokio::test]
async fn whoever_did_not_end_a_slow_game_is_told_once_however_it_ended() {
    let mut world = World::running().await;
    let in_channel = |channel| world.people().map(|person| person.in_channel(channel));
    let (resigning, agreeing, idle) = (in_channel(401), in_channel(402), in_channel(403));
    let mut boards = Vec::new();
    for [x, o, _] in [&resigning, &agreeing, &idle] {
        boards.push(take_turns(x, o, begin_with(x, o, "clock:3d").await, "b2 a1").await);
    }
    let offer = agreeing[0].types("/ttt draw").await;
    world.shorten_turns(403, 3600).await;
    world.restart_later(3600).await;
    resigning[0].types("/ttt resign").await;
    agreeing[1].presses(&offer, "Accept").await;

    for (person, board, text) in [
        (&resigning[1], &boards[0], "<@201> resigned"),
        (&agreeing[0], &offer, "by agreement"),
        (&idle[0], &boards[2], "<@201> ran out of time"),
        (&idle[1], &boards[2], "<@201> ran out of time"),
    ] {
        next_ping(person, board, text).await;
    }
    until_settled(&world).await;
    let is_of_the_end =
        |message: &&Message| !message.pinged.is_empty() && message.content.contains(['🏆', '🤝']);
    assert_eq!(world.discord.read(|state| state.all_messages().filter(is_of_the_end).count()), 4);
}

#[tokio::test]
async fn nobody_is_pinged_while_they_look_nor_about_what_they_have_seen() {
    let world = World::running().await;
    let in_channel = |channel| world.people().map(|person| person.in_channel(channel));
    let [[x, seer, _], [winner, leaver, _], [typist, thinker, _]] = [401, 402, 403].map(in_channel);
    let seen = take_turns(&x, &seer, begin_with(&x, &seer, "clock:1d").await, X_WINS).await;
    seer.presses(&seen, "🔍").await;
    let unseen = take_turns(&winner, &leaver, begin_with(&winner, &leaver, "clock:1d").await, X_WINS).await;
    begin_with(&typist, &thinker, "clock:1d").await;
    let typed = typist.types("/ttt move cell:b2").await;
    assert!(typed.pinged.is_empty());

    // Those who do no more are taken to have left after half a minute.
    assert!(next_ping(&thinker, &typed, "⏰").await.seconds_left() <= DAY - 25);
    let ping = next_ping(&leaver, &unseen, "is over").await;
    assert!((ping.written.unwrap() - unseen.written.unwrap()).as_secs() >= 25);
    until_settled(&world).await;
    assert_eq!(world.discord.read(|state| state.public(401).len()), 1);
}

#[tokio::test]
async fn an_author_whose_challenge_is_taken_later_is_told_at_once() {
    for install in [Install::Server, Install::User] {
        let mut world = World::running().await;
        let [alice, bob, _] = world.people().map(|person| Person { install, ..person });
        let watched = alice.in_channel(401).types("/ttt start first:opponent").await;
        bob.in_channel(401).presses(&watched, "Join").await;
        let left = alice.types("/ttt start first:opponent").await;
        world.stop().await;
        // An id begins with its time, so this makes the challenge two minutes old.
        let id = world.database.number("SELECT id FROM matches WHERE channel = 400").await;
        let older = id - (120_000 << 20);
        let sql = format!(
            "UPDATE matches SET id = {older} WHERE id = {id}; UPDATE messages SET subject = {older} WHERE subject = {id}"
        );
        world.database.execute(&sql).await;
        world.start().await;

        let board = bob.send_button_id(&left, &format!("2:{older}:0:0:accept")).reply().await;
        let ping = next_ping(&alice, &left, "<@202> has taken your challenge").await;
        assert_eq!(ping.says(&board.link()).pinged, [ALICE]);
        until_settled(&world).await;
        assert_eq!(world.discord.read(|state| [400, 401].map(|channel| state.public(channel).len())), [2, 1]);
    }
}

#[tokio::test]
async fn the_list_of_games_has_the_challenges_and_offers_that_await_an_answer() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = take_turns(&alice, &bob, begin_with(&alice, &bob, "clock:1d").await, "b2 a1").await;
    alice.types("/ttt draw").await;
    let challenge = carol.in_channel(401).types("/ttt start opponent:202 mode:big").await;
    bob.in_channel(402).types("/ttt start opponent:203").await;

    let list = bob.types("/ttt games").await;
    list.says("**Waiting for your answer**\n<@203> · Big · challenge · <t:")
        .says("<@201> · Classic · draw offer");
    assert_eq!(list.content.lines().count(), 3, "{list}");
    assert!(list.content.contains(&format!("/300/{}", challenge.channel)));
    alice.presses(&board, "c3").await;
    bob.types("/ttt games").await.says("**Your move**\n<@201> · Classic · draw offer");
}
