//! The outbox against a scripted Discord, on a clock that the tests move.

use tokio::time::{Instant, sleep, sleep_until};

use super::testing::{Bench, SECOND, lost, refused};
use super::*;
use crate::base::{Place, clock};
use crate::discord::rest::{RestError, code};
use crate::discord::token::TOKEN_LIFE;
use crate::messages::Posting;
use crate::testing::{PLACE, id};

#[tokio::test(start_paused = true)]
async fn versions_go_in_order_and_only_the_newest_waits_its_turn() {
    let bench = Bench::new();
    bench.send(2);
    sleep(SECOND / 2).await;
    for version in [3, 4, 4, 2] {
        bench.send(version);
    }
    assert_eq!(bench.requests().await, ["edit v2 on 70 by channel", "edit v4 on 70 by channel"]);
    let receipt = bench.receipt();
    assert_eq!((receipt.delivery.shown, receipt.settled), (4, 4));
}

#[tokio::test(start_paused = true)]
async fn a_newer_version_does_not_wait_for_an_older_ones_retry() {
    let (bench, start) = (Bench::new(), Instant::now());
    bench.fail([RestError::RateLimited(600 * SECOND)]);
    bench.send(2);
    sleep(10 * SECOND).await;
    bench.send(3);
    assert_eq!(bench.requests().await, ["edit v2 on 70 by channel", "edit v3 on 70 by channel"]);
    assert_eq!(start.elapsed(), 11 * SECOND);
}

