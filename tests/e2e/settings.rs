//! The host's settings, as people really write them.

use crate::fake::{Person, TOKEN};
use crate::harness::{ALICE, World};

#[tokio::test]
async fn a_bad_setting_is_named_with_its_cure() {
    for (name, value, cure) in [
        ("DISCORD_TOKEN", "", "not set"),
        ("DISCORD_TOKEN", "paste-your-token-here", "placeholder"),
        ("DISCORD_TOKEN", "two secrets", "space"),
        ("DISCORD_TOKEN", "revoked.secret", "Reset Token"),
        ("DATABASE_URL", "mysql://me:secret@localhost/ttt", "sqlite://"),
        ("DATABASE_URL", "sqlite://data/ttt.db", "the folder data does not exist"),
        ("DATABASE_URL", "sqlite://ttt.db?cache=secret", "no options"),
        ("DATABASE_URL", "postgres://me:secret#1@127.0.0.1/ttt", "# as %23"),
        ("DATABASE_URL", "postgres://127.0.0.1:1/secret@127.0.0.1/ttt", "cut short"),
        ("DATABASE_URL", "postgres://me:secret@127.0.0.1:99999/ttt", "invalid port"),
        ("DATABASE_URL", "psql 'postgres://me@127.0.0.1:1/ttt?sslmode=secret'", "option sslmode"),
        ("DATABASE_URL", "postgres://me:[YOUR-PASSWORD]@127.0.0.1:1/ttt", "in place of the password"),
        ("DATABASE_URL", "\"sqlite://$secret.db\"", "not set before it"),
        ("DATABASE_URL", "postgres://me@127.0.0.1:1/ttt?options[search_path]=secret", "options=-c"),
        ("DATABASE_URL_FILE", "secret", "both set"),
        ("TTT_TURN_SECONDS", "0", "1 to 604800"),
        ("TTT_TURN_SECONDS", "5m", "whole number"),
        ("TTT_CHALLENGE_SECONDS", "604801", "1 to 604800"),
        ("TTT_LANGUAGE", "klingon", "pt-BR"),
        ("TTT_SHARDS", "0-8/8", "0-3/8"),
        ("TTT_STATUS_ADDR", "9090", "127.0.0.1:9090"),
        ("DISCORD_API_URL", "127.0.0.1:8080", "http://"),
        ("RUST_LOG", "ttt_bot=loud", "info"),
    ] {
        let mut world = World::on_sqlite().await;
        world.set(name, value);
        let log = world.spawn().failure().await;
        assert!(log.contains(name) && log.contains(cure) && !log.contains("secret"), "{name}={value}: {log}");
    }
}

#[tokio::test]
async fn the_env_file_works_as_powershell_saves_it_and_yields_to_the_environment() {
    let mut world = World::new().await;
    world.settings.retain(|(name, _)| *name != "DISCORD_TOKEN");
    let text =
        format!("\u{feff}DISCORD_TOKEN = Bot {TOKEN}\r\nTTT_LANGUAGE=\"de\"\r\nTTT_TURN_SECONDS=never\r\n");
    std::fs::write(
        world.folder().join(".env"),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    world.set("TTT_TURN_SECONDS", "60");
    world.start().await;

    world.people()[0].types("/ttt help").await.says("Befehle");
}

#[tokio::test]
async fn an_unreadable_line_is_numbered_and_kept_secret() {
    let world = World::new().await;
    std::fs::write(world.folder().join(".env"), format!("# mine\n\nDISCORD_TOKEN=\"{TOKEN}\n")).unwrap();

    let log = world.spawn().failure().await;
    assert!(log.contains("line 3 of .env") && !log.contains(TOKEN), "{log}");
}

#[tokio::test]
async fn the_example_file_lists_every_variable_with_a_valid_value() {
    let example = include_str!("../../.env.example").replace("\n#", "\n").replace("\n ", "\n# ");
    let names: Vec<_> = example
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| Some(line.split_once('=')?.0))
        .collect();
    let expected = "DISCORD_TOKEN DATABASE_URL DISCORD_TOKEN_FILE DATABASE_URL_FILE TTT_TURN_SECONDS TTT_CHALLENGE_SECONDS TTT_LANGUAGE TTT_SHARDS \
                    TTT_STATUS_ADDR DISCORD_API_URL RUST_LOG";
    assert_eq!(names.join(" "), expected);

    let mut world = World::on_sqlite().await;
    std::fs::write(world.folder().join(".env"), example).unwrap();
    assert!(world.run(&["check"]).await.status.success());
    world.settings.clear();
    assert!(world.spawn().failure().await.contains("DISCORD_TOKEN is not set"));
}

