//! A snapshot of each screen, as Discord receives it.

use futures_util::{StreamExt, stream};

use crate::fake::{Install, Message, Person};
use crate::harness::arena::play_out;
use crate::harness::puzzles::{OPEN_THREE, solve, today};
use crate::harness::{DRAW, World, X_WINS, begin, play, press_in_turn, save_screens, take_turns};

/// O takes the top left board, and is then sent there.
const ULTIMATE: &str = "a1 b1 d1 c1 g1 a2 a4 b2 d4 c2 g4";

/// A random game with a drawn board in it: its last free choice, and its end.
async fn late_ultimate(x: &Person, o: &Person) -> (Message, Message) {
    let (mut board, mut rng) = (begin(x, o, "ultimate").await, fastrand::Rng::with_seed(6));
    let mut free_choice = board.clone();
    while !board.is_over() {
        if board.keys().iter().all(|key| !key.is_ascii()) {
            free_choice = board.clone();
        }
        board = press_in_turn([x, o], &board, rng.choice(board.keys()).unwrap()).await;
    }
    assert!(board.winner().is_some() && free_choice.grid().contains('#'));
    (free_choice, board)
}

/// By its place, since its label depends on the language.
async fn press(person: &Person, message: &Message, row: usize, column: usize) -> Message {
    person.send_button_id(message, &message.rows[row][column].id).reply().await
}

/// Terms, offers, help from the computer, and finding it all again.
async fn slow_games(world: &World) -> Vec<(&'static str, Message)> {
    let [alice, bob, _] = world.people().map(|person| Person {
        guild: Some(301),
        channel: 401,
        install: Install::User,
        ..person
    });
    let challenge = alice.types("/ttt start opponent:202 first:me clock:1d rated:false").await;
    let board = take_turns(&alice, &bob, press(&bob, &challenge, 0, 0).await, "b2 a1").await;
    let (undo, busy) = (bob.types("/ttt undo").await, bob.types("/ttt start opponent:201 clock:1h").await);
    let (declined, draw) = (press(&alice, &undo, 0, 1).await, alice.types("/ttt draw").await);
    let elsewhere = alice.in_channel(402);
    let against_computer =
        elsewhere.presses(&elsewhere.types("/ttt start level:expert first:me").await, "a1").await;
    let hint = press(&elsewhere, &elsewhere.presses(&against_computer, "b1").await, 3, 2).await;
    let assisted = elsewhere.types("/ttt undo").await;
    let games = alice.types("/ttt games").await;
    press(&bob, &draw, 0, 0).await;
    let agreed = world.discord.shows(&board, "🤝").await;
    vec![
        ("slow challenge", challenge),
        ("already playing", busy),
        ("undo offer", undo),
        ("undo declined", declined),
        ("draw offer", draw),
        ("agreed", agreed),
        ("hint", hint),
        ("assisted", assisted),
        ("games", games),
    ]
}

/// Menus, several games in a channel, and a quiet server.
async fn busy_channel(world: &mut World) -> Vec<(&'static str, Message)> {
    let [alice, bob, carol] =
        world.people().map(|person| Person { guild: Some(304), channel: 406, ..person });
    let seen = alice.types("/ttt start opponent:202 first:me").await;
    let changed = alice.chooses(&alice.chooses(&seen, "gravity").await, "1d").await;
    let outdated = press(&bob, &seen, 0, 0).await;
    let first = press(&bob, &changed, 0, 0).await;
    let how = press(&bob, &first, 2, 1).await;
    let board = take_turns(&alice, &bob, first.clone(), "a b a b a b").await;
    let private = alice.types("/ttt start private:true mode:ultimate level:hard first:me").await;
    let which = alice.types("/ttt resign").await;
    carol.types("/ttt start opponent:202 mode:big").await;
    // After a restart, nobody is known to be looking at a board.
    world.stop().await;
    world.start().await;
    let offered = alice.chooses(&alice.presses(&board, "a").await, "vanish").await;
    let is_ping = |message: &Message| message.content.contains('🔔') && message.nameless().is_empty();
    let ping = world.discord.until("a ping", |state| state.public(406).into_iter().find(is_ping)).await;
    let games = bob.types("/ttt games").await;
    let settings =
        Person { is_admin: true, ..carol.clone() }.types("/ttt-settings quiet:true default_mode:big").await;
    vec![
        ("changed challenge", changed),
        ("terms changed", outdated),
        ("gravity first", first),
        ("how to play", how),
        ("private", private),
        ("which", which),
        ("rematch in", offered),
        ("ping", ping),
        ("awaiting", games),
        ("quiet settings", settings),
        ("quiet result", play(&alice, &bob, X_WINS).await),
    ]
}

