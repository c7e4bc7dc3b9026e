//! What the library promises, beyond what the solvers happen to ask of it.

use crate::support::{pasting, piped, run, Run};
use judge_solvers::card::Card;
use judge_solvers::queue::Queue;
use judge_solvers::scanner::Scanner;
use judge_solvers::stack::Stack;
use std::collections::HashSet;
use std::error::Error;
use std::io;

#[test]
fn every_card_prints_as_it_parses_and_ranks_in_order() {
    let mut previous = None;
    for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split(' ') {
        let [first, others @ ..] = ["D", "H", "C", "S"].map(|suit| {
            let text = format!("{rank}{suit}");
            let card = Card::parse(&text.to_lowercase()).unwrap();
            assert_eq!(card.to_string(), text);
            card.rank()
        });
        assert_eq!(others, [first; 3]);
        assert!(previous < Some(first));
        previous = Some(first);
    }
}

#[test]
fn cards_compare_hash_and_format_as_values() {
    let cards = ["AS", "as", "AH", "TD"].map(|text| Card::parse(text).unwrap());
    assert!(cards[0] == cards[1] && cards[0] != cards[2]);
    assert_eq!(HashSet::from(cards).len(), 3);
    assert_eq!(HashSet::from(cards.map(Card::rank)).len(), 2);
    assert_eq!(format!("{cards:?}"), "[AS, AS, AH, 10D]");
    assert_eq!(format!("{0:>4}|{1:<4}|{0:>4?}", cards[0], cards[3]), "  AS|10D |  AS");
}

