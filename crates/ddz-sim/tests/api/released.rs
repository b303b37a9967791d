//! The types of the first release keep their paths and their traits. The compiler is the judge.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use ddz_sim::*;

/// Compiles only if each type has the traits.
macro_rules! have {
    ($($bound:path),+ => $($type:ty),+) => {
        const _: () = {
            const fn check<T: Clone + Debug + Send + Sync + Unpin $(+ $bound)+>() {}
            $(check::<$type>();)+
        };
    };
}

have!(Copy, Ord, Hash, Display => Bid, Kind, Rank, Seat);
have!(Copy, Eq, Hash => Action, Event, Outcome, Phase, Play, Rules, Schedule, Side);
have!(Copy, Eq => Rate, Record, contest::Generator, endgame::Solver);
have!(FromStr, Display => Hand, Kind, Seat);
have!(Copy, Eq, Hash, Default => Hand);
have!(Copy, Eq, Error => IllegalAction, RulesError, endgame::Error);
have!(Eq, Error => ParseKindError);
have!(Eq => endgame::Solution);
have!(Eq, Error => SetupError, TournamentError, ParseCardError, contest::Error, contest::ParseErrorKind);
have!(Eq, UnwindSafe, RefUnwindSafe => Game, Setup, Rng, Summary<Details>, contest::Input, contest::Answer);
have!(Copy => View<'_>, contest::Layout);
have!(Copy, Default, Strategy => bots::Random, bots::Contest);
have!(Default, Strategy => bots::Heuristic);
have!(Sized => Tournament, contest::SyntaxError, contest::Located<contest::ParseErrorKind>);
