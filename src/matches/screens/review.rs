//! 🔍 Why?: how a game ended, and what each move was worth.

use super::players::{Players, View};
use super::result;
use crate::computer::{Assessment, Judgement, Slip, Summary};
use crate::game::{Mark, Score};
use crate::matches::buttons::{Key, Press, Step};
use crate::matches::state::{MatchId, Play, Stamp, Verdict};
use crate::screen::{
    Button, Marks, Page, Reply, Scene, Words, bold, code, evidence, facts, grid, position, say,
};

pub(crate) struct Review {
    pub id: MatchId,
    pub play: Play,
    pub verdict: Verdict,
    /// How many moves are on the board being looked at.
    pub ply: usize,
    pub judgement: Judgement,
}

pub(crate) fn review(view: View, review: &Review, marks: &Marks) -> Reply {
    Reply::with_marks(marks, |marks| draw(Players::new(view, &review.play, marks), review))
}

fn draw(players: Players<'_>, review: &Review) -> Reply {
    let (words, game, judgement) = (players.words, &review.play.game, review.judgement);
    let position = game.rewound(review.ply);
    let mut page = Page::new(words);
    if review.ply == game.moves().len() {
        page.line(&result::result(players, review.verdict));
        if review.play.is_assisted() {
            page.small_print(&words.get("assisted"));
        }
    }
    let title = match review.ply {
        0 => words.get("why-start"),
        number => say!(words, "why-move", number = number, total = game.moves().len()),
    };
    let played = position::last_move(&position, players.symbols).map(|(mark, cell)| format!("{mark} {cell}"));
    page.line(&facts([bold(title)].into_iter().chain(played)));
    page.grid(grid::rows(&Scene::of(&position, None), players.symbols));
    if let Some(assessment) = judgement.assessment {
        page.line(&assess(words, assessment));
    }
    evidence::explain(&mut page, words, &position, players.symbols);

    let opening = game.moves().first().filter(|_| judgement.opening_wins);
    let opening =
        opening.map(|cell| say!(words, "why-opening", cell = code(cell), mark = players.symbols.plain.x));
    let lessons: Vec<_> =
        opening.into_iter().chain(judgement.summary.map(|summary| sum_up(players, summary))).collect();
    if !lessons.is_empty() {
        page.gap();
        page.line(&format!("💡 {}", lessons.join(" ")));
    }
    page.reply(buttons(words, review))
}

fn assess(words: Words, assessment: Assessment) -> String {
    match assessment {
        Assessment::Kept(Score::Win) => format!("✅ {}", words.get("why-kept-win")),
        Assessment::Kept(Score::Draw) => format!("✅ {}", words.get("why-kept-draw")),
        Assessment::Kept(Score::Loss) => format!("☑️ {}", words.get("why-kept-loss")),
        Assessment::Lost(Slip { from, to, better, .. }) => {
            let key = match (from, to) {
                (Score::Win, Score::Draw) => "why-win-to-draw",
                (Score::Win, _) => "why-win-to-loss",
                _ => "why-draw-to-loss",
            };
            format!("⚠️ {}", say!(words, key, better = code(better)))
        }
        Assessment::Opinion { better: None } => format!("💭 {}", words.get("why-opinion-fine")),
        Assessment::Opinion { better: Some(better) } => {
            format!("💭 {}", say!(words, "why-opinion-better", better = code(better)))
        }
    }
}

fn sum_up(players: Players<'_>, summary: Summary) -> String {
    let words = players.words;
    match summary {
        Summary::FlawlessAfter(0) => words.get("why-flawless"),
        Summary::FlawlessAfter(ply) => say!(words, "why-flawless-from", number = ply + 1),
        Summary::Slip(Slip { ply, from, better, .. }) => say!(
            words,
            if from == Score::Win { "why-threw-win" } else { "why-threw-draw" },
            number = ply + 1,
            mark = players.symbols.plain[Mark::at_ply(ply)],
            played = code(players.play.game.moves()[ply]),
            better = code(better),
        ),
    }
}

fn buttons(words: Words, review: &Review) -> Vec<Vec<Button>> {
    let end = review.play.game.moves().len();
    let to = |step, ply| {
        Button::new(Press::Board { id: review.id, stamp: Stamp::at(ply), key: Key::Review(step) })
            .enabled(ply != review.ply)
    };
    let mut rows = vec![vec![
        to(Step::Start, 0).emoji("⏮️"),
        to(Step::Back, review.ply.saturating_sub(1)).emoji("◀️"),
        to(Step::Next, end.min(review.ply + 1)).emoji("▶️"),
        to(Step::End, end).emoji("⏭️"),
    ]];
    if let Some(Summary::Slip(slip)) = review.judgement.summary {
        rows.push(vec![to(Step::Slip, slip.ply + 1).emoji("💡").label(words.get("button-slip"))]);
    }
    rows
}
