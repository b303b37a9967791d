//! From a TCP connection to a room: `api` answers HTTP, `socket` carries a WebSocket, and `addresses`
//! keeps each client within its share.

mod addresses;
mod api;
mod socket;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use self::addresses::{Addresses, Place};
use crate::limits;
use crate::rooms::Rooms;

/// A TCP connection, and its share of the limits. A WebSocket keeps it after HTTP has let go.
struct Peer {
    address: IpAddr,
    /// A proxy on this machine counts against no address, since it speaks for many.
    place: Option<Place>,
    _permit: OwnedSemaphorePermit,
}

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // A restart gets its port back at once. On Windows this would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // The backlog is long, because after a restart every client connects at once.
    socket.listen(4096)
}

/// Answers connections for ever. `shared_at` is where other devices reach the server.
pub(crate) async fn serve(
    listener: TcpListener,
    rooms: Arc<Rooms>,
    site: Option<&Path>,
    shared_at: Option<String>,
) {
    let (addresses, patience) = (Arc::new(Addresses::default()), rooms.patience);
    let routes = TowerToHyperService::new(api::routes(rooms, addresses.clone(), site, shared_at));
    let permits = Arc::new(Semaphore::new(most_connections()));
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Some(peer) = admit(from.ip().to_canonical(), &addresses, &permits) else {
            continue;
        };
        stream.set_nodelay(true).ok();
        let routes = routes.clone();
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer.clone());
            routes.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(patience)
            .max_buf_size(64 << 10)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connection.with_upgrades());
    }
}

fn admit(
    address: IpAddr,
    addresses: &Arc<Addresses>,
    permits: &Arc<Semaphore>,
) -> Option<Arc<Peer>> {
    Some(Arc::new(Peer {
        address,
        place: match address.is_loopback() {
            true => None,
            false => Some(addresses.connect(address).ok()?),
        },
        _permit: permits.clone().try_acquire_owned().ok()?,
    }))
}

/// Asks for as many open files as the system allows, and leaves some for the database and the page.
#[cfg(unix)]
fn most_connections() -> usize {
    use rustix::process::{Resource, getrlimit, setrlimit};

    let mut files = getrlimit(Resource::Nofile);
    files.current = files.maximum;
    setrlimit(Resource::Nofile, files).ok();
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    (files - files / 16).min(limits::CONNECTIONS as u64) as usize
}

#[cfg(not(unix))]
fn most_connections() -> usize {
    limits::CONNECTIONS
}
