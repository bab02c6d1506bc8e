//! `ttt-bot play`.

use std::process::Stdio;

use tokio::io::AsyncWriteExt;

use crate::harness::World;

async fn session(input: &[u8]) -> String {
    let mut world = World::on_sqlite().await;
    world.settings.clear();
    let mut child = world.ttt_bot().arg("play").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).await.unwrap();
    let output = child.wait_with_output().await.unwrap();

    assert!(output.status.success());
    assert_eq!(std::fs::read_dir(world.folder()).unwrap().count(), 0, "nothing is stored");
    assert!(world.discord.read(|state| state.requests.is_empty()));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_in_order(mut screen: &str, parts: &[&str]) {
    for part in parts {
        screen = screen.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{screen}")).1;
    }
}

#[tokio::test]
async fn two_people_play_review_and_rematch_at_one_keyboard() {
    let screen = session(
        b"/ttt start first:me\r\n1\n/ttt move b1\n/ttt move cell: a2\ncentre\n\na3\nWhy?\nback\nrematch\n",
    )
    .await;
    let parts = [
        "❌ Player 1 vs ⭕ Player 2",
        "3️⃣ ❎ ⬜ ⬜",
        "🏆 Player 1 wins",
        r"^([^.])..\1..\1..$",
        "Move 4 of 5",
        "❌ Player 2 vs",
        "Series",
    ];
    assert_in_order(&screen, &parts);
    assert!(!screen.contains("<@") && !screen.contains("<t:") && !screen.contains("**"));
}

#[tokio::test]
async fn the_computer_plays_every_mode() {
    for (mode, cell) in
        [("classic", "a1"), ("misere", "a1"), ("vanish", "a1"), ("big", "c3"), ("ultimate", "e5")]
    {
        let screen =
            session(format!("/ttt start mode:{mode} level:expert first:me\n{cell}\n/ttt resign").as_bytes())
                .await;
        assert_in_order(&screen, &["⭕ played", "🏆 Computer wins"]);
    }
}

#[tokio::test]
async fn mistakes_are_explained_and_the_game_goes_on() {
    let screen = session(b"5\n/ttt dance\n/ttt start opponent:bob\n/ttt start\n\xff\xfe\nz9\n5\n5\n/ttt help\nquit\n/ttt board\n").await;
    let parts = [
        "no game",
        "don't know",
        "`computer`",
        "to move",
        "don't know",
        "off the board",
        "played `b2`",
        "taken",
        "Modes",
    ];
    assert_in_order(&screen, &parts);
    assert!(!screen.split_once("Modes").unwrap().1.contains("to move"));
}
