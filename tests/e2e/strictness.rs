//! The fake Discord must itself be able to say no.

use serde_json::{Value, json};

use crate::fake::{Discord, Pending};

async fn answer(discord: &Discord, interaction: &Pending, body: Value) -> u16 {
    let field = |name: &str| interaction.event[name].as_str().unwrap();
    let url = format!("{}/api/v10/interactions/{}/{}/callback", discord.url, field("id"), field("token"));
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    client.post(url).body(body.to_string()).send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn the_fake_refuses_what_discord_would() {
    let discord = Discord::start().await;
    let command = discord.person(201).send_command("/ttt help");
    let button = json!({ "type": 2, "style": 2, "custom_id": "same", "label": "a" });
    let mut wrong = vec![
        json!({ "type": 7, "data": { "content": "a command has no message to rewrite" } }),
        json!({ "type": 4, "data": { "content": "a".repeat(2001) } }),
        json!({ "type": 4, "data": { "content": "🇦🇧" } }),
        json!({ "type": 4, "data": { "content": "a", "components": [{ "type": 1, "components": [button, button] }] } }),
    ];
    if std::env::var_os("DISCORD_OPENAPI").is_some() {
        wrong.push(json!({ "type": 4, "data": { "content": "only the spec objects", "tts": "yes" } }));
    }
    for body in &wrong {
        assert_eq!(answer(&discord, &command, body.clone()).await, 400, "{body}");
    }
    assert_eq!(discord.read(|state| state.offences.len()), wrong.len());

    let right = json!({ "type": 4, "data": { "content": "a".repeat(2000) } });
    assert_eq!(
        [answer(&discord, &command, right.clone()).await, answer(&discord, &command, right).await],
        [204, 400]
    );
}
