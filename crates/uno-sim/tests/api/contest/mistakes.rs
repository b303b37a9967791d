//! The ways in which a solution can misread the statement, grouped by the point that it gets wrong.

pub(super) const FACES: &[u8; 13] = b"0123456789+RS";
pub(super) const COLORS: &[u8; 4] = b"RYBG";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Among {
    Numbers,
    Actions,
    All,
}

/// A `u8` is a face, as the statement writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    // The start.
    FirstCardActs(u8),
    FirstCardIsTheTop,
    FirstCardLeavesThePile,
    FirstPlayIsFree,
    PileIsUpsideDown,
    StartsWithB,
    StartsBackwards,
    // Matching.
    FaceDoesNotMatch(u8),
    ColorDoesNotMatch(u8),
    SameCardDoesNotMatch,
    ActionsMatchEachOther,
    ActionsMatchAnything,
    AnythingMatchesAnAction,
    ReverseIsRed,
    NeverPlays([u8; 2]),
    // The policy.
    ColorOrder(Among, [u8; 4]),
    FacesSwapped(u8, u8),
    ActionsFirst,
    HighestNumber,
    ZeroIsTen,
    ColorBeforeFace(Among),
    SameColorFirst(Among),
    SameFaceFirst(Among),
    TieGoesToTheSameColor(Among),
    TieGoesToTheOldest(Among),
    PlaysTheOldest,
    // Hands.
    DealtCopiesMerge,
    DrawnCopiesMerge,
    PlaysEveryCopy,
    // Drawing.
    PassesWithoutDrawing,
    DrawsUntilItCanPlay,
    DrawsFromTheBottom,
    KeepsTheDrawnCard(Among),
    DrawnCardNeedsTheColor,
    DrawnCardNeedsTheFace,
    DrawnCardHasNoEffect(u8),
    DrawnCardStaysInHand,
    DrawnCardIsNotMatched,
    DrawnCardSkipsThePile,
    MisfitIsLost,
    MisfitGoesUnder,
    PassRepeatsTheEffect(u8),
    // The pile.
    PlayedCardsAreLost(Among),
    PlayedCardGoesOnTop,
    PlayedCardReplacesTheBottom,
    PileStartsOver,
    BottomCardCannotBeDrawn,
    EmptyPileEndsTheGame,
    EmptyPileMatchesAnything,
    PenaltyComesBeforeThePlay,
    // Effects.
    NoEffect(u8),
    NoEffectOnItsOwnKind(u8),
    ActsClockwise(u8),
    PassesOverTwo(u8),
    PassingOverStopsAtTheEnd(u8),
    CanBeAnswered(u8),
    PenaltyOf(usize),
    PenaltyGoesClockwise,
    PenaltyGoesOneSeatFurther,
    VictimPlays,
    VictimPlaysAPenaltyCard,
    ReverseActsLate,
    ReversePlaysAgain,
    ReverseSkips,
    ReverseNeverTurnsBack,
    ReverseLastsOneTurn,
    BackwardsFromAIsB,
    // The end.
    WinsWithOneCard,
    WinsAfterFivePlays,
    PenaltyIsNotCounted,
    WinsOnItsNextTurn,
    CannotFinishWith(u8),
    NamesTheWinnerAfter(u8),
    LastPenaltyIsDrawn,
    // Sizes.
    ReadsAtMost(usize),
    QueueHasRoomFor(usize),
    RingHasRoomFor(usize),
    HandHasRoomFor(usize),
    CountsWrapAt(usize),
    StopsAfterTurns(usize),
    StopsAfterPlays(usize),
    ScansTheHand,
    ShiftsThePile,
}

