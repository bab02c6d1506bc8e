//! Every screen fits in a message, in every language, at its largest.

use fastrand::Rng;

use super::*;
use crate::base::{Named, Place};
use crate::game::{ByMark, Finish, Game, Mark, Mode};
use crate::model::{
    Arena, ArenaGame, ArenaPhase, Assessment, Attempt, Day, Delivery, DrawReason, Emoji, Ending, Entrant,
    GameList, HelpPage, Judgement, Level, MOST_SOLVERS_NAMED, Match, Play, Player, PuzzleBoard, Rating,
    RatingChange, Record, Rematch, Review, Score, Series, Slip, Solvers, Standings, Stats, Streak, Summary,
    Tally, Topic, TryState, Verdict,
};
use crate::testing::{challenge, id};

fn views() -> impl Iterator<Item = View> {
    Words::all().map(|words| View::new(words.code(), id(u64::MAX)))
}

#[track_caller]
fn assert_fits(reply: &Reply) {
    assert_eq!(limits::check(&reply.content, &reply.rows), Ok(()));
}

fn longest_marks() -> Marks {
    Marks(ByMark::from_fn(|mark| Emoji::parse(&format!("<a:{}:{}>", "x".repeat(32), u64::MAX - mark as u64))))
}

fn play(game: &Game) -> Play {
    let series = Series { wins: ByMark { x: 100, o: 100 }, draws: 100 };
    let players = ByMark::from_fn(|mark| Player::Person(id(u64::MAX - mark as u64)));
    Play { series, ..Play::new(players, game.clone()) }
}

fn board(stage: Stage, marks: &Marks) -> Board {
    let match_ = Match { stage, ..challenge(1, 2) };
    Board { match_, marks: marks.clone(), deadline: i32::MAX.into(), is_rated: true, zoom: None, ping: true }
}

#[test]
fn boards_and_reviews_fit_with_any_marks() {
    let mut rng = Rng::with_seed(4);
    let mut marks_gave_way = false;
    for &mode in Mode::ALL.iter().cycle().take(10 * Mode::ALL.len()) {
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
        let ending = Ending { ratings, rematch: Rematch::OfferedBy(game.turn()), ..Ending::new(verdict, 0) };
        let ply = game.moves().len();
        let slip = Slip { ply: 0, from: Score::Draw, to: Score::Loss, better: game.moves()[1] };
        let (assessment, summary) = (Some(Assessment::Lost(slip)), Some(Summary::Slip(slip)));
        let judgement = Judgement { assessment, opening_wins: true, summary };
        for (view, marks) in views().flat_map(|view| [(view, Marks::default()), (view, longest_marks())]) {
            let live = view.board(&board(Stage::Playing(play(&game.rewound(ply - 1))), &marks));
            assert_fits(&live);
            marks_gave_way |= !marks.are_default() && live.fallback.is_none();
            assert_fits(&view.board(&board(Stage::Over(play(&game), Box::new(ending.clone())), &marks)));
            let review = Review { id: id(u64::MAX), play: play(&game), verdict, marks, ply, judgement };
            assert_fits(&view.outcome(&Outcome::Review(Box::new(review))));
        }
    }
    assert!(marks_gave_way);
}

#[test]
fn the_fullest_pages_of_games_fit() {
    let place = Place { guild: Some(id(u64::MAX)), channel: id(u64::MAX), bot_present: true };
    let delivery = Delivery { message: Some(id(u64::MAX)), ..Delivery::default() };
    let match_ = |stage| Match { stage, place, delivery: delivery.clone(), ..challenge(1, 2) };
    for &mode in Mode::ALL {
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
        for (live, finished) in [(live(10), Vec::new()), (live(5), finished)] {
            let list =
                Outcome::Games(GameList { player: id(u64::MAX), page: 1, live, finished, has_more: false });
            views().for_each(|view| assert_fits(&view.outcome(&list)));
        }
    }
}

#[test]
fn a_full_arenas_standings_fit_and_count_the_games_left_out() {
    let tally = Tally { wins: 100, losses: 100, draws: 100 };
    let entrant = |number: u64| Entrant {
        player: id(u64::MAX - number),
        tally,
        waiting_since: Some(0),
        x_surplus: 0,
        last_side: None,
        last_opponent: None,
    };
    let game = |number: u64| ArenaGame {
        players: ByMark::from_fn(|mark| entrant(2 * number + mark as u64).player),
        message: Some(id(u64::MAX)),
    };
    let arena = Arena {
        id: id(u64::MAX),
        mode: Mode::Ultimate,
        starter: None,
        ends_at: i64::from(i32::MAX) * 1000,
        phase: ArenaPhase::Open,
    };
    let standings = Standings::new(arena, (0..200).map(entrant).collect(), (0..100).map(game).collect());
    let post = Post::new(
        Topic::Standings(arena.id),
        Place { guild: Some(id(u64::MAX)), channel: id(u64::MAX), bot_present: true },
        "",
    );
    for view in views() {
        let reply = view.post(&post, &PostContent::Standings(standings.clone()));
        let linked = reply.content.matches("https://").count();
        assert_fits(&reply);
        assert!(
            linked >= 5 && reply.content.lines().last().unwrap().contains(&(100 - linked).to_string()),
            "{}",
            reply.content
        );
    }
}

#[test]
fn puzzles_fit_with_any_marks_and_so_does_the_fullest_daily_post() {
    // A Sunday of each mode but `big`, whose search is slow and whose board is small.
    for puzzle in [10, 17, 3].map(|day| crate::computer::puzzle::generate(Day(day))) {
        for (state, plies) in [(TryState::Playing, 0), (TryState::Refuted, 2), (TryState::Solved, 7)] {
            let moves = puzzle.start.moves().iter().chain(&puzzle.solution[..plies]).copied();
            let attempt = Attempt {
                version: u32::MAX,
                tries: 3,
                game: Game::replay(puzzle.start.mode(), moves).unwrap(),
                state,
            };
            let board = PuzzleBoard {
                puzzle: puzzle.clone(),
                is_todays: true,
                attempt,
                streak: Streak::default(),
                marks: longest_marks(),
                zoom: None,
            };
            views().for_each(|view| assert_fits(&view.outcome(&Outcome::Puzzle(Box::new(board.clone())))));
        }
        let solvers = Solvers {
            first: (0..MOST_SOLVERS_NAMED).map(|number| id(u64::MAX - u64::from(number))).collect(),
            count: 9999,
        };
        Words::all().for_each(|words| assert_fits(&puzzle::post(words, puzzle.title(), &solvers)));
    }
}

#[test]
fn help_and_the_fullest_stats_fit() {
    let tally = Tally { wins: 9999, losses: 9999, draws: 9999 };
    let levels = || Level::ALL.iter().copied().map(Some).chain([None]);
    let record = |mode, level: Option<Level>| Record {
        mode,
        level,
        tally,
        streak: 100,
        best_streak: 100,
        rating: level.is_none().then_some(Rating::NEWCOMER),
    };
    let records = Mode::ALL.iter().flat_map(|&mode| levels().map(move |level| record(mode, level))).collect();
    let stats = Stats {
        player: id(u64::MAX),
        on_server: true,
        records,
        arenas_won: 9999,
        puzzle_streak: Streak { current: 9999, best: 9999 },
        head_to_head: Some((id(u64::MAX), tally)),
    };
    for view in views() {
        assert_fits(&view.outcome(&Outcome::Stats(stats.clone())));
        for &page in HelpPage::ALL {
            assert_fits(&view.outcome(&Outcome::Help(page)));
        }
    }
}
