//! A match's own message, at each of its stages.

use super::players::{Board, Players, Private};
use super::{challenge, private, result};
use crate::game::Mode;
use crate::matches::buttons::{Key, Press};
use crate::matches::state::{Ending, Pace, Player, Rematch, Series, Stage, Stamp, Venue};
use crate::screen::{
    Button, Keypad, Menu, Page, Prompt, Reply, Scene, Style, bold, code, facts, phrase, position,
    relative_time, rules, say,
};

/// `deadline` is the Unix second at which its clock runs out.
pub(crate) fn board(board: &Board, deadline: i64) -> Reply {
    let Board { view, match_, .. } = board;
    Reply::with_marks(&board.marks, |marks| {
        let reply = match &match_.stage {
            Stage::Challenge(terms) => challenge::pending(board, *terms, marks, deadline),
            Stage::Lapsed(terms, lapse) => challenge::lapsed(view.words, *terms, *lapse),
            Stage::Playing(play) => playing(Players::new(*view, play, marks), board, deadline),
            Stage::Over(play, ending) => over(Players::new(*view, play, marks), board, ending),
        };
        Reply { pings: Vec::from_iter(board.ping), ..reply }
    })
}

fn playing(players: Players<'_>, board: &Board, deadline: i64) -> Reply {
    let Players { words, play, symbols, .. } = players;
    let game = &play.game;
    let is_thinking = matches!(play.to_move(), Player::Computer(_));
    let turn = say!(
        words,
        if is_thinking { "thinking" } else { "to-move" },
        player = players.with_symbol(game.turn())
    );
    let mut page = opening(players, board, &bold(turn));
    position::draw(&mut page, words, game, &Scene::of(game, board.zoom), symbols);
    if let Some(guidance) = position::guidance(words, game, symbols, board.zoom) {
        page.line(&guidance);
    }
    if play.series != Series::default() {
        page.line(&players.series(play.series));
    }

    // A challenge gives this warning, but a game against the computer had no challenge.
    if play.computer().is_some() && !play.is_under_way() && board.match_.is_public() {
        challenge::warn_of_no_reminders(&mut page, words, board.match_.place, board.match_.seconds);
    }

    let press = |key| Press::Board { id: board.match_.id, stamp: play.stamp(), key };
    let button = |key, label| Button::new(press(key)).label(words.get(label));
    let refresh = board.private.as_ref().map(|private| private.refresh.clone());
    let mut others: Vec<_> = refresh.into_iter().chain([button(Key::Resign, "button-resign")]).collect();
    if let Some((computer, _)) = play.computer() {
        let can_undo = play.ply_before_move_of(computer.other()).is_some();
        others.extend([button(Key::Undo, "button-undo").enabled(can_undo), button(Key::Hint, "button-hint")]);
    }
    // Until both have moved no draw can be offered, and the rules are most wanted.
    others.push(if play.is_under_way() {
        button(Key::Draw, "button-draw")
    } else {
        button(Key::How, "button-how")
    });
    let mut rows =
        Keypad { game, symbols, picked: board.zoom, id: &|key| press(Key::Keypad(key)).to_string() }
            .rows(words, others);
    let resign = press(Key::Resign).to_string();
    let can_press_resign = rows.iter().flatten().any(|button| button.id == resign);
    if let Some(own) = game.mode().custom() {
        page.in_small_print(|page| rules::draw(page, words, &own));
    }
    let notes = [
        (game.mode() != Mode::Classic && game.mode().custom().is_none())
            .then(|| words.of("rule", game.mode())),
        (!can_press_resign).then(|| words.get("how-to-resign")),
        (!can_press_resign && play.computer().is_some()).then(|| words.get("how-to-undo")),
        (!can_press_resign && board.match_.pace() != Pace::Quick).then(|| words.get("quick-comes-first")),
        players.why_unrecorded().map(|key| words.get(key)),
    ];
    if notes.iter().any(Option::is_some) {
        page.small_print(&notes.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
    if board.match_.terms.venue == Venue::Private {
        page.small_print(&words.get("private-game"));
    } else if !is_thinking {
        page.small_print(&say!(words, "time-runs-out", deadline = relative_time(deadline)));
    }
    if let Some(private) = &board.private {
        rows = private::playing(&mut page, players, &board.match_, private, rows);
    }
    let [mover, waiting] = [game.turn(), game.turn().other()].map(|mark| play.players[mark].person());
    Reply { prompt: Some(Prompt::Move { mover, waiting }), ..page.reply(rows) }
}

fn over(players: Players<'_>, board: &Board, ending: &Ending) -> Reply {
    let (words, play) = (players.words, players.play);
    let mut page = opening(players, board, &result::result(players, ending.verdict));
    if !board.is_quiet {
        position::draw(&mut page, words, &play.game, &Scene::ended(&play.game), players.symbols);
        if play.series != Series::default() {
            page.line(&players.series(play.series_after(ending.verdict)));
        }
        result::ratings(&mut page, players, ending, &board.match_);
        play.game.mode().custom().into_iter().for_each(|own| page.small_print(&code(own)));
    }
    if ending.rematch == Rematch::Started {
        page.small_print(&words.get("rematch-started"));
    } else if let Some(offer) = result::rematch_offer(players, ending) {
        page.line(&offer);
    }

    let press = |key| Press::Board { id: board.match_.id, stamp: Stamp::at(play.game.moves().len()), key };
    let button =
        |key, emoji, label| Button::new(press(key)).emoji(emoji).label(phrase(words, words.get(label)));
    let why = button(Key::Why, "🔍", "button-why");
    if let Some(Private { standing, next_game, refresh, .. }) = &board.private {
        for line in standing {
            page.line(line);
        }
        return page.reply(vec![next_game.iter().cloned().chain([why, refresh.clone()]).collect()]);
    }
    if let Some(id) = board.match_.terms.tournament {
        return page.reply(vec![vec![(board.tournaments.next_game)(words, id), why]]);
    }
    // The button names the mode on offer, so that a press on an outdated one cannot accept another.
    let rematch = match ending.rematch {
        Rematch::OfferedBy(_, mode) if mode != play.game.mode() => Key::RematchIn(mode),
        Rematch::OfferedBy(..) | Rematch::Unasked | Rematch::Started => Key::Rematch,
    };
    let is_possible = ending.rematch != Rematch::Started;
    let label = if play.given_moves.is_some() { "button-try-again" } else { "button-rematch" };
    let again = button(rematch, "🔁", label).style(Style::Primary).enabled(is_possible);
    let modes = challenge::menu_of_modes(words, "menu-rematch", |mode| press(Key::RematchIn(mode)));
    let levels = play.computer().map(|_| {
        Menu::new(
            words.get("menu-level"),
            |level| press(Key::RematchAt(level)),
            |level| words.of("level", level),
        )
    });
    Reply {
        menus: [modes].into_iter().chain(levels).filter(|_| is_possible).collect(),
        prompt: matches!(ending.rematch, Rematch::OfferedBy(..)).then(|| Prompt::Consent(again.id.clone())),
        ..page.reply(vec![vec![again, why]])
    }
}

/// The players, and then `status`.
fn opening(players: Players<'_>, board: &Board, status: &str) -> Page {
    let mut page = Page::new(players.words);
    let badge = board.match_.terms.tournament.map(|_| board.tournaments.badge.to_owned());
    let is_excluded = board.match_.is_open() && board.match_.is_for_rating() && !board.is_rated;
    let unrated = (board.match_.terms.is_friendly || is_excluded).then(|| players.words.get("terms-unrated"));
    page.small_print(&facts([players.heading()].into_iter().chain(badge).chain(unrated)));
    page.line(status);
    page
}
