//! Who reads which language.

use std::collections::HashSet;

use crate::fake::{Install, Message, Person};
use crate::harness::{ALICE, World, X_WINS, begin, play, take_turns};

fn is_hebrew(message: &Message) -> bool {
    message.content.chars().any(|c| ('א'..='ת').contains(&c))
}

#[tokio::test]
async fn boards_follow_the_server_and_private_replies_the_caller() {
    let world = World::running().await;
    let [alice, bob, carol] =
        world.people().map(|person| Person { guild: Some(301), channel: 401, server_locale: "fr", ..person });
    let french = play(&alice, &bob, X_WINS).await;
    assert!(french.button("Pourquoi ?").is_some());
    carol.presses(&french, "🔁").await.says("not playing");

    let [alice, bob, _] = world.people();
    assert!(play(&alice, &bob, X_WINS).await.button("Why?").is_some());
    // A server that reports the default has probably not chosen.
    assert!(
        play(&Person { locale: "fr", ..alice.clone() }, &bob, X_WINS).await.button("Pourquoi ?").is_some()
    );
    Person { locale: "sw", ..alice }.types("/ttt board").await.says("You have no game");
}

#[tokio::test]
async fn a_servers_setting_outranks_the_hosts_which_outranks_discord() {
    let world = World::with(&[("TTT_LANGUAGE", "he")]).await;
    let admin = Person { is_admin: true, locale: "fr", server_locale: "fr", ..world.discord.person(ALICE) };

    assert!(is_hebrew(&admin.types("/ttt start").await));
    admin.types("/ttt-settings language:en-US").await.says("Language: English");
    admin.types("/ttt start").await.says("wants to play");
    assert!(is_hebrew(
        &Person { guild: None, install: Install::BotDm, channel: 401, ..admin.clone() }
            .types("/ttt help")
            .await
    ));
    assert!(is_hebrew(&admin.types("/ttt-settings language:auto").await));
}

#[tokio::test]
async fn right_to_left_text_leaves_the_grid_and_the_markup_whole() {
    for language in ["he", "ar"] {
        let world = World::with(&[("TTT_LANGUAGE", language)]).await;
        let [alice, bob, _] = world.people();
        let board = play(&alice, &bob, "a1").await;

        board.says("\n\u{200e}1️⃣ ❌ ⬜ ⬜\u{200e}\n").says("`a1`");
        assert_eq!(board.mentions(), [201, 202, 202]);
        let (_, time) = board.content.split_once("<t:").unwrap();
        time.split_once(":R>").unwrap().0.parse::<u64>().unwrap();
        assert_eq!(take_turns(&bob, &alice, board, "a2 b1 b2 c1").await.winner(), Some(ALICE));
    }
}

/// The fake checks each of these against Discord's limits.
#[tokio::test]
async fn the_longest_screens_fit_in_every_language() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    for mode in ["classic", "misere", "vanish", "big", "ultimate"] {
        for against in ["people", "easy", "medium", "hard", "expert"] {
            let row = format!("201, 300, '{mode}', '{against}', 10001, 10002, 10003, 100, 1000");
            world.database.execute(&format!("INSERT INTO records VALUES ({row})")).await;
        }
    }
    world
        .database
        .execute(
            "INSERT INTO ratings SELECT player, guild, 1, mode, wins, losses, draws, 1500, 300, 0.06, 0, 0 \
             FROM records WHERE against = 'people'",
        )
        .await;

    let (languages, mut helps) = (world.languages().await, HashSet::new());
    for (language, channel) in languages.iter().zip(500..) {
        let [alice, bob] =
            [&alice, &bob].map(|person| Person { is_admin: true, ..person.in_channel(channel) });
        alice.types(&format!("/ttt-settings language:{language}")).await;
        helps.insert(alice.types("/ttt help").await.content);
        bob.types("/ttt stats player:201").await;
        bob.types("/ttt leaderboard").await;
        begin(&alice, &bob, "ultimate").await;
        alice.types("/ttt move cell:e5").await;
        alice.presses(&alice.types("/ttt resign").await, "🔍").await;
    }
    assert_eq!(helps.len(), languages.len());
}

#[tokio::test]
async fn the_commands_are_registered_in_every_language() {
    let mut world = World::running().await;
    world.bot().logs("commands registered").await;
    let ttt = world.discord.read(|state| state.application.commands[0].clone());

    let start = &ttt["options"][0];
    let localised: Vec<_> = start["description_localizations"].as_object().unwrap().keys().cloned().collect();
    let mut expected = world.languages().await;
    expected.retain(|code| code != "en-US");
    expected.push("es-419".to_owned());
    expected.sort();
    assert_eq!(localised, expected);
    assert_eq!(start["options"][4]["choices"][5]["name_localizations"]["ja"], "3日");
    assert!(ttt["name_localizations"].as_object().unwrap().is_empty());
}

#[tokio::test]
async fn a_language_is_suggested_by_its_name_or_its_code() {
    let world = World::running().await;
    let admin = Person { is_admin: true, locale: "zh-TW", ..world.discord.person(ALICE) };
    let codes = async |typed: &str| -> Vec<String> {
        admin.completes("settings", "language", typed).await.into_iter().map(|[_, code]| code).collect()
    };

    let all = codes("").await;
    assert_eq!(all.len(), 25);
    assert_eq!(all[..2], ["auto", "zh-TW"]);
    for (typed, first) in [("日本", "ja"), ("turk", "tr"), ("IT", "it"), ("es-419", "es-ES"), ("ไทย", "th")]
    {
        assert_eq!(codes(typed).await[0], first, "{typed}");
    }
    assert_eq!(codes("Klingon").await, [""; 0]);

    let [label, _] = &admin.completes("settings", "language", "suo").await[0];
    admin.types(&format!("/ttt-settings language:{label}")).await.says("Kieli: Suomi");
}
