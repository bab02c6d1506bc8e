//! `daily_channel`.

use crate::fake::{Channel, Fault, Message, Person, Route, State};
use crate::harness::World;
use crate::harness::puzzles::{INSERT_ATTEMPTS, solve};

pub fn admin(world: &World) -> Person {
    Person { is_admin: true, ..world.discord.person(201) }
}

/// Waits for a channel to hold this many messages, and for the last to name everyone.
pub async fn posted(world: &World, channel: u64, count: usize) -> Message {
    let last = |state: &State| {
        state.public(channel).into_iter().nth(count - 1).filter(|post| post.nameless().is_empty())
    };
    world.discord.until("a daily post", last).await
}

#[tokio::test]
async fn setting_a_channel_posts_there_once_and_is_refused_where_the_bot_cannot() {
    let (mut world, _) = World::with_puzzle().await;
    let (admin, bob) = (admin(&world), world.discord.person(202));
    bob.types("/ttt-settings daily_channel:410").await.privately_says("Manage Server");
    admin.types("/ttt-settings daily_channel:410 daily_off:true").await.privately_says("Leave out one");
    admin.types("/ttt-settings daily_channel:410 x_mark:cat").await.privately_says("one emoji");
    Person { bots_permissions: 0, ..admin.clone() }
        .types("/ttt-settings daily_channel:400")
        .await
        .says("could not post");
    assert_eq!(world.discord.count(Route::ChannelPost), 0);
    for fault in [Channel::NoSendPermission, Channel::NoAccess] {
        world.discord.change(|state| state.channels.insert(410, fault));
        admin.types("/ttt-settings daily_channel:410 turn_seconds:60").await.privately_says("could not post");
    }
    admin.types("/ttt-settings").await.says("Daily puzzle: not posted").says("5 minutes");

    world.discord.change(|state| state.channels.clear());
    world.discord.change(|state| state.faults.plan(Route::ChannelPost, Fault::LostReply));
    admin.types("/ttt-settings daily_channel:410 language:de").await.privately_says("<#410>");
    let post = posted(&world, 410, 1).await;
    let board = bob.in_channel(410).presses(post.says("Tagesrätsel"), "Heutiges Rätsel spielen").await;
    solve(&bob.in_channel(410), board.privately_says("Versuch 1 von 3")).await.says("Gelöst");

    admin.types("/ttt-settings daily_off:true language:auto").await.says("not posted");
    world.stop().await;
    world.start().await;
    admin.types("/ttt-settings daily_channel:410").await.says("<#410>");
    admin.types("/ttt-settings daily_off:false").await.says("<#410>");
    until_one_post_replaces(&world, &post).await;
}

async fn until_one_post_replaces(world: &World, old: &Message) -> Message {
    let only = |state: &State| <[_; 1]>::try_from(state.public(410)).ok().filter(|[new]| new.id != old.id);
    let [new] = world.discord.until("one new post", only).await;
    new
}

#[tokio::test]
async fn setting_the_same_channel_again_always_tries_it() {
    let (world, _) = World::with_puzzle().await;
    let admin = admin(&world);
    admin.types("/ttt-settings daily_channel:410").await.says("<#410>");
    let first = posted(&world, 410, 1).await;
    for fault in [Channel::NoAccess, Channel::NoSendPermission] {
        world.discord.change(|state| state.channels.insert(410, fault));
        admin.types("/ttt-settings daily_channel:410").await.privately_says("could not post");
    }

    world.discord.change(|state| state.channels.clear());
    admin.types("/ttt-settings daily_channel:410").await.says("<#410>");
    let second = until_one_post_replaces(&world, &first).await;
    world.discord.change(|state| state.delete(&second));
    admin.types("/ttt-settings daily_channel:410").await.says("<#410>");
    until_one_post_replaces(&world, &second).await;
}

