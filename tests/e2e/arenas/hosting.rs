//! Starting an arena, signing up for it, and ending it.

use futures_util::future::join_all;

use crate::fake::{Install, Message, Person, State};
use crate::harness::arena::{end, pair, play_out, podium};
use crate::harness::{ALICE, CAROL, DRAW, World};

#[tokio::test]
async fn an_arena_needs_a_server_channel_in_which_the_bot_can_post() {
    let world = World::running().await;
    let [alice, ..] = world.people();
    for (elsewhere, channel) in [
        Person { install: Install::User, ..alice.clone() },
        Person { install: Install::BotDm, guild: None, ..alice.clone() },
        Person { bots_permissions: 1 << 10, ..alice.clone() },
        Person { in_thread: true, ..alice.clone() },
    ]
    .into_iter()
    .zip(500..)
    {
        elsewhere.in_channel(channel).types("/ttt arena").await.privately_says("may view and send");
    }
    for (option, refusal) in [
        ("minutes:0", "`minutes` must be from 1 to 180"),
        ("minutes:181", "from 1 to 180"),
        ("starts_in:0", "`starts_in` must be from 1 to 10080"),
        ("starts_in:10081", "from 1 to 10080"),
        ("starts_in:9223372036854775807", "from 1 to 10080"),
        ("clock:1h", "one of: `30s`, `2m`, `5m`."),
    ] {
        alice.types(&format!("/ttt arena {option}")).await.privately_says(refusal);
    }
    let in_thread = Person { in_thread: true, bots_permissions: 1 << 10 | 1 << 38, ..alice };
    for reply in join_all([(); 4].map(|()| in_thread.types("/ttt arena"))).await {
        reply.says(if reply.private { "already has an arena" } else { "Each move has 30 seconds" });
    }
    assert_eq!(world.discord.read(|state| state.public(400).len()), 1);
}

#[tokio::test]
async fn a_server_chooses_who_may_host_and_nobody_excluded_may() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let (admin, organiser) = (Person { is_admin: true, ..bob }, Person { manages_events: true, ..carol });
    admin.types("/ttt-admin exclude player:201").await;
    alice.types("/ttt arena").await.privately_says("excluded you");
    admin.types("/ttt-admin include player:201").await;

    admin.types("/ttt-settings arena_hosts:staff").await.says("Who can start an arena: Staff");
    alice.types("/ttt arena").await.privately_says("only people with Manage Server or Manage Events");
    for (host, channel) in [(&admin, 401), (&organiser, 402)] {
        assert!(!host.in_channel(channel).types("/ttt arena").await.private);
    }
    admin.types("/ttt-settings arena_hosts:anyone").await.says("Who can start an arena: Anyone");
    let standings = alice.types("/ttt arena starts_in:5").await;
    let seat = alice.presses(&standings, "Play").await;
    seat.says("You are signed up");

    admin.types("/ttt-admin exclude player:201").await;
    let place = alice.presses(&standings, "My place").await;
    assert!(!place.content.contains("signed up"), "{place}");
}

#[tokio::test]
async fn staff_can_always_end_an_arena() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let staff = Person { manages_events: true, ..carol };
    let standings = alice.types("/ttt arena starts_in:10080").await;
    bob.presses(&standings, "End").await.privately_says("Only its starter");
    assert!(bob.types("/ttt arena").await.privately_says("already has an arena").rows.is_empty());
    // They need not find its message.
    end(&staff, &staff.types("/ttt arena").await).await;
    assert!(podium(&staff).await.says("no podium").pinged.is_empty());

    let standings = alice.types("/ttt arena clock:5m").await;
    let [board, _] = pair(&standings, [&alice, &bob]).await;
    assert!((290..=300).contains(&board.seconds_left()));
    play_out([&alice, &bob], "a1 a2").await;
    let asked_in_time = staff.presses(&standings, "End").await;
    end(&alice, &standings).await.says("Nobody more");
    alice.presses(&standings, "End").await.privately_says("can stop the last games");
    let asked_again = staff.presses(&asked_in_time, "End the arena").await;
    staff.presses(asked_again.says("will not count"), "End the arena").await.says("are stopped");
    bob.seat("The arena is over").await;
    world.discord.shows(&standings, "final standings").await;
    assert!(world.export().await.is_empty());
}

