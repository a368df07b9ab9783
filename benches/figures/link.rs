//! A relay on the loopback interface that delays and counts, as a stand-in for `ssh -X`.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::rig::Xvfb;

const EACH_WAY: Duration = Duration::from_millis(20);

pub struct SlowLink {
    pub display: String,
    sent: Arc<AtomicUsize>,
}

impl SlowLink {
    pub fn to(screen: &Xvfb) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let display = format!("127.0.0.1:{}", listener.local_addr().unwrap().port() - 6000);
        let socket = format!("/tmp/.X11-unix/X{}", &screen.name[1..]);
        let sent = Arc::<AtomicUsize>::default();
        let counter = sent.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let server = UnixStream::connect(&socket).unwrap();
                client.set_nodelay(true).unwrap();
                relay(client.try_clone().unwrap(), server.try_clone().unwrap(), counter.clone());
                relay(server, client, Arc::default());
            }
        });
        Self { display, sent }
    }

    /// The bytes sent to the server since this was last asked.
    pub fn take_sent(&self) -> f64 {
        self.sent.swap(0, Ordering::Relaxed) as f64
    }
}

/// Both threads end when the server does.
fn relay(mut from: impl Read + Send + 'static, mut to: impl Write + Send + 'static, count: Arc<AtomicUsize>) {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            count.fetch_add(length, Ordering::Relaxed);
            let _ = sender.send((Instant::now() + EACH_WAY, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in receiver {
            thread::sleep(Instant::saturating_duration_since(&due, Instant::now()));
            if to.write_all(&bytes).is_err() {
                break;
            }
        }
    });
}
