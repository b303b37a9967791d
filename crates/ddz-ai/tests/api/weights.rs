use ddz_ai::{Net, Weights, WeightsError};
use ddz_sim::{Game, Rng, Rules, Seat, Setup, Table};

const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.bin");
const FORMAT_2: &[u8] = include_bytes!("../fixtures/format-2.bin");
/// The built-in weights. When a format 4 takes their place, this file stays as a fixture.
const FORMAT_3: &[u8] = include_bytes!("../../weights/format-3.bin");

/// Every move of a game in which `weights` play all three seats.
fn game(weights: &Weights, hands: &str) -> String {
    let hands = hands.split(' ').map(|hand| hand.parse().unwrap()).collect();
    let setup = Setup::new(Rules::standard(), hands, Seat::FIRST).unwrap();
    let start = Game::new(setup.with_landlord(Seat::FIRST).unwrap());
    let (mut table, mut net) = (Table::new(start), Net::with_weights(weights.clone()));
    while let Some(seat) = table.game().to_move() {
        table
            .apply(seat, table.ask(seat, &mut net, 0).unwrap())
            .unwrap();
    }
    Vec::from_iter(table.moves().map(|(_, action)| action.to_string())).join("/")
}

#[test]
fn format_1_plays_the_games_that_it_played() {
    let weights = Weights::from_bytes(FORMAT_1).unwrap();
    assert_eq!(weights.games(), 12_000_000);
    let saved = Weights::from_bytes(&weights.to_bytes()).unwrap();
    // Each line has a deal, and the game that version 0.1.1 played from it. No hand has a bomb,
    // since run-outs with bombs are no longer left to the weights.
    for line in include_str!("../fixtures/format-1-games.txt").lines() {
        let (hands, moves) = line.rsplit_once(' ').unwrap();
        assert_eq!(game(&weights, hands), moves);
        assert_eq!(game(&saved, hands), moves);
    }
}

#[test]
fn format_2_opens_whole() {
    let weights = Weights::from_bytes(FORMAT_2).unwrap();
    // Past the format and the checksum, format 3 has all of it, and then networks that nothing has changed.
    let (old, new) = (&FORMAT_2[20..], &weights.to_bytes()[20..]);
    let mut added = new.strip_prefix(old).unwrap().chunks(161);
    assert!(added.all(|row| row[1..].iter().all(|&weight| weight == 0)));
    // Sparring made the built-in weights of these, and changes none of `net`'s moves.
    for line in include_str!("../fixtures/format-1-games.txt").lines() {
        let (hands, _) = line.rsplit_once(' ').unwrap();
        assert_eq!(game(&weights, hands), game(&Weights::default(), hands));
    }
}

#[test]
fn format_3_opens_whole() {
    assert!(Weights::from_bytes(FORMAT_3).unwrap().to_bytes() == FORMAT_3);
    assert!(Weights::default().to_bytes() == FORMAT_3);
}

#[test]
fn a_bad_file_is_an_error() {
    let error = |bytes: &[u8]| Weights::from_bytes(bytes).unwrap_err();
    assert_eq!(error(b""), WeightsError::NotWeights);
    assert_eq!(error(b"{\"format\":1}"), WeightsError::NotWeights);
    assert_eq!(error(b"ddz-ai\r\n\x04\0\0\0"), WeightsError::Format(4));
    for length in (8..40).chain([FORMAT_1.len() - 1]) {
        assert_eq!(error(&FORMAT_1[..length]), WeightsError::Damaged);
    }
    assert_eq!(error(&[FORMAT_1, b"\n"].concat()), WeightsError::Damaged);
    let (mut bytes, mut rng) = (FORMAT_1.to_vec(), Rng::new(1));
    for place in (12..30).chain((0..30).map(|_| 30 + rng.below(FORMAT_1.len() - 30))) {
        bytes[place] ^= 0x80;
        assert_eq!(error(&bytes), WeightsError::Damaged, "byte {place}");
        bytes[place] ^= 0x80;
    }
}
