//! `ttt-bot referee` and `ttt-bot solve`.

use serde_json::{Value, json};

use crate::harness::World;

#[tokio::test]
async fn the_referee_names_the_winner_and_the_pattern_with_no_settings() {
    let world = World::on_sqlite().await;
    std::fs::write(world.folder().join(".env"), "not a 'setting").unwrap();
    for (arguments, answer) in [
        (&[".O..O..O."][..], "O has won.\n^.([^.])..\\1..\\1.$ matches O at b1 b2 b3\n"),
        (&["..XXX...."], "Nobody has won: no pattern matches.\n"),
        (
            &["xxx/.../...", "--rules", "misere"],
            "O has won.\n^([^.])\\1\\1......$ matches X at a1 b1 c1, which loses\n",
        ),
        (
            &["X..X........X..X", "--rules", "4x4 win XX/XX wrap"],
            "X has won.\n^([^.])..\\1.{8}\\1..\\1$ matches X at a1 d1 a4 d4\n",
        ),
        (&["--rules", "3x3 win XX....... lose .......XX"], "^([^.])\\1.......$\n^.......([^.])\\1$  loses\n"),
    ] {
        assert_eq!(world.succeeds(&[&["referee"], arguments].concat()).await, answer);
    }
    let both = world.succeeds(&["referee", "XXX...OOO"]).await;
    assert!(both.starts_with("Patterns match for both sides") && both.lines().count() == 3, "{both}");
    assert_eq!(world.succeeds(&["referee"]).await.lines().count(), 8);
}

#[tokio::test]
async fn solve_prints_the_rules_the_value_and_a_move_that_keeps_it() {
    let world = World::on_sqlite().await;
    let solve = async |arguments: &[&str]| -> Value {
        serde_json::from_str(&world.succeeds(&[&["solve"], arguments].concat()).await).unwrap()
    };
    assert_eq!(
        solve(&["3×3 WIN 3", "a1"]).await,
        json!({ "rules": "3x3 win 3", "value": "draw", "best": "b2" })
    );
    assert_eq!(
        solve(&["gravity"]).await,
        json!({ "rules": "7x6 win 4 gravity", "value": "x", "best": "d6" })
    );
    assert_eq!(
        solve(&["4x4 win 2 gravity", "a", "4", "a3"]).await,
        json!({ "rules": "4x4 win 2 gravity", "value": "x", "best": null })
    );
    let won = solve(&["4x3 win 3"]).await;
    assert_eq!(solve(&["4x3 win 3", won["best"].as_str().unwrap()]).await["value"], "x");
    let unproved = solve(&["wide", "--seconds", "0.2"]).await;
    assert!(unproved["value"].is_null() && unproved["best"].as_str().unwrap().ends_with('6'), "{unproved}");
}

#[tokio::test]
async fn a_wrong_argument_is_named() {
    let world = World::on_sqlite().await;
    for (arguments, cause) in [
        (&["referee", "XXX"][..], "it has 3 cells, where these rules have 9"),
        (&["referee", "XXX..0..."], "'0' is not"),
        (&["referee", "--rules", "3x3 win 4"], "`4` does not fit the board. An example: 4x4"),
        (&["solve", "3x3 wim 3"], "`wim` is not a shape"),
        (&["solve", "classic", "a1", "1"], "cannot play \"1\": the cell is taken"),
        (&["solve", "mini", "f"], "cannot play \"f\": the cell is off the board"),
        (&["solve", "mini", "--seconds", "nan"], "a number of seconds"),
    ] {
        let output = world.run(arguments).await;
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}
