//! What the library promises, beyond what the solvers happen to ask of it.

use judge_solvers::card::Card;
use judge_solvers::queue::Queue;
use judge_solvers::scanner::Scanner;
use judge_solvers::stack::Stack;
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
    assert_eq!((queue.size(), queue.at(0)), (1, 2));
    assert_eq!([0, 1, 2].map(|depth| other.at(depth)), [9, 3, 1]);
}

#[test]
#[should_panic(expected = "the queue is full")]
fn a_full_queue_overwrites_nothing() {
    Queue::<u8, 2>::new(&[1]).give(1, &mut Queue::new(&[2, 3]));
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
fn a_scanner_reads_no_line_before_it_must() {
    let mut lines = [Ok(" 7 0".to_string()), Err(io::ErrorKind::TimedOut.into())].into_iter();
    let mut scanner = Scanner::new(&mut lines);
    assert_eq!(scanner.number("a digit", 0..=9).unwrap(), 7);
    assert_eq!(scanner.number("a digit", 0..=9).unwrap(), 0);
    assert_eq!(scanner.has_item().unwrap_err().to_string(), "line 2: timed out");
}
