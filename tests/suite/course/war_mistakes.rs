//! The mistakes that people make in War, each under the case that is named after its rule.

#![allow(clippy::enum_glob_use)] // the list is all variants

use Mistake::*;
use PotOrder::*;
use Who::*;

/// Code for the two players is often written twice, so a mistake may be in one copy or in both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    One,
    Two,
    Both,
}

pub const TEN: u8 = 10;
pub const JACK: u8 = 11;
pub const QUEEN: u8 = 12;
pub const KING: u8 = 13;
pub const ACE: u8 = 14;

/// Wrong ways to put the cards of a war under a deck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PotOrder {
    Player2First,
    Interleaved,
    /// The tied pair, both players' face-down cards, then the deciding pair.
    AsLaidOnTheTable,
    EachPileBackwards,
    FaceDownCardsBackwards,
    DecidingPairFirst,
    DecidingPairLast,
    FaceDownCardsFirst,
    WarByWar,
    LastWarFirst,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    LowerRankWins,
    LoserTakesTheCards,
    NamesTheLoser,
    AlwaysNames(Who),
    PlayersCountFromZero,
    PrintsRoundsFirst,
    CountsOneRoundMore,
    CountsOneRoundLess,
    SkipsRoundsWonBy(Who),
    PlaysOneRound,
    StopsWithOneCardLeft(Who),
    MissesEmptyDeck(Who),
    ReadsFirstCountForBoth,
    ReadsBottomFirst(Who),
    /// Cards are played from the end of the list, and won cards are added to that same end.
    DecksAreStacks,
    /// The deck is read into a set.
    LosesRepeatedCards(Who),
    PlayingACardRemovesItsEquals(Who),
    ReadsOneDigitOfTheCount(Who),

    TenReadAsOne(Who),
    CardsAreTwoCharacters,
    RanksComparedAsText,
    LettersInAlphabetOrder,
    FacesAreWorthTen,
    SwapsRanks(u8, u8),
    ValuesRankAs(u8, u8),
    MisvaluesInOneDeck(Who, u8, u8),

    DropsWonCards(Who),
    KeepsOnlyOwnCard(Who),
    KeepsOnlyOtherCard(Who),
    WonCardsGoOnTop(Who),
    LosesOnPlayingLastCard(Who),
    NeverEmptiesThePot,
    Player2sCardFirstWhenWonBy(Who),

    /// The war, counted from 1 in its chain, is not fought.
    TieGoesTo(usize, Who),
    TieIsADraw(usize),
    /// Only the wars before this one are written out. Its tie ends the round, and no one takes the pot.
    TieDropsThePot(usize),
    TiedCardsGoBack,
    /// Each war from this one on in its chain.
    WarIsARound(usize),
    RoundWithAWarIsNotCounted,
    SuitsBreakTies(&'static str),
    TieNeedsTheSameSuit,
    /// As when ranks are strings compared by identity. The round goes to that player.
    MissesATieOf(u8, Who),
    LaysFaceDown(usize, Who),
    /// The card, counted from 1, among the four laid.
    WarDecidedByCard(usize),
    DropsFaceDownCards(Who),
    DropsTiedCards(Who),
    DropsDecidingCards(Who),
    FaceDownCardsGoBack,
    BothPilesGetTheFaceDownCardsOf(Who),
    NeverEmptiesTheWarPot,
    Orders(PotOrder, Who),
    NoFaceDownCardsFromWar(usize),
    KeepsOnlyTheLastWar,
    PileHolds(usize),
    /// `Who` is the player named when both have won the same number of rounds.
    NamesWhoWonMoreRounds(Who),

    DrawPrints(&'static str),
    NeverChecksCardsLeft(Who),
    ShortPlayerLoses(Who),
    ShortPlayerFightsWithLastCard(Who),
    DrawOnlyIfBothAreShort,
    DrawOnlyIfOneIsShort,
    TieOnLastCardLoses(Who),
    TieOnBothLastCardsGoesTo(Who),
    ThreeLeftLoses(Who),
    ThreeLeftCrashes(Who),
    ChecksOnlyTheFirstWar(Who),
    /// In every war, the cards left are taken to be all that were dealt but one.
    ChecksTheDealtSize(Who),
    ThreeLeftLosesInAChain(Who),
    /// The cards left are taken to be those dealt, less those laid in this round.
    CountsDownFromTheDealtSize(Who),
    /// A draw sets a flag and leaves only the war's loop. The tied cards go to that player, if any.
    PlaysOnAfterADraw(Option<Who>),
    FourLeftIsADraw(Who),
    /// An empty deck is called a loss before the pot is handed out.
    LosesOnTheLastCardOfAWar(Who),
    /// The pile has room for all of the dealt cards but one, and the last overwrites the first.
    PileIsACardTooSmall(Who),
    FourLeftIsADrawInAChain(Who),

    DeckHolds(usize),
    RingOverwrites(usize),
    FullRingLooksEmpty(usize),
    ArrayNeverWraps(usize),
    CallsItADrawAfter(usize),
    CountsRoundsInAByte,
}

fn mirrored(kinds: &[fn(Who) -> Mistake]) -> Vec<Mistake> {
    kinds.iter().flat_map(|kind| [One, Two, Both].map(kind)).collect()
}

#[rustfmt::skip] // a case to a line or two
pub fn by_case() -> Vec<(&'static str, Vec<Mistake>)> {
    let and = |some: &[Mistake], more: Vec<Mistake>| [some, &more].concat();
    let slip = |who, rank| MisvaluesInOneDeck(who, rank, rank - 1);
    let orders = |who| [Player2First, Interleaved, AsLaidOnTheTable, EachPileBackwards, FaceDownCardsBackwards, DecidingPairFirst, DecidingPairLast, FaceDownCardsFirst].map(|order| Orders(order, who));
    let in_war = |war| vec![TieGoesTo(war, One), TieGoesTo(war, Two), TieIsADraw(war), TieDropsThePot(war), WarIsARound(war), NoFaceDownCardsFromWar(war)];
    let short = |who| vec![NeverChecksCardsLeft(who), TieOnLastCardLoses(who)];
    let three_left = |who| vec![ThreeLeftLoses(who), ThreeLeftCrashes(who), ShortPlayerFightsWithLastCard(who)];
    let chained = |who| vec![ChecksOnlyTheFirstWar(who), ChecksTheDealtSize(who), ThreeLeftLosesInAChain(who)];
    let last_card = |who| vec![LosesOnTheLastCardOfAWar(who), PileIsACardTooSmall(who)];
    vec![
        ("10-player-1-wins-in-one-round", vec![LowerRankWins, LoserTakesTheCards, NamesTheLoser, AlwaysNames(Two), PlayersCountFromZero,
            CountsOneRoundMore, CountsOneRoundLess, SkipsRoundsWonBy(One), StopsWithOneCardLeft(One), StopsWithOneCardLeft(Two), MissesEmptyDeck(Two)]),
        ("11-decks-can-differ-in-size", vec![ReadsFirstCountForBoth]),
        ("12-player-2-wins-in-one-round", vec![AlwaysNames(One), PrintsRoundsFirst, SkipsRoundsWonBy(Two), MissesEmptyDeck(One)]),
        ("13-every-round-is-counted", vec![PlaysOneRound]),
        ("14-the-first-card-is-the-top-one", and(&[DecksAreStacks], mirrored(&[ReadsBottomFirst]))),
        ("15-a-deck-may-hold-the-same-card-twice", mirrored(&[LosesRepeatedCards, PlayingACardRemovesItsEquals])),
        ("16-a-count-may-have-two-digits", mirrored(&[ReadsOneDigitOfTheCount])),

        ("20-ten-beats-nine", vec![TenReadAsOne(One), TenReadAsOne(Both), CardsAreTwoCharacters, RanksComparedAsText, ValuesRankAs(TEN, 9), slip(One, TEN)]),
        ("21-each-number-beats-the-one-below", (3..=9).flat_map(|rank| [ValuesRankAs(rank, rank - 1), SwapsRanks(rank, rank - 1), slip(One, rank)]).collect()),
        ("22-jack-beats-ten", vec![FacesAreWorthTen, ValuesRankAs(TEN, ACE), ValuesRankAs(JACK, TEN), slip(One, JACK), ValuesRankAs(JACK, 0), SwapsRanks(TEN, JACK)]),
        ("23-queen-beats-jack", vec![SwapsRanks(JACK, QUEEN), SwapsRanks(JACK, KING), ValuesRankAs(QUEEN, JACK), slip(One, QUEEN), ValuesRankAs(QUEEN, 0)]),
        ("24-king-beats-queen", vec![SwapsRanks(QUEEN, KING), LettersInAlphabetOrder, ValuesRankAs(KING, QUEEN), slip(One, KING), ValuesRankAs(KING, 0)]),
        ("25-ace-beats-king", vec![ValuesRankAs(ACE, 1), MisvaluesInOneDeck(One, ACE, 1), ValuesRankAs(ACE, 11), ValuesRankAs(ACE, KING), slip(One, ACE), SwapsRanks(KING, ACE)]),
        ("26-player-2s-ranks-are-the-same", and(&[TenReadAsOne(Two), MisvaluesInOneDeck(Two, ACE, 1)], (3..=ACE).map(|rank| slip(Two, rank)).collect())),

        ("30-won-cards-go-under-the-deck", and(&[NeverEmptiesThePot],
            mirrored(&[DropsWonCards, KeepsOnlyOwnCard, KeepsOnlyOtherCard, WonCardsGoOnTop, LosesOnPlayingLastCard]))),
        ("31-player-1-puts-their-own-card-under-first", vec![Player2sCardFirstWhenWonBy(One), Player2sCardFirstWhenWonBy(Both)]),
        ("32-player-2-puts-player-1s-card-under-first", vec![Player2sCardFirstWhenWonBy(Two)]),

        ("40-a-war-is-one-round-with-three-face-down", vec![TieGoesTo(1, One), TieGoesTo(1, Two), TieIsADraw(1), TiedCardsGoBack, WarIsARound(1), RoundWithAWarIsNotCounted,
            LaysFaceDown(0, Both), LaysFaceDown(1, Both), LaysFaceDown(2, Both), LaysFaceDown(4, Both),
            LaysFaceDown(2, One), LaysFaceDown(2, Two), WarDecidedByCard(1), WarDecidedByCard(2), WarDecidedByCard(3), FaceDownCardsGoBack]),
        ("41-suits-break-no-tie", vec![SuitsBreakTies("DHCS"), SuitsBreakTies("CDHS"), SuitsBreakTies("SCHD"), TieNeedsTheSameSuit]),
        ("42-a-wars-winner-takes-every-card-once", and(&[NeverEmptiesTheWarPot], mirrored(&[DropsFaceDownCards, DropsTiedCards, DropsDecidingCards]))),
        ("43-each-pile-holds-its-own-face-down-cards", [One, Two].map(BothPilesGetTheFaceDownCardsOf).to_vec()),
        ("44-the-order-of-a-pot-won-by-player-1", [orders(One), orders(Both)].concat()),
        ("45-the-order-of-a-pot-won-by-player-2", orders(Two).to_vec()),
        ("46-two-wars-in-one-round", in_war(2)),
        ("47-wars-chain-without-limit", and(&[10, 20].map(PileHolds), (3..=5).flat_map(in_war).collect())),
        ("48-the-pot-of-a-chained-war", and(&[KeepsOnlyTheLastWar], mirrored(&[|who| Orders(WarByWar, who), |who| Orders(LastWarFirst, who)]))),
        ("49-every-rank-can-tie-from-2-to-ace", (TEN..=ACE).flat_map(|rank| [MissesATieOf(rank, One), MissesATieOf(rank, Two)]).collect()),
        ("49-the-winner-may-have-won-fewer-rounds", [One, Two].map(NamesWhoWonMoreRounds).to_vec()),

        ("50-both-players-short-in-a-war-is-pat", vec![DrawPrints("Pat"), DrawPrints("PAT 1"), DrawOnlyIfOneIsShort, NeverChecksCardsLeft(Both),
            ShortPlayerLoses(One), ShortPlayerLoses(Two), ShortPlayerLoses(Both), ShortPlayerFightsWithLastCard(Both)]),
        ("51-player-1-ties-on-their-last-card", and(&[DrawOnlyIfBothAreShort, TieOnLastCardLoses(Both)], short(One))),
        ("52-player-2-ties-on-their-last-card", short(Two)),
        ("53-both-players-tie-on-their-last-cards", vec![TieOnBothLastCardsGoesTo(One), TieOnBothLastCardsGoesTo(Two)]),
        ("54-three-cards-are-too-few-for-player-1", and(&[ThreeLeftLoses(Both), ThreeLeftCrashes(Both)], three_left(One))),
        ("54-three-cards-are-too-few-for-player-2", three_left(Two)),
        ("55-player-1-short-in-a-chained-war", [chained(One), chained(Both)].concat()),
        ("55-player-2-short-in-a-chained-war", chained(Two)),
        ("56-a-draw-stops-play-and-cards-are-counted-as-held-not-as-dealt", and(&[Two, Both].map(CountsDownFromTheDealtSize), [Some(Two), None].map(PlaysOnAfterADraw).to_vec())),
        ("56-player-1s-cards-are-counted-as-held-not-as-dealt", vec![CountsDownFromTheDealtSize(One)]),
        ("57-four-cards-are-enough-for-player-1", vec![FourLeftIsADraw(One), FourLeftIsADraw(Both)]),
        ("57-four-cards-are-enough-for-player-2", vec![FourLeftIsADraw(Two)]),
        ("58-player-1-wins-a-war-with-their-last-card", [last_card(One), last_card(Both)].concat()),
        ("58-player-2-wins-a-war-with-their-last-card", last_card(Two)),
        ("59-four-cards-are-enough-in-a-chain", mirrored(&[FourLeftIsADrawInAChain])),

        ("60-one-whole-pack", vec![FullRingLooksEmpty(52), CallsItADrawAfter(100)]),
        ("61-over-1000-rounds", vec![CallsItADrawAfter(1000), CountsRoundsInAByte, ArrayNeverWraps(1000)]),
        ("62-a-deck-grows-past-52-cards", vec![DeckHolds(52), RingOverwrites(52)]),
        ("63-over-10000-rounds", vec![CallsItADrawAfter(2000), CallsItADrawAfter(5000), CallsItADrawAfter(10_000), ArrayNeverWraps(10_000)]),
        ("64-a-deck-grows-past-1000-cards", vec![DeckHolds(100), DeckHolds(1000), RingOverwrites(1000), FullRingLooksEmpty(1000), RingOverwrites(1024)]),
    ]
}
