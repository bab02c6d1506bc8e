//! Arenas.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;

use crate::fake::{Fault, Install, Message, Person, Route, State};
use crate::harness::{ALICE, BOB, CAROL, Crowd, DRAW, World, X_WINS, play, press_in_turn, save_screens};

/// The first board that two were paired on after `message`.
async fn pairing_after(world: &World, message: &Message) -> Message {
    let found = |state: &State| state.newer_than(400, message.id).find(|new| new.pinged.len() == 2).cloned();
    world.discord.until("a pairing", found).await
}

async fn pair(world: &World, standings: &Message, people: [&Person; 2]) -> Message {
    people[0].presses(standings, "Play").await;
    pairing_after(world, &people[1].presses(standings, "Play").await).await
}

async fn play_out(people: [&Person; 2], mut board: Message, cells: &str) -> Message {
    for cell in cells.split(' ') {
        board = press_in_turn(people, &board, cell).await;
    }
    board
}

async fn end(starter: &Person, standings: &Message) {
    let question = starter.presses(standings, "End").await;
    starter
        .presses(question.privately_says("End the arena now?"), "End the arena")
        .await
        .privately_says("Nobody more");
}

async fn podium(world: &World) -> Message {
    let is_podium =
        |message: &Message| message.content.contains("arena is over") && message.nameless().is_empty();
    world.discord.until("the podium", |state| state.public(400).into_iter().find(is_podium)).await
}

#[tokio::test]
async fn an_arena_pairs_scores_and_ends_on_a_podium() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let standings = carol.types("/ttt arena").await;
    assert!((880..=900).contains(&standings.says("Press **Play**").seconds_left()) && !standings.private);

    let queued = alice.presses(&standings, "Play").await;
    queued.privately_says("joined the queue").says(&standings.link());
    let board = pairing_after(&world, &bob.presses(&standings, "Play").await).await;
    assert_eq!(
        (board.says("Classic · 🏟️").pinged.clone(), world.discord.count(Route::ChannelPost)),
        (vec![ALICE, BOB], 0)
    );
    assert!((20..=30).contains(&board.seconds_left()));
    world.discord.shows(&standings, &board.link()).await;
    alice.presses(&queued, "Leave the queue").await.privately_says("under way").says(&board.link());
    alice.presses(&standings, "Play").await.privately_says("Finish your game").says(&board.link());
    let board = play_out([&alice, &bob], board, "a1 a2").await;
    alice.types("/ttt undo").await.privately_says("Moves stand");
    let won = play_out([&alice, &bob], board, "b1 b2 c1").await;
    assert!(won.says("(+162)").button("🔁").is_none());
    let rematch = won.button("🔍").unwrap().id.replace("why", "rematch");
    assert!(alice.send_button_id(&won, &rematch).reply().await.private);

    // The two who have just met wait, and the newcomer gets one of them.
    alice.presses(&won, "Next game").await.privately_says("Place 1 of 2 · **2** pts");
    bob.presses(&won, "Next game").await;
    let board = pairing_after(&world, &carol.presses(&standings, "Play").await).await;
    let (opponent, other) = if board.pinged.contains(&BOB) { (&bob, &alice) } else { (&alice, &bob) };
    other.presses(&standings, "My place").await.privately_says("joined the queue");
    bob.presses(&standings, "End").await.privately_says("Only its starter");
    end(&carol, &standings).await;
    other.presses(&standings, "Play").await.privately_says("has ended");
    assert!(world.discord.shows(&standings, "last games").await.button("Play").is_none());
    alice.types("/ttt arena").await.privately_says("already has an arena").says(&standings.link());

    play_out([opponent, &carol], board, DRAW).await;
    let podium = podium(&world).await;
    // On equal points, fewer games come first.
    assert_eq!(
        (podium.says(&standings.link()).says("🥇 <@201>").says("🥈 <@203>").mentions(), podium.pinged),
        (vec![ALICE, CAROL, BOB], vec![ALICE])
    );
    world.discord.shows(&standings, "final standings").await;
    bob.types("/ttt stats player:201").await.says("Arenas won: 1");
    assert!(!bob.types("/ttt stats").await.content.contains("Arenas"));
    play(&alice, &bob, X_WINS).await;
    let games = world.export().await;
    assert!(
        games[0]["arena"].is_string()
            && games[0]["arena"] == games[1]["arena"]
            && games[2]["arena"].is_null()
    );
    assert!(
        !alice.types("/ttt arena mode:ultimate minutes:180").await.says("Each move has 1 minute").private
    );
}

