//! Sets two plays or passes side by side, and finds the first reason that holds of their figures.

use ddz_sim::{Action, Hand, Play, Rank, View};

use super::MistakeReason;
use crate::advice::{Advice, estimate, rounded};
use crate::features::counts::Counts;
use crate::role::is_ally;

/// Two chances are told apart from this gap on, and chances of winning are alike within the next.
const CLEAR_GAP: f64 = 0.15;
const ALIKE: f64 = 0.025;
/// Cards from this rank up win tricks, and those below the next are hard to get rid of.
const HIGH: Rank = Rank::King;
const LOW: Rank = Rank::Nine;

pub(super) struct Comparison<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) played: &'a Advice,
    pub(super) better: &'a Advice,
}

impl Comparison<'_> {
    pub(super) fn plainest(&self) -> Option<MistakeReason> {
        let kinds = [
            Self::ending,
            Self::bombs,
            Self::cards,
            Self::answers,
            Self::rest,
        ];
        kinds.into_iter().find_map(|kind| kind(self))
    }

    /// The play to beat, if it is the partner's or else an opponent's.
    fn top(&self, of_partner: bool) -> Option<Hand> {
        let (by, play) = self.view.last_play()?;
        (is_ally(self.view, by) == of_partner).then_some(play.cards())
    }

    /// One figure of the move played and of the better one.
    fn both<T>(&self, figure: impl Fn(&Advice) -> T) -> (T, T) {
        (figure(self.played), figure(self.better))
    }

    /// Reasons that have to do with somebody going out.
    fn ending(&self) -> Option<MistakeReason> {
        if cards(self.better) == self.view.hand() && !self.played.is_sure() {
            return Some(MistakeReason::GoesOut);
        }
        if self.better.is_sure() && !self.played.is_sure() {
            let played = self.played.chance();
            return Some(MistakeReason::SureWin { played });
        }
        let (played, better) = self.both(|it| estimate(it.replies.opponent_out));
        if played > better + CLEAR_GAP {
            return Some(MistakeReason::LetsOut { played, better });
        }
        let (played, better) = self.both(|it| estimate(it.replies.partner_out));
        (better > played + CLEAR_GAP && !self.played.is_sure())
            .then_some(MistakeReason::BlocksPartner { played, better })
    }

    /// Reasons that have to do with bombs and the stake.
    fn bombs(&self) -> Option<MistakeReason> {
        let (rules, hand) = (self.view.rules(), self.view.hand());
        let is_bomb = self.both(|it| play(it).is_some_and(|play| play.kind().is_bomb()));
        let chances = self.both(Advice::chance);
        let keeps = |advice: &Advice, bomb| hand.saturating_sub(cards(advice)).contains(bomb);
        let bombs = rules.plays(hand, None).filter(|play| play.kind().is_bomb());
        let spent = bombs.map(Play::cards).find(|&bomb| {
            !keeps(self.played, bomb) && (keeps(self.better, bomb) || cards(self.better) == bomb)
        });
        Some(match (spent, is_bomb) {
            (Some(bomb), (false, _)) => MistakeReason::BreaksBomb { bomb },
            (_, (true, false)) if chances.0 < 0.5 => MistakeReason::RiskyBomb { win: chances.0 },
            (Some(bomb), (true, _)) => MistakeReason::EarlyBomb { bomb },
            (_, (false, true)) => MistakeReason::MissedBomb { win: chances.1 },
            _ if chances.1 - chances.0 < ALIKE => {
                let (played, better) = self.both(|it| rounded(it.points(), 2));
                MistakeReason::SmallerScore { played, better }
            }
            _ => return None,
        })
    }

    /// Reasons that have to do with the trick, and the cards that are spent.
    fn cards(&self) -> Option<MistakeReason> {
        let passes = self.both(|it| it.action() == Action::Pass);
        if let Some(play) = self.top(true).filter(|_| passes.1) {
            return Some(MistakeReason::BeatsPartner { play });
        }
        let beaten = self.both(Advice::beaten);
        if let (None, Some(beaten @ ..0.35)) = beaten {
            return Some(MistakeReason::MissedLead { beaten });
        }
        let keeps = self.both(Advice::keeps);
        // Any play that fits leaves fewer plays than a pass, so that says little.
        if keeps.0.len() > keeps.1.len() && !passes.0 {
            let (played, better) = (keeps.0.len(), keeps.1.len());
            return Some(MistakeReason::MorePlays { played, better });
        }
        let highest = self.both(|it| cards(it).iter().last());
        // A card that is kept only as part of a chain wins no trick of its own.
        let is_loose = |rank| {
            let mut sets = keeps.1.iter().filter(|kept| kept.length() == 1);
            sets.any(|kept| kept.cards().count(rank) > 0)
        };
        if let Some(rank) = highest
            .0
            .filter(|&rank| rank >= HIGH && Some(rank) > highest.1 && is_loose(rank))
        {
            let spent = cards(self.played).iter().filter(|&card| card == rank);
            return Hand::from_ranks(spent).map(|cards| MistakeReason::SpendsHigh { cards });
        }
        match beaten {
            (Some(played), Some(better)) if played > better + CLEAR_GAP => {
                Some(MistakeReason::EasierToBeat { played, better })
            }
            (Some(beaten @ 0.65..), None) => Some(MistakeReason::Wasted { beaten }),
            _ => None,
        }
    }

    /// Reasons that have to do with the next opponent's likeliest answer.
    fn answers(&self) -> Option<MistakeReason> {
        let partner_is_next = is_ally(self.view, self.view.seat().next(self.view.seats()));
        let answer = |advice: &Advice| {
            let mut line = advice.line();
            let is_answered = match partner_is_next {
                true => play(advice).is_some() && line.next() == Some(Action::Pass),
                false => play(advice).is_some() || self.top(true).is_some(),
            };
            line.next().filter(|_| is_answered)
        };
        match self.both(answer) {
            (Some(Action::Play(play)), Some(Action::Pass)) => {
                Some(MistakeReason::LetsShed { play: play.cards() })
            }
            (Some(Action::Play(cheap)), Some(Action::Play(dear))) => {
                let is_dearer = dear.rank() >= HIGH && dear.rank() > cheap.rank();
                let (is_alike, cheap, dear) =
                    (dear.kind() == cheap.kind(), cheap.cards(), dear.cards());
                (is_alike && is_dearer).then_some(MistakeReason::CheapAnswer { cheap, dear })
            }
            _ => None,
        }
    }

    /// Reasons that have to do with the cards that are kept.
    fn rest(&self) -> Option<MistakeReason> {
        let view = self.view;
        let lowest = self.both(|it| cards(it).iter().next());
        let is_shed = |&rank: &Rank| {
            let is_lower = lowest.0.is_none_or(|played| rank < played);
            rank < LOW && is_lower && cards(self.better).count(rank) == view.hand().count(rank)
        };
        if let Some(rank) = lowest.1.filter(is_shed) {
            let kept = view.hand().iter().filter(|&card| card == rank);
            return Hand::from_ranks(kept).map(|cards| MistakeReason::KeepsLow { cards });
        }
        let way_back = |advice: &Advice| {
            let lead = play(advice).filter(|_| view.last_play().is_none())?;
            let alike = advice
                .keeps()
                .into_iter()
                .filter(|it| it.kind() == lead.kind());
            alike
                .filter(|it| it.rank() > lead.rank())
                .max_by_key(|it| it.rank())
        };
        if let (played, Some(better)) = self.both(way_back)
            && self.better.beaten() != Some(0.0)
            && better.rank() >= HIGH
            && better.length() == 1
            && played.is_none_or(|it| it.rank() < HIGH)
        {
            let play = better.cards();
            return Some(MistakeReason::NoWayBack { play });
        }
        let (spent, rest) = (
            cards(self.played),
            view.hand().saturating_sub(cards(self.played)),
        );
        let mut kept = self.better.keeps().into_iter().map(body);
        if let Some(play) = kept.find(|&body| !rest.contains(body) && !spent.contains(body)) {
            return Some(MistakeReason::BreaksUp { play });
        }
        match (self.top(false), self.top(true)) {
            _ if !spent.is_empty() => None,
            (Some(play), _) => Some(MistakeReason::LetsStand { play }),
            (_, top) => top.map(|play| MistakeReason::LeavesToPartner { play }),
        }
    }
}

