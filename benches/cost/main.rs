//! What the real binary costs, measured through the fake Discord. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench --bench cost -- [compare|scale|rate|burst|release|records|backup|crowd|hints|rules|arena|puzzles|posts|distant|network|overload]`

#[path = "../../tests/e2e/fake/mod.rs"]
#[allow(dead_code, unused_imports, reason = "shared with the tests, which use the rest")]
mod fake;
#[path = "../../tests/e2e/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "shared with the tests, which use the rest")]
mod harness;

mod arena;
mod compare;
mod daily;
mod latency;
mod meter;
mod million;
mod network;
mod overload;
mod rules;
mod scale;
mod table;

fn main() {
    let role = std::env::args().nth(1);
    // One thread, which leaves the other core of a small machine to the bot.
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        match role.as_deref() {
            Some("scale") => scale::run().await,
            Some("rate") => scale::rate().await,
            Some("burst") => scale::burst().await,
            Some("distant") => latency::distant().await,
            Some("release") => scale::release().await,
            Some("records") => million::records().await,
            Some("backup") => million::backup().await,
            Some("crowd") => latency::crowd().await,
            Some("hints") => latency::hints().await,
            Some("rules") => Box::pin(rules::run()).await,
            Some("arena") => Box::pin(arena::run()).await,
            Some("puzzles") => daily::puzzles().await,
            Some("posts") => Box::pin(daily::posts()).await,
            Some("network") => Box::pin(network::run()).await,
            Some("overload") => Box::pin(overload::run()).await,
            _ => compare::run().await,
        }
    });
}
