//! What the bot counts, as Prometheus reads it.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::app::App;

/// In seconds. The last is Discord's deadline.
const LATENCY_BUCKETS: [f64; 10] = [0.001, 0.005, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];

type ByKind = Family<[(&'static str, &'static str); 1], Counter>;

#[derive(Debug)]
pub(crate) struct Metrics {
    interactions: ByKind,
    latency: Histogram,
    discord_errors: ByKind,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            interactions: ByKind::default(),
            latency: Histogram::new(LATENCY_BUCKETS),
            discord_errors: ByKind::default(),
        }
    }
}

impl Metrics {
    pub fn count_interaction(&self, kind: &'static str) {
        self.interactions.get_or_create(&[("kind", kind)]).inc();
    }

    pub fn time_answer(&self, latency: Duration) {
        self.latency.observe(latency.as_secs_f64());
    }

    pub fn count_discord_error(&self, kind: &'static str) {
        self.discord_errors.get_or_create(&[("kind", kind)]).inc();
    }

    pub fn render(&self, app: &App) -> String {
        let (challenges, games) = app.open_counts();
        let gauge = |count: usize| ConstGauge::new(i64::try_from(count).unwrap_or(i64::MAX));
        let mut registry = Registry::with_prefix("ttt");
        registry.register("interactions", "Interactions received", self.interactions.clone());
        registry.register(
            "interaction_seconds",
            "From an interaction to its first answer",
            self.latency.clone(),
        );
        registry.register("discord_errors", "Requests to Discord that failed", self.discord_errors.clone());
        registry.register("live_games", "Games in progress", gauge(games));
        registry.register("open_challenges", "Challenges awaiting an answer", gauge(challenges));
        registry.register(
            "gateway_connected",
            "Whether every shard is connected",
            gauge(app.is_listening().into()),
        );
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}
