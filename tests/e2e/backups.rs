//! `backup` and `restore`. With PostgreSQL at hand, they are tried in every direction.

use std::fs;
use std::path::Path;
use std::process::Output;

use crate::harness::{ALICE, Loses, OLDER_FORMATS, Process, World, X_WINS, play, take_turns};

/// A world on SQLite and, if there is a server, one on PostgreSQL.
async fn each_kind() -> Vec<World> {
    let mut worlds = vec![World::on_sqlite().await, World::new().await];
    worlds.dedup_by_key(|world| world.database.is_postgres());
    worlds
}

/// Returns the file's full path.
async fn back_up(world: &World) -> String {
    assert!(world.succeeds(&["backup", "backup.db"]).await.contains("is backed up"));
    world.folder().join("backup.db").to_str().unwrap().to_owned()
}

/// In the second format, with enough games for several batches and a few megabytes.
async fn with_many_games(world: World) -> World {
    world.database.load_format(2).await;
    let games = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 12000) \
                 INSERT INTO matches (id, version, guild, channel, bot_present, locale, seconds, mode, state, x, o, \
                     moves, x_wins, o_wins, draws, ended_at, winner) \
                 SELECT n, 7, 300, 400, 1, 'en-US', 300, 'classic', 'line', n, n + 1, 'a1 a2 b1 b2 c1', 0, 0, 0, n, 'x' \
                 FROM numbers";
    world.database.execute(games).await;
    world
}

/// No file can grow past half a megabyte. The write that tries it fails or, if `kills`, kills the process.
async fn run_on_a_small_disk(world: &World, arguments: &str, kills: bool) -> Output {
    let trap = if kills { "" } else { "trap '' XFSZ;" };
    let script = format!("{trap} ulimit -c 0; ulimit -f 1000; exec \"$0\" {arguments}");
    world.command("sh").args(["-c", &script, &crate::harness::binary()]).output().await.unwrap()
}

fn files_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test]
async fn each_released_format_is_copied_exactly_in_every_direction_and_then_upgrades() {
    for format in OLDER_FORMATS {
        for from in each_kind().await {
            from.database.load_format(format).await;
            let (fingerprint, contents) = (from.database.fingerprint().await, from.database.contents().await);
            let backup = back_up(&from).await;
            assert_eq!(from.database.fingerprint().await, fingerprint);
            from.succeeds(&["migrate"]).await;

            for to in each_kind().await {
                assert!(to.succeeds(&["restore", &backup]).await.contains("older format"));
                assert_eq!(to.database.contents().await, contents);
                // An upgrade is undone, and made again.
                to.succeeds(&["migrate"]).await;
                to.succeeds(&["restore", &backup, "--replace"]).await;
                assert_eq!(to.database.contents().await, contents);
                to.succeeds(&["migrate"]).await;
                assert_eq!(to.database.contents().await, from.database.contents().await);
            }
        }
    }
}

#[tokio::test]
async fn a_running_bot_is_backed_up_night_after_night_and_plays_on_from_the_copy() {
    for mut from in each_kind().await {
        from.start().await;
        let [alice, bob, _] = from.people();
        play(&alice, &bob, X_WINS).await;
        back_up(&from).await;
        play(&alice, &bob, "a1 a2").await;
        let backup = back_up(&from).await;
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&backup).unwrap()) & 0o777, 0o600);
        assert_eq!(files_in(from.folder()).iter().filter(|name| name.starts_with("backup")).count(), 1);

        for mut to in each_kind().await {
            to.succeeds(&["restore", &backup]).await;
            to.discord.change(|state| state.last_id = 2_000_000);
            to.start().await;
            let [alice, bob, _] = to.people();
            alice.types("/ttt start level:easy").await.privately_says("already playing");
            let board = alice.types("/ttt board").await;
            assert_eq!(take_turns(&alice, &bob, board, "b1 b2 c1").await.winner(), Some(ALICE));
            alice.types("/ttt stats").await.says("Classic · 2W 0L 0D");
        }
    }
}