#[tokio::test]
async fn a_channel_that_is_gone_is_not_tried_until_it_is_set_again() {
    let (mut world, _) = World::with_puzzle().await;
    world.stop().await;
    let servers = "INSERT INTO settings (guild, daily_channel) VALUES (300, 410), (301, 411), (302, 412)";
    world.database.execute(servers).await;
    world.discord.change(|state| {
        state.channels =
            [(410, Channel::NoAccess), (411, Channel::Deleted), (412, Channel::NoSendPermission)].into();
    });
    world.start().await;
    world.bot().logs_times("no route is left", 3).await;
    world.bot().logs_times("is no longer posted", 2).await;
    world.stop().await;

    // As on the next day.
    world.database.execute("DELETE FROM messages").await;
    world.discord.change(|state| state.channels.clear());
    world.start().await;
    posted(&world, 412, 1).await;
    admin(&world)
        .types("/ttt-settings turn_seconds:60")
        .await
        .says("stopped, since <#410> was deleted or hidden");
    assert_eq!(world.discord.count(Route::ChannelPost), 4);
    admin(&world).types("/ttt-settings daily_channel:410").await.says("Daily puzzle: <#410>");
    posted(&world, 410, 1).await;
}

#[tokio::test]
async fn a_post_that_discord_is_slow_to_take_changes_no_setting_and_is_not_doubled() {
    let (mut world, _) = World::with_puzzle().await;
    let admin = admin(&world);
    world.discord.change(|state| (0..2).for_each(|_| state.faults.plan(Route::ChannelPost, Fault::Hang)));
    admin.types("/ttt-settings daily_channel:410").await.privately_says("may still appear");
    admin.types("/ttt-settings").await.says("not posted");
    admin.types("/ttt-settings daily_channel:410").await.says("<#410>");
    world.stop().await;
    assert_eq!(world.discord.read(|state| state.public(410).len()), 1);
}

#[tokio::test]
async fn two_processes_post_once_name_the_streaks_and_make_up_no_day() {
    let (mut world, day) = World::with_puzzle().await;
    world.stop().await;
    let (yesterday, long_ago) = (day - 1, day - 3);
    world.store_puzzle(yesterday, crate::harness::puzzles::OPEN_THREE).await;
    let servers: Vec<_> =
        (0..20).map(|number| format!("({}, {}, 'en-US')", 300 + number, 400 + number)).collect();
    world.database.execute(&format!(
        "INSERT INTO settings (guild, daily_channel, daily_locale) VALUES {}; \
         {INSERT_ATTEMPTS} (201, {yesterday}, 5, 2, 'solved', '', 300, 1, 4), (202, {yesterday}, 3, 1, 'solved', '', 300, 2, 7), \
             (203, {yesterday}, 3, 1, 'solved', '', 301, 3, 1), (204, {long_ago}, 3, 1, 'solved', '', 300, 4, 9), \
             (205, {yesterday}, 3, 1, 'solved', '', 300, 5, 9); \
         INSERT INTO exclusions VALUES (300, 205); \
         INSERT INTO messages (topic, subject, number, wanted, guild, channel, bot_present, locale, is_owed) \
         VALUES ('daily', 400, {yesterday}, 1, 300, 400, 1, 'en-US', 1), ('daily', 401, {day}, 1, 301, 401, 1, 'en-US', 1)",
        servers.join(", ")
    )).await;

    let mut second = world.spawn();
    world.start().await;
    for channel in 400..420 {
        posted(&world, channel, 1).await;
    }
    second.stop().await;
    world.stop().await;
    let post = posted(&world, 400, 1).await;
    assert!(
        post.says("Longest streaks: <@202>\u{a0}**7** · <@201>\u{a0}**4**").pinged.is_empty()
            && post.mentions().len() == 2
    );
    assert_eq!(posted(&world, 401, 1).await.mentions(), [203]);
    // The one that was owed may be sent by both, and then its nonce makes one of the two.
    assert!(world.discord.count(Route::ChannelPost) <= 21);
    assert_eq!(world.discord.read(|state| state.all_messages().count()), 20);
    assert_eq!(world.database.number("SELECT COUNT(message) FROM messages").await, 20);
}

