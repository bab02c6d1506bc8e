//! `/ttt daily`: tries, streaks and sharing.

use serde_json::Value;

use super::plain_search::{Board, Spot, spot};
use super::proof::{printed, start_of};
use crate::fake::{Install, Message, Person};
use crate::harness::World;
use crate::harness::puzzles::{INSERT_ATTEMPTS, OPEN_THREE, solve, today};

/// The last cell that a message names.
pub fn last_move(board: &Message) -> Spot {
    spot(board.content.rsplit('`').nth(1).unwrap())
}

/// On a free choice in `ultimate`, by way of its small board.
pub async fn press_cell(person: &Person, board: &Message, (column, row): Spot) -> Message {
    let name = |column: i8, row: i8| format!("{}{}", char::from(b'a' + column.unsigned_abs()), row + 1);
    let id = |board: &Message, key: String| {
        board
            .buttons()
            .find(|button| !button.disabled && button.id.ends_with(&key))
            .map(|button| button.id.clone())
    };
    let board = match id(board, format!(":board-{}", name(column / 3, row / 3))) {
        Some(zoom) => person.send_button_id(board, &zoom).reply().await,
        None => board.clone(),
    };
    person.send_button_id(&board, &id(&board, format!(":{}", name(column, row))).unwrap()).reply().await
}

/// The plain search plays a wrong move and then the right ones, and checks each of the bot's answers.
async fn play_through(person: &Person, puzzle: &Value) {
    let (mut position, win_in) = (start_of(puzzle), puzzle["win_in"].as_u64().unwrap());
    let board = person.types("/ttt daily").await;
    board.privately_says(&format!("Force a win in {win_in} moves"));
    let wrong = position.moves().into_iter().find(|&spot| !position.forces(spot, win_in)).unwrap();
    let refuted = press_cell(person, &board, wrong).await;
    let after_wrong = position.after(wrong);
    // It names that move twice, and no other cell.
    assert!(
        refuted.says("Not `").content.split('`').skip(1).step_by(2).map(spot).eq([wrong; 2]),
        "{refuted}"
    );

    let mut board = person.presses(&refuted, "Try again").await;
    for left in (1..=win_in).rev() {
        // The last that works, where the bot's own solution has the first.
        let right = position.moves().into_iter().rfind(|&spot| position.forces(spot, left)).unwrap();
        (board, position) = (press_cell(person, &board, right).await, position.after(right));
        if left > 1 {
            position = position.after(last_move(board.says("Right so far")));
            let is_longest = |position: &Board| left == 2 || !position.wins_within(left - 2);
            assert!(is_longest(&position), "{puzzle}\n{board}");
        }
    }
    board.privately_says("Solved!").says("Try 2 of 3").says(r"\1");
    let answer = board.content.split_once(" answers `").unwrap().1;
    assert!(!after_wrong.after(spot(answer)).wins_within(win_in - 1));
}

#[tokio::test]
async fn the_bot_serves_and_stores_the_puzzle_that_it_prints() {
    let (day, world) = (today().await, World::running().await);
    let puzzle = printed(&world, &[]).await;
    play_through(&world.people()[0], &puzzle).await;
    assert_eq!(world.database.number("SELECT day FROM puzzles").await, day);
}