#[tokio::test]
async fn a_backup_that_is_taken_amid_results_agrees_with_itself() {
    let world = with_many_games(World::new().await).await.started_with(&[]).await;
    world.discord.change(|state| state.last_id = 2_000_000);
    let playing = async {
        let [x, o] = [20_001, 20_002].map(|id| world.discord.person(id).in_channel(500));
        loop {
            play(&x, &o, X_WINS).await;
        }
    };
    let backing_up = async {
        for _ in 0..3 {
            let copy = World::on_sqlite().await;
            fs::rename(back_up(&world).await, copy.folder().join("ttt.db")).unwrap();
            let games = "SELECT COUNT(*) FROM matches WHERE x = 20001 AND state = 'line'";
            let wins = "SELECT COALESCE(SUM(wins), 0) FROM records WHERE player = 20001";
            assert_eq!(copy.database.number(games).await, copy.database.number(wins).await);
        }
    };
    tokio::select! {
        () = playing => {}
        () = backing_up => {}
    }
    assert!(world.database.number("SELECT COUNT(*) FROM records WHERE player = 20001").await > 0);
}

#[tokio::test]
async fn a_database_that_is_in_use_or_holds_anything_is_not_overwritten() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, X_WINS).await;
    let backup = back_up(&world).await;
    let board = play(&alice, &bob, "a1 a2").await;

    assert!(world.fails(&["restore", &backup, "--replace"]).await.contains("is using it"));
    take_turns(&alice, &bob, board, "b1 b2 c1").await;
    world.bot().kill().await;
    assert!(world.fails(&["restore", &backup]).await.contains("add --replace"));
    assert_eq!(world.export().await.len(), 2);
    world.succeeds(&["restore", &backup, "--replace"]).await;
    assert_eq!(world.export().await.len(), 1);

    let set_up = World::new().await;
    set_up.succeeds(&["migrate"]).await;
    set_up.succeeds(&["restore", &backup]).await;
}

#[tokio::test]
async fn a_newer_database_is_replaced_and_on_postgresql_another_programs_table_is_kept() {
    let world = World::new().await;
    world.database.load_format(1).await;
    let backup = back_up(&world).await;
    world.succeeds(&["migrate"]).await;
    world.database.make_newer().await;
    world.database.execute("CREATE TABLE diary (entry TEXT)").await;
    assert!(world.fails(&["backup", "backup.db"]).await.contains("newer version"));

    world.succeeds(&["restore", &backup, "--replace"]).await;
    let contents = world.database.contents().await;
    assert!(!contents.contains_key("slots"));
    assert_eq!(contents.contains_key("diary"), world.database.is_postgres());
}

#[tokio::test]
async fn a_file_that_is_no_backup_is_named_for_what_it_is() {
    let world = World::new().await;
    world.database.load_format(2).await;
    let sound = fs::read(back_up(&world).await).unwrap();
    let altered = async |sql: &str| {
        let other = World::on_sqlite().await;
        fs::write(other.folder().join("ttt.db"), &sound).unwrap();
        other.database.execute(sql).await;
        fs::read(other.folder().join("ttt.db")).unwrap()
    };
    let newer = "INSERT INTO _sqlx_migrations VALUES (999, 'future', 0, 1, x'00', 0)";
    let before = world.database.contents().await;

    for (bytes, cause) in [
        (Vec::new(), "not a backup"),
        (b"PGDMP, as pg_dump writes it. ".repeat(100), "not a backup"),
        (altered("DROP TABLE _sqlx_migrations").await, "not a backup"),
        (altered("UPDATE _sqlx_migrations SET checksum = x'00'").await, "not a backup"),
        (altered("DROP TABLE ratings").await, "no such table: ratings"),
        (altered(newer).await, "newer version"),
        (sound[..sound.len() / 2].to_vec(), "cut short"),
    ] {
        fs::write(world.folder().join("odd.db"), &bytes).unwrap();
        let reason = world.fails(&["restore", "odd.db", "--replace"]).await;
        assert!(reason.contains("cannot restore odd.db") && reason.contains(cause), "{cause}: {reason}");
        assert_eq!(fs::read(world.folder().join("odd.db")).unwrap(), bytes);
    }
    assert!(world.fails(&["restore", "absent.db", "--replace"]).await.contains("no such file"));
    assert_eq!(world.database.contents().await, before);
}