#[tokio::test]
async fn an_arena_needs_a_server_channel_in_which_the_bot_can_post() {
    let world = World::running().await;
    let [alice, ..] = world.people();
    for (number, elsewhere) in [
        Person { install: Install::User, ..alice.clone() },
        Person { install: Install::BotDm, guild: None, ..alice.clone() },
        Person { bots_permissions: 1 << 10, ..alice.clone() },
        Person { in_thread: true, ..alice.clone() },
    ]
    .into_iter()
    .enumerate()
    {
        elsewhere
            .in_channel(500 + number as u64)
            .types("/ttt arena")
            .await
            .privately_says("may view and send");
    }
    for minutes in [0, 181] {
        alice.types(&format!("/ttt arena minutes:{minutes}")).await.privately_says("from 1 to 180");
    }
    let in_thread = Person { in_thread: true, bots_permissions: 1 << 10 | 1 << 38, ..alice };
    let replies = join_all([(); 4].map(|()| in_thread.types("/ttt arena"))).await;
    assert_eq!(replies.iter().filter(|reply| !reply.private).count(), 1);
}

#[tokio::test]
async fn only_those_in_the_queue_are_paired() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let [dave, erin] = [204, 205].map(|id| world.discord.person(id));
    let standings = alice.types("/ttt arena").await;

    alice
        .presses(&alice.presses(&standings, "Play").await, "Leave the queue")
        .await
        .privately_says("not in the queue");
    // One who waits may start a game of their own, and is then passed over.
    bob.presses(&standings, "Play").await;
    bob.types("/ttt start level:easy first:me").await;
    let own_challenge = carol.types("/ttt start").await;
    assert_eq!(pair(&world, &standings, [&carol, &dave]).await.pinged, [CAROL, 204]);
    world.discord.shows(&own_challenge, "started another game").await;
    bob.presses(&standings, "Play").await.privately_says("Finish your game");

    // A game that ends before both have moved scores nothing, and queues nobody.
    carol.types("/ttt resign").await.says("aborted");
    dave.presses(&standings, "My place").await.privately_says("not in the queue");
    erin.in_channel(401).presses(&standings, "Play").await.privately_says("has ended");
    end(&Person { is_admin: true, ..erin }, &standings).await;
    assert!(podium(&world).await.says("no podium").pinged.is_empty());
    dave.presses(&standings, "My place").await.privately_says("no result");
}

#[tokio::test]
async fn whoever_loses_on_time_must_press_play_and_two_alone_then_meet_again_after_a_wait() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let standings = alice.types("/ttt arena mode:ultimate").await;
    let board = pair(&world, &standings, [&alice, &bob]).await;
    assert!((50..=60).contains(&board.seconds_left()));
    alice.types("/ttt move cell:e5").await;
    let board = bob.types("/ttt move cell:d4").await;
    world.stop().await;
    world.database.execute("UPDATE matches SET seconds = 1").await;
    world.start().await;

    let lost = world.discord.shows(&board, "<@201> ran out of time").await;
    bob.presses(&lost, "Next game").await;
    alice.presses(&standings, "My place").await.privately_says("not in the queue");
    let queued = alice.presses(&standings, "Play").await;
    world.discord.shows(&standings, "In the queue: 2").await;
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches").await, 1);
    world.database.execute("UPDATE entrants SET waiting_since = waiting_since - 15000").await;
    assert_eq!(pairing_after(&world, &queued).await.mentions()[..2], [BOB, ALICE]);
}