#[tokio::test]
async fn every_mode_is_played_against_the_longest_defence() {
    let (day, world) = (today().await, World::running().await);
    // Wins in three, three, three and four.
    for (player, date) in (201..).zip(["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02"]) {
        let puzzle = printed(&world, &["--date", date]).await;
        let moves: Vec<_> = puzzle["moves"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let row = format!(
            "'{}', '{}', '', {}",
            puzzle["mode"].as_str().unwrap(),
            moves.join(" "),
            puzzle["win_in"]
        );
        world.database.execute("DELETE FROM puzzles").await;
        world.store_puzzle(day, &row).await;
        play_through(&world.discord.person(player), &puzzle).await;
    }
}

#[tokio::test]
async fn three_tries_are_the_same_everywhere_and_outlive_a_crash() {
    let (mut world, _) = World::with_puzzle().await;
    let [alice, bob, _] = world.people();
    let elsewhere = Person { guild: Some(301), channel: 401, ..alice.clone() };
    let in_dm = Person { guild: None, channel: 402, install: Install::BotDm, ..alice.clone() };

    let first = alice.types("/ttt daily").await;
    let wrong = alice.presses(&first, "a3").await;
    // The answer to it would be on the solution's cell.
    assert!(!wrong.privately_says("Not `a3`").says("Try 1 of 3").content.contains("d3"));
    assert_eq!(wrong.grid().matches(['O', 'o']).count(), 2);
    let second = elsewhere.types("/ttt daily").await;
    let halfway = elsewhere.presses(second.says("Try 2 of 3"), "d3").await;
    world.crash().await;
    let again = in_dm.types("/ttt daily").await;
    assert_eq!(again.says("Try 2 of 3").says("Moves left for ❌: 1").grid(), halfway.grid());
    // The first try's keypad plays nothing.
    assert_eq!(alice.presses(&first, "e5").await.grid(), halfway.grid());

    let third = in_dm.presses(&in_dm.presses(&again, "e5").await, "Try again").await;
    let failed = in_dm.presses(third.says("Try 3 of 3"), "a5").await;
    failed.says("last try").says("The solution: ❌ `d3` · 🔵 `e3` · ❌ `a3`");
    failed
        .says("Not `a3`: 🔵 answers `d3`")
        .says("❌ `d3` · 🔵 `")
        .says("Not `e5`: 🔵 answers")
        .says("Not `a5`");
    assert!(alice.types("/ttt daily").await.says("The solution").keys().is_empty());
    in_dm.presses(&failed, "Share").await.says("🟥🟥🟥 <@201> did not solve it").says("streak: 0");
    bob.types("/ttt daily").await.says("Try 1 of 3");
}

#[tokio::test]
async fn a_board_whose_message_is_gone_stays_private() {
    let (world, _) = World::with_puzzle().await;
    let alice = world.discord.person(201);
    let board = alice.types("/ttt daily").await;
    world.discord.change(|state| state.delete(&board));
    alice.presses(&board, "d3").await.privately_says("Right so far");
}

#[tokio::test]
async fn racing_clicks_on_two_servers_spend_one_try() {
    let (world, _) = World::with_puzzle().await;
    let here = world.discord.person(201);
    let there = Person { guild: Some(301), channel: 401, ..here.clone() };
    let boards = tokio::join!(here.types("/ttt daily"), there.types("/ttt daily"));
    let clicks = ["a3", "a5", "b5", "c5"]
        .map(|cell| [here.send_press(&boards.0, cell), there.send_press(&boards.1, cell)]);
    let replies =
        futures_util::future::join_all(clicks.into_iter().flatten().map(crate::fake::Pending::reply)).await;
    assert!(replies.iter().all(|reply| reply.says("Try 1 of 3").content == replies[0].content));
    assert_eq!(world.database.number("SELECT version FROM attempts").await, 2);
}

#[tokio::test]
async fn a_streak_shows_in_stats_and_a_share_and_goes_with_forget() {
    let (world, day) = World::with_puzzle().await;
    let [alice, bob, _] = world.people();
    for day in [day - 4, day - 2, day - 1] {
        world
            .database
            .execute(&format!("{INSERT_ATTEMPTS} (201, {day}, 3, 1, 'solved', '', NULL, 0, 1)"))
            .await;
    }
    bob.types("/ttt stats player:201").await.says("Puzzle streak: 2 now, 2 at best");
    let refuted = alice.presses(&alice.types("/ttt daily").await, "a3").await;
    let solved = solve(&alice, &alice.presses(&refuted, "Try again").await).await;
    solved.privately_says("Puzzle streak: 3 now").says("This pattern matched").says(r"([^.])\1\1\1");
    Person { guild: Some(301), ..alice.clone() }.types("/ttt stats").await.says("3 now, 3 at best");

    let shared = alice.presses(&solved, "Share").await;
    shared.says("🟥🟩 <@201> solved it on try 2 of 3").says("streak: 3");
    assert!(
        !shared.private
            && shared.pinged.is_empty()
            && shared.grid().is_empty()
            && !shared.content.contains('`')
    );
    bob.presses(&shared, "Play today's puzzle").await.privately_says("Try 1 of 3");
    let unseen = Person { install: Install::User, may_use_external_apps: false, ..alice.in_channel(401) };
    unseen.presses(&unseen.types("/ttt daily").await, "Share").await.says("Use External Apps");

    alice.presses(&alice.types("/ttt forget").await, "Delete my data").await;
    assert_eq!(world.database.number("SELECT COUNT(*) FROM attempts WHERE player = 201").await, 0);
    alice.presses(&solved, "Share").await.privately_says("no longer open");
    assert!(!alice.types("/ttt stats").await.content.contains("streak"));
}

#[tokio::test]
async fn a_result_is_shared_once_in_each_of_a_few_channels() {
    let (mut world, _) = World::with_puzzle().await;
    let alice = world.discord.person(201);
    let solved = solve(&alice, &alice.types("/ttt daily").await).await;
    let replies = futures_util::future::join_all([(); 20].map(|()| alice.presses(&solved, "Share"))).await;
    assert_eq!(replies.iter().filter(|reply| !reply.private).count(), 1);
    world.crash().await;
    alice.presses(&solved, "Share").await.privately_says("already shared this result here");

    for channel in 401..=406 {
        let elsewhere = alice.in_channel(channel);
        let reply = elsewhere.presses(&elsewhere.types("/ttt daily").await, "Share").await;
        reply.says(if channel < 406 { "solved it" } else { "shared results: 5 in" });
    }
    alice.presses(&alice.types("/ttt forget").await, "Delete my data").await;
    assert_eq!(world.database.number("SELECT COUNT(*) FROM shares").await, 0);
}

#[tokio::test]
async fn yesterdays_try_can_be_finished_but_no_older_one() {
    let (world, day) = World::with_puzzle().await;
    let [alice, bob, _] = world.people();
    let left_open = async |person: &Person, day: i64| {
        world.store_puzzle(day, OPEN_THREE).await;
        world
            .database
            .execute(&format!(
                "{INSERT_ATTEMPTS} ({}, {day}, 1, 1, 'playing', '', NULL, NULL, NULL)",
                person.id
            ))
            .await;
        let board = person.types("/ttt help").await;
        person.send_button_id(&board, &format!("1:daily:{day}:1:again")).reply().await
    };
    solve(&alice, &alice.types("/ttt daily").await).await.says("1 now");
    let late = solve(&alice, &left_open(&alice, day - 1).await).await;
    assert!(late.says("2 now").button("Play today's puzzle").is_some() && !late.content.contains("<t:"));
    assert_eq!(world.database.number(&format!("SELECT streak FROM attempts WHERE day = {day}")).await, 2);
    left_open(&bob, day - 2).await.privately_says("no longer open");
}

#[tokio::test]
async fn being_forgotten_is_no_way_to_a_first_try() {
    let (world, _) = World::with_puzzle().await;
    let [alice, bob, _] = world.people();
    alice.presses(&alice.types("/ttt daily").await, "a3").await;
    bob.types("/ttt daily").await;
    for person in [&alice, &bob] {
        person.presses(&person.types("/ttt forget").await, "Delete my data").await;
    }
    assert!(!format!("{:?}", world.database.contents().await["attempts"]).contains("201"));
    alice.types("/ttt daily").await.says("Try 3 of 3");
    bob.types("/ttt daily").await.says("Try 1 of 3");
}

#[tokio::test]
async fn a_games_command_points_to_the_keys_of_an_open_puzzle() {
    let (world, _) = World::with_puzzle().await;
    let [alice, bob, _] = world.people();
    let board = alice.types("/ttt daily").await;
    for command in ["/ttt move cell:b3", "/ttt hint", "/ttt board"] {
        alice.types(command).await.privately_says("press a key under its board").says("`/ttt daily`");
    }
    solve(&alice, &board).await;
    alice.types("/ttt move cell:b3").await.privately_says("no game in this channel");
    bob.types("/ttt puzzle mode:classic").await;
    bob.types("/ttt move cell:b3").await.privately_says("press a key under its board").says("`/ttt puzzle`");
}
