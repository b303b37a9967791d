//! The auctions, and what they and the doubling leave at stake.

use crate::{Action, Auction, Bid, Rules, Seat};

/// The most robs in an auction: the two other seats', and then the caller's.
#[cfg(feature = "serde")]
pub(crate) const MOST_ROBS: u8 = 3;

const BIDS: [Action; 3] = [
    Action::Bid(Bid::One),
    Action::Bid(Bid::Two),
    Action::Bid(Bid::Three),
];

/// All that has been said before the first lead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bidding {
    /// The highest bid so far. Once the auction is over, its seat is landlord. A call is a bid of
    /// 1, and a rob takes that bid over.
    pub(crate) best: Option<(Seat, Bid)>,
    /// How many seats have passed since.
    pub(crate) passes: u8,
    /// How many turns have been taken, while an auction runs that asks each seat once.
    pub(crate) turns: u8,
    /// Who called, while the others may rob.
    pub(crate) caller: Option<Seat>,
    pub(crate) robs: u8,
    pub(crate) doubled: Doubled,
    /// There was an auction, but nothing is known of it but its winner.
    pub(crate) unheard: bool,
}

/// What follows a turn of an auction.
pub(crate) enum Next {
    Turn(Seat),
    Landlord(Seat),
    Nobody,
}

impl Bidding {
    /// What the seat to speak may say, besides a pass.
    #[inline]
    pub(crate) fn choices(&self, auction: Auction) -> &'static [Action] {
        match (auction, self.best) {
            (Auction::Rob, None) => &[Action::Call],
            (Auction::Rob, Some(_)) => &[Action::Rob],
            (_, best) => &BIDS[best.map_or(0, |(_, bid)| bid.points() as usize)..],
        }
    }

    /// The bidding after the turn of `seat`, whose `action` is a pass or one of the choices.
    #[inline]
    pub(crate) fn after(
        mut self,
        rules: Rules,
        seats: usize,
        seat: Seat,
        action: Action,
    ) -> (Self, Next) {
        match action {
            Action::Bid(bid) => (self.best, self.passes) = (Some((seat, bid)), 0),
            Action::Call | Action::Rob => {
                (self.best, self.passes) = (Some((seat, Bid::One)), 0);
                self.robs += u8::from(action == Action::Rob);
                self.caller.get_or_insert(seat);
            }
            _ => self.passes += 1,
        }
        self.turns += u8::from(rules.auction() != Auction::Open);
        (self, self.next(rules, seats, seat))
    }

    /// What follows the turn that `seat` has just taken.
    fn next(self, rules: Rules, seats: usize, seat: Seat) -> Next {
        let (passes, turns) = (usize::from(self.passes), usize::from(self.turns));
        let next = seat.next(seats);
        let Some((bidder, bid)) = self.best else {
            return match passes == seats {
                false => Next::Turn(next),
                true if rules.bids_by_worth() => Next::Landlord(next),
                true => Next::Nobody,
            };
        };
        let is_over = match rules.auction() {
            Auction::Open => rules.bids_by_worth() || bid == Bid::Three || passes == seats - 1,
            Auction::OneRound => bid == Bid::Three || turns == seats,
            Auction::Rob => turns >= seats,
        };
        match self.caller {
            _ if !is_over => Next::Turn(next),
            // A caller who was robbed has the last word.
            Some(caller) if turns == seats && self.robs > 0 => Next::Turn(caller),
            _ => Next::Landlord(bidder),
        }
    }

    /// Ends the auction. A landlord who made no bid plays for 1.
    pub(crate) fn close(&mut self, landlord: Seat) {
        self.best.get_or_insert((landlord, Bid::One));
        (self.turns, self.caller) = (0, None);
    }
}

/// The seats that have doubled. Only a table of three has doubling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Doubled([bool; 3]);

impl Doubled {
    #[inline]
    pub(crate) fn has(self, seat: Seat) -> bool {
        self.0.get(seat.index()) == Some(&true)
    }

    pub(crate) fn with(self, seat: Seat) -> Self {
        Self(std::array::from_fn(|at| self.0[at] || at == seat.index()))
    }

    #[cfg(feature = "serde")]
    pub(crate) fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.0.len()).filter(move |&seat| self.has(seat))
    }

    /// How many stakes `seat` stands to win or lose, at a table of `seats`.
    #[inline]
    pub(crate) fn stakes(self, seat: Seat, landlord: Seat, seats: usize) -> i64 {
        let by_landlord = u8::from(self.has(landlord));
        let undoubled = if seat == landlord {
            let doubles: usize = self.0.map(usize::from).iter().sum();
            seats - 1 + doubles - usize::from(by_landlord)
        } else {
            usize::from(seat.index() < seats) + usize::from(self.has(seat))
        };
        (undoubled as i64) << by_landlord
    }
}
