//! `ttt-bot play`.

use std::process::Stdio;

use tokio::io::AsyncWriteExt;

use crate::harness::World;

async fn session(input: &[u8]) -> String {
    session_with_columns(input, "").await
}

async fn session_with_columns(input: &[u8], columns: &str) -> String {
    let mut world = World::on_sqlite().await;
    world.settings.clear();
    let mut child = world
        .ttt_bot()
        .env("COLUMNS", columns)
        .arg("play")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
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
    for (mode, cell) in [
        ("classic", "a1"),
        ("misere", "a1"),
        ("vanish", "a1"),
        ("big", "c3"),
        ("ultimate", "e5"),
        ("gravity", "d"),
    ] {
        let screen =
            session(format!("/ttt start mode:{mode} level:expert first:me\n{cell}\n/ttt resign").as_bytes())
                .await;
        assert_in_order(&screen, &["Last move", "🏆 Computer wins"]);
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
        "Last move: ❌ `b2`",
        "taken",
        "Modes",
    ];
    assert_in_order(&screen, &parts);
    assert!(!screen.split_once("Modes").unwrap().1.contains("to move"));
}

#[tokio::test]
async fn a_typo_gets_a_suggestion_and_keeps_the_buttons() {
    let screen = session(b"start me\n1\n4\n2\n5\n3\nwhy\nbakc\nhelp\nback\nstrat\nstart ultimat\n").await;
    assert_in_order(
        &screen,
        &["Move 5 of 5", "mean `back`?", "Move 4 of 5", "mean `start`?", "mean `ultimate`?"],
    );
}

#[tokio::test]
async fn short_forms_do_the_obvious_thing() {
    let input = "start\n/resign\n/ttt start ultimate\nresign\nconfirm\n/ttt start mode:Misère\nttt resign\n\
                 START Gravity, hard me.\n4\nsettings x_mark: :fire:\nboard\nq\nstats\n";
    let screen = session(input.as_bytes()).await;
    assert_in_order(&screen, &["· Classic", "· Ultimate", "· Misère", "· Gravity · Hard", "🔥 Player 1 vs"]);
    assert!(!screen.contains("don't know") && !screen.contains('📊'), "{screen}");
}

#[tokio::test]
async fn help_lists_the_options_and_wraps_at_words() {
    let (whole, narrow) = (session(b"help\n").await, session_with_columns(b"help\n", "40").await);
    assert_in_order(
        &whole,
        &["mode: classic, misere, vanish, big, ultimate, gravity", "level: easy", "x_mark"],
    );
    assert!(
        whole.lines().any(|line| line.len() > 80) && narrow.lines().all(|line| line.chars().count() <= 40)
    );
    assert!(narrow.split_whitespace().eq(whole.split_whitespace()));
}

#[tokio::test]
async fn offers_hints_and_the_list_of_games_work_at_one_keyboard() {
    let input = "start me\n5\nundo\n1\ndraw\nstart me 1d rated:no\n5\n1\nundo\n9\ngames\nresign\nconfirm\n\
                 start expert me\n1\n2\nhint\nundo\ngames\nwhy 2\n";
    let parts = [
        "rated:false",
        "A draw, by agreement",
        "Unrated",
        "in 1 day",
        "Last move: ⭕ `a1`",
        "Last move: ❌ `b2`",
        "Last move: ⭕ `c3`",
        "Your move\nPlayer 2 · Classic · in 1 day\n",
        "I would play `a3`",
        "Last move: ⭕ `b2`",
        "counts in no record",
        "2. Drawn · Player 2 · Classic\n[why 1] [why 2]",
        "A draw, by agreement",
    ];
    assert_in_order(&session(input.as_bytes()).await, &parts);
}

#[tokio::test]
async fn a_season_can_be_ended_at_one_keyboard_but_no_arena_begun() {
    let input =
        b"start me\n1\n4\n2\n5\n3\n/ttt-admin exclude 2\nnew-season\nconfirm\nleaderboard season:1\narena\n";
    let parts = [
        "Player 2 is off",
        "End season 1?",
        "Season 1 is over",
        "🥇 Player 1",
        "· Season 1\n1. Player 1",
        "needs a channel",
    ];
    assert_in_order(&session(input).await, &parts);
}

