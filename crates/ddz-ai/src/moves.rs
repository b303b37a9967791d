//! Steps a game from one real decision to the next.

use ddz_sim::{Action, Event, Game, Phase, View};

use crate::features::counts::Counts;
use crate::run_out::RunOut;

/// The move that needs no thought: one that wins by force and gets bombs played, one that goes
/// out, or the only one.
pub(crate) fn obvious_move(view: &View<'_>) -> Option<Action> {
    let (hand, mut count, mut only) = (view.hand(), 0, None);
    if view.phase() == Phase::Playing
        && Counts::from(hand).bombs() > 0
        && let Some(action) = RunOut::if_likely(view).and_then(|it| it.with_bombs())
    {
        return Some(action);
    }
    for action in view.legal_actions() {
        if matches!(action, Action::Play(play) if play.cards() == hand) {
            return Some(action);
        }
        (count, only) = (count + 1, Some(action));
    }
    only.filter(|_| count == 1)
}

/// Takes an action that came from the game's own list.
pub(crate) fn apply(game: &mut Game, action: Action, observer: impl FnMut(Event)) {
    let applied = game.apply_observed(action, observer);
    applied.expect("the move is among the legal ones");
}

/// Makes the obvious moves, so that `game` is over or its mover has a real choice.
pub(crate) fn settle(game: &mut Game, mut observer: impl FnMut(Event)) {
    while let Some(action) = game
        .to_move()
        .and_then(|seat| obvious_move(&game.view(seat)))
    {
        apply(game, action, &mut observer);
    }
}

/// Takes a legal action, and then settles the game.
pub(crate) fn advance(game: &mut Game, action: Action, mut observer: impl FnMut(Event)) {
    apply(game, action, &mut observer);
    settle(game, observer);
}
