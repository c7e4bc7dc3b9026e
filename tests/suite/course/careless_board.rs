//! A New Game 2 solver that makes the one mistake it is told to, and is otherwise right.

#![allow(clippy::enum_glob_use)] // nearly every line names a mistake

use super::board_mistakes::Colour::{self, *};
use super::board_mistakes::Direction::{self, *};
use super::board_mistakes::Mistake::{self, *};
use super::board_mistakes::Obstacle::{self, *};
use super::{CRASH, HANG};
use std::collections::HashSet;

const LAST_TURN: usize = 1000;
const HANGS_AFTER: usize = 3000;
const CODES: [Direction; 4] = [Right, Left, Up, Down];

/// A row and a column from 1. The grids have a spare ring, for solvers that stray off the board.
type Cell = [usize; 2];
/// `Err` ends the run, with what the solver printed.
type Going<T> = Result<T, String>;

#[derive(Default)]
struct Careless {
    mistake: Option<Mistake>,
    size: usize,
    colours: Vec<Vec<Colour>>,
    stacks: Vec<Vec<Vec<usize>>>,
    places: Vec<Cell>,
    directions: Vec<Direction>,
    /// How far above its true place in its stack the solver has each piece down.
    height_errors: Vec<usize>,
    /// For each piece, the sum of the heights of all the stacks that it has landed on.
    growing_heights: Vec<usize>,
    carried_this_turn: Vec<usize>,
    /// Each piece that has been blocked, and where.
    blocked: HashSet<(usize, Cell)>,
}

enum Move {
    Skipped,
    Blocked,
    To(Cell, Option<Obstacle>),
}

pub fn answer(input: &str, mistake: Option<Mistake>) -> String {
    let mut solver = Careless { mistake, ..Careless::default() };
    solver.read(input).and_then(|()| solver.play()).unwrap_or_else(|printed| printed)
}

impl Careless {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn stack(&mut self, [row, column]: Cell) -> &mut Vec<usize> {
        &mut self.stacks[row][column]
    }

    fn colour(&self, [row, column]: Cell) -> Colour {
        let transposed = self.makes(ColoursTransposed);
        let colour = if transposed { self.colours[column][row] } else { self.colours[row][column] };
        match (self.mistake, colour) {
            (Some(ReadsColourAs(painted, read)), _) if painted == colour => read,
            (Some(SwapsRedAndBlue), Red) => Blue,
            (Some(SwapsRedAndBlue), Blue) => Red,
            _ => colour,
        }
    }

    fn read(&mut self, input: &str) -> Going<()> {
        let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
        let mut next = || numbers.next().unwrap();
        let (size, count) = (next(), next());
        match self.mistake {
            Some(BoardHolds(most)) if size > most => return Err(CRASH.into()),
            Some(PiecesHold(most)) if count > most => return Err(CRASH.into()),
            Some(HasRoomForNPieces) if count > size => return Err(CRASH.into()),
            Some(ReadsKBeforeN) if count != size => return Err(CRASH.into()),
            _ => self.size = size,
        }
        self.colours = vec![vec![White; size + 2]; size + 2];
        self.stacks = vec![vec![Vec::new(); size + 2]; size + 2];
        for row in &mut self.colours[1..=size] {
            row[1..=size].fill_with(|| [White, Red, Blue][next()]);
        }
        let codes = if let Some(ReadsDirectionsAs(codes)) = self.mistake { codes } else { CODES };
        for piece in 0..count {
            let mut cell = [next(), next()];
            match self.mistake {
                Some(ReadsColumnFirst) => cell.reverse(),
                Some(RowsCountFromZero) => cell[0] += 1,
                Some(ColumnsCountFromZero) => cell[1] += 1,
                Some(StartCellTurnsWhite) if self.colour(cell) == Blue => {
                    self.colours[cell[0]][cell[1]] = White;
                }
                _ => {}
            }
            if cell[0].max(cell[1]) > size {
                return Err(CRASH.into());
            }
            self.stack(cell).push(piece);
            self.places.push(cell);
            self.height_errors.push(0);
            self.growing_heights.push(0);
            self.directions.push(codes[next() - 1]);
        }
        Ok(())
    }

