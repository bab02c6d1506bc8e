//! A person's live and finished games.

use super::players::View;
use crate::matches::buttons::{Key, Press};
use crate::matches::game_list::{Awaits, GameList};
use crate::matches::state::{Match, Rematch, Stage, Stamp};
use crate::screen::{Button, Page, Reply, bold, facts, limits, link, relative_time};

pub(crate) fn game_list(view: View, list: &GameList) -> Reply {
    let words = view.words;
    let mut page = Page::new(words);
    if list.live.is_empty() && list.page == 0 {
        page.line(&words.get("games-none"));
    }
    let awaits = |(listed, _): &(Match, _)| Awaits::of(listed, list.player);
    for section in list.live.chunk_by(|one, next| awaits(one) == awaits(next)) {
        page.line(&bold(words.get(match awaits(&section[0]) {
            Awaits::OwnMove => "games-own-turn",
            Awaits::OwnAnswer => "games-to-answer",
            Awaits::Opponent => "games-their-turn",
        })));
        for (listed, deadline) in section {
            let asked = match &listed.stage {
                Stage::Challenge(_) | Stage::Lapsed(..) => Some(words.get("games-challenge")),
                Stage::Playing(play) => {
                    play.offer_to(list.player).map(|offer| words.of("games-offer", offer.kind))
                }
                Stage::Over(..) => Some(words.get("games-rematch")),
            };
            let mode = match listed.ending().map(|ending| ending.rematch) {
                Some(Rematch::OfferedBy(_, mode)) => mode,
                _ => listed.mode(),
            };
            let about = view.about(listed, mode, list.player).chain(asked);
            page.line(&facts(about.chain(deadline.map(relative_time)).chain([link(listed.link())])));
        }
    }

    if !list.finished.is_empty() {
        page.line(&bold(words.get("games-finished")));
    }
    let mut reviews = Vec::new();
    for (game, number) in list.finished.iter().zip(1..) {
        let Stage::Over(play, ending) = &game.stage else { continue };
        let result = match ending.verdict.winner() {
            None => "games-drawn",
            winner if winner == play.mark_of(list.player) => "games-won",
            Some(_) => "games-lost",
        };
        let help =
            if play.is_assisted() { format!(" ({})", words.get("games-assisted")) } else { String::new() };
        // In bold, or Discord would make the lines a list of its own.
        let result = format!("{} {}{help}", bold(format!("{number}.")), words.get(result));
        page.line(&facts(
            [result]
                .into_iter()
                .chain(view.about(game, game.mode(), list.player))
                .chain([relative_time(ending.at / 1000)]),
        ));
        let press = Press::Board { id: game.id, stamp: Stamp::at(play.game.moves().len()), key: Key::Why };
        reviews.push(Button::new(press).emoji("🔍").label(format!("{number}")));
    }

    let mut rows: Vec<_> = reviews.chunks(limits::BUTTONS_IN_A_ROW).map(<[_]>::to_vec).collect();
    rows.extend(Button::page_turners(list.page, list.has_more, Press::Games));
    page.reply(rows)
}