fn play(advice: &Advice) -> Option<Play> {
    match advice.action() {
        Action::Play(play) => Some(play),
        _ => None,
    }
}

fn cards(advice: &Advice) -> Hand {
    play(advice).map_or(Hand::new(), Play::cards)
}

/// Its cards without the kickers.
fn body(play: Play) -> Hand {
    let kickers = Counts::kickers(play).to_hand().unwrap_or_default();
    play.cards().saturating_sub(kickers)
}

#[cfg(test)]
mod tests {
    use ddz_sim::{Game, Rules, Seat, Setup, Table};

    use super::*;
    use crate::holdings::chance_of_an_answer;
    use crate::replies::Replies;

    /// The reason after the moves `before`, where each move is given with the two that follow it.
    fn reason(hands: [&str; 3], before: &[&str], played: [&str; 3], better: [&str; 3]) -> String {
        let hands = hands.iter().map(|hand| hand.parse().unwrap()).collect();
        let setup = Setup::mid_play(Rules::standard(), hands, Seat::FIRST, Seat::FIRST).unwrap();
        let mut table = Table::new(Game::new(setup));
        let make = |table: &mut Table, text: &str| {
            let seat = table.game().to_move().unwrap();
            let action = table.parse_action(seat, text).unwrap();
            table.apply(seat, action).unwrap();
            action
        };
        before.iter().for_each(|text| _ = make(&mut table, text));
        let view = table.game().view(table.game().to_move().unwrap());
        let advice = |line: [&str; 3], chance| {
            let mut table = table.clone();
            let [action, next, last] = line.map(|text| make(&mut table, text));
            let beaten = match action {
                Action::Play(play) if chance_of_an_answer(&view, play, &[]) == 0.0 => Some(0.0),
                Action::Play(_) => Some(0.9),
                _ => None,
            };
            Advice {
                action,
                chance,
                points: chance,
                is_sure: false,
                ends_deal: false,
                beaten,
                rest: Some((table.game().hand(view.seat()), view.rules())),
                replies: Replies {
                    line: [Some(next), Some(last)],
                    ..Replies::default()
                },
            }
        };
        let reason = MistakeReason::between(&view, &advice(played, 0.3), &advice(better, 0.6));
        format!("{reason:?}")
    }

