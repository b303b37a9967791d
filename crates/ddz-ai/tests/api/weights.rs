use ddz_ai::{Net, Weights, WeightsError};
use ddz_sim::Rng;

use crate::opening;

/// The built-in weights. When a format 2 takes their place, this file stays as a fixture.
const FORMAT_1: &[u8] = include_bytes!("../../weights/format-1.bin");

#[test]
fn format_1_opens_whole() {
    assert!(FORMAT_1.len() <= 2 << 20);
    let weights = Weights::from_bytes(FORMAT_1).unwrap();
    assert_eq!(weights.games(), 12_000_000);
    assert!(weights.to_bytes() == FORMAT_1);
    let (table, mut loaded) = (opening(1), Net::with_weights(weights));
    let seat = table.game().to_move().unwrap();
    assert_eq!(
        table.ask(seat, &mut loaded, 0),
        table.ask(seat, &mut Net::new(), 0)
    );
}

#[test]
fn a_bad_file_is_an_error() {
    let error = |bytes: &[u8]| Weights::from_bytes(bytes).unwrap_err();
    assert_eq!(error(b""), WeightsError::NotWeights);
    assert_eq!(error(b"{\"format\":1}"), WeightsError::NotWeights);
    assert_eq!(error(b"ddz-ai\r\n\x02\0\0\0"), WeightsError::Format(2));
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
