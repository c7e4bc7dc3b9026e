//! The mistakes that people make in New Game 2, each under the case that is named after its rule.

#![allow(clippy::enum_glob_use)] // the list is all variants

use Colour::*;
use Direction::*;
use Mistake::*;
use Obstacle::*;

/// Also names the edge that lies that way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Right,
    Left,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    White,
    Red,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    BlueCell,
    Edge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    TurnsCountFromZero,
    AnswersTheNextTurn,
    AnswersTheMove,
    /// What the codes 1 to 4 are taken to mean.
    ReadsDirectionsAs([Direction; 4]),
    StepsBackwards(Direction),
    ReadsColumnFirst,
    RowsCountFromZero,
    ColumnsCountFromZero,
    LastPieceMovesFirst,
    MovesInBoardOrder,
    PlaysOneTurn,
    MoverKeepsItsOldPlace,
    ChecksAfterTheTurn,
    ChecksBeforeEachMove,
    EndsAt(usize),
    NeedsEveryPiece,
    MovesOnlyFourPieces,
    ChecksOnlyPiece1,
    ArrivalsReplaceTheStack,

    LeavesRidersBehind(Colour),
    CarriesOneRider,
    RidersKeepTheirOldPlace(Colour),
    MovesTheWholeStack(Colour),
    CarriesThoseBelow,
    ClearsTheOldCell,
    RidersStayOnTheOldCellToo,
    OnlyTheBottomPieceMoves,
    OnlyTheTopPieceMoves,
    RidersLoseTheirGo,
    RidersTakeTheMoversDirection,
    FollowsTheBottomPiece,
    ReversesOnWhiteToo,
    LandsUnderneath(Colour),
    StacksSortByNumber,
    NeedsExactlyFour,
    StackHoldsFour,

    ReadsColourAs(Colour, Colour),
    SwapsRedAndBlue,
    NoCheckOn(Colour),
    RedTurnsArrivalsRound,
    ColoursTransposed,
    ReversesByTheOldCell,
    RedKeepsTheMoverAtTheBottom,
    RedReversesAfterLanding,
    RedReversesWhatIsThere,
    ReversesOnLeavingRedToo,

    StopsWithoutTurning(Obstacle),
    TurnsAndWaits(Obstacle),
    ForgetsItTurned(Obstacle),
    NeverTurnsFrom(Direction),
    OppositeIsTwoCodesOn,
    OppositeFlipsTheLowBit,
    MissesEdge(Direction),
    EdgeOneTooNear(Direction),
    EdgeOneTooFar(Direction),
    WrapsRoundAt(Direction),
    RidersTurnToo(Obstacle),
    BouncesWithoutRiders(Obstacle),
    SavesTheTurnInTheBottomPiece,
    SecondLookMissesBlueAfter(Obstacle),
    SecondLookMissesEdge(Direction),
    BouncesForEver,
    BlockedGroupVanishes,
    BlockedPieceTurnsBack(Obstacle),
    BlockedPieceEndsTheTurn,
    BlockedOnRedReverses,
    BlockedPieceGoesOnTop,
    BounceIgnoresRed(Obstacle),
    BounceReversesOnWhite(Obstacle),
    NoCheckAfterBounce(Obstacle),
    StuckOnBlue,
    TurnsRoundOnBlue,
    StartCellTurnsWhite,

    NeverGivesUp,
    GivesUpWith(&'static str),
    RepeatIgnoresStackOrder,
    RepeatIgnoresDirections,
    GivesUpIfATurnChangesNoCell,
    LastTurnIs(usize),
    Turn1000AnswersMinusOne,
    /// The limit is tested before the last move is.
    LastCheckIsMissed,
    LimitCountsMoves,
    BoardHolds(usize),
    PiecesHold(usize),
}

