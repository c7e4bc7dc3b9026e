//! A War solver that makes the one mistake it is told to, and is otherwise right.

#![allow(clippy::enum_glob_use)] // nearly every line names a mistake

use super::war_mistakes::Mistake::{self, *};
use super::war_mistakes::{PotOrder, Who, ACE, JACK, KING, QUEEN, TEN};
use super::{CRASH, HANG};
use std::collections::VecDeque;

/// Well beyond the longest case.
const HANGS_AFTER: usize = 20_000;
const PLAYERS: [Who; 2] = [Who::One, Who::Two];

#[derive(Clone, Copy, PartialEq)]
struct Card {
    rank: u8,
    suit: char,
}

/// The cards that each player has laid in this round.
type Piles = [Vec<Card>; 2];
/// `Err` ends the run, with what the solver printed.
type Going<T> = Result<T, String>;

#[derive(Default)]
struct Careless {
    mistake: Option<Mistake>,
    decks: [VecDeque<Card>; 2],
    dealt: [usize; 2],
    cards_taken: [usize; 2],
    rounds: usize,
    rounds_won: [usize; 2],
    stale_pot: Vec<Card>,
    draw_flag: bool,
}

pub fn answer(input: &str, mistake: Option<Mistake>) -> String {
    let mut solver = Careless { mistake, ..Careless::default() };
    solver.read(input).and_then(|()| solver.play()).unwrap_or_else(|printed| printed)
}

impl Careless {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn makes_for(&self, player: usize, kind: impl Fn(Who) -> Mistake) -> bool {
        self.makes(kind(PLAYERS[player])) || self.makes(kind(Who::Both))
    }

    fn read(&mut self, input: &str) -> Going<()> {
        let mut lines = input.lines();
        for player in 0..2 {
            self.dealt[player] = lines.next().unwrap().parse().unwrap();
            if self.dealt[player] > 9 && self.makes_for(player, ReadsOneDigitOfTheCount) {
                return Err(CRASH.into());
            }
            for _ in 0..self.dealt[if self.makes(ReadsFirstCountForBoth) { 0 } else { player }] {
                let card = self.card(lines.next().ok_or(CRASH)?, player)?;
                if !(self.makes_for(player, LosesRepeatedCards)
                    && self.decks[player].contains(&card))
                {
                    self.decks[player].push_back(card);
                }
            }
            if self.makes_for(player, ReadsBottomFirst) || self.makes(DecksAreStacks) {
                self.decks[player].make_contiguous().reverse();
            }
        }
        Ok(())
    }

    fn card(&self, text: &str, player: usize) -> Going<Card> {
        let (name, suit) = text.split_at(text.len() - 1);
        let face = "JQKA".find(name).map(|index| [JACK, QUEEN, KING, ACE][index]);
        let rank = face.unwrap_or_else(|| name.parse().unwrap());
        let rank = match self.mistake {
            Some(CardsAreTwoCharacters) if rank == TEN => return Err(CRASH.into()),
            Some(RanksComparedAsText) => name.as_bytes()[0],
            Some(LettersInAlphabetOrder) if rank > TEN => name.as_bytes()[0],
            Some(FacesAreWorthTen) if rank < ACE => rank.min(TEN),
            Some(SwapsRanks(a, b) | ValuesRankAs(a, b)) if rank == a => b,
            Some(MisvaluesInOneDeck(who, a, b)) if who == PLAYERS[player] && rank == a => b,
            Some(SwapsRanks(a, b)) if rank == b => a,
            _ if rank == TEN && self.makes_for(player, TenReadAsOne) => 1,
            _ => rank,
        };
        Ok(Card { rank, suit: suit.parse().unwrap() })
    }

    fn play(&mut self) -> Going<String> {
        for _ in 0..HANGS_AFTER {
            if let Some(loser) = [1, 0].into_iter().find(|&player| self.is_out(player)) {
                return Ok(if self.draw_flag { self.draw() } else { self.win_for(1 - loser) });
            }
            if self.makes(CallsItADrawAfter(self.rounds)) {
                return Ok(self.draw());
            }
            let winner = self.round()?;
            self.rounds_won[winner] += 1;
            if self.makes(PlaysOneRound) {
                return Ok(self.win_for(winner));
            }
        }
        Err(HANG.into())
    }

