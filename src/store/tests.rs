//! The store's promises, on PostgreSQL if `TTT_TEST_POSTGRES` is set and otherwise on SQLite.

use futures_util::future::join_all;

use super::*;
use crate::testing::{id, new_store, two_processes};

async fn guilds(store: &Store) -> Vec<i64> {
    let rows =
        store.session().read(Statement::new("SELECT guild FROM settings ORDER BY guild")).await.unwrap();
    rows.iter().map(|row| row.get("guild").unwrap()).collect()
}

#[tokio::test]
async fn any_text_stays_text() {
    let store = new_store().await;
    for (text, guild) in ["'; DROP TABLE settings; --", "\\'); $guild \\U0041 \"", "$$ /* \n", "עברית 🏆", ""]
        .into_iter()
        .zip(i64::MIN..)
    {
        let insert = Statement::new("INSERT INTO settings (guild, language) VALUES ($guild, $text)");
        store.session().write(vec![insert.with("guild", guild).with_text("text", text)]).await.unwrap();
        let query = Statement::new("SELECT language FROM settings WHERE guild = $guild").with("guild", guild);
        assert_eq!(store.session().read(query).await.unwrap()[0].text("language").unwrap(), text);
    }
}

#[tokio::test]
async fn a_write_that_fails_takes_nothing_else_in_its_group_with_it() {
    let store = new_store().await;
    let write = |guild: i64| {
        let insert = Statement::new("INSERT INTO settings (guild) VALUES ($guild)").with("guild", guild);
        let last = match guild % 3 {
            0 => Statement::new("DELETE FROM seasons"),
            1 => Statement::required("DELETE FROM seasons"),
            _ => Statement::new("DELETE FROM nowhere"),
        };
        store.session().write(vec![insert, last])
    };
    let outcomes: Vec<_> = join_all((3..303).map(write)).await.into_iter().map(Result::ok).collect();
    assert_eq!(outcomes, [Some(true), Some(false), None].repeat(100));
    assert_eq!(guilds(&store).await, (3..303).step_by(3).collect::<Vec<_>>());
}

#[tokio::test]
async fn sqlites_writer_waits_for_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::File(folder.path().join("ttt.db"))).await.unwrap();
    let rows = store.session().read_before_writing(Statement::new("PRAGMA synchronous")).await.unwrap();
    assert_eq!(rows[0].get::<i64>("synchronous").unwrap(), 2, "FULL");
}

#[tokio::test]
async fn a_thread_that_panics_is_named_and_one_that_is_stopped_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let open = async || Store::open(&Location::File(folder.path().join("ttt.db"))).await.unwrap();
    let faulty = || Statement::new("SELECT $a_parameter_with_no_value");

    let store = open().await;
    store.session().read(faulty()).await.unwrap_err();
    assert_eq!(store.dead_thread().await, "one of SQLite's readers");
    store.session().write(vec![faulty()]).await.unwrap_err();
    store.close().await;
    assert_eq!(store.dead_thread().await, "SQLite's writer");

    let store = open().await;
    store.close().await;
    assert_eq!(futures_util::FutureExt::now_or_never(store.dead_thread()), None);
}

#[tokio::test]
async fn an_interaction_belongs_to_one_process_until_it_is_old() {
    let (_folder, [first, second]) = two_processes().await;
    let write = async |store: &Store, millis: u64, guild: i64| {
        let insert = Statement::new("INSERT INTO settings (guild) VALUES ($guild)").with("guild", guild);
        store.session().under(Some(&Claim::new(id(millis << 22)))).write(vec![insert]).await
    };

    for (millis, guild) in [1, 1, 3, 900_003].into_iter().zip(1..) {
        assert!(write(&first, millis, guild).await.unwrap());
    }
    first.prune_claims().await.unwrap();
    assert!(matches!(write(&second, 3, 5).await, Err(StoreError::Claimed)));
    assert!(write(&second, 1, 6).await.unwrap());
    assert_eq!(guilds(&second).await, [1, 2, 3, 4, 6]);
}
