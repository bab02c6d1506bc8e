//! Restarts, and a database that fails.

use std::time::Duration;

use std::fs;

use futures_util::future::join_all;
use serde_json::json;
use sqlx::Connection;

use crate::fake::{Fault, Install, Person, Route};
use crate::harness::{ALICE, DRAW, World, X_WINS, begin, play, take_turns};

#[tokio::test]
async fn everything_carries_on_after_a_kill() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let finished = play(&alice, &bob, X_WINS).await;
    alice.presses(&finished, "🔁").await;
    let challenge = carol.types("/ttt start opponent:204").await;
    world.crash().await;

    let board = take_turns(&bob, &alice, bob.presses(&finished, "🔁").await, "b2 a1").await;
    world.crash().await;
    assert_eq!(bob.presses(&board, "c3").await.says("<@201> **1**").grid(), "O...X...X");
    world.crash().await;
    assert_eq!(alice.types("/ttt move cell:2").await.grid(), "OO..X...X");
    assert_eq!(world.discord.person(204).presses(&challenge, "Accept").await.grid(), ".........");
    carol.presses(&finished, "🔍").await.privately_says("XXXOO....");
}

#[tokio::test]
async fn a_move_saved_but_never_shown_appears_after_the_restart() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;

    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Hang));
    bob.send_press(&board, "a1");
    world.discord.until_true("the reply to hang", |state| state.faults.struck == 1).await;
    world.crash().await;
    assert_eq!(world.discord.shows(&board, "`a1`").await.grid(), "O...X....");
}

#[tokio::test]
async fn a_database_that_stays_locked_refuses_moves_and_then_takes_them_again() {
    let mut world = World::with(&[("TTT_STATUS_ADDR", "127.0.0.1:0")]).await;
    let [alice, bob, carol] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;

    let lock = world.database.lock().await;
    let clicks = join_all(["c3", "c1", "a3", "b1"].map(|cell| alice.presses(&board, cell)));
    let (clicks, typed) = tokio::join!(clicks, carol.types("/ttt start"));
    for refusal in clicks.iter().chain([&typed]) {
        refusal.privately_says("was not made");
    }
    world.discord.until_true("the placeholder to go", |state| state.public(400).len() == 1).await;
    assert_eq!(world.status("/healthz").await, (503, "gateway: ok\ndatabase: down\n".into()));
    lock.close().await.unwrap();
    assert_eq!(alice.presses(&board, "c2").await.grid(), "O...XX...");
}

#[tokio::test]
async fn a_result_that_cannot_be_written_counts_for_nothing() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 a2 b1 b2").await;

    // The game's own row has been written by the time that this strikes.
    let full = "CREATE TRIGGER disk_full BEFORE INSERT ON records BEGIN SELECT RAISE(FAIL, 'database or disk is full'); END";
    world.database.execute(full).await;
    alice.presses(&board, "c1").await.privately_says("was not made");
    world.database.execute("DROP TRIGGER disk_full").await;
    assert_eq!(alice.presses(&board, "c1").await.winner(), Some(ALICE));
    alice.types("/ttt stats").await.says("Classic · 1W 0L 0D");
}

#[tokio::test]
async fn a_file_that_is_gone_takes_no_moves_until_it_is_back() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    let [alice, bob, _] = world.people();
    let board = begin(&alice, &bob, "classic").await;
    let (home, away) = (world.folder().join("ttt.db"), world.folder().join("away.db"));

    fs::rename(&home, &away).unwrap();
    alice.presses(&board, "a1").await.privately_says("was not made");
    assert!(!home.exists());
    fs::rename(&away, &home).unwrap();
    assert_eq!(alice.presses(&board, "b2").await.grid(), "....X....");
}

#[tokio::test]
async fn a_damaged_file_stops_start_up_and_is_left_untouched() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, X_WINS).await;
    world.stop().await;
    let path = world.folder().join("ttt.db");
    let sound = fs::read(&path).unwrap();

    let mut scribbled = sound.clone();
    scribbled[3 * 4096..].fill(0x55);
    for damaged in [b"Dear diary, ".repeat(100), sound[..sound.len() / 2].to_vec(), scribbled] {
        fs::write(&path, &damaged).unwrap();
        let log = world.spawn().failure().await;
        assert!(log.contains("DATABASE_URL") && log.contains("damaged"), "{log}");
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }
}

