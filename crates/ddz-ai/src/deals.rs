//! Likely deals of the hidden cards, each with a way in which the other seats play.

use ddz_sim::{Event, Game, Hand, Rng, Setup, View};
use games_net::random::{fraction, softmax};

use crate::belief::Belief;
use crate::evidence::{Evidence, Players};
use crate::features::knowledge;
use crate::memory::Memory;
use crate::role::{is_ally, neighbours};
use crate::seat_view::SeatView;
use crate::style::{Style, Styles, has_stranger};
use crate::weights::Weights;

/// The belief proposes twice as many deals as are wanted, but at most this many to spare.
const MOST_SPARE: usize = 150;
/// The evidence counts to this power. The belief has read the same moves already, and a person's moves
/// follow one plan, so they tell less together than their separate chances would.
const POWER: f32 = 0.33;
/// It is toned down further until the weights are worth this share of as many even ones.
const LEAST_SPREAD: f32 = 0.12;
/// The same hands are played in at most this many ways, or in one for so many deals that are wanted.
const MOST_WAYS: usize = 12;
const DEALS_PER_WAY: usize = 10;

/// A deal, and its share of the chance.
#[derive(Clone)]
pub(crate) struct Deal {
    pub(crate) game: Game,
    pub(crate) styles: Styles,
    /// Decides the moves of strangers, so that the same hand makes the same move after each candidate.
    pub(crate) luck: u64,
    pub(crate) weight: f32,
    /// How many independent draws the weight rests on.
    pub(crate) draws: f32,
}

/// The share of the chance that lies with the deals in which something `holds`.
pub(crate) fn share(deals: &[Deal], holds: impl Fn(&Deal) -> bool) -> f32 {
    let weight = |deal: &Deal| deal.weight;
    let found: f32 = deals.iter().filter(|deal| holds(deal)).map(weight).sum();
    found / deals.iter().map(weight).sum::<f32>()
}

/// How the other seats' styles in a deal are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Styling {
    /// By how well each explains their moves with that deal's hands. Few hands explain every move of
    /// an expert, so this is slow to believe in one, which keeps a bot's plans from leaning on it.
    PerDeal,
    /// By how well each explains their moves with any hands. This gives truer chances of winning.
    Pooled,
    /// Every seat goes on as `Net` does, however it has played.
    Experts,
}

/// Deals the cards that the seat to move cannot see.
pub(crate) struct Dealer<'a> {
    weights: &'a Weights,
    view: View<'a>,
    /// Unless the unseen cards are not just two other hands, as when a puzzle leaves cards out.
    belief: Option<Belief<'a>>,
    evidence: Evidence,
    styling: Styling,
}

impl<'a> Dealer<'a> {
    pub(crate) fn new(
        weights: &'a Weights,
        view: View<'a>,
        memory: &Memory,
        history: &[Event],
        styling: Styling,
    ) -> Self {
        let known = knowledge::of(&SeatView::of(&view), memory);
        Self {
            weights,
            view,
            belief: Belief::new(weights, &view, &known),
            evidence: Evidence::new(&view, history),
            styling,
        }
    }

    /// Up to `count` different deals, in no order. There are none unless there are two or three
    /// hands that fit in one deck.
    ///
    /// The belief proposes deals, and those that explain the history best are likeliest to be kept.
    pub(crate) fn likely(&self, count: usize, rng: &mut Rng) -> Vec<Deal> {
        let Some(belief) = &self.belief else {
            return self.shuffled(count, rng);
        };
        let spare = count.min(MOST_SPARE) * usize::from(!self.evidence.is_empty());
        let mut proposals: Vec<_> = (0..count + spare).map(|_| belief.sample(rng)).collect();
        // Late in a game most are repeats, which need to be judged only once.
        proposals.sort_unstable_by_key(|[next, _]| next.to_bits());
        let judge = |alike: &[[Hand; 2]]| {
            let (evidence, players) = self.evidence.weigh(self.weights, alike[0]);
            Proposal {
                hands: alike[0],
                players,
                times: alike.len() as f32,
                evidence,
            }
        };
        let mut proposals = Vec::from_iter(proposals.chunk_by(|a, b| a == b).map(judge));
        if self.styling == Styling::Pooled {
            let pool = Players::pooled(proposals.iter().map(|it| (&it.players, it.times)));
            proposals.iter_mut().for_each(|it| it.players = pool);
        }

        // Each is kept as often as evenly spaced marks fall in its stretch of the chances.
        let (mut mark, mut deals) = (fraction(rng), Vec::new());
        for (proposal, chance) in proposals.iter().zip(chances(&proposals)) {
            mark += chance * count as f32;
            let weight = mark.floor();
            mark -= weight;
            let ways = weight.min(MOST_WAYS.max(count / DEALS_PER_WAY) as f32);
            if weight > 0.0 {
                deals.extend(
                    self.deals_of(proposal, weight, ways, rng)
                        .into_iter()
                        .flatten(),
                );
            }
        }
        rng.shuffle(&mut deals);
        deals
    }

    /// Shares the `weight` of a proposal among so many `ways` in which its hands may be played.
    fn deals_of(
        &self,
        proposal: &Proposal,
        weight: f32,
        ways: f32,
        rng: &mut Rng,
    ) -> Option<Vec<Deal>> {
        let game = self.with_hands(proposal.hands)?;
        let styles = (0..ways as usize).map(|_| self.styles(&proposal.players, rng));
        let mut styles = Vec::from_iter(styles);
        styles.sort_unstable();
        let deal = |alike: &[Styles]| {
            let (styles, share) = (alike[0], alike.len() as f32 / ways);
            let draws = if has_stranger(styles) { ways } else { weight };
            Deal {
                game: game.clone(),
                styles,
                luck: rng.next_u64(),
                weight: share * weight,
                draws: share * draws.min(proposal.times),
            }
        };
        // The bots' own styles leave nothing to luck, so their repeats are tried only once.
        let alike = styles.chunk_by(|&a, &b| a == b && !has_stranger(a));
        Some(alike.map(deal).collect())
    }

