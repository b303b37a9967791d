//! A host for one game, which survives a restart. People sit at the seats named, and bots at the
//! rest. A line in is a seat and its move, such as `1 red 5`; a line out is a seat and its message.
//!
//! `cargo run -p uno-sim --features serde --example uno_host -- game.json 1 3`

use std::error::Error;
use std::{env, fs, io};

use serde_json::json;
use uno_sim::{Game, Rules, Seat, Table, bots::Heuristic, secret_seed};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let file = args.next().ok_or("usage: uno_host FILE SEAT...")?;
    let people: Vec<Seat> = args.map(|seat| seat.parse()).collect::<Result<_, _>>()?;
    let mut table: Table = match fs::exists(&file)? {
        true => serde_json::from_slice(&fs::read(&file)?)?,
        // For a match: Table::for_match(Match::shuffled(Rules::official(), 4)?)?
        false => Table::new(Game::shuffled(Rules::official(), 4)?),
    };
    let (mut sent, seed) = (vec![0; people.len()], secret_seed());
    loop {
        while let Some(seat) = table.game().to_move().filter(|seat| !people.contains(seat)) {
            table.apply(seat, table.ask(seat, &mut Heuristic::default(), seed)?)?;
        }
        // Renaming is atomic, so a crash leaves the old file or the new one.
        fs::write(format!("{file}.new"), serde_json::to_vec(&table)?)?;
        fs::rename(format!("{file}.new"), &file)?;
        for (&seat, sent) in people.iter().zip(&mut sent) {
            let updates = table.updates(seat, *sent);
            if !updates.is_empty() {
                *sent += updates.len();
                println!("{seat} {}", json!(updates));
                println!("{seat} {}", json!(table.observation(seat)));
            }
        }
        if table.game().outcome().is_some() || !take_move(&mut table)? {
            return Ok(());
        }
    }
}

/// Reads lines until one is a legal move, and says whether one was.
fn take_move(table: &mut Table) -> io::Result<bool> {
    for line in io::stdin().lines() {
        let line = line?;
        let Some((Ok(seat), text)) = line.split_once(' ').map(|(s, text)| (s.parse(), text)) else {
            eprintln!("expected a seat and its move, such as `1 draw`");
            continue;
        };
        match table.play(seat, text) {
            Ok(_) => return Ok(true),
            Err(refusal) => println!("{seat} {refusal}"),
        }
    }
    Ok(false)
}
