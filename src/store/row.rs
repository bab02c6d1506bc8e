//! Typed access to a row from either database.

use std::num::NonZeroU64;
use std::sync::Arc;

use rusqlite::types::{FromSql, Value};

use super::error::{Result, StoreError};
use crate::base::Named;
use crate::game::{Cell, Game, Mode};

#[derive(Debug)]
pub(crate) struct Row {
    pub columns: Arc<[String]>,
    pub values: Vec<Value>,
}

impl Row {
    pub fn get<T: FromSql>(&self, column: &str) -> Result<T> {
        T::column_result(self.value(column)?.into()).map_err(|_| self.unreadable(column))
    }

    pub fn optional_text(&self, column: &str) -> Result<Option<&str>> {
        match self.value(column)? {
            Value::Text(text) => Ok(Some(text)),
            Value::Null => Ok(None),
            _ => Err(self.unreadable(column)),
        }
    }

    pub fn text(&self, column: &str) -> Result<&str> {
        self.optional_text(column)?.ok_or_else(|| self.unreadable(column))
    }

    pub fn optional_id<T: From<NonZeroU64>>(&self, column: &str) -> Result<Option<T>> {
        Ok(self.get::<Option<i64>>(column)?.and_then(|id| NonZeroU64::new(id.cast_unsigned())).map(T::from))
    }

    pub fn id<T: From<NonZeroU64>>(&self, column: &str) -> Result<T> {
        self.optional_id(column)?.ok_or_else(|| self.unreadable(column))
    }

    pub fn named<T: Named>(&self, column: &str) -> Result<T> {
        T::from_name(self.text(column)?).ok_or_else(|| self.unreadable(column))
    }

    pub fn optional_named<T: Named>(&self, column: &str) -> Result<Option<T>> {
        self.optional_text(column)?.map(|_| self.named(column)).transpose()
    }

    pub fn cells(&self, column: &str) -> Result<Vec<Cell>> {
        let cells: Option<_> = self.text(column)?.split_whitespace().map(Cell::from_name).collect();
        cells.ok_or_else(|| self.unreadable(column))
    }

    /// From a mode's name, or some rules.
    pub fn parsed_mode(&self, column: &str) -> Result<Mode> {
        self.text(column)?.parse().map_err(|_| self.unreadable(column))
    }

    /// From the column `mode` and, for a game of one's own, `rules`.
    pub fn mode(&self) -> Result<Mode> {
        if self.text("mode")? == Mode::CUSTOM { self.parsed_mode("rules") } else { self.named("mode") }
    }

    /// From those columns and `moves`.
    pub fn game(&self) -> Result<Game> {
        Game::resume(self.mode()?, &self.cells("moves")?).map_err(|_| self.unreadable("moves"))
    }

    pub fn unreadable(&self, column: &str) -> StoreError {
        StoreError::Unreadable(self.place_of(column))
    }

    pub fn place_of(&self, column: &str) -> String {
        match self.find("id") {
            Some(Value::Integer(id)) => format!("column `{column}` of the row with id {id}"),
            _ => format!("column `{column}` of a row"),
        }
    }

    fn value(&self, column: &str) -> Result<&Value> {
        self.find(column).ok_or_else(|| self.unreadable(column))
    }

    fn find(&self, column: &str) -> Option<&Value> {
        self.values.get(self.columns.iter().position(|name| name == column)?)
    }
}

/// Skips any row that cannot be read, with a warning, so that the others can still be used.
pub(crate) fn readable<T>(rows: &[Row], read: impl Fn(&Row) -> Result<T>) -> Vec<T> {
    let warn = |error: &StoreError| tracing::warn!("{error}, so it was skipped and left untouched");
    rows.iter().filter_map(|row| read(row).inspect_err(warn).ok()).collect()
}
