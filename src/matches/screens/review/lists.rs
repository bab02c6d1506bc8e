//! A review's lists: of the game's moves, and of the referee's patterns.

use super::Review;
use crate::computer::Worth;
use crate::game::{Effect, Mark};
use crate::matches::buttons::{Press, ReviewKey};
use crate::matches::screens::players::Players;
use crate::screen::{Button, Menu, Page, Reply, Words, bold, isolated, limits, say};

/// In characters. It leaves room for the text round them.
const PATTERNS_ON_A_PAGE: usize = 1500;

/// The longest game has 100 moves, so its menus and the way back just fit a message's five rows.
pub(super) fn moves(players: Players<'_>, review: &Review, came_from: usize) -> Reply {
    let (words, cells, assessed) = (players.words, review.play.game.moves(), &review.analysis.moves);
    let annotated = |ply: usize| {
        let sign = match assessed[ply].worth {
            Worth::Mistake(_) => " ?",
            Worth::Doubtful { .. } => " ?!",
            Worth::Wins | Worth::Keeps(_) | Worth::Reasonable => "",
        };
        format!("{} {}{sign}", Mark::letter(Some(Mark::at_ply(ply))), cells[ply])
    };
    let plies: Vec<_> = (0..cells.len()).collect();

    let mut page = Page::new(words);
    page.line(&bold(words.get("button-moves")));
    // A code block keeps its columns straight, and reads from the left in every language.
    let row = |pair: &[usize]| {
        pair.iter()
            .map(|&ply| format!("{:<12}", format!("{:>3}. {}", ply + 1, annotated(ply))))
            .collect::<Vec<_>>()
            .join(" ")
            .trim_end()
            .to_owned()
    };
    page.code_block(&plies.chunks(2).map(row).collect::<Vec<_>>().join("\n"));
    page.small_print(&words.get("why-flags"));

    let menu = |(number, plies): (usize, &[usize])| {
        let choice = |&ply: &usize| {
            let label = format!("{}. {}", ply + 1, annotated(ply));
            (Press::Review { id: review.id, number, key: ReviewKey::GoTo(ply + 1) }, isolated(words, label))
        };
        let placeholder = say!(words, "go-to-move", first = plies[0] + 1, last = plies[0] + plies.len());
        Menu::of(placeholder, plies.iter().map(choice))
    };
    let menus = plies.chunks(limits::CHOICES_IN_A_MENU).enumerate().map(menu).collect();
    Reply { menus, ..page.reply(vec![vec![way_back(words, review, came_from)]]) }
}

pub(super) fn patterns(words: Words, review: &Review, number: usize) -> Reply {
    let patterns: Vec<_> = review.play.game.mode().referee().patterns_with_effects().collect();
    let longest_line = patterns.iter().map(|(pattern, _)| pattern.len()).max().unwrap_or(0) + 1;
    let by_effect = patterns.chunk_by(|(_, one), (_, next)| one == next);
    let pages: Vec<_> = by_effect.flat_map(|alike| alike.chunks(PATTERNS_ON_A_PAGE / longest_line)).collect();
    let number = number.min(pages.len() - 1);
    let mut page = Page::new(words);
    page.line(&bold(words.get("button-patterns")));
    page.code_block(&pages[number].iter().map(|(pattern, _)| &**pattern).collect::<Vec<_>>().join("\n"));
    if let [(_, Effect::Loses), ..] = pages[number] {
        page.line(&words.get("why-patterns-lose"));
    }
    page.line(&say!(words, "why-patterns", count = patterns.len()));
    let mut row = vec![way_back(words, review, review.length())];
    if pages.len() > 1 {
        let label = say!(words, "why-patterns-page", number = number + 1, total = pages.len());
        page.small_print(&label);
        let more = review.button(ReviewKey::Patterns, (number + 1) % pages.len());
        row.push(more.emoji("🔣").label(words.get("button-other-patterns")));
    }
    page.reply(vec![row])
}

fn way_back(words: Words, review: &Review, ply: usize) -> Button {
    review.button(ReviewKey::Back, ply).emoji("↩️").label(words.get("button-back"))
}
