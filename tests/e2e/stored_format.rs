//! What each released format stored must open, whole, and play on in every later version.
//!
//! The dumps in `formats/` and the button ids here were written by that version. They never
//! change: a new format adds its own.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::fake::{Install, Message, Person, Route, State};
use crate::harness::puzzles::today;
use crate::harness::{FairTime, World, X_WINS, begin, take_turns};

/// A game's id in the SQLite dump, and in the PostgreSQL one.
type Ids = [u64; 2];

const REMATCH_OFFERED: Ids = [1_885_554_719_999_528_053, 1_885_554_730_199_643_900];
const IN_A_SERIES: Ids = [1_885_554_720_144_231_543, 1_885_554_730_327_570_174];
const VANISH: Ids = [1_885_554_720_156_814_456, 1_885_554_730_343_298_815];
const ULTIMATE: Ids = [1_885_554_720_187_223_161, 1_885_554_730_390_484_736];
const CHALLENGE: Ids = [1_885_554_720_236_506_234, 1_885_554_730_460_739_329];
const AGAINST_EXPERT: Ids = [1_885_554_720_248_040_572, 1_885_554_730_474_370_819];

#[tokio::test]
async fn format_1_opens_and_plays_on() {
    let mut world = World::new().await;
    let store = usize::from(world.database.is_postgres());
    world.database.load_format(1).await;
    // Above the ids of the dump's messages, so that no new one is taken for one of those.
    world.discord.change(|state| state.last_id = 2_000_000);
    world.start().await;

    // Its finished games were shown, although their rows do not say so.
    world.stop().await;
    let requests = world.discord.read(|state| state.requests.clone());
    assert!(
        requests.iter().all(|(route, _)| matches!(
            route,
            Route::Login | Route::Ping | Route::ListCommands | Route::Register
        )),
        "{requests:?}"
    );
    world.start().await;

    let summary = |game: &Value| {
        json!([game["mode"], game["x"], game["o"], game["winner"], game["reason"], game["moves"]])
    };
    let finished: Vec<_> = world.export().await.iter().map(summary).collect();
    assert_eq!(
        finished,
        [
            json!(["classic", "201", "202", "x", "line", ["a1", "a2", "b1", "b2", "c1"]]),
            json!([
                "classic",
                "201",
                "202",
                null,
                "draw",
                ["a1", "b1", "c1", "b2", "a2", "c2", "b3", "a3", "c3"]
            ]),
            json!(["misere", "203", null, "x", "resign", ["a1", "b2"]]),
        ]
    );

    let [alice, bob, carol] = world.people();
    let press = async |person: &Person, channel, game: Ids, rest: &str| {
        press_old(&person.in_channel(channel), &format!("1:{}:{rest}", game[store])).await
    };
    press(&carol, 400, REMATCH_OFFERED, "5:why").await.says("XXXOO....");
    press(&bob, 400, REMATCH_OFFERED, "4:c3").await.says("<@202> wants a rematch").says("(+162)");
    press(&alice, 400, REMATCH_OFFERED, "5:rematch").await.says("<@201> **1**");
    assert_eq!(press(&bob, 401, IN_A_SERIES, "2:c3").await.says("1 draw").grid(), "O...X...X");
    assert_eq!(press(&bob, 402, VANISH, "7:a1").await.grid(), "o.Xo.XoX.");
    assert_eq!(press(&bob, 403, ULTIMATE, "11:board-c3").await.says("1️⃣🔵🔵🔵").keys()[0], "g7");
    press(&alice, 404, CHALLENGE, "0:accept").await.says("❌ <@203> vs 🔵 <@201> · Big");
    // A streak is shown from its second win.
    let [x, o] = [&bob, &carol].map(|person| person.in_channel(406));
    take_turns(&x, &o, begin(&x, &o, "misere").await, X_WINS).await;
    o.types("/ttt stats").await.says("2 now, 2 at best");
    let alone = Person { guild: None, install: Install::BotDm, ..carol };
    assert_eq!(press(&alone, 405, AGAINST_EXPERT, "2:b1").await.says("Expert").grid(), "XXO.O....");

    bob.types("/ttt stats player:201").await.says("Classic · 1W 0L 1D");
    bob.types("/ttt leaderboard").await.says("**1.** <@201>");
    bob.types("/ttt leaderboard season:1").await.says("**1.** <@201>");
    bob.types("/ttt leaderboard season:2").await.privately_says("in season 1");
    Person { is_admin: true, ..alice }.types("/ttt-settings").await.says("English").says("10 minutes");
}

