//! A PostgreSQL that is far away, asleep, failing or behind a pooler.

use std::time::Duration;

use futures_util::future::join_all;

use crate::fake::{Person, Route};
use crate::harness::{ALICE, Loses, Process, World, X_WINS, play, take_turns};

async fn play_games_at_once(world: &World, count: u64) {
    let game = async |number| {
        let [x, o] = [1000, 2000].map(|id| world.discord.person(id + number).in_channel(500 + number));
        assert_eq!(play(&x, &o, X_WINS).await.says("(+").winner(), Some(x.id));
        x.types("/ttt stats").await.says("Classic · 1W 0L 0D");
        x.types("/ttt leaderboard").await.says("your rank");
    };
    join_all((0..count).map(game)).await;
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn games_are_played_with_the_database_far_away() {
    for (round_trip, games) in [(150, 10), (250, 1)] {
        let mut world = World::new().await;
        world.link_to_postgres().await.change(|link| link.round_trip = Duration::from_millis(round_trip));
        world.start().await;
        play_games_at_once(&world, games).await;
    }
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn a_move_is_one_round_trip_and_a_rated_result_three() {
    let mut world = World::new().await;
    let link = world.link_to_postgres().await;
    world.start().await;
    let [alice, bob, _] = world.people();
    let mut board = play(&alice, &bob, "a1 a2 b1").await;
    for (player, cell, round_trips) in [(&bob, "b2", 1), (&alice, "c1", 3)] {
        link.change(|link| link.sent.clear());
        board = player.presses(&board, cell).await;
        // These happen in the background, and nobody waits for them.
        let background = [
            "SET message",
            "INTO stopwatches",
            "SET stopwatch",
            "AS time_used",
            "WHERE is_owed",
            "FROM arenas",
            "DELETE FROM interactions",
            "DELETE FROM stopwatches",
            "DELETE FROM messages",
            "WHERE ended_at < ",
            "contested",
            "SELECT 1\0",
            "pg_stat_activity",
            "client_encoding",
        ];
        let mut sent = link.change(|link| link.sent.clone());
        sent.retain(|sent| {
            sent.starts_with(['Q', 'P', 'B']) && !background.iter().any(|words| sent.contains(words))
        });
        assert_eq!(sent.len(), round_trips, "{sent:#?}");
    }
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn play_goes_on_when_connections_are_reset_and_new_ones_are_slow() {
    let mut world = World::new().await;
    let link = world.link_to_postgres().await;
    world.start().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 a2").await;

    link.change(|link| link.dial_time = Duration::from_secs(2));
    link.reset();
    assert_eq!(take_turns(&alice, &bob, board, "b1 b2 c1").await.winner(), Some(ALICE));
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn a_move_made_in_time_counts_although_the_reminder_is_waiting_for_the_database() {
    let mut world = World::new().await;
    let link = world.link_to_postgres().await;
    let world = world.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let board = world.play_and_idle(&alice, &bob, "a1 a2", 6).await;

    // The reminder's read, after three seconds, is silent for five more.
    link.change(|link| link.silence = Some(("SELECT * FROM matches WHERE id", Loses::Answer)));
    link.until_an_answer_is_lost().await;
    assert_eq!(alice.presses(&board, "b1").await.grid(), "XX.O.....");
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn a_connection_that_falls_silent_in_a_write_holds_no_lock_and_costs_no_move() {
    for loses in [Loses::EndOfTheRequest, Loses::Answer, Loses::Commit, Loses::AnswerToTheCommit] {
        let mut world = World::new().await;
        let link = world.link_to_postgres().await;
        world.start().await;
        let [alice, bob, _] = world.people();
        let board = play(&alice, &bob, "a1 a2 b1 b2").await;

        link.change(|link| link.silence = Some(("INTO records", loses)));
        assert_eq!(alice.presses(&board, "c1").await.says("(+162)").winner(), Some(ALICE));
        world.bot().logs("fell silent").await;
        alice.types("/ttt stats").await.says("Classic · 1W 0L 0D");
    }
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn a_write_that_cannot_be_confirmed_is_said_to_be_so_and_is_shown_later() {
    let mut world = World::new().await;
    let link = world.link_to_postgres().await;
    world.start().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;

    link.change(|link| link.silence = Some(("moves =", Loses::Answer)));
    let reply = bob.send_press(&board, "a1").reply();
    link.until_an_answer_is_lost().await;
    link.change(|link| link.is_down = true);
    link.reset();
    reply.await.privately_says("can't tell whether");
    link.change(|link| link.is_down = false);
    assert_eq!(world.discord.shows(&board, "`a1`").await.grid(), "O...X....");
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn play_resumes_after_the_server_was_read_only_for_new_connections() {
    let mut world = World::new().await;
    let link = world.link_to_postgres().await;
    world.start().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 a2").await;

    world.database.set_default("default_transaction_read_only = on").await;
    link.reset();
    alice.presses(&board, "b1").await.privately_says("was not made");
    world.database.set_default("default_transaction_read_only = off").await;
    assert_eq!(take_turns(&alice, &bob, board, "b1 b2 c1").await.winner(), Some(ALICE));
}

/// Runs these statements before each row that is added to `records`, which a result does twice.
async fn before_each_record(world: &World, statements: &str) {
    let sql = format!(
        "CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {statements}; RETURN NEW; END'; \
         CREATE TRIGGER meddle BEFORE INSERT ON records FOR EACH ROW EXECUTE FUNCTION meddle()"
    );
    world.database.execute(&sql).await;
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn a_transaction_of_slow_statements_is_given_up_as_a_whole() {
    let mut world = World::new().await;
    let link = world.link_to_postgres().await;
    world.start().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 a2 b1 b2").await;

    before_each_record(&world, "PERFORM pg_sleep(3.5)").await;
    alice.presses(&board, "c1").await.privately_says("was not made");
    let sent = link.change(|link| link.sent.iter().filter(|sent| sent.contains("INTO records")).count());
    assert_eq!(sent, 1);
    world.database.execute("BEGIN; LOCK TABLE records NOWAIT; DROP TRIGGER meddle ON records; COMMIT").await;
    assert_eq!(alice.presses(&board, "c1").await.winner(), Some(ALICE));
    alice.types("/ttt stats").await.says("Classic · 1W 0L 0D");
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn an_error_of_the_servers_is_a_failure_and_no_value_is_part_of_a_statement() {
    let mut world = World::new().await;
    let link = world.link_to_postgres().await;
    world.start().await;
    let [x, o] = [987_654_321_001, 987_654_321_002].map(|id| world.discord.person(id));
    let board = play(&x, &o, "a1 a2 b1 b2").await;

    before_each_record(&world, "PERFORM 1 / (NEW.wins - NEW.wins)").await;
    x.presses(&board, "c1").await.privately_says("was not made");
    world.bot().logs("the database failed: division by zero").await;
    let sent = link.change(|link| link.sent.concat());
    assert!(sent.contains("INTO records") && !sent.contains("987654321"));
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn no_default_of_the_servers_changes_anything() {
    let mut world = World::new().await;
    world.database.recreate("ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0").await;
    for default in [
        "default_transaction_isolation = serializable",
        "synchronous_commit = off",
        "lock_timeout = 1",
        "idle_in_transaction_session_timeout = 20",
        "extra_float_digits = -15",
        "bytea_output = escape",
        "standard_conforming_strings = off",
        "transform_null_equals = on",
        "client_encoding = LATIN1",
    ] {
        world.database.set_default(default).await;
    }
    world.link_to_postgres().await.change(|link| link.round_trip = Duration::from_millis(40));
    world.start().await;
    let durable = "IF current_setting(''synchronous_commit'') = ''off'' THEN RAISE ''lossy''; END IF";
    before_each_record(&world, durable).await;

    let admin = Person { is_admin: true, ..world.discord.person(ALICE) };
    admin.types("/ttt-settings x_mark:🔥").await.says("🔥");
    world.crash().await;
    admin.types("/ttt-settings").await.says("🔥");
    admin.types("/ttt-settings x_mark:default").await;
    play_games_at_once(&world, 4).await;
    world.discord.person(1000).types("/ttt leaderboard").await.says("1662");
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn postgresqls_own_variables_stand_for_what_the_url_leaves_out() {
    let mut world = World::new().await;
    world.database.execute("CREATE SCHEMA games").await;
    let (server, name) =
        world.database.url.rsplit_once('/').map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    world.set("DATABASE_URL", &server);
    world.set("PGDATABASE", &name);
    world.set("PGOPTIONS", "-csearch_path=games");
    world.set("PGPORT", "1");
    world.succeeds(&["migrate"]).await;
    assert_eq!(world.database.number("SELECT COUNT(*) FROM games.matches").await, 0);
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn start_up_waits_for_a_database_that_is_absent_but_not_for_a_wrong_name() {
    let mut world = World::new().await;
    let link = world.link_to_postgres().await;
    link.change(|link| link.is_down = true);
    assert!(world.fails(&["check"]).await.contains("cannot be reached"));
    let mut bot = world.spawn();
    bot.logs("waiting for the database").await;
    assert_eq!(world.discord.count(Route::Login), 0);

    link.change(|link| (link.is_down, link.dial_time) = (false, Duration::from_secs(6)));
    bot.logs("Add the bot to a server").await;
    play_games_at_once(&world, 1).await;

    world.set("DATABASE_URL", &format!("{}_misspelt", world.database.url));
    let log = world.spawn().failure().await;
    assert!(log.contains("does not exist") && !log.contains("backup"), "{log}");
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn start_up_tries_again_when_its_connection_falls_silent() {
    let mut world = World::new().await;
    world.link_to_postgres().await.change(|link| link.silence = Some(("pg_attribute", Loses::Answer)));
    world.start().await;
    assert!(world.bot().log().contains("waiting for the database"));
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES, and pgbouncer on the PATH"]
async fn games_are_played_behind_pgbouncer() {
    for mode in ["session", "transaction"] {
        let mut world = World::new().await;
        let mut url = reqwest::Url::parse(&world.database.url).unwrap();
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={} user={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\n",
            url.port().unwrap_or(5432),
            url.username(),
        );
        let path = world.folder().join("pgbouncer.ini");
        std::fs::write(&path, settings).unwrap();
        let mut command = tokio::process::Command::new("sh");
        // It refuses to run as root.
        let script = r#"exec pgbouncer $([ "$(id -u)" = 0 ] && echo --user=nobody) "$0""#;
        command.args(["-c", script]).arg(path).kill_on_drop(true);
        let mut pooler = Process::spawn(command);
        pooler.logs("process up").await;

        url.set_port(Some(port)).unwrap();
        world.set("DATABASE_URL", url.as_str());
        world.start().await;
        play_games_at_once(&world, 10).await;
        world.crash().await;
        world.succeeds(&["backup", "backup.db"]).await;
        assert!(world.fails(&["restore", "backup.db", "--replace"]).await.contains("is using it"));
        world.stop().await;
        world.succeeds(&["restore", "backup.db", "--replace"]).await;
        assert_eq!(world.export().await.len(), 10);
    }
}

#[tokio::test]
#[ignore = "disturbs the others; needs TTT_TEST_POSTGRES, and TTT_TEST_PG_CTL to stop and start it"]
async fn the_server_restarts_in_mid_game() {
    let pg_ctl = async |verb: &str| {
        let command = format!("{} {verb}", std::env::var("TTT_TEST_PG_CTL").unwrap());
        assert!(tokio::process::Command::new("sh").args(["-c", &command]).status().await.unwrap().success());
    };
    let mut world = World::running().await;
    assert!(world.database.is_postgres());
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 a2").await;

    pg_ctl("stop").await;
    world.bot().logs("cannot connect to the database").await;
    alice.presses(&board, "c3").await.privately_says("was not made");
    pg_ctl("start").await;
    let board = alice.presses(&board, "b1").await;
    pg_ctl("restart").await;
    assert_eq!(take_turns(&bob, &alice, board, "b2 c1").await.winner(), Some(ALICE));
}