#[tokio::test(start_paused = true)]
async fn a_deletion_that_queues_gives_way_to_a_newer_version_and_is_not_lost() {
    let mut bench = Bench::with_no_message();
    bench.stored.delivery.outdated = [id(60)].into();
    *bench.discord.channel_wait.lock() = 100 * SECOND;
    bench.click(1, 70);
    sleep(10 * SECOND).await;
    assert_eq!(*bench.receipt().delivery.outdated, [id(60)]);
    bench.send(2);
    assert_eq!(bench.requests().await, ["edit v2 by token", "delete on 60 by channel"]);
    assert!(bench.receipt().delivery.outdated.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_token_serves_until_just_before_it_expires() {
    let bench = Bench::with_no_message();
    let start = Instant::now();
    bench.click(1, 70);
    for (version, age) in [(2, TOKEN_LIFE.saturating_sub(2 * SECOND)), (3, TOKEN_LIFE)] {
        sleep_until(start + age).await;
        bench.send(version);
    }
    assert_eq!(bench.requests().await, ["edit v2 by token", "edit v3 on 70 by channel"]);
}

#[tokio::test(start_paused = true)]
async fn a_message_that_is_gone_is_posted_anew_unless_that_is_not_wanted() {
    for (posting, posts, arrival) in
        [(Posting::IfNeeded, 1, Arrival::Edited), (Posting::Never, 0, Arrival::NoRoute)]
    {
        let bench = Bench::new();
        bench.fail([refused(code::UNKNOWN_MESSAGE)]);
        bench.outbox.send(Update { posting, ..bench.update(2) }, None);
        assert_eq!(bench.requests().await, ["edit v2 on 70 by channel", "post v2 by channel"][..=posts]);
        // The store takes a change of id only from a receipt that says that it has moved.
        let receipt = bench.receipt();
        assert_eq!((bench.last_arrival(), receipt.settled, receipt.has_moved), ((2, arrival), 2, true));
    }
}

#[tokio::test(start_paused = true)]
async fn a_post_of_unknown_fate_is_repeated_with_its_nonce_and_then_used_for_the_newer_version() {
    let bench = Bench::with_no_message();
    bench.fail([lost()]);
    bench.send(1);
    sleep(SECOND / 2).await;
    bench.send(2);
    assert_eq!(
        bench.requests().await,
        ["post v1 by channel", "post v1 by channel", "edit v2 on 100 by channel"]
    );
    let bodies = bench.discord.bodies.lock();
    assert!(bodies[0]["nonce"] == bodies[1]["nonce"] && bodies[0]["nonce"].as_str().unwrap().len() <= 25);
}

#[tokio::test(start_paused = true)]
async fn after_an_edit_of_unknown_fate_a_newer_version_counts_only_once_it_is_sent_again() {
    let (bench, start) = (Bench::new(), Instant::now());
    bench.fail([lost()]);
    bench.send(2);
    bench.requests().await;
    assert_eq!(bench.last_arrival(), (2, Arrival::Edited));
    bench.send(3);
    bench.requests().await;
    let receipt = bench.receipt();
    assert_eq!((bench.last_arrival(), receipt.delivery.shown), ((3, Arrival::InDoubt), 2));

    // The edit failed after one second, and has 15 more to land.
    for (second, is_in_hand, requests, arrival) in
        [(15, true, 0, Arrival::InDoubt), (16, false, 1, Arrival::Edited)]
    {
        sleep_until(start + second * SECOND).await;
        assert_eq!(bench.outbox.has_in_hand(&bench.update(3).message), Some(is_in_hand));
        assert_eq!(bench.outbox.due_again().is_empty(), is_in_hand);
        bench.send(3);
        assert_eq!((bench.requests().await.len(), bench.last_arrival()), (requests, (3, arrival)));
        assert_eq!(bench.receipt().delivery.shown, if is_in_hand { 2 } else { 3 });
    }
}

#[tokio::test(start_paused = true)]
async fn a_reminder_stands_until_the_next_turn_is_shown() {
    let bench = Bench::new();
    bench.outbox.remind(bench.update(1), "first");
    assert_eq!(bench.requests().await, ["post v1 by channel"]);
    bench.outbox.send(Update { turn: 1, ..bench.update(2) }, None);
    assert_eq!(bench.requests().await, ["edit v2 on 70 by channel"]);
    assert_eq!(bench.receipt().delivery.reminder, Some((id(100), 1)));
    bench.send(3);
    assert_eq!(bench.requests().await, ["edit v3 on 70 by channel", "delete on 100 by channel"]);
}

#[tokio::test(start_paused = true)]
async fn a_private_message_is_reached_only_by_a_token_and_has_no_receipt() {
    let bench = Bench::private();
    bench.send(1);
    assert_eq!((bench.requests().await.len(), bench.last_arrival()), (0, (1, Arrival::NoRoute)));
    bench.click(2, 70);
    bench.send(3);
    assert_eq!(bench.requests().await, ["edit v3 by token"]);
    sleep(TOKEN_LIFE).await;
    bench.send(4);
    assert_eq!((bench.requests().await.len(), bench.last_arrival()), (0, (4, Arrival::NoRoute)));
    assert!(bench.outbox.receipts().unsaved().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_private_message_that_is_gone_counts_as_dismissed_and_is_not_posted_anew() {
    let bench = Bench::private();
    bench.click(1, 70);
    bench.fail([refused(code::UNKNOWN_MESSAGE)]);
    for (version, requests) in [(2, 1), (3, 0)] {
        bench.send(version);
        assert_eq!(
            (bench.requests().await.len(), bench.last_arrival()),
            (requests, (version, Arrival::Dismissed))
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_private_message_in_doubt_is_sent_again_without_being_asked_for() {
    let bench = Bench::private();
    bench.click(1, 70);
    bench.fail([lost()]);
    for version in [2, 3] {
        bench.send(version);
        bench.requests().await;
    }
    for (wait, requests, arrival) in
        [(0, 0, Arrival::InDoubt), (15, 1, Arrival::Edited), (15, 0, Arrival::Edited)]
    {
        sleep(wait * SECOND).await;
        assert!(bench.outbox.due_again().is_empty());
        bench.outbox.resend_private();
        assert_eq!((bench.requests().await.len(), bench.last_arrival()), (requests, (3, arrival)));
    }
}

#[tokio::test(start_paused = true)]
async fn a_post_that_is_for_one_day_is_not_retried_into_the_next() {
    let bench = Bench::with_no_message();
    bench.fail([RestError::RateLimited(60 * SECOND)]);
    bench.outbox.send(
        Update { posting: Posting::AlwaysUntil(clock::now().as_second() + 60), ..bench.update(1) },
        None,
    );
    assert_eq!((bench.requests().await.len(), bench.last_arrival()), (1, (1, Arrival::NoRoute)));
}

#[tokio::test(start_paused = true)]
async fn a_closed_message_is_forgotten_once_its_receipt_is_saved() {
    let bench = Bench::new();
    bench.outbox.send(Update { status: Status::Closed, ..bench.update(2) }, None);
    sleep(60 * SECOND).await;
    bench.outbox.tidy();
    assert_eq!(bench.outbox.couriers.len(), 1);
    bench.receipt();
    bench.outbox.tidy();
    assert!(bench.outbox.couriers.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_post_of_unknown_fate_holds_up_nothing_that_has_another_way_and_is_then_deleted() {
    let bench = Bench::new();
    bench.fail([refused(code::NONE), lost()]);
    bench.send(2);
    sleep(SECOND * 3 / 2).await;
    *bench.discord.channel_wait.lock() = 100 * SECOND;
    sleep(10 * SECOND).await;
    // A click gives it a message that a token reaches.
    bench.click(3, 70);
    bench.send(4);
    assert_eq!(
        bench.requests().await,
        [
            "edit v2 on 70 by channel",
            "post v2 by channel",
            "edit v4 by token",
            "post v2 by channel",
            "delete on 100 by channel"
        ]
    );
}

#[tokio::test(start_paused = true)]
async fn a_deletion_by_token_does_not_wait_for_one_by_the_channel() {
    let bench = Bench::new();
    *bench.discord.channel_wait.lock() = 100 * SECOND;
    for (version, message) in [(2, 71), (3, 72)] {
        bench.click(version, message);
        sleep(SECOND).await;
    }
    assert_eq!(bench.requests().await, ["delete by token", "delete on 70 by channel"]);
}

#[tokio::test(start_paused = true)]
async fn a_reminder_that_is_limited_takes_the_channel_and_failing_that_waits() {
    let (bench, start) = (Bench::new(), Instant::now());
    bench.click(1, 70);
    bench.fail([RestError::RateLimited(40 * SECOND)]);
    bench.outbox.remind(bench.update(1), "first");
    assert_eq!(bench.requests().await, ["post v1 by token", "post v1 by channel"]);

    bench.fail([refused(code::MISSING_ACCESS)]);
    bench.outbox.remind(bench.update(1), "last");
    assert_eq!(bench.requests().await[..2], ["post v1 by channel", "post v1 by token"]);
    assert!(start.elapsed() > 41 * SECOND);
}

#[tokio::test(start_paused = true)]
async fn a_servers_reminders_queue_one_at_a_time_and_an_outdated_one_takes_no_place() {
    let (mut bench, start) = (Bench::new(), Instant::now());
    *bench.discord.channel_wait.lock() = 10 * SECOND;
    for (number, server) in [(1, 300), (2, 300), (3, 300), (4, 301)] {
        bench.stored.key.number = i64::from(number);
        bench.stored.place = Place { guild: Some(id(server)), channel: id(number.into()), ..PLACE };
        bench.outbox.remind(bench.update(number), "first");
    }
    bench.stored.key.number = 2;
    bench.outbox.expect(&Arc::new(bench.update(5)));
    assert_eq!(bench.requests().await, ["post v1 by channel", "post v4 by channel", "post v3 by channel"]);
    assert_eq!(start.elapsed(), 21 * SECOND);
}
