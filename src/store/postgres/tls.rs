//! How far a server must prove who it is.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::pem::{self, PemObject};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::error::{Result, StoreError};

/// The bundled roots and the system's, as for Discord.
static PUBLIC_AUTHORITIES: LazyLock<RootCertStore> = LazyLock::new(|| {
    let mut roots = bundled_authorities();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Disable,
    /// Encrypted if the server offers it, and unchecked.
    Prefer,
    /// Encrypted, and unchecked.
    Require,
    /// The certificate must come from an authority that `sslrootcert` names.
    VerifyCa,
    /// The certificate must name the host, and may also come from a public authority.
    VerifyFull,
}

impl Mode {
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "disable" => Self::Disable,
            "allow" | "prefer" => Self::Prefer,
            "require" => Self::Require,
            "verify-ca" => Self::VerifyCa,
            "verify-full" => Self::VerifyFull,
            _ => return None,
        })
    }

    /// The client knows only whether to encrypt.
    pub fn encryption(self) -> SslMode {
        match self {
            Self::Disable => SslMode::Disable,
            Self::Prefer => SslMode::Prefer,
            Self::Require | Self::VerifyCa | Self::VerifyFull => SslMode::Require,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tls {
    pub mode: Mode,
    /// The certificates of authorities to trust.
    pub authorities: Option<PathBuf>,
    /// The certificate and the key with which the bot proves who it is.
    pub identity: Option<(PathBuf, PathBuf)>,
}

impl Tls {
    /// The files are read for each connection, so they can be renewed while the bot runs.
    pub fn connector(&self) -> Result<MakeRustlsConnect> {
        let mut roots = match self.mode {
            Mode::VerifyFull => PUBLIC_AUTHORITIES.clone(),
            // With no check of the name, any public certificate for any host would pass.
            Mode::VerifyCa => RootCertStore::empty(),
            // These ignore the verdict, but a verifier must have some roots.
            Mode::Disable | Mode::Prefer | Mode::Require => bundled_authorities(),
        };
        if let (Mode::VerifyCa | Mode::VerifyFull, Some(path)) = (self.mode, &self.authorities) {
            roots.add_parsable_certificates(certificates("sslrootcert", path)?);
        }
        #[allow(deprecated, reason = "rustls prefers a provider that needs more than a C compiler")]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let full = WebPkiServerVerifier::builder_with_provider(roots.into(), Arc::clone(&ring));
        let full = full.build().map_err(|error| unusable("sslrootcert", &error))?;
        let builder = ClientConfig::builder_with_provider(ring)
            .with_safe_default_protocol_versions()
            .expect("ring has them all")
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier { mode: self.mode, full }));
        Ok(MakeRustlsConnect::new(match &self.identity {
            Some((chain, key)) => {
                let key = PrivateKeyDer::from_pem_file(key).map_err(|error| unusable("sslkey", &error))?;
                let config = builder.with_client_auth_cert(certificates("sslcert", chain)?, key);
                config.map_err(|error| unusable("sslkey", &error))?
            }
            None => builder.with_no_client_auth(),
        }))
    }
}

fn bundled_authorities() -> RootCertStore {
    RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() }
}

fn certificates(option: &str, path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    match CertificateDer::pem_file_iter(path).and_then(Iterator::collect::<std::result::Result<Vec<_>, _>>) {
        Ok(found) if found.is_empty() => Err(unusable(option, &pem::Error::NoItemsFound)),
        found => found.map_err(|error| unusable(option, &error)),
    }
}

fn unusable(option: &str, error: &dyn std::error::Error) -> StoreError {
    StoreError::Refused(format!("the PEM file that {option} names cannot be used: {error}"))
}

/// Makes the full check, and excuses what the mode does not ask for.
#[derive(Debug)]
struct Verifier {
    mode: Mode,
    full: Arc<WebPkiServerVerifier>,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> std::result::Result<ServerCertVerified, Error> {
        match (self.mode, self.full.verify_server_cert(certificate, intermediates, name, ocsp, now)) {
            // The name is checked last, so its authority has passed.
            (
                Mode::VerifyCa,
                Err(Error::InvalidCertificate(CertificateError::NotValidForNameContext { .. })),
            )
            | (Mode::Prefer | Mode::Require, _) => Ok(ServerCertVerified::assertion()),
            (_, verdict) => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> std::result::Result<HandshakeSignatureValid, Error> {
        self.full.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> std::result::Result<HandshakeSignatureValid, Error> {
        self.full.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.full.supported_verify_schemes()
    }
}
