//! Points, places and the podium.

use futures_util::future::join_all;

use crate::fake::Person;
use crate::harness::arena::{end, pair, play_out, podium};
use crate::harness::{ALICE, BOB, CAROL, DRAW, World, X_WINS, play};

#[tokio::test]
async fn an_arena_pairs_scores_and_ends_on_a_podium() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let standings = carol.types("/ttt arena").await;
    assert!((880..=900).contains(&standings.says("Press **Play**").seconds_left()) && !standings.private);
    pair(&standings, [&alice, &bob]).await;
    let won = play_out([&alice, &bob], X_WINS).await;

    // The two who have just met wait, and the newcomer gets the one with her score.
    alice.presses(&won, "Next game").await;
    bob.presses(&bob.seat("🏆").await, "Next game").await;
    carol.presses(&standings, "Play").await;
    let (opponent, other) =
        if carol.seat("to move").await.mentions().contains(&BOB) { (&bob, &alice) } else { (&alice, &bob) };
    other.presses(&standings, "My place").await.privately_says("are in the queue");
    end(&carol, &standings).await.says("Nobody more");
    other.seat("last games").await.says("Place");
    world.discord.person(204).presses(&standings, "Play").await.privately_says("has ended");
    let last_games = world.discord.shows(&standings, "last games").await;
    carol.presses(&last_games, "Play").await.privately_says("to move");

    assert!(play_out([opponent, &carol], DRAW).await.button("Next game").is_none());
    let podium = podium(&carol).await;
    podium.says(&standings.link()).says("🥇 <@201>").says("🥈 <@203>").says("🥉 <@202>");
    assert_eq!(
        (podium.content.contains("<@203> is ahead of <@202>: fewer games"), &*podium.pinged),
        (opponent.id == BOB, &[ALICE][..])
    );
    carol.seat("The arena is over").await.says("Place 2 of 3");
    world.discord.shows(&standings, "final standings").await;
    bob.types("/ttt stats player:201").await.says("Arenas won: 1");
    assert!(!bob.types("/ttt stats").await.content.contains("Arenas"));
    play(&alice, &bob, X_WINS).await;
    let games = world.export().await;
    assert!(
        games[0]["arena"].is_string()
            && games[0]["arena"] == games[1]["arena"]
            && games[2]["arena"].is_null()
    );
    assert_eq!(world.database.number("SELECT COUNT(*) FROM meetings").await, 0);
}

#[tokio::test]
async fn dodging_gives_the_opponent_two_points_and_changes_no_record() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let standings = alice.types("/ttt arena").await;
    pair(&standings, [&alice, &bob]).await;
    play_out([&alice, &bob], "a1").await;
    let question = bob.presses(&bob.seat("`a1`").await, "Resign").await;
    bob.presses(question.says("opponent will win"), "Resign").await.says("Place 2 of 2 · **0** pts · 0W 1L");
    alice.seat("🏆 <@201>").await.says("resigned").says("Not rated").says("**2** pts");

    // He has not had O by dodging it. This time he never moves.
    bob.presses(&standings, "Play").await;
    carol.presses(&standings, "Play").await;
    assert_eq!(carol.seat("to move").await.mentions()[..2], [CAROL, BOB]);
    world.shorten_turns(400, 1).await;
    play_out([&carol, &bob], "a1").await;
    carol.seat("🏆 <@203>").await.says("ran out of time").says("**2** pts");

    world.discord.person(204).presses(&standings, "Play").await;
    let now = world.discord.shows(&standings, "<@204>").await;
    assert_eq!(now.mentions(), [ALICE, CAROL, BOB, 204]);
    let stats = alice.types("/ttt stats player:202").await;
    assert!(!stats.says("No finished games").content.contains("Against") && world.export().await.is_empty());
    end(&alice, &standings).await;
    podium(&alice).await.says("<@201> is ahead of <@203>: joined first");
}

