//! Only the bot and `migrate` change a database's format.

use futures_util::future::join_all;

use crate::harness::{OLDER_FORMATS, World};

#[tokio::test]
async fn no_other_command_writes_to_an_older_database() {
    for format in OLDER_FORMATS {
        let world = World::new().await;
        world.database.load_format(format).await;
        let before = world.database.fingerprint().await;

        let report = world.succeeds(&["check"]).await;
        assert!(report.contains("in an older format") && report.contains("token: ok"), "{report}");
        for command in [&["export"][..], &["forget", "--user", "201"], &["forget", "--server", "300"]] {
            assert!(world.fails(command).await.contains("run `ttt-bot migrate`"));
        }
        assert_eq!(world.database.fingerprint().await, before);
        assert!(!world.folder().join("ttt.db-wal").exists());

        assert!(world.succeeds(&["migrate"]).await.contains("has been brought up to date"));
        assert!(!world.succeeds(&["check"]).await.contains("older"));
        assert_eq!(world.export().await.len(), 3);
        let migrated = world.database.fingerprint().await;
        assert!(world.succeeds(&["migrate"]).await.contains("already"));
        assert_eq!(world.database.fingerprint().await, migrated);
    }
}

#[tokio::test]
async fn no_other_command_sets_up_a_database() {
    let world = World::new().await;
    assert!(world.succeeds(&["check"]).await.contains("will set up"));
    assert!(world.fails(&["export"]).await.contains("does not exist"));
    assert!(!world.folder().join("ttt.db").exists());

    assert!(world.succeeds(&["migrate"]).await.contains("has been set up"));
    assert_eq!(world.export().await.len(), 0);
}

#[tokio::test]
async fn of_several_migrations_at_once_one_does_the_work() {
    let world = World::new().await;
    world.database.load_format(1).await;
    // As any file is that a bot has run on. SQLite lets only one process at a time switch it.
    world
        .database
        .execute(if world.database.is_postgres() { "SELECT 1" } else { "PRAGMA journal_mode = WAL" })
        .await;
    let reports = join_all([(); 4].map(|()| world.succeeds(&["migrate"]))).await;
    assert_eq!(reports.iter().filter(|report| report.contains("brought up to date")).count(), 1);
}

#[tokio::test]
async fn an_upgrade_that_fails_changes_nothing_and_spares_another_programs_table() {
    let world = World::new().await;
    world.database.load_format(1).await;
    world.database.execute("CREATE TABLE posts (title TEXT); INSERT INTO posts VALUES ('mine')").await;

    assert!(world.fails(&["migrate"]).await.contains("already exists"));
    assert_eq!(world.database.number("SELECT COUNT(*) FROM _sqlx_migrations").await, 1);
    assert_eq!(world.database.number("SELECT COUNT(*) FROM posts").await, 1);
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES, and pg_dump on the PATH"]
async fn an_upgrade_that_pg_restore_has_undone_can_be_made_again() {
    for format in OLDER_FORMATS {
        let world = World::new().await;
        world.database.load_format(format).await;
        let run = async |script: &str| {
            let mut shell = world.command("sh");
            let output =
                shell.env("PATH", std::env::var_os("PATH").unwrap()).args(["-c", script]).output().await;
            assert!(output.as_ref().unwrap().status.success(), "{output:?}");
        };
        run(r#"pg_dump --format=custom --file=backup.dump "$DATABASE_URL""#).await;
        world.succeeds(&["migrate"]).await;
        let games = world.export().await;

        run(r#"pg_restore --clean --if-exists --dbname="$DATABASE_URL" backup.dump"#).await;
        assert!(world.succeeds(&["migrate"]).await.contains("brought up to date"));
        assert_eq!(world.export().await, games);
    }
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn an_encoding_without_emoji_is_named_before_anything_is_written() {
    let world = World::new().await;
    world.database.recreate("ENCODING LATIN1 LOCALE 'C' TEMPLATE template0").await;
    world.database.load_format(1).await;
    let before = world.database.fingerprint().await;

    assert!(world.spawn().failure().await.contains("its encoding is LATIN1"));
    assert!(world.fails(&["check"]).await.contains("its encoding is LATIN1"));
    assert_eq!(world.database.fingerprint().await, before);
}
