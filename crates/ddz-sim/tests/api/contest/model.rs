//! A whole solution: the statement read plainly, but for one mistake if it is given one.

use std::fmt;

use super::mistakes::Mistake::{self, *};
use super::mistakes::{Shape, Turn};
use super::policy::{Cards, Play, Player};

const NAMES: [&str; 15] = [
    "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "LJ", "BJ",
];

/// An input. Ranks and seats count from 0.
#[derive(Clone, Debug)]
pub(super) struct Deal {
    pub(super) seats: usize,
    pub(super) deck: Vec<usize>,
    pub(super) first: usize,
}

impl Deal {
    pub(super) fn read(text: &str) -> Self {
        let tokens: Vec<_> = text.split_whitespace().collect();
        let rank = |token| NAMES.iter().position(|name| name == token).unwrap();
        Self {
            seats: tokens[0].parse().unwrap(),
            deck: tokens[1..55].iter().map(rank).collect(),
            first: tokens[55].parse::<usize>().unwrap() - 1,
        }
    }

    /// The winners, numbered from 1, or `None` if the mistake leaves a seat with nothing to lead.
    pub(super) fn winners(&self, mistake: Option<Mistake>) -> Option<Vec<usize>> {
        self.play(mistake, |_, _| {})
    }

    /// As [`winners`](Self::winners), telling `observer` each seat that plays and its cards.
    pub(super) fn play(
        &self,
        mistake: Option<Mistake>,
        mut observer: impl FnMut(usize, Cards),
    ) -> Option<Vec<usize>> {
        let (has, seats) = (|other| mistake == Some(other), self.seats);
        let (landlord, mut players) = self.bid(mistake);
        let step = if has(PlaysBackwards) { seats - 1 } else { 1 };
        let passes_that_end_a_trick = match mistake {
            Some(TrickEndsAfterTwoPasses) => 2.min(seats - 1),
            Some(TrickEndsOnePassEarly) => seats.saturating_sub(2),
            Some(AnswersItsOwnPlay) => seats,
            _ => seats - 1,
        };
        let mut seat = match mistake {
            Some(FirstBidderLeads) => self.first,
            Some(SeatOneLeads) => 0,
            _ => landlord,
        };
        let (mut last, mut passes, mut turns) = (None::<(usize, Play)>, 0, 0);
        loop {
            let spares = |by: usize, play: &Play| {
                let is_bomb = matches!(play.shape, Shape::Bomb | Shape::Rocket);
                by != landlord
                    && seat != landlord
                    && (has(SparesPartner) || (is_bomb && has(NeverBombsPartner)))
            };
            let (turn, play) = match last {
                None if players[seat].hand == [0; 15] => (Turn::Lead, None),
                None => (Turn::Lead, Some(players[seat].lead()?)),
                Some((by, last)) => (
                    Turn::Answer,
                    players[seat].answer(last).filter(|play| !spares(by, play)),
                ),
            };
            if let Some(play) = play {
                observer(seat, play.cards);
                let hand = &mut players[seat].hand;
                (0..15).for_each(|rank| hand[rank] -= play.cards[rank]);
                let is_out = |seat: usize| players[seat].hand == [0; 15];
                let notices = match mistake {
                    Some(WinsOnlyOn(only)) => turn == only,
                    Some(MissesAWinBy(shape)) => play.shape != shape,
                    Some(EveryPeasantMustFinish) => {
                        seat == landlord || (0..seats).all(|seat| seat == landlord || is_out(seat))
                    }
                    _ => true,
                };
                if is_out(seat) && notices {
                    return Some(self.list_winners(seat, landlord, mistake));
                }
                (last, passes) = (Some((seat, play)), 0);
            } else if (0..seats).all(|seat| players[seat].hand == [0; 15]) {
                return None;
            } else {
                passes += 1;
            }
            (seat, turns) = ((seat + step) % seats, turns + 1);
            if let Some((by, play)) = last
                && (passes >= passes_that_end_a_trick
                    || (has(TrickGoesRoundOnce) && turns == seats))
            {
                seat = match mistake {
                    Some(LandlordLeadsEveryTrick) => landlord,
                    _ if has(NextSeatLeadsAfterATrick) || has(NextSeatLeadsAfter(play.shape)) => {
                        (by + 1) % seats
                    }
                    _ => by,
                };
                (last, turns) = (None, 0);
            }
        }
    }

