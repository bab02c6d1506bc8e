//! A database of a test's own.

use std::collections::BTreeMap;
use std::path::Path;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tokio::time::timeout;

use crate::fake::GIVE_UP;

pub struct Database {
    pub url: String,
}

impl Database {
    /// On a PostgreSQL server it is left behind, so give the tests a server to throw away.
    pub(super) async fn create(postgres: Option<String>, folder: &Path) -> Self {
        sqlx::any::install_default_drivers();
        let Some(server) = postgres else {
            return Self { url: format!("sqlite://{}", folder.join("ttt.db").display()) };
        };
        let mut url = reqwest::Url::parse(&server).unwrap();
        assert!(
            matches!(url.host_str(), Some("127.0.0.1" | "localhost" | "[::1]")),
            "tests stay on loopback"
        );
        let name = format!("ttt_test_{}", fastrand::u64(..));
        Self { url: server }.execute(&format!("CREATE DATABASE {name}")).await;
        url.set_path(&name);
        Self { url: url.into() }
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    pub async fn execute(&self, sql: &str) {
        self.execute_and_stay_open(sql).await.close().await.unwrap();
    }

    /// For PostgreSQL's new connections, as in `lock_timeout = 1`.
    pub async fn set_default(&self, setting: &str) {
        self.on_its_server(&format!("ALTER DATABASE {} SET {setting}", self.name())).await;
    }

    /// With these options of PostgreSQL's `CREATE DATABASE`.
    pub async fn recreate(&self, options: &str) {
        self.on_its_server(&format!("DROP DATABASE {}", self.name())).await;
        self.on_its_server(&format!("CREATE DATABASE {} {options}", self.name())).await;
    }

    fn name(&self) -> &str {
        self.url.rsplit('/').next().unwrap()
    }

    async fn on_its_server(&self, sql: &str) {
        Self { url: std::env::var("TTT_TEST_POSTGRES").unwrap() }.execute(sql).await;
    }

    /// Fills it with a dump from `formats/`.
    pub async fn load_format(&self, format: u32) {
        let kind = if self.is_postgres() { "postgres" } else { "sqlite" };
        let path = format!("{}/tests/e2e/formats/{format}.{kind}.sql", env!("CARGO_MANIFEST_DIR"));
        self.execute(&std::fs::read_to_string(path).unwrap()).await;
    }

    /// Adds a migration that this version does not know.
    pub async fn make_newer(&self) {
        let newer = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) \
                     SELECT 999, 'future', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
        self.execute(newer).await;
    }

    pub async fn number(&self, sql: &str) -> i64 {
        self.row(sql).await.get(0)
    }

    /// Waits until `count` gives more than 0.
    pub async fn until_any(&self, count: &str) {
        let found = async { while self.number(count).await == 0 {} };
        timeout(GIVE_UP, found).await.unwrap_or_else(|_| panic!("waited in vain for {count}"));
    }

    pub async fn text(&self, sql: &str) -> String {
        self.row(sql).await.get(0)
    }

    async fn row(&self, sql: &str) -> AnyRow {
        let mut db = self.connect().await;
        let row = sqlx::query(AssertSqlSafe(sql)).fetch_one(&mut db).await.unwrap();
        db.close().await.unwrap();
        row
    }

    /// Each table's rows, in a form that is the same for both kinds of database.
    pub async fn contents(&self) -> BTreeMap<String, Vec<String>> {
        let tables = if self.is_postgres() {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'"
        } else {
            "SELECT name FROM sqlite_schema WHERE type = 'table'"
        };
        let value = |row: &AnyRow, index| {
            let number = row.try_get::<Option<i64>, _>(index).map(|value| format!("{value:?}"));
            let real = |_| row.try_get::<f64, _>(index).map(|value| format!("{value:?}"));
            number.or_else(real).unwrap_or_else(|_| format!("{:?}", row.get::<Option<String>, _>(index)))
        };
        let (mut db, mut contents) = (self.connect().await, BTreeMap::new());
        for table in sqlx::query_scalar::<_, String>(tables).fetch_all(&mut db).await.unwrap() {
            let columns = if table == "_sqlx_migrations" { "version, description" } else { "*" };
            let rows =
                sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {table}"))).fetch_all(&mut db).await;
            let text =
                |row: &AnyRow| (0..row.len()).map(|index| value(row, index)).collect::<Vec<_>>().join(" ");
            let mut rows: Vec<_> = rows.unwrap().iter().map(text).collect();
            rows.sort();
            contents.insert(table, rows);
        }
        db.close().await.unwrap();
        contents
    }

    /// Changes with any write: the file's bytes or, on PostgreSQL, which transaction wrote each row
    /// and each table's definition.
    pub async fn fingerprint(&self) -> Vec<u8> {
        if let Some(path) = self.url.strip_prefix("sqlite://") {
            return std::fs::read(path).unwrap();
        }
        let sql = "SELECT string_agg(concat(relname, class.xmin, CASE WHEN relkind = 'r' THEN \
                       query_to_xml(format('SELECT xmin, * FROM %I', relname), true, false, '') END), '' ORDER BY relname) \
                   FROM pg_class AS class WHERE relnamespace = 'public'::regnamespace";
        sqlx::query_scalar::<_, String>(sql).fetch_one(&mut self.connect().await).await.unwrap().into_bytes()
    }

    /// Keeps writers out until the connection is closed.
    pub async fn lock(&self) -> AnyConnection {
        self.execute_and_stay_open(if self.is_postgres() {
            "BEGIN; LOCK TABLE matches IN EXCLUSIVE MODE"
        } else {
            "BEGIN IMMEDIATE"
        })
        .await
    }

    async fn execute_and_stay_open(&self, sql: &str) -> AnyConnection {
        let mut db = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
        db
    }

    /// Close it: a dropped connection closes later, and may then change SQLite's files while a test
    /// reads them.
    async fn connect(&self) -> AnyConnection {
        let create = if self.is_postgres() { "" } else { "?mode=rwc" };
        AnyConnection::connect(&format!("{}{create}", self.url)).await.unwrap()
    }
}