#[tokio::test]
async fn a_database_from_a_newer_version_stops_start_up_and_is_left_untouched() {
    let world = World::new().await;
    world.succeeds(&["migrate"]).await;
    world.database.make_newer().await;
    let before = world.database.fingerprint().await;

    assert!(world.spawn().failure().await.contains("newer version"));
    assert_eq!(world.database.fingerprint().await, before);

    world.database.execute("INSERT INTO settings (guild) VALUES (1)").await;
    assert_ne!(world.database.fingerprint().await, before);
}

/// Another bot on the same database, with a Discord of its own.
async fn twin_of(world: &World) -> World {
    let mut twin = World::new().await;
    twin.set("DATABASE_URL", &world.database.url);
    // No two interactions share an id.
    twin.discord.change(|state| state.last_id = 2_000_000);
    twin.start().await;
    twin
}

#[tokio::test]
async fn two_bots_that_seat_one_person_in_the_same_instant_seat_them_once() {
    let world = World::running().await;
    let twin = twin_of(&world).await;
    if world.database.is_postgres() {
        // Both have then looked for a game in the way before either commits.
        let slow = "CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.1); RETURN NEW; END'; \
                    CREATE TRIGGER slow BEFORE INSERT ON matches FOR EACH ROW EXECUTE FUNCTION slow()";
        world.database.execute(slow).await;
    }
    for channel in 500..510 {
        let [here, there] = [&world, &twin].map(|world| world.discord.person(ALICE).in_channel(channel));
        let start = "/ttt start level:easy first:me";
        let (here, there) = tokio::join!(here.types(start), there.types(start));
        assert_ne!(here.private, there.private);
        if here.private { here } else { there }.privately_says("already playing");
    }
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches").await, 10);
}

#[tokio::test]
async fn a_second_bot_on_the_same_database_cannot_corrupt_a_game() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1").await;
    let twin = twin_of(&world).await;
    let [twin_alice, twin_bob, _] = twin.people();

    // Each bot hears every other move, so each one's memory is always behind.
    assert_eq!(twin_bob.types("/ttt move cell:a2").await.grid(), "X..O.....");
    assert_eq!(bob.presses(&board, "c3").await.grid(), "X..O.....");
    alice.types("/ttt move cell:b1").await;
    twin_alice.types("/ttt move cell:c3").await.privately_says("not your turn");
    twin_bob.types("/ttt move cell:b2").await;
    let (here, there) = tokio::join!(alice.types("/ttt move cell:c1"), twin_alice.types("/ttt move cell:c1"));
    assert_ne!(here.private, there.private);

    world.crash().await;
    alice.types("/ttt stats").await.says("Classic · 1W 0L 0D");
    assert_eq!(world.export().await[0]["moves"], json!(["a1", "a2", "b1", "b2", "c1"]));
}

#[tokio::test]
async fn export_prints_finished_games_while_the_bot_runs_and_needs_no_token() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    play(&alice, &bob, X_WINS).await;
    play(&bob, &alice, DRAW).await;
    let carol = Person { guild: None, install: Install::BotDm, channel: 401, ..carol };
    carol.presses(&carol.types("/ttt start level:expert first:me").await, "a1").await;
    carol.types("/ttt resign").await;
    play(&alice, &bob, "a1 b2").await;

    world.settings.retain(|(name, _)| *name != "DISCORD_TOKEN");
    let mut games = world.export().await;
    for game in &mut games {
        let game = game.as_object_mut().unwrap();
        assert!(game.remove("id").unwrap().is_string());
        game.remove("ended_at").unwrap().as_str().unwrap().parse::<jiff::Timestamp>().unwrap();
    }
    assert_eq!(games.len(), 3);
    assert_eq!(
        games[0],
        json!({ "guild": "300", "channel": "400", "mode": "classic", "x": "201", "o": "202", "level": null,
                "moves": ["a1", "a2", "b1", "b2", "c1"], "winner": "x", "reason": "line", "draw": null, "assisted": false, "arena": null, "given_moves": null, "rules": null })
    );
    assert_eq!((&games[1]["winner"], &games[1]["reason"]), (&json!(null), &json!("draw")));
    assert_eq!(
        games[2],
        json!({ "guild": null, "channel": "401", "mode": "classic", "x": "203", "o": "computer", "level": "expert",
                "moves": ["a1", "b2"], "winner": "o", "reason": "resign", "draw": null, "assisted": false, "arena": null, "given_moves": null, "rules": null })
    );
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;
    let backup = world.folder().join("backup.db");
    world.database.execute(&format!("VACUUM INTO '{}'", backup.display())).await;

    world.bot().kill().await;
    for name in ["ttt.db-wal", "ttt.db-shm"] {
        fs::remove_file(world.folder().join(name)).unwrap();
    }
    fs::rename(backup, world.folder().join("ttt.db")).unwrap();
    world.start().await;
    assert_eq!(alice.presses(&board, "c3").await.grid(), "O...X...X");
}

