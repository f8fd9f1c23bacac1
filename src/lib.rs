//! x
mod dice;
mod hex;
mod rules;
mod show;
mod words;
