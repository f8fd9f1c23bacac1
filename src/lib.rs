//! x
mod dice;
mod hex;
mod rules;
mod words;
