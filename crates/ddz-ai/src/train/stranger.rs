//! Made-up players to spar with. No two have quite the same habits, so a policy cannot beat them by
//! learning the quirks of one.

use ddz_sim::{Action, Play, Rng, View};
use games_net::random::{fraction, pick, softmax};

use crate::features::Class;
use crate::features::counts::Counts;
use crate::features::split::Split;
use crate::role::{Role, is_ally, opponents};
use crate::style::Style;

/// The cost of what a player does only for want of anything else.
const NEVER: f32 = 200.0;

/// One player's habits. Each cost is in ranks: a play one rank higher costs about 1 more.
#[derive(Clone, Debug)]
pub(super) struct Stranger {
    pub(super) style: Style,
    /// What a unit of the policy's score is worth to it, and what `Heuristic`'s own choice is.
    judgement: Option<f32>,
    caution: f32,
    /// The difference in cost that it hardly notices in an answer, and in a lead.
    looseness: [f32; 2],
    /// The cost of each play that a move adds to its hand's split, and of each unit of [`Split::cost`].
    per_play: f32,
    per_burden: f32,
    per_kicker_rank: f32,
    /// For a lead: the cost of each class, the gain for each card, and the cost of keeping its
    /// lowest card. Some get rid of their long plays first, and some save them for the end.
    by_class: [f32; Class::COUNT],
    per_card: f32,
    keeping_lowest: f32,
    /// The most that it pays to beat an opponent, and its partner.
    to_beat: f32,
    to_overtake: f32,
    /// The extra cost of answering with a two or a joker.
    thrift: f32,
    /// It pays anything but a bomb to beat an opponent who has this many cards or fewer.
    alarm: usize,
    /// It bombs an opponent who has this many cards or fewer, or when it has this few plays left.
    bomb_cards: usize,
    bomb_plays: usize,
    /// The rank that it likes to reach when it sits before the landlord.
    guard: usize,
    /// Whether it minds an opponent's last cards, and its partner's last card.
    blocks: bool,
    feeds: bool,
    /// Whether it leads the higher of its last two plays.
    finishes: bool,
    /// Whether it breaks up a bomb as it would any other cards.
    wastes: bool,
}

impl Stranger {
    pub(super) fn new(style: Style, rng: &mut Rng) -> Self {
        let mut between = |low: f32, high: f32| low + (high - low) * fraction(rng);
        // A reach below zero makes a habit that some players lack altogether.
        let mut some = |low: f32, high: f32| between(low, high).max(0.0);
        let is_greedy = style == Style::Greedy;
        let care = if is_greedy { 0.35 } else { 1.0 };
        Self {
            style,
            judgement: match style {
                Style::Practised => Some(0.5 * libm::exp2f(some(0.0, 4.0))),
                Style::Expert => Some(10.0 * NEVER),
                _ => None,
            },
            caution: match style {
                Style::Careful => libm::exp2f(some(2.0, 10.0)),
                _ => 0.0,
            },
            looseness: [0.05 + some(-2.0, 2.0), 0.05 + some(-3.0, 5.0)],
            per_play: care * some(-2.0, 14.0),
            per_burden: care * some(if is_greedy { -1.0 } else { 0.5 }, 2.5),
            per_kicker_rank: some(0.1, 0.8),
            by_class: std::array::from_fn(|_| some(-8.0, 12.0)),
            per_card: some(0.0, 5.0) - 2.0,
            keeping_lowest: some(if is_greedy { -15.0 } else { -45.0 }, 30.0),
            to_beat: if is_greedy { 60.0 } else { some(10.0, 28.0) },
            to_overtake: some(-7.0 / care, 14.0) + NEVER * some(-12.0, 1.0),
            thrift: some(-8.0, 10.0),
            alarm: some(0.0, 9.0) as usize,
            bomb_cards: libm::exp2f(some(0.0, if is_greedy { 6.5 } else { 3.8 })) as usize,
            bomb_plays: some(0.5, 4.0) as usize,
            guard: some(-18.0, 12.0) as usize,
            blocks: some(-0.25 / care, 1.0) > 0.0,
            feeds: some(-0.6 / care, 1.0) > 0.0,
            finishes: some(-0.6 / care, 1.0) > 0.0,
            wastes: some(-4.0 * care, 1.0) > 0.0,
        }
    }