#[tokio::test]
async fn the_queue_the_scores_and_the_time_left_survive_kill_9() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let standings = alice.types("/ttt arena minutes:60").await;
    let board = play_out([&alice, &bob], pair(&world, &standings, [&alice, &bob]).await, "a1 a2 b1 b2").await;
    let queued = carol.presses(&standings, "Play").await;

    // The result is saved, but never shown by this process.
    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Hang));
    alice.send_press(&board, "c1");
    world.discord.until_true("its response to hang", |state| state.faults.is_done()).await;
    world.crash().await;
    let won = world.discord.shows(&board, "🏆").await;
    alice.presses(&board, "c1").await;
    let now = world.discord.shows(&standings, "<@201> · **2** pts · 1W 0L 0D").await;
    assert_eq!(now.content.lines().next(), standings.content.lines().next());

    // This pairing is saved, but its board is never posted by this process.
    world.discord.change(|state| state.faults.plan(Route::FollowUp, Fault::Hang));
    bob.presses(&won, "Next game").await;
    world.discord.until_true("its board to hang", |state| state.faults.is_done()).await;
    world.crash().await;
    let board = pairing_after(&world, &queued).await;
    assert_eq!(board.mentions()[..2], [BOB, CAROL]);

    // Time runs out while the bot is down, and so does the time for a move.
    let board = play_out([&bob, &carol], board, "b2 a1").await;
    world.stop().await;
    world
        .database
        .execute("UPDATE arenas SET ends_at = ends_at - 3600000; UPDATE matches SET seconds = 1")
        .await;
    world.start().await;
    world.discord.shows(&board, "<@202> ran out of time").await;
    assert_eq!(podium(&world).await.mentions(), [ALICE, CAROL, BOB]);
    world.crash().await;
    world.discord.shows(&standings, "final standings").await;
    assert_eq!(
        world.discord.read(|state| state
            .public(400)
            .iter()
            .filter(|message| message.content.contains('🥇'))
            .count()),
        1
    );
}

#[tokio::test]
async fn forgetting_and_excluding_work_in_mid_arena() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let (dave, admin) = (world.discord.person(204), Person { is_admin: true, ..world.discord.person(299) });
    let standings = alice.types("/ttt arena").await;
    play_out([&alice, &bob], pair(&world, &standings, [&alice, &bob]).await, "a1 a2").await;
    let won = play_out([&carol, &dave], pair(&world, &standings, [&carol, &dave]).await, X_WINS).await;
    carol.presses(&won, "Next game").await;
    world.discord.shows(&standings, "**1.** <@203>").await;

    alice.presses(&alice.types("/ttt forget").await, "Delete my data").await;
    let traces = "SELECT (SELECT COUNT(*) FROM entrants WHERE 201 IN (player, last_opponent)) \
                  + (SELECT COUNT(*) FROM arenas WHERE starter = 201)";
    assert_eq!(world.database.number(traces).await, 0);
    admin.types("/ttt-admin exclude player:203").await;
    carol.presses(&standings, "Play").await.privately_says("excluded you");
    assert_eq!(world.discord.shows(&standings, "**1.** <@202> · **2**").await.mentions(), [BOB, 204]);
    assert_eq!(pair(&world, &standings, [&bob, &dave]).await.pinged, [BOB, 204]);

    admin.types("/ttt-admin include player:203").await;
    carol.presses(&standings, "My place").await.says("not in the queue").says("**2** pts");
    admin.types("/ttt-admin exclude player:203").await;
    bob.types("/ttt resign").await;
    end(&admin, &standings).await;
    assert_eq!(podium(&world).await.mentions(), [BOB, 204]);

    assert!(world.run(&["forget", "--server", "300"]).await.status.success());
    for table in ["arenas", "entrants", "messages", "ratings", "exclusions"] {
        assert_eq!(world.database.number(&format!("SELECT COUNT(*) FROM {table}")).await, 0, "{table}");
    }
}

#[tokio::test]
async fn an_arena_takes_200_people() {
    let world = World::running().await;
    let standings = world.discord.person(ALICE).types("/ttt arena").await;
    let mut refused = Vec::new();
    for batch in (1000..1210).collect::<Vec<_>>().chunks(30) {
        let press = async |&id: &u64| world.discord.person(id).presses(&standings, "Play").await;
        refused.extend(
            join_all(batch.iter().map(press))
                .await
                .into_iter()
                .filter(|reply| reply.content.contains("is full (200")),
        );
    }
    assert_eq!(refused.len(), 10);
    world.discord.shows(&standings, "Players: 200").await;
    world.discord.shows(&standings, "More games under way").await;

    // An exclusion frees a place, and undoing it shuts nobody out.
    let admin = Person { is_admin: true, ..world.discord.person(299) };
    admin.types("/ttt-admin exclude player:1000").await;
    world.discord.person(2000).presses(&standings, "Play").await.says("joined the queue");
    admin.types("/ttt-admin include player:1000").await;
    world.discord.person(2000).presses(&standings, "Play").await.says("joined the queue");
    world.discord.person(2001).presses(&standings, "Play").await.says("is full");
}