async fn own_games(world: &World) -> Vec<(&'static str, Message)> {
    let [alice, bob, _] = world.people().map(|person| Person { guild: Some(305), channel: 407, ..person });
    let challenge = alice
        .types("/ttt start opponent:202 first:me rules:3x3 win 3 XX/XX .XX/XX. X.X...X.X lose X.X wrap")
        .await;
    let wide = alice.chooses(&challenge, "wide").await;
    let board = press(&bob, &wide, 0, 0).await;
    let how = press(&bob, &board, 2, 1).await;
    let board = take_turns(&alice, &bob, board, "e e d f c b").await;
    let rematch = alice.chooses(&bob.types("/ttt resign").await, "squava").await;
    let squava = take_turns(&bob, &alice, press(&bob, &rematch, 0, 0).await, "a1 b3 b1 c3 d4 e2").await;
    let lost = take_turns(&bob, &alice, squava.clone(), "c1").await;
    vec![
        ("own challenge", challenge),
        ("wide challenge", wide),
        ("wide", board),
        ("own how to play", how),
        ("squava", squava),
        ("squava lost", lost),
        ("own refusal", alice.types("/ttt start rules:7x6 win 4").await),
        ("own arena", alice.types("/ttt arena rules:squares").await),
    ]
}

async fn arena(world: &World) -> Vec<(&'static str, Message)> {
    let [alice, bob, _] = world.people().map(|person| Person { guild: Some(302), channel: 403, ..person });
    let posted = async |text: &str| {
        let is_it = |message: &Message| message.content.contains(text) && message.nameless().is_empty();
        world.discord.until(text, |state| state.public(403).into_iter().find(is_it)).await
    };
    let opening = alice.types("/ttt arena").await;
    let queued = press(&alice, &opening, 0, 0).await;
    press(&bob, &opening, 0, 0).await;
    let (waiting, standings) = (bob.seat("⬜").await, posted("👀").await);
    let won = play_out([&alice, &bob], X_WINS).await;
    let (place, question) = (press(&alice, &won, 0, 0).await, press(&alice, &opening, 0, 2).await);
    press(&alice, &question, 0, 0).await;
    let later = alice.in_channel(413).types("/ttt arena starts_in:60 clock:2m").await;
    let signed_up = press(&bob.in_channel(413), &later, 0, 0).await;
    vec![
        ("arena sign-up", later),
        ("arena signed up", signed_up),
        ("arena", opening),
        ("arena queue", queued),
        ("arena standings", standings),
        ("arena waiting", waiting),
        ("arena won", won),
        ("arena place", place),
        ("arena end", question),
        ("podium", posted("🥇").await),
    ]
}

