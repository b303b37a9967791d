//! Which seats are told each event, and when.
//!
//! A draw ends the turn by itself unless the card can be played. So any sign that a turn went on
//! after a draw would tell the other seats that the card fits. They hear of the draw only once the
//! drawer has played or passed.
//!
//! | A move while a draw is hidden | What happens |
//! |---|---|
//! | Another seat jumps in or catches | The draw is undone, and the move comes first |
//! | Another seat calls UNO | The others hear it before the draw |
//! | Another seat leaves | The same, but the draw is undone if it took a reshuffle or the game now ends |
//! | The drawer leaves | The draw is undone |
//! | The drawer calls UNO | The call counts, and the others hear it when that seat next plays |
//!
//! The cards of a draw that is undone go back, and the pile is shuffled unless the rules are the contest's.

use super::log::{Entry, everyone};
use super::step::Step;
use crate::sets::SeatSet;
use crate::{Action, Event, Game, Phase, Seat};

/// What only one seat has been told so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Secrecy {
    pub(super) draw: Option<HiddenDraw>,
    /// The seats that called UNO after a draw, and have not played since.
    calls: SeatSet,
}

/// A draw whose seat has yet to play or pass.
#[derive(Clone, Debug)]
pub(super) struct HiddenDraw {
    pub(super) seat: Seat,
    /// How many moves came before it.
    pub(super) after_moves: usize,
    events: Vec<Event>,
}

impl HiddenDraw {
    /// Whether `action` could not follow the draw without showing it, and so has to undo it.
    pub(super) fn yields_to(&self, seat: Seat, action: Action, game: &Game) -> bool {
        let reshuffle = |event: &Event| matches!(event, Event::Reshuffled { .. });
        match action {
            Action::Play(_) | Action::Catch(_) => seat != self.seat,
            // The leaver's cards might have spared the reshuffle.
            Action::Leave => {
                seat == self.seat || game.present().len() == 2 || self.events.iter().any(reshuffle)
            }
            _ => false,
        }
    }
}

impl Secrecy {
    /// The seats whose call stands in `game`, though the others have not heard it.
    pub(super) fn unheard_calls(&self, game: &Game) -> SeatSet {
        let stands = |&seat: &Seat| game.has_called(seat) && game.hand(seat).len() == 2;
        self.calls.iter().filter(stands).collect()
    }

    /// Sends out the `events` of move number `moves + 1`, which led to `game`. `unheard` is whether
    /// its seat was among the [`unheard_calls`](Self::unheard_calls) before it.
    pub(super) fn tell(
        &mut self,
        (moves, Step { seat, action, .. }): (usize, Step),
        unheard: bool,
        mut events: &[Event],
        game: &Game,
        mut send: impl FnMut(Entry),
    ) {
        let mut send = |events: &[Event], audience| {
            for &event in events {
                send(Entry { event, audience });
            }
        };
        let (alone, others) = (SeatSet::of, |seat| everyone() - SeatSet::of(seat));
        if let [event @ Event::PutBack { seat: drawer }, rest @ ..] = events {
            send(&[*event], alone(*drawer));
            (self.draw, events) = (None, rest);
        }

        if game.phase() == Phase::Drawn {
            let is_drawer = game.to_move() == Some(seat);
            if action == Action::Draw {
                self.draw = Some(HiddenDraw {
                    seat,
                    after_moves: moves,
                    events: events.to_vec(),
                });
            } else if is_drawer {
                self.calls = self.calls | alone(seat);
            }
            return send(events, if is_drawer { alone(seat) } else { everyone() });
        }

        if let Some(draw) = self.draw.take() {
            send(&draw.events, others(draw.seat));
        }
        // The call is heard where one could be made aloud: before a play, or after a jump in.
        let (call, jumps) = (
            [Event::CalledUno { seat }],
            events.first() == Some(&Event::JumpedIn { seat }),
        );
        if unheard && action.card().is_some() && !jumps {
            send(&call, others(seat));
        }
        send(events, everyone());
        if unheard && jumps && game.has_called(seat) {
            send(&call, others(seat));
        }
        self.calls = self.unheard_calls(game);
    }
}
