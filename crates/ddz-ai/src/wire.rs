//! Advice and reviews as JSON.

use ddz_sim::Hand;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::advice::{Advice, rounded};
use crate::holdings::Holdings;
use crate::review::{Mistake, ReviewedMove};

impl Serialize for Advice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("move", &self.action())?;
        map.serialize_entry("win", &self.chance())?;
        map.serialize_entry("points", &rounded(self.points(), 2))?;
        if self.is_sure() {
            map.serialize_entry("sure", &true)?;
        }
        if self.ends_deal() {
            map.serialize_entry("ends_deal", &true)?;
        }
        if self.rest.is_some() {
            map.serialize_entry("beaten", &self.beaten())?;
            map.serialize_entry("keeps", &self.keeps())?;
            map.serialize_entry("line", &Vec::from_iter(self.line()))?;
        }
        map.end()
    }
}

impl Serialize for Holdings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("seat", &self.seat())?;
        map.serialize_entry("holds", &ByRank(self))?;
        map.serialize_entry("bomb", &self.bomb())?;
        map.end()
    }
}

struct ByRank<'a>(&'a Holdings);

impl Serialize for ByRank<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.unseen_ranks().map(|rank| {
            let chances = (1..=Hand::DECK.count(rank)).map(|copies| self.0.at_least(rank, copies));
            (rank, Vec::from_iter(chances))
        }))
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(7))?;
        map.serialize_entry("number", &self.number())?;
        map.serialize_entry("seat", &self.seat())?;
        map.serialize_entry("played", &self.played())?;
        map.serialize_entry("better", &self.better())?;
        map.serialize_entry("cost", &self.cost())?;
        map.serialize_entry("grade", &self.grade())?;
        map.serialize_entry("reason", &self.reason())?;
        map.end()
    }
}

impl Serialize for ReviewedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(7))?;
        map.serialize_entry("number", &self.number())?;
        map.serialize_entry("seat", &self.seat())?;
        map.serialize_entry("move", &self.action())?;
        map.serialize_entry("landlord_win", &self.landlord_chance())?;
        map.serialize_entry("played", &self.played())?;
        map.serialize_entry("loss", &self.loss())?;
        map.serialize_entry("mistake", &self.mistake())?;
        map.end()
    }
}