async fn puzzles(world: &World) -> Vec<(&'static str, Message)> {
    let [alice, bob, carol] =
        world.people().map(|person| Person { guild: Some(303), channel: 404, ..person });
    let day = today().await;
    world.store_puzzle(day, OPEN_THREE).await;
    let puzzle = alice.types("/ttt daily").await;
    let refuted = alice.presses(&puzzle, "a3").await;
    let solved = solve(&alice, &press(&alice, &refuted, 0, 0).await).await;
    let shared = press(&alice, &solved, 0, 0).await;
    for _ in 0..2 {
        bob.presses(&bob.types("/ttt daily").await, "e5").await;
    }
    let failed = bob.presses(&bob.types("/ttt daily").await, "a3").await;
    Person { is_admin: true, ..alice }.types("/ttt-settings daily_channel:405").await;
    let post = world
        .discord
        .until("the daily post", |state| state.public(405).pop().filter(|post| post.edits > 0))
        .await;
    let practice = carol.types("/ttt puzzle mode:classic").await;
    let chosen =
        "UPDATE practice SET mode = 'vanish', moves = 'a1 b2 c3 a2 c2 c1', solution = 'a3 a1 b3', win_in = 2";
    world.database.execute(&format!("{chosen}, stamp = 1")).await;
    let practice = carol.presses(&practice, practice.keys()[0]).await;
    vec![
        ("puzzle", puzzle),
        ("puzzle refuted", refuted),
        ("puzzle solved", solved),
        ("puzzle shared", shared),
        ("puzzle failed", failed),
        ("daily post", post),
        ("practice missed", carol.presses(&practice, "b1").await),
        ("practice", practice),
    ]
}

async fn tour(language: &str) -> Vec<(&'static str, Message)> {
    let mut world = World::with(&[("TTT_LANGUAGE", language)]).await;
    world.bot().logs("commands registered").await;
    let [alice, bob, carol] = world.people();
    let mut screens = vec![("empty leaderboard", alice.types("/ttt leaderboard").await)];
    let mut see = |name, message: Message| {
        assert!(message.nameless().is_empty(), "{name} would show a raw id");
        screens.push((name, message.clone()));
        message
    };

    let open = see("open challenge", alice.types("/ttt start mode:vanish").await);
    see("withdrawn", press(&alice, &open, 0, 2).await);
    let challenge = see("challenge", alice.types("/ttt start opponent:202 first:me").await);
    let board =
        see("classic", take_turns(&alice, &bob, press(&bob, &challenge, 0, 0).await, "a1 b1 b2 c3").await);
    see("refusal", bob.presses(&board, "c1").await);
    see("resign", press(&bob, &board, 3, 0).await);
    let won = see("won", take_turns(&alice, &bob, board, "a2 c2 a3").await);
    let why = see("why", carol.presses(&won, "🔍").await);
    let mistake = see("review", carol.presses(&why, "⚠️").await);
    see("review moves", carol.presses(&mistake, "📜").await);
    see("try it", carol.presses(&mistake, "🎯").await);
    see("try it again", carol.types("/ttt resign").await);
    see("rematch offer", bob.presses(&won, "🔁").await);
    let drawn = see("drawn", take_turns(&bob, &alice, alice.presses(&won, "🔁").await, DRAW).await);
    let why = see("why drawn", carol.presses(&drawn, "🔍").await);
    see("patterns", carol.presses(&why, "🔣").await);
    let double = play(&alice, &bob, "b1 b2 c1 c2 a2 b3 a3 c3 a1").await;
    see("why two lines", carol.presses(&double, "🔍").await);

    see("misere", take_turns(&alice, &bob, begin(&alice, &bob, "misere").await, "a1 a2 b1 b2 c1").await);
    see("vanish", take_turns(&alice, &bob, begin(&alice, &bob, "vanish").await, "a1 b1 c1 a2 c2 a3").await);
    see("resigned", bob.types("/ttt resign").await);
    let big =
        see("big", take_turns(&alice, &bob, begin(&alice, &bob, "big").await, "b2 a1 c3 a2 d4 a3").await);
    see("why big", carol.presses(&alice.presses(&big, "e5").await, "🔍").await);
    let corner = press(&alice, &begin(&alice, &bob, "ultimate").await, 0, 0).await;
    let free = see("ultimate free choice", take_turns(&alice, &bob, corner, ULTIMATE).await);
    let chosen = see("ultimate board chosen", press(&bob, &free, 2, 2).await);
    see("ultimate", bob.presses(&chosen, "h8").await);
    see("why ultimate", carol.presses(&bob.types("/ttt resign").await, "🔍").await);
    let (late, won) = late_ultimate(&alice, &bob).await;
    see("ultimate late", late);
    let won = see("ultimate won", won);
    see("why ultimate won", carol.presses(&won, "🔍").await);
    let gravity = begin(&alice, &bob, "gravity").await;
    let gravity =
        see("gravity", take_turns(&alice, &bob, gravity, "d d d d d d c e c c e b e e b f f").await);
    let won = see("gravity won", take_turns(&bob, &alice, gravity, "a f c a f").await);
    see("why gravity", carol.presses(&won, "🔍").await);

    see("computer", carol.presses(&carol.types("/ttt start level:expert first:me").await, "a1").await);
    see("unrated", carol.types("/ttt resign").await);
    see("stats", bob.types("/ttt stats player:201").await);
    see("computer stats", carol.types("/ttt stats").await);
    see("leaderboard", bob.types("/ttt leaderboard").await);
    let help = see("help", bob.types("/ttt help").await);
    for (name, row, column) in
        [("help modes", 0, 1), ("help cells", 0, 2), ("help rules", 1, 0), ("help admins", 1, 1)]
    {
        see(name, press(&bob, &help, row, column).await);
    }
    see("forget", bob.types("/ttt forget").await);
    let admin = Person { is_admin: true, ..alice.clone() };
    see("settings", admin.types("/ttt-settings turn_seconds:259200 x_mark:🐱 o_mark:🐸").await);
    see("own marks", take_turns(&alice, &bob, begin(&alice, &bob, "big").await, "b2 a1 c3 a2 d4").await);
    bob.types("/ttt resign").await;
    let gravity = begin(&alice, &bob, "gravity").await;
    let gravity = see("own marks gravity", take_turns(&alice, &bob, gravity, "a a b b c c").await);
    see("own marks won", alice.presses(&gravity, "d").await);

    see("excluded", admin.types("/ttt-admin exclude player:203").await);
    let question = see("new season", admin.types("/ttt-admin new-season").await);
    press(&admin, &question, 0, 0).await;
    let is_announcement = |message: &Message| message.content.contains('🏁') && message.nameless().is_empty();
    see(
        "season over",
        world
            .discord
            .until("the announcement", |state| state.public(400).into_iter().find(is_announcement))
            .await,
    );
    let others = [
        slow_games(&world).await,
        arena(&world).await,
        puzzles(&world).await,
        own_games(&world).await,
        busy_channel(&mut world).await,
    ];
    for (name, screen) in others.concat() {
        see(name, screen);
    }

    save_screens(language, screens.iter().map(|(name, screen)| (name, screen)));
    screens
}