#[tokio::test]
async fn format_2_opens_and_plays_on() {
    let mut world = World::new().await;
    world.database.load_format(2).await;
    // Above the ids of the dump's messages, so that no new one is taken for one of those.
    world.discord.change(|state| state.last_id = 2_000_000);
    world.start().await;
    let [alice, bob, carol] = world.people();
    // `#` stands for the id of the channel's first match.
    let press = async |person: &Person, channel, id: &str| {
        let game =
            world.database.number(&format!("SELECT MIN(id) FROM matches WHERE channel = {channel}")).await;
        press_old(&person.in_channel(channel), &id.replace('#', &game.to_string())).await
    };

    alice.in_channel(401).types("/ttt start opponent:202 clock:1d").await.privately_says("already");
    press(&alice, 401, "1:#:2:c6").await.says("Unrated").says("`d5`");
    press(&bob, 401, "1:offer:#:8:decline").await.says("declined the draw");
    press(&alice, 401, "2:#:2:1:a6").await.says("Gravity").says("`a6`");
    alice.in_channel(401).types("/ttt start").await.says("Anyone can join");
    carol.in_channel(402).types("/ttt start level:easy clock:1h").await.privately_says("A slow game");
    press(&carol, 402, "1:#:2:b1").await.says("counts in no record").says("`c1`");
    let big = press(&alice, 403, "1:#:0:accept").await;
    assert!(big.says("❌ <@203> vs 🔵 <@201> · Big").seconds_left() > 23 * 60 * 60);
    press(&alice, 400, "1:daily:20813:5:share").await.says("2026-12-26").says("try 2 of 3").says("streak: 1");
    press(&bob, 400, "1:season:1:classic:0").await.says("Season 1").says("**1.** <@201>");
    bob.types("/ttt leaderboard").await.says("Season 2").says("**1.** <@202>");

    // Its time ran out while the bot was down.
    let is_podium = |message: &Message| message.content.contains("🥇 <@201>");
    world.discord.until_true("the podium", |state| state.public(404).iter().any(is_podium)).await;
    let arena = world.database.number("SELECT id FROM arenas").await;
    press(&bob, 404, &format!("1:arena:{arena}:place")).await.says("Place 2 of 2");
    assert_eq!(world.export().await.len(), 3);
    let excluded = world.discord.person(204).in_channel(405);
    begin(&excluded, &carol.in_channel(405), "classic").await.says("Unrated");
    Person { guild: Some(301), is_admin: true, ..alice }
        .types("/ttt-settings")
        .await
        .says("🐱")
        .says("<#410>");
}