    fn play(&mut self) -> Going<String> {
        let last_turn = match self.mistake {
            Some(LastTurnIs(turn)) => turn,
            Some(Piece1MovesInTurn1001) => LAST_TURN + 1,
            Some(LimitCountsMoves) => LAST_TURN / self.places.len(),
            Some(NeverGivesUp) => HANGS_AFTER,
            _ => LAST_TURN,
        };
        let mut seen = HashSet::new();
        for turn in 1..=last_turn {
            let places_before = self.places.clone();
            if let Some(moves) = self.turn()? {
                let last_move = moves == self.places.len();
                return Ok(match self.mistake {
                    Some(TurnsCountFromZero) => turn - 1,
                    Some(AnswersTheNextTurn) => turn + 1,
                    Some(AnswersTheMove) => (turn - 1) * self.places.len() + moves,
                    Some(Turn1000AnswersMinusOne) if turn == LAST_TURN => break,
                    Some(ChecksBeforeEachMove) if last_move => turn + 1,
                    Some(LastCheckIsMissed) if last_move && turn == LAST_TURN => break,
                    Some(Piece1MovesInTurn1001) if moves > 1 && turn > LAST_TURN => break,
                    _ => turn,
                }
                .to_string());
            }
            let repeats = match self.mistake {
                Some(RepeatIgnoresStackOrder) => {
                    !seen.insert(format!("{:?}", (&self.places, &self.directions)))
                }
                Some(RepeatIgnoresDirections) => !seen.insert(format!("{:?}", self.stacks)),
                Some(GivesUpIfATurnChangesNoCell) => self.places == places_before,
                _ => false,
            };
            if repeats || self.makes(PlaysOneTurn) {
                break;
            }
        }
        Ok(match self.mistake {
            Some(NeverGivesUp) => HANG,
            Some(TestsTheLimitOnlyAfterAMove) if self.carried_this_turn.is_empty() => HANG,
            Some(GivesUpWith(text)) => text,
            _ => "-1",
        }
        .to_string())
    }

    /// If the game ends in this turn, returns after how many of its moves.
    fn turn(&mut self) -> Going<Option<usize>> {
        let mut order: Vec<_> = (0..self.places.len()).collect();
        match self.mistake {
            Some(LastPieceMovesFirst) => order.reverse(),
            Some(MovesInBoardOrder) => order.sort_by_key(|&piece| self.places[piece]),
            Some(MovesInTextOrder) => order.sort_by_key(|piece| (piece + 1).to_string()),
            Some(MovesOnlyTheFirst(count)) => order.truncate(count),
            _ => {}
        }
        self.carried_this_turn.clear();
        for (moves, &piece) in (1..).zip(&order) {
            match self.go(piece)? {
                Move::Blocked if self.makes(BlockedPieceEndsTheTurn) => break,
                Move::Blocked | Move::Skipped => {}
                Move::To(cell, bounce) => {
                    let unchecked = self.makes(ChecksAfterTheTurn)
                        || self.makes(NoCheckOn(self.colour(cell)))
                        || matches!(self.mistake, Some(NoCheckAlong(edge)) if self.to_edge(cell, edge) == 1)
                        || bounce.is_some_and(|obstacle| self.makes(NoCheckAfterBounce(obstacle)));
                    let cell = if self.makes(ChecksOnlyPiece1) { self.places[0] } else { cell };
                    if !unchecked && self.ends_on(cell, bounce) {
                        return Ok(Some(moves));
                    }
                }
            }
        }
        let ends = self.makes(ChecksAfterTheTurn)
            && self.places.iter().any(|&cell| self.ends_on(cell, None));
        Ok(ends.then_some(order.len()))
    }

