//! The log names the cause of what fails. That it holds no token is checked of every test.

use serde_json::{Value, json};

use crate::fake::{TOKEN, Upset};
use crate::harness::{World, begin};

#[tokio::test]
async fn an_interaction_that_lacks_optional_fields_is_played() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    world.discord.change(|state| {
        state.mangle = Some(|event| {
            for field in ["locale", "guild_locale", "channel_id", "version"] {
                event.as_object_mut().unwrap().remove(field);
            }
        });
    });
    let board = alice.presses(&begin(&alice, &bob, "classic").await, "a1").await;
    assert_eq!(board.says("to move").grid(), "X........");
    assert_eq!(bob.suggestions("b2").await, ["b2"]);
}

#[tokio::test]
async fn an_unreadable_interaction_is_answered_in_kind_and_the_cause_logged() {
    let mut world = World::running().await;
    let [alice, ..] = world.people();
    let mangle = |how: fn(&mut Value)| world.discord.change(|state| state.mangle = Some(how));

    mangle(|event| drop(event["data"].as_object_mut().unwrap().remove("name")));
    alice.types("/ttt help").await.privately_says("Something went wrong");
    mangle(|event| event["data"]["type"] = event["token"].clone());
    let answer = alice.send(4, &json!({ "id": "600", "name": "ttt" }), None).first_answer().await;
    assert_eq!((answer.callback, answer.suggestions.len()), (8, 0));

    world.bot().logs("could not be read: missing field `name`").await;
    world.bot().logs("could not be read: invalid type: string \"…\", expected u8").await;
}

#[tokio::test]
async fn a_close_is_logged_with_its_code_and_reason_at_any_stage() {
    let mut world = World::new().await;
    world.set("RUST_LOG", "warn");
    world.discord.change(|state| {
        (state.gateway.turned_away, state.gateway.close_reason) = (Some(4002), "Bad\nURL".to_owned());
    });
    let mut bot = world.spawn();
    bot.logs(r#"with code 4002 and the reason "Bad\nURL""#).await;
    assert!(world.fails(&["check"]).await.contains("code 4002"));

    world.discord.change(|state| {
        (state.gateway.turned_away, state.gateway.close_reason) = (None, format!("No {TOKEN} here"));
    });
    world.discord.until_sessions(1).await;
    for code in [4002, 1000, 4999, 4010] {
        world.discord.person(201).types("/ttt help").await;
        world.discord.change(|state| state.gateway.upset(Upset::Close(code)));
        bot.logs(&format!(r#"connection with code {code} and the reason "No [token] here""#)).await;
    }
}