#[tokio::test]
async fn a_rematch_after_a_restart_finds_a_result_that_was_typed() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, "a1 a2 b1 b2").await;
    let result = alice.types("/ttt move cell:c1").await;
    alice.presses(&result, "🔁").await;
    world.stop().await;
    world.start().await;

    bob.presses(&result, "🔁").await;
    world.discord.shows(&result, "rematch is below").await;
}

#[tokio::test]
async fn what_a_slow_database_holds_up_is_deferred_and_then_finished() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = play(&alice, &bob, "b2").await;
    let mut results = Vec::new();
    for (channel, install) in [(401, Install::Server), (402, Install::User)] {
        let [x, o] = [&alice, &bob].map(|person| Person { channel, install, ..person.clone() });
        let result = x.presses(&play(&x, &o, X_WINS).await, "🔁").await;
        results.push((o, result));
    }
    let answered = world.discord.count(Route::Callback);

    let lock = world.database.lock().await;
    let (clicked, typed) =
        (bob.send_press(&board, "a1"), carol.send_command("/ttt start level:easy first:me"));
    for (opponent, result) in &results {
        opponent.send_press(result, "🔁");
    }
    world.discord.until_true("four deferrals", |state| state.count(Route::Callback) == answered + 4).await;
    lock.close().await.unwrap();

    assert_eq!(clicked.reply().await.grid(), "O...X....");
    assert_eq!(typed.reply().await.grid(), ".........");
    for (opponent, result) in &results {
        world.discord.shows(result, "rematch is below").await.says("🏆");
        let new =
            world.discord.until("the rematch", |state| state.public(result.channel).get(1).cloned()).await;
        assert_eq!(opponent.presses(&new, "b2").await.grid(), "....X....");
    }
}

#[tokio::test]
async fn games_that_end_in_the_same_instant_are_all_counted() {
    let world = World::running().await;
    // Each pair plays in ten channels, so their ratings are contended too.
    let pairs: Vec<_> = (0..100)
        .map(|n| [1000, 2000].map(|id| world.discord.person(id + n % 10).in_channel(500 + n)))
        .collect();
    let mut boards = Vec::new();
    for [x, o] in &pairs {
        boards.push(play(x, o, "a1 a2 b1 b2").await);
    }
    for result in join_all(pairs.iter().zip(&boards).map(|([x, _], board)| x.presses(board, "c1"))).await {
        result.says("🏆").says("(+");
    }
    assert_eq!(world.database.number("SELECT COUNT(*) FROM records WHERE wins + losses = 10").await, 20);
}