    fn ends_on(&self, cell: Cell, bounce: Option<Obstacle>) -> bool {
        let stack = &self.stacks[cell[0]][cell[1]];
        let height = stack.len();
        match self.mistake {
            Some(EndsAt(least)) => height >= least,
            Some(NeedsEveryPiece) => height == self.places.len(),
            Some(NeedsExactlyFour(on)) if on == self.colour(cell) => height == 4,
            Some(NeedsExactlyFourAfterBounce) if bounce.is_some() => height == 4,
            Some(Piece10CountsAsTwo) if stack.contains(&9) => height + 1 >= 4,
            _ => height >= 4,
        }
    }

    /// One piece's go.
    fn go(&mut self, piece: usize) -> Going<Move> {
        let from = self.places[piece];
        if self.makes(FindsRidersByHeightsThatOnlyGrow) {
            // Puts above the piece all that the solver takes for its riders.
            let heights = &self.growing_heights;
            self.stacks[from[0]][from[1]].sort_by_key(|&other| (heights[other], other != piece));
        }
        let stack = self.stack(from).clone();
        if self.makes(LooksForARiderOnItsOldCell) && !stack.contains(&piece) {
            return Err(CRASH.into());
        }
        // A piece that is not where the solver has it down is passed over.
        let level = stack.iter().position(|&other| other == piece);
        let level = level.map(|level| level + self.height_errors[piece]);
        let Some(level) = level.filter(|&level| level < stack.len()) else {
            return Ok(Move::Skipped);
        };
        match self.mistake {
            Some(OnlyTheBottomPieceMoves) if level > 0 => return Ok(Move::Skipped),
            Some(OnlyTheTopPieceMoves) if level + 1 < stack.len() => return Ok(Move::Skipped),
            Some(RidersLoseTheirGo) if self.carried_this_turn.contains(&piece) => {
                return Ok(Move::Skipped)
            }
            Some(BlockedPieceNeverMovesAgain)
                if self.blocked.iter().any(|&(id, _)| id == piece) =>
            {
                return Ok(Move::Skipped)
            }
            Some(BlockedPieceTurnsOnlyOnce) if self.blocked.contains(&(piece, from)) => {
                return Ok(Move::Skipped)
            }
            Some(StuckOnBlue) if self.colour(from) == Blue => return Ok(Move::Skipped),
            Some(TurnsRoundOnBlue) if self.colour(from) == Blue => self.turn_round(piece),
            Some(FollowsTheBottomPiece) => self.directions[piece] = self.directions[stack[0]],
            _ => {}
        }
        let made = match self.look(from, self.directions[piece])? {
            Ok(to) => Move::To(to, None),
            Err(obstacle) => self.bounce(&stack[level..], from, obstacle)?,
        };
        match made {
            Move::To(to, bounce) => {
                let group = self.lift(from, level, to, bounce);
                self.land(group, from, to, bounce)?;
            }
            Move::Blocked if self.makes(BlockedGroupVanishes) => self.stack(from).truncate(level),
            Move::Blocked if self.makes(BlockedPieceGoesOnTop) => {
                self.stack(from)[level..].rotate_left(1);
            }
            Move::Blocked if self.makes(BlockedOnRedReverses) && self.colour(from) == Red => {
                self.stack(from)[level..].reverse();
            }
            _ => {}
        }
        Ok(made)
    }

