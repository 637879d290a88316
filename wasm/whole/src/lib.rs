//! The whole module: every problem, and all that can be done with one. It is the npm package's, and the
//! page fetches it when it needs more than its first screen has.

mod any_rules;
mod any_search;
mod attempt;
mod by_hand;
mod coach;
mod lines;
mod numbered;
mod problems;
mod racer;
mod reading;
mod replay;
mod request;
mod search;
mod textbook;
mod trace;
mod verdict;
mod workshop;