    fn is_out(&self, player: usize) -> bool {
        match self.decks[player].len() {
            0 => !self.makes_for(player, MissesEmptyDeck),
            1 => self.makes_for(player, StopsWithOneCardLeft),
            cards => self.makes(FullRingLooksEmpty(cards)),
        }
    }

    fn win_for(&self, winner: usize) -> String {
        let (player, rounds) = (winner + 1, self.rounds);
        let (first, second) = match self.mistake {
            Some(NamesTheLoser) => (3 - player, rounds),
            Some(AlwaysNames(who)) => (who as usize + 1, rounds),
            Some(NamesWhoWonMoreRounds(if_level)) => match self.rounds_won {
                [won1, won2] if won1 == won2 => (if_level as usize + 1, rounds),
                [won1, won2] => (if won1 > won2 { 1 } else { 2 }, rounds),
            },
            Some(PlayersCountFromZero) => (winner, rounds),
            Some(PrintsRoundsFirst) => (rounds, player),
            Some(CountsOneRoundMore) => (player, rounds + 1),
            Some(CountsOneRoundLess) => (player, rounds - 1),
            Some(CountsRoundsInAByte) => (player, rounds % 256),
            _ => (player, rounds),
        };
        format!("{first} {second}")
    }

    fn draw(&self) -> String {
        if let Some(DrawPrints(text)) = self.mistake { text } else { "PAT" }.to_string()
    }

    /// Returns the round's winner.
    fn round(&mut self) -> Going<usize> {
        self.rounds += 1;
        let mut piles = Piles::default();
        for (player, pile) in piles.iter_mut().enumerate() {
            pile.push(self.decks[player].pop_front().ok_or(CRASH)?);
            if self.makes_for(player, PlayingACardRemovesItsEquals) {
                self.decks[player].retain(|card| card.rank != pile[0].rank);
            }
        }
        let mut wars = 0;
        let winner = loop {
            if let Some(winner) = self.compare(&piles, wars) {
                break winner;
            }
            wars += 1;
            match self.mistake {
                Some(TieGoesTo(war, who)) if war == wars => break who as usize,
                Some(TieIsADraw(war)) if war == wars => return Err(self.draw()),
                Some(TieDropsThePot(war)) if war == wars => return Ok(0),
                Some(TieOnBothLastCardsGoesTo(who))
                    if self.decks.iter().all(VecDeque::is_empty) =>
                {
                    return Err(self.win_for(who as usize));
                }
                Some(WarIsARound(war)) if war <= wars => self.rounds += 1,
                Some(TiedCardsGoBack) => {
                    (0..2).for_each(|player| {
                        self.decks[player].append(&mut piles[player].clone().into());
                    });
                    return Ok(0);
                }
                _ => {}
            }
            if let Err(printed) = self.check_cards_left(wars) {
                let Some(PlaysOnAfterADraw(taker)) = self.mistake else { return Err(printed) };
                self.draw_flag = true;
                if let Some(who) = taker {
                    self.take(piles.concat(), who as usize)?;
                }
                return Ok(0);
            }
            self.lay_war(&mut piles, wars)?;
        };
        let empty_deck_loses = (wars > 0 && self.makes_for(winner, LosesOnTheLastCardOfAWar))
            || (!self.decks[1 - winner].is_empty()
                && self.makes_for(winner, LosesOnPlayingLastCard));
        if self.decks[winner].is_empty() && empty_deck_loses {
            return Err(self.win_for(1 - winner));
        }
        if self.makes_for(winner, SkipsRoundsWonBy)
            || (wars > 0 && self.makes(RoundWithAWarIsNotCounted))
        {
            self.rounds -= 1;
        }
        let pot = if piles[0].len() == 1 {
            self.pair(&piles, winner)
        } else {
            self.war_pot(piles, winner)
        };
        self.take(pot, if self.makes(LoserTakesTheCards) { 1 - winner } else { winner })?;
        Ok(winner)
    }