#[tokio::test]
async fn every_screen_is_as_it_was_approved() {
    let times = fancy_regex::Regex::new("<t:[0-9]+(?=:)").unwrap();
    let links = fancy_regex::Regex::new(r"https://\S+").unwrap();
    let dates = fancy_regex::Regex::new("[0-9]{4}-[0-9]{2}-[0-9]{2}").unwrap();
    // These two depend on how far a search got in its time.
    let searched = ["why ultimate", "why ultimate won", "why gravity"];
    let opinions = fancy_regex::Regex::new("💭.*").unwrap();
    for language in ["en-US", "he"] {
        let screen = |(name, screen): (_, Message)| {
            let whole = screen.to_string();
            let shown = whole
                .rsplit_once("\n\n")
                .filter(|_| searched.contains(&name))
                .map_or(&*whole, |(sure, _)| sure);
            format!("── {name}{} ──\n{shown}\n\n", if screen.private { " (private)" } else { "" })
        };
        let text: String = tour(language).await.into_iter().map(screen).collect();
        let text = links.replace_all(&text, "https://…");
        let text = dates.replace_all(&text, "YYYY-MM-DD");
        insta::assert_snapshot!(language, opinions.replace_all(&times.replace_all(&text, "<t:…"), "💭 …"));
    }
}

/// The fake holds each screen to Discord's limits.
#[tokio::test]
#[ignore = "takes minutes"]
async fn every_screen_fits_in_every_language() {
    let languages = World::new().await.languages().await;
    stream::iter(&languages).for_each_concurrent(2, async |language| drop(tour(language).await)).await;
}