    /// The landlord, and the seats once it has taken its cards.
    fn bid(&self, mistake: Option<Mistake>) -> (usize, Vec<Player>) {
        let (seats, size) = (self.seats, 51 / self.seats);
        let first = match mistake {
            Some(ReadsOneDigitOfTheBidder) if self.first >= 9 => 0,
            _ => self.first,
        };
        let worth = |&rank: &usize| match mistake {
            Some(WorthFrom(lowest)) => rank + lowest,
            Some(WorthOneMore(odd)) if rank == odd => rank + 2,
            Some(AceAndTwoWorthLeast) if rank < 13 => (rank + 2) % 13 + 1,
            _ => rank + 1,
        };
        let calls = |&seat: &usize| {
            let sum: usize = self.deck[seat * size..][..size].iter().map(worth).sum();
            match mistake {
                Some(CallsAtRemainder(remainder)) => sum % 3 == remainder,
                Some(CountsLandlordCards) => {
                    (sum + self.deck[51..].iter().map(worth).sum::<usize>()) % 3 == 1
                }
                _ => sum % 3 == 1,
            }
        };
        let asked = (0..seats).filter_map(|step| match mistake {
            Some(BidsFromSeatOne) => Some(step),
            Some(BidsFromTheNextSeat) => Some(first + step + 1),
            Some(BidsBackwards) => Some(first + seats - step),
            Some(LastCallerIsLandlord) => Some(first + seats - 1 - step),
            Some(BiddingDoesNotWrap) if first + step >= seats => None,
            Some(LastSeatIsNotAsked) if step == seats - 1 => None,
            Some(AsksThreeSeats) if step >= 3 => None,
            _ => Some(first + step),
        });
        let caller = asked.map(|seat| seat % seats).find(calls);
        let landlord = caller.unwrap_or(match mistake {
            Some(DefaultIsSeatOne) => 0,
            Some(DefaultIsTheLastAsked) => (first + seats - 1) % seats,
            _ => first,
        });
        let taker = match (mistake, caller) {
            (Some(DefaultTakesNoCards), None) | (Some(CallerTakesNoCards), Some(_)) => None,
            (Some(FirstBidderTakesTheCards), _) => Some(first),
            _ => Some(landlord),
        };
        let mut players: Vec<_> = (0..seats)
            .map(|_| Player {
                hand: [0; 15],
                mistake,
            })
            .collect();
        for (index, &rank) in self.deck.iter().enumerate() {
            let rank = match mistake {
                Some(ReadsRankAs(written, read)) if written == rank => read,
                _ => rank,
            };
            if let Some(seat) = if index < 51 {
                Some(index / size)
            } else {
                taker
            } {
                players[seat].hand[rank] += 1;
            }
        }
        (landlord, players)
    }

    fn list_winners(&self, out: usize, landlord: usize, mistake: Option<Mistake>) -> Vec<usize> {
        let side = (0..self.seats).filter(|&seat| (seat == landlord) == (out == landlord));
        let mut winners: Vec<_> = side.map(|seat| seat + 1).collect();
        match mistake {
            Some(OnlyTheFinisherWins) => winners = vec![out + 1],
            Some(WinnersFromTheLandlordOn) => winners.sort_by_key(|&number| number <= landlord),
            Some(WinnersInTextOrder) => winners.sort_by_key(usize::to_string),
            Some(OneSeatPrintsNothing) if self.seats == 1 => winners.clear(),
            _ => {}
        }
        winners
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.seats)?;
        for line in self.deck[..51]
            .chunks(51 / self.seats)
            .chain([&self.deck[51..]])
        {
            let names: Vec<_> = line.iter().map(|&rank| NAMES[rank]).collect();
            writeln!(f, "{}", names.join(" "))?;
        }
        writeln!(f, "{}", self.first + 1)
    }
}
