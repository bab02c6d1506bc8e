//! Reaching any game with taps: the menus, help's Play button, and the server's default mode.

use crate::fake::{Fault, Install, Message, Person, Route};
use crate::harness::arena::pair;
use crate::harness::{ALICE, BOB, World, X_WINS, begin, play, take_turns};

const DAY: i64 = 24 * 60 * 60;

fn admin(person: &Person) -> Person {
    Person { is_admin: true, ..person.clone() }
}

async fn win_gravity(x: &Person, o: &Person) -> Message {
    take_turns(x, o, begin(x, o, "gravity").await, "a b a b a b a").await
}

#[tokio::test]
async fn only_its_author_changes_a_challenge_and_the_game_has_the_new_terms() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let first = alice.picks("Play tic-tac-toe", BOB).await;
    assert!(first.menu("hard").is_none());
    for (other, value) in [(&bob, "gravity"), (&carol, "1d")] {
        other.chooses(&first, value).await.privately_says("Only <@201> can change");
    }

    let changed = alice.chooses(&alice.chooses(&first, "gravity").await, "1d").await;
    assert_eq!(changed.says("**Gravity**").says("1 day for each move").id, first.id);
    assert!(changed.seconds_left() > DAY - 60);
    assert_eq!(alice.chooses(&changed, "gravity").await.rows, changed.rows, "the same terms void no click");
    assert_eq!([Route::Callback, Route::TokenEdit].map(|route| world.discord.count(route)), [6, 0]);

    world.crash().await;
    let board = bob.presses(&changed, "Accept").await;
    assert!(board.says("· Gravity").seconds_left() > DAY - 60 && board.menus.is_empty());
    assert_eq!(alice.chooses(&changed, "big").await.says("· Gravity").id, board.id);
}

#[tokio::test]
async fn nobody_is_seated_on_terms_that_they_did_not_see() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    for (channel, value) in [(401, "ultimate"), (402, "30s")] {
        let [alice, bob] = [&alice, &bob].map(|person| person.in_channel(channel));
        let seen = alice.types("/ttt start").await;
        let changed = alice.chooses(&seen, value).await;
        bob.presses(&seen, "Join").await.privately_says("has just been changed");
        bob.presses(&changed, "Join").await.says("to move");
    }
}

#[tokio::test]
async fn under_a_user_install_an_outdated_accept_shows_terms_that_never_arrived() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people().map(|person| Person { install: Install::User, ..person });
    let seen = alice.types("/ttt start").await;
    world.discord.change(|state| {
        state.expire_tokens();
        state.faults.plan(Route::Callback, Fault::RateLimit(std::time::Duration::from_secs(30)));
    });
    alice.send_choice(&seen, "big");
    world.bot().logs("no route is left").await;

    let shown = bob.presses(&seen, "Join").await;
    assert_eq!(shown.says("wants to play").says("**Big**").id, seen.id);
    bob.presses(&shown, "Join").await.says("· Big");
}

#[tokio::test]
async fn from_help_any_mode_and_level_is_a_few_taps_away() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let open = alice.presses(&alice.types("/ttt help").await, "Play").await;
    assert!(!open.private);
    let open = alice.chooses(&open, "ultimate").await;
    bob.chooses(&open, "hard").await.privately_says("someone else");
    alice.chooses(&open, "hard").await.says("Ultimate · Hard");

    let open = bob.chooses(&bob.types("/ttt start").await, "vanish").await;
    bob.presses(&open, "Play the computer").await.says("Vanish · Medium");
}

#[tokio::test]
async fn helps_commands_can_be_tapped_on_every_process() {
    let mut world = World::new().await;
    world.discord.change(|state| state.shards = 2);
    for shard in [0_u64, 1] {
        world.set("TTT_SHARDS", &format!("{shard}/2"));
        world.start().await;
        let alice = Person { guild: Some(300 + (shard << 22)), ..world.discord.person(ALICE) };
        let mut help = alice.types("/ttt help").await;
        // The ids come a moment after the connection.
        while !help.content.contains("</") {
            help = alice.types("/ttt help").await;
        }
        help.says("</ttt start:600> Challenge");
        alice.presses(&help, "For admins").await.says("</ttt-settings:601>").says("</ttt-admin exclude:602>");
        world.stop().await;
    }
}

#[tokio::test]
async fn between_people_a_finished_boards_menu_offers_a_rematch_in_that_mode() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let won = play(&alice, &bob, X_WINS).await;
    assert!(won.menu("hard").is_none());
    carol.chooses(&won, "big").await.privately_says("not playing in this game");

    alice.chooses(&won, "big").await.says("<@201> wants a rematch in **Big**");
    // Bob had not seen that yet, so his press asks for the game that they have just played.
    let countered = bob.presses(&won, "🔁").await;
    assert_eq!(countered.says("<@202> wants a rematch.").id, won.id);
    let offered = alice.chooses(&countered, "gravity").await;
    assert_eq!(alice.presses(&offered, "🔁").await.content, offered.content);

    world.crash().await;
    bob.presses(&offered, "🔁").await.says("<@202> vs 🔵 <@201> · Gravity").says("Series");
    assert!(world.discord.shows(&won, "The rematch is below").await.menus.is_empty());
}

