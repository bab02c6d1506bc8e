//! Reads a typed line as a button's word, a command, or a cell.

use std::iter::repeat;

use super::ids::{PLACE, PLAYERS};
use crate::app::{Action, commands, find_command};
use crate::base::Named;
use crate::game::{Cell, CellError, Mode};
use crate::request::{Argument, Command, OptionKind, Parent, Refusal, Result, Someone, Typist, plain};
use crate::screen::{Button, KeypadKey, code};
use crate::settings;

const QUIT: [&str; 3] = ["quit", "exit", "q"];
const PEOPLE: [&str; 3] = ["1", "2", "computer"];

/// The word that presses a button. The keypad needs none, as cells are typed.
pub(super) fn word(button: &Button) -> Option<String> {
    let word =
        button.id.rsplit(':').next().filter(|word| button.enabled && word.parse::<KeypadKey>().is_err())?;
    // In a list of games or of moves, only their numbers tell the buttons apart.
    Some(match button.label.as_deref().and_then(|label| label.parse::<u8>().ok()) {
        Some(number) => format!("{word} {number}"),
        None => word.to_owned(),
    })
}

pub(super) fn is_quit(line: &str) -> bool {
    QUIT.contains(&bare(line).as_str())
}

/// What an option can be, where that is a short list.
pub(super) fn choices(kind: OptionKind) -> Vec<&'static str> {
    match kind {
        OptionKind::Person | OptionKind::RequiredPerson => PEOPLE.to_vec(),
        OptionKind::Boolean => vec!["true", "false"],
        OptionKind::Choice(names, _) => names(),
        OptionKind::Durations(all) => all().into_iter().map(|(name, _)| name).collect(),
        OptionKind::Language => settings::languages::codes().collect(),
        OptionKind::Cell
        | OptionKind::Rules
        | OptionKind::Text
        | OptionKind::Channel
        | OptionKind::Integer(..) => Vec::new(),
    }
}

pub(super) fn all_commands() -> impl Iterator<Item = &'static Command<Action>> {
    Parent::ALL.iter().flat_map(|&parent| commands(parent))
}

pub(super) enum Line {
    /// With its id.
    Button(String),
    Command(Action, Typist),
    /// As it was typed.
    Cell(String),
    Help,
}