#[tokio::test]
async fn a_backup_overwrites_nothing_but_a_backup() {
    let mut world = World::on_sqlite().await;
    assert!(world.fails(&["backup", "backup.db"]).await.contains("does not exist"));
    world.start().await;
    fs::write(world.folder().join("notes.txt"), "mine").unwrap();
    for (file, cause) in [
        ("ttt.db", "the database itself"),
        ("./ttt.db-wal", "the database itself"),
        ("notes.txt", "not an earlier backup"),
        (".", "a folder"),
        ("nowhere/backup.db", "the folder nowhere does not exist"),
    ] {
        let reason = world.fails(&["backup", file]).await;
        assert!(reason.contains(cause), "{file}: {reason}");
    }
    assert!(world.fails(&["restore", "ttt.db", "--replace"]).await.contains("the database itself"));
    assert_eq!(files_in(world.folder()), ["notes.txt", "ttt.db", "ttt.db-shm", "ttt.db-wal"]);

    // An owner who has moved on to another database takes the name for what is to be backed up.
    world.stop().await;
    let moved = World::new().await;
    moved.succeeds(&["migrate"]).await;
    let old = world.folder().join("ttt.db");
    assert!(moved.fails(&["backup", old.to_str().unwrap()]).await.contains("a bot has run on"));

    // Reading a backup leaves it one.
    world.set("DATABASE_URL", &format!("sqlite://{}", back_up(&moved).await));
    world.export().await;
    back_up(&moved).await;
}

#[tokio::test]
async fn a_backup_that_fills_the_disk_or_is_killed_leaves_the_last_one_whole() {
    let world = with_many_games(World::new().await).await;
    let backup = back_up(&world).await;
    let (last, files) = (fs::read(&backup).unwrap(), files_in(world.folder()));

    let full = run_on_a_small_disk(&world, "backup backup.db", false).await;
    assert!(
        full.status.code() == Some(1) && full.stderr.starts_with(b"error: cannot save the backup"),
        "{full:?}"
    );
    assert_eq!(files_in(world.folder()), files);
    assert_eq!(run_on_a_small_disk(&world, "backup backup.db", true).await.status.code(), None);
    assert_eq!(fs::read(&backup).unwrap(), last);
}