#[tokio::test]
async fn against_the_computer_a_mode_or_a_level_starts_at_once() {
    let world = World::running().await;
    let [alice, ..] = world.people();
    alice.presses(&alice.types("/ttt start level:easy first:me").await, "a1").await;
    let lost = alice.types("/ttt resign").await;
    let next = alice.chooses(&lost, "gravity").await;
    alice.presses(next.says("Gravity · Easy").says("Series"), "a").await;

    let harder = alice.chooses(&alice.types("/ttt resign").await, "hard").await;
    assert!(!harder.says("Gravity · Hard").content.contains("Series"));
    alice.chooses(&lost, "expert").await.privately_says("already started");
}

#[tokio::test]
async fn the_leaderboard_opens_on_the_mode_that_is_played_there() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    alice.types("/ttt leaderboard").await.says("Classic\nNobody");
    play(&alice, &carol, X_WINS).await;
    for _ in 0..2 {
        win_gravity(&bob, &alice).await;
    }

    let gravity = alice.types("/ttt leaderboard").await;
    let classic = carol.chooses(gravity.says("Gravity\n**1.** <@202>"), "classic").await;
    assert_eq!(classic.says("Classic\n**1.** <@201>").says("<@203>, your rank is 2").id, gravity.id);
    bob.chooses(bob.chooses(&classic, "big").await.says("Nobody"), "gravity").await.says("**1.** <@202>");

    admin(&alice).presses(&admin(&alice).types("/ttt-admin new-season").await, "Start the new season").await;
    let past = alice.types("/ttt leaderboard season:1").await;
    alice.chooses(past.says("Gravity · Season 1"), "classic").await.says("Classic · Season 1");
}

#[tokio::test]
async fn the_default_mode_serves_wherever_none_is_named() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, X_WINS).await;
    admin(&alice).types("/ttt-settings default_mode:gravity").await.says("none is named: Gravity");
    admin(&alice).types("/ttt-settings turn_seconds:90").await.says("none is named: Gravity");
    world.crash().await;

    for (channel, command) in
        (401..).zip(["start", "start level:easy", "start private:true", "arena", "leaderboard"])
    {
        alice.in_channel(channel).types(&format!("/ttt {command}")).await.says("Gravity");
    }
    alice.picks("Play tic-tac-toe", BOB).await.says("Gravity");
    bob.presses(&bob.types("/ttt help").await, "Play").await.says("Gravity");
    alice.types("/ttt start mode:classic").await.says("Classic");
    Person { guild: Some(301), channel: 410, ..alice }.types("/ttt start").await.says("Classic");
}

#[tokio::test]
async fn a_choice_that_no_menu_offers_is_refused() {
    let world = World::running().await;
    let [alice, ..] = world.people();
    let open = alice.types("/ttt start").await;
    for values in [&[][..], &["chess"], &["big", "gravity"], &["big:0"]] {
        let data =
            serde_json::json!({ "component_type": 3, "custom_id": open.menus[0].id, "values": values });
        alice.send(3, &data, Some(&open)).reply().await.privately_says("don't know that button");
    }
}

#[tokio::test]
async fn the_first_board_explains_its_mode_and_later_ones_offer_a_draw() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let first = begin(&alice, &bob, "gravity").await;
    carol.presses(&first, "How to play").await.privately_says("`a` to `d` are the four columns");
    assert!(first.button("Offer draw").is_none());

    let board = take_turns(&alice, &bob, first, "d d").await;
    carol.presses(&board, "Offer draw").await.privately_says("not playing");
    let offer = alice.presses(&board, "Offer draw").await;
    assert!(offer.id != board.id && !offer.private && offer.pinged == [BOB]);
    let board = alice.presses(&board, "c").await;
    assert_eq!(bob.presses(&board, "Offer draw").await.says("by agreement").id, board.id);
    world.discord.shows(&offer, "accepted").await;

    let solo = carol.presses(&carol.types("/ttt start level:expert first:me").await, "b2").await;
    assert_eq!(carol.presses(&solo, "Offer draw").await.says("by agreement").id, solo.id);
}

#[tokio::test]
async fn on_an_arena_seat_the_draw_button_posts_nothing() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let seats = pair(&carol.types("/ttt arena").await, [&alice, &bob]).await;
    let (x, o, first) =
        if seats[0].awaits(ALICE) { (&alice, &bob, &seats[0]) } else { (&bob, &alice, &seats[1]) };
    x.presses(first, "b2").await;
    let seat = o.presses(&o.seat("`b2`").await, "a1").await;
    assert_eq!(o.presses(&seat, "Offer draw").await.says("You have offered").id, seat.id);
    x.presses(&x.seat("offers a draw").await, "Accept").await.privately_says("by agreement");
    assert_eq!(world.discord.read(|state| state.public(400).len()), 1);
}
