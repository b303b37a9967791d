//! The file that holds a bot's networks.
//!
//! It has eight bytes that name the bot, and then in little-endian order the format (4 bytes), a
//! checksum of the rest (8) and the number of games of training (8). Each network's rows follow. A
//! row is one byte for its step, and then each weight as a signed byte of steps.

use thiserror::Error;

use crate::network::{MAX_WEIGHT, Network, Row, WIDTH};

/// The largest step between a row's stored weights.
const MAX_STEP: i16 = (MAX_WEIGHT + 126) / 127;
/// How many steps the largest weight of a row is rounded to. A byte has room for twice as many,
/// which play no better and add a tenth to what a browser downloads.
const STEPS: i16 = 63;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// The bot's own number for the features that the rows stand for.
    pub format: u32,
    /// How many games of self-play made the weights.
    pub games: u64,
    /// The rows of each network.
    pub networks: Vec<Vec<Row>>,
}

/// Reads a file that starts with `name`. For each format that the bot knows, `sizes` gives how many
/// rows each network has.
///
/// # Errors
/// If it is another kind of file, has an unknown format, or is cut short or damaged.
pub fn read(
    bytes: &[u8],
    name: &[u8; 8],
    sizes: impl FnOnce(u32) -> Option<Vec<usize>>,
) -> Result<Contents, FileError> {
    let rest = bytes.strip_prefix(name).ok_or(FileError::NotWeights)?;
    let (format, rest) = rest.split_first_chunk().ok_or(FileError::Damaged)?;
    let format = u32::from_le_bytes(*format);
    let sizes = sizes(format).ok_or(FileError::Format(format))?;
    let (sum, body) = rest.split_first_chunk().ok_or(FileError::Damaged)?;
    let (games, rows) = body.split_first_chunk().ok_or(FileError::Damaged)?;
    let length = (1 + WIDTH) * sizes.iter().sum::<usize>();
    if rows.len() != length || u64::from_le_bytes(*sum) != checksum(body) {
        return Err(FileError::Damaged);
    }
    let mut rows = rows.as_chunks().0.iter().map(read_row);
    let network = |size| {
        // Rows are aligned, so a list that grew would be copied each time.
        let mut network = Vec::with_capacity(size);
        for row in rows.by_ref().take(size) {
            network.push(row?);
        }
        Ok(network)
    };
    Ok(Contents {
        format,
        games: u64::from_le_bytes(*games),
        networks: sizes.into_iter().map(network).collect::<Result<_, _>>()?,
    })
}

/// The file that [`read`] reads. The weights are rounded to fit it.
pub fn write(name: &[u8; 8], format: u32, games: u64, networks: &[Network]) -> Vec<u8> {
    let mut body = games.to_le_bytes().to_vec();
    for row in networks.iter().flat_map(Network::rows) {
        write_row(row, &mut body);
    }
    let (format, sum) = (format.to_le_bytes(), checksum(&body).to_le_bytes());
    [&name[..], &format, &sum, &body].concat()
}

/// A number that tells these networks from others, and is the same on every machine.
pub fn fingerprint(networks: &[Network]) -> u64 {
    let of_row = |row: &Row| checksum(row.0.map(i16::to_le_bytes).as_flattened());
    let of_network = |network: &Network| {
        let rows = || combined(network.rows().iter().map(of_row));
        *network.checksum.get_or_init(rows)
    };
    combined(networks.iter().map(of_network))
}

fn write_row(row: &Row, bytes: &mut Vec<u8>) {
    let largest = row.0.iter().map(|weight| weight.abs()).max().unwrap_or(0);
    // A row that was read from a file keeps its step, and so loses nothing more.
    let is_exact = |step: &i16| row.0.iter().all(|weight| weight % step == 0);
    let mut fitting = ((largest + 126) / 127).max(1)..=largest.clamp(1, MAX_STEP);
    let rounded = ((largest + STEPS - 1) / STEPS).min(MAX_STEP);
    let step = fitting.rfind(is_exact).unwrap_or(rounded);
    bytes.push(step as u8);
    let steps = |weight: &i16| (weight + weight.signum() * (step / 2)) / step;
    bytes.extend(row.0.iter().map(|weight| steps(weight) as u8));
}

fn read_row([step, steps @ ..]: &[u8; 1 + WIDTH]) -> Result<Row, FileError> {
    let step = i16::from(*step);
    if !(1..=MAX_STEP).contains(&step) {
        return Err(FileError::Damaged);
    }
    let weight = |steps: u8| (i16::from(steps as i8) * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
    Ok(Row(steps.map(weight)))
}

fn checksum(bytes: &[u8]) -> u64 {
    let (words, tail) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    combined(words.chain(tail.iter().map(|&byte| byte.into())))
}

/// Each step is one-to-one, so a change to any one word changes the sum.
fn combined(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(0xcbf2_9ce4_8422_2325, |sum, word| {
        (sum ^ word).wrapping_mul(0x100_0000_01b3).rotate_left(23)
    })
}

/// Why bytes are not a bot's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum FileError {
    /// They are some other kind of file, or another bot's.
    #[error("this is not a file of this bot's weights")]
    NotWeights,
    /// They have this format, which the bot does not know.
    #[error("these weights have the unknown format {0}")]
    Format(u32),
    /// They are cut short, or have changed since they were written.
    #[error("these weights are cut short or damaged")]
    Damaged,
}
