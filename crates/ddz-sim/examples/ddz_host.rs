//! A host for one game, which survives a restart. People sit at the seats named, and bots at the
//! rest. A line in is a seat and its move, such as `1 bid 2`; a line out is a seat and its message.
//!
//! `cargo run -p ddz-sim --features serde --example ddz_host -- game.json 1 3`

use std::error::Error;
use std::{env, fs, io};

use ddz_sim::bots::Heuristic;
use ddz_sim::{Game, Rules, Seat, Table};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let file = args.next().ok_or("usage: ddz_host FILE SEAT...")?;
    let people: Vec<Seat> = args.map(|seat| seat.parse()).collect::<Result<_, _>>()?;
    let mut table: Table = if fs::exists(&file)? {
        serde_json::from_slice(&fs::read(&file)?)?
    } else {
        Table::new(Game::shuffled(Rules::standard(), 3)?)
    };
    let mut sent = vec![0; people.len()];
    loop {
        while let Some(seat) = table.game().to_move().filter(|seat| !people.contains(seat)) {
            table.apply(seat, table.ask(seat, &mut Heuristic::default(), 0)?)?;
        }
        // Renaming is atomic, so a crash leaves the old file or the new one.
        fs::write(format!("{file}.new"), serde_json::to_vec(&table)?)?;
        fs::rename(format!("{file}.new"), &file)?;
        for (&seat, sent) in people.iter().zip(&mut sent) {
            let (updates, seen) = (table.updates(seat, *sent), table.observation(seat));
            println!("{seat} {}", json!({"updates": updates, "seen": seen}));
            *sent += updates.len();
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
            eprintln!("expected a seat and its move, such as `1 pass`");
            continue;
        };
        let action = table.parse_action(seat, text);
        match action.and_then(|action| table.apply(seat, action)) {
            Ok(_) => return Ok(true),
            Err(refusal) => println!("{seat} {}", json!({"refusal": refusal})),
        }
    }
    Ok(false)
}