#[tokio::test]
async fn a_value_means_the_same_in_the_file_and_as_docker_or_systemd_passes_it() {
    for value in ["60", "\"60\"", "'60'", "60 # a minute", "\"60\"  # a minute", " 60\r"] {
        for is_in_the_file in [true, false] {
            let mut world = World::on_sqlite().await;
            if is_in_the_file {
                let text =
                    format!("KEY=\"-----BEGIN\nno equals sign\n-----END\"\nTTT_TURN_SECONDS={value}\n");
                std::fs::write(world.folder().join(".env"), text).unwrap();
            } else {
                world.set("TTT_TURN_SECONDS", value);
                world.set("DATABASE_URL", &format!("\"{}\"", world.database.url));
            }
            world.start().await;
            let admin = Person { is_admin: true, ..world.discord.person(ALICE) };
            admin.types("/ttt-settings").await.says("1 minute");
        }
    }
}

#[tokio::test]
async fn a_variable_in_double_quotes_is_filled_in_from_an_earlier_line() {
    let mut world = World::on_sqlite().await;
    world.settings.retain(|(name, _)| *name != "DATABASE_URL");
    let text = "\u{feff}NAME=games\nDATABASE_URL=\"sqlite://my-${NAME}.db\"";
    std::fs::write(world.folder().join(".env"), text).unwrap();
    world.start().await;
    assert!(world.folder().join("my-games.db").exists());

    std::fs::write(world.folder().join(".env"), text.replace("{NAME}", "{NAEM}")).unwrap();
    assert!(world.spawn().failure().await.contains("line 2 of .env. In double quotes a $ names a variable"));
}

#[tokio::test]
async fn the_token_and_the_url_can_each_be_in_a_file() {
    let mut world = World::new().await;
    let write = |world: &World, name, text: &[u8]| std::fs::write(world.folder().join(name), text).unwrap();
    let token: Vec<_> = format!("\u{feff}{TOKEN}\r\n").encode_utf16().flat_map(u16::to_be_bytes).collect();
    write(&world, "token", &token);
    write(&world, "url", format!("{}\n", world.database.url).as_bytes());
    write(&world, ".env", b"DISCORD_TOKEN=paste-your-token-here\nDATABASE_URL_FILE=url");
    world.settings.clear();
    world.set("DISCORD_TOKEN_FILE", "token");
    world.start().await;
    world.people()[0].types("/ttt start").await;
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches").await, 1);

    for text in ["\n", "sqlite://secret.db\nsqlite://other.db"] {
        write(&world, "url", text.as_bytes());
        let reason = world.fails(&["export"]).await;
        assert!(reason.contains("DATABASE_URL_FILE names must hold one line") && !reason.contains("secret"));
    }
    world.set("DISCORD_TOKEN_FILE", TOKEN);
    assert!(world.spawn().failure().await.contains("cannot read the file that DISCORD_TOKEN_FILE names"));
}

#[tokio::test]
async fn what_has_no_effect_is_named_and_stops_nothing() {
    let mut world = World::on_sqlite().await;
    world.set("RUST_LOG", "warning");
    world.set("DATABASE_URI", "another program's");
    let clean = world.run(&["check"]).await;
    assert!(clean.stdout.starts_with(b"settings: ok") && clean.stderr.is_empty(), "{clean:?}");

    world.set("RUST_LOG", "verbose");
    world.set("TTT_TURN_SECOND", "60");
    std::fs::write(world.folder().join(".env"), "ttt_language=fr\nTTT_FAVOURITE_COLOUR=secret").unwrap();
    let checked = world.run(&["check"]).await;
    assert!(checked.status.success() && checked.stdout.starts_with(b"settings: see the warnings"));
    world.start().await;
    for warning in [
        "TTT_TURN_SECOND is not a setting. Did you mean TTT_TURN_SECONDS?",
        "ttt_language is not a setting. Did you mean TTT_LANGUAGE?",
        "TTT_FAVOURITE_COLOUR is not a setting. See",
        "RUST_LOG holds a word that is no level",
    ] {
        world.bot().logs(warning).await;
    }
    assert!(!world.bot().log().contains("secret"));
}
