//! What the other seats do between a move and the seat's next turn.

use ddz_sim::Action;

use crate::deals::Deal;
use crate::lookahead::Lookahead;
use crate::memory::Memory;
use crate::moves::apply;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Replies {
    /// The likeliest move of each other seat in turn, for as long as the game goes on.
    pub(crate) line: [Option<Action>; 2],
    /// The chances that an opponent goes out by then, and that the partner does.
    pub(crate) opponent_out: f32,
    pub(crate) partner_out: f32,
}

/// The replies in one deal, and the deal's weight.
type Round = ([Option<Action>; 2], f32);

impl Replies {
    pub(crate) fn to(
        action: Action,
        deals: &[Deal],
        lookahead: &Lookahead<'_>,
        memory: Memory,
    ) -> Self {
        let total: f32 = deals.iter().map(|deal| deal.weight).sum();
        let (mut replies, mut rounds) = (Self::default(), Vec::<Round>::new());
        for deal in deals {
            let (mut game, mut memory, mut moves) = (deal.game.clone(), memory, [None; 2]);
            let seat = game.to_move();
            let side = seat.and_then(|seat| game.side(seat));
            apply(&mut game, action, |event| memory.note(&event));
            for made in &mut moves {
                let Some(mover) = game.to_move().filter(|&mover| Some(mover) != seat) else {
                    break;
                };
                let reply = lookahead.reply(deal, &game.view(mover), &memory);
                apply(&mut game, reply, |event| memory.note(&event));
                *made = Some(reply);
                match game.winning_side() {
                    None => {}
                    winner if winner == side => replies.partner_out += deal.weight / total,
                    _ => replies.opponent_out += deal.weight / total,
                }
            }
            rounds.push((moves, deal.weight));
        }
        for (turn, made) in replies.line.iter_mut().enumerate() {
            *made = likeliest(&rounds, turn);
            rounds.retain(|(moves, _)| moves[turn] == *made);
        }
        replies
    }
}

/// A pass if that is likelier than not, and otherwise the likeliest play. Plays differ in many small
/// ways, so the pass could be the commonest single move though the seat nearly always plays.
fn likeliest(rounds: &[Round], turn: usize) -> Option<Action> {
    let mut weights: Vec<(Option<Action>, f32)> = Vec::new();
    for &(moves, weight) in rounds {
        match weights.iter_mut().find(|(made, _)| *made == moves[turn]) {
            Some((_, sum)) => *sum += weight,
            None => weights.push((moves[turn], weight)),
        }
    }
    let total: f32 = weights.iter().map(|(_, weight)| weight).sum();
    weights.retain(|&(made, weight)| made != Some(Action::Pass) || 2.0 * weight > total);
    weights.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?.0
}
