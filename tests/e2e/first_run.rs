//! With no token and a terminal, the bot asks for one.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use pty_process::Pty;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Child;
use tokio::time::timeout;

use crate::fake::{Fault, GIVE_UP, Route, TOKEN};
use crate::harness::{World, X_WINS, binary, play};

const INVITE: &str = "https://discord.com/oauth2/authorize?client_id=100";

/// A bot in a terminal of its own.
struct Terminal {
    pty: Pty,
    bot: Child,
    shown: String,
    /// How much of `shown` the test has gone past.
    read: usize,
}

impl Terminal {
    fn start(world: &World) -> Self {
        let (pty, pts) = pty_process::open().unwrap();
        let usual = world.ttt_bot();
        let settings = usual.as_std().get_envs().filter_map(|(name, value)| Some((name, value?)));
        let command = pty_process::Command::new(binary()).env_clear().envs(settings);
        let bot = command.current_dir(world.folder()).kill_on_drop(true).spawn(pts).unwrap();
        Self { pty, bot, shown: String::new(), read: 0 }
    }

    async fn shows(&mut self, text: &str) {
        let mut bytes = [0; 1024];
        while !self.shown[self.read..].contains(text) {
            let Ok(Ok(count @ 1..)) = timeout(GIVE_UP, self.pty.read(&mut bytes)).await else {
                panic!("no {text:?} in:\n{}", self.shown)
            };
            self.shown += &String::from_utf8_lossy(&bytes[..count]);
        }
        self.read += self.shown[self.read..].find(text).unwrap() + text.len();
        assert!(!self.shown.contains(TOKEN), "{}", self.shown);
    }

    /// No person is quick enough to type before the echo is off. A star for a first key shows that it is.
    async fn answers(&mut self, keys: &str) {
        self.shows("Token: ").await;
        self.pty.write_all(b" ").await.unwrap();
        self.shows("*").await;
        self.pty.write_all(keys.as_bytes()).await.unwrap();
    }

    async fn exit(mut self) -> ExitStatus {
        timeout(GIVE_UP, self.bot.wait()).await.unwrap().unwrap()
    }
}

async fn without_a_token() -> World {
    let mut world = World::new().await;
    world.settings.retain(|(name, _)| *name != "DISCORD_TOKEN");
    world
}

async fn give_the_token(world: &World) -> Terminal {
    let mut terminal = Terminal::start(world);
    terminal.answers(&format!("{TOKEN}\r")).await;
    terminal.shows(INVITE).await;
    terminal
}

fn assert_saved_privately(world: &World, text: &str) {
    let file = world.folder().join(".env");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn the_token_is_asked_for_until_it_works_and_then_never_again() {
    let mut world = without_a_token().await;
    let mut terminal = Terminal::start(&world);
    terminal.shows("https://discord.com/developers/applications").await;
    for (typed, verdict) in
        [("\r", "not a token"), ("two words\r", "not a token"), ("secret\r", "Discord rejected")]
    {
        terminal.answers(typed).await;
        terminal.shows(verdict).await;
    }
    world.discord.change(|state| state.faults.plan(Route::Login, Fault::ServerError));
    terminal.answers(&format!("{TOKEN}\r")).await;
    terminal.shows("could not be checked").await;
    assert!(!world.folder().join(".env").exists());

    terminal.answers(&format!("\"Bot {TOKEN}\" \r")).await;
    terminal.shows(INVITE).await;
    assert_saved_privately(&world, &format!("DISCORD_TOKEN={TOKEN}\n"));
    let [alice, bob, _] = world.people();
    play(&alice, &bob, X_WINS).await;
    terminal.pty.write_all(b"\x03").await.unwrap();
    terminal.shows("shutting down").await;
    assert!(terminal.exit().await.success());

    world.start().await;
    assert_eq!(world.export().await.len(), 1);
}

#[tokio::test]
async fn the_rest_of_the_file_is_kept() {
    let example = include_str!("../../.env.example");
    let utf_16 = "\u{feff}# café\r\nTTT_LANGUAGE=fr".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (before, after) in [
        (example.as_bytes().to_vec(), example.replace("TOKEN=", &format!("TOKEN={TOKEN}"))),
        (b"DISCORD_TOKEN=paste-your-token-here\nA=b\n".to_vec(), format!("DISCORD_TOKEN={TOKEN}\nA=b\n")),
        (utf_16, format!("# café\nTTT_LANGUAGE=fr\nDISCORD_TOKEN={TOKEN}\n")),
    ] {
        let world = without_a_token().await;
        std::fs::write(world.folder().join("linked"), before).unwrap();
        std::os::unix::fs::symlink("linked", world.folder().join(".env")).unwrap();
        give_the_token(&world).await;
        assert_saved_privately(&world, &after);
        assert!(world.folder().join(".env").is_symlink());
    }
}

#[tokio::test]
async fn a_file_that_cannot_be_kept_whole_is_left_alone_and_the_bot_runs() {
    let world = without_a_token().await;
    let (file, latin_1) = (world.folder().join(".env"), b"OTHER=caf\xe9\n");
    std::fs::write(&file, latin_1).unwrap();

    assert!(
        give_the_token(&world).await.shown.contains("could not be saved in .env: it is not saved as UTF-8")
    );
    assert_eq!(std::fs::read(file).unwrap(), latin_1);
}

#[tokio::test]
async fn ctrl_c_and_ctrl_d_leave_with_nothing_written() {
    let world = without_a_token().await;
    // Ctrl-C ends it by SIGINT, unless the tests run as a background job, whose children ignore that.
    let probe = std::process::Command::new("sh").args(["-c", "kill -s INT $$"]).status().unwrap();
    let interrupted = if probe.success() { (Some(1), None) } else { (None, Some(2)) };
    for (keys, ending) in [("\x03", interrupted), ("\x15\x04", (Some(1), None))] {
        let mut terminal = Terminal::start(&world);
        terminal.answers(keys).await;
        let status = terminal.exit().await;
        assert_eq!((status.code(), status.signal()), ending);
    }
    assert_eq!(std::fs::read_dir(world.folder()).unwrap().count(), 0);
}

/// The environment would outrank what was saved.
#[tokio::test]
async fn a_placeholder_in_the_environment_is_not_asked_about() {
    let mut world = World::new().await;
    world.set("DISCORD_TOKEN", "your-token");
    let mut terminal = Terminal::start(&world);
    terminal.shows("still a placeholder").await;
    assert_eq!(terminal.exit().await.code(), Some(1));
}