#[tokio::test]
async fn format_3_opens_and_plays_on() {
    let mut world = World::new().await;
    world.database.load_format(3).await;
    let id = async |sql: &str| world.database.number(sql).await;
    let mut games = HashMap::new();
    for channel in [400, 401, 402, 403, 404, 408] {
        games.insert(channel, id(&format!("SELECT MIN(id) FROM matches WHERE channel = {channel}")).await);
    }
    let try_out = id("SELECT id FROM matches WHERE given_moves = 1").await;
    let private = id("SELECT MAX(id) FROM matches WHERE channel = 401").await;
    let (arena, practice) = (id("SELECT id FROM arenas").await, id("SELECT stamp FROM practice").await);
    // Above the ids of the dump's messages, so that no new one is taken for one of those.
    world.discord.change(|state| state.last_id = 2_000_000);
    world.start().await;
    let [alice, bob, carol] = world.people();
    // `#` stands for the id of the channel's first match.
    let press = async |person: &Person, channel, id: &str| {
        press_old(&person.in_channel(channel), &id.replace('#', &games[&channel].to_string())).await
    };

    press(&carol, 400, "1:review:#:2:slip").await.says("`b2` would have held the draw");
    press(&carol, 400, &format!("2:{try_out}:1:0:b2")).await.says("from a review");
    press(&alice, 400, "2:#:5:0:again:gravity").await.says("Gravity").says("<@201> **1**");
    press(&alice, 401, "1:offer:#:5:decline").await.says("declined the draw");
    press(&alice, 401, &format!("2:{private}:0:0:a1")).await.says("This game is private");
    assert!(press(&alice, 401, "2:#:2:0:d4").await.says("`d4`").seconds_left() > 23 * 60 * 60);
    press(&alice, 401, "1:which:#:2:0:resign:game").await.privately_says("moved on");
    press(&carol, 402, "2:#:0:2:clock:1d").await.says("Torus").says("best play draws").says("1 day");
    press(&alice, 402, "2:#:0:3:accept").await.says("❌ <@203> vs 🔵 <@201> · Torus");
    press(&alice, 403, "2:#:6:0:b2").await.says("🏆 <@201> **wins by completing a shape");
    press(&carol, 408, "2:#:2:0:level:easy").await.says("Misère · Easy");

    // The arena's time has run out, and its last game is still to be finished.
    press(&alice, 404, &format!("1:arena:{arena}:refresh")).await.says("<@201> to move");
    press(&alice, 404, "2:#:4:0:c1").await.says("🏆 <@201>");
    let is_podium = |message: &Message| message.content.contains("🥇 <@201>");
    world.discord.until_true("the podium", |state| state.public(404).iter().any(is_podium)).await;

    press(&alice, 400, "1:daily:20819:5:share").await.privately_says("already shared");
    press(&alice, 401, "1:daily:20819:5:share").await.says("2027-01-01").says("try 2 of 3");
    press(&carol, 400, &format!("1:puzzle:{practice}:b2")).await.says("Solved");
    press(&bob, 400, "1:ranking:1:classic").await.says("**1.** <@201>").says("2W 0L 1D");
    press(&bob, 400, "1:help:admins").await.says("/ttt-settings");
    assert!(world.export().await.iter().any(|game| game["rules"] == "4x4 win XX/XX lose 3"));
    let admin = Person { guild: Some(301), is_admin: true, ..alice };
    admin.types("/ttt-settings").await.says("日本語");
    let settings = admin.types("/ttt-settings language:en-US").await;
    settings.says("🐱").says("<#410>").says("Staff").says("Big").says("Quiet: on");
}

#[tokio::test]
async fn turns_that_are_running_in_format_2_keep_their_time() {
    let mut world = World::new().await;
    world.database.load_format(2).await;
    // Server 300 is on shard 0 of any number. Two processes overlap, and the turn began in the first span.
    let spans = "DELETE FROM uptime; INSERT INTO uptime VALUES (1, 0, 0, 50000), (1, 0, 1000000, 1100000), \
                     (1, 0, 1060000, 1090000), (2, 0, 1080000, 1140000), (2, 1, 1140000, 1500000), (3, 0, 2000000, 2080000); \
                 UPDATE matches SET turn_began_at = 1020000, seconds = 600 WHERE channel = 401; \
                 UPDATE matches SET turn_began_at = 1020000, seconds = 100 WHERE channel = 402";
    world.database.execute(spans).await;
    world.discord.change(|state| state.last_id = 2_000_000);
    let [alice, _, carol] = world.people();
    let (used, started_over) = (FairTime::from_now(400), FairTime::from_now(100));
    for _ in 0..2 {
        world.start().await;
        let left = used.check(&alice.in_channel(401)).await;
        assert!(left < 420, "{left}");
        // It cannot have used more than it had, so its date was wrong.
        started_over.check(&carol.in_channel(402)).await;
        world.stop().await;
    }
}

