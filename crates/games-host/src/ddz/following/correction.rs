//! Putting right what was entered wrongly, in the middle of a followed game.

use ddz_sim::{Hand, ObservationError};
use serde::Deserialize;

use super::{Entry, Following, Start};
use crate::Error;

/// What was entered wrongly, or left out. Whatever is not given stays as it is.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    /// The cards that the person holds now.
    pub hand: Option<String>,
    /// The three cards that the landlord took, or no cards if they were not seen.
    pub landlord_cards: Option<String>,
    /// The stake before any bomb, where the auction was not followed.
    pub stake: Option<u32>,
}

impl Following {
    /// Puts something right in mid-game, and keeps every move.
    ///
    /// # Errors
    /// If the hand has another size than before, or a move could not then have been made. Nothing
    /// has changed then.
    pub fn correct(&mut self, correction: &Correction) -> Result<(), Error> {
        let seen = self.follower.observation();
        Hand::check_jokers(correction.hand.iter().chain(&correction.landlord_cards))?;
        let read = |text: &Option<String>, before| text.as_deref().map_or(Ok(before), str::parse);
        let hand: Hand = read(&correction.hand, seen.hand())?;
        let taken = read(&correction.landlord_cards, seen.landlord_cards())?;

        let (seat, expected) = (seen.seat(), seen.hand().len());
        if hand.len() != expected {
            let message = format!("the hand has {expected} cards now, not {}", hand.len());
            let error = Error::coded("hand-size", message);
            return Err(error.with("seat", seat).with("expected", expected));
        }
        let mut dealt = seen.played(seat);
        for rank in hand.iter() {
            let message =
                format!("with those that were played, that is more of `{rank}` than a deck has");
            let too_many = || Error::coded("too-many", message).with("rank", rank);
            dealt = dealt.checked_add(rank.into()).ok_or_else(too_many)?;
        }
        // A landlord who started with 17 cards is given the other three again below.
        if dealt.len() > self.start.hand.parse::<Hand>()?.len() {
            if taken.len() != 3 {
                return Err(ObservationError::LandlordCardCount(taken.len()).into());
            }
            if !dealt.contains(taken) {
                return Err(ObservationError::LandlordCardsMissing(taken).into());
            }
            dealt = dealt.saturating_sub(taken);
        }

        let mut corrected = Self::from_start(Start {
            hand: dealt.to_string(),
            landlord_cards: None,
            stake: correction.stake.or(self.start.stake),
            ..self.start.clone()
        })?;
        let is_move = |entry: &&Entry| matches!(entry, Entry::Move { .. });
        let mut moves = self.entries.iter().filter(is_move).cloned();
        while corrected.follower.observation().landlord().is_none()
            && let Some(entry) = moves.next()
        {
            corrected.enter(entry)?;
        }
        if !taken.is_empty() {
            corrected.enter(Entry::Shown {
                landlord_cards: taken,
            })?;
        }
        moves.try_for_each(|entry| corrected.enter(entry))?;
        *self = corrected;
        Ok(())
    }
}
