//! Every screen fits in a message, in every language, at its largest.

use fastrand::Rng;

use super::*;
use crate::base::Place;
use crate::computer::{Analysis, Assessment, Blunder, Level, Mistake, Worth};
use crate::game::{ByMark, Finish, Game, Mark, Mode, Score};
use crate::matches::buttons::Order;
use crate::matches::choosing::Question;
use crate::matches::game_list::GameList;
use crate::matches::state::{
    Challenge, DrawReason, Ending, Match, Offer, OfferKind, OfferState, Play, Player, Rematch, Series, Stage,
    Verdict,
};
use crate::matches::testing::{TOURNAMENTS, challenge};
use crate::messages::Delivery;
use crate::records::RatingChange;
use crate::screen::{Marks, Reply, Words};
use crate::testing::{PLACE, assert_fits, id, longest_marks, modes_to_draw};

fn views() -> impl Iterator<Item = View> {
    Words::all().map(|words| View { words, bot: Some(id(u64::MAX)) })
}

fn play(game: &Game) -> Play {
    let series = Series { wins: ByMark { x: 100, o: 100 }, draws: 100 };
    let players = ByMark::from_fn(|mark| Player::Person(id(u64::MAX - mark as u64)));
    Play { series, ..Play::new(players, game.clone()) }
}

fn drawn(view: View, stage: Stage, marks: &Marks) -> Reply {
    // A slow game where the bot is no member has the most small print.
    let place = Place { bot_present: false, ..PLACE };
    let match_ = Match { id: id(u64::MAX), stage, seconds: 3600, place, ..challenge(1, 2) };
    let marks = marks.clone();
    board(
        &Board {
            match_,
            view,
            tournaments: &TOURNAMENTS,
            marks,
            is_rated: true,
            is_quiet: false,
            zoom: None,
            ping: None,
            private: None,
        },
        i32::MAX.into(),
    )
}

/// With a wordy mistake at every move.
fn assert_review_fits(view: View, game: &Game, verdict: Verdict, marks: &Marks) {
    let (better, length) = (game.moves()[0], game.moves().len());
    for blunder in [Blunder::AllowedFork(better), Blunder::ThrewDraw] {
        let worth =
            Worth::Mistake(Mistake { blunder, better: Some(better), fall: Some((Score::Draw, Score::Loss)) });
        let mut moves = vec![Assessment { worth, value: Some(Score::Loss), distance: None }; length];
        moves[0].value = Some(Score::Win);
        let reviewed =
            Review { id: id(u64::MAX), play: play(game), verdict, analysis: Analysis { moves }.into() };
        for page in [
            ReviewPage::Position(length),
            ReviewPage::Moves { came_from: length },
            ReviewPage::Patterns(0),
            ReviewPage::Patterns(usize::MAX),
        ] {
            assert_fits(&review(view, &reviewed, page, marks));
        }
    }
}

#[test]
fn the_review_of_the_longest_game_fits() {
    let mut rng = Rng::with_seed(1);
    let wander = || {
        let mut game = Game::new(Mode::Vanish);
        while game.finish().is_none() {
            let goes_on = |&cell: &_| {
                let mut next = game.clone();
                next.play(cell).is_ok() && next.finish().is_none()
            };
            let cell = rng.choice(game.legal_moves().into_iter().filter(goes_on).collect::<Vec<_>>());
            game.play(cell.unwrap_or(game.legal_moves()[0])).unwrap();
        }
        game
    };
    let game = std::iter::repeat_with(wander).find(|game| game.moves().len() == 100).unwrap();
    views().for_each(|view| {
        assert_review_fits(view, &game, Verdict::Draw(DrawReason::MoveLimit), &longest_marks());
    });
}