#[tokio::test]
async fn those_who_signed_up_are_called_at_the_start_in_as_few_messages_as_fit() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let standings = alice.types("/ttt arena starts_in:90 minutes:20 clock:2m").await;
    standings.says("20 minutes").says("to sign up").says("Each move has 2 minutes");
    assert!((5380..=5400).contains(&standings.seconds_left()));
    // A game of one's own is no bar to signing up.
    alice.types("/ttt start level:easy").await;
    let signed_up = alice.presses(&standings, "Play").await;
    alice.types("/ttt resign").await;
    carol.presses(&carol.presses(&standings, "Play").await, "Withdraw").await.says("to sign up");
    let crowd: Vec<_> = (0..150).map(|n| 1_300_000_000_000_000_000 + n).collect();
    for batch in crowd.chunks(30) {
        join_all(batch.iter().map(async |&id| world.discord.person(id).presses(&standings, "Play").await))
            .await;
    }
    world.discord.shows(&standings, "Signed up: 151").await;

    world.stop().await;
    let soon = jiff::Timestamp::now().as_millisecond() + 4000;
    world.database.execute(&format!("UPDATE arenas SET starts_at = {soon}")).await;
    world.start().await;
    alice.presses(signed_up.privately_says("signed up"), "🔄").await;
    let calls = |state: &State| -> Vec<Message> {
        state.public(400).into_iter().filter(|post| post.content.contains("has begun")).collect()
    };
    world.discord.until_true("the calls", |state| calls(state).len() >= 2).await;
    alice.seat("not in the queue").await;
    world.crash().await;

    // Nobody is paired until they press Play, and anyone may still come.
    let call = world.discord.read(calls).remove(0);
    assert!((110..=120).contains(&pair(&call, [&alice, &bob]).await[0].seconds_left()));
    let pinged: Vec<_> = world.discord.read(calls).into_iter().map(|call| call.pinged).collect();
    let mut everyone = pinged.concat();
    everyone.sort_unstable();
    assert_eq!((pinged.len(), everyone), (2, [vec![ALICE], crowd].concat()));
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches WHERE arena IS NOT NULL").await, 1);
}

#[tokio::test]
async fn neither_a_deleted_message_nor_an_unreadable_game_holds_an_arena_up() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let deleted = alice.types("/ttt arena minutes:180").await;
    world.discord.change(|state| state.delete(&deleted));
    bob.types("/ttt arena").await.privately_says("already has an arena");
    let standings = world.discord.until("the standings", |state| state.public(400).pop()).await;

    pair(&standings, [&alice, &bob]).await;
    world.database.execute("UPDATE matches SET mode = 'gomoku'").await;
    pair(&standings, [&alice, &carol]).await;
    play_out([&alice, &carol], DRAW).await;
    end(&alice, &standings).await;
    assert_eq!(podium(&alice).await.mentions()[..2], [ALICE, CAROL]);
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn an_idle_arena_costs_no_query() {
    let mut world = World::new().await;
    let link = world.link_to_postgres().await;
    world.start().await;
    for channel in 500..510 {
        let host = world.discord.person(channel).in_channel(channel);
        let standings =
            host.types(if channel % 2 == 0 { "/ttt arena" } else { "/ttt arena starts_in:60" }).await;
        if channel >= 508 {
            host.presses(&standings, "Play").await;
            world.discord.shows(&standings, ": 1").await;
        }
    }
    // One query looks for other processes' arenas every 15 s.
    for times in [1, 2] {
        link.change(|link| link.sent.clear());
        link.until_sent_times("AND finished_at IS NULL\0", times).await;
    }
    let sent = link.change(|link| link.sent.clone());
    assert_eq!(sent.iter().filter(|sql| sql.contains("arenas")).count(), 2, "{sent:#?}");
}
