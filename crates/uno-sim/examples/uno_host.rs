//! A host for one game, which survives a restart. People sit at the seats named, and bots at the
//! rest. A line in is a seat and its move, such as `1 red 5`; a line out is a seat and its message.
//!
//! `cargo run -p uno-sim --features serde --example uno_host -- game.json 1 3`

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::{env, fs, io, mem};

use uno_sim::bots::Heuristic;
use uno_sim::{Game, Rules, Seat, Table};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let file = args.next().ok_or("usage: uno_host FILE SEAT...")?;
    let people: Vec<Seat> = args.map(|seat| seat.parse()).collect::<Result<_, _>>()?;
    let seed = || RandomState::new().hash_one(());
    let mut table: Table = if fs::exists(&file)? {
        serde_json::from_slice(&fs::read(&file)?)?
    } else {
        Table::new(Game::deal(Rules::official(), 4, seed())?)
    };
    let mut sent = vec![String::new(); people.len()];
    loop {
        while let Some(seat) = table.game().to_move().filter(|seat| !people.contains(seat)) {
            table.apply(seat, table.ask(seat, &mut Heuristic::default(), seed())?)?;
        }
        // Renaming is atomic, so a crash leaves the old file or the new one.
        fs::write(format!("{file}.new"), serde_json::to_vec(&table)?)?;
        fs::rename(format!("{file}.new"), &file)?;
        for (&seat, sent) in people.iter().zip(&mut sent) {
            let json = serde_json::to_string(&table.observation(seat))?;
            // A repeat would tell the seat that a rival has drawn a card that it can play.
            if mem::replace(sent, json) != *sent {
                println!("{seat} {sent}");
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
        let action = table.parse_action(seat, text);
        match action.and_then(|action| table.apply(seat, action)) {
            Ok(_) => return Ok(true),
            Err(refusal) => println!("{seat} {refusal}"),
        }
    }
    Ok(false)
}
