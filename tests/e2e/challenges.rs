//! Getting into a game.

use futures_util::future::join_all;

use crate::fake::{BOT, Install, OTHER_BOT, Person, Route};
use crate::harness::{ALICE, BOB, CAROL, World, X_WINS, begin, play};

#[tokio::test]
async fn a_challenge_pings_its_target_who_alone_can_accept() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();

    let challenge = alice.types("/ttt start opponent:202 first:opponent").await;
    assert_eq!(challenge.pinged, [BOB]);
    carol.presses(&challenge, "Accept").await.privately_says("for someone else");
    carol.presses(&challenge, "Decline").await.privately_says("for someone else");
    alice.presses(&challenge, "Accept").await.privately_says("your own challenge");

    let board = bob.presses(&challenge, "Accept").await;
    assert_eq!((board.id, board.grid().as_str()), (challenge.id, "........."));
    board.says("❌ <@202> vs ⭕ <@201>");
}

#[tokio::test]
async fn a_challenge_can_be_declined_withdrawn_or_replaced() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();

    let declined = alice.types("/ttt start opponent:202").await;
    assert!(bob.presses(&declined, "Decline").await.says("declined").rows.is_empty());
    bob.presses(&declined, "Accept").await.says("declined");

    let replaced = alice.types("/ttt start").await;
    let withdrawn = alice.types("/ttt start opponent:203").await;
    world.discord.shows(&replaced, "replaced").await;
    carol.presses(&replaced, "Join").await.privately_says("no longer open");

    alice.types("/ttt resign").await.privately_says("withdrawn");
    world.discord.shows(&withdrawn, "withdrew").await;
    alice.types("/ttt resign").await.privately_says("no game");
}

#[tokio::test]
async fn a_persons_menu_challenges_them() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    world.discord.change(|state| {
        state
            .profiles
            .insert(BOB, serde_json::json!({ "avatar_decoration_data": { "asset": "x", "sku_id": null } }))
    });

    let challenge = alice.picks("Play tic-tac-toe", BOB).await;
    assert_eq!(challenge.says("Classic").pinged, [BOB]);
    assert_eq!(bob.presses(&challenge, "Accept").await.grid(), ".........");
    carol.picks("Play tic-tac-toe", CAROL).await.privately_says("yourself");
    carol.picks("Play tic-tac-toe", OTHER_BOT).await.privately_says("Other bots");
    carol.picks("Play chess", BOB).await.privately_says("don't know");
    carol.picks("Play tic-tac-toe", BOT).await.says("Medium");
}

#[tokio::test]
async fn a_persons_challenge_closes_however_they_start_playing_in_its_channel() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let won = play(&alice, &bob, X_WINS).await;
    let elsewhere = bob.in_channel(401).types("/ttt start").await;
    let closes = async |challenge| {
        assert!(world.discord.shows(&challenge, "started another game").await.rows.is_empty());
    };

    let (hers, his) = (alice.types("/ttt start").await, bob.types("/ttt start").await);
    bob.presses(&hers, "Join").await;
    closes(his.clone()).await;
    carol.presses(&his, "Join").await.privately_says("no longer open");
    bob.types("/ttt resign").await;

    let (hers, his) = (alice.types("/ttt start opponent:203").await, bob.types("/ttt start").await);
    alice.presses(&won, "🔁").await;
    bob.presses(&won, "🔁").await;
    closes(hers).await;
    closes(his).await;

    let hers = carol.types("/ttt start").await;
    carol.types("/ttt start level:easy").await;
    closes(hers).await;
    assert_eq!(alice.in_channel(401).presses(&elsewhere, "Join").await.grid(), ".........");
}

#[tokio::test]
async fn after_a_decline_that_challenger_waits_ten_minutes_for_that_person() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    bob.presses(&alice.types("/ttt start opponent:202").await, "Decline").await;
    world.crash().await;

    for alice in [alice.clone(), alice.in_channel(401)] {
        let refusal = alice.types("/ttt start opponent:202 mode:big").await;
        assert!((540..=600).contains(&refusal.privately_says("ten minutes").seconds_left()));
    }
    alice.picks("Play tic-tac-toe", BOB).await.privately_says("ten minutes");
    assert_eq!(world.discord.read(|state| state.public(400).len()), 1);
    for (person, options) in
        [(&alice, " opponent:203"), (&alice, ""), (&bob, " opponent:201"), (&carol, " opponent:202")]
    {
        assert!(!person.types(&format!("/ttt start{options}")).await.private);
    }

    world.database.execute("UPDATE matches SET ended_at = ended_at - 600000").await;
    assert_eq!(alice.types("/ttt start opponent:202").await.pinged, [BOB]);
}

#[tokio::test]
async fn oneself_and_other_bots_cannot_be_challenged() {
    let world = World::running().await;
    let [alice, ..] = world.people();

    alice.types("/ttt start opponent:201").await.privately_says("yourself");
    alice.types("/ttt start opponent:101").await.privately_says("Other bots");
    alice.types("/ttt start opponent:202 level:hard").await.privately_says("against the computer");
    alice.types("/ttt start mode:chess").await.privately_says("`classic`, `misere`");
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches").await, 0);
}