    fn compare(&self, piles: &Piles, wars: usize) -> Option<usize> {
        let back = match self.mistake {
            Some(WarDecidedByCard(card)) if wars > 0 => 4 - card,
            _ => 0,
        };
        let [first, second] = [0, 1].map(|player| piles[player][piles[player].len() - 1 - back]);
        match self.mistake {
            _ if first.rank != second.rank => {
                Some(usize::from((second.rank > first.rank) != self.makes(LowerRankWins)))
            }
            Some(MissesATieOf(rank, who)) if rank == first.rank => Some(who as usize),
            _ if first.suit == second.suit => None,
            Some(SuitsBreakTies(order)) => {
                Some(usize::from(order.find(second.suit) > order.find(first.suit)))
            }
            Some(TieNeedsTheSameSuit) => Some(1),
            _ => None,
        }
    }

    fn check_cards_left(&self, war: usize) -> Going<()> {
        let mut short = [false; 2];
        for (player, deck) in self.decks.iter().enumerate() {
            let makes = |kind: fn(Who) -> Mistake| self.makes_for(player, kind);
            let left = if makes(ChecksTheDealtSize) {
                self.dealt[player] - 1
            } else if makes(CountsDownFromTheDealtSize) {
                self.dealt[player].saturating_sub(4 * war - 3)
            } else {
                deck.len()
            };
            let unchecked = makes(NeverChecksCardsLeft)
                || (war > 1 && makes(ChecksOnlyTheFirstWar))
                || (left == 3 && makes(ThreeLeftCrashes))
                || (left > 0 && makes(ShortPlayerFightsWithLastCard));
            let needs_five = makes(FourLeftIsADraw) || (war > 1 && makes(FourLeftIsADrawInAChain));
            short[player] = (left < 4 && !unchecked) || (left == 4 && needs_five);
        }
        for player in 0..2 {
            let makes = |kind: fn(Who) -> Mistake| self.makes_for(player, kind);
            let left = self.decks[player].len();
            let loses = (left == 0 && makes(TieOnLastCardLoses))
                || (left == 3
                    && (makes(ThreeLeftLoses) || (war > 1 && makes(ThreeLeftLosesInAChain))));
            if (loses && !short[1 - player]) || (short[player] && makes(ShortPlayerLoses)) {
                return Err(self.win_for(1 - player));
            }
        }
        let drawn = match self.mistake {
            Some(DrawOnlyIfBothAreShort) => short[0] && short[1],
            Some(DrawOnlyIfOneIsShort) => short[0] != short[1],
            _ => short[0] || short[1],
        };
        if drawn {
            Err(self.draw())
        } else {
            Ok(())
        }
    }

    fn lay_war(&mut self, piles: &mut Piles, war: usize) -> Going<()> {
        for (player, pile) in piles.iter_mut().enumerate() {
            let left = self.decks[player].len();
            let face_down = match self.mistake {
                Some(LaysFaceDown(count, _))
                    if self.makes_for(player, |who| LaysFaceDown(count, who)) =>
                {
                    count
                }
                Some(NoFaceDownCardsFromWar(first)) if war >= first => 0,
                _ if self.makes_for(player, ShortPlayerFightsWithLastCard) => left.min(4) - 1,
                _ => 3,
            };
            for _ in 0..=face_down {
                pile.push(self.decks[player].pop_front().ok_or(CRASH)?);
            }
            if matches!(self.mistake, Some(PileHolds(most)) if pile.len() > most) {
                return Err(CRASH.into());
            }
            if self.makes_for(player, PileIsACardTooSmall) && pile.len() == self.dealt[player] {
                pile[0] = pile[pile.len() - 1];
            }
        }
        if let Some(BothPilesGetTheFaceDownCardsOf(who)) = self.mistake {
            let face_down = 4 * war - 3..4 * war;
            let copied = piles[who as usize][face_down.clone()].to_vec();
            piles[1 - who as usize][face_down].copy_from_slice(&copied);
        }
        Ok(())
    }

