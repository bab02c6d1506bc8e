//! A database on another machine must prove who it is. `hostaddr` keeps each of these on loopback.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::fake::certify;
use crate::harness::{ALICE, World, X_WINS, play};

/// Puts TLS for `db.example` in front of the world's database, and returns its port. The
/// authority's certificate is in `authority.pem`.
async fn serve_over_tls(world: &World) -> u16 {
    let (authority, tls) = certify("the database", "db.example");
    std::fs::write(world.folder().join("authority.pem"), authority).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (port, server) = (listener.local_addr().unwrap().port(), plain_port(world));
    tokio::spawn(async move {
        loop {
            let (mut socket, tls) = (listener.accept().await.unwrap().0, tls.clone());
            tokio::spawn(async move {
                // PostgreSQL's client first asks whether it may.
                socket.read_exact(&mut [0; 8]).await?;
                socket.write_all(b"S").await?;
                let mut server = TcpStream::connect(("127.0.0.1", server)).await?;
                socket.set_nodelay(true).and(server.set_nodelay(true))?;
                tokio::io::copy_bidirectional(&mut tls.accept(socket).await?, &mut server).await
            });
        }
    });
    port
}

fn plain_port(world: &World) -> u16 {
    reqwest::Url::parse(&world.database.url).unwrap().port().unwrap_or(5432)
}

fn aim(world: &mut World, host: &str, port: u16, options: &str) {
    let mut url = reqwest::Url::parse(&world.database.url).unwrap();
    url.set_host(Some(host)).unwrap();
    url.set_port(Some(port)).unwrap();
    url.set_password(Some("secret")).unwrap();
    url.set_query(Some(&format!("hostaddr=127.0.0.1&{options}")));
    world.set("DATABASE_URL", url.as_str());
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES, with TLS off"]
async fn a_server_is_checked_as_far_as_the_url_asks_and_in_full_by_default() {
    let mut world = World::new().await;
    let (encrypted, plain) = (serve_over_tls(&world).await, plain_port(&world));
    for (host, port, options, cure) in [
        ("db.example", plain, "", Some("add sslmode=disable")),
        ("db.example", plain, "sslmode=require", Some("sslmode=disable")),
        ("db.example", plain, "sslmode=prefer", None),
        ("db.example", plain, "sslmode=disable", None),
        ("localhost", plain, "", None),
        ("db.example", encrypted, "", Some("add sslrootcert=FILE")),
        ("db.example", encrypted, "sslmode=verify-ca", Some("needs the option sslrootcert=FILE")),
        ("db.example", encrypted, "sslmode=require&channel_binding=require", None),
        ("db.example", encrypted, "sslrootcert=authority.pem", None),
        ("db.example", encrypted, "sslrootcert=missing.pem", Some("file that sslrootcert names")),
        ("other.example", encrypted, "sslrootcert=authority.pem", Some("sslmode=verify-ca")),
        ("other.example", encrypted, "sslrootcert=authority.pem&sslmode=verify-ca", None),
        ("localhost", encrypted, "", None),
        ("localhost", encrypted, "sslmode=verify-full", Some("add sslrootcert=FILE")),
    ] {
        aim(&mut world, host, port, options);
        match cure {
            Some(cure) => {
                let log = world.spawn().failure().await;
                assert!(log.contains(cure) && !log.contains("secret"), "{host} {options}: {log}");
            }
            None => {
                let output = world.run(&["check"]).await;
                assert!(output.status.success(), "{host} {options}: {output:?}");
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn a_game_is_played_on_a_server_that_the_system_trusts() {
    let mut world = World::new().await;
    let port = serve_over_tls(&world).await;
    aim(&mut world, "db.example", port, "");
    let mut world = world.started_with(&[("SSL_CERT_FILE", "authority.pem")]).await;
    let [alice, bob, _] = world.people();
    assert_eq!(play(&alice, &bob, X_WINS).await.winner(), Some(ALICE));

    // Where the name goes unchecked, only the authority that the URL names will do.
    std::fs::write(world.folder().join("private.pem"), certify("another", "db.example").0).unwrap();
    aim(&mut world, "db.example", port, "sslmode=verify-ca&sslrootcert=private.pem");
    assert!(world.fails(&["check"]).await.contains("invalid peer certificate"));
}
