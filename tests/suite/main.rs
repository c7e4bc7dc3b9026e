//! All the tests, a module to a subject. They are one crate so that `support` is compiled once.

mod bundle;
mod command_line;
mod course;
mod damaged_input;
mod differential;
mod doubtful;
mod input_forms;
mod library;
mod limits;
mod lines_below;
mod matcher;
mod new_game2;
mod plain;
mod readme;
mod sample_runner;
mod samples;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod trace;
mod uneven_lines;
mod war;