#[tokio::test]
async fn the_post_shows_the_position_and_keeps_up_with_its_solvers_in_few_edits() {
    let (mut world, day) = World::with_puzzle().await;
    let ([alice, bob, carol], yesterday) = (world.people(), day - 1);
    let earlier = |player| format!("({player}, {yesterday}, 3, 1, 'solved', '', 300, 1, 1)");
    world.database.execute(&format!("{INSERT_ATTEMPTS} {}, {}", earlier(202), earlier(203))).await;
    world.discord.change(|state| state.rate_limits.age_messages(410));
    admin(&world).types("/ttt-settings daily_channel:410").await;
    let post = posted(&world, 410, 1).await;
    let board = alice.types("/ttt daily").await;
    assert_eq!(post.says("Force a win in 2").says("<@203>").grid(), board.grid());

    solve(&alice, &alice.presses(&alice.presses(&board, "a3").await, "Try again").await).await;
    for _ in 0..3 {
        carol.presses(&carol.types("/ttt daily").await, "a3").await;
    }
    let elsewhere = Person { guild: Some(301), channel: 401, ..world.discord.person(204) };
    for person in [bob.clone(), elsewhere].into_iter().chain((210..220).map(|id| world.discord.person(id))) {
        solve(&person, &person.types("/ttt daily").await).await;
    }
    let post = world.discord.shows(&post, "Solvers on this server: 12").await;
    post.says("\n🟩 <@202>, <@210>").says("\n🟥🟩 <@201>\n").says("streaks: <@202>\u{a0}**2** · <@201>");
    assert!(post.pinged.is_empty() && post.nameless().is_empty());
    assert!(!post.mentions().contains(&203) && !post.mentions().contains(&204));

    // This one is left for the next process.
    let last = world.discord.person(220);
    solve(&last, &last.types("/ttt daily").await).await;
    world.crash().await;
    world.discord.shows(&post, "Solvers on this server: 13").await;
    bob.presses(&bob.types("/ttt forget").await, "Delete my data").await;
    admin(&world).types("/ttt-admin exclude player:210").await;
    assert!(!world.discord.shows(&post, "Solvers on this server: 11").await.mentions().contains(&202));
    assert_eq!(world.discord.count(Route::ChannelPost), 1);
}

#[tokio::test]
async fn a_streak_that_ends_on_another_server_leaves_the_post() {
    let (world, day) = World::with_puzzle().await;
    world
        .database
        .execute(&format!("{INSERT_ATTEMPTS} (202, {day} - 1, 3, 1, 'solved', '', 300, 1, 5)"))
        .await;
    admin(&world).types("/ttt-settings daily_channel:410").await;
    let post = posted(&world, 410, 1).await;
    let elsewhere = Person { guild: Some(301), channel: 401, ..world.discord.person(202) };
    for _ in 0..3 {
        elsewhere.presses(&elsewhere.types("/ttt daily").await, "a3").await;
    }
    let is_right =
        |state: &State| state.current(post.says("<@202>")).is_some_and(|now| now.mentions().is_empty());
    world.discord.until_true("a post with no streak", is_right).await;
}

#[tokio::test]
async fn a_post_that_was_deleted_is_not_made_again_for_a_solver() {
    let (mut world, _) = World::with_puzzle().await;
    let admin = admin(&world);
    admin.types("/ttt-settings daily_channel:410").await;
    let post = posted(&world, 410, 1).await;
    world.discord.change(|state| state.delete(&post));
    solve(&admin, &admin.types("/ttt daily").await).await;
    world.bot().logs("no route is left").await;
    assert_eq!(world.discord.count(Route::ChannelPost), 1);
}