#[tokio::test]
async fn two_alone_meet_again_after_a_wait() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let standings = alice.types("/ttt arena").await;
    pair(&standings, [&alice, &bob]).await;
    alice.presses(&play_out([&alice, &bob], X_WINS).await, "Next game").await;
    bob.presses(&bob.seat("🏆").await, "Next game").await;
    world.discord.shows(&standings, "In the queue: 2").await;
    assert_eq!(alice.seat("to move").await.mentions()[..2], [BOB, ALICE]);
    let [ended, began] = ["MAX(ended_at)", "MAX(id) >> 20"].map(|time| format!("SELECT {time} FROM matches"));
    assert!(world.database.number(&began).await - world.database.number(&ended).await >= 15_000);
}

#[tokio::test]
async fn forgetting_and_excluding_work_in_mid_arena() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let (dave, admin) = (world.discord.person(204), Person { is_admin: true, ..world.discord.person(299) });
    let standings = alice.types("/ttt arena").await;
    pair(&standings, [&alice, &bob]).await;
    play_out([&alice, &bob], "a1 a2").await;
    pair(&standings, [&carol, &dave]).await;
    carol.presses(&play_out([&carol, &dave], X_WINS).await, "Next game").await;
    world.discord.shows(&standings, "**1.** <@203>").await;

    world.succeeds(&["forget", "--user", "201"]).await;
    bob.seat("🏆 <@202>").await;
    let traces = "SELECT (SELECT COUNT(*) FROM entrants WHERE 201 IN (player, last_opponent)) \
                  + (SELECT COUNT(*) FROM meetings WHERE 201 IN (player, opponent)) \
                  + (SELECT COUNT(*) FROM arenas WHERE starter = 201)";
    assert_eq!(world.database.number(traces).await, 0);
    admin.types("/ttt-admin exclude player:203").await;
    carol.presses(&carol.seat("not in the queue").await, "Play").await.privately_says("excluded you");
    assert_eq!(world.discord.shows(&standings, "**1.** <@202> · **2**").await.mentions(), [BOB, 204]);
    pair(&standings, [&bob, &dave]).await;

    admin.types("/ttt-admin include player:203").await;
    carol.presses(&standings, "My place").await.says("not in the queue").says("**2** pts");
    admin.types("/ttt-admin exclude player:203").await;
    // Someone who is excluded in mid-game can still finish it.
    admin.types("/ttt-admin exclude player:204").await;
    dave.presses(&standings, "Play").await.says("to move");
    dave.types("/ttt resign").await.says("🏆 <@202>");
    end(&admin, &standings).await;
    assert_eq!(podium(&admin).await.mentions(), [BOB]);

    world.succeeds(&["forget", "--server", "300"]).await;
    for table in ["arenas", "entrants", "messages", "ratings", "exclusions"] {
        assert_eq!(world.database.number(&format!("SELECT COUNT(*) FROM {table}")).await, 0, "{table}");
    }
}

#[tokio::test]
async fn an_arena_takes_200_people_and_each_gets_a_board() {
    let world = World::running().await;
    let standings = world.discord.person(ALICE).types("/ttt arena clock:5m").await;
    let mut seated = Vec::new();
    for batch in (1000..1210).map(|id| world.discord.person(id)).collect::<Vec<_>>().chunks(30) {
        let replies = join_all(batch.iter().map(|person| person.presses(&standings, "Play"))).await;
        seated.extend(replies.into_iter().filter(|reply| !reply.content.contains("is full (200")));
    }
    assert_eq!(seated.len(), 200);
    for seat in &seated {
        world.discord.shows(seat, "to move").await;
    }
    world.discord.shows(&standings, "Players: 200").await;
    assert_eq!(world.discord.read(|state| (state.public(400).len(), state.limited_requests())), (1, 0));

    // An exclusion frees a place, and undoing it shuts nobody out.
    let admin = Person { is_admin: true, ..world.discord.person(299) };
    admin.types("/ttt-admin exclude player:1000").await;
    world.discord.person(2000).presses(&standings, "Play").await.says("are in the queue");
    admin.types("/ttt-admin include player:1000").await;
    world.discord.person(2000).presses(&standings, "Play").await.says("are in the queue");
    world.discord.person(2001).presses(&standings, "Play").await.says("is full");
}
