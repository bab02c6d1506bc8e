//! The limits on what one person can make the bot post.

use futures_util::future::join_all;

use crate::fake::{Message, Person, State};
use crate::harness::puzzles::solve;
use crate::harness::{World, X_WINS, begin, begin_with, play};

/// Types all of the commands at once, and returns how many were posted. The rest must be refused so.
async fn posted(commands: impl Iterator<Item = (Person, String)>, refusal: &str) -> usize {
    let replies = join_all(commands.map(async |(person, command)| person.types(&command).await)).await;
    let refused = replies.iter().filter(|reply| reply.private);
    replies.len() - refused.map(|reply| assert!(reply.privately_says(refusal).seconds_left() > 60)).count()
}

#[tokio::test]
async fn each_kind_of_post_has_its_limit_for_each_person() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let challenges =
        (1..=40).map(|n| (alice.in_channel(400 + n % 2), format!("/ttt start opponent:{}", 1000 + n)));
    assert_eq!(posted(challenges, "unaccepted challenges: 10 in ten minutes").await, 10);
    let pinged = |state: &State| state.all_messages().flat_map(|message| &message.pinged).count();
    assert_eq!(world.discord.read(pinged), 10);

    let times = |count, command: &str| std::iter::repeat_n((alice.clone(), command.to_owned()), count);
    assert_eq!(posted(times(20, "/ttt start"), "not played out: 15 in").await, 15);
    alice.types("/ttt start level:easy").await.privately_says("not played out");
    assert!(!alice.in_channel(402).types("/ttt start level:easy").await.private);
    let records = times(10, "/ttt stats").chain(times(10, "/ttt leaderboard"));
    assert_eq!(posted(records, "leaderboards: 15 in").await, 15);
    let arenas = (500..510).map(|channel| (alice.in_channel(channel), "/ttt arena".to_owned()));
    assert_eq!(posted(arenas, "arenas: 6 in an hour").await, 6);

    // Nobody else is held back, and she can still be challenged, and play.
    assert!(!carol.types("/ttt stats").await.private);
    begin(&bob, &alice, "classic").await;
    for _ in 0..30 {
        assert!(!alice.types("/ttt board").await.private);
    }
    alice.types("/ttt board").await.privately_says("here: 30 in");
    bob.types("/ttt move cell:a1").await;
    assert_eq!(alice.types("/ttt move cell:b2").await.grid(), "X...O....");
}

#[tokio::test]
async fn what_is_refused_or_leads_to_a_game_does_not_count() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    for _ in 0..16 {
        assert!(play(&alice, &bob, X_WINS).await.is_over());
        alice.types("/ttt stats player:100").await.privately_says("Bots have no records");
    }
    let mut board = carol.types("/ttt start level:easy").await;
    for _ in 0..16 {
        while !board.is_over() {
            board = carol.presses(&board, board.keys()[0]).await;
        }
        board = carol.presses(&board, "🔁").await;
        assert!(!board.private, "{board}");
    }
    // Games that are thrown away do count, however they began.
    for _ in 0..14 {
        carol.presses(&carol.types("/ttt resign").await, "🔁").await.says("to move");
    }
    carol.presses(&carol.types("/ttt resign").await, "🔁").await.privately_says("not played out");
}

#[tokio::test]
async fn offers_are_limited_but_accepting_one_is_not() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    begin_with(&alice, &bob, "rated:false").await;
    let ask_undo = async || -> Message {
        alice.types("/ttt move cell:a1").await;
        alice.types("/ttt undo").await
    };
    for _ in 0..15 {
        bob.presses(&ask_undo().await, "Accept").await.says("take back a move");
    }
    ask_undo().await.privately_says("offers here: 15 in");
    bob.types("/ttt move cell:b2").await;
    bob.types("/ttt draw").await;
    alice.types("/ttt draw").await.says("by agreement");
}

#[tokio::test]
async fn nothing_is_posted_for_someone_who_may_not_write_there_but_they_can_play_on() {
    let (world, _) = World::with_puzzle().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 a2").await;
    let muted = Person { may_send: false, ..alice };
    for command in ["board", "draw", "stats", "leaderboard", "arena"] {
        muted.types(&format!("/ttt {command}")).await.privately_says("may not send messages");
    }
    muted.in_channel(401).types("/ttt start").await.privately_says("may not send messages");
    let solved = solve(&muted, &muted.types("/ttt daily").await).await;
    muted.presses(&solved, "Share").await.privately_says("may not send messages");

    muted.types("/ttt move cell:b1").await.privately_says("board shows");
    let board = bob.presses(&world.discord.shows(&board, "`b1`").await, "b2").await;
    let won = bob.presses(&muted.presses(&board, "c1").await, "🔁").await;
    muted.presses(&won, "🔁").await.privately_says("may not send messages");
    assert_eq!(world.discord.read(|state| state.public(400).len()), 1);
}

#[tokio::test]
async fn the_old_board_shows_what_follows_for_someone_who_may_not_write_there() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = play(&alice, &bob, "a1 a2").await;
    let offer = bob.types("/ttt draw").await;
    Person { may_send: false, ..alice }.presses(&offer, "Accept").await;
    world.discord.shows(&board, "by agreement").await;

    let board = carol.types("/ttt start level:expert first:me").await;
    Person { may_send: false, ..carol }.types("/ttt move cell:a1").await.privately_says("board shows");
    world.discord.shows(&board, "`b2`").await;
    assert_eq!(world.discord.read(|state| state.public(400).len()), 3);
}
