//! `games-cli uno play`.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::Args;
use uno_sim::bots::Heuristic;
use uno_sim::{Action, Game, Match, Phase, Seat, Table};

use super::bots::{BOTS, Builtin};
use super::commentary::{self, paint_card, paint_color, sorted};
use super::rules::{RuleArgs, describe};
use crate::failure::usage;
use crate::output::{Output, counted};
use crate::play::text::{Scene, listed, write_wrapped};
use crate::play::{Next, Options, Party, Playable};

#[derive(Debug, Args)]
#[command(after_help = "\
At the prompt, type a move, or hint, auto, undo, help or quit.

Examples:
  games-cli uno play
  games-cli uno play --players 3 --house stacking,call-uno --match --save game.json
  games-cli uno play --resume game.json")]
pub(super) struct Play {
    /// The bots, repeated to fill the other seats
    #[arg(long, value_name = "A,B,..", value_delimiter = ',', default_value = Table::DEFAULT_BOT)]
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
        let (rules, seats) = (self.rules.rules(), self.rules.players);
        let deal = |seed| match self.rules.target() {
            Some(target) => Table::for_match(Match::new(rules, seats, seed)?.with_target(target)),
            None => Game::deal(rules, seats, seed).map(Table::new),
        };
        self.options
            .run(out, bots, |seed| deal(seed).map_err(usage))
    }
}

impl Playable for Table {
    type Action = Action;

    const GAME: &str = "uno";
    const DEFAULT_BOT: &str = "heuristic";
    const HELP: &str = "\
Match the top card's colour or face, or draw. The first to go out wins.
A card is a colour (R Y B G) and a face: a number, + for draw two, R for reverse
or S for skip. W is a Wild, and W4 a Wild Draw Four.
Type any of the moves listed, or words: red 5, skip, wild blue, +4 green.";

    fn bot_names() -> impl Iterator<Item = &'static str> {
        BOTS.iter().map(|bot| bot.name)
    }

    fn seats(&self) -> usize {
        self.game().seats()
    }

    fn title(&self) -> String {
        let series = self
            .series()
            .map(|series| format!(", a match to {}", series.target()));
        format!(
            "UNO: {}{}",
            describe(self.game().rules()),
            series.unwrap_or_default()
        )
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
        let events = self.apply(seat, action)?.to_vec();
        commentary::tell(scene, self, &events);
        Ok(())
    }

    fn tell_opening(&self, scene: &mut Scene) {
        commentary::tell(scene, self, self.observation(scene.you).history());
    }

    fn next(&self, party: &Party, declined: bool) -> Result<Next<Action>> {
        let (game, you) = (self.game(), party.seat);
        let Some(mover) = game.to_move() else {
            return Ok(Next::End);
        };
        ensure!(!game.has_left(you), "seat {you} has left this table");
        let bot_at = |seat| Builtin::build_named(BOTS, party.bot_at(seat));
        for seat in game.offers() {
            if seat != you {
                if let Some(action) = self.offer(seat, &mut bot_at(seat)?, party.seed())? {
                    return Ok(Next::Bot(seat, action));
                }
            } else if seat == mover {
                break;
            } else if !declined {
                return Ok(Next::Offer);
            }
        }
        Ok(match mover == you {
            true => Next::Turn,
            false => Next::Bot(mover, self.ask(mover, &mut bot_at(mover)?, party.seed())?),
        })
    }

    fn suggest(&self, party: &Party) -> Result<Option<Action>> {
        let (you, mut bot) = (party.seat, Heuristic::default());
        if self.game().offers().any(|seat| seat == you)
            && let Some(action) = self.offer(you, &mut bot, party.seed())?
        {
            return Ok(Some(action));
        }
        let to_move = self.game().to_move() == Some(you);
        Ok(to_move
            .then(|| self.ask(you, &mut bot, party.seed()))
            .transpose()?)
    }

    fn write_hint(&self, out: &mut Output, party: &Party) -> Result<()> {
        let action = self.suggest(party)?.unwrap_or(Action::Pass);
        Ok(writeln!(out, "The bot would {action}.")?)
    }

    fn write_position(&self, out: &mut Output, you: Seat) -> io::Result<()> {
        let (view, palette) = (self.game().view(you), out.palette());
        let after = std::iter::successors(Some(you), |&seat| Some(view.seat_after(seat)));
        let size = |seat| {
            let call = if view.has_called(seat) { " (UNO)" } else { "" };
            format!("seat {seat} has {}{call}", view.hand_size(seat))
        };
        write_wrapped(
            out,
            "Next",
            listed(after.skip(1).take_while(|&seat| seat != you).map(size)),
        )?;

        let to_move = view.to_move() == Some(you);
        let naming = matches!(view.phase(), Phase::NameColor { .. });
        let color = view.color().filter(|_| view.top().is_wild() && !naming);
        let color = color.map(|color| format!("({})", paint_color(palette, color)));
        let top = paint_card(palette, view.top());
        write_wrapped(out, "To match", [top].into_iter().chain(color))?;
        write_wrapped(out, "Hand", sorted(palette, view.hand()))?;

        let situation = match view.phase() {
            _ if !to_move => {
                Some("It is not your turn, but you may cut in. Enter lets it go.".into())
            }
            Phase::Penalty { cards, .. } => {
                Some(format!("You owe {}.", counted(cards.into(), "card")))
            }
            _ => None,
        };
        if let Some(situation) = situation {
            writeln!(out, "{situation}")?;
        }
        let typed = |action| match action {
            Action::Play(card) => paint_card(palette, card),
            Action::NameColor(color) => paint_color(palette, color),
            action => format!("{action:#}"),
        };
        let moves = self
            .legal_actions(you)
            .chain((!to_move).then_some(Action::Pass));
        write_wrapped(out, "Moves", listed(moves.map(typed)))
    }
}