#[tokio::test]
async fn what_format_2_still_owed_is_delivered() {
    let mut world = World::new().await;
    world.database.load_format(2).await;
    let owed = "UPDATE matches SET board = 11, shown = 6, owed = 7, reminder = 12, reminded = 6, outdated = '13' \
                    WHERE channel = 400 AND x = 201; \
                UPDATE offers SET message = 14, shown = 1, owed = 2 WHERE state = 'accepted'; \
                UPDATE posts SET message = NULL, shown = 0, owed = 1 WHERE topic = 'season'";
    world.database.execute(owed).await;
    let [board, reminder, outdated, offer] = [(11, 400), (12, 400), (13, 400), (14, 401)]
        .map(|(id, channel)| Message { id, channel, ..Message::default() });
    world.discord.change(|state| {
        state.last_id = 2_000_000;
        for old in [&board, &reminder, &outdated, &offer] {
            state.keep(old.clone());
        }
    });
    world.start().await;

    world.discord.shows(&board, "🏆 <@201>").await;
    world.discord.shows(&offer, "take back a move").await;
    let is_right = |state: &State| matches!(&state.public(400)[..], [_, season] if season.content.contains("Season 1 is over"));
    world.discord.until_true("the board and the season's end, and nothing else", is_right).await;
    world.stop().await;
    assert_eq!(
        world.database.number("SELECT CAST(SUM(is_owed) AS BIGINT) FROM messages WHERE channel < 404").await,
        0
    );
}

#[tokio::test]
async fn format_1s_draws_get_their_reasons_and_its_challenges_a_clock() {
    let world = World::new().await;
    world.database.load_format(1).await;
    let copy = |id, plies: usize| {
        let moves = vec!["a1"; plies].join(" ");
        format!(
            "INSERT INTO matches (id, version, channel, bot_present, locale, seconds, mode, state, moves, x_wins, o_wins, draws, ended_at) \
             VALUES ({id}, 1, 1, 1, '', 1, 'vanish', 'draw', '{moves}', 0, 0, 0, 1)"
        )
    };
    world.database.execute(&[copy(1, 99), copy(2, 100)].join("; ")).await;
    world.succeeds(&["migrate"]).await;

    for rows in [
        "id = 1 AND draw_reason = 'repetition'",
        "id = 2 AND draw_reason = 'limit'",
        "id > 2 AND draw_reason = 'full'",
        "state = 'challenge' AND turn_seconds = 600",
    ] {
        assert_eq!(
            world.database.number(&format!("SELECT COUNT(*) FROM matches WHERE {rows}")).await,
            1,
            "{rows}"
        );
    }
}

#[tokio::test]
async fn format_2s_streaks_stay_as_they_were_and_its_puzzle_in_a_dropped_mode_is_still_served() {
    let (day, mut world) = (today().await, World::new().await);
    world.database.load_format(2).await;
    let results =
        [(202, 4, "solved"), (202, 2, "solved"), (202, 1, "solved"), (203, 1, "solved"), (203, 0, "refuted")];
    let rows =
        results.map(|(player, ago, state)| format!("({player}, {}, 9, 3, '{state}', '', 300, 1)", day - ago));
    world.database.execute(&format!("INSERT INTO attempts VALUES {}", rows.join(", "))).await;
    world.store_puzzle(day, "'vanish', 'a1 b2 c3 a2 c2 c1', '', 2").await;
    world.start().await;

    let [alice, bob, _] = world.people();
    bob.types("/ttt stats").await.says("2 now, 2 at best");
    alice.types("/ttt stats").await.says("0 now, 1 at best");
    bob.types("/ttt daily").await.says("Vanish");
    Person { is_admin: true, ..bob }.types("/ttt-settings daily_channel:420").await;
    let post = world.discord.until("the post", |state| state.public(420).pop()).await;
    assert!(post.content.ends_with("Longest streaks: <@202>\u{a0}**2**"), "{post}");
}

/// On a message from before the upgrade.
async fn press_old(person: &Person, id: &str) -> Message {
    let old = Message { id: 5, channel: person.channel, ..Message::default() };
    person.discord.change(|state| state.keep(old.clone()));
    person.send_button_id(&old, id).reply().await
}
