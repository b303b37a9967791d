//! Measures the server under load. It starts a server of its own on loopback, and needs Linux.
//!
//! Three players sit at each table of Dou Dizhu, and think for one to three seconds a move. A wait is
//! the time from sending a move to getting the scene that shows it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, ExitCode, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use games_core::Rng;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;

/// With this variable set, the program is the server.
const IS_SERVER: &str = "LOAD_IS_SERVER";

#[derive(Parser)]
struct Args {
    /// How many tables play at once. `ulimit -n` must allow three sockets for each
    #[arg(long, default_value_t = 3334)]
    tables: u32,
    /// For how long to measure, once they have all started
    #[arg(long, default_value_t = 30)]
    seconds: u64,
}

type Socket = WebSocketStream<TcpStream>;
type Waits = Arc<Mutex<Vec<Duration>>>;

fn main() -> Result<ExitCode> {
    if std::env::var_os(IS_SERVER).is_some() {
        return Ok(games_server::main());
    }
    let (args, folder) = (Args::parse(), tempfile::tempdir()?);
    let mut server = Command::new(std::env::current_exe()?)
        .args(["--listen", "127.0.0.1:0"])
        .env(IS_SERVER, "1")
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .spawn()?;
    let mut output = BufReader::new(server.stdout.take().context("it has no output")?);
    let mut address = String::new();
    output.read_line(&mut address)?;
    let host = address.trim().trim_start_matches("http://");

    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let outcome = (runtime.enable_all().build()?).block_on(measure(&args, host, server.id()));
    server.kill()?;
    server.wait()?;
    outcome.map(|()| ExitCode::SUCCESS)
}

async fn measure(args: &Args, host: &str, server: u32) -> Result<()> {
    let (waits, mut tables) = (Waits::default(), JoinSet::new());
    for number in 0..args.tables {
        tables.spawn(run_table(host.into(), number, waits.clone()));
        sleep(Duration::from_millis(2)).await;
    }
    let take_waits = || std::mem::take(&mut *waits.lock().expect("no player panics"));
    sleep(Duration::from_secs(3)).await;
    take_waits();
    sleep(Duration::from_secs(args.seconds)).await;
    if let Some(stopped) = tables.try_join_next() {
        return stopped?.context("a table stopped");
    }

    let mut waits = take_waits();
    waits.sort();
    let percentile = |percent| {
        waits
            .get(waits.len() * percent / 100)
            .context("nobody moved")
    };
    let status = std::fs::read_to_string(format!("/proc/{server}/status"))?;
    let memory = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!(
        "{} players, {} moves a second; median wait {:.0?}, 99th percentile {:.0?}; peak memory {}",
        3 * args.tables,
        waits.len() as u64 / args.seconds,
        percentile(50)?,
        percentile(99)?,
        memory.unwrap_or_default().trim()
    );
    Ok(())
}

/// It ends only with an error.
async fn run_table(host: String, number: u32, waits: Waits) -> Result<()> {
    // Each table speaks as if through a proxy, so that it has the limits of an address of its own.
    let household = format!("198.18.{}.{}", number >> 8, number & 255);
    let (to, from) = (host.clone(), household.clone());
    let made = spawn_blocking(move || make_room(&to, &from)).await??;
    let room = made["room"].as_str().context("no room was made")?;
    let sit = |token| join(&host, &household, room, token);
    let mut owner = sit(&made["token"]).await?;
    let (second, third) = (sit(&Value::Null).await?, sit(&Value::Null).await?);
    send(&mut owner, json!({"type": "start"})).await?;
    let player = |socket, seat| play(socket, Rng::new(3 * u64::from(number) + seat), &waits);
    tokio::try_join!(player(owner, 0), player(second, 1), player(third, 2)).map(drop)
}

fn make_room(host: &str, household: &str) -> Result<Value> {
    let body = r#"{"game":"ddz","options":{"auction":"rob"}}"#;
    let request = format!(
        "POST /api/rooms HTTP/1.0\r\nX-Forwarded-For: {household}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    let (mut stream, mut answer) = (std::net::TcpStream::connect(host)?, String::new());
    stream.write_all(request.as_bytes())?;
    stream.read_to_string(&mut answer)?;
    let (_, body) = answer.split_once("\r\n\r\n").context("it did not answer")?;
    Ok(serde_json::from_str(body)?)
}

async fn join(host: &str, household: &str, room: &str, token: &Value) -> Result<Socket> {
    let mut request = format!("ws://{host}/api/rooms/{room}").into_client_request()?;
    (request.headers_mut()).insert("x-forwarded-for", household.parse()?);
    let stream = TcpStream::connect(host).await?;
    stream.set_nodelay(true)?;
    let config = Some(WebSocketConfig::default().read_buffer_size(4096));
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(request, stream, config).await?;
    send(
        &mut socket,
        json!({"type": "join", "name": "Player", "token": token}),
    )
    .await?;
    receive(&mut socket).await?;
    Ok(socket)
}

async fn play(mut socket: Socket, mut rng: Rng, waits: &Waits) -> Result<()> {
    let (mut scene, mut answer_at, mut sent_at) = (Value::Null, None, None::<Instant>);
    loop {
        tokio::select! {
            message = receive(&mut socket) => {
                let message = message?;
                if message["type"] == "scene" && message["revision"] != scene["revision"] {
                    let wait = sent_at.take().map(|time| time.elapsed());
                    waits.lock().expect("no player panics").extend(wait);
                    scene = message;
                    let is_asked = scene["between"] == true || scene["view"]["to_move"] == scene["seat"];
                    let thinking = Duration::from_millis(1000 + rng.below(2000) as u64);
                    answer_at = is_asked.then(|| Instant::now() + thinking);
                }
            }
            () = sleep_until(answer_at.unwrap_or_else(Instant::now)), if answer_at.is_some() => {
                let request = match scene["view"]["legal"].as_array() {
                    Some(legal) if !legal.is_empty() => {
                        sent_at = Some(Instant::now());
                        let choice = &legal[rng.below(legal.len())];
                        json!({"type": "play", "move": choice, "revision": scene["revision"]})
                    }
                    _ => json!({"type": "next"}),
                };
                answer_at = None;
                send(&mut socket, request).await?;
            }
        }
    }
}

async fn send(socket: &mut Socket, request: Value) -> Result<()> {
    Ok(socket.send(request.to_string().into()).await?)
}

/// The next message, which must not be a refusal.
async fn receive(socket: &mut Socket) -> Result<Value> {
    while let Some(message) = socket.next().await {
        if let Message::Text(text) = message? {
            let message: Value = serde_json::from_str(&text)?;
            anyhow::ensure!(message["type"] != "refused", "{message}");
            return Ok(message);
        }
    }
    bail!("the server closed a socket")
}