#[rustfmt::skip] // a case to a line or two
pub fn by_case() -> Vec<(&'static str, Vec<Mistake>)> {
    let and = |some: &[Mistake], more: &[Mistake]| [some, more].concat();
    let each_way = |kind: fn(Direction) -> Mistake| [Right, Left, Up, Down].map(kind);
    let either = |kinds: [fn(Obstacle) -> Mistake; 2]| kinds.map(|kind| [BlueCell, Edge].map(kind)).concat();
    let edges = |ways: [Direction; 2]| ways.map(|way| [MissesEdge(way), EdgeOneTooNear(way), EdgeOneTooFar(way), WrapsRoundAt(way), NeverTurnsFrom(way)]).concat();
    let misread = [[Left, Right, Up, Down], [Right, Left, Down, Up], [Up, Down, Left, Right], [Up, Right, Down, Left], [Right, Down, Left, Up], [Down, Up, Left, Right], [Left, Up, Down, Right]];
    vec![
        ("10-four-directions-meet-in-turn-1", and(&[TurnsCountFromZero, ChecksBeforeEachMove, AnswersTheNextTurn, AnswersTheMove, ReadsColumnFirst, EndsAt(5), ArrivalsReplaceTheStack, NoCheckOn(White)],
            &and(&each_way(StepsBackwards), &misread.map(ReadsDirectionsAs)))),
        ("11-rows-and-columns-count-from-1", vec![RowsCountFromZero, ColumnsCountFromZero]),
        ("12-pieces-move-in-number-order", vec![LastPieceMovesFirst, MovesInBoardOrder]),
        ("13-pieces-move-on-in-the-next-turn", vec![PlaysOneTurn, MoverKeepsItsOldPlace]),
        ("14-four-on-a-cell-end-it-mid-turn", vec![ChecksAfterTheTurn]),
        ("15-three-on-a-cell-are-too-few", vec![EndsAt(3)]),
        ("16-any-four-pieces-are-enough", vec![NeedsEveryPiece, MovesOnlyFourPieces, ChecksOnlyPiece1]),

        ("20-riders-move-along", vec![LeavesRidersBehind(White), CarriesOneRider, OnlyTheTopPieceMoves]),
        ("21-arrivals-land-on-top", vec![LandsUnderneath(White), StacksSortByNumber]),
        ("22-pieces-below-stay", vec![MovesTheWholeStack(White), CarriesThoseBelow, ClearsTheOldCell]),
        ("23-any-piece-of-a-stack-moves", vec![OnlyTheBottomPieceMoves, RidersLoseTheirGo]),
        ("24-riders-move-on-from-their-new-cell", vec![RidersKeepTheirOldPlace(White), RidersStayOnTheOldCellToo]),
        ("25-riders-keep-their-direction", vec![RidersTakeTheMoversDirection, FollowsTheBottomPiece]),
        ("26-riders-keep-their-order", vec![ReversesOnWhiteToo]),
        ("27-five-at-once-end-it-too", vec![NeedsExactlyFour, StackHoldsFour]),

        ("30-a-game-can-end-on-red", vec![NoCheckOn(Red), ReadsColourAs(Red, Blue), SwapsRedAndBlue]),
        ("31-red-reverses-the-arrivals", vec![ReadsColourAs(Red, White), ColoursTransposed, ReversesByTheOldCell, RedKeepsTheMoverAtTheBottom,
            RedTurnsArrivalsRound, LeavesRidersBehind(Red), RidersKeepTheirOldPlace(Red)]),
        ("32-red-moves-only-the-arrivals", vec![RedReversesAfterLanding, RedReversesWhatIsThere, LandsUnderneath(Red), MovesTheWholeStack(Red)]),
        ("33-leaving-red-reverses-nothing", vec![ReversesOnLeavingRedToo]),

        ("40-blue-turns-a-piece-round", vec![ReadsColourAs(Blue, White), ReadsColourAs(Blue, Red), StopsWithoutTurning(BlueCell), TurnsAndWaits(BlueCell),
            ForgetsItTurned(BlueCell), OppositeIsTwoCodesOn, OppositeFlipsTheLowBit]),
        ("41-the-left-and-right-edges-turn-a-piece-round", and(&[StopsWithoutTurning(Edge), TurnsAndWaits(Edge), ForgetsItTurned(Edge)], &edges([Left, Right]))),
        ("42-the-top-and-bottom-edges-turn-a-piece-round", edges([Up, Down])),
        ("43-riders-bounce-along-unturned", and(&[SavesTheTurnInTheBottomPiece, BounceReversesOnWhite(BlueCell), BounceReversesOnWhite(Edge)], &either([RidersTurnToo, BouncesWithoutRiders]))),
        ("44-a-piece-between-any-two-obstacles-stays", and(&[SecondLookMissesBlueAfter(BlueCell), SecondLookMissesBlueAfter(Edge), BouncesForEver,
            BlockedGroupVanishes, BlockedPieceEndsTheTurn], &each_way(SecondLookMissesEdge))),
        ("45-a-blocked-piece-stays-turned-round", vec![BlockedPieceTurnsBack(BlueCell), BlockedPieceTurnsBack(Edge)]),
        ("46-a-blocked-group-keeps-its-order-even-on-red", vec![BlockedOnRedReverses, BlockedPieceGoesOnTop]),
        ("47-a-bounce-onto-red-reverses", vec![BounceIgnoresRed(BlueCell), BounceIgnoresRed(Edge)]),
        ("48-a-game-can-end-on-a-bounce", vec![NoCheckAfterBounce(BlueCell), NoCheckAfterBounce(Edge)]),
        ("49-a-piece-can-start-on-blue", vec![StuckOnBlue, TurnsRoundOnBlue, StartCellTurnsWhite]),

        ("50-a-game-that-never-ends-gives-minus-1", vec![NeverGivesUp, GivesUpWith("0"), GivesUpWith("1000"), GivesUpWith("1001"), GivesUpWith("")]),
        ("51-the-same-cells-again-are-no-loop", vec![RepeatIgnoresStackOrder, RepeatIgnoresDirections, GivesUpIfATurnChangesNoCell]),
        ("52-the-last-move-of-turn-1000-counts", vec![LastTurnIs(100), LastTurnIs(999), Turn1000AnswersMinusOne, LastCheckIsMissed, LimitCountsMoves]),
        ("53-turn-1001-is-too-late", vec![LastTurnIs(1001), LastTurnIs(2000)]),
        ("54-the-largest-board-with-ten-pieces", vec![BoardHolds(10), BoardHolds(11), PiecesHold(9)]),
    ]
}