#[tokio::test]
async fn neither_a_deleted_message_nor_an_unreadable_game_holds_an_arena_up() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let deleted = alice.types("/ttt arena minutes:180").await;
    world.discord.change(|state| state.delete(&deleted));
    bob.types("/ttt arena").await.privately_says("already has an arena");
    let standings = world.discord.until("the standings", |state| state.public(400).pop()).await;

    pair(&world, &standings, [&alice, &bob]).await;
    world.database.execute("UPDATE matches SET mode = 'gomoku'").await;
    play_out([&alice, &carol], pair(&world, &standings, [&alice, &carol]).await, DRAW).await;
    end(&alice, &standings).await;
    assert_eq!(podium(&world).await.mentions(), [ALICE, CAROL]);
}

#[tokio::test]
async fn an_evening_for_twelve_in_a_channel_with_a_rate_limit() {
    let world = World::running().await;
    world.discord.change(|state| {
        state.history = Some(HashMap::new());
        state.rate_limits.limit_channel(400, 5, Duration::from_secs(5));
    });
    let starter = world.discord.person(ALICE);
    let standings = starter.types("/ttt arena").await;
    let crowd = Crowd::new(&world.discord, &standings, 0..400);
    let ending = async {
        world.discord.until_true("30 games", |_| crowd.results.lock().len() >= 30).await;
        let midway = world.discord.read(|state| state.current(&standings).unwrap());
        end(&starter, &standings).await;
        midway
    };
    let (podium, midway) = tokio::join!(crowd.play(201..213), ending);
    let last = world.discord.shows(&standings, "final standings").await;

    let (mut points, mut surplus) = (HashMap::<u64, u64>::new(), HashMap::<u64, i64>::new());
    for result in crowd.results.lock().iter() {
        for (&player, side) in result.mentions().iter().zip([1, -1]) {
            *points.entry(player).or_default() +=
                result.winner().map_or(1, |winner| 2 * u64::from(winner == player));
            *surplus.entry(player).or_default() += side;
        }
    }
    for player in last.mentions() {
        last.says(&format!("<@{player}> · **{}** pts", points[&player]));
    }
    assert_eq!(
        (&podium.mentions()[..], points[&podium.mentions()[0]]),
        (&last.mentions()[..3], *points.values().max().unwrap())
    );
    assert!(surplus.values().all(|surplus| surplus.abs() <= 2), "{surplus:?}");
    assert!(world.discord.read(|state| state.closest_edits(&standings)) >= Duration::from_secs(5));
    assert_eq!(world.discord.count(Route::ChannelPost), 1, "only the podium");

    // The channel as its starter saw it.
    let mut seen: Vec<_> = world.discord.read(|state| {
        state
            .in_channel(400)
            .filter(|message| !message.private || message.caller == Some(ALICE))
            .cloned()
            .collect()
    });
    seen.splice(0..0, [standings, midway]);
    save_screens("evening", seen.iter().enumerate());
}

#[tokio::test]
#[ignore = "needs TTT_TEST_FAKETIME, the path of libfaketimeMT.so.1"]
async fn a_date_that_jumps_ends_no_arena() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let standings = alice.types("/ttt arena").await;
    world.stop().await;
    world.shift_date("+1h");
    world.start().await;
    alice.presses(&standings, "Play").await;

    world.shift_date("+2d");
    // Standings are edited five seconds after a start, by when the bot has the new date.
    world.discord.shows(&standings, "<@201>").await;
    bob.presses(&standings, "Play").await;
    world
        .discord
        .until_true("a board", |state| state.public(400).iter().any(|board| board.pinged.len() == 2))
        .await;
}
