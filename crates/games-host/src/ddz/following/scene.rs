//! What a front end shows of a followed game.

use ddz_sim::{Action, Bid, Phase, Seat};
use serde::Serialize;

use super::Following;
use crate::ddz::View;

/// A followed game, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct FollowedScene {
    /// The table as the person sees it.
    pub view: View,
    /// What the seat to move may say, whichever seat that is. There is nothing from the first lead on.
    pub sayings: Vec<Action>,
    /// The seats whose pass can be entered now.
    pub may_pass: Vec<Seat>,
    /// Whether nothing can follow until the three cards that the person took are entered.
    pub needs_landlord_cards: bool,
    /// How many entries can be taken back.
    pub entries: usize,
    /// The stake before any bomb, where the auction was not followed.
    pub given_stake: Option<u32>,
    /// Whether the person's side has won, once a side has.
    pub won: Option<bool>,
}

impl Following {
    /// All that a front end shows.
    pub fn scene(&self) -> FollowedScene {
        let seen = self.follower.observation();
        let can_enter = |seat, action: Action| {
            let mut trial = self.follower.clone();
            trial.play(seat, &action.to_string()).is_ok()
        };
        let is_before_play = matches!(seen.phase(), Phase::Bidding | Phase::Doubling);
        let speaker = seen.to_move().filter(|_| is_before_play);
        let sayings = [Action::Pass, Action::Call, Action::Rob, Action::Double];
        let sayings = sayings.into_iter().chain(Bid::ALL.map(Action::Bid));
        let out = Seat::all(seen.seats()).find(|&seat| seen.hand_size(seat) == 0);
        FollowedScene {
            view: self.view(),
            sayings: sayings
                .filter(|&saying| speaker.is_some_and(|seat| can_enter(seat, saying)))
                .collect(),
            may_pass: Seat::all(seen.seats())
                .filter(|&seat| can_enter(seat, Action::Pass))
                .collect(),
            needs_landlord_cards: self.follower.needs_landlord_cards(),
            entries: self.entries(),
            given_stake: self.start.landlord.map(|_| self.start.stake.unwrap_or(1)),
            won: out.map(|seat| seen.side(seat) == seen.side(seen.seat())),
        }
    }

    /// The table as the person sees it, ready to draw.
    pub fn view(&self) -> View {
        let mut view = View::new(self.follower.observation());
        if self.follower.needs_landlord_cards() {
            view.legal.clear();
        }
        view
    }
}
