//! `games-cli ddz play`.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use clap::Args;
use ddz_ai::Search;
use ddz_sim::{Action, Event, Game, Hand, Phase, Rank, Seat, Side, Table, View};

use super::advice::{FEW, write_advice};
use super::bots::{BOTS, Builtin};
use super::cards::{RuleArgs, describe};
use crate::output::{BOLD, DIM, Output, Palette, counted, join};
use crate::play::text::{Scene, listed, write_wrapped};
use crate::play::{Next, Options, Party, Playable};

#[derive(Debug, Args)]
#[command(after_help = "\
At the prompt, type a move, or hint, auto, undo, help or quit.

Examples:
  games-cli ddz play
  games-cli ddz play --bots heuristic --save game.json
  games-cli ddz play --resume game.json")]
pub(super) struct Play {
    /// The bots at the other two seats
    #[arg(long, value_name = "A[,B]", value_delimiter = ',', default_value = Table::DEFAULT_BOT)]
    #[arg(value_parser = Builtin::parser(BOTS))]
    bots: Vec<&'static Builtin>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Play {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let bots = self.bots.iter().map(|bot| bot.name.into()).collect();
        let deal = |seed| Ok(Table::new(Game::deal(self.rules.rules()?, 3, seed)?));
        self.options.run(out, bots, deal)
    }
}

impl Playable for Table {
    type Action = Action;

    const GAME: &str = "ddz";
    const DEFAULT_BOT: &str = "search";
    const HELP: &str = "\
To bid for landlord, type bid 1, bid 2, bid 3 or pass. The landlord takes three
more cards and plays alone against the others. The first side to go out wins.
To play, type the cards, such as 3334 or 10 J Q K A, or pass. From low to high
they are 3456789TJQKA2, and the jokers B and R. Out counts each rank in the
other two hands.";

    fn bot_names() -> impl Iterator<Item = &'static str> {
        BOTS.iter().map(|bot| bot.name)
    }

    fn seats(&self) -> usize {
        self.game().seats()
    }

    fn title(&self) -> String {
        format!("Dou Dizhu: {}", describe(self.game().rules()))
    }

    fn movers(&self) -> impl Iterator<Item = Seat> {
        self.moves().map(|(seat, _)| seat)
    }

    fn take_back(&mut self) -> Option<(Seat, Action)> {
        self.undo()
    }

    fn read(&self, seat: Seat, text: &str) -> Result<Action, impl Display + use<>> {
        self.parse_action(seat, text)
    }

    fn make(&mut self, seat: Seat, action: Action, scene: &mut Scene) -> Result<()> {
        for event in self.apply(seat, action)?.to_vec() {
            tell(scene, self.game(), event);
        }
        Ok(())
    }

    fn tell_opening(&self, scene: &mut Scene) {
        for &event in self.observation(scene.you).history() {
            tell(scene, self.game(), event);
        }
    }

    fn next(&self, party: &Party, _: bool) -> Result<Next<Action>> {
        Ok(match self.game().to_move() {
            None => Next::End,
            Some(seat) if seat == party.seat => Next::Turn,
            Some(seat) => {
                let mut bot = Builtin::build_named(BOTS, party.bot_at(seat))?;
                Next::Bot(seat, self.ask(seat, &mut bot, party.seed())?)
            }
        })
    }

    fn suggest(&self, party: &Party) -> Result<Option<Action>> {
        Ok(Some(
            match Search::new().advise(&self.observation(party.seat)) {
                Ok(advice) => advice[0].action(),
                Err(_) => self.ask(party.seat, &mut Search::new(), party.seed())?,
            },
        ))
    }

    fn write_hint(&self, out: &mut Output, party: &Party) -> Result<()> {
        Ok(match Search::new().advise(&self.observation(party.seat)) {
            Ok(advice) => write_advice(out, &advice[..advice.len().min(FEW)]),
            Err(error) => writeln!(out, "There is no hint: {error}."),
        }?)
    }

    fn write_position(&self, out: &mut Output, you: Seat) -> io::Result<()> {
        let (view, palette) = (self.game().view(you), out.palette());
        if view.phase() == Phase::Bidding {
            write_wrapped(out, "Hand", by_rank(palette, view.hand()))?;
            return write_wrapped(out, "Moves", listed(view.legal_actions()));
        }
        let after = std::iter::successors(Some(you), |seat| Some(seat.next(view.seats())));
        let size = |seat| {
            format!(
                "seat {seat} ({}) {}",
                relation(&view, seat),
                view.hand_size(seat)
            )
        };
        write_wrapped(
            out,
            "Cards",
            listed(after.skip(1).take(view.seats() - 1).map(size)),
        )?;
        write_counter(out, view.unseen())?;
        if !view.shown().is_empty() && view.landlord() != Some(you) {
            let shown = format!("the landlord still has {}", view.shown());
            write_wrapped(out, "Shown", [shown])?;
        }
        let task = match view.last_play() {
            None => "nothing: you lead".into(),
            Some((seat, play)) => {
                let stuck = view.legal_actions().all(|action| action == Action::Pass);
                let remark = if stuck { "; you can only pass" } else { "" };
                format!(
                    "{} ({}) from seat {seat}{remark}",
                    palette.paint(BOLD, play),
                    play.kind()
                )
            }
        };
        write_wrapped(out, "To beat", task.split(' '))?;
        write_wrapped(out, "Hand", by_rank(palette, view.hand()))
    }
}