#[test]
fn a_card_parses_from_a_string_or_says_what_it_found() {
    let parse = |text: &str| -> Result<Card, Box<dyn Error + Send + Sync>> { Ok(text.parse()?) };
    assert_eq!(parse("10H").ok(), Some(Card::parse("th").unwrap()));
    let error = parse("1S\n").unwrap_err();
    assert_eq!(error.to_string(), r#"expected a card (such as 10H or QS), found "1S\n""#);
}

#[test]
fn a_rank_prints_as_it_is_written() {
    let ranks = ["2D", "9S", "TH", "JC", "KS"].map(|text| Card::parse(text).unwrap().rank());
    assert_eq!(format!("{ranks:?}"), "[2, 9, 10, J, K]");
    assert_eq!(ranks.map(|rank| format!("{rank:>3}")).concat(), "  2  9 10  J  K");
}

#[test]
fn near_misses_are_not_cards() {
    for text in ["", "A", "10", "1S", "0S", "11S", "01S", "T0S", "AX", "SA", "ASS", "A\u{2660}"] {
        assert!(Card::parse(text).is_none(), "{text}");
    }
}

#[test]
fn a_queue_keeps_its_order_as_it_wraps() {
    let (mut queue, mut other) = (Queue::<u8, 3>::new(&[1, 2, 3]), Queue::new(&[9]));
    queue.rotate(5);
    assert_eq!(queue.items().collect::<Vec<_>>(), [3, 1, 2]);
    queue.give(2, &mut other);
    assert_eq!((queue.len(), queue.at(0)), (1, 2));
    assert_eq!((queue.taken(), other.taken()), (7, 0));
    assert_eq!([0, 1, 2].map(|depth| other.at(depth)), [9, 3, 1]);
}

#[test]
fn a_queue_pops_in_order_and_its_clone_stands_apart() {
    let mut queue = Queue::<u8, 3>::default();
    assert_eq!((queue.pop(), queue.len(), queue.is_empty()), (None, 0, true));
    (1..=3).for_each(|item| queue.push(item));
    let clone = queue.clone();
    assert_eq!(queue.pop(), Some(1));
    queue.push(4);
    assert_eq!((queue.len(), queue.is_empty()), (3, false));
    assert_eq!(format!("{queue:?} {clone:?}"), "[2, 3, 4] [1, 2, 3]");
    assert_eq!([(); 4].map(|()| queue.pop()), [Some(2), Some(3), Some(4), None]);
}

#[test]
fn queues_are_equal_by_their_items_wherever_they_lie_in_the_ring() {
    let mut queue = Queue::<u8, 3>::new(&[9, 1, 2]);
    queue.pop();
    queue.rotate(1);
    assert_eq!(queue, Queue::new(&[2, 1]));
    for other in [&[1, 2][..], &[2], &[2, 1, 0]] {
        assert_ne!(queue, Queue::new(other));
    }
}

#[test]
#[should_panic(expected = "the queue is too short")]
fn an_empty_queue_has_nothing_to_give() {
    Queue::<u8, 2>::new(&[]).give(1, &mut Queue::new(&[]));
}

#[test]
#[should_panic(expected = "the queue is full")]
fn a_full_queue_overwrites_nothing() {
    Queue::<u8, 2>::new(&[1]).give(1, &mut Queue::new(&[2, 3]));
}

#[test]
#[should_panic(expected = "the queue is full")]
fn a_queue_cannot_start_with_more_than_it_holds() {
    Queue::<u8, 2>::new(&[1, 2, 3]);
}

/// Compiled apart, because even the little optimisation that the tests get would hide an overflow.
#[test]
fn a_queue_may_be_larger_than_the_call_stack() {
    let main = r#"
        fn main() {
            let mut queue = Queue::<u64, { 1 << 21 }>::default();
            queue.push(7);
            println!("{:?}", queue.clone());
        }"#;
    let source = format!("{}{main}", include_str!("../../src/queue.rs"));
    let program = pasting::compile("large-queue", &source, &[]);
    assert_eq!(run(&mut piped(&program), ""), Run::answer("[7]"));
}

#[test]
#[should_panic(expected = "the queue is too short")]
fn a_queue_gives_no_stale_item() {
    let _ = Queue::<u8, 2>::new(&[1]).at(1);
}

#[test]
fn a_stack_gives_up_its_top_or_a_group() {
    let mut stack = Stack::<u8, 5>::default();
    (1..=5).for_each(|item| stack.push(item));
    assert!(!stack.pop_if_top(4) && stack.pop_if_top(5));
    assert!(stack.lift(5).items().is_empty());
    let mut group = stack.lift(2);
    assert_eq!((stack.items(), group.items()), (&[1][..], &[2, 3, 4][..]));
    group.reverse();
    assert_eq!(group.items(), [4, 3, 2]);
}

#[test]
fn a_stack_pops_in_reverse_and_shows_only_what_it_holds() {
    let mut stack = Stack::<u8, 3>::default();
    (1..=3).for_each(|item| stack.push(item));
    assert_eq!((stack.pop(), stack.len(), stack.is_empty()), (Some(3), 2, false));
    assert_eq!(format!("{stack:?}"), "[1, 2]");
    assert_eq!([(); 3].map(|()| stack.pop()), [Some(2), Some(1), None]);
    assert!(stack.is_empty());
}

fn stack_of(items: &[u8]) -> Stack<u8, 3> {
    let mut stack = Stack::default();
    for &item in items {
        stack.push(item);
    }
    stack
}

#[test]
fn stacks_are_equal_by_their_items_whatever_they_once_held() {
    let mut stack = stack_of(&[1, 2, 9]);
    stack.pop();
    assert_eq!(stack, stack_of(&[1, 2]));
    for other in [&[2, 1][..], &[1], &[1, 2, 9]] {
        assert_ne!(stack, stack_of(other));
    }
}

#[test]
fn a_stack_reads_as_a_slice() {
    let stack = stack_of(&[4, 5]);
    assert_eq!((stack[0], stack.last(), stack.get(2)), (4, Some(&5), None));
    assert_eq!(Stack::len(&stack), stack.iter().count());
}

#[test]
#[should_panic(expected = "the stack is full")]
fn a_full_stack_says_so() {
    stack_of(&[1, 2, 3, 4]);
}

#[test]
fn an_input_error_is_an_error() {
    let read = || -> Result<u16, Box<dyn Error + Send + Sync>> {
        Ok(Scanner::new(&mut std::iter::empty()).number("N", 1..=9)?)
    };
    assert_eq!(read().unwrap_err().to_string(), "expected N (1 to 9), but the input is empty");
}

#[test]
fn a_scanner_reads_no_line_before_it_must() {
    let mut lines = [Ok(" 7 0".to_string()), Err(io::ErrorKind::TimedOut.into())].into_iter();
    let mut scanner = Scanner::new(&mut lines);
    assert_eq!(scanner.number("a digit", 0..=9).unwrap(), 7);
    assert_eq!(scanner.number("a digit", 0..=9).unwrap(), 0);
    assert_eq!(scanner.has_item().unwrap_err().to_string(), "line 2: timed out");
}