pub(super) fn read(line: &str, buttons: &[Button], is_playing: bool) -> Result<Line> {
    // PowerShell pipes begin with a byte-order mark.
    let line = line.trim_start_matches('\u{feff}').trim();
    let has_slash = line.starts_with('/');
    let is_meant = |word: String| !has_slash && word.split([' ', '-']).eq(bare(line).split([' ', '-']));
    if let Some(button) = buttons.iter().find(|button| word(button).is_some_and(is_meant)) {
        return Ok(Line::Button(button.id.clone()));
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let words = if words.first().is_some_and(|first| matches!(&*bare(first), "ttt" | "ttt-admin")) {
        &words[1..]
    } else {
        &words
    };
    let Some((first, rest)) = words.split_first().filter(|_| line != "?") else { return Ok(Line::Help) };
    let name = bare(first).replace("ttt-", "");
    match find_command(&name) {
        Some(_) if name == "move" => {
            Ok(Line::Cell(rest.join(" ").to_lowercase().replacen("cell:", "", 1).replacen("cell=", "", 1)))
        }
        Some(_) if name == "help" => Ok(Line::Help),
        Some(command) => Ok(Line::Command(with_options(command, rest)?, command.typist)),
        None if !has_slash && names_a_cell(line) => Ok(Line::Cell(line.to_owned())),
        None => {
            let known = all_commands().map(|command| command.name).chain(QUIT).map(str::to_owned);
            match nearest(&name, buttons.iter().filter_map(word).chain(known)) {
                // Taken as a move, it gets a refusal that says what a cell looks like.
                refusal if refusal == Refusal::UNKNOWN_COMMAND && is_playing && !has_slash => {
                    Ok(Line::Cell(line.to_owned()))
                }
                refusal => Err(refusal),
            }
        }
    }
}

pub(super) fn move_command(cell: &str) -> Result<Action> {
    find_command("move").ok_or(Refusal::UNKNOWN_COMMAND)?.read(&[("cell", Argument::Text(cell))])
}

fn bare(word: &str) -> String {
    plain(word).trim().trim_matches(|c: char| c.is_ascii_punctuation()).to_owned()
}

fn names_a_cell(line: &str) -> bool {
    Cell::parse(line, Mode::Classic) != Err(CellError::Unreadable)
}

/// The refusal of a word, with one of the `known` ones if it is a slip of the finger away.
fn nearest(typed: &str, known: impl Iterator<Item = String>) -> Refusal {
    let distances = known.map(|word| (strsim::osa_distance(typed, &word), word));
    let near = distances.filter(|(distance, word)| *distance <= word.len() / 3);
    near.min_by_key(|&(distance, _)| distance)
        .map_or(Refusal::UNKNOWN_COMMAND, |(_, word)| Refusal::new("misspelt").with("word", code(word)))
}

/// Options are `name:value`, with a space after the colon allowed, as Discord shows them. A value
/// from a list needs no name, and nor do rules.
fn with_options(command: &Command<Action>, words: &[&str]) -> Result<Action> {
    let known = &command.options;
    let mut words = words.iter().copied().peekable();
    let values = || known.iter().flat_map(|option| repeat(option).zip(choices(option.1)));
    let listed = |word: &str| values().find(|(_, choice)| plain(choice) == bare(word));
    let mut options = Vec::new();
    while let Some(word) = words.next() {
        let (&(option, kind), value) = match word.split_once([':', '=']) {
            Some((name, value)) => {
                let option = known.iter().find(|(option, _)| *option == plain(name));
                let option = option
                    .ok_or_else(|| nearest(&plain(name), known.iter().map(|&(name, _)| name.to_owned())))?;
                (option, if value.is_empty() { words.next().unwrap_or_default() } else { value })
            }
            None => {
                let rules =
                    known.iter().find(|(_, kind)| matches!(kind, OptionKind::Rules) && begins_rules(word));
                let found = listed(word).or(rules.map(|option| (option, word)));
                found.ok_or_else(|| nearest(&bare(word), values().map(|(_, choice)| choice.to_owned())))?
            }
        };
        let mut value = value.to_owned();
        while let Some(next) = words.next_if(|next| {
            matches!(kind, OptionKind::Rules) && continues_rules(&value, next, listed(next).is_some())
        }) {
            value = format!("{value} {next}");
        }
        options.push((option, kind, value));
    }
    let arguments =
        options.iter().map(|(option, kind, value)| Ok((*option, argument(option, *kind, value)?)));
    command.read(&arguments.collect::<Result<Vec<_>>>()?)
}

/// A size, the first number of one, or a game's name.
fn begins_rules(word: &str) -> bool {
    let word = bare(word);
    word.split('x').next().is_some_and(|width| width.parse::<u32>().is_ok()) || word.parse::<Mode>().is_ok()
}

/// Rules run on to the next option. `gravity` and `2` are values in lists, but can belong to rules too.
fn continues_rules(so_far: &str, next: &str, is_listed: bool) -> bool {
    let awaits_a_shape = ["win", "lose"].iter().any(|effect| bare(so_far).ends_with(effect));
    !next.contains([':', '=']) && (!is_listed || awaits_a_shape || bare(next) == "gravity")
}

fn argument<'a>(option: &'static str, kind: OptionKind, value: &'a str) -> Result<Argument<'a>> {
    if matches!(kind, OptionKind::Channel) {
        return Ok(Argument::Channel(PLACE.channel));
    }
    if !matches!(kind, OptionKind::Person | OptionKind::RequiredPerson) {
        return Ok(Argument::Text(value));
    }
    Ok(Argument::User(match plain(value).trim_start_matches('@') {
        "1" => Someone::Person(PLAYERS[0]),
        "2" => Someone::Person(PLAYERS[1]),
        "computer" | "bot" => Someone::ThisBot,
        _ => return Err(Refusal::unknown_choice(option, PEOPLE)),
    }))
}
