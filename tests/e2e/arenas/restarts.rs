//! An arena through crashes, deploys and an upgrade.

use crate::fake::{Fault, Message, Route, State};
use crate::harness::arena::{end, pair, play_out, podium};
use crate::harness::{ALICE, BOB, CAROL, World, X_WINS, take_turns};

#[tokio::test]
async fn the_queue_the_scores_the_games_and_the_time_left_survive_kill_9() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let standings = alice.types("/ttt arena minutes:60").await;
    pair(&standings, [&alice, &bob]).await;
    let waiting = play_out([&alice, &bob], "a1 a2 b1 b2").await;
    let (board, queued) = (alice.seat("`b2`").await, carol.presses(&standings, "Play").await);

    // The result is saved, but this process never answers the click.
    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Hang));
    alice.send_press(&board, "c1");
    world.discord.until_true("its response to hang", |state| state.faults.is_done()).await;
    world.crash().await;
    alice.presses(&board, "c1").await.says("🏆 <@201>").says("**2** pts");
    let now = world.discord.shows(&standings, "<@201> · **2** pts · 1W 0L 0D").await;
    assert_eq!(now.content.lines().next(), standings.content.lines().next());

    // She is still in the queue, and her seat catches up when she presses its button.
    bob.presses(&bob.presses(&waiting, "🔄").await, "Next game").await;
    assert_eq!(bob.seat("to move").await.mentions()[..2], [BOB, CAROL]);
    world.crash().await;
    play_out([&bob, &carol], "b2").await;
    assert_eq!(carol.presses(&queued, "🔄").await.grid(), "....X....");

    // Time runs out while the bot is down.
    play_out([&bob, &carol], "a1").await;
    bob.seat("`a1`").await;
    world.stop().await;
    world.database.execute("UPDATE arenas SET ends_at = ends_at - 3600000").await;
    world.start().await;
    bob.types("/ttt resign").await.says("🏆 <@203>");
    assert_eq!(podium(&alice).await.mentions()[..3], [ALICE, CAROL, BOB]);
    world.crash().await;
    world.discord.shows(&standings, "final standings").await;
    assert_eq!(world.discord.read(|state| state.public(400).len()), 2);
}

#[tokio::test]
async fn after_a_restart_a_clock_runs_only_for_a_player_who_has_come_back() {
    let mut world = World::running().await;
    let people = [201, 202, 203, 204].map(|id| world.discord.person(id));
    let standings = people[0].types("/ttt arena").await;
    for two in [[&people[0], &people[1]], [&people[2], &people[3]]] {
        pair(&standings, two).await;
        play_out(two, "a1 a2").await;
        two[0].seat("`a2`").await;
    }
    world.shorten_turns(400, 5).await;
    world.restart_later(600).await;

    // In one game only the player who waits comes back. In the other the player to move does, and idles.
    for person in [&people[1], &people[2]] {
        person.presses(&person.seat("`a2`").await, "🔄").await.says("to move");
    }
    people[2].seat("<@203> ran out of time").await;
    people[1].seat("could not be shown").await;
    people[0].presses(&standings, "My place").await.says("does not count");
    assert_eq!(world.export().await.len(), 1);
}

#[tokio::test]
async fn seats_follow_a_game_whose_clicks_two_processes_share() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let standings = alice.types("/ttt arena mode:big clock:5m").await;
    pair(&standings, [&alice, &bob]).await;
    let next = world.start_another().await;
    // Nothing orders two processes' edits, so a seat may show an earlier move for a moment.
    let mut last = "to move".to_owned();
    for (cell, person) in "a1 a2 b1 b2 e1 e2 a5 a4 e5 e4".split(' ').zip([&alice, &bob].into_iter().cycle()) {
        let seat = person.seat(&last).await;
        last = format!("`{cell}`");
        person.presses(&seat, cell).await.says(&last);
    }
    world.hand_over(next).await;
    for person in [&alice, &bob] {
        person.types("/ttt board").await.says("`e4`");
    }
    play_out([&alice, &bob], "c1 c2 d1").await;
    bob.seat("🏆 <@201>").await;
}

#[tokio::test]
async fn an_arena_that_is_running_at_the_upgrade_finishes_with_its_public_boards() {
    let mut world = World::new().await;
    world.database.load_format(2).await;
    let ends_at = jiff::Timestamp::now().as_millisecond() + 600_000;
    let running = format!(
        "UPDATE arenas SET ends_at = {ends_at}; UPDATE entrants SET wins = 0, losses = 0; \
         INSERT INTO entrants (arena, player, joined_at, waiting_since) SELECT id, 203, {ends_at}, 0 FROM arenas; \
         UPDATE matches SET state = 'playing', moves = '', ended_at = NULL, winner = NULL, x_rating = NULL, board = 77 \
         WHERE arena IS NOT NULL"
    );
    world.database.execute(&running).await;
    let id = world.database.number("SELECT id FROM matches WHERE arena IS NOT NULL").await;
    let board =
        world.discord.change(|state| state.keep(Message { id: 77, channel: 404, ..Message::default() }));
    world.start().await;

    let [alice, bob, carol] = world.people().map(|person| person.in_channel(404));
    let is_standings = |message: &Message| message.button("End").is_some();
    let standings = world
        .discord
        .until("the standings", |state: &State| state.public(404).into_iter().find(is_standings))
        .await;
    alice.presses(&standings, "Play").await.privately_says("Finish your quick game").says(&board.link());
    let board = alice.send_button_id(&board, &format!("1:{id}:0:a1")).reply().await;
    let won = take_turns(&bob, &alice, board, &X_WINS[3..]).await;
    assert_eq!((won.id, won.private, won.winner()), (77, false, Some(ALICE)));

    alice.presses(&won, "Next game").await.privately_says("**2** pts");
    // She was in the queue, and had been promised a ping.
    let call = |state: &State| state.public(404).into_iter().find(|post| post.pinged == [CAROL]);
    carol.presses(&world.discord.until("her call", call).await, "Play").await;
    carol.seat("to move").await;
    carol.types("/ttt resign").await;
    end(&alice, &standings).await;
    podium(&alice).await.says("🥇 <@201> · **4** pts");
}

#[tokio::test]
#[ignore = "needs TTT_TEST_FAKETIME, the path of libfaketimeMT.so.1"]
async fn a_date_that_jumps_ends_no_arena() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let standings = alice.types("/ttt arena").await;
    world.stop().await;
    world.shift_date("+1h");
    world.start().await;
    alice.presses(&standings, "Play").await;

    world.shift_date("+2d");
    // Standings are edited five seconds after a start, by when the bot has the new date.
    world.discord.shows(&standings, "<@201>").await;
    bob.presses(&standings, "Play").await;
    alice.seat("to move").await;
}