    /// The cards of a round without a war, as they go under the deck.
    fn pair(&self, piles: &Piles, winner: usize) -> Vec<Card> {
        let mut owners = vec![0, 1];
        if self.makes_for(winner, DropsWonCards) {
            owners.clear();
        } else if self.makes_for(winner, KeepsOnlyOwnCard) {
            owners.remove(1 - winner);
        } else if self.makes_for(winner, KeepsOnlyOtherCard) {
            owners.remove(winner);
        } else if self.makes_for(winner, Player2sCardFirstWhenWonBy) {
            owners.reverse();
        }
        owners.iter().map(|&owner| piles[owner][0]).collect()
    }

    /// The cards of a round with wars, as they go under the deck.
    fn war_pot(&mut self, piles: Piles, winner: usize) -> Vec<Card> {
        let mut pot = Vec::new();
        for (owner, pile) in piles.into_iter().enumerate() {
            let last = pile.len() - 1;
            for (place, card) in pile.into_iter().enumerate() {
                let face_down = place % 4 > 0;
                let dropped = (face_down && self.makes_for(winner, DropsFaceDownCards))
                    || (!face_down && place < last && self.makes_for(winner, DropsTiedCards))
                    || (place == last && self.makes_for(winner, DropsDecidingCards))
                    || (place + 4 < last && self.makes(KeepsOnlyTheLastWar));
                if face_down && self.makes(FaceDownCardsGoBack) {
                    self.decks[owner].push_back(card);
                } else if !dropped {
                    pot.push((self.sort_key(winner, owner, place, last), card));
                }
            }
        }
        pot.sort_by_key(|&(key, _)| key);
        pot.into_iter().map(|(_, card)| card).collect()
    }

    /// Cards with equal keys keep the right order: player 1's pile, then player 2's.
    fn sort_key(&self, winner: usize, owner: usize, place: usize, last: usize) -> [usize; 2] {
        let Some(Orders(order, _)) = self.mistake else { return [0, 0] };
        let war = place.saturating_sub(1) / 4;
        match order {
            _ if !self.makes_for(winner, |who| Orders(order, who)) => [0, 0],
            PotOrder::Player2First => [1 - owner, 0],
            PotOrder::Interleaved => [place, 0],
            PotOrder::AsLaidOnTheTable => [place / 4, usize::from(place % 4 > 0)],
            PotOrder::EachPileBackwards => [owner, last - place],
            PotOrder::FaceDownCardsBackwards => [owner, place / 4 * 4 + (4 - place % 4) % 4],
            PotOrder::DecidingPairFirst => [usize::from(place < last), 0],
            PotOrder::DecidingPairLast => [usize::from(place == last), 0],
            PotOrder::FaceDownCardsFirst => [owner, usize::from(place % 4 == 0)],
            PotOrder::WarByWar => [war, 0],
            PotOrder::LastWarFirst => [owner, last - war],
        }
    }

    fn take(&mut self, mut pot: Vec<Card>, player: usize) -> Going<()> {
        if self.makes(NeverEmptiesThePot) || (pot.len() > 2 && self.makes(NeverEmptiesTheWarPot)) {
            self.stale_pot.append(&mut pot);
            pot.clone_from(&self.stale_pot);
        }
        if self.makes(DecksAreStacks) {
            pot.reverse();
        }
        let on_top = self.makes(DecksAreStacks) || self.makes_for(player, WonCardsGoOnTop);
        let deck = &mut self.decks[player];
        deck.extend(&pot);
        if on_top {
            deck.rotate_right(pot.len());
        }
        self.cards_taken[player] += pot.len();
        match self.mistake {
            Some(DeckHolds(most)) if deck.len() > most => return Err(CRASH.into()),
            Some(ArrayNeverWraps(slots))
                if self.dealt[player] + self.cards_taken[player] > slots =>
            {
                return Err(CRASH.into())
            }
            Some(RingOverwrites(slots)) => {
                (slots..deck.len()).for_each(|late| deck[late % slots] = deck[late]);
            }
            _ => {}
        }
        Ok(())
    }
}
