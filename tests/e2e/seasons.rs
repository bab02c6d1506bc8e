//! `/ttt-admin`: seasons and exclusions, and who ranks first.

use crate::fake::{Fault, Message, Person, Route};
use crate::harness::{ALICE, BOB, CAROL, DRAW, World, X_WINS, begin, play, take_turns};

const START: &str = "Start the new season";

fn admin(world: &World) -> Person {
    Person { is_admin: true, ..world.discord.person(299) }
}

async fn announcements(world: &World, count: usize) -> Vec<Message> {
    let found = |state: &crate::fake::State| {
        let mut messages = state.public(400);
        messages.retain(|message| message.content.contains('🏁') && message.nameless().is_empty());
        Some(messages).filter(|messages| messages.len() >= count)
    };
    world.discord.until("the announcement", found).await
}

async fn ranked(person: &Person, options: &str) -> Vec<u64> {
    let mut named = person.types(&format!("/ttt leaderboard{options}")).await.mentions();
    named.pop();
    named
}

#[tokio::test]
async fn a_new_season_announces_the_best_starts_ratings_afresh_and_deletes_nothing() {
    let world = World::running().await;
    let ([alice, bob, carol], admin) = (world.people(), admin(&world));
    for (x, o) in [(&alice, &bob), (&alice, &carol), (&carol, &world.discord.person(204))] {
        play(x, o, X_WINS).await;
    }
    take_turns(&bob, &alice, begin(&bob, &alice, "vanish").await, X_WINS).await;
    let (first, under_way) = (ranked(&bob, "").await, play(&bob, &alice, "a1 a2 b1 b2").await);

    let question = admin.types("/ttt-admin new-season").await;
    admin.presses(question.privately_says("End season 1?"), "Cancel").await;
    assert_eq!(ranked(&bob, "").await, first);
    admin.presses(&question, START).await.privately_says("Season 2 has begun");
    admin.presses(&question, START).await.privately_says("already ended");
    let announcement = announcements(&world, 1).await.remove(0);
    announcement.says("**Classic**\n🥇 <@201>").says("**Vanish**\n🥇 <@202>");
    assert_eq!(
        (announcement.mentions(), announcement.pinged),
        ([&first[..3], &[BOB, ALICE]].concat(), vec![])
    );

    bob.types("/ttt leaderboard").await.says("Season 2").says("Nobody has a rating");
    assert!(!alice.types("/ttt stats").await.says("Classic · 2W 0L 0D").content.contains("rating"));
    bob.presses(&under_way, "c1").await.says("**≈1662**\u{a0}(+162)");
    assert_eq!((ranked(&bob, "").await, ranked(&bob, " season:1").await), (vec![BOB, ALICE], first));
    alice.types("/ttt leaderboard").await.says("0W 1L 0D");
    alice.types("/ttt stats").await.says("Classic · 2W 1L 0D · rating **≈1338**");
    bob.types("/ttt leaderboard mode:big season:1").await.says("Nobody had");
    for season in [0, 3, -1] {
        bob.types(&format!("/ttt leaderboard season:{season}")).await.privately_says("in season 2");
    }
    Person { guild: Some(301), ..bob }.types("/ttt leaderboard season:2").await.privately_says("in season 1");
}

#[tokio::test]
async fn a_seasons_end_is_announced_once_after_kill_9() {
    let mut world = World::running().await;
    let admin = admin(&world);
    let question = admin.types("/ttt-admin new-season").await;
    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Hang));
    admin.send_press(&question, START);
    world.discord.until_true("its response to hang", |state| state.faults.is_done()).await;

    world.crash().await;
    announcements(&world, 1).await;
    world.crash().await;
    admin.types("/ttt-admin new-season").await.says("End season 2?");
    world.stop().await;
    assert_eq!(announcements(&world, 1).await.len(), 1);
}

#[tokio::test]
async fn only_those_who_manage_the_server_may() {
    let world = World::running().await;
    let ([alice, ..], admin) = (world.people(), admin(&world));
    for command in ["exclude player:202", "include player:202", "new-season"] {
        alice.types(&format!("/ttt-admin {command}")).await.privately_says("Manage Server");
        alice.types(&format!("/ttt {command}")).await.privately_says("don't know");
    }
    let question = admin.types("/ttt-admin new-season").await;
    Person { is_admin: false, ..admin.clone() }
        .presses(&question, START)
        .await
        .privately_says("Manage Server");
    admin.types("/ttt-admin exclude player:101").await.privately_says("Pick a person");
    admin.types("/ttt-admin exclude").await.privately_says("needs `player`");
}

#[tokio::test]
async fn an_excluded_player_is_unranked_and_unrated_on_that_server_until_included() {
    let world = World::running().await;
    let ([alice, bob, carol], admin) = (world.people(), admin(&world));
    play(&alice, &bob, X_WINS).await;
    let under_way = play(&alice, &carol, "a1 a2 b1 b2").await;

    admin.types("/ttt-admin exclude player:201").await.privately_says("<@201> is off");
    alice.presses(&under_way, "c1").await.says("has excluded one of the players");
    bob.types("/ttt leaderboard").await.says("**1.** <@202>").says("your rank is 1,");
    assert_eq!(ranked(&alice, "").await, [BOB]);
    bob.types("/ttt start opponent:201").await.says("Unrated");
    play(&bob, &alice, "b2").await.says("Unrated");
    bob.types("/ttt undo").await.says("asks to take back");
    bob.types("/ttt resign").await;
    let [x, o] = [&alice, &bob].map(|person| Person { guild: Some(301), channel: 401, ..person.clone() });
    play(&x, &o, X_WINS).await.says("(+162)");

    admin.types("/ttt-admin include player:201").await.privately_says("<@201> is included");
    alice.types("/ttt leaderboard").await.says("**1.** <@201> · **≈1662**");
    play(&alice, &carol, DRAW).await.says("📉 <@201>");
}

#[tokio::test]
async fn an_exclusion_outlives_a_players_forget_but_not_the_hosts() {
    let mut world = World::running().await;
    let ([alice, bob, _], admin) = (world.people(), admin(&world));
    admin.types("/ttt-admin exclude player:201").await;
    alice
        .presses(&alice.types("/ttt forget").await, "Delete my data")
        .await
        .says("unless a server has excluded");
    world.crash().await;
    play(&alice, &bob, X_WINS).await.says("has excluded");

    assert!(world.run(&["forget", "--user", "201"]).await.status.success());
    assert_eq!(world.database.number("SELECT COUNT(*) FROM exclusions").await, 0);
    play(&alice, &bob, X_WINS).await.says("(+162)");
}

#[tokio::test]
async fn established_ratings_rank_above_provisional_ones() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    // Twenty draws settle two ratings, and a pair has ten rated games a day.
    for _ in 0..2 {
        for _ in 0..10 {
            play(&alice, &bob, DRAW).await;
        }
        world.database.execute("UPDATE matches SET ended_at = ended_at - 2 * 86400000").await;
    }
    play(&carol, &world.discord.person(204), X_WINS).await;

    assert_eq!(ranked(&carol, "").await[2..], [CAROL, 204]);
    carol
        .types("/ttt leaderboard")
        .await
        .says("**1500**")
        .says("your rank is 3, with a rating of **≈1662**")
        .says("ranks below");
}
