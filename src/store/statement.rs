//! What is handed to either database, and what comes back.

use std::borrow::Cow;
use std::time::Duration;

use tokio::time::Instant;

use super::row::Row;
use crate::game::{Cell, Mode};

pub(crate) use rusqlite::types::Value;

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    /// It names its parameters as `$name`, and has no other `$`.
    pub sql: Cow<'static, str>,
    pub(super) kind: Kind,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    /// Unless it changes a row, its whole transaction is undone.
    Required,
    /// It takes a lock or a claim for the statement after it, and need not be undone if that changes no row.
    Preparatory,
}

#[derive(Debug)]
pub(super) enum Executed {
    /// With the rows that a query found.
    Done(Vec<Row>),
    /// A required statement changed no row.
    Undone,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Deadlines {
    /// What is still waiting for a lock or a connection by then is given up.
    pub begin_by: Instant,
    /// How long the database may then take.
    pub answer_time: Duration,
}

impl Statement {
    pub fn new(sql: &'static str) -> Self {
        Self { sql: sql.into(), kind: Kind::Plain, values: Vec::new() }
    }

    /// For SQL that is put together from the bot's own names, never from anything read or typed.
    pub fn composed(sql: String) -> Self {
        Self { sql: sql.into(), ..Self::new("") }
    }

    pub fn required(sql: &'static str) -> Self {
        Self { kind: Kind::Required, ..Self::new(sql) }
    }

    pub fn preparatory(sql: &'static str) -> Self {
        Self { kind: Kind::Preparatory, ..Self::new(sql) }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    pub fn with_text<'a>(self, name: &'static str, text: impl Into<Option<&'a str>>) -> Self {
        self.with(name, text.into().map(str::to_owned))
    }

    pub fn with_cells(self, name: &'static str, cells: &[Cell]) -> Self {
        let mut names = String::with_capacity(3 * cells.len());
        names.extend(cells.iter().flat_map(|cell| [cell.letter(), cell.digit(), ' ']));
        names.pop();
        self.with(name, names)
    }

    /// Gives it `$mode` and `$rules`.
    pub fn with_mode(self, mode: Mode) -> Self {
        self.with_text("mode", mode.name()).with("rules", mode.custom().map(|rules| rules.to_string()))
    }

    pub fn value(&self, name: &str) -> &Value {
        let given = self.values.iter().find(|(given, _)| *given == name);
        &given.unwrap_or_else(|| panic!("no value for ${name} in: {}", self.sql)).1
    }
}