#[tokio::test]
async fn the_daily_puzzle_is_played_by_typing_even_beside_a_game() {
    crate::harness::puzzles::today().await;
    let output = World::on_sqlite().await.run(&["puzzle"]).await;
    let puzzle: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let solution = puzzle["solution"].as_str().unwrap();
    let input = format!(
        "start first:me\nb2\n/ttt daily\nz9\n{solution}\nboard\na1\ndaily\nsettings daily_channel:here\n"
    );
    let parts = [
        "Force a win in",
        "off the board",
        "Right so far",
        "Last move: ⭕ `a1`",
        "Right so far",
        "could not post",
    ];
    assert_in_order(&session(input.as_bytes()).await, &parts);
}

#[tokio::test]
async fn menus_and_several_games_work_at_one_keyboard() {
    let input = "start me\n1\n4\n2\n5\n3\ngravity\nhow\nresign\nconfirm\nleaderboard\nbig\n\
                 start easy me private:yes\n5\nresign\nconfirm\nhard\nstart me 1d\nboard\ngame 2\nstart me big\nstart me 1d easy\nb2\n";
    let parts = [
        "Rematch in another mode: [classic] [misere]",
        "Player 2 vs 🔵 Player 1 · Gravity",
        "four columns on the left",
        "Leaderboard · Classic",
        "Leaderboard · Big",
        "Classic · Easy",
        "Rematch at another level: [easy] [medium] [hard] [expert]",
        "Classic · Hard",
        "2. Player 2 · Classic\n[game 1] [game 2]",
        "in 1 day",
        "· Big",
        "Classic · Easy",
        // The cell goes to the game on the screen, although a quick one is open.
        "Classic · Easy",
        "Last move: ⭕",
    ];
    assert_in_order(&session(input.as_bytes()).await, &parts);
}

#[tokio::test]
async fn a_review_is_read_and_tried_out_by_typing_and_start_is_always_a_new_game() {
    let input = b"start me\n1\n4\n2\n5\n9\n6\nwhy\nfirst\nmoves\ngo 2\nslip 5\ntry\nc1\nwhy\nstart\n";
    let parts = [
        "[slip 5] [slip 2] [slip 4] [moves]",
        "Before the first move",
        "  5. X c3 ?",
        "[go-6]",
        "Move 2 of 6",
        "passed over `c1`, a win in 1",
        "❌ Player 1 vs ⭕ Computer",
        "🏆 Player 1",
        "Move 5 of 5",
        "to move",
    ];
    assert_in_order(&session(input).await, &parts);
}

#[tokio::test]
async fn practice_is_played_by_typing() {
    // One of these nine is free, and with one move to find, it ends the puzzle either way.
    let screen =
        session(b"puzzle classic win_in:1\n1\n2\n3\n4\n5\n6\n7\n8\n9\nnext\npuzzle win_in:two\n").await;
    assert_in_order(&screen, &["Classic · Win in 1", "You are", "[next]", "You are", "from 1 to 4"]);
}

#[tokio::test]
async fn rules_run_on_to_the_next_option_and_need_no_name() {
    let screen = session(
        b"/ttt start rules: 4x3 win 2 gravity first:me\na\nd\nb\nwhy\nstart 3x3 win XX/X. me easy\nresign\nconfirm\ntorus\n\
          resign\nconfirm\nstart squava 2 me\nstart rules:5x5 wim 4\nstart 5 x 5 lose 1\n",
    )
    .await;
    let parts = [
        "Custom 4×3",
        "🟨🟨 2 in a row wins",
        "🏆 Player 1 wins by completing a shape",
        r"^.{8}([^.])\1..$",
        "Computer · Custom 3×3 · Easy",
        "🟨🟨\n🟨◽",
        "Torus · Easy",
        "Squava",
        "`wim` is not a shape",
        "`1` must have 2 to 7 cells",
    ];
    assert_in_order(&screen, &parts);
}

#[tokio::test]
async fn the_second_player_can_rematch_the_computer() {
    let screen = session(
        b"start first:me clock:1h\nmove cell=b2\nstart easy first:me\nb2\nresign\nconfirm\nrematch\n",
    )
    .await;
    assert_in_order(
        &screen,
        &["2️⃣ ⬜ ❌ ⬜", "Player 2 vs ⭕ Computer", "resigned", "Computer vs ⭕ Player 2"],
    );
}
