//! `ttt-bot export`: lines of JSON. Fields may be added, but never changed.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use futures_util::TryStreamExt;
use serde::Serialize;

use crate::base::Named;
use crate::game::Mark;
use crate::matches::{Match, Player, Stage};
use crate::store::Store;

/// Ids are strings, since they are too large for the numbers of most JSON readers.
#[derive(Serialize)]
struct Exported {
    id: String,
    guild: Option<String>,
    channel: String,
    mode: &'static str,
    x: Option<String>,
    o: Option<String>,
    level: Option<&'static str>,
    moves: Vec<String>,
    winner: Option<&'static str>,
    reason: &'static str,
    ended_at: String,
    draw: Option<&'static str>,
    assisted: bool,
    arena: Option<String>,
    given_moves: Option<usize>,
    rules: Option<String>,
}

pub(crate) async fn print_games(store: &Store) -> Result<()> {
    let mut out = BufWriter::new(io::stdout());
    let mut games = std::pin::pin!(store.finished_games());
    while let Some(match_) = games.try_next().await? {
        if let Some(exported) = Exported::from_match(&match_) {
            writeln!(out, "{}", serde_json::to_string(&exported)?)?;
        }
    }
    Ok(out.flush()?)
}

impl Exported {
    fn from_match(match_: &Match) -> Option<Self> {
        let Stage::Over(play, ending) = &match_.stage else { return None };
        let player = |mark| match play.players[mark] {
            Player::Person(user) => Some(user.to_string()),
            Player::Computer(_) => Some("computer".to_owned()),
            Player::Forgotten => None,
        };
        Some(Self {
            id: match_.id.to_string(),
            guild: match_.place.guild.map(|guild| guild.to_string()),
            channel: match_.place.channel.to_string(),
            mode: play.game.mode().name(),
            x: player(Mark::X),
            o: player(Mark::O),
            level: play.computer().map(|(_, level)| level.name()),
            moves: play.game.moves().iter().map(ToString::to_string).collect(),
            winner: ending.verdict.winner().map(Mark::name),
            reason: ending.verdict.name(),
            ended_at: format!("{:.3}", jiff::Timestamp::from_millisecond(ending.at).unwrap_or_default()),
            draw: ending.verdict.draw_reason().map(Named::name),
            assisted: play.is_assisted(),
            arena: match_.terms.tournament.map(|arena| arena.to_string()),
            given_moves: play.given_moves,
            rules: play.game.mode().custom().map(|rules| rules.to_string()),
        })
    }
}