#[test]
fn boards_and_reviews_fit_with_any_marks() {
    let mut rng = Rng::with_seed(4);
    let mut marks_gave_way = false;
    for mode in [Mode::ALL.repeat(7), modes_to_draw().repeat(3)].concat() {
        let mut game = Game::new(mode);
        while let Some(cell) = rng.choice(game.legal_moves()) {
            game.play(cell).unwrap();
        }
        let verdict = match game.finish().unwrap() {
            Finish::Won(winner) => Verdict::Line { winner },
            Finish::Drawn => Verdict::Draw(DrawReason::Timeout),
        };
        let change = RatingChange { after: 1500, gain: -100, provisional: true };
        let ratings = Some(ByMark { x: change, o: change });
        let ending = Ending {
            ratings,
            rematch: Rematch::OfferedBy(game.turn(), Mode::Ultimate),
            ..Ending::new(verdict, 0)
        };
        let ply = game.moves().len();
        for (view, marks) in views().flat_map(|view| [(view, Marks::default()), (view, longest_marks())]) {
            let live = drawn(view, Stage::Playing(play(&game.rewound(ply - 1))), &marks);
            assert_fits(&live);
            let mut hinted = Play { was_hinted: true, ..play(&game.rewound(ply - 1)) };
            hinted.players[game.turn()] = Player::Computer(Level::Expert);
            assert_fits(&drawn(view, Stage::Playing(hinted), &marks));
            marks_gave_way |= !marks.are_default() && live.fallback.is_none();
            assert_fits(&drawn(view, Stage::Over(play(&game), Box::new(ending.clone())), &marks));
            assert_review_fits(view, &game, verdict, &marks);
        }
    }
    assert!(marks_gave_way);
}

#[test]
fn the_fullest_pages_of_games_fit() {
    let place = Place { guild: Some(id(u64::MAX)), channel: id(u64::MAX), bot_present: true };
    let delivery = Delivery { message: Some(id(u64::MAX)), ..Delivery::default() };
    let match_ = |stage| Match { stage, place, delivery: delivery.clone(), ..challenge(1, 2) };
    for mode in modes_to_draw() {
        let live = |count: usize| -> Vec<_> {
            let game = |number| {
                Game::replay(mode, Game::new(mode).legal_moves().into_iter().take(number / (count - 1)))
            };
            (0..count)
                .map(|number| (match_(Stage::Playing(play(&game(number).unwrap()))), Some(i32::MAX.into())))
                .collect()
        };
        let ending = Ending::new(Verdict::Line { winner: Mark::O }, i64::from(i32::MAX) * 1000);
        let mut assisted = Play { was_hinted: true, ..play(&Game::new(mode)) };
        assisted.players.o = Player::Computer(Level::Easy);
        let finished = vec![match_(Stage::Over(assisted, Box::new(ending))); 10];
        let offered = |(mut game, deadline): (Match, _)| {
            if let Stage::Playing(play) = &mut game.stage {
                play.offer =
                    Some(Offer { number: 2, kind: OfferKind::Undo, by: Mark::O, state: OfferState::Open });
            }
            (game, deadline)
        };
        let live = |count| live(count).into_iter().map(offered).collect::<Vec<_>>();
        for (live, finished) in [(live(10), Vec::new()), (live(5), finished)] {
            let list = GameList { player: id(u64::MAX), page: 1, live, finished, has_more: false };
            views().for_each(|view| assert_fits(&game_list(view, &list)));
        }
    }
}

#[test]
fn a_challenge_and_a_question_about_fifty_games_fit() {
    for (mode, view) in modes_to_draw().into_iter().flat_map(|mode| views().map(move |view| (mode, view))) {
        let Stage::Challenge(terms) = challenge(u64::MAX, 2).stage else { unreachable!() };
        assert_fits(&drawn(
            view,
            Stage::Challenge(Challenge { mode, best_play: Some(Finish::Won(Mark::O)), to: None, ..terms }),
            &longest_marks(),
        ));
        assert_fits(&how_to_play(view.words, mode));

        let game =
            Match { id: id(u64::MAX), stage: Stage::Playing(play(&Game::new(mode))), ..challenge(1, 2) };
        let order = Order::Move("a1".to_owned());
        let question =
            Question { player: id(u64::MAX), order, among: vec![game; 50], one_has_just_closed: true };
        assert_fits(&ask_which(view, &question));
    }
}
