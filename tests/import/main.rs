//! Ships brought in from other formats. Every fixture is the project's own.

mod blocks;
mod command;
mod fifth;
mod foundry;
mod pasted;
mod spelljammer;
