//! A statement's values as bound parameters, and the rows that come back.

use std::error::Error;
use std::fmt::Write;
use std::pin::pin;
use std::sync::Arc;

use futures_util::TryStreamExt;
use tokio_postgres::Client;
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};
use tokio_util::bytes::BytesMut;

use crate::store::error::{Result, StoreError};
use crate::store::row::Row;
use crate::store::statement::{Statement, Value};

/// Returns the rows that it found, and how many it changed.
pub(super) async fn query(client: &Client, statement: &Statement) -> Result<(Vec<Row>, u64)> {
    let (sql, names) = number_parameters(&statement.sql);
    let parameters: Vec<_> =
        names.iter().map(|name| statement.value(name)).map(|value| (Bound(value), type_of(value))).collect();
    let mut found = pin!(client.query_typed_raw(&sql, parameters).await?);
    let (mut rows, mut columns) = (Vec::new(), None::<Arc<[String]>>);
    while let Some(row) = found.try_next().await? {
        let names = || row.columns().iter().map(|column| column.name().to_owned()).collect();
        let values = (0..row.len()).map(|index| value(&row, index)).collect::<Result<_>>()?;
        rows.push(Row { columns: Arc::clone(columns.get_or_insert_with(names)), values });
    }
    Ok((rows, found.rows_affected().unwrap_or(0)))
}

/// Turns each `$name` into PostgreSQL's `$1`, and returns the names in the order of their numbers.
fn number_parameters(sql: &str) -> (String, Vec<&str>) {
    let mut parts = sql.split('$');
    let (mut numbered, mut names) = (parts.next().unwrap_or_default().to_owned(), Vec::new());
    for part in parts {
        let rest = part.trim_start_matches(|letter: char| letter.is_ascii_lowercase() || letter == '_');
        let name = &part[..part.len() - rest.len()];
        let index = names.iter().position(|known| *known == name).unwrap_or_else(|| {
            names.push(name);
            names.len() - 1
        });
        write!(numbered, "${}{rest}", index + 1).expect("a string takes any text");
    }
    (numbered, names)
}

/// With the types given, the server need not be asked for them first.
fn type_of(value: &Value) -> Type {
    match value {
        Value::Null => Type::UNKNOWN,
        Value::Integer(_) => Type::INT8,
        Value::Real(_) => Type::FLOAT8,
        Value::Text(_) => Type::TEXT,
        Value::Blob(_) => Type::BYTEA,
    }
}

/// The migrations use only these three types of column.
pub(super) fn type_named(sql_type: &str) -> Type {
    match sql_type {
        "BIGINT" => Type::INT8,
        "DOUBLE PRECISION" => Type::FLOAT8,
        _ => Type::TEXT,
    }
}

pub(super) fn fits(value: &Value, column: &Type) -> bool {
    *value == Value::Null || type_of(value) == *column
}

#[derive(Debug)]
pub(super) struct Bound<'a>(pub &'a Value);

impl ToSql for Bound<'_> {
    fn to_sql(
        &self,
        kind: &Type,
        out: &mut BytesMut,
    ) -> std::result::Result<IsNull, Box<dyn Error + Sync + Send>> {
        match self.0 {
            Value::Null => Ok(IsNull::Yes),
            Value::Integer(number) => number.to_sql_checked(kind, out),
            Value::Real(number) => number.to_sql_checked(kind, out),
            Value::Text(text) => text.to_sql_checked(kind, out),
            Value::Blob(bytes) => bytes.to_sql_checked(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

fn value(row: &tokio_postgres::Row, index: usize) -> Result<Value> {
    let column = &row.columns()[index];
    Ok(match *column.type_() {
        Type::BOOL => row.try_get::<_, Option<bool>>(index)?.into(),
        Type::INT4 => row.try_get::<_, Option<i32>>(index)?.into(),
        Type::INT8 => row.try_get::<_, Option<i64>>(index)?.into(),
        Type::FLOAT8 => row.try_get::<_, Option<f64>>(index)?.into(),
        Type::TEXT | Type::NAME | Type::VARCHAR => row.try_get::<_, Option<String>>(index)?.into(),
        Type::BYTEA => row.try_get::<_, Option<Vec<u8>>>(index)?.into(),
        // Such as the `numeric` that `SUM` gives, which SQLite lacks. Its query must cast it.
        ref other => {
            return Err(StoreError::Unreadable(format!("column `{}`, of type {other},", column.name())));
        }
    })
}
