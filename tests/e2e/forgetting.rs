//! `/ttt forget` and `ttt-bot forget`: what they delete is gone, and their answers are true.

use std::collections::HashSet;
use std::fs;

use futures_util::{StreamExt, stream};
use serde_json::Value;

use crate::fake::Person;
use crate::harness::{ALICE, BOB, CAROL, World, X_WINS, play};

#[tokio::test]
async fn forgetting_removes_an_id_everywhere_and_leaves_opponents_their_totals() {
    const ID: u64 = 987_654_321_987_654_321;
    let mut world = World::running().await;
    let [_, bob, carol] = world.people();
    let leaver = world.discord.person(ID);
    let finished = play(&leaver, &bob, X_WINS).await;
    let live = play(&bob, &leaver, "a1 b2").await;
    let invitation = carol.types(&format!("/ttt start opponent:{ID}")).await;
    let own = leaver.in_channel(401).types("/ttt start").await;

    let question = leaver.types("/ttt forget").await;
    leaver.presses(&question, "Cancel").await.privately_says("Nothing was changed");
    leaver.presses(&question, "Delete my data").await.privately_says("Done");
    assert_eq!(world.discord.shows(&live, "resigned").await.winner(), Some(BOB));
    world.discord.shows(&invitation, "declined").await;
    world.discord.shows(&own, "withdrew").await;

    bob.types("/ttt stats").await.says("1W 1L 0D");
    assert_eq!(bob.types("/ttt leaderboard").await.mentions(), [BOB, BOB]);
    bob.presses(&finished, "🔁").await.privately_says("deleted");
    bob.presses(&live, "c3").await.says("a former player");
    let games = world.export().await;
    assert_eq!((&games[0]["x"], &games[1]["o"]), (&Value::Null, &Value::Null));
    let rows = format!(
        "SELECT (SELECT COUNT(*) FROM matches WHERE {ID} IN (x, o)) + (SELECT COUNT(*) FROM records WHERE player = {ID})"
    );
    assert_eq!(world.database.number(&rows).await, 0);

    world.bot().kill().await;
    assert_eq!(traces(&world, &[ID]), HashSet::new());
}

#[tokio::test]
async fn the_host_can_forget_a_user_or_a_server_while_the_bot_runs() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let [far_alice, far_bob, far_carol] =
        world.people().map(|person| Person { guild: Some(301), channel: 401, is_admin: true, ..person });
    play(&far_bob, &far_carol, X_WINS).await;
    let far = play(&far_bob, &far_carol, "a1").await;
    far_alice.types("/ttt-settings turn_seconds:77").await;
    let live = play(&carol, &alice, "a1 b2").await;

    assert!(world.run(&["forget", "--user", &ALICE.to_string()]).await.status.success());
    assert_eq!(carol.presses(&live, "c3").await.winner(), Some(CAROL));
    assert!(world.run(&["forget", "--server", "301"]).await.status.success());
    far_carol.presses(&far, "b2").await.privately_says("no longer stored");
    far_bob.types("/ttt stats").await.says("No finished games");
    far_alice.types("/ttt-settings").await.says("5 minutes (the default)");
    bob.types("/ttt stats player:203").await.says("Classic · 1W 0L 0D");

    for wrong in [&["forget"][..], &["forget", "--user", "bob"], &["forget", "--user", "1", "--server", "2"]]
    {
        assert_eq!(world.run(wrong).await.status.code(), Some(2));
    }
}

/// Those of the ids that are anywhere in the world's files.
fn traces(world: &World, ids: &[u64]) -> HashSet<u64> {
    let ids: HashSet<_> = ids.iter().copied().collect();
    let files = fs::read_dir(world.folder()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    let bytes = files.collect::<Vec<_>>().concat();
    let numbers = bytes.windows(8).map(|window| u64::from_be_bytes(window.try_into().unwrap()));
    numbers.filter(|number| ids.contains(number)).collect()
}

/// Has 600 people play, which moves rows from page to page, and then half of them leave. Returns their ids.
async fn half_of_600_leave(world: &World) -> Vec<u64> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut ids: Vec<_> = (0..600).map(|_| rng.u64(1 << 58..1 << 60)).collect();
    let games = stream::iter(ids.chunks(2).zip(500..)).for_each_concurrent(16, async |(pair, channel)| {
        let [x, o] = [pair[0], pair[1]].map(|id| world.discord.person(id).in_channel(channel));
        play(&x, &o, X_WINS).await;
    });
    games.await;
    rng.shuffle(&mut ids);
    ids.truncate(300);
    for &id in &ids {
        let leaver = world.discord.person(id);
        leaver.presses(&leaver.types("/ttt forget").await, "Delete my data").await.privately_says("Done");
    }
    ids
}

#[tokio::test]
async fn no_forgotten_id_is_in_the_file_after_a_clean_stop() {
    let mut world = World::on_sqlite().await.started_with(&[]).await;
    let gone = half_of_600_leave(&world).await;
    // Whether SQLite leaves a trace depends on the order of the games, so one is made for certain.
    let trace = format!(
        "PRAGMA secure_delete = OFF; INSERT INTO seasons VALUES (1, 1, {}); DELETE FROM seasons WHERE guild = 1",
        gone[0]
    );
    world.database.execute(&trace).await;
    assert!(traces(&world, &gone).contains(&gone[0]));

    world.stop().await;
    assert_eq!(traces(&world, &gone), HashSet::new());
    assert_eq!(world.export().await.len(), 300);
    world.start().await;
    assert!(!world.bot().log().contains("rewrote"));
}

#[tokio::test]
async fn the_file_is_rewritten_after_a_crash_an_upgrade_or_the_hosts_command() {
    let mut world = World::on_sqlite().await;
    world.database.load_format(2).await;
    world.start().await;
    world.bot().logs("rewrote the database").await;

    let bob = world.discord.person(BOB);
    bob.presses(&bob.types("/ttt forget").await, "Delete my data").await.privately_says("Done");
    world.crash().await;
    world.bot().logs("rewrote the database").await;

    let output = world.run(&["forget", "--server", "300"]).await;
    assert!(String::from_utf8(output.stderr).unwrap().contains("rewrote the database"));
    let [alice, _, carol] = world.people();
    assert_eq!(play(&alice, &carol, X_WINS).await.winner(), Some(ALICE));
}

#[tokio::test]
async fn a_deletion_that_fails_says_that_the_games_have_ended() {
    let world = World::on_sqlite().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 b2").await;
    let forget = async || alice.presses(&alice.types("/ttt forget").await, "Delete my data").await;
    let fail = async |when: &str| {
        let sql = format!(
            "DROP TRIGGER IF EXISTS fail; CREATE TRIGGER fail BEFORE {when} BEGIN SELECT RAISE(FAIL, 'full'); END"
        );
        world.database.execute(&sql).await;
    };

    fail("INSERT ON records").await;
    forget().await.privately_says("Some of your games may have ended");
    fail("DELETE ON records").await;
    forget().await.privately_says("have been ended, but");
    assert_eq!(world.discord.shows(&board, "resigned").await.winner(), Some(BOB));
    alice.types("/ttt stats").await.says("0W 1L 0D");

    world.database.execute("DROP TRIGGER fail").await;
    forget().await.privately_says("Done");
    alice.types("/ttt stats").await.says("No finished games");
}