#[tokio::test]
async fn a_restore_that_fills_the_disk_or_is_killed_changes_nothing() {
    let from = with_many_games(World::new().await).await;
    let (backup, to) = (back_up(&from).await, World::on_sqlite().await);
    to.database.load_format(1).await;
    let before = to.database.contents().await;

    for (kills, status) in [(false, Some(1)), (true, None)] {
        let output = run_on_a_small_disk(&to, &format!("restore {backup} --replace"), kills).await;
        assert_eq!(output.status.code(), status, "{output:?}");
        assert!(to.succeeds(&["check"]).await.contains("older format"));
        assert_eq!(to.database.contents().await, before);
    }
    to.succeeds(&["restore", &backup, "--replace"]).await;
    assert_eq!(to.database.contents().await, from.database.contents().await);
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn a_restore_into_postgresql_that_is_killed_or_fails_changes_nothing() {
    let from = with_many_games(World::on_sqlite().await).await;
    let (backup, mut to) = (back_up(&from).await, World::new().await);
    to.database.load_format(1).await;
    let before = to.database.fingerprint().await;

    let link = to.link_to_postgres().await;
    link.change(|link| link.silence = Some(("ANALYZE matches", Loses::Answer)));
    let mut command = to.ttt_bot();
    command.args(["restore", &backup, "--replace"]);
    let mut restore = Process::spawn(command);
    link.until_sent("ANALYZE matches").await;
    restore.kill().await;
    link.reset();
    assert_eq!(to.database.fingerprint().await, before);

    let fill = "CREATE FUNCTION fill() RETURNS event_trigger LANGUAGE plpgsql AS \
                    'BEGIN IF current_query() LIKE ''%CREATE TABLE puzzles%'' THEN RAISE disk_full; END IF; END'; \
                CREATE EVENT TRIGGER fill ON ddl_command_end EXECUTE FUNCTION fill()";
    to.database.execute(fill).await;
    assert!(to.fails(&["restore", &backup, "--replace"]).await.contains("disk_full"));
    to.database.execute("DROP EVENT TRIGGER fill").await;

    from.database.execute("UPDATE matches SET version = 'seven' WHERE id = 11000").await;
    let reason = to.fails(&["restore", &back_up(&from).await, "--replace"]).await;
    assert!(reason.contains("column `version` of the row with id 11000 of `matches`"), "{reason}");
    assert_eq!(to.database.fingerprint().await, before);
}

#[tokio::test]
async fn a_damaged_file_is_replaced_and_kept() {
    let world = with_many_games(World::on_sqlite().await).await;
    let (backup, contents) = (back_up(&world).await, world.database.contents().await);
    let path = world.folder().join("ttt.db");
    let mut scribbled = fs::read(&path).unwrap();
    scribbled[3 * 4096..].fill(0x55);

    for damaged in [b"Dear diary, ".repeat(100), scribbled] {
        fs::write(&path, &damaged).unwrap();
        assert!(world.fails(&["backup", "backup.db"]).await.contains("damaged"));
        assert!(world.fails(&["restore", &backup]).await.contains("add --replace"));
        assert_eq!(
            run_on_a_small_disk(&world, "restore backup.db --replace", false).await.status.code(),
            Some(1)
        );
        assert_eq!(fs::read(&path).unwrap(), damaged);
        let report = world.succeeds(&["restore", &backup, "--replace"]).await;
        assert_eq!(world.database.contents().await, contents);
        let aside = report.lines().next().unwrap().rsplit(' ').next().unwrap().trim_end_matches('.');
        assert_eq!(fs::read(aside).unwrap(), damaged);
    }
}

#[tokio::test]
async fn a_copy_that_sqlite_itself_made_is_a_backup() {
    let from = World::on_sqlite().await.started_with(&[]).await;
    let [alice, bob, _] = from.people();
    play(&alice, &bob, X_WINS).await;
    let backup = from.folder().join("backup.db");
    from.database.execute(&format!("VACUUM INTO '{}'", backup.display())).await;

    let to = World::new().await;
    to.succeeds(&["restore", backup.to_str().unwrap()]).await;
    assert_eq!(to.export().await, from.export().await);
}

#[tokio::test]
async fn a_slip_in_a_name_costs_no_file() {
    let mut world = World::on_sqlite().await;
    world.database.load_format(2).await;
    let sound = fs::read(back_up(&world).await).unwrap();
    for name in ["ttt.db-wal", "./ttt.db-journal"] {
        assert!(world.fails(&["backup", name]).await.contains("it is the database itself"));
    }
    let cut_short = world.folder().join("other.db");
    fs::write(&cut_short, &sound[..8192]).unwrap();
    assert!(world.fails(&["backup", "other.db"]).await.contains("it is damaged"));
    assert_eq!(fs::read(cut_short).unwrap(), sound[..8192]);

    world.set("DATABASE_URL", "sqlite://backup.db");
    assert!(world.fails(&["restore", "ttt.db"]).await.contains("add --replace"));
    assert_eq!(fs::read(world.folder().join("backup.db")).unwrap(), sound);
}
