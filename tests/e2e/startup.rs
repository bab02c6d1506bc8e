//! From a token to a running bot, and every way to get that wrong.

use serde_json::json;

use crate::fake::{Fault, Route};
use crate::harness::{World, X_WINS, play};

#[tokio::test]
async fn a_token_is_all_that_it_takes() {
    let mut world = World::on_sqlite().await;
    world.settings.retain(|(name, _)| *name == "DISCORD_TOKEN");
    world.start().await;

    world.bot().logs("https://discord.com/oauth2/authorize?client_id=100&scope=bot+applications.commands&permissions=274877910016").await;
    world.bot().logs("integration_type=1").await;
    assert!(world.folder().join("ttt.db").exists());
    world.discord.read(|state| {
        assert_eq!(state.gateway.identifies[0]["intents"], 0);
        assert_eq!(state.count(Route::Register), 1);
        let [ttt, settings, admin, challenge] = &state.application.commands[..] else {
            panic!("{:?}", state.application.commands)
        };
        let names = |list: &serde_json::Value, field: &str| {
            list.as_array()
                .unwrap()
                .iter()
                .map(|item| item[field].as_str().unwrap())
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(
            names(&ttt["options"], "name"),
            "start move board draw undo hint resign games arena daily puzzle stats leaderboard forget help"
        );
        let start = &ttt["options"][0]["options"];
        assert_eq!(names(start, "name"), "opponent mode level first clock rated private rules");
        assert_eq!(names(&start[4]["choices"], "value"), "30s 2m 5m 1h 1d 3d");
        assert_eq!((&start[4]["choices"][5]["name"], &start[5]["type"]), (&json!("3 days"), &json!(5)));
        assert_eq!(names(&start[1]["choices"], "value"), "classic misere vanish big ultimate gravity");
        assert_eq!(start[1]["choices"][5]["name"], "Gravity: marks fall, four in a row wins");
        assert_eq!(names(&start[2]["choices"], "value"), "easy medium hard expert");
        assert_eq!(names(&start[3]["choices"], "value"), "random me opponent");
        assert_eq!((&ttt["integration_types"], &ttt["contexts"]), (&json!([0, 1]), &json!([0, 2, 1])));
        assert_eq!((&challenge["name"], &challenge["type"]), (&json!("Play tic-tac-toe"), &json!(2)));
        assert_eq!(
            (&challenge["integration_types"], &challenge["contexts"]),
            (&ttt["integration_types"], &ttt["contexts"])
        );
        assert_eq!(names(&admin["options"], "name"), "exclude include new-season");
        assert_eq!(
            (&admin["default_member_permissions"], &admin["options"][0]["options"][0]["required"]),
            (&json!("32"), &json!(true))
        );
        assert_eq!(challenge["name_localizations"]["fr"], "Jouer au morpion");
        assert_eq!(
            names(&settings["options"], "name"),
            "language turn_seconds x_mark o_mark daily_channel daily_off arena_hosts default_mode quiet"
        );
        assert_eq!(settings["options"][4]["channel_types"], json!([0, 5]));
        assert_eq!(
            (&settings["name"], &settings["default_member_permissions"]),
            (&json!("ttt-settings"), &json!("32"))
        );
    });
}

#[tokio::test]
async fn it_works_without_user_installs() {
    let mut world = World::new().await;
    world.discord.change(|state| state.application.user_installs_disabled = true);
    world.start().await;

    world.bot().logs("User Install is off").await;
    world.discord.read(|state| assert_eq!(state.application.commands[0]["integration_types"], json!([0])));
    assert_eq!(world.discord.count(Route::Register), 1);
}

#[tokio::test]
async fn a_locale_that_discord_objects_to_is_left_out() {
    let mut world = World::new().await;
    world.discord.change(|state| state.application.unknown_locale = Some("he"));
    world.start().await;

    world.bot().logs("commands registered").await;
    let ttt = world.discord.read(|state| state.application.commands[0].clone());
    assert!(ttt["description_localizations"]["fr"].is_string() && ttt["integration_types"] == json!([0, 1]));
}

#[tokio::test]
async fn a_refused_registration_is_logged_in_discords_own_words() {
    let mut world = World::new().await;
    world.discord.change(|state| state.faults.plan(Route::Register, Fault::Refusal));
    world.start().await;

    world.bot().logs("code 50035: Invalid Form Body; body.0.content: This will not do (NOT_WANTED)").await;
    world.people()[0].types("/ttt help").await.says("Commands");
    assert_eq!(world.discord.count(Route::Register), 1);
}

#[tokio::test]
async fn an_interactions_endpoint_is_warned_of_and_fails_the_check() {
    let mut world = World::new().await;
    world.discord.change(|state| state.application.interactions_endpoint = Some("https://example.com"));
    world.start().await;

    assert!(world.bot().logs("Interactions Endpoint URL").await.contains("WARN"));
    assert!(world.fails(&["check"]).await.contains("Interactions Endpoint URL"));
}

/// The world checks the log for tokens when it ends.
#[tokio::test]
async fn no_token_is_logged_even_at_trace() {
    let mut world = World::with(&[("RUST_LOG", "trace")]).await;
    let [alice, bob, _] = world.people();

    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::ServerError));
    play(&alice, &bob, X_WINS).await;
    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Hang));
    alice.send_command("/ttt help");
    world.bot().logs("no reply").await;
    alice.send(2, &json!({ "name": 7 }), None).reply().await;
    world.bot().logs("a request to Discord failed").await;
    world.bot().logs("could not be read").await;
}
