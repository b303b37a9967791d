//! What a side can expect of the rest of a deal.

use std::ops::{Add, Mul, Sub};

use ddz_sim::Side;

/// What the search adds to a win's score and takes from a loss's, in stakes. It costs few points,
/// and keeps it from gambling away games for a doubling.
const WIN_BONUS: f32 = 0.5;

/// A chance of winning, and the stakes that ride on it. Each part is a mean, so outlooks can be
/// averaged. The unit is the present stake, which later bombs and a spring multiply.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outlook {
    pub(crate) chance: f32,
    /// The mean stakes won, where a loss counts as none.
    pub(crate) won: f32,
    /// The mean stakes lost, where a win counts as none.
    pub(crate) lost: f32,
}

impl Outlook {
    /// A win of `won` stakes with this chance, and otherwise a loss of `lost`.
    pub(crate) fn new(chance: f32, won: f32, lost: f32) -> Self {
        let (won, lost) = (chance * won, (1.0 - chance) * lost);
        Self { chance, won, lost }
    }

    /// The mean score, in stakes.
    pub(crate) fn stakes(self) -> f32 {
        self.won - self.lost
    }

    /// What the search plays for: the mean score with the [`WIN_BONUS`].
    pub(crate) fn worth(self) -> f32 {
        self.with_bonus(WIN_BONUS)
    }

    /// The mean score, if a win scores `bonus` stakes more and a loss that many less.
    pub(crate) fn with_bonus(self, bonus: f32) -> f32 {
        self.stakes() + bonus * (2.0 * self.chance - 1.0)
    }

    /// The landlord's outlook as that of `side`, or the other way round.
    pub(crate) fn for_side(self, side: Side) -> Self {
        match side {
            Side::Landlord => self,
            Side::Peasants => Self {
                chance: 1.0 - self.chance,
                won: self.lost,
                lost: self.won,
            },
        }
    }

    /// The same in the stakes of this many bombs ago.
    pub(crate) fn doubled(self, bombs: u32) -> Self {
        let factor = (1u64 << bombs.min(62)) as f32;
        Self {
            won: self.won * factor,
            lost: self.lost * factor,
            ..self
        }
    }
}

impl Add for Outlook {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            chance: self.chance + other.chance,
            won: self.won + other.won,
            lost: self.lost + other.lost,
        }
    }
}

impl Sub for Outlook {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Outlook {
    type Output = Self;

    fn mul(self, weight: f32) -> Self {
        Self {
            chance: self.chance * weight,
            won: self.won * weight,
            lost: self.lost * weight,
        }
    }
}
