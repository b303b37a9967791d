//! The strangers of one game, and what the mimic should learn from their moves.

use ddz_sim::bots::Heuristic;
use ddz_sim::{Action, Game, Rng, Seat, Side, Strategy, View};
use games_net::random::{fraction, pick, softmax};

use super::notebook::{Notebook, weight_if_studied};
use super::stranger::Stranger;
use crate::features::{Features, knowledge};
use crate::memory::Memory;
use crate::policy::Policy;
use crate::seat_view::SeatView;
use crate::style::{Style, Styles};
use crate::weights::{Part, Weights};

/// How often a stranger has each style. Some are experts, so that the worldly policy does not forget
/// how to play against good players.
const STYLES: [f32; 5] = [0.2, 0.12, 0.28, 0.18, 0.22];
/// The share of peasants who have just the same habits, and that of the learner's partners who are strangers.
const TWINS: f32 = 0.7;
const STRANGE_PARTNERS: f32 = 0.13;
/// The share of a stranger's moves that teach the mimic.
const TAUGHT: f32 = 0.35;

/// Strangers take one side's seats, and now and then one of the learner's.
pub(super) struct Strangers {
    seats: [Option<Stranger>; 3],
    heuristic: Heuristic,
}

impl Strangers {
    pub(super) fn at(game: &Game, rng: &mut Rng) -> Self {
        let side = Side::ALL[rng.below(2)];
        let stranger = |rng: &mut Rng| Stranger::new(Style::ALL[pick(&STYLES, rng)], rng);
        let twin = (fraction(rng) < TWINS).then(|| stranger(rng));
        let mut seats = [None, None, None];
        for seat in Seat::all(3).filter(|&seat| game.side(seat) == Some(side)) {
            seats[seat.index()] = twin.clone().or_else(|| Some(stranger(rng)));
        }
        if side == Side::Landlord && fraction(rng) < STRANGE_PARTNERS {
            let partner = seats.iter_mut().filter(|it| it.is_none()).nth(rng.below(2));
            *partner.expect("there are two peasants") = Some(stranger(rng));
        }
        let heuristic = Heuristic::default();
        Self { seats, heuristic }
    }

    pub(super) fn styles(&self) -> Styles {
        let style = |seat: &Option<Stranger>| seat.as_ref().map_or(Style::Worldly, |it| it.style);
        self.seats.each_ref().map(style)
    }

    /// The move of the seat whose `view` it is, if that is a stranger.
    pub(super) fn choose(
        &mut self,
        weights: &Weights,
        (view, seen, memory): (&View<'_>, &SeatView, &Memory),
        notebook: &mut Notebook,
        rng: &mut Rng,
    ) -> Option<Action> {
        let stranger = self.seats[view.seat().index()].as_ref()?;
        let (style, mut features) = (stranger.style, Features::new());
        let policy = Policy::new(weights, Style::Expert, seen, memory);
        let action = stranger.choose(
            view,
            |action| policy.score(action, &mut features),
            || self.heuristic.choose(view, &mut Rng::new(0)),
            rng,
        );
        if style.is_stranger() && fraction(rng) < TAUGHT {
            let mimic = Policy::new(weights, style, seen, memory);
            let score = |other| mimic.score(other, &mut features);
            let mut chances = Vec::from_iter(seen.moves().map(score));
            softmax(&mut chances);
            let lessons = notebook.of_mut(Part::Mimic(seen.role));
            lessons.start(mimic.moves.head(), &knowledge::of(seen, memory));
            for (other, chance) in seen.moves().zip(chances) {
                let slope = match other == action {
                    true => Some(chance - 1.0),
                    false => weight_if_studied(chance, rng),
                };
                if let Some(slope) = slope {
                    let mut slopes = [0.0; Style::STRANGERS];
                    slopes[style as usize] = slope;
                    mimic.moves.write(other, &mut features);
                    lessons.option(&features, &slopes);
                }
            }
        }
        Some(action)
    }
}
