//! The same 1,000 games on the floor, on ttt-bot and on the peer, in one run.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};

use crate::fake::{BOT, Discord};
use crate::harness::{Process, World};
use crate::meter;
use crate::table::{FIRST_CHANNEL, STEPS, Table, advance};

const GAMES: u32 = 1000;
const ROUNDS: usize = 3;

pub async fn run() {
    let (node, peer) = install_peer();
    println!("| Bot | CPU per interaction | Memory, idle | Memory, 1,000 live games | Requests a game |");
    for _ in 0..ROUNDS {
        for name in ["floor", "ttt-bot", "peer"] {
            let world = World::on_sqlite().await;
            let mut command = match name {
                "floor" => world.command(std::env::current_exe().unwrap()),
                "peer" => world.command(&node),
                _ => world.ttt_bot(),
            };
            command.args(match name {
                "floor" => Some(Path::new("floor")),
                "peer" => Some(peer.as_path()),
                _ => None,
            });
            if name == "peer" {
                world.discord.change(|state| state.gateway.greeting.push(("GUILD_CREATE", server())));
            }
            measure(name, &world.discord, Process::spawn(command)).await;
        }
    }
}

async fn measure(name: &str, discord: &Discord, mut bot: Process) {
    bot.logs("connected").await;
    let requests_before = settle(discord).await;
    let (idle, cpu_before) = (meter::memory(&bot), meter::cpu(&bot));

    let mut tables: Vec<_> = (0..GAMES).map(|number| Table::new(discord, number.into())).collect();
    let (mut live, mut requests) = (0.0, 0);
    for step in 1..=STEPS {
        advance(&mut tables).await;
        requests = settle(discord).await - requests_before;
        for table in &mut tables {
            // The peer says whose turn it is only in a later edit.
            table.board = discord.read(|state| state.current(&table.board)).unwrap();
        }
        if step == STEPS - 1 {
            live = meter::memory(&bot);
        }
    }
    let won = |table: &Table| table.board.content.contains("wins") || table.board.content.contains("has won");
    assert!(name == "floor" || tables.iter().all(won));
    let cpu = (meter::cpu(&bot).saturating_sub(cpu_before)).as_secs_f64() * 1000.0
        / f64::from(GAMES * u32::try_from(STEPS).unwrap());
    println!(
        "| {name} | {cpu:.3} ms | {idle:.1} MB | {live:.1} MB | {} |",
        f64::from(requests) / f64::from(GAMES)
    );
}

/// Waits until requests stop, and counts them. The peer drops a click that comes any sooner.
async fn settle(discord: &Discord) -> u32 {
    let count = || discord.read(|state| state.requests.len());
    loop {
        let before = count();
        tokio::time::sleep(Duration::from_millis(400)).await;
        if count() == before {
            return before.try_into().unwrap();
        }
    }
}

/// Returns Node.js and the peer's script.
fn install_peer() -> (PathBuf, PathBuf) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peer");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("package.json"), include_str!("peer/package.json")).unwrap();
    std::fs::write(folder.join("bot.js"), include_str!("peer/bot.js")).unwrap();
    let npm = std::process::Command::new("npm")
        .args(["install", "--silent", "--no-audit", "--ignore-scripts"])
        .current_dir(&folder)
        .status();
    assert!(npm.expect("npm").success());
    let node = std::process::Command::new("node").args(["-p", "process.execPath"]).output().expect("Node.js");
    (String::from_utf8(node.stdout).unwrap().trim().into(), folder.join("bot.js"))
}

/// The peer works only in a server that it has cached, with permission to post.
fn server() -> Value {
    let channel =
        |number| json!({ "id": (FIRST_CHANNEL + u64::from(number)).to_string(), "type": 0, "name": "play" });
    json!({
        "id": "300", "name": "server", "owner_id": "1", "roles": [{ "id": "300", "name": "@everyone", "permissions": "68608" }],
        "members": [{ "user": { "id": BOT.to_string(), "username": "ttt", "bot": true }, "roles": [] }],
        "channels": (0..GAMES).map(channel).collect::<Value>(),
    })
}
