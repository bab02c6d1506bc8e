//! What a review says of one move. Each `ply` is the number of moves before it.

use crate::computer::{Assessment, Blunder, Mistake, Worth};
use crate::game::{Mark, Score};
use crate::matches::screens::players::Players;
use crate::screen::{bold, code, isolated, say};

pub(super) fn symbol(worth: Worth) -> &'static str {
    match worth {
        Worth::Wins | Worth::Keeps(Score::Win | Score::Draw) => "✅",
        Worth::Keeps(Score::Loss) => "☑️",
        Worth::Mistake(_) => "⚠️",
        Worth::Reasonable | Worth::Doubtful { .. } => "💭",
    }
}

/// For the list of key moves.
pub(super) fn in_brief(players: Players<'_>, ply: usize, assessed: Assessment) -> String {
    let number = bold(say!(players.words, "why-key-move", number = ply + 1));
    format!("{} {number} {}", symbol(assessed.worth), verdict(players, ply, assessed.worth))
}

/// For the move's own step: with what it cost, and who now wins.
pub(super) fn in_full(players: Players<'_>, ply: usize, assessed: Assessment) -> String {
    let (words, mover) = (players.words, Mark::at_ply(ply));
    let fall = if let Worth::Mistake(mistake) = assessed.worth { mistake.fall } else { None };
    let cost = fall.map(|fall| {
        words.get(match fall {
            (Score::Win, Score::Draw) => "why-win-to-draw",
            (Score::Win, _) => "why-win-to-loss",
            _ => "why-draw-to-loss",
        })
    });
    let winner = match assessed.value {
        Some(Score::Win) => Some(mover),
        Some(Score::Loss) => Some(mover.other()),
        Some(Score::Draw) | None => None,
    };
    let has_ended = ply + 1 == players.play.game.moves().len() && players.play.game.finish().is_some();
    let prospect = winner.filter(|_| !has_ended).map(|winner| {
        let mark = players.symbols.plain[winner];
        match assessed.distance {
            Some(count) => say!(words, "why-wins-in", mark = mark, count = count),
            None => say!(words, "why-wins-by-force", mark = mark),
        }
    });
    let sentences = [symbol(assessed.worth).to_owned(), verdict(players, ply, assessed.worth)];
    sentences.into_iter().chain(cost).chain(prospect).collect::<Vec<_>>().join(" ")
}

fn verdict(players: Players<'_>, ply: usize, worth: Worth) -> String {
    let (words, mover, symbols) = (players.words, Mark::at_ply(ply), players.symbols.plain);
    let played = isolated(words, format!("{} {}", symbols[mover], code(players.play.game.moves()[ply])));
    match worth {
        Worth::Wins => words.get("why-wins"),
        Worth::Keeps(Score::Win) => words.get("why-kept-win"),
        Worth::Keeps(Score::Draw) => words.get("why-kept-draw"),
        Worth::Keeps(Score::Loss) => words.get("why-kept-loss"),
        Worth::Reasonable => words.get("why-opinion-fine"),
        Worth::Doubtful { better, .. } => {
            say!(words, "why-opinion-better", played = played, better = code(better))
        }
        Worth::Mistake(Mistake { better: None, .. }) => say!(words, "why-mistake", played = played),
        Worth::Mistake(Mistake { blunder, better: Some(better), .. }) => {
            let (better, mark) = (code(better), symbols[mover.other()]);
            match blunder {
                Blunder::MissedWin(count) => {
                    say!(words, "why-missed-win", played = played, better = better, count = count)
                }
                Blunder::ThrewWin => say!(words, "why-threw-win", played = played, better = better),
                Blunder::ThrewDraw => say!(words, "why-threw-draw", played = played, better = better),
                Blunder::LostAtOnce => say!(words, "why-lost-at-once", played = played, better = better),
                Blunder::MissedBlock => say!(words, "why-missed-block", played = played, better = better),
                Blunder::AllowedFork(cell) => {
                    say!(words, "why-allowed-fork", played = played, better = better, cell = code(cell))
                }
                Blunder::AllowedWin(count) => {
                    say!(
                        words,
                        "why-allowed-win",
                        played = played,
                        better = better,
                        mark = mark,
                        count = count
                    )
                }
            }
        }
    }
}
