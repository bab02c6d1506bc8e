//! How a game ended, and what that did to the ratings.

use super::players::Players;
use crate::base::Named;
use crate::game::{Effect, Game, Kind, Mark, Shape};
use crate::matches::state::{DrawReason, Ending, Match, Player, Rematch, Verdict};
use crate::records::rating_figure;
use crate::screen::{Page, bold, isolated, rules, say};

pub(super) fn result(players: Players<'_>, verdict: Verdict) -> String {
    let (words, game) = (players.words, &players.play.game);
    let won = |winner: Mark, how| {
        format!(
            "🏆 {} {}",
            players.name(winner),
            bold(say!(words, how, loser = players.name(winner.other())))
        )
    };
    match verdict {
        Verdict::Line { winner } => won(winner, how_it_was_won(game, winner)),
        Verdict::Draw(DrawReason::Dead) if game.mode().custom().is_some() => {
            format!("🤝 {}", bold(words.get("draw-dead-custom")))
        }
        Verdict::Resignation { winner } | Verdict::Walkout { winner } => won(winner, "won-resign"),
        Verdict::Timeout { winner } | Verdict::NoShow { winner } => won(winner, "won-timeout"),
        Verdict::Draw(reason) => {
            let key = format!("draw-{}", reason.name());
            format!("🤝 {}", bold(say!(words, &key, player = players.name(game.turn()))))
        }
        Verdict::Aborted
        | Verdict::Abandoned
        | Verdict::Idle
        | Verdict::Undelivered
        | Verdict::Stopped
        | Verdict::Superseded => words.get(&format!("ended-{}", verdict.name())),
    }
}

fn how_it_was_won(game: &Game, winner: Mark) -> &'static str {
    let effect = if winner == game.turn() { Effect::Loses } else { Effect::Wins };
    let shapes: Vec<_> = match game.kind() {
        Kind::Shapes(rules) => {
            rules.shapes().filter(|&(its, _)| its == effect).map(|(_, shape)| shape).collect()
        }
        Kind::Vanish => return "won-three",
        Kind::Ultimate(_) => return "won-boards",
    };
    match (effect, &shapes[..]) {
        (Effect::Wins, [Shape::Row(3)]) => "won-three",
        (Effect::Wins, [Shape::Row(4)]) => "won-four",
        (Effect::Wins, _) => "won-shape",
        (Effect::Loses, [Shape::Row(3)]) => "won-misere",
        (Effect::Loses, _) => "won-by-losing-shape",
    }
}

pub(super) fn rematch_offer(players: Players<'_>, ending: &Ending) -> Option<String> {
    let Rematch::OfferedBy(mark, mode) = ending.rematch else { return None };
    let (words, player) = (players.words, players.name(mark));
    let key = if mode == players.play.game.mode() { "rematch-offered" } else { "rematch-offered-in" };
    Some(format!("🔁 {}", say!(words, key, player = player, mode = bold(rules::title(words, mode)))))
}

/// A line for each player, or why there is none.
pub(super) fn ratings(page: &mut Page, players: Players<'_>, ending: &Ending, match_: &Match) {
    let words = players.words;
    let Some(changes) = ending.ratings else {
        if let Some(reason) =
            why_unrated(players, match_, ending).filter(|_| ending.verdict.score().is_some())
        {
            page.small_print(&words.get(reason));
        }
        return;
    };
    for mark in Mark::BOTH {
        let change = changes[mark];
        let trend = match change.gain {
            ..0 => "📉",
            0 => "📊",
            1.. => "📈",
        };
        // No-break spaces keep the figures beside their owner on a narrow screen.
        let figures =
            format!("{}\u{a0}({:+})", bold(rating_figure(change.after, change.provisional)), change.gain);
        page.line(&format!(
            "{trend} {}\u{a0}{}",
            isolated(words, players.name(mark)),
            isolated(words, figures)
        ));
    }
    // In a tournament the note would come after every game.
    if (changes.x.provisional || changes.o.provisional) && match_.terms.tournament.is_none() {
        page.small_print(&words.get("provisional"));
    }
}

fn why_unrated(players: Players<'_>, match_: &Match, ending: &Ending) -> Option<&'static str> {
    match Mark::BOTH.map(|mark| players.play.players[mark]) {
        _ if ending.verdict.forfeited_to().is_some() => Some("unrated-forfeit"),
        _ if players.play.is_assisted() => players.why_unrecorded(),
        [Player::Computer(_), _] | [_, Player::Computer(_)] => Some("unrated-computer"),
        _ if match_.mode().custom().is_some() => Some("unrated-custom"),
        _ if match_.terms.is_friendly => Some("unrated-friendly"),
        _ if ending.had_excluded_player => Some("unrated-excluded"),
        _ if match_.place.guild.is_none() => Some("unrated-outside-server"),
        [Player::Person(_), Player::Person(_)] => Some("unrated-daily-limit"),
        // Their rating went with their data.
        [Player::Forgotten, _] | [_, Player::Forgotten] => None,
    }
}
