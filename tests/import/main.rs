//! Ships brought in from other formats. Every fixture is the project's own.

mod blocks;
mod builder;
mod command;
mod exports;
mod fifth;
mod foundry;
mod party;
mod pasted;
mod spelljammer;
