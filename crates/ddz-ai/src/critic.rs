//! The landlord's outlook, with all three hands known.
//!
//! It teaches the policy, and ends the search's look-ahead in a sampled deal. No bot shows it the
//! real hidden cards.

use ddz_sim::{Game, Seat, Side};
use games_net::network::{Network, Sum, chance};

use crate::features::counts::Counts;
use crate::features::{Features, open_hands};
use crate::outlook::Outlook;
use crate::role::Role;
use crate::style::{Styles, has_stranger};
use crate::weights::Weights;

/// The critic's three outputs, made into what they stand for.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    /// The landlord's chance.
    pub(crate) chance: f32,
    /// By how much the stake is yet multiplied if each side wins, in the order of [`Side::ALL`].
    pub(crate) factors: [f32; 2],
}

impl Verdict {
    /// For a [settled](crate::moves::settle) game, by the mover's one of the three `critics`. Worldly
    /// critics are told the seats' `styles`.
    pub(crate) fn of(critics: &[Network], game: &Game, styles: Option<Styles>) -> Self {
        let Some(mover) = game.to_move() else {
            return Self {
                chance: f32::from(game.winning_side() == Some(Side::Landlord)),
                factors: [1.0 + f32::from(game.is_spring()); 2],
            };
        };
        let network = &critics[Role::of(&game.view(mover)) as usize];
        let sum = Sum::new(open_hands::head(game, mover));
        let [wins, shares @ ..] = network.outputs::<3>(&sum, &features(game, mover, styles));
        // The network gives the share of the possible doublings that come about.
        let most = most_doublings(game);
        let factor = |side: usize| match most[side] {
            0 => 1.0,
            most => libm::exp2f(most as f32 * chance(shares[side] - SHARE_OFFSET)),
        };
        Self {
            chance: chance(wins),
            factors: [0, 1].map(factor),
        }
    }

    pub(crate) fn outlook(self) -> Outlook {
        Outlook::new(self.chance, self.factors[0], self.factors[1])
    }
}

/// With it a network that never learnt of points expects a modest share of the doublings.
const SHARE_OFFSET: f32 = 1.0;

/// The landlord's outlook in a [settled](crate::moves::settle) game.
pub(crate) fn judge(weights: &Weights, game: &Game) -> Outlook {
    Verdict::of(weights.critics(), game, None).outlook()
}

/// The same if the seats play in these styles.
pub(crate) fn judge_among(weights: &Weights, game: &Game, styles: Styles) -> Outlook {
    match has_stranger(styles) {
        true => Verdict::of(weights.worldly_critics(), game, Some(styles)).outlook(),
        false => judge(weights, game),
    }
}

pub(crate) fn features(game: &Game, mover: Seat, styles: Option<Styles>) -> Features {
    let mut features = open_hands::of(game, mover);
    if let Some(styles) = styles {
        open_hands::push_styles(&mut features, game, styles);
    }
    features
}

/// How often the stake can still double if each side wins.
pub(crate) fn most_doublings(game: &Game) -> [usize; 2] {
    let bombs = Seat::all(game.seats()).map(|seat| Counts::from(game.hand(seat)).bombs());
    let (bombs, view) = (bombs.sum::<usize>(), game.view(Seat::FIRST));
    Side::ALL.map(|side| bombs + usize::from(view.may_spring(side)))
}
