//! The wording of each refusal. None repeats what a person typed.

use super::page::{code, link, list, mention, relative_time};
use super::{Words, say};
use crate::game::Mode;
use crate::model::{LONGEST_ARENA_MINUTES, LONGEST_TEXT, MOST_ENTRANTS, Refusal};

pub(super) fn explain(words: Words, refusal: &Refusal) -> String {
    let last_cell = |mode: &Mode| list(mode.grid().cells().last().map(code));
    match refusal {
        Refusal::UnknownCommand => words.get("refuse-unknown-command"),
        Refusal::Misspelt(word) => say!(words, "refuse-misspelt", word = code(word)),
        Refusal::UnknownChoice { option, choices } => {
            say!(
                words,
                "refuse-unknown-choice",
                option = code(option),
                choices = list(choices.iter().map(code))
            )
        }
        Refusal::MissingOption(option) => say!(words, "refuse-missing-option", option = code(option)),
        Refusal::TooLong(option) => {
            say!(words, "refuse-too-long", option = code(option), limit = LONGEST_TEXT)
        }
        Refusal::UnknownButton => words.get("refuse-unknown-button"),
        Refusal::ChallengedSelf => words.get("refuse-self"),
        Refusal::ChallengedBot => words.get("refuse-bot"),
        Refusal::LevelWithPerson => words.get("refuse-level-with-person"),
        Refusal::CannotBeRated => words.get("refuse-cannot-be-rated"),
        Refusal::NobodyElseHere => words.get("refuse-nobody-else"),
        Refusal::NobodyWouldSee => words.get("refuse-nobody-would-see"),
        Refusal::NotYourChallenge => words.get("refuse-not-your-challenge"),
        Refusal::OwnChallenge => words.get("refuse-own-challenge"),
        Refusal::ChallengeClosed => words.get("refuse-challenge-closed"),
        Refusal::AlreadyPlaying(user, board) => {
            format!("{} {}", say!(words, "refuse-already-playing", player = mention(*user)), link(*board))
        }
        Refusal::JustDeclined { by, until } => {
            say!(words, "refuse-just-declined", player = mention(*by), time = relative_time(*until))
        }
        Refusal::TooManyGames { user, limit } => {
            say!(words, "refuse-too-many", player = mention(*user), limit = limit)
        }
        Refusal::NoGame => words.get("refuse-no-game"),
        Refusal::NotYourGame => words.get("refuse-not-your-game"),
        Refusal::NotYourTurn => words.get("refuse-not-your-turn"),
        Refusal::GameOver => words.get("refuse-game-over"),
        Refusal::GameGone => words.get("refuse-game-gone"),
        Refusal::UnreadableCell(mode) if mode.rules().has_gravity() => words.get("refuse-unreadable-column"),
        Refusal::UnreadableCell(mode) => say!(words, "refuse-unreadable-cell", last = last_cell(mode)),
        Refusal::OffBoard(mode) => say!(words, "refuse-off-board", last = last_cell(mode)),
        Refusal::Taken(cell) => say!(words, "refuse-taken", cell = code(cell)),
        Refusal::ColumnFull(cell) => say!(words, "refuse-column-full", column = code(cell.letter())),
        Refusal::LandsElsewhere(cell) => say!(words, "refuse-lands-elsewhere", cell = code(cell)),
        Refusal::WrongBoard(board) => {
            say!(words, "refuse-wrong-board", first = code(board.cell(0)), last = code(board.cell(8)))
        }
        Refusal::ClosedBoard => words.get("refuse-closed-board"),
        Refusal::PositionChanged => words.get("refuse-position-changed"),
        Refusal::TooEarlyToDraw => words.get("refuse-early-draw"),
        Refusal::OfferStands => words.get("refuse-offer-stands"),
        Refusal::OfferDeclined => words.get("refuse-offer-declined"),
        Refusal::OwnOffer => words.get("refuse-own-offer"),
        Refusal::OfferWouldBeHidden => words.get("refuse-offer-hidden"),
        Refusal::NothingToUndo => words.get("refuse-nothing-to-undo"),
        Refusal::UndoInRatedGame => words.get("refuse-undo-rated"),
        Refusal::HintAgainstPerson => words.get("refuse-hint"),
        Refusal::RematchStarted => words.get("refuse-rematch-started"),
        Refusal::OpponentForgotten => words.get("refuse-opponent-forgotten"),
        Refusal::CannotPostHere => words.get("refuse-cannot-post"),
        Refusal::ArenaMinutesOutOfRange => say!(words, "refuse-arena-minutes", limit = LONGEST_ARENA_MINUTES),
        Refusal::ArenaRunning(standings) => {
            format!("{} {}", words.get("refuse-arena-running"), link(*standings))
        }
        Refusal::ArenaOver => words.get("refuse-arena-over"),
        Refusal::ArenaFull => say!(words, "refuse-arena-full", limit = MOST_ENTRANTS),
        Refusal::Excluded => words.get("refuse-excluded"),
        Refusal::FinishFirst(board) => format!("{} {}", words.get("refuse-finish-first"), link(*board)),
        Refusal::NotYourArena => words.get("refuse-not-your-arena"),
        Refusal::PuzzleClosed => words.get("refuse-puzzle-closed"),
        Refusal::ResultWouldBeHidden => words.get("refuse-result-hidden"),
        Refusal::CannotPostThere => words.get("refuse-cannot-post-there"),
        Refusal::PostUnconfirmed => words.get("refuse-post-unconfirmed"),
        Refusal::DailyOnAndOff => words.get("refuse-daily-on-and-off"),
        Refusal::BotsHaveNoStats => words.get("refuse-bot-stats"),
        Refusal::NoSuchSeason { current } => say!(words, "refuse-no-such-season", season = current),
        Refusal::SeasonOver => words.get("refuse-season-over"),
        Refusal::ServerOnly => words.get("refuse-server-only"),
        Refusal::NeedsManageServer => words.get("refuse-manage-server"),
        Refusal::TurnSecondsOutOfRange => words.get("refuse-turn-seconds"),
        Refusal::NotAnEmoji(option) => say!(words, "refuse-not-an-emoji", option = code(option)),
        Refusal::ReservedEmoji(option) => say!(words, "refuse-reserved-emoji", option = code(option)),
        Refusal::SameMarks => words.get("refuse-same-marks"),
        Refusal::Unavailable => words.get("refuse-unavailable"),
        Refusal::Unconfirmed => words.get("refuse-unconfirmed"),
        Refusal::ForgetUnfinished => words.get("refuse-forget-unfinished"),
        Refusal::ForgetUnconfirmed => words.get("refuse-forget-unconfirmed"),
        Refusal::Internal => words.get("refuse-internal"),
    }
}