    /// The next cell that way, or what is in the way.
    fn look(&self, from: Cell, way: Direction) -> Going<Result<Cell, Obstacle>> {
        let axis = usize::from(matches!(way, Right | Left));
        let rising = matches!(way, Right | Down) != self.makes(StepsBackwards(way));
        let to_edge = if rising { self.size + 1 - from[axis] } else { from[axis] };
        let mut to = from;
        to[axis] = match (self.mistake, to_edge) {
            (Some(MissesEdge(edge)), 1) if edge == way => return Err(CRASH.into()),
            (Some(WrapsRoundAt(edge)), 1) if edge == way => self.size + 1 - from[axis],
            (_, 0) => return Ok(Err(Edge)),
            (_, 1) if !self.makes(EdgeOneTooFar(way)) => return Ok(Err(Edge)),
            _ if rising => from[axis] + 1,
            _ => from[axis] - 1,
        };
        let lines_lost = match self.mistake {
            Some(EdgeOneTooNear(edge)) => Some((edge, 1)),
            Some(EdgeAtFour(edge)) => Some((edge, self.size - 4)),
            Some(EdgeAtK(edge)) => Some((edge, self.size.saturating_sub(self.places.len()))),
            _ => None,
        };
        if lines_lost.is_some_and(|(edge, lines)| self.to_edge(to, edge) <= lines) {
            return Ok(Err(Edge));
        }
        Ok(if self.colour(to) == Blue { Err(BlueCell) } else { Ok(to) })
    }

    /// How many moves would take a piece over that edge.
    fn to_edge(&self, [row, column]: Cell, edge: Direction) -> usize {
        match edge {
            Right => self.size + 1 - column,
            Left => column,
            Up => row,
            Down => self.size + 1 - row,
        }
    }

    fn turn_round(&mut self, piece: usize) {
        let way = self.directions[piece];
        self.directions[piece] = match self.mistake {
            Some(NeverTurnsFrom(stuck)) if stuck.contains(&way) => way,
            Some(OppositeIsTwoCodesOn) => CODES[(way as usize + 2) % 4],
            Some(OppositeFlipsTheLowBit) => CODES[3 - way as usize],
            _ => CODES[way as usize ^ 1],
        };
    }

    /// `group` is the piece that meets the obstacle, and its riders.
    fn bounce(&mut self, group: &[usize], from: Cell, obstacle: Obstacle) -> Going<Move> {
        if self.makes(StopsWithoutTurning(obstacle)) {
            return Ok(Move::Skipped);
        }
        let turning = if self.makes(RidersTurnToo(obstacle)) { group } else { &group[..1] };
        for &piece in turning {
            self.turn_round(piece);
        }
        let way = self.directions[group[0]];
        let behind = self.look(from, way)?;
        let made = match behind {
            _ if self.makes(TurnsAndWaits(obstacle)) => Move::Skipped,
            Ok(to) => Move::To(to, Some(obstacle)),
            Err(_) if self.makes(BouncesForEver) => return Err(HANG.into()),
            Err(Edge) if self.makes(SecondLookMissesEdge(way)) => return Err(CRASH.into()),
            Err(BlueCell) if self.makes(SecondLookMissesBlueAfter(obstacle)) => {
                let [row, column] = from;
                let neighbours =
                    [[row, column + 1], [row, column - 1], [row - 1, column], [row + 1, column]];
                Move::To(neighbours[way as usize], Some(obstacle))
            }
            Err(_) => Move::Blocked,
        };
        if self.makes(SavesTheTurnInTheBottomPiece) {
            let bottom = self.stack(from)[0];
            self.turn_round(group[0]);
            self.directions[bottom] = way;
        }
        if matches!(made, Move::Blocked) {
            self.blocked.insert((group[0], from));
            self.misturn_blocked_group(group);
        }
        let turns_back = match (self.mistake, behind) {
            (Some(BlockedPieceTurnsBack(pairs)), Err(behind)) => {
                pairs.contains(&[obstacle, behind])
            }
            _ => self.makes(ForgetsItTurned(obstacle)),
        };
        if turns_back {
            self.turn_round(group[0]);
        }
        Ok(made)
    }

    /// `group` is a blocked piece that has just turned round as it should, and its riders.
    fn misturn_blocked_group(&mut self, group: &[usize]) {
        let &[piece, .., top] = group else { return };
        let (riders, way) = (&group[1..], self.directions[piece]);
        match self.mistake {
            Some(BlockedRidersTurnToo) => riders.iter().for_each(|&rider| self.turn_round(rider)),
            Some(BlockedRidersTakeTheNewDirection) => {
                for &rider in riders {
                    self.directions[rider] = way;
                }
            }
            Some(BlockedTurnIsSavedInTheTopPiece) => {
                self.turn_round(piece);
                self.directions[top] = way;
            }
            Some(BlockedPieceWithRidersIsNotTurned) => self.turn_round(piece),
            _ => {}
        }
    }