#[tokio::test]
async fn an_unreadable_row_costs_that_game_alone() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    play(&alice, &bob, DRAW).await;
    play(&alice, &bob, X_WINS).await;
    let lost = play(&alice, &bob, "b2").await;
    let sound = play(&carol.in_channel(401), &bob.in_channel(401), "b2").await;
    world.stop().await;
    let spoil = "UPDATE matches SET mode = 'gomoku' WHERE channel = 400 AND state <> 'line'; \
                 UPDATE records SET mode = 'gomoku' WHERE player = 201; UPDATE ratings SET deviation = NULL WHERE player = 202";
    world.database.execute(spoil).await;
    let versions = "SELECT CAST(SUM(version) AS BIGINT) FROM matches WHERE mode = 'gomoku'";
    let before = world.database.number(versions).await;

    world.start().await;
    assert!(world.bot().logs("column `mode` of the row with id").await.contains("WARN"));
    assert_eq!(bob.in_channel(401).presses(&sound, "a1").await.grid(), "O...X....");
    bob.presses(&lost, "a1").await.privately_says("no longer stored");
    assert_eq!(play(&alice, &bob, X_WINS).await.winner(), Some(ALICE));
    alice.types("/ttt stats").await.says("Classic · 1W 0L 0D");
    assert_eq!(world.export().await.len(), 2);
    assert_eq!(world.database.number(versions).await, before);
    assert!(!world.bot().log().contains("backup"));

    assert!(world.run(&["forget", "--user", "201"]).await.status.success());
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches WHERE 201 IN (x, o)").await, 0);
    assert_eq!(world.database.number("SELECT COUNT(*) FROM slots WHERE player = 201").await, 0);
}

#[tokio::test]
async fn a_database_that_cannot_be_written_stops_start_up() {
    let world = World::new().await;
    world.succeeds(&["migrate"]).await;
    if world.database.is_postgres() {
        world.database.set_default("default_transaction_read_only = on").await;
    } else {
        // This byte of its header makes a file read-only even to root.
        let mut bytes = fs::read(world.folder().join("ttt.db")).unwrap();
        bytes[18] = 3;
        fs::write(world.folder().join("ttt.db"), bytes).unwrap();
    }
    let log = world.spawn().failure().await;
    assert!(log.contains("cannot be written to") && !log.contains("backup"), "{log}");
}

#[tokio::test]
async fn what_came_to_nothing_is_pruned_after_30_days() {
    let mut world = World::running().await;
    for channel in [29, 31] {
        let [alice, bob, _] = world.people().map(|person| person.in_channel(channel));
        let stranger = world.discord.person(1000 + channel).in_channel(channel);
        bob.presses(&stranger.types("/ttt start opponent:202").await, "Decline").await;
        play(&alice, &bob, "a1").await;
        alice.types("/ttt resign").await;
        play(&alice, &bob, X_WINS).await;
        play(&alice, &bob, "b2").await;
    }
    world.stop().await;
    world.database.execute("UPDATE matches SET ended_at = ended_at - channel * 86400000").await;
    // Pruning happens in the background, and leaves a trace only in the log.
    world.set("RUST_LOG", "info,ttt_bot=debug");
    world.start().await;

    world.bot().logs("pruned 2 matches").await;
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches WHERE channel = 29").await, 4);
    let kept = "SELECT COUNT(*) FROM matches WHERE channel = 31 AND state IN ('line', 'playing')";
    assert_eq!(world.database.number(kept).await, 2);
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches").await, 6);
}

#[tokio::test]
async fn an_unreadable_setting_costs_no_other() {
    let world = World::running().await;
    let admin = Person { is_admin: true, ..world.discord.person(ALICE) };
    admin.types("/ttt-settings x_mark:🐱").await;
    world.database.execute("UPDATE settings SET default_mode = 'gomoku'").await;
    admin.types("/ttt-settings quiet:true").await.says("🐱");

    world.database.execute("UPDATE settings SET arena_hosts = 'robots'").await;
    admin.types("/ttt-settings quiet:false").await.says("was not made");
    assert_eq!(world.database.text("SELECT x_mark FROM settings").await, "🐱");
}

/// A follow-up would fill in the placeholder, for everyone to see.
#[tokio::test]
async fn a_private_refusal_is_not_sent_while_its_public_placeholder_is_empty() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    begin(&alice, &bob, "classic").await;
    let lock = world.database.lock().await;
    let too_long = Fault::RateLimit(Duration::from_mins(2));
    world.discord.change(|state| state.faults.plan(Route::TokenEdit, too_long));

    alice.send_command("/ttt move cell:a1");
    world.bot().logs("a reply was lost").await;
    lock.close().await.unwrap();
    world.stop().await;
    assert_eq!(world.discord.count(Route::FollowUp), 0);
}
