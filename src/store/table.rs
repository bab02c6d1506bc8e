//! The shape of a database's tables.

use std::collections::BTreeMap;

/// Each table's name, with its columns in order.
pub(super) type Tables = BTreeMap<String, Vec<Column>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Column {
    pub name: String,
    /// In capitals, as in `BIGINT`.
    pub sql_type: String,
}

impl Column {
    /// Their names, as a statement lists them.
    pub fn list(columns: &[Self]) -> String {
        columns.iter().map(|column| column.name.as_str()).collect::<Vec<_>>().join(", ")
    }
}