    /// Takes the moving group off its cell. The moving piece is at `level`.
    fn lift(&mut self, from: Cell, level: usize, to: Cell, bounce: Option<Obstacle>) -> Vec<usize> {
        let (mistake, colour) = (self.mistake, self.colour(to));
        let stack = self.stack(from);
        let (piece, height) = (stack[level], stack.len());
        let lifted = match mistake {
            Some(LeavesRidersBehind(on)) if on == colour => level..level + 1,
            Some(BouncesWithoutRiders(obstacle)) if bounce == Some(obstacle) => level..level + 1,
            Some(CarriesOneRider) => level..height.min(level + 2),
            Some(MovesTheWholeStack(on)) if on == colour => 0..height,
            Some(CarriesThoseBelow) => 0..level + 1,
            _ => level..height,
        };
        let group: Vec<_> = stack.drain(lifted).collect();
        match mistake {
            Some(ClearsTheOldCell) => stack.clear(),
            Some(RidersStayOnTheOldCellToo) => stack.extend(&group[1..]),
            _ => {}
        }
        for &member in &group {
            let forgotten = if member == piece {
                self.makes(MoverKeepsItsOldPlace)
            } else {
                self.makes(RidersKeepTheirOldPlace(colour))
                    || self.makes(LooksForARiderOnItsOldCell)
            };
            if !forgotten {
                self.places[member] = to;
            }
            if self.makes(ArrivalsAddTheirOldHeight)
                || (member != piece && self.makes(RidersAddTheirOldHeight))
            {
                self.height_errors[member] += level;
            }
            if self.makes(RidersTakeTheMoversDirection) {
                self.directions[member] = self.directions[piece];
            } else if colour == Red && self.makes(RedTurnsArrivalsRound) {
                self.turn_round(member);
            }
        }
        self.carried_this_turn.extend(&group);
        group
    }

    fn land(
        &mut self,
        mut group: Vec<usize>,
        from: Cell,
        to: Cell,
        bounce: Option<Obstacle>,
    ) -> Going<()> {
        let (mistake, colour) = (self.mistake, self.colour(to));
        let red = colour == Red;
        let reverses = match mistake {
            Some(ReversesOnWhiteToo) => true,
            Some(BounceReversesOnWhite(obstacle)) if bounce == Some(obstacle) => true,
            Some(BounceIgnoresRed(obstacle)) if bounce == Some(obstacle) => false,
            Some(RedReversesAfterLanding) => false,
            Some(ReversesByTheOldCell) => self.colour(from) == Red,
            Some(ReversesOnLeavingRedToo) => red || self.colour(from) == Red,
            _ => red,
        };
        if let (true, Some(RedOrdersThree(order)), 3) = (reverses, mistake, group.len()) {
            group = order.map(|level| group[level]).to_vec();
        } else if reverses {
            group[usize::from(self.makes(RedKeepsTheMoverAtTheBottom))..].reverse();
        }
        let below = self.stack(to).len();
        for &member in &group {
            self.growing_heights[member] += below;
        }
        let stack = self.stack(to);
        stack.extend(group);
        match mistake {
            Some(ArrivalsReplaceTheStack) => drop(stack.drain(..below)),
            Some(LandsUnderneath(on)) if on == colour => stack.rotate_left(below),
            Some(StacksSortByNumber) => stack.sort_unstable(),
            Some(RedReversesAfterLanding) if red => stack.reverse(),
            Some(RedReversesWhatIsThere) if red => stack[..below].reverse(),
            Some(StackHoldsFour) if stack.len() > 4 => return Err(CRASH.into()),
            _ => {}
        }
        Ok(())
    }
}