fn relation(view: &View<'_>, seat: Seat) -> &'static str {
    match (view.side(seat), view.side(view.seat())) {
        (Some(Side::Landlord), _) => "landlord",
        (_, Some(Side::Peasants)) => "partner",
        _ => "peasant",
    }
}

/// A card counter: each rank, and under it how many the others hold.
fn write_counter(out: &mut Output, unseen: Hand) -> io::Result<()> {
    let palette = out.palette();
    let count = |rank| match unseen.count(rank) {
        0 => palette.paint(DIM, ".".to_owned()),
        count => palette.paint(set_style(unseen, rank), count.to_string()),
    };
    write_wrapped(out, "Out", Rank::ALL.map(|rank| palette.paint(DIM, rank)))?;
    write_wrapped(out, " ", Rank::ALL.map(count))
}

fn by_rank(palette: Palette, hand: Hand) -> impl Iterator<Item = impl Display> {
    let ranks = Rank::ALL
        .into_iter()
        .filter(move |&rank| hand.count(rank) > 0);
    ranks.map(move |rank| {
        palette.paint(
            set_style(hand, rank),
            rank.to_string().repeat(hand.count(rank)),
        )
    })
}

/// Bombs stand out, and then the twos and jokers.
fn set_style(cards: Hand, rank: Rank) -> Style {
    match cards.count(rank) {
        4 => AnsiColor::Red.on_default().bold(),
        _ if rank >= Rank::Two => AnsiColor::Yellow.on_default().bold(),
        _ => BOLD,
    }
}

fn tell(scene: &mut Scene, game: &Game, event: Event) {
    match event {
        Event::Bid {
            seat,
            bid: Some(bid),
            ..
        } => scene.does(seat, "bid", bid),
        Event::Bid { seat, .. } | Event::Passed { seat, .. } => scene.does(seat, "pass", ""),
        Event::BecameLandlord { seat, cards, .. } => {
            scene.does(
                seat,
                "be",
                format_args!("landlord, with the extra cards {cards}"),
            );
        }
        Event::Played { seat, play, .. } => {
            let style = match play.kind().is_bomb() {
                true => AnsiColor::Red.on_default().bold(),
                false => BOLD,
            };
            let cards = scene.palette.paint(style, play);
            scene.does(seat, "play", format_args!("{cards} ({})", play.kind()));
        }
        Event::Ended { .. } => tell_end(scene, game),
        _ => {}
    }
}

fn tell_end(scene: &mut Scene, game: &Game) {
    let (view, palette) = (game.view(scene.you), scene.palette);
    scene.says("");
    match game.winning_side() {
        None => scene.says("Nobody bid, so there is no landlord and no score."),
        Some(side) => {
            let verdict = if game.side(scene.you) == Some(side) {
                "win"
            } else {
                "lose"
            };
            let winners = if side == Side::Landlord {
                "landlord goes"
            } else {
                "peasants go"
            };
            let verdict = palette.paint(BOLD, format!("You {verdict}:"));
            let bid = view.bid().map(|(_, bid)| format!("a bid of {bid}"));
            let bombs = (view.bombs() > 0).then(|| counted(view.bombs().into(), "bomb"));
            let spring = game.is_spring().then(|| "a spring".to_owned());
            let stake = join([bid, bombs, spring].into_iter().flatten(), ", ");
            scene.says(format_args!(
                "{verdict} the {winners} out first. The stake: {stake}."
            ));
        }
    }
    for seat in Seat::all(game.seats()) {
        let score = format!("{:>+4} ", game.score(seat));
        let hand = by_rank(palette, game.hand(seat)).map(|cards| cards.to_string());
        let row = match game.hand(seat).is_empty() {
            true => vec![score, "no cards".into()],
            false => [score].into_iter().chain(hand).collect(),
        };
        scene.row(&scene.name(seat), row);
    }
}
