//! All the networks together, and their file.

mod format_1;
mod sparring;

use std::fmt;
use std::sync::{Arc, LazyLock};

use games_net::file::{self, FileError};
use games_net::network::Network;
use thiserror::Error;

use crate::features::{auction, moves, open_hands, shares};
use crate::role::Role;
use crate::style::Style;

const MAGIC: &[u8; 8] = b"ddz-ai\r\n";
const FORMAT: u32 = 3;

static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
    let weights = Weights::from_bytes(include_bytes!("../../weights/format-3.bin"));
    weights.expect("the built-in weights are whole")
});

/// One of the networks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Policy(Role),
    /// For the positions in which this role is to move.
    Critic(Role),
    Belief(Role),
    Bidding,
    /// The rest are learnt by sparring. This one scores a move for each style of stranger.
    Mimic(Role),
    WorldlyPolicy(Role),
    WorldlyCritic(Role),
}

impl Part {
    /// In the order of the file.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::of_self_play().chain(Self::of_sparring())
    }

    fn of_sparring() -> impl Iterator<Item = Self> {
        let parts = [Self::Mimic, Self::WorldlyPolicy, Self::WorldlyCritic];
        parts.into_iter().flat_map(|part| Role::ALL.map(part))
    }

    pub(crate) fn of_self_play() -> impl Iterator<Item = Self> {
        let by_role = [Self::Policy, Self::Critic, Self::Belief].map(|part| Role::ALL.map(part));
        by_role.into_iter().flatten().chain([Self::Bidding])
    }

    /// The network that scores moves in `style`.
    pub(crate) fn policy(style: Style, role: Role) -> Self {
        match style {
            Style::Expert => Self::Policy(role),
            Style::Worldly => Self::WorldlyPolicy(role),
            _ => Self::Mimic(role),
        }
    }

    pub(crate) fn index(self) -> usize {
        match self {
            Self::Policy(role) => role as usize,
            Self::Critic(role) => 3 + role as usize,
            Self::Belief(role) => 6 + role as usize,
            Self::Bidding => 9,
            Self::Mimic(role) => 10 + role as usize,
            Self::WorldlyPolicy(role) => 13 + role as usize,
            Self::WorldlyCritic(role) => 16 + role as usize,
        }
    }

    pub(crate) fn rows(self) -> usize {
        match self {
            Self::Policy(_) | Self::Mimic(_) | Self::WorldlyPolicy(_) => moves::ROWS,
            Self::WorldlyCritic(_) => open_hands::ROWS_WITH_STYLES,
            Self::Critic(_) => open_hands::ROWS,
            Self::Belief(_) => shares::ROWS,
            Self::Bidding => auction::ROWS,
        }
    }
}

/// What the bots have learnt. The default is the built-in weights, and a clone is cheap.
#[derive(Clone)]
pub struct Weights {
    pub(crate) networks: Arc<Vec<Network>>,
    pub(crate) games: u64,
}

impl Weights {
    /// Reads a file that [`to_bytes`](Self::to_bytes) or the trainer wrote, in this release or an
    /// earlier one.
    ///
    /// # Errors
    /// If it is another kind of file, or is newer than this release, cut short or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let contents = file::read(bytes, MAGIC, |format| match format {
            1 => Some(Part::of_self_play().map(format_1::rows).collect()),
            2 => Some(Part::of_self_play().map(Part::rows).collect()),
            FORMAT => Some(Part::all().map(Part::rows).collect()),
            _ => None,
        })?;
        let mut networks = Vec::new();
        for (part, rows) in Part::all().zip(contents.networks) {
            let rows = match sparring::start(part, &networks) {
                Some(start) => sparring::changed(start, rows),
                None if contents.format == 1 => format_1::migrate(part, &rows),
                None => rows,
            };
            networks.push(Network::new(rows));
        }
        Ok(Self::new(networks, contents.games))
    }

    /// Those of the networks of sparring that `networks` lacks are as they start.
    pub(crate) fn new(mut networks: Vec<Network>, games: u64) -> Self {
        for part in Part::all().skip(networks.len()) {
            let rows = sparring::start(part, &networks).map(Vec::from_iter);
            networks.extend(rows.map(Network::new));
        }
        let networks = Arc::new(networks);
        Self { networks, games }
    }

    /// The file, in format 3.
    ///
    /// It has the eight bytes `ddz-ai\r\n`, and then in little-endian order the format (4 bytes),
    /// a checksum of the rest (8) and the number of games of training (8). Each network's rows
    /// follow. A row is one byte for its step, and then each weight as a signed byte of steps.
    /// The last nine networks are given by how far sparring has changed them. Format 2 lacks those.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |part| match sparring::start(part, &self.networks) {
            Some(start) => Network::new(sparring::changes(start, self.network(part).rows())),
            None => self.network(part).clone(),
        };
        file::write(
            MAGIC,
            FORMAT,
            self.games,
            &Vec::from_iter(Part::all().map(stored)),
        )
    }

    /// How many games of training made them.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// A number that tells these weights from others, and is the same on every machine.
    pub fn fingerprint(&self) -> u64 {
        file::fingerprint(&self.networks)
    }

    pub(crate) fn network(&self, part: Part) -> &Network {
        &self.networks[part.index()]
    }

    /// In the order of [`Role::ALL`].
    pub(crate) fn critics(&self) -> &[Network] {
        &self.networks[Part::Critic(Role::Landlord).index()..][..Role::ALL.len()]
    }

    pub(crate) fn worldly_critics(&self) -> &[Network] {
        &self.networks[Part::WorldlyCritic(Role::Landlord).index()..][..Role::ALL.len()]
    }
}

impl Default for Weights {
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Weights");
        fields.field("games", &self.games).finish_non_exhaustive()
    }
}

/// Why bytes are not weights that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are some other kind of file.
    #[error("this is not a file of ddz-ai's weights")]
    NotWeights,
    /// They have this format, which is from a later release.
    #[error("these weights have format {0}, and this release reads formats 1 to {FORMAT}")]
    Format(u32),
    /// They are cut short, or have changed since they were written.
    #[error("these weights are cut short or damaged")]
    Damaged,
}

impl From<FileError> for WeightsError {
    fn from(error: FileError) -> Self {
        match error {
            FileError::NotWeights => Self::NotWeights,
            FileError::Format(format) => Self::Format(format),
            FileError::Damaged => Self::Damaged,
        }
    }
}