/// Each point has a small test of its name, which catches the first of its mistakes. The set as a
/// whole catches the others.
#[rustfmt::skip]
pub(super) fn points() -> Vec<(&'static str, Vec<Mistake>)> {
    use Among::*;
    use Mistake::*;
    let each = |mistake: fn(u8) -> Mistake, faces: &[u8]| -> Vec<_> { faces.iter().map(|&face| mistake(face)).collect() };
    let both = |mistake: fn(Among) -> Mistake| vec![mistake(Numbers), mistake(Actions), mistake(All)];
    let colors = |among, order: &[u8; 4]| vec![ColorOrder(among, *order), ColorOrder(All, *order)];
    let swaps = |faces: &[u8]| -> Vec<_> { faces.windows(2).map(|two| FacesSwapped(two[0], two[1])).collect() };
    let orders = (0..256_usize).map(|digits| [0, 2, 4, 6].map(|shift| COLORS[digits >> shift & 3]));
    let orders = orders.filter(|order| order != COLORS && COLORS.iter().all(|color| order.contains(color)));
    let cards = FACES.iter().flat_map(|&face| COLORS.map(|color| [color, face]));
    vec![
        ("a-starts-clockwise", vec![StartsWithB, StartsBackwards, FirstPlayIsFree]),
        ("bottom-card-is-matched", vec![FirstCardIsTheTop, PileIsUpsideDown]),
        ("first-skip-has-no-effect", vec![FirstCardActs(b'S')]),
        ("first-reverse-has-no-effect", vec![FirstCardActs(b'R')]),
        ("first-draw-two-has-no-effect", vec![FirstCardActs(b'+')]),
        ("first-card-stays-in-the-pile", vec![FirstCardLeavesThePile]),
        ("same-number-matches", [each(FaceDoesNotMatch, b"0123456789"), vec![SameCardDoesNotMatch]].concat()),
        ("same-action-matches", each(FaceDoesNotMatch, b"+RS")),
        ("same-colour-matches", [each(ColorDoesNotMatch, b"+RS"), cards.map(NeverPlays).collect()].concat()),
        ("other-actions-do-not-match", vec![ActionsMatchEachOther, ActionsMatchAnything, AnythingMatchesAnAction]),
        ("reverse-is-not-red", vec![ReverseIsRed]),
        ("lowest-number-first", [vec![HighestNumber, ZeroIsTen, PlaysTheOldest], swaps(b"012345")].concat()),
        ("nine-is-the-last-number", swaps(b"98765")),
        ("numbers-before-actions", vec![FacesSwapped(b'9', b'+'), ActionsFirst]),
        ("draw-two-before-reverse", vec![FacesSwapped(b'+', b'R'), FacesSwapped(b'+', b'S')]),
        ("reverse-before-skip", vec![FacesSwapped(b'R', b'S')]),
        ("red-number-before-yellow", colors(Numbers, b"YRBG")),
        ("yellow-number-before-blue", colors(Numbers, b"RBYG")),
        ("blue-number-before-green", colors(Numbers, b"RYGB")),
        ("red-action-before-yellow", colors(Actions, b"YRBG")),
        ("yellow-action-before-blue", colors(Actions, b"RBYG")),
        ("blue-action-before-green", colors(Actions, b"RYGB")),
        ("colours-go-r-y-b-g", orders.map(|order| ColorOrder(All, order)).collect()),
        ("face-counts-before-colour", both(ColorBeforeFace)),
        ("same-colour-is-not-preferred", both(SameColorFirst)),
        ("same-face-is-not-preferred", both(SameFaceFirst)),
        ("tie-ignores-the-colour-in-play", both(TieGoesToTheSameColor)),
        ("tie-ignores-the-order-in-hand", both(TieGoesToTheOldest)),
        ("copies-count-separately", vec![DealtCopiesMerge, DrawnCopiesMerge, PlaysEveryCopy]),
        ("seat-draws-one-from-the-top", vec![DrawsUntilItCanPlay, PassesWithoutDrawing, DrawsFromTheBottom]),
        ("drawn-card-is-played-at-once", [both(KeepsTheDrawnCard), vec![DrawnCardStaysInHand]].concat()),
        ("drawn-card-matches-either-way", vec![DrawnCardNeedsTheColor, DrawnCardNeedsTheFace, DrawnCardIsNotMatched]),
        ("drawn-skip-acts", vec![DrawnCardHasNoEffect(b'S')]),
        ("drawn-reverse-acts", vec![DrawnCardHasNoEffect(b'R')]),
        ("drawn-draw-two-acts", vec![DrawnCardHasNoEffect(b'+')]),
        ("drawn-misfit-is-kept", vec![MisfitIsLost, MisfitGoesUnder]),
        ("action-acts-only-once", each(PassRepeatsTheEffect, b"SR+")),
        ("played-card-is-drawn-again", [vec![PileStartsOver], both(PlayedCardsAreLost)].concat()),
        ("played-card-goes-to-the-bottom", vec![PlayedCardGoesOnTop, PlayedCardReplacesTheBottom, DrawnCardSkipsThePile]),
        ("card-to-match-can-be-drawn", vec![BottomCardCannotBeDrawn, PenaltyComesBeforeThePlay]),
        ("play-goes-on-with-an-empty-pile", vec![EmptyPileMatchesAnything, EmptyPileEndsTheGame]),
        ("skip-passes-over-one-seat", vec![NoEffect(b'S'), PassesOverTwo(b'S'), PassingOverStopsAtTheEnd(b'S')]),
        ("skip-follows-the-direction", vec![ActsClockwise(b'S')]),
        ("skip-cannot-be-answered", vec![CanBeAnswered(b'S')]),
        ("action-acts-on-its-own-kind", each(NoEffectOnItsOwnKind, b"SR+")),
        ("reverse-turns-at-once", vec![ReverseActsLate, NoEffect(b'R'), ReversePlaysAgain, ReverseSkips]),
        ("reverse-lasts", vec![ReverseLastsOneTurn, BackwardsFromAIsB]),
        ("second-reverse-turns-back", vec![ReverseNeverTurnsBack]),
        ("draw-two-gives-two-cards", vec![PenaltyOf(1), PenaltyOf(0), PenaltyOf(3), NoEffect(b'+'), PenaltyIsNotCounted]),
        ("draw-two-follows-the-direction", vec![PenaltyGoesClockwise, ActsClockwise(b'+'), PenaltyGoesOneSeatFurther]),
        ("draw-two-passes-over-one-seat", vec![VictimPlays, VictimPlaysAPenaltyCard, PassesOverTwo(b'+'), PassingOverStopsAtTheEnd(b'+')]),
        ("draw-two-does-not-stack", vec![CanBeAnswered(b'+')]),
        ("empty-hand-wins-at-once", vec![WinsOnItsNextTurn, WinsWithOneCard, WinsAfterFivePlays]),
        ("last-card-may-be-a-skip", vec![CannotFinishWith(b'S'), NamesTheWinnerAfter(b'S')]),
        ("last-card-may-be-a-reverse", vec![CannotFinishWith(b'R'), NamesTheWinnerAfter(b'R')]),
        ("last-card-may-be-a-draw-two", vec![CannotFinishWith(b'+'), NamesTheWinnerAfter(b'+')]),
        ("last-draw-two-is-not-drawn", vec![LastPenaltyIsDrawn]),
    ]
}

/// Solutions that are right on small games, and wrong or too slow on large ones.
pub(super) fn limits() -> Vec<Mistake> {
    use Mistake::*;
    vec![
        ReadsAtMost(299_999),
        QueueHasRoomFor(1_050_000),
        RingHasRoomFor(300_005),
        HandHasRoomFor(140_000),
        CountsWrapAt(1 << 8),
        CountsWrapAt(1 << 16),
        StopsAfterTurns(1_000_000),
        StopsAfterPlays(799_998),
        ScansTheHand,
        ShiftsThePile,
    ]
}