    /// Deals that take no account of the play so far.
    pub(crate) fn shuffled(&self, count: usize, rng: &mut Rng) -> Vec<Deal> {
        let players = Players::new(&self.view);
        let deal = |_| {
            Some(Deal {
                game: Game::new(Setup::sample(&self.view, rng).ok()?),
                styles: self.styles(&players, rng),
                luck: rng.next_u64(),
                weight: 1.0,
                draws: 1.0,
            })
        };
        let count = if matches!(self.view.seats(), 2 | 3) {
            count
        } else {
            0
        };
        (0..count).map_while(deal).collect()
    }

    /// The asking seat is given the worldly style, which is what the worldly critic expects of it.
    fn styles(&self, players: &Players, rng: &mut Rng) -> Styles {
        if self.styling == Styling::Experts {
            return [Style::Expert; 3];
        }
        let mut styles = [Style::Worldly; 3];
        for (seat, style) in neighbours(&self.view).into_iter().zip(players.sample(rng)) {
            // A partner is not written off, since a plan that needs its help may be the only one.
            styles[seat.index()] = match is_ally(&self.view, seat) && style.is_stranger() {
                true => Style::Practised,
                false => style,
            };
        }
        styles
    }

    /// Every possible deal, unless there are more than `most`.
    pub(crate) fn possible(&self, most: usize) -> Option<Vec<Game>> {
        let deals = self.belief.as_ref()?.possible_deals(most)?;
        deals
            .into_iter()
            .map(|hands| self.with_hands(hands))
            .collect()
    }

    fn with_hands(&self, others: [Hand; 2]) -> Option<Game> {
        let mut hands = vec![self.view.hand(); 3];
        for (seat, hand) in neighbours(&self.view).into_iter().zip(others) {
            hands[seat.index()] = hand;
        }
        Setup::from_view(&self.view, hands).ok().map(Game::new)
    }
}

/// Hands that the belief has proposed.
struct Proposal {
    hands: [Hand; 2],
    players: Players,
    /// How often they came, and the logarithm of the chance of the moves with them.
    times: f32,
    evidence: f32,
}

/// Each proposal's chance.
fn chances(proposals: &[Proposal]) -> Vec<f32> {
    let total: f32 = proposals.iter().map(|it| it.times).sum();
    let mut power = POWER;
    loop {
        let score = |it: &Proposal| libm::logf(it.times) + power * it.evidence;
        let mut chances: Vec<_> = proposals.iter().map(score).collect();
        softmax(&mut chances);
        let squares = chances
            .iter()
            .zip(proposals)
            .map(|(chance, it)| chance * chance / it.times);
        if squares.sum::<f32>() * total * LEAST_SPREAD <= 1.0 {
            return chances;
        }
        power *= 0.8;
    }
}

#[cfg(test)]
mod tests {
    use ddz_sim::bots::{Casual, Contest};
    use ddz_sim::{Rules, Seat, Strategy, Table};

    use super::*;
    use crate::Net;

    /// The mean chance that the landlord gives to each style of the next seat, after six rounds.
    fn taken_for(mut peasants: impl Strategy, styling: Styling) -> [f32; 6] {
        let (weights, mut shares) = (Weights::default(), Vec::new());
        for seed in 0..30 {
            let setup = Setup::deal(Rules::standard(), 3, seed).unwrap();
            let mut table = Table::new(Game::new(setup.with_landlord(Seat::FIRST).unwrap()));
            while let Some(seat) = table.game().to_move().filter(|_| table.moves().len() < 18) {
                let action = match seat {
                    Seat::FIRST => table.ask(seat, &mut Net::new(), 0),
                    _ => table.ask(seat, &mut peasants, seed),
                };
                table.apply(seat, action.unwrap()).unwrap();
            }
            if table.game().to_move().is_some() {
                let seen = table.observation(Seat::FIRST);
                let memory = Memory::of(seen.history());
                let dealer = Dealer::new(&weights, seen.view(), &memory, seen.history(), styling);
                let deals = dealer.likely(50, &mut Rng::new(seed));
                shares.push(Style::ALL.map(|style| share(&deals, |deal| deal.styles[1] == style)));
            }
        }
        std::array::from_fn(|style| {
            shares.iter().map(|it| it[style]).sum::<f32>() / shares.len() as f32
        })
    }

    #[test]
    fn a_seats_style_is_learnt_from_its_moves() {
        let [per_deal, pooled] = [Styling::PerDeal, Styling::Pooled].map(|styling| {
            // Neither `Casual` nor `Contest` had a part in the training.
            let shares = [
                taken_for(Net::new(), styling),
                taken_for(Casual::default(), styling),
                taken_for(Contest, styling),
            ];
            let experts = shares.map(|it| it[Style::Expert as usize]);
            assert!(
                experts[0] > 0.45 && experts[1] < 0.15 && experts[2] < 0.1,
                "{shares:?}"
            );
            assert!(shares[2][Style::Greedy as usize] > 0.5, "{shares:?}");
            experts[0]
        });
        assert!(pooled > per_deal + 0.05, "{pooled} and {per_deal}");
    }
}