    /// `score` is the policy's for a move, and `careful` gives the move of `Heuristic`.
    pub(super) fn choose(
        &self,
        view: &View<'_>,
        mut score: impl FnMut(Action) -> f32,
        careful: impl FnOnce() -> Action,
        rng: &mut Rng,
    ) -> Action {
        let (turn, careful) = (Turn::of(view), (self.caution > 0.0).then(careful));
        let looseness = self.looseness[usize::from(turn.is_lead)];
        let liking = |action| {
            let cost = match action {
                Action::Play(play) => self.cost(&turn, play),
                _ => self.cost_of_passing(&turn),
            };
            let judged = self.judgement.map_or(0.0, |worth| worth * score(action));
            (judged + self.caution * f32::from(careful == Some(action)) - cost) / looseness
        };
        let mut chances = Vec::from_iter(view.legal_actions().map(liking));
        softmax(&mut chances);
        let chosen = view.legal_actions().nth(pick(&chances, rng));
        chosen.expect("each legal move has a chance")
    }

    fn cost_of_passing(&self, turn: &Turn) -> f32 {
        match turn.by_partner {
            true => self.to_overtake.min(self.to_beat) - 0.5,
            false if turn.shortest <= self.alarm => 0.4 * NEVER,
            false => self.to_beat,
        }
    }

    fn cost(&self, turn: &Turn, play: Play) -> f32 {
        let (cards, class) = (Counts::from(play.cards()), Class::of(play));
        let (rest, rank) = (turn.hand.minus(cards), play.rank() as usize);
        let (plays, burden) = shape(rest);
        if class == Class::Bomb {
            let is_due = turn.shortest <= self.bomb_cards || plays <= self.bomb_plays;
            let is_wanted = is_due && !turn.is_lead && !turn.by_partner;
            // Any plain answer that it would make comes first.
            let cost = self.cost_of_passing(turn) - 1.0 + rank as f32 / 20.0;
            return if is_wanted { cost } else { 0.5 * NEVER };
        }
        let kickers = Counts::kickers(play).at_least(1).sum::<usize>();
        let breaks_a_bomb = rest.bombs() < turn.hand.bombs() && !self.wastes;
        let damage = self.per_play * (plays as f32 + 1.0 - turn.plays as f32)
            + self.per_burden * f32::from(burden + Split::cost(cards) - turn.burden);
        let cost =
            damage + self.per_kicker_rank * kickers as f32 + 0.6 * NEVER * f32::from(breaks_a_bomb);
        let lets_out = self.blocks && cards.len() == turn.shortest && turn.shortest <= 2;
        if !turn.is_lead {
            let is_guarding = turn.role == Role::Up && class == Class::Single;
            return match lets_out && turn.next_is_opponent {
                true => 0.2 * cost - 2.0 * rank as f32,
                false if is_guarding && rank < self.guard => cost + (2 * self.guard - rank) as f32,
                false => cost + rank as f32 + self.thrift * f32::from(rank >= 12),
            };
        }
        let lowest = turn.hand.at_least(1).next().unwrap_or(0);
        match () {
            _ if self.feeds && turn.partner_needs_one && cards.len() == 1 => rank as f32 - 40.0,
            _ if lets_out => 0.3 * cost + 60.0 - 2.0 * rank as f32,
            _ if self.finishes && turn.plays == 2 && plays == 1 => -20.0 - rank as f32,
            _ => {
                // Nobody who saves long plays would split a pair for that, or leave a trio bare.
                let per_card = match class {
                    Class::Straight | Class::Long => self.per_card,
                    _ => self.per_card.max(0.3),
                };
                cost + rank as f32 + self.by_class[class as usize] - per_card * cards.len() as f32
                    + self.keeping_lowest * f32::from(cards.count(lowest) == 0)
            }
        }
    }
}

/// What such a player notices of a position.
struct Turn {
    role: Role,
    hand: Counts,
    plays: usize,
    burden: i16,
    is_lead: bool,
    by_partner: bool,
    next_is_opponent: bool,
    partner_needs_one: bool,
    /// The fewest cards that an opponent holds.
    shortest: usize,
}

impl Turn {
    fn of(view: &View<'_>) -> Self {
        let (hand, next) = (Counts::from(view.hand()), view.seat().next(3));
        let (plays, burden) = shape(hand);
        Self {
            role: Role::of(view),
            hand,
            plays,
            burden,
            is_lead: view.last_play().is_none(),
            by_partner: view.last_play().is_some_and(|(by, _)| is_ally(view, by)),
            next_is_opponent: !is_ally(view, next),
            partner_needs_one: is_ally(view, next) && view.hand_size(next) == 1,
            shortest: opponents(view)
                .map(|it| view.hand_size(it))
                .min()
                .unwrap_or(0),
        }
    }
}

/// How many plays a hand takes if each trio carries off a single or a pair, and its [`Split::cost`].
fn shape(hand: Counts) -> (usize, i16) {
    let split = Split::of(hand);
    let (ranks, sets) = (split.rest.at_least(1).len(), split.rest.at_least(3).len());
    let carried = split.rest.exactly(3).len().min(ranks - sets);
    let plays = split.chains().count() + ranks - carried - usize::from(hand.has_rocket());
    (plays, Split::cost(hand))
}
