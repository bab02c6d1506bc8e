//! Finding a game, typing its rules, and learning whether it is fair.

use crate::fake::Person;
use crate::harness::{World, begin_with, take_turns};

const OFFERED: [&str; 5] =
    ["5x5 win 4 lose 3", "4x4 win 4 wrap", "5x4 win 4 gravity", "9x6 win 4 gravity", "5x5 win XX/XX"];

async fn values(person: &Person, typed: &str) -> Vec<String> {
    person.completes("start", "rules", typed).await.into_iter().map(|[_, value]| value).collect()
}

#[tokio::test]
async fn suggestions_are_the_named_games_and_then_those_that_the_server_has_played() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    assert_eq!(values(&alice, "").await, OFFERED);

    for (rules, channel) in ["3x3 win XXX", "torus", "4x4 lose 3", "3x3 win xxx"].into_iter().zip(500..) {
        begin_with(&alice.in_channel(channel), &bob.in_channel(channel), &format!("rules:{rules}")).await;
    }
    carol.types("/ttt start rules:3x3 win XX/XX private:true first:me").await;
    bob.types("/ttt start rules:3x3 lose XX/XX").await;
    assert_eq!(values(&bob, "").await, [&OFFERED[..], &["3x3 win XXX", "4x4 lose 3"]].concat());
    assert_eq!(values(&Person { guild: Some(301), ..bob.clone() }, " ").await, OFFERED);
    assert_eq!(values(&bob, "lose").await, ["5x5 win 4 lose 3", "4x4 lose 3"]);

    let [[label, _]] = &bob.completes("arena", "rules", "SQUAV").await[..] else { panic!("not one") };
    assert_eq!(label, "Squava: four in a row wins, but three loses · 5x5 win 4 lose 3");
    // Discord sends the label of a suggestion that was picked and then edited.
    let data = serde_json::json!({ "id": "600", "name": "ttt", "type": 1, "options": [
        { "name": "start", "type": 1, "options": [{ "name": "rules", "type": 3, "value": label }] }] });
    alice.send(2, &data, None).reply().await.says("**Squava**");
}

#[tokio::test]
async fn while_rules_are_typed_the_bot_spells_them_or_says_what_is_wrong() {
    let world = World::running().await;
    let [alice, _, _] = world.people();
    assert_eq!(values(&alice, "4×4  WIN x./xx/x.").await, ["4x4 win XXX/.X."]);
    for (typed, problem) in [
        ("5x5", "After 5x5, add win or lose"),
        ("5x5 wim 4", "wim is not a shape"),
        ("7x6 win 4", "7x6 must be from 3x3 to 5x5, or to 9x7 with gravity"),
        ("chess", "chess is not a board's size"),
        (&"é".repeat(100), "ééé… is not a board's size"),
    ] {
        let [label, value] = alice.completes("start", "rules", typed).await.pop().unwrap();
        assert!(label.contains(problem) && value == typed, "{label}");
    }
    assert!(alice.completes("start", "rules", &"5".repeat(6000)).await[0][0].contains("100 characters"));
}

#[tokio::test]
async fn a_mistake_is_refused_privately_with_its_word_and_an_example() {
    let world = World::running().await;
    let [alice, _, _] = world.people();
    for (rules, word) in [
        ("win 4", "`win` is not a board's size"),
        ("6x6 win 4", "`6x6` must be from"),
        ("5x5 win 4 Gravty", "`Gravty` is not a shape"),
        ("5x5 4", "`4` needs `win` or `lose`"),
        ("5x5 win 4 lose", "`lose` needs a shape"),
        ("5x5 wrap", "After `5x5`"),
        ("5x5 win 1", "`1` must have 2 to 7 cells"),
        ("3x3 win XXXX", "`XXXX` does not fit"),
        ("3x3 win ^(X+)+$", "`^(X+)+$` is not a pattern"),
        ("5x5 win 2 3 4 5 lose 2 3 4 5 XX", "`XX` is one shape too many"),
        (
            "9x7 win X……X///X……X X……X////X……X X……X/////X……X X……X//////X……X X……X//X……X gravity",
            "100 characters",
        ),
        ("3x3 win `<@202>**@everyone", "`‹@202>**@everyone` is not"),
    ] {
        for command in ["start", "arena"] {
            let refusal = alice.types(&format!("/ttt {command} rules:{rules}")).await;
            assert!(refusal.privately_says(word).says("Example: `").mentions().is_empty());
        }
    }
    alice.types("/ttt start mode:big rules:squava").await.privately_says("Leave out one");
    alice.types("/ttt start rules:squava rated:true").await.privately_says("not rated");
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches").await, 0);
}

#[tokio::test]
async fn rules_that_equal_a_mode_are_that_mode() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = begin_with(&alice, &bob, "rules:3×3 win XXX X../.X./..X").await;
    take_turns(&alice, &bob, board, "a1 a2 b1 b2 c1").await.says("Classic").says("≈1662");
    let exported = &world.export().await[0];
    assert_eq!((&exported["mode"], &exported["rules"]), (&"classic".into(), &serde_json::Value::Null));
}

#[tokio::test]
async fn a_challenge_says_what_best_play_gives_only_where_that_is_proved() {
    let mut world = World::running().await;
    let [alice, _, _] = world.people();
    for (rules, verdict) in [
        ("3x3 win 3 wrap", "⚖️ ❌, who moves first, wins by force."),
        ("3x3 lose 2", "⚖️ ⭕, who moves second, wins by force."),
        ("4x4 win 4", "⚖️ A fair game: best play draws."),
    ] {
        let challenge = alice.types(&format!("/ttt start rules:{rules}")).await;
        challenge.says(verdict).says("Unrated");
        world.crash().await;
        let slower = alice.chooses(&challenge, "1h").await;
        let unproved = alice.chooses(slower.says(verdict).says(&format!("`{rules}`")), "wide").await;
        assert!(!unproved.says("**Wide gravity**").content.contains('⚖'), "{unproved}");
        alice.presses(&unproved, "Cancel").await;
    }
}

#[tokio::test]
async fn the_menus_offer_the_named_games_and_lead_back_to_a_rated_mode() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let challenge = alice.chooses(&alice.types("/ttt start opponent:202 first:me").await, "squares").await;
    let board = bob.presses(challenge.says("🟨🟨\n🟨🟨\n"), "Accept").await;
    let won = take_turns(&alice, &bob, board, "a1 e5 b1 e3 a2 c5 b2").await;
    let offer = bob.chooses(won.says("wins by completing a shape"), "mini").await;
    world.crash().await;
    let board = alice.presses(offer.says("a rematch in **Mini gravity**"), "🔁").await;
    assert_eq!((board.rows[0].len(), board.grid().len()), (5, 20));
    bob.types("/ttt move cell:left").await.privately_says("from `a` to `e`, or a number from `1` to `5`");

    let won = take_turns(&bob, &alice, board, "a b a b a b a").await;
    let board = bob.presses(&alice.chooses(won.says("four in a row"), "classic").await, "🔁").await;
    take_turns(&alice, &bob, board, "a1 a2 b1 b2 c1").await.says("≈1662");
}