    #[test]
    fn answers_and_kept_cards_give_their_reasons() {
        let (hands, pass) = (["399TQQ2", "45JKA", "4667TJ2"], "pass");
        assert_eq!(
            reason(hands, &[], ["T", "J", pass], ["3", pass, pass]),
            "LetsShed { play: Hand(J) }"
        );
        assert_eq!(
            reason(hands, &[], ["3", "4", pass], ["T", "A", pass]),
            "CheapAnswer { cheap: Hand(4), dear: Hand(A) }"
        );
        assert_eq!(
            reason(hands, &[], ["99", pass, pass], ["T", "J", pass]),
            "NoWayBack { play: Hand(2) }"
        );
        assert_eq!(
            reason(hands, &["3", "4"], ["J", pass, pass], [pass, "T", pass]),
            "BeatsPartner { play: Hand(4) }"
        );
        assert_eq!(
            reason(hands, &["3", "4"], [pass, "T", pass], ["J", "Q", pass]),
            "LeavesToPartner { play: Hand(4) }"
        );
        assert_eq!(
            reason(hands, &["3"], ["J", pass, pass], [pass, pass, "9"]),
            "Wasted { beaten: 0.9 }"
        );
        assert_eq!(
            reason(
                ["99QQ", "45JKA", "4667TJ2"],
                &[],
                ["Q", pass, pass],
                ["9", pass, pass]
            ),
            "BreaksUp { play: Hand(QQ) }"
        );
    }

    #[test]
    fn a_lead_that_cannot_be_beaten_needs_no_way_back() {
        let (played, better) = (["34567", "pass", "pass"], ["TT", "pass", "pass"]);
        let against = |next| reason(["34567TTAA", next, "J"], &[], played, better);
        assert!(against("8").starts_with("LowerChance"));
        assert_eq!(against("89TJJQ"), "NoWayBack { play: Hand(AA) }");
    }
}
