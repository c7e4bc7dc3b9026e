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
    /// Later pieces never have a go.
    MovesOnlyTheFirst(usize),
    HasRoomForNPieces,
    ChecksOnlyPiece1,
    ArrivalsReplaceTheStack,
    ReadsKBeforeN,
    /// The row or column along that edge counts as off the board.
    EdgeOneTooNear(Direction),
    EdgeAtFour(Direction),
    EdgeAtK(Direction),
    NoCheckAlong(Direction),

    LeavesRidersBehind(Colour),
    CarriesOneRider,
    /// A rider that is not on the cell noted for it loses its go.
    RidersKeepTheirOldPlace(Colour),
    /// The same, but the search for it on that cell crashes.
    LooksForARiderOnItsOldCell,
    /// A piece's height is noted as that of the stack it lands on plus its height in the old one.
    ArrivalsAddTheirOldHeight,
    /// The same, but the piece that moves gets its right height.
    RidersAddTheirOldHeight,
    /// Every arrival adds its old height, and the riders are those at the mover's height or above.
    FindsRidersByHeightsThatOnlyGrow,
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
    NeedsExactlyFour(Colour),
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
    /// The order that three arrivals take, from the bottom up. Two are reversed as they should be.
    RedOrdersThree([usize; 3]),

    StopsWithoutTurning(Obstacle),
    TurnsAndWaits(Obstacle),
    ForgetsItTurned(Obstacle),
    /// A chain of `if`s with no `else` turns one direction of each pair twice.
    NeverTurnsFrom(&'static [Direction]),
    OppositeIsTwoCodesOn,
    OppositeFlipsTheLowBit,
    MissesEdge(Direction),
    EdgeOneTooFar(Direction),
    WrapsRoundAt(Direction),
    RidersTurnToo(Obstacle),
    BouncesWithoutRiders(Obstacle),
    SavesTheTurnInTheBottomPiece,
    SecondLookMissesBlueAfter(Obstacle),
    SecondLookMissesEdge(Direction),
    BouncesForEver,
    BlockedGroupVanishes,
    /// Between any of these pairs: the obstacle ahead, and the one behind.
    BlockedPieceTurnsBack(&'static [[Obstacle; 2]]),
    BlockedPieceNeverMovesAgain,
    BlockedPieceTurnsOnlyOnce,
    BlockedPieceEndsTheTurn,
    BlockedOnRedReverses,
    BlockedPieceGoesOnTop,
    BlockedRidersTurnToo,
    BlockedRidersTakeTheNewDirection,
    BlockedTurnIsSavedInTheTopPiece,
    BlockedPieceWithRidersIsNotTurned,
    BounceIgnoresRed(Obstacle),
    BounceReversesOnWhite(Obstacle),
    NoCheckAfterBounce(Obstacle),
    NeedsExactlyFourAfterBounce,
    StuckOnBlue,
    TurnsRoundOnBlue,
    StartCellTurnsWhite,

    NeverGivesUp,
    GivesUpWith(&'static str),
    TestsTheLimitOnlyAfterAMove,
    RepeatIgnoresStackOrder,
    RepeatIgnoresDirections,
    GivesUpIfATurnChangesNoCell,
    LastTurnIs(usize),
    Turn1000AnswersMinusOne,
    /// The limit is tested before the last move is.
    LastCheckIsMissed,
    /// The limit is tested before the turn is raised, so one more move is made.
    Piece1MovesInTurn1001,
    LimitCountsMoves,
    BoardHolds(usize),
    PiecesHold(usize),
    /// 1, 10, 2 and so on.
    MovesInTextOrder,
    /// A stack is a string of digits, and its length is its height.
    Piece10CountsAsTwo,
}

#[rustfmt::skip] // a case to a line or two
pub fn by_case() -> Vec<(&'static str, Vec<Mistake>)> {
    let and = |some: &[Mistake], more: &[Mistake]| [some, more].concat();
    let each_way = |kind: fn(Direction) -> Mistake| [Right, Left, Up, Down].map(kind);
    let either = |kinds: [fn(Obstacle) -> Mistake; 2]| kinds.map(|kind| [BlueCell, Edge].map(kind)).concat();
    let edges = |ways: [Direction; 2]| ways.map(|way| [MissesEdge(way), EdgeOneTooFar(way), WrapsRoundAt(way)]).concat();
    let near = |edge| vec![EdgeOneTooNear(edge), NoCheckAlong(edge)];
    let far = |edge| and(&near(edge), &[EdgeAtFour(edge), EdgeAtK(edge)]);
    let misread = [[Left, Right, Up, Down], [Right, Left, Down, Up], [Up, Down, Left, Right], [Up, Right, Down, Left], [Right, Down, Left, Up], [Down, Up, Left, Right], [Left, Up, Down, Right]];
    let unturned: [&[Direction]; 6] = [&[Right], &[Left], &[Up], &[Down], &[Right, Up], &[Left, Down]];
    let turned_twice: [&[[Obstacle; 2]]; 6] = [&[[BlueCell, BlueCell]], &[[BlueCell, Edge]], &[[Edge, BlueCell]],
        &[[BlueCell, BlueCell], [BlueCell, Edge]], &[[BlueCell, Edge], [Edge, BlueCell]], &[[BlueCell, BlueCell], [BlueCell, Edge], [Edge, BlueCell]]];
    vec![
        ("10-four-directions-meet-on-the-last-move-of-turn-1", and(&[TurnsCountFromZero, ChecksBeforeEachMove, AnswersTheNextTurn, AnswersTheMove, ReadsColumnFirst, EndsAt(5), ArrivalsReplaceTheStack, NoCheckOn(White)],
            &and(&each_way(StepsBackwards), &misread.map(ReadsDirectionsAs)))),
        ("11-pieces-move-on-in-turn-2-with-n-above-k", vec![PlaysOneTurn, MoverKeepsItsOldPlace, ReadsKBeforeN]),
        ("12-pieces-move-in-number-order", vec![LastPieceMovesFirst, MovesInBoardOrder]),
        ("13-four-on-a-cell-end-it-mid-turn", vec![ChecksAfterTheTurn]),
        ("14-three-on-a-cell-are-too-few", vec![EndsAt(3)]),
        ("15-moving-and-ending-in-the-first-row", near(Up)),
        ("16-moving-and-ending-in-the-first-column", near(Left)),
        ("17-the-last-row-counted-from-1-with-n-above-4-and-k", and(&[RowsCountFromZero], &far(Down))),
        ("18-the-last-column-counted-from-1-with-n-above-4-and-k", and(&[ColumnsCountFromZero], &far(Right))),
        ("19-any-four-of-five-pieces-with-k-above-n", vec![NeedsEveryPiece, MovesOnlyTheFirst(4), ChecksOnlyPiece1, HasRoomForNPieces]),

        ("20-pieces-that-land-on-top-ride-along", vec![LandsUnderneath(White), LeavesRidersBehind(White), CarriesOneRider, CarriesThoseBelow, OnlyTheTopPieceMoves]),
        ("21-a-stack-keeps-the-order-of-arrival", vec![StacksSortByNumber]),
        ("22-a-rider-moves-on-from-its-new-cell-and-pieces-below-stay", vec![LooksForARiderOnItsOldCell, MovesTheWholeStack(White), ClearsTheOldCell]),
        ("23-any-piece-of-a-stack-moves", vec![OnlyTheBottomPieceMoves, RidersLoseTheirGo]),
        ("24-riders-move-on-from-their-new-cell", vec![RidersKeepTheirOldPlace(White), RidersStayOnTheOldCellToo]),
        ("25-riders-keep-their-direction", vec![RidersTakeTheMoversDirection, FollowsTheBottomPiece]),
        ("26-riders-keep-their-order", vec![ReversesOnWhiteToo]),
        ("27-five-at-once-end-it-too", vec![NeedsExactlyFour(White), StackHoldsFour]),
        ("28-riders-land-at-their-new-height", vec![ArrivalsAddTheirOldHeight, FindsRidersByHeightsThatOnlyGrow]),
        ("29-riders-leave-their-old-height-behind", vec![RidersAddTheirOldHeight]),

        ("30-a-game-can-end-on-red", vec![NoCheckOn(Red), ReadsColourAs(Red, Blue), SwapsRedAndBlue]),
        ("31-red-reverses-the-arrivals", vec![ReadsColourAs(Red, White), ColoursTransposed, ReversesByTheOldCell, RedKeepsTheMoverAtTheBottom,
            RedTurnsArrivalsRound, LeavesRidersBehind(Red), RidersKeepTheirOldPlace(Red)]),
        ("32-red-moves-only-the-arrivals", vec![RedReversesAfterLanding, RedReversesWhatIsThere, LandsUnderneath(Red), MovesTheWholeStack(Red)]),
        ("33-red-reverses-three-arrivals-too", [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1]].map(RedOrdersThree).to_vec()),
        ("34-leaving-red-reverses-nothing", vec![ReversesOnLeavingRedToo]),
        ("35-five-at-once-on-red-end-it-too", vec![NeedsExactlyFour(Red)]),

        ("40-blue-turns-a-piece-round-from-each-direction", and(&[ReadsColourAs(Blue, White), ReadsColourAs(Blue, Red), StopsWithoutTurning(BlueCell), TurnsAndWaits(BlueCell),
            ForgetsItTurned(BlueCell), OppositeIsTwoCodesOn, OppositeFlipsTheLowBit], &unturned.map(NeverTurnsFrom))),
        ("41-the-left-and-right-edges-turn-a-piece-round", and(&[StopsWithoutTurning(Edge), TurnsAndWaits(Edge), ForgetsItTurned(Edge)], &edges([Left, Right]))),
        ("42-the-top-and-bottom-edges-turn-a-piece-round", edges([Up, Down])),
        ("43-riders-bounce-along-unturned", and(&[SavesTheTurnInTheBottomPiece, BounceReversesOnWhite(BlueCell), BounceReversesOnWhite(Edge)], &either([RidersTurnToo, BouncesWithoutRiders]))),
        ("44-a-piece-between-any-two-obstacles-stays", and(&[SecondLookMissesBlueAfter(BlueCell), SecondLookMissesBlueAfter(Edge), BouncesForEver,
            BlockedGroupVanishes, BlockedPieceEndsTheTurn], &each_way(SecondLookMissesEdge))),
        ("45-a-blocked-piece-turns-round-once-in-every-turn", and(&[BlockedPieceNeverMovesAgain, BlockedPieceTurnsOnlyOnce], &turned_twice.map(BlockedPieceTurnsBack))),
        ("46-a-blocked-group-keeps-its-order-even-on-red", vec![BlockedOnRedReverses, BlockedPieceGoesOnTop]),
        ("46-a-blocked-piece-turns-round-and-its-riders-do-not", vec![BlockedRidersTurnToo, BlockedRidersTakeTheNewDirection,
            BlockedTurnIsSavedInTheTopPiece, BlockedPieceWithRidersIsNotTurned]),
        ("47-a-bounce-onto-red-reverses", vec![BounceIgnoresRed(BlueCell), BounceIgnoresRed(Edge)]),
        ("48-a-bounce-off-an-edge-can-end-it-even-with-five", vec![NeedsExactlyFourAfterBounce, NoCheckAfterBounce(Edge)]),
        ("49-starting-on-blue-and-ending-on-a-bounce-off-blue", vec![StuckOnBlue, TurnsRoundOnBlue, StartCellTurnsWhite, NoCheckAfterBounce(BlueCell)]),

        ("50-a-game-that-never-ends-gives-minus-1", vec![NeverGivesUp, GivesUpWith("0"), GivesUpWith("1000"), GivesUpWith("1001"), GivesUpWith("")]),
        ("51-the-turns-run-out-even-if-no-piece-can-move", vec![TestsTheLimitOnlyAfterAMove]),
        ("52-the-same-cells-again-are-no-loop", vec![RepeatIgnoresStackOrder, RepeatIgnoresDirections, GivesUpIfATurnChangesNoCell]),
        ("53-the-last-move-of-turn-1000-counts", vec![LastTurnIs(100), LastTurnIs(999), Turn1000AnswersMinusOne, LastCheckIsMissed, LimitCountsMoves]),
        ("54-turn-1001-is-too-late", vec![Piece1MovesInTurn1001, LastTurnIs(1001), LastTurnIs(2000)]),
        ("55-the-largest-board-is-12-by-12", vec![BoardHolds(10), BoardHolds(11)]),
        ("56-piece-10-is-one-piece-and-moves-last", vec![PiecesHold(9), MovesOnlyTheFirst(9), MovesInTextOrder, Piece10CountsAsTwo]),
    ]
}