#[tokio::test]
async fn repeating_a_challenge_pings_once_whatever_the_channel() {
    let world = World::running().await;
    let [alice, _, carol] = world.people();

    assert_eq!(alice.types("/ttt start opponent:202").await.pinged, [BOB]);
    assert!(alice.types("/ttt start opponent:202").await.pinged.is_empty());
    assert!(alice.in_channel(401).types("/ttt start opponent:202").await.pinged.is_empty());
    assert_eq!(alice.types("/ttt start opponent:203").await.pinged, [CAROL]);
    assert_eq!(carol.types("/ttt start opponent:202").await.pinged, [BOB]);
}

#[tokio::test]
async fn of_many_who_join_at_once_one_plays() {
    let world = World::running().await;
    let [alice, ..] = world.people();
    let challenge = alice.types("/ttt start").await;
    assert!(challenge.pinged.is_empty());

    let joiners: Vec<_> = (210..216).map(|id| world.discord.person(id)).collect();
    let replies = join_all(joiners.iter().map(|joiner| joiner.presses(&challenge, "Join"))).await;
    assert_eq!(replies.iter().filter(|reply| !reply.private).count(), 1);
}

#[tokio::test]
async fn accepting_two_challenges_at_once_starts_one_game() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let challenges =
        [bob.types("/ttt start opponent:201").await, carol.types("/ttt start opponent:201").await];

    let replies = join_all(challenges.iter().map(|challenge| alice.presses(challenge, "Accept"))).await;
    let refused = replies.iter().position(|reply| reply.private).unwrap();
    replies[refused].says("<@201> is already playing");
    assert_eq!(replies[1 - refused].grid(), ".........");

    // The refused challenge is still there for when she is free.
    alice.types("/ttt resign").await.says("aborted");
    assert_eq!(alice.presses(&challenges[refused], "Accept").await.grid(), ".........");
}

#[tokio::test]
async fn games_share_a_channel_but_a_person_plays_one() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let waiting = carol.types("/ttt start opponent:201").await;
    bob.presses(&bob.types("/ttt start").await, "Cancel").await.says("withdrew");
    let board = begin(&bob, &alice, "classic").await;

    alice.presses(&waiting, "Accept").await.privately_says("<@201> is already playing");
    alice.types("/ttt start level:easy").await.privately_says("already playing").says(&board.link());
    begin(&carol, &world.discord.person(204), "classic").await;
    assert_eq!(bob.types("/ttt move cell:1").await.grid(), "X........");
    assert_eq!(carol.types("/ttt move cell:9").await.grid(), "........X");
}

#[tokio::test]
async fn a_random_first_move_goes_both_ways() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let mut openers = std::collections::BTreeSet::new();
    // The bot's own coin: 40 equal tosses would happen once in 500 billion runs.
    for channel in 500..540 {
        let challenge = alice.in_channel(channel).types("/ttt start opponent:202").await;
        openers.insert(bob.in_channel(channel).presses(&challenge, "Accept").await.mentions()[0]);
    }
    assert_eq!(openers, [ALICE, BOB].into());
}

#[tokio::test]
async fn a_challenge_that_nobody_else_could_see_is_refused() {
    let world = World::running().await;
    let [alice, ..] = world.people();

    let muffled = Person { install: Install::User, may_use_external_apps: false, ..alice.clone() };
    muffled.types("/ttt start opponent:202").await.privately_says("Use External Apps");
    let board = muffled.types("/ttt start level:easy first:me").await;
    muffled.presses(&board, "b2").await.says("Last move: ⭕");

    let alone = Person { install: Install::BotDm, guild: None, channel: 401, ..alice };
    alone.types("/ttt start opponent:202").await.privately_says("Nobody else");
    alone.types("/ttt start first:me").await.says("⭕ <@100> · Classic · Medium");
}

#[tokio::test]
async fn a_repeated_event_takes_effect_once() {
    let world = World::running().await;
    let [alice, ..] = world.people();

    let start = alice.send_command("/ttt start opponent:202");
    start.repeat();
    start.reply().await;
    alice.types("/ttt help").await;
    assert_eq!(world.discord.count(Route::Callback), 2);
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches").await, 1);
}

#[tokio::test]
async fn one_person_has_at_most_fifty_open_matches() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    for channel in 500..550 {
        assert!(!alice.in_channel(channel).types("/ttt start").await.private);
    }

    alice.types("/ttt start").await.privately_says("(50)");
    let challenge = bob.types("/ttt start opponent:201").await;
    alice.presses(&challenge, "Accept").await.privately_says("<@201> has reached the limit");
    alice.in_channel(500).types("/ttt resign").await;
    assert_eq!(alice.presses(&challenge, "Accept").await.grid(), ".........");
}
