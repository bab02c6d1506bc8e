//! The network between the bot and one of Discord's hosts: TLS, and the ways in which TCP fails.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::JoinHandle;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_util::sync::CancellationToken;

pub struct Network {
    pub address: SocketAddr,
    /// The certificate of the authority that vouches for this host alone, as PEM.
    pub authority: String,
    tls: TlsAcceptor,
    server: SocketAddr,
    /// Keeps the port ours while nothing listens on it.
    _reserved: TcpSocket,
    listening: Mutex<Option<JoinHandle<()>>>,
    /// What is to befall the connections that are open now.
    fate: Mutex<Fate>,
    dials: AtomicUsize,
}

#[derive(Clone, Default)]
struct Fate {
    reset: CancellationToken,
    silence: CancellationToken,
}

impl Network {
    pub(super) fn start(name: &str, server: SocketAddr) -> Arc<Self> {
        let (authority, tls) = certify(name, "127.0.0.1");
        let reserved = bind(([127, 0, 0, 1], 0).into());
        let network = Arc::new(Self {
            address: reserved.local_addr().unwrap(),
            authority,
            tls,
            server,
            _reserved: reserved,
            listening: Mutex::default(),
            fate: Mutex::default(),
            dials: AtomicUsize::new(0),
        });
        network.listen();
        network
    }

    /// How many connections have been made.
    pub fn dials(&self) -> usize {
        self.dials.load(Ordering::Relaxed)
    }

    /// Resets the open connections, and refuses new ones.
    pub async fn go_down(&self) {
        let listening = self.listening.lock().take().unwrap();
        listening.abort();
        listening.await.unwrap_err();
        self.reset();
    }

    /// Resets the open connections. New ones are accepted, and then hear nothing.
    pub fn hang_dials(&self) {
        self.reset();
        self.fate.lock().silence.cancel();
    }

    /// The open connections stay open, and carry nothing more.
    pub fn fall_silent(&self) {
        std::mem::take(&mut *self.fate.lock()).silence.cancel();
    }

    pub fn reset(&self) {
        std::mem::take(&mut *self.fate.lock()).reset.cancel();
    }

    /// New connections work again. Those that hang go on hanging.
    pub fn come_back(self: &Arc<Self>) {
        *self.fate.lock() = Fate::default();
        if self.listening.lock().is_none() {
            self.listen();
        }
    }

    fn listen(self: &Arc<Self>) {
        let (listener, network) = (bind(self.address).listen(1024).unwrap(), Arc::clone(self));
        *self.listening.lock() = Some(tokio::spawn(async move {
            loop {
                let (socket, _) = listener.accept().await.unwrap();
                network.dials.fetch_add(1, Ordering::Relaxed);
                let fate = network.fate.lock().clone();
                tokio::spawn(Arc::clone(&network).carry(socket, fate));
            }
        }));
    }

    async fn carry(self: Arc<Self>, mut socket: TcpStream, fate: Fate) {
        let mut server = TcpStream::connect(self.server).await.unwrap();
        socket.set_nodelay(true).and(server.set_nodelay(true)).unwrap();
        let relay = async {
            let mut client = self.tls.accept(&mut socket).await?;
            tokio::io::copy_bidirectional(&mut client, &mut server).await
        };
        tokio::select! {
            biased;
            () = fate.reset.cancelled() => socket.set_zero_linger().unwrap(),
            () = fate.silence.cancelled() => std::future::pending().await,
            _ = relay => {}
        }
    }
}

fn bind(address: SocketAddr) -> TcpSocket {
    let socket = TcpSocket::new_v4().unwrap();
    // A port that is picked with this option on could be one that another test holds.
    socket.set_reuseport(address.port() != 0).unwrap();
    socket.bind(address).unwrap();
    socket.set_reuseport(true).unwrap();
    socket
}

/// Makes an authority of this name, and has it vouch for the host. Returns its certificate as PEM.
#[allow(deprecated, reason = "rustls prefers a provider that needs more than a C compiler")]
pub fn certify(name: &str, host: &str) -> (String, TlsAcceptor) {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, name);
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let host = CertificateParams::new([host.to_owned()]).unwrap().signed_by(&key, &authority).unwrap();
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![host.der().clone()], PrivatePkcs8KeyDer::from(key.serialize_der()).into());
    (authority.pem(), Arc::new(config.unwrap()).into())
}
