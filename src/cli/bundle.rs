//! `--bundle`: the tested source files, joined word for word into one.
//!
//! Nothing is rewritten, because every path means the same in both places: a solver's files say
//! `super::card`, which its `main.rs` imports and which a bundle holds as a sibling module.
//!
//! A `judge.rs` is a module in its binary but the root of its bundle, so it says `crate::game`, with
//! no `use`. It opens with `//` comments, since `//!` is refused below a line that a judge puts
//! in front.

/// A module's name and its source.
pub type Module = (&'static str, &'static str);

pub const CARD: Module = ("card", include_str!("../card.rs"));
pub const QUEUE: Module = ("queue", include_str!("../queue.rs"));
pub const SCANNER: Module = ("scanner", include_str!("../scanner.rs"));
pub const STACK: Module = ("stack", include_str!("../stack.rs"));

pub(super) fn join(main: &str, modules: &[Module]) -> String {
    // `pub`, or what only the trace calls would draw dead-code warnings.
    let wrap = |(name, source): &Module| format!("\npub mod {name} {{\n{source}}} // mod {name}\n");
    modules.iter().map(wrap).fold(main.to_string(), |file, module| file + &module)
}
