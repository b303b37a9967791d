//! The layer, through its public API.

mod contest;
mod face;
mod following;
mod room;
mod saved;

use games_host::{Awaited, Hosted, Party, Room, Seat};

fn seat(number: usize) -> Seat {
    Seat::new(number).unwrap()
}

fn party(people: &[usize], bots: &[&str]) -> Party {
    Party {
        people: people.iter().copied().map(seat).collect(),
        bots: bots.iter().map(|&bot| bot.into()).collect(),
        names: Vec::new(),
    }
}

fn room<H: Hosted>(options: &str, seed: u64, party: Party) -> Room<H> {
    Room::new(H::deal(options, seed).unwrap(), party, seed).unwrap()
}

/// Lets the bots move, and then has the person who is awaited make the first legal move. Says whether
/// there was one.
fn take_turn<H: Hosted>(room: &mut Room<H>) -> bool {
    while room.step().unwrap() {}
    let Awaited::Person(ask) = room.awaited() else {
        return false;
    };
    let typed = format!("{:#}", room.legal_actions(ask.seat())[0]);
    room.play(ask.seat(), &typed).unwrap();
    true
}
