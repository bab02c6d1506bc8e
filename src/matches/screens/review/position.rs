//! One position of a review. The last also has the result, and the moves that led to it.

use super::{Review, comments};
use crate::computer::Worth;
use crate::game::{Finish, Mark, Score};
use crate::matches::buttons::ReviewKey;
use crate::matches::screens::players::Players;
use crate::matches::screens::result;
use crate::screen::{
    Button, Page, Reply, Scene, Style, Words, bold, code, evidence, facts, grid, position, say,
};

/// `ply` moves are on the board.
pub(super) fn draw(players: Players<'_>, review: &Review, ply: usize) -> Reply {
    let (words, position, is_last) = (players.words, review.play.game.rewound(ply), ply == review.length());
    let mut page = Page::new(words);
    if is_last {
        page.line(&result::result(players, review.verdict));
        players.why_unrecorded().into_iter().for_each(|key| page.small_print(&words.get(key)));
    }
    let title = match ply {
        0 => words.get("why-start"),
        number => say!(words, "why-move", number = number, total = review.length()),
    };
    let played = position::last_move(&position, players.symbols).map(|(mark, cell)| format!("{mark} {cell}"));
    page.line(&facts([bold(title)].into_iter().chain(played)));
    page.grid(grid::rows(&Scene::of(&position, None), players.symbols));
    if let Some(before) = ply.checked_sub(1) {
        page.line(&comments::in_full(players, before, review.analysis.moves[before]));
    }
    evidence::explain(&mut page, words, &position, players.symbols);

    let key_moves = review.analysis.key_moves(review.play.first_ply());
    if is_last {
        sum_up(&mut page, players, review, &key_moves);
    }
    if (is_last || ply == 1)
        && review.analysis.moves.first().is_some_and(|first| first.value == Some(Score::Win))
    {
        let cell = code(review.play.game.moves()[0]);
        page.line(&format!("💡 {}", say!(words, "why-opening", cell = cell, mark = players.symbols.plain.x)));
    }
    page.reply(buttons(words, review, ply, &key_moves))
}

fn sum_up(page: &mut Page, players: Players<'_>, review: &Review, key_moves: &[usize]) {
    let (words, analysis, first) = (players.words, &review.analysis, review.play.first_ply());
    if review.length() == first {
        return;
    }
    page.gap();
    if key_moves.is_empty() {
        let key = if analysis.is_flawless(first) { "why-flawless" } else { "why-none-found" };
        return page.line(&format!("💡 {}", words.get(key)));
    }
    page.line(&bold(words.get("why-key-moves")));
    // A resignation or a time-out can give another result than the moves would have.
    let deciding = analysis.deciding_move().filter(|&(ply, value)| {
        review.verdict.finish().is_some_and(|finish| Score::of(Mark::at_ply(ply), finish) == value)
    });
    for &ply in key_moves {
        let line = comments::in_brief(players, ply, analysis.moves[ply]);
        let is_deciding = deciding.is_some_and(|(deciding, _)| deciding == ply);
        page.line(&if is_deciding { format!("{line} {}", words.get("why-decided")) } else { line });
    }
}

fn buttons(words: Words, review: &Review, shown: usize, key_moves: &[usize]) -> Vec<Vec<Button>> {
    let (end, assessed) = (review.length(), &review.analysis.moves);
    let to = |key, ply| review.button(key, ply).enabled(ply != shown);
    let steps = vec![
        to(ReviewKey::First, 0).emoji("⏮️"),
        to(ReviewKey::Back, shown.saturating_sub(1)).emoji("◀️"),
        to(ReviewKey::Next, end.min(shown + 1)).emoji("▶️"),
        to(ReviewKey::End, end).emoji("⏭️"),
    ];
    let jump = |&ply: &usize| {
        to(ReviewKey::Slip, ply + 1).emoji(comments::symbol(assessed[ply].worth)).label((ply + 1).to_string())
    };

    let labelled =
        |key, number, emoji, label| review.button(key, number).emoji(emoji).label(words.get(label));
    let mistake = shown
        .checked_sub(1)
        .filter(|&ply| matches!(assessed[ply].worth, Worth::Mistake(_) | Worth::Doubtful { .. }));
    let is_drawn = review.verdict.finish() == Some(Finish::Drawn);
    let others = [
        mistake.map(|ply| labelled(ReviewKey::Try, ply, "🎯", "button-try-it").style(Style::Success)),
        (end > 0).then(|| labelled(ReviewKey::Moves, shown, "📜", "button-moves")),
        (is_drawn && shown == end).then(|| labelled(ReviewKey::Patterns, 0, "🔣", "button-patterns")),
    ];
    let rows = [steps, key_moves.iter().map(jump).collect(), others.into_iter().flatten().collect()];
    rows.into_iter().filter(|row| !row.is_empty()).collect()
}
